import assert from "node:assert/strict";
import { test } from "node:test";
import { amountTyped, answered, initial, nextFixtures, polled, turned } from "../../crates/web/assets/js/state/cup.js";
import * as form from "../../crates/web/assets/js/state/new-cup.js";

const auction = (revision, player) => ({ revision, notes: [], lot: { player: { id: player } } });

test("a poll from before a change is dropped", () => {
  const asked = initial(auction(1, 7));
  const changed = answered(turned(turned(asked)), auction(2, 7));
  assert.equal(polled(changed, asked.turn, auction(1, 7)), changed);
  assert.equal(polled(changed, changed.turn, auction(3, 7)).cup.revision, 3);
});

test("a typed amount outlasts another team's bid, and not the player whom it was for", () => {
  const typing = amountTyped(initial(auction(1, 7)), "120");
  assert.equal(polled(typing, 0, auction(2, 7)).amount, "120");
  assert.equal(polled(typing, 0, auction(2, 8)).amount, "");
});

test("a round robin shows each team's next fixture, and any that has begun", () => {
  const fixture = (id, teams, games = [], open = true) => ({ id, open, games, teams: teams.map((id) => ({ id })) });
  const all = [
    fixture(1, [1, 4], [{}], false),
    fixture(2, [2, 3]),
    fixture(3, [4, 2]),
    fixture(4, [1, 5]),
    fixture(5, [3, 4], [{}]),
  ];
  assert.deepEqual(
    nextFixtures(all).map(({ id }) => id),
    [2, 4, 5],
  );
});

test("a new cup's request has only the fields of its kind", () => {
  const filled = form.edit(form.initial, { budget: "500", cap: "90", captains: "A, B,", teams: "4" });
  const draft = {
    forming: "draft",
    name: "",
    roster: null,
    captains: ["A", "B"],
    teams: 4,
    team_size: null,
    order: "snake",
  };
  assert.deepEqual(form.requestOf(filled), draft);
  const own = form.editTeam(form.edit(filled, { forming: "by_hand" }), 1, { players: "A = mid\tB" });
  const players = [
    { player: "A", role: "mid" },
    { player: "B", role: null },
  ];
  assert.deepEqual(form.requestOf(own), {
    forming: "by_hand",
    name: "",
    own_teams: [{ name: "", players }],
    cap: 90,
    prices: null,
  });
});
