// A group as the device stores it, and as its file has it. `evenmatch league import` reads the same.

/** @typedef {Pick<Schema<"RosterPlayer">, "name" | "tier" | "role_tiers" | "main_roles" | "other_roles">} Member */

/**
 * @typedef {object} Played
 * @property {string} date By the device's clock, with no time zone, as a sheet would have it.
 * @property {{ name: string, role: string | null }[][]} teams Blue and red.
 * @property {number[]} ranks
 * @property {number} first_side
 */

/** @typedef {{ rules: string, players: Member[], matches: Played[] }} Part What there is of one game. */
/** @typedef {Part[]} Group */

const FORMAT = "evenmatch-group";
const VERSION = 1;

/** @param {Group} games */
export const toFile = (games) => JSON.stringify({ format: FORMAT, version: VERSION, games });

/** @param {string} text The start of a file is enough. */
export const looksLikeGroup = (text) => text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);

/**
 * The group, or why there is none.
 * @param {string} text
 * @returns {Group | "other" | "newer" | "damaged"}
 */
export function fromFile(text) {
  if (!looksLikeGroup(text)) return "other";
  try {
    const { version, games } = JSON.parse(text);
    if (version > VERSION) return "newer";
    return games.every(isPart) ? games : "damaged";
  } catch {
    return "damaged";
  }
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const isTier = (value) => isText(value) || typeof value === "number";

/**
 * These may throw, too.
 * @param {Part} part
 */
const isPart = ({ rules, players, matches }) => isText(rules) && players.every(isMember) && matches.every(isPlayed);

/** @param {Member} member */
const isMember = ({ name, tier, role_tiers: byRole = {}, main_roles: main = [], other_roles: others = [] }) =>
  isText(name) && [tier ?? 0, ...Object.values(byRole)].every(isTier) && main.every(isText) && others.every(isText);

/** @param {Played} match */
const isPlayed = ({ date, teams, ranks }) =>
  isText(date) &&
  !Number.isNaN(Date.parse(date)) &&
  [teams, ranks].every((pair) => pair.length === 2) &&
  ranks.every(Number.isFinite) &&
  teams.every((team) => team.every(({ name }) => isText(name)));
