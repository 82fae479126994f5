// The lab's study of the league's own lobbies.

import { api } from "../../api.js";
import { fromServer, h } from "../../dom.js";
import { studied } from "../../state/settings.js";
import { button, download, notes, panel } from "../../ui.js";
import { t } from "../../words.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function studyPanel({ store, path }) {
  const { study } = store.state;
  const run = async () => store.update(studied, await api("get", "/leagues/{league}/study", { path }));
  const saveButton = study && button(t("save-report"), () => download("teams.html", study.report));
  return panel(
    t("team-study"),
    h("p.dim.small", {}, t("about-team-study")),
    h(".row", {}, button(t("compare-ways"), run), saveButton),
    study && [notes(study.notes), fromServer("section.stack.findings", study.body)],
  );
}
