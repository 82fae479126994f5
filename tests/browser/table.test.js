// Points, seasons, absence and the MVP, in a real browser.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";

/** It must survive an address. */
const SPRING = "봄 24/1?&";

let app;
before(async () => (app = await start()));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

/** Ash beat Oak twice in spring, and Elm beat Oak in Autumn. */
async function twoSeasons(context) {
  const page = await app.open();
  context.after(() => page.context().close());
  const send = async (method, path, data) => {
    const response = await page.request.fetch(`${app.url}/api/v1${path}`, { method, data });
    assert.ok(response.ok(), await response.text());
    return response.json();
  };
  const { id, link } = await send("POST", "/leagues", { name: "Friday", rules: "plain", system: "elo" });
  if (link) await send("POST", "/session", { token: link.token });
  const call = (method, path, data) => send(method, `/leagues/${id}${path}`, data);
  await call("POST", "/seasons", { name: SPRING, starts_at: "2024-03-01T00:00:00Z" });
  await call("POST", "/seasons", { name: "Autumn", starts_at: "2024-09-01T00:00:00Z" });
  for (const [winner, day] of [
    ["Ash", "04-01"],
    ["Ash", "04-02"],
    ["Elm", "10-01"],
  ]) {
    const teams = [[{ player: winner }], [{ player: "Oak" }]];
    const game = { teams, result: { winner: 0 }, scores: [5, 3], played_at: `2024-${day}T12:00:00Z` };
    await call("POST", "/matches", { ...game, create_players: true });
  }
  return { page, call, show: (name) => page.goto(`${app.url}/#/league/${id}/${name}`) };
}

const row = (page, name) => page.getByRole("row").filter({ hasText: name });

test("the chosen season reaches the feedback, the CSV and a player's page, and survives going back", async (context) => {
  const { page, show } = await twoSeasons(context);
  await show("standings");
  await page.getByLabel("Season").selectOption(SPRING);
  await page.getByRole("heading", { name: "How even" }).getByText(SPRING).waitFor();
  const sheet = await page.getByRole("link", { name: "CSV" }).evaluate((link) => link.href);
  assert.match(await (await page.request.get(sheet)).text(), /Ash.*,1540,points,.*봄 24/);
  assert.match(await row(page, "Ash").innerText(), /3 more games to be ranked/);

  await page.getByRole("link", { name: "Ash" }).click();
  await row(page, "#2").getByText("Win +20").waitFor();
  assert.equal(await page.getByLabel("Season").inputValue(), SPRING);
  await page.getByRole("heading", { name: `Points · ${SPRING}` }).waitFor();
  await page.getByLabel("Season").selectOption("Autumn");
  await page.getByText("No matches in Autumn.").waitFor();
  await page.goBack();
  await page.getByText("2 matches", { exact: true }).waitFor();
});

test("the absent are marked and can be hidden, in what is shared too", async (context) => {
  const { page, show } = await twoSeasons(context);
  await show("standings/?season=all");
  await row(page, "Ash").getByText("absent").waitFor();
  await page.getByLabel("Hide the absent (1)").check();
  assert.equal(await row(page, "Ash").count(), 0);
  await click(page, "Copy the standings");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  const chat = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(chat, /Elm[^]*1 absent player is hidden/);
  assert.doesNotMatch(chat, /Ash/);
});

test("the organiser switches to 3-1-0, and the table shows score difference", async (context) => {
  const { page, show } = await twoSeasons(context);
  await show("settings");
  await page.getByLabel("Rank by").selectOption("3-1-0");
  await page.getByLabel("Games needed").fill("1");
  await click(page, "Apply");
  await page.locator("#toast", { hasText: "Saved" }).waitFor();
  await page.getByRole("link", { name: "Standings", exact: true }).click();
  await row(page, "Elm").waitFor();
  assert.deepEqual((await row(page, "Elm").locator("td").allInnerTexts()).slice(0, 4), ["1", "Elm", "3", "+2"]);
});

test("a card explains its points, and keeps your MVP beside your other vote", async (context) => {
  const { page, call, show } = await twoSeasons(context);
  await show("history");
  const card = page.locator(".match").first();
  await card.getByText("Loss -20").waitFor();
  assert.equal(await card.locator(".season").innerText(), "Autumn");
  const choice = card.getByLabel("Vote for the MVP");
  await card.getByRole("button", { name: "Felt fair 0" }).click();
  for (const name of ["Oak", "Elm"]) {
    await choice.selectOption({ label: name });
    await card.locator(".line", { hasText: name }).getByText("MVP").waitFor();
  }
  await page.reload();
  await card.getByRole("button", { name: "Felt fair 1", pressed: true }).waitFor();
  assert.equal(await choice.locator(":checked").innerText(), "Your MVP: Elm (1 vote)");

  await call("POST", "/matches/3/void");
  await choice.selectOption({ label: "Oak" });
  await page.locator("#toast.failed").waitFor();
  assert.equal(await choice.locator(":checked").innerText(), "Your MVP: Elm (1 vote)");
});
