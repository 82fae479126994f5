// The static app on a phone: from a plain file server, and then with none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { boardOf, box, copied, idle, LINES, paste } from "../browser/balance-page.js";
import { click, sides } from "../browser/harness.js";
import { faultsOnAPhone } from "../browser/phone.js";
import { LONG_NAMES, word } from "../browser/tour.js";
import { commandLine, fileServer, isReadyForOffline, phone } from "./harness.js";

const TWELVE = [...LINES, "Latecomer / Gold 1 / mid", "Sparrow / Gold 2 / top"].join("\n");
const hasBoard = (page) => page.locator(".board").waitFor();

async function served(context, edit) {
  const server = await fileServer(edit);
  context.after(server.stop);
  return server;
}

test("after one visit it reads a workbook with no server, and a seed gives the command's teams", async (context) => {
  const [server, device] = [await served(context), phone(context)];
  await isReadyForOffline(await device.open(server.url));
  server.stop();
  await device.switchOff();

  const page = await device.open(server.url);
  await page.context().setOffline(true);
  for (const name of ["sheet.xlsx", "korean-excel-cp949.csv"]) {
    const file = `crates/import/tests/roster/fixtures/${name}`;
    await click(page, "Clear");
    await page.locator("input[type=file]").first().setInputFiles(file);
    await page.getByLabel("Seed").fill("7");
    const { teams } = commandLine("balance", file, "--seed", "7").answer.splits[0];
    const expected = teams.map(({ players }) => players.map((player) => player.name));
    assert.deepEqual(await sides(page), expected);
  }
  await click(page, "한국어");
  await page.getByRole("button", { name: "다음 판 짜기" }).waitFor();
  await device.open(`${server.url}index.html?from=chat`);
});

test("nothing is asked of the server but the app's own files", async (context) => {
  const server = await served(context);
  const page = await phone(context).open(server.url);
  await isReadyForOffline(page);
  const before = server.requests.length;
  await paste(page, TWELVE);
  await click(page, "Blue won");
  await copied(page, () => click(page, "Copy a link"));
  await click(page, "Captains' draft");
  await idle(page);
  assert.deepEqual(server.requests.slice(before), []);
  const isOwnFile = (request) => /^GET \/some\/where\/[\w/.-]*$/.test(request);
  assert.deepEqual(
    server.requests.filter((request) => !isOwnFile(request)),
    [],
  );
});

