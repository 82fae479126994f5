// The standings, the history, a player's page and imports, in a real browser.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { after, afterEach, before, test } from "node:test";
import { click, start } from "./harness.js";

const PHONE = { locale: "ko", viewport: { width: 320, height: 640 }, hasTouch: true };

let app;
let leagues = 0;
before(async () => (app = await start()));
after(() => app.stop());
afterEach(() => assert.deepEqual(app.problems.splice(0), []));

/** A page, and a new league that is set up through the API. */
async function newLeague(context, { rules = "plain", ...settings } = {}) {
  const page = await app.open(settings);
  context.after(() => page.context().close());
  const send = async (method, path, data) => {
    const response = await page.request.fetch(`${app.url}/api/v1${path}`, { method, data });
    assert.ok(response.ok(), await response.text());
    return response.json();
  };
  const { id, link } = await send("POST", "/leagues", { name: `League ${++leagues}`, rules, min_games: 1 });
  if (link) await send("POST", "/session", { token: link.token });
  const call = (method, path, data) => send(method, `/leagues/${id}${path}`, data);
  const win = (winner, loser, more = {}) => {
    const teams = [[{ player: winner }], [{ player: loser }]];
    return call("POST", "/matches", { teams, result: { winner: 0 }, create_players: true, ...more });
  };
  const show = (name) => page.goto(`${app.url}/#/league/${id}/${name}`);
  const showPlayer = async (name) => {
    const { players } = await call("GET", "/players");
    await show(`player/${players.find((player) => player.name === name).id}`);
  };
  return { page, call, win, show, showPlayer };
}

/** Holds back the answer to the next request that matches. `deliver` ends when the page has had it. */
async function holdAnswer(page, pattern) {
  let onFetched;
  const asked = new Promise((resolve) => (onFetched = resolve));
  await page.route(pattern, async (route) => onFetched({ route, response: await route.fetch() }), { times: 1 });
  const deliver = async () => {
    const { route, response } = await asked;
    await route.fulfill({ response });
    await (await route.request().response()).finished();
    await page.evaluate(() => fetch("api/v1/session").then((answer) => answer.text()));
  };
  return { asked, deliver };
}

/** The bodies of the requests with a method, as they are sent. */
function watch(page, method) {
  const bodies = [];
  page.on("request", (request) => request.method() === method && bodies.push(request.postDataJSON()));
  return bodies;
}

