// What the scorer remembers of a guest: their language and their name. No server gets these.

const PREFIX = "sankaskepp cookie ";

/** For a browser that stores nothing. @type {Map<string, string>} */
const unstored = new Map();

/**
 * Each evening has its own, as the next may have other guests and another language.
 * @param {string} evening
 * @param {string} header A Set-Cookie.
 */
export function keepCookie(evening, header) {
  const [pair] = header.split(";");
  const key = `${PREFIX}${evening} ${pair.split("=")[0]}`;
  try {
    localStorage.setItem(key, pair);
    unstored.delete(key);
  } catch {
    unstored.set(key, pair);
  }
}

/** @param {string} evening @returns {string} A Cookie header. */
export function cookiesFor(evening) {
  const all = new Map([...stored(), ...unstored]);
  const own = [...all].filter(([key]) => key.startsWith(`${PREFIX}${evening} `));
  return own.map(([, pair]) => pair).join("; ");
}

/** @returns {[string, string][]} */
function stored() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}
