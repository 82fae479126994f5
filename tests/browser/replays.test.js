// The page sends only a replay's scoreboard, and the league gets what the whole file would give.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";
import { newLeague, replay, toast } from "./league.js";

const TEAMS = [0, 1].map((side) => [1, 2, 3, 4, 5].map((lane) => `소환사${side}${lane}#KR1`));
const RECORDING = Buffer.alloc(17_000_000, "opaque");

let app;
let folder;
before(async () => {
  app = await start({ flags: ["--public-url", "https://games.example.org"] });
  folder = mkdtempSync(join(tmpdir(), "evenmatch-"));
});
after(async () => {
  await app.stop();
  rmSync(folder, { recursive: true });
});
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

function newLayout(game) {
  const { buffer } = replay(TEAMS, game % 2, 1800 + game);
  return Buffer.concat([buffer.subarray(0, 6), RECORDING, buffer.subarray(6)]);
}

/** Its parts are in another order than the page gives them. */
function oldLayout(game, id) {
  const { buffer } = replay(TEAMS, game % 2, 1800 + game);
  const metadata = buffer.subarray(buffer.indexOf("{"), -4);
  const payloadHeader = Buffer.alloc(66);
  payloadHeader.writeBigUInt64LE(BigInt(id ?? 0));
  const header = Buffer.alloc(288);
  header.write("RIOT");
  header.writeUInt32LE(header.length + payloadHeader.length + RECORDING.length, 268);
  header.writeUInt32LE(metadata.length, 272);
  header.writeUInt32LE(id ? header.length : 0, 276);
  header.writeUInt32LE(payloadHeader.length, 280);
  return Buffer.concat([header, payloadHeader, RECORDING, metadata]);
}

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

function commandLine(...words) {
  const options = { encoding: "utf8", stdio: "pipe" };
  return execFileSync(process.env.EVENMATCH_BINARY, ["league", "--db", join(folder, "own.db"), ...words], options);
}

/** All of an export's matches but when they came in. */
function games({ leagues: [league] }) {
  return league.matches.map(({ keys, game }) => ({ keys, game: { ...game, played_at: 0 } }));
}

test("an evening's replays of both layouts go in together, as they do from the command line", async (context) => {
  const files = [
    ...[0, 1, 2].map((game) => saved(`KR-70000000${game}.rofl`, newLayout(game))),
    saved("renamed.rofl", newLayout(3)),
    saved("KR-700000004.rofl", oldLayout(4, 700000004)),
    saved("KR-700000005.rofl", oldLayout(5)),
    saved("old.rofl", oldLayout(6, 700000006)),
    saved("older.rofl", oldLayout(7)),
  ];
  const { page, show, call } = await newLeague(app, context);
  await show("settings");
  await page.locator("input[type=file]").setInputFiles(files);
  await click(page, "Import");
  await toast(page, "Imported 8 matches");

  commandLine("import", ...files);
  const whole = games(JSON.parse(commandLine("export")));
  assert.equal(whole.filter(({ keys }) => keys.join().includes("70000000")).length, 6);
  assert.deepEqual(games(await call("GET", "/export")), whole);
});

test("a replay that was cut short is refused as damaged", async (context) => {
  const { page, show } = await newLeague(app, context);
  await show("settings");
  for (const [name, whole] of Object.entries({ "new.rofl": newLayout(0), "old.rofl": oldLayout(0) })) {
    await page.locator("input[type=file]").setInputFiles(saved(name, whole.subarray(0, 1000)));
    await toast(page, new RegExp(`${name}.*damaged`, "s"));
  }
});
