// The chart page: selecting a palace, drawing its lines, keeping the mode, hiding birth data. The address holds the state.
(() => {
  const BRANCHES = ["zi", "chou", "yin", "mao", "chen", "si", "wu", "wei", "shen", "you", "xu", "hai"];
  const GRID = ["si wu wei shen", "chen . . you", "mao . . xu", "yin chou zi hai"].map((row) => row.split(" "));
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  const one = (selector) => document.querySelector(`#workspace ${selector}`);
  const all = (selector) => document.querySelectorAll(`#workspace ${selector}`);
  const cell = (branch) => one(`.palace[data-branch="${branch}"]`);
  const shift = (branch, steps) => BRANCHES[(BRANCHES.indexOf(branch) + steps) % 12];
  const stated = (key) => new URLSearchParams(location.search).get(key);
  const mode = () => document.querySelector("#workspace").dataset.mode;
  const rememberedMode = () => document.cookie.match(/(?:^|; )board_mode=(\w+)/)?.[1] ?? "plain";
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
    for (const chains of all("[data-of]")) chains.hidden = chains.dataset.of !== branch;
    for (const flight of all("[data-lands]")) flight.classList.toggle("incoming", flight.dataset.lands === branch);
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

  // Where a palace touches the centre, or that far inside it.
  function anchor(svg, branch, insetX = 0, insetY = insetX) {
    const frame = svg.getBoundingClientRect(),
      box = cell(branch).getBoundingClientRect();
    const clamp = (value, inset, size) => Math.min(Math.max(value, inset), size - inset);
    const [x, y] = [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
    return [clamp(x, insetX, frame.width), clamp(y, insetY, frame.height)];
  }

  // A label beside the palace where something lands. Those of one palace queue towards the middle.
  function tag(svg, branch, kind, text) {
    const em = parseFloat(getComputedStyle(svg).fontSize),
      earlier = svg.querySelectorAll(`[data-beside="${branch}"]`).length;
    const group = shape(svg, "g", { class: `flight to-${kind}`, "data-beside": branch });
    const pill = shape(group, "rect", { rx: em * 0.75, y: -em * 0.75, height: em * 1.5 });
    const width = Math.max(em * 1.5, shape(group, "text", {}, text).getComputedTextLength() + em * 0.6);
    pill.setAttribute("x", -width / 2);
    pill.setAttribute("width", width);
    const [x, edge] = anchor(svg, branch, width / 2 + 2, em * 0.75 + 2);
    const y = edge + earlier * em * 1.65 * (edge < svg.clientHeight / 2 ? 1 : -1);
    group.setAttribute("transform", `translate(${x} ${y})`);
    return [x, y];
  }

  function fly(svg, from, { to, star }, kind, text) {
    cell(to).querySelector(`[data-star="${star}"]`).dataset.flown = kind;
    const start = anchor(svg, from),
      [x, y] = tag(svg, to, kind, text);
    const bend = [(start[0] + x + svg.clientWidth) / 4, (start[1] + y + svg.clientHeight) / 4];
    if (to !== from) svg.prepend(shape(svg, "path", { class: `flight to-${kind}`, d: `M${start} Q${bend} ${x},${y}` }));
  }

  // An inward 自化 crosses the centre from the opposite palace. An outward one points off the board.
  function drawSelfTransformations(svg, branch) {
    for (const { dataset, lastChild } of cell(branch).querySelectorAll("[data-inward]")) {
      const end = tag(svg, branch, dataset.inward, `↑${lastChild.textContent}`);
      const line = { class: `arrow long to-${dataset.inward}`, d: `M${anchor(svg, shift(branch, 6))} L${end}` };
      svg.prepend(shape(svg, "path", line));
    }
    drawOutward(svg, branch);
  }

  // Above and below the board, an arrow is in line with its star. At the sides, arrows queue down the palace's edge.
  function drawOutward(svg, branch) {
    const frame = svg.getBoundingClientRect(),
      box = cell(branch).getBoundingClientRect();
    const row = GRID.findIndex((each) => each.includes(branch));
    const turn = row === 0 ? 0 : row === 3 ? 180 : GRID[row][0] === branch ? 270 : 90;
    let taken = -Infinity;
    for (const mark of cell(branch).querySelectorAll("[data-outward]")) {
      const colour = `to-${mark.dataset.outward}`,
        text = mark.lastChild.textContent;
      const letter = shape(svg, "text", { class: `arrow-letter ${colour}` }, text);
      const half = letter.getComputedTextLength() / 2 + 1,
        star = mark.getBoundingClientRect();
      let x, y;
      if (turn % 180) {
        x = (turn === 90 ? box.right : box.left) - frame.x;
        y = Math.max(star.y + star.height / 2 - frame.y, taken + 8);
        const lean = text.length > 1 ? turn : 0; // a word does not fit across the margin
        letter.setAttribute("transform", `translate(${x + (turn === 90 ? 8 : -8)} ${y + 6 + half}) rotate(${lean})`);
        taken = y + 6 + 2 * half;
      } else {
        x = Math.max(star.x + star.width / 2 - frame.x, taken + half);
        y = (turn ? box.bottom : box.top) - frame.y;
        letter.setAttribute("transform", `translate(${x} ${y + (turn ? 20 : -20)})`);
        taken = x + half;
      }
      const transform = `translate(${x} ${y}) rotate(${turn})`;
      shape(svg, "path", { class: `arrow ${colour}`, d: "M0,0 V-12 m-4,5 l4,-5 l4,5", transform });
    }
  }

  function draw() {
    const svg = one(".board-lines");
    if (!svg) return;
    const branch = selected();
    svg.replaceChildren();
    for (const star of all("[data-flown]")) delete star.dataset.flown;
    if (mode() === "sihua") for (const each of BRANCHES) drawSelfTransformations(svg, each);
    if (!branch) return;
    const turns = [...all(`[data-of="${branch}"] .chain:last-child li`)].map((turn) => turn.dataset);
    turns.forEach((turn, place) => fly(svg, turns[place - 1]?.to ?? branch, turn, "ji", place + 1));
    if (turns.length || mode() === "sihua") return;
    const trine = [0, 4, 8].map((steps) => anchor(svg, shift(branch, steps)));
    shape(svg, "polygon", { class: "trine", points: trine.join(" ") });
    shape(svg, "path", { class: "opposite", d: `M${trine[0]} L${anchor(svg, shift(branch, 6))}` });
    for (const { dataset } of all(`#detail-${branch} [data-flight]`))
      fly(svg, branch, dataset, dataset.flight, dataset.mark);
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
    if (palace && mode() === "taiji") {
      set({ palace: palace.dataset.branch });
      palace.querySelector(".palace-name").focus({ preventScroll: true });
      one(`#taiji-${palace.dataset.branch}`).click();
    } else if (palace) {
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
    const chosen = detail.elt.dataset.remember;
    if (chosen) {
      set({ mode: mode() }); // or Back would show the mode that is about to be remembered
      document.cookie = `board_mode=${chosen}; max-age=${365 * 24 * 3600}; path=/; samesite=lax`;
    }
    // Another tab may have changed the remembered mode since this page was drawn.
    const kept = chosen ?? stated("mode") ?? (rememberedMode() === mode() ? null : mode());
    detail.path = withState(detail.path, { palace: stated("palace"), hide: stated("hide"), mode: kept });
  });

  const resizes = new ResizeObserver(draw);
  function start() {
    if (!document.querySelector("#workspace")) return;
    // A remembered mode joins the address, so that a link to this page shows the same.
    if (mode() !== "plain" && !stated("mode")) set({ mode: mode() });
    else render();
    resizes.disconnect();
    if (one(".board")) resizes.observe(one(".board"));
    for (const step of all(".steps :is([aria-current], .near)")) {
      const row = step.parentElement;
      row.scrollLeft = step.offsetLeft - (row.clientWidth - step.offsetWidth) / 2;
    }
  }
  for (const type of ["htmx:afterSettle", "htmx:historyRestore"]) document.addEventListener(type, start);

  // The 八字 panel lies under the board, whose height changes with the year. It stays where it was on the screen.
  let panelTop = null;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    panelTop = detail.requestConfig.elt.closest("#bazi")?.getBoundingClientRect().top ?? null;
  });
  document.addEventListener("htmx:afterSettle", () => {
    if (panelTop !== null) scrollBy(0, one("#bazi").getBoundingClientRect().top - panelTop);
    panelTop = null;
  });
  start();
})();
