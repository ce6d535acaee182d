// Keeps the form and the config's folder in IndexedDB. They are written together, so what is stored
// is always one tab's whole draft: that of the tab that was last changed. A translation may be hours
// of work, so it is written only by a tab that has changed it.

import { files, site } from "./calls.js";

/** @typedef {import("../wire.js").Bytes} Bytes */

/**
 * @typedef {object} Draft Each form is encoded as it is posted.
 * @property {string} typed
 * @property {string} answered The last form that the app answered without failing.
 */

/** One origin may have several copies of the site. */
const DATABASE = `sankaskepp setup ${site ? new URL(site).pathname : "file"}`;
const VERSION = 1;
const DRAFTS = "drafts";
const FILES = "files";
const ONLY = "current";
const TRANSLATIONS = "locales/";
/** Some browsers refuse storage by never answering. */
const MOST_OPENING_MILLISECONDS = 10_000;

/** @type {Promise<IDBDatabase> | null} */
let database = null;
/** Stored with the draft. If this tab wrote last, it need only write the files that have changed. */
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @type {Map<string, Bytes>} */
let written = new Map();
/** Whether the form in view began as the stored one. */
let hasRead = false;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(DRAFTS);
      request.result.createObjectStore(FILES);
    };
    request.onsuccess = () => {
      // An open connection would keep a later release, in another tab, from changing the database.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("the storage does not answer")), MOST_OPENING_MILLISECONDS);
  });
}

/**
 * Resolves once all of `work` is done, and rejects if none of it is.
 * @param {IDBTransactionMode} mode
 * @param {(drafts: IDBObjectStore, folder: IDBObjectStore) => void} work
 */
async function transactOnce(mode, work) {
  try {
    const transaction = (await (database ??= open())).transaction([DRAFTS, FILES], mode);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore(DRAFTS), transaction.objectStore(FILES));
    });
  } catch (error) {
    database = null;
    throw error;
  }
}

/**
 * A browser may have closed the connection while the tab slept, so an earlier one gets a second try.
 * @type {typeof transactOnce}
 */
function transact(mode, work) {
  const wasOpen = database !== null;
  const first = transactOnce(mode, work);
  return wasOpen ? first.catch(() => transactOnce(mode, work)) : first;
}

/** Fills `files` too. @returns {Promise<Draft | undefined>} */
export async function read() {
  let draft;
  /** @type {Map<string, Bytes>} */
  const found = new Map();
  await transact("readonly", (drafts, folder) => {
    const stored = drafts.get(ONLY);
    stored.onsuccess = () => (draft = stored.result);
    const cursor = folder.openCursor();
    cursor.onsuccess = () => {
      if (!cursor.result) return;
      found.set(String(cursor.result.key), cursor.result.value);
      cursor.result.continue();
    };
  });
  for (const [name, bytes] of found) files.set(name, bytes);
  written = found;
  hasRead = true;
  return draft;
}

/** Calls must not overlap. It fails rather than replace a draft that could not be read. @param {Draft} draft */
export async function write(draft) {
  const wanted = new Map(files);
  await transact("readwrite", (drafts, folder) => {
    const stored = drafts.get(ONLY);
    stored.onsuccess = () => {
      if (stored.result?.tab !== tab) {
        if (stored.result && !hasRead) {
          drafts.transaction.abort();
          return;
        }
        clearAllButTranslations(folder);
        written = new Map([...written].filter(([name]) => name.startsWith(TRANSLATIONS)));
      }
      for (const name of written.keys()) {
        if (!wanted.has(name)) folder.delete(name);
      }
      for (const [name, bytes] of wanted) {
        if (written.get(name) !== bytes) folder.put(bytes, name);
      }
      drafts.put({ ...draft, tab }, ONLY);
    };
  });
  written = wanted;
}

/** @param {IDBObjectStore} folder */
function clearAllButTranslations(folder) {
  // The keys of the translations lie between these two ranges.
  folder.delete(IDBKeyRange.upperBound(TRANSLATIONS));
  folder.delete(IDBKeyRange.lowerBound(`${TRANSLATIONS}\uffff`));
}

/** @param {boolean} keepsTranslations */
export function clear(keepsTranslations) {
  return transact("readwrite", (drafts, folder) => {
    drafts.clear();
    if (keepsTranslations) clearAllButTranslations(folder);
    else folder.clear();
  });
}
