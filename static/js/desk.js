// The review desk's keys. Each presses the control that names it in aria-keyshortcuts.
(() => {
  const form = document.querySelector(".desk");
  const revision = document.querySelector(".desk-revision");
  const board = document.querySelector("[data-lit]");
  const SECOND_KEY_MS = 10_000;
  let sentAt = -Infinity;

  for (const cell of board?.querySelectorAll(".palace") ?? [])
    cell.classList.toggle("lit", board.dataset.lit.split(" ").includes(cell.dataset.branch));

  document.querySelector("[data-revise]")?.addEventListener("click", () => {
    revision.open = true;
    const text = revision.querySelector("textarea");
    text.focus();
    text.setSelectionRange(text.value.length, text.value.length);
  });

  // With an input method on, `key` is "Process" or a 注音 symbol, and only `code` says which key it was.
  const nameOf = ({ key, code }) =>
    /^[a-z0-9]$/i.test(key) ? key.toUpperCase() : code.match(/^(?:Key|Digit|Numpad)(\w)$/)?.[1];

  function controlFor(event) {
    const isTyping = event.target.matches("textarea, select");
    if (isTyping && (event.isComposing || event.keyCode === 229)) return null;
    if (event.key === "Escape") {
      if (revision && event.target.id !== "id_note") revision.open = false;
      event.target.blur();
    }
    if (event.ctrlKey || event.metaKey)
      return event.key === "Enter" && revision?.open ? revision.querySelector("button") : null;
    return isTyping || event.altKey ? null : document.querySelector(`[aria-keyshortcuts="${nameOf(event)}"]`);
  }

  document.addEventListener("keydown", (event) => {
    // Enter on a passage would press the form's first button.
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
    const control = controlFor(event);
    if (!control) return;
    event.preventDefault();
    // A held key, or one pressed while the next rule loads, would decide a rule that nobody has read.
    if (!event.repeat && Date.now() - sentAt > SECOND_KEY_MS) control.click();
    control.closest(".desk-passage")?.scrollIntoView({ block: "nearest" });
  });
  window.addEventListener("submit", (event) => event.defaultPrevented || (sentAt = Date.now()));
  window.addEventListener("pageshow", () => (sentAt = -Infinity));

  // Once something is typed, the address names the rule, so that a reload or signing in again comes back to it.
  form?.addEventListener("input", () => history.replaceState(null, "", form.getAttribute("action")), { once: true });
  form?.addEventListener("draft:restored", () => {
    revision.open ||= [...revision.querySelectorAll("textarea")].some((text) => text.value !== text.defaultValue);
  });
})();
