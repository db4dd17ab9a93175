// The explorer: the tab in the address's fragment, the toggles, and the palaces that a statement rests on.
const explorer = document.getElementById("explorer");
const all = (selector, within = explorer) => [...within.querySelectorAll(selector)];

function show() {
  const tabs = all("[data-tab]");
  const current = tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
  const standings = all("[data-toggle]:checked").map((box) => box.dataset.toggle);
  explorer.dataset.showing = current.dataset.tab;
  for (const tab of tabs) tab.ariaCurrent = tab === current ? "true" : null;
  for (const statement of all(".statement")) statement.hidden = !standings.includes(statement.dataset.standing);
  for (const cluster of all(".cluster")) {
    const onTab = cluster.dataset.tabs.split(" ").includes(current.dataset.tab);
    cluster.classList.toggle("off", !onTab || !cluster.querySelector(".statement:not([hidden])"));
  }
  for (const section of all(".dimension"))
    section.classList.toggle("off", !section.querySelector(".cluster:not(.off)"));
  document.getElementById("nothing-shown").hidden = Boolean(explorer.querySelector(".cluster:not(.off)"));
}

function light(event) {
  const branches = event.target.closest(".statement")?.dataset.branches.split(" ") ?? [];
  for (const cell of all(".reading-board [data-branch]", document)) {
    cell.classList.toggle("lit", branches.includes(cell.dataset.branch));
  }
}

if (explorer.querySelector("[data-tab]")) {
  show();
  window.addEventListener("hashchange", () => {
    show();
    if (explorer.getBoundingClientRect().top < 0) explorer.scrollIntoView();
  });
  explorer.addEventListener("change", show);
  for (const type of ["pointerover", "focusin"]) explorer.addEventListener(type, light);
}
