// The lab's form and findings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";

let app;
before(async () => (app = await start()));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

const setting = (page, key) => page.locator(`[name="${key}"]`);
const sweepOf = (page) => page.getByLabel("Setting to sweep");

async function type(page, values) {
  for (const [key, text] of Object.entries(values)) {
    await setting(page, key).fill(text);
    await setting(page, key).blur();
  }
}

async function openStudy(name, values = {}) {
  const page = await app.open();
  await page.goto(`${app.url}/#/lab/${name}`);
  await type(page, values);
  return page;
}

const openTinyCity = () => openStudy("city-tax", { weeks: "60", replicates: "1", sweep: "5, 15" });

async function savedFile(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Save as TOML")]);
  return readFileSync(await saved.path(), "utf8");
}

test("with the sweep set to None, the saved file has no sweep", async () => {
  const page = await openStudy("city-tax");
  assert.match(await savedFile(page), /\[sweep\]/);
  await sweepOf(page).selectOption({ label: "None" });
  assert.doesNotMatch(await savedFile(page), /sweep/);
});

test("Run works again after a refused setting and after a dropped request", async () => {
  const page = await openTinyCity();
  await type(page, { sweep: "20..0" });
  await page.getByRole("alert").getByText("A sweep takes").waitFor();
  await sweepOf(page).selectOption({ label: "None" });
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.route("**/lab/run", (route) => route.abort(), { times: 1 });
  await click(page, "Run");
  await page.getByRole("alert").getByText("does not answer").waitFor();
  await click(page, "Run");
  await page.locator(".findings").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("what the variants compare cannot be overridden, and variants that no longer differ are named", async () => {
  const page = await openStudy("channel-splits");
  await page.getByText("How channels are cut = equal width").waitFor();
  assert.equal(await page.locator('[name="pairing.split"], option[value="pairing.split"]').count(), 0);
  await page.getByText("All other settings").click();
  await setting(page, "pairing.kind").selectOption("queue");
  await page.getByText("results will be equal: equal width, equal population, one channel").waitFor();
});

test("two sweeps draw a grid, and a setting without effect says what it needs", async () => {
  const page = await openStudy("walls-and-duos", { players: "800", replicates: "1", cross: "0, 0.3" });
  await click(page, "Run");
  const grid = page.locator(".findings svg.heat").first();
  await grid.waitFor();
  assert.equal(await grid.locator("rect").count(), 6);
  await page.getByLabel("Second setting, for a grid").selectOption({ label: "None" });
  await page.getByText("no effect: parties.advantage. It needs parties.share > 0.").waitFor();
});

test("an answer names the swept setting in words", async () => {
  const page = await openStudy("factors", { replicates: "1", players: "100", games: "20", sweep: "0, 0.5" });
  await click(page, "Run");
  await page.locator(".findings .lead", { hasText: "Share of games on a player's usual pick = 0.5" }).waitFor();
  const shown = await page.locator(".findings > :not(pre)").allTextContents();
  assert.doesNotMatch(shown.join(), /loyalty/);
});

test("a legend tells the cases apart, however long the swept setting's name", async () => {
  const page = await openStudy("queue", { replicates: "1", games: "5", days: "2" });
  await sweepOf(page).selectOption("warmup");
  await type(page, { players: "100", sweep: "0, 1" });
  await click(page, "Run");
  await page.locator(".findings svg text").getByText("slow widening, 1", { exact: true }).first().waitFor();
});

test("a reload keeps the form, with a faulty field there to be mended", async () => {
  const page = await openStudy("hidden-mmr", { pull: "0.04" });
  await setting(page, "pairing.kind").selectOption("queue");
  await page.getByText("All other settings").click();
  await type(page, { "queue.widen": "fast" });
  await page.getByRole("alert").waitFor();
  await setting(page, "games").fill("12");
  await page.reload();
  await page.getByRole("alert").waitFor();
  const values = ["pull", "pairing.kind", "queue.widen", "games"].map((key) => setting(page, key).inputValue());
  assert.deepEqual(await Promise.all(values), ["0.04", "queue", "fast", "12"]);
  assert.ok(await setting(page, "queue.widen").isVisible());
  await click(page, "Start over");
  await page.getByRole("alert").waitFor({ state: "detached" });
  assert.equal(await setting(page, "pull").inputValue(), "0.08");
});

test("a late run never replaces a newer one, and findings say when the form has moved on", async () => {
  const page = await openTinyCity();
  const held = new Promise((resolve) => page.route("**/lab/run", resolve, { times: 1 }));
  await click(page, "Run");
  const first = await held;
  await type(page, { weeks: "72" });
  await click(page, "Run");
  await page.locator(".findings pre", { hasText: "weeks = 72" }).waitFor();
  await first.continue();
  await (await first.request().response()).finished();
  // The page reads the late answer before this later one.
  await savedFile(page);
  assert.match(await page.locator(".findings pre").innerText(), /weeks = 72/);
  assert.equal(await page.getByText("The settings have changed").count(), 0);
  await type(page, { weeks: "84" });
  await page.getByText("The settings have changed").waitFor();
});
