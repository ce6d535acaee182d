// Uploads a list, a logo or a font, and downloads files to print or to keep.

import { act, form, showTrouble } from "./draft.js";
import { download, print } from "./printing.js";
import { request } from "./transport.js";

/**
 * The file input that accepts this file, or else the first, which is the guest list's.
 * @param {File} file
 * @returns {HTMLInputElement}
 */
function chooserFor(file) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const choosers = form.querySelectorAll("input[type=file][accept]");
  const name = file.name.toLowerCase();
  for (const chooser of choosers) {
    if (chooser.accept.split(",").some((ending) => name.endsWith(ending))) {
      return chooser;
    }
  }
  return choosers[0];
}

/**
 * Uploads each file through its own input. A config comes first, since it may name the others.
 * @param {File[]} files
 * @returns {Promise<void>}
 */
export async function uploadAll(files) {
  const rank = (/** @type {File} */ file) => (chooserFor(file).dataset.kind === "config" ? 0 : 1);
  for (const file of [...files].sort((one, other) => rank(one) - rank(other))) {
    const chooser = chooserFor(file);
    if (chooser.dataset.confirm && !confirm(chooser.dataset.confirm)) {
      return;
    }
    await upload(chooser, file);
  }
}

/**
 * @param {HTMLInputElement} chooser
 * @param {File} file
 * @returns {Promise<void>}
 */
export async function upload(chooser, file) {
  const { kind, mostBytes } = chooser.dataset;
  if (file.size > Number(mostBytes)) {
    showTrouble("too-large");
    return;
  }
  const address = `uploads/${kind}?${new URLSearchParams({ name: file.name })}`;
  const answer = await request(address, file).catch(() => null);
  if (!answer?.ok) {
    showTrouble("upload");
    return;
  }
  await act(`${kind}:${await answer.body.text()}`);
  // The result for a file that has no field of its own is shown at the top of the page.
  const isToldAtTop = kind === "config" || form.querySelector("#notes-general .error");
  const place = isToldAtTop ? form.querySelector("#notes-general") : chooser.closest("section, details");
  place?.scrollIntoView({ block: "nearest" });
}

/**
 * Gets the address in `data-fetch`, for the kit in view.
 * @param {HTMLElement} button
 * @returns {Promise<void>}
 */
export async function deliver(button) {
  const [path, own] = (button.dataset.fetch ?? "").split("?");
  const query = new URLSearchParams(own);
  query.set("kit", form.dataset.kit ?? "");
  const answer = await request(`${path}?${query}`).catch(() => null);
  if (!answer?.ok) {
    const reason = await answer?.body.text();
    if (reason) {
      form.querySelector("#troubles .download")?.replaceChildren(reason);
    }
    showTrouble("download");
  } else if ("print" in button.dataset) {
    print(answer.body, answer.fileName);
  } else {
    download(answer.body, answer.fileName);
  }
}
