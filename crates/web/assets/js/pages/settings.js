// A league's settings, links and files.

import { api } from "../api.js";
import { h } from "../dom.js";
import { initial } from "../state/settings.js";
import { inTurn, mount, pollWhileInSight } from "../store.js";
import { button, confirmFirst, takesFiles } from "../ui.js";
import { wayBack } from "../undo.js";
import { t } from "../words.js";
import { botPanel, followBot } from "./settings/bot.js";
import { discordPanel } from "./settings/discord.js";
import { filesPanel, takeFiles } from "./settings/files.js";
import { linksPanel } from "./settings/links.js";
import { rulesPanel } from "./settings/rules.js";
import { seasonsPanel } from "./settings/seasons.js";
import { tablePanel } from "./settings/table.js";
import { studyPanel } from "./settings/study.js";
import { tuningPanel } from "./settings/tuning.js";

/** @import { Page } from "./settings/page.js" */

/** In milliseconds. */
const BOT_POLL = 2000;

/** @type {(root: HTMLElement, context: LeagueContext) => Promise<void>} */
export async function settingsPage(root, context) {
  const path = { league: context.league.id };
  const [{ rules }, { links }, bot] = await Promise.all([
    api("get", "/rules"),
    api("get", "/leagues/{league}/links", { path }),
    context.session.local ? api("get", "/bot") : null,
  ]);
  const fixed = { context, path, games: rules.map((game) => game.name), queue: inTurn() };
  const store = mount(root, initial(context.league, links, bot), (_, store) => view({ ...fixed, store }));
  takesFiles(root, (files) => takeFiles({ ...fixed, store }, files));
  pollWhileInSight(root, BOT_POLL, () => followBot({ ...fixed, store }));
}

/** @param {Page} page */
function view(page) {
  const panels = [filesPanel, tuningPanel, linksPanel, botPanel, discordPanel, seasonsPanel].map((panel) =>
    panel(page),
  );
  return [
    h(".row", {}, h("h1", {}, t("settings")), h(".push.small.dim", {}, wayBack(page.context.league))),
    rulesPanel(page),
    tablePanel(page),
    h(".columns.settings", {}, panels),
    studyPanel(page),
    h(".row", {}, deleteButton(page)),
  ];
}

/** @param {Page} page */
function deleteButton({ store, path }) {
  const drop = async () => {
    await api("delete", "/leagues/{league}", { path });
    location.hash = "#/leagues";
  };
  const warning = t("about-deleting", { name: store.state.league.name });
  return button(t("delete-league"), () => confirmFirst(t("delete-league"), warning, drop), ".danger");
}
