// What is typed into a form that holds {% draft %} is kept until the server accepts it.
//
// Drafts are in sessionStorage, so they stay in their tab. They are shown only to the account that typed them, and
// are erased when it signs out, when another signs in, and with age. There are three kinds:
//   edit   comes back whenever its form does.
//   new    does too. Once accepted it still comes back on Back, with its key, so that saving again makes no second one.
//   visit  is like new, but only Back, a reload or a change of language brings it: the next visitor finds it empty.
//
// A form hears "draft:restoring" and "draft:restored", with the values by name as their detail.
// data-discard on a link drops the draft of its form. data-needs-saved stops a link or button while there is one.
(() => {
  const page = document.currentScript.dataset;
  const PREFIX = "draft:";
  const HOUR_MS = 3_600_000;
  const LIFETIME_MS = { edit: 24 * HOUR_MS, new: 24 * HOUR_MS, visit: HOUR_MS };
  const NEVER_KEPT = ["password", "file", "submit", "button"];
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  const watched = new Map();

  const read = (id) => JSON.parse(sessionStorage.getItem(id));
  const write = (id, draft) => sessionStorage.setItem(id, JSON.stringify(draft));
  const stored = () => Object.keys(sessionStorage).filter((id) => id.startsWith(PREFIX));
  const isBox = (field) => field.type === "checkbox" || field.type === "radio";
  const fieldsOf = (form) =>
    [...form.elements].filter((each) => each.name && !each.name.startsWith("csrf") && !NEVER_KEPT.includes(each.type));

  function valuesOf(form) {
    const values = {};
    for (const field of fieldsOf(form)) {
      const list = (values[field.name] ??= []);
      if (field.options) list.push(...[...field.selectedOptions].map((option) => option.value));
      else if (!isBox(field) || field.checked) list.push(field.value);
    }
    return values;
  }

  // A picker that searches the server has only the options that were chosen, so their names are kept too.
  function pickedIn(form) {
    const pickers = [...form.querySelectorAll("select.admin-autocomplete")];
    return pickers.flatMap(({ name, selectedOptions }) => [...selectedOptions].map((o) => [name, o.value, o.text]));
  }

  function fill(form, { values, picked }) {
    form.dispatchEvent(new CustomEvent("draft:restoring", { detail: values }));
    for (const [name, value, text] of picked) {
      const picker = form.elements[name];
      if (picker?.options && ![...picker.options].some((o) => o.value === value)) picker.add(new Option(text, value));
    }
    const left = structuredClone(values);
    for (const field of fieldsOf(form).filter((each) => each.name in values)) {
      const list = left[field.name];
      if (field.options) for (const option of field.options) option.selected = list.includes(option.value);
      else if (isBox(field)) field.checked = list.includes(field.value);
      else if (list.length) field.value = list.shift();
      if (field.matches(".admin-autocomplete")) field.dispatchEvent(new Event("change"));
    }
    form.dispatchEvent(new CustomEvent("draft:restored", { detail: values }));
  }

  const typed = (values) => JSON.stringify({ ...values, form_key: null });

  function keep(form, { isSent = false } = {}) {
    const state = watched.get(form);
    if (!state?.id) return;
    const values = valuesOf(form);
    if (!isSent && typed(values) === state.last) return;
    state.last = typed(values);
    if (!isSent && state.last === state.untouched) return sessionStorage.removeItem(state.id);
    write(state.id, { owner: page.owner, kind: state.kind, at: Date.now(), values, picked: pickedIn(form), isSent });
  }

  function keepAll() {
    for (const form of watched.keys()) form.isConnected ? keep(form) : watched.delete(form);
  }

  function discard(form) {
    sessionStorage.removeItem(watched.get(form)?.id);
    watched.delete(form);
  }

  function tell(form, text) {
    form.querySelector(".draft-notice")?.remove();
    const notice = Object.assign(document.createElement("p"), { className: "draft-notice", role: "status" });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: page.discard });
    button.addEventListener("click", () => {
      discard(form);
      if (page.method === "GET") location.reload();
      else location.assign(sessionStorage.getItem("page") ?? location.href);
    });
    notice.append(text, button);
    form.prepend(notice);
    for (let fold = form; (fold = fold.parentElement.closest("details"));) fold.open = true;
    return notice;
  }

  // The server names the form that it accepted in a cookie. Returns that draft's id.
  function settle() {
    const key = document.cookie.match(/(?:^|; )form_accepted=(\w+)/)?.[1];
    let settled = null;
    for (const id of stored()) {
      const draft = read(id);
      const isAccepted = draft.isSent && draft.values.form_key[0] === key;
      const isAnothers = page.owner && draft.owner !== page.owner;
      if (isAccepted) {
        settled = id;
        write(id, { ...draft, isSent: false, isAccepted });
      }
      if (isAnothers || Date.now() - draft.at > LIFETIME_MS[draft.kind] || (isAccepted && draft.kind === "edit"))
        sessionStorage.removeItem(id);
    }
    return settled;
  }

  function watch(marker, { settled, isReply, isSameVisit }) {
    const form = marker.form;
    const address = new URL(form.getAttribute("action") ?? "", location.href);
    const id = `${PREFIX}${page.owner}:${marker.dataset.name || address.pathname + address.search}`;
    const state = { id, kind: marker.dataset.draft, untouched: typed(valuesOf(form)) };
    // A form on the page that answers a save is a fresh one.
    const draft = id === settled && arrival !== "back_forward" ? null : read(id);
    form.setAttribute("autocomplete", "off"); // or the browser would refill it too, and for anyone
    watched.set(form, state);

    if (draft?.isSent && isReply) {
      // The server sent the form back, with its faults.
      state.untouched = null;
      return keep(form);
    }
    const isWanted = state.kind === "visit" ? isSameVisit : !draft?.isAccepted || arrival === "back_forward";
    if (draft && isWanted) {
      fill(form, draft);
      write(id, { ...draft, isSent: false });
      const isChanged = typed(valuesOf(form)) !== state.untouched;
      if (isChanged && !draft.isAccepted && draft.kind !== "visit") tell(form, page.restored);
    } else if (draft) sessionStorage.removeItem(id);
    state.last = typed(valuesOf(form));
  }

  function watchAll(context) {
    const settled = settle();
    for (const marker of document.querySelectorAll("[data-draft]"))
      if (!watched.has(marker.form)) watch(marker, { settled, ...context });
  }

  // By now the page's own scripts have set their defaults, and are listening.
  document.addEventListener("DOMContentLoaded", () => {
    const isReply = page.method === "POST";
    const next = document.querySelector(".languages [name=next]");
    // The address of a reply may take nothing but POST.
    if (!isReply) sessionStorage.setItem("page", location.pathname + location.search);
    else if (next) next.value = sessionStorage.getItem("page") ?? next.value;
    watchAll({ isReply, isSameVisit: arrival !== "navigate" || sessionStorage.getItem("translating") });
    sessionStorage.removeItem("translating");
  });
  document.addEventListener("htmx:beforeSwap", keepAll);
  document.addEventListener("htmx:afterSettle", () => watchAll({ isReply: true, isSameVisit: true }));

  for (const type of ["input", "change"]) document.addEventListener(type, ({ target }) => keep(target.form));
  document.addEventListener("visibilitychange", keepAll);
  window.addEventListener("pagehide", keepAll);

  window.addEventListener("submit", (event) => {
    const form = event.target;
    document.cookie = "form_accepted=; path=/; max-age=0";
    keep(form, { isSent: true });
    if (event.defaultPrevented) return;
    if (form.matches(".languages")) sessionStorage.setItem("translating", "yes");
    if (form.getAttribute("action") === page.signOut || "signsOut" in form.dataset) {
      watched.clear();
      sessionStorage.clear();
    }
  });

  document.addEventListener("click", (event) => {
    if (event.target.closest("a[data-discard]")) discard(event.target.closest("form"));
    if (!event.target.closest("[data-needs-saved]")) return;
    const unsaved = [...watched].find(([form, state]) => typed(valuesOf(form)) !== state.untouched);
    if (!unsaved) return;
    event.preventDefault();
    tell(unsaved[0], page.saveFirst).scrollIntoView({ block: "center" });
  });
})();
