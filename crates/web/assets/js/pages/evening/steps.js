// The organiser's steps through an evening: who is here, the teams, and the result.

import { api, messageOf, Refusal } from "../../api.js";
import { importFiles } from "../../imports.js";
import * as tonight from "../../state/evening.js";
import { confirmFirst } from "../../ui.js";
import { undoInMatch } from "../../undo.js";
import { t } from "../../words.js";
import { change, changeMatches, refresh } from "./sync.js";

/** @import { Evening, Proposal, State, Terms } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"BalanceRequest">} BalanceRequest */

/** @type {(page: Page, attendance: Schema<"AttendanceChange">[]) => Promise<void>} */
export function changeAttendance(page, attendance) {
  return change(page, () => api("patch", "/leagues/{league}/evening", { path: page.path, body: { attendance } }));
}

/**
 * Shows a tick at once, so that the next need not wait for it.
 * @type {(page: Page, id: number) => Promise<void>}
 */
export async function toggleHere(page, id) {
  const tick = { id, isHere: !tonight.isHere(page.store.state, id) };
  page.store.update(tonight.ticked, tick);
  try {
    await changeAttendance(page, [tick.isHere ? { add: [id] } : { remove: [id] }]);
  } finally {
    page.store.update(tonight.tickEnded, tick);
  }
}

/** @param {State} state */
function locks(state) {
  return tonight.lockedSeats(state).flatMap(({ name, role, side }) => {
    const team = `${name}=${side + 1}`;
    return role ? [`${name}=${role}`, team] : [team];
  });
}

/** @type {(page: Page, choices?: BalanceRequest) => Promise<Evening>} */
function requestTeams({ path, store: { state } }, choices = {}) {
  const isFresh = (choices.next_game ?? "fresh") === "fresh";
  const lock = isFresh ? locks(state) : [];
  const { proposal } = state.evening;
  // Open teams that are made again each stay the series that they are.
  const terms = proposal && tonight.isOpen(proposal) ? {} : { best_of: state.bestOf, fearless: state.fearless };
  const body = { lean: proposal?.lean, ...terms, lobbies: state.lobbies, lock, ...choices };
  return api("post", "/leagues/{league}/evening/balance", { path, body });
}

/** @param {Page} page */
const showTeams = ({ root }) => root.querySelector(".teams-tonight")?.scrollIntoView({ block: "nearest" });

/** @type {(page: Page, choices?: BalanceRequest) => Promise<void>} */
export async function balance(page, choices) {
  await change(page, () => requestTeams(page, choices));
  showTeams(page);
}

/**
 * Makes the open teams again, following the last game as they did.
 * @type {(page: Page, choices: BalanceRequest) => Promise<void>}
 */
export function rebalance(page, choices) {
  return change(page, ({ evening }) =>
    requestTeams(page, { next_game: evening.proposal?.next_game ?? "fresh", ...choices }),
  );
}

/** @type {(page: Page, body: Schema<"SeriesChange">) => Promise<void>} */
export function changeSeries(page, body) {
  return change(page, () => api("post", "/leagues/{league}/evening/series", { path: page.path, body }));
}

/**
 * Sets the terms of the next series. Teams that are open stay as they are, and play it.
 * @type {(page: Page, terms: Terms) => Promise<void>}
 */
export async function chooseSeries(page, { bestOf, fearless }) {
  const before = page.store.state;
  const { proposal } = before.evening;
  page.store.update(tonight.seriesChosen, bestOf, fearless);
  if (!proposal || !tonight.isOpen(proposal)) return;
  try {
    await changeSeries(page, { proposal: proposal.id, best_of: bestOf, fearless });
  } catch (error) {
    page.store.update(tonight.seriesChosen, before.bestOf, before.fearless);
    throw error;
  }
}

/**
 * Sets how the next lobbies are filled. Teams that are all still open are made again so.
 * @type {(page: Page, lobbies: Schema<"Lobbies">) => Promise<void>}
 */
export async function chooseLobbies(page, lobbies) {
  page.store.update(tonight.lobbiesChosen, lobbies);
  const { proposal } = page.store.state.evening;
  if (proposal && tonight.isOpen(proposal) && !proposal.fixtures.some((fixture) => fixture.in_play)) {
    await balance(page);
  }
}

