// The Discord bot's panel in Settings. The bot itself is tested in tests/cli/bot.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, startAtHome } from "./harness.js";

let app;

before(async () => (app = await startAtHome()));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

async function openSettings({ isLocal, settings = {} }) {
  const page = await app.open(settings);
  if (isLocal) await app.becomeOrganiser(page);
  const league = await (await page.request.post(`${app.url}/api/v1/leagues`, { data: { name: "Friday" } })).json();
  await page.goto(`${app.url}/#/league/${league.id}/settings`);
  await page.reload();
  return page;
}

test("a visitor is told how to bind their league, and is not asked for a token", async () => {
  const page = await openSettings({ isLocal: false });
  await page.getByText("run /setup in your channel").waitFor();
  assert.equal(await page.getByLabel("Bot token").count(), 0);
});

test("a token that cannot be used is refused, and stays in its box", async () => {
  const page = await openSettings({ isLocal: true });
  await page.getByLabel("Bot token").fill("not a token");
  await click(page, "Start the bot");
  await page.getByText("Discord does not accept this bot token").waitFor();
  assert.equal(await page.getByLabel("Bot token").inputValue(), "not a token");
});

test("the panel follows the bot online and into its channel, and forgets the token", async () => {
  const page = await openSettings({ isLocal: true });
  const invite = "https://discord.com/oauth2/authorize?client_id=1";
  const off = { state: "off", name: null, invite: null, reason: null, takes_token: true };
  let bot = off;
  let channel;
  const sent = [];
  await page.route("**/api/v1/bot", (route) => {
    const body = route.request().postDataJSON();
    if (body) sent.push(body.token);
    if (body) bot = body.token ? { ...off, state: "connecting" } : off;
    return route.fulfill({ json: bot });
  });
  await page.route(/leagues\/\d+$/, async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), channel } });
  });
  await page.getByLabel("Bot token").fill("s3cret");
  await click(page, "Start the bot");
  await page.getByText("Connecting…").waitFor();
  bot = { ...off, state: "online", name: "Referee", invite };
  assert.equal(await page.getByRole("link", { name: "Invite it to your server" }).getAttribute("href"), invite);
  channel = "Rift #in-house";
  await page.getByText("Runs in Rift #in-house").waitFor();

  await click(page, "Stop the bot");
  await page.getByRole("dialog").getByRole("button", { name: "Stop the bot" }).click();
  assert.equal(await page.getByLabel("Bot token").inputValue(), "");
  assert.deepEqual(sent, ["s3cret", null]);
  await page.unrouteAll({ behavior: "wait" });
});
