// Leads from the setup page to this device's scorer, and leaves the kit's fonts and logo where that finds them.

import { writeKit } from "../kits.js";
import { files } from "./calls.js";

const STORAGE_POLL_MILLISECONDS = 20;

/**
 * Stores the kit in view. This is done only when it is printed or scored: a form that is half filled in
 * may equal somebody else's blank kit, which must not get this one's logo.
 */
export async function keepKit() {
  const described = document.getElementById("keep-score")?.dataset.copy;
  if (!described) return;
  /** @type {{id: string, config: string, files: string[]}} */
  const copy = JSON.parse(described);
  const own = new Map([...files].filter(([path]) => copy.files.includes(path)));
  // Without the copy the diplomas still come, and the scorer warns of any character that they lack.
  await writeKit(copy.id, { config: copy.config, files: own }).catch(() => undefined);
}

/**
 * The link holds the evening, so it must first get the guests left in the box, and all that is not answered yet.
 * @param {(action: string) => Promise<unknown>} act
 */
async function keepScore(act) {
  const nameBox = /** @type {HTMLTextAreaElement} */ (document.getElementById("new_names"));
  await act(nameBox.value.trim() ? "add" : "");
  await keepKit();
  while (document.documentElement.dataset.storage === "writing") {
    await new Promise((wake) => setTimeout(wake, STORAGE_POLL_MILLISECONDS));
  }
  const link = document.getElementById("keep-score");
  if (link instanceof HTMLAnchorElement) location.assign(link.href);
  else document.getElementById("notes-players")?.focus();
}

/** @param {HTMLFormElement} form @param {(action: string) => Promise<unknown>} act */
export function leadToScorer(form, act) {
  for (const kind of /** @type {const} */ (["click", "auxclick", "contextmenu"])) {
    form.addEventListener(kind, (event) => {
      if (!(/** @type {Element} */ (event.target).closest("#keep-score"))) return;
      const wantsNewTab = kind !== "click" || event.ctrlKey || event.metaKey || event.shiftKey;
      if (wantsNewTab) {
        keepKit();
      } else {
        event.preventDefault();
        keepScore(act);
      }
    });
  }
}
