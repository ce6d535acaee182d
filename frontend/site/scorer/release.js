// Caches this release for use offline, and switches to the site's newest release when it has to.

import { build } from "../build.js";

/** Where there are no service workers, the scorer works for as long as its tab is open. */
export function keepForOffline() {
  try {
    if (build.modules) navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  } catch {
    // A browser inside another app may have no service workers, nor has a site without HTTPS.
  }
}

/** The query makes the request bypass both the service worker and the browser's cache. */
function newestPage() {
  return `./?newest=${Date.now()}`;
}

/** Whether the site can be reached, and no longer has this release's renderer. */
export async function isRendererGone() {
  if (!build.modules) return false;
  try {
    const page = await (await fetch(newestPage())).text();
    return page.includes("modules/renderer-") && !page.includes(build.modules.renderer.file);
  } catch {
    return false;
  }
}

/** Every release reads what earlier ones have stored. @param {string} address A fragment. */
export function openInNewest(address) {
  location.replace(newestPage() + address);
}
