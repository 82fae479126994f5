// The Tonight page: its controls, and that no reload, poll or lost request costs any work.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { click, sides, start } from "./harness.js";

const NAMES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel", "Ivy", "Juniper", "Kapok", "Larch"];
const TIERS = ["Gold 1", "Silver 2", "Platinum 3", "Gold 4"];
const PHONE = { viewport: { width: 320, height: 700 }, hasTouch: true };

const roster = (count) =>
  NAMES.slice(0, count)
    .map((name, index) => `${name} / ${TIERS[index % TIERS.length]}`)
    .join("\n");
const named = (page, name) => page.getByRole("button", { name, exact: true });
const seat = (page, name) => page.locator(".seat .who").filter({ hasText: name });
const chip = (page, name) => page.locator("#page .chips button").filter({ hasText: name });
const lock = (page, name) => named(page, `Lock ${name} in this seat`);
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const wish = (page, text) => page.locator(".wishes li").filter({ hasText: text });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const sorted = (teams) => teams.map((team) => team.toSorted());
/** The page polls at once when it comes back into sight. */
const pollNow = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

let app;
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
async function tonight(lobby = roster(10), settings = {}) {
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

async function member(call, settings) {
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
async function holdAnswer(page, method, address) {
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

async function loseAnswer(route) {
  await route.fetch();
  await route.abort();
}

async function saveDialog(page) {
  await page.locator("dialog .primary").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

async function chooseGroup(page, label, names) {
  await click(page, label);
  for (const name of names) await page.locator("dialog .chips button", { hasText: name }).click();
  await saveDialog(page);
}

test("a party and rivals shape the teams, stay on show, and can be removed", async () => {
  const { page, call } = await tonight();
  const [blue, red] = await sides(page);
  await chooseGroup(page, "Keep together", [blue[0], red[0]]);
  await chooseGroup(page, "Keep apart", [blue[0], blue[1]]);
  await click(page, "Balance again");
  const team = (await sides(page)).find((names) => names.includes(blue[0]));
  assert.ok(team.includes(red[0]) && !team.includes(blue[1]));

  await page.reload();
  await wish(page, "Together").filter({ hasText: red[0] }).getByRole("button", { name: "Remove" }).click();
  await wish(page, "Apart").filter({ hasText: blue[1] }).getByRole("button", { name: "Remove" }).click();
  await page.locator(".wishes").waitFor({ state: "detached" });
  const { parties, rivals } = await call("GET", "/evening");
  assert.deepEqual([parties, rivals], [undefined, undefined]);
});

test("a latecomer is in no teams until they have arrived", async () => {
  const { page } = await tonight(roster(11), PHONE);
  await named(page, "Coming late").tap();
  await page.getByLabel("Who").selectOption({ label: "Elm" });
  await saveDialog(page);
  await click(page, "Balance again");
  await sides(page);
  assert.equal(await seat(page, "Elm").count(), 0);
  await wish(page, "Elm is coming late").getByRole("button", { name: "Arrived" }).tap();
  await page.getByText("Someone has come or gone").waitFor();
  await click(page, "Balance again");
  await seat(page, "Elm").waitFor();
  assert.equal(await page.locator(".wishes").count(), 0);
});

test("someone who leaves after a game is gone with its result, unless they stay", async () => {
  const { page } = await tonight(roster(11));
  const [[leaver, stayer]] = await sides(page);
  for (const label of [leaver, stayer]) {
    await click(page, "Leaving early");
    await page.getByLabel("Who").selectOption({ label });
    await saveDialog(page);
  }
  await wish(page, `${stayer} leaves after game 1`).getByRole("button", { name: "Staying" }).click();
  await click(page, "Blue won");
  await heading(page, "Here tonight: 10");
  await click(page, "Next game");
  await heading(page, "Game 2");
  const playing = (await sides(page)).flat();
  assert.ok(playing.includes(stayer) && !playing.includes(leaver));
});

test("a series keeps the teams and their score, and a double click counts once", async () => {
  const { page, call } = await tonight();
  const [blue, red] = await sides(page);
  await seat(page, blue[0]).click();
  await seat(page, red[0]).click();
  const teams = await sides(page);
  await page.getByLabel("Series length").selectOption({ label: "Best of 3" });
  await page.locator(".series", { hasText: "Blue 0 : 0 Red" }).waitFor();
  assert.deepEqual(await sides(page), teams);

  await click(page, "Blue won");
  await page.locator(".series", { hasText: "Blue 0 : 1 Red" }).waitFor();
  assert.deepEqual(await sides(page), teams.toReversed());
  await named(page, "Blue won").dispatchEvent("click", { detail: 2 });
  await click(page, "Red won");
  await page.locator(".outcome").waitFor();
  const winners = (await sides(page)).findIndex((team) => team.includes(teams[0][0]));
  assert.equal(await page.locator(".outcome").innerText(), ["Blue won", "Red won"][winners]);
  assert.ok((await page.locator(".series").innerText()).includes(["Blue 2 : 0 Red", "Blue 0 : 2 Red"][winners]));
  assert.equal((await call("GET", "/evening")).games.length, 2);
});

test("open teams swap sides, and after a reload a lean keeps to the same teams", async () => {
  const { page } = await tonight();
  const first = await sides(page);
  await click(page, "Swap sides");
  assert.deepEqual(await sides(page), first.toReversed());
  await click(page, "Blue won");
  await click(page, "Same teams, swap sides");
  await heading(page, "Game 2");
  await page.reload();
  await click(page, "Lanes");
  await page.getByRole("button", { name: "Lanes", pressed: true }).waitFor();
  assert.deepEqual(sorted(await sides(page)), sorted(first));
});

test("locks and typed text outlast a reload, a poll and a paste, and a lock ends on the bench", async () => {
  const { page, call } = await tonight();
  const [blue, red] = await sides(page);
  await lock(page, blue[1]).click();
  await lock(page, red[3]).click();
  await page.locator("#lobby").fill(roster(12));
  await page.reload();
  await sides(page);
  await call("POST", "/evening/signups", { name: "Kapok" });
  await pollNow(page);
  await heading(page, "Here tonight: 11");
  await click(page, "Make teams");
  await heading(page, "Here tonight: 12");
  const pasted = await sides(page);
  assert.deepEqual([pasted[0][1], pasted[1][3]], [blue[1], red[3]]);
  assert.equal(await page.locator(".lock[aria-pressed=true]").count(), 2);
  assert.equal(await page.locator("#lobby").inputValue(), "");

  await lock(page, red[3]).click();
  await seat(page, blue[1]).click();
  await page.locator(".bench .who").first().click();
  await page.locator(".bench", { hasText: blue[1] }).waitFor();
  await named(page, "Balance again").waitFor();
});

test("a wrong file, or a lobby that gets no answer, leaves the typed text and the teams", async () => {
  const { page } = await tonight();
  const teams = await sides(page);
  await page.locator("#lobby").fill("Kapok / Gold 2");
  const file = { name: "photo.png", mimeType: "image/png", buffer: Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1]) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator("#lobby + .alert").waitFor();
  await page.route("**/evening/balance", (route) => route.abort());
  await click(page, "Make teams");
  await page.locator("#lobby + .alert", { hasText: "does not answer" }).waitFor();
  assert.equal(await page.locator("#lobby").inputValue(), "Kapok / Gold 2");
  assert.deepEqual(await sides(page), teams);
});

test("a refused replacement keeps the leaver, and what was typed", async () => {
  const { page, call } = await tonight();
  const teams = await sides(page);
  await click(page, "Replace a player");
  await page.getByLabel("Who leaves").selectOption({ label: "Birch" });
  await page.locator("dialog input[name=name]").fill("Cedar");
  await page.locator("dialog .primary").click();
  await page.locator("dialog .alert", { hasText: "Cedar" }).waitFor();
  assert.ok((await call("GET", "/evening")).present.some((player) => player.name === "Birch"));
  assert.deepEqual(await sides(page), teams);

  await page.locator("dialog input[name=name]").fill("Kapok");
  await saveDialog(page);
  const replaced = teams.map((team) => team.map((name) => (name === "Birch" ? "Kapok" : name)));
  assert.deepEqual(await sides(page), replaced);
});

test("quick ticks all count, however slow the first answer is", async () => {
  const { page, call } = await tonight(roster(12));
  const slow = await holdAnswer(page, "PATCH", "**/evening");
  for (const name of ["Ash", "Birch", "Cedar"]) await chip(page, name).click();
  assert.equal(await page.locator(".chips [aria-pressed=false]").count(), 3);
  slow.release();
  await heading(page, "Here tonight: 9");
  assert.equal((await call("GET", "/evening")).present.length, 9);
});

test("a late poll does not bring back the teams from before a swap", async () => {
  const { page, call } = await tonight();
  const [blue, red] = await sides(page);
  await call("POST", "/evening/signups", { name: "Kapok" });
  const late = await holdAnswer(page, "GET", "**/players?*");
  await pollNow(page);
  await late.fetched;
  await seat(page, blue[0]).click();
  await seat(page, red[0]).click();
  await named(page, "By hand").waitFor();

  const arrived = page.waitForEvent("requestfinished", (request) => request.url().includes("/players?"));
  // No later poll may put things right, and the page has dealt with the late one before it starts the next.
  await page.route("**/evening", (route) => route.abort());
  late.release();
  await arrived;
  await page.waitForEvent("requestfailed");
  assert.deepEqual(await sides(page), [blue.with(0, red[0]), red.with(0, blue[0])]);
});

test("a result whose answer is lost can be sent again, and counts once", async () => {
  const { page, call } = await tonight();
  await call("POST", "/evening/balance", { best_of: 3 });
  await page.reload();
  await page.locator(".series").waitFor();
  await page.route("**/evening", (route) => route.abort());
  await page.route("**/evening/result", loseAnswer, { times: 1 });
  await click(page, "Blue won");
  await page.locator("#toast", { hasText: "does not answer" }).waitFor();
  const retry = page.waitForResponse("**/evening/result");
  await click(page, "Blue won");
  assert.equal((await (await retry).json()).repeated, true);
  await page.unroute("**/evening");
  await pollNow(page);
  await heading(page, "Game 2");
  assert.equal((await call("GET", "/evening")).games.length, 1);
});

test("a result that arrived without its answer is no failure, and can be undone and given again", async () => {
  const { page, call } = await tonight();
  await page.route("**/evening/result", loseAnswer, { times: 1 });
  await click(page, "Blue won");
  await page.locator(".outcome").waitFor();
  await sides(page);
  assert.equal(await page.locator("#toast").innerText(), "");
  await click(page, "Undo the result");
  await click(page, "Blue won");
  await page.locator(".outcome", { hasText: "Blue won" }).waitFor();
  assert.equal((await call("GET", "/evening")).games.filter((game) => !game.void).length, 1);
});

test("an undo says so if other teams have been made since", async () => {
  const { page, call } = await tonight();
  await click(page, "Blue won");
  await page.route("**/undo", async (route) => {
    await call("POST", "/evening/balance", {});
    await route.continue();
  });
  await click(page, "Undo the result");
  await page.locator("#toast.failed", { hasText: /teams.*since/i }).waitFor();
});

test("two games at once do not share one game's number", async () => {
  const { page } = await tonight(readFileSync("tests/cli/league/twenty-three.txt", "utf8"));
  await heading(page, "2 games at once · none finished yet");
  await click(page, "Team 3 won");
  await heading(page, "2 games at once · 1 finished tonight");
  await page.locator(".outcome", { hasText: "Team 3 won" }).waitFor();
});

test("a game still in play keeps its seats and length while the other's sides, locks and series change", async () => {
  const { page } = await tonight(readFileSync("tests/cli/league/twenty-three.txt", "utf8"));
  await click(page, "Team 1 won");
  await click(page, "Next game");
  await page.locator(".in-play", { hasText: "Still playing" }).waitFor();
  const [blue, red] = await sides(page);
  await page.getByLabel("Series length").selectOption({ label: "Best of 3" });
  await page.locator(".series").waitFor();
  assert.deepEqual(await sides(page), [blue, red]);

  await lock(page, blue[0]).click();
  await lock(page, red[7]).click();
  await click(page, "Balance around the locks");
  const [blues, reds] = await sides(page);
  assert.deepEqual([blues[0], blues.slice(5), reds.slice(5)], [blue[0], blue.slice(5), red.slice(5)]);
  assert.equal(await page.locator(".series").count(), 1);

  await click(page, "Swap sides");
  assert.deepEqual(await sides(page), [
    [...reds.slice(0, 5), ...blue.slice(5)],
    [...blues.slice(0, 5), ...red.slice(5)],
  ]);
});

test("the evening ends after a question, and a file starts the next", async () => {
  const { page } = await tonight();
  await click(page, "End the evening");
  await saveDialog(page);
  await heading(page, "Here tonight: 0");
  await page.getByLabel("Series length").selectOption({ label: "Best of 5" });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "lobby.txt"));
    return transfer;
  }, roster(11));
  await page.locator("#lobby").dispatchEvent("drop", { dataTransfer });
  await page.locator(".series", { hasText: "Best of 5" }).waitFor();
  await page.getByText("New to the league: Kapok").waitFor();
});

