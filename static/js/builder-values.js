// A condition's data, by the keys that the server described (apps/charts/conditions/description.py).

export const requirementsOf = (language) => language.sections.flatMap((section) => section.keys);

/** What a key holds when it is first added. It is valid, so that the preview never starts with an error. */
export function firstValue(node, language) {
  const options = language.options[node.options];
  const object = () => {
    const required = node.keys.filter((key) => key.required).map((key) => [key.key, firstValue(key, language)]);
    return { ...node.first, ...Object.fromEntries(required) };
  };
  return {
    one: () => options[0].value,
    many: () => [...(node.first ?? [options[0].value])],
    number: () => node.min,
    sides: () => [[options[0].value], [options[1].value]],
    object,
    objects: () => [object()],
    clause: () => ({}),
    clauses: () => [{}],
  }[node.kind]();
}

/** The JSON as pickers hold it, or null if they could not show every part of it. */
export function forPickers(json, language, hasScope) {
  const clauseKeys = [...language.place, ...requirementsOf(language)];
  const require = (holds) => {
    if (!holds) throw new RangeError();
  };
  const option = (value, name) => (require(language.options[name].some((each) => each.value === value)), value);
  const list = (value, read) => (require(Array.isArray(value)), value.map(read));
  const many = (value, node) => [value].flat().map((each) => option(each, node.options));
  const object = (value, keys) => {
    require(value?.constructor === Object);
    const entries = Object.entries(value).map(([key, held]) => {
      const node = keys.find((each) => each.key === key);
      require(node);
      return [key, readers[node.kind](held, node)];
    });
    for (const node of keys) require(!node.required || node.key in value);
    return Object.fromEntries(entries);
  };
  const readers = {
    one: (value, node) => option(value, node.options),
    many,
    where: (value, node) => (value?.star ? { star: option(value.star, "single_items") } : option(value, node.options)),
    number: (value) => (require(typeof value === "number"), value),
    flag: (value) => (require(typeof value === "boolean"), value),
    sides: (value, node) => (require(value?.length === 2), list(value, (side) => many(side, node))),
    object: (value, node) => object(value, node.keys),
    objects: (value, node) => list(value, (each) => object(each, node.keys)),
    clause: (value) => object(value, clauseKeys),
    clauses: (value) => list(value, (each) => object(each, clauseKeys)),
  };
  try {
    const condition = object(JSON.parse(json), [{ key: "scope", kind: "one", options: "scopes" }, ...clauseKeys]);
    if (!hasScope) delete condition.scope;
    return condition;
  } catch (error) {
    if (error instanceof RangeError || error instanceof SyntaxError) return null;
    throw error;
  }
}
