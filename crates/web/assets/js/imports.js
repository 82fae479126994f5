// Sending files to a league, and showing what came of it.

import { api } from "./api.js";
import { h } from "./dom.js";
import { button, dialog, field, notes, select, toast } from "./ui.js";
import { lang, t } from "./words.js";

/** How to ask for each field that a remedy may name: with a label for it, or with labels for its values. */
const QUESTIONS = {
  dates: { values: { ymd: t("dates-ymd"), dmy: t("dates-dmy"), mdy: t("dates-mdy") } },
  kind: { values: { roster: t("as-roster"), matches: t("as-matches") } },
  lists: { values: { true: t("lists-yes"), false: t("lists-no") } },
  skip_bad: { values: { true: t("skip-bad") } },
  sheet: { label: t("which-sheet") },
  column: { label: t("which-columns") },
};

/** `done` is called after each change to the league. */
export async function importFiles(league, files, done, choices = {}) {
  const form = new FormData();
  for (const file of files) form.append("files", file);
  const again = (more) => importFiles(league, files, done, { ...choices, ...more });
  const query = Object.entries(choices).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  let report;
  try {
    report = await api("POST", `${league.path}/import?${new URLSearchParams(query)}`, form);
  } catch (error) {
    if (!QUESTIONS[error.remedy?.field]) throw error;
    return askHowToRead(error, again);
  }
  await done();
  const summary = t("imported", {
    matches: report.matches_added + report.completed.length,
    players: report.players_added,
    repeats: report.repeats,
  });
  const remarks = [...report.skipped, ...report.notes].map((message) => message[lang]);
  if (report.suggestions.length > 0) return suggestLinks(report, summary, again);
  if (remarks.length > 0) return dialog(summary, notes(remarks), t("ok"), () => {});
  toast(summary);
}

/** A remedy with values is put as a choice, and one without as a box to type in. */
function askHowToRead({ message, remedy }, again) {
  const question = QUESTIONS[remedy.field];
  const options = remedy.values.map((value) => [value, question.values?.[value] ?? value]);
  const choice = options.length > 0 ? select(options, options[0][0]) : h("input", { required: true });
  dialog(t("import"), [notes([message]), field(question.label ?? t("read-as"), choice)], t("import"), () =>
    again({ [remedy.field]: choice.value }),
  );
}

function suggestLinks(report, summary, again) {
  const boxes = report.suggestions.map(() => h("input", { type: "checkbox", checked: true }));
  const rows = report.suggestions.map((link, index) =>
    h("label.row", {}, boxes[index], `${link.player.name} = ${link.riot_id}`),
  );
  const isHeldBack = report.skipped.some((reason) => reason.code === "held-back");
  const link = () => {
    const ticked = report.suggestions.filter((_, index) => boxes[index].checked);
    if (ticked.length === 0 && !isHeldBack) return;
    return again({ link: ticked.map(({ player, riot_id: id }) => `${player.name}=${id}`) });
  };
  const other =
    isHeldBack &&
    button(t("another-game"), async (event) => {
      const shown = event.target.closest("dialog");
      await again({ links: "ignore" });
      shown.close();
    });
  dialog(t("same-people"), [h("p.dim", {}, isHeldBack ? t("held-back") : summary), rows, other], t("link-names"), link);
}
