// What stands under a game on offer: the score of its series, and its winner or the buttons to name one.

import { h } from "../../dom.js";
import { button, isRepeatClick } from "../../ui.js";
import { sideName, t } from "../../words.js";
import { championList } from "./champions.js";
import { record } from "./steps.js";

/** @import { Proposal } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"FixtureView">} Fixture */

/** @type {(proposal: Proposal, game: number, page: Page) => Child} */
export function resultArea(proposal, game, page) {
  const fixture = proposal.fixtures[game];
  const names = [0, 1].map((side) => sideName(2 * game + side, 2 * proposal.fixtures.length));
  const score = fixture.best_of > 1 && seriesScore(fixture, names);
  const champions = fixture.fearless && championList(proposal, game, page);
  if (proposal.results[game]) return [score, outcome(fixture, names), champions];
  const winners = names.map((name, side) => {
    // In a series the same button serves the next game too, so the second half of a double click must do nothing.
    /** @param {MouseEvent} event */
    const win = (event) => isRepeatClick(event) || record(page, proposal, 2 * game + side);
    return button(t("side-won", { side: name }), win, `.side-${side}`);
  });
  return [
    score,
    fixture.in_play && !score && h("p.dim.small.in-play", {}, t("in-play")),
    page.league.isOrganiser && h(".winners", {}, winners),
    champions,
  ];
}

/** @type {(series: Pick<Fixture, "best_of" | "wins" | "next_game">, names: string[]) => Child} */
export function seriesScore(series, names) {
  const { wins } = series;
  const blue = h("strong.side-0", {}, h("small", {}, names[0]), ` ${wins[0]}`);
  const red = h("strong.side-1", {}, `${wins[1]} `, h("small", {}, names[1]));
  return h("p.series", {}, h("span.dim", {}, seriesTitle(series)), " ", h("span", {}, blue, " : ", red));
}

/** @type {(fixture: Fixture, names: string[]) => Child} */
function outcome({ wins: [blue, red] }, names) {
  if (blue === red) return h("p.outcome", {}, t("outcome-draw"));
  const side = blue > red ? 0 : 1;
  return h(`p.outcome.side-${side}`, {}, t("side-won", { side: names[side] }));
}

/** @param {Pick<Fixture, "best_of" | "next_game">} series */
export function seriesTitle({ best_of: count, next_game: number }) {
  return [t("series-of", { count }), number && t("game-number", { number })].filter(Boolean).join(" · ");
}
