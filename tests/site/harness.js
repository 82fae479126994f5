// The static app on a plain file server, under a sub-path, and headless Chromium.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { idle } from "../browser/balance-page.js";
import { PHONE } from "../browser/tour.js";

export const SITE = "target/site";
/** Not every host knows the type of WebAssembly. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Any folder of this host has the app. `edit` may change a file, or with null lose it. */
export async function fileServer(edit = (_, content) => content) {
  const requests = [];
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const file = url.replace(/^\/some\/[^/]+\//, "") || "index.html";
    try {
      const content = edit(file, readFileSync(join(SITE, file)));
      response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
      response.end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/some/where/`,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "evenmatch-"));
  context.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** A phone whose storage outlasts its browser. The test fails on a script's error, or a request to another host. */
export function phone(context, settings = {}) {
  const problems = [];
  let browser = null;
  context.after(async () => {
    await browser?.close();
    if (problems.length > 0) throw new Error(problems.join("\n"));
  });
  const profile = scratchFolder(context);
  const options = { executablePath: process.env.EVENMATCH_CHROMIUM, locale: "en", ...PHONE, ...settings };
  return {
    /** In a new tab. `ready` waits for what it should show. */
    async open(url, { ready = idle, now } = {}) {
      browser ??= await chromium.launchPersistentContext(profile, {
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const page = await browser.newPage();
      if (now) await page.clock.setSystemTime(now);
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()));
      page.on("request", (request) => request.url().includes(new URL(url).origin) || problems.push(request.url()));
      await page.goto(url);
      await ready(page);
      return page;
    },
    async switchOff() {
      await browser.close();
      browser = null;
    },
  };
}

export const isReadyForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export function commandLine(...words) {
  const { stdout, status } = spawnSync(process.env.EVENMATCH_BINARY, ["--lang", "en", ...words, "--format", "json"]);
  return { status, answer: status < 2 ? JSON.parse(stdout) : null };
}

export function inLeague(database, ...words) {
  const all = ["league", "--db", database, ...words, "--format", "json"];
  return JSON.parse(execFileSync(process.env.EVENMATCH_BINARY, all, { stdio: "pipe" }));
}
