// An import's plan, as its dialog shows it.

import { h } from "../dom.js";
import { areNamesPlanned, folded, isReady } from "../state/plan.js";
import { fold, notes } from "../ui.js";
import { lang, t } from "../words.js";
import { conflicts, gameLine } from "./games.js";
import { namesInDoubt, nameRows } from "./people.js";
import { gameLink } from "./questions.js";

/** @import { State } from "../state/plan.js" */
/** @typedef {Schema<"Imported">["notes"][number]} Note */
/** @typedef {{ state: State, store: Store<State>, league: League, champion: (name: string) => string }} Review */

/** A list of people that is no longer than this starts unfolded. */
const FEW_PEOPLE = 6;

/**
 * The plan lists those who are matched by itself.
 * @type {(report: Schema<"Imported">) => Note[]}
 */
export const remarksOf = (report) => [...report.skipped, ...report.notes].filter(({ code }) => code !== "taken-for");

/** @type {(review: Review) => Child} */
export function planView(review) {
  const { state } = review;
  const hasGames = areNamesPlanned(state);
  // An answer that came while the files were on their way would not be in the plan that comes back.
  return h(
    "fieldset.stack.plan",
    { disabled: state.work !== null },
    h("p.dim", { role: "status" }, isReady(state) ? t("plan-ready") : t("plan-has-questions")),
    namesInDoubt(review),
    hasGames ? conflicts(review) : h("p.alert", {}, t("names-first")),
    h(".plan-parts", {}, hasGames && gameParts(review), peopleParts(review)),
    remarks(review),
  );
}

/** @type {(review: Review, name: string, title: string, build: () => Child, startsOpen?: boolean) => Child} */
function part({ state, store }, name, title, build, startsOpen = false) {
  return fold(title, state.folds[name] ?? startsOpen, (open) => store.update(folded, name, open), build);
}

/** @type {(review: Review) => Child} */
function gameParts(review) {
  const { plan } = review.state.report;
  return /** @type {const} */ (["new", "completing", "correcting", "known"]).map((status) => {
    const count = plan[status];
    const title = t(`games-${status}`, { count });
    const games = plan.games.filter((game) => game.status === status);
    if (games.length === 0) return count > 0 && h("p", {}, title);
    const more = count > games.length && h("p.dim.small", {}, t("not-listed", { count: count - games.length }));
    return part(review, status, title, () => [games.map(gameLine), more]);
  });
}

/** @type {(review: Review) => Child} */
function peopleParts(review) {
  const { people, report } = review.state;
  const lists = ["new", "matched"].map((status) => {
    const listed = people.filter((person) => person.status === status);
    const title = t(`people-${status}`, { count: listed.length });
    const rows = () => nameRows(listed, review);
    return listed.length > 0 && part(review, `people ${status}`, title, rows, listed.length <= FEW_PEOPLE);
  });
  const { players_added: added, players_updated: updated } = report;
  const isListed = added === people.filter((person) => person.status === "new").length;
  return [
    lists,
    !isListed && isReady(review.state) && h("p", {}, t("players-to-add", { count: added })),
    updated > 0 && h("p", {}, t("players-to-update", { count: updated })),
  ];
}

/** @type {(review: Review) => Child} */
function remarks({ state: { report }, league }) {
  // That a replay waits for its names is what the questions above say.
  const shown = remarksOf(report).filter(({ code }) => !code.startsWith("held-back"));
  const skipped = shown.filter((remark) => report.skipped.includes(remark)).map((remark) => remark[lang]);
  const others = shown.filter((remark) => report.notes.includes(remark)).map((remark) => remark[lang]);
  return [
    skipped.length > 0 && [h("h3", {}, t("games-skipped")), notes(skipped, ".warnings")],
    notes(others),
    shown.some((remark) => remark.remedy?.field === "rules") && gameLink(league),
  ];
}
