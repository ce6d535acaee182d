// Runs one wasm module, a call at a time. module.js is the other end.

import { Failure } from "./failure.js";
import { LENGTH_BYTES } from "./wire.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {Map<string, import("./build.js").Part>} Parts */

/**
 * @typedef {object} Task
 * @property {{module: Bytes, parts: Parts}} [start] With the first task only.
 * @property {string} app
 * @property {Bytes} message
 * @property {boolean} hasOverrun Whether an earlier worker was ended over this same call.
 */

/**
 * @typedef {{kind: "answered", message: Bytes}
 *   | {kind: "guarded", milliseconds: number}
 *   | {kind: "unguarded"}
 *   | {kind: "failed", reason: import("./failure.js").Reason, detail: string}} Report
 */

const MOST_FETCH_MILLISECONDS = 60_000;

/** @type {Record<string, any>} */
let exported;
/** @type {Parts} */
let missingParts = new Map();
let hasOverrun = false;
let panic = "";

/** @param {Report} report @param {Transferable[]} [transfer] */
function tell(report, transfer = []) {
  self.postMessage(report, { transfer });
}

/** It is void once the module has run again, as the memory may have grown. @returns {Bytes} */
function memory(/** @type {number} */ address, /** @type {number} */ length) {
  return new Uint8Array(exported.memory.buffer, address >>> 0, length >>> 0);
}

/**
 * The module stands in the middle of a call, so this cannot be awaited.
 * @param {import("./build.js").Part} part
 */
function fetchNow(part) {
  const request = new XMLHttpRequest();
  request.open("GET", part.file, false);
  request.responseType = "arraybuffer";
  request.timeout = MOST_FETCH_MILLISECONDS;
  try {
    request.send();
  } catch (error) {
    throw new Failure("unreachable", `${part.file}: ${error}`);
  }
  if (request.response?.byteLength !== part.bytes) {
    throw new Failure("unreachable", `${part.file}: status ${request.status}`);
  }
  return new Uint8Array(request.response);
}

/** What src/browser/page.rs asks for. */
const page = {
  panicked(/** @type {number} */ address, /** @type {number} */ length) {
    panic = new TextDecoder().decode(memory(address, length));
  },
  start_guard(/** @type {number} */ milliseconds) {
    if (!hasOverrun) tell({ kind: "guarded", milliseconds });
    return !hasOverrun;
  },
  end_guard() {
    tell({ kind: "unguarded" });
  },
  fetch_part(/** @type {number} */ address, /** @type {number} */ length) {
    const name = new TextDecoder().decode(memory(address, length));
    const part = missingParts.get(name);
    if (!part) return;
    let rest = fetchNow(part);
    for (const place of part.places) {
      memory(place.address, place.bytes).set(rest.subarray(0, place.bytes));
      rest = rest.subarray(place.bytes);
    }
    missingParts.delete(name);
  },
};

/** @param {Bytes} bytes */
async function start(bytes) {
  const module = await WebAssembly.compile(bytes);
  /** @type {Record<string, Record<string, Function>>} */
  const imports = { page };
  // Unoptimised, a module keeps libraries' ways to the clock and to chance, which nothing may take.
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
  memory(exported.sankaskepp_room(task.message.length), task.message.length).set(task.message);
  const app = exported[`sankaskepp_${task.app}`] ?? exported[`sankaskepp_${task.app}_with_printer`];
  const address = app() >>> 0;
  const length = new DataView(exported.memory.buffer).getUint32(address, true);
  return memory(address + LENGTH_BYTES, length).slice();
}

self.onmessage = async (/** @type {MessageEvent<Task>} */ { data: task }) => {
  try {
    if (task.start) {
      missingParts = task.start.parts;
      await start(task.start.module);
    }
  } catch (error) {
    tell({ kind: "failed", reason: "unsupported", detail: String(error) });
    return;
  }
  try {
    const message = answer(task);
    tell({ kind: "answered", message }, [message.buffer]);
  } catch (error) {
    const reason = error instanceof Failure ? error.reason : "crashed";
    tell({ kind: "failed", reason, detail: panic || String(error) });
  }
};
