// The scorer with no server. A page's address is the fragment, which never leaves the phone: this
// follows links and forms to the module, and shows or downloads what it answers.

import { runOn } from "../../scorer/device.js";
import { build } from "../build.js";
import { Failure } from "../failure.js";
import { offerWayBack } from "../way_back.js";
import { ask, checkStorage, onChangeElsewhere, scorer, textOf } from "./calls.js";
import { requestOf } from "./forms.js";
import { chooseLanguage, keepLanguageOfKit, languageInQuery, prefetchLanguageOf } from "./language.js";
import { firstKnownLanguage, news, retract, tell, tellProgress, tellUntilClosed } from "./news.js";
import { isReleaseGone, keepForOffline, openInNewest } from "./release.js";
import { isFollowingScores, needsNewDocument, present } from "./screen.js";
import { StorageFailure } from "./storage.js";

/** @typedef {import("./calls.js").Request} Request */
/** @typedef {"push" | "replace"} Step Whether a visit adds an entry to the browser's history. */

/** A link, or the list of evenings. Any other fragment is an anchor within a page. */
const SCORER_ADDRESS = /^#(\/|[A-Z2-7]{16})/i;
/** The review of a hand-over, which is drawn as the hand-over page but has an address of its own. */
const REVIEW_ADDRESS = /^#[^/]+\/review\?/;
const MESSAGES = { unreachable: "shell-unreachable", unsupported: "shell-unsupported", crashed: "shell-crashed" };
const OK = 200;
const DOWNLOAD_MS = 60_000;

/** Counts the visits, as only the latest one's page is shown. */
let visits = 0;
let hasShownPage = false;
/** Whether the same document is the setup page at other addresses. */
let isBesideSetup = false;

/** @param {import("../wire.js").Outcome & {address: string}} outcome */
function download(outcome) {
  const given = outcome.headers["content-disposition"]?.match(/filename="(.*)"/)?.[1];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([outcome.body], { type: outcome.headers["content-type"] }));
  link.download = given ?? outcome.address.split("?")[0].split("/").pop() ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * The first page of the address's evening. Without its slash it would count as a scan.
 * @param {string} address
 */
function homeOf(address) {
  return `${address.split("/")[0]}/`;
}

/** @param {string} id */
function scrollToAnchor(id) {
  const place = document.getElementById(id);
  if (!place) return false;
  place.scrollIntoView();
  focusQuietly(place);
  return true;
}

