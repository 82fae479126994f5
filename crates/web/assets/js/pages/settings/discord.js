// The Discord webhook.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { fields } from "../../state/settings.js";
import { button, guarded, panel } from "../../ui.js";
import { t } from "../../words.js";
import { input, save } from "./page.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function discordPanel(page) {
  const controls = page.store.state.league.has_webhook ? connection(page) : connectForm(page);
  return panel(t("discord"), h("p.dim.small", {}, t("about-discord")), controls);
}

/** @type {(page: Page, url: string | null) => Promise<void>} */
const setWebhook = (page, url) =>
  save(page, ["webhook"], () => api("put", "/leagues/{league}/webhook", { path: page.path, body: { url } }), {
    canBeUndone: false,
  });

/** @param {Page} page */
function connection(page) {
  const disconnect = button(t("disconnect"), () => setWebhook(page, null));
  return h(".row", {}, h("span.good", {}, t("connected")), disconnect);
}

/** @param {Page} page */
function connectForm(page) {
  const address = input(page, "webhook", {
    class: "grow",
    type: "url",
    autocomplete: "off",
    placeholder: "https://discord.com/api/webhooks/…",
    "aria-label": t("discord"),
  });
  const onsubmit = guarded(() => setWebhook(page, fields(page.store.state).webhook));
  return h("form.row", { onsubmit }, address, h("button", {}, t("connect")));
}
