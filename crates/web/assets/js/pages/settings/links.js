// The links that open the league.

import { api } from "../../api.js";
import { copy } from "../../clipboard.js";
import { h } from "../../dom.js";
import { linkMinted, linkRevoked } from "../../state/settings.js";
import { button, confirmFirst, panel, table, toast } from "../../ui.js";
import { day, t } from "../../words.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function linksPanel(page) {
  const { sharing } = page.context.session;
  const { links, minted } = page.store.state;
  const live = links.filter((link) => !link.revoked_at);
  const buttons = [
    button(t("member-link"), () => copy(mint(page, "member"))),
    button(t("organiser-link"), () => copy(mint(page, "organiser"))),
  ];
  return panel(
    t("links"),
    h("p.dim.small", {}, sharing ? t("about-links") : t("not-sharing")),
    sharing && h(".row", {}, buttons),
    minted?.url && newLink(minted.url),
    live.length > 0 && linksTable(page, live),
  );
}

/** @type {(page: Page, privilege: Schema<"Privilege">) => Promise<string>} */
async function mint({ store, path }, privilege) {
  const link = await api("post", "/leagues/{league}/links", { path, body: { privilege } });
  store.update(linkMinted, link);
  return link.url ?? "";
}

/** @param {string} url */
function newLink(url) {
  const address = h("input.grow", { readOnly: true, value: url, "aria-label": t("links") });
  const copyButton = button(t("copy"), () => copy(url), ".primary");
  return [h(".row", {}, address, copyButton), h("p.dim.small", {}, t("shown-once"))];
}

/** @param {Schema<"LinkView">} link */
function holder({ privilege, label, held }) {
  return [t(`privilege-${privilege}`), label, held && t("link-held")].filter(Boolean).join(" · ");
}

/** @type {(page: Page, links: Schema<"LinkView">[]) => HTMLElement} */
function linksTable(page, links) {
  /** @type {Column<Schema<"LinkView">>[]} */
  const columns = [
    ["#", (link) => link.number],
    [t("link-holder"), holder],
    [t("link-made"), (link) => day(link.created_at), ".dim"],
    ["", (link) => button(t("revoke"), () => askToRevoke(page, link.number), ".small.danger"), ".number"],
  ];
  return table(columns, links);
}

/** @type {(page: Page, link: number) => void} */
function askToRevoke({ store, path }, link) {
  confirmFirst(t("revoke"), t("about-revoking"), async () => {
    await api("delete", "/leagues/{league}/links/{link}", { path: { ...path, link } });
    store.update(linkRevoked, link);
    toast(t("saved"));
  });
}
