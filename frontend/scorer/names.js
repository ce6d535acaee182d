// Shortens each name that is cut off, in the same way as on the paper: "Anna-Karin A.".

import { main } from "./page.js";

/** @typedef {{letter: string, forms: string[]}} ShortName */
/** @typedef {ShortName & {element: HTMLElement}} Name */

const SHRINK_STEP = 0.92;

/**
 * @param {HTMLElement} name
 * @returns {boolean}
 */
function isCutOff(name) {
  const clips = (/** @type {HTMLElement | null} */ box) =>
    box && box.scrollWidth > box.clientWidth && getComputedStyle(box).textOverflow === "ellipsis";
  return [name, name.parentElement].some(clips);
}

/**
 * One step at a time for all the names, as two on a line share its width.
 * @param {Name[]} names
 * @returns {void}
 */
function useShorterForms(names) {
  let cutOff = names;
  for (let step = 1; cutOff.length > 0; step += 1) {
    cutOff = cutOff.filter(({ element, forms }) => step < forms.length && isCutOff(element));
    for (const { element, forms } of cutOff) {
      element.textContent = forms[step];
    }
  }
}

/**
 * Large type shrinks, but not below the page's own size. Names that stand together keep one size.
 * @param {HTMLElement} name
 * @returns {void}
 */
function shrinkToFit(name) {
  const sizeOf = (/** @type {Element} */ element) => parseFloat(getComputedStyle(element).fontSize);
  const together = name.closest("table, p")?.querySelectorAll("bdi") ?? [name];
  while (isCutOff(name) && sizeOf(name) * SHRINK_STEP >= sizeOf(document.documentElement)) {
    const size = sizeOf(name) * SHRINK_STEP;
    for (const other of together) {
      other.style.fontSize = `${size}px`;
    }
  }
}

/** @returns {void} */
function shortenNames() {
  const json = main.querySelector("[data-short-names]")?.getAttribute("data-short-names");
  /** @type {Map<string, ShortName>} */
  const shortNames = new Map(Object.entries(JSON.parse(json ?? "{}")));
  /** @type {Name[]} */
  const names = [];
  for (const element of main.querySelectorAll("bdi")) {
    const short = shortNames.get(element.textContent ?? "");
    if (short) {
      names.push({ element, ...short });
    }
  }
  useShorterForms(names);
  for (const { element, letter } of names) {
    shrinkToFit(element);
    // Where a name is cut off all the same, its letter tells the guests apart.
    if (isCutOff(element) && !element.parentElement?.querySelector(".flag")) {
      element.textContent = `${letter}: ${element.textContent}`;
    }
  }
}

/** @returns {void} */
export function keepNamesApart() {
  main.addEventListener("refreshed", shortenNames);
  shortenNames();
}
