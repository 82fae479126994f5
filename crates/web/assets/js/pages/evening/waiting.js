// The games of earlier evenings that have no result yet.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { playerName } from "../../fields.js";
import { button, confirmFirst, isRepeatClick, toast } from "../../ui.js";
import { playedAt, sideName, t } from "../../words.js";
import { seriesScore } from "./result.js";
import { sendResult } from "./steps.js";
import { change } from "./sync.js";

/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"WaitingGame">} Waiting */

/** @type {(waiting: Waiting, page: Page) => Child} */
export function waitingPanel(waiting, page) {
  const names = [0, 1].map((side) => sideName(side, 2));
  const teams = waiting.teams.map((team, side) => {
    const seats = team.map((seat) => h("li", {}, playerName(seat.name || "–")));
    return h(`ul.side-${side}`, { "aria-label": names[side] }, seats);
  });
  return h(
    "section.panel.waiting",
    { key: `waiting ${waiting.game}` },
    h("h2", {}, t("waiting-game")),
    h("p.dim.small", {}, t("about-waiting", { time: playedAt(waiting) ?? "" })),
    h(".waiting-teams", {}, teams),
    waiting.best_of > 1 && seriesScore(waiting, names),
    page.league.isOrganiser && controls(waiting, names, page),
  );
}

/** @type {(waiting: Waiting, names: string[], page: Page) => Child} */
function controls(waiting, names, page) {
  const { game, proposal } = waiting;
  const winners = names.map((name, winner) => {
    /** @param {MouseEvent} event */
    const win = async (event) => {
      if (isRepeatClick(event)) return;
      await sendResult(page, { proposal, game, winner });
      toast(t("waiting-recorded"));
    };
    return button(t("side-won", { side: name }), win, `.side-${winner}`);
  });
  /** @param {Schema<"Arrivals">} body */
  const send = (body) => change(page, () => api("patch", "/leagues/{league}/evening", { path: page.path, body }));
  const dismiss = () => confirmFirst(t("dismiss-game"), t("about-dismissing"), () => send({ dismiss: [game] }));
  const resume = () => confirmFirst(t("resume-list"), t("about-resuming"), () => send({ resume: game }));
  return [
    h(".winners", {}, winners),
    h(".row", {}, button(t("dismiss-game"), dismiss), waiting.resumable && button(t("resume-list"), resume)),
  ];
}
