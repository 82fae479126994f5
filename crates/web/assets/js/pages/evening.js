// Tonight in a league: the teams, the result, and the next game.

import { api, championNames, everyone, randomNumber } from "../api.js";
import { h } from "../dom.js";
import { matchCard } from "../match.js";
import { shareButtons } from "../share.js";
import { blankEntrant, initial, workOf } from "../state/evening.js";
import { inTurn, kept, mount } from "../store.js";
import { empty, takesFiles } from "../ui.js";
import { loadOwnVotes } from "../votes.js";
import { t } from "../words.js";
import { attendancePanel } from "./evening/attendance.js";
import { signUpPanel } from "./evening/sign-up.js";
import { takeFiles } from "./evening/steps.js";
import { keepPolling, readEvening, refresh } from "./evening/sync.js";
import { teamsPanel } from "./evening/teams.js";
import { waitingPanel } from "./evening/waiting.js";

/** @import { State, Work } from "../state/evening.js" */
/** @import { Page } from "./evening/sync.js" */

/**
 * @param {HTMLElement} root
 * @param {LeagueContext} context
 */
export async function eveningPage(root, { league, session }) {
  const [evening, { players }, champion] = await Promise.all([
    readEvening(league),
    everyone(league.id),
    championNames(),
    loadOwnVotes(league),
  ]);
  /** @type {Kept<Work>} */
  const work = kept(`tonight ${league.id}`);
  const entrant = { ...blankEntrant, name: localStorage.getItem("name") ?? "" };
  const fixed = {
    root,
    league,
    session,
    champion,
    path: { league: league.id },
    queue: inTurn(),
    visit: randomNumber(),
  };
  const store = mount(root, initial(evening, players, { entrant, ...work.load() }), (state, store) => {
    work.save(workOf(state));
    return view(state, { ...fixed, store });
  });
  const page = { ...fixed, store };
  if (league.isOrganiser) takesFiles(root, (files) => takeFiles(page, files));
  keepPolling(page);
}

/** @type {(state: State, page: Page) => Child} */
function view(state, page) {
  const { proposal, games, waiting = [] } = state.evening;
  const { isOrganiser } = page.league;
  const overdue = waiting.map((game) => waitingPanel(game, page));
  // Tonight's teams come first, and for a member the sign-up does.
  const isOverdueFirst = isOrganiser && !proposal;
  return [
    isOverdueFirst && overdue,
    proposal && teamsPanel(state, proposal, page),
    !proposal && !isOrganiser && empty(t("no-teams-yet")),
    isOrganiser ? attendancePanel(state, page) : signUpPanel(state, page),
    !isOverdueFirst && overdue,
    games.length > 0 && gamesSoFar(games, page),
  ];
}

/** @type {(games: Schema<"MatchView">[], page: Page) => Child} */
function gamesSoFar(games, page) {
  const summary = () => page.queue(() => api("get", "/leagues/{league}/evening/share", { path: page.path }));
  const cards = games.toReversed().map((game) => {
    const card = matchCard(game, page.league, page.champion, () => refresh(page));
    return h("div", { key: game.number }, card);
  });
  const heading = h(".row.summary", {}, h("h2.grow", {}, t("games-tonight")), shareButtons(t("copy-summary"), summary));
  return h("section.stack", {}, heading, cards);
}