test("a member who signs up with Enter sees the next game", async () => {
  const { call } = await tonight();
  const page = await member(call);
  await page.locator("input[name=name]").fill("Kapok");
  await page.keyboard.press("Enter");
  await heading(page, "Here tonight: 11");
  await call("POST", "/evening/result", { winner: 0 });
  await call("POST", "/evening/balance", {});
  await heading(page, "Game 2");
  await seat(page, "Kapok").waitFor();
  assert.equal(await page.locator("input[name=name]:focus").count(), 1);
});

test("a Korean syllable is composed through a poll's redraw, and the form outlasts a reload", async () => {
  const { call } = await tonight();
  const page = await member(call, { ...PHONE, locale: "ko" });
  const name = page.locator("input[name=name]");
  await page.locator("form select").selectOption("Gold 2");
  await name.tap();
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) => keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "달" });
  await compose("비");
  await call("POST", "/evening/signups", { name: "Kapok" });
  await call("POST", "/evening/result", { winner: 0 });
  await pollNow(page);
  await page.locator(".outcome").waitFor();
  await compose("빛");
  await keyboard.send("Input.insertText", { text: "빛" });
  assert.equal(await name.inputValue(), "달빛");

  await page.reload();
  assert.equal(await name.inputValue(), "달빛");
  assert.equal(await page.locator("form select").inputValue(), "Gold 2");
});