/**
 * Makes teams from a lobby, typed or in a file.
 * @type {(page: Page, lobby: string | File) => Promise<void>}
 */
export async function paste(page, lobby) {
  const typed = typeof lobby === "string" ? lobby : null;
  try {
    await change(page, (state) =>
      typed !== null && state.locked.length === 0
        ? requestTeams(page, { roster: typed })
        : admitThenBalance(page, lobby),
    );
  } catch (error) {
    return page.store.update(tonight.lobbyRefused, messageOf(error));
  }
  page.store.update(tonight.lobbyTaken, typed);
  showTeams(page);
}

/**
 * Only the new list tells which locks still hold, and a file cannot travel with the other choices.
 * @type {(page: Page, lobby: string | File) => Promise<Evening>}
 */
async function admitThenBalance(page, lobby) {
  const body = new Blob([lobby], { type: "application/octet-stream" });
  const admitted = await api("post", "/leagues/{league}/evening/paste", { path: page.path, body });
  page.store.update(tonight.received, admitted);
  const evening = await requestTeams(page);
  return { ...evening, added: admitted.added, notes: [...admitted.notes, ...evening.notes] };
}

/** @type {(page: Page, files: File[]) => Promise<unknown>} */
export function takeFiles(page, files) {
  const isResult = files.some((file) => /\.(rofl|json)$/i.test(file.name));
  return isResult ? importFiles(page.league, files, () => refresh(page)) : paste(page, files[0]);
}

/** @type {(page: Page, split: number) => Promise<void>} */
export function choose(page, split) {
  return change(page, ({ evening }) => {
    const body = { proposal: evening.proposal?.id, split };
    return api("post", "/leagues/{league}/evening/choice", { path: page.path, body });
  });
}

/** @type {(page: Page, one: string, other: string) => Promise<void>} */
export function swap(page, one, other) {
  page.store.update(tonight.playerPicked, null);
  return change(page, ({ evening }) => {
    const body = { proposal: evening.proposal?.id, players: [one, other] };
    return api("post", "/leagues/{league}/evening/swap", { path: page.path, body });
  });
}

/** @param {Page} page */
export function swapSides(page) {
  return change(page, ({ evening }) => {
    const body = { proposal: evening.proposal?.id };
    return api("post", "/leagues/{league}/evening/sides", { path: page.path, body });
  });
}

/** @type {(page: Page, proposal: Proposal, winner: number) => Promise<void>} */
export async function record(page, proposal, winner) {
  await sendResult(page, { proposal: proposal.id, winner });
  page.store.update(tonight.remarked, []);
  focusNextGame(page);
}

/**
 * Records a win. Trying again sends the same key, which the server counts once.
 * @type {(page: Page, body: { proposal: number, winner: number, game?: number }) => Promise<void>}
 */
export async function sendResult(page, body) {
  const { path, store, visit } = page;
  const before = store.state;
  const headers = { "Idempotency-Key": [visit, before.resultRound, ...Object.values(body)].join(" ") };
  try {
    await changeMatches(page, () => api("post", "/leagues/{league}/evening/result", { path, body, headers }));
  } catch (error) {
    // If only the answer was lost, to report a failure would invite a second result.
    const isUnanswered = error instanceof Refusal && !error.code;
    if (!isUnanswered || store.state.resultRound === before.resultRound) throw error;
  }
}

/**
 * The button that was pressed is gone, so the keyboard's place moves to what comes next.
 * @param {Page} page
 */
function focusNextGame({ root }) {
  const next = root.querySelector(".next-game");
  if (next instanceof HTMLElement && document.activeElement === document.body) next.focus({ preventScroll: true });
}

/**
 * Takes a result back, so that its teams can be given another.
 * @type {(page: Page, game: Schema<"MatchView">) => Promise<void>}
 */
export async function undoResult(page, game) {
  const { number, trail } = game;
  const isAmended = trail.filter((step) => !step.undone_at).length > 1;
  if (!isAmended) return undoInMatch(page.league, game, (request) => changeMatches(page, request));
  // An undo would take back only the correction or the replay that came after the result, and that may be another's work.
  const path = { ...page.path, match: number };
  const makeVoid = () => changeMatches(page, () => api("post", "/leagues/{league}/matches/{match}/void", { path }));
  confirmFirst(t("undo-result"), t("about-voiding-amended", { number }), makeVoid, t("void"));
}
