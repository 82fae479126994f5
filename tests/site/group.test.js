// What the static app remembers, over an evening and from week to week.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { boardOf, box, idle, LINES, paste, reload, rowNames, tierField } from "../browser/balance-page.js";
import { click, sides } from "../browser/harness.js";
import { fileServer, inLeague, phone, scratchFolder } from "./harness.js";

const TWELVE = [...LINES, "Latecomer / Gold 1 / mid / top", "Sparrow / Gold 2 / top / bot"];
const NAMES = TWELVE.map((line) => line.split(" / ")[0]);
const HOUR = 3_600_000;

let server;
before(async () => (server = await fileServer()));
after(() => server.stop());

const summary = (page) => page.locator("summary").last().textContent();
const results = (page) => page.locator(".kept-game select").evaluateAll((all) => all.map(({ value }) => value));
const confirm = (page) => page.locator("dialog .primary").click();

async function play(page, outcome) {
  const teams = await sides(page);
  await click(page, outcome);
  await idle(page);
  return teams;
}

async function saveFile(page, folder) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save as a file")]);
  await download.saveAs(join(folder, "group.json"));
  return join(folder, "group.json");
}

test("the bench rotates through an evening that outlasts the browser, and a wrong tap is undone", async (context) => {
  const device = phone(context);
  let page = await device.open(server.url);
  await paste(page, TWELVE.join("\n"));
  const sat = [];
  for (let game = 0; game < 6; game++) {
    const board = await boardOf(page);
    sat.push(...board.bench);
    if (game === 2) {
      await play(page, "Red won");
      await click(page, "↶ Undo: result");
      assert.deepEqual(await boardOf(page), board);
    }
    await page.getByRole("button", { name: "Blue won" }).dblclick();
    await idle(page);
    if (game === 3) {
      await device.switchOff();
      page = await device.open(server.url);
    }
  }
  assert.deepEqual(sat.sort(), NAMES.toSorted());
  assert.deepEqual(await results(page), Array(6).fill("0"));
});

test("next week the names are enough, or a tap on each, and the games are still there", async (context) => {
  const device = phone(context);
  let page = await device.open(server.url);
  await paste(page, TWELVE.join("\n"));
  await tierField(page, "Ward Bot").selectOption("Diamond 1");
  await page.getByLabel("Seed").fill("5");
  const first = await boardOf(page);
  await play(page, "Blue won");
  await page.close();

  page = await device.open(server.url, { now: Date.now() + 7 * HOUR });
  await page.getByRole("heading", { name: "Game 2" }).waitFor();
  await page.close();

  page = await device.open(server.url, { now: Date.now() + 7 * 24 * HOUR });
  assert.deepEqual([await box(page).inputValue(), await summary(page)], ["", "12 players, one game"]);
  await click(page, "Bring back the last list");
  assert.deepEqual(await rowNames(page), NAMES);
  assert.equal(await page.getByRole("heading", { name: "Game 2" }).count(), 0);

  await click(page, "Clear");
  await paste(page, NAMES.slice(0, 10).join("\n").replace("#KR1", ""));
  await page.getByText("Add from your group (2)").click();
  for (const name of NAMES.slice(10)) await click(page, `Add ${name}`);
  await page.getByLabel("Seed").fill("5");
  assert.equal(await tierField(page, "Ward Bot").inputValue(), "Diamond 1");
  assert.equal(JSON.stringify(await boardOf(page)), JSON.stringify(first).replace("#KR1", ""));
  await play(page, "Red won");
  assert.equal(await summary(page), "12 players, 2 games");
});

test("the sample, and names that were half typed, are not remembered", async (context) => {
  const page = await phone(context).open(server.url);
  await click(page, "Try a sample");
  await play(page, "Blue won");
  await paste(page, "Ann / Gold 1\nBea / Gold 2\nC");
  for (const letter of "leo") {
    await box(page).press(letter);
    await idle(page);
  }
  await click(page, "Clear");
  await reload(page);
  assert.equal(await summary(page), "3 players, 0 games");
  assert.deepEqual(
    await page.locator(".absent .chip").allTextContents(),
    ["Ann", "Bea", "Cleo"].map((name) => `+\u00a0${name}`),
  );
});

test("two tabs lose none of each other's games", async (context) => {
  const device = phone(context);
  const one = await device.open(server.url);
  const other = await device.open(server.url);
  await paste(one, TWELVE.join("\n"));
  for (const [number, page] of [one, other, one, other].entries()) {
    if (number > 0) await page.getByRole("heading", { name: `Game ${number + 1}` }).waitFor();
    await play(page, "Red won");
  }
  await reload(one);
  assert.equal(await summary(one), "12 players, 4 games");
});

test("a league imports the file, and a later one adds only what is new", async (context) => {
  const folder = scratchFolder(context);
  const league = (...words) => inLeague(join(folder, "league.db"), ...words);
  const page = await phone(context, { timezoneId: "Asia/Seoul" }).open(server.url);
  await paste(page, TWELVE.join("\n"));
  const played = [await play(page, "Blue won")];
  await click(page, "Same teams again");
  played.push(await play(page, "Blue won"), await play(page, "Draw"), await play(page, "Red won"));
  assert.deepEqual(played[1], played[0]);
  await page.locator(".kept-game select").last().selectOption("1");
  await page.getByRole("button", { name: "Remove this game" }).first().click();
  await confirm(page);

  const imported = league("import", await saveFile(page, folder));
  assert.deepEqual([imported.players_added, imported.matches_added], [12, 3]);
  const teams = league("history").matches.map((match) => match.teams);
  const seats = (team) => team.players.map(({ name }) => name);
  assert.deepEqual(teams.map((pair) => pair.map(seats)).reverse(), played.slice(0, 3));
  assert.deepEqual(teams.map((pair) => pair.map(({ rank }) => rank).join()).reverse(), ["2,1", "1,2", "1,1"]);
  const stored = league("export").leagues[0].players.find(({ name }) => name === "Sparrow");
  assert.deepEqual(
    [stored.tier, stored.main_roles, stored.other_roles],
    [{ name: "Gold", division: 2 }, ["top"], ["bot"]],
  );

  await play(page, "Red won");
  const again = league("import", await saveFile(page, folder));
  assert.deepEqual([again.players_added, again.matches_added], [0, 1]);
});

