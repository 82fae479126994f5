// An import is a plan, and counts each game and each person once.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { click, sides, start } from "./harness.js";
import { namesIn, newLeague, replay, sheet, toast, winnerOf } from "./league.js";

const NICKNAMES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Ginkgo", "Hazel", "Ivy", "Juniper"];
const RIOT_IDS = NICKNAMES.map((name) => `${name}#KR1`);
const TEAMS = [RIOT_IDS.slice(0, 5), RIOT_IDS.slice(5)];
const RESULTS = "date,winner,loser\n2024-01-02,Ashley,Oakley\n2024-01-03,Elmer,Firmin\n2024-01-04,Ashley,Firmin\n";

let app;
before(async () => (app = await start({ flags: ["--public-url", "https://games.example.org"] })));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

/** A Riot ID that looks nothing like its player's nickname. */
const accountOf = (name) => `소환사${NICKNAMES.indexOf(name)}#KR1`;
const accounts = (teams) => teams.map((team) => team.map(accountOf));
const drop = (page, files) => page.locator("input[type=file]").setInputFiles(files);
const radio = (page, name) => page.getByRole("radio", { name });
const whoIs = (page, name) => page.getByRole("combobox", { name, exact: true });
const chosen = (page, name) => whoIs(page, name).locator(":checked").textContent();

async function tonight(context, names, settings) {
  const league = await newLeague(app, context, settings);
  await league.call("POST", "/evening/balance", { roster: names.map((name) => `${name} / Gold 1`).join("\n") });
  await league.show("", ".board");
  return { ...league, teams: await sides(league.page) };
}

async function tap(page, label) {
  await click(page, label);
  await page.locator(".outcome").waitFor();
}

