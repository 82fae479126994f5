// The standings, and how the forecasts have fared.

import { addressOf, allPages, api, everyone } from "../api.js";
import { h } from "../dom.js";
import { playerName, tierOf } from "../fields.js";
import { absentTag, measureName, scoreDifference } from "../points.js";
import { figure, foldingTable, record, winRate } from "../results.js";
import { addressIn, keepAddress, periodName, readAddress, seasonSelect } from "../seasons.js";
import { shareButtons } from "../share.js";
import {
  ALL_TIME,
  arrive,
  choose,
  chosenSeason,
  fail,
  initial,
  shownPlayers,
  toggleAbsent,
} from "../state/standings.js";
import { latestOnly, mount } from "../store.js";
import { empty, panel, table } from "../ui.js";
import { number, percent, signed, t } from "../words.js";

/** A season that has just been started must not look like a future one on a slow clock. */
const CLOCK_SLACK_MS = 600_000;

/** @import { State } from "../state/standings.js" */
/** @typedef {Schema<"StandingView">} Line */

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function standingsPage(root, { league, argument }) {
  const begun = league.seasons.findLast((season) => Date.parse(season.starts_at) <= Date.now() + CLOCK_SLACK_MS);
  const [first, players] = await Promise.all([
    readSeason(league, readAddress(argument).season ?? begun?.name ?? ALL_TIME),
    league.isOrganiser ? everyone(league.id).then((page) => page.players) : [],
  ]);
  const farFromTier = players.filter((player) => player.strength.plays_like);
  const newest = latestOnly();
  const store = mount(root, initial(...first), (state, { update }) => [
    heading(state, league, showSeason),
    state.standings.matches === 0 && noMatches(league),
    state.standings.players.length > 0 && standingsPanel(state, league, () => update(toggleAbsent)),
    state.feedback.overall.matches > 0 && fairnessPanel(state.feedback, league),
    farFromTier.length > 0 && tiersPanel(farFromTier, league),
  ]);

  /** @param {string} season */
  async function showSeason(season) {
    store.update(choose, season);
    try {
      await newest(readSeason(league, season), (answer) => {
        store.update(arrive, ...answer);
        keepAddress(root, addressIn(league, "standings/", season));
      });
    } catch (error) {
      store.update(fail, season);
      throw error;
    }
  }
}

/** @type {(league: League, season: string) => Promise<[State["standings"], State["feedback"]]>} */
function readSeason(league, season) {
  const path = { league: league.id };
  return Promise.all([
    allPages((offset) => api("get", "/leagues/{league}/standings", { path, query: { season, offset } })),
    api("get", "/leagues/{league}/feedback", { path, query: { season } }),
  ]);
}

/** @type {(league: League) => Child} */
const noMatches = (league) => empty(t("no-matches"), h("a.button.primary", { href: league.link }, t("tonight")));

/** @type {(state: State, league: League, onSeason: (season: string) => unknown) => Child} */
function heading(state, league, onSeason) {
  return h(
    ".row",
    {},
    h("h1", {}, t("standings")),
    h("span.dim", {}, t("match-count", { count: state.standings.matches })),
    seasonSelect(league, chosenSeason(state), onSeason),
  );
}

/** @type {(state: State, league: League, onToggle: () => void) => Child} */
function standingsPanel(state, league, onToggle) {
  const { standings } = state;
  const hasUnranked = standings.min_games > 1 && standings.players.some((player) => !player.ranked);
  const about = [t(`about-table-${standings.ranking}`), t("about-strength")].join(" ");
  const maySwitch = league.isOrganiser && !league.ranking_chosen;
  return h(
    "section.panel",
    { class: state.awaited !== null && "outdated" },
    standings.matches > 0 && tableActions(state, league, onToggle),
    standingsTable(state, league),
    hasUnranked && h("p.dim.small", {}, t("about-min-games", { count: standings.min_games })),
    h("p.dim.small", {}, about),
    maySwitch && h("p.dim.small", {}, h("a", { href: `${league.link}/settings` }, t("can-switch-ranking"))),
  );
}

