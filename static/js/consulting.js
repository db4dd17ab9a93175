// Where the server does not yet know the practitioner's zone, a new consultation starts at this device's clock.
const fresh = document.querySelector("form[data-now]");
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (fresh && [...fresh.elements.timezone.list.options].some((option) => option.value === zone)) {
  fresh.elements.timezone.value = zone;
  fresh.elements.held_at.value = new Date().toLocaleString("sv").slice(0, 16);
}

// Notes are typed over a whole sitting: a stray tap on a link must not lose them.
let unsaved = null;
document.addEventListener("input", (event) => (unsaved = event.target.closest("form[data-guard]") ?? unsaved));
document.addEventListener("submit", (event) => event.target === unsaved && (unsaved = null));
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// A report's paragraphs. Each sends its place in a hidden field.
const paragraphs = document.querySelector(".paragraphs");
if (paragraphs) {
  const placeOf = (card) => card.querySelector("[name^=place-]");
  const textOf = (card) => card.querySelector("[name^=text-]");
  const spaced = (text) => text.trim().replace(/\s+/g, " ");

  const markReworded = () => {
    for (const back of paragraphs.querySelectorAll("[data-drafted]")) {
      const card = back.closest("li");
      back.hidden = spaced(textOf(card).value) === spaced(back.dataset.drafted);
      card.querySelector("[data-reworded]").hidden = back.hidden;
    }
  };

  paragraphs.addEventListener("click", ({ target }) => {
    const card = target.closest(".paragraph");
    if (target.dataset.move) {
      // The neighbour moves, so that the button keeps the focus.
      if (target.dataset.move < 0) card.after(card.previousElementSibling ?? "");
      else card.before(card.nextElementSibling ?? "");
      [...paragraphs.children].forEach((each, place) => (placeOf(each).value = place));
      target.scrollIntoView({ block: "nearest" });
    } else if (target.dataset.drafted) textOf(card).value = target.dataset.drafted;
    else return;
    placeOf(card).dispatchEvent(new Event("input", { bubbles: true }));
  });
  paragraphs.addEventListener("input", markReworded);
  paragraphs.closest("form").addEventListener("draft:restored", () => {
    paragraphs.append(...[...paragraphs.children].sort((a, b) => placeOf(a).value - placeOf(b).value));
    markReworded();
  });
  markReworded();
}

document.querySelector("[aria-invalid=true]")?.focus();
