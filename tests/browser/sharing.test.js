// Chat text and pictures, on browsers that copy and on those that will not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { click, sides, start } from "./harness.js";
import { LONG_NAMES } from "./tour.js";

/** A name that only this browser knows, for the test's own server. Unlike 127.0.0.1, it is not a secure origin. */
const HOME = "games.test";
const NAMES = LONG_NAMES.split("\n").map((line) => line.split(" / ")[0]);

let app;
before(async () => {
  const browserArguments = [`--host-resolver-rules=MAP ${HOME} 127.0.0.1`, "--no-proxy-server"];
  app = await start({ flags: ["--public-url", `http://${HOME}`], browserArguments });
});
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

async function withTeams(page) {
  await page.locator("#roster").fill(LONG_NAMES);
  await sides(page);
  return page;
}

async function onPlainHttp() {
  const page = await app.open({}, app.url.replace("127.0.0.1", HOME));
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  return withTeams(page);
}

/** Tonight in a new league, once Blue has won its first game. */
async function afterAGame(name) {
  const page = await app.open();
  const league = await (await page.request.post(`${app.url}/api/v1/leagues`, { data: { name } })).json();
  await page.goto(`${app.url}/#/link/${league.link.token}`);
  await page.locator("#lobby").fill(LONG_NAMES);
  await click(page, "Make teams");
  await sides(page);
  await click(page, "Blue won");
  await page.locator(".match").waitFor();
  return page;
}

/** Read in a second tab, since a page on plain HTTP cannot. */
async function clipboardText(page) {
  const reader = await page.context().newPage();
  await reader.goto(app.url);
  const text = await reader.evaluate(() => navigator.clipboard.readText());
  await reader.close();
  return text;
}

async function copiedText(page, label) {
  await click(page, label);
  await page.locator("#toast", { hasText: /^Copied$/ }).waitFor();
  return clipboardText(page);
}

/** The lines that were painted, once a sharp PNG is on the clipboard. */
async function copiedPicture(page, label) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.painted.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await click(page, `Picture: ${label}`);
  await page.locator("#toast", { hasText: "Copied as a picture" }).waitFor();
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const picture = await createImageBitmap(await item.getType("image/png"));
    return picture.width;
  });
  assert.ok(width > 1200, `${width} pixels wide`);
  return page.evaluate(() => window.painted);
}

/** Spaces are lost where a line is wrapped, and chat text keeps a name from being read as a command. */
function assertNamesAll(text, names = NAMES) {
  const bare = (words) => words.replace(/[\s\u200b]/g, "");
  const missing = names.filter((name) => !bare(text).includes(bare(name)));
  assert.deepEqual(missing, [], text);
}

/** As in Safari, the clipboard can be written only while a click is being handled. */
function refuseLateWrites() {
  const isInClick = () => window.event?.type === "click";
  for (const method of ["write", "writeText"]) {
    const write = navigator.clipboard[method].bind(navigator.clipboard);
    const refusal = new DOMException("Too late", "NotAllowedError");
    navigator.clipboard[method] = (content) => (isInClick() ? write(content) : Promise.reject(refusal));
  }
  const run = document.execCommand.bind(document);
  document.execCommand = (command) => isInClick() && run(command);
}

test("teams are copied as text and as a picture, with the board's figures", async () => {
  const page = await withTeams(await app.open());
  const totals = await page.locator(".total strong").allInnerTexts();
  const text = await copiedText(page, "Copy for chat");
  assertNamesAll(text, [...NAMES, ...totals]);
  const painted = await copiedPicture(page, "Copy for chat");
  assertNamesAll(painted.join(""));
  const figures = painted.filter((line) => /^\d+\.\d$/.test(line));
  assert.deepEqual(figures, [...totals, ...(await page.locator(".seat .strength").allInnerTexts())]);
});

test("a result is copied as text and as a picture", async () => {
  const page = await afterAGame("Result");
  const text = await copiedText(page, "Copy the result");
  assertNamesAll(text);
  assert.match(text, /won/i);
  const painted = await copiedPicture(page, "Copy the result");
  assertNamesAll(painted.join(""), [...NAMES, "Won", "Lost"]);
});

