// Replaces the server when the scorer runs in the phone's own browser.

/**
 * @typedef {object} Device
 * @property {(address: string, options?: RequestInit) => Promise<{status: number, text: string}>} request
 * @property {(address: string) => void} replace Shows another page in this one's place.
 * @property {(listener: () => void) => void} onChange Listens for changes to the scores.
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
