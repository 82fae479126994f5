// The standings page: which season is on show, and which has been asked for.

/**
 * @typedef {object} State
 * @property {Schema<"Standings">} standings
 * @property {string | null} awaited The season that has been chosen, until its standings come.
 */

export const ALL_TIME = "all";

/** @type {(standings: Schema<"Standings">) => State} */
export const initial = (standings) => ({ standings, awaited: null });

/** @type {(state: State) => string} */
const shownSeason = (state) => state.standings.season ?? ALL_TIME;

/** @type {(state: State) => string} */
export const chosenSeason = (state) => state.awaited ?? shownSeason(state);

/** @type {(state: State, season: string) => State} */
export const choose = (state, season) => ({ ...state, awaited: season });

/** @type {(state: State, standings: Schema<"Standings">) => State} */
export const arrive = (state, standings) => ({ ...state, standings, awaited: null });

/**
 * The choice goes back, so that one season's name never stands over another's table.
 * @type {(state: State, season: string) => State}
 */
export const fail = (state, season) => (state.awaited === season ? { ...state, awaited: null } : state);
