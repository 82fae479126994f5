// Showing a sheet's first rows, and asking what its columns mean.

import { h } from "./dom.js";
import { choose, EVERY_OTHER, meaningOf } from "./state/columns.js";
import { field, select } from "./ui.js";
import { t } from "./words.js";

/** @import { Column, Meanings } from "./state/columns.js" */

export const OF_A_ROSTER = "name tier peak role secondary duo unused".split(" ");

export const OF_RESULTS = [
  ..."date match team1 team2 score1 score2 winner loser winners losers result".split(" "),
  ..."player team side rank score role tier champion kills deaths assists kda draw neutral unused".split(" "),
];

/** What can stand under a player's name, where each has a column. */
const MARKS = ["result", "team", "rank", "score"];

/**
 * A row for each column, so that a wide sheet fits a phone.
 * @type {(columns: readonly Column[], offered: string[], meanings: Meanings, store: Store<Meanings>) => Child}
 */
export function columnChooser(columns, offered, meanings, store) {
  const options = [["", t("column-as-headed")], ...offered.map((id) => [id, t(`column-holds-${id}`)])];
  const rows = columns.map(({ header, name, cells }, index) => {
    const title = header || t("column-number", { number: index + 1 });
    return h(
      ".sheet-column",
      { key: name },
      h("div", {}, h("b", {}, title), h("span", {}, cells.filter(Boolean).join(" · "))),
      select(
        /** @type {[string, string][]} */ (options),
        meaningOf(meanings, name),
        (meaning) => store.update(choose, name, meaning),
        { "aria-label": title },
      ),
    );
  });
  return h("div", {}, rows);
}

/** @type {(meanings: Meanings, store: Store<Meanings>) => Child} */
export function playersInColumns(meanings, store) {
  /** @type {[string, string][]} */
  const marks = MARKS.map((id) => [id, t(`marks-${id}`)]);
  const chooser = select([["", t("marks-none")], ...marks], meaningOf(meanings, EVERY_OTHER), (meaning) =>
    store.update(choose, EVERY_OTHER, meaning),
  );
  return field(t("column-per-player"), chooser);
}
