// A draft: whose turn it is, who is left, and how fair the game can still be.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { shownTotal } from "../../figures.js";
import { button } from "../../ui.js";
import { number, t } from "../../words.js";
import { lastMove, send } from "./sync.js";
import { fairnessText, freeRow, needs, teamName } from "./teams.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */

const TURNS_SHOWN = 4;

/** @type {(cup: Cup, draft: Schema<"DraftView">, page: Page) => HTMLElement} */
export function draftPanel(cup, { turns, fairest }, page) {
  const index = cup.teams.findIndex((team) => team.id === turns[0]);
  const team = cup.teams[index];
  const canPick = team.yours || page.league.isOrganiser;
  const suggested = fairest?.picks[index].map((player) => player.id) ?? [];
  const rows = cup.free.map((player) => {
    const body = { player: player.id, revision: cup.revision };
    const pick = () => send(page, () => api("post", "/leagues/{league}/cups/{cup}/picks", { path: page.path, body }));
    const mark = suggested.includes(player.id) && h("span.good", { title: t("cup-keeps-it-fair") }, "★ ");
    const named = { "aria-label": t("cup-pick-named", { name: player.name }) };
    return freeRow(
      player,
      page,
      h("span", {}, mark, number(player.strength, 1)),
      canPick && button(t("cup-pick"), pick, ".pick", named),
    );
  });
  const later = turns.slice(1, 1 + TURNS_SHOWN).map((id) => teamName(cup, id));
  const totals =
    cup.teams.length === 2 && cup.teams.map((each) => `${each.name} ${number(shownTotal(each), 1)}`).join(" · ");
  return h(
    "section.panel.turn",
    { class: team.yours && "yours" },
    h("h2.name", { "aria-live": "polite" }, team.yours ? t("cup-your-turn") : t("cup-turn", { team: team.name })),
    h("p.small.needs", {}, needs(team, page.league.rule_set)),
    totals && h("p.small.name", {}, totals),
    fairest && outlook(fairest),
    h(".free-players", {}, rows),
    later.length > 0 && h("p.small.dim.name", {}, t("cup-then", { teams: later.join(" → ") })),
    lastMove(cup, page),
  );
}

/** @param {Schema<"FinishView">} fairest */
function outlook(fairest) {
  const label = fairest.proved ? t("cup-fairest-possible") : t("cup-fairest-found");
  const figures = h("strong", { class: fairest.unfair ? "bad" : "good" }, fairnessText(fairest));
  return h(
    ".outlook",
    {},
    h("span.small.dim", {}, label),
    figures,
    h("span.small.dim", {}, `★ ${t("cup-keeps-it-fair")}`),
  );
}
