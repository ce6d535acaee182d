// What is shown until the module has answered, and if it never does. The words are the locales'
// `setup-shell-` messages.

import { Failure } from "../failure.js";

/** @type {Record<string, Record<string, string>>} */
// @ts-expect-error esbuild replaces this with a string when it bundles.
const WORDS = JSON.parse(globalThis.SANKASKEPP_SHELL_WORDS);

const MESSAGES = {
  unreachable: "setup-shell-unreachable",
  unsupported: "setup-shell-unsupported",
  crashed: "setup-shell-crashed",
};

const codes = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase().replace(/^no$/, "nb"));
/** The first of the browser's languages that the setup page is offered in. */
export const language = codes.find((code) => WORDS[code]?.["setup-shell-loading"]) ?? "en";
const words = WORDS[language];

const progress = document.createElement("progress");

/** @param {string} tag @param {string} text */
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/** @param {HTMLElement[]} content */
function show(...content) {
  document.documentElement.lang = language;
  document.getElementById("waiting")?.replaceChildren(element("h1", words["setup-shell-heading"]), ...content);
}

function labelledProgress() {
  const label = element("p", words["setup-shell-loading"]);
  label.id = "loading";
  progress.setAttribute("aria-labelledby", label.id);
  return [label, progress];
}

export function showWaiting() {
  show(...labelledProgress());
}

/** @param {number} fraction */
export function showProgress(fraction) {
  // How long the module then takes to start is not known.
  if (fraction < 1) progress.value = fraction;
  else progress.removeAttribute("value");
}

/** @param {unknown} failure */
function reasonOf(failure) {
  return failure instanceof Failure ? failure.reason : "crashed";
}

/** @param {unknown} failure */
function messageFor(failure) {
  const message = element("p", words[MESSAGES[reasonOf(failure)]]);
  message.className = "note error";
  message.setAttribute("role", "alert");
  return message;
}

/** @param {string} id @param {() => void} action */
function button(id, action) {
  const made = element("button", words[id]);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {unknown} failure
 * @param {() => void} startAfresh Clears the stored draft, in case that is what makes the module fail.
 */
export function showFailure(failure, startAfresh) {
  const reason = reasonOf(failure);
  const buttons = element("p", "");
  buttons.className = "buttons";
  if (reason !== "unsupported") buttons.append(button("shell-try-again", () => location.reload()));
  if (reason === "crashed") buttons.append(button("setup-shell-afresh", startAfresh));
  show(messageFor(failure), buttons, element("small", failure instanceof Error ? failure.message : String(failure)));
}

/**
 * Repeats `start` until it succeeds, and tells of that above a form that is in use. The page is not
 * reloaded, so whatever waits for the module is still there when it comes.
 * @param {() => Promise<unknown>} start
 */
export async function startAboveForm(start) {
  const notice = document.createElement("aside");
  notice.id = "starting";
  notice.lang = language;
  document.body.prepend(notice);
  for (;;) {
    notice.className = "";
    notice.replaceChildren(...labelledProgress());
    try {
      await start();
      notice.remove();
      return;
    } catch (failure) {
      console.error(failure);
      notice.className = "failed";
      notice.replaceChildren(messageFor(failure));
      await new Promise((again) => {
        if (reasonOf(failure) === "unsupported") return;
        notice.append(button("shell-try-again", () => again(null)));
        addEventListener("online", again, { once: true });
      });
    }
  }
}
