// What the table ranks by, and who is ranked.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { fields, tableChange } from "../../state/settings.js";
import { field, guarded, select } from "../../ui.js";
import { t } from "../../words.js";
import { editor, input, save } from "./page.js";

/** @import { Page } from "./page.js" */

const RANKINGS = ["points", "rating", "wins", "3-1-0"];

/** @param {Page} page */
export function tablePanel(page) {
  const { state } = page.store;
  const { ranking } = fields(state);
  /** @type {[string, string][]} */
  const options = RANKINGS.map((id) => [id, t(`rank-by-${id}`)]);
  const hasMinimum = typeof state.league.min_games === "number";
  const placeholder = hasMinimum ? "" : t("no-min-games");
  const minGames = input(page, "minGames", {
    type: "number",
    min: "0",
    max: "1000",
    required: hasMinimum,
    placeholder,
  });
  return h(
    "form.panel",
    { onsubmit: guarded(() => submit(page)) },
    h("h2", {}, t("the-table")),
    h(
      ".form",
      {},
      field(t("rank-by"), select(options, ranking, editor(page, "ranking"))),
      field(t("min-games"), minGames),
    ),
    h("p.dim.small", {}, t(`about-table-${ranking}`)),
    !state.league.ranking_chosen && h("p.dim.small", {}, t("about-switching")),
    h(".row", {}, h("button", {}, t("save-table"))),
  );
}

/** @param {Page} page */
function submit(page) {
  const body = tableChange(page.store.state);
  return save(page, ["ranking", "minGames"], () => api("patch", "/leagues/{league}", { path: page.path, body }));
}
