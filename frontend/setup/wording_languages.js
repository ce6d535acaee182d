// The languages to translate into, by the names that the browser has for them.

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Forms of a language that are often written apart. */
const REGIONAL = ["en-US", "es-419", "fr-CA", "pt-BR", "sr-Latn", "zh-Hant"];
/** These stand for several languages, or for none. */
const NO_LANGUAGES = ["mis", "mul", "und", "zxx"];

/** @type {string[] | undefined} */
let codes;

/** @returns {string[]} A browser lists no languages, so it is asked about every code that there could be. */
function namedCodes() {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const short = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const long = short.flatMap((start) => LETTERS.map((third) => start + third));
  const named = [...short, ...long].filter((code) => names.of(code) && !NO_LANGUAGES.includes(code));
  // An outdated code has the name of its successor.
  return [...named.filter((code) => Intl.getCanonicalLocales(code)[0] === code), ...REGIONAL];
}

/**
 * @param {string} code
 * @param {string} spoken The language to name it in.
 * @returns {string}
 */
export function nameOf(code, spoken) {
  const name = new Intl.DisplayNames([spoken, "en"], { type: "language", fallback: "none" }).of(code);
  return name ? capitalised(name) : code;
}

/**
 * @param {string} name
 * @returns {string}
 */
function capitalised(name) {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * A browser has no names for many small languages, so the menu's last choice asks for a code.
 * @param {HTMLSelectElement} menu
 * @returns {string} Empty if no code is given.
 */
export function chosenIn(menu) {
  return menu.value === "?" ? (prompt(menu.selectedOptions[0].text) ?? "").trim() : menu.value;
}

/**
 * @param {HTMLSelectElement} menu
 * @param {string} chosen
 * @returns {void}
 */
export function offerLanguages(menu, chosen) {
  const spoken = document.documentElement.lang;
  const names = new Intl.DisplayNames(spoken, { type: "language" });
  const own = [...(menu.dataset.own ?? "").split(" "), chosen].filter(Boolean);
  const offered = [...new Set([...(codes ??= namedCodes()), ...own])];
  const withOwnName = new Set(Intl.DisplayNames.supportedLocalesOf(offered));
  const options = [];
  for (const code of offered) {
    const name = capitalised(names.of(code) ?? code);
    const ownName = withOwnName.has(code) ? nameOf(code, code) : name;
    options.push(new Option(ownName === name ? name : `${name} · ${ownName}`, code));
  }
  const collator = new Intl.Collator(spoken);
  menu.options[0].after(...options.sort((a, b) => collator.compare(a.text, b.text)));
  menu.value = chosen;
}
