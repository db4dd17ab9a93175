// The import's preview changes rows in place. A change that did not reach the server must not look as if it had.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const warning = document.getElementById("not-stored");
  if (!warning) return;
  // An expired sign-in answers with the sign-in page.
  warning.hidden = Boolean(detail.successful) && new URL(detail.xhr.responseURL).pathname.includes("/import/");
  if (warning.hidden) return;
  for (const box of detail.elt.querySelectorAll("[type=checkbox]")) box.checked = box.defaultChecked;
});
