// Runs before a page's own script. Times are in milliseconds, by the page's clock.

/** @returns {string | undefined} The first page's address, once the picture for it is ready. */
function drawnAddress() {
  const picture = document.getElementById("picture-1");
  const drawn = picture?.dataset.drawn;
  return drawn === picture?.dataset.page ? drawn : undefined;
}

/** @returns {Promise<number>} When the first page has a picture other than its present one. */
function nextPreview() {
  const shown = drawnAddress();
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (![undefined, shown].includes(drawnAddress())) {
        observer.disconnect();
        done(performance.now());
      }
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-drawn"] });
  });
}

/**
 * @param {string} selector
 * @param {string} text
 * @param {string} inputType
 * @returns {Promise<number>} How long it took until the preview was new.
 */
async function enter(selector, text, inputType) {
  // The other pages in view are drawn meanwhile, as between two keystrokes.
  await new Promise((done) => setTimeout(done, 300));
  const field = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const preview = nextPreview();
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType }));
  return (await preview) - start;
}

/**
 * Opens the editor for the kit's words, if need be, and types over a sentence.
 * @param {string} text
 * @returns {Promise<number>} How long it took until the editor's page was new.
 */
async function reword(text) {
  const FIELD = "words-rules-late-other";
  if (!document.getElementById(FIELD)) document.getElementById("reword")?.click();
  do await new Promise((done) => setTimeout(done, 300));
  while (!document.getElementById(FIELD));
  const field = /** @type {HTMLElement} */ (document.getElementById(FIELD));
  const drawn = new Promise((done) => document.getElementById("wording-picture-1")?.addEventListener("load", done));
  const start = performance.now();
  field.textContent = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await drawn;
  return performance.now() - start;
}

/** @returns {Promise<number>} When the page has handed out the kit's PDF, which is not saved. */
function download() {
  return new Promise((done) => {
    HTMLAnchorElement.prototype.click = () => done(performance.now());
    document.getElementById("download")?.click();
  });
}

/** @param {string} selector @returns {Promise<number>} When the page first has such an element, and has painted it. */
function first(selector) {
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector)) {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      }
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-drawn"] });
  });
}

Object.assign(window, {
  stopwatch: {
    firstForm: first("#new_names"),
    firstPreview: first("#picture-1[data-drawn]"),
    // The pictures that a first visit opens with have other addresses.
    firstAnswer: first("#picture-1[data-drawn^='pages/']"),
    firstScorer: first("main .current"),
    enter,
    reword,
    download,
  },
});
