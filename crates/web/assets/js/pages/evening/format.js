// How the games are played: the length of a series, fearless picks, and how several lobbies are filled.

import { h } from "../../dom.js";
import * as tonight from "../../state/evening.js";
import { button, dialog, guarded, select } from "../../ui.js";
import { t } from "../../words.js";
import { changeSeries, chooseLobbies, chooseSeries } from "./steps.js";

/** @import { Proposal, State, Terms } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */

const SERIES_LENGTHS = [1, 2, 3, 5, 7];

/** @type {(count: number) => [number, string]} */
const seriesOption = (count) => [count, count === 1 ? t("single-game") : t("series-of", { count })];

/** @type {(terms: Terms, onChange: (terms: Terms) => unknown, shortest?: number) => Child} */
function termsFields({ bestOf, fearless }, onChange, shortest = 1) {
  const lengths = [...new Set([...SERIES_LENGTHS, bestOf])].filter((count) => count >= shortest);
  const options = lengths.sort((one, other) => one - other).map(seriesOption);
  /** @param {string} count */
  const onLength = (count) => onChange({ bestOf: Number(count), fearless: fearless && Number(count) > 1 });
  const onchange = guarded(() => onChange({ bestOf, fearless: !fearless }));
  return [
    select(options, bestOf, onLength, { "aria-label": t("series-length") }),
    bestOf > 1 && h("label.tick", {}, h("input", { type: "checkbox", checked: fearless, onchange }), t("fearless")),
  ];
}

/**
 * For the teams that are open, or else for the next.
 * @type {(state: State, page: Page) => Child}
 */
export function formatChoices(state, page) {
  const terms = termsFields(state, (chosen) => chooseSeries(page, chosen));
  return [terms, hasSeveralGames(state, page.league.rule_set) && lobbiesChoice(state, page)];
}

/**
 * A list that has only been typed is counted by its lines, so that the choice is there before the first teams.
 * @type {(state: State, rules: Rules) => boolean}
 */
function hasSeveralGames({ evening, lobbyText }, rules) {
  const most = Math.max(evening.present.length, lobbyText.trim().split("\n").length);
  return (evening.proposal?.fixtures.length ?? 0) > 1 || most >= 4 * (rules.team_size ?? Infinity);
}

/** @type {(state: State, page: Page) => Child} */
function lobbiesChoice(state, page) {
  /** @type {[string, string][]} */
  const options = [
    ["mixed", t("lobbies-mixed")],
    ["tiered", t("lobbies-tiered")],
  ];
  /** @param {string} choice */
  const onChange = (choice) => chooseLobbies(page, choice === "tiered" ? "tiered" : "mixed");
  return select(options, tonight.chosenLobbies(state), onChange, { "aria-label": t("lobbies") });
}

/** @type {(level: number, count: number) => string} */
function lobbyName(level, count) {
  if (level === 0) return t("upper-lobby");
  if (level === count - 1) return t("lower-lobby");
  return count === 3 ? t("middle-lobby") : t("lobby-by-strength", { place: level + 1 });
}

/**
 * Names one of several games.
 * @type {(proposal: Proposal, game: number, page: Page) => Child}
 */
export function gameHeading(proposal, game, page) {
  const { level } = proposal.fixtures[game];
  const count = proposal.fixtures.length;
  const lobby = typeof level === "number" && lobbyName(level, count);
  const title = [t("table-number", { number: game + 1 }), lobby].filter(Boolean).join(" · ");
  const changer = page.league.isOrganiser && seriesButton(proposal, game, page, ".small.push");
  return count > 1 && h(".row.game-heading", {}, h("h3", {}, title), changer);
}

/**
 * For what `formatChoices` cannot reach: one game of several, or one that has a result.
 * @type {(proposal: Proposal, game: number, page: Page, style?: string) => Child}
 */
export function seriesButton(proposal, game, page, style) {
  return button(t("change-series"), () => askForTerms(proposal, game, page), style);
}

/** @type {(proposal: Proposal, game: number, page: Page) => void} */
function askForTerms(proposal, game, page) {
  const fixture = proposal.fixtures[game];
  dialog({
    title: t("change-series"),
    saveLabel: t("save"),
    initial: tonight.termsOf(fixture),
    view: (terms, form) => [
      h("p.dim", {}, t("about-changing-series")),
      h(
        ".row",
        {},
        termsFields(terms, (chosen) => form.update(() => chosen), fixture.matches.length),
      ),
    ],
    save: ({ bestOf, fearless }) => changeSeries(page, { proposal: proposal.id, game, best_of: bestOf, fearless }),
  });
}
