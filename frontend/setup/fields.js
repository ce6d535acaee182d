// Decides which value a field shows when a response arrives: the response's, unless the host has
// typed since.

/** The name and the id of the box for new names. */
export const NAME_BOX = "new_names";
const GUESTS_NAME = /^name-/;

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
  let homeless = "";
  for (const name of new Set([...sent.keys(), ...shown.keys()])) {
    const before = sent.get(name) ?? "";
    const now = shown.get(name) ?? "";
    if (now === before) {
      continue;
    }
    // New guests take the places of blank rows, so a name that was typed in one goes to the box.
    if (GUESTS_NAME.test(name) && !before && !served.has(name)) {
      homeless += `${now}\n`;
      continue;
    }
    // If the response empties a text box, only what was typed after the request stays.
    const isTaken = served.get(name) === "" && now.startsWith(before);
    values.set(name, isTaken ? now.slice(before.length) : now);
  }
  if (homeless) {
    values.set(NAME_BOX, homeless + (values.get(NAME_BOX) ?? ""));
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
      replaceText(field, value);
    }
  }
}

/**
 * Where only the start of the text goes, the cursor keeps its place in the rest.
 * @param {HTMLInputElement} field
 * @param {string} value
 * @returns {void}
 */
function replaceText(field, value) {
  const { value: old, selectionStart: start, selectionEnd: end } = field;
  field.value = value;
  if (field === document.activeElement && typeof start === "number" && end !== null && old.endsWith(value)) {
    const gone = old.length - value.length;
    field.setSelectionRange(Math.max(start - gone, 0), Math.max(end - gone, 0));
  }
}
