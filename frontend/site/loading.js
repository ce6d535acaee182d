// Loads a module and its fonts: from the site, or from inside the single file.

/*! xz-decompress, by Tim Perry and Steven Sanderson. License: MIT */
import { XzReadableStream } from "xz-decompress";

import { build } from "./build.js";
import { Failure } from "./failure.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {import("./build.js").SiteFile} SiteFile */
/** @typedef {"renderer" | "scorer"} ModuleName */
/** @typedef {(fraction: number) => void} OnProgress */

/**
 * @typedef {object} Loaded
 * @property {Bytes} module
 * @property {Map<string, Bytes>} fonts By name.
 * @property {Map<string, {address: string, bytes: number}>} lazyFonts The worker downloads these if a PDF uses them.
 */

const root = build.root && new URL(build.root, location.href).href;
/** Looked up at once, as the page may have been replaced by the time that the module is needed. */
const inlined = document.getElementById("renderer");

/**
 * @param {ModuleName} name The single file has only the renderer, which does the scorer's work too.
 * @param {import("./module.js").App} app Decides which fonts are downloaded along with the renderer.
 * @param {OnProgress} onProgress
 * @returns {Promise<Loaded>}
 */
export async function load(name, app, onProgress) {
  if (typeof WebAssembly === "undefined") throw new Failure("unsupported", "no WebAssembly");
  try {
    const fonts = name === "renderer" ? (build.fonts ?? []) : [];
    const loaded = await (build.modules ? fromSite(build.modules[name], fonts, app, onProgress) : fromSingleFile());
    onProgress(1);
    return loaded;
  } catch (error) {
    throw new Failure("unreachable", `${name}: ${error}`);
  }
}

/**
 * @param {SiteFile} moduleFile
 * @param {import("./build.js").FontFile[]} fontFiles
 * @param {string} app
 * @param {OnProgress} onProgress
 * @returns {Promise<Loaded>}
 */
async function fromSite(moduleFile, fontFiles, app, onProgress) {
  const preloaded = fontFiles.filter((font) => font.preloadedBy.includes(app));
  const lazy = fontFiles.filter((font) => !preloaded.includes(font));
  const [module, ...fonts] = await downloadAll([moduleFile, ...preloaded], onProgress);
  return {
    module,
    fonts: new Map(preloaded.map((font, index) => [font.name, fonts[index]])),
    lazyFonts: new Map(lazy.map((font) => [font.name, { address: root + font.file, bytes: font.bytes }])),
  };
}

/**
 * Downloads the files in parallel. It settles only when all have ended, so that no progress is
 * reported after a failure.
 * @param {SiteFile[]} files
 * @param {OnProgress} onProgress
 */
async function downloadAll(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.compressedBytes, 0);
  let done = 0;
  const downloads = files.map((file) =>
    download(file, (bytes) => {
      done += bytes;
      onProgress(Math.min(1, done / total));
    }),
  );
  await Promise.allSettled(downloads);
  return Promise.all(downloads);
}

/**
 * @param {SiteFile} siteFile
 * @param {(bytes: number) => void} onChunk
 */
async function download(siteFile, onChunk) {
  const address = `${root}${siteFile.file}.xz`;
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onChunk(read.value.length);
  }
  // This fails if the answer is something else, such as a guest network's login page.
  return decompress(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}

/** @returns {Promise<Loaded>} */
async function fromSingleFile() {
  /** Each file is compressed, in base64. @type {{module: string, fonts: [string, string][]}} */
  const texts = JSON.parse(inlined?.textContent ?? "");
  const fonts = new Map();
  for (const [name, text] of texts.fonts) fonts.set(name, await decompress(fromBase64(text)));
  return { module: await decompress(fromBase64(texts.module)), fonts, lazyFonts: new Map() };
}

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Bytes} compressed */
async function decompress(compressed) {
  // The stream is a Response's, since a Blob's fails in WebKit under file://.
  const stream = new XzReadableStream(new Response(compressed).body);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