async function copied(page, label) {
  await click(page, label);
  await page.locator("#toast", { hasText: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

const card = (page, number) =>
  page.locator(".match").filter({ has: page.getByRole("heading", { name: `#${number}`, exact: true }) });
const idle = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy]"));

/** Ash won once in Spring, and Elm twice in Autumn. */
async function twoSeasons(context) {
  const league = await newLeague(context);
  await league.call("POST", "/seasons", { name: "Spring", starts_at: "2024-03-01T00:00:00Z" });
  await league.call("POST", "/seasons", { name: "Autumn", starts_at: "2024-09-01T00:00:00Z" });
  await league.win("Ash", "Oak", { played_at: "2024-04-01T12:00:00Z" });
  await league.win("Elm", "Fir", { played_at: "2024-10-01T12:00:00Z" });
  await league.win("Elm", "Fir", { played_at: "2024-10-02T12:00:00Z" });
  await league.show("standings");
  await league.page.getByText("2 matches", { exact: true }).waitFor();
  return league;
}

test("the standings that are shared are those of the chosen season, whose one match is not plural", async (context) => {
  const { page } = await twoSeasons(context);
  await page.getByLabel("Season").selectOption("Spring");
  await page.getByText("1 match", { exact: true }).waitFor();
  const chat = await copied(page, "Copy the standings");
  assert.match(chat, /Spring[^]*Ash/);
  assert.doesNotMatch(chat, /Autumn/);
});

test("a season's late standings do not replace those chosen since", async (context) => {
  const { page } = await twoSeasons(context);
  const spring = await holdAnswer(page, /standings\?season=Spring/);
  await page.getByLabel("Season").selectOption("Spring");
  await page.getByLabel("Season").selectOption("all");
  await page.getByText("3 matches", { exact: true }).waitFor();
  await spring.deliver();
  assert.equal(await page.getByText("3 matches", { exact: true }).count(), 1);
  assert.equal(await page.getByLabel("Season").inputValue(), "all");
});

test("a season whose standings do not come is not named over another's table", async (context) => {
  const { page } = await twoSeasons(context);
  await page.route(/season=Spring/, (route) => route.abort());
  await page.getByLabel("Season").selectOption("Spring");
  await page.locator("#toast.failed").waitFor();
  assert.equal(await page.getByLabel("Season").inputValue(), "Autumn");
});

test("each match card shares its own result", async (context) => {
  const { page, win, show } = await newLeague(context);
  await win("Ash", "Oak");
  await win("Elm", "Fir");
  await show("history");
  const chat = await copied(page, "Copy the result");
  assert.match(chat, /Elm/);
  assert.doesNotMatch(chat, /Ash/);
});

test("your own vote is marked, can be changed, and is still marked after a reload", async (context) => {
  const { page, call, win, show } = await newLeague(context);
  await win("Ash", "Oak");
  await win("Elm", "Fir");
  await call("POST", "/matches/1/votes", { voter: "someone else", fair: true });
  await show("history");
  await card(page, 2).getByRole("button", { name: "Felt fair 0" }).click();
  await card(page, 2).getByRole("button", { name: "Felt fair 1", pressed: true }).waitFor();
  await card(page, 2).getByRole("button", { name: "One-sided 0" }).click();
  await page.getByRole("button", { name: "One-sided 1" }).waitFor();
  await page.reload();
  await card(page, 2).waitFor();
  assert.deepEqual(await page.getByRole("button", { pressed: true }).allInnerTexts(), ["One-sided 1"]);
});

test("a late list of matches drops neither older matches nor a newer change", async (context) => {
  const { page, win, show } = await newLeague(context);
  for (let count = 0; count < 12; count++) await win("Ash", "Oak");
  await show("history");
  await card(page, 12).waitFor();
  const list = await holdAnswer(page, /matches\?limit=10$/);
  await card(page, 12).getByRole("button", { name: "Void" }).click();
  await list.asked;
  await click(page, "Older matches");
  await card(page, 1).waitFor();
  await card(page, 11).getByRole("button", { name: "Void" }).click();
  await card(page, 11).getByRole("button", { name: "Restore" }).waitFor();
  await list.deliver();
  assert.equal(await page.locator(".match").count(), 12);
  assert.equal(await page.locator(".match.void").count(), 2);
});

test("a double click undoes one thing, and does not restore what it has voided", async (context) => {
  const { page, call, win, show } = await newLeague(context);
  for (let count = 0; count < 3; count++) await win("Ash", "Oak");
  await show("history");
  // The second click comes after the first has been answered, as it does with a server nearby.
  const doubleClick = async (target) => {
    await target.click();
    await idle(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await idle(page);
  };
  const voids = async () => (await call("GET", "/matches")).matches.map((match) => match.void);
  await doubleClick(card(page, 1).getByRole("button", { name: "Void" }));
  assert.deepEqual(await voids(), [false, false, true]);
  await doubleClick(page.getByRole("button", { name: "Undo the last change" }));
  assert.deepEqual(await voids(), [false, false, false]);
});

test("undoing a result after new teams were made says that the teams have changed", async (context) => {
  const { page, call, show } = await newLeague(context);
  for (const name of ["Ash", "Oak", "Elm", "Fir"]) await call("POST", "/players", { name, tier: "5" });
  await call("POST", "/evening/balance", { attendance: [{ add: ["Ash", "Oak", "Elm", "Fir"] }] });
  await call("POST", "/evening/result", { winner: 0 });
  await call("POST", "/evening/balance", {});
  await show("history");
  await click(page, "Undo the last change");
  await page
    .locator("#toast", { hasText: /Undone: Recording match 1, won by .*\s+Tonight's teams have changed/ })
    .waitFor();
});

test("a rename with a refused merge changes nothing, and a rename alone sends only the name", async (context) => {
  const { page, call, win, showPlayer } = await newLeague(context);
  await win("Ash", "Oak");
  await showPlayer("Ash");
  const sent = watch(page, "PATCH");
  await click(page, "Edit");
  await page.locator("dialog [name=name]").fill("Rowan");
  await page.locator("dialog [name=alias]").fill("Oak");
  await click(page, "Save");
  await click(page, "Merge the two");
  await page.locator("dialog").getByRole("alert").waitFor();
  await page.keyboard.press("Escape");
  const names = (await call("GET", "/players")).players.map((player) => player.name);
  assert.deepEqual(names, ["Ash", "Oak"]);
  assert.equal(await page.locator("h1").textContent(), "Ash");

  await page.locator("dialog [name=alias]").fill("");
  await click(page, "Save");
  await page.locator("h1", { hasText: "Rowan" }).waitFor();
  assert.deepEqual(sent, [{ name: "Rowan", add_aliases: ["Oak"] }, { name: "Rowan" }]);
});

test("a rename whose answer is lost still shows the new name", async (context) => {
  const { page, win, showPlayer } = await newLeague(context);
  await win("Ash", "Oak");
  await showPlayer("Ash");
  await click(page, "Edit");
  await page.locator("dialog [name=name]").fill("Rowan");
  await page.route(/players\/\d+$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await click(page, "Save");
  await page.locator("dialog").getByRole("alert").waitFor();
  assert.equal(await page.locator("h1").textContent(), "Rowan");
});

test("roles can be edited after the league's game was changed", async (context) => {
  const { page, call, showPlayer } = await newLeague(context, { rules: "lol" });
  await call("POST", "/players", { name: "Ash", tier: "Emerald 2", roles: ["mid", "jungle"] });
  await call("PATCH", "", { rules: "overwatch" });
  await showPlayer("Ash");
  await click(page, "Edit");
  await click(page, "Tank");
  await click(page, "Save");
  await page.locator("dialog").waitFor({ state: "detached" });
  const [ash] = (await call("GET", "/players")).players;
  assert.deepEqual([ash.main_roles, ash.other_roles], [["tank"], []]);
});

async function importSheet({ page, show }, text) {
  await show("settings");
  const chooser = page.waitForEvent("filechooser");
  await click(page, "Import files");
  await (await chooser).setFiles({ name: "games.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
}

test("headers that are not understood are asked about in a form", async (context) => {
  const league = await newLeague(context);
  const { page, call } = league;
  await importSheet(league, "match,vincitore,perdente\n1,Ash,Oak\n");
  await page.getByLabel("vincitore").selectOption({ label: "The winner" });
  await page.getByLabel("perdente").selectOption({ label: "The loser" });
  assert.doesNotMatch(await page.locator("dialog").innerText(), /--|=/);
  await page.locator("dialog .primary").click();
  await click(page, "Import");
  await page.getByText("Imported 1 match and 2 new players.").waitFor();
  const [match] = (await call("GET", "/matches")).matches;
  assert.equal(match.teams.find((team) => team.outcome === "win").players[0].name, "Ash");
});

test("a date without a year is a choice in words", async (context) => {
  const league = await newLeague(context);
  const { page } = league;
  await importSheet(league, "date,winner,loser\n3/14,Ash,Oak\n");
  await page.getByLabel("Read it as").selectOption({ label: "Leave the dates out" });
  await page.locator("dialog .primary").click();
  await click(page, "Import");
  await page.locator("#toast", { hasText: "Imported 1 match " }).waitFor();
});

/** The text of each visible element that is cut short or leaves the screen. */
function cutShort(page) {
  return page.locator("#page :is(.name, td, .scroll, .line, button)").evaluateAll((elements) => {
    const isCut = (element) =>
      element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > innerWidth;
    return elements.filter(isCut).map((element) => element.textContent);
  });
}

test("on a phone long names wrap, the answer comes first, and no column is lost", async (context) => {
  const { page, win, show, showPlayer } = await newLeague(context, PHONE);
  const [first, second] = ["달빛아래홀로걷는검객의그림자하나#KR1", "달빛아래홀로걷는검객의그림자하나#KR2"];
  await win(first, second);
  await win(first, second);
  await show("standings");
  const cells = page.locator("tbody tr").first().locator("td");
  await cells.first().waitFor();
  const texts = await cells.allInnerTexts();
  assert.deepEqual(texts.slice(0, 2), ["1", first]);
  assert.match(texts[2], /^1\d{3}$/);
  assert.deepEqual(texts.slice(3, 6), ["전적 2승 0패", "승률 100%", "최근 2연승"]);
  assert.equal(await cells.filter({ visible: true }).count(), await page.locator("th").count());
  assert.deepEqual(await cutShort(page), []);

  await show("history");
  await card(page, 1).locator(".line").getByText("#KR2").waitFor();
  assert.deepEqual(await cutShort(page), []);
  await showPlayer(first);
  await page.locator("td").getByText("#KR2").waitFor();
  assert.deepEqual(await cutShort(page), []);
});

test("a card that another organiser has voided catches up when its button is refused", async (context) => {
  const { page, call, win, show } = await newLeague(context);
  await win("Ash", "Oak");
  await show("history");
  await card(page, 1).waitFor();
  await call("POST", "/matches/1/void");
  await card(page, 1).getByRole("button", { name: "Void" }).click();
  await page.locator("#toast.failed").waitFor();
  await page.locator(".match.void").waitFor();
});
