// Stores all that the scorer and its PDFs need, in the background, and says in `data-offline` on the
// root how far that has come. The scorer's service worker then answers from that cache.

import { build } from "./build.js";
import { fileOf, languagesInUse, NEW_LANGUAGE } from "./languages.js";

/** @typedef {import("./build.js").SiteFile} SiteFile */

const FIRST_RETRY_MILLISECONDS = 2_000;
const LONGEST_RETRY_MILLISECONDS = 60_000;

const root = new URL(build.root ?? "", location.href);
const SCORER = `${root}score/`;

/** @param {"fetching" | "ready" | "incomplete" | "tab"} state */
export function showReadiness(state) {
  document.documentElement.dataset.offline = state;
}

/**
 * The cache in which the service worker has installed this page's release, if it has.
 * @param {SiteFile[]} modules
 */
async function installedCache(modules) {
  const own = [...modules, ...(build.languages ?? [])];
  for (const name of await caches.keys()) {
    const page = await (await caches.match(SCORER, { cacheName: name }))?.text();
    if (own.every(({ file }) => page?.includes(file))) return caches.open(name);
  }
  return undefined;
}

/** Resolves when the worker is installed, or has failed to be. @param {ServiceWorker | null} worker */
async function installation(worker) {
  while (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** @param {SiteFile[]} modules */
async function install(modules) {
  const registration = await navigator.serviceWorker.register(`${SCORER}service-worker.js`);
  if (!registration.active) await installation(registration.installing);
  let cache = await installedCache(modules);
  if (!cache) {
    // This page is from a newer release than the service worker.
    await registration.update();
    await installation(registration.installing);
    cache = await installedCache(modules);
  }
  if (!cache) throw new Error("the scorer is not installed");
  return cache;
}

/** A login page, or a download that was cut off, has another size. @param {Blob | undefined} content @param {SiteFile} file */
function isWhole(content, file) {
  return content?.size === file.compressedBytes;
}

/** @param {Cache} cache @param {SiteFile} file */
async function keep(cache, file) {
  const address = `${root}${file.file}.xz`;
  if (isWhole(await (await cache.match(address))?.blob(), file)) return;
  // Each new try would otherwise have a screen reader say both again.
  if (document.documentElement.dataset.offline !== "incomplete") showReadiness("fetching");
  await cache.delete(address);
  // The browser's own cache may have it, as the setup page has just downloaded most of these.
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const content = await (await fetch(address, { cache: mode, priority: "low" })).blob();
    if (isWhole(content, file)) return cache.put(address, new Response(content));
  }
  throw new Error(`${address} is not whole`);
}

/** @param {Cache} cache */
async function keepLanguages(cache) {
  for (const tag of languagesInUse) await keep(cache, /** @type {SiteFile} */ (fileOf(tag)));
}

/** One file at a time, so that an interruption loses little. @param {SiteFile[]} modules */
async function keepAll(modules) {
  const cache = await install(modules);
  await keepLanguages(cache);
  for (const file of [...modules, ...(build.fonts ?? [])]) await keep(cache, file);
  // One more may have come into use meanwhile.
  await keepLanguages(cache);
}

/**
 * Resolves when the phone comes online, the page into view or a language into use, or else after the delay.
 * @param {number} [milliseconds]
 */
function nextChance(milliseconds) {
  const waiting = new AbortController();
  const { signal } = waiting;
  const chance = new Promise((resolve) => {
    window.addEventListener("online", resolve, { signal });
    window.addEventListener(NEW_LANGUAGE, resolve, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || resolve(null), { signal });
    if (milliseconds) setTimeout(resolve, milliseconds);
  });
  return chance.then(() => waiting.abort());
}

/** Repeats `work` until it succeeds. @param {() => Promise<unknown>} work */
export async function untilDone(work) {
  for (let delay = FIRST_RETRY_MILLISECONDS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MILLISECONDS)) {
    try {
      return await work();
    } catch {
      showReadiness("incomplete");
      await nextChance(delay);
    }
  }
}

/** A browser inside another app may have no service workers, nor has a site without HTTPS. */
async function hasServiceWorkers() {
  try {
    await navigator.serviceWorker.getRegistration(SCORER);
    await caches.keys();
    return true;
  } catch {
    return false;
  }
}

/** Runs for as long as the page is open. It resolves only if this browser cannot store the scorer. */
export async function stayReadyForOffline() {
  if (!build.modules || !(await hasServiceWorkers())) return;
  const modules = [build.modules.scorer, build.modules.renderer];
  for (;;) {
    await untilDone(() => keepAll(modules));
    showReadiness("ready");
    // A browser that is short of space may empty the cache while the page is out of view.
    await nextChance();
  }
}
