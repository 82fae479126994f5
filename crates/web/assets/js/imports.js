// Sending files to a league, and showing what came of it.

import { api } from "./api.js";
import { h } from "./dom.js";
import { button, dialog, field, notes, select, toast } from "./ui.js";
import { lang, t } from "./words.js";

/** A refusal that names one of the command line's flags is put as a question: a choice, or a box to type in. */
const QUESTIONS = [
  {
    flag: "--dates",
    name: "dates",
    values: [
      ["ymd", t("dates-ymd")],
      ["dmy", t("dates-dmy")],
      ["mdy", t("dates-mdy")],
    ],
  },
  {
    flag: "--as ",
    name: "kind",
    values: [
      ["roster", t("as-roster")],
      ["matches", t("as-matches")],
    ],
  },
  {
    flag: "--lists",
    name: "lists",
    values: [
      ["true", t("lists-yes")],
      ["false", t("lists-no")],
    ],
  },
  { flag: "--sheet", name: "sheet", label: t("which-sheet") },
  { flag: "--column", name: "column", label: t("which-columns") },
  { flag: "--skip-bad", name: "skip_bad", values: [["true", t("skip-bad")]] },
];

/** `done` is called after each change to the league. */
export async function importFiles(league, files, done, choices = {}) {
  const form = new FormData();
  for (const file of files) form.append("files", file);
  const again = (more) => importFiles(league, files, done, { ...choices, ...more });
  let report;
  try {
    report = await api("POST", `${league.path}/import?${new URLSearchParams(choices)}`, form);
  } catch (error) {
    if (!QUESTIONS.some(({ flag }) => error.message.includes(flag))) throw error;
    return askHowToRead(error.message, again);
  }
  await done();
  const summary = t("imported", {
    matches: report.matches_added + report.completed.length,
    players: report.players_added,
    repeats: report.repeats,
  });
  const remarks = [...report.skipped, ...report.notes].map((message) => message[lang]);
  if (report.suggestions.length > 0) return suggestLinks(league, report, summary, again, done);
  if (remarks.length > 0) return dialog(summary, notes(remarks), t("ok"), () => {});
  toast(summary);
}

function askHowToRead(message, again) {
  const options = QUESTIONS.find(({ flag }) => message.includes(flag));
  const choice = options.values ? select(options.values, options.values[0][0]) : h("input", { required: true });
  dialog(t("import"), [notes([message]), field(options.label ?? t("read-as"), choice)], t("import"), () =>
    again({ [options.name]: choice.value }),
  );
}

function suggestLinks(league, report, summary, again, done) {
  const boxes = report.suggestions.map(() => h("input", { type: "checkbox", checked: true }));
  const rows = report.suggestions.map((link, index) =>
    h("label.row", {}, boxes[index], `${link.player.name} = ${link.riot_id}`),
  );
  const isHeldBack = report.skipped.some((reason) => reason.code === "held-back");
  const link = async () => {
    for (const { player, riot_id: name } of report.suggestions.filter((_, index) => boxes[index].checked)) {
      await api("POST", `${league.path}/players/${player.id}/aliases`, { name });
    }
    await (isHeldBack ? again({}) : done());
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
