// Members who sign up for tonight, and the link that they use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click } from "./harness.js";
import { PHONE, named, seat, heading, wish, clipboard, pollNow, app, tonight, member } from "./tonight-page.js";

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
