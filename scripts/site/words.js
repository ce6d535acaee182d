// The few messages that a page must show before its wasm module has loaded, from the built-in locales.

import { readLanguages } from "./languages.js";

const MESSAGE = /^((?:setup-)?shell-[\w-]+) = (.*)$/gm;

/** @returns {Record<string, Record<string, string>>} By language, and then by id. */
export function shellWords() {
  /** @type {Record<string, Record<string, string>>} */
  const words = {};
  for (const { tag, text: file } of readLanguages()) {
    const messages = [...file.matchAll(MESSAGE)];
    const formatted = messages.find(([, , text]) => text.includes("{"));
    if (formatted) throw new Error(`${formatted[1]} in locales/${tag}.ftl must be plain text`);
    words[tag] = Object.fromEntries(messages.map(([, id, text]) => [id, text]));
  }
  return words;
}

/** A paragraph in each language, for a page that has no script to choose one. @param {string} id */
export function inEveryLanguage(id) {
  /** @param {string} text */
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const languages = Object.entries(shellWords()).filter(([, words]) => id in words);
  return languages.map(([code, words]) => `<p lang="${code}">${escaped(words[id])}</p>`).join("");
}
