// Balance never loses work, and never shows or copies a wrong name or number.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { boardOf, box, chooseFile, copied, idle, LINES, nameField, numbered } from "./balance-page.js";
import { partyField, paste, reload, rowNames, seat, tierField } from "./balance-page.js";
import { click, sides, start } from "./harness.js";

const ROSTER = numbered(LINES);

let app;
let page;
before(async () => (app = await start()));
after(() => app.stop());
afterEach(async () => {
  await page.context().close();
  assert.deepEqual(app.problems.splice(0), []);
});

async function openWith(text, settings) {
  page = await app.open(settings);
  await paste(page, text);
}

async function fixTwoRows() {
  await tierField(page, "Ward Bot").selectOption("Master");
  await nameField(page, "Moonblade").fill("Moon Knight");
  await idle(page);
}

async function assertFixesHold() {
  await idle(page);
  assert.equal(await tierField(page, "Ward Bot").inputValue(), "Master");
  assert.ok((await sides(page)).flat().includes("Moon Knight"));
}

/** Holds back the next request to a route. `release` lets it go, and waits for its answer. */
async function holdBack(route) {
  let caught;
  const held = new Promise((resolve) => (caught = resolve));
  await page.route(route, (request) => caught(request), { times: 1 });
  const release = async () => {
    const request = await held;
    await request.continue();
    await (await request.request().response()).finished();
    // A later round trip ends after the page has taken this answer.
    await page.evaluate(() => fetch("healthz").then((response) => response.text()));
  };
  return { held, release };
}

const teamOf = async (name) => (await sides(page)).findIndex((team) => team.includes(name));

test("a wrong or empty file leaves the typed roster as it is", async () => {
  await openWith(ROSTER);
  await fixTwoRows();
  const picture = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  for (const [name, content] of Object.entries({ "empty.txt": Buffer.alloc(0), "photo.png": picture })) {
    await chooseFile(page, name, content);
    await page.getByRole("alert").filter({ hasText: name }).waitFor();
    assert.equal(await box(page).inputValue(), ROSTER);
    await assertFixesHold();
  }
});

test("the sample, Clear and another file can each be undone, also after a reload", async () => {
  await openWith(ROSTER);
  await fixTwoRows();
  const [blue, red] = await sides(page);
  await seat(page, blue[0]).click();
  await seat(page, red[0]).click();
  const mine = await boardOf(page);
  const otherFile = async () => {
    await chooseFile(page, "other.csv", readFileSync("examples/roster.csv"));
    await page.getByRole("button", { name: "Undo: the file" }).waitFor();
  };
  for (const destroy of [() => click(page, "Try a sample"), () => click(page, "Clear"), otherFile]) {
    await destroy();
    const destroyed = await boardOf(page);
    assert.notDeepEqual(destroyed, mine);
    await reload(page);
    await page.locator(".undo").click();
    assert.deepEqual(await boardOf(page), mine);
    await page.locator(".redo").click();
    assert.deepEqual(await boardOf(page), destroyed);
    await page.keyboard.press("Control+z");
    assert.equal(await box(page).inputValue(), ROSTER);
  }
});

test("a dropped request keeps every fix and lock, copies nothing stale, and can be tried again", async () => {
  await openWith(ROSTER);
  await fixTwoRows();
  await click(page, "Lock Moon Knight in this seat");
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await page.route("**/api/**", (route) => route.abort());
  await paste(page, `${ROSTER}\n11. Late Comer / Gold 1`);
  await page.getByRole("alert").filter({ hasText: "does not answer" }).waitFor();
  await page.locator(".board.stale").waitFor();
  await click(page, "Copy for chat");
  await page.locator("#toast.failed").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "before");
  await page.unroute("**/api/**");
  await click(page, "Try again");
  await assertFixesHold();
  assert.equal((await rowNames(page)).length, 11);
  assert.equal(await page.getByLabel("Lock Moon Knight in this seat").getAttribute("aria-pressed"), "true");
});

test("a late answer does not replace the answer to a later edit", async () => {
  await openWith(ROSTER);
  const slow = await holdBack("**/balance");
  await nameField(page, "Moonblade").fill("First");
  await slow.held;
  await nameField(page, "First").fill("Second");
  await seat(page, "Second").waitFor();
  await slow.release();
  assert.ok((await copied(page)).includes("Second"));
  assert.equal(await seat(page, "First").count(), 0);
});

test("a file that is read late does not replace what was typed meanwhile", async () => {
  await openWith(ROSTER);
  const slow = await holdBack("**/roster");
  await chooseFile(page, "slow.csv", readFileSync("examples/roster.csv"));
  await slow.held;
  await paste(page, `${ROSTER}\n11. Late Comer / Gold 1`);
  await slow.release();
  await page.getByRole("alert").filter({ hasText: "slow.csv" }).waitFor();
  assert.match(await box(page).inputValue(), /Late Comer/);
});

