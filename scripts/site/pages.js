// A page is made whole, with its scripts and styles inside it. It then needs no imports, which
// file:// forbids, and is never half of one release and half of another.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import esbuild from "esbuild";

import { inEveryLanguage, shellWords } from "./words.js";

const FOLDER = "frontend/site";
const SCRIPT = /<script src="([^"]+)"><\/script>/g;
const STYLE = /<link rel="stylesheet" href="([^"]+)">/g;
const IN_EVERY_LANGUAGE = /<!-- in every language: "([\w-]+)" -->/g;
/** In a Content-Security-Policy, which then lets no other script run. */
const SCRIPT_HASHES = "SCRIPT-HASHES";
const INLINED = /<!-- inlined: (\w+) -->/g;

/** @typedef {{isDebug: boolean, root?: string, worker?: string, modules?: object, release?: string}} Build */

/**
 * A script or a style sheet, with all that it imports.
 * @param {string} entry
 * @param {Build} build What frontend/site/build.js offers to the script.
 */
export async function bundle(entry, build) {
  const result = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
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
  // In one pass, since what is put in may hold such tags as text.
  const anyTag = new RegExp([SCRIPT, STYLE, INLINED].map((pattern) => pattern.source).join("|"), "g");
  return template.replace(SCRIPT_HASHES, hashes.join(" ")).replace(anyTag, (tag) => replacements.get(tag));
}
