// Builds a page with its scripts and styles inlined. It then needs no imports, which file:// forbids,
// and can never mix files from two releases.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import esbuild from "esbuild";

import { inEveryLanguage, shellWords } from "./words.js";

const FOLDER = "frontend/site";
const SCRIPT = /<script src="([^"]+)"><\/script>/g;
const STYLE = /<link rel="stylesheet" href="([^"]+)">/g;
const IN_EVERY_LANGUAGE = /<!-- in every language: "([\w-]+)" -->/g;
/** A placeholder in a Content-Security-Policy, for the hashes of the only scripts that may run. */
const SCRIPT_HASHES = "SCRIPT-HASHES";
const INLINED = /<!-- inlined: (\w+) -->/g;

/** @typedef {{isDebug: boolean} & Record<string, unknown>} Build */

/**
 * Bundles a script or a style sheet with everything that it imports.
 * @param {string} entry
 * @param {Build} build What frontend/site/build.js offers to the script.
 */
export async function bundle(entry, build) {
  const result = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    nodePaths: ["scripts/site/node_modules"],
    write: false,
    format: "iife",
    target: "es2021",
    minify: !build.isDebug,
    loader: { ".svg": "dataurl" },
    define: {
      "globalThis.SANKASKEPP_BUILD": JSON.stringify(JSON.stringify(build)),
      "globalThis.SANKASKEPP_SHELL_WORDS": JSON.stringify(JSON.stringify(shellWords())),
    },
  });
  return result.outputFiles[0].text;
}

/**
 * @param {string} name
 * @param {Build} build
 * @param {Record<string, string>} [inlined] Texts for `<!-- inlined: name -->`, which becomes a
 *   hidden element with that name as its id.
 */
export async function page(name, build, inlined = {}) {
  const template = fs
    .readFileSync(path.join(FOLDER, name), "utf8")
    .replace(IN_EVERY_LANGUAGE, (_, id) => inEveryLanguage(id));
  const replacements = new Map();
  const hashes = [];
  for (const [tag, file] of template.matchAll(SCRIPT)) {
    const script = await bundle(path.join(FOLDER, file), build);
    hashes.push(`'sha256-${createHash("sha256").update(script).digest("base64")}'`);
    replacements.set(tag, `<script>${script}</script>`);
  }
  for (const [tag, file] of template.matchAll(STYLE)) {
    replacements.set(tag, `<style>${await bundle(path.join(FOLDER, file), build)}</style>`);
  }
  for (const [tag, id] of template.matchAll(INLINED)) {
    if (!(id in inlined)) throw new Error(`${name} asks for ${id}, which is not there to inline`);
    replacements.set(tag, `<script type="text/plain" id="${id}">${inlined[id]}</script>`);
  }
  // Replaced in one pass, since an inlined script may itself contain such tags as text.
  const anyTag = new RegExp([SCRIPT, STYLE, INLINED].map((pattern) => pattern.source).join("|"), "g");
  return template.replace(SCRIPT_HASHES, hashes.join(" ")).replace(anyTag, (tag) => replacements.get(tag));
}
