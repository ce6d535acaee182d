// Keeps this release for use offline, and leaves it for the site's newest when there is no other way.

import { build } from "../build.js";

/** Where there are no service workers, the scorer works for as long as its tab is open. */
export function keepForOffline() {
  try {
    if (build.modules) navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  } catch {
    // As in a browser inside another app, or on a site without HTTPS.
  }
}

/** With a query, an address passes both the service worker and the browser's cache. */
function newestPage() {
  return `./?newest=${Date.now()}`;
}

/** Whether the site can be reached, and no longer has this release's printer. */
export async function isPrinterGone() {
  if (!build.modules) return false;
  try {
    const page = await (await fetch(newestPage())).text();
    return page.includes("modules/printer-") && !page.includes(build.modules.printer.file);
  } catch {
    return false;
  }
}

/** Every release reads what earlier ones have stored. @param {string} address A fragment. */
export function openInNewest(address) {
  location.replace(newestPage() + address);
}
