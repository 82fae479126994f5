// What the balance page knows, as one value that can be kept in the browser.

/**
 * Who a row is. It outlasts a change of their name or their line, and all that is said of them hangs on it.
 * @typedef {string} Id
 */

/** @import { Group, Played } from "./group-file.js" */
/** @typedef {Schema<"RosterPlayer">} Player */
/** @typedef {Schema<"SplitView">} Split */

/**
 * How the server read the text or the workbook. In `players`, those whom a player names are ids.
 * @typedef {object} Reading
 * @property {string} key What was asked.
 * @property {string} rules
 * @property {{ id: Id, player: Player, line: string, fault?: string }[]} players One of a faulty line has its key.
 * @property {{ key: string, number: number, line: string, message: string, isEditable: boolean }[]} faults
 * @property {string[]} notes
 * @property {string[]} [doubts] The notes that say that tiers may have been misread.
 * @property {Schema<"SheetColumn">[]} [columns] Its first rows, if it is a sheet.
 * @property {string[]} [suggested] What they seem to mean, if the sheet was not understood.
 */

/**
 * What was changed in a player's row.
 * @typedef {object} Fix
 * @property {Partial<Player>} changes
 * @property {Party | null} [party] Null for a player who was taken out of theirs.
 * @property {boolean} [isLeftOut]
 * @property {[terms: string, Partial<Player>][]} [byTerms] The last tier chosen on each ladder, and roles in each set.
 * @property {{ rules: string, player: Player }} [basis] What the roster last said, to notice when it says otherwise.
 */

/**
 * A party that was made in the rows, or the one that the roster gave these players.
 * @typedef {{ made: number } | { with: Id[] }} Party
 */

/** @typedef {{ id: Id, role: string | null }} Place */

/**
 * `said` is what the row said of their seat when they were locked. If it says otherwise, that is newer.
 * @typedef {Place & { side: number, said: string }} Lock
 */

/**
 * An answer, what was asked, and who had which name in the question.
 * @template Answer
 * @typedef {{ key: string, answer: Answer, ids: [name: string, id: Id][] }} Answered
 */

/**
 * A captains' draft that is going on. Until the first pick, any captains that are lacking are proposed.
 * @typedef {{ captains: Id[], order: Schema<"PickOrder">, picks: Id[] }} Draft
 */

/**
 * The results since the evening began. They outlast a new roster.
 * @typedef {object} Tonight
 * @property {number} game Counts on with each game, and never back.
 * @property {{ game: number, rules: string, match: Played, isSample: boolean }[]} results
 */

/**
 * All that an undo brings back.
 * @typedef {object} Work
 * @property {string} text
 * @property {boolean} isTyped Whether the text was last changed by a keystroke.
 * @property {{ name: string, base64: string } | null} workbook
 * @property {{ text?: string, workbook?: string }} [columns] What each one's columns were said to mean.
 * @property {string} rules
 * @property {boolean} isGameGuessed Whether the rules were told from the roster, and not chosen.
 * @property {{ text: Reading | null, workbook: Reading | null }} readings
 * @property {[key: string, id: Id][]} aliases Names under which a player has come back.
 * @property {[Id, Fix][]} fixes
 * @property {Id[]} added Rows that were added by hand.
 * @property {number} made How many rows and parties were ever made by hand.
 * @property {string[]} skipped The faulty lines that are left out.
 * @property {Lock[]} locks
 * @property {Schema<"Lean"> | null} lean
 * @property {number | null} teams
 * @property {boolean} [isShortHanded] Whether teams are made smaller while there are too few players.
 * @property {number} seed
 * @property {number} round Counts the requests for new teams that changed nothing else.
 * @property {{ split: Split, ids: [string, Id][] }[]} earlier The games that the next one avoids repeating.
 * @property {{ rules: string, teams: Place[][] } | null} hand The seats after swaps.
 * @property {number | "hand"} chosen
 * @property {boolean} isSettled Whether the teams were shared or drafted, so that a change to the list leaves them be.
 * @property {(Answered<Schema<"Balance">> & { shape: string, locks: Lock[], listed?: Listed }) | null} found
 * @property {Answered<Schema<"Evaluated">> | null} measured The figures of `hand`.
 * @property {Draft | null} draft
 * @property {Answered<Schema<"Drafted">> | null} drafted How `draft` stands.
 * @property {string | null} sample The text of the sample, if that was asked for. A group remembers nothing of it.
 * @property {Tonight} tonight
 */

