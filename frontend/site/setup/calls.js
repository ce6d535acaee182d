// The setup page's requests, answered by the renderer. src/web/offline/setup.rs is the other end.

import { fileNameIn, INTERNAL_ERROR } from "../../setup/transport.js";
import { build } from "../build.js";
import { Failure } from "../failure.js";
import { Module } from "../module.js";
import { addFont } from "./fonts.js";
import { showProgress } from "./waiting.js";

/** @typedef {import("../wire.js").Bytes} Bytes */

/** The largest kit takes seconds. A call that takes this long will never end. */
const MOST_MILLISECONDS = build.isDebug ? undefined : 120_000;
const OK = 200;

export const renderer = new Module("renderer", showProgress, addFont);

/** The config's folder. @type {Map<string, Bytes>} */
export const files = new Map();

/** Files that the host has chosen, held until the form acts on them. @type {Map<string, {name: string, bytes: Bytes}>} */
const uploads = new Map();
let uploadsMade = 0;
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** The site's folder, with no password or query. Undefined in the single file. */
export const site = build.root && new URL(build.root, location.origin + location.pathname).href;

/**
 * Rejects with a {@link Failure}. Each call gets the files as the one before it left them.
 * @param {string} address Relative to the page's address.
 * @param {string} languages As `Accept-Language` has them.
 * @param {URLSearchParams} [form]
 */
export function call(address, languages, form) {
  const outcome = lastCall.then(() => callNow(address, languages, form));
  lastCall = outcome.catch(() => undefined);
  return outcome;
}

/** @param {string} address @param {string} languages @param {URLSearchParams} [form] */
async function callNow(address, languages, form) {
  const given = new Map(files);
  const id = form?.get("action")?.split(":")[1] ?? "";
  const upload = uploads.get(id);
  if (upload) given.set(`upload\n${id}\n${upload.name}`, upload.bytes);
  const outcome = await renderer.call("setup", {
    address: `/setup/${address}`,
    method: form ? "POST" : "GET",
    headers: { "accept-language": languages, ...(site && { site: site.replace(/\/$/, "") }) },
    body: form?.toString(),
    files: given,
    mostMilliseconds: MOST_MILLISECONDS,
  });
  uploads.delete(id);
  for (const [name, bytes] of outcome.files) {
    if (bytes) files.set(name, bytes);
    else files.delete(name);
  }
  return outcome;
}

/** @param {string} address @param {Blob} file */
async function hold(address, file) {
  const id = `upload-${++uploadsMade}`;
  const name = new URLSearchParams(address.slice(address.indexOf("?"))).get("name") ?? "";
  uploads.set(id, { name, bytes: new Uint8Array(await file.arrayBuffer()) });
  return { ok: true, hasFailed: false, body: new Blob([id]), fileName: "" };
}

/** @type {typeof import("../../setup/transport.js").request} */
export async function askModule(address, body) {
  if (body instanceof Blob) return hold(address, body);
  try {
    const { status, headers, body: bytes } = await call(address, document.documentElement.lang, body);
    return {
      ok: status === OK,
      hasFailed: status === INTERNAL_ERROR,
      body: new Blob([bytes], { type: headers["content-type"] }),
      fileName: fileNameIn(headers["content-disposition"]),
    };
  } catch (failure) {
    // The page tries again by itself when nothing answers.
    if (failure instanceof Failure && failure.reason === "unreachable") throw failure;
    return { ok: false, hasFailed: true, body: new Blob(), fileName: "" };
  }
}
