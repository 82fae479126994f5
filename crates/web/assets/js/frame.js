// What is around every page, and following the address.

import { h } from "./dom.js";
import { button, closeDialogs, toast } from "./ui.js";
import { lang, switchLanguage } from "./words.js";

/** @param {"top" | "page" | "foot"} id */
export const part = (id) => document.getElementById(id) ?? h("div");

/** What follows `#/`, cut at each slash. */
export const addressParts = () => location.hash.replace(/^#\/?/, "").split("/");

/** @param {HTMLElement[]} [links] */
export function siteBar(links) {
  const logo = [h("img", { src: "icon.svg", alt: "" }), h("span", { class: links && "wide-only" }, "evenmatch")];
  return h(
    ".bar",
    {},
    h("a.brand", { href: "#/", "aria-label": "evenmatch" }, logo),
    links && h("nav", {}, links),
    button(lang === "ko" ? "English" : "한국어", switchLanguage, ".quiet.push"),
  );
}

/**
 * Shows the address's page, now and whenever it changes.
 * @param {() => Promise<void>} show
 */
export function followAddress(show) {
  document.documentElement.lang = lang;
  addEventListener("hashchange", async () => {
    closeDialogs();
    toast("");
    await show();
    scrollTo(0, 0);
    part("page").focus({ preventScroll: true });
  });
  return show();
}