test("a copy has the teams after a swap that is under way, and another has the evening's summary", async () => {
  const { page, call } = await tonight(roster(11));
  const [blue] = await sides(page);
  const slow = await holdAnswer(page, "POST", "**/evening/swap");
  await seat(page, blue[0]).click();
  await page.locator(".bench .who").click();
  await slow.fetched;
  await click(page, "Copy for chat");
  slow.release();
  await page.locator("#toast", { hasText: "Copied" }).click();
  const { proposal } = await call("GET", "/evening");
  assert.equal(await clipboard(page), proposal.chats[proposal.chosen]);

  await click(page, "Red won");
  await click(page, "Copy the evening's summary");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  assert.equal(await clipboard(page), (await call("GET", "/evening/share")).chat);
});

test("the sign-up link's copying starts within the click, as Safari requires", async () => {
  const { page } = await tonight();
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) => {
      document.body.dataset.writtenDuring = window.event?.type;
      return write(items);
    };
  });
  await click(page, "Copy a sign-up link");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  assert.match(await clipboard(page), /^https:\/\/games\.example\.org\/#\/link\//);
  assert.equal(await page.locator("body").getAttribute("data-written-during"), "click");
});

test("choosing a series keeps a swap made by hand, even when someone has come since", async () => {
  const { page, call } = await tonight();
  const [blue, red] = await sides(page);
  await seat(page, blue[0]).click();
  await seat(page, red[0]).click();
  const teams = await sides(page);
  await call("POST", "/evening/signups", { name: "Larch", tier: "Challenger" });
  await page.reload();
  await page.getByLabel("Series length").selectOption({ label: "Best of 3" });
  await page.locator(".series").waitFor();
  assert.deepEqual(await sides(page), teams);
});