test("fixes follow their players through a renumbered list, another game and a reload", async () => {
  await openWith(ROSTER);
  await fixTwoRows();
  await paste(page, numbered(LINES.toReversed()));
  await assertFixesHold();
  await page.getByLabel("Game", { exact: true }).selectOption("aram");
  await assertFixesHold();
  await page.getByLabel("Game", { exact: true }).selectOption("overwatch");
  await idle(page);
  await page.getByLabel("Game", { exact: true }).selectOption("lol");
  await assertFixesHold();
  await reload(page);
  await assertFixesHold();
});

test("a late player is typed beside a workbook, which outlasts a reload and another game", async () => {
  await openWith("");
  await chooseFile(page, "signups.xlsx", readFileSync("crates/import/tests/roster/fixtures/sheet.xlsx"));
  await page.locator(".entry").first().waitFor();
  const fromFile = await rowNames(page);
  await paste(page, "Late Comer / Gold 1 / top");
  await reload(page);
  await page.getByLabel("Game", { exact: true }).selectOption("aram");
  await idle(page);
  assert.deepEqual(await rowNames(page), [...fromFile, "Late Comer"]);
});

test("answering for one unranked player keeps the answer for the other", async () => {
  await openWith(numbered(LINES.with(0, "Sunrise / top").with(1, "Quiet Storm / jungle")));
  const form = (name) => page.locator(".unranked form", { hasText: name });
  await form("Sunrise").locator("select").selectOption("Gold 1");
  await form("Quiet Storm").locator("select").selectOption("Iron 2");
  await form("Sunrise").getByRole("button").click();
  await idle(page);
  await form("Quiet Storm").getByRole("button").click();
  assert.equal(await tierField(page, "Quiet Storm").inputValue(), "Iron 2");
  assert.equal(await tierField(page, "Sunrise").inputValue(), "Gold 1");
});

test("rows from Excel are read again cell by cell, and mending one keeps what is typed in the other", async () => {
  const rows = LINES.map((line) => line.split(" / ").slice(0, 3).join("\t"));
  await openWith(["name\ttier\trole", ...rows].join("\n").replace("Gold 3", "Glod 3").replace("Gold 4", "Glod 4"));
  for (const line of ["Line 5", "Line 6"]) {
    await page.getByLabel(line).fill((await page.getByLabel(line).inputValue()).replace("Glod", "Gold"));
  }
  await click(page, "Read again");
  await reload(page);
  assert.equal(await page.getByLabel("Line 6").inputValue(), rows[4]);
  await click(page, "Read again");
  assert.equal((await sides(page)).flat().length, 10);
  assert.equal(await tierField(page, "Last Hit").inputValue(), "Gold 3");
});

test("leaving out a repeated line keeps the player's first", async () => {
  await openWith([...LINES, LINES[2]].join("\n"));
  await click(page, "Leave out");
  assert.equal((await sides(page)).flat().filter((name) => name === "Paper Crane").length, 1);
  assert.equal((await rowNames(page)).length, 10);
});

for (const [way, settings] of Object.entries({ click: {}, tap: { hasTouch: true, isMobile: true } })) {
  test(`a ${way} on Copy straight after a name is fixed copies the new name`, async () => {
    await openWith(ROSTER, settings);
    await nameField(page, "Moonblade").fill("Moon Knight");
    const chat = await copied(page, () => page.getByRole("button", { name: "Copy for chat", exact: true })[way]());
    assert.ok(chat.includes("Moon Knight") && !chat.includes("Moonblade"), chat);
  });
}

test("a Korean syllable that is being composed outlasts the redraws that it causes", async () => {
  await openWith(ROSTER);
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) => keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await nameField(page, "Moonblade").fill("");
  for (const steps of ["ㄷ다달", "ㅂ비빛"]) {
    for (const text of steps) {
      await compose(text);
      await page.locator(`.seat[data-name$="${text}"]`).waitFor();
    }
    await keyboard.send("Input.insertText", { text: steps.at(-1) });
  }
  assert.equal(await page.evaluate(() => document.activeElement.value), "달빛");
  assert.ok((await copied(page)).includes("달빛"));
});

test("an answer that comes between a button's press and its release does not take the click", async () => {
  await openWith(ROSTER, { viewport: { width: 1200, height: 2400 } });
  const slow = await holdBack("**/balance");
  // The answer adds a bench, which moves the rows down.
  await box(page).fill(`${ROSTER}\n11. Late Comer / Gold 1`);
  await slow.held;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60000);
  await page.getByLabel("Remove: Sunrise#KR1").hover();
  await page.mouse.down();
  await slow.release();
  await page.mouse.up();
  await page.clock.resume();
  await page.getByRole("button", { name: "Bring back Sunrise#KR1" }).waitFor();
});

