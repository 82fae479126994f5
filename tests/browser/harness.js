// A server on a fresh database, and headless Chromium.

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

export const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** The names on each side of the board, once nothing is being worked out. */
export async function sides(page) {
  await page.waitForFunction(() => document.querySelector(".board") && !document.querySelector("[aria-busy]"));
  const names = (side) =>
    page.locator(`.seat.side-${side}`).evaluateAll((seats) => seats.map((seat) => seat.dataset.name));
  return [await names(0), await names(1)];
}
