// The editor's fields, which hold text, bold and italic text, and variables that cannot be typed in.

const BOLD_WEIGHT = 600;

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
      pieces.push({ kind: "text", text: node.data, ...emphasisOf(parent) });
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
 * Focuses a field, with the cursor where it was or else at the end.
 * @param {HTMLElement} field
 * @param {Range | null} [cursor]
 * @returns {void}
 */
export function enter(field, cursor) {
  field.focus();
  const selection = getSelection();
  if (!field.isContentEditable || !selection) {
    return;
  }
  if (cursor && field.contains(cursor.commonAncestorContainer)) {
    selection.removeAllRanges();
    selection.addRange(cursor);
  } else {
    selection.selectAllChildren(field);
    selection.collapseToEnd();
  }
}

/**
 * @param {HTMLElement} field It has the focus.
 * @param {Node[]} nodes They take the selection's place.
 * @returns {void}
 */
export function insert(field, nodes) {
  const selection = getSelection();
  if (!selection?.rangeCount) {
    return;
  }
  const fragment = document.createDocumentFragment();
  fragment.append(...nodes);
  const range = selection.getRangeAt(0);
  range.deleteContents();
  range.insertNode(fragment);
  range.collapse(false);
  selection.removeAllRanges();
  selection.addRange(range);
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
