// Gets a module's bytes: from the site, or from the single file's own text.

import { build } from "./build.js";
import { Failure } from "./failure.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {"printer" | "scorer"} ModuleName */
/** @typedef {(fraction: number) => void} OnProgress */

const canUnzip = typeof DecompressionStream !== "undefined";
const root = build.root && new URL(build.root, location.href).href;

/**
 * Where this browser fetches a module from. Null in the single file.
 * @param {ModuleName} name
 */
export function addressOf(name) {
  if (!build.modules) return null;
  return `${root}${build.modules[name].file}${canUnzip ? ".gz" : ""}`;
}

/**
 * What the worker fetches only if a kit uses it. Each `file` is a whole address.
 * @param {ModuleName} name
 */
export function partsOf(name) {
  const parts = Object.entries(build.modules?.[name].parts ?? {});
  return new Map(parts.map(([partName, part]) => [partName, { ...part, file: `${root}${part.file}` }]));
}

/**
 * The single file has only the printer, which does the scorer's work too.
 * @param {ModuleName} name
 * @param {OnProgress} onProgress
 * @returns {Promise<Bytes>}
 */
export async function load(name, onProgress) {
  if (typeof WebAssembly === "undefined" || (!build.modules && !canUnzip)) {
    throw new Failure("unsupported", "no WebAssembly, or no DecompressionStream");
  }
  const address = addressOf(name);
  const expected = build.modules?.[name];
  try {
    const bytes = address && expected ? await download(address, expected, onProgress) : inlinedPrinter();
    const module = isGzipped(bytes) ? await unzip(bytes) : bytes;
    // A guest network may answer with its own page instead.
    if (expected && module.length !== expected.bytes) throw new Error("this is not the module");
    onProgress(1);
    return module;
  } catch (error) {
    throw new Failure("unreachable", `${address ?? name}: ${error}`);
  }
}

/**
 * @param {string} address
 * @param {import("./build.js").ModuleFile} expected
 * @param {OnProgress} onProgress
 */
async function download(address, expected, onProgress) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    // Some hosts declare a .gz file's encoding, and the browser has then unzipped it already.
    onProgress(Math.min(1, received / (isGzipped(chunks[0]) ? expected.gzippedBytes : expected.bytes)));
  }
  const bytes = new Uint8Array(received);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Its element is looked up at once, as the page may be replaced before the module is wanted. */
const inlined = document.getElementById("printer");

function inlinedPrinter() {
  const text = atob(inlined?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
function isGzipped(bytes) {
  return bytes[0] === 0x1f;
}

/** @param {Bytes} bytes */
async function unzip(bytes) {
  // Not through a Blob, whose stream fails in WebKit under file://.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
