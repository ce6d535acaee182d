// Draws the pages that are in view. A page keeps its picture until the next one is ready.

import { request } from "./transport.js";

/** @type {Set<HTMLImageElement>} */
const inView = new Set();
/** @type {WeakSet<HTMLImageElement>} */
const beingDrawn = new WeakSet();
/** @type {Set<HTMLImageElement>} */
const watched = new Set();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) {
      const picture = /** @type {HTMLImageElement} */ (entry.target);
      if (entry.isIntersecting) {
        inView.add(picture);
        draw(picture);
      } else {
        inView.delete(picture);
      }
    }
  },
  { rootMargin: "200px" },
);

/**
 * @param {ParentNode} within
 * @returns {NodeListOf<HTMLImageElement>}
 */
function picturesIn(within) {
  return within.querySelectorAll("img[data-page]");
}

/**
 * @param {HTMLImageElement} picture
 * @returns {Promise<void>}
 */
async function draw(picture) {
  if (beingDrawn.has(picture)) {
    return;
  }
  beingDrawn.add(picture);
  while (inView.has(picture) && picture.dataset.drawn !== picture.dataset.page) {
    const address = picture.dataset.page ?? "";
    const answer = await request(address).catch(() => null);
    if (answer?.ok) {
      const previous = picture.src;
      picture.src = URL.createObjectURL(answer.body);
      await picture.decode().catch(() => null);
      picture.dataset.drawn = address;
      URL.revokeObjectURL(previous);
    } else if (address === picture.dataset.page) {
      // The page is requested again after the form's next response.
      break;
    }
  }
  beingDrawn.delete(picture);
}

/**
 * Copies the pictures that are shown into a new response, so that the preview does not flicker.
 * @param {Element} served
 * @returns {void}
 */
export function keepPictures(served) {
  for (const picture of picturesIn(served)) {
    const shown = document.getElementById(picture.id);
    for (const name of ["src", "data-drawn"]) {
      const value = shown?.getAttribute(name);
      if (value) {
        picture.setAttribute(name, value);
      }
    }
  }
}

/** @returns {void} */
export function drawPages() {
  for (const picture of watched) {
    if (!picture.isConnected) {
      watcher.unobserve(picture);
      watched.delete(picture);
      inView.delete(picture);
      URL.revokeObjectURL(picture.src);
    }
  }
  for (const picture of picturesIn(document)) {
    watched.add(picture);
    watcher.observe(picture);
  }
  for (const picture of inView) {
    draw(picture);
  }
}
