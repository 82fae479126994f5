// A server on a fresh database, and headless Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export async function start(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "evenmatch-"));
  const options = [
    "serve",
    "--listen",
    "127.0.0.1:0",
    "--db",
    join(folder, "test.db"),
    "--quiet",
    "--rate-limit",
    "0",
    "--discord-url",
    "nowhere:",
    ...flags,
  ];
  const server = spawn(process.env.EVENMATCH_BINARY, options, { stdio: ["ignore", "pipe", "inherit"] });
  const url = String(await once(server.stdout, "data")).match(/http:\/\/[\d.:]+/)[0];
  const browser = await chromium.launch({ executablePath: process.env.EVENMATCH_CHROMIUM });
  /** Errors in scripts, and anything that the content policy blocks or that goes to another host. */
  const problems = [];
  return {
    url,
    problems,
    async open(settings = {}) {
      const context = await browser.newContext({
        locale: "en",
        permissions: ["clipboard-read", "clipboard-write"],
        ...settings,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(30000);
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()));
      page.on("request", (request) => request.url().includes(url) || problems.push(request.url()));
      await page.goto(url);
      return page;
    },
    async stop() {
      await browser.close();
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** The names on each side of the board, once nothing is being worked out. */
export async function sides(page) {
  await page.waitForFunction(() => document.querySelector(".board") && !document.querySelector("[aria-busy]"));
  const names = (side) =>
    page.locator(`.seat.side-${side}`).evaluateAll((seats) => seats.map((seat) => seat.dataset.name));
  return [await names(0), await names(1)];
}
