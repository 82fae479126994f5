import assert from "node:assert/strict";
import { test } from "node:test";
import * as settings from "../../crates/web/assets/js/state/settings.js";

const { edit, fields, leagueRead, rewrites, saved, settingsChange, RULES_FIELDS } = settings;

const LEAGUE = {
  name: "Friday",
  rules: "lol",
  own_rules: null,
  rules_toml: "lane_weight = 0.5",
  system: "auto",
  lane_weight: 0.5,
  champion_pool: 2,
  ranking: "rating",
  min_games: null,
  seasons: [{ name: "Spring" }, { name: "Autumn" }],
};
const fresh = settings.initial(LEAGUE, []);

test("only the fields that were changed are sent", () => {
  assert.deepEqual(settingsChange(fresh), {});
  assert.deepEqual(settingsChange(edit(fresh, "name", "Sunday")), { name: "Sunday" });
  assert.deepEqual(settingsChange(edit(fresh, "championPool", "0")), { champion_pool: 0 });
  assert.deepEqual(settingsChange(edit(edit(fresh, "system", "elo"), "system", "auto")), {});
});

test("a fresh league shows in the untouched fields, and leaves the typed ones", () => {
  const state = leagueRead(edit(fresh, "name", "Sun"), { ...LEAGUE, name: "Other", system: "elo" });
  assert.equal(fields(state).name, "Sun");
  assert.equal(fields(state).system, "elo");
});

test("a save clears what it sent, but neither another panel nor what was typed meanwhile", () => {
  const sent = edit(edit(edit(fresh, "name", "Sun"), "system", "elo"), "season", "Spr");
  const state = saved(edit(sent, "name", "Sunday"), RULES_FIELDS, sent.edits);
  assert.deepEqual(state.edits, { name: "Sunday", season: "Spr" });
});

test("another game is sent in place of the edited text of the old one", () => {
  const edited = edit(fresh, "toml", "lane_weight = 1");
  assert.deepEqual(settingsChange(edited), { rules: "lane_weight = 1" });
  assert.deepEqual(settingsChange(edit(edited, "game", "aram")), { rules: "aram" });
});

test("only a league with its own rules loses them to a game, even the one that they came from", () => {
  const tuned = settings.initial({ ...LEAGUE, own_rules: LEAGUE.rules_toml }, []);
  assert.equal(settings.replacesOwnRules(edit(tuned, "game", "lol")), true);
  assert.equal(settings.replacesOwnRules(edit(tuned, "name", "Sunday")), false);
  assert.equal(settings.replacesOwnRules(edit(fresh, "game", "aram")), false);
});

test("a tuning is dropped when the weights change, and only then", () => {
  const state = settings.tuned(fresh, { matches: 3 });
  assert.deepEqual(leagueRead(state, { ...LEAGUE, name: "Sunday" }).tuning, { matches: 3 });
  assert.equal(leagueRead(state, { ...LEAGUE, rules_toml: "" }).tuning, null);
  assert.equal(leagueRead(state, { ...LEAGUE, champion_pool: 3 }).tuning, null);
});

test("a tuning lists every figure that adopting it rewrites, and no other", () => {
  const weights = (mid, factor, gold) => ({
    roles: Object.entries({ top: 1, mid }),
    off_role_factor: factor,
    autofill_factor: factor - 0.1,
    champion_pool: 2,
    tiers: Object.entries({ Iron: [1, 2], Gold: [8, gold] }),
  });
  const lanes = { suggested_lane_weight: 0.8 };
  const tuning = { verdict: "recommended", current: weights(1, 0.9, 9), fitted: weights(1.2, 0.8, 11), lanes };
  const names = (found) => rewrites(found, 0.5).map(({ kind, id }) => id || kind);
  assert.deepEqual(names(tuning), ["mid", "off-role", "autofill", "Gold", "lanes"]);
  assert.deepEqual(names({ ...tuning, verdict: "too_few_games" }), ["lanes"]);
});

test("a revoked link's address is no longer offered", () => {
  const state = settings.linkMinted(settings.linkMinted(fresh, { number: 1 }), { number: 2 });
  assert.deepEqual(settings.linkRevoked(state, 1).minted, { number: 2 });
  assert.equal(settings.linkRevoked(state, 2).minted, null);
  assert.deepEqual(settings.linkRevoked(state, 2).links, [{ number: 1 }]);
});

test("a switch of ranking leaves the minimum of games to the server, unless one is typed", () => {
  const switched = edit(fresh, "ranking", "3-1-0");
  assert.deepEqual(settings.tableChange(switched), { ranking: "3-1-0" });
  assert.deepEqual(settings.tableChange(edit(switched, "minGames", "0")), { ranking: "3-1-0", min_games: 0 });
  assert.deepEqual(settingsChange(switched), {});
});

test("tables are exported for the latest season, or for a picked one while it exists", () => {
  assert.equal(settings.tableSeason(fresh), "Autumn");
  const picked = edit(fresh, "tableSeason", "Spring");
  assert.equal(settings.tableSeason(picked), "Spring");
  assert.equal(settings.tableSeason(leagueRead(picked, { ...LEAGUE, seasons: [] })), "all");
});
