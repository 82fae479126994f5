// The dialog that puts a match right. A wrong winner and a substitute come first, and the rest is folded away.

import { api, championNames, everyone } from "./api.js";
import { h, unlessSame } from "./dom.js";
import { playerOptions } from "./fields.js";
import * as correction from "./state/correction.js";
import { button, dialog, field, fold, select, textInput, toast } from "./ui.js";
import { lang, sideName, t } from "./words.js";

/** @import { Form, Match, Seat } from "./state/correction.js" */
/** @typedef {[string | number, string][]} Options */

/**
 * @typedef {object} Editor
 * @property {Form} form
 * @property {Store<Form>} store
 * @property {Match} match
 * @property {Rules} rules
 * @property {Options} players The league's, and the erased ones who are in the match.
 */

/** @type {(match: Match, league: League, onChange: () => unknown) => Promise<void>} */
export async function correctMatch(match, league, onChange) {
  const [{ players: known }, champion] = await Promise.all([everyone(league.id), championNames()]);
  const gone = match.teams.flatMap((team) => team.players).filter((seat) => known.every(({ id }) => id !== seat.id));
  const nameless = gone.map(({ id, name }) => ({ id, name: name || t("erased-seat", { id }) }));
  const players = playerOptions([...known, ...nameless]);
  const before = correction.initial(match, champion);
  dialog({
    title: t("correct-match", { number: match.number }),
    saveLabel: t("save"),
    initial: before,
    view: (form, store) => fields({ form, store, match, players, rules: league.rule_set }),
    save: async (form) => {
      const fault = correction.faultOf(before, form);
      if (fault) throw new Error(t(fault));
      const body = correction.correctionOf(match, before, form);
      if (Object.keys(body).length === 0) return;
      const path = { league: league.id, match: match.number };
      tellOfCups(await api("patch", "/leagues/{league}/matches/{match}", { path, body }));
      await onChange();
    },
  });
}

/**
 * Says what a change to a match has unsettled in a cup, if anything.
 * @param {Schema<"MatchView">} match
 */
export function tellOfCups({ notes = [] }) {
  const lines = notes.filter((note) => note.code === "cup-unsettled").map((note) => note[lang]);
  if (lines.length > 0) toast(lines.join("\n"), true);
}

/** @type {(editor: Editor, name: "note" | "time" | "length", properties: Properties<HTMLInputElement>) => Child} */
function input({ form, store }, name, properties) {
  return textInput(form[name], (text) => store.update(correction.edit, { [name]: text }), { name, ...properties });
}

/** @type {(editor: Editor) => Child} */
function fields(editor) {
  const { form, store, match, players } = editor;
  const seated = form.seats.flatMap((seat) => players.filter(([id]) => String(id) === seat.player));
  const others = players.filter((option) => !seated.includes(option));
  /** @type {(name: "winner" | "absent" | "substitute", options: Options) => Child} */
  const choice = (name, options) => {
    const onChange = (/** @type {string} */ value) => store.update(correction.edit, { [name]: value });
    return select([["", t("unchanged")], ...options], form[name], onChange, { name });
  };
  // Another winner needs other scores.
  const hasScores = match.teams.length === 2 && match.teams.some((team) => typeof team.score === "number");
  const rest = () => [timeFields(editor), !hasScores && teamFields(editor), seatFields(editor)];
  return [
    field(t("result"), choice("winner", resultOptions(form.teams.length))),
    hasScores && teamFields(editor),
    h(
      ".row.ends",
      {},
      field(t("did-not-play"), choice("absent", seated), ".grow"),
      field(t("really-played"), choice("substitute", others), ".grow"),
    ),
    field(t("why"), input(editor, "note", { maxLength: 500 })),
    fold(t("correct-more"), form.isUnfolded, (isUnfolded) => store.update(correction.edit, { isUnfolded }), rest),
  ];
}

/** @type {(teams: number) => Options} */
function resultOptions(teams) {
  /** @type {Options} */
  const wins = Array.from({ length: teams }, (_, side) => [side, t("side-won", { side: sideName(side, teams) })]);
  return [...wins, ["draw", t("outcome-draw")]];
}

/** @type {(editor: Editor) => Child} */
function timeFields(editor) {
  const label = editor.match.source === "sheet" ? t("time-as-written") : t("time-played");
  return h(
    ".row.ends",
    {},
    field(label, input(editor, "time", { type: "datetime-local" }), ".grow"),
    field(t("game-length"), input(editor, "length", { placeholder: "32:10" }), ".grow"),
  );
}

/** @type {(editor: Editor) => Child} */
function teamFields({ form, store }) {
  const count = form.teams.length;
  const controls = correction.teamsOf(form).map((team, index) => {
    const side = sideName(index, count);
    /** @type {(name: "place" | "score") => Child} */
    const figure = (name) =>
      textInput(team[name], (text) => store.update(correction.editTeam, index, { [name]: text }), {
        inputMode: "decimal",
      });
    return [
      count > 2 && field(t("place-of", { side }), figure("place")),
      field(t("score-of", { side }), figure("score")),
    ];
  });
  return h(".team-figures", {}, controls);
}

/** @type {(editor: Editor) => Child} */
function seatFields(editor) {
  const { form, store } = editor;
  const seats = correction
    .seatsOf(form)
    .map((seat) => unlessSame(".seat-edit", String(seat.key), [seat, form.teams.length], () => seatRow(seat, editor)));
  const add = button(t("add-player"), () => store.update(correction.addSeat));
  return [h(".seat-edits", {}, seats), h(".row", {}, add)];
}

/** @type {(seat: Seat, editor: Editor) => Child} */
function seatRow(seat, { form, store, rules, players }) {
  /** @type {(name: keyof Seat) => (value: string) => void} */
  const onEdit = (name) => (value) => store.update(correction.editSeat, seat.key, { [name]: value });
  /** @type {(name: "player" | "team" | "role", options: Options) => Child} */
  const choice = (name, options) =>
    select(options, seat[name], onEdit(name), { class: `edit-${name}`, "aria-label": t(`seat-${name}`) });
  /** @type {(name: "champion" | "kills" | "deaths" | "assists") => Child} */
  const typed = (name) => {
    const label = t(`seat-${name}`);
    const look =
      name === "champion" ? { placeholder: label } : { placeholder: name[0].toUpperCase(), inputMode: "numeric" };
    return textInput(seat[name], onEdit(name), { "aria-label": label, ...look });
  };
  /** @type {Options} */
  const roles = [["", t("no-role")], ...rules.roles.map(({ id, name }) => /** @type {Options[0]} */ ([id, name]))];
  if (roles.every(([id]) => id !== seat.role)) roles.push([seat.role, seat.role]);
  const remove = button("✕", () => store.update(correction.removeSeat, seat.key), ".quiet", {
    "aria-label": t("remove"),
  });
  return h(
    `.seat-controls.side-${Number(seat.team) % 2}`,
    { role: "group", "aria-label": players.find(([id]) => String(id) === seat.player)?.[1] ?? t("add-player") },
    choice("player", seat.player === "" ? [["", t("choose-one")], ...players] : players),
    remove,
    h(
      ".seat-place",
      {},
      choice(
        "team",
        form.teams.map((_, side) => [side, sideName(side, form.teams.length)]),
      ),
      roles.length > 1 && choice("role", roles),
    ),
    h(".seat-line", {}, typed("champion"), correction.FIGURES.map(typed)),
  );
}
