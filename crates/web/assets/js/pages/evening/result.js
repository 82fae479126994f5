// What stands under a game on offer: the score of its series, and its winner or the buttons to name one.

import { h } from "../../dom.js";
import { button, isRepeatClick, select } from "../../ui.js";
import { sideName, t } from "../../words.js";
import { chooseSeries, record } from "./steps.js";

/** @import { Proposal, State } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"FixtureView">} Fixture */

const SERIES_LENGTHS = [1, 2, 3, 5, 7];

/** @type {(proposal: Proposal, game: number, page: Page) => Child} */
export function resultArea(proposal, game, page) {
  const fixture = proposal.fixtures[game];
  const names = [0, 1].map((side) => sideName(2 * game + side, 2 * proposal.fixtures.length));
  const score = fixture.best_of > 1 && seriesScore(fixture, names);
  if (proposal.results[game]) return [score, outcome(fixture, names)];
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
  ];
}

/** @type {(series: Pick<Fixture, "best_of" | "wins">, names: string[]) => Child} */
export function seriesScore({ best_of: count, wins }, names) {
  const blue = h("strong.side-0", {}, `${names[0]} ${wins[0]}`);
  const red = h("strong.side-1", {}, `${wins[1]} ${names[1]}`);
  return h("p.series", {}, h("span.dim", {}, t("series-of", { count })), " ", h("span", {}, blue, " : ", red));
}

/** @type {(fixture: Fixture, names: string[]) => Child} */
function outcome({ wins: [blue, red] }, names) {
  if (blue === red) return h("p.outcome", {}, t("outcome-draw"));
  const side = blue > red ? 0 : 1;
  return h(`p.outcome.side-${side}`, {}, t("side-won", { side: names[side] }));
}

/** @type {(state: State, page: Page) => Child} */
export function seriesChoice({ bestOf }, page) {
  const lengths = [...new Set([...SERIES_LENGTHS, bestOf])].sort((one, other) => one - other);
  const options = lengths.map(seriesOption);
  return select(options, bestOf, (length) => chooseSeries(page, Number(length)), { "aria-label": t("series-length") });
}

/** @type {(count: number) => [number, string]} */
const seriesOption = (count) => [count, count === 1 ? t("single-game") : t("series-of", { count })];
