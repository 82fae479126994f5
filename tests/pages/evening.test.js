// The Tonight page's transitions.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as tonight from "../../crates/web/assets/js/state/evening.js";

const PLAYERS = ["Ash", "Birch", "Cedar", "Elm"].map((name, index) => ({ id: index + 1, name }));

/** Ash against Birch, with Cedar on the bench and Elm at home. */
function evening({ seats = ["Ash", "Birch"], bench = ["Cedar"], here = 3, id = 1, matches = [], bestOf = 1 } = {}) {
  const split = { teams: seats.map((name) => ({ players: [{ name, role: "mid" }] })), bench };
  const proposal = { id, splits: [split], chosen: 0, fixtures: [{ matches, best_of: bestOf }] };
  return { present: PLAYERS.slice(0, here), proposal, games: matches.map((number) => ({ number })) };
}

const start = () => tonight.initial(evening(), PLAYERS);
const poll = (state, answer, revision = state.revision) => tonight.polled(state, revision, answer, PLAYERS);
const lockedNames = (state) => tonight.lockedSeats(state).map((seat) => seat.name);

test("a poll shows what others did, and keeps what is typed, picked and locked", () => {
  let state = tonight.lobbyTyped(start(), "Elm joi");
  state = tonight.entrantEdited(state, { name: "늦" });
  state = tonight.playerPicked(tonight.lockToggled(state, "Ash"), "Cedar");
  state = poll(state, evening({ here: 4 }));
  assert.equal(state.evening.present.length, 4);
  assert.deepEqual([state.lobbyText, state.entrant.name, state.picked], ["Elm joi", "늦", "Cedar"]);
  assert.deepEqual(lockedNames(state), ["Ash"]);
});

test("a poll counts for nothing during a change, or after one that ended while it was under way", () => {
  const before = start();
  const during = tonight.writeBegan(before);
  assert.equal(poll(during, evening({ here: 4 })), during);
  const after = tonight.writeEnded(during);
  assert.equal(poll(after, evening({ here: 4 }), before.revision), after);
  assert.equal(poll(after, evening({ here: 4 })).evening.present.length, 4);
});

test("of two polls, the one that is overtaken counts for nothing", () => {
  const before = start();
  const newer = poll(before, evening({ id: 2 }));
  assert.equal(poll(newer, evening(), before.revision), newer);
});

test("notes on teams go when a poll brings other teams", () => {
  const state = tonight.remarked(start(), ["Cedar sits out"]);
  assert.deepEqual(poll(state, evening({ here: 4 })).remarks, ["Cedar sits out"]);
  assert.deepEqual(poll(state, evening({ id: 2 })).remarks, []);
});

test("a lock follows its player to another side, and through a rename", () => {
  const answer = evening({ seats: ["Birch", "Rowan"] });
  answer.present = answer.present.with(0, { id: 1, name: "Rowan" });
  const state = tonight.received(tonight.lockToggled(start(), "Ash"), answer);
  assert.deepEqual(tonight.lockedSeats(state), [{ id: 1, name: "Rowan", role: "mid", side: 1 }]);
});

test("a lock ends on the bench, when its player leaves, with a result, and at a second press", () => {
  const state = tonight.lockToggled(start(), "Birch");
  assert.deepEqual(state.locked, [2]);
  const endings = [{ seats: ["Ash", "Cedar"], bench: ["Birch"] }, { here: 1 }, { matches: [7] }];
  for (const ending of endings) assert.deepEqual(tonight.received(state, evening(ending)).locked, []);
  assert.deepEqual(tonight.lockToggled(state, "Birch").locked, []);
});

test("a pick ends when its player is off the board", () => {
  const state = tonight.playerPicked(start(), "Cedar");
  assert.equal(tonight.received(state, evening({ bench: [] })).picked, null);
});

test("ticks show at once, outlast each other's answers, and go back if they fail", () => {
  const elmComes = { id: 4, isHere: true };
  const ashGoes = { id: 1, isHere: false };
  let state = tonight.ticked(tonight.ticked(start(), elmComes), ashGoes);
  assert.ok(tonight.isHere(state, 4));
  state = tonight.tickEnded(tonight.received(state, evening({ here: 4 })), elmComes);
  assert.ok(tonight.isHere(state, 4) && !tonight.isHere(state, 1));
  assert.ok(tonight.isHere(tonight.tickEnded(state, ashGoes), 1));
});

test("the lobby box is emptied only of the text that was sent", () => {
  const state = tonight.lobbyRefused(tonight.lobbyTyped(start(), "Ash"), "Too few");
  assert.equal(state.lobbyText, "Ash");
  assert.equal(tonight.lobbyTaken(state, "Ash").lobbyText, "");
  assert.equal(tonight.lobbyTaken(state, "Ash").lobbyProblem, null);
  assert.equal(tonight.lobbyTaken(state, "As").lobbyText, "Ash");
  assert.equal(tonight.lobbyTaken(state, null).lobbyText, "Ash");
});

test("a result's key holds for a retry, and not after an undo", () => {
  const before = start();
  assert.equal(tonight.received(before, evening({ here: 4 })).resultRound, before.resultRound);
  const undone = tonight.received(tonight.received(before, evening({ matches: [7] })), evening());
  assert.notEqual(undone.resultRound, before.resultRound);
});

test("a chosen series length holds until the teams on offer get another", () => {
  const state = tonight.seriesChosen(start(), 5);
  assert.equal(poll(state, evening({ here: 4 })).bestOf, 5);
  assert.equal(poll(state, evening({ bestOf: 3 })).bestOf, 3);
});

test("after a reload, open teams show their own series length, and played ones that of the next", () => {
  assert.equal(tonight.initial(evening({ bestOf: 3 }), PLAYERS, { bestOf: 5 }).bestOf, 3);
  assert.equal(tonight.initial(evening({ matches: [7] }), PLAYERS, { bestOf: 5 }).bestOf, 5);
});

test("a reload brings back the work, less the locks that no longer hold", () => {
  let state = tonight.entrantEdited(tonight.lobbyTyped(start(), "Elm"), { name: "Fir", roles: ["top"] });
  state = tonight.lockToggled(tonight.lockToggled(state, "Ash"), "Birch");
  const work = JSON.parse(JSON.stringify(tonight.workOf(state)));
  const again = tonight.initial(evening({ seats: ["Ash", "Cedar"], bench: ["Birch"] }), PLAYERS, work);
  assert.equal(again.lobbyText, "Elm");
  assert.deepEqual(again.entrant, { name: "Fir", tier: null, roles: ["top"] });
  assert.deepEqual(again.locked, [1]);
});

test("a result for a waiting game starts a new round of keys, and a mistyped sign-up leaves the players", () => {
  const waiting = tonight.received(start(), { ...evening(), waiting: [{ game: 1000, proposal: 1 }] });
  const recorded = tonight.received(waiting, { ...evening(), removed: [PLAYERS[3]] });
  assert.equal(recorded.resultRound, waiting.resultRound + 1);
  assert.deepEqual(recorded.players, PLAYERS.slice(0, 3));
});
