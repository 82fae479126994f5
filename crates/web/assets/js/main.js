// The header, and which page an address shows.

import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { balancePage } from "./pages/balance.js";
import { eveningPage } from "./pages/evening.js";
import { historyPage } from "./pages/history.js";
import { labPage } from "./pages/lab.js";
import { leaguesPage } from "./pages/leagues.js";
import { playerPage } from "./pages/player.js";
import { settingsPage } from "./pages/settings.js";
import { standingsPage } from "./pages/standings.js";
import { button, empty, toast } from "./ui.js";
import { lang, switchLanguage, t } from "./words.js";

const PAGES = new Map([
  ["", balancePage],
  ["leagues", leaguesPage],
  ["lab", labPage],
]);
const LEAGUE_PAGES = new Map([
  ["", eveningPage],
  ["standings", standingsPage],
  ["history", historyPage],
  ["player", playerPage],
  ["settings", settingsPage],
]);

function header(area, league, page) {
  const link = (href, label, isCurrent) => h("a", { href, "aria-current": isCurrent ? "page" : null }, label);
  const own = (name, label) => link(`${league.link}/${name}`, label, page === name);
  fill(
    document.getElementById("top"),
    h(
      ".bar",
      {},
      h(
        "a.brand",
        { href: "#/", "aria-label": "evenmatch" },
        h("img", { src: "icon.svg", alt: "" }),
        h("span.wide-only", {}, "evenmatch"),
      ),
      h(
        "nav",
        {},
        link("#/", t("balance"), area === ""),
        link("#/leagues", t("leagues"), area.startsWith("league")),
        link("#/lab", t("lab"), area === "lab"),
      ),
      button(lang === "ko" ? "English" : "한국어", switchLanguage, ".quiet.push"),
    ),
    league &&
      h(
        ".bar.league-bar",
        {},
        h("h2", {}, league.name, " ", league.simulated && h("span.tag", {}, t("simulated"))),
        h(
          "nav",
          {},
          own("", t("tonight")),
          own("standings", t("standings")),
          own("history", t("history")),
          league.isOrganiser && own("settings", t("settings")),
        ),
      ),
  );
}

async function openLeague(id) {
  const league = await api("GET", `/leagues/${Number(id)}`);
  return {
    ...league,
    path: `/leagues/${league.id}`,
    link: `#/league/${league.id}`,
    isOrganiser: league.privilege === "organiser",
  };
}

let shown = 0;
async function show() {
  const [turn, [area = "", ...rest]] = [++shown, location.hash.replace(/^#\/?/, "").split("/")];
  // Each page draws into a root of its own, so that a slow one cannot draw over the next.
  const root = h(".stack");
  let league;
  try {
    if (area === "link") {
      // The token must not stay in the address bar or the history.
      history.replaceState(null, "", "#/");
      const opened = await api("POST", "/session", { token: rest[0] });
      history.replaceState(null, "", opened.league ? `#/league/${opened.league}` : "#/");
      return show();
    }
    const session = await api("GET", "/session");
    fill(document.getElementById("foot"), session.riot_notice);
    league = area === "league" ? await openLeague(rest[0]) : null;
    const page = league ? LEAGUE_PAGES.get(rest[1] ?? "") : PAGES.get(area);
    if (!page) throw new Error(t("no-such-page"));
    await page(root, { session, league, argument: league ? rest[2] : rest[0], reload: show });
  } catch (error) {
    fill(root, empty(error.message, h("a.button", { href: "#/leagues" }, t("leagues"))));
  }
  if (turn !== shown) return;
  header(area, league, rest[1] ?? "");
  fill(document.getElementById("page"), root);
  document.title = league ? `${league.name} · evenmatch` : "evenmatch";
}

document.documentElement.lang = lang;
addEventListener("hashchange", async () => {
  for (const open of document.querySelectorAll("dialog")) open.close();
  toast("");
  await show();
  scrollTo(0, 0);
  document.getElementById("page").focus({ preventScroll: true });
});
show();
