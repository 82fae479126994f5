// The Discord bot: its token, which only the local organiser can give, and the league's channel.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { botRead, fields } from "../../state/settings.js";
import { button, confirmFirst, guarded, panel } from "../../ui.js";
import { t } from "../../words.js";
import { input, readLeague, save } from "./page.js";

/** @import { Page } from "./page.js" */

const PORTAL = "https://discord.com/developers/applications";

/** @param {Page} page */
export function botPanel(page) {
  const { bot, league } = page.store.state;
  const about = h("p.dim.small", {}, t("about-bot"));
  const hint = bot ? bot.state === "online" && t("bot-needs-channel") : t("bot-by-link");
  const channel = league.channel ? channelRow(page, league.channel) : hint && h("p.small", {}, hint);
  return panel(t("bot"), about, bot && botControls(page, bot), channel);
}

/**
 * The bot connects, and its channel is bound, while the organiser is in another window.
 * @param {Page} page
 */
export async function followBot(page) {
  const { bot } = page.store.state;
  if (!bot || bot.state === "off") return;
  await page.queue(async () => {
    page.store.update(botRead, await api("get", "/bot"));
    await readLeague(page);
  });
}

/** @type {(page: Page, token: string | null) => Promise<void>} */
function setToken(page, token) {
  const write = async () => page.store.update(botRead, await api("put", "/bot", { body: { token } }));
  return save(page, ["botToken"], write, { canBeUndone: false });
}

/** @param {string} address */
const outside = (address) => ({ href: address, target: "_blank", rel: "noreferrer" });

/** @type {(page: Page, bot: Schema<"BotView">) => Child} */
function botControls(page, { state, name, invite, reason, takes_token: takesToken }) {
  if (state === "off" || state === "refused") {
    const form = takesToken ? tokenForm(page) : h("p.small", {}, t("bot-by-variable"));
    return [reason && h("p.alert", { role: "alert" }, reason), form];
  }
  const status = h(state === "online" ? "span.good" : "span.dim", {}, t(`bot-${state}`, { name: name ?? "" }));
  const stop = takesToken && button(t("forget-token"), () => askToForget(page));
  return h(".row", {}, status, invite && h("a.button.primary", outside(invite), t("invite-bot")), stop);
}

/** @param {Page} page */
function tokenForm(page) {
  const label = t("bot-token");
  const box = input(page, "botToken", {
    class: "grow",
    type: "password",
    autocomplete: "off",
    placeholder: label,
    "aria-label": label,
  });
  const onsubmit = guarded(() => setToken(page, fields(page.store.state).botToken));
  return [
    h("p.small", {}, t("how-to-get-token"), " ", h("a", outside(PORTAL), t("developer-portal"))),
    h("form.row", { onsubmit }, box, h("button", {}, t("start-bot"))),
  ];
}

/** @param {Page} page */
function askToForget(page) {
  confirmFirst(t("forget-token"), t("about-forgetting-token"), () => setToken(page, null));
}

/** @type {(page: Page, channel: string) => HTMLElement} */
function channelRow(page, channel) {
  const write = () => api("delete", "/leagues/{league}/channel", { path: page.path });
  const unbind = () => save(page, [], write, { canBeUndone: false });
  const ask = () => confirmFirst(t("unbind-channel"), t("about-unbinding"), unbind);
  return h(".row", {}, h("span.grow", {}, t("bot-channel", { channel })), button(t("unbind-channel"), ask));
}
