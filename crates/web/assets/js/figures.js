// Strengths as they are shown. A total is the sum of its shown seats, so that anyone who adds them up gets the same.

/** @param {{ strength: number }} seat */
const tenths = (seat) => Math.round(seat.strength * 10);

/** @param {{ strength: number }} seat */
export const shownStrength = (seat) => tenths(seat) / 10;

/**
 * By average, it is the share of that sum for the players who count at once.
 * @param {{ players: { strength: number }[], counted?: number }} team
 */
export function shownTotal({ players, counted = players.length }) {
  const sum = players.reduce((sofar, seat) => sofar + tenths(seat), 0);
  return Math.round((sum * counted) / (players.length || 1)) / 10;
}
