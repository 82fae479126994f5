// The remedy of a refused import, put as a question.

import { columnChooser, OF_A_ROSTER, OF_RESULTS, playersInColumns } from "../columns.js";
import { h } from "../dom.js";
import { fromAnswers, toAnswer } from "../state/columns.js";
import { answer, meaningsOf } from "../state/imports.js";
import { button, closeDialogs, dialog, field, notes, select } from "../ui.js";
import { t } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Retry } from "../imports.js" */
/** @import { Column } from "../state/columns.js" */
/** @import { Answers } from "../state/imports.js" */

/** @type {Record<string, (value: string) => string>} How each remedy that is a choice words its values. */
const CHOICES = {
  "order-dates": (order) => t(`dates-${order}`),
  "read-as-roster": (kind) => t(`as-${kind}`),
  "choose-lists": (isList) => t(`lists-${isList}`),
  "read-as-lists": (isList) => t(`lists-${isList}`),
  "join-rows": (isOne) => t(`join-rows-${isOne}`),
  "skip-bad": () => t("skip-bad"),
  "ignore-dates": () => t("without-dates"),
  "choose-sheet": (name) => name,
  "choose-places-or-scores": (pair) => (pair.startsWith("rank=") ? t("lower-wins") : t("higher-wins")),
  "choose-winning-side": (pair) => (pair.startsWith("result=") ? t("one-is-first-side") : t("one-is-second-side")),
};

/**
 * Says whether there was anything to ask.
 * @type {(refusal: Refusal, league: League, reading: Answers, retry: Retry) => boolean}
 */
export function askAbout({ message, remedy, cause }, league, reading, retry) {
  if (!remedy?.field) return false;
  const { action, field: parameter, values } = remedy;
  if (action in CHOICES) {
    const label = action === "choose-sheet" ? t("which-sheet") : t("read-as");
    const options = values.map((value) => /** @type {[string, string]} */ ([value, CHOICES[action](value)]));
    askToChoose(message, label, options, (value) => retry(answer(reading, { [parameter]: value })));
  } else if (remedy.columns) {
    // Without a header, the message would only quote the row that is shown below it.
    const isOnlyUnknown = cause === "no-header" || cause === "neither-sheet-nor-roster";
    askForColumns(isOnlyUnknown ? null : message, remedy.columns, values, reading, retry);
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

/** @type {(message: string | null, columns: Column[], suggested: string[], reading: Answers, retry: Retry) => void} */
function askForColumns(message, columns, suggested, reading, retry) {
  const asRoster = async () => {
    await retry({ ...reading, kind: "roster" });
    shown.close();
  };
  const shown = dialog({
    title: t("columns-title"),
    saveLabel: t("continue"),
    initial: suggested.length > 0 ? fromAnswers(suggested) : meaningsOf(reading),
    view: (meanings, store) => [
      h("p", {}, t(suggested.length > 0 ? "columns-guessed" : "columns-unknown"), " ", t("columns-remembered")),
      message && notes([message]),
      columnChooser(columns, reading.kind === "roster" ? OF_A_ROSTER : OF_RESULTS, meanings, store),
      reading.kind !== "roster" && playersInColumns(meanings, store),
      !reading.kind && h(".row", {}, button(t("it-is-a-roster"), asRoster, ".small")),
    ],
    save: (meanings) => retry({ ...reading, column: toAnswer(meanings) }),
  });
}
