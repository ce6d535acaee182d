// Posts the form and shows the answer. One request is out at a time, so answers come in order.
// An action that has to wait is sent with the form as it was when the host acted, plus what the
// answers before it have changed. So a slow answer, or a module that is still loading, changes no outcome.

import { morph } from "../scorer/morph.js";
import { fill, merged, NAME_BOX, valuesOf } from "./fields.js";
import { drawPages, keepPictures } from "./pages.js";
import { request } from "./transport.js";

const RETRY_MILLISECONDS = 1500;

export const form = /** @type {HTMLFormElement} */ (document.getElementById("setup"));
const root = document.documentElement;

/** Those that are not sent yet. @type {{action: string, values: URLSearchParams, done: () => void}[]} */
const actions = [];
let hasUnsentTyping = false;
let isSending = false;

/**
 * @param {string} kind The class of a paragraph in `#troubles`, or nothing.
 * @returns {void}
 */
export function showTrouble(kind) {
  root.dataset.trouble = kind;
}

/** @returns {boolean} */
export function hasUnsavedChanges() {
  return hasUnsentTyping || actions.length > 0 || "unsaved" in form.dataset;
}

/** @returns {boolean} Whether an action would have to wait for its turn. */
export function isBusy() {
  return isSending;
}

/** @returns {URLSearchParams[]} What the waiting actions will be sent with. They may be changed. */
export function waitingForms() {
  return actions.map(({ values }) => values);
}

/** @returns {void} */
export function refresh() {
  hasUnsentTyping = true;
  sendAll();
}

/**
 * @param {string} action
 * @returns {Promise<void>} When the answer is shown.
 */
export function act(action) {
  showTrouble("");
  return new Promise((done) => {
    actions.push({ action, values: valuesOf(form), done });
    hasUnsentTyping = false;
    sendAll();
  });
}

/** @returns {Promise<void>} */
async function sendAll() {
  if (isSending) {
    return;
  }
  isSending = true;
  root.toggleAttribute("data-busy", true);
  while (actions.length > 0 || hasUnsentTyping) {
    const next = actions.shift();
    if (!next) {
      hasUnsentTyping = false;
    }
    const outcome = await send(next?.action ?? "", next?.values ?? valuesOf(form));
    if (outcome !== "unanswered") {
      next?.done();
      if (outcome === "failed") {
        // The form stays as it was typed, and the preview is now out of date.
        form.dataset.kit = "";
        showTrouble("failed");
      } else if (["contact", "failed"].includes(root.dataset.trouble ?? "")) {
        showTrouble("");
      }
    } else {
      // The form holds the whole draft, so it is safe to send again.
      hasUnsentTyping = true;
      showTrouble("contact");
      if (next) {
        actions.unshift(next);
      }
      await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
      // The host may have taken back what could not be answered, such as a language that cannot be fetched.
      for (const waiting of actions) {
        waiting.values = valuesOf(form);
      }
    }
  }
  isSending = false;
  root.toggleAttribute("data-busy", false);
}

/**
 * @param {string} action
 * @param {URLSearchParams} sent
 * @returns {Promise<"shown" | "failed" | "unanswered">}
 */
async function send(action, sent) {
  const body = new URLSearchParams(sent);
  body.set("action", action);
  // The guest list's table may be long, and is served again only if it has changed.
  body.set("shown_listing", document.getElementById("listing")?.dataset.version ?? "");
  let html;
  try {
    const answer = await request("", body);
    if (answer.hasFailed) {
      return "failed";
    }
    html = await answer.body.text();
  } catch {
    return "unanswered";
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  const served = page.getElementById(form.id);
  if (!(served instanceof HTMLFormElement)) {
    return "unanswered";
  }
  document.title = page.title;
  // Setting these has the browser work out every element's style again, even if they are the same.
  if (root.lang !== page.documentElement.lang) {
    root.lang = page.documentElement.lang;
    root.dir = page.documentElement.dir;
  }
  const answered = new CustomEvent("answered", { detail: valuesOf(served) });
  for (const waiting of actions) {
    waiting.values = merged(sent, waiting.values, answered.detail);
  }
  show(served, sent, action);
  form.dispatchEvent(answered);
  return "shown";
}

/**
 * @param {HTMLFormElement} served
 * @param {URLSearchParams} sent
 * @param {string} action
 * @returns {void}
 */
function show(served, sent, action) {
  const focused = document.activeElement;
  const surroundings = focused?.parentElement?.closest("[tabindex]");
  const values = merged(sent, valuesOf(form), valuesOf(served));
  // A number that is half typed is not acted on yet, so its field must not be reset either.
  if (!action && focused instanceof HTMLInputElement && focused.type === "number") {
    values.set(focused.name, focused.value);
  }

  keepPictures(served);
  morph(form, served);
  form.dataset.kit = served.dataset.kit;
  form.toggleAttribute("data-unsaved", "unsaved" in served.dataset);
  fill(form, values);
  drawPages();

  // The focused element may be gone: a moved row is recreated, and a remedy's button disappears
  // with its error.
  if (focused instanceof HTMLInputElement && !focused.isConnected && followIntoBox(focused.value)) {
    return;
  }
  if (focused && !focused.isConnected) {
    const heir = document.getElementById(served.dataset.focus || focused.id) ?? surroundings;
    if (heir instanceof HTMLElement) {
      heir.focus();
    }
  }
}

/**
 * @param {string} name What was being typed in a row that has gone.
 * @returns {boolean} Whether it has been moved to the box of new names, where the typing now goes on.
 */
function followIntoBox(name) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(NAME_BOX));
  const start = name ? `\n${box.value}`.indexOf(`\n${name}\n`) : -1;
  if (start >= 0) {
    box.focus();
    box.setSelectionRange(start + name.length, start + name.length);
  }
  return start >= 0;
}
