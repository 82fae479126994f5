// How wins and losses are shown, in figures and in tables.

import { h } from "./dom.js";
import { table } from "./ui.js";
import { percent, t } from "./words.js";

/** @type {(tally: Schema<"Tally">) => string} */
export const record = ({ wins, draws, losses }) =>
  draws > 0 ? t("record-draws", { wins, draws, losses }) : t("record", { wins, losses });

/** @type {(tally: Schema<"Tally">) => string} */
export const winRate = ({ wins, matches }) => percent(matches > 0 ? wins / matches : null);

/** @type {(label: string, value: string) => Child} */
export const figure = (label, value) => h("div", {}, h("span.dim.small", {}, label), h("strong", {}, value));

/**
 * On a phone the `answer` has a row's first line. The `details` go below it, each with its heading, so that no column
 * is hidden or off the screen.
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>[]} answer
 * @param {Column<Row>[]} details
 */
export function foldingTable(rows, answer, details) {
  return h(".folding", {}, table([...answer, ...details.map(labelled)], rows));
}

/** @type {<Row>(column: Column<Row>) => Column<Row>} */
function labelled([heading, cell, style = ""]) {
  /** @type {typeof cell} */
  const withHeading = (row) => {
    const value = cell(row);
    return value && [h("span.detail-label", {}, heading, " "), value];
  };
  return [heading, withHeading, `${style}.detail`];
}
