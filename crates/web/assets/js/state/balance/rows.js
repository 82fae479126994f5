// The players: as they were read, with what was changed in their rows.

import { change } from "./history.js";
import { keyOf } from "./identity.js";
import { findMember, recalled } from "./members.js";
import { readingsOf } from "./source.js";
import { ladderOf, roleSetOf, rulesOf, withOthersAs, withPair } from "./state.js";

/** @import { Member } from "./group-file.js" */
/** @import { Fix, Id, Party, Player, State } from "./state.js" */

/**
 * @typedef {object} Row
 * @property {Id} id
 * @property {Player} player Those whom it names are ids, and its `party` is the number that is shown.
 * @property {Player} read
 * @property {string} line
 * @property {Fix} fix
 * @property {boolean} isRecalled Whether the group has filled in what the roster left out.
 * @property {string | null} party What tells their party from any other.
 */

/** @type {Fix} */
const NO_FIX = { changes: {} };

/** @type {Player} */
const NOBODY = { name: "", tier: null };

/**
 * The changes that mean something in this game. The others wait for their own.
 * @type {(fix: Fix, rules: Rules) => Partial<Player>}
 */
function fitting({ changes, byTerms }, rules) {
  const { name, tier, role_tiers, main_roles, other_roles, ...rest } = changes;
  const tierFits = rules.tiers.some((step) => [step, ...step.divisions].some(({ id }) => id === tier));
  const roles = [...(main_roles ?? []), ...(other_roles ?? [])];
  const rolesFit = main_roles && roles.every((role) => rules.roles.some(({ id }) => id === role));
  const chosen = new Map(byTerms);
  return {
    ...rest,
    // A name is empty for a moment when it is typed anew.
    ...(name?.trim() && { name }),
    ...(tierFits && { tier }),
    ...(role_tiers && (tier === undefined || tierFits) && { role_tiers }),
    ...(rolesFit && { main_roles, other_roles }),
    ...(byTerms && { ...chosen.get(ladderOf(rules)), ...chosen.get(roleSetOf(rules)) }),
  };
}

/**
 * Every row, with those that are left out.
 * @type {(state: State) => Row[]}
 */
export function allRows(state) {
  const everyLine = readingsOf(state).flatMap(({ players }, source) => players.map((entry) => ({ ...entry, source })));
  // What could be read of a faulty line goes with it when it is left out.
  const entries = everyLine.filter(({ fault }) => !fault || !state.work.skipped.includes(fault));
  const added = state.work.added.map((id) => ({ id, player: NOBODY, line: "", source: -1 }));
  const byId = new Map([...entries, ...added].map((entry) => [entry.id, entry]));
  const fixes = new Map(state.work.fixes);
  const rules = rulesOf(state);
  /** @param {Id} id */
  const typedParty = (id) => {
    const entry = byId.get(id);
    return entry?.player.party ? `a ${entry.source} ${String(entry.player.party).padStart(6)}` : null;
  };
  /** @param {Party} party */
  const chosenParty = (party) =>
    "made" in party
      ? `c ${String(party.made).padStart(6)}`
      : (party.with.map(typedParty).find(Boolean) ?? `b ${party.with}`);
  const rows = [...byId.values()].map(({ id, player: read, line }) => {
    const fix = fixes.get(id) ?? NO_FIX;
    const party = fix.party === undefined ? typedParty(id) : fix.party && chosenParty(fix.party);
    const changes = fitting(fix, rules);
    const known = recalled(state, rules, { ...read, name: changes.name ?? read.name });
    const isRecalled = Object.keys(known).some((key) => !(key in changes));
    return { id, read, line, fix, party, isRecalled, player: { ...read, ...known, ...changes } };
  });
  // The roster's own parties come first, and then the others in the order in which they were made.
  const parties = [...new Set(rows.flatMap(({ party }) => party ?? []))].sort();
  const numbers = new Map(parties.map((party, index) => [party, index + 1]));
  return rows.map((row) => ({ ...row, player: { ...row.player, party: numbers.get(row.party ?? "") ?? null } }));
}

/** @param {State} state */
const rowsOf = (state) => allRows(state).filter(({ fix }) => !fix.isLeftOut);

/**
 * The rows of those who can be seated.
 * @param {State} state
 */
export const playingRows = (state) => rowsOf(state).filter(({ player }) => player.name.trim());

/** @type {(rows: Row[]) => Map<Id, string>} */
export const namesOf = (rows) => new Map(rows.map(({ id, player }) => [id, player.name]));

/** @type {(rows: Row[]) => [name: string, id: Id][]} */
export const idsOf = (rows) => rows.map(({ id, player }) => [player.name, id]);

/**
 * The rows as the server takes them.
 * @type {(rows: Row[]) => Player[]}
 */
export function asPlayers(rows) {
  const names = namesOf(rows);
  return rows.map(({ player }) => withOthersAs(player, (id) => names.get(id)));
}

