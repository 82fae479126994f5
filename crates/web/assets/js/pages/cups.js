// A league's drafts, auctions and cups: the list, or one of them.

import { api, championNames } from "../api.js";
import { h } from "../dom.js";
import { shareButtons } from "../share.js";
import { initial } from "../state/cup.js";
import { inTurn, mount } from "../store.js";
import { button, notes } from "../ui.js";
import { t } from "../words.js";
import { auctionPanel } from "./cups/auction.js";
import { bracketPanels } from "./cups/bracket.js";
import { askToDelete, askToUndraw, linksDialog, renameDialog } from "./cups/dialogs.js";
import { draftPanel } from "./cups/draft.js";
import { formedPanel } from "./cups/formed.js";
import { cupList, takeOpeningNotes } from "./cups/list.js";
import { keepPolling, section } from "./cups/sync.js";
import { freePanel, teamCards } from "./cups/teams.js";

/** @import { State } from "../state/cup.js" */
/** @import { Page } from "./cups/sync.js" */

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function cupsPage(root, context) {
  const { league, session, argument } = context;
  if (!argument) return cupList(root, league);
  const path = { league: league.id, cup: Number(argument) };
  // A captain's link outlives the cup that it opens.
  const reading = api("get", "/leagues/{league}/cups/{cup}", { path }).catch((error) => {
    if (error.code !== "no-such-cup") throw error;
  });
  const [cup, champion] = await Promise.all([reading, championNames()]);
  if (!cup) return cupList(root, league);
  const fixed = { root, league, session, champion, path, queue: inTurn() };
  const store = mount(root, initial(cup, takeOpeningNotes()), (state, store) => view(state, { ...fixed, store }));
  keepPolling({ ...fixed, store });
}

/** @type {(state: State, page: Page) => Child} */
function view({ cup, notes: remarks }, page) {
  const { draft, lot, bracket } = cup;
  const teams = () => [teamCards(cup, page), !draft && freePanel(cup, page)];
  const share = () => page.queue(() => api("get", "/leagues/{league}/cups/{cup}/share", { path: page.path }));
  return [
    h(".row", {}, h("h1.grow.name", {}, cup.title), shareButtons(t("copy-teams"), share)),
    notes(remarks, ".warnings"),
    draft && draftPanel(cup, draft, page),
    lot && auctionPanel(cup, lot, page),
    cup.phase === "formed" && formedPanel(cup, page),
    bracket ? [bracketPanels(cup, bracket, page), section(page, "teams", t("cup-rosters"), teams)] : teams(),
    page.league.isOrganiser && organiserButtons(cup, page),
  ];
}

/** @type {(cup: State["cup"], page: Page) => Child} */
function organiserButtons(cup, page) {
  const hasNoResult = cup.bracket?.fixtures.every((fixture) => fixture.games.length === 0);
  return h(
    ".row",
    {},
    cup.phase === "forming" && button(t("cup-captain-links"), () => linksDialog(cup, page)),
    button(t("cup-rename"), () => renameDialog(page, null, cup.name)),
    hasNoResult && button(t("cup-undraw"), () => askToUndraw(page)),
    button(t("cup-delete"), () => askToDelete(page), ".quiet.danger.push"),
  );
}
