// What a first visit opens with: the standard form and its kit's pages, which scripts/site/openings.js
// has rendered beforehand. They take a moment to download, where the renderer takes seconds.

import { build } from "../build.js";
import { download } from "../download.js";

/** @typedef {typeof import("../../setup/transport.js").request} Transport */

/**
 * @typedef {object} Opening
 * @property {Document} page
 * @property {Map<string, string>} pictures Each page's SVG, by the address that the form has for it.
 */

/**
 * Undefined in the single file, and if it cannot be downloaded.
 * @param {string} language
 * @returns {Promise<Opening | undefined>}
 */
export async function fetchOpening(language) {
  const file = build.openings?.find(({ tag }) => tag === language);
  const bytes = file && (await download(file).catch(() => undefined));
  if (!bytes) return undefined;
  /** @type {{html: string, pictures: string[]}} */
  const rendered = JSON.parse(new TextDecoder().decode(bytes));
  const page = new DOMParser().parseFromString(rendered.html, "text/html");
  const pictures = new Map();
  // No kit of the renderer's has these addresses, so each page is drawn again once that has answered.
  for (const [index, picture] of page.querySelectorAll("img[data-page]").entries()) {
    picture.setAttribute("data-page", `opening/${index}`);
    pictures.set(`opening/${index}`, rendered.pictures[index]);
  }
  page.querySelector("input[name=kit]")?.setAttribute("value", "");
  return { page, pictures };
}

/**
 * Answers for the opening's pictures at once. Every other request waits for the renderer, so the form
 * works as it does with a slow server, and needs to know nothing of all this.
 * @param {Opening} opening
 * @param {Promise<unknown>} started Resolves when the renderer can answer.
 * @param {Transport} askRenderer
 * @returns {Transport}
 */
export function transportWhileStarting({ pictures }, started, askRenderer) {
  return async (address, body) => {
    const picture = pictures.get(address);
    if (picture) {
      return { ok: true, hasFailed: false, body: new Blob([picture], { type: "image/svg+xml" }), fileName: "" };
    }
    await started;
    return askRenderer(address, body);
  };
}
