// Past matches, newest first, under the changes that can be undone and redone.

import { api, championNames } from "../api.js";
import { h } from "../dom.js";
import { matchCard } from "../match.js";
import { extend, initial, PAGE_SIZE, refresh, sizeOnShow } from "../state/history.js";
import { latestOnly, mount } from "../store.js";
import { button, empty } from "../ui.js";
import { changeButton, readChanges, summaryOf, turn } from "../undo.js";
import { loadOwnVotes } from "../votes.js";
import { t } from "../words.js";

/** @import { Change, Direction } from "../undo.js" */

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function historyPage(root, { league, reload }) {
  const [champion, first] = await Promise.all([championNames(), readNewest(league, PAGE_SIZE), loadOwnVotes(league)]);
  const newest = latestOnly();
  const start = { list: refresh(initial, first.list), changes: first.changes };
  const store = mount(root, start, ({ list: { matches, next }, changes }) => [
    h("h1", {}, t("history")),
    changes && h("section.panel.turns", {}, turnRow("undo", changes.undo), turnRow("redo", changes.redo)),
    matches.length === 0 && empty(t("no-matches"), h("a.button.primary", { href: league.link }, t("tonight"))),
    h(
      ".stack",
      {},
      matches.map((match) => matchCard(match, league, champion, readAgain)),
    ),
    next && button(t("older"), () => readOlder(next)),
  ]);

  /** @type {(direction: Direction, change: Change | null | undefined) => Child} */
  function turnRow(direction, change) {
    const id = `next-${direction}`;
    const properties = { disabled: !change, "aria-describedby": id };
    const control = changeButton(t(`press-to-${direction}`), () => change && take(direction, change), "", properties);
    const summary = change ? summaryOf(change).join(" · ") : t(`nothing-to-${direction}`);
    return h(".row", {}, control, h("span.grow.small", { id, class: !change && "dim" }, summary));
  }

  /** @type {(direction: Direction, change: Change) => Promise<void>} */
  function take(direction, change) {
    // The league's name, seasons and rules are read with the page.
    const mayBeSettings = change.matches.length === 0;
    return turn(league, direction, change, (request) => request().finally(mayBeSettings ? reload : readAgain));
  }

  /** @returns {Promise<void>} */
  function readAgain() {
    return newest(readNewest(league, sizeOnShow(store.state.list)), ({ list, changes }) =>
      store.update((state) => ({ list: refresh(state.list, list), changes })),
    );
  }

  /** @param {number} before */
  async function readOlder(before) {
    const older = await readMatches(league, PAGE_SIZE, before);
    store.update((state) => ({ ...state, list: extend(state.list, before, older) }));
  }
}

/** @type {(league: League, limit: number) => Promise<{ list: Schema<"HistoryPage">, changes: Schema<"Changes"> | null }>} */
async function readNewest(league, limit) {
  const [list, changes] = await Promise.all([
    readMatches(league, limit),
    league.isOrganiser ? readChanges(league) : null,
  ]);
  return { list, changes };
}

/** @type {(league: League, limit: number, before?: number) => Promise<Schema<"HistoryPage">>} */
function readMatches(league, limit, before) {
  return api("get", "/leagues/{league}/matches", { path: { league: league.id }, query: { limit, before } });
}
