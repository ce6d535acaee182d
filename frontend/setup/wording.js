// The editor for the kit's words: opens it on the page in view, and turns input into requests.

import { act, form, showTrouble as showOnPage } from "./draft.js";
import { showReason } from "./files.js";
import { download } from "./printing.js";
import { request } from "./transport.js";
import { addFootholds, cursorIn, dropFootholdAtCursor, enter, insert, paste, returnTo, typedIn } from "./wording_fields.js";
import { chosenIn, nameOf } from "./wording_languages.js";
import { isSending, kitInView, send } from "./wording_requests.js";
import { dialog, entryOf, markCurrent, part, showChange, showTrouble, showWhole } from "./wording_view.js";

/** How long after an edit the whole list is asked for again, where that is needed. */
const PAUSE_MILLISECONDS = 1500;
/** These give the values that other messages' variables show. */
const GIVES_VALUES = /^(mark-|number-word$)/;
/** What a browser may do to a field, besides changing its emphasis. */
const PLAIN_INPUT = /^(insertText|insertReplacementText|insert(From)?Composition|delete(?!ByDrag)|history)/;

/** Set while the kit lacks an edit. It has the language that was last translated into, if any. @type {string | null} */
let edited = null;
/** Where a tool is to act, once it has the focus. @type {import("./wording_fields.js").Cursor | null} */
let lastCursor = null;
let pause = 0;

/** @returns {{mode: string, language: string, sheet: string}} */
function inView() {
  const { mode = "", language = "", sheet = "" } = part("#wording-editor")?.dataset ?? {};
  return { mode, language, sheet };
}

/**
 * @param {Record<string, string>} fields
 * @param {import("./wording_requests.js").Job["show"]} show
 * @returns {void}
 */
function ask(fields, show) {
  send({ fields, show, fail: (trouble, reason) => (dialog.open ? showTrouble(trouble, reason) : failOnPage(trouble, reason)) });
}

/** @type {import("./wording_requests.js").Job["fail"]} */
function failOnPage(trouble, reason) {
  if (reason) {
    showReason("refused", reason);
  } else {
    showOnPage(trouble === "unreachable" ? "contact" : "failed");
  }
}

/**
 * @param {Record<string, string>} fields
 * @returns {void}
 */
function open(fields) {
  ask(fields, (served) => {
    showWhole(served);
    goTo(served.editor.dataset.focus ?? "");
    if (isWithoutPage()) {
      renewList(0);
    }
  });
}

/**
 * @param {string} id
 * @returns {void}
 */
function goTo(id) {
  const entry = entryOf(id);
  const field = entry && part(".words", part("mark", entry)?.closest(".form") ?? entry);
  if (field) {
    enter(field);
    field.scrollIntoView({ block: "center" });
  }
}

/** @returns {boolean} Whether it takes the sheets of other evenings to tell if the texts fit. */
function isWithoutPage() {
  return inView().sheet === "rest" && inView().language !== "";
}

/**
 * Renews every entry's notes and values.
 * @param {number} delay
 * @returns {void}
 */
function renewList(delay) {
  clearTimeout(pause);
  const fields = { ...inView(), ...(isWithoutPage() && { thorough: "" }) };
  pause = setTimeout(() => ask(fields, (served) => showIfInView(served, false)), delay);
}

/** @type {typeof showChange} */
function showIfInView(served, hasNewText) {
  const { language, sheet } = served.editor.dataset;
  if (language === inView().language && sheet === inView().sheet) {
    showChange(served, hasNewText);
  }
}

/**
 * @param {HTMLElement} entry
 * @param {{edit: string, text?: string}} edit
 * @returns {void}
 */
function change(entry, edit) {
  const { mode, language } = inView();
  const id = entry.dataset.id ?? "";
  const isTyped = "text" in edit;
  edited = mode === "translate" ? language : (edited ?? "");
  ask({ ...inView(), ...edit, id, language_name: nameOf(language, language) }, (served) => {
    showIfInView(served, !isTyped);
    if (!isTyped) {
      // After a removal, the focus goes to the button that undoes it.
      const next = edit.edit === "remove" ? part("[data-edit=put-back]", entry) : null;
      enter(next ?? part(".words", entry) ?? entry);
    }
  });
  if (isWithoutPage() || GIVES_VALUES.test(id)) {
    renewList(PAUSE_MILLISECONDS);
  }
}

/** @returns {number} The number of the page that takes up most of the window. */
function pageInView() {
  let best = { number: 1, height: 0 };
  for (const [index, page] of [...form.querySelectorAll("#pages > li")].entries()) {
    const { top, bottom } = page.getBoundingClientRect();
    const height = Math.min(bottom, innerHeight) - Math.max(top, 0);
    if (height > best.height + 1) {
      best = { number: index + 1, height };
    }
  }
  return best.number;
}

