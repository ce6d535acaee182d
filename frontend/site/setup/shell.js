// Turns the document into the setup page, with the renderer answering in place of a server.

import { fill } from "../../setup/fields.js";
import { useTransport } from "../../setup/transport.js";
import { Failure } from "../failure.js";
import { prefetchLanguage } from "../languages.js";
import { stayReadyForOffline } from "../offline.js";
import { noteSetupInTab } from "../way_back.js";
import { askModule, call, files, renderer } from "./calls.js";
import { keepKit, leadToScorer } from "./keeping_score.js";
import { fetchOpening, transportWhileStarting } from "./opening.js";
import { recall, remember, startAfresh } from "./remembering.js";
import { language, showFailure, showWaiting, startAboveForm } from "./waiting.js";

/** @param {string} [form] As it was stored. */
async function pageFor(form) {
  const values = form === undefined ? undefined : new URLSearchParams(form);
  const { body } = await call("", navigator.languages.join(","), values);
  const text = new TextDecoder().decode(body);
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.getElementById("setup")) throw new Failure("crashed", text);
  return page;
}

/**
 * If the module fails on the stored form, the last form that worked is shown, and the stored values filled in.
 * @param {import("./storage.js").Draft | undefined} draft
 */
async function firstPage(draft) {
  try {
    return { page: await pageFor(draft?.typed) };
  } catch (failure) {
    if (!draft || draft.typed === draft.answered) throw failure;
    return { page: await pageFor(draft.answered), unanswered: draft.typed };
  }
}

async function addIcon() {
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

/** @param {Document} page @param {typeof askModule} transport */
async function present(page, transport) {
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  document.body.replaceChildren(...page.body.childNodes);

  useTransport(transport);
  // These look for their elements as they start.
  await import("../../setup/setup.js");
  const { act, form, refresh } = await import("../../setup/draft.js");
  const { download } = await import("../../setup/printing.js");
  const { uploaded } = await import("../../setup/files.js");
  remember(form);
  leadToScorer(form, (action) => uploaded().then(() => act(action)));
  form.addEventListener("click", ({ target }) => {
    const path = /** @type {Element} */ (target).closest("#save-logo")?.getAttribute("data-file") ?? "";
    const bytes = files.get(path);
    if (bytes) download(new Blob([bytes]), path.slice(path.lastIndexOf("/") + 1));
  });
  form.querySelector("#afresh")?.addEventListener("click", ({ currentTarget: button }) => {
    if (button instanceof HTMLElement && confirm(button.dataset.confirm)) startAfresh({ keepsTranslations: true });
  });
  return { form, refresh };
}

/** @param {import("./opening.js").Opening} opening */
async function showOpening(opening) {
  /** @type {(value: unknown) => void} */
  let announceStart = () => {};
  const started = new Promise((resolve) => (announceStart = resolve));
  const { refresh } = await present(opening.page, transportWhileStarting(opening, started, askAndKeepPrintedKit));
  // The kit in view has yet to be made here, with this site's QR code.
  refresh();
  // Any call shows whether the renderer works, and this one is needed anyway.
  announceStart(await startAboveForm(addIcon));
}

/** @param {import("./storage.js").Draft | undefined} draft */
async function showAnswered(draft) {
  const { page, unanswered } = await firstPage(draft);
  await addIcon();
  const { form, refresh } = await present(page, askAndKeepPrintedKit);
  if (unanswered) {
    fill(form, new URLSearchParams(unanswered));
    refresh();
  }
}

/** A host who has a draft is never shown the standard form, and so cannot type over their own. */
async function show() {
  const coming = fetchOpening(language);
  // The opening has the link to itself until it is here. The first call tells of a failure.
  coming.then(() => renderer.load("setup")).catch(() => undefined);
  const draft = await recall();
  prefetchLanguage([new URLSearchParams(draft?.typed).get("page_language") ?? language]);
  const opening = draft ? undefined : await coming;
  await (opening ? showOpening(opening) : showAnswered(draft));
  stayReadyForOffline();
}

export function startSetup() {
  showWaiting();
  noteSetupInTab();
  show().catch((failure) => showFailure(failure, () => startAfresh({ keepsTranslations: false })));
}
