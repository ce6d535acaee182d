// The editor's fields, which hold text, bold and italic text, and variables that cannot be typed in.

const BOLD_WEIGHT = 600;
const EMPHASES = ["bold", "italic"];
/** Gives the cursor a place to stand beside a variable. It has no width, and the app drops it. */
const FOOTHOLD = "\ufeff";
/** Is typed where a variable is to go, so that the browser gives it the emphasis in force. */
const STAND_IN = "\ufffc";

/**
 * Where the cursor was when a field was left, and the emphasis that typing would have had.
 * @typedef {{field: HTMLElement, range: Range, emphases: string[]}} Cursor
 */

/**
 * See src/i18n/editing/pieces.rs.
 * @typedef {{kind: string, text: string, bold: boolean, italic: boolean}} Piece
 */

/**
 * @param {Element} parent
 * @returns {Piece[]}
 */
function piecesIn(parent) {
  const pieces = [];
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      pieces.push({ kind: "text", text: node.data.replaceAll(STAND_IN, ""), ...emphasisOf(parent) });
    } else if (node instanceof HTMLElement && node.dataset.variable) {
      pieces.push({ kind: node.dataset.kind ?? "", text: node.dataset.variable, ...emphasisOf(node) });
    } else if (node instanceof HTMLBRElement) {
      pieces.push({ kind: "text", text: " ", ...emphasisOf(parent) });
    } else if (node instanceof Element) {
      pieces.push(...piecesIn(node));
    }
  }
  return pieces;
}

/**
 * Browsers mark up emphasis in several ways, so it is read from how the text looks.
 * @param {Element} element
 * @returns {{bold: boolean, italic: boolean}}
 */
function emphasisOf(element) {
  const { fontWeight, fontStyle } = getComputedStyle(element);
  return { bold: Number(fontWeight) >= BOLD_WEIGHT, italic: fontStyle !== "normal" };
}

/**
 * @param {HTMLElement} entry
 * @returns {{edit: string, text: string}} What its fields hold, as the app takes it.
 */
export function typedIn(entry) {
  const asInFile = entry.querySelector("textarea");
  if (asInFile) {
    return { edit: "fluent", text: asInFile.value };
  }
  const forms = [];
  for (const field of entry.querySelectorAll("[data-key]")) {
    forms.push({ key: field.getAttribute("data-key"), pieces: piecesIn(field) });
  }
  return { edit: "forms", text: JSON.stringify({ selector: JSON.parse(entry.dataset.selector ?? ""), forms }) };
}

/**
 * @param {HTMLElement} field
 * @returns {Cursor | null}
 */
export function cursorIn(field) {
  const selection = getSelection();
  if (!selection?.rangeCount || !field.contains(selection.anchorNode)) {
    return null;
  }
  const emphases = EMPHASES.filter((name) => document.queryCommandState(name));
  return { field, range: selection.getRangeAt(0).cloneRange(), emphases };
}

/**
 * @param {Cursor} cursor
 * @returns {void}
 */
export function returnTo({ field, range, emphases }) {
  field.focus();
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(range);
  for (const name of EMPHASES) {
    if (range.collapsed && document.queryCommandState(name) !== emphases.includes(name)) {
      document.execCommand(name);
    }
  }
}

/**
 * Focuses a field with the cursor at its end, or focuses a button.
 * @param {HTMLElement} field
 * @returns {void}
 */
export function enter(field) {
  field.focus();
  if (field.isContentEditable) {
    getSelection()?.selectAllChildren(field);
    getSelection()?.collapseToEnd();
  }
}

/**
 * @param {HTMLElement} field
 * @returns {void}
 */
export function addFootholds(field) {
  for (const variable of field.querySelectorAll(".piece")) {
    if (!variable.previousSibling?.nodeValue) {
      variable.before(FOOTHOLD);
    }
    if (!variable.nextSibling?.nodeValue) {
      variable.after(FOOTHOLD);
    }
  }
}

/**
 * A foothold beside typed text would take a keystroke to delete.
 * @returns {void}
 */
export function dropFootholdAtCursor() {
  const node = getSelection()?.focusNode;
  if (node instanceof Text && node.length > 1 && node.data.includes(FOOTHOLD)) {
    node.deleteData(node.data.indexOf(FOOTHOLD), 1);
  }
}

/**
 * @param {HTMLElement} field It has the focus.
 * @param {Node[]} nodes They take the selection's place.
 * @returns {void}
 */
export function insert(field, nodes) {
  document.execCommand("insertText", false, STAND_IN);
  const texts = document.createTreeWalker(field, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    if (text.data.includes(STAND_IN)) {
      const rest = text.splitText(text.data.indexOf(STAND_IN));
      rest.replaceData(0, 1, FOOTHOLD);
      rest.before(...nodes);
      addFootholds(field);
      getSelection()?.collapse(rest, 1);
      break;
    }
  }
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Pastes text on one line, and of any markup only the variables that this message has.
 * @param {HTMLElement} field
 * @param {DataTransfer} clipboard
 * @returns {void}
 */
export function paste(field, clipboard) {
  const pasted = new DOMParser().parseFromString(clipboard.getData("text/html"), "text/html").body;
  if (pasted.querySelector("[data-variable]")) {
    insert(field, textsAndVariables(pasted, [...(field.closest(".entry")?.querySelectorAll(".tools .piece") ?? [])]));
  } else {
    // Only this way of inserting can be undone.
    document.execCommand("insertText", false, onOneLine(clipboard.getData("text/plain")));
  }
}

/**
 * @param {Element} parent
 * @param {Element[]} variables
 * @returns {Node[]}
 */
function textsAndVariables(parent, variables) {
  const nodes = [];
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      nodes.push(new Text(onOneLine(node.data)));
    } else if (node instanceof Element && node.hasAttribute("data-variable")) {
      const own = variables.find((variable) =>
        ["data-kind", "data-variable"].every((name) => variable.getAttribute(name) === node.getAttribute(name)),
      );
      nodes.push(own?.cloneNode(true) ?? new Text(node.querySelector("bdi")?.textContent ?? ""));
    } else if (node instanceof Element) {
      nodes.push(...textsAndVariables(node, variables));
    }
  }
  return nodes;
}

/**
 * @param {string} text
 * @returns {string}
 */
function onOneLine(text) {
  return text.replace(/[\r\n\t]+/g, " ");
}
