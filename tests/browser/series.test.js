// Series, fearless picks and lobbies by strength, on Tonight.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { click, sides } from "./harness.js";
import { clipboard, heading, member, named, PHONE, saveDialog, tonight } from "./tonight-page.js";

const TWENTY_THREE = readFileSync("tests/cli/league/twenty-three.txt", "utf8");

const table = (page, number) => page.locator(".game").nth(number - 1);
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

async function seated(page, number) {
  return (await sides(page)).map((side) => side.slice(5 * (number - 1), 5 * number));
}

async function enterChampions(page, text) {
  await click(page, "Enter champions");
  await page.getByLabel("Champions", { exact: true }).fill(text);
  await saveDialog(page);
}

test("a fearless best of three is played in the upper lobby while the lower one goes at its own pace", async () => {
  const { page, call } = await tonight(TWENTY_THREE, PHONE);
  await page.getByLabel("Lobbies").selectOption({ label: "Upper and lower lobby" });
  await heading(page, "Table 1 · Upper lobby");
  await heading(page, "Table 2 · Lower lobby");
  await named(table(page, 1), "Series").click();
  await page.locator("dialog select").selectOption({ label: "Best of 3" });
  await page.locator("dialog").getByLabel("Fearless picks").check();
  await saveDialog(page);
  await shows(page, ".series", "Best of 3 · Game 1 Team 1 0 : 0 Team 2");
  const [first, second] = await seated(page, 1);

  await click(page, "Team 1 won");
  await shows(page, ".series", "Game 2 Team 1 0 : 1 Team 2");
  assert.deepEqual(await seated(page, 1), [second, first]);
  await enterChampions(page, "아리 lee sin blitz teemo");
  await click(page, "Remove Teemo");
  await named(page, "Remove Teemo").waitFor({ state: "detached" });
  assert.deepEqual(await page.locator(".used-in button").allTextContents(), ["Ahri ×", "Lee Sin ×", "Blitzcrank ×"]);

  // The lower lobby gets new teams, which can be changed though the series beside them has begun.
  await click(page, "Team 4 won");
  await click(page, "Next game");
  await click(page, "Balance again");
  const lower = await seated(page, 2);
  assert.deepEqual(await seated(page, 1), [second, first]);
  assert.equal(await page.locator(".series").count(), 1);

  await page.reload();
  await click(page, "Team 1 won");
  await shows(page, ".series", "Game 3 Team 1 1 : 1 Team 2");
  const scoreboard = [{ player: first[0], performance: { champion: "Ahri" } }];
  await call("PATCH", "/matches/3", { scoreboard });
  await page.reload();
  await shows(page, ".fearless .alert", "Ahri was played again in game 2, though game 1 had used it.");
  await click(page, "Copy for chat");
  await shows(page, "#toast", "Copied");
  assert.match(
    await clipboard(page),
    /Upper lobby · Best of 3 · fearless · 1-1, game 3\nUsed in game 1: Ahri, Lee Sin/,
  );

  const watcher = await member(call);
  assert.equal(await watcher.locator(".used-in .chip").count(), 4);
  assert.equal(await watcher.locator(".fearless button, .game-heading button").count(), 0);

  await click(page, "Team 1 won");
  await shows(page, ".outcome", "Team 1 won");
  assert.deepEqual(await seated(page, 2), lower);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.locator("#page a", { hasText: first[0] }).first().click();
  await shows(page, ".figures > div", /^Series1W 0L$/);
});

test("fearless picks go on into the next series, and a single game can be made the first of three", async () => {
  const { page } = await tonight();
  await click(page, "Blue won");
  await click(page, "Series");
  await page.locator("dialog select").selectOption({ label: "Best of 3" });
  await page.locator("dialog").getByLabel("Fearless picks").check();
  await saveDialog(page);
  await shows(page, ".series", "Game 2 Blue 0 : 1 Red");
  await enterChampions(page, "Zed");
  await click(page, "Red won");
  await click(page, "Next game");
  await shows(page, ".series", "Game 1 Blue 0 : 0 Red");
  await shows(page, ".fearless", "None yet.");
  await page.getByLabel("Fearless picks").uncheck();
  await page.locator(".fearless").waitFor({ state: "detached" });
});
