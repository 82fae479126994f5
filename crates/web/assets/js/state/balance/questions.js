// What the server must be asked next, and taking its answers.
//
// Each answer is kept with a key that says what was asked. It is up to date while the state would ask the same, and one
// that arrives when the state would ask something else is dropped. So no late answer can replace newer work.

import { draftOf, withDrafted } from "./draft.js";
import { amend } from "./history.js";
import { isSame } from "./identity.js";
import { asPlayers, idsOf, namesOf, playingRows } from "./rows.js";
import { faultsOf, readingKey, receiveReading } from "./source.js";
import { earlierGames, handOf, holdSettled, locksOf, smallerSize } from "./teams.js";

/** @import { Id, Listed, Lock, State } from "./state.js" */

/** @typedef {{ kind: "text" | "workbook", key: string }} ToRead */
/** @typedef {{ key: string, ids: [string, Id][], shape: string, locks: Lock[], listed?: Listed }} Asked */
/** @typedef {Asked & { kind: "balance", body: Schema<"RosterBalanceRequest"> }} ToBalance */
/** @typedef {{ kind: "evaluate", key: string, ids: [string, Id][], body: Schema<"Seating"> }} ToEvaluate */
/** @typedef {{ kind: "draft", key: string, ids: [string, Id][], body: Schema<"DraftRequest"> }} ToDraft */
/** @typedef {ToRead | ToBalance | ToEvaluate | ToDraft} Question */

/**
 * Whether there is a roster to make teams of.
 * @param {State} state
 */
export const isComplete = (state) => faultsOf(state).open.length === 0 && playingRows(state).length > 1;

/** @param {State} state */
const teamSize = (state) => (state.work.isShortHanded ? smallerSize(state) : null);

/** @type {(state: State) => ToBalance} */
function toBalance(state) {
  const { rules, lean, teams, seed, round, found } = state.work;
  const rows = playingRows(state);
  const size = teamSize(state);
  const unlocked = { players: asPlayers(rows), rules, lean, teams, team_size: size, seed, after: earlierGames(state) };
  const nameless = rows.map(({ id, player }) => ({ ...player, name: id }));
  const shape = JSON.stringify([nameless, rules, lean, teams, size, seed, round, state.work.earlier.length]);
  // A new name or language must give the same teams, so it is asked with the locks that made them.
  const locks = found?.shape === shape ? found.locks : locksOf(state);
  const players = unlocked.players.map((player, index) => {
    const lock = locks.find(({ id }) => id === rows[index].id);
    if (!lock) return player;
    return {
      ...player,
      locked_role: lock.role,
      pinned_team: lock.side,
      attendance: /** @type {const} */ ("must_play"),
    };
  });
  // A lock is no part of the key, since it moves nobody until the teams are made again.
  const key = JSON.stringify([state.lang, round, unlocked]);
  return {
    kind: "balance",
    key,
    shape,
    locks,
    listed: state.group && state.work.sample !== state.work.text ? { rules, players: unlocked.players } : undefined,
    ids: idsOf(rows),
    body: { ...unlocked, players },
  };
}

/** @type {(state: State) => ToEvaluate | null} */
function toEvaluate(state) {
  const hand = handOf(state);
  if (!hand) return null;
  const rows = playingRows(state);
  const names = namesOf(rows);
  const teams = hand.map((team) => team.map(({ id, role }) => ({ name: names.get(id) ?? id, role })));
  const body = { players: asPlayers(rows), rules: state.work.rules, lean: state.work.lean, teams };
  const key = JSON.stringify([state.lang, body]);
  return { kind: "evaluate", key, ids: idsOf(rows), body };
}

/** @type {(state: State) => ToDraft | null} */
function toDraft(state) {
  const draft = draftOf(state);
  if (!draft) return null;
  const rows = playingRows(state);
  const names = namesOf(rows);
  const [captains, picks] = [draft.captains, draft.picks].map((ids) => ids.map((id) => names.get(id) ?? id));
  const { rules, teams } = state.work;
  const size = teamSize(state);
  const body = { players: asPlayers(rows), rules, teams, team_size: size, captains, order: draft.order, picks };
  const key = JSON.stringify([state.lang, body]);
  return { kind: "draft", key, ids: idsOf(rows), body };
}

/**
 * The first thing that is out of date.
 * @type {(state: State) => Question | null}
 */
export function openQuestion(state) {
  for (const kind of /** @type {const} */ (["workbook", "text"])) {
    const key = readingKey(state, kind);
    if (key !== null && key !== state.work.readings[kind]?.key) return { kind, key };
  }
  if (!isComplete(state)) return null;
  const balance = toBalance(state);
  if (balance.key !== state.work.found?.key) return balance;
  const draft = toDraft(state);
  if (draft) return draft.key === state.work.drafted?.key ? null : draft;
  const evaluation = state.work.chosen === "hand" ? toEvaluate(state) : null;
  return evaluation?.key === state.work.measured?.key ? null : evaluation;
}

/**
 * Why the page is out of date, if asking has failed.
 * @param {State} state
 */
export const failureOf = (state) =>
  state.failure && state.failure.key === openQuestion(state)?.key ? state.failure : null;

/** @type {(state: State, question: Question) => boolean} */
const isOpen = (state, question) => question.key === openQuestion(state)?.key;

/** @type {(state: State, question: ToRead, read: Schema<"ReadRoster">) => State} */
export const receiveRead = (state, { kind, key }, read) => receiveReading({ ...state, failure: null }, kind, key, read);

/** @type {(state: State, question: ToBalance, answer: Schema<"Balance">) => State} */
export function receiveTeams(state, question, answer) {
  if (!isOpen(state, question)) return state;
  const { key, ids, shape, locks, listed } = question;
  const [before, now] = [state.work.found?.ids ?? ids, ids].map((pairs) => pairs.map(([, id]) => id).sort());
  // A choice outlasts a corrected name or tier, but not a change in who is here.
  const chosen = isSame(before, now) ? state.work.chosen : 0;
  const answered = amend({ ...state, failure: null }, { found: { key, ids, shape, locks, listed, answer }, chosen });
  // Someone was locked while these were being made, and may have been moved.
  const isOutrun = !isSame(locks, toBalance(state).locks);
  return isOutrun ? amend(answered, { round: state.work.round + 1 }) : holdSettled(state, answered);
}

/** @type {(state: State, question: ToEvaluate, answer: Schema<"Evaluated">) => State} */
export function receiveMeasure(state, question, answer) {
  const { key, ids } = question;
  return isOpen(state, question) ? amend({ ...state, failure: null }, { measured: { key, ids, answer } }) : state;
}

/** @type {(state: State, question: ToDraft, answer: Schema<"Drafted">) => State} */
export function receiveDraft(state, question, answer) {
  const { key, ids } = question;
  return isOpen(state, question) ? withDrafted({ ...state, failure: null }, { key, ids, answer }) : state;
}

/** @type {(state: State, question: Question, message: string, isRefusal: boolean) => State} */
export const fail = (state, question, message, isRefusal) =>
  isOpen(state, question) ? { ...state, failure: { key: question.key, message, isRefusal } } : state;

/** @type {(state: State) => State} */
export const retry = (state) => ({ ...state, failure: null });
