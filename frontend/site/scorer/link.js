// Reads the language of a printed link, so that its file can be fetched before the module is here.
// docs/link.md has the format. The module reads and checks the link again, and has the last word.

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
/** The language comes before the texts and the names, and well within this. */
const START = /^#([A-Z2-7]{1,400})/;
const DIGEST_BYTES = 5;
/** The players, columns, rows, targets and shots. */
const NUMBERS_BEFORE_SHIPS = 5;
/** The points, the format, the starters, the board and the paper. Version 2 has the bronze match too. */
const NUMBERS_AFTER_SHIPS = 10;

/** @param {string} address A fragment. @returns {string} Empty, or nonsense, if it has no link. */
export function languageOfLink(address) {
  const characters = [...(START.exec(address.toUpperCase())?.[1] ?? "")];
  const bits = characters.map((character) => BASE_32.indexOf(character).toString(2).padStart(5, "0")).join("");
  const [version, ...body] = (bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2));
  const bytes = body.slice(DIGEST_BYTES);
  /** A number ends with a byte whose top bit is clear. @param {number} count */
  const skipNumbers = (count) => {
    for (let left = count; left > 0; left--) bytes.splice(0, bytes.findIndex((byte) => byte < 0x80) + 1);
  };
  skipNumbers(NUMBERS_BEFORE_SHIPS);
  skipNumbers(bytes.shift() ?? 0);
  skipNumbers(NUMBERS_AFTER_SHIPS + (version > 1 ? 1 : 0));
  const length = bytes.shift() ?? 0;
  return String.fromCharCode(...bytes.slice(0, length));
}
