// Caches this release for use offline, and switches to the site's newest release when it has to.

import { build } from "../build.js";
import { fetchLanguage, languagesInUse } from "../languages.js";
import { showReadiness, stayReadyForOffline, untilDone } from "../offline.js";
import { renderer } from "./pdfs.js";

/** Resolves once the scorer has drawn a page. */
function firstPage() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!document.querySelector("main")) return;
      observer.disconnect();
      resolve(null);
    }
    observer.observe(document.body, { childList: true });
    check();
  });
}

/** Where there are no service workers, what the PDFs need is held in memory for as long as the tab is open. */
export async function keepForOffline() {
  if (!build.modules) return;
  await firstPage();
  await stayReadyForOffline();
  showReadiness("fetching");
  await untilDone(() => Promise.all([renderer.load("scorer"), ...[...languagesInUse].map(fetchLanguage)]));
  showReadiness("tab");
}

/** The query makes the request bypass both the service worker and the browser's cache. */
function newestPage() {
  return `./?newest=${Date.now()}`;
}

/** Whether the site can be reached, and no longer has this release's renderer or languages. */
export async function isReleaseGone() {
  if (!build.modules) return false;
  try {
    const page = await (await fetch(newestPage())).text();
    const own = [build.modules.renderer, ...(build.languages ?? [])];
    return page.includes("modules/renderer-") && own.some(({ file }) => !page.includes(file));
  } catch {
    return false;
  }
}

/** Every release reads what earlier ones have stored. @param {string} address A fragment. */
export function openInNewest(address) {
  location.replace(newestPage() + address);
}
