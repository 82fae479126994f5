// Keeping the page in step with the server: changes go one at a time, and polls give way to them.

import { api, everyone } from "../../api.js";
import { playersRead, polled, received, remarked, writeBegan, writeEnded } from "../../state/evening.js";
import { pollWhileInSight } from "../../store.js";
import { t } from "../../words.js";

/** @import { Evening, State } from "../../state/evening.js" */

/**
 * What every part of the page works with.
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {League} league
 * @property {PageContext["session"]} session
 * @property {(name: string) => string} champion
 * @property {{ league: number }} path
 * @property {Store<State>} store
 * @property {ReturnType<typeof import("../../store.js").inTurn>} queue
 * @property {number} visit Sets this visit's idempotency keys apart from those of any other.
 */

/** How many milliseconds to wait before looking again for sign-ups, teams and votes. */
const POLL_PAUSE = 5000;

/** @param {League} league */
export const readEvening = (league) => api("get", "/leagues/{league}/evening", { path: { league: league.id } });

/**
 * Runs a task once all earlier ones are done. No poll is shown meanwhile.
 * @type {<Answer>(page: Page, task: () => Promise<Answer>) => Promise<Answer>}
 */
async function exclusively({ store, queue }, task) {
  store.update(writeBegan);
  try {
    return await queue(task);
  } finally {
    store.update(writeEnded);
  }
}

/**
 * Makes a change in its turn, from the state as it then is, and shows the evening that it leaves.
 * @type {(page: Page, request: (state: State) => Promise<Evening>) => Promise<void>}
 */
export function change(page, request) {
  return exclusively(page, async () => {
    try {
      const evening = await request(page.store.state);
      page.store.update((state) => remarked(received(state, evening), remarksOn(evening)));
    } catch (error) {
      // A refusal may be due to another organiser's change, and a lost answer may hide one of ours.
      await catchUp(page);
      throw error;
    }
  });
}

/**
 * Makes a change whose answer is about a match, and then reads the evening, however it went.
 * @type {<Answer>(page: Page, request: () => Promise<Answer>) => Promise<Answer>}
 */
export function changeMatches(page, request) {
  return exclusively(page, () => request().finally(() => catchUp(page)));
}

/** @param {Evening} evening */
function remarksOn({ added, notes }) {
  const names = added.map((player) => player.name).join(", ");
  return names ? [t("new-players", { names }), ...notes] : notes;
}

/**
 * Shows the evening as it now is. If that fails, the next poll makes up for it.
 * @param {Page} page
 */
async function catchUp({ league, store }) {
  const evening = await readEvening(league).catch(() => null);
  if (evening) store.update(received, evening);
}

/**
 * Follows a change that was made to a match or by an import, either of which can add players.
 * @param {Page} page
 */
export function refresh(page) {
  return exclusively(page, async () => {
    await catchUp(page);
    page.store.update(playersRead, (await everyone(page.league.id)).players);
  });
}

/** @param {Page} page */
async function poll({ league, store }) {
  const before = store.state;
  const evening = await readEvening(league);
  if (JSON.stringify(evening) === JSON.stringify(before.evening)) return;
  const { players } = await everyone(league.id);
  store.update(polled, before.revision, evening, players);
}

/** @param {Page} page */
export const keepPolling = (page) => pollWhileInSight(page.root, POLL_PAUSE, () => poll(page));
