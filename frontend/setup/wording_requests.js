// Sends the editor's requests, one at a time and in order. src/web/setup/wording.rs is the other end.

import { act, form } from "./draft.js";
import { request } from "./transport.js";

const RETRY_MILLISECONDS = 1500;

/**
 * @typedef {object} Served
 * @property {HTMLElement} editor
 * @property {string[]} pages As SVG.
 */

/**
 * @typedef {object} Job
 * @property {Record<string, string>} fields
 * @property {(served: Served) => void} show
 * @property {(trouble: "unreachable" | "failed", reason?: string) => void} fail
 */

/** The first is on its way. @type {Job[]} */
const jobs = [];

/** @returns {boolean} */
export function isSending() {
  return jobs.length > 0;
}

/**
 * Typing replaces what was typed for the same message and is still waiting.
 * @param {Job} job
 * @returns {void}
 */
export function send(job) {
  const last = jobs.length > 1 ? jobs[jobs.length - 1].fields : null;
  if (last?.text && job.fields.text && last.id === job.fields.id && last.language === job.fields.language) {
    jobs.pop();
  }
  jobs.push(job);
  if (jobs.length === 1) {
    sendAll();
  }
}

/** @returns {Promise<void>} */
async function sendAll() {
  document.documentElement.toggleAttribute("data-wording-busy", true);
  while (jobs.length > 0) {
    const job = jobs[0];
    const answer = await post(job.fields).catch(() => null);
    if (!answer) {
      // An edit gives the whole message, so it is safe to send again.
      job.fail("unreachable");
      await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
      continue;
    }
    form.dispatchEvent(new Event("reworded"));
    if (!answer.ok) {
      job.fail("failed", answer.text);
    } else if (answer.text) {
      job.show(parsed(answer.text));
    }
    jobs.shift();
  }
  document.documentElement.toggleAttribute("data-wording-busy", false);
  form.dispatchEvent(new Event("wording-sent"));
}

/**
 * Rejects if nothing answers.
 * @param {Record<string, string>} fields
 * @returns {Promise<{ok: boolean, text: string}>}
 */
async function post(fields) {
  const postOnce = async () => {
    const { ok, hasFailed, body } = await request("wording", new URLSearchParams({ ...fields, kit: kitInView() }));
    return { ok, text: hasFailed ? "" : await body.text() };
  };
  const answer = await postOnce();
  if (answer.ok || answer.text) {
    return answer;
  }
  // The app may have forgotten the kit. Posting the form lays it out again.
  await act("");
  return postOnce();
}

/** @returns {string} The id of the last kit that could be laid out. */
export function kitInView() {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem("kit")).value;
}

/**
 * @param {string} json
 * @returns {Served}
 */
function parsed(json) {
  const { html, pages } = JSON.parse(json);
  const editor = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
  return { editor: /** @type {HTMLElement} */ (editor), pages };
}
