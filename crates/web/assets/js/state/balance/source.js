// Where the roster comes from: the text in the box, and perhaps a workbook beside it.

import { rememberPlayers } from "./group.js";
import { amend, change } from "./history.js";
import { difference, identify, keyOf, rebased } from "./identity.js";
import { FIRST_CHOICE, startedAnew, withOthersAs, withPair } from "./state.js";

/** @import { Fix, Reading, State, Work } from "./state.js" */
/** @typedef {"text" | "workbook"} Source */

/** A larger change at once is a paste or a deleted selection, and is undone by itself. */
const LARGEST_KEYSTROKE = 2;

/** What belongs to one evening's roster, and not to the next one's. */
const ANOTHER_EVENING = { locks: [], teams: null, earlier: [], hand: null, draft: null, ...FIRST_CHOICE, found: null };

/** @type {(state: State, text: string) => State} */
export function type(state, text) {
  if (text === state.work.text) return state;
  const isKeystroke = difference(state.work.text, text) <= LARGEST_KEYSTROKE;
  const replacesMuch = !isKeystroke && state.work.text !== "";
  const changes = { ...withText(state.work, text), isTyped: isKeystroke };
  if (replacesMuch) return change(rememberPlayers(state), "paste", changes);
  return change(state, "typing", changes, isKeystroke ? "typing" : null);
}

/**
 * An emptied box forgets how it was read, or the old rows would come back with the next letter.
 * @type {(work: Work, text: string) => Partial<Work>}
 */
const withText = (work, text) => ({
  text,
  readings: text.trim() ? work.readings : { ...work.readings, text: null },
  columns: firstLine(text) === firstLine(work.text) ? work.columns : { workbook: work.columns?.workbook },
});

/**
 * What was said of the columns lasts while the header does.
 * @param {string} text
 */
const firstLine = (text) => text.trimStart().split("\n", 1)[0];

/** @type {(state: State, source: Source, answer: string) => State} */
export const nameColumns = (state, source, answer) =>
  change(state, "columns", { columns: { ...state.work.columns, [source]: answer } });

/** @type {(state: State, seed: number) => State} */
export const clear = (state, seed) => ({
  ...change(
    rememberPlayers(state),
    "clear",
    startedAnew(state.work, seed, state.work.isGameGuessed ? undefined : state.work.rules),
  ),
  retyped: [],
});

/** @type {(state: State, text: string) => State} */
export const showSample = (state, text) =>
  change(rememberPlayers(state), "sample", { ...startedAnew(state.work, state.work.seed), text, sample: text });

/**
 * Takes a file in place of the text and the workbook, unless that would throw work away for nothing.
 * @param {State} state
 * @param {object} file
 * @param {Work["workbook"]} file.workbook
 * @param {Schema<"ReadRoster">} file.read
 * @param {string} file.textThen What the box held when the file was chosen.
 * @param {{ empty: string, late: string }} notices
 * @returns {State}
 */
export function openFile(state, { workbook, read, textThen }, notices) {
  const { text } = state.work;
  if (text !== textThen) return notify(state, notices.late);
  const hasRoster = text.trim() !== "" || state.work.workbook !== null;
  if (read.players.length === 0 && (hasRoster || read.faults.length === 0)) return notify(state, notices.empty);
  const content = read.text?.replace(/\r\n?/g, "\n") ?? "";
  const changes = withText(state.work, content);
  const columns = { text: changes.columns?.text };
  return change(rememberPlayers(state), "file", { ...changes, columns, isTyped: false, workbook });
}

/** @type {(state: State, notice: string) => State} */
export const notify = (state, notice) => ({ ...state, notice });

/** @type {(state: State) => State} */
export const closeWorkbook = (state) => change(rememberPlayers(state), "file", { workbook: null });

/**
 * A list is often pasted before its game is chosen, so the game that it passed through remembers nothing of it.
 * @type {(state: State, rules: string) => State}
 */
export function chooseGame(state, rules) {
  const found = state.work.found && { ...state.work.found, listed: undefined };
  return change(state, "game", { rules, isGameGuessed: false, earlier: [], draft: null, isSettled: false, found });
}

/**
 * What a reading must answer to be up to date, or null if there is nothing to read.
 * @type {(state: State, source: Source) => string | null}
 */
export function readingKey({ work, lang }, source) {
  const content = source === "text" ? work.text : (work.workbook?.base64 ?? "");
  return content.trim() ? `${source} ${lang} ${work.rules} ${work.columns?.[source] ?? ""} ${content}` : null;
}

/**
 * The readings that count, the workbook's first. One may be out of date, until the next is in.
 * @param {State} state
 */
export function readingsOf(state) {
  const sources = /** @type {const} */ (["workbook", "text"]);
  return sources.flatMap((source) => (readingKey(state, source) && state.work.readings[source]) || []);
}

