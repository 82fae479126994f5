// Pictures of every page, in both languages and at two widths, and of everything that can be shared:
// scripts/with-browser node tests/browser/screenshots.js FOLDER [en-1200 ko-320 ...]

import { Buffer } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { start } from "./harness.js";
import { PHONE, PUBLIC_URL, tour, word } from "./tour.js";

const SCREENS = { 320: PHONE, 1200: { viewport: { width: 1200, height: 800 } } };
const STOPS_THAT_SHARE = ["balance", "many", "standings", "evening", "result", "drafted", "groups", "cup"];

async function saveSharedPictures(page, prefix) {
  const buttons = await page.locator(".as-picture").all();
  for (const [index, button] of buttons.entries()) {
    await button.click();
    await page.locator("#toast", { hasText: await word(page, "picture-copied") }).click();
    const bytes = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      const picture = await item.getType("image/png");
      return new Uint8Array(await picture.arrayBuffer());
    });
    writeFileSync(`${prefix}-shared-${index + 1}.png`, Buffer.from(bytes));
  }
}

const [folder, ...asked] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const variant of asked.length > 0 ? asked : ["en-1200", "en-320", "ko-1200", "ko-320"]) {
  const [locale, width] = variant.split("-");
  const app = await start({ flags: ["--public-url", PUBLIC_URL] });
  try {
    await tour(app, { locale, ...SCREENS[width] }, async (name, page) => {
      const fullPage = (await page.locator("dialog[open]").count()) === 0;
      await page.screenshot({ path: `${folder}/${name}-${variant}.png`, fullPage });
      if (STOPS_THAT_SHARE.includes(name)) await saveSharedPictures(page, `${folder}/${name}-${locale}`);
    });
  } finally {
    await app.stop();
  }
  for (const problem of app.problems) console.error(problem);
}
