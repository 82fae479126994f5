// The teams: which are shown, the locks, and swaps made by hand.

import { rememberPlayers } from "./group.js";
import { amend, change } from "./history.js";
import { isSame, keyOf } from "./identity.js";
import { namesOf, playingRows } from "./rows.js";
import { FIRST_CHOICE, onward, rulesOf } from "./state.js";

/** @import { Id, Lock, Place, Split, State, Work } from "./state.js" */

/**
 * @typedef {object} Shown
 * @property {Split} split
 * @property {string | null} chat Null for the nearest split, which breaks a rule.
 * @property {[string, Id][]} ids
 * @property {number | "hand"} choice
 */

const MOST_EARLIER = 20;

/**
 * The seats that were made by hand, while it is their game and everyone in them is playing.
 * @type {(state: State) => Place[][] | null}
 */
export function handOf(state) {
  const playing = new Set(playingRows(state).map(({ id }) => id));
  const { hand, rules } = state.work;
  return hand?.rules === rules && hand.teams.flat().every(({ id }) => playing.has(id)) ? hand.teams : null;
}

/** @type {(state: State) => Shown | null} */
export function shownOf(state) {
  const { found, measured, chosen } = state.work;
  if (chosen === "hand" && measured && handOf(state)) return { ...measured.answer, ids: measured.ids, choice: "hand" };
  if (!found) return null;
  const { splits, chats, nearest } = found.answer;
  const choice = chosen !== "hand" && chosen < splits.length ? chosen : 0;
  const split = splits.at(choice) ?? nearest;
  return split ? { split, chat: chats.at(choice) ?? null, ids: found.ids, choice } : null;
}

/**
 * Finds a player by the name that an answer gives them.
 * @type {(ids: [string, Id][]) => (name: string) => Id}
 */
export function finder(ids) {
  const byKey = new Map(ids.map(([name, id]) => [keyOf(name), id]));
  return (name) => byKey.get(keyOf(name)) ?? keyOf(name);
}

/**
 * The chosen seats, with any swap that is not measured yet.
 * @type {(state: State) => Place[][]}
 */
function placesOf(state) {
  const hand = state.work.chosen === "hand" && handOf(state);
  const shown = shownOf(state);
  return hand || (shown ? placesIn(shown.split.teams, shown.ids) : []);
}

/** @type {(teams: { players: { name: string, role?: string | null }[] }[], ids: [string, Id][]) => Place[][]} */
export function placesIn(teams, ids) {
  const idOf = finder(ids);
  return teams.map((team) => team.players.map(({ name, role }) => ({ id: idOf(name), role: role ?? null })));
}

/**
 * What each row says of its player's seat.
 * @param {State} state
 */
const seatWishes = (state) =>
  new Map(
    playingRows(state).map(({ id, player }) => [
      id,
      [player.pinned_role, player.pinned_team, player.attendance].join(),
    ]),
  );

/**
 * Each chosen seat, as the lock that would hold it.
 * @type {(state: State) => Lock[]}
 */
function seatsOf(state) {
  const wishes = seatWishes(state);
  return placesOf(state).flatMap((team, side) =>
    team.map((place) => ({ ...place, side, said: wishes.get(place.id) ?? "" })),
  );
}

/**
 * A lock holds the seat in which its player is seen, and ends on the bench.
 * @type {(state: State) => State}
 */
function moveLocks(state) {
  const seats = seatsOf(state);
  const holding = new Set(locksOf(state));
  const locks = state.work.locks.flatMap((lock) =>
    holding.has(lock) ? seats.filter(({ id }) => id === lock.id) : lock,
  );
  return amend(state, { locks });
}

/**
 * The locks whose player, role and team exist, and which their row has not overruled. The others wait.
 * @param {State} state
 */
export function locksOf(state) {
  const rules = rulesOf(state);
  const wishes = seatWishes(state);
  const teams = state.work.teams ?? Math.max(Math.floor(wishes.size / (rules.team_size ?? Infinity)), 2);
  /** @param {Lock} lock */
  const roleExists = ({ role }) => role === null || rules.roles.some(({ id }) => id === role);
  return state.work.locks.filter((lock) => wishes.get(lock.id) === lock.said && lock.side < teams && roleExists(lock));
}

/**
 * The names on the board that are locked where they sit.
 * @type {(state: State, shown: Shown) => string[]}
 */
export function lockedNames(state, { split, ids }) {
  const idOf = finder(ids);
  const sides = new Map(locksOf(state).map(({ id, side }) => [id, side]));
  return split.teams.flatMap((team, side) =>
    team.players.map(({ name }) => name).filter((name) => sides.get(idOf(name)) === side),
  );
}

/** @type {(state: State, name: string) => State} */
export function toggleLock(state, name) {
  const shown = shownOf(state);
  if (!shown) return state;
  const id = finder(shown.ids)(name);
  const others = state.work.locks.filter((lock) => lock.id !== id);
  const seat = lockedNames(state, shown).includes(name) ? [] : seatsOf(state).filter((place) => place.id === id);
  return change(state, "lock", { locks: [...others, ...seat] });
}

