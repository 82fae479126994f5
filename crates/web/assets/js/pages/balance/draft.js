// A captains' draft on one screen, which is passed around.

import { h } from "../../dom.js";
import { shownStrength, shownTotal } from "../../figures.js";
import { freeFigure, pickButton, turnPanel, who } from "../../forming.js";
import * as draft from "../../state/balance/draft.js";
import { openQuestion } from "../../state/balance/questions.js";
import { namesOf, playingRows } from "../../state/balance/rows.js";
import { rulesOf } from "../../state/balance/state.js";
import { finder } from "../../state/balance/teams.js";
import { button, field, isRepeatClick, panel, segments, select } from "../../ui.js";
import { number, t } from "../../words.js";
import { teamCount } from "./rows.js";

/** @import { State } from "../../state/balance/state.js" */
/** @typedef {Schema<"DraftedPlayer">} Player */

/** @type {(state: State, drafted: NonNullable<State["work"]["drafted"]>, store: Store<State>) => Child} */
export function draftPanel(state, { answer, ids }, store) {
  const { free, turns, fairest } = answer;
  const rules = rulesOf(state);
  const idOf = finder(ids);
  const rows = new Map(playingRows(state).map(({ id, player }) => [id, player]));
  const teams = answer.teams.map((team) => ({ ...team, name: t("team-of", { captain: team.captain }) }));

  /** @type {(player: Player, figure: Child) => HTMLElement} */
  const line = (player, figure) => {
    const { tier, role_tiers: byRole, main_roles = [], other_roles = [] } = rows.get(idOf(player.name)) ?? {};
    const captain = teams.some((team) => team.captain === player.name);
    const shown = { ...player, tier: { en: byRole?.[player.role ?? ""] ?? tier }, main_roles, other_roles, captain };
    return h(".cup-player", { key: player.name }, who(shown, rules), figure);
  };
  /** @param {Player} player */
  const freeRow = (player) => {
    const { name } = player;
    // Until the last pick has been answered, the turn that is shown is over.
    /** @param {MouseEvent} event */
    const pick = (event) =>
      isRepeatClick(event) || openQuestion(store.state) || store.update(draft.pickPlayer, idOf(name));
    const figure = freeFigure(player.strength, Boolean(fairest?.picks[turns[0]].includes(name)));
    return h(".free-player", { key: name, "data-name": name }, line(player, figure), pickButton(name, pick));
  };
  const cards = teams.map((team, index) => {
    const head = [h("h3.team-name", {}, h("span.name", {}, team.name)), h("strong", {}, number(shownTotal(team), 1))];
    const seats = team.players.map((player) => line(player, h("span", {}, number(shownStrength(player), 1))));
    const parts = [h(".cup-team-head", {}, head), h(".cup-players", {}, seats)];
    return h("section.panel.cup-team", { class: index === turns[0] && "active" }, parts);
  });
  const picks = draft.draftOf(state)?.picks.length ?? 0;
  const hasPicks = picks > 0;
  const isCutShort = picks < (state.work.draft?.picks.length ?? 0);
  const steps = [
    hasPicks && button(t("take-back-pick"), () => store.update(draft.takeBackPick)),
    button(t("end-draft"), () => store.update(draft.endDraft), ".quiet"),
  ];
  return [
    isCutShort && h("p.alert", { role: "alert" }, t("draft-cut-short")),
    !hasPicks && terms(state, store),
    turnPanel({ teams, turns, fairest }, rules, free.map(freeRow), h(".row", {}, steps)),
    h(".cards.cup-teams", {}, cards),
  ];
}

/** @type {(state: State, store: Store<State>) => HTMLElement} */
function terms(state, store) {
  const here = playingRows(state).filter(({ player }) => player.attendance !== "must_sit");
  const players = [...namesOf(here)];
  const captains = draft.captainsOf(state).map((id, team) =>
    field(
      t("captain-number", { number: team + 1 }),
      select(players, id, (other) => store.update(draft.setCaptain, team, other)),
    ),
  );
  const orders = /** @type {const} */ ([
    ["snake", t("cup-order-snake")],
    ["alternate", t("cup-order-alternate")],
  ]);
  const order = segments(t("cup-order"), orders, state.work.draft?.order ?? "snake", (it) =>
    store.update(draft.setOrder, it),
  );
  return panel(
    t("cup-forming-draft"),
    h(".cup-fields", {}, captains),
    teamCount(state, here.length, store),
    h(".row", {}, h("span.dim.small", {}, t("cup-order")), order),
  );
}
