// Drafts, auctions and cups, with an organiser and captains on their phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { click, sides, start } from "./harness.js";
import { newLeague, toast } from "./league.js";
import { PHONE, PUBLIC_URL } from "./tour.js";

let app;
before(async () => (app = await start({ flags: ["--public-url", PUBLIC_URL] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

const TEN = readFileSync("examples/roster.csv", "utf8");
const FORTY = readFileSync("tests/cli/league/sixty-members.csv", "utf8").split("\n").slice(0, 41).join("\n");

const settled = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy]"));
const namesIn = (locator) => locator.evaluateAll((rows) => rows.map((row) => row.dataset.name));
const membersOf = (page, team) => namesIn(page.locator(".cup-team").nth(team).locator("[data-name]"));

async function press(page, locator) {
  await locator.click();
  await settled(page);
}

/** A phone that has opened the link of a team's captain, as the organiser's page copies it. */
async function captain(page, team, context) {
  await click(page, "Captains' links");
  await page.locator(`dialog [data-team="${team}"] button`).click();
  await settled(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await click(page, "OK");
  const phone = await app.open(PHONE);
  context.after(() => phone.context().close());
  await phone.goto(link.replace(PUBLIC_URL, app.url));
  await phone.locator(".cup-team", { hasText: "yours" }).waitFor();
  return phone;
}

test("two captains draft from their phones, and the teams are played tonight", async (context) => {
  const { page, show, call } = await newLeague(app, context);
  await show("cups");
  await page.locator("[name=roster]").fill(TEN);
  await click(page, "Begin the draft");
  await page.getByText("Proposed as captains").waitFor();
  const phones = [await captain(page, 1, context), await captain(page, 2, context)];
  const path = `/cups/${page.url().split("/").at(-1)}`;

  // Neither the page nor the server lets a captain pick out of turn, or do an organiser's part.
  assert.equal(await phones[1].locator(".pick").count(), 0);
  const { free } = await call("GET", path);
  const address = `${app.url}/api/v1/${page
    .url()
    .match(/league\/\d+/)[0]
    .replace("league", "leagues")}${path}`;
  const early = await phones[1].request.post(`${address}/picks`, { data: { player: free[0].id } });
  assert.deepEqual([early.status(), (await early.json()).arguments.cause], [409, "out-of-turn"]);
  assert.equal((await phones[0].request.patch(address, { data: { undo: {} } })).status(), 403);

  const picks = [[], []];
  const pick = async (turn) => {
    await phones[turn].getByText("Your pick").waitFor();
    assert.match(
      await phones[turn].locator(".outlook").innerText(),
      /fairest game still possible\s+Gap [\d.]+ · \d+% : \d+%/,
    );
    // One takes the strongest and the other the weakest, so that a trade is due.
    const row = phones[turn].locator(".free-player").nth(-turn);
    const name = await row.getAttribute("data-name");
    await row.locator(".pick").dblclick();
    await page.locator(".last-move", { hasText: name }).waitFor();
    await settled(phones[turn]);
    return name;
  };
  const regretted = await pick(0);
  await press(page, page.locator(".last-move button"));
  await phones[0].locator(".free-player").first().getByText(regretted).waitFor();
  await phones[1].reload();
  for (const turn of [0, 1, 1, 0, 0, 1, 1, 0]) picks[turn].push(await pick(turn));

  await phones[1].getByText("The teams are ready").waitFor();
  for (const turn of [0, 1]) {
    const members = await membersOf(phones[1], turn);
    assert.ok(members.length === 5 && picks[turn].every((name) => members.includes(name)), `${members}`);
  }
  const before = (await call("GET", path)).fairness.gap;
  await press(page, page.locator(".trade button"));
  assert.ok((await call("GET", path)).fairness.gap < before);

  const teams = [await membersOf(page, 0), await membersOf(page, 1)];
  await click(page, "Play tonight");
  await click(page, "OK");
  assert.deepEqual(await sides(page), teams);
});

test("eight teams go from an auction to the final, through a restart and a correction", async (context) => {
  const { page, show, call, matches } = await newLeague(app, context);
  await show("cups");
  await click(page, "Auction");
  await page.locator("[name=name]").fill("March cup");
  await page.locator("[name=roster]").fill(FORTY);
  await click(page, "Begin the auction");
  await page.locator(".lot").waitFor();
  const path = `/cups/${page.url().split("/").at(-1)}`;

  const [rival, bidder] = (await call("GET", path)).teams.filter((team) => !team.purse.barred);
  const phone = await captain(page, bidder.id, context);
  const first = await page.locator(".on-the-block").getAttribute("data-name");
  await press(page, page.locator(`[data-team="${rival.id}"] .pick`));
  await phone.locator(".standing-bid", { hasText: rival.name }).waitFor();
  await phone.locator("[name=amount]").fill("5000");
  await click(phone, "Bid 5000");
  await toast(phone, "at most");
  await phone.locator("[name=amount]").fill("40");
  await click(phone, "Bid 40");
  await page.locator(".standing-bid", { hasText: `40 from ${bidder.name}` }).waitFor();
  await click(page, "Sold");
  await phone.locator(".cup-team", { hasText: "yours" }).locator(`[data-name="${first}"]`, { hasText: "40" }).waitFor();

  await page.getByRole("button", { name: "Unsold", exact: true }).dblclick({ delay: 200 });
  await settled(page);
  assert.equal((await call("GET", path)).free.filter((player) => player.unsold > 0).length, 1);

  for (let lot = 0; await page.locator(".lot").count(); lot++) {
    if (lot === 12) await app.restart();
    const able = page.locator(".bidder .pick:enabled");
    const isWanted = lot % 7 !== 0 && (await able.count()) > 0;
    if (isWanted) await press(page, able.nth(lot % (await able.count())));
    await press(page, page.getByRole("button", { name: isWanted ? "Sold" : "Unsold", exact: true }));
  }
  const { teams } = await call("GET", path);
  assert.deepEqual(
    teams.map((team) => [new Set(team.players.map((seat) => seat.role)).size, team.purse.left >= 0]),
    Array(8).fill([5, true]),
  );

  await click(page, "Draw the bracket");
  await page.locator("dialog [name=final]").selectOption("3");
  await page.locator("dialog .primary").click();
  const win = (fixture, slot) => press(page, page.locator(`[data-fixture="${fixture}"] .contestant`).nth(slot));
  await page.locator('[data-fixture="1"] .contestant').first().dblclick();
  await settled(page);
  for (const fixture of [2, 3, 4, 5]) await win(fixture, 0);
  assert.equal((await matches()).length, 5);

  await app.restart();
  await page.reload();
  await page.getByText("Results and corrections").click();
  await page.locator('[data-played="1"] button').click();
  await page.locator("dialog [name=outcome]").selectOption("1");
  await click(page, "Save");
  await page.locator(".unsettles", { hasText: /Fixture 5 \(Semi-finals\) becomes[^]*Match 5/ }).waitFor();
  await click(page, "Correct it all the same");
  await page.getByText("Played, and no longer counted").waitFor();
  for (const [fixture, slot] of [
    [5, 0],
    [6, 1],
    [7, 1],
    [7, 0],
  ])
    await win(fixture, slot);
  await page.getByText("1-1, game 3").waitFor();
  await win(7, 0);

  const { bracket } = await call("GET", path);
  const champion = bracket.fixtures[0].teams[1].name;
  await phone.locator(".champion", { hasText: champion }).waitFor();
  assert.deepEqual(
    bracket.standings.map((team) => team.place),
    [1, 2, 3, 3, 5, 5, 5, 5],
  );
  assert.equal((await phone.locator(".bracket text", { hasText: /^Fixture \d/ }).allTextContents()).length, 7);

  await page.locator(".as-picture").click();
  await toast(page, "icture");
  const size = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return Math.min(width, height);
  });
  assert.ok(size > 1000, `${size}`);
});

test("hand-made teams are checked against a cap, and a second organiser's result is not doubled", async (context) => {
  const { page, show, call, matches } = await newLeague(app, context, { rules: "plain" });
  await call("PATCH", "/evening", { roster: "A,30\nB,20\nC,15\nD,10" });
  await show("cups");
  await click(page, "By hand, with a cap");
  await page.locator("[name=players]").nth(0).fill("A, B");
  await page.locator("[name=players]").nth(1).fill("C, D");
  await page.locator("[name=cap]").fill("45");
  await click(page, "Check");
  await page.getByText("Worth 50: 5 over the cap of 45").waitFor();
  await click(page, "Enter these teams");
  await toast(page, "Team 1 (+5)");
  await page.reload();
  await page.locator("[name=players]").nth(0).fill("A, D");
  await page.locator("[name=players]").nth(1).fill("B, C");
  await click(page, "Enter these teams");
  await click(page, "Draw the bracket");
  await page.locator("dialog [name=final]").selectOption("3");
  await page.locator("dialog .primary").click();

  await click(page, "A score, a draw or a walkover");
  await call("POST", `/cups/${page.url().split("/").at(-1)}/results`, { winner: 1 });
  await click(page, "Save");
  await page.locator("dialog .refusal", { hasText: "its next game is game 2" }).waitFor();
  assert.equal((await matches()).length, 1);
});
