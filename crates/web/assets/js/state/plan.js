// An import's plan, and the organiser's answers to it.
//
// A plan no longer shows a question that has been answered, so the questions are kept here as they were asked.

/** @import { Answers } from "./imports.js" */
/** @typedef {Schema<"PlannedPerson">} Person */
/** @typedef {"same" | "keep" | "another"} Word */
/** @typedef {{ word: Word, id?: string, isImplied?: boolean }} Verdict An implied one is covered by `all`. */
/** @typedef {Schema<"PlannedGame"> & { round: number, verdict?: Verdict }} Conflict */

/**
 * @typedef {object} State
 * @property {Schema<"Imported">} report The latest plan.
 * @property {Schema<"PlayerRef">[]} players
 * @property {Person[]} people
 * @property {Map<string, string>} choices By name, where it is not the plan's: a player's id, `NEW` or `UNCHOSEN`.
 * @property {Map<string, string>} assumed Who the latest plan took each name for.
 * @property {boolean} accepts Whether suggested names are accepted all at once.
 * @property {Conflict[]} conflicts Each with the count of plans before the one that raised it.
 * @property {Word | null} rest What is said of every conflict without an answer of its own.
 * @property {number} round
 * @property {string} planned The answers that the latest plan had.
 * @property {Record<string, boolean>} folds Those that have been opened or closed.
 * @property {"planning" | "importing" | null} work
 */

export const NEW = "new";
export const UNCHOSEN = "";

/** Proxies commonly refuse an address of 8 kB, and these two keep one well below that. */
const LONGEST_LINKS = 3000;
const MOST_SPELT_OUT = 50;

/** @type {(report: State["report"], players: State["players"]) => State} */
export function initial(report, players) {
  const blank = { people: [], choices: new Map(), assumed: new Map(), accepts: false, conflicts: [], rest: null };
  return planned({ ...blank, report, players, round: 0, planned: "", folds: {}, work: null }, report, players);
}

/**
 * Takes the plan that was made with the state's answers.
 * @type {(state: State, report: State["report"], players: State["players"]) => State}
 */
export function planned(state, report, players) {
  const { accepts, answered } = nameAnswers(state);
  const people = merged(state.people, answered, report.plan.people, (person) => person.name);
  const asked = report.plan.games.filter((game) => game.status === "conflict");
  const rounds = new Map(state.conflicts.map(({ game, round }) => [game, round]));
  const open = asked.map((game) => ({ ...game, round: rounds.get(game.game) ?? state.round }));
  const settled = state.conflicts.filter(({ game, verdict }) => verdict && asked.every((other) => other.game !== game));
  const conflicts = merged(state.conflicts, settled, open, (conflict) => conflict.game);
  const next = { ...state, report, players, people, accepts, conflicts, round: state.round + 1 };
  const assumed = new Map(people.map((person) => [person.name, choiceOf(next, person)]));
  return { ...next, assumed, planned: JSON.stringify(answersOf(state)) };
}

/**
 * The questions that are kept, and the fresh ones besides. None changes its place.
 * @type {<Item>(old: Item[], kept: Item[], fresh: Item[], keyOf: (item: Item) => unknown) => Item[]}
 */
function merged(old, kept, fresh, keyOf) {
  const items = new Map([...fresh, ...kept].map((item) => [keyOf(item), item]));
  return [...new Set([...old, ...fresh].map(keyOf))].flatMap((key) => items.get(key) ?? []);
}

/** @type {(person: Person) => string} */
function proposed({ status, player }) {
  if (player) return String(player.id);
  return status === "new" ? NEW : UNCHOSEN;
}

/** @type {(state: State, person: Person) => string} */
export const choiceOf = (state, person) => state.choices.get(person.name) ?? proposed(person);

/** @type {(state: State, choice: string | undefined) => string | undefined} */
const nameOf = (state, choice) => state.players.find(({ id }) => String(id) === choice)?.name;

/** @type {(state: State) => Person[]} */
export const unchosen = (state) => state.people.filter((person) => choiceOf(state, person) === UNCHOSEN);

/**
 * Whether the plan's games were worked out with the names as they now are.
 * @type {(state: State) => boolean}
 */
export function areNamesPlanned(state) {
  const isAsAssumed = state.people.every((person) => choiceOf(state, person) === state.assumed.get(person.name));
  return isAsAssumed && unchosen(state).length === 0;
}

/**
 * A name's seat in each game that it is in. The plan calls it by the player whom it was taken for.
 * @type {(state: State, name: string) => Map<number, Schema<"SeatSummary">>}
 */
export function seatsOf(state, name) {
  const label = nameOf(state, state.assumed.get(name)) ?? name;
  const seats = new Map();
  for (const { game, report } of state.report.plan.games) {
    const seat = report.teams.flatMap((team) => team.players).find((other) => other.name === label);
    if (seat) seats.set(game, seat);
  }
  return seats;
}

/** @type {(state: State, changes: [Person, string][]) => State} */
function withChoices(state, changes) {
  const choices = new Map(state.choices);
  for (const [person, choice] of changes) {
    if (choice === proposed(person)) choices.delete(person.name);
    else choices.set(person.name, choice);
  }
  return { ...state, choices };
}

/**
 * Nobody has two seats in a game, so another name that had this player gets the one whom this name had.
 * @type {(state: State, name: string, choice: string) => State}
 */
export function choose(state, name, choice) {
  const person = state.people.find((other) => other.name === name);
  if (!person) return state;
  const own = seatsOf(state, name);
  /** @param {Person} other */
  const meets = (other) => [...seatsOf(state, other.name)].some(([game, seat]) => (own.get(game) ?? seat) !== seat);
  const holders = state.people.filter((other) => other !== person && choiceOf(state, other) === choice);
  const rivals = nameOf(state, choice) ? holders.filter(meets) : [];
  const before = choiceOf(state, person);
  /** @type {[Person, string][]} */
  const traded = rivals.map((rival) => [rival, before === NEW ? UNCHOSEN : before]);
  return withChoices(state, [[person, choice], ...traded]);
}

