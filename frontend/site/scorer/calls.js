// Answers a request: reads the stored files, calls the module, and stores what it changed.
// src/web/offline/scorer.rs is the other end.

import { build } from "../build.js";
import { Module } from "../module.js";
import { cookiesFor, keepCookie } from "./cookies.js";
import { retract, tell, tellProgress, tellUntilClosed } from "./news.js";
import * as storage from "./storage.js";

/** @typedef {import("../wire.js").Bytes} Bytes */
/** @typedef {import("../wire.js").Outcome} Outcome */
/** @typedef {{method?: string, headers?: Record<string, string>, body?: Bytes | string}} Request */

const NEEDS_RENDERER = 501;
const SEE_OTHER = 303;

export const scorer = new Module("scorer", (fraction) => tellProgress("shell-loading", fraction));
const renderer = new Module("renderer", (fraction) => tellProgress("shell-printer-loading", fraction));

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

/** @param {unknown} failure */
function showStorageFailure(failure) {
  const isFull = failure instanceof storage.StorageFailure && failure.isFull;
  tell("storage", isFull ? "shell-storage-full" : "shell-storage-refused");
}

/** Warns if the storage is refused, full or nearly full. */
export async function checkStorage() {
  try {
    await storage.probe();
    if (await storage.isNearlyFull()) tellUntilClosed("storage", "shell-storage-low");
  } catch (failure) {
    showStorageFailure(failure);
  }
}

/**
 * A page can be shown without the storage, but an entry is never answered until it is stored.
 * @template T
 * @param {Promise<T>} work
 * @param {Request} request
 * @param {T} otherwise
 */
async function withStorage(work, request, otherwise) {
  try {
    return await work;
  } catch (failure) {
    showStorageFailure(failure);
    if (request.method === "POST") throw failure;
    return otherwise;
  }
}

/** @param {Map<string, Bytes | null>} changes @param {Map<string, Bytes>} asRead */
async function store(changes, asRead) {
  const isStored = await storage.write(changes, asRead);
  if (isStored) {
    retract("storage");
    tabs?.postMessage(null);
  }
  return isStored;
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
  /** @type {Record<string, string>} */
  const headers = { ...request.headers, "accept-language": navigator.languages.join(","), cookie: cookiesFor(needs) };
  if (build.modules) headers["sankaskepp-site"] = location.origin + location.pathname;

  // The call is repeated if another tab has changed the files in the meantime.
  for (;;) {
    const stored = needs ? await withStorage(storage.read(needs), request, new Map()) : new Map();
    const call = { ...request, address: "/", headers, files: new Map([...stored, fragment]) };
    let outcome = await scorer.call("scorer", call);
    if (outcome.status === NEEDS_RENDERER) {
      tellProgress("shell-printer-loading", 0);
      outcome = await renderer.call("scorer", call);
    }
    if (outcome.files.size === 0 || (await withStorage(store(outcome.files, stored), request, true))) {
      if (outcome.headers["set-cookie"]) keepCookie(needs, outcome.headers["set-cookie"]);
      if (request.method === "POST") storage.askToPersist();
      return outcome;
    }
  }
}

/**
 * Follows redirects. Everything that the request changed is stored by the time that this resolves.
 * @param {string} address A fragment.
 * @param {Request} [request]
 * @returns {Promise<Outcome & {address: string}>}
 */
export async function ask(address, request = {}) {
  const outcome = await askOnce(address, request);
  return outcome.status === SEE_OTHER ? ask(outcome.headers.location) : { ...outcome, address };
}
