// A sheet that is not understood is shown, and its columns are chosen.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { boardOf, idle, paste, reload, rowNames, tierField } from "./balance-page.js";
import { click, start } from "./harness.js";
import { namesIn, newLeague, sheet, toast, winnerOf } from "./league.js";

let app;
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

const meaning = (page, header) => page.getByRole("combobox", { name: header, exact: true });

test("an import shows the sheet with its guesses, takes a correction, and does not ask twice", async (context) => {
  const league = await newLeague(app, context, { rules: "plain" });
  const { page } = league;
  const drop = (text) => page.locator("input[type=file]").setInputFiles(sheet(text));
  await league.show("settings");
  await drop("Verlierer;Sieger\n<b>Ann</b>;Bob\nBob;Cy\n");
  await page.locator(".sheet-column", { hasText: "<b>Ann</b> · Bob" }).waitFor();
  assert.equal(await meaning(page, "Verlierer").inputValue(), "winner");
  await meaning(page, "Verlierer").selectOption("loser");
  await meaning(page, "Sieger").selectOption("winner");
  await click(page, "Continue");
  await click(page, "Import");
  await toast(page, "Imported 2");
  await page.locator("dialog").waitFor({ state: "detached" });

  await drop("Verlierer;Sieger\nCy;Bob\n");
  await page.getByText("Read as an earlier sheet").waitFor();
  assert.equal(await page.locator(".sheet-column").count(), 0);
  const winners = (await league.matches()).map((match) => namesIn(match)[winnerOf(match)][0]);
  assert.deepEqual(winners.slice(0, 2), ["Bob", "Cy"]);
});

test("Balance asks about a sheet's columns, and keeps the answer while the header stays", async (context) => {
  const page = await app.open();
  context.after(() => page.context().close());
  await page.goto(app.url);
  await page.getByLabel("Game", { exact: true }).selectOption("plain");
  const text = "Spieler;Alter;Stärke\nAnn;31;7\nBob;28;5";
  await paste(page, text);
  await click(page, "Choose columns");
  await meaning(page, "Alter").selectOption("unused");
  await meaning(page, "Stärke").selectOption("tier");
  await click(page, "Continue");
  await page.locator(".board").waitFor();
  await paste(page, `${text}\nCy;40;2`);
  await reload(page);
  assert.deepEqual(await rowNames(page), ["Ann", "Bob", "Cy"]);
  assert.equal(await tierField(page, "Cy").inputValue(), "2");

  await paste(page, "Ann 7 1\nBob 6 2\nCy 9 3\nDee 3 4");
  await page.locator(".doubts", { hasText: "end in a number" }).waitFor();
  assert.equal(await page.getByText("No teams are fairer").count(), 0);
});

test("too few for a game without roles can play short-handed, until the rest arrive", async (context) => {
  const page = await app.open();
  context.after(() => page.context().close());
  await page.goto(app.url);
  await page.getByLabel("Game", { exact: true }).selectOption("valorant");
  const roster = (count) => Array.from({ length: count }, (_, index) => `p${index}x, Ascendant 2`).join("\n");
  const sizes = async () => (await boardOf(page)).teams.map((team) => team.seats.length);
  await paste(page, roster(8));
  await click(page, "Play 4 against 4");
  await idle(page);
  assert.deepEqual(await sizes(), [4, 4]);
  await paste(page, roster(10));
  assert.deepEqual(await sizes(), [5, 5]);
});
