// Keeps a page up to date, and sends its forms without leaving it. The server knows the rules;
// everything here works as plain links and forms too.

/** Three missed heartbeats mean that the stream is dead. */
const SILENCE_MS = 30_000;
const RETRY_MS = 1_000;
const TIMEOUT_MS = 8_000;

const body = document.body;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

/** The page as the server last sent it, before anything was typed or opened. */
let served = main.innerHTML;
/** The newest version that the server has announced. */
let announced = body.dataset.version;
let isSending = false;
/** Requests go one at a time, so that an old answer never replaces a newer one. */
let queue = Promise.resolve();
/** @type {EventSource | undefined} */
let stream;
/** @type {number | undefined} */
let watchdog;

/**
 * What a field belongs to. Once the revision has moved on, what was typed there is out of date.
 * @param {HTMLInputElement} input
 * @returns {string}
 */
function identity(input) {
  const revision = input.form?.querySelector("[name=revision]")?.getAttribute("value");
  return `${input.id} ${revision}`;
}

/**
 * Puts new content in, keeping what was typed, chosen, opened, scrolled and focused.
 * @param {string} html
 * @returns {void}
 */
function replaceMain(html) {
  const fields = () => /** @type {HTMLInputElement[]} */ ([...main.querySelectorAll("input[id]")]);
  const earlier = new Map(fields().map((input) => [identity(input), input]));
  const opened = [...main.querySelectorAll("details[open]")].map((details) => details.id);
  const focused = document.activeElement?.id;
  const scrolled = document.getElementById("sea")?.scrollLeft ?? 0;
  main.innerHTML = html;
  for (const input of fields()) {
    const before = earlier.get(identity(input));
    if (before) {
      input.checked = before.checked;
      input.value = before.value;
    }
  }
  for (const id of opened) {
    document.getElementById(id)?.setAttribute("open", "");
  }
  document.getElementById("sea")?.scrollTo(scrolled, 0);
  if (focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  spoken.textContent = main.querySelector("[data-spoken]")?.textContent ?? "";
}

/**
 * Fetches a page and shows it.
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<Document>}
 */
async function load(address, options) {
  const controller = new AbortController();
  window.setTimeout(() => controller.abort(), TIMEOUT_MS);
  const response = await fetch(address, { ...options, signal: controller.signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const html = page.querySelector("main")?.innerHTML;
  if (html === undefined) {
    throw new Error(`no page in the answer: ${response.status}`);
  }
  if (html !== served) {
    served = html;
    replaceMain(html);
  }
  body.dataset.version = page.body.dataset.version;
  offline.hidden = true;
  return page;
}

/** @returns {void} */
function catchUp() {
  queue = queue.then(async () => {
    if (announced !== body.dataset.version) {
      const wanted = announced;
      await load(body.dataset.address ?? "").catch(reconnectSoon);
      // The page is at least as new as what was announced before it was asked for.
      announced = announced === wanted ? body.dataset.version : announced;
    }
  });
}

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
 * A browser allows only six connections to a host, so a hidden tab does not keep one.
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
  stream.onmessage = (event) => {
    window.clearTimeout(watchdog);
    watchdog = window.setTimeout(reconnectSoon, SILENCE_MS);
    offline.hidden = true;
    announced = event.data;
    catchUp();
  };
}

/**
 * @param {SubmitEvent} event
 * @returns {void}
 */
function send(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null | undefined} */ (event.submitter);
  // An old browser does not say which button was pressed, and sends the form itself.
  if (button === undefined) {
    return;
  }
  event.preventDefault();
  if (isSending) {
    return;
  }
  const fields = new URLSearchParams();
  new FormData(form).forEach((value, name) => {
    fields.append(name, String(value));
  });
  if (button?.name) {
    fields.set(button.name, button.value);
  }
  isSending = true;
  main.setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    try {
      const page = await load(form.action, { method: "POST", body: fields });
      notice.textContent = page.getElementById("notice")?.textContent ?? "";
    } catch {
      reconnectSoon();
    }
    // A moment longer, so that the second half of a double tap does not land on the new page.
    window.setTimeout(() => {
      isSending = false;
      main.removeAttribute("aria-busy");
    }, 250);
  });
}

document.addEventListener("submit", send);
document.addEventListener("visibilitychange", listen);
window.addEventListener("pageshow", listen);
window.addEventListener("online", listen);
window.addEventListener("pagehide", hangUp);
listen();
