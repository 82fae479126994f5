// The remedy of a refused import, put as a question.

import { h } from "../dom.js";
import { addColumn, columnsAnswer, editColumn } from "../state/imports.js";
import { button, closeDialogs, dialog, field, notes, select, textInput } from "../ui.js";
import { t } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Retry } from "../imports.js" */
/** @import { Column } from "../state/imports.js" */

/** @type {Record<string, (value: string) => string>} How each remedy that is a choice words its values. */
const CHOICES = {
  "order-dates": (order) => t(`dates-${order}`),
  "read-as-roster": (kind) => t(`as-${kind}`),
  "choose-lists": (isList) => t(`lists-${isList}`),
  "read-as-lists": (isList) => t(`lists-${isList}`),
  "skip-bad": () => t("skip-bad"),
  "ignore-dates": () => t("without-dates"),
  "choose-sheet": (name) => name,
  "choose-places-or-scores": (pair) => (pair.startsWith("rank=") ? t("lower-wins") : t("higher-wins")),
  "choose-winning-side": (pair) => (pair.startsWith("result=") ? t("one-is-first-side") : t("one-is-second-side")),
};

/** @type {Record<string, string[]>} The columns that each remedy about headers asks for first. */
const MISSING_COLUMNS = {
  "name-columns": ["winner", "loser"],
  "name-result-column": ["result"],
  "name-match-column": ["match"],
};

const MEANINGS = [
  ..."winner loser result rank score match date team player role team1 team2 score1 score2".split(" "),
  ..."side draw neutral tier champion kills deaths assists kda".split(" "),
];

/**
 * Says whether there was anything to ask.
 * @type {(refusal: Refusal, league: League, retry: Retry) => boolean}
 */
export function askAbout({ message, remedy }, league, retry) {
  if (!remedy?.field) return false;
  const { action, field: parameter, values } = remedy;
  if (action in CHOICES) {
    const label = action === "choose-sheet" ? t("which-sheet") : t("read-as");
    const options = values.map((value) => /** @type {[string, string]} */ ([value, CHOICES[action](value)]));
    askToChoose(message, label, options, (value) => retry({ [parameter]: value }));
  } else if (action in MISSING_COLUMNS) {
    askForColumns(message, MISSING_COLUMNS[action], retry);
  } else if (parameter === "rules") {
    const view = () => [notes([message]), gameLink(league)];
    dialog({ title: t("import"), saveLabel: t("ok"), initial: null, view, save: async () => {} });
  } else {
    return false;
  }
  return true;
}

/** @type {(league: League) => Child} */
export function gameLink(league) {
  // Settings may be the page behind, and then no change of address closes the dialog.
  return h(".row", {}, h("a.button", { href: `${league.link}/settings`, onclick: closeDialogs }, t("check-the-game")));
}

/** @type {(message: string, label: string, options: [string, string][], save: (value: string) => Promise<void>) => void} */
function askToChoose(message, label, options, save) {
  dialog({
    title: t("import"),
    saveLabel: t("continue"),
    initial: options[0][0],
    view: (chosen, store) => [
      notes([message]),
      field(
        label,
        select(options, chosen, (value) => store.update(() => value)),
      ),
    ],
    save,
  });
}

/** @type {(message: string, meanings: string[], retry: Retry) => void} */
function askForColumns(message, meanings, retry) {
  dialog({
    title: t("import"),
    saveLabel: t("continue"),
    initial: meanings.map((meaning) => ({ meaning, header: "" })),
    view: (columns, store) => [
      notes([message]),
      columns.map((column, index) => columnRow(column, index === 0, (edit) => store.update(editColumn, index, edit))),
      h(
        ".row",
        {},
        button(t("another-column"), () => store.update(addColumn, "date")),
      ),
    ],
    save: (columns) => retry({ column: columnsAnswer(columns) }),
  });
}

/** @type {(column: Column, required: boolean, onEdit: (fields: Partial<Column>) => void) => Child} */
function columnRow(column, required, onEdit) {
  const header = textInput(column.header, (text) => onEdit({ header: text }), { required });
  const meaning = select(
    MEANINGS.map((id) => [id, t(`column-holds-${id}`)]),
    column.meaning,
    (id) => onEdit({ meaning: id }),
  );
  return h(".row.ends", {}, field(t("column-header"), header, ".grow"), field(t("column-meaning"), meaning, ".grow"));
}
