// Games that wait for a result.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { click, sides } from "./harness.js";
import { named, heading, app, tonight } from "./tonight-page.js";

/** A league whose teams were made three days ago, by way of a backup. */
async function daysLater() {
  const { page, call } = await tonight();
  const teams = await sides(page);
  const backup = await call("GET", "/export");
  const [event] = backup.leagues[0].events;
  event.active_at -= 3 * 86400;
  event.played_at -= 3 * 86400;
  const data = Buffer.from(JSON.stringify(backup));
  const restored = await (await page.request.post(`${app.url}/api/v1/restore`, { data })).json();
  const address = `${app.url}/api/v1/leagues/${restored.leagues[0].id}`;
  await page.request.post(`${address}/evening/signups`, { data: { name: "Kapok" } });
  await page.goto(`${app.url}/#/league/${restored.leagues[0].id}`);
  await heading(page, "A game without a result");
  const matches = async () => (await (await page.request.get(`${address}/matches`)).json()).matches;
  return { page, teams, matches, playedAt: event.played_at };
}

test("an unrecorded game keeps its teams and buttons beside a new list", async () => {
  const { page, teams, matches, playedAt } = await daysLater();
  assert.deepEqual(await page.locator(".waiting .side-1 li").allTextContents(), teams[1]);
  await named(page, "Red won").dblclick();
  await page.locator(".waiting").waitFor({ state: "detached" });
  await heading(page, "Here tonight: 1");
  const times = (await matches()).map((match) => Date.parse(match.played_at) / 1000);
  assert.deepEqual(times, [playedAt]);
});

test("a waiting game can be dismissed, or give its list back", async () => {
  for (const [choice, here] of Object.entries({ "It was not played": 1, "Bring back its list": 11 })) {
    const { page, matches } = await daysLater();
    await click(page, choice);
    await named(page.locator("dialog"), choice).click();
    await page.locator(".waiting").waitFor({ state: "detached" });
    await heading(page, `Here tonight: ${here}`);
    assert.deepEqual(await matches(), []);
  }
});
