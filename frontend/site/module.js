// A wasm module in a worker of its own, which is started again whenever it has had to be ended.

import { build } from "./build.js";
import { Failure } from "./failure.js";
import { load, partsOf } from "./loading.js";
import { readOutcome, writeCall } from "./wire.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {import("./wire.js").Call} Call */
/** @typedef {import("./wire.js").Outcome} Outcome */
/** @typedef {"setup" | "scorer"} App */

/** A template gets this many times as long as in the native program, as a phone is slower. */
const PATIENCE = 3;
const BAD_REQUEST = 400;

export class Module {
  #name;
  #onProgress;
  /** @type {Promise<Bytes> | null} */
  #bytes = null;
  /** @type {Worker | null} */
  #worker = null;
  /** What the worker remembers. @type {Map<string, Bytes>} */
  #lastFiles = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * Nothing is fetched until it is wanted.
   * @param {import("./loading.js").ModuleName} name The printer has both apps, the scorer one.
   * @param {import("./loading.js").OnProgress} [onProgress]
   */
  constructor(name, onProgress = () => {}) {
    this.#name = name;
    this.#onProgress = onProgress;
  }

  /** Fetches the module ahead of the first call. After a failure, it tries anew. */
  load() {
    this.#bytes ??= load(this.#name, this.#onProgress).catch((failure) => {
      this.#bytes = null;
      throw failure;
    });
    return this.#bytes;
  }

  /**
   * Calls are answered in order. One that rejects, with a {@link Failure}, does not stop the next.
   * @param {App} app
   * @param {Call} call
   * @returns {Promise<Outcome>}
   */
  call(app, call) {
    const outcome = this.#queue.then(() => this.#answer(app, call));
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** @param {App} app @param {Call} call */
  async #answer(app, call) {
    const module = await this.load();
    // Told that a host's template has overrun, the module answers with the fault instead.
    const outcome = (await this.#run(module, app, call, false)) ?? (await this.#run(module, app, call, true));
    if (!outcome) throw new Failure("crashed", "a template overran twice");
    // A call that could not be read has left the worker with no files.
    this.#lastFiles = new Map(outcome.status === BAD_REQUEST ? [] : call.files);
    return outcome;
  }

  /**
   * @param {Bytes} module
   * @param {App} app
   * @param {Call} call
   * @param {boolean} hasOverrun
   * @returns {Promise<Outcome | null>} Null if a host's template overran its time or the stack.
   */
  #run(module, app, call, hasOverrun) {
    const message = writeCall(call, this.#lastFiles);
    /** @type {import("./worker.js").Task} */
    const task = { app, message, hasOverrun };
    if (!this.#worker) task.start = { module, parts: partsOf(this.#name) };
    const worker = (this.#worker ??= startWorker());

    return new Promise((resolve, reject) => {
      /** @type {number | undefined} */
      let guard;
      const giveUp = (/** @type {Failure | null} */ failure) => {
        clearTimeout(guard);
        clearTimeout(limit);
        this.#end(worker);
        if (failure) reject(failure);
        else resolve(null);
      };
      const overran = () => giveUp(new Failure("crashed", "the call did not end"));
      const limit = call.mostMilliseconds && setTimeout(overran, call.mostMilliseconds);
      worker.onerror = (event) => giveUp(new Failure("unsupported", event.message ?? "the worker did not start"));
      worker.onmessage = (/** @type {MessageEvent<import("./worker.js").Report>} */ { data: report }) => {
        if (report.kind === "answered") {
          clearTimeout(limit);
          resolve(readOutcome(report.message));
        } else if (report.kind === "guarded") {
          guard = setTimeout(() => giveUp(null), report.milliseconds * PATIENCE);
        } else if (report.kind === "unguarded") {
          clearTimeout(guard);
          guard = undefined;
        } else if (guard !== undefined) {
          giveUp(null);
        } else {
          console.error(report.detail);
          giveUp(new Failure(report.reason, report.detail));
        }
      };
      worker.postMessage(task, [message.buffer]);
    });
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
    this.#worker = null;
    this.#lastFiles = new Map();
  }
}

/** @type {string | undefined} */
let workerAddress;

/** From a blob, since a page under file:// may start no other. */
function startWorker() {
  workerAddress ??= URL.createObjectURL(new Blob([build.worker], { type: "text/javascript" }));
  try {
    return new Worker(workerAddress);
  } catch (error) {
    throw new Failure("unsupported", String(error));
  }
}

// For the tests that hold the built modules to the native program.
Object.assign(globalThis, { SankaskeppModule: Module });
