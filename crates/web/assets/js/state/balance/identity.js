// Telling who is who when a roster is read again, so that a fix follows its player and not their line.

/** @import { Fix, Id, Player, Reading, Work } from "./state.js" */

/** What one word of a roster sets. If the roster is changed there, that is newer than a fix, and wins. */
const SAID_TOGETHER = /** @type {const} */ ([
  ["name"],
  ["tier", "role_tiers"],
  ["main_roles", "other_roles"],
  ["adjustment"],
  ["pinned_role"],
  ["pinned_team"],
  ["apart"],
  ["wish"],
  ["wish_apart"],
  ["attendance"],
]);

/**
 * A name without what the server, too, ignores in comparing two.
 * @param {string} name
 */
export const keyOf = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * How many characters of the longer text lie between what the two share at the start and at the end.
 * @type {(one: string, other: string) => number}
 */
export function difference(one, other) {
  const shortest = Math.min(one.length, other.length);
  let start = 0;
  while (start < shortest && one[start] === other[start]) start += 1;
  let end = 0;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  return Math.max(one.length, other.length) - start - end;
}

/** @param {Player} player */
const untagged = ({ name }) => keyOf(name).replace(/#.*/, "");

/**
 * Whether a line says all the same of a name with one slip mended, or its end added or cut. A Korean name is compared
 * letter by letter and not by syllable, since 김민수 and 김민지 are two people.
 * @type {(before: Player, after: Player) => boolean}
 */
function isRespelt(before, after) {
  /** @param {Player} player */
  const said = (player) => [player.tier, player.main_roles, player.other_roles];
  const [short, long] = [before, after]
    .map((player) => untagged(player).normalize("NFD"))
    .sort((one, other) => one.length - other.length);
  const isSlip = difference(short, long) <= (long.length > 8 ? 2 : 1);
  const isCompleted = long.startsWith(short) && 3 * short.length >= 2 * long.length;
  return isSame(said(before), said(after)) && (isSlip || isCompleted);
}

/**
 * Which of those who are gone from a roster is this newcomer to it, if any.
 * @type {(player: Player, come: Player[], gone: Reading["players"], fixes: Map<Id, Fix>) => Id | undefined}
 */
function formerId(player, come, gone, fixes) {
  /** @param {Player} other */
  const isNamesake = (other) => untagged(other) === untagged(player);
  const namesakes = gone.filter((entry) => isNamesake(entry.player));
  const isRetagged = namesakes.length === 1 && come.filter(isNamesake).length === 1;
  if (isRetagged) return namesakes[0].id;
  const isOneForOne = gone.length === 1 && come.length === 1 && !fixes.get(gone[0].id)?.isLeftOut;
  return isOneForOne && isRespelt(gone[0].player, player) ? gone[0].id : undefined;
}

/**
 * The id of each player of a new reading.
 * @param {Work} work
 * @param {Reading | null} before
 * @param {Player[]} players
 * @returns {{ ids: Id[], aliases: Work["aliases"] }}
 */
export function identify(work, before, players) {
  const keys = players.map(({ name }) => keyOf(name));
  const present = new Set(keys);
  // Someone who is there under their first name is not also there under another.
  const aliases = new Map(work.aliases.filter(([, id]) => !present.has(id)));
  const fixes = new Map(work.fixes);
  const renamed = new Map(work.fixes.map(([id, fix]) => [keyOf(fix.changes.name ?? ""), id]));
  const taken = new Set();
  const ids = keys.map((key) => {
    const known = aliases.get(key) ?? (fixes.has(key) ? key : renamed.get(key)) ?? key;
    const id = taken.has(known) || (known !== key && present.has(known)) ? key : known;
    taken.add(id);
    return id;
  });
  const old = new Set(before?.players.map(({ id }) => id));
  const gone = before?.players.filter(({ id }) => !taken.has(id)) ?? [];
  const come = players.filter((_, index) => !old.has(ids[index]));
  for (const [index, player] of players.entries()) {
    const isStranger = !old.has(ids[index]) && !fixes.has(ids[index]);
    if (isStranger) ids[index] = formerId(player, come, gone, fixes) ?? ids[index];
  }
  for (const [index, key] of keys.entries()) {
    if (ids[index] === key) aliases.delete(key);
    else aliases.set(key, ids[index]);
  }
  return { ids, aliases: [...aliases] };
}

/**
 * A fix without the parts of which the roster now says something new.
 * @type {(fix: Fix, player: Player, rules: string) => Fix}
 */
export function rebased(fix, player, rules) {
  const changes = { ...fix.changes };
  const before = fix.basis?.rules === rules ? fix.basis.player : player;
  const basis = { ...player };
  for (const fields of SAID_TOGETHER) {
    if (fields.every((name) => isSame(before[name], player[name]))) continue;
    // A list of names alone, as from a lobby's chat, takes nothing back.
    const isSilent = !saysAny(player, fields) && saysAny(changes, fields);
    for (const name of fields) {
      if (isSilent) Object.assign(basis, { [name]: before[name] });
      else delete changes[name];
    }
  }
  const byTerms = fix.byTerms?.filter(([, chosen]) => Object.keys(chosen).every((name) => name in changes));
  return { ...fix, changes, byTerms, basis: { rules, player: basis } };
}

/** @type {(player: Partial<Player>, fields: readonly (keyof Player)[]) => boolean} */
const saysAny = (player, fields) =>
  fields.some((name) => ![null, [], {}].some((nothing) => isSame(player[name] ?? null, nothing)));
