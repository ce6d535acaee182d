// Fetches this page again and shows it.

import { device } from "./device.js";
import { morph } from "./morph.js";

const TIMEOUT_MS = 8_000;

const body = document.body;
export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Requests go one at a time, so that an old page never replaces a newer one. */
let latestRefresh = Promise.resolve();

/**
 * Fetches an address, and gives up if the whole answer does not arrive in time.
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<{status: number, text: string}>}
 */
export async function request(address, options) {
  if (device) {
    return device.request(address, options);
  }
  const controller = new AbortController();
  const timer = window.setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...options, signal: controller.signal });
    return { status: response.status, text: await response.text() };
  } finally {
    window.clearTimeout(timer);
  }
}

/**
 * @param {HTMLElement} served
 * @returns {void}
 */
function show(served) {
  const focused = document.activeElement?.id;
  const sea = document.getElementById("sea");
  const scrolled = { left: sea?.scrollLeft ?? 0, top: sea?.scrollTop ?? 0 };
  // A page that got shorter would scroll, and bring another control under the thumb.
  main.style.minHeight = `${window.innerHeight - main.getBoundingClientRect().top}px`;
  main.className = served.className;
  morph(main, served);

  const newSea = document.getElementById("sea");
  if (newSea !== sea) {
    newSea?.scrollTo(scrolled);
  }
  if (focused && document.activeElement?.id !== focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  const spoken = document.getElementById("spoken");
  const news = main.querySelector("[data-spoken]")?.textContent ?? "";
  if (spoken && spoken.textContent !== news) {
    spoken.textContent = news;
  }
  main.dispatchEvent(new Event("refreshed"));
}

/** @returns {Promise<void>} */
async function fetchAndShow() {
  const address = body.dataset.address ?? "";
  const { status, text } = await request(address);
  if (address !== body.dataset.address) {
    return fetchAndShow();
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  const served = page.querySelector("main");
  if (!served) {
    throw new Error(`no page in the answer: ${status}`);
  }
  if (page.body.dataset.evening !== body.dataset.evening) {
    // The same address now means another match, or another person.
    (device ?? window.location).replace(body.dataset.home ?? "");
  } else if (page.documentElement.lang !== document.documentElement.lang) {
    (device ?? window.location).replace(address);
  } else {
    body.dataset.version = page.body.dataset.version;
    show(served);
  }
}

/**
 * Resolves once the page is at least as new as the scores were when this was called.
 * @param {() => boolean} [isStillWanted] Checked just before the request is sent.
 * @returns {Promise<void>}
 */
export function refresh(isStillWanted = () => true) {
  const done = latestRefresh.then(() => (isStillWanted() ? fetchAndShow() : undefined));
  latestRefresh = done.catch(() => undefined);
  return done;
}