/** @returns {Promise<void>} */
async function downloadFile() {
  const query = new URLSearchParams({ language: inView().language, kit: kitInView() });
  const answer = await request(`translation.ftl?${query}`).catch(() => null);
  if (answer?.ok) {
    download(answer.body, answer.fileName);
  } else {
    showTrouble("failed", await answer?.body.text());
  }
}

/**
 * @param {HTMLElement} button One of the current entry's tools.
 * @returns {void}
 */
function useTool(button) {
  const entry = button.closest(".entry") ?? dialog;
  if (!entry.querySelector(".words:focus")) {
    if (lastCursor && entry.contains(lastCursor.field)) {
      returnTo(lastCursor);
    } else {
      enter(part(".words", entry) ?? button);
    }
  }
  const field = /** @type {HTMLElement} */ (document.activeElement);
  if (button.dataset.command) {
    document.execCommand(button.dataset.command);
  } else {
    insert(field, [...button.childNodes].map((node) => node.cloneNode(true)));
  }
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

form.addEventListener("click", (event) => {
  const mode = closest(event, "[data-wording]")?.dataset.wording;
  const picture = closest(event, "#pages img");
  if (mode) {
    open({ mode, page: String(pageInView()) });
  } else if (picture) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    open({ mode: "reword", page: picture.id.replace("picture-", ""), x: String(x), y: String(y) });
  }
});

dialog.addEventListener("click", (event) => {
  const entry = closest(event, ".entry");
  const edit = closest(event, "[data-edit]")?.dataset.edit;
  const tool = closest(event, ".tools button");
  if (entry && edit) {
    change(entry, { edit });
  } else if (tool) {
    useTool(tool);
  } else if (closest(event, "#wording-done")) {
    dialog.close();
  } else if (closest(event, "#wording-download:not([aria-disabled])")) {
    downloadFile();
  } else {
    goTo(closest(event, "rect")?.dataset.id ?? "");
  }
});

// A phone's keyboard would close if a tool took the focus.
dialog.addEventListener("mousedown", (event) => {
  if (closest(event, ".tools button")) {
    event.preventDefault();
  }
});

dialog.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) {
    return;
  }
  if (target.id === "wording-language") {
    open({ ...inView(), language: chosenIn(target) || inView().language });
  } else {
    open({ ...inView(), sheet: target.value });
  }
});

dialog.addEventListener("focusin", (event) => {
  const entry = closest(event, ".entry");
  markCurrent(entry?.dataset.id ?? "");
  // The tools come next in the order of tabbing, whichever of the forms is typed in.
  const tools = entry && part(".tools", entry);
  const field = closest(event, "[data-key]");
  if (field && tools) {
    field.closest(".form")?.after(tools);
    addFootholds(field);
  }
});

// By the time that a field has lost the focus, the browser has moved the cursor.
dialog.addEventListener("keydown", (event) => {
  const field = closest(event, "[data-key]");
  if (field && event.key === "Tab") {
    lastCursor = cursorIn(field);
  }
});

dialog.addEventListener("beforeinput", (event) => {
  const field = closest(event, "[data-key]");
  if (!field || PLAIN_INPUT.test(event.inputType)) {
    return;
  }
  const isEmphasis = ["formatBold", "formatItalic"].includes(event.inputType);
  if (isEmphasis && closest(event, "[data-emphasis]")) {
    return;
  }
  event.preventDefault();
  if (event.inputType === "insertParagraph") {
    const fields = [...dialog.querySelectorAll(".words")];
    const next = fields[fields.indexOf(field) + 1];
    enter(next instanceof HTMLElement ? next : field);
  }
});

dialog.addEventListener("paste", (event) => {
  const field = closest(event, "[data-key]");
  if (field && event.clipboardData) {
    event.preventDefault();
    paste(field, event.clipboardData);
  }
});

dialog.addEventListener("input", (event) => {
  const entry = closest(event, ".entry");
  if (event instanceof InputEvent && event.inputType === "insertText") {
    dropFootholdAtCursor();
  }
  if (entry) {
    change(entry, typedIn(entry));
  }
});

/** @returns {void} Lays the kit out again, once the editor is closed and its last edit is saved. */
function updateKit() {
  if (edited !== null && !dialog.open && !isSending()) {
    clearTimeout(pause);
    act(`reworded:${edited}`);
    edited = null;
  }
}

dialog.addEventListener("close", updateKit);
form.addEventListener("wording-sent", updateKit);

addEventListener("beforeunload", (event) => {
  if (isSending()) {
    event.preventDefault();
  }
});
