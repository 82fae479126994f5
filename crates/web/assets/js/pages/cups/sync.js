// Keeping a cup's page in step with the server, where several people act at once.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { answered, folded, polled, turned } from "../../state/cup.js";
import { pollWhileInSight } from "../../store.js";
import { button, fold } from "../../ui.js";
import { t } from "../../words.js";

/** @import { Cup, State } from "../../state/cup.js" */

/**
 * What every part of the page works with.
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {League} league
 * @property {PageContext["session"]} session
 * @property {(name: string) => string} champion
 * @property {{ league: number, cup: number }} path
 * @property {Store<State>} store
 * @property {ReturnType<typeof import("../../store.js").inTurn>} queue
 */

/** How many milliseconds pass between polls while captains wait for each other, and afterwards. */
const QUICK_PAUSE = 1000;
const SLOW_PAUSE = 5000;

/**
 * Makes a change in its turn, and shows the cup that it leaves.
 * @type {(page: Page, request: () => Promise<Cup>) => Promise<void>}
 */
export function send(page, request) {
  return page.queue(async () => {
    page.store.update(turned);
    try {
      page.store.update(answered, await request().finally(() => page.store.update(turned)));
    } catch (error) {
      // A refusal may be due to someone else's change, and a lost answer may hide one of ours.
      await poll(page).catch(() => {});
      throw error;
    }
  });
}

/** @type {(page: Page, body: Schema<"CupChange">) => Promise<void>} */
export const change = (page, body) =>
  send(page, () => api("patch", "/leagues/{league}/cups/{cup}", { path: page.path, body }));

/** @param {Page} page */
async function poll({ path, store, root, league }) {
  const { turn } = store.state;
  const cup = await api("get", "/leagues/{league}/cups/{cup}", { path }).catch((error) => {
    if (error.code === "no-such-cup" && root.isConnected) location.replace(`${league.link}/cups`);
    throw error;
  });
  if (JSON.stringify(cup) !== JSON.stringify(store.state.cup)) store.update(polled, turn, cup);
}

/** @param {Page} page */
export function keepPolling(page) {
  let due = 0;
  pollWhileInSight(page.root, QUICK_PAUSE, async () => {
    if (Date.now() < due) return;
    due = Date.now() + SLOW_PAUSE;
    await poll(page);
    if (page.store.state.cup.phase === "forming") due = 0;
  });
}

/** @type {(page: Page, name: string, title: string, build: () => Child) => HTMLElement} */
export function section({ store }, name, title, build) {
  return fold(title, store.state.unfolded.includes(name), (isOpen) => store.update(folded, name, isOpen), build);
}

/**
 * The latest step, which an organiser can take back.
 * @type {(cup: Cup, page: Page) => Child}
 */
export function lastMove({ last_move: move, revision }, page) {
  const undo =
    page.league.isOrganiser &&
    button(t("undo"), () => change(page, { undo: { revision } }), ".small", { key: revision });
  return move && h(".row.last-move", { "aria-live": "polite" }, h("span.grow.dim.name", {}, move), undo);
}