test("the browser finds it fit for a home screen", async (context) => {
  const page = await phone(context).open((await served(context)).url);
  await isReadyForOffline(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("the page answers while the engine searches", async (context) => {
  const page = await phone(context).open((await served(context)).url);
  const [worker] = page.workers();
  // The worker gives no answer, as in a long search, until the page has been used.
  await worker.evaluate(() => {
    const answer = self.onmessage;
    const held = [];
    self.onmessage = (event) => held.push(event);
    self.release = () => [...held, (self.onmessage = answer)].slice(0, -1).forEach(answer);
  });
  await box(page).fill(readFileSync("tests/cli/league/sixty-members.csv", "utf8"));
  await page.locator(".teams-part[aria-busy]").waitFor({ state: "attached" });
  await click(page, "Try a sample");
  assert.match(await box(page).inputValue(), /^1\. /);
  await worker.evaluate(() => self.release());
  assert.equal((await sides(page)).flat().length, 10);
});

test("an engine that could not be fetched is tried again", async (context) => {
  let isLost = true;
  const server = await served(context, (file, content) => (isLost && file.endsWith(".wasm") ? null : content));
  const page = await phone(context).open(server.url, { ready: (it) => it.getByText("could not be started").waitFor() });
  isLost = false;
  await click(page, "Try again");
  await paste(page, TWELVE);
  assert.equal((await sides(page)).flat().length, 10);
});

test("a new release replaces the old one whole, and leaves another copy's files alone", async (context) => {
  let isNew = false;
  const renewed = (content) =>
    String(content).replace('"digest":"', '"digest":"new').replaceAll("Paste a roster", "NEW");
  const server = await served(context, (file, content) =>
    isNew && ["service-worker.js", "words/en.json"].includes(file) ? renewed(content) : content,
  );
  const device = phone(context);
  const other = server.url.replace("where", "other");
  await isReadyForOffline(await device.open(other));
  const page = await device.open(server.url);
  await isReadyForOffline(page);
  await paste(page, TWELVE);
  const teams = await sides(page);

  isNew = true;
  await page.reload();
  await idle(page);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const own = async () => (await caches.keys()).filter((name) => name.includes("where")).join();
    while (!/^[^,]* new\w+$/.test(await own())) await new Promise((resume) => setTimeout(resume, 50));
  });
  server.stop();
  await page.reload();
  assert.deepEqual(await sides(page), teams);
  assert.match(await page.locator("h1").textContent(), /NEW/);
  assert.doesNotMatch(await (await device.open(other)).locator("h1").textContent(), /NEW/);
});

test("a friend's link opens the same board, with no secrets, and leaves their own work alone", async (context) => {
  const server = await served(context);
  const page = await phone(context).open(server.url);
  await paste(page, `${TWELVE}\n<img src=x> / Iron 1 / top`);
  await page.getByLabel("Add a wish for…").selectOption({ label: "Last Hit" });
  await page.getByLabel("Choose the wish…").selectOption({ index: 14 });
  const [[one], [other]] = await sides(page);
  await page.locator(`.seat[data-name="${one}"] .who`).click();
  await page.locator(`.seat[data-name="${other}"] .who`).click();
  const shown = async (it) => [await sides(it), await it.locator(".scoreline, .lane, .bench").allInnerTexts()];
  const board = await shown(page);
  const link = await copied(page, () => click(page, "Copy a link"));
  assert.match(link, /^http:[^#]+\/some\/where\/#\/teams\/[A-Za-z\d]{100,900}$/);

  const friend = phone(context);
  const own = await friend.open(server.url);
  await paste(own, LINES.join("\n"));
  const ownTeams = await boardOf(own);
  // A sentence may end right after it.
  await own.goto(`${link}).`);
  await own.getByRole("heading", { name: "The teams" }).waitFor();
  assert.deepEqual(await shown(own), board);
  assert.equal(await own.locator(".wish-verdicts").count(), 0);
  assert.deepEqual(await faultsOnAPhone(own), []);
  await own.getByRole("link", { name: "Make your own teams" }).click();
  assert.deepEqual(await boardOf(own), ownTeams);
  await hasBoard(await friend.open(link, { ready: hasBoard }));

  for (const damaged of [link.slice(0, -9), link.replace(/teams\/..../, "teams/"), `${server.url}#/teams/`]) {
    await friend.open(damaged, { ready: (it) => it.getByText("incomplete or damaged").waitFor() });
  }
});

test("a link of the first format opens", async (context) => {
  const packed =
    "eJyrVirISaxMLSpWsoquVspLzE1VslJ6taHh9bweZ0e8gQyUdpZ0LM1CIlK8taHbi0U2Z0RcgZ0cxhxJxjk1JbEILmNaG6ujVFSak1qsZ0AWyJjNPSUcpJzUxT8kqrzQnR0epJDUxF2QxDpuL8nNSIUprY3WiMaxHlo6tBQDyN0R0";
  const page = await phone(context).open(`${(await served(context)).url}#/teams/${packed}`, { ready: hasBoard });
  assert.deepEqual(await sides(page), [["가람#KR1"], ["Birch"]]);
  assert.equal(await page.locator(".gap").textContent(), "2.0");
});

for (const locale of ["en", "ko"]) {
  test(`nothing in ${locale} scrolls sideways, cuts a name or is too small for a thumb`, async (context) => {
    const page = await phone(context, { locale }).open((await served(context)).url);
    const press = async (id) => click(page, await word(page, id));
    const faults = [];
    const look = async (name) => {
      await idle(page);
      faults.push(...(await faultsOnAPhone(page)).map((fault) => `${name}: ${fault}`));
      const folder = process.env.EVENMATCH_PICTURES;
      if (folder) await page.screenshot({ path: `${folder}/${name}-${locale}.png`, fullPage: true });
    };
    await look("empty");
    await paste(page, `${LONG_NAMES}\nSparrow / Gold 2 / top`);
    await page.locator(".winners .side-0").click();
    await page.locator("summary").click();
    await look("result");
    await page.locator("#toast").click({ position: { x: 2, y: 2 } });
    await press("cup-forming-draft");
    await look("captains");
    await page.locator(".pick").first().click();
    await look("draft");
    await press("clear");
    await look("members");
    await page.locator(".members .remove").first().click();
    await look("forget");
    assert.deepEqual(faults, []);
  });
}
