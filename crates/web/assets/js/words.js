// Korean and English, and numbers and dates in either.

const words = await (await fetch("words.json")).json();
const preferred = navigator.languages.map((own) => own.slice(0, 2)).find((own) => ["ko", "en"].includes(own));

export const lang = localStorage.getItem("lang") ?? preferred ?? "en";

export function switchLanguage() {
  localStorage.setItem("lang", lang === "ko" ? "en" : "ko");
  location.reload();
}

export function t(id, values = {}) {
  return (words[id]?.[lang === "ko" ? 1 : 0] ?? id).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const absent = (value) => value === null || value === undefined;

export function number(value, decimals = 0, signDisplay = "negative") {
  const format = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: "min2", signDisplay };
  return absent(value) ? "–" : value.toLocaleString(lang, format);
}

export const signed = (value, decimals = 0) => number(value, decimals, "exceptZero");
export const percent = (share) => (absent(share) ? "–" : `${number(100 * share)}%`);
export const day = (time) => new Date(time).toLocaleDateString(lang, { dateStyle: "medium" });

/** A sheet's dates have no time zone, and are kept as UTC. */
export function playedAt({ played_at: time, source }) {
  const style = source === "sheet" ? { timeZone: "UTC" } : { timeStyle: "short" };
  return time && new Date(time).toLocaleString(lang, { dateStyle: "medium", ...style });
}

export function sideName(side, teams) {
  if (teams === 2) return side === 0 ? t("blue") : t("red");
  return t("team", { number: side + 1 });
}
