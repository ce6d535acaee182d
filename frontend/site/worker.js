// Runs one wasm module, a call at a time. module.js is the other end.

import { Failure } from "./failure.js";
import { LENGTH_BYTES } from "./wire.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {import("./loading.js").Loaded} Loaded */

/**
 * @typedef {object} Task
 * @property {Loaded} [start] With the first task only.
 * @property {Map<string, Bytes>} translations Those that the page has downloaded since the last task.
 * @property {string} app
 * @property {Bytes} message
 * @property {boolean} hasOverrun Whether an earlier worker was terminated during this same call.
 */

/**
 * @typedef {{kind: "answered", message: Bytes}
 *   | {kind: "guarded", milliseconds: number}
 *   | {kind: "unguarded"}
 *   | {kind: "downloaded", name: string, bytes: Bytes}
 *   | {kind: "lacks", name: string}
 *   | {kind: "failed", reason: import("./failure.js").Reason, detail: string}} Report
 */

const MOST_FETCH_MILLISECONDS = 60_000;

/** Ends a call that needs a file which only the page can get. The message is the file's name. */
class Lack extends Error {}

/** @type {Record<string, any>} */
let exported;
/** @type {Loaded} */
let loaded;
/** The file that the module has loaded and is about to copy. @type {Bytes} */
let pendingFile;
let hasOverrun = false;
let panic = "";

/** @param {Report} report @param {Transferable[]} [transfer] */
function send(report, transfer = []) {
  self.postMessage(report, { transfer });
}

/** The view is invalid once the module has run again, as its memory may have grown. @returns {Bytes} */
function memory(/** @type {number} */ address, /** @type {number} */ length) {
  return new Uint8Array(exported.memory.buffer, address >>> 0, length >>> 0);
}

/** @param {number} address @param {number} length */
function text(address, length) {
  return new TextDecoder().decode(memory(address, length));
}

/**
 * The request is synchronous, since the module is waiting in the middle of a call.
 * @param {string} name
 * @returns {Bytes}
 */
function download(name) {
  const file = loaded.lazyFiles.get(name);
  if (!file) throw new Lack(name);
  const request = new XMLHttpRequest();
  request.open("GET", file.address, false);
  request.responseType = "arraybuffer";
  request.timeout = MOST_FETCH_MILLISECONDS;
  try {
    request.send();
  } catch (error) {
    throw new Failure("unreachable", `${file.address}: ${error}`);
  }
  if (request.response?.byteLength !== file.bytes) {
    throw new Failure("unreachable", `${file.address}: status ${request.status}`);
  }
  const bytes = new Uint8Array(request.response);
  send({ kind: "downloaded", name, bytes });
  return bytes;
}

/** The functions that src/browser/page.rs imports. */
const page = {
  panicked(/** @type {number} */ address, /** @type {number} */ length) {
    panic = text(address, length);
  },
  start_guard(/** @type {number} */ milliseconds) {
    if (!hasOverrun) send({ kind: "guarded", milliseconds });
    return !hasOverrun;
  },
  end_guard() {
    send({ kind: "unguarded" });
  },
  load_file(/** @type {number} */ address, /** @type {number} */ length) {
    const name = text(address, length);
    pendingFile = loaded.files.get(name) ?? download(name);
    return pendingFile.length;
  },
  copy_file(/** @type {number} */ address) {
    memory(address, pendingFile.length).set(pendingFile);
  },
};

/** @param {Bytes} bytes */
async function start(bytes) {
  const module = await WebAssembly.compile(bytes);
  /** @type {Record<string, Record<string, Function>>} */
  const imports = { page };
  // A module still imports some libraries' functions for time and randomness. None may be called.
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] ??= () => {
      throw new Error(`the module called ${name}, which no page provides`);
    };
  }
  exported = (await WebAssembly.instantiate(module, imports)).exports;
  exported.sankaskepp_start();
}

/** @param {Task} task */
function answer(task) {
  hasOverrun = task.hasOverrun;
  for (const [name, bytes] of task.translations) loaded.files.set(name, bytes);
  memory(exported.sankaskepp_alloc(task.message.length), task.message.length).set(task.message);
  const app = exported[`sankaskepp_${task.app}`] ?? exported[`sankaskepp_${task.app}_with_renderer`];
  const address = app() >>> 0;
  const length = new DataView(exported.memory.buffer).getUint32(address, true);
  return memory(address + LENGTH_BYTES, length).slice();
}

self.onmessage = async (/** @type {MessageEvent<Task>} */ { data: task }) => {
  try {
    if (task.start) {
      loaded = task.start;
      await start(loaded.module);
    }
  } catch (error) {
    send({ kind: "failed", reason: "unsupported", detail: String(error) });
    return;
  }
  try {
    const message = answer(task);
    send({ kind: "answered", message }, [message.buffer]);
  } catch (error) {
    if (error instanceof Lack) {
      send({ kind: "lacks", name: error.message });
      return;
    }
    const reason = error instanceof Failure ? error.reason : "crashed";
    send({ kind: "failed", reason, detail: panic || String(error) });
  }
};
