// Keeps one release of the scorer, so that it works offline.
//
// A new release is fetched whole beside it, and takes over only when no tab has the scorer open.
// A page has its scripts inside it and names its modules by their content, so two never mix.

/** @type {{release: string, root: string, modules: Record<"printer" | "scorer", import("../build.js").ModuleFile>}} */
// @ts-expect-error The bundler writes the text in its place.
const build = JSON.parse(globalThis.SANKASKEPP_BUILD);
/** The types of a page and of a service worker cannot be checked together. @type {any} */
const worker = self;

const PAGE = worker.registration.scope;
const MODULES = new URL(`${build.root}modules/`, PAGE).href;
/** One origin may have several copies of the site. */
const FAMILY = `sankaskepp ${PAGE} `;
const CACHE = FAMILY + build.release;

/** As frontend/site/loading.js asks for it. @param {"printer" | "scorer"} name */
function addressOf(name) {
  const ending = typeof DecompressionStream === "undefined" ? "" : ".gz";
  return new URL(build.root + build.modules[name].file + ending, PAGE).href;
}

/** @returns {Promise<string[]>} The oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/** Some hosts answer for a missing file with their first page. @param {Response} response */
function isModule(response) {
  return response.ok && !response.headers.get("content-type")?.includes("html");
}

/** @param {string} address */
async function keepModule(address) {
  const response = (await caches.match(address)) ?? (await fetch(address));
  if (!isModule(response)) throw new Error(`there is no ${address}`);
  await (await caches.open(CACHE)).put(address, response);
}

/** A file's name without its fingerprint, which is the same in every release. @param {string} address */
function stemOf(address) {
  return address.slice(0, address.lastIndexOf("-"));
}

/** The printer and its fonts, as far as some release has had them. */
async function keepWhatWasFetched() {
  const had = new Set();
  for (const name of await releases()) {
    for (const { url } of await (await caches.open(name)).keys()) had.add(stemOf(url));
  }
  const parts = Object.values(build.modules.printer.parts ?? {});
  for (const address of [addressOf("printer"), ...parts.map(({ file }) => new URL(build.root + file, PAGE).href)]) {
    if (had.has(stemOf(address))) await keepModule(address);
  }
}

/** The page comes last, so a cache that has it is whole. What worked offline goes on doing so. */
async function install() {
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(build.modules.scorer.file) || !page.includes(build.modules.printer.file)) {
    throw new Error("the site is between two releases");
  }
  await keepModule(addressOf("scorer"));
  await keepWhatWasFetched();
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(page, { headers }));
}

async function activate() {
  // More may have been fetched while this release waited.
  await keepWhatWasFetched().catch(() => undefined);
  for (const name of await releases()) {
    // Any after this one's belongs to a release that is being fetched just now.
    if (name === CACHE) break;
    await caches.delete(name);
  }
  // So that a printer which is fetched on the very first visit is kept too.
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
  if (isModule(response)) {
    const copy = response.clone();
    // With no room for it, the PDF is made all the same.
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
