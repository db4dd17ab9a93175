// Shows what the server understands of a birth while it is typed, and follows the fields that it rewrites.
for (const panel of document.querySelectorAll("[data-understood]")) {
  const form = panel.closest("form");
  const fields = form.elements;
  const place = ["city", "timezone", "longitude", "latitude", "country"];
  const read = ["date", "time", "calendar", "leap", "dst", "time_basis", "lunar_calendar", "filled", ...place];
  let timer, pending;

  // From here on, the zone in the form is meant for the city in it.
  const settle = () => (fields.filled.value = place.map((name) => fields[name].value.replaceAll("|", " ")).join("|"));

  const follow = () => {
    const changes = [...panel.querySelectorAll("[data-field]")].filter((each) => fields[each.dataset.field]);
    // A half-typed city may name another place, so the old zone stays until the city is finished.
    if (!changes.length || document.activeElement === fields.city) return;
    for (const { dataset, value } of changes) {
      if (dataset.field === "leap") fields.leap.checked = false;
      else if (["name", "notes"].includes(dataset.field)) fields[dataset.field].value ||= value;
      else fields[dataset.field].value = value;
    }
    settle();
  };

  const refresh = async () => {
    pending?.abort();
    pending = new AbortController();
    const sent = [...new FormData(form)].filter(([name]) => read.includes(name) || name.startsWith("answer_"));
    const body = new URLSearchParams([...sent, ["is_for", panel.dataset.for], ["has_home", panel.dataset.home]]);
    const headers = { "X-CSRFToken": fields.csrfmiddlewaretoken.value };
    try {
      const reply = await fetch(panel.dataset.understood, { method: "POST", body, headers, signal: pending.signal });
      const html = reply.ok ? await reply.text() : "";
      const focused = panel.contains(document.activeElement) && document.activeElement.name;
      panel.innerHTML = html.trim();
      if (focused) panel.querySelector(`[name="${focused}"]:checked`)?.focus();
      follow();
    } catch (error) {
      // Offline, the old text would mislead. The server still reads the birth when the form is sent.
      if (error.name !== "AbortError") panel.replaceChildren();
    }
  };

  form.addEventListener("input", ({ target }) => {
    const isAnswer = panel.contains(target);
    if (!isAnswer && !read.includes(target.name)) return;
    if (place.includes(target.name) && target.name !== "city") settle();
    // An answer is about the text that was there when it was given.
    const stale = isAnswer
      ? []
      : panel.querySelectorAll(target.name === "date" ? "input" : `[data-about=${target.name}] input`);
    for (const answer of stale) answer.checked = false;
    const about = isAnswer ? fields[target.closest("[data-about]").dataset.about] : target;
    about?.closest(".field")?.querySelector(".errorlist")?.remove();
    about?.removeAttribute("aria-invalid");
    clearTimeout(timer);
    pending?.abort();
    timer = setTimeout(refresh, isAnswer ? 0 : 250);
  });
  fields.city.addEventListener("blur", follow);
  form.addEventListener("placechosen", () => {
    settle();
    refresh();
  });

  // A draft holds the answers too, whose buttons are not on the page until the server asks again.
  form.addEventListener("draft:restored", ({ detail }) => {
    panel.replaceChildren();
    for (const [name, [value]] of Object.entries(detail))
      if (name.startsWith("answer_") && value)
        panel.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    refresh();
  });
}