async function finish(page, said = "Undo in History") {
  await click(page, "Continue");
  await click(page, "Import");
  await toast(page, said);
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** The address of each upload. */
function uploads(page) {
  const addresses = [];
  page.on("request", (request) => request.url().includes("/import?") && addresses.push(new URL(request.url())));
  return addresses;
}

async function withSheet(context, text) {
  const league = await newLeague(app, context, { rules: "plain" });
  await league.show("settings");
  await drop(league.page, sheet(text));
  await click(league.page, "Import");
  await toast(league.page, "Imported");
  return league;
}

test("the replay of the game just tapped asks nothing, and is nothing new the second time", async (context) => {
  const { page, teams, matches } = await tonight(context, RIOT_IDS, { timezoneId: "Asia/Seoul" });
  await tap(page, "Blue won");
  const sent = uploads(page);
  await drop(page, replay(teams, 0));
  await toast(page, "Added the details to match 1.");
  await page.locator(".match", { hasText: "Garen" }).waitFor();
  assert.deepEqual(
    sent.map(({ search }) => search.replace(/plan=[0-9a-f]{32}/, "plan=ID")),
    ["?dry_run=true&utc_offset=540", "?plan=ID&dry_run=false&utc_offset=540"],
  );
  await drop(page, replay(teams, 0));
  await toast(page, "Nothing new. 1 match was already known.");
  assert.equal((await matches()).length, 1);
});

test("game 1's replay is not the result of the same teams on swapped sides", async (context) => {
  const { page, teams, matches } = await tonight(context, RIOT_IDS);
  await tap(page, "Blue won");
  await click(page, "Same teams, swap sides");
  await page.getByRole("heading", { name: "Game 2" }).waitFor();
  await drop(page, replay(teams, 0));
  await toast(page, "Added the details to match 1.");
  assert.equal((await matches()).length, 1);
  assert.equal(await page.locator(".winners button").count(), 2);
});

test("a replay with the other winner is a question with no answer chosen, and corrects the tap", async (context) => {
  const { page, teams, matches } = await tonight(context, RIOT_IDS);
  await tap(page, "Blue won");
  const sent = uploads(page);
  await drop(page, replay(teams, 1));
  await page.getByText("The result differs.").waitFor();
  assert.equal(await page.getByRole("radio", { checked: true }).count(), 0);
  await click(page, "Continue");
  await page.getByRole("alert").getByText("Say of each game").waitFor();
  await radio(page, "stays as it is").check();
  await radio(page, "another game").check();
  assert.equal(sent.length, 1);
  await click(page, "Continue");
  await page.getByText("New games: 1").waitFor();
  await radio(page, "the file is right").check();
  await finish(page, "Corrected match 1.");
  assert.deepEqual((await matches()).map(winnerOf), [1]);
  assert.equal(sent.length, 4);
});

const [BLUE, RED] = TEAMS;
const DIFFERENCES = {
  "a substitute": [[BLUE.with(0, "Kapok#KR1"), RED], "Kapok#KR1 played, where the league has Ash#KR1"],
  "two players who traded teams": [[BLUE.with(0, RED[0]), RED.with(0, BLUE[0])], "In another team"],
};
for (const [what, [played, difference]] of Object.entries(DIFFERENCES)) {
  test(`a replay that meets ${what} counts once`, async (context) => {
    const { page, call, play, show, matches } = await newLeague(app, context);
    await call("POST", "/players", { name: "Kapok#KR1" });
    await play(TEAMS);
    await show("settings");
    await drop(page, replay(played, 0));
    await page.getByText(difference).waitFor();
    await radio(page, "the file is right").check();
    await finish(page);
    const teamsOf = (match) => namesIn(match).map((team) => team.toSorted());
    assert.deepEqual((await matches()).map(teamsOf), [played.map((team) => team.toSorted())]);
  });
}

test("a replay that is dropped two days after its tap is asked about, and completes that match", async (context) => {
  const { page, play, show, matches } = await newLeague(app, context);
  const tap = await play(TEAMS, { played_at: new Date(Date.now() - 2 * 24 * 3600 * 1000).toISOString() });
  await show("settings");
  await drop(page, replay(TEAMS, 0));
  await page.getByText("no date shows that it is this game").waitFor();
  await radio(page, "the file is right").check();
  await finish(page, "match 1.");
  assert.deepEqual(
    (await matches()).map((match) => match.played_at),
    [tap.played_at],
  );
});

test("nicknames whose teams sat on the other sides are put right with one button", async (context) => {
  const { page, teams, matches, players } = await tonight(context, NICKNAMES);
  await tap(page, "Blue won");
  await drop(page, replay(accounts(teams.toReversed()), 0));
  await click(page, "The teams sat on the other sides");
  assert.equal(await chosen(page, accountOf(teams[1][0])), teams[1][0]);
  await click(page, "Continue");
  await radio(page, "the file is right").check();
  await finish(page, "Corrected match 1.");
  const [match, ...others] = await matches();
  assert.deepEqual([namesIn(match)[winnerOf(match)], others], [teams[1], []]);
  const aliases = (await players()).map((player) => player.aliases);
  assert.deepEqual(
    aliases,
    NICKNAMES.map((name) => [accountOf(name)]),
  );
});

test("Cancel leaves the export as it was, and team-mates who swapped lanes take one choice", async (context) => {
  const { page, call, teams, matches, players } = await tonight(context, NICKNAMES);
  const [top, jungle] = teams[0];
  const file = replay(accounts([teams[0].with(0, jungle).with(1, top), teams[1]]), 0);
  const exported = await call("GET", "/export");
  await drop(page, file);
  await click(page, "Continue");
  await page.getByRole("button", { name: "Import", exact: true }).waitFor();
  await click(page, "Cancel");
  assert.deepEqual(await call("GET", "/export"), exported);
  assert.equal(await page.locator(".winners button").count(), 2);

  await drop(page, file);
  assert.equal(await chosen(page, accountOf(jungle)), top);
  await whoIs(page, accountOf(jungle)).selectOption({ label: jungle });
  assert.equal(await chosen(page, accountOf(top)), top);
  await finish(page, "Imported 1 match and 0 new players.");
  await page.locator(".outcome", { hasText: "Blue won" }).waitFor();
  assert.equal((await matches()).length, 1);
  const aliases = (await players()).map((player) => player.aliases);
  assert.deepEqual(
    aliases,
    NICKNAMES.map((name) => [accountOf(name)]),
  );
});

test("a sheet with winners corrected is answered all alike, and then one otherwise", async (context) => {
  const { page, matches } = await withSheet(context, RESULTS);
  await drop(page, sheet(RESULTS.replace("Ashley,Oakley", "Oakley,Ashley").replace("Elmer,Firmin", "Firmin,Elmer")));
  await page.getByText("Games already known: 1").waitFor();
  await click(page, "The file is right");
  await radio(page, /Match 2.*stays as it is/).check();
  await finish(page, "Corrected match 1.");
  assert.deepEqual(
    (await matches()).map((match) => namesIn(match)[winnerOf(match)][0]),
    ["Oakley", "Elmer", "Ashley"],
  );
});

test("a respelt name and the league's own table, with an erased player, add nothing", async (context) => {
  const { page, call, matches, players } = await withSheet(context, `${RESULTS},Oakley,Elmer\n`);
  await drop(page, sheet(RESULTS.replaceAll("Firmin", "Firmyn")));
  assert.equal(await chosen(page, "Firmyn"), "Firmin");
  await finish(page, "3 matches were already known");
  await call("DELETE", `/players/${(await players())[0].id}`);
  await drop(page, sheet(await call("GET", "/export?table=matches")));
  await toast(page, "Nothing new. 4 matches were already known.");
  assert.deepEqual([(await matches()).length, (await players()).length], [4, 3]);
});

test("a matched or new name can be changed and changed back, and an unclear one must be chosen", async (context) => {
  const { page, call, show, matches } = await newLeague(app, context, { rules: "plain" });
  for (const name of ["달빛검객#KR1", "Twin#KR1", "Twin#KR2", "Oak"]) await call("POST", "/players", { name });
  await show("settings");
  const sent = uploads(page);
  await drop(page, sheet("winner,loser\n달빛검객,Twin\nAcorn,달빛검객\n"));
  await click(page, "Continue");
  await page.getByRole("alert").getByText("Choose who Twin is.").waitFor();
  await whoIs(page, "Twin").selectOption({ label: "Twin#KR2" });
  await whoIs(page, "달빛검객").selectOption({ label: "A new player" });
  await click(page, "Continue");
  await page.getByText("Players to be added: 2").waitFor();
  await whoIs(page, "달빛검객").selectOption({ label: "달빛검객#KR1" });
  await whoIs(page, "Acorn").selectOption({ label: "Oak" });
  await finish(page, "Imported 2 matches and 0 new players.");
  assert.deepEqual(sent.at(-1).searchParams.getAll("link").toSorted(), ["Oak=Acorn", "Twin#KR2=Twin"]);
  const seated = (await matches()).map((match) => namesIn(match).flat().toSorted());
  assert.deepEqual(seated, [
    ["Twin#KR2", "달빛검객#KR1"],
    ["Oak", "달빛검객#KR1"],
  ]);
});

test("a game that a second organiser records under an open plan brings the plan back", async (context) => {
  const { page, play, show, matches } = await newLeague(app, context);
  await show("settings");
  await drop(page, replay(TEAMS, 1));
  await page.getByText("New games: 1").waitFor();
  await play(TEAMS);
  await click(page, "Import");
  await page.getByRole("alert").getByText("nothing was imported").waitFor();
  await radio(page, "stays as it is").check();
  await finish(page, "already known");
  assert.deepEqual((await matches()).map(winnerOf), [0]);
});

test("a match's replay that another takes the place of is asked about, until that answer changes", async (context) => {
  const { page, play, show, matches } = await newLeague(app, context);
  await play(TEAMS);
  await show("settings");
  await drop(page, replay(TEAMS, 0));
  await toast(page, "Added the details");
  await play(TEAMS.toReversed());
  await drop(page, replay(TEAMS, 0, 1500));
  const displaced = page.getByText("The replay that the match had before");
  await radio(page, /Match 1.*the file is right/).check();
  await click(page, "Continue");
  await displaced.waitFor();
  await radio(page, /Match 2.*the file is right/)
    .first()
    .check();
  await finish(page);
  assert.deepEqual(
    (await matches()).map((match) => match.duration),
    [1800, 1500],
  );
});

test("a roster and an export are plans too", async (context) => {
  const { page, call, play, show, players } = await newLeague(app, context);
  await play(TEAMS);
  await show("settings");
  await drop(page, sheet("name,tier\nAsh,Gold 1\nKapok,Silver 2\n"));
  await page.getByText("Players whose tier, roles or partners change: 1").waitFor();
  assert.deepEqual([await chosen(page, "Ash"), await chosen(page, "Kapok")], ["Ash#KR1", "A new player"]);
  await click(page, "Import");
  await toast(page, "Updated 1 player.");
  const empty = await newLeague(app, context);
  await empty.show("settings");
  await drop(empty.page, { ...sheet(JSON.stringify(await call("GET", "/export"))), name: "league.json" });
  await empty.page.getByText("Players to be added: 11").waitFor();
  assert.deepEqual(await empty.players(), []);
  await click(empty.page, "Import");
  await toast(empty.page, "Imported 1 match and 11 new players.");
  assert.equal((await players()).length, 11);
});

test("a double click on Continue does not import", async (context) => {
  const { page, play, show, matches } = await newLeague(app, context);
  await play(TEAMS);
  await show("settings");
  await drop(page, replay(TEAMS, 1));
  await radio(page, "the file is right").check();
  await click(page, "Continue");
  await page.getByRole("button", { name: "Import", exact: true }).hover();
  const sent = uploads(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual([(await matches()).map(winnerOf), sent], [[0], []]);
});

test("hundreds of answers fit a short address", async (context) => {
  const rows = (row) => {
    const dayOf = (index) => new Date(Date.UTC(2023, 0, 1 + 3 * index)).toISOString().slice(0, 10);
    const lines = Array.from({ length: 230 }, (_, index) => `${dayOf(index)},${row(index)}`);
    return `date,winner,loser\n${lines.join("\n")}\n`;
  };
  const { page, matches, players } = await withSheet(
    context,
    rows((index) => `달빛아래검객${index},Oak`),
  );
  const sent = uploads(page);
  await drop(page, sheet(rows((index) => `달빛아래검겍${index},Oak`)));
  await finish(page, "230 matches were already known");
  await drop(page, sheet(rows((index) => `Oak,달빛아래검객${index}`)));
  await page.getByText("And 30 more").waitFor();
  await click(page, "The file is right");
  await finish(page, "Corrected 230 matches.");
  assert.deepEqual(
    sent.filter(({ href }) => href.length > 200),
    [],
  );
  const winners = (await matches()).map((match) => namesIn(match)[winnerOf(match)][0]);
  assert.deepEqual([winners, (await players()).length], [Array(230).fill("Oak"), 231]);
});

test("accounts that fit two taps are guessed by the game that the organiser picks", async (context) => {
  const { page, teams, call, show, matches } = await tonight(context, NICKNAMES);
  await tap(page, "Blue won");
  await call("POST", "/evening/balance", { next_game: "fresh" });
  await show("", ".winners");
  await tap(page, "Blue won");
  await drop(page, replay(accounts(teams), 0));
  await page.getByText("Which game is it?").waitFor();
  const guesses = () => Promise.all(teams.flat().map((name) => chosen(page, accountOf(name))));
  assert.notDeepEqual(await guesses(), teams.flat());
  await click(page, "Match 1");
  assert.deepEqual(await guesses(), teams.flat());
  await finish(page, "match 1.");
  assert.deepEqual(
    (await matches()).map((match) => match.duration),
    [1800, null],
  );
});
