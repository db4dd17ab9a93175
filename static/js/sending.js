// What happens when a form is sent: a second tap does nothing, and one that cannot be sent, or fails, says so.
(() => {
  const words = document.currentScript.dataset;
  const SECOND_TAP_MS = 10_000;
  const ownAddress = document.currentScript.src;
  let last = null;
  let isCutOff = false;

  // A browser with no network still reaches a server on its own computer, so the server is asked.
  async function checkConnection() {
    const isReached =
      navigator.onLine || (await fetch(ownAddress, { method: "HEAD", cache: "no-store" }).catch(() => false));
    isCutOff = !isReached;
  }
  for (const type of ["offline", "pageshow"]) window.addEventListener(type, checkConnection);

  window.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.getAttribute("method")?.toLowerCase() !== "post") return;
    if (isCutOff && !navigator.onLine) {
      event.preventDefault(); // or the browser's error page would take the form's place
      checkConnection();
      return fail(event.submitter ?? form, { isSave: true });
    }
    const sent = JSON.stringify([event.submitter?.formAction, ...new FormData(form, event.submitter)]);
    if (last?.form === form && last.sent === sent && Date.now() - last.at < SECOND_TAP_MS) event.preventDefault();
    else last = { form, sent, at: Date.now() };
  });
  window.addEventListener("pageshow", (event) => event.persisted && (last = null));

  function cause(status) {
    if (!status) return words.offline;
    return { 401: words.signedOut, 403: words.signedOut, 404: words.gone }[status] ?? words.refused;
  }

  const clear = () => document.querySelector(".failure")?.remove();

  function fail(elt, { isSave, status }) {
    const text = `${isSave ? words.notSaved : words.notLoaded} ${cause(status)}`;
    if (isSave) {
      for (const notice of document.querySelectorAll(".notice.success")) notice.remove();
      elt.closest("form")?.classList.add("not-saved");
      // A form that sends itself at each change shows what is stored.
      if (elt.getAttribute("hx-trigger")?.includes("change")) elt.closest("form")?.reset();
    }
    // It keeps clear of the button, which will be pressed again.
    const isAbove = elt.getBoundingClientRect().top > innerHeight / 2;
    const shown = document.querySelector(".failure");
    shown?.classList.toggle("above", isAbove);
    if (shown?.firstChild.textContent === text) return;
    clear();
    const alert = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
    const close = Object.assign(document.createElement("button"), { textContent: words.close, onclick: clear });
    alert.classList.toggle("above", isAbove);
    alert.append(text, close);
    document.body.append(alert);
  }

  for (const type of ["sendError", "responseError", "timeout"])
    document.addEventListener(`htmx:${type}`, ({ detail: { elt, xhr, requestConfig } }) =>
      fail(elt, { isSave: requestConfig.verb !== "get", status: xhr.status }),
    );
  document.addEventListener("htmx:beforeSwap", ({ detail }) => detail.isError || clear());
  document.addEventListener("htmx:beforeRequest", ({ target }) =>
    target.closest("form")?.classList.remove("not-saved"),
  );

  // "Saved" is no longer true of a form that has been changed since.
  document.addEventListener("input", ({ target }) => target.form?.querySelector(".notice.success")?.remove());
})();
