// The header, and which page an address shows.

import { api, messageOf } from "./api.js";
import { h, render } from "./dom.js";
import { addressParts, followAddress, part, siteBar } from "./frame.js";
import { balancePage } from "./pages/balance.js";
import { cupsPage } from "./pages/cups.js";
import { eveningPage } from "./pages/evening.js";
import { historyPage } from "./pages/history.js";
import { labPage } from "./pages/lab.js";
import { leaguesPage } from "./pages/leagues.js";
import { linkedPage } from "./pages/linked.js";
import { playerPage } from "./pages/player.js";
import { settingsPage } from "./pages/settings.js";
import { standingsPage } from "./pages/standings.js";
import { button, empty } from "./ui.js";
import { t } from "./words.js";

/** Counts the pages that were asked for, so that only the last is shown. */
let latest = 0;

/** @type {Map<string, (root: HTMLElement, context: PageContext) => unknown>} */
const PAGES = new Map([
  ["", balancePage],
  ["leagues", leaguesPage],
  ["lab", labPage],
  ["teams", linkedPage],
]);
/** @type {Map<string, (root: HTMLElement, context: LeagueContext) => unknown>} */
const LEAGUE_PAGES = new Map([
  ["", eveningPage],
  ["cups", cupsPage],
  ["standings", standingsPage],
  ["history", historyPage],
  ["player", playerPage],
  ["settings", settingsPage],
]);

/** @type {(href: string, label: string, isCurrent: boolean) => HTMLElement} */
const link = (href, label, isCurrent) => h("a", { href, "aria-current": isCurrent ? "page" : null }, label);

/** @param {string} area */
const siteLinks = (area) => [
  link("#/", t("balance"), area === ""),
  link("#/leagues", t("leagues"), area.startsWith("league")),
  link("#/lab", t("lab"), area === "lab"),
];

/** @type {(league: League, page: string) => HTMLElement} */
function leagueBar(league, page) {
  /** @type {(name: string, label: string) => HTMLElement} */
  const tab = (name, label) => link(`${league.link}/${name}`, label, page === name);
  const tabs = [
    tab("", t("tonight")),
    tab("cups", t("cups")),
    tab("standings", t("standings")),
    tab("history", t("history")),
    league.isOrganiser && tab("settings", t("settings")),
  ];
  const title = h("h2", {}, league.name, " ", league.simulated && h("span.tag", {}, t("simulated")));
  return h(".bar.league-bar", {}, title, h("nav", {}, tabs));
}

/** @type {(id: string) => Promise<League>} */
async function openLeague(id) {
  const league = await api("get", "/leagues/{league}", { path: { league: Number(id) } });
  return { ...league, link: `#/league/${league.id}`, isOrganiser: league.privilege === "organiser" };
}

/** @param {string[]} address A token, and perhaps the league's page that it is for. */
async function followLink([token, ...page]) {
  // The token must not stay in the address bar or the history.
  history.replaceState(null, "", "#/");
  const opened = await api("post", "/session", { body: { token } });
  history.replaceState(null, "", opened.league ? ["#/league", opened.league, ...page].join("/") : "#/");
}

/** @type {(area: string, league: League | null, page: string) => void} */
function drawHeader(area, league, page) {
  render(part("top"), siteBar(siteLinks(area)), league && leagueBar(league, page));
  document.title = league ? `${league.name} · evenmatch` : "evenmatch";
}

/** @type {(session: PageContext["session"], league: League, address: string[]) => LeagueContext} */
function leagueContext(session, league, [, page = "", argument]) {
  const turn = latest;
  /** @param {string} name */
  const retitle = (name) => turn === latest && drawHeader("league", { ...league, name }, page);
  return { session, league, argument, reload: show, retitle };
}

/** @returns {Promise<void>} */
async function show() {
  const turn = ++latest;
  const [area = "", ...rest] = addressParts();
  // Each page draws into a root of its own, so that a slow one cannot draw over the next.
  const root = h(".stack");
  let league = null;
  try {
    if (area === "link") return await followLink(rest).then(show);
    const session = await api("get", "/session");
    render(part("foot"), session.riot_notice);
    league = area === "league" ? await openLeague(rest[0]) : null;
    const page = league ? null : PAGES.get(area);
    const leaguePage = LEAGUE_PAGES.get(rest[1] ?? "");
    if (league && leaguePage) await leaguePage(root, leagueContext(session, league, rest));
    else if (page) await page(root, { session, argument: rest[0], reload: show });
    else throw new Error(t("no-such-page"));
  } catch (error) {
    const leagues = h("a.button", { href: "#/leagues" }, t("leagues"));
    render(root, empty(messageOf(error), button(t("try-again"), show), leagues));
  }
  if (turn !== latest) return;
  drawHeader(area, league, rest[1] ?? "");
  part("page").replaceChildren(root);
}

followAddress(show);
