// What the device remembers: a group's players, and its games.
//
// `state.group` is as it was before this roster and this evening, so that an undo can take either back. `everything`
// adds them.

import { amend, change } from "./history.js";
import { keyOf } from "./identity.js";
import { findMember, withPlayers } from "./members.js";
import { FIRST_CHOICE, noWork } from "./state.js";

/** @import { Group, Part, Played } from "./group-file.js" */
/** @import { State, Work } from "./state.js" */

const HOUR = 3_600_000;
/** An evening ends as a league's does: this long after the last change, if it has had a game, or if it has not. */
const LONGEST_IDLE = { played: 8 * HOUR, unplayed: 6 * 24 * HOUR };

/** @type {(group: Group, rules: string) => Part} */
export const partOf = (group, rules) =>
  group.find((part) => part.rules === rules) ?? { rules, players: [], matches: [] };

/** @type {(group: Group, rules: string, revise: (part: Part) => Partial<Part>) => Group} */
function revised(group, rules, revise) {
  const part = partOf(group, rules);
  const parts = group.includes(part) ? group : [...group, part];
  const all = parts.map((other) => (other === part ? { ...part, ...revise(part) } : other));
  return all.filter(({ players, matches }) => players.length + matches.length > 0);
}

/**
 * What tells a game from any other, whoever won it and whatever its players have been called since.
 * @param {Played} match
 */
export const matchKey = ({ date }) => date;

/** @type {(matches: Played[], more: Played[]) => Played[]} */
function withMatches(matches, more) {
  const byKey = new Map([...matches, ...more].map((match) => [matchKey(match), match]));
  return [...byKey.values()].sort((one, other) => one.date.localeCompare(other.date));
}

/**
 * Takes the roster's players into the group, before something replaces them.
 * @type {(state: State) => State}
 */
export function rememberPlayers(state) {
  const listed = state.work.found?.listed;
  if (!state.group || !listed) return state;
  const group = revised(state.group, listed.rules, ({ players }) => ({
    players: withPlayers(players, listed.players),
  }));
  return { ...state, group };
}

/**
 * The group with the roster's players and tonight's games, and with each seat under its member's name.
 * @type {(state: State) => Group}
 */
export function everything(state) {
  let group = rememberPlayers(state).group ?? [];
  for (const { rules, match } of state.work.tonight.results.filter(({ isSample }) => !isSample)) {
    group = revised(group, rules, ({ matches }) => ({ matches: withMatches(matches, [match]) }));
  }
  return group.map((part) => ({ ...part, matches: part.matches.map((match) => underPresentNames(match, part)) }));
}

/** @type {(match: Played, part: Part) => Played} */
function underPresentNames(match, { players }) {
  const teams = match.teams.map((team) =>
    team.map((seat) => ({ ...seat, name: findMember(players, seat.name)?.name ?? seat.name })),
  );
  const names = teams.flat().map(({ name }) => name);
  return new Set(names).size === names.length ? { ...match, teams } : match;
}

/**
 * A stored group, without the games that the work has.
 * @type {(group: Group, work: Work) => Group}
 */
export function withoutTonight(group, { tonight }) {
  const keys = new Set(tonight.results.map(({ match }) => matchKey(match)));
  return group.map((part) => ({ ...part, matches: part.matches.filter((match) => !keys.has(matchKey(match))) }));
}

/**
 * Begins a new evening, if the last is over. Its list is one undo away, and its games stay with the group.
 * @type {(state: State, idle: number, seed: number) => State}
 */
export function afterIdling(state, idle, seed) {
  const { work } = state;
  const hasPlayed = work.earlier.length + work.tonight.results.length > 0;
  const isOver = idle > (hasPlayed ? LONGEST_IDLE.played : LONGEST_IDLE.unplayed);
  if (!isOver || (!hasPlayed && !work.found)) return state;
  const fresh = noWork(seed, work.isGameGuessed ? undefined : work.rules);
  const lastList = {
    ...work,
    seed,
    tonight: fresh.tonight,
    earlier: [],
    locks: [],
    hand: null,
    draft: null,
    ...FIRST_CHOICE,
  };
  const over = { ...state, group: everything(state), work: lastList, done: [], retyped: [] };
  return work.found ? change(over, "evening", fresh) : { ...over, undone: [] };
}