test("locking every seat, an autofilled one too, changes no figure", async () => {
  await openWith(numbered(LINES.map((line) => line.replace(/ \/ support/, " / mid"))));
  await page.locator(".tag", { hasText: "autofill" }).first().waitFor();
  for (const lock of await page.locator(".lock").all()) await lock.click();
  const locked = await boardOf(page);
  await click(page, "Balance around the locks");
  assert.deepEqual(await boardOf(page), locked);
});

test("a lock outlasts the board's absence, and ends on the bench", async () => {
  const eleven = numbered([...LINES, "Late Comer / Gold 1"]);
  await openWith(eleven);
  const [blue] = await sides(page);
  await click(page, `Lock ${blue[3]} in this seat`);
  await paste(page, `${eleven}\n12. Typo / Glod 9 / mdi`);
  assert.equal(await page.locator(".board").count(), 0);
  await paste(page, numbered([...LINES, "Late Comer / Challenger"].toReversed()));
  const { teams, bench } = await boardOf(page);
  assert.deepEqual([teams[0].seats[3].name, teams[0].seats[3].isLocked], [blue[3], true]);
  await seat(page, blue[3]).click();
  await seat(page, bench[0]).click();
  assert.deepEqual((await boardOf(page)).bench, [blue[3]]);
  assert.equal(await page.getByRole("button", { name: "Balance around the locks" }).count(), 0);
});

test("a rename keeps rivals apart, and keeps swaps made by hand", async () => {
  await openWith(numbered(LINES.with(3, `${LINES[3]} (apart: Ward Bot)`)));
  const [blue, red] = await sides(page);
  await seat(page, blue[1]).click();
  await seat(page, red[1]).click();
  const swapped = await sides(page);
  await nameField(page, "Ward Bot").fill("Warden");
  const renamed = swapped.map((team) => team.map((name) => (name === "Ward Bot" ? "Warden" : name)));
  assert.deepEqual(await sides(page), renamed);
  await page.getByText("apart from Warden").waitFor();
  for (const option of ["Option 1", "Option 2", "Option 3"]) {
    await click(page, option);
    assert.notEqual(await teamOf("Last Hit"), await teamOf("Warden"));
  }
});

test("a duo made in the rows stays apart from one that is typed later", async () => {
  await openWith(ROSTER);
  await partyField(page, "Last Hit").selectOption("1");
  await partyField(page, "Ward Bot").selectOption("1");
  await paste(page, numbered(LINES.with(5, `${LINES[5]} (duo: Blue Buff)`)));
  const names = ["Last Hit", "Ward Bot", "Moonblade", "Blue Buff"];
  assert.deepEqual(await Promise.all(names.map((name) => partyField(page, name).inputValue())), ["2", "2", "1", "1"]);
});

test("a row takes back a pin, and a new tier keeps an adjustment", async () => {
  const rows = LINES.map((line) => `${line.split(" / ").slice(0, 3)},${line.startsWith("Ward") ? "top,+2" : ","}`);
  await openWith(["name,tier,role,pin,adjust", ...rows].join("\n"));
  const placeOf = async (name) => (await sides(page))[await teamOf(name)].indexOf(name);
  assert.equal(await placeOf("Ward Bot"), 0);
  await click(page, "Take back for Ward Bot: pinned to Top");
  assert.equal(await placeOf("Ward Bot"), 4);
  await tierField(page, "Ward Bot").selectOption("Silver 3");
  const seats = (await boardOf(page)).teams.flatMap((team) => team.seats);
  const strengthOf = (name) => seats.find((it) => it.name === name).strength;
  assert.ok(strengthOf("Ward Bot") > strengthOf("Cloud Bread"), "two supports of one tier differ by the adjustment");
});

test("a game that was told from a file is not held against the next roster", async () => {
  await openWith("");
  await chooseFile(page, "teammatch.json", readFileSync("crates/import/tests/roster/fixtures/teammatch.json"));
  await sides(page);
  assert.equal(await page.getByLabel("Game", { exact: true }).inputValue(), "teammatch");
  await paste(page, ROSTER);
  assert.equal(await page.getByLabel("Game", { exact: true }).inputValue(), "lol");
  assert.equal((await sides(page)).flat().length, 10);
});

test("too few players for the chosen number of teams is put in the page's words, with a way out", async () => {
  const others = LINES.map((line) => `Other ${line}`);
  await openWith(numbered([...LINES, ...others]));
  await page.getByLabel("Teams").selectOption("4");
  await idle(page);
  await paste(page, ROSTER);
  assert.match(await page.getByRole("alert").innerText(), /only 10 can play\. Add 10 more\. .* ask for 2 teams/);
  await click(page, "As many teams as there are players for");
  assert.equal((await sides(page)).flat().length, 10);
});

test("a double click on Remove does not take the next row too", async () => {
  await openWith(ROSTER, { viewport: { width: 1200, height: 2400 } });
  await page.getByLabel("Remove: Last Hit").dblclick();
  await idle(page);
  assert.equal((await rowNames(page)).length, 9);
});
