// The Tonight page: its controls, and that no reload, poll or lost request costs any work.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { click, sides } from "./harness.js";
import {
  PHONE,
  roster,
  named,
  seat,
  chip,
  lock,
  heading,
  wish,
  clipboard,
  sorted,
  pollNow,
  tonight,
  holdAnswer,
  loseAnswer,
  saveDialog,
  chooseGroup,
} from "./tonight-page.js";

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

test("a sign-up's wishes are kept, another is added and withdrawn, and the teams say who got theirs", async () => {
  const { page } = await tonight(readFileSync("crates/import/tests/roster/fixtures/wishes.txt", "utf8"));
  const verdicts = page.locator(".teams-tonight li", { hasText: /granted/i });
  await wish(page, "Would like to play together: 달빛검객, 정글의왕").waitFor();
  assert.equal(await verdicts.count(), 2);

  await click(page, "Add a wish");
  await click(page, "Different teams");
  for (const name of ["구름빵", "와드요정"]) await page.locator("dialog .chips button", { hasText: name }).click();
  await saveDialog(page);
  await click(page, "Balance again");
  await verdicts.filter({ hasText: "구름빵 apart from 와드요정" }).locator(".granted").waitFor();

  await page.reload();
  await wish(page, "Would like to play apart: 구름빵, 와드요정").getByRole("button").click();
  await click(page, "Balance again");
  await sides(page);
  assert.equal(await verdicts.count(), 2);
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
