// A player's results match by match, by role, in lane, by champion and by company.

import { h } from "../dom.js";
import { playerName, roleName } from "../fields.js";
import { measureName, pointsChange } from "../points.js";
import { figure, foldingTable, record, winRate } from "../results.js";
import { addressIn } from "../seasons.js";
import { decimalsOf, statisticsIn } from "../statistics.js";
import { button, panel, table } from "../ui.js";
import { number, signed, t } from "../words.js";

/** @typedef {Schema<"PlayerDetails">} Player */
/** @typedef {Column<Schema<"NamedLine">>} LineColumn */

const MOST_ROWS = 12;

/** @type {(player: Player, league: League, champion: (name: string) => string) => Child} */
export function playerTables(player, league, champion) {
  return [
    player.roles.length > 0 && panel(t("roles"), rolesTable(player, league.rule_set)),
    (player.at_10 || player.at_15) && panel(t("laning"), laningTable(player)),
    player.champions.length > 0 && panel(t("champions"), championsTable(player, champion)),
    player.pairings.length > 0 && panel(t("partners"), pairingsTable(player, league)),
  ];
}

/**
 * The figures of an average game, for the statistics that scoreboards have given.
 * @type {(player: Player, rules: Rules) => Child}
 */
export function averages({ averages, kda, cs_per_minute: csRate }, rules) {
  const { hasKda, statistics } = statisticsIn([averages], rules);
  const figures = statistics.map(({ id, name }) =>
    id === "cs" && typeof csRate === "number"
      ? figure(t("cs-a-minute"), number(csRate, 1))
      : figure(name, number(averages[id], decimalsOf(id, averages[id]))),
  );
  return [hasKda && figure("KDA", number(kda, 2)), figures];
}

/**
 * What each match did in the table and why, newest first.
 * @type {(player: Player, listsAll: boolean, onAll: () => void) => Child}
 */
export function changesPanel({ history, ranking }, listsAll, onAll) {
  const shown = history.slice(listsAll ? 0 : -MOST_ROWS).reverse();
  /** @type {Column<Schema<"RatingPoint">>[]} */
  const columns = [
    [t("match-heading"), (point) => `#${point.number}`, ".dim"],
    [t("reason"), (point) => [point.reason, point.mvp && h("span.tag.mvp", {}, "MVP")], ".why"],
    [t("change"), (point) => pointsChange(point.points), ".number"],
    [measureName(ranking), (point) => number(point.points.after), ".number"],
  ];
  const more = shown.length < history.length && button(t("all-matches", { count: history.length }), onAll, ".small");
  return panel(t("match-by-match"), h(".changes", {}, table(columns, shown)), more && h(".row", {}, more));
}

/** @type {(name: (id: string) => string) => LineColumn[]} */
const resultColumns = (name) => [
  ["", (line) => name(line.name), ".subject"],
  [t("record-heading"), record, ".number.long"],
  [t("win-rate"), winRate, ".number"],
];

/** @type {(player: Player) => LineColumn[]} */
const kdaColumns = (player) =>
  typeof player.kda === "number" ? [["KDA", (line) => number(line.kda, 2), ".number"]] : [];

/** @type {(player: Player, rules: Rules) => Child} */
function rolesTable(player, rules) {
  /** @param {Schema<"NamedLine">} line */
  const strength = (line) => number(player.strength.roles.find(({ role }) => role === line.name)?.points, 1);
  const answer = resultColumns((id) => roleName(id, rules));
  return foldingTable(player.roles, answer, [...kdaColumns(player), [t("strength"), strength, ".number"]]);
}

/** @type {(player: Player, champion: (name: string) => string) => Child} */
function championsTable(player, champion) {
  return foldingTable(player.champions.slice(0, MOST_ROWS), resultColumns(champion), kdaColumns(player));
}

/** @type {(player: Player) => Child} */
function laningTable({ at_10: early, at_15: late }) {
  const rows = [...(early ? [{ minute: 10, ...early }] : []), ...(late ? [{ minute: 15, ...late }] : [])];
  return foldingTable(
    rows,
    [
      ["", ({ minute }) => t("at-minute", { minute }), ".subject"],
      [t("gold"), ({ gold }) => lead(gold, 0), ".number"],
      [t("xp"), ({ xp }) => lead(xp, 0), ".number"],
    ],
    [
      ["CS", ({ cs }) => lead(cs, 1), ".number"],
      [t("games"), ({ matches }) => matches, ".number"],
    ],
  );
}

/** @type {(amount: number, decimals: number) => Child} */
const lead = (amount, decimals) => h(amount < 0 ? "span.bad" : "span.good", {}, signed(amount, decimals));

/** @type {(player: Player, league: League) => Child} */
function pairingsTable(player, league) {
  /** @param {number} id */
  const address = (id) => addressIn(league, `player/${id}`, player.season);
  return foldingTable(
    player.pairings.slice(0, MOST_ROWS),
    [
      ["", ({ id, name }) => h("a.inline", { href: address(id) }, playerName(name)), ".subject"],
      [t("with"), (pairing) => pairingCell(pairing.with), ".number.long"],
      [t("against"), (pairing) => pairingCell(pairing.against), ".number.long"],
    ],
    [],
  );
}

/** @type {(tally: Schema<"Tally">) => Child} */
const pairingCell = (tally) => (tally.matches > 0 ? [record(tally), " ", h("span.dim.rate", {}, winRate(tally))] : "–");
