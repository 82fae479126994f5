// Import and export.

import { addressOf } from "../../api.js";
import { h } from "../../dom.js";
import { importFiles } from "../../imports.js";
import { fileButton, panel } from "../../ui.js";
import { t } from "../../words.js";
import { readLeague } from "./page.js";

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
  const tables = TABLES.map((table) => exportLink(page, t(`export-${table}`), table));
  return panel(
    t("files"),
    h("p.dim.small", {}, t("about-import")),
    h(".row", {}, importButton),
    h("h3", {}, t("export")),
    h(".row", {}, exportLink(page, t("export-all")), tables),
  );
}

/** @type {(page: Page, label: string, table?: string) => HTMLElement} */
function exportLink({ path }, label, table) {
  const href = addressOf("/leagues/{league}/export", { path, query: { table } });
  return h("a.button.small", { href, download: "" }, label);
}
