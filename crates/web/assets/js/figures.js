// Strengths as they are shown. A total is the sum of its shown seats, so that anyone who adds them up gets the same.

/** @param {{ strength: number }} seat */
const tenths = (seat) => Math.round(seat.strength * 10);

/** @param {{ strength: number }} seat */
export const shownStrength = (seat) => tenths(seat) / 10;

/** @param {{ players: { strength: number }[] }} team */
export const shownTotal = (team) => team.players.reduce((sum, seat) => sum + tenths(seat), 0) / 10;
