// The league's name, game and rating system.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { fields, OWN_RULES, pickedGame, replacesOwnRules, RULES_FIELDS, settingsChange } from "../../state/settings.js";
import { button, confirmFirst, field, guarded, select, textArea } from "../../ui.js";
import { t } from "../../words.js";
import { editor, input, save } from "./page.js";

/** @import { Page } from "./page.js" */

const SYSTEMS = ["auto", "ladder", "elo", "glicko2", "weng-lin"];
const AMOUNT = { type: "number", min: "0", max: "10", step: "any" };

/** @param {Page} page */
export function rulesPanel(page) {
  const controls = [
    field(t("league-name"), input(page, "name", { maxLength: 64 })),
    field(t("game"), gameSelect(page)),
    field(t("rating-system"), systemSelect(page)),
    field(t("lane-weight"), input(page, "laneWeight", AMOUNT)),
    field(t("champion-pool"), input(page, "championPool", AMOUNT)),
    field(t("learn-from"), scoreboardsSelect(page)),
  ];
  const restore = page.store.state.league.former_rules && button(t("restore-rules"), () => restoreRules(page));
  return h(
    "form.panel",
    { onsubmit: guarded(() => submit(page)) },
    h("h2", {}, t("rule-set")),
    h(".form", {}, controls),
    h("details", {}, h("summary", {}, t("edit-rules")), tomlArea(page)),
    h(".row", {}, h("button.primary", {}, t("save")), restore),
  );
}

/** @param {Page} page */
function gameSelect(page) {
  const { state } = page.store;
  /** @type {[string, string][]} */
  const options = page.games.map((name) => [name, t(`rules-${name}`)]);
  if (state.league.own_rules) options.unshift([OWN_RULES, t("own-rules")]);
  return select(options, fields(state).game, editor(page, "game"));
}

/** @param {Page} page */
function systemSelect(page) {
  /** @type {[string, string][]} */
  const options = SYSTEMS.map((name) => [name, name === "auto" ? t("system-auto") : name]);
  return select(options, fields(page.store.state).system, editor(page, "system"));
}

/** @param {Page} page */
function scoreboardsSelect(page) {
  /** @type {[string, string][]} */
  const options = [
    ["on", t("learn-from-scoreboards")],
    ["off", t("learn-from-results")],
  ];
  return select(options, fields(page.store.state).scoreboards, editor(page, "scoreboards"));
}

/** @param {Page} page */
function tomlArea(page) {
  const { state } = page.store;
  // The text is the present game's, so it has no say once another is picked.
  const disabled = pickedGame(state) !== undefined;
  const properties = { class: "code", rows: 16, disabled, "aria-label": t("edit-rules") };
  return textArea(fields(state).toml, editor(page, "toml"), properties);
}

/** @param {Page} page */
function submit(page) {
  const { state } = page.store;
  const body = settingsChange(state);
  const send = () => save(page, RULES_FIELDS, () => api("patch", "/leagues/{league}", { path: page.path, body }));
  if (!replacesOwnRules(state)) return send();
  const warning = t("about-replacing-rules", { game: t(`rules-${pickedGame(state)}`) });
  return confirmFirst(t("replace-rules"), warning, send);
}

/** @param {Page} page */
function restoreRules(page) {
  return save(page, ["game"], () =>
    api("patch", "/leagues/{league}", { path: page.path, body: { restore_rules: true } }),
  );
}
