// Korean and English, and numbers and dates in either.

/**
 * A piece of a Fluent message, as the server sends it.
 * @typedef {string | { argument: string } | { by: string, cases: { [name: string]: Part[] }, otherwise: string }} Part
 * @typedef {Record<string, string | number | null | undefined>} Values
 */

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => ["ko", "en"].includes(code));

export const lang = (localStorage.getItem("lang") ?? preferred) === "ko" ? "ko" : "en";

/** @type {Record<string, Part[] | undefined>} */
const words = await (await fetch(`words/${lang}.json`)).json();
const plurals = new Intl.PluralRules(lang);

export function switchLanguage() {
  localStorage.setItem("lang", lang === "ko" ? "en" : "ko");
  location.reload();
}

/**
 * @param {Part[]} parts
 * @param {Values} values
 * @returns {string}
 */
function filledIn(parts, values) {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    if ("argument" in part) return values[part.argument];
    const names = [String(values[part.by]), plurals.select(Number(values[part.by]))];
    return filledIn(part.cases[names.find((name) => Object.hasOwn(part.cases, name)) ?? part.otherwise], values);
  });
  return texts.join("");
}

/**
 * @param {string} id
 * @param {Values} [values]
 */
export const t = (id, values = {}) => filledIn(words[id] ?? [id], values);

/**
 * Making a format takes far longer than using it.
 * @type {Record<string, Intl.NumberFormat>}
 */
const formats = {};

/**
 * @param {number | null | undefined} value
 * @param {number} [decimals]
 * @param {"negative" | "exceptZero"} [signDisplay]
 */
export function number(value, decimals = 0, signDisplay = "negative") {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const name = `${decimals} ${signDisplay}`;
  formats[name] ??= new Intl.NumberFormat(lang, { ...digits, useGrouping: "min2", signDisplay });
  return typeof value === "number" ? formats[name].format(value) : "–";
}

/** @param {number | null | undefined} value */
export const signed = (value, decimals = 0) => number(value, decimals, "exceptZero");

/** @param {number | null | undefined} share */
export const percent = (share) => (typeof share === "number" ? `${number(100 * share)}%` : "–");

/** @param {string | number} time */
export const day = (time) => new Date(time).toLocaleDateString(lang, { dateStyle: "medium" });

/**
 * A sheet's dates have no time zone, and are kept as UTC.
 * @param {{ played_at?: string | null, source?: string }} match
 */
export function playedAt({ played_at: time, source }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = source === "sheet" ? { timeZone: "UTC" } : { timeStyle: "short" };
  return time && new Date(time).toLocaleString(lang, { dateStyle: "medium", ...style });
}

/** @param {number} seconds */
export const gameLength = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * @param {number} side
 * @param {number} teams
 */
export function sideName(side, teams) {
  if (teams === 2) return side === 0 ? t("blue") : t("red");
  return t("team", { number: side + 1 });
}
