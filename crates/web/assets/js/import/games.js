// The games of an import's plan, and the questions about those that the league may have.

import { h, unlessSame } from "../dom.js";
import { playerName } from "../fields.js";
import { decide, decideAll } from "../state/plan.js";
import { button, notes } from "../ui.js";
import { gameLength, lang, playedAt, sideName, t } from "../words.js";

/** @import { Conflict, Verdict, Word } from "../state/plan.js" */
/** @import { Review } from "./plan.js" */
/** @typedef {Schema<"GameSummary">} Game */
/** @typedef {Schema<"KnownGame">} Known */

/** Of a free-for-all's entrants. */
const TEAMS_SHOWN = 8;

/** @type {Word[]} */
const WORDS = ["same", "keep", "another"];

/** @type {(game: Schema<"PlannedGame">) => string} */
function placeOf({ file, line }) {
  if (typeof line === "number") return t("file-line", { file, line });
  return file || t("displaced-replay");
}

/** @type {(game: Game) => string} */
const timeOf = (game) => [playedAt(game), game.duration && `(${gameLength(game.duration)})`].filter(Boolean).join(" ");

/** @type {(known: Known) => string[]} */
const differencesOf = (known) => known.differences.map((note) => note[lang]);

/** @type {(known: Known) => string} */
function called({ number, is_awaited: isAwaited }) {
  if (typeof number === "number") return t("known-match", { number });
  return isAwaited ? t("known-awaited") : t("known-planned");
}

/**
 * A game that needs no answer.
 * @type {(game: Schema<"PlannedGame">) => Child}
 */
export function gameLine(game) {
  const number = typeof game.number === "number" && game.status !== "new" && t("known-match", { number: game.number });
  const about = [placeOf(game), timeOf(game.report), number].filter(Boolean).join(" · ");
  return unlessSame(".planned-game", String(game.game), game, () => [
    h("p.dim.small", {}, about),
    teamLines(game.report),
    notes(game.candidates.flatMap(differencesOf), ".warnings"),
  ]);
}

/**
 * Those whom `other` lacks are marked.
 * @type {(game: Game, other?: Game) => Child}
 */
function teamLines({ teams }, other) {
  const others = other?.teams.flatMap((team) => team.players.map((seat) => seat.name));
  const lines = teams.slice(0, TEAMS_SHOWN).map(({ outcome, score, players }, side) => {
    const heading = [sideName(side, teams.length), outcome && t(`outcome-${outcome}`)].filter(Boolean).join(" · ");
    const names = players.map(({ name }, index) => [
      index > 0 && ", ",
      others && !others.includes(name) ? h("mark", {}, playerName(name)) : playerName(name),
    ]);
    const result = h("strong", {}, heading, typeof score === "number" && ` (${score})`);
    return h(`p.team-line.side-${side % 2}`, { class: outcome === "win" && "won" }, result, " ", names);
  });
  return [
    lines,
    teams.length > TEAMS_SHOWN && h("p.dim.small", {}, t("more-teams", { count: teams.length - TEAMS_SHOWN })),
  ];
}

/** @type {(review: Review) => Child} */
export function conflicts({ state, store }) {
  if (state.conflicts.length === 0) return null;
  const unlisted =
    state.report.plan.in_conflict - state.report.plan.games.filter((game) => game.status === "conflict").length;
  const alike = WORDS.map((word) => button(t(`all-${word}`), () => store.update(decideAll, word), ".small"));
  const questions = state.conflicts.map((conflict) =>
    unlessSame("fieldset.conflict", String(conflict.game), conflict, () =>
      question(conflict, (verdict) => store.update(decide, conflict.game, verdict)),
    ),
  );
  return h(
    "section.stack",
    {},
    h("h3", {}, t("games-in-conflict", { count: state.conflicts.length + unlisted })),
    state.conflicts.length > 1 && h(".row", {}, h("span.dim.small", {}, t("answer-alike")), alike),
    questions,
    unlisted > 0 && h("p.dim.small", {}, t("not-listed", { count: unlisted })),
  );
}

/** @type {(conflict: Conflict, onVerdict: (verdict: Verdict) => void) => Child} */
function question(conflict, onVerdict) {
  /** @type {(label: string, word: Word, id?: string) => Child} */
  const option = (label, word, id) => {
    const checked = conflict.verdict?.word === word && conflict.verdict.id === id;
    const onchange = () => onVerdict({ word, id });
    return h("label.tick", {}, h("input", { type: "radio", name: `game ${conflict.game}`, checked, onchange }), label);
  };
  const candidates = conflict.candidates.map((known) => {
    const game = called(known);
    return h(
      ".candidate",
      {},
      h(
        ".side-by-side",
        {},
        version(t("in-the-file"), conflict.report, known.game),
        version(game, known.game, conflict.report),
      ),
      notes([...differencesOf(known), ...(known.is_taken ? [t("is-taken")] : [])], ".warnings"),
      option(known.is_awaited ? t("answer-awaited") : t("answer-same", { game }), "same", known.id),
      !known.is_awaited && option(t("answer-keep", { game }), "keep", known.id),
    );
  });
  return [h("legend", {}, placeOf(conflict)), candidates, option(t("answer-another"), "another")];
}

/** @type {(title: string, game: Game, other: Game) => Child} */
function version(title, game, other) {
  const heading = h("p", {}, h("strong", {}, title), " ", h("span.dim.small", {}, timeOf(game)));
  return h(".planned-game", {}, heading, teamLines(game, other));
}
