// Settings, and restoring a backup.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, start, startAtHome } from "./harness.js";

let app;
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

/** A new league's Settings page, and the league's address in the API. */
async function openSettings(name) {
  const page = await app.open();
  const league = await (await page.request.post(`${app.url}/api/v1/leagues`, { data: { name } })).json();
  await page.goto(`${app.url}/#/league/${league.id}/settings`);
  await page.getByLabel("League name").waitFor();
  return { page, address: `${app.url}/api/v1/leagues/${league.id}` };
}

const read = async (page, address) => (await page.request.get(address)).json();
const gameOf = (page) => page.getByRole("combobox", { name: "Game" });
const settled = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy], dialog"));

async function press(page, label) {
  await click(page, label);
  await settled(page);
}

test("saving in one window does not revert what another saved", async () => {
  const { page, address } = await openSettings("Two windows");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Rating system").selectOption("elo");
  await other.getByLabel("Champion pool").fill("3.5");
  await press(other, "Save");
  await page.getByLabel("League name").fill("Renamed");
  await press(page, "Save");
  const league = await read(page, address);
  assert.deepEqual([league.name, league.system, league.champion_pool], ["Renamed", "elo", 3.5]);
  assert.equal(await page.getByLabel("Rating system").inputValue(), "elo");
  assert.equal(await page.locator(".league-bar h2").innerText(), "Renamed");
});

test("saving one panel keeps what is half typed in the others", async () => {
  const { page, address } = await openSettings("Panels");
  await page.getByLabel("League name").fill("Half a na");
  await page.getByLabel("Discord webhook").fill("https://disc");
  await page.getByLabel("Season name").fill("Spring");
  await press(page, "Start it now");
  await page.getByRole("cell", { name: "Spring" }).waitFor();
  assert.equal(await page.getByLabel("Season name").inputValue(), "");
  assert.equal(await page.getByLabel("League name").inputValue(), "Half a na");
  assert.equal(await page.getByLabel("Discord webhook").inputValue(), "https://disc");
  assert.equal((await read(page, address)).name, "Panels");
});

test("a dropped save says so, and can be sent again", async () => {
  const { page, address } = await openSettings("Dropped");
  await page.route(address, (route) => route.abort(), { times: 1 });
  await page.getByLabel("League name").fill("Arrived");
  await press(page, "Save");
  await page.locator("#toast.failed").waitFor();
  await press(page, "Save");
  assert.equal((await read(page, address)).name, "Arrived");
});

test("another game replaces the league's own rules only when confirmed, and they can be brought back", async () => {
  const { page, address } = await openSettings("Own rules");
  await page.getByLabel("Weight of lane gaps").fill("1.75");
  await press(page, "Save");
  const { own_rules: ownRules } = await read(page, address);
  assert.match(ownRules, /1\.75/);
  await gameOf(page).selectOption("valorant");
  await click(page, "Save");
  await press(page, "Cancel");
  assert.equal((await read(page, address)).own_rules, ownRules);
  await click(page, "Save");
  await press(page, "Replace the rules");
  assert.equal((await read(page, address)).rules, "valorant");
  await page.reload();
  await press(page, "Bring back the earlier rules");
  assert.equal((await read(page, address)).own_rules, ownRules);
  assert.equal(await page.getByLabel("Weight of lane gaps").inputValue(), "1.75");
});

test("a tuning shows the tier points and factors that adopting it rewrites", async () => {
  const { page, address } = await openSettings("Tuned");
  // A real recommendation takes hundreds of games.
  await page.route(`${address}/tune`, async (route) => {
    const tuning = await (await route.fetch()).json();
    const tiers = tuning.current.tiers.map(([id, points]) => [id, id === "Gold" ? [41, 42, 43, 44.25] : points]);
    const fitted = { ...tuning.current, tiers, autofill_factor: 0.31 };
    await route.fulfill({ json: { ...tuning, verdict: "recommended", fitted, lanes: { suggested_lane_weight: 2.5 } } });
  });
  await press(page, "Check our games");
  const column = (number) => page.locator(`.tuning td:nth-child(${number})`).allInnerTexts();
  assert.deepEqual(await column(1), ["Autofill factor", "Points of Gold", "Weight of lane gaps"]);
  assert.deepEqual(await column(3), ["0.31", "41 / 42 / 43 / 44.25", "2.5"]);
});

