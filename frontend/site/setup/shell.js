// Makes the document the setup page, with the printer's module in the server's place.

import { fill } from "../../setup/fields.js";
import { useTransport } from "../../setup/transport.js";
import { Failure } from "../failure.js";
import { askModule, call, printer } from "./calls.js";
import { recall, remember, startAfresh } from "./remembering.js";
import { showFailure, showWaiting } from "./waiting.js";

/** As frontend/setup/fonts.css has them. */
const FONTS = { "bold.otf": { weight: "bold" }, "italic.otf": { style: "italic" } };

/** @param {string} [form] As it was stored. */
async function pageFor(form) {
  const values = form === undefined ? undefined : new URLSearchParams(form);
  const { body } = await call("", navigator.languages.join(","), values);
  const text = new TextDecoder().decode(body);
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.getElementById("setup")) throw new Failure("crashed", text);
  return page;
}

/** A form that the module fails on is not lost: it is typed into the last one that it answered. */
async function firstPage() {
  const [draft] = await Promise.all([recall(), printer.load()]);
  try {
    return { page: await pageFor(draft?.typed) };
  } catch (failure) {
    if (!draft || draft.typed === draft.answered) throw failure;
    return { page: await pageFor(draft.answered), unanswered: draft.typed };
  }
}

async function dress() {
  for (const [name, descriptors] of Object.entries(FONTS)) {
    const { body } = await call(`setup/${name}`, "");
    document.fonts.add(new FontFace("Kit", body, descriptors));
  }
  const icon = document.querySelector("link[rel=icon]");
  const { body } = await call("scorer/icon.svg", "");
  icon?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(body))}`);
}

async function show() {
  const { page, unanswered } = await firstPage();
  await dress();
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  document.body.replaceChildren(...page.body.childNodes);

  useTransport(askModule);
  // These look for their elements as they start.
  await import("../../setup/setup.js");
  const { form, refresh } = await import("../../setup/draft.js");
  remember(form);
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
  show().catch((failure) => showFailure(failure, startAfresh));
}
