// The Tonight page's state: what the server last said, and what has been typed or chosen since.

/** @typedef {Schema<"Evening">} Evening */
/** @typedef {Schema<"ProposalView">} Proposal */
/** @typedef {Schema<"PlayerView">} Player */
/** @typedef {{ name: string, tier: string | null, roles: string[] }} Entrant */
/** @typedef {{ id: number, isHere: boolean }} Tick */
/** @typedef {{ bestOf: number, fearless: boolean }} Terms */

/**
 * What a reload keeps.
 * @typedef {object} Work
 * @property {string} lobbyText
 * @property {Entrant} entrant The member's sign-up form.
 * @property {number[]} locked The ids of those who keep their seats.
 * @property {number} bestOf The length of the next series.
 * @property {boolean} fearless Whether it has fearless picks.
 * @property {Schema<"Lobbies"> | null} lobbies A choice that the evening has yet to get.
 */

/**
 * @typedef {object} Passing
 * @property {Evening} evening
 * @property {Player[]} players Everyone in the league.
 * @property {number} revision Rises whenever a poll that is under way goes out of date.
 * @property {number} writes How many changes are waiting for their answer.
 * @property {Tick[]} ticks Those that are waiting for their answer, oldest first.
 * @property {string | null} picked The first of two players to swap.
 * @property {string[]} remarks
 * @property {string | null} lobbyProblem
 * @property {number} resultRound Rises with each change to the results, so that only a retry repeats a key.
 */

/** @typedef {Work & Passing} State */

/** @type {Entrant} */
export const blankEntrant = { name: "", tier: null, roles: [] };

/** @type {(evening: Evening, players: Player[], work?: Partial<Work>) => State} */
export function initial(evening, players, work = {}) {
  const { bestOf, fearless = false } = work;
  const isOwn = !bestOf || (evening.proposal && isOpen(evening.proposal));
  return tidied({
    lobbyText: "",
    entrant: blankEntrant,
    locked: [],
    lobbies: null,
    ...work,
    ...(isOwn ? (termsOnOffer(evening) ?? { bestOf: 1, fearless: false }) : { bestOf, fearless }),
    evening,
    players,
    revision: 0,
    writes: 0,
    ticks: [],
    picked: null,
    remarks: [],
    lobbyProblem: null,
    resultRound: 0,
  });
}

/** @type {(state: State) => Work} */
export function workOf({ lobbyText, entrant, locked, bestOf, fearless, lobbies }) {
  return { lobbyText, entrant, locked, bestOf, fearless, lobbies };
}

/** @param {Proposal} proposal */
export const chosenSplit = (proposal) => proposal.splits[proposal.chosen];

/**
 * The games that the next balance is about: all but those that are being played beside them.
 * @param {Proposal} proposal
 */
function moving({ fixtures }) {
  const free = fixtures.filter((fixture) => !fixture.in_play);
  return free.length > 0 ? free : fixtures;
}

/**
 * Whether those teams have yet to play, and so can be changed.
 * @param {Proposal} proposal
 */
export const isOpen = (proposal) => moving(proposal).every((fixture) => fixture.matches.length === 0);

/** @type {(fixture: Schema<"FixtureView">) => Terms} */
export const termsOf = (fixture) => ({ bestOf: fixture.best_of, fearless: fixture.fearless ?? false });

/** @type {(evening: Evening) => Terms | undefined} */
function termsOnOffer({ proposal }) {
  const fixture = proposal && moving(proposal).at(0);
  return fixture ? termsOf(fixture) : undefined;
}

/** @type {(state: State) => Schema<"Lobbies">} */
export const chosenLobbies = ({ lobbies, evening }) => lobbies ?? evening.lobbies ?? "mixed";

/** @param {Evening} evening */
function results({ games, waiting = [] }) {
  return JSON.stringify([games.map((game) => game.number), waiting.map(({ game, proposal }) => [game, proposal])]);
}

/**
 * The seat of each locked player who is still here and playing.
 * @param {State} state
 */
export function lockedSeats({ evening, locked }) {
  if (!evening.proposal || !isOpen(evening.proposal)) return [];
  const ids = new Map(evening.present.map((player) => [player.name, player.id]));
  return chosenSplit(evening.proposal).teams.flatMap((team, side) =>
    team.players.flatMap(({ name, role }) => {
      const id = ids.get(name);
      return id !== undefined && locked.includes(id) ? [{ id, name, role, side }] : [];
    }),
  );
}

/**
 * Whether a player is here, or will be once the ticks are answered.
 * @type {(state: State, id: number) => boolean}
 */
