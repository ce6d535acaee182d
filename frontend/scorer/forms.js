// Sends the page's forms through the outbox, and disables them while a tap could go wrong.

import { entries, outbox, refuse, send } from "./outbox.js";
import { main } from "./page.js";

/** A tap this soon after a change is a double tap, or was meant for the page as it was before. */
const SETTLE_MS = 500;

/** Until this time, a tap is the second half of a double tap, and is ignored. */
let settlesAt = 0;
/**
 * For each subject whose forms somebody else's entry has just changed: until this time, a tap is
 * shown as not saved.
 * @type {Map<string, number>}
 */
const subjectSettlesAt = new Map();
/** @type {Map<string, string>} */
let states = new Map();
/**
 * Safari before 15.4 does not say which button sent a form.
 * @type {HTMLButtonElement | null}
 */
let pressed = null;

/** @returns {HTMLFormElement[]} */
function forms() {
  return [...main.querySelectorAll("form")];
}

/**
 * @param {HTMLFormElement} form
 * @returns {string}
 */
function subjectOf(form) {
  return form.dataset.subject ?? "";
}

/** @returns {Set<string>} */
function waitingSubjects() {
  const waiting = entries().filter((entry) => entry.isWaiting);
  return new Set(waiting.map((entry) => entry.subject));
}

/** @returns {void} */
function markBusyForms() {
  const now = performance.now();
  const waiting = waitingSubjects();
  let isAnyBusy = now < settlesAt;
  for (const form of forms()) {
    const subject = subjectOf(form);
    const heldUntil = Math.max(settlesAt, subjectSettlesAt.get(subject) ?? 0);
    const isBusy = waiting.has(subject) || now < heldUntil;
    isAnyBusy ||= isBusy;
    form.classList.toggle("busy", isBusy);
    for (const control of form.querySelectorAll("button, [type=radio]")) {
      control.setAttribute("aria-disabled", String(isBusy));
    }
    for (const field of form.querySelectorAll("input")) {
      field.readOnly = waiting.has(subject);
    }
  }
  if (isAnyBusy) {
    main.setAttribute("aria-busy", "true");
  } else {
    main.removeAttribute("aria-busy");
  }
}

/** @returns {number} When the page will have settled. */
function settleFromNow() {
  // A timer may fire a moment early.
  window.setTimeout(markBusyForms, SETTLE_MS + 10);
  return performance.now() + SETTLE_MS;
}

/** @returns {void} */
function noteChangedForms() {
  const waiting = waitingSubjects();
  const earlier = states;
  states = new Map(forms().map((form) => [subjectOf(form), form.dataset.state ?? ""]));
  for (const [subject, state] of states) {
    if (earlier.has(subject) && earlier.get(subject) !== state && !waiting.has(subject)) {
      subjectSettlesAt.set(subject, settleFromNow());
    }
  }
  markBusyForms();
}

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function guardTap(event) {
  const target = /** @type {Element} */ (event.target);
  const button = target.closest("button");
  const isDoubleTap = performance.now() < settlesAt;
  const isHeld = target.closest(".busy") && target.closest("button, [type=radio]");
  if (isDoubleTap || isHeld) {
    event.preventDefault();
    event.stopPropagation();
    // While an entry waits, the tray says already that no other is taken.
    if (!isDoubleTap && button?.form && !waitingSubjects().has(subjectOf(button.form))) {
      const reason = /** @type {HTMLTemplateElement} */ (document.getElementById("page-changed"));
      refuse(entryOf(button.form, button), reason.content.textContent ?? "");
    }
    return;
  }
  pressed = button;
  // The tray closes, and uncovers whatever is under it.
  if (target.closest("#outbox button")) {
    settlesAt = settleFromNow();
    markBusyForms();
  }
}

/**
 * Enter on a cell would press the form's first button, and so enter an answer that nobody chose.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function ignoreEnterOnCell(event) {
  if (event.key === "Enter" && /** @type {Element} */ (event.target).matches("[type=radio]")) {
    event.preventDefault();
  }
}

/**
 * Describes the entry for the tray, such as "Match 4: C3, Hit".
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @returns {string}
 */
function labelOf(form, button) {
  const filled = form.querySelectorAll("input:checked, input:not([type=radio]):not([type=hidden])");
  const values = [...filled].map((input) => /** @type {HTMLInputElement} */ (input).value);
  const action = button?.dataset.says ?? button?.textContent?.trim();
  return `${form.dataset.label}: ${[values.join("–"), action].filter(Boolean).join(", ")}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @returns {Parameters<typeof send>[0]}
 */
function entryOf(form, button) {
  /** @type {Record<string, string>} */
  const fields = {};
  new FormData(form).forEach((value, name) => {
    fields[name] = String(value);
  });
  if (button?.name) {
    fields[button.name] = button.value;
  }
  const address = form.getAttribute("action") ?? "";
  return { address, fields, subject: subjectOf(form), label: labelOf(form, button) };
}

/**
 * @param {SubmitEvent} event
 * @returns {void}
 */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // A plain form is submitted by the browser, because its answer is a new page.
  if ("plain" in form.dataset) {
    return;
  }
  event.preventDefault();
  if (form.classList.contains("busy")) {
    return;
  }
  settlesAt = settleFromNow();
  document.getElementById("notice")?.replaceChildren();
  send(entryOf(form, pressed?.form === form ? pressed : null));
}

/** @returns {void} */
export function sendFormsByScript() {
  document.addEventListener("click", guardTap, true);
  main.addEventListener("keydown", ignoreEnterOnCell);
  main.addEventListener("submit", submit);
  main.addEventListener("refreshed", noteChangedForms);
  outbox.addEventListener("change", markBusyForms);
  noteChangedForms();
}
