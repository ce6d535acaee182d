// The few messages that a page must show before its wasm module has loaded, from the built-in locales.

import fs from "node:fs";

const MESSAGE = /^((?:setup-)?shell-[\w-]+) = (.*)$/gm;

/** @returns {Record<string, Record<string, string>>} By language, and then by id. */
export function shellWords() {
  /** @type {Record<string, Record<string, string>>} */
  const words = {};
  for (const file of fs.readdirSync("locales").filter((name) => name.endsWith(".ftl")).sort()) {
    const messages = [...fs.readFileSync(`locales/${file}`, "utf8").matchAll(MESSAGE)];
    const formatted = messages.find(([, , text]) => text.includes("{"));
    if (formatted) throw new Error(`${formatted[1]} in locales/${file} must be plain text`);
    words[file.replace(".ftl", "")] = Object.fromEntries(messages.map(([, id, text]) => [id, text]));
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
