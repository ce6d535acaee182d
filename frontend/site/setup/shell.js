// Turns the document into the setup page, with the renderer answering in place of a server.

import { fill } from "../../setup/fields.js";
import { useTransport } from "../../setup/transport.js";
import { Failure } from "../failure.js";
import { prefetchLanguage } from "../languages.js";
import { stayReadyForOffline } from "../offline.js";
import { noteSetupInTab } from "../way_back.js";
import { askModule, call, files, renderer } from "./calls.js";
import { keepKit, leadToScorer } from "./keeping_score.js";
import { recall, remember, startAfresh } from "./remembering.js";
import { language, showFailure, showWaiting } from "./waiting.js";

/** The same faces as in frontend/setup/fonts.css. */
const FONTS = { "serif-bold": { weight: "bold" }, "serif-italic": { style: "italic" } };

/** @param {string} [form] As it was stored. */
async function pageFor(form) {
  const values = form === undefined ? undefined : new URLSearchParams(form);
  const { body } = await call("", navigator.languages.join(","), values);
  const text = new TextDecoder().decode(body);
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.getElementById("setup")) throw new Failure("crashed", text);
  return page;
}

/** If the module fails on the stored form, the last form that worked is shown, and the stored values filled in. */
async function firstPage() {
  const [draft] = await Promise.all([recall(), renderer.load("setup")]);
  try {
    return { page: await pageFor(draft?.typed) };
  } catch (failure) {
    if (!draft || draft.typed === draft.answered) throw failure;
    return { page: await pageFor(draft.answered), unanswered: draft.typed };
  }
}

async function addFontsAndIcon() {
  const { files: fonts } = await renderer.load("setup");
  for (const [name, descriptors] of Object.entries(FONTS)) {
    const bytes = fonts.get(name);
    if (bytes) document.fonts.add(new FontFace("Kit", bytes, descriptors));
  }
  const icon = document.querySelector("link[rel=icon]");
  const { body } = await call("scorer/icon.svg", "");
  icon?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(body))}`);
}

/** A kit that is printed may later be scanned on this device. @type {typeof askModule} */
async function askAndKeepPrintedKit(address, body) {
  const answer = await askModule(address, body);
  if (answer.body.type === "application/pdf") await keepKit();
  return answer;
}

async function show() {
  const { page, unanswered } = await firstPage();
  await addFontsAndIcon();
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  document.body.replaceChildren(...page.body.childNodes);

  useTransport(askAndKeepPrintedKit);
  // These look for their elements as they start.
  await import("../../setup/setup.js");
  const { act, form, refresh } = await import("../../setup/draft.js");
  const { download } = await import("../../setup/printing.js");
  remember(form);
  leadToScorer(form, act);
  stayReadyForOffline();
  form.addEventListener("click", ({ target }) => {
    const path = /** @type {Element} */ (target).closest("#save-logo")?.getAttribute("data-file") ?? "";
    const bytes = files.get(path);
    if (bytes) download(new Blob([bytes]), path.slice(path.lastIndexOf("/") + 1));
  });
  form.querySelector("#afresh")?.addEventListener("click", ({ currentTarget: button }) => {
    if (button instanceof HTMLElement && confirm(button.dataset.confirm)) startAfresh();
  });
  if (unanswered) {
    fill(form, new URLSearchParams(unanswered));
    refresh();
  }
}

export function startSetup() {
  showWaiting();
  noteSetupInTab();
  prefetchLanguage([language]);
  show().catch((failure) => showFailure(failure, startAfresh));
}
