// Starting and removing seasons.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { fields } from "../../state/settings.js";
import { button, guarded, panel, table } from "../../ui.js";
import { day, t } from "../../words.js";
import { input, save } from "./page.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function seasonsPanel(page) {
  const { seasons } = page.store.state.league;
  const label = t("season-name");
  const name = input(page, "season", { class: "grow", maxLength: 64, placeholder: label, "aria-label": label });
  /** @type {Column<Schema<"SeasonView">>[]} */
  const columns = [
    [t("season"), (season) => season.name],
    ["", (season) => day(season.starts_at), ".dim"],
    ["", (season) => button(t("remove"), () => remove(page, season.name), ".small", { key: season.name }), ".number"],
  ];
  return panel(
    t("seasons"),
    h("p.dim.small", {}, t("about-seasons")),
    h("form.row", { onsubmit: guarded(() => start(page)) }, name, h("button", {}, t("start-season"))),
    seasons.length > 0 && table(columns, seasons),
  );
}

/** @param {Page} page */
function start(page) {
  const body = { name: fields(page.store.state).season };
  return save(page, ["season"], () => api("post", "/leagues/{league}/seasons", { path: page.path, body }));
}

/** @type {(page: Page, season: string) => Promise<void>} */
const remove = (page, season) =>
  save(page, [], () => api("delete", "/leagues/{league}/seasons/{season}", { path: { ...page.path, season } }));
