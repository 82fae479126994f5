// Saying what the columns of a roster's sheet mean.

import { columnChooser, OF_A_ROSTER } from "../../columns.js";
import { h } from "../../dom.js";
import { nameColumns, readingKey } from "../../state/balance/source.js";
import { fromAnswers, toAnswer } from "../../state/columns.js";
import { button, dialog } from "../../ui.js";
import { t } from "../../words.js";

/** @import { Source } from "../../state/balance/source.js" */
/** @import { State } from "../../state/balance/state.js" */

/** @param {State} state */
const sheetOf = (state) =>
  /** @type {Source[]} */ (["workbook", "text"]).find(
    (source) => readingKey(state, source) && state.work.readings[source]?.columns?.length,
  );

/** @type {(state: State, store: Store<State>) => Child} */
export function columnsButton(state, store) {
  const source = sheetOf(state);
  if (!source) return null;
  const isUnclear = Boolean(state.work.readings[source]?.suggested?.length);
  const choose = button(t("choose-columns"), () => ask(store, source), isUnclear ? ".primary" : ".small");
  return h(".row", { key: "columns" }, choose);
}

/** @type {(page: Store<State>, source: Source) => void} */
function ask(page, source) {
  const { readings, columns: answers } = page.state.work;
  const { columns = [], suggested = [] } = readings[source] ?? {};
  dialog({
    title: t("columns-title"),
    saveLabel: t("continue"),
    initial: fromAnswers([...(answers?.[source]?.split(",") ?? []), ...suggested]),
    view: (meanings, store) => [
      h("p", {}, t(suggested.length > 0 ? "columns-guessed" : "columns-of-roster")),
      columnChooser(columns, OF_A_ROSTER, meanings, store),
    ],
    save: (meanings) => page.update(nameColumns, source, toAnswer(meanings)),
  });
}
