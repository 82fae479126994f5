// Undoing and redoing, correcting, merging and erasing.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";
import { namesIn, newLeague, sheet, toast, winnerOf } from "./league.js";

const TEAMS = [
  ["Ash", "Birch"],
  ["Cedar", "Dogwood"],
];

let app;
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

const confirm = (page) => page.locator("dialog .primary").last().click();
const closed = (page) => page.waitForFunction(() => !document.querySelector("dialog, [aria-busy]"));
const seatOf = (page, name) => page.getByRole("group", { name, exact: true });

/** A click that comes sooner after an undo is taken for half of a double click. */
async function pressAgain(page, label) {
  await page.waitForTimeout(500);
  await click(page, label);
}

/** Saves a correction, and gives what was sent. */
async function save(page) {
  const [request] = await Promise.all([page.waitForRequest((sent) => sent.method() === "PATCH"), click(page, "Save")]);
  await closed(page);
  return request.postDataJSON();
}

async function tapped(context) {
  const league = await newLeague(app, context, { rules: "plain" });
  await league.call("POST", "/evening/balance", { roster: "Ash,5\nBirch,5\nCedar,5\nDogwood,5" });
  await league.show("", ".board");
  await click(league.page, "Blue won");
  await league.page.locator(".match").waitFor();
  await closed(league.page);
  return league;
}

test("a change of settings is undone and redone in a history without matches", async (context) => {
  const { page, show } = await newLeague(app, context, { name: "Friday" });
  await show("settings");
  await page.getByLabel("League name").fill("Saturday");
  await click(page, "Save");
  await page.locator("#toast").getByRole("link", { name: "Undo in History" }).click();
  await page.locator("#next-undo", { hasText: "Renaming the league from Friday to Saturday" }).waitFor();
  assert.ok(await page.getByRole("button", { name: "Redo" }).isDisabled());
  await click(page, "Undo the last change");
  await confirm(page);
  await page.locator(".league-bar h2", { hasText: "Friday" }).waitFor();
  await page.locator("#next-redo", { hasText: "Renaming the league" }).waitFor();
  await pressAgain(page, "Redo");
  await confirm(page);
  await page.locator(".league-bar h2", { hasText: "Saturday" }).waitFor();
});

test("an import is undone only after a question, which a double click does not answer", async (context) => {
  const { page, show, matches } = await newLeague(app, context, { rules: "plain" });
  await show("settings");
  await page.locator("input[type=file]").setInputFiles(sheet("winner,loser\nAsh,Oak\nElm,Fir\n"));
  await click(page, "Import");
  await page.locator("#toast").getByRole("link").click();
  await page.getByRole("button", { name: "Undo the last change" }).dblclick();
  await page.locator("dialog", { hasText: "Importing 2 matches" }).waitFor();
  assert.equal((await matches()).length, 2);
  await confirm(page);
  await page.locator(".empty").waitFor();
  await pressAgain(page, "Redo");
  await confirm(page);
  await page.locator(".match").nth(1).waitFor();
});

test("History undoes nothing in place of the change that it named", async (context) => {
  const { page, play, show, matches } = await newLeague(app, context, { rules: "plain" });
  await play(TEAMS);
  await play(TEAMS);
  await show("history");
  await play(TEAMS);
  await click(page, "Undo the last change");
  await toast(page, "Something else has changed");
  await page.locator("#next-undo", { hasText: "Recording match 3" }).waitFor();
  assert.equal((await matches()).length, 3);
});

test("Tonight's Undo is one tap, and leaves a second organiser's later change to something else", async (context) => {
  const { page, call, matches } = await tapped(context);
  await call("PATCH", "", { name: "Sunday" });
  await click(page, "Undo the result");
  await toast(page, "Undone: Recording match 1");
  assert.deepEqual([await matches(), (await call("GET", "")).name], [[], "Sunday"]);
});

test("Tonight's Undo does not take back a second organiser's correction, and then asks", async (context) => {
  const { page, call, matches } = await tapped(context);
  // No poll shows the correction before the tap.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await call("PATCH", "/matches/1", { result: { winner: 1 } });
  await click(page, "Undo the result");
  await toast(page, "Match 1 has been changed since");
  await click(page, "Undo the result");
  await page.locator("dialog", { hasText: "Void the whole match?" }).waitFor();
  assert.deepEqual((await matches()).map(winnerOf), [1]);
  await confirm(page);
  await closed(page);
  assert.deepEqual(await matches(), []);
});

test("a note may come alone, and its Undo does not take back a later correction", async (context) => {
  const { page, call, play, show, matches } = await newLeague(app, context, { rules: "plain" });
  await play(TEAMS);
  await show("history");
  await click(page, "Correct");
  await page.getByLabel("A note").fill("Paused twice");
  assert.deepEqual(await save(page), { note: "Paused twice" });
  await page.locator(".trail", { hasText: "note: Paused twice" }).waitFor();
  await call("PATCH", "/matches/1", { result: { winner: 1 } });
  await click(page, "Undo the note");
  await toast(page, "Match 1 has been changed since");
  assert.deepEqual((await matches()).map(winnerOf), [1]);
  await click(page, "Undo the correction");
  await toast(page, "Undone: A correction of match 1");
  assert.deepEqual((await matches()).map(winnerOf), [0]);
});

