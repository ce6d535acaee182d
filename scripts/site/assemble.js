// Assembles the site and the single file from the linked modules, the fonts, the languages and frontend/site.
// It is run by scripts/build-site, in the project's folder.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { readFonts } from "./fonts.js";
import { readLanguages, readTranslations } from "./languages.js";
import { renderOpenings } from "./openings.js";
import { bundle, page } from "./pages.js";

const SITE = "out/site";
const SINGLE_FILE = "out/sankaskepp.html";
const MOST_BYTES = { opening: 300_000, firstVisit: 4_800_000, scorer: 1_000_000, singleFile: 10_000_000 };

const [modulesFolder, profile, sizes] = process.argv.slice(2);
const isDebug = profile === "dev";

/** @param {string} file @param {string | Uint8Array} content */
function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** @param {string | Uint8Array} content */
function fingerprint(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/**
 * xz makes the modules a quarter smaller than gzip does.
 * @param {Uint8Array} input
 */
function compress(input) {
  return execFileSync("xz", [isDebug ? "-0" : "-6", "--check=crc32", "--threads=1"], { input, maxBuffer: Infinity });
}

/** The zip library's writer needs these to encrypt, which it is never asked to do. */
const ONLY_TO_ENCRYPT = /^(__wbg_getRandomValues_|__wbindgen_externref_statics_end|__wbindgen_object_drop_ref)/;

/** @param {string} name */
function linked(name) {
  const file = `${modulesFolder}/${name}.wasm`;
  if (!fs.existsSync(file)) {
    console.error(`There is no ${file}. Run scripts/build-site without --no-compile.`);
    process.exit(1);
  }
  const module = fs.readFileSync(file);
  if (isDebug) return module;
  // Some libraries get the time or random numbers through wasm-bindgen, which the pages do not provide.
  for (const wanted of WebAssembly.Module.imports(new WebAssembly.Module(module))) {
    if (wanted.module === "page" || ONLY_TO_ENCRYPT.test(wanted.name)) continue;
    throw new Error(`${file} can reach ${wanted.name}, which no page provides`);
  }
  return module;
}

/**
 * Writes a file that is named after its content, so that a page never gets another release's file.
 * It is compressed here, since a web host may not do that.
 * @param {string} name
 * @param {string} extension
 * @param {Uint8Array} content
 */
function publish(name, extension, content) {
  const file = `modules/${name}-${fingerprint(content)}${extension}`;
  const compressed = compress(content);
  write(`${SITE}/${file}.xz`, compressed);
  return { file, bytes: content.length, compressedBytes: compressed.length };
}

/**
 * The setup page's worker downloads such a file in the middle of a call, and cannot wait for it to be decompressed.
 * @type {typeof publish}
 */
function publishPlainToo(name, extension, content) {
  const published = publish(name, extension, content);
  write(`${SITE}/${published.file}`, content);
  return published;
}

/** @param {string} what @param {number} bytes @param {number} [most] */
function reportSize(what, bytes, most) {
  let line = `${what}: ${(bytes / 1e6).toFixed(2)} MB`;
  if (most && !isDebug) {
    line += `, ${bytes > most ? "which is OVER the limit of" : "of at most"} ${most / 1e6} MB`;
    if (bytes > most && sizes === "check") process.exitCode = 1;
  }
  console.log(line);
}

const renderer = linked("renderer");
const scorer = linked("scorer");
const fontFiles = readFonts();
const translations = readTranslations();
const licences = ["NOTICE", "LICENSE-MIT", "LICENSE-APACHE"].map((file) => fs.readFileSync(file, "utf8")).join("\n\n");
const worker = await bundle("frontend/site/worker.js", { isDebug });

fs.rmSync(SITE, { recursive: true, force: true });
const modules = { renderer: publish("renderer", ".wasm", renderer), scorer: publish("scorer", ".wasm", scorer) };
const fonts = fontFiles.map(({ name, extension, content, preloadedBy }) => {
  return { name, preloadedBy, ...publishPlainToo(name, extension, content) };
});
const languages = translations.map(({ tag, name, content }) => {
  return { tag, name, ...publishPlainToo(name, ".ftl", content) };
});
const filesByName = new Map([...fontFiles, ...translations].map(({ name, content }) => [name, content]));
const tags = readLanguages().map(({ tag }) => tag);
const openings = renderOpenings(renderer, filesByName, tags).map(({ tag, content }) => {
  return { tag, ...publish(`opening-${tag}`, ".json", content) };
});
const build = { isDebug, worker, modules, fonts, languages };
write(`${SITE}/licences.txt`, `\ufeff${licences}`);
const setupPage = await page("index.html", { ...build, openings, root: "./" });
write(`${SITE}/index.html`, setupPage);
const scorePage = await page("score.html", { ...build, root: "../" });
write(`${SITE}/score/index.html`, scorePage);
const release = { isDebug, modules, fonts, languages, root: "../", release: fingerprint(scorePage) };
write(`${SITE}/score/service-worker.js`, await bundle("frontend/site/scorer/service-worker.js", release));

/** @param {{file: string}} published */
const inBase64 = ({ file }) => fs.readFileSync(`${SITE}/${file}.xz`, "base64");
const inlinedFiles = [...fonts, ...languages].map((file) => [file.name, inBase64(file)]);
const inlined = { module: inBase64(modules.renderer), files: inlinedFiles };
const singleFile = await page("single.html", { isDebug, worker }, { renderer: JSON.stringify(inlined), licences });
write(SINGLE_FILE, singleFile);

const setupFonts = fonts.filter((font) => font.preloadedBy.includes("setup"));
const fontBytes = setupFonts.reduce((sum, font) => sum + font.compressedBytes, 0);
const languageBytes = Math.max(...languages.map((language) => language.compressedBytes));
const opening = Buffer.byteLength(setupPage) + Math.max(...openings.map((one) => one.compressedBytes));
const firstVisit = opening + modules.renderer.compressedBytes + fontBytes + languageBytes;
reportSize("The renderer's module, compressed", modules.renderer.compressedBytes);
reportSize("The fonts that the setup page preloads, compressed", fontBytes);
reportSize("The largest language, compressed", languageBytes);
reportSize("The setup page and its opening", opening, MOST_BYTES.opening);
reportSize("A first visit to the setup page", firstVisit, MOST_BYTES.firstVisit);
reportSize("The scorer's module, compressed", modules.scorer.compressedBytes, MOST_BYTES.scorer);
reportSize(SINGLE_FILE, Buffer.byteLength(singleFile), MOST_BYTES.singleFile);