test("the league's own lobbies are studied once it has a game", async () => {
  const { page, address } = await openSettings("Studied");
  await click(page, "Compare them");
  await page.getByText("There is no game yet").waitFor();
  const buffer = Buffer.from("match,team,player,rank\n1,a,Ash,1\n1,a,Birch,1\n1,b,Cedar,2\n1,b,Elm,2\n");
  await page.request.post(`${address}/import`, {
    multipart: { file: { name: "one.csv", mimeType: "text/csv", buffer } },
  });
  await click(page, "Compare them");
  await page.locator(".findings .lead", { hasText: "among 4 players" }).waitFor();
});

test("a new link is copied within the click, before the server has answered", async () => {
  const { page, address } = await openSettings("Links");
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    // As in Safari, and with no old way to fall back on.
    navigator.clipboard.write = (items) =>
      window.event?.type === "click" ? write(items) : Promise.reject(new Error());
    document.execCommand = () => false;
  });
  await click(page, "New member link");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^https:\/\/games\.example\.org\/.*[0-9a-f]{40}$/);
  assert.equal(await page.getByRole("textbox", { name: "Links" }).inputValue(), copied);
  await page.getByRole("row", { name: "Member" }).getByRole("button").click();
  await page.locator("dialog .primary").click();
  await settled(page);
  assert.ok((await read(page, `${address}/links`)).links.at(-1).revoked_at);
  assert.equal(await page.getByRole("textbox", { name: "Links" }).count(), 0);
});

const chooseFile = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test("a deleted league comes back from its backup under its own name, on an empty Leagues page", async () => {
  const { page, address } = await openSettings("금요 내전");
  await chooseFile(page, "games.csv", "date,winner,loser\n2024-01-02,Ash,Oak\n");
  await click(page, "Import");
  await page.locator("#toast", { hasText: "Imported" }).waitFor();
  const backup = await (await page.request.get(`${address}/export`)).text();
  await click(page, "Delete this league");
  await page.locator("dialog .primary").click();
  await page.locator(".empty").waitFor();
  await chooseFile(page, "league.json", backup);
  await page.locator("#toast", { hasText: "Restored 금요 내전" }).waitFor();
  await page.getByRole("link", { name: "금요 내전" }).click();
  await page.getByRole("link", { name: "Standings", exact: true }).click();
  await page.getByRole("link", { name: "Ash" }).first().waitFor();
});

test("a backup of two leagues names the one that it restores and the one that has changed since", async (context) => {
  const home = await startAtHome();
  context.after(() => home.stop());
  const page = await home.open();
  await home.becomeOrganiser(page);
  const league = await (await page.request.post(`${home.url}/api/v1/leagues`, { data: { name: "Monday" } })).json();
  const address = `${home.url}/api/v1/leagues/${league.id}`;
  const teams = [[{ player: "Ash" }], [{ player: "Oak" }]];
  await page.request.post(`${address}/matches`, { data: { teams, result: { winner: 0 }, create_players: true } });
  const backup = await read(page, `${address}/export`);
  backup.leagues.push({ ...backup.leagues[0], name: "Tuesday" });
  const voided = await page.request.post(`${address}/matches/1/void`);
  assert.ok(voided.ok(), await voided.text());
  await page.getByRole("link", { name: "Leagues", exact: true }).click();
  await page.getByRole("heading", { name: "New league" }).waitFor();
  await chooseFile(page, "leagues.json", JSON.stringify(backup));
  await page.locator("#toast", { hasText: "Restored Tuesday. Monday has changed since this backup" }).waitFor();
  assert.deepEqual(home.problems, []);
});

test("a file that is no backup is named, and makes no league", async () => {
  const page = await app.open();
  await page.getByRole("link", { name: "Leagues", exact: true }).click();
  await page.getByLabel("League name").fill("Half a na");
  for (const [name, content] of Object.entries({ "roster.csv": "Ash,Gold 1", "empty.json": "", "other.json": "{}" })) {
    await chooseFile(page, name, content);
    await page.getByRole("alert").getByText(`${name} is not an evenmatch backup`).waitFor();
  }
  assert.equal(await page.getByLabel("League name").inputValue(), "Half a na");
  assert.deepEqual((await read(page, `${app.url}/api/v1/leagues`)).leagues, []);
});

test("a new league's name outlasts a reload", async () => {
  const page = await app.open();
  await page.goto(`${app.url}/#/leagues`);
  await page.getByLabel("League name").fill("Half typed");
  await page.reload();
  assert.equal(await page.getByLabel("League name").inputValue(), "Half typed");
});
