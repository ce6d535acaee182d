// Turns a submitted form into the request that a browser would send for it.

/** More than any field accepts. A video that is picked by mistake is only read this far. */
const MOST_BYTES = 32_000_000;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @returns {Promise<import("./calls.js").Request>}
 */
export async function requestOf(form, submitter) {
  const data = new FormData(form);
  if (submitter instanceof HTMLButtonElement && submitter.name) data.set(submitter.name, submitter.value);
  const body = form.enctype === "multipart/form-data" ? withFilesCut(data) : await withFilesAsText(form, data);
  const encoded = new Response(body);
  return {
    method: "POST",
    headers: { "content-type": encoded.headers.get("content-type") ?? "" },
    body: new Uint8Array(await encoded.arrayBuffer()),
  };
}

/** @param {FormData} data */
function withFilesCut(data) {
  const cut = new FormData();
  data.forEach((value, name) => cut.append(name, value instanceof File ? value.slice(0, MOST_BYTES) : value));
  return cut;
}

/** @param {HTMLFormElement} form @param {FormData} data */
async function withFilesAsText(form, data) {
  const fields = new URLSearchParams();
  data.forEach((value, name) => typeof value === "string" && fields.append(name, value));
  for (const input of form.querySelectorAll("input")) {
    const file = input.files?.[0];
    if (!file) continue;
    if (file.size > Number(input.dataset.mostBytes ?? MOST_BYTES)) fields.append("oversized", "yes");
    else fields.append(input.name, await file.text());
    // Otherwise the same file could not be picked again.
    input.value = "";
  }
  return fields;
}