/** @type {(state: State, league: League, onToggle: () => void) => Child} */
function tableActions(state, league, onToggle) {
  const path = { league: league.id };
  const season = chosenSeason(state);
  const query = { season, hide_absent: state.hidesAbsent };
  const share = () => api("get", "/leagues/{league}/standings/share", { path, query });
  const sheet = addressOf("/leagues/{league}/export", { path, query: { table: "standings", season } });
  const absent = state.standings.players.filter((player) => player.absent).length;
  const box = h("input", { type: "checkbox", checked: state.hidesAbsent, onchange: onToggle });
  return h(
    ".row",
    {},
    shareButtons(t("copy-standings"), share, ".small"),
    league.isOrganiser && h("a.button.small", { href: sheet, download: "" }, "CSV"),
    absent > 0 && h("label.tick.small.push", {}, box, t("hide-absent", { count: absent })),
  );
}

/** @type {(state: State, league: League) => Child} */
function standingsTable(state, league) {
  const { ranking, season, players, min_games: minGames } = state.standings;
  /** @param {Line} player */
  const tier = (player) => tierOf(player.tier?.en, league.rule_set);
  /** @param {Line} player */
  const subject = (player) => {
    const href = addressIn(league, `player/${player.id}`, season);
    const isWaiting = !player.ranked && minGames > 0;
    return [
      h("a.inline", { href }, tier(player).emblem, playerName(player.name)),
      isWaiting && h("span.dim.small.mark", {}, t("games-needed", { count: player.games_needed })),
      absentTag(player),
    ];
  };
  /** @param {Line} player */
  const points = (player) =>
    h(player.ranked ? "strong" : "strong.dim", {}, number(player.matches > 0 ? player.points : null));
  /** @type {Column<Line>} */
  const difference = [t("score-difference"), (player) => scoreDifference(player.score_difference), ".number"];
  /** @type {Column<Line>} */
  const rating = [t("rating"), (player) => player.matches > 0 && number(player.rating), ".number.dim"];
  return foldingTable(
    shownPlayers(state),
    [
      ["#", (player) => player.place ?? "", ".number.dim.place"],
      [t("player"), subject, ".subject"],
      [measureName(ranking), points, ".number"],
      ...(players.some((player) => typeof player.score_difference === "number") ? [difference] : []),
    ],
    [
      [t("record-heading"), record, ".number"],
      [t("win-rate"), winRate, ".number"],
      [t("streak"), streak, ".number"],
      [t("tier"), (player) => tier(player).name, ".dim"],
      [t("strength"), (player) => number(player.strength, 1), ".number"],
      ...(ranking === "points" ? [rating] : []),
    ],
  );
}

/** @type {(tally: Schema<"Tally">) => Child} */
function streak({ streak: run }) {
  if (run > 1) return h("span.good", {}, t("wins-running", { count: run }));
  if (run < -1) return h("span.bad", {}, t("losses-running", { count: -run }));
  return null;
}

/** @type {(feedback: Schema<"Feedback">, league: League) => Child} */
function fairnessPanel({ overall, season, trust }, league) {
  const votes = overall.fair_votes + overall.unfair_votes;
  return panel(
    [t("how-fair"), league.seasons.length > 0 && h("span.dim.small.mark", {}, periodName(season))],
    h(
      ".figures",
      {},
      figure(t("favourite-predicted"), percent(overall.predicted)),
      figure(t("favourite-won"), percent(overall.favourite_won)),
      votes > 0 && figure(t("voted-fair", { votes }), percent(overall.fair_votes / votes)),
      trust.scoreboard_matches > 0 && figure(t("scoreboards-learned"), number(trust.scoreboard_matches)),
    ),
    trust.tiers < 1 && h("p.dim.small", {}, t("tiers-distrusted", { share: percent(trust.tiers) })),
  );
}

/** @type {(players: Schema<"PlayerView">[], league: League) => Child} */
function tiersPanel(players, league) {
  /** @type {(tier: Schema<"TierView"> | null | undefined) => string} */
  const name = (tier) => tierOf(tier?.en, league.rule_set).name;
  /** @type {Column<Schema<"PlayerView">>[]} */
  const columns = [
    [t("player"), ({ id, name }) => h("a", { href: `${league.link}/player/${id}` }, playerName(name))],
    [t("tier"), (player) => name(player.tier), ".dim"],
    [t("shown-tier"), (player) => name(player.strength.plays_like)],
    [
      t("change"),
      ({ strength: { learned } }) => h(learned > 0 ? "span.good" : "span.bad", {}, signed(learned, 1)),
      ".number",
    ],
  ];
  const sorted = players.toSorted((one, other) => other.strength.learned - one.strength.learned);
  return panel(t("far-from-tier"), table(columns, sorted), h("p.dim.small", {}, t("about-far-from-tier")));
}
