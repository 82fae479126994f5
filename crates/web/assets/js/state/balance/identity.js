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

/**
 * Whether a line was respelt: it says all the same of a name that differs in a tag, or in a third of its letters.
 * @type {(before: Player, after: Player) => boolean}
 */
function isRespelt(before, after) {
  const [old, fresh] = [before, after].map(({ name }) => keyOf(name).replace(/#.*/, ""));
  /** @param {Player} player */
  const said = (player) => [player.tier, player.main_roles, player.other_roles];
  return isSame(said(before), said(after)) && 3 * difference(old, fresh) <= Math.max(old.length, fresh.length);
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
  const come = ids.flatMap((id, index) => (old.has(id) ? [] : [index]));
  const isOneForOne = gone.length === 1 && come.length === 1 && !fixes.has(ids[come[0]]);
  if (isOneForOne && isRespelt(gone[0].player, players[come[0]])) ids[come[0]] = gone[0].id;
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
  return { ...fix, changes, basis: { rules, player: basis } };
}

/** @type {(player: Partial<Player>, fields: readonly (keyof Player)[]) => boolean} */
const saysAny = (player, fields) =>
  fields.some((name) => ![null, [], {}].some((nothing) => isSame(player[name] ?? null, nothing)));
