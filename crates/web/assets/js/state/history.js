// The history page: the newest matches, as far back as has been asked for.

/** @typedef {Schema<"HistoryPage">} State */

export const PAGE_SIZE = 10;
/** The most matches that the server gives at once. */
const LARGEST_PAGE = 1000;

/** @type {State} */
export const initial = { matches: [], next: null };

/**
 * How many matches to ask for, to see those on show again.
 * @type {(state: State) => number}
 */
export const sizeOnShow = (state) => Math.min(Math.max(state.matches.length, PAGE_SIZE), LARGEST_PAGE);

/**
 * Takes the newest matches afresh. Older ones stay if the page reaches them, as they may have come meanwhile.
 * @type {(state: State, page: Schema<"HistoryPage">) => State}
 */
export function refresh(state, page) {
  const oldest = page.matches.at(-1);
  const end = state.matches.findIndex((match) => match.number === oldest?.number);
  const older = end < 0 || !page.next ? [] : state.matches.slice(end + 1);
  return older.length === 0 ? page : { matches: [...page.matches, ...older], next: state.next };
}

/**
 * Adds the page that was asked for with `before`, unless the list no longer ends there.
 * @type {(state: State, before: number, page: Schema<"HistoryPage">) => State}
 */
export function extend(state, before, page) {
  return state.next === before ? { matches: [...state.matches, ...page.matches], next: page.next } : state;
}