/** @type {(state: State) => State} */
export function chooseRestAsNew(state) {
  return withChoices(
    state,
    unchosen(state).map((person) => [person, NEW]),
  );
}

/**
 * The games that the names could be guessed from, where there are several.
 * @type {(state: State) => Schema<"Guess">[]}
 */
export const gamesToGuessFrom = (state) => state.people.find((person) => person.by_game.length > 0)?.by_game ?? [];

/** @type {(state: State, id: string) => [Person, string][]} */
const guessesFrom = (state, id) =>
  state.people.flatMap((person) => {
    const guess = person.by_game.find((other) => other.id === id);
    return guess ? [/** @type {[Person, string]} */ ([person, String(guess.player.id)])] : [];
  });

/** @type {(state: State, id: string) => boolean} */
export const isGuessedFrom = (state, id) =>
  guessesFrom(state, id).every(([person, choice]) => choiceOf(state, person) === choice);

/** @type {(state: State, id: string) => State} */
export const guessFrom = (state, id) => withChoices(state, guessesFrom(state, id));

/** @type {(state: State) => boolean} */
export const isAcross = (state) =>
  state.people.every((person) => !person.across || choiceOf(state, person) === String(person.across.id));

/** @type {(state: State) => State} */
export function toggleAcross(state) {
  const goesBack = isAcross(state);
  const people = state.people.filter((person) => person.across);
  return withChoices(
    state,
    people.map((person) => [person, goesBack ? proposed(person) : String(person.across?.id)]),
  );
}

/**
 * One game of the league's takes one answer. A question that came of an earlier answer goes when that changes.
 * @type {(state: State, game: number, verdict: Verdict) => State}
 */
export function decide(state, game, verdict) {
  const changed = state.conflicts.find((conflict) => conflict.game === game && conflict.verdict);
  const standing = state.conflicts.filter(({ round }) => !changed || round <= changed.round);
  const conflicts = standing.map((conflict) => {
    if (conflict.game === game) return { ...conflict, verdict };
    return verdict.id && conflict.verdict?.id === verdict.id ? { ...conflict, verdict: undefined } : conflict;
  });
  return { ...state, conflicts };
}

/**
 * Gives each conflict its likeliest game that is still free.
 * @type {(state: State, word: Word) => State}
 */
export function decideAll(state, word) {
  const isImplied = Math.max(state.conflicts.length, state.report.plan.in_conflict) > MOST_SPELT_OUT;
  const taken = new Set();
  // The replay that an answer displaces is no game of the files, and may be gone after these answers.
  const ofFiles = state.conflicts.filter(({ file }) => file !== "");
  const conflicts = ofFiles.map((conflict) => {
    if (word === "another") return { ...conflict, verdict: { word, isImplied } };
    const known = conflict.candidates.find(({ id }) => !taken.has(id));
    const fits = known && !(word === "keep" && known.is_awaited);
    if (fits) taken.add(known.id);
    return { ...conflict, verdict: fits ? { word, id: known.id, isImplied } : undefined };
  });
  return { ...state, conflicts, rest: isImplied ? word : null };
}

/**
 * Other names make other games, and so does a change to the league.
 * @type {(state: State) => State}
 */
export const withoutVerdicts = (state) => ({ ...state, conflicts: [], rest: null });

/** @type {(state: State) => { answers: Answers, answered: Person[], accepts: boolean }} */
function nameAnswers(state) {
  const chosen = state.people.filter((person) => choiceOf(state, person) !== UNCHOSEN);
  const changed = chosen.filter((person) => state.choices.has(person.name));
  const spelt = chosen.filter((person) => person.status === "in_doubt" || state.choices.has(person.name));
  /** @param {Person[]} people */
  const linksOf = (people) =>
    people.flatMap((person) => {
      const player = nameOf(state, choiceOf(state, person));
      return player ? [`${player}=${person.name}`] : [];
    });
  const accepts = state.accepts || encodeURIComponent(linksOf(spelt).join("&link=")).length > LONGEST_LINKS;
  const answered = accepts ? changed : spelt;
  const newcomers = answered.filter((person) => choiceOf(state, person) === NEW).map((person) => person.name);
  const answers = { ...(accepts && { links: "accept" }), link: linksOf(answered), new_player: newcomers };
  return { answers, answered, accepts };
}

/** @type {(state: State) => Answers} */
export function answersOf(state) {
  /** @type {Record<Word, string[]>} */
  const games = { same: [], keep: [], another: [] };
  for (const { game, verdict } of state.conflicts) {
    if (verdict && !verdict.isImplied) games[verdict.word].push(verdict.id ? `${game}=${verdict.id}` : String(game));
  }
  if (state.rest) games[state.rest].push("all");
  return { ...nameAnswers(state).answers, ...games };
}

/**
 * Whether the plan on show was made with these answers.
 * @type {(state: State) => boolean}
 */
export const isPlanned = (state) => areNamesPlanned(state) && JSON.stringify(answersOf(state)) === state.planned;

/** @type {(state: State) => boolean} */
export const isReady = (state) => isPlanned(state) && state.report.plan.questions === 0;

/** @type {(state: State, name: string, open: boolean) => State} */
export const folded = (state, name, open) => ({ ...state, folds: { ...state.folds, [name]: open } });

/** @type {(state: State, work: State["work"]) => State} */
export const working = (state, work) => ({ ...state, work });
