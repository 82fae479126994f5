// A seeded random walk on Balance. After each step the rows, the board, its totals and the copied text must agree.
// WALK_SEEDS=7,8,9 and WALK_STEPS=200 walk elsewhere, and further.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { boardOf, box, copied, idle, LINES, numbered, paste, reload, rowNames } from "./balance-page.js";
import { click, start } from "./harness.js";

const SEEDS = (process.env.WALK_SEEDS ?? "1,2").split(",").map(Number);
const STEPS = Number(process.env.WALK_STEPS ?? 50);

let app;
before(async () => (app = await start()));
after(() => app.stop());

/** Whole numbers below a limit, from the Lehmer generator. */
function generator(seed) {
  let state = 1 + seed * 7919;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

function stepsOn(page, below) {
  let fresh = 0;
  /** Works a control that the selector finds, if there is any. */
  const any = async (selector, use = (control) => control.click()) => {
    const count = await page.locator(selector).count();
    if (count > 0) await use(page.locator(selector).nth(below(count)));
  };
  const anyOption = async (list) => list.selectOption({ index: below(await list.locator("option").count()) });
  const press = (name) => any(`button:text-is("${name}")`);
  const retype = async (revise) => {
    const lines = (await box(page).inputValue()).split("\n").filter(Boolean);
    await box(page).fill(numbered(revise(lines.map((line) => line.replace(/^\d+\. /, "")))));
  };
  const swap = async () => {
    await any("button.who");
    await any("button.who");
  };
  return {
    rename: () => any(".entry > input", (field) => field.fill(`${["Name", "이름"][below(2)]}${(fresh += 1)}x`)),
    tier: () => any(".entry > select:not(.party)", anyOption),
    role: () => any(".entry .roles button"),
    party: () => any(".entry .party", (list) => list.selectOption({ index: below(2) })),
    remove: async () => (await rowNames(page)).length > 10 && any(".entry .remove"),
    bringBack: () => any('button:has-text("Bring back"):not(:has-text("Typo"))'),
    takeBack: () => any(".extras button"),
    lock: () => any(".lock"),
    aroundLocks: () => press("Balance around the locks"),
    swap,
    swapTwice: () => swap().then(swap),
    optionOrLean: () => any(".segments button"),
    nextGame: () => press("Next game"),
    latecomer: () => retype((lines) => [...lines, `Late${(fresh += 1)}x / Gold ${1 + below(4)}`]),
    renumber: () => retype((lines) => [...lines.slice(1), ...lines.slice(0, 1)]),
    faultyLine: async () => {
      await retype((lines) => [...lines, `Typo${(fresh += 1)}x / Glod 9 / mdi`]);
      await idle(page);
      while ((await page.locator(".fault").count()) > 0) await press("Leave out");
      assert.doesNotMatch((await rowNames(page)).join(), /Typo/);
    },
    game: () => page.getByLabel("Game", { exact: true }).selectOption(["lol", "lol", "aram"][below(3)]),
    clearAndUndo: () => click(page, "Clear").then(() => page.locator(".undo").click()),
    undo: () => any('.undo:enabled:not(:has-text("typing"))'),
    undoAndRedo: () => any(".undo:enabled").then(() => any(".redo")),
    reload: async () => {
      const shown = await boardOf(page);
      await reload(page);
      assert.deepEqual(await boardOf(page), shown);
    },
  };
}

const tenths = (figure) => Math.round(10 * figure);

/** Returns whether there were teams to check. */
async function checkAgreement(page) {
  // Copy is pressed before the page has caught up, as a hasty user would.
  const wasPressed = await page.evaluate(() => {
    document.getElementById("toast").textContent = "";
    document.querySelector(".share button")?.click();
    return document.querySelector(".share button") !== null;
  });
  if (wasPressed) await page.locator("#toast:not(:empty)").waitFor();
  const { teams, gaps, bench } = await boardOf(page);
  if (teams.length === 0) return false;
  const seated = teams.flatMap((team) => team.seats.map(({ name }) => name));
  assert.deepEqual([...seated, ...bench].sort(), (await rowNames(page)).sort());
  for (const { total, seats } of teams) {
    assert.equal(
      tenths(total),
      seats.map(({ strength }) => tenths(strength)).reduce((sum, part) => sum + part),
    );
  }
  assert.equal(tenths(gaps[0]), Math.abs(tenths(teams[0].total) - tenths(teams[1].total)));
  if ((await page.getByRole("button", { name: "Copy for chat", exact: true }).count()) === 0) return false;
  const chat = wasPressed ? await page.evaluate(() => navigator.clipboard.readText()) : await copied(page);
  const expected = [...teams.flatMap(({ total, seats }) => [`(${total})`, ...seats.map(({ name }) => name)]), ...bench];
  let rest = chat;
  for (const word of expected) {
    assert.ok(rest.includes(word), `${word} is not in its place in:\n${chat}`);
    rest = rest.slice(rest.indexOf(word) + word.length);
  }
  return true;
}

for (const seed of SEEDS) {
  test(`the board, its totals and the copied text agree at each step of walk ${seed}`, async () => {
    const page = await app.open();
    const below = generator(seed);
    const delay = generator(seed + 1000);
    await page.addInitScript((value) => (crypto.getRandomValues = (numbers) => numbers.fill(value)), seed);
    await page.evaluate(() => sessionStorage.clear());
    await reload(page);
    // Answers overtake each other.
    await page.route(/\/(roster|balance|evaluate)/, (route) =>
      setTimeout(() => route.continue().catch(() => null), delay(120)),
    );
    await paste(page, numbered(LINES));
    const steps = Object.entries(stepsOn(page, below));
    const taken = [];
    let checked = 0;
    while (taken.length < STEPS) {
      const [name, step] = steps[below(steps.length)];
      taken.push(name);
      try {
        await step();
        checked += Number(await checkAgreement(page));
      } catch (error) {
        throw new Error(`After ${taken.join(", ")}: ${error.message}`, { cause: error });
      }
    }
    assert.ok(checked > STEPS / 2, `only ${checked} steps had teams`);
    assert.deepEqual(app.problems.splice(0), []);
    await page.context().close();
  });
}
