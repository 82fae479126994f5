// The request that a correction's form comes to.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as correction from "../../crates/web/assets/js/state/correction.js";

const { addSeat, edit, editSeat, editTeam, removeSeat } = correction;
const LINE = { champion: "Ahri", kills: 3, gold: 9000 };
const DUEL = {
  played_at: "2024-05-01T21:30:00Z",
  source: "sheet",
  duration: 1805,
  teams: [
    {
      rank: 1,
      score: 5,
      players: [
        { id: 0, role: "top", performance: LINE },
        { id: 1, role: "mid" },
      ],
    },
    {
      rank: 2,
      score: 3,
      players: [
        { id: 2, role: "top" },
        { id: 3, role: "mid" },
      ],
    },
  ],
};
const RACE = { teams: [0, 1, 2].map((id) => ({ rank: id + 1, players: [{ id }] })) };

/** The request after these transitions, or what is wrong with the form. */
function request(match, ...steps) {
  const before = correction.initial(match, (name) => name);
  const form = steps.reduce((state, [transition, ...details]) => transition(state, ...details), before);
  return correction.faultOf(before, form) ?? correction.correctionOf(match, before, form);
}

test("a correction names the first team, a draw or a substitute, who needs someone to replace", () => {
  assert.deepEqual(request(DUEL), {});
  assert.deepEqual(request(DUEL, [edit, { winner: "0" }]), { result: { winner: 0 } });
  assert.deepEqual(request(DUEL, [edit, { winner: "draw", note: "remake" }]), { result: "draw", note: "remake" });
  assert.deepEqual(request(DUEL, [edit, { absent: "0", substitute: "7" }]), { replace: [{ old: 0, new: 7 }] });
  assert.equal(request(DUEL, [edit, { substitute: "7" }]), "pick-both");
});

test("times, lengths and scores are set or forgotten", () => {
  assert.deepEqual(request(DUEL, [edit, { time: "2024-05-02T20:00", length: "31" }]), {
    played_at: "2024-05-02T20:00:00.000Z",
    duration: 1860,
  });
  const blank = [0, 1].map((side) => [editTeam, side, { score: "" }]);
  assert.deepEqual(request(DUEL, [edit, { length: "" }], ...blank), { clear: ["scores", "duration"] });
  assert.equal(request(DUEL, blank[0]), "bad-scores");
  assert.equal(request(DUEL, [edit, { length: "1:75" }]), "bad-length");
});

test("seats are traded, moved and scored without sending the teams", () => {
  assert.deepEqual(request(DUEL, [editSeat, 0, { player: "1" }], [editSeat, 0, { team: "1", deaths: "0" }]), {
    replace: [
      { old: 0, new: 1 },
      { old: 1, new: 0 },
    ],
    moves: [{ player: 1, team: 1 }],
    scoreboard: [{ player: 1, performance: { deaths: 0 } }],
  });
});

test("with all the teams, a substitute still gets the seat's role and its whole line", () => {
  assert.deepEqual(request(DUEL, [edit, { absent: "0", substitute: "7" }], [removeSeat, 3]), {
    teams: [[{ player: 7, role: "top", performance: LINE }, { player: 1 }], [{ player: 2 }]],
  });
});

test("a role or a figure that is emptied is forgotten, and the others stay", () => {
  const { teams, clear } = request(DUEL, [editSeat, 0, { role: "", kills: "" }]);
  assert.deepEqual(clear, ["roles"]);
  assert.deepEqual(teams[0], [
    { player: 0, performance: { ...LINE, kills: null } },
    { player: 1, role: "mid" },
  ]);
});

test("a free-for-all has places, and gains or loses a team with its player", () => {
  assert.deepEqual(request(RACE, [editTeam, 2, { place: "1" }]), { result: { ranks: [1, 2, 1] } });
  assert.deepEqual(request(RACE, [removeSeat, 1], [addSeat], [editSeat, 3, { player: "9" }]).teams.flat(), [
    { player: 0 },
    { player: 9 },
    { player: 2 },
  ]);
  assert.deepEqual(request(RACE, [removeSeat, 0]).result, { ranks: [2, 3] });
  assert.deepEqual(request(RACE, [addSeat], [editSeat, 3, { player: "9" }]).result, { ranks: [1, 2, 3, 4] });
  assert.equal(request(RACE, [addSeat]), "seat-is-empty");
});
