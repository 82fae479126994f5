// Pictures of every page, in both languages and at two widths: scripts/with-browser node tests/browser/screenshots.js FOLDER

import { readFileSync } from "node:fs";
import { click, sides, start } from "./harness.js";

const words = JSON.parse(readFileSync("crates/web/assets/words.json", "utf8"));
const app = await start("--public-url", "https://games.example.org");
try {
  for (const [index, locale] of ["en", "ko"].entries()) {
    for (const width of [1100, 390]) {
      const page = await app.open({ locale, viewport: { width, height: 800 } });
      const press = (id) => click(page, words[id][index]);
      const shoot = async (name, ready) => {
        await page.locator(ready).first().waitFor();
        await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
          app.problems.push(`${name} is wider than ${width}`);
        await page.screenshot({ path: `${process.argv[2]}/${name}-${locale}-${width}.png`, fullPage: true });
      };
      const visit = async (name, address, ready) => {
        await page.goto(`${app.url}/#/${address}`);
        await shoot(name, ready);
      };
      await shoot("empty", "#roster");
      await press("try-sample");
      await shoot("balance", ".board");
      await page
        .locator("#roster")
        .fill(`${readFileSync("benches/balance/lobbies/20-1.csv", "utf8")}Late,G2,top\nFriend,unranked,mid\n`);
      await shoot("many", ".bench");
      await visit("leagues", "leagues", ".empty");
      await press("load-demo");
      await shoot("standings", "table");
      const league = page.url().match(/league\/\d+/)[0];
      await visit("player", `${league}/player/3`, ".chart");
      await visit("history", `${league}/history`, ".match");
      await visit("settings", `${league}/settings`, "form");
      await visit("arrivals", league, "#lobby");
      for (let player = 0; player < 11; player += 1) {
        await page.locator(".chips button").nth(player).click();
        await page.locator(".chips [aria-pressed=true]").nth(player).waitFor();
      }
      await press("make-teams");
      await sides(page);
      await shoot("evening", ".winners");
      await page.locator(".winners button").first().click();
      await shoot("result", ".match");
      await press("correct");
      await shoot("correction", "dialog");
      await visit("lab", "lab", ".cards");
      await visit("form", "lab/city", ".form");
      await press("run");
      await shoot("findings", ".findings");
    }
  }
} finally {
  await app.stop();
}
for (const problem of app.problems) console.error(problem);
