// The dialog that puts a match right.

import { api, everyone } from "./api.js";
import { h } from "./dom.js";
import { playerOptions } from "./fields.js";
import { correctionOf, edit, initial, lacksOnePlayer } from "./state/correction.js";
import { dialog, field, select, textInput } from "./ui.js";
import { sideName, t } from "./words.js";

/** @import { Form } from "./state/correction.js" */
/** @typedef {[string | number, string][]} Options */

/** @type {(match: Schema<"MatchView">, league: League, onChange: () => unknown) => Promise<void>} */
export async function correctMatch(match, league, onChange) {
  const { players } = await everyone(league.id);
  dialog({
    title: t("correct-match", { number: match.number }),
    saveLabel: t("save"),
    initial,
    view: (form, store) => fields(form, match, players, (changes) => store.update(edit, changes)),
    save: async (form) => {
      if (lacksOnePlayer(form)) throw new Error(t("pick-both"));
      const path = { league: league.id, match: match.number };
      await api("patch", "/leagues/{league}/matches/{match}", { path, body: correctionOf(form) });
      await onChange();
    },
  });
}

/**
 * @param {Form} form
 * @param {Schema<"MatchView">} match
 * @param {Schema<"PlayerRef">[]} players
 * @param {(changes: Partial<Form>) => void} onEdit
 */
function fields(form, match, players, onEdit) {
  const seated = match.teams.flatMap((team) => team.players).filter((seat) => seat.name);
  const others = players.filter(({ id }) => seated.every((seat) => seat.id !== id));
  /** @type {(name: keyof Form, options: Options) => Child} */
  const choice = (name, options) =>
    select([["", t("unchanged")], ...options], form[name], (value) => onEdit({ [name]: value }), { name });
  const note = textInput(form.note, (text) => onEdit({ note: text }), { maxLength: 500 });
  return [
    field(t("result"), choice("winner", resultOptions(match.teams.length))),
    h(
      ".row.ends",
      {},
      field(t("did-not-play"), choice("absent", playerOptions(seated)), ".grow"),
      field(t("really-played"), choice("substitute", playerOptions(others)), ".grow"),
    ),
    field(t("why"), note),
  ];
}

/** @type {(teams: number) => Options} */
function resultOptions(teams) {
  /** @type {Options} */
  const wins = Array.from({ length: teams }, (_, side) => [side, t("side-won", { side: sideName(side, teams) })]);
  return [...wins, ["draw", t("outcome-draw")]];
}
