// Fitting the weights to the league's own games.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { roleName, tierOf } from "../../fields.js";
import { rewrites, tuned } from "../../state/settings.js";
import { button, panel, table } from "../../ui.js";
import { lang, t } from "../../words.js";
import { save } from "./page.js";

/** @import { Rewrite } from "../../state/settings.js" */
/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function tuningPanel(page) {
  const { tuning } = page.store.state;
  const checkButton = button(t("tune"), () => check(page));
  return panel(
    t("tuning"),
    h("p.dim.small", {}, t("about-tuning")),
    h(".row", {}, checkButton),
    h(".stack.tuning", { "aria-live": "polite" }, tuning && findings(page, tuning)),
  );
}

/** @param {Page} page */
async function check({ store, path, queue }) {
  store.update(tuned, await queue(() => api("post", "/leagues/{league}/tune", { path, body: {} })));
}

/** @param {Page} page */
async function adopt(page) {
  await save(page, [], () => api("post", "/leagues/{league}/tune", { path: page.path, body: { apply: true } }));
  page.store.update(tuned, null);
}

/** @type {(page: Page, tuning: Schema<"TuneView">) => Child} */
function findings(page, tuning) {
  const { league } = page.store.state;
  const { verdict, matches, lanes } = tuning;
  const changes = rewrites(tuning, league.lane_weight);
  const weight = lanes?.suggested_lane_weight;
  const adoptButton = button(t("adopt"), () => adopt(page), ".primary");
  return [
    h("p", {}, verdict === "recommended" ? t("tune-better", { matches }) : t("tune-too-few", { matches })),
    typeof weight === "number" && h("p", {}, t("tune-lanes", { weight })),
    changes.length > 0 && [rewritesTable(changes, league.rule_set), h(".row", {}, adoptButton)],
  ];
}

/** @type {(changes: Rewrite[], rules: Rules) => HTMLElement} */
function rewritesTable(changes, rules) {
  /** @type {Column<Rewrite>[]} */
  const columns = [
    [t("tune-rewrites"), (change) => nameOf(change, rules)],
    [t("current"), (change) => figures(change.before), ".number"],
    [t("fitted"), (change) => figures(change.after), ".number"],
  ];
  return table(columns, changes);
}

/** @type {(change: Rewrite, rules: Rules) => string} */
function nameOf({ kind, id }, rules) {
  const names = {
    role: () => t("role-weight", { role: roleName(id, rules) }),
    tier: () => t("tier-points", { tier: tierOf(id, rules).name }),
    "off-role": () => t("off-role-factor"),
    autofill: () => t("autofill-factor"),
    "champion-pool": () => t("champion-pool"),
    lanes: () => t("lane-weight"),
  };
  return names[kind]();
}

/** @param {number[]} values */
const figures = (values) => values.map((value) => value.toLocaleString(lang, { maximumFractionDigits: 2 })).join(" / ");
