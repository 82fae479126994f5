// A cup's teams, and those who have none.

import { h } from "../../dom.js";
import { shownStrength, shownTotal } from "../../figures.js";
import { needs, who } from "../../forming.js";
import { button, panel } from "../../ui.js";
import { number, t } from "../../words.js";
import { playerDialog, renameDialog } from "./dialogs.js";
import { change } from "./sync.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"CupPlayer">} Player */
/** @typedef {Schema<"CupTeamView">} Team */

/** @param {number} amount */
export const money = (amount) => String(Math.round(amount * 100) / 100);

/** @type {(cup: Cup, id: number | null | undefined) => string} */
export const teamName = (cup, id) => cup.teams.find((team) => team.id === id)?.name ?? "";

/**
 * @param {Team} team
 * @param {Rules} rules
 * @param {{ cap?: number | null, isPriced?: boolean, isActive?: boolean, page?: Page }} options With a page, an organiser can change it.
 */
export function teamCard(team, rules, { cap, isPriced = false, isActive = false, page }) {
  const editor = page?.league.isOrganiser ? page : null;
  const seats = team.players.map((player) => {
    const price = isPriced ? player.price : player.paid;
    const figures = [
      typeof price === "number" && h("span.price", {}, t("cup-price", { price: money(price) })),
      h("span", {}, number(shownStrength(player), 1)),
    ];
    const content = [who(player, rules), figures];
    const properties = { key: player.id, "data-name": player.name };
    return editor
      ? button(content, () => playerDialog(editor, player), ".cup-player", properties)
      : h(".cup-player", properties, content);
  });
  const name = [h("span.name", {}, team.name), team.yours && [" ", h("span.tag", {}, t("cup-yours"))]];
  const heading = editor
    ? button(name, () => renameDialog(editor, team.id, team.is_named ? team.name : ""), ".team-name", {
        title: t("cup-rename"),
      })
    : h("h3.team-name", {}, name);
  return h(
    "section.panel.cup-team",
    { key: team.id, class: isActive && "active" },
    h(".cup-team-head", {}, heading, h("strong", {}, number(shownTotal(team), 1))),
    h(".cup-players", {}, seats),
    team.players.length < team.size && h("p.small.needs", {}, needs(team, rules)),
    team.purse &&
      h("p.small.dim", {}, t("cup-purse", { left: money(team.purse.left), budget: money(team.purse.budget) })),
    isPriced && worth(team, cap),
  );
}

/** @type {(team: Team, cap: number | null | undefined) => Child} */
function worth({ worth: sum, over_cap: excess }, cap) {
  if (typeof cap !== "number") return h("p.small", {}, t("cup-worth", { worth: money(sum) }));
  const values = { worth: money(sum), cap: money(cap), excess: money(excess ?? 0) };
  return excess ? h("p.small.bad", {}, t("cup-over-cap", values)) : h("p.small.good", {}, t("cup-within-cap", values));
}

/** @type {(cup: Cup, page: Page) => HTMLElement} */
export function teamCards(cup, page) {
  const active = cup.draft?.turns[0] ?? cup.lot?.leader;
  const options = { cap: cup.cap, isPriced: typeof cup.cap === "number", page };
  const cards = cup.teams.map((team) =>
    teamCard(team, page.league.rule_set, { ...options, isActive: team.id === active }),
  );
  return h(".cards.cup-teams", {}, cards);
}

/**
 * One who has no team, and what can be done with them.
 * @type {(player: Player, page: Page, figure: Child, action: Child) => HTMLElement}
 */
export function freeRow(player, page, figure, action) {
  const content = [who(player, page.league.rule_set), figure];
  const about = page.league.isOrganiser
    ? button(content, () => playerDialog(page, player), ".cup-player")
    : h(".cup-player", {}, content);
  return h(".free-player", { key: player.id, "data-name": player.name }, about, action);
}

/** @type {(cup: Cup, page: Page) => Child} */
export function freePanel({ free, lot }, page) {
  const waiting = lot ? free.slice(1) : free;
  const rows = waiting.map((player) => {
    const canCall = lot && page.league.isOrganiser && typeof lot.bid !== "number";
    const figure = lot
      ? h("span.price", {}, t("cup-price", { price: money(player.price) }))
      : h("span", {}, number(player.strength, 1));
    return freeRow(
      player,
      page,
      figure,
      canCall && button(t("cup-call"), () => change(page, { call: player.id }), ".small"),
    );
  });
  return rows.length > 0 && panel(lot ? t("cup-to-come") : t("cup-without-team"), h(".free-players", {}, rows));
}
