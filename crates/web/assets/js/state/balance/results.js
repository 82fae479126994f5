// Recording who won, on the device.

import { rememberPlayers } from "./group.js";
import { amend, change } from "./history.js";
import { isSame } from "./identity.js";
import { nextGame, shownOf } from "./teams.js";

/** @import { Played } from "./group-file.js" */
/** @import { Split, State } from "./state.js" */

/** @type {(split: Split, game: number) => Played["teams"]} */
const seatsIn = ({ teams }, game) =>
  teams
    .slice(2 * game, 2 * game + 2)
    .map(({ players }) => players.map(({ name, role }) => ({ name, role: role ?? null })));

/**
 * The result of one of the games that are shown, if it has one.
 * @type {(state: State, split: Split, game: number) => Played | undefined}
 */
export function resultOf({ work: { tonight } }, split, game) {
  const own = tonight.results.filter((result) => result.game === tonight.game);
  return own.find(({ match }) => isSame(match.teams, seatsIn(split, game)))?.match;
}

/**
 * Once each of the games that are shown has its result, the next game follows.
 * @param {State} state
 * @param {number} game Counted from 0.
 * @param {number[]} ranks
 * @param {number} clock The local time, counted as if it were UTC.
 * @returns {State}
 */
export function recordResult(state, game, ranks, clock) {
  const shown = shownOf(state);
  if (!shown?.chat || resultOf(state, shown.split, game)) return state;
  const { tonight, rules, sample, text } = state.work;
  const match = { date: freeDate(state, clock), teams: seatsIn(shown.split, game), ranks, first_side: 0 };
  const results = [...tonight.results, { game: tonight.game, rules, match, isSample: sample === text }];
  const recorded = change(rememberPlayers(state), "result", { tonight: { ...tonight, results }, isSettled: true });
  const games = Array.from({ length: Math.floor(shown.split.teams.length / 2) }, (_, index) => index);
  const isOver = games.every((index) => resultOf(recorded, shown.split, index));
  return isOver ? amend(recorded, nextGame(recorded).work) : recorded;
}

/**
 * A game is known by its date, so each has a second of its own.
 * @type {(state: State, clock: number) => string}
 */
function freeDate(state, clock) {
  const date = new Date(clock).toISOString().slice(0, 19);
  const earlier = (state.group ?? []).flatMap(({ matches }) => matches);
  const all = [...earlier, ...state.work.tonight.results.map(({ match }) => match)];
  return all.some((match) => match.date === date) ? freeDate(state, clock + 1000) : date;
}

/** @type {(ranks: number[]) => number | null} */
export const winnerOf = ([blue, red]) => (blue === red ? null : Number(red < blue));

/** @type {(matches: Played[]) => Map<string, Schema<"Tally">>} */
export function tallies(matches) {
  const byName = new Map();
  for (const { teams, ranks } of matches) {
    const winner = winnerOf(ranks);
    for (const [side, team] of teams.entries()) {
      const outcome = winner === null ? "draws" : winner === side ? "wins" : "losses";
      for (const { name } of team) {
        const tally = byName.get(name) ?? { matches: 0, wins: 0, draws: 0, losses: 0 };
        byName.set(name, { ...tally, matches: tally.matches + 1, [outcome]: tally[outcome] + 1 });
      }
    }
  }
  return byName;
}
