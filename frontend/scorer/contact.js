// Listens for changes to the scores, and says when there is no contact.

import { device } from "./device.js";
import { refresh } from "./page.js";

/** Three missed heartbeats mean that the stream is dead. */
const SILENCE_MS = 30_000;
const RETRY_MS = 1_000;

const body = document.body;
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @type {EventSource | undefined} */
let stream;
/** @type {number | undefined} */
let watchdog;
/** Counts the announced versions, so that only the newest of several queued refreshes is run. */
let announcements = 0;

/** @returns {void} */
function hangUp() {
  stream?.close();
  window.clearTimeout(watchdog);
}

/** @returns {void} */
function reconnectSoon() {
  hangUp();
  offline.hidden = false;
  watchdog = window.setTimeout(listen, RETRY_MS);
}

/**
 * @param {MessageEvent<string>} message
 * @returns {void}
 */
function catchUp(message) {
  window.clearTimeout(watchdog);
  watchdog = window.setTimeout(reconnectSoon, SILENCE_MS);
  announcements += 1;
  const own = announcements;
  refresh(() => own === announcements && message.data !== body.dataset.version).then(() => {
    offline.hidden = true;
  }, reconnectSoon);
}

/**
 * A browser allows only six connections to a server, so a hidden tab closes its stream.
 * @returns {void}
 */
function listen() {
  hangUp();
  if (document.hidden) {
    return;
  }
  stream = new EventSource(body.dataset.events ?? "");
  watchdog = window.setTimeout(reconnectSoon, SILENCE_MS);
  stream.onerror = reconnectSoon;
  stream.onmessage = catchUp;
}

/** @returns {void} */
export function keepUpToDate() {
  if (device) {
    // The device reports its own failures.
    device.onChange(() => refresh().catch(() => undefined));
    return;
  }
  document.addEventListener("visibilitychange", listen);
  window.addEventListener("online", listen);
  window.addEventListener("pagehide", hangUp);
  window.addEventListener("pageshow", (event) => {
    // Back may restore a cached page, from before a language or a name was chosen.
    if (event.persisted) {
      refresh().then(listen, reconnectSoon);
    }
  });
  listen();
}
