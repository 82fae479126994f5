// All about one player.

import { api, championNames } from "../api.js";
import { fromServer, h } from "../dom.js";
import { playerName, roleName, tierOf } from "../fields.js";
import { figure, record, winRate } from "../results.js";
import { latestOnly, mount } from "../store.js";
import { button, empty, panel } from "../ui.js";
import { number, signed, t } from "../words.js";
import { editPlayer } from "./player-edit.js";
import { playerTables } from "./player-tables.js";

/** @typedef {Schema<"PlayerDetails">} Player */

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function playerPage(root, { league, argument }) {
  const path = { league: league.id, player: Number(argument) };
  const read = () => api("get", "/leagues/{league}/players/{player}", { path });
  const [first, champion] = await Promise.all([read(), championNames()]);
  const newest = latestOnly();
  const store = mount(root, first, (player) => [
    panel(
      null,
      profile(player, league, () => editPlayer(player, league, readAgain)),
      figures(player),
      strengthParts(player.strength),
    ),
    player.matches === 0 && empty(t("not-played")),
    player.chart && panel(t("rating-history"), fromServer("figure", player.chart)),
    h(".columns", {}, playerTables(player, league, champion)),
  ]);

  /** @returns {Promise<void>} */
  function readAgain() {
    return newest(read(), (player) => store.update(() => player));
  }
}

/** @type {(player: Player, league: League, onEdit: () => unknown) => Child} */
function profile(player, league, onEdit) {
  const tier = tierOf(player.tier?.en, league.rule_set);
  const roles = [...player.main_roles, ...player.other_roles].map((id) => roleName(id, league.rule_set));
  const about = [tier.name, roles.join(", "), player.aliases.join(", ")].filter(Boolean).join(" · ");
  return h(
    ".row.profile",
    {},
    tier.emblem,
    h(".grow", {}, h("h1", {}, playerName(player.name)), h("p.dim", {}, about)),
    league.isOrganiser && button(t("edit"), onEdit),
  );
}

/** @type {(player: Player) => Child} */
function figures(player) {
  return h(
    ".figures",
    {},
    figure(player.place ? t("rating-place", { place: player.place }) : t("rating"), number(player.rating)),
    figure(t("record-heading"), record(player)),
    figure(t("win-rate"), winRate(player)),
    figure(t("strength"), number(player.strength.points, 1)),
    average("KDA", player.kda, 2),
    average(t("cs-a-minute"), player.cs_per_minute, 1),
    average(t("gold"), player.gold, 0),
    average(t("damage"), player.damage, 0),
    average(t("vision"), player.vision, 0),
  );
}

/**
 * Nothing, if no scoreboard has given it.
 * @type {(label: string, value: number | null | undefined, decimals: number) => Child}
 */
const average = (label, value, decimals) => typeof value === "number" && figure(label, number(value, decimals));

/** @type {(strength: Schema<"StrengthView">) => Child} */
function strengthParts({ start, learned, style }) {
  const parts = { start: number(start, 1), learned: signed(learned, 1), style: signed(style, 1) };
  return h("p.dim.small", {}, t("strength-parts", parts));
}
