// Runs a wasm module in its own worker, and starts a new worker whenever one has been terminated.

import { build } from "./build.js";
import { Failure } from "./failure.js";
import { fetchLanguage, noteDownloaded, prefetched, translations } from "./languages.js";
import { load } from "./loading.js";
import { readOutcome, writeCall } from "./wire.js";

/** @typedef {import("./wire.js").Bytes} Bytes */
/** @typedef {import("./wire.js").Call} Call */
/** @typedef {import("./wire.js").Outcome} Outcome */
/** @typedef {import("./loading.js").Loaded} Loaded */
/** @typedef {"setup" | "scorer"} App */
/** @typedef {{outcome: Outcome} | {lacks: string} | {hasOverrun: true}} Ending How one try at a call ended. */

/** A template gets this many times as long as in the native program, as a phone is slower. */
const TIME_LIMIT_FACTOR = 3;
const BAD_REQUEST = 400;

export class Module {
  #name;
  #onProgress;
  #onFile;
  /** @type {Promise<Loaded> | null} */
  #loaded = null;
  /** @type {Worker | null} */
  #worker = null;
  /** The files that the worker still has from the last call. @type {Map<string, Bytes>} */
  #lastFiles = new Map();
  /** How many of the page's translations the worker has been given. */
  #translationsGiven = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * Downloads nothing yet.
   * @param {import("./loading.js").ModuleName} name The renderer has both apps, and the scorer only its own.
   * @param {import("./loading.js").OnProgress} [onProgress]
   * @param {import("./loading.js").OnFile} [onFile]
   */
  constructor(name, onProgress = () => {}, onFile = () => {}) {
    this.#name = name;
    this.#onProgress = onProgress;
    this.#onFile = onFile;
  }

  /**
   * Downloads the module and its fonts ahead of the first call. After a failure, the next call tries again.
   * @param {App} app
   */
  load(app) {
    this.#loaded ??= load(this.#name, app, this.#onProgress, this.#onFile).catch((failure) => {
      this.#loaded = null;
      throw failure;
    });
    return this.#loaded;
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
    const loaded = await this.load(app);
    await prefetched();
    let hasOverrun = false;
    for (;;) {
      const ending = await this.#run(loaded, app, call, hasOverrun);
      if ("outcome" in ending) {
        // A call that could not be read has left the worker with no files.
        this.#lastFiles = new Map(ending.outcome.status === BAD_REQUEST ? [] : call.files);
        return ending.outcome;
      }
      if ("lacks" in ending) {
        const language = build.languages?.find(({ name }) => name === ending.lacks);
        if (!language) throw new Failure("crashed", `the site has no file named ${ending.lacks}`);
        await fetchLanguage(language.tag);
      } else if (hasOverrun) {
        throw new Failure("crashed", "a template overran twice");
      } else {
        // The call is repeated, and the module then reports the template's error.
        hasOverrun = true;
      }
    }
  }

  /**
   * @param {Loaded} loaded
   * @param {App} app
   * @param {Call} call
   * @param {boolean} hasOverrun
   * @returns {Promise<Ending>} A user's template overruns if it runs out of time or stack.
   */
  #run(loaded, app, call, hasOverrun) {
    const message = writeCall(call, this.#lastFiles);
    /** @type {import("./worker.js").Task} */
    const task = { app, message, hasOverrun, translations: new Map([...translations].slice(this.#translationsGiven)) };
    this.#translationsGiven = translations.size;
    if (!this.#worker) task.start = loaded;
    const worker = (this.#worker ??= startWorker());

    return new Promise((resolve, reject) => {
      /** @type {number | undefined} */
      let guard;
      const giveUp = (/** @type {Failure | Ending} */ ending) => {
        clearTimeout(guard);
        clearTimeout(limit);
        this.#terminate(worker);
        if (ending instanceof Failure) reject(ending);
        else resolve(ending);
      };
      const overran = () => giveUp(new Failure("crashed", "the call did not end"));
      const limit = call.mostMilliseconds && setTimeout(overran, call.mostMilliseconds);
      worker.onerror = (event) => giveUp(new Failure("unsupported", event.message ?? "the worker did not start"));
      worker.onmessage = (/** @type {MessageEvent<import("./worker.js").Report>} */ { data: report }) => {
        if (report.kind === "answered") {
          clearTimeout(limit);
          resolve({ outcome: readOutcome(report.message) });
        } else if (report.kind === "downloaded") {
          noteDownloaded(report.name, report.bytes);
        } else if (report.kind === "lacks") {
          giveUp({ lacks: report.name });
        } else if (report.kind === "guarded") {
          guard = setTimeout(() => giveUp({ hasOverrun: true }), report.milliseconds * TIME_LIMIT_FACTOR);
        } else if (report.kind === "unguarded") {
          clearTimeout(guard);
          guard = undefined;
        } else if (guard !== undefined) {
          giveUp({ hasOverrun: true });
        } else {
          console.error(report.detail);
          giveUp(new Failure(report.reason, report.detail));
        }
      };
      worker.postMessage(task, [message.buffer]);
    });
  }

  /** @param {Worker} worker */
  #terminate(worker) {
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
    this.#worker = null;
    this.#lastFiles = new Map();
    this.#translationsGiven = 0;
  }
}

/** @type {string | undefined} */
let workerAddress;

/** The script is a blob, since a page under file:// cannot start any other kind of worker. */
function startWorker() {
  workerAddress ??= URL.createObjectURL(new Blob([build.worker], { type: "text/javascript" }));
  try {
    return new Worker(workerAddress);
  } catch (error) {
    throw new Failure("unsupported", String(error));
  }
}

// For the tests that compare the built modules with the native program.
Object.assign(globalThis, { SankaskeppModule: Module });