/**
 * Adds a file's players and games. Where the two differ the file counts, unless the device has a later game.
 * @type {(state: State, file: Group) => State}
 */
export function takeGroup(state, file) {
  /** @param {Part} part */
  const latest = ({ matches }) => matches.map(matchKey).sort().at(-1) ?? "";
  let group = state.group ?? [];
  for (const theirs of withoutTonight(file, state.work)) {
    const isOlder = latest(partOf(file, theirs.rules)) < latest(partOf(everything(state), theirs.rules));
    group = revised(group, theirs.rules, (own) => {
      const [older, newer] = isOlder ? [theirs, own] : [own, theirs];
      const players = withPlayers(withPlayers([], older.players), newer.players);
      return { players, matches: withMatches(older.matches, newer.matches) };
    });
  }
  const hasOtherGameOnly = partOf(group, state.work.rules).players.length === 0 && !state.work.found;
  const theirGame = state.games.find(({ name }) => name === file[0]?.rules)?.name;
  const rules = (hasOtherGameOnly && theirGame) || state.work.rules;
  // The roster is read again, now that more names are known.
  const { text, workbook } = state.work.readings;
  const readings = { text: text && { ...text, key: "" }, workbook };
  return { ...state, group, work: { ...state.work, rules, readings } };
}

/**
 * Their games stay: under their name or, if they are the `same` person as another member, under that one's.
 * @type {(state: State, name: string, same?: string) => State}
 */
export function forgetPlayer(state, name, same = name) {
  const { rules, tonight } = state.work;
  const members = partOf(everything(state), rules).players;
  /** @param {Played} match */
  const renamed = (match) => {
    const teams = match.teams.map((team) =>
      team.map((seat) => (findMember(members, seat.name)?.name === name ? { ...seat, name: same } : seat)),
    );
    return { ...match, teams };
  };
  const group = revised(state.group ?? [], rules, ({ players, matches }) => ({
    players: players.filter((member) => keyOf(member.name) !== keyOf(name)),
    matches: matches.map(renamed),
  }));
  const results = tonight.results.map((it) => (it.rules === rules ? { ...it, match: renamed(it.match) } : it));
  return amend({ ...state, group }, { tonight: { ...tonight, results } });
}

/**
 * The other members whom one could be, since they never played in one game.
 * @type {(part: Part, name: string) => string[]}
 */
export function couldBe({ players, matches }, name) {
  const seated = matches.map(({ teams }) => teams.flat().map((seat) => seat.name));
  const met = new Set([name, ...seated.filter((names) => names.includes(name)).flat()]);
  return players.map((member) => member.name).filter((other) => !met.has(other));
}

/**
 * Gives a game another result or, with null, removes it.
 * @type {(state: State, key: string, ranks: number[] | null) => State}
 */
export function correctResult(state, key, ranks) {
  /** @type {(match: Played) => Played[]} */
  const corrected = (match) => (matchKey(match) !== key ? [match] : ranks ? [{ ...match, ranks }] : []);
  const { tonight, rules } = state.work;
  if (tonight.results.some(({ match }) => matchKey(match) === key)) {
    const results = tonight.results.flatMap((result) => corrected(result.match).map((match) => ({ ...result, match })));
    return change(state, "result", { tonight: { ...tonight, results } });
  }
  return {
    ...state,
    group: revised(state.group ?? [], rules, ({ matches }) => ({ matches: matches.flatMap(corrected) })),
  };
}

/** @type {(state: State, seed: number) => State} */
export const forgetEverything = (state, seed) => ({
  ...state,
  group: [],
  work: noWork(seed),
  done: [],
  undone: [],
  retyped: [],
});

/** @type {(state: State, isGroupOpen: boolean) => State} */
export const foldGroup = (state, isGroupOpen) => ({ ...state, isGroupOpen });

/** @type {(state: State, isAbsentOpen: boolean) => State} */
export const foldAbsent = (state, isAbsentOpen) => ({ ...state, isAbsentOpen });