/** @type {(state: State) => State} */
export const unlockAll = (state) => change(state, "lock", { locks: [], ...anew(state) });

/** @type {(state: State, picked: string | null) => State} */
export const pick = (state, picked) => ({ ...state, picked });

/** @type {(state: State, one: string, other: string) => State} */
export function swap(state, one, other) {
  const [first, second] = [one, other].map(finder(shownOf(state)?.ids ?? []));
  const instead = new Map().set(first, second).set(second, first);
  const places = placesOf(state);
  if (!places.flat().some(({ id }) => instead.has(id))) return state;
  const teams = places.map((team) => team.map(({ id, role }) => ({ id: instead.get(id) ?? id, role })));
  // The figures of earlier swaps must not show while these are measured.
  const measured = shownOf(state)?.choice === "hand" ? state.work.measured : null;
  return moveLocks(change(state, "swap", { hand: { rules: state.work.rules, teams }, measured, chosen: "hand" }));
}

/** @type {(state: State, chosen: number | "hand") => State} */
export const choose = (state, chosen) => moveLocks({ ...amend(state, { chosen, isSettled: false }), picked: null });

/** @type {(state: State) => Partial<Work>} */
const anew = (state) => ({ round: state.work.round + 1, ...FIRST_CHOICE });

/** @type {(state: State) => State} */
export const aroundLocks = (state) => change(state, "teams", anew(state));

/** @type {(state: State, lean: Work["lean"]) => State} */
export const setLean = (state, lean) => change(state, "teams", { lean, ...FIRST_CHOICE });

/** @type {(state: State, teams: number | null) => State} */
export function setTeamCount(state, teams) {
  const draft = state.work.draft && { ...state.work.draft, captains: [], picks: [] };
  return change(state, "teams", { teams, hand: null, draft, ...FIRST_CHOICE });
}

/** @type {(state: State, seed: number) => State} */
export const setSeed = (state, seed) => change(state, "teams", { seed, ...FIRST_CHOICE }, "seed");

/** @type {(state: State) => State} */
export const playShortHanded = (state) => change(state, "teams", { isShortHanded: true, teams: null });

/**
 * The size of two teams that those who are here can fill, if they are too few for a game without roles.
 * @param {State} state
 */
export function smallerSize(state) {
  const { roles, team_size: size } = rulesOf(state);
  const half = Math.floor(playingRows(state).length / 2);
  return roles.length === 0 && half < (size ?? 0) ? half : null;
}

/** @type {(state: State) => State} */
export function nextGame(state) {
  const shown = shownOf(state);
  if (!shown?.chat) return state;
  const earlier = [...state.work.earlier, { split: shown.split, ids: shown.ids }];
  const tonight = onward(state.work.tonight);
  return change(rememberPlayers(state), "next-game", { earlier, tonight, hand: null, ...FIRST_CHOICE });
}

/**
 * The last game's seats, if all who had them are here and other teams are shown.
 * @type {(state: State) => Place[][] | null}
 */
export function lastTeams(state) {
  const last = state.work.earlier.at(-1);
  const places = last ? placesIn(last.split.teams, last.ids) : null;
  const playing = new Set(playingRows(state).map(({ id }) => id));
  return places?.flat().every(({ id }) => playing.has(id)) && !isSame(places, placesOf(state)) ? places : null;
}

/**
 * Where results are recorded, teams that were sent out are the ones that are being played.
 * @type {(state: State) => State}
 */
export const settle = (state) => (state.group ? amend(rememberPlayers(state), { isSettled: true }) : state);

/**
 * Keeps teams that were settled on through a new answer, while all who are in them are here.
 * @type {(before: State, after: State) => State}
 */
export function holdSettled(before, after) {
  if (!before.work.isSettled) return after;
  const teams = placesOf(before);
  if (before.work.chosen !== "hand" && isSame(teams, placesOf(after))) return after;
  const measured = before.work.chosen === "hand" ? before.work.measured : null;
  const held = amend(after, { hand: { rules: after.work.rules, teams }, measured, chosen: "hand" });
  const hasLostSomeone = !handOf(held) || (before.work.chosen === "hand" && !handOf(before));
  return hasLostSomeone ? amend(after, FIRST_CHOICE) : held;
}

/** @type {(state: State) => State} */
export function keepTeams(state) {
  const teams = lastTeams(state);
  const hand = teams && { rules: state.work.rules, teams };
  return hand ? moveLocks(change(state, "teams", { hand, measured: null, chosen: "hand", isSettled: true })) : state;
}

/** @type {(state: State) => State} */
export const firstGame = (state) => change(state, "first-game", { earlier: [], hand: null, ...FIRST_CHOICE });

/**
 * The latest games that were played, with everyone under the name that they have now.
 * @param {State} state
 */
export function earlierGames(state) {
  const names = namesOf(playingRows(state));
  return state.work.earlier.slice(-MOST_EARLIER).map(({ split, ids }) => {
    const idOf = finder(ids);
    /** @param {Schema<"SeatView">} seat */
    const renamed = (seat) => ({ ...seat, name: names.get(idOf(seat.name)) ?? seat.name });
    return { teams: split.teams.map((team) => ({ players: team.players.map(renamed) })) };
  });
}
