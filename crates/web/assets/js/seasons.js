// Choosing a season, and carrying the choice from page to page in the address.

import { ALL_TIME } from "./state/standings.js";
import { select } from "./ui.js";
import { t } from "./words.js";

/** @type {(season: string | null | undefined) => string} */
export const periodName = (season) => season ?? t("all-time");

/**
 * Nothing, in a league without seasons.
 * @param {Pick<League, "seasons">} league
 * @param {string} chosen
 * @param {(season: string) => unknown} onChange
 * @param {Properties<HTMLSelectElement>} [properties]
 */
export function seasonSelect(league, chosen, onChange, properties = { class: "push", "aria-label": t("season") }) {
  /** @type {[string, string][]} */
  const seasons = league.seasons.map(({ name }) => [name, name]);
  return seasons.length > 0 && select([...seasons.reverse(), [ALL_TIME, t("all-time")]], chosen, onChange, properties);
}

/**
 * The address of a league's page, as of a season. Null stands for all time.
 * @type {(league: League, page: string, season: string | null | undefined) => string}
 */
export function addressIn(league, page, season) {
  const query = league.seasons.length > 0 ? `?${new URLSearchParams({ season: season ?? ALL_TIME })}` : "";
  return `${league.link}/${page}${query}`;
}

/**
 * Splits the end of such an address.
 * @type {(argument: string | undefined) => { subject: string, season: string | undefined }}
 */
export function readAddress(argument = "") {
  const [subject, query] = argument.split("?");
  return { subject, season: new URLSearchParams(query).get("season") ?? undefined };
}

/**
 * Keeps a page's season through a reload and the back button, unless the page has been left meanwhile.
 * @type {(root: HTMLElement, address: string) => void}
 */
export function keepAddress(root, address) {
  if (root.isConnected) history.replaceState(null, "", address);
}