export function isHere({ evening, ticks }, id) {
  return ticks.findLast((tick) => tick.id === id)?.isHere ?? evening.present.some((player) => player.id === id);
}

/**
 * Drops a lock or a pick that the board no longer has a place for.
 * @type {(state: State) => State}
 */
function tidied(state) {
  const { proposal } = state.evening;
  const split = proposal && isOpen(proposal) ? chosenSplit(proposal) : { teams: [], bench: [] };
  const names = [...split.teams.flatMap((team) => team.players.map((player) => player.name)), ...split.bench];
  const picked = names.find((name) => name === state.picked) ?? null;
  return { ...state, picked, locked: lockedSeats(state).map((seat) => seat.id) };
}

/**
 * Takes the evening from the answer to a change.
 * @type {(state: State, evening: Evening) => State}
 */
export function received(state, evening) {
  const known = new Map([...state.players, ...evening.present].map((player) => [player.id, player]));
  for (const { id } of evening.removed ?? []) known.delete(id);
  const terms = termsOnOffer(evening);
  const hasNewTerms = JSON.stringify(terms) !== JSON.stringify(termsOnOffer(state.evening));
  const hasNewResults = results(evening) !== results(state.evening);
  return tidied({
    ...state,
    evening,
    players: [...known.values()],
    revision: state.revision + 1,
    ...(hasNewTerms && terms),
    lobbies: state.lobbies === (evening.lobbies ?? "mixed") ? null : state.lobbies,
    resultRound: state.resultRound + Number(hasNewResults),
  });
}

/**
 * Takes the answer to a poll that began at `revision`, unless something newer has happened or is under way.
 * @type {(state: State, revision: number, evening: Evening, players: Player[]) => State}
 */
export function polled(state, revision, evening, players) {
  if (revision !== state.revision || state.writes > 0) return state;
  const remarks = evening.proposal?.id === state.evening.proposal?.id ? state.remarks : [];
  return received({ ...state, players, remarks }, evening);
}

/** @type {(state: State) => State} */
export const writeBegan = (state) => ({ ...state, writes: state.writes + 1 });

/** @type {(state: State) => State} */
export const writeEnded = (state) => ({ ...state, writes: state.writes - 1, revision: state.revision + 1 });

/** @type {(state: State, players: Player[]) => State} */
export const playersRead = (state, players) => ({ ...state, players });

/** @type {(state: State, tick: Tick) => State} */
export const ticked = (state, tick) => ({ ...state, ticks: [...state.ticks, tick] });

/** @type {(state: State, tick: Tick) => State} */
export const tickEnded = (state, tick) => ({ ...state, ticks: state.ticks.filter((other) => other !== tick) });

/** @type {(state: State, lobbyText: string) => State} */
export const lobbyTyped = (state, lobbyText) => ({ ...state, lobbyText });

/**
 * Empties the box, unless more has been typed since `sent` was.
 * @type {(state: State, sent: string | null) => State}
 */
export function lobbyTaken(state, sent) {
  return { ...state, lobbyProblem: null, lobbyText: state.lobbyText === sent ? "" : state.lobbyText };
}

/** @type {(state: State, lobbyProblem: string) => State} */
export const lobbyRefused = (state, lobbyProblem) => ({ ...state, lobbyProblem });

/**
 * Also serves the dialogs that ask for a player.
 * @type {<S extends { entrant: Entrant }>(state: S, changes: Partial<Entrant>) => S}
 */
export const entrantEdited = (state, changes) => ({ ...state, entrant: { ...state.entrant, ...changes } });

/** @type {(state: State, name: string) => State} */
export function lockToggled(state, name) {
  const id = state.evening.present.find((player) => player.name === name)?.id;
  if (id === undefined) return state;
  const others = state.locked.filter((other) => other !== id);
  return tidied({ ...state, locked: state.locked.includes(id) ? others : [...others, id] });
}

/** @type {(state: State, picked: string | null) => State} */
export const playerPicked = (state, picked) => ({ ...state, picked });

/** @type {(state: State, bestOf: number, fearless?: boolean) => State} */
export const seriesChosen = (state, bestOf, fearless = false) => ({ ...state, bestOf, fearless });

/** @type {(state: State, lobbies: Schema<"Lobbies">) => State} */
export const lobbiesChosen = (state, lobbies) => ({ ...state, lobbies });

/** @type {(state: State, remarks: string[]) => State} */
export const remarked = (state, remarks) => ({ ...state, remarks });
