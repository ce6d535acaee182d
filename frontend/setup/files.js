// Uploads the host's files, and downloads files to print or to keep. The app decides what a file is.

import { act, form, refresh, showTrouble } from "./draft.js";
import { asLogo } from "./logo.js";
import { download, print } from "./printing.js";
import { request } from "./transport.js";

/** As much as src/web/setup/dropped_kind.rs looks at. */
const START_BYTES = 16_384;

/** @type {Promise<unknown>} */
let uploading = Promise.resolve();

/**
 * See src/web/setup/dropped.rs.
 * @typedef {object} Identity
 * @property {"list" | "logo" | "font" | "config" | "wording"} kind
 * @property {number} most_bytes
 * @property {boolean} is_svg
 * @property {{megapixels: number, side: number} | null} printable
 */

/**
 * @param {File} file
 * @param {string} asked
 * @returns {Promise<Identity | string>} A text says why the file is refused.
 */
async function identify(file, asked) {
  const start = new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer());
  const fields = { name: file.name, size: String(file.size), asked, start: btoa(String.fromCharCode(...start)) };
  const answer = await request("identify", new URLSearchParams(fields));
  const text = await answer.body.text();
  if (!answer.ok && !text) {
    throw new Error(`no answer about ${file.name}`);
  }
  return answer.ok ? JSON.parse(text) : text;
}

/**
 * @param {File} chosen
 * @param {Identity} identity
 * @returns {Promise<void>}
 */
async function take(chosen, identity) {
  const { kind } = identity;
  const file = kind === "logo" ? await asLogo(chosen, identity) : chosen;
  if (file.size > identity.most_bytes) {
    showTrouble("too-large");
    return;
  }
  const answer = await request(`uploads/${kind}?${new URLSearchParams({ name: file.name })}`, file);
  if (!answer.ok) {
    throw new Error(`${file.name} was not received`);
  }
  await act(`${kind}:${await answer.body.text()}`);
  showOutcome(kind);
}

/**
 * Scrolls to what the page says about a file, or else to the button for its kind.
 * @param {Identity["kind"]} kind
 * @returns {void}
 */
function showOutcome(kind) {
  if (kind === "config" || form.querySelector("#notes-general .error")) {
    scrollTo(0, 0);
    return;
  }
  const button = document.getElementById(`file-${kind}`)?.parentElement;
  const section = button?.closest("section, details");
  if (section instanceof HTMLDetailsElement) {
    section.open = true;
  }
  const key = { list: "players", logo: "logo", font: "fonts", wording: "general" }[kind];
  const list = kind === "list" ? (document.getElementById("outcome") ?? document.getElementById("origin")) : null;
  const notes = form.querySelector(`#notes-${key} .note`);
  (list ?? notes ?? button)?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {File[]} files
 * @param {string} asked
 * @returns {Promise<void>}
 */
async function takeAll(files, asked) {
  const known = [];
  const refusals = [];
  for (const file of files) {
    const identity = await identify(file, asked);
    if (typeof identity === "string") {
      refusals.push(identity);
    } else if (identity.kind === "config") {
      // It comes first, since it may name the others.
      known.unshift({ file, identity });
    } else {
      known.push({ file, identity });
    }
  }
  const question = document.getElementById("drop")?.dataset.question;
  if (known[0]?.identity.kind === "config" && question && !confirm(question)) {
    return;
  }
  for (const { file, identity } of known) {
    await take(file, identity);
  }
  if (refusals.length > 0) {
    showReason("refused", refusals.join(""));
  }
}

/**
 * @param {File[]} files
 * @param {string} [asked] The kind of the button that they were chosen with.
 * @returns {Promise<void>}
 */
export function uploadAll(files, asked = "") {
  const taken = takeAll(files, asked).catch(() => {
    showTrouble("upload");
    // This finds out whether the program is still there.
    refresh();
  });
  uploading = Promise.all([uploading, taken]);
  return taken;
}

/** @returns {Promise<unknown>} Resolves when the form has acted on every file that it has been given. */
export function uploaded() {
  return uploading;
}

/**
 * @param {HTMLInputElement} chooser
 * @param {File} file
 * @returns {Promise<void>}
 */
export function upload(chooser, file) {
  return uploadAll([file], chooser.dataset.kind);
}

/** The app's reason for the trouble in view. @type {{kind: string, text: string} | null} */
let reason = null;

/**
 * @param {string} kind As for {@link showTrouble}.
 * @param {string} text If it is empty, the page's own words are shown.
 * @returns {void}
 */
export function showReason(kind, text) {
  reason = text ? { kind, text } : null;
  showTrouble(kind);
  writeReason();
}

/** @returns {void} */
function writeReason() {
  if (reason && document.documentElement.dataset.trouble === reason.kind) {
    form.querySelector(`#troubles .${reason.kind}`)?.replaceChildren(reason.text.trim());
  }
}

// Each answer puts the page's own words back.
form.addEventListener("answered", writeReason);
form.querySelector("#troubles-close")?.addEventListener("click", () => showTrouble(""));

/**
 * Gets the address in `data-fetch`, for the kit in view.
 * @param {HTMLElement} button
 * @returns {Promise<void>}
 */
export async function deliver(button) {
  const [path, own] = (button.dataset.fetch ?? "").split("?");
  const query = new URLSearchParams(own);
  query.set("kit", form.dataset.kit ?? "");
  const answer = await request(`${path}?${query}`).catch(() => null);
  if (!answer?.ok) {
    showReason("download", (await answer?.body.text()) ?? "");
  } else if ("print" in button.dataset) {
    print(answer.body, answer.fileName);
  } else {
    download(answer.body, answer.fileName);
  }
}
