// Which language's file the scorer fetches, and what it shows when that cannot be had.

import { builtInAmong, ENGLISH, fetchLanguage, languagesInUse, noteInUse, prefetchLanguage } from "../languages.js";
import { languageOfLink } from "./link.js";

/** The language that is shown in place of one that could not be fetched. @type {string | null} */
let standIn = null;

/** @param {string} address A fragment. */
export function languageInQuery(address) {
  return address.match(/[?&]lang=([\w-]+)/)?.slice(1) ?? [];
}

/** The module's own order, as in src/web/offline/scorer/fragment.rs. @param {string} address */
export function prefetchLanguageOf(address) {
  prefetchLanguage([...languageInQuery(address), languageOfLink(address), ...navigator.languages]);
}

/** Whatever language is shown now, the paper's code may be scanned with no network. @param {string} address */
export function keepLanguageOfKit(address) {
  builtInAmong([languageOfLink(address)]).slice(0, 1).forEach(noteInUse);
}

/** Rejects, and changes nothing, if the language cannot be fetched. @param {string} tag */
export async function chooseLanguage(tag) {
  await fetchLanguage(tag);
  standIn = null;
}

/** From now on, the pages are in the best language that this phone has. */
export async function useStandIn() {
  const preferred = builtInAmong([document.documentElement.lang, ...navigator.languages]);
  for (const tag of [...preferred.filter((tag) => tag === ENGLISH || languagesInUse.has(tag)), ENGLISH]) {
    try {
      await fetchLanguage(tag);
      standIn = tag;
      return;
    } catch {
      // The next may be in the cache, and English needs no file.
    }
  }
}

/** The first cookie of a name counts. @param {string} cookies */
export function withStandIn(cookies) {
  return standIn ? `language=${standIn}; ${cookies}` : cookies;
}
