// Keeps the television's page up to date, and turns its pages.

import { keepUpToDate } from "./contact.js";
import { keepNamesApart } from "./names.js";
import { refresh } from "./page.js";

const body = document.body;

/** @returns {void} */
function turnPage() {
  const next = document.getElementById("turning")?.dataset.next;
  if (next && document.getElementById("offline")?.hidden) {
    body.dataset.address = next;
    // If this fails, the page stays until the next turn. The event stream reports lost contact.
    refresh().catch(() => undefined);
  }
}

keepNamesApart();
keepUpToDate();
window.setInterval(turnPage, Number(body.dataset.seconds) * 1000);
