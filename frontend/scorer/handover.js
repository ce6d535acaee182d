// Shares or copies this scorer's results, and submits a hand-over in the page's URL fragment.

import { device } from "./device.js";

const COPIED_MS = 2_000;

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
function field(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {HTMLElement} button
 * @returns {Promise<void>}
 */
async function copy(button) {
  const offer = field("offer");
  offer.select();
  try {
    await navigator.clipboard.writeText(offer.value);
  } catch {
    // The Clipboard API needs HTTPS. If this fails too, the text is left selected.
    if (!document.execCommand("copy")) {
      return;
    }
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.done ?? "";
  window.setTimeout(() => {
    button.textContent = button.dataset.label ?? button.textContent;
  }, COPIED_MS);
}

/** @returns {void} */
function share() {
  const text = field("offer").value;
  // The promise rejects when the person closes the share sheet, which is not an error.
  navigator.share(text.startsWith("http") ? { url: text } : { text }).catch(() => undefined);
}

/**
 * The fragment is dropped, so that going back does not send it again.
 * @returns {void}
 */
function sendFragment() {
  const { hash, pathname, search } = window.location;
  if (hash.includes("results=")) {
    window.history.replaceState(null, "", pathname + search);
    field("pasted").value = hash;
    field("pasted").form?.submit();
  }
}

// These classes go on the root, because every refresh resets the attributes inside `main`.
document.documentElement.classList.add("can-copy");
document.documentElement.classList.toggle("can-share", "share" in navigator);
document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.id === "copy") {
    copy(button);
  } else if (button?.id === "share") {
    share();
  }
});
// On a phone alone, the scorer itself reads the fragment.
if (!device) {
  window.addEventListener("hashchange", sendFragment);
  sendFragment();
}
