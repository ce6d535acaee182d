// Stands in for the server, where the scores are kept on the phone itself.

/**
 * @typedef {object} Device
 * @property {(address: string, options?: RequestInit) => Promise<{status: number, text: string}>} request
 * @property {(address: string) => void} replace Shows another page in this one's place.
 * @property {(listener: () => void) => void} onChange The scores may have changed.
 */

/** @type {Device | null} */
export let device = null;

/**
 * @param {Device} own
 * @returns {void}
 */
export function runOn(own) {
  device = own;
}
