// The queue of entries to send. Each is kept in the browser's storage and retried until it is
// answered, and a refused one stays until dismissed. The server recognises a repeat by its id.

import { refresh, request } from "./page.js";

/**
 * This is what the storage holds, so its fields are a stored format.
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} made When, in milliseconds.
 * @property {string} address
 * @property {Record<string, string>} fields
 * @property {string} subject Entries about one subject wait for each other.
 * @property {string} label The entry in the page's own words.
 * @property {boolean} isWaiting Otherwise it was not saved.
 * @property {Notice} [notice] Why not, or why not yet.
 */

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {Record<string, string> | null} confirm For a question: the fields that answer yes.
 * @property {boolean} [leads_to_finals] The way on is to take back the start of the finals.
 */

const RETRY_MS = 1_000;
/** The status for an entry that the server could not store. A retry may succeed. */
const NOT_STORED = 507;
const BASE = document.body.dataset.base;
const PREFIX = `sankaskepp 1 ${BASE} `;

/** Dispatches "change" whenever the entries change. */
export const outbox = new EventTarget();

/**
 * Entries that the storage refused, which last only as long as the page.
 * @type {Map<string, Entry>}
 */
const unstored = new Map();
let isSending = false;

/**
 * @param {Partial<Entry>} entry
 * @returns {entry is Entry}
 */
function isWhole(entry) {
  return (
    [entry.address, entry.subject, entry.label].every((text) => typeof text === "string") &&
    Boolean(entry.address?.startsWith(`${BASE}/`)) &&
    Number.isFinite(entry.made) &&
    entry.fields instanceof Object &&
    typeof entry.isWaiting === "boolean"
  );
}

/**
 * A damaged one cannot be sent, so it is shown as not saved, with what is left of its label.
 * @param {string} key
 * @returns {Entry}
 */
function read(key) {
  const id = key.slice(PREFIX.length);
  /** @type {Partial<Entry>} */
  let entry;
  try {
    entry = { ...JSON.parse(window.localStorage.getItem(key) ?? ""), id };
  } catch {
    entry = {};
  }
  if (isWhole(entry)) {
    return entry;
  }
  const label = typeof entry.label === "string" ? entry.label : "?";
  return { id, made: 0, address: "", fields: {}, subject: "", label, isWaiting: false };
}

/**
 * Each has a key of its own, so that two tabs cannot overwrite each other's.
 * @returns {Entry[]}
 */
function stored() {
  try {
    const keys = Object.keys(window.localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map(read);
  } catch {
    return [];
  }
}

/** @returns {Entry[]} The oldest first. */
export function entries() {
  const all = [...stored().filter((entry) => !unstored.has(entry.id)), ...unstored.values()];
  return all.sort((first, second) => first.made - second.made);
}

/**
 * @param {Entry} entry
 * @returns {void}
 */
function keep(entry) {
  try {
    window.localStorage.setItem(PREFIX + entry.id, JSON.stringify(entry));
    unstored.delete(entry.id);
  } catch {
    unstored.set(entry.id, entry);
  }
  outbox.dispatchEvent(new Event("change"));
}

/**
 * @param {Entry} entry
 * @returns {void}
 */
export function forget(entry) {
  unstored.delete(entry.id);
  try {
    window.localStorage.removeItem(PREFIX + entry.id);
  } catch {
    // Then it was never there.
  }
  outbox.dispatchEvent(new Event("change"));
}

/** @returns {string} */
function newId() {
  // `crypto.randomUUID` needs HTTPS.
  const bytes = window.crypto.getRandomValues(new Uint8Array(12));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Queues an entry, and dismisses earlier refusals about the same subject.
 * @param {Pick<Entry, "address" | "fields" | "subject" | "label">} entry
 * @returns {void}
 */
export function send({ address, fields, subject, label }) {
  for (const earlier of entries()) {
    if (earlier.subject === subject && !earlier.isWaiting) {
      forget(earlier);
    }
  }
  keep({ id: newId(), made: Date.now(), address, fields, subject, label, isWaiting: true });
  sendAll();
}

/**
 * Shows a tap that was not sent as not saved.
 * @param {Pick<Entry, "address" | "fields" | "subject" | "label">} entry
 * @param {string} reason
 * @returns {void}
 */
export function refuse(entry, reason) {
  const notice = { text: reason, confirm: null };
  keep({ ...entry, id: newId(), made: Date.now(), isWaiting: false, notice });
}

/**
 * @param {number} status
 * @param {string} text
 * @returns {{saved: boolean, notice?: Notice}}
 * @throws If it is not known whether the entry was saved.
 */
function readReceipt(status, text) {
  // Something else on the network may answer in JSON too.
  const receipt = text.startsWith("{") ? JSON.parse(text) : {};
  if (typeof receipt.saved === "boolean") {
    return receipt;
  }
  // A wrong key or too large a form will fare no better the next time.
  if (status === 404 || status === 413) {
    return { saved: false };
  }
  throw new Error(`no receipt in the answer: ${status}`);
}

/**
 * @param {Entry} entry
 * @returns {Promise<void>}
 * @throws If it must be sent again.
 */
async function deliver(entry) {
  const { status, text } = await request(entry.address, {
    method: "POST",
    headers: { accept: "application/json" },
    body: new URLSearchParams({ ...entry.fields, entry: entry.id }),
  });
  const { saved, notice } = readReceipt(status, text);
  if (status === NOT_STORED) {
    keep({ ...entry, notice });
    throw new Error("not stored yet");
  }
  if (saved) {
    // It waits until the page shows it, so that the next tap is made with it in sight.
    await refresh();
    forget(entry);
  } else {
    await refresh().catch(() => undefined);
    keep({ ...entry, isWaiting: false, notice });
  }
}

/** @returns {Promise<void>} */
async function sendAll() {
  if (isSending) {
    return;
  }
  isSending = true;
  for (;;) {
    const oldest = entries().find((entry) => entry.isWaiting);
    if (!oldest) {
      break;
    }
    await deliver(oldest).catch(() => new Promise((resume) => window.setTimeout(resume, RETRY_MS)));
  }
  isSending = false;
}

/**
 * Also sends what an earlier page, or another tab, has left waiting.
 * @returns {void}
 */
export function startSending() {
  const catchUp = () => {
    outbox.dispatchEvent(new Event("change"));
    sendAll();
  };
  window.addEventListener("storage", catchUp);
  window.addEventListener("pageshow", catchUp);
  window.addEventListener("beforeunload", (event) => {
    if ([...unstored.values()].some((entry) => entry.isWaiting)) {
      event.preventDefault();
    }
  });
  catchUp();
}
