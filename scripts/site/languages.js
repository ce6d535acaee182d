// The built-in languages, as locales/shipped.txt lists them.

import fs from "node:fs";

/** @returns {{tag: string, text: string}[]} */
export function readLanguages() {
  const lines = fs.readFileSync("locales/shipped.txt", "utf8").split("\n");
  const tags = lines.filter((line) => line.trim() && !line.startsWith("#")).map((line) => line.trim().split(/\s/)[0]);
  return tags.map((tag) => ({ tag, text: fs.readFileSync(`locales/${tag}.ftl`, "utf8") }));
}

/** As src/i18n/shipped.rs does for the native program. @param {string} text */
function withoutComments(text) {
  return text.replace(/^#.*$/gm, (line) => (line.trimEnd() === "# same" ? line : "#"));
}

/** The files that the modules ask for, by the names in src/browser/page.rs. They hold English themselves. */
export function readTranslations() {
  const others = readLanguages().filter(({ tag }) => tag !== "en");
  return others.map(({ tag, text }) => ({ tag, name: `language-${tag}`, content: Buffer.from(withoutComments(text)) }));
}
