// The chart page: selecting a palace, drawing its lines, hiding birth data. The address holds the state.
(() => {
  const BRANCHES = ["zi", "chou", "yin", "mao", "chen", "si", "wu", "wei", "shen", "you", "xu", "hai"];
  const GRID = ["si wu wei shen", "chen . . you", "mao . . xu", "yin chou zi hai"].map((row) => row.split(" "));
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  const one = (selector) => document.querySelector(`#workspace ${selector}`);
  const all = (selector) => document.querySelectorAll(`#workspace ${selector}`);
  const cell = (branch) => one(`.palace[data-branch="${branch}"]`);
  const shift = (branch, steps) => BRANCHES[(BRANCHES.indexOf(branch) + steps) % 12];
  const stated = (key) => new URLSearchParams(location.search).get(key);
  // Until a palace is chosen, it is the 命宮 of the finest layer.
  const selected = () =>
    BRANCHES.find((each) => each === (stated("palace") ?? document.querySelector("#workspace").dataset.seat));

  function withState(address, state) {
    const url = new URL(address, location.href);
    for (const [key, value] of Object.entries(state))
      value ? url.searchParams.set(key, value) : url.searchParams.delete(key);
    return url.pathname + url.search;
  }

  function set(state) {
    history.replaceState(history.state, "", withState(location.href, state));
    render();
  }

  function render() {
    const workspace = document.querySelector("#workspace");
    if (!workspace) return;
    const branch = selected(),
      hide = stated("hide");
    const related = branch ? [4, 6, 8].map((steps) => shift(branch, steps)) : [];
    document.body.classList.toggle("anonymous", Boolean(hide));
    one("#hide").setAttribute("aria-pressed", Boolean(hide));
    for (const each of all(".palace")) {
      const isSelected = each.dataset.branch === branch;
      each.classList.toggle("selected", isSelected);
      each.classList.toggle("related", related.includes(each.dataset.branch));
      each.querySelector(".palace-name").setAttribute("aria-pressed", isSelected);
    }
    for (const detail of all(".detail")) detail.hidden = detail.id !== `detail-${branch ?? "none"}`;
    for (const link of all("a[data-keeps-state]")) link.href = withState(link.href, { palace: stated("palace"), hide });
    document.querySelector(".languages [name=next]").value = location.pathname + location.search;
    draw();
  }

  function shape(parent, name, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.textContent = text;
    return parent.appendChild(element);
  }

  function draw() {
    const svg = one(".board-lines"),
      branch = selected();
    if (!svg) return;
    svg.replaceChildren();
    for (const star of all("[data-flown]")) delete star.dataset.flown;
    if (!branch) return;
    const frame = svg.getBoundingClientRect();
    const clamp = (value, inset, size) => Math.min(Math.max(value, inset), size - inset);
    // Where a palace touches the centre, or that far inside it.
    const anchor = (each, insetX = 0, insetY = insetX) => {
      const box = cell(each).getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
      return [clamp(x, insetX, frame.width), clamp(y, insetY, frame.height)];
    };
    const from = anchor(branch);
    shape(svg, "polygon", { class: "trine", points: [0, 4, 8].map((steps) => anchor(shift(branch, steps))).join(" ") });
    shape(svg, "path", { class: "opposite", d: `M${from} L${anchor(shift(branch, 6))}` });

    const paths = shape(svg, "g", {}),
      em = parseFloat(getComputedStyle(svg).fontSize),
      landed = {};
    for (const { dataset: flight } of all(`#detail-${branch} [data-flight]`)) {
      const star = cell(flight.to).querySelector(`[data-star="${flight.star}"]`);
      star.dataset.flown = flight.flight;
      const tag = shape(svg, "g", { class: `flight to-${flight.flight}` });
      const pill = shape(tag, "rect", { rx: em * 0.75, y: -em * 0.75, height: em * 1.5 });
      const width = Math.max(em * 1.5, shape(tag, "text", {}, flight.mark).getComputedTextLength() + em * 0.6);
      pill.setAttribute("x", -width / 2);
      pill.setAttribute("width", width);
      // Flights that land in one palace queue towards the middle.
      const [x, edge] = anchor(flight.to, width / 2 + 2, em * 0.75 + 2);
      const earlier = (landed[flight.to] = (landed[flight.to] ?? -1) + 1);
      const y = edge + earlier * em * 1.65 * (edge < frame.height / 2 ? 1 : -1);
      tag.setAttribute("transform", `translate(${x} ${y})`);
      const bend = [(from[0] + x + frame.width) / 4, (from[1] + y + frame.height) / 4];
      if (flight.to !== branch)
        shape(paths, "path", { class: `flight to-${flight.flight}`, d: `M${from} Q${bend} ${x},${y}` });
    }
  }

  function neighbour(branch, [down, right]) {
    let row = GRID.findIndex((each) => each.includes(branch)),
      column = GRID[row].indexOf(branch);
    do [row, column] = [row + down, column + right];
    while (GRID[row]?.[column] === ".");
    return GRID[row]?.[column];
  }

  document.addEventListener("click", ({ target }) => {
    const palace = target.closest("#workspace .palace"),
      jump = target.closest("[data-select]");
    if (palace) {
      set({ palace: palace.dataset.branch === selected() ? "none" : palace.dataset.branch });
      palace.querySelector(".palace-name").focus({ preventScroll: true });
    } else if (jump) {
      set({ palace: jump.dataset.select });
      one(`#palace-${jump.dataset.select}`).focus();
    } else if (target.closest("#hide")) set({ hide: stated("hide") ? null : "1" });
  });

  document.addEventListener("keydown", (event) => {
    const palace = event.target.closest("#workspace .palace");
    if (!palace || event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "Escape") set({ palace: "none" });
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const next = neighbour(palace.dataset.branch, ARROWS[event.key]);
    if (!next) return;
    set({ palace: next });
    one(`#palace-${next}`).focus();
  });

  // Pointing at a pattern lights the palaces of its stars.
  for (const type of ["mouseover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const lit = target.closest?.("[data-lights]")?.dataset.lights.split(" ") ?? [];
      for (const each of all(".palace")) each.classList.toggle("lit", lit.includes(each.dataset.branch));
    });
  }

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "get" || !detail.elt.closest("#workspace")) return;
    detail.path = withState(detail.path, { palace: stated("palace"), hide: stated("hide") });
  });

  const resizes = new ResizeObserver(draw);
  function start() {
    render();
    resizes.disconnect();
    if (one(".board")) resizes.observe(one(".board"));
    for (const step of all(".steps :is([aria-current], .near)")) {
      const row = step.parentElement;
      row.scrollLeft = step.offsetLeft - (row.clientWidth - step.offsetWidth) / 2;
    }
  }
  for (const type of ["htmx:afterSettle", "htmx:historyRestore"]) document.addEventListener(type, start);
  start();
})();
