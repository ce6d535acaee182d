// Notices about loading and storage. They use the locales' `shell-` messages, which are bundled with
// the page because they are needed before the module has loaded, and if it never does.

/** @type {Record<string, Record<string, string>>} */
// @ts-expect-error esbuild replaces this with a string when it bundles.
const WORDS = JSON.parse(globalThis.SANKASKEPP_SHELL_WORDS);

export const news = document.createElement("div");
news.id = "news";
news.setAttribute("aria-live", "assertive");

/** @typedef {"storage" | "module" | "download" | "fonts" | "language"} Topic Each has one message at a time. */

/** @param {string[]} tags */
export function firstKnownLanguage(tags) {
  const codes = tags.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => Object.keys(WORDS).includes(code)) ?? "en";
}

/** @param {string} id */
function word(id) {
  return WORDS[firstKnownLanguage([document.documentElement.lang])][id];
}

/** @param {Topic} topic */
function shown(topic) {
  return /** @type {HTMLElement | null} */ (news.querySelector(`[data-topic=${topic}]`));
}

/**
 * Shows a notice. One that is already shown is left alone, so that a screen reader does not repeat it.
 * @param {Topic} topic
 * @param {string} id
 * @param {{id: string, action: () => void}} [button]
 */
export function tell(topic, id, button) {
  const earlier = shown(topic);
  if (earlier?.id === id && earlier.lang === document.documentElement.lang) return earlier;
  earlier?.remove();
  const item = news.appendChild(document.createElement("div"));
  item.id = id;
  item.lang = document.documentElement.lang;
  item.dataset.topic = topic;
  item.appendChild(document.createElement("p")).append(word(id));
  if (button) {
    const choices = item.appendChild(document.createElement("p"));
    choices.className = "choices";
    const control = choices.appendChild(document.createElement("button"));
    control.append(word(button.id));
    control.addEventListener("click", button.action);
  }
  return item;
}

/** @param {Topic} topic @param {string} id */
export function tellUntilClosed(topic, id) {
  tell(topic, id, { id: "shell-close", action: () => retract(topic) });
}

/** @param {string} id @param {number} fraction */
export function tellProgress(id, fraction) {
  const item = tell("module", id);
  item.className = "progress";
  const bar = item.querySelector("progress") ?? item.appendChild(document.createElement("progress"));
  bar.setAttribute("aria-label", word(id));
  bar.value = fraction;
}

/** @param {Topic} topic */
export function retract(topic) {
  shown(topic)?.remove();
}