/** @type {(state: State, id: Id, revise: (row: Row) => Partial<Fix>, action?: string, run?: string) => State} */
function fixRow(state, id, revise, action = "row", run) {
  const row = allRows(state).find((other) => other.id === id);
  if (!row) return state;
  const fix = { basis: { rules: state.work.rules, player: row.read }, ...row.fix, ...revise(row) };
  return change(state, action, { fixes: withPair(state.work.fixes, id, fix) }, run);
}

/** @type {(state: State, id: Id, changes: Partial<Player>) => State} */
export const edit = (state, id, changes) =>
  fixRow(state, id, ({ fix }) => ({ changes: { ...fix.changes, ...changes } }));

/** @type {(state: State, id: Id, name: string) => State} */
export const rename = (state, id, name) =>
  fixRow(state, id, ({ fix }) => ({ changes: { ...fix.changes, name } }), "row", `name ${id}`);

/** @type {(fix: Fix, terms: string, changes: Partial<Player>) => Partial<Fix>} */
const inTerms = (fix, terms, changes) => ({
  changes: { ...fix.changes, ...changes },
  byTerms: withPair(fix.byTerms ?? [], terms, changes),
});

/**
 * A new tier replaces the tiers by role, but not an adjustment.
 * @type {(state: State, id: Id, tier: string | null) => State}
 */
export const setTier = (state, id, tier) =>
  fixRow(state, id, ({ fix }) => inTerms(fix, ladderOf(rulesOf(state)), { tier, role_tiers: {} }), "row", `tier ${id}`);

/** @type {(state: State, id: Id, main: string[], others: string[]) => State} */
export const setRoles = (state, id, main, others) =>
  fixRow(state, id, ({ fix }) => inTerms(fix, roleSetOf(rulesOf(state)), { main_roles: main, other_roles: others }));

/**
 * Puts a player in the party that is shown with a number, in a new one, or with null in none.
 * @type {(state: State, id: Id, number: number | null) => State}
 */
export function setParty(state, id, number) {
  if (number === null) return fixRow(state, id, () => ({ party: null }));
  const members = allRows(state).filter(({ player }) => player.party === number);
  const made = state.work.made + 1;
  const typed = members.length > 0 && { with: members.map((member) => member.id) };
  const party = members.find(({ fix }) => fix.party)?.fix.party ?? (typed || { made });
  // All of them are fixed, so that the rest stay together if the line that made the party goes.
  const ids = [id, ...members.map((member) => member.id)];
  const joined = ids.reduce((sofar, member) => fixRow(sofar, member, () => ({ party })), state);
  return change(state, "row", { fixes: joined.work.fixes, made });
}

/** @type {(state: State, id: Id | null) => State} */
export const chooseWisher = (state, id) => ({ ...state, wisher: id });

/**
 * Adds a wish to be with another player or apart from them, in place of the opposite one.
 * @type {(state: State, id: Id, other: Id, isApart: boolean) => State}
 */
export function addWish(state, id, other, isApart) {
  const wished = fixRow(state, id, ({ fix, player }) => {
    const [together, apart] = [player.wish, player.wish_apart].map((ids = []) => ids.filter((it) => it !== other));
    (isApart ? apart : together).push(other);
    return { changes: { ...fix.changes, wish: together, wish_apart: apart } };
  });
  return chooseWisher(wished, null);
}

/** @type {(state: State, id: Id) => State} */
export const leaveOut = (state, id) => fixRow(state, id, () => ({ isLeftOut: true }), "leave-out");

/** @type {(state: State, id: Id) => State} */
export const bringBack = (state, id) => fixRow(state, id, () => ({ isLeftOut: false }));

/** @type {(state: State, id: Id) => State} */
export const reset = (state, id) => change(state, "row", { fixes: state.work.fixes.filter(([other]) => other !== id) });

/** @type {(state: State) => State} */
export function addRow(state) {
  const made = state.work.made + 1;
  // No name's key has a space.
  return change(state, "row", { added: [...state.work.added, `added ${made}`], made });
}

/**
 * Those of some members who have no row tonight.
 * @type {(state: State, members: Member[]) => Member[]}
 */
export function absentOf(state, members) {
  const here = new Set(playingRows(state).map(({ player }) => findMember(members, player.name)));
  return members.filter((member) => !here.has(member));
}

/**
 * Gives one of some members a row, or brings theirs back.
 * @type {(state: State, members: Member[], member: Member) => State}
 */
export function addMember(state, members, member) {
  const rows = allRows(state);
  const own = rows.find(({ player }) => findMember(members, player.name) === member);
  if (own) return bringBack(state, own.id);
  // With the id that a line of theirs would have, the row gives way to one.
  const { added, fixes, made } = state.work;
  const isFree = rows.every(({ id }) => id !== keyOf(member.name));
  const id = isFree ? keyOf(member.name) : `added ${made + 1}`;
  const named = withPair(fixes, id, { changes: { name: member.name } });
  return change(state, "row", { added: [...added, id], fixes: named, made: made + 1 });
}
