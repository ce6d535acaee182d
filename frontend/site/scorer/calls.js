// Answers a request: reads the stored files, calls the module, and stores what it changed.
// src/web/offline/scorer.rs is the other end.

import { build } from "../build.js";
import { MissingLanguage } from "../failure.js";
import { Module } from "../module.js";
import { cookiesFor, keepCookie } from "./cookies.js";
import { useStandIn, withStandIn } from "./language.js";
import { reloadOnce } from "./lost_storage.js";
import { retract, tell, tellProgress, tellUntilClosed } from "./news.js";
import { callWithPdfs } from "./pdfs.js";
import * as storage from "./storage.js";

/** @typedef {import("../wire.js").Bytes} Bytes */
/** @typedef {import("../wire.js").Outcome} Outcome */
/** @typedef {{method?: string, headers?: Record<string, string>, body?: Bytes | string}} Request */

const SEE_OTHER = 303;

export const scorer = new Module("scorer", (fraction) => tellProgress("shell-loading", fraction));

/** Between the tabs of one browser. Safari has it from 15.4. */
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("sankaskepp scores") : null;

/** @param {() => void} listener Called when another tab may have stored something. */
export function onChangeElsewhere(listener) {
  tabs?.addEventListener("message", listener);
  // A tab gets no messages while it is suspended.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
  window.addEventListener("pageshow", (event) => event.persisted && listener());
}

/** @param {Outcome} outcome */
export function textOf(outcome) {
  return new TextDecoder().decode(outcome.body);
}

/** @param {storage.StorageFailure} failure */
function showStorageFailure(failure) {
  if (failure.kind === "lost") {
    retract("module");
    tell("storage", "shell-storage-lost", { id: "shell-try-again", action: () => location.reload() });
    reloadOnce();
  } else {
    tell("storage", failure.kind === "full" ? "shell-storage-full" : "shell-storage-refused");
  }
}

/** Warns if the storage is refused, full or nearly full. */
export async function checkStorage() {
  try {
    await storage.probe();
    if (await storage.isNearlyFull()) tellUntilClosed("storage", "shell-storage-low");
  } catch (failure) {
    showStorageFailure(/** @type {storage.StorageFailure} */ (failure));
  }
}

/** Whether the notice about the storage came from a read, and so ends with one that works. */
let hasReadFailed = false;

/**
 * Only a browser that has no storage at all is taken to have no scores. Any other failure is passed on,
 * so that no page is drawn from it.
 * @param {string} prefix
 * @param {Request} request
 * @returns {Promise<Map<string, Bytes>>}
 */
async function read(prefix, request) {
  try {
    const files = await storage.read(prefix);
    if (hasReadFailed) retract("storage");
    hasReadFailed = false;
    return files;
  } catch (error) {
    const failure = /** @type {storage.StorageFailure} */ (error);
    hasReadFailed = true;
    if (failure.kind !== "refused" || request.method === "POST") throw failure;
    showStorageFailure(failure);
    return new Map();
  }
}

/**
 * A page can be shown though its changes cannot be stored, but an entry is never answered until it is.
 * @param {Map<string, Bytes | null>} changes
 * @param {Map<string, Bytes>} asRead
 * @param {Request} request
 * @returns {Promise<boolean>} False if the files have changed since they were read.
 */
async function store(changes, asRead, request) {
  try {
    if (!(await storage.write(changes, asRead))) return false;
    retract("storage");
    tabs?.postMessage(null);
  } catch (failure) {
    if (request.method === "POST") throw failure;
    showStorageFailure(/** @type {storage.StorageFailure} */ (failure));
  }
  return true;
}

/**
 * @param {string} address A fragment.
 * @param {Request} request
 * @returns {Promise<Outcome>}
 */
async function askOnce(address, request) {
  /** @type {[string, Bytes]} */
  const fragment = ["fragment", new TextEncoder().encode(address)];
  const needs = textOf(await scorer.call("scorer", { address: "/needs", files: new Map([fragment]) }));
  const cookie = withStandIn(cookiesFor(needs));
  /** @type {Record<string, string>} */
  const headers = { ...request.headers, "accept-language": navigator.languages.join(","), cookie };
  if (build.modules) headers["sankaskepp-site"] = location.origin + location.pathname;

  // The call is repeated if another tab has changed the files in the meantime.
  for (;;) {
    const stored = needs ? await read(needs, request) : new Map();
    const call = { ...request, address: "/", headers, files: new Map([...stored, fragment]) };
    const outcome = await callWithPdfs(scorer, call);
    if (outcome.files.size === 0 || (await store(outcome.files, stored, request))) {
      if (outcome.headers["set-cookie"]) keepCookie(needs, outcome.headers["set-cookie"]);
      if (request.method === "POST") storage.askToPersist();
      return outcome;
    }
  }
}

/** The scores matter more than the language that they are shown in. @type {typeof askOnce} */
async function askInAnyLanguage(address, request) {
  try {
    return await askOnce(address, request);
  } catch (failure) {
    if (!(failure instanceof MissingLanguage)) throw failure;
  }
  await useStandIn();
  const outcome = await askOnce(address, request);
  tellUntilClosed("language", "shell-language-unreachable");
  return outcome;
}

/** No browser tells whether a download came, so the advice stays until the next tap. */
function adviseOnDownload() {
  tellUntilClosed("download", "shell-downloaded");
  document.addEventListener("click", () => retract("download"), { once: true });
}

/**
 * Follows redirects. Everything that the request changed is stored by the time that this resolves.
 * @param {string} address A fragment.
 * @param {Request} [request]
 * @returns {Promise<Outcome & {address: string}>}
 */
export async function ask(address, request = {}) {
  const outcome = await askInAnyLanguage(address, request).catch((failure) => {
    if (failure instanceof storage.StorageFailure) showStorageFailure(failure);
    throw failure;
  });
  if (outcome.headers["content-disposition"]) adviseOnDownload();
  return outcome.status === SEE_OTHER ? ask(outcome.headers.location) : { ...outcome, address };
}