/** @typedef {{ rules: string, players: Player[] }} Listed Those whom teams were made of, for the group to remember. */

/** @typedef {{ work: Work, action: string, run: string | null }} Step */

/**
 * @typedef {object} State
 * @property {Work} work
 * @property {Step[]} done
 * @property {Step[]} undone
 * @property {Rules[]} games
 * @property {string} lang
 * @property {{ key: string, message: string, isRefusal: boolean } | null} failure
 * @property {string | null} notice Why a file was not opened.
 * @property {[key: string, line: string][]} retyped Faulty lines that are being put right.
 * @property {string | null} picked
 * @property {Id | null} wisher Whose wish is being added.
 * @property {Group | null} group What the device remembers from before this roster and this evening. Null on a server.
 * @property {boolean} [isAbsentOpen] Whether its absent players are unfolded, once that has been chosen.
 * @property {boolean} isGroupOpen Whether its players and games are unfolded.
 */

/** @type {(seed: number, rules?: string) => Work} */
export const noWork = (seed, rules = "lol") => ({
  text: "",
  isTyped: false,
  workbook: null,
  columns: {},
  rules,
  isGameGuessed: false,
  readings: { text: null, workbook: null },
  aliases: [],
  fixes: [],
  added: [],
  made: 0,
  skipped: [],
  locks: [],
  lean: null,
  teams: null,
  isShortHanded: false,
  seed,
  round: 0,
  earlier: [],
  hand: null,
  chosen: 0,
  isSettled: false,
  found: null,
  measured: null,
  draft: null,
  drafted: null,
  sample: null,
  tonight: { game: 0, results: [] },
});

/** @typedef {Pick<State, "work" | "done" | "undone" | "retyped">} Saved */

/** @type {(given: Pick<State, "games" | "lang">, saved: Saved | null, seed: number) => State} */
export function initial({ games, lang }, saved, seed) {
  // What an earlier version has saved lacks the later keys.
  /** @param {Work} [work] */
  const whole = (work) => ({ ...noWork(seed), ...work });
  const [done, undone] = [saved?.done, saved?.undone].map((steps = []) =>
    steps.map((step) => ({ ...step, work: whole(step.work) })),
  );
  const unsaved = { failure: null, notice: null, picked: null, wisher: null, group: null, isGroupOpen: false };
  return { work: whole(saved?.work), done, undone, retyped: saved?.retyped ?? [], games, lang, ...unsaved };
}

/**
 * An empty page, on which tonight's results still stand.
 * @type {(work: Work, seed: number, rules?: string) => Work}
 */
export const startedAnew = ({ tonight }, seed, rules) => ({ ...noWork(seed, rules), tonight: onward(tonight) });

/** @type {(tonight: Tonight) => Tonight} */
export const onward = (tonight) => ({ ...tonight, game: tonight.game + 1 });

/** Games with the same tiers share a player's tier. @param {Rules} rules */
export const ladderOf = (rules) =>
  `tiers ${rules.tiers.flatMap((tier) => [tier, ...tier.divisions]).map(({ id }) => id)}`;

/** @param {Rules} rules */
export const roleSetOf = (rules) => `roles ${rules.roles.map(({ id }) => id)}`;

/** @type {(state: State) => Saved} */
export const saved = ({ work, done, undone, retyped }) => ({ work, done, undone, retyped });

/** @param {State} state */
export const rulesOf = ({ games, work }) => games.find((game) => game.name === work.rules) ?? games[0];

/**
 * A copy of a list of pairs in which a key has this value. Pairs, unlike an object, take any name as a key.
 * @template Value
 * @param {[string, Value][]} pairs
 * @param {string} key
 * @param {Value} value
 */
export const withPair = (pairs, key, value) => [...new Map(pairs).set(key, value)];

/**
 * A player with each of those whom they name called something else. Whoever has no other name is dropped.
 * @type {(player: Player, translate: (other: string) => string | undefined) => Player}
 */
export function withOthersAs(player, translate) {
  /** @param {string[] | undefined} others */
  const translated = (others) => others?.flatMap((other) => translate(other) ?? []);
  const { apart, wish, wish_apart: wishApart } = player;
  return { ...player, apart: translated(apart), wish: translated(wish), wish_apart: translated(wishApart) };
}

/** The changes that show the best split, whatever was settled on. */
export const FIRST_CHOICE = { chosen: 0, isSettled: false };
