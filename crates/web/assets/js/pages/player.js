// All about one player.

import { api, championNames } from "../api.js";
import { fromServer, h } from "../dom.js";
import { playerName, roleName, tierOf } from "../fields.js";
import { absentTag, measureName, scoreDifference } from "../points.js";
import { figure, record, winRate } from "../results.js";
import { addressIn, keepAddress, periodName, readAddress, seasonSelect } from "../seasons.js";
import { ALL_TIME } from "../state/standings.js";
import { latestOnly, mount } from "../store.js";
import { button, empty, panel } from "../ui.js";
import { day, number, t } from "../words.js";
import { editPlayer } from "./player-edit.js";
import { strengthPanel } from "./player-strength.js";
import { averages, changesPanel, playerTables } from "./player-tables.js";

/** @typedef {Schema<"PlayerDetails">} Player */

/**
 * @typedef {object} State
 * @property {Player} player
 * @property {string | null} awaited The season that has been chosen, until its figures come.
 * @property {boolean} listsAll Whether every match is listed, and not only the latest.
 */

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function playerPage(root, { league, argument }) {
  const address = readAddress(argument);
  const path = { league: league.id, player: Number(address.subject) };
  /** @param {string} [season] */
  const read = (season) => api("get", "/leagues/{league}/players/{player}", { path, query: { season } });
  const [first, champion] = await Promise.all([read(address.season), championNames()]);
  const newest = latestOnly();
  /** @type {State} */
  const initial = { player: first, awaited: null, listsAll: false };
  const store = mount(root, initial, (state) => {
    const { player } = state;
    const edit = league.isOrganiser && button(t("edit"), () => editPlayer(player, league, readAgain));
    const seasons = seasonSelect(league, chosenSeason(state), showSeason, { "aria-label": t("season") });
    return [
      panel(null, profile(player, league, [seasons, edit]), figures(player, league.rule_set)),
      strengthPanel(player, league),
      player.matches === 0 && empty(player.season ? t("not-played-in", { season: player.season }) : t("not-played")),
      player.chart &&
        panel(`${measureName(player.ranking)} · ${periodName(player.season)}`, fromServer("figure", player.chart)),
      player.matches > 0 && changesPanel(player, state.listsAll, () => change({ listsAll: true })),
      h(".columns", {}, playerTables(player, league, champion)),
    ];
  });

  /** @type {(fields: Partial<State>) => void} */
  function change(fields) {
    store.update((state) => ({ ...state, ...fields }));
  }

  /** @returns {Promise<void>} */
  function readAgain() {
    return showSeason(chosenSeason(store.state));
  }

  /** @param {string} season */
  async function showSeason(season) {
    change({ awaited: season });
    try {
      await newest(read(league.seasons.length > 0 ? season : undefined), (player) => {
        change({ player, awaited: null });
        keepAddress(root, addressIn(league, `player/${player.id}`, season));
      });
    } catch (error) {
      // One season's name must not stand over another's figures.
      if (store.state.awaited === season) change({ awaited: null });
      throw error;
    }
  }
}

/** @type {(state: State) => string} */
const chosenSeason = ({ awaited, player }) => awaited ?? player.season ?? ALL_TIME;

/** @type {(player: Player, league: League, controls: Child) => Child} */
function profile(player, league, controls) {
  const tier = tierOf(player.tier?.en, league.rule_set);
  const roles = [...player.main_roles, ...player.other_roles].map((id) => roleName(id, league.rule_set));
  const lastPlayed = player.last_played && t("last-played-on", { day: day(player.last_played) });
  const about = [tier.name, roles.join(", "), player.aliases.join(", "), lastPlayed].filter(Boolean).join(" · ");
  return h(
    ".row.profile",
    {},
    tier.emblem,
    h(".grow", {}, h("h1", {}, playerName(player.name)), h("p.dim", {}, about)),
    absentTag(player),
    controls,
  );
}

/** @type {(player: Player, rules: Rules) => Child} */
function figures(player, rules) {
  const place = player.place ? t("place", { place: player.place }) : t("games-needed", { count: player.games_needed });
  const difference = player.score_difference;
  return h(
    ".figures",
    {},
    figure(`${measureName(player.ranking)} · ${place}`, number(player.points)),
    typeof difference === "number" && figure(t("score-difference"), scoreDifference(difference)),
    player.ranking !== "rating" && figure(t("rating"), number(player.rating)),
    figure(t("record-heading"), record(player)),
    figure(t("win-rate"), winRate(player)),
    player.series.matches > 0 && figure(t("series-record"), record(player.series)),
    player.mvps > 0 && figure("MVP", t("mvp-times", { count: player.mvps })),
    figure(t("strength"), number(player.strength.points, 1)),
    averages(player, rules),
  );
}
