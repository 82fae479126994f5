// Sending files to a league: first for a plan, and then for real.

import { api, championNames, everyone, Refusal } from "./api.js";
import { planView, remarksOf } from "./import/plan.js";
import { askAbout, gameLink } from "./import/questions.js";
import { withoutRecording } from "./import/replay.js";
import * as plan from "./state/plan.js";
import { dialog, notes, STAY_OPEN, toast } from "./ui.js";
import { toastWithWayBack } from "./undo.js";
import { lang, t } from "./words.js";

/** @import { Note } from "./import/plan.js" */
/** @import { Answers } from "./state/imports.js" */
/** @typedef {(reading: Answers) => Promise<void>} Retry Sends the files again, to be read in another way. */
/** @typedef {Schema<"Imported">} Report */

/**
 * @typedef {object} Upload
 * @property {League} league
 * @property {File[]} files
 * @property {Answers} reading How to read a sheet.
 * @property {() => unknown} onDone Called once the league may have changed.
 */

/** @type {(league: League, files: File[], onDone: () => unknown, reading?: Answers) => Promise<void>} */
export async function importFiles(league, files, onDone, reading = {}) {
  const upload = { league, files, reading, onDone };
  /** @type {Retry} */
  const retry = (changed) => importFiles(league, files, onDone, changed);
  let report;
  toast(t("reading-files"));
  try {
    report = await send(upload, {}, true);
  } catch (error) {
    if (error instanceof Refusal && askAbout(error, league, reading, retry)) return;
    throw error;
  } finally {
    toast("");
  }
  if (report.plan.needs_review) await review(upload, report);
  else if (!(await write(upload, { plan: report.plan.id }, []))) await review(upload, await send(upload, {}, true));
}

/** @type {(upload: Upload, answers: Answers, isDryRun: boolean) => Promise<Report>} */
async function send({ league, files, reading }, answers, isDryRun) {
  const body = new FormData();
  for (const file of files) body.append("files", await withoutRecording(file));
  const query = { ...reading, ...answers, dry_run: isDryRun, utc_offset: -new Date().getTimezoneOffset() };
  return api("post", "/leagues/{league}/import", { path: { league: league.id }, query, body });
}

/**
 * Whether an answer no longer fits, or a new one is needed, as after another organiser's change.
 * @param {unknown} error
 */
const isOutdated = (error) =>
  error instanceof Refusal && ["needs-answers", "bad-answer", "changed-meanwhile"].includes(error.code ?? "");

/**
 * Imports for real, and says whether that was done. `seen` has the remarks that a plan has shown.
 * @type {(upload: Upload, answers: Answers, seen: Note[]) => Promise<boolean>}
 */
async function write(upload, answers, seen) {
  let report;
  try {
    report = await send(upload, answers, false);
  } catch (error) {
    if (isOutdated(error)) return false;
    throw error;
  }
  if (!report.written) return false;
  const remarks = remarksOf(report).filter((remark) => seen.every((other) => other.en !== remark.en));
  // The import is done, even if the page behind cannot be read again.
  await Promise.allSettled([upload.onDone()]);
  tell(report, remarks, upload.league);
  return true;
}

/** @type {(report: Report, remarks: Note[], league: League) => void} */
function tell(report, remarks, league) {
  const { matches_added: matches, players_added: players, completed, corrected, repeats } = report;
  const changes = [
    matches + players > 0 && t("imported", { matches, players }),
    completed.length > 0 && t("imported-details", { count: completed.length, number: completed[0] }),
    corrected.length > 0 && t("imported-corrections", { count: corrected.length, number: corrected[0] }),
    report.players_updated > 0 && t("imported-updates", { count: report.players_updated }),
  ].filter(Boolean);
  const linked = report.plan.people.filter((person) => person.status === "matched").length;
  if (linked > 0 && changes.length === 0) changes.push(t("imported-names", { count: linked }));
  const known = repeats > 0 && t("imported-before", { count: repeats });
  const summary = [changes.length > 0 ? changes.join(" ") : t("imported-nothing"), known].filter(Boolean).join(" ");
  const lines = remarks.map((remark) => remark[lang]);
  const message = [summary, ...lines].join("\n");
  if (remarks.some((remark) => remark.remedy?.field === "rules")) {
    const view = () => [notes(lines), gameLink(league)];
    dialog({ title: summary, saveLabel: t("ok"), initial: null, view, save: () => {} });
  } else if (changes.length > 0) {
    toastWithWayBack(message, league);
  } else {
    toast(message, report.skipped.length > 0);
  }
}

/** @type {(upload: Upload, report: Report) => Promise<void>} */
async function review(upload, report) {
  const [{ players }, champion] = await Promise.all([everyone(upload.league.id), championNames()]);
  dialog({
    title: t("plan-title"),
    saveLabel: (state) => (plan.isReady(state) ? t("plan-import") : t("continue")),
    isWide: true,
    isUnderWay: (state) => state.work === "importing",
    initial: plan.initial(report, players),
    view: (state, store) => planView({ state, store, champion, league: upload.league }),
    save: (_, store) => proceed(upload, store).finally(() => resume(store)),
  });
}

/**
 * Hands the plan back to the organiser, at its first open question.
 * @param {Store<plan.State>} store
 */
function resume(store) {
  store.update(plan.working, null);
  document.querySelector(".plan :is(.asks, .conflict:not(:has(:checked)))")?.scrollIntoView({ block: "nearest" });
}

/**
 * The files go up again only here, since they may be large.
 * @type {(upload: Upload, store: Store<plan.State>) => Promise<unknown>}
 */
async function proceed(upload, store) {
  const { state } = store;
  if (plan.isReady(state)) {
    store.update(plan.working, "importing");
    const answers = { ...plan.answersOf(state), plan: state.report.plan.id };
    if (await write(upload, answers, remarksOf(state.report))) return;
    return startAgain(upload, store);
  }
  const [person] = plan.unchosen(state);
  if (person) throw new Error(t("choose-who", { name: person.name }));
  if (plan.isPlanned(state)) throw new Error(t("answer-games"));
  try {
    await planAgain(upload, store, plan.areNamesPlanned(state) ? state : plan.withoutVerdicts(state));
  } catch (error) {
    if (!isOutdated(error)) throw error;
    await startAgain(upload, store);
  }
  return STAY_OPEN;
}

/** @type {(upload: Upload, store: Store<plan.State>) => Promise<never>} */
async function startAgain(upload, store) {
  await planAgain(upload, store, plan.withoutVerdicts(store.state));
  throw new Error(t("plan-changed"));
}

/** @type {(upload: Upload, store: Store<plan.State>, asked: plan.State) => Promise<void>} */
async function planAgain(upload, store, asked) {
  store.update(plan.working, "planning");
  const report = await send(upload, plan.answersOf(asked), true);
  const { players } = await everyone(upload.league.id);
  store.update(({ folds }) => plan.planned({ ...asked, folds }, report, players));
}
