// Who won, on the device: the buttons under a game, and the list of games.

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { correctResult, matchKey } from "../../state/balance/group.js";
import { undo } from "../../state/balance/history.js";
import { openQuestion } from "../../state/balance/questions.js";
import { recordResult, resultOf, winnerOf } from "../../state/balance/results.js";
import { button, confirmFirst, isRepeatClick, panel, select, toast } from "../../ui.js";
import { lang, sideName, t } from "../../words.js";

/** @import { Played } from "../../state/balance/group-file.js" */
/** @import { Split, State } from "../../state/balance/state.js" */

/** @type {(winner: number | null) => number[]} */
const ranksOf = (winner) => [0, 1].map((side) => (winner === null || winner === side ? 1 : 2));

/** @type {(winner: number | null, game?: number, teams?: number) => string} */
const outcomeName = (winner, game = 0, teams = 2) =>
  winner === null ? t("outcome-draw") : t("side-won", { side: sideName(2 * game + winner, teams) });

/** @type {(state: State, split: Split, game: number, store: Store<State>) => Child} */
export function resultArea(state, split, game, store) {
  /** @param {number | null} winner */
  const name = (winner) => outcomeName(winner, game, split.teams.length);
  const result = resultOf(state, split, game);
  if (result) {
    const winner = winnerOf(result.ranks);
    return h("p.outcome", { class: winner !== null && `side-${winner}` }, name(winner));
  }
  /** @type {(winner: number | null) => (event: MouseEvent) => void} */
  const record = (winner) => (event) => {
    // The same button serves the next game at once, and stale teams are not the ones that will be shown.
    if (isRepeatClick(event) || openQuestion(store.state)) return;
    const now = new Date();
    store.update(recordResult, game, ranksOf(winner), now.getTime() - 60_000 * now.getTimezoneOffset());
    const takeBack = () => store.state.done.at(-1)?.action === "result" && store.update(undo);
    toast(t("result-kept", { outcome: name(winner) }), false, button(t("undo-nothing"), takeBack, ".small"));
    // A browser that is short of room then clears other sites' storage first.
    navigator.storage?.persist?.();
  };
  const winners = [0, 1].map((side) => button(name(side), record(side), `.side-${side}`));
  return h(".winners.with-draw", {}, winners[0], button(t("outcome-draw"), record(null), ".quiet"), winners[1]);
}

/** @type {(state: State, store: Store<State>) => Child} */
export function tonightPanel({ work }, store) {
  const matches = work.tonight.results.map(({ match }) => match);
  return matches.length > 0 && panel(t("tonights-games"), gameList(matches, { timeStyle: "short" }, store));
}

/**
 * The latest first.
 * @type {(matches: Played[], style: Intl.DateTimeFormatOptions, store: Store<State>) => HTMLElement}
 */
export function gameList(matches, style, store) {
  const format = new Intl.DateTimeFormat(lang, style);
  const rows = matches.map((match) => gameRow(match, format.format(new Date(match.date)), store));
  return h(".stack", {}, rows.reverse());
}

/** @type {(match: Played, when: string, store: Store<State>) => HTMLElement} */
function gameRow(match, when, store) {
  const key = matchKey(match);
  const winner = winnerOf(match.ranks);
  /** @type {[string | number, string][]} */
  const outcomes = [0, 1, null].map((side) => [side ?? "draw", outcomeName(side)]);
  /** @param {string} side */
  const correct = (side) => store.update(correctResult, key, ranksOf(side === "draw" ? null : Number(side)));
  const remove = () =>
    confirmFirst(t("remove-game"), t("about-removing-game", { when }), () => store.update(correctResult, key, null));
  const teams = match.teams.map((team, side) =>
    h(`p.small.side-${side}`, { class: winner === side && "won" }, team.map(({ name }) => name).join(", ")),
  );
  const controls = [
    select(outcomes, winner ?? "draw", correct, { class: "push", "aria-label": t("result-at", { when }) }),
    button(icon("remove"), remove, ".quiet.remove", { "aria-label": t("remove-game") }),
  ];
  return h(".kept-game", { key }, h(".row", {}, h("span.dim.small", {}, when), controls), teams);
}
