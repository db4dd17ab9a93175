// A condition as nested native controls. Choosing never adds or removes a control, so arrow keys are safe.
// Each part carries its place, as the server's errors name it: "all[0].required_stars[1]".
import { firstValue, requirementsOf } from "./builder-values.js";

const SEAT = "*seat";

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made[name] = value;
    else if (value !== undefined && value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

function select(options, value, attributes) {
  const made = element("select", attributes);
  const groups = { "": made };
  for (const { value: id, label, group = "" } of options) {
    groups[group] ??= made.appendChild(element("optgroup", { label: group }));
    groups[group].append(new Option(label, id));
  }
  made.value = value ?? options[0].value;
  return made;
}

const within = (place, key) => (place ? `${place}.${key}` : key);
const named = (template, name) => template.replace("%(name)s", name);
const caption = (text) => element("span", { class: "builder-label" }, text);

export class Pickers {
  #tree;
  #language;
  #words;
  #hasScope;
  #onChange;
  #condition;

  constructor(tree, language, hasScope, onChange) {
    [this.#tree, this.#language, this.#words] = [tree, language, language.words];
    [this.#hasScope, this.#onChange] = [hasScope, onChange];
  }

  open(condition) {
    this.#condition = condition;
    this.#tree.replaceChildren(this.#clause(condition, "", 1));
  }

  markError(place) {
    this.#tree.querySelector(".builder-wrong")?.classList.remove("builder-wrong");
    if (place) this.#nearest(place)?.classList.add("builder-wrong");
  }

  #nearest(place) {
    const found = this.#tree.querySelector(`[data-place="${CSS.escape(place)}"]`);
    // JSON that the pickers cannot show leaves them empty.
    return found || !place ? found : this.#nearest(place.replace(/(\[\d+\]|\.?[^.[]+|.)$/, ""));
  }

  #set(holder, key, value) {
    if (value === undefined) delete holder[key];
    else holder[key] = value;
    this.#onChange(this.#condition);
  }

  /** A button that adds or removes parts. `change` returns the place that takes the focus. */
  #button(text, label, change) {
    const onclick = () => {
      const place = change();
      if (place === undefined) return;
      this.open(this.#condition);
      this.#onChange(this.#condition);
      const part = this.#nearest(place);
      (part.matches("select, input") ? part : part.querySelector("select, input, button")).focus();
    };
    const attributes = { type: "button", class: text === "×" && "builder-remove", "aria-label": label, title: label };
    return element("button", { ...attributes, onclick }, text);
  }

  #remover(name, change) {
    return this.#button("×", named(this.#words.remove, name), change);
  }

  #clause(clause, place, depth) {
    const scope = { key: "scope", label: this.#words.scope, kind: "one", options: "scopes", required: true };
    const heads = depth === 1 && this.#hasScope ? [scope, ...this.#language.place] : this.#language.place;
    const nodes = requirementsOf(this.#language);
    const rows = Object.keys(clause)
      .flatMap((key) => nodes.find((node) => node.key === key) ?? [])
      .map((node) => {
        const remover = this.#remover(node.label, () => (delete clause[node.key], within(place, "+")));
        const attributes = { class: `builder-row builder-row-${node.nests ? "clauses" : node.kind}`, role: "group" };
        const control = this.#control(node, clause, within(place, node.key), depth);
        return element("div", { ...attributes, "aria-label": node.label }, caption(node.label), control, remover);
      });
    const head = this.#keys(heads, clause, place, depth);
    const attributes = {
      class: "builder-clause",
      role: "group",
      "aria-label": this.#words.clause,
      "data-place": place,
    };
    return element("div", attributes, head, rows, this.#adder(clause, place, depth));
  }

  #adder(clause, place, depth) {
    const canNest = depth < this.#language.max_depth;
    const isOffered = (node) => !(node.key in clause) && (canNest || !(node.nests || node.kind.startsWith("clause")));
    const offered = this.#language.sections.flatMap(({ label: group, keys }) =>
      keys.filter(isOffered).map((node) => ({ value: node.key, label: node.label, group, node })),
    );
    const prompt = { value: "", label: `${this.#words.requirement}…` };
    const picker = select([prompt, ...offered], "", { "aria-label": this.#words.requirement });
    const add = this.#button(this.#words.add, undefined, () => {
      const { node } = offered.find((option) => option.value === picker.value) ?? {};
      if (!node) return picker.focus();
      clause[node.key] = firstValue(node, this.#language);
      return within(place, node.key);
    });
    return element("div", { class: "builder-adder", "data-place": within(place, "+") }, picker, add);
  }

  #keys(nodes, holder, place, depth) {
    const fields = nodes.map((node) => {
      const control = this.#control(node, holder, within(place, node.key), depth);
      const tag = control.matches("select, input") ? "label" : "div";
      return element(tag, { class: `builder-field builder-field-${node.kind}` }, caption(node.label), control);
    });
    return element("div", { class: "builder-fields" }, fields);
  }

  #control(node, holder, place, depth) {
    const value = holder[node.key];
    const set = (next) => this.#set(holder, node.key, next);
    const options = this.#language.options[node.options];
    const own = { "data-place": place, "aria-label": node.label };
    const part = (kind, ...children) => element("div", { class: `builder-${kind}`, "data-place": place }, ...children);
    const objects = (text, one) => part("list", this.#list(node, holder, place, text, one));
    switch (node.kind) {
      case "one": {
        const offered = node.required ? options : [{ value: "", label: "—" }, ...options];
        return select(offered, value, { ...own, onchange: ({ target }) => set(target.value || undefined) });
      }
      case "number": {
        const oninput = ({ target }) => set(target.value === "" ? undefined : Number(target.value));
        return element("input", { ...own, type: "number", min: node.min, max: node.max, value, oninput });
      }
      case "flag": {
        const onchange = ({ target }) => set(target.checked || undefined);
        return element("input", { ...own, type: "checkbox", checked: value, onchange });
      }
      case "where":
        return part("values", this.#where(node, value, set, place === "palace"));
      case "many":
        return part("values", this.#many(node, holder, node.key, place));
      case "sides":
        return part(
          "fields",
          this.#words.sides.map((label, side) => {
            const at = `${place}[${side}]`;
            const values = this.#many({ ...node, label, required: true }, value, side, at);
            const row = element("div", { class: "builder-values", "data-place": at }, values);
            return element("div", { class: "builder-field" }, caption(label), row);
          }),
        );
      case "object":
        return part("object", this.#keys(node.keys, value, place, depth));
      case "objects":
        return objects(this.#words.add_count, (each, at) => this.#keys(node.keys, each, at, depth));
      case "clause":
        return this.#clause(value, place, depth + 1);
      case "clauses":
        return objects(this.#words.add_clause, (each, at) => this.#clause(each, at, depth + 1));
    }
  }

  #where(node, value, set, isOutermost) {
    const { options } = this.#language;
    const blank = { value: "", label: isOutermost ? "—" : this.#words.same_palace };
    const onchange = () => {
      star.hidden = palace.value !== SEAT;
      set(star.hidden ? palace.value || undefined : { star: star.value });
    };
    const places = [blank, ...options[node.options], { value: SEAT, label: this.#words.seat }];
    const palace = select(places, value?.star ? SEAT : value, { "aria-label": node.label, onchange });
    const star = select(options.single_items, value?.star, { "aria-label": this.#words.star, onchange });
    star.hidden = !value?.star;
    return [palace, star];
  }

  #many(node, holder, key, place) {
    const options = this.#language.options[node.options];
    const values = holder[key] ?? [];
    const chips = values.map((value, index) => {
      const name = `${node.label} ${index + 1}`;
      // A select's value is always text, but months and days are numbers.
      const chosen = (text) => options.find((option) => String(option.value) === text).value;
      const onchange = ({ target }) => this.#set(values, index, chosen(target.value));
      const picker = select(options, value, { "aria-label": name, "data-place": `${place}[${index}]`, onchange });
      return element("span", { class: "builder-value" }, picker, this.#itemRemover(node, holder, key, index, place));
    });
    const add = this.#button("+", named(this.#words.add_to, node.label), () => {
      const unused = options.find((option) => !values.includes(option.value)) ?? options[0];
      holder[key] = [...values, unused.value];
      return `${place}[${values.length}]`;
    });
    return [...chips, add];
  }

  #list(node, holder, place, addText, one) {
    const values = holder[node.key];
    const entries = values.map((value, index) => {
      const attributes = { class: "builder-entry", "data-place": `${place}[${index}]` };
      const remover = this.#itemRemover(node, holder, node.key, index, place);
      return element("div", attributes, one(value, `${place}[${index}]`), remover);
    });
    const add = () => `${place}[${values.push(...firstValue(node, this.#language)) - 1}]`;
    return [...entries, this.#button(addText, undefined, add)];
  }

  /** The last item of a requirement goes with the requirement, so it has no button of its own. */
  #itemRemover(node, holder, key, index, place) {
    const values = holder[key];
    if (values.length === 1 && (node.required || requirementsOf(this.#language).includes(node))) return null;
    return this.#remover(`${node.label} ${index + 1}`, () => {
      values.splice(index, 1);
      if (!values.length) delete holder[key];
      return place;
    });
  }
}
