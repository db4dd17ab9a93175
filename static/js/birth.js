// City search: a combobox that fills in the zone and longitude, which stay editable.
for (const place of document.querySelectorAll("[data-places]")) {
  const city = place.querySelector("input[type=text]");
  const filled = ["timezone", "longitude", "latitude", "country"].map((name) => [name, city.form.elements[name]]);
  const list = Object.assign(document.createElement("ul"), { id: `${city.id}-options`, hidden: true });
  let found = [],
    active = -1,
    timer,
    pending;
  // A zone that came with the city goes when the city is retyped; one typed by hand stays.
  const fromCity = new Set(city.value ? filled.map(([, field]) => field) : []);

  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", city.labels[0].textContent);
  place.append(list);
  for (const [name, value] of Object.entries({
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
  })) {
    city.setAttribute(name, value);
  }

  const show = (places) => {
    found = places;
    list.replaceChildren(
      ...places.map((each, index) => {
        const option = Object.assign(document.createElement("li"), { id: `${list.id}-${index}` });
        const where = Object.assign(document.createElement("span"), { className: "muted small" });
        where.textContent = `${each.country} · ${each.timezone} · ${each.longitude}°`;
        option.setAttribute("role", "option");
        option.append(each.label, " ", where);
        option.addEventListener("click", () => choose(each));
        return option;
      }),
    );
    list.hidden = !places.length;
    city.setAttribute("aria-expanded", !list.hidden);
    highlight(-1);
  };
  const highlight = (index) => {
    active = index;
    [...list.children].forEach((option, each) => option.setAttribute("aria-selected", each === index));
    if (index < 0) city.removeAttribute("aria-activedescendant");
    else city.setAttribute("aria-activedescendant", list.children[index].id);
  };
  const stop = () => {
    clearTimeout(timer);
    pending?.abort();
  };
  const close = () => {
    stop();
    show([]);
  };
  const choose = (chosen) => {
    city.value = chosen.label;
    for (const [name, field] of filled) {
      field.value = chosen[name];
      fromCity.add(field);
    }
    close();
    city.dispatchEvent(new Event("placechosen", { bubbles: true }));
  };
  const search = async () => {
    pending = new AbortController();
    try {
      const reply = await fetch(`${place.dataset.places}?${new URLSearchParams({ q: city.value })}`, {
        signal: pending.signal,
      });
      show(reply.ok ? (await reply.json()).results : []);
    } catch {
      // Superseded or offline: the server still looks the city up when the form is sent.
    }
  };

  show([]);
  for (const [, field] of filled) field.addEventListener("input", () => fromCity.delete(field));
  city.form.addEventListener("draft:restored", () => city.value && filled.forEach(([, field]) => fromCity.add(field)));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  city.addEventListener("blur", close);
  city.addEventListener("input", () => {
    for (const field of fromCity) field.value = "";
    stop();
    if (city.value.trim()) timer = setTimeout(search, 150);
    else show([]);
  });
  city.addEventListener("keydown", (event) => {
    if (event.isComposing || !found.length) return;
    if (event.key === "ArrowDown") highlight((active + 1) % found.length);
    else if (event.key === "ArrowUp") highlight((active < 1 ? found.length : active) - 1);
    else if (event.key === "Enter") choose(found[Math.max(active, 0)]);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });
}
