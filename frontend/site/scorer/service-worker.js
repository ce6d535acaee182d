// Caches one release of the scorer, so that it works offline.
//
// A new release is downloaded completely into its own cache, and takes over only when no tab has the
// scorer open. A page has its scripts inlined and names its files by content, so releases never mix.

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

/** @param {import("../build.js").SiteFile} siteFile */
function plainAddress(siteFile) {
  return new URL(build.root + siteFile.file, PAGE).href;
}

/** The address that frontend/site/loading.js downloads. @param {import("../build.js").SiteFile} siteFile */
function compressedAddress(siteFile) {
  return `${plainAddress(siteFile)}.xz`;
}

/** @returns {Promise<string[]>} The names of the releases' caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Some web hosts answer for a missing file with their start page. @param {Response} response */
function isRealFile(response) {
  return response.ok && !response.headers.get("content-type")?.includes("html");
}

/** @param {string} address */
async function keepFile(address) {
  const response = (await caches.match(address)) ?? (await fetch(address));
  if (!isRealFile(response)) throw new Error(`there is no ${address}`);
  await (await caches.open(CACHE)).put(address, response);
}

/** The name of a file in `modules/`, without its fingerprint and extension. @param {string} address */
function nameOf(address) {
  return address.slice(MODULES.length, address.lastIndexOf("-"));
}

/** Caches this release's renderer and fonts if any release has cached its own, so that PDFs still work offline. */
async function keepWhatWasFetched() {
  const had = new Set();
  for (const name of await releases()) {
    for (const { url } of await (await caches.open(name)).keys()) had.add(nameOf(url));
  }
  // Earlier releases called the renderer "printer".
  if (!had.has("renderer") && !had.has("printer")) return;
  await keepFile(compressedAddress(build.modules.renderer));
  for (const font of build.fonts) {
    if (font.preloadedBy.includes("scorer")) await keepFile(compressedAddress(font));
    else if (had.has(font.name)) await keepFile(plainAddress(font));
  }
}

/** The page is cached last, so a cache that has it is complete. */
async function install() {
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(build.modules.scorer.file) || !page.includes(build.modules.renderer.file)) {
    throw new Error("the site is between two releases");
  }
  await keepFile(compressedAddress(build.modules.scorer));
  await keepWhatWasFetched();
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(page, { headers }));
}

async function activate() {
  // More may have been fetched while this release waited.
  await keepWhatWasFetched().catch(() => undefined);
  for (const name of await releases()) {
    // Any later cache belongs to a newer release that is still being downloaded.
    if (name === CACHE) break;
    await caches.delete(name);
  }
  // So that a renderer that is downloaded on the very first visit is cached too.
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

/** @param {{request: Request, waitUntil: (work: Promise<unknown>) => void}} event */
async function keptOrFetched(event) {
  const kept = await caches.match(event.request.url);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (isRealFile(response)) {
    const copy = response.clone();
    // If the cache is full, the PDF is still made.
    const keeping = caches.open(CACHE).then((cache) => cache.put(event.request.url, copy));
    event.waitUntil(keeping.catch(() => undefined));
  }
  return response;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.url.startsWith(MODULES)) {
    event.respondWith(keptOrFetched(event));
  } else if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(origin + pathname)) {
    event.respondWith(searchParams.has("newest") ? newestPage(request) : ownPage(request));
  }
});
