// The app in a real browser, as an organiser, a member and a designer use it.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { click, sides, start } from "./harness.js";

const ODD_NAME = "<img src=x> @everyone";
const ROSTER = `${readFileSync("examples/roster.csv", "utf8").replace("Gold 1", "Glod 1")}${ODD_NAME},,top,\n`;
const seat = (page, name) => page.locator(".seat .who").filter({ hasText: name });
const go = (page, name) => page.locator("nav").getByRole("link", { name, exact: true }).click();

let app;
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

test("an evening, from a pasted roster to a corrected result", async () => {
  const page = await app.open();
  await page.getByLabel("Roster", { exact: true }).fill(ROSTER);
  await page.getByText(/Line 9: .*Glod/).waitFor();
  await page.getByLabel("Line 9").fill("Minion 7,Gold 1,mid support,");
  await click(page, "Read again");
  await page.locator(".unranked select").selectOption("Silver 2");
  await click(page, "OK");
  await page.locator(".unranked").waitFor({ state: "detached" });
  const [blue, red] = await sides(page);
  assert.equal(new Set([...blue, ...red]).size, 10);
  assert.equal(await page.locator(".bench .name").innerText(), ODD_NAME);

  const gap = await page.locator(".gap").innerText();
  await seat(page, blue[1]).dragTo(seat(page, red[1]));
  await page.getByRole("button", { name: "By hand" }).waitFor();
  // The old gap stays in sight until the new teams have been measured.
  await sides(page);
  assert.notEqual(await page.locator(".gap").innerText(), gap);
  await seat(page, blue[0]).press("Enter");
  await seat(page, ODD_NAME).press("Enter");
  const first = await sides(page);
  assert.deepEqual(first, [[ODD_NAME, red[1], ...blue.slice(2)], red.with(1, blue[1])]);
  await click(page, "Copy for chat");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  const chat = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(chat.includes(red[0]) && chat.includes("everyone") && !chat.includes("@everyone"));

  await click(page, "Keep as a league, and record the winner");
  await page.getByRole("heading", { name: "Game 1" }).waitFor();
  assert.deepEqual(await sides(page), first);
  await click(page, "Blue won");
  await click(page, "Same teams, swap sides");
  await page.getByRole("heading", { name: "Game 2" }).waitFor();
  assert.deepEqual(await sides(page), first.toReversed());
  await click(page, "Red won");
  await click(page, "Next game");
  await page.getByRole("heading", { name: "Game 3" }).waitFor();
  assert.ok((await sides(page)).flat().includes(blue[0]), "whoever sat out plays next");

  const record = () => page.getByRole("row").filter({ hasText: ODD_NAME }).innerText();
  await go(page, "Standings");
  assert.match(await record(), /2W 0L/);
  await go(page, "History");
  await page.locator(".match").filter({ hasText: "#1" }).getByRole("button", { name: "Correct" }).click();
  await page.locator("dialog select[name=winner]").selectOption({ label: "Red won" });
  await click(page, "Save");
  await page.locator(".trail", { hasText: "corrected" }).waitFor();
  await go(page, "Standings");
  assert.match(await record(), /1W 1L/);
  await go(page, "History");
  await click(page, "Undo the last change");
  await page.locator(".trail", { hasText: "Undone" }).waitFor();
  await go(page, "Standings");
  assert.match(await record(), /2W 0L/);
});

test("lobby chat gives teams in one click, a lock holds, and a member signs up and votes", async () => {
  const page = await app.open();
  await go(page, "Leagues");
  await click(page, "Load a demo league");
  await page.locator("tbody a").nth(19).waitFor();
  const names = await page.locator("tbody a").allInnerTexts();
  await go(page, "Tonight");
  await page.locator("#lobby").fill(
    names
      .slice(0, 10)
      .map((name) => `${name.trim()} joined the lobby`)
      .join("\n"),
  );
  await click(page, "Make teams");
  const [blue] = await sides(page);
  await click(page, `Lock ${blue[2]} in this seat`);
  await click(page, "Lanes");
  await click(page, "Balance around the locks");
  assert.equal((await sides(page))[0][2], blue[2]);
  await click(page, "Red won");
  await page.locator(".outcome").waitFor();
  await click(page, "Copy a sign-up link");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const member = await app.open({ locale: "ko", viewport: { width: 390, height: 800 }, hasTouch: true });
  await member.goto(link.replace("https://games.example.org", app.url));
  await member.locator("input[name=name]").fill("늦둥이");
  assert.ok(!member.url().includes("/link/"));
  await click(member, "참가");
  await member.getByText("오늘 참가자 11명").waitFor();
  await click(member, "공정했다 0");
  assert.equal(await member.getByRole("button", { name: "정정" }).count(), 0);
  await page.getByRole("button", { name: "Felt fair 1" }).waitFor();
  await page.getByText("Here tonight: 11").waitFor();
});

