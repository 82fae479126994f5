// Wishes on the Balance page: read from a roster, added by hand, and shown as granted or not.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { copied, idle, LINES, nameField, numbered, paste, reload } from "./balance-page.js";
import { sides, start } from "./harness.js";

let app;
before(async () => (app = await start()));
after(() => app.stop());

async function verdicts(page) {
  await idle(page);
  return page.locator(".wish-verdicts li").allTextContents();
}

test("a wish is read, added, shown with its verdict and taken back", async () => {
  const page = await app.open();
  await paste(page, numbered(LINES.with(4, `${LINES[4]} (ideally with Last Hit)`)));
  assert.deepEqual(await verdicts(page), ["Wish granted Ward Bot with Last Hit"]);
  assert.ok((await sides(page)).some((team) => team.includes("Ward Bot") && team.includes("Last Hit")));

  await page.getByLabel("Add a wish for…").selectOption({ label: "Last Hit" });
  await page.getByLabel("Choose the wish…").selectOption({ label: "would rather not be with Ward Bot" });
  await nameField(page, "Last Hit").fill("First Hit");
  await idle(page);
  await reload(page);
  const opposed = await verdicts(page);
  assert.equal(opposed.filter((line) => line.startsWith("Wish granted")).length, 1);
  assert.equal(opposed.filter((line) => line.startsWith("Not granted")).length, 1);
  assert.match(await copied(page), /First Hit apart from Ward Bot/);

  await page.getByLabel("Take back for First Hit: would rather not be with Ward Bot").click();
  assert.deepEqual(await verdicts(page), ["Wish granted Ward Bot with First Hit"]);
  assert.deepEqual(app.problems, []);
});
