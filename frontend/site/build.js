// What scripts/build-site knows when it bundles a script.

/**
 * @typedef {object} SiteFile
 * @property {string} file Relative to the site's root, without the `.xz` of the compressed file.
 * @property {number} bytes
 * @property {number} compressedBytes
 */

/** @typedef {SiteFile & {name: string, preloadedBy: string[]}} FontFile See scripts/site/fonts.js. */
/** @typedef {SiteFile & {name: string, tag: string}} LanguageFile See scripts/site/languages.js. */

/**
 * @typedef {object} Build
 * @property {boolean} isDebug
 * @property {string} worker The worker's script.
 * @property {string} [root] The path from the page to the site's root. The single file lacks this and the rest.
 * @property {Record<"renderer" | "scorer", SiteFile>} [modules]
 * @property {FontFile[]} [fonts]
 * @property {LanguageFile[]} [languages] All but English.
 * @property {(SiteFile & {tag: string})[]} [openings] Only the setup page has these. See scripts/site/openings.js.
 */

/** @type {Build} */
// @ts-expect-error esbuild replaces this with a string when it bundles.
export const build = JSON.parse(globalThis.SANKASKEPP_BUILD);
