// Stores the form whenever it changes, and tells the page in `data-storage` how that went.

import { valuesOf } from "../../setup/fields.js";
import { files } from "./calls.js";
import { clear, read, write } from "./storage.js";

const root = document.documentElement;

/** What is yet to be written. @type {import("./storage.js").Draft | null} */
let waiting = null;
let isWriting = false;
let isStartingAfresh = false;

/** Nothing, if nothing is stored or the browser refuses. */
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

/** The scores are kept elsewhere, and stay. */
export async function startAfresh() {
  isStartingAfresh = true;
  await clear().catch(() => undefined);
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
  // It names a kit in this tab's worker.
  values.delete("kit");
  return values.toString();
}

/** @param {typeof files} earlier */
function hasSameFiles(earlier) {
  return files.size === earlier.size && [...files].every(([name, bytes]) => earlier.get(name) === bytes);
}

/**
 * A tab that is only looked at writes nothing, so it cannot undo what another has stored.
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
  form.addEventListener("answered", (event) => {
    answered = encoded(/** @type {CustomEvent<URLSearchParams>} */ (event).detail);
    store();
  });
}