test("a member withdraws only their own sign-up, and the organiser accepts a new tier with a tap", async () => {
  const { page, call } = await tonight();
  const [one, other] = [await member(call, PHONE), await member(call)];
  await one.locator("input[name=name]").fill("Kapoc");
  await click(one, "Sign up");
  await wish(one, "You signed up Kapoc").waitFor();
  await other.locator("input[name=name]").fill("Kapoc");
  await click(other, "Sign up");
  await other.locator("#toast", { hasText: "on the list already" }).waitFor();
  assert.equal(await named(other, "Withdraw").count(), 0);
  await click(one, "Withdraw");
  await heading(one, "Here tonight: 10");
  assert.equal((await call("GET", "/players")).total, 10);

  const signUps = new URL(`/api/v1/leagues/${page.url().split("/").at(-1)}/evening/signups`, app.url).href;
  await one.request.post(signUps, { data: { name: "Ash", tier: "Diamond 4" } });
  await pollNow(page);
  await wish(page, "Gold 1 → Diamond 4").getByRole("button", { name: "Accept" }).click();
  await page.locator(".claims").waitFor({ state: "detached" });
  assert.equal((await call("GET", "/evening")).present[0].tier.en, "Diamond 4");
});

test("copying the sign-up link again gives the same link", async () => {
  const { page, call } = await tonight();
  for (let copies = 0; copies < 2; copies++) {
    await Promise.all([page.waitForResponse("**/links"), click(page, "Copy a sign-up link")]);
    await page.reload();
  }
  assert.equal((await call("GET", "/links")).links.length, 2);
});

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
