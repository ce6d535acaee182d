// Loads a module and its fonts: from the site, or from inside the single file.

import { build } from "./build.js";
import { decompress, download, root } from "./download.js";
import { Failure } from "./failure.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {import("./build.js").SiteFile} SiteFile */
/** @typedef {"renderer" | "scorer"} ModuleName */
/** @typedef {(fraction: number) => void} OnProgress */
/** @typedef {(name: string, bytes: Bytes) => void} OnFile Told of each font or language as it arrives. */

/**
 * @typedef {object} Loaded
 * @property {Bytes} module
 * @property {Map<string, Bytes>} files The fonts by name, and in the single file the languages too.
 * @property {Map<string, {address: string, bytes: number}>} lazyFiles The worker downloads these if a call uses them.
 */

/** Looked up at once, as the page may have been replaced by the time that the module is needed. */
const inlined = document.getElementById("renderer");

/**
 * @param {ModuleName} name The single file has only the renderer, which does the scorer's work too.
 * @param {import("./module.js").App} app Decides which fonts are downloaded along with the renderer.
 * @param {OnProgress} onProgress
 * @param {OnFile} onFile
 * @returns {Promise<Loaded>}
 */
export async function load(name, app, onProgress, onFile) {
  if (typeof WebAssembly === "undefined") throw new Failure("unsupported", "no WebAssembly");
  try {
    const fonts = name === "renderer" ? (build.fonts ?? []) : [];
    const loaded = build.modules
      ? await fromSite(build.modules[name], fonts, app, onProgress, onFile)
      : await fromSingleFile(onFile);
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
 * @param {OnFile} onFile
 * @returns {Promise<Loaded>}
 */
async function fromSite(moduleFile, fontFiles, app, onProgress, onFile) {
  const preloaded = fontFiles.filter((font) => font.preloadedBy.includes(app));
  // The scorer's languages come by way of the page, as a worker's own requests may pass the service worker by.
  const languages = app === "setup" ? (build.languages ?? []) : [];
  const lazy = [...fontFiles.filter((font) => !preloaded.includes(font)), ...languages];
  const [module, ...fonts] = await downloadAll([moduleFile, ...preloaded], onProgress, onFile);
  return {
    module,
    files: new Map(preloaded.map((font, index) => [font.name, fonts[index]])),
    lazyFiles: new Map(lazy.map(({ name, file, bytes }) => [name, { address: root + file, bytes }])),
  };
}

/**
 * Downloads the files in parallel. It settles only when all have ended, so that no progress is
 * reported after a failure.
 * @param {(SiteFile & {name?: string})[]} files
 * @param {OnProgress} onProgress
 * @param {OnFile} onFile
 */
async function downloadAll(files, onProgress, onFile) {
  const total = files.reduce((sum, file) => sum + file.compressedBytes, 0);
  let done = 0;
  const downloads = files.map(async (file) => {
    const content = await download(file, (bytes) => {
      done += bytes;
      onProgress(Math.min(1, done / total));
    });
    if (file.name) onFile(file.name, content);
    return content;
  });
  await Promise.allSettled(downloads);
  return Promise.all(downloads);
}

/** @param {OnFile} onFile @returns {Promise<Loaded>} */
async function fromSingleFile(onFile) {
  /** Each file is compressed, in base64. @type {{module: string, files: [string, string][]}} */
  const texts = JSON.parse(inlined?.textContent ?? "");
  const files = new Map();
  for (const [name, text] of texts.files) files.set(name, await decompress(fromBase64(text)));
  for (const [name, bytes] of files) onFile(name, bytes);
  return { module: await decompress(fromBase64(texts.module)), files, lazyFiles: new Map() };
}

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
