// A reading: a sentence opens to its statement and lights its palaces; the full list has tabs and toggles.
const text = document.getElementById("reading-text");
const explorer = document.getElementById("explorer");
const all = (selector, within = explorer) => [...within.querySelectorAll(selector)];

// A reading that was stored takes its own address, so Back, a reload or a bookmark finds this very one.
if (text.dataset.address) history.replaceState(history.state, "", text.dataset.address + location.hash);

// A statement is on the page once, with its verdict buttons, so it is lent from the list and put back.
let lent = null;

function putBack() {
  lent?.place.replaceWith(lent.statement);
  lent?.sentence.setAttribute("aria-expanded", "false");
  lent = null;
}

function toggle(sentence) {
  const wasOpen = lent?.sentence === sentence;
  const top = sentence.getBoundingClientRect().top;
  putBack();
  if (!wasOpen) {
    const statement = document.getElementById(sentence.hash.slice(1));
    lent = { sentence, statement, place: document.createComment("") };
    statement.replaceWith(lent.place);
    statement.hidden = false;
    sentence.closest(".passage").after(statement);
    sentence.setAttribute("aria-expanded", "true");
  }
  window.scrollBy(0, sentence.getBoundingClientRect().top - top);
  lent?.statement.scrollIntoView({ block: "nearest" });
}

function show() {
  putBack();
  const tabs = all("[data-tab]");
  const named = tabs.find((tab) => tab.hash === location.hash);
  const current = named ?? tabs[0];
  const off = all("[data-toggle]:not(:checked)").map((box) => box.dataset.toggle);
  explorer.open ||= Boolean(named);
  for (const tab of tabs) tab.ariaCurrent = tab === current ? "true" : null;
  for (const statement of all(".statement")) statement.hidden = off.includes(statement.dataset.standing);
  for (const cluster of all(".cluster")) {
    const onTab = cluster.dataset.tabs.split(" ").includes(current.dataset.tab);
    cluster.classList.toggle("off", !onTab || !cluster.querySelector(".statement:not([hidden])"));
  }
  for (const section of all(".dimension"))
    section.classList.toggle("off", !section.querySelector(".cluster:not(.off)"));
  document.getElementById("nothing-shown").hidden = Boolean(explorer.querySelector(".cluster:not(.off)"));
}

function light(event) {
  const branches = event.target.closest("[data-branches]")?.dataset.branches.split(" ") ?? [];
  for (const cell of all(".reading-board [data-branch]", document)) {
    cell.classList.toggle("lit", branches.includes(cell.dataset.branch));
  }
}

// A sentence shows the verdict on its statement without being opened.
function showMarks() {
  for (const sentence of all(".sentence", text)) {
    const pressed = document.getElementById(sentence.hash.slice(1)).querySelector("[name=verdict][aria-pressed=true]");
    sentence.dataset.mark = pressed?.value ?? "";
    sentence.title = pressed?.textContent.trim() ?? "";
  }
}

showMarks();
document.addEventListener("htmx:afterSettle", showMarks);
for (const type of ["pointerover", "focusin"]) text.addEventListener(type, light);
if (explorer) {
  show();
  window.addEventListener("hashchange", () => {
    show();
    if (explorer.getBoundingClientRect().top < 0) explorer.scrollIntoView();
  });
  explorer.addEventListener("change", show);
  explorer.addEventListener("toggle", putBack);
  text.addEventListener("click", (event) => {
    const sentence = event.target.closest(".sentence");
    if (!sentence) return;
    event.preventDefault();
    toggle(sentence);
  });
}
