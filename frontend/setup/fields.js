// Decides which value a field shows when a response arrives: the response's, unless the host has
// typed since.

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams}
 */
export function valuesOf(form) {
  const values = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    values.set(name, String(value).replaceAll("\r\n", "\n"));
  }
  return values;
}

/**
 * @param {URLSearchParams} sent
 * @param {URLSearchParams} shown When the answer came.
 * @param {URLSearchParams} served
 * @returns {URLSearchParams}
 */
export function merged(sent, shown, served) {
  const values = new URLSearchParams(served);
  for (const name of new Set([...sent.keys(), ...shown.keys()])) {
    const before = sent.get(name) ?? "";
    const now = shown.get(name) ?? "";
    if (now === before) {
      continue;
    }
    // If the response empties a text box, only what was typed after the request stays.
    const isTaken = served.get(name) === "" && now.startsWith(before);
    values.set(name, isTaken ? now.slice(before.length) : now);
  }
  return values;
}

/**
 * A field that already has its value is not touched, so it keeps its cursor and undo history.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} values
 * @returns {void}
 */
export function fill(form, values) {
  for (const control of form.querySelectorAll("input[name], select[name], textarea[name]")) {
    const field = /** @type {HTMLInputElement} */ (control);
    const value = values.get(field.name) ?? "";
    if (field.type === "checkbox" || field.type === "radio") {
      field.checked = field.value === value;
    } else if (field.value !== value) {
      field.value = value;
    }
  }
}
