// Sending files to a league, and showing what came of it.

import { api, Refusal } from "./api.js";
import { h } from "./dom.js";
import { askAbout, gameLink } from "./import-questions.js";
import { answer, linksAnswer, toggleLink } from "./state/imports.js";
import { button, dialog, notes, toast } from "./ui.js";
import { lang, t } from "./words.js";

/** @import { Answers } from "./state/imports.js" */
/** @typedef {(more: Answers) => Promise<void>} Retry Sends the files again, with more answers. */

/**
 * @param {League} league
 * @param {File[]} files
 * @param {() => unknown} onDone Called after each change to the league.
 * @param {Answers} answers
 * @returns {Promise<void>}
 */
export async function importFiles(league, files, onDone, answers = {}) {
  /** @type {Retry} */
  const retry = (more) => importFiles(league, files, onDone, answer(answers, more));
  let report;
  try {
    report = await send(league, files, answers);
  } catch (error) {
    if (error instanceof Refusal && askAbout(error, league, retry)) return;
    throw error;
  }
  await onDone();
  showReport(report, league, retry);
}

/** @type {(league: League, files: File[], answers: Answers) => Promise<Schema<"Imported">>} */
function send(league, files, answers) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  return api("post", "/leagues/{league}/import", { path: { league: league.id }, query: answers, body });
}

/** @type {(report: Schema<"Imported">) => string} */
function summary(report) {
  const matches = report.matches_added + report.completed.length;
  const added = t("imported", { matches, players: report.players_added });
  return report.repeats > 0 ? `${added} ${t("imported-before", { count: report.repeats })}` : added;
}

/** @type {(report: Schema<"Imported">, league: League, retry: Retry) => void} */
function showReport(report, league, retry) {
  const remarks = [...report.skipped, ...report.notes];
  if (report.suggestions.length > 0) return suggestLinks(report, retry);
  if (remarks.length === 0) return toast(summary(report));
  const doubtsGame = remarks.some((remark) => remark.remedy?.field === "rules");
  dialog({
    title: summary(report),
    saveLabel: t("ok"),
    initial: null,
    view: () => [notes(remarks.map((remark) => remark[lang])), doubtsGame && gameLink(league)],
    save: async () => {},
  });
}

/** @type {(report: Schema<"Imported">, retry: Retry) => void} */
function suggestLinks(report, retry) {
  const isHeldBack = report.skipped.some((reason) => reason.code === "held-back");
  dialog({
    title: t("same-people"),
    saveLabel: t("link-names"),
    initial: report.suggestions.map(() => true),
    view: (ticked, store) => [
      h("p.dim", {}, isHeldBack ? t("held-back") : summary(report)),
      report.suggestions.map((link, index) => linkRow(link, ticked[index], () => store.update(toggleLink, index))),
      isHeldBack && anotherGameButton(retry),
    ],
    save: async (ticked) => {
      const link = linksAnswer(report.suggestions, ticked);
      if (link.length > 0 || isHeldBack) await retry({ link });
    },
  });
}

/** @type {(link: Schema<"LinkSuggestion">, checked: boolean, onchange: () => void) => Child} */
function linkRow(link, checked, onchange) {
  const box = h("input", { type: "checkbox", checked, onchange });
  return h("label.tick", {}, box, `${link.player.name} = ${link.riot_id}`);
}

/** @type {(retry: Retry) => Child} */
function anotherGameButton(retry) {
  return button(t("another-game"), async () => {
    const question = document.querySelector("dialog");
    await retry({ links: "ignore" });
    question?.close();
  });
}
