// Reading and working the Balance page.

import { click } from "./harness.js";

export const LINES = [
  "Sunrise#KR1 / Emerald 4 / top / bot",
  "Quiet Storm / Diamond 4 / jungle / bot",
  "Paper Crane / Platinum 3 / mid / jungle",
  "Last Hit / Gold 3 / bot / mid",
  "Ward Bot / Gold 4 / support",
  "Moonblade / Platinum 4 / top / mid",
  "Blue Buff / Emerald 2 / jungle / top",
  "Night Owl / Emerald 3 / mid / support",
  "Slow Burn / Silver 1 / bot / support",
  "Cloud Bread / Silver 3 / support / mid",
];

export const numbered = (lines) => lines.map((line, index) => `${index + 1}. ${line}`).join("\n");
export const box = (page) => page.locator("#roster");
export const tierField = (page, name) => page.getByLabel(`Tier: ${name}`, { exact: true });
export const partyField = (page, name) => page.getByLabel(`Party: ${name}`, { exact: true });
export const seat = (page, name) => page.locator(`.seat[data-name="${name}"] .who`);

export const nameField = (page, name) =>
  page
    .locator(".entry")
    .filter({ has: tierField(page, name) })
    .getByLabel("Name", { exact: true });

export const idle = (page) =>
  page.waitForFunction(() => document.querySelector("#roster") && !document.querySelector("[aria-busy]"));

export async function paste(page, text) {
  await box(page).fill(text);
  await idle(page);
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}

export const rowNames = (page) =>
  page.locator(".entry > input:first-of-type").evaluateAll((fields) => fields.map((it) => it.value || it.placeholder));

/** Each team's seats and total, as they are shown. */
export async function boardOf(page) {
  await idle(page);
  return page.evaluate(() => {
    const all = (element, selector) => [...element.querySelectorAll(selector)];
    const figure = (element, selector) => Number(element.querySelector(selector).textContent);
    const team = (game, total, side) => ({
      total: figure(total, "strong"),
      seats: all(game, `.seat.side-${side}`).map((it) => ({
        name: it.dataset.name,
        strength: figure(it, ".strength"),
        isLocked: it.querySelector(".lock").ariaPressed === "true",
      })),
    });
    return {
      teams: all(document, ".game").flatMap((game) => all(game, ".total").map((it, side) => team(game, it, side))),
      gaps: all(document, ".gap").map((gap) => Number(gap.textContent)),
      bench: all(document, ".bench .seat").map((it) => it.dataset.name),
    };
  });
}

/** What a press of Copy puts on the clipboard. */
export async function copied(page, press = () => click(page, "Copy for chat")) {
  await page.evaluate(() => (document.getElementById("toast").textContent = ""));
  await press();
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const chooseFile = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
