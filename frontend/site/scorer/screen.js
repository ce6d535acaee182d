// Puts a page from the module in the document, with its styles and its scripts.

import { ask, textOf } from "./calls.js";
import { news } from "./news.js";

/**
 * Each is run once, when a page first asks for it.
 * @type {Record<string, () => Promise<unknown>>}
 */
const SCRIPTS = {
  "live.js": () => import("../../scorer/live.js"),
  "handover.js": () => import("../../scorer/handover.js"),
  "tv.js": () => import("../../scorer/tv.js"),
};

const style = document.createElement("style");
/** The evening and the kind of screen that the running scripts were started for. @type {string | null} */
let running = null;
let isLive = false;

/** @param {Document} page @param {string} selector @param {string} attribute */
function filesOf(page, selector, attribute) {
  const addresses = [...page.querySelectorAll(selector)].map((tag) => tag.getAttribute(attribute) ?? "");
  return addresses.map((address) => address.slice(address.lastIndexOf("/") + 1));
}

/** @param {Document} page */
function styleOf(page) {
  return filesOf(page, "link[rel=stylesheet]", "href")[0] ?? "style.css";
}

/** @param {Document} page */
function purposeOf(page) {
  return `${page.body.dataset.base} ${styleOf(page)}`;
}

/**
 * A script cannot be stopped, so going to another evening or kind of screen needs a reload.
 * @param {Document} page
 */
export function needsNewDocument(page) {
  return running !== null && running !== purposeOf(page);
}

/** Whether the page updates when the scores change. The answer to a form does not. */
export function isFollowingScores() {
  return isLive;
}

/** @param {Document} page */
async function loadStyleAndIcon(page) {
  const name = styleOf(page);
  if (style.dataset.name === name) return;
  style.textContent = textOf(await ask(`#/${name}`));
  style.dataset.name = name;
  const icon = document.createElement("link");
  icon.rel = "icon";
  icon.href = `data:image/svg+xml,${encodeURIComponent(textOf(await ask("#/icon.svg")))}`;
  for (const earlier of document.querySelectorAll("style, link")) earlier.remove();
  document.head.append(style, icon);
}

/**
 * The scripts keep references to the body, `main` and the tray, so only the content of those is replaced.
 * @param {Document} page
 */
function replaceContent(page) {
  const main = document.querySelector("main");
  const servedMain = page.querySelector("main");
  if (main && servedMain && running !== null) {
    main.replaceChildren(...servedMain.childNodes);
    servedMain.replaceWith(main);
    const tray = document.getElementById("tray");
    if (tray) page.getElementById("tray")?.replaceWith(tray);
  }
  for (const name of document.body.getAttributeNames()) document.body.removeAttribute(name);
  for (const { name, value } of page.body.attributes) document.body.setAttribute(name, value);
  document.body.replaceChildren(...page.body.childNodes, news);
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  document.title = page.title;
}

/**
 * @param {Document} page
 * @param {() => boolean} isStillWanted
 */
export async function present(page, isStillWanted) {
  await loadStyleAndIcon(page);
  if (!isStillWanted()) return;
  const scripts = filesOf(page, "script[src]", "src");
  replaceContent(page);
  isLive = scripts.length > 0;
  if (isLive) running = purposeOf(page);
  for (const name of scripts) await SCRIPTS[name]();
  document.querySelector("main")?.dispatchEvent(new Event("refreshed"));
}
