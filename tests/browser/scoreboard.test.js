// Pasting a scoreboard on a match's card, and reading its statistics.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";
import { newLeague, toast } from "./league.js";

const RULES = `name = "futsal"
[[statistics]]
id = "goals"
en = "<b>Goals</b>"
ko = "골"
`;

let app;
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

const linesOf = (match) => match.teams.flatMap((team) => team.players.map((seat) => seat.performance?.stats?.goals));

async function paste(page, table) {
  await page.locator("dialog textarea").fill(table);
  await click(page, "Save");
}

test("a table is pasted on tonight's game, after a refusal, and its notes stay to be read", async (context) => {
  const { page, call, show, matches } = await newLeague(app, context, { rules: RULES });
  await call("POST", "/evening/balance", { roster: "Ash,5\nBirch,5\nCedar,5\nDogwood,5" });
  await show("", ".board");
  await click(page, "Blue won");
  await click(page, "Paste scoreboard");
  await paste(page, "Name\tGoals\nAsh\t2\nStranger\t1");
  await page.locator("dialog .refusal", { hasText: "Stranger" }).waitFor();
  assert.deepEqual(linesOf((await matches())[0]).filter(Boolean), []);

  await paste(page, "Name\tGoals\tFouls\nAsh\t2\t1\nBirch\t1\t0\nCedar\t3\t0");
  const notes = page.locator("dialog .notes");
  assert.match(await notes.innerText(), /not kept: Fouls[^]*without a line of the scoreboard: Dogwood/);
  await click(page, "Done");
  await page.locator(".scoreboard summary").click();
  assert.deepEqual(await page.locator(".scoreboard th").allTextContents(), ["", "<b>Goals</b>"]);
  assert.match(await page.locator(".scoreboard tr", { hasText: "Cedar" }).innerText(), /3$/);
});

test("a table is pasted in the history on a phone, shows on the player's page, and is undone", async (context) => {
  const viewport = { width: 360, height: 740 };
  const { page, play, show, matches, players } = await newLeague(app, context, { rules: RULES, viewport });
  await play([["Ash"], ["Birch"]]);
  await show("history", ".match");
  await click(page, "Paste scoreboard");
  await paste(page, "이름 골 어시\nAsh 2 1\nBirch 0 0");
  await toast(page, "The scoreboard is saved");
  await page.locator(".scoreboard summary").click();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(linesOf((await matches())[0]), [2, 0]);

  await show(`player/${(await players()).find(({ name }) => name === "Ash").id}`, ".figures");
  const figures = await page.locator(".figures > div").allTextContents();
  assert.deepEqual(figures.slice(-2), ["Assists1.00", "<b>Goals</b>2.00"]);
  assert.doesNotMatch(figures.join(), /KDA|Gold|Vision/);

  await show("history", ".match");
  await click(page, "Undo the last change");
  await page.locator(".scoreboard").waitFor({ state: "detached" });
  assert.deepEqual(linesOf((await matches())[0]), [undefined, undefined]);
});
