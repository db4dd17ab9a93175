// Names for the controls that Django's admin leaves without one: its search box, and its Select2 pickers.
document
  .getElementById("searchbar")
  ?.setAttribute("aria-label", document.querySelector("#changelist-search [type=submit]").value);

function namePickers() {
  for (const picker of document.querySelectorAll("select.admin-autocomplete + .select2")) {
    const name = picker.previousElementSibling.labels[0]?.textContent.trim() ?? "";
    for (const part of picker.querySelectorAll("[role=combobox], [role=textbox], input")) {
      part.removeAttribute("aria-labelledby");
      part.setAttribute("aria-label", name);
    }
    picker.querySelector("ul")?.setAttribute("role", "presentation");
  }
}

namePickers();
new MutationObserver(namePickers).observe(document.body, { childList: true, subtree: true });
