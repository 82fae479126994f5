// The packed files, and the engine's answers beside the command line's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { commandLine, SITE } from "./harness.js";

const engine = await import(`../../${SITE}/engine.js`);
engine.initSync({ module: readFileSync(`${SITE}/engine_bg.wasm`) });

const ask = (route, query, body) => JSON.parse(engine.answer(route, JSON.stringify(query), body, "en", 0));
const json = (value) => Buffer.from(JSON.stringify(value));

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

/** As the page does it: the file is read into rows, and those are balanced. */
function balanced(file, rules, seed) {
  const read = ask("post /roster", { rules }, readFileSync(file));
  if (read.faults.length > 0) throw JSON.stringify(read.faults);
  return ask("post /balance", {}, json({ players: read.players, rules: read.rules, seed }));
}

/** Gives how many had teams. */
function holdToTheCommandLine(files, rules, seed) {
  const withTeams = files.filter((file) => {
    const { answer } = commandLine("balance", file, "--seed", String(seed), ...(rules ? ["--rules", rules] : []));
    if (!answer) return assert.throws(() => balanced(file, rules, seed), /message/, `${file} under ${rules}`);
    const { splits, optimal } = balanced(file, rules, seed);
    assert.deepEqual({ splits, optimal }, { splits: answer.splits, optimal: answer.optimal }, `${file} under ${rules}`);
    return splits.length > 0;
  });
  return withTeams.length;
}

test("all of it is within 1.5 MB gzipped, and names no folder of the computer that built it", () => {
  const contents = filesIn(SITE).map((path) => readFileSync(path));
  assert.ok(contents.reduce((sum, content) => sum + gzipSync(content).length, 0) < 1_500_000);
  assert.ok(!contents.some((content) => content.includes(`${homedir()}/`) || content.includes(`${process.cwd()}/`)));
});

test("every roster that the tests have gives the command's teams, or is refused by both", () => {
  const folders = ["examples", "crates/import/tests/roster/fixtures", "crates/import/tests/files"];
  const files = folders.flatMap(filesIn);
  assert.ok(holdToTheCommandLine(files, undefined, 7) >= 12);
  assert.ok(holdToTheCommandLine(files, "plain", 4_000_000_000) >= 12);
});

test("a seed gives the command's teams in every game, and where the search is not complete", () => {
  const files = [
    "examples/signup.txt",
    "examples/club.csv",
    "examples/roster.csv",
    "tests/cli/league/sixty-members.csv",
  ];
  const games = ask("get /rules", {}, Buffer.of()).rules.map(({ name }) => name);
  const counts = games.map((rules, index) => holdToTheCommandLine(files, rules, index));
  assert.ok(counts.reduce((sum, count) => sum + count) >= games.length, String(counts));
  assert.equal(balanced(files.at(-1), "lol", 1).optimal, false);
  assert.equal(holdToTheCommandLine(["benches/balance/lobbies/100-1.csv"], "lol", 1), 1);
});

test("a refusal is the server's, in the page's language", () => {
  const refusal = (route, body) => {
    try {
      return engine.answer(route, "{}", json(body), "ko", 0);
    } catch (thrown) {
      return JSON.parse(thrown);
    }
  };
  const { code, message } = refusal("post /balance", { players: [{ name: "A", tier: "Wood" }] });
  assert.deepEqual([code, /티어/.test(message)], ["unknown-tier", true]);
  assert.equal(refusal("post /leagues", {}).code, "no-such-route");
});
