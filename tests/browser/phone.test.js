// Every page on a touch screen of 320 px.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { sides, start } from "./harness.js";
import { faultsOnAPhone } from "./phone.js";
import { LONG_NAMES, PHONE, PUBLIC_URL, tour } from "./tour.js";

let app;
before(async () => (app = await start({ flags: ["--public-url", PUBLIC_URL] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

for (const locale of ["en", "ko"]) {
  test(`no page in ${locale} scrolls sideways, cuts a name or has a target too small for a thumb`, async () => {
    const faults = [];
    await tour(app, { ...PHONE, locale }, async (name, page) => {
      faults.push(...(await faultsOnAPhone(page)).map((fault) => `${name}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

test("the board shows whole Riot IDs, and strengths that add up to each total", async () => {
  const page = await app.open(PHONE);
  await page.locator("#roster").fill(LONG_NAMES);
  const teams = await sides(page);
  for (const [side, names] of teams.entries()) {
    const shown = await page.locator(`.seat.side-${side} .name:visible`).allInnerTexts();
    assert.deepEqual(shown, names);
    const strengths = await page.locator(`.seat.side-${side} .strength:visible`).allInnerTexts();
    const sum = strengths.reduce((total, strength) => total + Number(strength), 0);
    assert.equal(sum.toFixed(1), await page.locator(`.total.side-${side} strong`).innerText());
  }
});

test("a tap on a seat picks its player, and a tap anywhere on the lock locks them", async () => {
  const page = await app.open(PHONE);
  await page.locator("#roster").fill(LONG_NAMES);
  const [blue, red] = await sides(page);
  const seat = (name) => page.locator(`.seat[data-name="${name}"]`);
  await seat(blue[0]).tap();
  await seat(red[0]).tap();
  await seat(red[0]).and(page.locator(".side-0")).waitFor();
  await sides(page);
  const lock = seat(blue[1]).locator(".lock");
  await lock.tap({ position: { x: 4, y: 4 } });
  await lock.and(page.locator("[aria-pressed=true]")).waitFor();
  assert.equal(await page.locator(".picked").count(), 0);
});
