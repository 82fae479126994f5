// The standings, and how the forecasts have fared.

import { allPages, api } from "../api.js";
import { h } from "../dom.js";
import { playerName, tierOf } from "../fields.js";
import { figure, foldingTable, record, winRate } from "../results.js";
import { shareButtons } from "../share.js";
import { ALL_TIME, arrive, choose, chosenSeason, fail, initial } from "../state/standings.js";
import { latestOnly, mount } from "../store.js";
import { empty, panel, select } from "../ui.js";
import { number, percent, t } from "../words.js";

/** @import { State } from "../state/standings.js" */

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function standingsPage(root, { league }) {
  const [standings, feedback] = await Promise.all([
    readStandings(league),
    api("get", "/leagues/{league}/feedback", { path: { league: league.id } }),
  ]);
  const newest = latestOnly();
  const store = mount(root, initial(standings), (state) => [
    heading(state, league, showSeason),
    state.standings.matches === 0 && noMatches(league),
    state.standings.players.length > 0 && standingsPanel(state, league),
    feedback.overall.matches > 0 && fairnessPanel(feedback.overall),
  ]);

  /** @param {string} season */
  async function showSeason(season) {
    store.update(choose, season);
    try {
      await newest(readStandings(league, season), (answer) => store.update(arrive, answer));
    } catch (error) {
      store.update(fail, season);
      throw error;
    }
  }
}

/** @type {(league: League, season?: string) => Promise<Schema<"Standings">>} */
function readStandings(league, season) {
  const path = { league: league.id };
  return allPages((offset) => api("get", "/leagues/{league}/standings", { path, query: { season, offset } }));
}

/** @type {(league: League) => Child} */
const noMatches = (league) => empty(t("no-matches"), h("a.button.primary", { href: league.link }, t("tonight")));

/** @type {(state: State, league: League, onSeason: (season: string) => unknown) => Child} */
function heading(state, league, onSeason) {
  /** @type {[string, string][]} */
  const seasons = league.seasons.map(({ name }) => [name, name]);
  const properties = { class: "push", "aria-label": t("season") };
  return h(
    ".row",
    {},
    h("h1", {}, t("standings")),
    h("span.dim", {}, t("match-count", { count: state.standings.matches })),
    seasons.length > 0 &&
      select([...seasons.reverse(), [ALL_TIME, t("all-time")]], chosenSeason(state), onSeason, properties),
  );
}

/** @type {(state: State, league: League) => Child} */
function standingsPanel(state, league) {
  const query = { season: chosenSeason(state) };
  const share = () => api("get", "/leagues/{league}/standings/share", { path: { league: league.id }, query });
  return h(
    "section.panel",
    { class: state.awaited !== null && "outdated" },
    state.standings.matches > 0 && h(".row", {}, shareButtons(t("copy-standings"), share, ".small")),
    standingsTable(state.standings.players, league),
    h("p.dim.small", {}, t("about-rating")),
  );
}

/** @type {(players: Schema<"StandingView">[], league: League) => Child} */
function standingsTable(players, league) {
  /** @param {Schema<"StandingView">} player */
  const tier = (player) => tierOf(player.tier?.en, league.rule_set);
  /** @param {Schema<"StandingView">} player */
  const link = (player) =>
    h("a.inline", { href: `${league.link}/player/${player.id}` }, tier(player).emblem, playerName(player.name));
  return foldingTable(
    players,
    [
      ["#", (player) => player.place ?? "", ".number.dim.place"],
      [t("player"), link, ".subject"],
      [t("rating"), (player) => h("strong", {}, number(player.rating)), ".number"],
    ],
    [
      [t("record-heading"), record, ".number"],
      [t("win-rate"), winRate, ".number"],
      [t("streak"), streak, ".number"],
      [t("tier"), (player) => tier(player).name, ".dim"],
      [t("strength"), (player) => number(player.strength, 1), ".number"],
    ],
  );
}

/** @type {(tally: Schema<"Tally">) => Child} */
function streak({ streak: run }) {
  if (run > 1) return h("span.good", {}, t("wins-running", { count: run }));
  if (run < -1) return h("span.bad", {}, t("losses-running", { count: -run }));
  return null;
}

/** @type {(overall: Schema<"Prediction">) => Child} */
function fairnessPanel(overall) {
  const votes = overall.fair_votes + overall.unfair_votes;
  return panel(
    t("how-fair"),
    h(
      ".figures",
      {},
      figure(t("favourite-predicted"), percent(overall.predicted)),
      figure(t("favourite-won"), percent(overall.favourite_won)),
      votes > 0 && figure(t("voted-fair", { votes }), percent(overall.fair_votes / votes)),
    ),
  );
}
