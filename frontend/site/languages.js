// The built-in languages. A module holds only English, and each of the others is a file that is
// downloaded when it is needed.

import { build } from "./build.js";
import { download } from "./download.js";
import { MissingLanguage } from "./failure.js";

/** @typedef {import("./wire.js").Bytes} Bytes */

export const ENGLISH = "en";
/** The event on `window` when one more language has come into use. */
export const NEW_LANGUAGE = "sankaskepp-language";
/** A kit's copy may need a language long after the setup page has used it, so the list is stored. */
const IN_USE = "sankaskepp languages";

/** The files that this page has downloaded, by name. @type {Map<string, Bytes>} */
export const translations = new Map();
/** The tags of the languages that this device has had a use for, and so keeps for when it is offline. */
export const languagesInUse = new Set(storedTags().filter(fileOf));
/** @type {Promise<unknown>} */
let prefetching = Promise.resolve();

function storedTags() {
  try {
    return localStorage.getItem(IN_USE)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** English has none, nor has any language in the single file. @param {string} tag */
export function fileOf(tag) {
  return build.languages?.find((file) => file.tag === tag);
}

/**
 * The built-in languages that stand for some tags, in their order. It falls back as
 * src/base/language.rs does.
 * @param {readonly string[]} tags
 */
export function builtInAmong(tags) {
  const known = [ENGLISH, ...(build.languages ?? []).map((file) => file.tag)];
  return tags.flatMap((tag) => {
    const parts = tag.toLowerCase().replace(/^no\b/, "nb").split("-");
    const lineage = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"));
    return lineage.flatMap((general) => known.filter((own) => own.toLowerCase() === general));
  });
}

/** @param {string} tag */
export function noteInUse(tag) {
  if (!fileOf(tag) || languagesInUse.has(tag)) return;
  languagesInUse.add(tag);
  try {
    localStorage.setItem(IN_USE, [...new Set([...storedTags(), tag])].join(" "));
  } catch {
    // Such a browser keeps no kit's copy either.
  }
  dispatchEvent(new Event(NEW_LANGUAGE));
}

/** @param {string} name @param {Bytes} bytes A file that a worker has downloaded, which may be a language. */
export function noteDownloaded(name, bytes) {
  const file = build.languages?.find((language) => language.name === name);
  if (!file) return;
  translations.set(name, bytes);
  noteInUse(file.tag);
}

/** Rejects with a {@link MissingLanguage}. @param {string} tag */
export async function fetchLanguage(tag) {
  const file = fileOf(tag);
  if (!file || translations.has(file.name)) return;
  try {
    noteDownloaded(file.name, await download(file));
  } catch (error) {
    throw new MissingLanguage(`${file.name}: ${error}`);
  }
}

/**
 * Downloads the language that the first call is likely to need, alongside the module. A wrong guess
 * costs only time.
 * @param {readonly string[]} tags The best first.
 */
export function prefetchLanguage(tags) {
  prefetching = fetchLanguage(builtInAmong(tags)[0] ?? ENGLISH).catch(() => undefined);
}

/** Resolves when the guess has arrived, or has failed to. */
export function prefetched() {
  return prefetching;
}