/** Moves the focus for keyboards and screen readers, as loading a new document would. @param {HTMLElement} element */
function focusQuietly(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** @param {Step} step @param {string} address */
function updateHistory(step, address) {
  if (step === "push" && address !== location.hash) {
    history.replaceState({ scrolled: scrollY }, "");
    history.pushState(null, "", address);
  } else {
    history.replaceState(history.state, "", address);
  }
}

/**
 * @param {string} address
 * @param {Step} step
 * @param {Request} [request]
 * @returns {Promise<void>}
 */
async function visit(address, step, request) {
  const own = ++visits;
  const isStillWanted = () => own === visits;
  const outcome = await ask(address, request);
  retract("module");
  keepLanguageOfKit(outcome.address);
  // Anything but HTML is downloaded and never shown, since a guest's text is not escaped in it.
  if (!outcome.headers["content-type"]?.startsWith("text/html")) {
    if (outcome.status !== OK) throw new Error(`${outcome.status}: ${textOf(outcome)}`);
    download(outcome);
    if (step === "replace") await visit(homeOf(address), step);
    return;
  }
  if (!isStillWanted()) return;

  const page = new DOMParser().parseFromString(textOf(outcome), "text/html");
  if (needsNewDocument(page)) {
    updateHistory(step, outcome.address);
    location.reload();
    return;
  }
  const ownAddress = REVIEW_ADDRESS.test(outcome.address) ? outcome.address : page.body.dataset.address;
  updateHistory(step, ownAddress ?? (outcome.address || "#/"));
  const scrolled = step === "replace" ? history.state?.scrolled : 0;
  await present(page, isStillWanted);
  offerWayBack();
  if (!build.modules) document.getElementById("newest")?.remove();
  if (!scrollToAnchor(address.split("#")[2] ?? "")) {
    scrollTo(0, scrolled ?? 0);
    const heading = document.querySelector("h1");
    if (heading && hasShownPage) focusQuietly(heading);
  }
  hasShownPage = true;
}

/** @type {typeof visit} */
async function go(address, step, request) {
  try {
    await visit(address, step, request);
  } catch (failure) {
    await explain(failure, address);
  }
}

/** @param {unknown} failure @param {string} address */
async function explain(failure, address) {
  // calls.js has already shown a message for this.
  if (failure instanceof StorageFailure) return;
  console.error(failure);
  const reason = failure instanceof Failure ? failure.reason : "crashed";
  if (!hasShownPage) {
    tell("module", MESSAGES[reason], { id: "shell-try-again", action: () => location.reload() });
  } else if (reason !== "unreachable") {
    tellUntilClosed("module", MESSAGES[reason]);
  } else if (await isReleaseGone()) {
    openInNewest(address);
  } else {
    tellUntilClosed("module", "shell-printer-unreachable");
  }
}

/** The choice is remembered, so it is not made until the language is here. @param {string} tag @param {string} address */
async function changeLanguage(tag, address) {
  try {
    await chooseLanguage(tag);
  } catch {
    tellUntilClosed("language", "shell-language-unreachable");
    if (await isReleaseGone()) openInNewest(address);
    return;
  }
  retract("language");
  await go(address, "push");
}

/** @param {MouseEvent} event */
function followLink(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#newest")) openInNewest(location.hash);
  const address = target.closest("a")?.getAttribute("href");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!address?.startsWith("#") || event.defaultPrevented || wantsNewTab) return;
  event.preventDefault();
  const language = target.closest("a")?.hreflang;
  if (language) changeLanguage(language, address);
  else if (SCORER_ADDRESS.test(address)) go(address, "push");
  else scrollToAnchor(address.slice(1));
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
async function send(form, submitter) {
  const address = form.getAttribute("action") ?? location.hash;
  await go(address, "push", await requestOf(form, submitter));
}

function takeOverNavigation() {
  history.scrollRestoration = "manual";
  document.addEventListener("click", followLink);
  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    send(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form && target.closest(".chooser")) send(target.form, null);
  });
  window.addEventListener("popstate", () => {
    // In the single file, Back may lead out of the scorer.
    if (isBesideSetup && !SCORER_ADDRESS.test(location.hash)) location.reload();
    else go(location.hash, "replace");
  });
}

/** @type {import("../../scorer/device.js").Device} */
const device = {
  async request(address, options = {}) {
    const headers = { ...Object(options.headers), "content-type": "application/x-www-form-urlencoded" };
    try {
      const outcome = await ask(address, { method: options.method, headers, body: options.body?.toString() });
      return { status: outcome.status, text: textOf(outcome) };
    } catch (failure) {
      explain(failure, address);
      throw failure;
    }
  },
  replace: (address) => go(address, "replace"),
  onChange: (listener) => onChangeElsewhere(() => isFollowingScores() && listener()),
};

/** Makes the document the scorer, at the address in its fragment. */
export async function startScorer() {
  document.documentElement.lang = firstKnownLanguage([...languageInQuery(location.hash), ...navigator.languages]);
  document.body.replaceChildren(news);
  tellProgress("shell-loading", 0);
  runOn(device);
  takeOverNavigation();
  prefetchLanguageOf(location.hash);
  // Once the module is here, the service worker finds it in the browser's cache.
  if (!isBesideSetup) scorer.load("scorer").then(keepForOffline, () => undefined);
  await go(location.hash, "replace");
  if (hasShownPage) await checkStorage();
}

/**
 * For a page that is the setup page unless its address is the scorer's, as the single file is. With
 * this called first, `<a href="#LINK">` keeps the score for that link on this device, and
 * `<a href="#/">` lists the evenings.
 * @returns {boolean} Whether the document is now the scorer's, and the caller must leave it alone.
 */
export function keepScoreIfAsked() {
  isBesideSetup = true;
  if (SCORER_ADDRESS.test(location.hash)) {
    startScorer();
    return true;
  }
  window.addEventListener("hashchange", () => SCORER_ADDRESS.test(location.hash) && location.reload());
  return false;
}
