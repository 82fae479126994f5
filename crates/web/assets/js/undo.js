// Taking back a change to a league, and making it again.

import { api, messageOf } from "./api.js";
import { h } from "./dom.js";
import { button, dialog, isRepeatClick, notes, toast } from "./ui.js";
import { lang, playedAt, t } from "./words.js";

/** @typedef {Schema<"Change">} Change */
/** @typedef {"undo" | "redo"} Direction */
/** @typedef {(request: () => Promise<void>) => Promise<unknown>} Run Sends a request, and then shows what it left. */

const DOUBLE_CLICK_MS = 500;
let lastUndoAt = -Infinity;

/**
 * A button that changes the record. The answer to one click can come before the second of a double click, which would
 * then undo something more, or press the button that has taken this one's place.
 * @type {(label: string, action: () => unknown, style?: string, properties?: Properties<HTMLButtonElement>) => Child}
 */
export function changeButton(label, action, style = "", properties = {}) {
  return button(label, (event) => isSecondClick(event) || action(), style, properties);
}

/**
 * Not every phone counts its taps, so the time since an undo is checked too.
 * @type {(event: Event) => boolean}
 */
function isSecondClick(event) {
  return isRepeatClick(event) || event.timeStamp - lastUndoAt < DOUBLE_CLICK_MS;
}

/** @type {(league: League) => HTMLElement} */
export const wayBack = (league) => h("a.way-back", { href: `${league.link}/history` }, t("undo-in-history"));

/** @type {(message: string, league: League) => void} */
export const toastWithWayBack = (message, league) => toast(message, false, wayBack(league));

/** @type {(league: League, number?: number) => Promise<Schema<"Changes">>} */
export function readChanges(league, number) {
  return api("get", "/leagues/{league}/changes", { path: { league: league.id }, query: { number } });
}

/** @type {(change: Change) => string[]} */
export const summaryOf = (change) => change.summary.map((line) => line[lang]);

/**
 * Undoes or redoes a change that is on show, after a question unless it is small. The server refuses if the next
 * change is by now another.
 * @type {(league: League, direction: Direction, change: Change, run: Run) => Promise<void>}
 */
export async function turn(league, direction, change, run) {
  const send = () => run(() => sendTurn(league, direction, change));
  if (change.is_small) await send();
  else askFirst(direction, change, send);
}

/** @type {(direction: Direction, change: Change, send: () => Promise<unknown>) => void} */
function askFirst(direction, change, send) {
  const time = playedAt({ played_at: change.at });
  dialog({
    title: t(`ask-to-${direction}`),
    saveLabel: t(direction),
    initial: null,
    view: () => [notes(summaryOf(change), ".change-summary"), h("p.dim.small", {}, t(`about-${direction}`, { time }))],
    // After a refusal the question is out of date, so it goes and the page says why.
    save: () => send().catch((error) => toast(messageOf(error), true)),
  });
}

/** @type {(league: League, direction: Direction, change: Change, number?: number) => Promise<void>} */
async function sendTurn(league, direction, change, number) {
  lastUndoAt = performance.now();
  const path = { league: league.id };
  const turned = await (direction === "undo"
    ? api("post", "/leagues/{league}/undo", { path, body: { change: change.id, number } })
    : api("post", "/leagues/{league}/redo", { path, body: { change: change.id } }));
  const what = t(`did-${direction}`, { what: summaryOf(change).join("\n") });
  // A warning stays up for longer.
  if (turned.teams_moved_on) toast(`${what}\n${t("undid-old-teams")}`, true);
  else toast(what);
}

/**
 * Takes back the latest change to a match, unless the match has changed since it was drawn.
 * @type {(league: League, match: Schema<"MatchView">, run: Run) => Promise<void>}
 */
export async function undoInMatch(league, match, run) {
  const { number } = match;
  await run(async () => {
    // In this order, a change that comes between the two is seen by the second, and a later one by the server.
    const { undo: change } = await readChanges(league, number);
    const now = await api("get", "/leagues/{league}/matches/{match}", { path: { league: league.id, match: number } });
    if (!change || trailOf(now) !== trailOf(match)) throw new Error(t("match-changed", { number }));
    const send = () => sendTurn(league, "undo", change, number);
    if (change.is_small) await send();
    else askFirst("undo", change, () => run(send));
  });
}

/** @type {(match: Schema<"MatchView">) => string} */
const trailOf = ({ trail }) => JSON.stringify(trail.map((revision) => [revision.action, Boolean(revision.undone_at)]));
