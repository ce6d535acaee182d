// Shows the entries that are waiting or were not saved. The tray floats, so nothing under it moves.

import { entries, forget, outbox, send } from "./outbox.js";

/** @typedef {import("./outbox.js").Entry} Entry */

const tray = /** @type {HTMLElement} */ (document.getElementById("tray"));
const list = /** @type {HTMLElement} */ (document.getElementById("outbox"));

/**
 * @param {Entry} entry
 * @returns {string} The id of its template.
 */
function kindOf(entry) {
  if (entry.isWaiting) {
    return "waiting";
  }
  return entry.notice?.confirm ? "question" : "unsaved";
}

/**
 * @param {Entry} entry
 * @returns {string}
 */
function keyOf(entry) {
  return `${entry.id} ${kindOf(entry)} ${entry.notice?.text ?? ""}`;
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function itemFor(entry) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(kindOf(entry)));
  const item = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  item.dataset.key = keyOf(entry);
  item.querySelector(".label")?.append(entry.label);
  item.querySelector(".reason")?.append(entry.notice?.text ?? "");
  if (!entry.notice?.leads_to_finals) {
    item.querySelector(".to-finals")?.remove();
  }
  item.querySelector(".dismiss")?.addEventListener("click", () => forget(entry));
  item.querySelector(".confirm")?.addEventListener("click", () => {
    send({ ...entry, fields: entry.notice?.confirm ?? entry.fields });
  });
  return item;
}

/**
 * An item that is there already is left alone, so that it is not read aloud again.
 * @returns {void}
 */
function showEntries() {
  const wanted = new Map(entries().map((entry) => [keyOf(entry), entry]));
  for (const item of /** @type {HTMLElement[]} */ ([...list.children])) {
    if (!wanted.delete(item.dataset.key ?? "")) {
      item.remove();
    }
  }
  for (const entry of wanted.values()) {
    const item = list.appendChild(itemFor(entry));
    if (kindOf(entry) === "question") {
      /** @type {HTMLElement} */ (item.querySelector(".dismiss")).focus();
    }
    if (!entry.isWaiting) {
      uncoverChosenSquare();
    }
  }
}

/**
 * A question or a refusal is about the chosen square, so the tray must not hide it.
 * @returns {void}
 */
function uncoverChosenSquare() {
  const square = document.querySelector(".sea :checked");
  const covered = square ? tray.offsetHeight - square.getBoundingClientRect().top : 0;
  if (covered > 0) {
    window.scrollBy(0, -covered);
  }
}

/** @returns {void} */
export function showTray() {
  outbox.addEventListener("change", showEntries);
}
