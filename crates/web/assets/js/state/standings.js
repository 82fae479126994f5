// The standings page: which season is on show, and which has been asked for.

/**
 * @typedef {object} State
 * @property {Schema<"Standings">} standings
 * @property {Schema<"Feedback">} feedback Of the same season.
 * @property {string | null} awaited The season that has been chosen, until its standings come.
 * @property {boolean} hidesAbsent
 */

export const ALL_TIME = "all";

/** @type {(standings: State["standings"], feedback: State["feedback"]) => State} */
export const initial = (standings, feedback) => ({ standings, feedback, awaited: null, hidesAbsent: false });

/** @type {(state: State) => string} */
const shownSeason = (state) => state.standings.season ?? ALL_TIME;

/** @type {(state: State) => string} */
export const chosenSeason = (state) => state.awaited ?? shownSeason(state);

/** @type {(state: State, season: string) => State} */
export const choose = (state, season) => ({ ...state, awaited: season });

/** @type {(state: State, standings: State["standings"], feedback: State["feedback"]) => State} */
export const arrive = (state, standings, feedback) => ({ ...state, standings, feedback, awaited: null });

/** @type {(state: State) => State} */
export const toggleAbsent = (state) => ({ ...state, hidesAbsent: !state.hidesAbsent });

/** @type {(state: State) => Schema<"StandingView">[]} */
export const shownPlayers = ({ standings, hidesAbsent }) =>
  standings.players.filter((player) => !(hidesAbsent && player.absent));

/**
 * The choice goes back, so that one season's name never stands over another's table.
 * @type {(state: State, season: string) => State}
 */
export const fail = (state, season) => (state.awaited === season ? { ...state, awaited: null } : state);