/** @type {(state: State, source: Source, key: string, read: Schema<"ReadRoster">) => State} */
export function receiveReading(state, source, key, read) {
  if (key !== readingKey(state, source)) return state;
  const { work } = state;
  const before = work.readings[source];
  const { ids, aliases } = identify(work, before, read.players);
  const { notes, doubts, columns, suggested } = read;
  const reading = { key, rules: read.rules, notes, doubts, columns, suggested, ...linesOf(read, ids) };
  const players = new Map(reading.players.map(({ id, player }) => [id, player]));
  // Where both have a player, the text is the newer.
  const overruled = new Set(
    source === "workbook" && work.text.trim() ? work.readings.text?.players.map(({ id }) => id) : [],
  );
  /** @type {Work["fixes"]} */
  const fixes = work.fixes.map(([id, fix]) => {
    const player = players.get(id);
    return [id, player && !overruled.has(id) ? rebased(fix, player, read.rules) : fix];
  });
  const received = amend(state, {
    rules: read.rules,
    isGameGuessed: work.isGameGuessed || read.rules !== work.rules,
    readings: { ...work.readings, [source]: reading },
    aliases,
    fixes,
    // A row that was added by hand gives way to the same player's line.
    added: work.added.filter((id) => !players.has(id)),
  });
  return isAnotherEvening(received) ? amend(received, { ...ANOTHER_EVENING, fixes: fixes.map(takingPart) }) : received;
}

/** @type {(pair: [string, Fix]) => [string, Fix]} */
const takingPart = ([id, fix]) => [id, { ...fix, isLeftOut: false }];

/**
 * Whether most of the roster is new, and most of the last teams are gone.
 * @param {State} state
 */
function isAnotherEvening(state) {
  const here = new Set(readingsOf(state).flatMap(({ players }) => players.map(({ id }) => id)));
  const last = state.work.found?.ids ?? [];
  const staying = last.filter(([, id]) => here.has(id));
  return here.size > 1 && 2 * staying.length < Math.min(here.size, last.length);
}

/** @type {(read: Schema<"ReadRoster">, ids: string[]) => Pick<Reading, "players" | "faults">} */
function linesOf(read, ids) {
  // JSON numbers its players, and not its lines.
  const lines = read.text && !/^\s*(\{|\[\s*[{["])/.test(read.text) ? read.text.split("\n") : [];
  const idOf = new Map(read.players.map(({ name }, index) => [keyOf(name), ids[index]]));
  const players = read.players.map((player, index) => ({
    id: ids[index],
    player: withOthersAs(player, (name) => idOf.get(keyOf(name))),
    line: lines[read.lines[index] - 1] ?? "",
  }));
  /** @type {Map<number, Reading["faults"][number]>} */
  const faults = new Map();
  /** @type {Map<string, number>} */
  const repeats = new Map();
  for (const { line: number, source, message } of read.faults) {
    const known = faults.get(number);
    if (known) {
      known.message += `\n${message}`;
      continue;
    }
    // A table's row is put right as it was typed, since its tabs or commas say where each cell ends.
    const line = lines[number - 1] ?? source;
    const words = keyOf(line).replace(/^\d+[.)]/, "");
    const repeat = repeats.get(words) ?? 0;
    repeats.set(words, repeat + 1);
    faults.set(number, { key: `${repeat} ${words}`, number, line, message, isEditable: number <= lines.length });
  }
  const marked = players.map((entry, index) => ({ ...entry, fault: faults.get(read.lines[index])?.key }));
  return { players: marked, faults: [...faults.values()] };
}

/** @param {State} state */
export function faultsOf(state) {
  const all = readingsOf(state).flatMap((reading) => reading.faults);
  const skipped = new Set(state.work.skipped);
  return { open: all.filter(({ key }) => !skipped.has(key)), skipped: all.filter(({ key }) => skipped.has(key)) };
}

/** @type {(state: State, key: string, line: string) => State} */
export const retype = (state, key, line) => ({ ...state, retyped: withPair(state.retyped, key, line) });

/** @type {(state: State, fault: Reading["faults"][number]) => State} */
export function readAgain(state, { key, number, line }) {
  const lines = state.work.text.split("\n");
  // The text may have been changed since the line got its number.
  const index = lines[number - 1] === line ? number - 1 : lines.lastIndexOf(line);
  const retyped = new Map(state.retyped).get(key);
  if (index < 0 || retyped === undefined) return state;
  const changed = change(state, "typing", { text: lines.with(index, retyped).join("\n") });
  return { ...changed, retyped: state.retyped.filter(([other]) => other !== key) };
}

/** @type {(state: State, key: string) => State} */
export const skipLine = (state, key) => change(state, "leave-out", { skipped: [...state.work.skipped, key] });

/** @type {(state: State, key: string) => State} */
export const restoreLine = (state, key) =>
  change(state, "row", { skipped: state.work.skipped.filter((other) => other !== key) });
