// One cup's page: the cup as last heard of, and what is being typed.

/** @typedef {Schema<"CupView">} Cup */

/**
 * @typedef {object} State
 * @property {Cup} cup
 * @property {string[]} notes Those of this page's last change.
 * @property {number} turn Rises as a change is sent and again as it ends, so that a poll from before is dropped.
 * @property {string} amount A bid that is being typed.
 * @property {string[]} unfolded
 */

/** @type {(cup: Cup, notes?: string[]) => State} */
export const initial = (cup, notes = []) => ({ cup, notes, turn: 0, amount: "", unfolded: [] });

/** @type {(state: State) => State} */
export const turned = (state) => ({ ...state, turn: state.turn + 1 });

/**
 * An amount was typed for one player, and must not be bid for the next.
 * @type {(state: State, cup: Cup) => State}
 */
function showing(state, cup) {
  const isSameLot = cup.lot?.player.id === state.cup.lot?.player.id;
  const notes = cup.revision === state.cup.revision ? state.notes : [];
  return { ...state, cup, notes, amount: isSameLot ? state.amount : "" };
}

/** @type {(state: State, cup: Cup) => State} */
export const answered = (state, cup) => ({ ...showing(state, cup), notes: cup.notes, amount: "" });

/** @type {(state: State, turn: number, cup: Cup) => State} */
export const polled = (state, turn, cup) =>
  turn === state.turn && cup.revision >= state.cup.revision ? showing(state, cup) : state;

/** @type {(state: State, amount: string) => State} */
export const amountTyped = (state, amount) => ({ ...state, amount });

/** @type {(state: State, name: string, isOpen: boolean) => State} */
export function folded(state, name, isOpen) {
  const others = state.unfolded.filter((other) => other !== name);
  return { ...state, unfolded: isOpen ? [...others, name] : others };
}

/**
 * The open fixtures to show first: each team's next. In a round robin all are open from the start.
 * @param {Schema<"CupFixtureView">[]} fixtures
 */
export function nextFixtures(fixtures) {
  const open = fixtures.filter((fixture) => fixture.open);
  /** @type {(one: Schema<"CupFixtureView">, other: Schema<"CupFixtureView">) => boolean} */
  const shareATeam = (one, other) => one.teams.some(({ id }) => other.teams.some((team) => team.id === id));
  return open.filter((fixture, index) => {
    return fixture.games.length > 0 || !open.slice(0, index).some((earlier) => shareATeam(fixture, earlier));
  });
}
