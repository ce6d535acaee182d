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

export function showWaiting() {
  const label = element("p", words["setup-shell-loading"]);
  label.id = "loading";
  progress.setAttribute("aria-labelledby", label.id);
  show(label, progress);
}

/** @param {number} fraction */
export function showProgress(fraction) {
  // How long the module then takes to start is not known.
  if (fraction < 1) progress.value = fraction;
  else progress.removeAttribute("value");
}

/**
 * @param {unknown} failure
 * @param {() => void} startAfresh Clears the stored draft, in case that is what makes the module fail.
 */
export function showFailure(failure, startAfresh) {
  const reason = failure instanceof Failure ? failure.reason : "crashed";
  const message = element("p", words[MESSAGES[reason]]);
  message.className = "note error";
  message.setAttribute("role", "alert");
  const buttons = element("p", "");
  buttons.className = "buttons";
  if (reason !== "unsupported") {
    const again = buttons.appendChild(element("button", words["shell-try-again"]));
    again.addEventListener("click", () => location.reload());
  }
  if (reason === "crashed") {
    const afresh = buttons.appendChild(element("button", words["setup-shell-afresh"]));
    afresh.addEventListener("click", startAfresh);
  }
  show(message, buttons, element("small", failure instanceof Error ? failure.message : String(failure)));
}
