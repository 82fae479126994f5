// A server on a fresh database, and headless Chromium.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export async function start({ flags = [], browserArguments = [], variables = {} } = {}) {
  const server = await serve(flags, variables);
  const { url } = server;
  const launching = chromium.launch({ executablePath: process.env.EVENMATCH_CHROMIUM, args: browserArguments });
  const browser = await launching.catch(async (error) => {
    await server.stop();
    throw error;
  });
  /** Errors in scripts, and anything that the content policy blocks or that goes to another host. */
  const problems = [];
  return {
    url,
    problems,
    restart: server.restart,
    /** `address` is for a name that the browser has been told is this server. */
    async open(settings = {}, address = url) {
      const context = await browser.newContext({
        locale: "en",
        permissions: ["clipboard-read", "clipboard-write"],
        ...settings,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(30000);
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()));
      page.on("request", (request) => request.url().includes(address) || problems.push(request.url()));
      await page.goto(address);
      return page;
    },
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}

/** As on an organiser's own computer, whose address is given only to the browser that `--open` starts. */
export async function startAtHome() {
  const folder = mkdtempSync(join(tmpdir(), "evenmatch-"));
  const [browser, opened] = [join(folder, "browser"), join(folder, "opened")];
  writeFileSync(browser, `#!/bin/sh\necho "$1" > ${opened}.part && mv ${opened}.part ${opened}\n`, { mode: 0o755 });
  const app = await start({ flags: ["--open"], variables: { BROWSER: browser } });
  while (!existsSync(opened)) await setTimeout(20);
  const token = readFileSync(opened, "utf8").trim().split("/").at(-1);
  rmSync(folder, { recursive: true });
  return { ...app, becomeOrganiser: (page) => page.request.post(`${app.url}/api/v1/session`, { data: { token } }) };
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** The names on each side of the board, once nothing is being worked out. */
export async function sides(page) {
  await page.waitForFunction(() => document.querySelector(".board") && !document.querySelector("[aria-busy]"));
  const names = (side) =>
    page.locator(`.seat.side-${side}`).evaluateAll((seats) => seats.map((seat) => seat.dataset.name));
  return [await names(0), await names(1)];
}
