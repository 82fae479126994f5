// Recording and correcting a fixture's games.

import { api, Refusal } from "../../api.js";
import { h } from "../../dom.js";
import { numberIn } from "../../state/new-cup.js";
import { confirmFirst, dialog, field, select, STAY_OPEN, textArea, textInput, toast } from "../../ui.js";
import { t } from "../../words.js";
import { change, send } from "./sync.js";

/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"CupFixtureView">} Fixture */

/**
 * @typedef {object} Form
 * @property {string} game Counted from 1.
 * @property {string} outcome A slot that won, `draw`, `remove`, or `walkover` and a slot.
 * @property {string[]} scores In the order of the fixture's teams.
 * @property {string} warning What the server says that this very form would unsettle.
 */

/** @type {(page: Page, body: Schema<"CupResult">) => Promise<void>} */
export async function record(page, body) {
  try {
    await send(page, () => api("post", "/leagues/{league}/cups/{cup}/results", { path: page.path, body }));
    toast(t("cup-recorded", { fixture: body.fixture, game: body.game }));
  } catch (error) {
    if (!(error instanceof Refusal) || error.remedy?.action !== "call-it-another") throw error;
    confirmFirst(t("cup-another-game"), error.message, () => record(page, { ...body, another: true }));
  }
}

/** @type {(fixture: Fixture, form: Form) => { winner?: number | null, draw: boolean, scores: number[] | null }} */
function outcomeOf({ teams }, { outcome, scores }) {
  const slot = outcome.endsWith("1") ? 1 : 0;
  const given = scores.map(numberIn).filter((score) => score !== null);
  if (given.length === 1 && hasScores(outcome)) throw new Error(t("cup-both-scores"));
  const ordered = slot === 1 ? given.toReversed() : given;
  return {
    winner: teams[slot].id,
    draw: outcome === "draw",
    scores: given.length > 0 && hasScores(outcome) ? ordered : null,
  };
}

/**
 * Two scores say who won, until the result is chosen otherwise.
 * @type {(scores: string[]) => Partial<Form>}
 */
function withScores(scores) {
  const [one, other] = scores.map(numberIn);
  if (one === null || other === null) return { scores };
  return { scores, outcome: one === other ? "draw" : String(Number(other > one)) };
}

/** @param {string} outcome */
const hasScores = (outcome) => ["0", "1", "draw"].includes(outcome);

/** @type {(fixture: Fixture, store: Store<Form>, more: [string, string][]) => Child} */
function outcomeFields({ teams }, store, more) {
  const { outcome, scores } = store.state;
  /** @param {Partial<Form>} changes */
  const edit = (changes) => store.update((form) => ({ ...form, ...changes, warning: "" }));
  /** @type {[string, string][]} */
  const wins = teams.map((team, slot) => [String(slot), t("cup-team-won", { team: team.name })]);
  const boxes = teams.map((team, slot) => {
    const box = textInput(scores[slot], (text) => edit(withScores(store.state.scores.with(slot, text))), {
      type: "number",
      step: "any",
    });
    return field(t("score-of", { side: team.name }), box);
  });
  return [
    field(
      t("result"),
      select([...wins, ["draw", t("outcome-draw")], ...more], outcome, (chosen) => edit({ outcome: chosen }), {
        name: "outcome",
      }),
    ),
    hasScores(outcome) && h(".cup-fields", {}, boxes),
  ];
}

/**
 * For a result that one tap cannot give: a score, a draw or a walkover.
 * @type {(fixture: Fixture, page: Page) => void}
 */
export function resultDialog(fixture, page) {
  const game = fixture.games.length + 1;
  /** @type {[string, string][]} */
  const walkovers = fixture.teams.map((team, slot) => [`walkover ${slot}`, t("cup-walkover-for", { team: team.name })]);
  dialog({
    title: t("cup-fixture", { fixture: fixture.id, round: fixture.round }),
    saveLabel: t("save"),
    initial: { game: String(game), outcome: "0", scores: ["", ""], warning: "" },
    view: (_, store) => outcomeFields(fixture, store, walkovers),
    save: (form) =>
      record(page, {
        fixture: fixture.id,
        game,
        walkover: form.outcome.startsWith("walkover"),
        ...outcomeOf(fixture, form),
      }),
  });
}

/** @type {(fixture: Fixture, game: string) => Form} */
function asRecorded({ games, teams }, game) {
  const { winner, scores } = games[Number(game) - 1];
  const slot = teams.findIndex((team) => team.id === winner);
  return { game, outcome: slot < 0 ? "draw" : String(slot), scores: scores?.map(String) ?? ["", ""], warning: "" };
}

/** @type {(fixture: Fixture, page: Page) => void} */
export function correctionDialog(fixture, page) {
  const { revision } = page.store.state.cup;
  /** @type {[number, string][]} */
  const games = fixture.games.map((_, index) => [index + 1, t("game-number", { number: index + 1 })]);
  dialog({
    title: t("cup-fixture", { fixture: fixture.id, round: fixture.round }),
    saveLabel: (form) => (form.warning ? t("cup-correct-anyway") : t("save")),
    initial: asRecorded(fixture, String(games.length)),
    view: (form, store) => [
      games.length > 1 &&
        field(
          t("cup-which-game"),
          select(games, form.game, (game) => store.update(() => asRecorded(fixture, game)), { name: "game" }),
        ),
      outcomeFields(fixture, store, [["remove", t("cup-remove-result")]]),
      form.warning && h("p.alert.unsettles", { role: "alert" }, form.warning),
    ],
    async save(form, store) {
      const outcome = form.outcome === "remove" ? { remove: true } : outcomeOf(fixture, form);
      const body = {
        fixture: fixture.id,
        game: Number(form.game),
        revision,
        confirm: Boolean(form.warning),
        ...outcome,
      };
      try {
        return await send(page, () =>
          api("post", "/leagues/{league}/cups/{cup}/corrections", { path: page.path, body }),
        );
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== "unsettles") throw error;
        const warning = error.message;
        if (store.state === form) store.update(() => ({ ...form, warning }));
        return STAY_OPEN;
      }
    },
  });
}

/** @type {(fixture: number, game: number, typed: string, page: Page) => void} */
export function championsDialog(fixture, game, typed, page) {
  const properties = { rows: 3, placeholder: t("champions-example") };
  dialog({
    title: t("enter-champions"),
    saveLabel: t("save"),
    initial: typed,
    view: (text, store) => [
      h("p.dim", {}, t("about-champions")),
      field(
        t("game-number", { number: game }),
        textArea(text, (changed) => store.update(() => changed), properties),
      ),
    ],
    save: (champions) => change(page, { champions: { fixture, game, champions } }),
  });
}
