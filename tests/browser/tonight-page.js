// A server for each file that tests Tonight, and the steps that those tests share.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { click, start } from "./harness.js";

const NAMES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel", "Ivy", "Juniper", "Kapok", "Larch"];
const TIERS = ["Gold 1", "Silver 2", "Platinum 3", "Gold 4"];
export const PHONE = { viewport: { width: 320, height: 700 }, hasTouch: true };

export const roster = (count) =>
  NAMES.slice(0, count)
    .map((name, index) => `${name} / ${TIERS[index % TIERS.length]}`)
    .join("\n");
export const named = (page, name) => page.getByRole("button", { name, exact: true });
export const seat = (page, name) => page.locator(".seat .who").filter({ hasText: name });
export const chip = (page, name) => page.locator("#page .chips button").filter({ hasText: name });
export const lock = (page, name) => named(page, `Lock ${name} in this seat`);
export const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const wish = (page, text) => page.locator(".wishes li").filter({ hasText: text });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const sorted = (teams) => teams.map((team) => team.toSorted());
/** The page polls at once when it comes back into sight. */
export const pollNow = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

export let app;
const pages = [];
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(async () => {
  for (const page of pages.splice(0)) await page.context().close();
  assert.deepEqual(app.problems.splice(0), []);
});

async function open(settings) {
  const page = await app.open(settings);
  pages.push(page);
  return page;
}

/** An organiser's page with teams on offer, and `call` to act as a second organiser would. */
export async function tonight(lobby = roster(10), settings = {}) {
  const page = await open(settings);
  const league = await (await page.request.post(`${app.url}/api/v1/leagues`, { data: { name: "Friday" } })).json();
  const call = async (method, path, data) => {
    const headers = { authorization: `Bearer ${league.link.token}` };
    const answer = await page.request.fetch(`${app.url}/api/v1/leagues/${league.id}${path}`, { method, data, headers });
    assert.ok(answer.ok(), await answer.text());
    return answer.json();
  };
  await call("POST", "/evening/balance", { roster: lobby });
  await page.goto(`${app.url}/#/link/${league.link.token}`);
  await page.locator(".teams-tonight").waitFor();
  return { page, call };
}

export async function member(call, settings) {
  const { token } = await call("POST", "/links", { privilege: "member", label: "Sign up" });
  const page = await open(settings);
  await page.goto(`${app.url}/#/link/${token}`);
  await page.locator("input[name=name]").waitFor();
  return page;
}

function signal() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

/** Holds back the answer to the next such request, until `release` is called. */
export async function holdAnswer(page, method, address) {
  const fetched = signal();
  const released = signal();
  let isHolding = false;
  await page.route(address, async (route) => {
    if (isHolding || route.request().method() !== method) return route.fallback();
    isHolding = true;
    const response = await route.fetch();
    fetched.resolve();
    await released.promise;
    await route.fulfill({ response });
  });
  return { fetched: fetched.promise, release: released.resolve };
}

export async function loseAnswer(route) {
  await route.fetch();
  await route.abort();
}

export async function saveDialog(page) {
  await page.locator("dialog .primary").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

export async function chooseGroup(page, label, names) {
  await click(page, label);
  for (const name of names) await page.locator("dialog .chips button", { hasText: name }).click();
  await saveDialog(page);
}
