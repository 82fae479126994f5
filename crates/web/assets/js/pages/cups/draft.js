// A league's draft, and its picks.

import { api } from "../../api.js";
import { freeFigure, pickButton, turnPanel } from "../../forming.js";
import { lastMove, send } from "./sync.js";
import { freeRow } from "./teams.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */

/** @type {(cup: Cup, draft: Schema<"DraftView">, page: Page) => HTMLElement} */
export function draftPanel(cup, draft, page) {
  const { teams } = cup;
  const { fairest } = draft;
  const turns = draft.turns.map((id) => teams.findIndex((team) => team.id === id));
  const canPick = teams[turns[0]].yours || page.league.isOrganiser;
  const suggested = fairest?.picks[turns[0]].map((player) => player.id) ?? [];
  const rows = cup.free.map((player) => {
    const body = { player: player.id, revision: cup.revision };
    const pick = () => send(page, () => api("post", "/leagues/{league}/cups/{cup}/picks", { path: page.path, body }));
    const figure = freeFigure(player.strength, suggested.includes(player.id));
    return freeRow(player, page, figure, canPick && pickButton(player.name, pick));
  });
  return turnPanel({ teams, turns, fairest }, page.league.rule_set, rows, lastMove(cup, page));
}
