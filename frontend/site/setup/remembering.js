// Stores the form whenever it changes, and tells the page in `data-storage` how that went.

import { valuesOf } from "../../setup/fields.js";
import { files } from "./calls.js";
import { clear, read, write } from "./storage.js";

const root = document.documentElement;

/** What is yet to be written. @type {import("./storage.js").Draft | null} */
let waiting = null;
let isWriting = false;
let isStartingAfresh = false;

/** The stored draft. Undefined if there is none, or if the browser refuses storage. */
export async function recall() {
  try {
    const draft = await read();
    root.dataset.storage = "kept";
    return draft;
  } catch {
    root.dataset.storage = "refused";
    return undefined;
  }
}

/**
 * Clears the draft and reloads. The scores are in another database, and are not affected.
 * @param {{keepsTranslations: boolean}} options
 */
export async function startAfresh({ keepsTranslations }) {
  isStartingAfresh = true;
  await clear(keepsTranslations).catch(() => undefined);
  // So that the page does not ask again about what is unsaved.
  root.dataset.storage = "kept";
  scrollTo(0, 0);
  location.reload();
}

async function writeAll() {
  if (isWriting) return;
  isWriting = true;
  if (root.dataset.storage === "kept") root.dataset.storage = "writing";
  let state = "kept";
  while (waiting && !isStartingAfresh) {
    const draft = waiting;
    waiting = null;
    state = await write(draft).then(
      () => "kept",
      () => "refused",
    );
  }
  if (!isStartingAfresh) root.dataset.storage = state;
  isWriting = false;
}

/** @param {URLSearchParams} values */
function encoded(values) {
  // This id refers to a kit in this tab's worker, and means nothing after a reload.
  values.delete("kit");
  return values.toString();
}

/** @param {typeof files} earlier */
function hasSameFiles(earlier) {
  return files.size === earlier.size && [...files].every(([name, bytes]) => earlier.get(name) === bytes);
}

/**
 * Writes only after a change, so a tab that is merely opened cannot overwrite another tab's draft.
 * @param {HTMLFormElement} form As the app has just answered it.
 */
export function remember(form) {
  let answered = encoded(valuesOf(form));
  let last = { typed: answered, answered, files: new Map(files) };
  const store = () => {
    const typed = encoded(valuesOf(form));
    if (typed === last.typed && answered === last.answered && hasSameFiles(last.files)) return;
    last = { typed, answered, files: new Map(files) };
    waiting = { typed, answered };
    writeAll();
  };
  form.addEventListener("input", store);
  form.addEventListener("reworded", store);
  form.addEventListener("answered", (event) => {
    answered = encoded(/** @type {CustomEvent<URLSearchParams>} */ (event).detail);
    store();
  });
}
