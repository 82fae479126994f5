// A walk through every page in its fullest state, for the phone's test and for the screenshots.

import { readFileSync } from "node:fs";
import { click, sides } from "./harness.js";
import { replay } from "./league.js";

export const PUBLIC_URL = "https://games.example.org";
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/** Riot IDs of the greatest length, and some that differ only at their ends. */
export const LONG_NAMES = `우리정글뭐하냐진짜로너무하네요오#한국서버 / Grandmaster / top
우리정글뭐하냐진짜로너무하네요요#한국서버 / Platinum 1 / top
달빛검객#KR1 / Gold 2 / mid
달빛검객#KR2 / Gold 3 / mid
WWWWWWWWWWWWWWWW#WWWWW / Emerald 4 / jungle
Hide on bush#KR1 / Challenger / mid
Ward Bot / Silver 1 / support
감자장인 / Diamond 4 / bot
늦둥이 / Bronze 2 / bot
Sunrise#KR1 / Gold 1 / support`;

/** A word of the page's own language. */
export const word = (page, id) =>
  page.evaluate(async (id) => {
    const words = await fetch(`words/${document.documentElement.lang}.json`);
    return (await words.json())[id].join("");
  }, id);

/** Calls `look(name)` at each stop, once the page has settled there. */
export async function tour(app, settings, look) {
  const guide = guideFor(await app.open(settings), look);
  await balance(guide);
  await demoLeague(guide);
  const signUpLink = await evening(guide);
  await cups(guide);
  await lab(guide);
  const member = guideFor(await app.open(settings), look);
  await member.page.goto(signUpLink.replace(PUBLIC_URL, app.url));
  await member.stop("member", ".match");
  await member.page.context().close();
  await guide.page.context().close();
}

function guideFor(page, look) {
  return {
    page,
    press: async (id) => click(page, await word(page, id)),
    go: (address) => page.goto(new URL(`#/${address}`, page.url()).href),
    async stop(name, ready) {
      await page.locator(ready).first().waitFor();
      await page.waitForFunction(() => !document.querySelector("[aria-busy], .stale"));
      await look(name, page);
    },
  };
}

async function balance({ page, stop }) {
  await stop("empty", "#roster");
  await page.locator("#roster").fill(LONG_NAMES);
  await stop("balance", ".board");
  const twenty = readFileSync("benches/balance/lobbies/20-1.csv", "utf8");
  await page.locator("#roster").fill(`${twenty}Late,G2,top\nFriend,unranked,mid\n`);
  await stop("many", ".bench");
  await page.locator("#roster").fill(`${LONG_NAMES}\nTypo / Gold 5 / tpo`);
  await stop("fault", ".fault");
}

async function demoLeague({ page, press, go, stop }) {
  await go("leagues");
  await stop("no-leagues", ".empty");
  await press("load-demo");
  await stop("standings", "table");
  const [league] = page.url().match(/league\/\d+/);
  await page.locator("tbody a").first().click();
  await stop("player", ".chart");
  await go(`${league}/history`);
  await stop("history", ".match");
  await go(`${league}/settings`);
  await stop("settings", ".settings");
  await go(league);
  await stop("arrivals", "#lobby");
  await go("leagues");
  await stop("leagues", ".cards");
}