test("the file moves a group to another phone, twice if need be, and a wrong file changes nothing", async (context) => {
  const folder = scratchFolder(context);
  const old = await phone(context).open(server.url);
  await paste(old, TWELVE.join("\n"));
  await play(old, "Blue won");
  const file = await saveFile(old, folder);
  const page = await phone(context).open(server.url);
  const open = async (path, said, input = "last") => {
    await page.evaluate(() => (document.getElementById("toast").textContent = ""));
    await page.locator("input[type=file]")[input]().setInputFiles(path);
    await page.locator("#toast", { hasText: said }).waitFor();
    assert.equal(await summary(page), "12 players, one game");
  };
  await open(file, "Opened");
  await open(file, "Opened", "first");
  await open("examples/roster.csv", "not a saved group");
  const text = readFileSync(file, "utf8");
  const spoilt = [
    [text.slice(0, -20), "damaged"],
    [text.replace('"ranks":[1,2]', '"ranks":null'), "damaged"],
    [text.replace('"version":1', '"version":2'), "newer"],
  ];
  for (const [content, said] of spoilt) {
    writeFileSync(file, content);
    await open(file, said);
  }

  await page.locator("summary").last().click();
  await click(page, "Forget Sparrow");
  await confirm(page);
  assert.equal(await summary(page), "11 players, one game");
  await click(page, "Erase everything");
  await confirm(page);
  await reload(page);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Sunrise/);
});

test("a stored group opens without the page's own state, and one that cannot be read is left alone", async (context) => {
  const page = await phone(context).open(server.url);
  const store = (group) =>
    page.evaluate((text) => Object.assign(localStorage, { "evenmatch-group": text, "evenmatch-page": "{" }), group);
  await store(readFileSync("tests/site/group-1.json", "utf8"));
  await reload(page);
  assert.equal(await summary(page), "4 players, 2 games");
  const newer = '{"format":"evenmatch-group","version":2}';
  await store(newer);
  await page.reload();
  await page.getByText("It has been left as it is").waitFor();
  assert.equal(await page.evaluate(() => localStorage.getItem("evenmatch-group")), newer);
});

test("two lobbies each take a result before the next game", async (context) => {
  const page = await phone(context).open(server.url);
  await paste(page, readFileSync("examples/club.csv", "utf8"));
  await play(page, "Team 4 won");
  await reload(page);
  assert.deepEqual(await page.locator(".outcome").allTextContents(), ["Team 4 won"]);
  await play(page, "Team 1 won");
  await page.getByRole("heading", { name: "Game 2" }).waitFor();
  assert.deepEqual(await results(page), ["0", "1"]);
});

test("captains draft through a reload and a wrong pick, as in a league, and their game is recorded", async (context) => {
  const folder = scratchFolder(context);
  const roster = TWELVE.join("\n").replace("Last Hit", "Last Hit (captain)");
  writeFileSync(join(folder, "roster.txt"), roster);
  const league = (...words) => inLeague(join(folder, "league.db"), "draft", ...words);
  let cup = league("start", join(folder, "roster.txt"));

  const page = await phone(context).open(server.url);
  await paste(page, roster);
  await click(page, "Captains' draft");
  await idle(page);
  await page.locator(".pick").last().click();
  await idle(page);
  await click(page, "Take back the last pick");
  while (cup.draft) {
    await reload(page);
    const captain = cup.teams[cup.draft.turns[0] - 1].players.find((player) => player.captain);
    assert.equal(await page.locator(".turn h2").textContent(), `Team ${captain.name} picks`);
    const [, gap] = (await page.locator(".outlook strong").textContent()).match(/^Gap ([\d.]+)/);
    assert.ok(Math.abs(gap - cup.draft.fairest.gap) < 0.051, gap);
    const { name } = cup.free[0];
    await page.getByRole("button", { name: `Pick ${name}` }).dblclick();
    await idle(page);
    cup = league("pick", name);
  }
  const drafted = cup.teams.map((team) => team.players.map(({ name }) => name));
  assert.deepEqual(await play(page, "Blue won"), drafted);
  assert.equal(await page.locator(".kept-game .won").textContent(), drafted[0].join(", "));
});

test("a bare name that two members have is asked about, and a page that stays open ends its evening", async (context) => {
  const page = await phone(context).open(server.url, { now: Date.now() });
  await paste(page, [...LINES.slice(2), "Kim#KR1 / Gold 1 / top", "Kim#KR2 / Iron 1 / jungle"].join("\n"));
  await play(page, "Blue won");
  await page.locator("#toast button").click();
  assert.deepEqual(await results(page), []);
  await play(page, "Red won");
  await page.clock.setSystemTime(Date.now() + 9 * HOUR);
  await page.getByRole("button", { name: "Bring back the last list" }).waitFor();
  await paste(page, "Kim\nWard Bot\nLast Hit\nNewcomer");
  await click(page, "Kim#KR2");
  assert.deepEqual(await rowNames(page), ["Kim#KR2", "Ward Bot", "Last Hit", "Newcomer"]);
  assert.equal(await tierField(page, "Kim#KR2").inputValue(), "Iron 1");
  await idle(page);
  assert.equal(await summary(page), "11 players, one game");
});
