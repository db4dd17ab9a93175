// The condition builder. The textarea is what the form sends; the pickers and the preview follow it.
import { Pickers } from "./builder-pickers.js";
import { forPickers } from "./builder-values.js";

const PREVIEW_DELAY_MS = 200;

function start(root) {
  const language = JSON.parse(root.querySelector("script").textContent);
  const [textarea, tree, preview, note] = ["textarea", ".builder-tree", ".builder-preview", ".builder-note"].map(
    (selector) => root.querySelector(selector),
  );
  const hasScope = "hasScope" in root.dataset;
  const companions = root.dataset.previewFields.split(" ").flatMap((name) => textarea.form.elements[name] ?? []);
  const pickers = new Pickers(tree, language, hasScope, (condition) => {
    textarea.value = JSON.stringify(condition, null, 2);
    previewSoon();
  });
  let timer;
  let latest = 0;

  async function fetchPreview() {
    const body = new URLSearchParams({ condition: textarea.value });
    for (const field of companions) body.set(field.name, field.value);
    const token = textarea.form.elements.csrfmiddlewaretoken?.value;
    const headers = token ? { "X-CSRFToken": token } : JSON.parse(document.body.getAttribute("hx-headers") ?? "{}");
    const reply = await fetch(root.dataset.previewUrl, { method: "POST", body, headers, redirect: "error" });
    return reply.ok ? reply.text() : null;
  }

  async function showPreview() {
    clearTimeout(timer);
    const turn = ++latest;
    const isEmpty = /^\s*({\s*})?\s*$/.test(textarea.value);
    const html = isEmpty ? "" : await fetchPreview().catch(() => null);
    if (turn !== latest) return;
    if (html === null) preview.textContent = language.words.no_preview;
    else preview.innerHTML = html;
    preview.removeAttribute("aria-busy");
    pickers.markError(preview.querySelector("[data-place]")?.dataset.place);
  }

  function previewSoon() {
    clearTimeout(timer);
    latest++;
    preview.setAttribute("aria-busy", "true");
    timer = setTimeout(showPreview, PREVIEW_DELAY_MS);
  }

  function show(view) {
    tree.hidden = view !== "pickers";
    textarea.hidden = view !== "json";
    for (const button of root.querySelectorAll("[data-view]")) {
      button.setAttribute("aria-pressed", button.dataset.view === view);
    }
  }

  // Pickers know only ids, so JSON that uses names comes back through the server's canonical form.
  async function openPickers() {
    const previewed = showPreview();
    let condition = forPickers(textarea.value || "{}", language, hasScope);
    if (!condition) {
      await previewed;
      condition = forPickers(preview.querySelector("[data-canonical]")?.dataset.canonical, language, hasScope);
    }
    note.textContent = condition ? "" : language.words.no_pickers;
    if (condition) pickers.open(condition);
    show(condition ? "pickers" : "json");
  }

  root.querySelector("[data-view=pickers]").addEventListener("click", openPickers);
  root.querySelector("[data-view=json]").addEventListener("click", () => show("json"));
  root.querySelector(".builder-views").hidden = false;
  textarea.addEventListener("input", previewSoon);
  textarea.form.addEventListener("draft:restored", openPickers);
  for (const field of companions) field.addEventListener("change", previewSoon);
  openPickers();
}

document.querySelectorAll("[data-builder]").forEach(start);