async function newLeague(page, name) {
  const league = await (await page.request.post(`${app.url}/api/v1/leagues`, { data: { name } })).json();
  await page.goto(`${app.url}/#/link/${league.link.token}`);
  await page.locator("#lobby").waitFor();
}

test("one of two games moves on, a substitute takes a seat, and the other game keeps its teams", async () => {
  const page = await app.open();
  await newLeague(page, "Two games");
  await page.locator("#lobby").fill(readFileSync("tests/cli/league/twenty-three.txt", "utf8"));
  await click(page, "Make teams");
  const [blue, red] = await sides(page);
  await click(page, "Team 2 won");
  await click(page, "Same teams, swap sides");
  await page.getByRole("button", { name: "Team 2 won" }).waitFor();
  const swapped = [
    [...red.slice(0, 5), ...blue.slice(5)],
    [...blue.slice(0, 5), ...red.slice(5)],
  ];
  assert.deepEqual(await sides(page), swapped);

  await page.locator(".game", { hasText: "Team 3" }).getByText("Still playing").waitFor();
  await page.locator(".chips button", { hasText: blue[7] }).click();
  await page.getByText(`Gone, but still seated: ${blue[7]}.`).waitFor();
  await click(page, "Replace a player");
  await page.locator("dialog input[name=name]").fill("Sparrow");
  await page.locator("dialog .primary").click();
  await seat(page, "Sparrow").waitFor();
  assert.deepEqual(await sides(page), [swapped[0].with(7, "Sparrow"), swapped[1]]);
  await click(page, "Team 3 won");
  await page.locator(".match", { hasText: "Sparrow" }).waitFor();
  await click(page, "Remake every game");
  await page.getByRole("button", { name: "Team 3 won" }).waitFor();
  assert.equal(await page.getByText("Still playing").count(), 0);
});

test("a sheet with doubtful dates is a question, and names no flag", async () => {
  const page = await app.open();
  await newLeague(page, "Dates");
  await go(page, "Settings");
  const sheet = {
    name: "games.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("date,winner,loser\n01/02/03,Ash,Oak\n"),
  };
  await page.getByText("Import files").waitFor();
  await page.locator("input[type=file]").setInputFiles(sheet);
  await page.getByLabel("Read it as").selectOption({ label: "Day, month, year" });
  assert.doesNotMatch(await page.locator("dialog").innerText(), /--/);
  await page.locator("dialog .primary").click();
  await click(page, "Import");
  await page.locator("#toast", { hasText: "Imported 1" }).waitFor();
  await go(page, "History");
  await page.locator(".match", { hasText: "2003" }).waitFor();
});

test("a study runs from its form, and its scenario can be saved", async () => {
  const page = await app.open();
  await go(page, "Lab");
  await page.getByRole("link", { name: /Why does a win give/ }).click();
  await page.locator("[name=pull]").fill("0.04");
  await click(page, "Run");
  await page.locator(".findings .lead", { hasText: "+17.8" }).waitFor();
  assert.ok((await page.locator(".findings svg").count()) >= 3);
  const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Save as TOML")]);
  assert.match(readFileSync(await saved.path(), "utf8"), /^pull = 0\.04$/m);
});

test("edits belong to their lines, and what is on show survives a reload", async () => {
  const page = await app.open();
  await click(page, "Try a sample");
  await sides(page);
  const sample = await page.locator("#roster").inputValue();
  await page.locator("#roster").fill(`${sample}\n11. Typo / Gold 5 / tpo`);
  await click(page, "Leave out");
  await page.getByRole("button", { name: /^Bring back .*Typo/ }).waitFor();
  await page.getByLabel("Tier: Ward Bot").selectOption("Diamond 1");
  await page.getByLabel("Party: Sunrise#KR1").selectOption("1");
  await page.getByLabel("Party: Ward Bot").selectOption("1");
  const teams = await sides(page);
  assert.equal(await page.locator(".bench").count(), 0);
  await seat(page, "Ward Bot").click();
  await seat(page, teams.find((team) => !team.includes("Ward Bot"))[4]).click();
  await page.locator(".warnings", { hasText: "share a team" }).waitFor();
  const swapped = await sides(page);
  await page.reload();
  assert.deepEqual(await sides(page), swapped);

  await page.locator("#roster").fill(sample.replace("Ward Bot / Gold 4", "Ward Bot / Iron 1"));
  await seat(page, "Ward Bot").filter({ hasText: "Iron 1" }).waitFor();
});
