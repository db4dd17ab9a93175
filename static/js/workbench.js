// Another row of citations on a rule's page. Django's autocomplete starts on "formset:added".
const citationCount = document.getElementById("id_citations-TOTAL_FORMS");

function addCitation() {
  const blank = document.getElementById("blank-citation");
  blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replaceAll("__prefix__", citationCount.value++));
  const row = blank.previousElementSibling;
  row.dispatchEvent(new CustomEvent("formset:added", { bubbles: true }));
  return row;
}

document
  .querySelector("[data-add-citation]")
  .addEventListener("click", () => addCitation().querySelector(".select2-selection").focus());

citationCount.form.addEventListener("draft:restoring", ({ detail }) => {
  while (Number(citationCount.value) < Number(detail[citationCount.name])) addCitation();
});
