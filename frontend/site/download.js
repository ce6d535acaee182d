// Downloads one of the site's compressed files.

/*! xz-decompress, by Tim Perry and Steven Sanderson. License: MIT */
import { XzReadableStream } from "xz-decompress";

import { build } from "./build.js";

/** @typedef {import("./wire.js").Bytes} Bytes */

/** The site's folder. Undefined in the single file. */
export const root = build.root && new URL(build.root, location.href).href;

/**
 * @param {import("./build.js").SiteFile} siteFile
 * @param {(bytes: number) => void} [onChunk]
 */
export async function download(siteFile, onChunk = () => {}) {
  const address = `${root}${siteFile.file}.xz`;
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onChunk(read.value.length);
  }
  // This fails if the answer is something else, such as a guest network's login page.
  return decompress(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}

/** @param {Bytes} compressed */
export async function decompress(compressed) {
  // The stream is a Response's, since a Blob's fails in WebKit under file://.
  const stream = new XzReadableStream(new Response(compressed).body);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
