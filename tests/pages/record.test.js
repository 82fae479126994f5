// The transitions of the standings, the history, and the forms that change the record.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as history from "../../crates/web/assets/js/state/history.js";
import * as columns from "../../crates/web/assets/js/state/columns.js";
import * as imports from "../../crates/web/assets/js/state/imports.js";
import * as player from "../../crates/web/assets/js/state/player.js";
import * as standings from "../../crates/web/assets/js/state/standings.js";

test("a chosen season shows at once, and goes back if its standings do not come", () => {
  const waiting = standings.choose(standings.initial({ season: "Autumn" }), "Spring");
  assert.equal(standings.chosenSeason(waiting), "Spring");
  assert.equal(standings.chosenSeason(standings.fail(waiting, "Spring")), "Autumn");
  assert.equal(standings.chosenSeason(standings.fail(waiting, "Summer")), "Spring");
  assert.equal(standings.chosenSeason(standings.arrive(waiting, { season: null })), "all");
});

/** The matches from `newest` down to `oldest`, as the server pages them. */
function page(newest, oldest, more = {}) {
  const matches = Array.from({ length: newest - oldest + 1 }, (_, index) => ({ number: newest - index, ...more }));
  return { matches, next: oldest > 1 ? oldest : null };
}

test("older matches are added once, and only where the list ends", () => {
  const longer = history.extend(page(30, 21), 21, page(20, 11));
  assert.deepEqual(longer, page(30, 11));
  assert.equal(history.extend(longer, 21, page(20, 11)), longer);
  assert.equal(history.sizeOnShow(longer), 20);
  assert.equal(history.sizeOnShow(history.initial), 10);
});

test("reading the newest matches again keeps the older ones that came meanwhile", () => {
  const fresh = page(31, 22, { void: true });
  assert.deepEqual(history.refresh(page(30, 11), fresh), {
    matches: [...fresh.matches, ...page(21, 11).matches],
    next: 11,
  });
});

test("newest matches that do not reach the old list replace it, so that it has no gap", () => {
  assert.deepEqual(history.refresh(page(30, 11), page(90, 71)), page(90, 71));
});

const RULES = { roles: [{ id: "tank" }, { id: "support" }] };
const ASH = {
  name: "Ash",
  tier: { en: "Gold 1" },
  main_roles: ["mid"],
  other_roles: ["support"],
  partners: [{ id: 2 }, { id: 3 }],
};

test("a player's form sends only what was changed", () => {
  const before = player.initial(ASH, RULES);
  const change = (fields) => player.changeOf(before, player.edit(before, fields));
  assert.deepEqual(change({ roles: ["support"], newAlias: " " }), {});
  assert.deepEqual(change({ name: "Oak", newAlias: " Oak#KR1 " }), { name: "Oak", add_aliases: ["Oak#KR1"] });
  assert.deepEqual(change({ tier: null, partner: null, roles: [] }), { tier: "", partners: [], roles: [] });
  assert.deepEqual(change({ partner: 0 }), { partners: [0] });
});

test("a player's form leaves out the roles of another game", () => {
  assert.deepEqual(player.initial(ASH, RULES).roles, ["support"]);
});

test("an alias that is unticked is removed, unless it is ticked again", () => {
  const before = player.initial(ASH, RULES);
  const dropped = player.toggleAlias(before, "Ashy");
  assert.deepEqual(player.changeOf(before, dropped), { remove_aliases: ["Ashy"] });
  assert.deepEqual(player.changeOf(before, player.toggleAlias(dropped, "Ashy")), {});
});

test("an alias merges the player who has it, however it is spaced or cased", () => {
  const others = [{ name: "Oak", aliases: ["달빛 검객#KR1"] }];
  const absorbed = (newAlias) => player.absorbed({ newAlias }, others)?.name;
  assert.deepEqual([" oak ", "\u2066달빛검객 ＃kr1\u2069", "달빛검객", ""].map(absorbed), [
    "Oak",
    "Oak",
    undefined,
    undefined,
  ]);
});

test("an import keeps its earlier answers, and a column named again takes the later header", () => {
  const first = imports.answer({ dates: "dmy" }, { column: "winner=A,loser=B" });
  assert.deepEqual(imports.answer(first, { column: "loser=C,date=" }), {
    dates: "dmy",
    column: "winner=A,loser=C,date=",
  });
});

test("a side of several columns outlasts a later answer, and a column's later meaning replaces its first", () => {
  const first = { column: "team1=A,team1=B,team2=C,winner=D" };
  assert.equal(imports.answer(first, { column: "result=D" }).column, "team1=A,team1=B,team2=C,result=D");
});

test("only the columns that are given a meaning are sent", () => {
  const guessed = columns.fromAnswers(["winner=이긴 팀", "score=*", ""]);
  const chosen = columns.choose(columns.choose(guessed, "*", ""), "#3", "loser");
  assert.equal(columns.toAnswer(chosen), "winner=이긴 팀,loser=#3");
});
