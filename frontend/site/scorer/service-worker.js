// Caches one release of the scorer, so that it works offline.
//
// A new release is downloaded completely into its own cache, and takes over only when no tab has the
// scorer open. A page has its scripts inlined and names its files by content, so releases never mix.
//
// The very first installation takes only the page and the scorer's module, so that it is soon done.
// frontend/site/offline.js then adds the languages in use, and what the PDFs need.

/** @type {Required<Omit<import("../build.js").Build, "worker">> & {release: string}} */
// @ts-expect-error esbuild replaces this with a string when it bundles.
const build = JSON.parse(globalThis.SANKASKEPP_BUILD);
/** The types of a page and of a service worker cannot be checked together. @type {any} */
const worker = self;

const PAGE = worker.registration.scope;
const MODULES = new URL(`${build.root}modules/`, PAGE).href;
/** One origin may have several copies of the site. */
const CACHE_PREFIX = `sankaskepp ${PAGE} `;
const CACHE = CACHE_PREFIX + build.release;

/** @returns {Promise<string[]>} The names of the releases' caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {import("../build.js").SiteFile} siteFile */
async function keepFile(siteFile) {
  const address = new URL(`${build.root}${siteFile.file}.xz`, PAGE).href;
  const sources = [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })];
  for (const source of sources) {
    const content = await (await source())?.blob();
    // A login page, a web host's start page and a download that was cut off all have another size.
    if (content?.size === siteFile.compressedBytes) {
      return (await caches.open(CACHE)).put(address, new Response(content));
    }
  }
  throw new Error(`there is no ${address}`);
}

/**
 * The languages that an earlier release can show with no network.
 * @param {string} cacheName
 */
async function languagesIn(cacheName) {
  const cache = await caches.open(cacheName);
  const page = await (await cache.match(PAGE))?.text();
  // The first releases had every language in their modules.
  if (page && !page.includes("modules/language-")) return build.languages;
  const names = (await cache.keys()).map(({ url }) => url.slice(MODULES.length, url.lastIndexOf("-")));
  return build.languages.filter(({ name }) => names.includes(name));
}

/** The page is cached last, so a cache that has it is complete. */
async function install() {
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (![...Object.values(build.modules), ...build.languages].every(({ file }) => page.includes(file))) {
    throw new Error("the site is between two releases");
  }
  // The release before this one may have said that the phone is ready with no network.
  const earlier = (await releases()).filter((name) => name !== CACHE);
  const forPdfs = earlier.length > 0 ? [build.modules.renderer, ...build.fonts] : [];
  const languages = new Set((await Promise.all(earlier.map(languagesIn))).flat());
  for (const file of [build.modules.scorer, ...languages, ...forPdfs]) await keepFile(file);
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(page, { headers }));
}

async function activate() {
  for (const name of await releases()) {
    // Any later cache belongs to a newer release that is still being downloaded.
    if (name === CACHE) break;
    await caches.delete(name);
  }
  // So that the tab of the very first visit gets its files from the cache too.
  await worker.clients.claim();
}

/** @param {Request} request */
async function ownPage(request) {
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {Request} request */
async function newestPage(request) {
  try {
    return await fetch(request);
  } catch (error) {
    for (const cacheName of (await releases()).reverse()) {
      const page = await caches.match(PAGE, { cacheName });
      if (page) return page;
    }
    throw error;
  }
}

/** @param {Request} request */
async function keptOrFetched(request) {
  const kept = request.cache === "reload" ? undefined : await caches.match(request.url);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.url.startsWith(MODULES)) {
    event.respondWith(keptOrFetched(request));
  } else if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(origin + pathname)) {
    event.respondWith(searchParams.has("newest") ? newestPage(request) : ownPage(request));
  }
});
