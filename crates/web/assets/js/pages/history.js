// Past matches, newest first.

import { api, championNames } from "../api.js";
import { h } from "../dom.js";
import { matchCard } from "../match.js";
import { extend, initial, PAGE_SIZE, refresh, sizeOnShow } from "../state/history.js";
import { latestOnly, mount } from "../store.js";
import { button, empty } from "../ui.js";
import { changeButton, undo } from "../undo.js";
import { loadOwnVotes } from "../votes.js";
import { t } from "../words.js";

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function historyPage(root, { league }) {
  const [champion, firstPage] = await Promise.all([
    championNames(),
    readMatches(league, PAGE_SIZE),
    loadOwnVotes(league),
  ]);
  const newest = latestOnly();
  const store = mount(root, refresh(initial, firstPage), ({ matches, next }) => [
    h(
      ".row",
      {},
      h("h1", {}, t("history")),
      league.isOrganiser && matches.length > 0 && changeButton(t("undo-last"), undoLatest, ".push"),
    ),
    matches.length === 0 && empty(t("no-matches"), h("a.button.primary", { href: league.link }, t("tonight"))),
    h(
      ".stack",
      {},
      matches.map((match) => matchCard(match, league, champion, readAgain)),
    ),
    next && button(t("older"), () => readOlder(next)),
  ]);

  /** @returns {Promise<void>} */
  function readAgain() {
    return newest(readMatches(league, sizeOnShow(store.state)), (page) => store.update(refresh, page));
  }

  /** @param {number} before */
  async function readOlder(before) {
    store.update(extend, before, await readMatches(league, PAGE_SIZE, before));
  }

  async function undoLatest() {
    await undo(league, null);
    await readAgain();
  }
}

/** @type {(league: League, limit: number, before?: number) => Promise<Schema<"HistoryPage">>} */
function readMatches(league, limit, before) {
  return api("get", "/leagues/{league}/matches", { path: { league: league.id }, query: { limit, before } });
}
