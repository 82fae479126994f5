// Why a player is as strong as they are, and who is far from their tier.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";

let app;
let organiser;
let league;
let api;
before(async () => {
  app = await start({ flags: ["--public-url", "https://games.example.org"] });
  organiser = await app.open();
  league = await (await organiser.request.post(`${app.url}/api/v1/demo`)).json();
  api = `${app.url}/api/v1/leagues/${league.id}`;
});
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

const show = (page, name) => page.goto(`${app.url}/#/league/${league.id}/${name}`);
const parts = async (page) => {
  await page.locator(".strength-parts").waitFor();
  return (await page.locator(".strength-parts dt").allInnerTexts()).map((text) => Number(text.replace("−", "-")));
};

test("the standings lead an organiser to a player whose parts add up, and a member sees no advice", async () => {
  await show(organiser, "standings");
  await organiser.locator(".panel", { hasText: "Far above or below their tier" }).getByRole("link").first().click();
  const sum = (await parts(organiser)).reduce((total, points) => total + points);
  await organiser.getByRole("heading", { name: `Why strength ${sum.toFixed(1)}?` }).waitFor();
  assert.match(await organiser.locator(".tier-advice").innerText(), /^Plays far above/);

  const { token } = await (await organiser.request.post(`${api}/links`, { data: { privilege: "member" } })).json();
  const member = await app.open();
  await member.request.post(`${app.url}/api/v1/session`, { data: { token } });
  await member.goto(organiser.url());
  assert.deepEqual(await parts(member), await parts(organiser));
  assert.equal(await member.locator(".tier-advice").count(), 0);
  await show(member, "standings");
  await member.getByText("Scoreboards learned from").waitFor();
  assert.equal(await member.getByText("Far above or below").count(), 0);
});

test("learning from scoreboards is turned off in Settings", async () => {
  await show(organiser, "settings");
  await organiser.getByLabel("Strengths learn from").selectOption("off");
  await Promise.all([
    organiser.waitForResponse((answer) => answer.request().method() === "PATCH"),
    click(organiser, "Save"),
  ]);
  await show(organiser, "player/0");
  assert.equal((await parts(organiser))[2], 0);
  await organiser.getByText("Scoreboards: turned off").waitFor();
});
