// Shortens each name that is cut off, in the same way as on the paper: "Anna-Karin A.".

import { main } from "./page.js";

/** @typedef {{letter: string, forms: string[]}} ShortName */

/**
 * @param {HTMLElement} name
 * @returns {boolean}
 */
function isCutOff(name) {
  return [name, name.parentElement].some(
    (box) => box && box.scrollWidth > box.clientWidth && getComputedStyle(box).textOverflow === "ellipsis",
  );
}

/**
 * If even the shortest form is cut off, the letter in front of it tells the guests apart.
 * @param {HTMLElement} name
 * @param {ShortName} short
 * @returns {string[]}
 */
function formsToTry(name, { letter, forms }) {
  const hasFlag = name.parentElement?.querySelector(".flag");
  const shorter = forms.slice(1);
  return hasFlag ? shorter : [...shorter, `${letter}: ${forms[forms.length - 1]}`];
}

/** @returns {void} */
function shortenNames() {
  const json = main.querySelector("[data-short-names]")?.getAttribute("data-short-names");
  /** @type {Map<string, ShortName>} */
  const shortNames = new Map(Object.entries(JSON.parse(json ?? "{}")));
  /** @type {{name: HTMLElement, forms: string[]}[]} */
  let names = [];
  for (const name of main.querySelectorAll("bdi")) {
    const short = shortNames.get(name.textContent ?? "");
    if (short) {
      names.push({ name, forms: formsToTry(name, short) });
    }
  }
  // One step at a time for all of them, as two names on a line share its width.
  while (names.length > 0) {
    names = names.filter(({ name, forms }) => forms.length > 0 && isCutOff(name));
    for (const { name, forms } of names) {
      name.textContent = forms.shift() ?? "";
    }
  }
}

/** @returns {void} */
export function keepNamesApart() {
  main.addEventListener("refreshed", shortenNames);
  shortenNames();
}
