// Turns the host's input into posts of the form. All the logic is in the Rust app.

import { act, form, hasUnsavedChanges, isBusy, refresh, waitingForms } from "./draft.js";
import { NAME_BOX } from "./fields.js";
import { deliver, upload, uploadAll, uploaded } from "./files.js";
import { drawPages } from "./pages.js";
import "./in_view.js";
import "./listing.js";
import "./restart.js";
import "./wording.js";

/** How often the page is asked for again while it has an element with `data-poll`. */
const POLL_MILLISECONDS = 2000;
const PASTING = ["insertFromPaste", "insertFromDrop"];
const GUEST = "application/x-guest";

const root = document.documentElement;
const nameBox = /** @type {HTMLTextAreaElement} */ (document.getElementById(NAME_BOX));
/** Whether the last click was on a button with `data-once`. */
let wasPressedOnce = false;
/** The buttons whose file is on its way. @type {Set<HTMLButtonElement>} */
const delivering = new Set();

/**
 * @param {Event} event
 * @returns {HTMLElement}
 */
function targetOf(event) {
  return /** @type {HTMLElement} */ (event.target);
}

/**
 * @param {Event} event
 * @returns {string | undefined} The id of the guest in whose row it happened.
 */
function guestOf(event) {
  const row = event.target instanceof Element ? event.target.closest("[data-guest]") : null;
  return row?.getAttribute("data-guest") ?? undefined;
}

/**
 * Names that must wait for their turn stay in the box, so the next one gets a line of its own.
 * @returns {void}
 */
function endLine() {
  if (isBusy() && /.$/.test(nameBox.value)) {
    nameBox.value += "\n";
    nameBox.scrollTop = nameBox.scrollHeight;
  }
}

/**
 * A name that is corrected while it waits in the box is added as it reads now.
 * @returns {void}
 */
function correctWaitingNames() {
  const lines = nameBox.value.match(/.*\n/g) ?? [];
  for (const values of waitingForms()) {
    const earlier = values.get(NAME_BOX) ?? "";
    if (!nameBox.value.startsWith(earlier)) {
      values.set(NAME_BOX, lines.slice(0, earlier.split("\n").length - 1).join(""));
    }
  }
}

/** @returns {Promise<void>} */
async function addNames() {
  endLine();
  const list = document.getElementById("guests");
  const before = list?.children.length ?? 0;
  await act("add");
  // Scroll a newly added guest into view.
  if (list?.children.length === before + 1) {
    list.scrollTop = list.scrollHeight;
  }
}

/**
 * @param {HTMLButtonElement} button
 * @returns {Promise<void>}
 */
async function press(button) {
  const { confirm: question, fetch: address } = button.dataset;
  if (delivering.has(button) || (question && !confirm(question))) {
    return;
  }
  if (button.value === "add") {
    endLine();
  }
  if (!address) {
    await act(button.value);
    return;
  }
  delivering.add(button);
  await saveAndDeliver(button, address).finally(() => {
    delivering.delete(button);
    button.removeAttribute("aria-busy");
  });
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} address
 * @returns {Promise<void>}
 */
async function saveAndDeliver(button, address) {
  button.setAttribute("aria-busy", "true");
  // A list that was dropped before the button was pressed belongs in the kit.
  await uploaded();
  const isForPaper = button.value === "save" && address.startsWith("kit.pdf");
  await act(isForPaper ? "save:paper" : button.value);
  if (!form.dataset.kit && button.value === "save") {
    /** @type {HTMLElement | null | undefined} */
    const fault = form.querySelector(".note.error")?.closest("[tabindex]");
    fault?.focus();
    return;
  }
  // The answer has put the button's own attributes back.
  button.setAttribute("aria-busy", "true");
  await deliver(button);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter instanceof HTMLButtonElement) {
    press(event.submitter);
  }
});

form.addEventListener("input", (event) => {
  if (event.target !== nameBox && !targetOf(event).matches("[data-action], [type=file], #listing input")) {
    refresh();
  }
});

nameBox.addEventListener("input", (event) => {
  correctWaitingNames();
  if (event instanceof InputEvent && PASTING.includes(event.inputType)) {
    addNames();
  } else if (form.querySelector("#notes-players .error")) {
    // The error may be about the text in the box.
    refresh();
  }
});

// Such a button goes away, so the second click of a double click would land on another.
form.addEventListener("click", (event) => {
  if (event.detail > 1 && wasPressedOnce) {
    event.preventDefault();
  } else {
    wasPressedOnce = targetOf(event).closest("[data-once]") !== null;
  }
});

form.addEventListener("change", (event) => {
  const control = targetOf(event);
  if (control.dataset.action) {
    act(control.dataset.action);
  } else if (control instanceof HTMLInputElement && control.files?.length) {
    if (control.multiple) {
      uploadAll([...control.files]);
    } else {
      upload(control, control.files[0]);
    }
    // Otherwise the same file could not be chosen again.
    control.value = "";
  }
});

form.addEventListener("click", (event) => {
  const chooser = targetOf(event).closest("[data-chooses]")?.getAttribute("data-chooses");
  if (chooser) {
    document.getElementById(chooser)?.click();
  }
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) {
    return;
  }
  if (event.repeat && targetOf(event).matches("[data-once], #undo")) {
    event.preventDefault();
  } else if (event.target === nameBox) {
    event.preventDefault();
    addNames();
  } else if (guestOf(event) && event.target instanceof HTMLInputElement) {
    event.preventDefault();
    const next = event.target.closest("li")?.nextElementSibling?.querySelector("input");
    (next ?? nameBox).focus();
  }
});

// A name's field would put a pasted list on one line.
form.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (guestOf(event) && text.includes("\n")) {
    event.preventDefault();
    nameBox.value = `${nameBox.value}\n${text}`.trim();
    addNames();
  }
});

form.addEventListener("dragstart", (event) => {
  const guest = guestOf(event);
  if (guest && targetOf(event).draggable) {
    event.dataTransfer?.setData(GUEST, guest);
  }
});

document.addEventListener("dragover", (event) => {
  const kinds = event.dataTransfer?.types ?? [];
  root.toggleAttribute("data-dropping", kinds.includes("Files"));
  if (kinds.includes("Files") || (kinds.includes(GUEST) && guestOf(event))) {
    event.preventDefault();
  }
});

document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) {
    root.removeAttribute("data-dropping");
  }
});

document.addEventListener("drop", (event) => {
  root.removeAttribute("data-dropping");
  const dragged = event.dataTransfer?.getData(GUEST);
  const files = [...(event.dataTransfer?.files ?? [])];
  if (dragged || files.length > 0) {
    event.preventDefault();
  }
  if (dragged) {
    act(`drag:${dragged} ${guestOf(event)}`);
  }
  uploadAll(files);
});

addEventListener("beforeunload", (event) => {
  // With no server, the browser may have stored the form.
  if (root.dataset.storage !== "kept" && (hasUnsavedChanges() || nameBox.value.trim())) {
    event.preventDefault();
  }
});

// The host may have edited the file in another window.
addEventListener("focus", refresh);

setInterval(() => {
  if (form.querySelector("[data-poll]") && !document.hidden) {
    refresh();
  }
}, POLL_MILLISECONDS);

drawPages();