test("a correction changes the time, scores, teams, roles and scoreboard, and an erased seat", async (context) => {
  const { page, call, play, show, matches, players } = await newLeague(app, context, { timezoneId: "Asia/Seoul" });
  await play(TEAMS, { played_at: "2024-05-01T12:00:30Z", scores: [2, 1] });
  for (const name of ["Elm", "Fir"]) await call("POST", "/players", { name });
  const ids = Object.fromEntries((await players()).map(({ name, id }) => [name, id]));
  await call("DELETE", `/players/${ids.Dogwood}`);
  await show("history");
  await click(page, "Correct");
  await page.locator("[name=winner]").selectOption({ label: "Red won" });
  await page.getByLabel("Red: score").fill("3");
  await page.getByLabel("Did not play").selectOption({ label: `(deleted ${ids.Dogwood})` });
  await page.getByLabel("Played in their seat").selectOption({ label: "Elm" });
  await page.locator("dialog summary").click();
  assert.equal(await page.getByLabel("Date and time").inputValue(), "2024-05-01T21:00");
  await page.getByLabel("Date and time").fill("2024-05-02T22:15");
  await page.getByLabel("Length").fill("31:05");
  await seatOf(page, "Birch").getByLabel("Team").selectOption({ label: "Red" });
  await seatOf(page, "Elm").getByLabel("Champion").fill("아리");
  await seatOf(page, "Elm").getByLabel("Kills").fill("7");
  assert.deepEqual(await save(page), {
    result: { winner: 1 },
    scores: [2, 3],
    played_at: "2024-05-02T13:15:00.000Z",
    duration: 1865,
    replace: [{ old: ids.Dogwood, new: ids.Elm }],
    moves: [{ player: ids.Birch, team: 1 }],
    scoreboard: [{ player: ids.Elm, performance: { champion: "아리", kills: 7 } }],
  });
  assert.match(await page.locator(".match").innerText(), /\(31:05\)[^]*Red · Won \(3\)[^]*Ahri 7\/–\/–/);

  await click(page, "Correct");
  await page.locator("dialog summary").click();
  await seatOf(page, "Cedar").getByRole("button", { name: "Remove" }).click();
  await click(page, "Add a player");
  await seatOf(page, "Add a player").getByLabel("Player").selectOption({ label: "Fir" });
  await seatOf(page, "Elm").getByLabel("Role").selectOption("mid");
  await seatOf(page, "Elm").getByLabel("Kills").fill("");
  await save(page);
  const [match] = await matches();
  assert.deepEqual(namesIn(match), [
    ["Ash", "Fir"],
    ["Elm", "Birch"],
  ]);
  const [{ role, performance }] = match.teams[1].players;
  assert.deepEqual([role, performance.champion, performance.kills ?? null, winnerOf(match)], ["mid", "Ahri", null, 1]);
});

test("a sheet's time is corrected as it is written, and a free-for-all by its places", async (context) => {
  const { page, show, matches } = await newLeague(app, context, { rules: "plain", timezoneId: "Asia/Seoul" });
  await show("settings");
  const rows = ["Ash", "Oak", "Elm"].map((name, index) => `1,2024-05-01 21:30,${name},${index + 1}`);
  await page.locator("input[type=file]").setInputFiles(sheet(`match,date,player,rank\n${rows.join("\n")}\n`));
  await click(page, "Import");
  await page.locator("#toast").getByRole("link").click();
  await click(page, "Correct");
  await page.locator("dialog summary").click();
  assert.equal(await page.getByLabel("as in the sheet").inputValue(), "2024-05-01T21:30");
  await page.getByLabel("as in the sheet").fill("2024-05-02T23:00");
  await page.getByLabel("Team 1: place").fill("4");
  await save(page);
  const [match] = await matches();
  assert.equal(match.played_at, "2024-05-02T23:00:00Z");
  assert.equal(namesIn(match)[winnerOf(match)][0], "Oak");
});

test("a merge asks first and can be undone, and erasing says that it cannot", async (context) => {
  const { page, play, show, players } = await newLeague(app, context, { rules: "plain" });
  await play([["Ash"], ["Oak"]]);
  await play([["Ash Tree"], ["Oak"]]);
  const names = async () => (await players()).map((player) => player.name);
  const [ash] = await players();
  await show(`player/${ash.id}`);
  await click(page, "Edit");
  await page.locator("[name=alias]").fill("ashtree");
  await click(page, "Save");
  await page.getByText("Merge Ash Tree into Ash?").waitFor();
  await page.keyboard.press("Escape");
  assert.equal((await names()).length, 3);
  await click(page, "Save");
  await click(page, "Merge the two");
  await closed(page);
  assert.deepEqual(await names(), ["Ash", "Oak"]);
  await page.locator("#toast").getByRole("link").click();
  await click(page, "Undo the last change");
  await confirm(page);
  await toast(page, "Undone: Merging Ash Tree into Ash");
  assert.deepEqual(await names(), ["Ash", "Oak", "Ash Tree"]);

  await show(`player/${ash.id}`);
  await click(page, "Edit");
  await click(page, "Erase this player");
  await page.getByText("the one change that cannot be undone").waitFor();
  await confirm(page);
  await page.waitForURL(/standings/);
  assert.deepEqual(await names(), ["Oak", "Ash Tree"]);
});
