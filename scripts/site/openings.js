// Runs the renderer at build time, to make what a first visit opens with: the standard form and its
// kit's pages. frontend/site/setup/opening.js shows them while the same renderer is downloaded.

import { LENGTH_BYTES, readOutcome, writeCall } from "../../frontend/site/wire.js";

/** The form is the same on any site, so this address ends up nowhere. */
const SOME_SITE = "https://site.example";
const PICTURE = /<img [^>]*data-page="([^"]+)"/g;
const OK = 200;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes The renderer.
 * @param {Map<string, Uint8Array>} files The fonts and the languages, by name.
 * @returns {(address: string, headers: Record<string, string>) => string} Gets an address of the setup page's.
 */
function start(bytes, files) {
  const module = new WebAssembly.Module(bytes);
  /** @param {number} address @param {number} length */
  const memory = (address, length) => new Uint8Array(exported.memory.buffer, address >>> 0, length);
  /** @param {number} address @param {number} length */
  const text = (address, length) => new TextDecoder().decode(memory(address, length));
  /** @type {Uint8Array} */
  let pendingFile;
  /** The same functions as frontend/site/worker.js has. @type {Record<string, Record<string, Function>>} */
  const imports = {
    page: {
      panicked: (/** @type {number} */ address, /** @type {number} */ length) => console.error(text(address, length)),
      start_guard: () => true,
      end_guard() {},
      load_file(/** @type {number} */ address, /** @type {number} */ length) {
        const file = files.get(text(address, length));
        if (!file) throw new Error(`the site has no file named ${text(address, length)}`);
        pendingFile = file;
        return file.length;
      },
      copy_file: (/** @type {number} */ address) => memory(address, pendingFile.length).set(pendingFile),
    },
  };
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] ??= () => {
      throw new Error(`the module called ${name}, which no page provides`);
    };
  }
  /** @type {Record<string, any>} */
  const exported = new WebAssembly.Instance(module, imports).exports;
  exported.sankaskepp_start();

  return (address, headers) => {
    const call = writeCall({ address: `/setup/${address}`, headers, random: [], now: 0 }, new Map());
    memory(exported.sankaskepp_alloc(call.length), call.length).set(call);
    const at = exported.sankaskepp_setup() >>> 0;
    const length = new DataView(exported.memory.buffer).getUint32(at, true);
    const { status, body } = readOutcome(memory(at + LENGTH_BYTES, length).slice());
    const answer = new TextDecoder().decode(body);
    if (status !== OK) throw new Error(`the setup page answered "${address}" with ${status}: ${answer}`);
    return answer;
  };
}

/**
 * @param {Uint8Array<ArrayBuffer>} renderer
 * @param {Map<string, Uint8Array>} files The fonts and the languages, by name.
 * @param {string[]} tags The built-in languages.
 * @returns {{tag: string, content: Uint8Array}[]} One for each language that the setup page is offered in.
 */
export function renderOpenings(renderer, files, tags) {
  const get = start(renderer, files);
  return tags.flatMap((tag) => {
    const headers = { "accept-language": tag };
    const html = get("", { ...headers, site: SOME_SITE });
    if (!html.includes(`<html lang="${tag}"`)) return [];
    // The site's address is not known yet, so the pages are drawn as with no site: with no QR code.
    const addresses = [...get("", headers).matchAll(PICTURE)].map(([, address]) => address);
    if (addresses.length === 0) throw new Error(`the setup page in ${tag} has no preview`);
    const pictures = addresses.map((address) => get(address, headers));
    return [{ tag, content: Buffer.from(JSON.stringify({ html, pictures })) }];
  });
}