test("the evening's summary is copied as text and as a picture", async () => {
  const page = await afterAGame("Friday club");
  const expected = [...NAMES, "Friday club"];
  assertNamesAll(await copiedText(page, "Copy the evening's summary"), expected);
  const painted = await copiedPicture(page, "Copy the evening's summary");
  assertNamesAll(painted.join(""), expected);
});

test("the standings are copied as text and as a picture, with the table's points", async () => {
  const page = await afterAGame("Table");
  await page.getByRole("link", { name: "Standings", exact: true }).click();
  await page.locator("tbody strong").nth(9).waitFor();
  const expected = [...NAMES, ...(await page.locator("tbody strong").allInnerTexts())];
  assertNamesAll(await copiedText(page, "Copy the standings"), expected);
  const painted = await copiedPicture(page, "Copy the standings");
  assertNamesAll(painted.join(""), expected);
});

test("on plain HTTP text is really copied, and the button keeps the focus", async () => {
  const page = await onPlainHttp();
  await page.getByLabel("Name", { exact: true }).first().fill("Only on HTTP");
  await page.locator('.seat[data-name="Only on HTTP"]').waitFor();
  assert.match(await copiedText(page, "Copy for chat"), /Only on HTTP/);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Copy for chat");
});

test("on plain HTTP text is copied from inside a dialog", async () => {
  const page = await onPlainHttp();
  await page.evaluate(async () => {
    const { button, dialog } = await import("/js/ui.js");
    const { copy } = await import("/js/clipboard.js");
    const view = () => button("Copy from here", () => copy("From a dialog"));
    dialog({ title: "Link", saveLabel: "OK", initial: null, view, save: () => {} });
  });
  assert.equal(await copiedText(page, "Copy from here"), "From a dialog");
});

test("on plain HTTP a picture is shown, to be pressed or saved", async () => {
  const page = await onPlainHttp();
  await click(page, "Picture: Copy for chat");
  const dialog = page.getByRole("dialog", { name: "The picture was not copied" });
  await dialog.getByRole("img").evaluate((image) => image.decode());
  const [saved] = await Promise.all([page.waitForEvent("download"), dialog.getByText("Save the picture").click()]);
  assert.equal(readFileSync(await saved.path()).toString("latin1", 1, 4), "PNG");
  assert.equal(await page.locator("#toast").textContent(), "");
});

test("a refused copy says so and shows the text selected, and can be tried again", async () => {
  const page = await withTeams(await app.open());
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("No", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await click(page, "Copy for chat");
  const area = page.getByRole("dialog", { name: "Not copied" }).locator("textarea:focus");
  const selected = await area.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assertNamesAll(selected);
  await click(page, "Try again");
  assert.equal(await page.locator("#toast").textContent(), "");
  await page.evaluate(() => delete document.execCommand);
  assert.equal(await copiedText(page, "Try again"), selected);
});

test("a browser that refuses late writes, as Safari does, still copies what a request brings", async () => {
  const page = await afterAGame("Safari");
  await page.evaluate(refuseLateWrites);
  await assert.rejects(
    page.evaluate(() => navigator.clipboard.writeText("late")),
    /Too late/,
  );
  assert.match(await copiedText(page, "Copy a sign-up link"), /#\/link\/./);
  const painted = await copiedPicture(page, "Copy the result");
  assertNamesAll(painted.join(""));
});

test("a dropped request is shown as that, and leaves the clipboard alone", async () => {
  const page = await afterAGame("Dropped");
  await page.evaluate(() => navigator.clipboard.writeText("Earlier"));
  await page.route("**/share*", (route) => route.abort());
  for (const label of ["Copy the result", "Picture: Copy the result"]) {
    await click(page, label);
    await page.locator("#toast.failed", { hasText: "does not answer" }).click();
  }
  assert.equal(await page.locator("dialog").count(), 0);
  assert.equal(await clipboardText(page), "Earlier");
});

test("a server's Balance page drafts too, and its link opens the drafted teams for a stranger", async () => {
  const page = await withTeams(await app.open());
  await click(page, "Captains' draft");
  for (let left = 8; left > 0; left--) {
    await page.waitForFunction((count) => document.querySelectorAll(".pick").length === count, left);
    await page.locator(".pick").last().click();
  }
  const drafted = await sides(page);
  await click(page, "Copy a link");
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  const stranger = await app.open();
  await stranger.goto(await page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual(await sides(stranger), drafted);
  assert.equal(await page.getByRole("button", { name: "Blue won" }).count(), 0);
});
