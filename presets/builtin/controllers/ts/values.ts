/**
 * Sets each field of `params` from the value whose key is its name in snake_case, if there is one.
 * Throws if that is of another type, or is not one of the field's `choices`.
 */
export function fill<Params extends object>(
  params: Params,
  values: object,
  choices: Record<string, string[]>
): Params {
  for (const [name, fallback] of Object.entries(params)) {
    const key = name.replace(/[A-Z]/g, (letter) => "_" + letter.toLowerCase());
    const value = Reflect.get(values, key) ?? fallback;
    if (name in choices ? !choices[name].includes(value) : typeof value !== typeof fallback) {
      const expected = choices[name]?.join(" or ") ?? `a ${typeof fallback}`;
      throw new TypeError(`${key}: expected ${expected}, not ${JSON.stringify(value)}`);
    }
    Reflect.set(params, name, value);
  }
  return params;
}