async function evening({ page, press, go, stop }) {
  await page.locator("form input").first().fill("금요일밤마다모이는우리동네내전모임 Friday");
  await press("create");
  await page.locator("#lobby").fill(LONG_NAMES);
  await press("make-teams");
  await sides(page);
  await stop("evening", ".winners");
  await press("add-party");
  await stop("party", "dialog");
  await press("cancel");
  await press("replace");
  await stop("replace", "dialog");
  await press("cancel");
  await page.locator(".winners button").first().click();
  await stop("result", ".match");
  await press("correct");
  await stop("correction", "dialog");
  await page.locator("dialog summary").click();
  await stop("full-correction", ".seat-edit");
  await press("cancel");
  await importPlan({ page, press, stop });
  await press("copy-sign-up");
  await page.locator("#toast", { hasText: await word(page, "copied") }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await go(`${page.url().match(/league\/\d+/)[0]}/standings`);
  await stop("long-standings", "table");
  await page.locator("tbody a", { hasText: "WWWW" }).click();
  await stop("long-player", ".profile");
  await press("edit");
  await page.locator("[name=alias]").fill("우리정글뭐하냐진짜로너무하네요오#한국서버");
  await press("save");
  await stop("merge", "dialog + dialog");
  await page.keyboard.press("Escape");
  await press("erase-player");
  await stop("erase", "dialog + dialog");
  await go(`${page.url().match(/league\/\d+/)[0]}/history`);
  await press("press-to-undo");
  await stop("undo", "dialog");
  return link;
}

/** A replay of the game just tapped, with the other winner and Riot IDs that the league has not seen. */
async function importPlan({ page, press, stop }) {
  const teams = (await sides(page)).map((team) => team.map((name) => (name.includes("#") ? name : `${name}2#KR1`)));
  await page.locator("input[type=file]").setInputFiles(replay(teams, 1));
  await stop("plan", ".conflict");
  await page.locator(".conflict input").first().check();
  await press("continue");
  await page.locator(".plan-parts summary").first().click();
  await stop("answered-plan", ".plan-parts .planned-game");
  await press("plan-import");
  await stop("imported", "#toast .way-back");
}

async function cups({ page, press, go, stop }) {
  const list = `${page.url().match(/league\/\d+/)[0]}/cups`;
  const begin = async (kind, roster) => {
    await go(list);
    await press(`cup-forming-${kind}`);
    await page.locator("[name=roster]").fill(roster);
    await stop(`new-${kind}`, ".new-cup");
    await press(`cup-begin-${kind}`);
  };
  await page.keyboard.press("Escape");
  await begin("draft", LONG_NAMES);
  for (let left = 8; left > 0; left--) {
    await page.waitForFunction((left) => document.querySelectorAll(".free-player").length === left, left);
    if (left === 5) await stop("draft", ".turn");
    await page.locator(".pick").first().click();
  }
  await stop("drafted", ".cup-team:not(:has(.needs)) + .cup-team:not(:has(.needs))");
  await page.locator("button.cup-player").nth(1).click();
  await stop("cup-player", "dialog");

  // The league has two players of that name, with tags.
  const sixty = readFileSync("tests/cli/league/sixty-members.csv", "utf8").replace("달빛검객", "별빛검객");
  await begin("auction", sixty.split("\n").slice(0, 21).join("\n"));
  await page.locator(".bidder .pick:enabled").first().click();
  await stop("auction", ".bidder.active");
  await press("cup-captain-links");
  await stop("captain-links", "dialog");

  await begin("balanced", sixty.split("\n").slice(0, 41).join("\n"));
  for (const format of ["groups", "double"]) {
    await press("cup-draw");
    await page.locator("dialog [name=format]").selectOption(format);
    await page.locator("dialog [name=games]").selectOption(format === "double" ? "3" : "1");
    await page.locator("dialog [name=fearless]").check();
    await stop(`draw-${format}`, "dialog");
    await page.locator("dialog .primary").click();
    await stop(format, ".fixture");
    if (format === "double") break;
    await press("cup-undraw");
    await page.locator("dialog .primary").click();
  }
  for (const fixture of [1, 1, 2]) {
    await page.locator(`[data-fixture="${fixture}"] .contestant`).first().click();
    await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
  }
  await page.getByText(await word(page, "cup-results")).click();
  await stop("cup", ".played");
  await page.locator(".played button").first().click();
  await stop("cup-correction", "dialog");

  await go(list);
  await press("cup-forming-by_hand");
  await page.locator("[name=players]").first().fill("감자장인, 늦둥이, Ward Bot, Sunrise, Hide on bush");
  await page.locator("[name=cap]").fill("80");
  await press("cup-check");
  await stop("cap", ".cup-team");
}

async function lab({ press, go, stop }) {
  await go("lab");
  await stop("lab", ".cards");
  await go("lab/city");
  await stop("study", ".form");
  await press("run");
  await stop("findings", ".findings");
}
