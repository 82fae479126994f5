// Import and export.

import { addressOf } from "../../api.js";
import { h } from "../../dom.js";
import { importFiles } from "../../imports.js";
import { seasonSelect } from "../../seasons.js";
import { tableSeason } from "../../state/settings.js";
import { field, fileButton, panel } from "../../ui.js";
import { t } from "../../words.js";
import { editor, readLeague } from "./page.js";

/** @import { Page } from "./page.js" */

const TABLES = ["matches", "players", "standings", "stats"];

/** @type {(page: Page, files: File[]) => Promise<unknown>} */
export function takeFiles(page, files) {
  const league = { ...page.context.league, ...page.store.state.league };
  return importFiles(league, files, () => page.queue(() => readLeague(page)));
}

/** @param {Page} page */
export function filesPanel(page) {
  const importButton = fileButton(t("import"), (files) => takeFiles(page, files), true);
  const { state } = page.store;
  const season = tableSeason(state);
  const seasons = seasonSelect(state.league, season, editor(page, "tableSeason"), {});
  const tables = TABLES.map((table) => exportLink(page, t(`export-${table}`), { table, season }));
  return panel(
    t("files"),
    h("p.dim.small", {}, t("about-import")),
    h(".row", {}, importButton),
    h("h3", {}, t("export")),
    seasons && field(t("export-period"), seasons),
    h(".row", {}, exportLink(page, t("export-all")), tables),
  );
}

/** @type {(page: Page, label: string, query?: { table: string, season: string }) => HTMLElement} */
function exportLink({ path }, label, query) {
  const href = addressOf("/leagues/{league}/export", { path, query });
  return h("a.button.small", { href, download: "" }, label);
}
