// Shows what the app serves in the editor's dialog, and never touches a field that is being typed in.

import { morph } from "../scorer/morph.js";
import { offerLanguages } from "./wording_languages.js";

/** @typedef {import("./wording_requests.js").Served} Served */

export const dialog = document.createElement("dialog");
dialog.id = "wording";
dialog.setAttribute("aria-labelledby", "wording-heading");

/** The id of the message whose field was last entered. */
let currentId = "";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function part(selector, within = dialog) {
  return within.querySelector(selector);
}

/**
 * @param {string} id
 * @returns {HTMLElement | null}
 */
export function entryOf(id) {
  return document.getElementById(`words-${id}`);
}

/**
 * @param {Served} served
 * @returns {void}
 */
export function showWhole({ editor, pages }) {
  const focused = dialog.contains(document.activeElement) ? document.activeElement?.id : "";
  for (const picture of dialog.querySelectorAll("img")) {
    URL.revokeObjectURL(picture.src);
  }
  currentId = "";
  dialog.replaceChildren(editor);
  const menu = part("#wording-language");
  if (menu instanceof HTMLSelectElement) {
    offerLanguages(menu, editor.dataset.language ?? "");
  }
  drawPages(pages);
  if (!dialog.open) {
    document.body.append(dialog);
    dialog.showModal();
  }
  (document.getElementById(focused ?? "") ?? part("select"))?.focus();
}

/**
 * @param {Served} served
 * @param {boolean} hasNewText Whether the entries' fields were changed by the app, and not by typing.
 * @returns {void}
 */
export function showChange({ editor, pages }, hasNewText) {
  showTrouble("");
  for (const picture of editor.querySelectorAll("img")) {
    // The old picture stays until the new one is drawn.
    const shown = part(`#${picture.id}`)?.getAttribute("src");
    if (shown) {
      picture.src = shown;
    }
  }
  for (const selector of ["#wording-sheet", "#wording-status", "#wording-list"]) {
    morphPart(selector, dialog, editor);
  }
  drawPages(pages);
  const entries = editor.querySelectorAll(".entry");
  for (const entry of entries) {
    const shown = document.getElementById(entry.id);
    // The whole list is made from the file, and knows nothing of a text that was not saved.
    if (!shown || (entries.length > 1 && part(".refusal", shown))) {
      continue;
    }
    shown.className = entry.className;
    if (hasNewText) {
      shown.dataset.selector = entry.getAttribute("data-selector") ?? "";
      shown.replaceChildren(...entry.childNodes);
    } else {
      morphPart(".notes", shown, entry);
      morphPart(".acts", shown, entry);
      renewValues(shown, entry);
    }
  }
  markCurrent(currentId);
}

/**
 * @param {string} selector
 * @param {ParentNode} shown
 * @param {ParentNode} served
 * @returns {void}
 */
function morphPart(selector, shown, served) {
  const [own, other] = [part(selector, shown), part(selector, served)];
  if (own && other) {
    morph(own, other);
  }
}

/**
 * @param {Element} shown An entry.
 * @param {Element} served
 * @returns {void}
 */
function renewValues(shown, served) {
  for (const value of shown.querySelectorAll(".words .piece bdi, .tools .piece bdi")) {
    const { kind, variable } = value.parentElement?.dataset ?? {};
    const field = value.closest(".words");
    const same = `${field ? `#${field.id}` : ".tools"} [data-kind="${kind}"][data-variable="${variable}"] bdi`;
    const text = part(same, served)?.textContent;
    if (text && text !== value.textContent) {
      value.textContent = text;
    }
  }
}

/**
 * @param {string[]} pages
 * @returns {void}
 */
function drawPages(pages) {
  for (const [index, picture] of dialog.querySelectorAll("img").entries()) {
    const previous = picture.src;
    picture.src = URL.createObjectURL(new Blob([pages[index]], { type: "image/svg+xml" }));
    URL.revokeObjectURL(previous);
  }
}

/**
 * Marks a message in the list and on the page, and scrolls the page to it.
 * @param {string} id
 * @returns {void}
 */
export function markCurrent(id) {
  currentId = id;
  for (const marked of dialog.querySelectorAll(".current")) {
    marked.classList.remove("current");
  }
  const spots = dialog.querySelectorAll(`rect[data-id="${CSS.escape(id)}"]`);
  for (const element of [entryOf(id), ...spots]) {
    element?.classList.add("current");
  }
  const sheet = part("#wording-sheet");
  if (sheet && spots.length > 0 && ![...spots].some((spot) => isInView(spot, sheet))) {
    const [spot, room] = [spots[0].getBoundingClientRect(), sheet.getBoundingClientRect()];
    sheet.scrollBy((spot.left + spot.right - room.left - room.right) / 2, spot.top - room.top - room.height / 3);
  }
}

/**
 * @param {Element} spot
 * @param {Element} sheet
 * @returns {boolean}
 */
function isInView(spot, sheet) {
  const [own, room] = [spot.getBoundingClientRect(), sheet.getBoundingClientRect()];
  const middle = (own.left + own.right) / 2;
  return own.top >= room.top && own.bottom + 2 * own.height <= room.bottom && middle > room.left && middle < room.right;
}

/**
 * @param {"" | "unreachable" | "failed"} trouble
 * @param {string} [reason] The app's own words for it.
 * @returns {void}
 */
export function showTrouble(trouble, reason) {
  const note = part("#wording-trouble");
  if (note) {
    note.hidden = !trouble;
    note.textContent = reason || (note.dataset[trouble] ?? "");
  }
}
