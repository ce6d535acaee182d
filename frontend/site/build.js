// What scripts/build-site knows when it bundles a script.

/**
 * @typedef {object} ModuleFile
 * @property {string} file Under the site's root. With `.gz` added, it is the same gzipped.
 * @property {number} bytes
 * @property {number} gzippedBytes
 * @property {Record<string, Part>} [parts] What has been cut out of it, by name.
 */

/**
 * @typedef {object} Part
 * @property {string} file Under the site's root.
 * @property {number} bytes
 * @property {{address: number, bytes: number}[]} places Where in the module's memory it goes, piece by piece.
 */

/**
 * @typedef {object} Build
 * @property {boolean} isDebug
 * @property {string} worker The worker's script.
 * @property {string} [root] The way from the page to the site's root. The single file has none.
 * @property {Record<"printer" | "scorer", ModuleFile>} [modules] Nor has it these.
 */

/** @type {Build} */
// @ts-expect-error The bundler writes the text in its place.
export const build = JSON.parse(globalThis.SANKASKEPP_BUILD);
