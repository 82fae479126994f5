// The balance page's transitions, with the server's answers written out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shownTotal } from "../../crates/web/assets/js/figures.js";
import { redo, undo } from "../../crates/web/assets/js/state/balance/history.js";
import * as questions from "../../crates/web/assets/js/state/balance/questions.js";
import * as rows from "../../crates/web/assets/js/state/balance/rows.js";
import * as source from "../../crates/web/assets/js/state/balance/source.js";
import { initial, saved } from "../../crates/web/assets/js/state/balance/state.js";
import * as teams from "../../crates/web/assets/js/state/balance/teams.js";

const game = (name, tiers, roles) => ({
  name,
  team_size: 2,
  tiers: tiers.map((id) => ({ id, divisions: [] })),
  roles: roles.map((id) => ({ id })),
});
const GIVEN = {
  lang: "en",
  games: [game("lol", ["Gold", "Iron", "Master"], ["top", "mid"]), game("other", ["Gold"], ["tank"])],
};

/** A reading of lines such as `Ann Gold`. */
function reading(text, rules, more = {}) {
  const players = text.split("\n").map((line) => {
    const [name, tier = null] = line.split(" ");
    return { name, tier, main_roles: [], other_roles: [], apart: [], ...more[name] };
  });
  return { rules, players, lines: players.map((_, index) => index + 1), faults: [], notes: [], text };
}

/** Seats the first four in the order of their rows. */
function balanced({ players }) {
  const seats = players.map(({ name }, index) => ({ name, role: ["top", "mid"][index % 2] }));
  const split = { teams: [{ players: seats.slice(0, 2) }, { players: seats.slice(2, 4) }], bench: [] };
  return { splits: [split], chats: ["chat"] };
}

function answered(state, more) {
  const question = questions.openQuestion(state);
  if (question?.kind === "text") {
    return answered(questions.receiveRead(state, question, reading(state.work.text, state.work.rules, more)));
  }
  return question?.kind === "balance" ? questions.receiveTeams(state, question, balanced(question.body)) : state;
}

const paste = (state, text, more) => answered(source.type(state, text), more);
const FOUR = "Sunrise Gold\nMoonblade Gold\nCrane Iron\nOwl Iron";
const begin = (more) => paste(initial(GIVEN, null, 1), FOUR, more);
const players = (state) => rows.asPlayers(rows.playingRows(state));
const tiers = (state) => Object.fromEntries(players(state).map(({ name, tier }) => [name, tier]));

test("a fix follows a name that is respelt or given a tag in the text, and not another person on that line", () => {
  const fixed = rows.setTier(begin(), "moonblade", "Master");
  assert.equal(tiers(paste(fixed, FOUR.replace("Moonblade", "Moonblaze"))).Moonblaze, "Master");
  assert.equal(tiers(paste(fixed, FOUR.replace("Moonblade", "Moonblade#KR1")))["Moonblade#KR1"], "Master");
  assert.equal(tiers(paste(fixed, FOUR.replace("Moonblade", "Stranger"))).Stranger, "Gold");
});

test("a fix follows a player whom the text renames as their row did", () => {
  const fixed = rows.rename(rows.setTier(begin(), "owl", "Master"), "owl", "Nightingale");
  const renamed = paste(fixed, FOUR.replace("Owl", "Nightingale"));
  assert.equal(tiers(renamed).Nightingale, "Master");
  const both = paste(renamed, `${FOUR}\nNightingale Gold`);
  assert.deepEqual([tiers(both).Owl, tiers(both).Nightingale], ["Master", "Gold"]);
});

test("a new tier in the text overrules a fix, and a list of names alone does not", () => {
  const fixed = rows.setTier(begin(), "owl", "Master");
  assert.equal(tiers(paste(fixed, FOUR.replace("Owl Iron", "Owl Gold"))).Owl, "Gold");
  const namesOnly = paste(fixed, "Sunrise\nMoonblade\nCrane\nOwl");
  assert.equal(tiers(namesOnly).Owl, "Master");
  assert.equal(tiers(paste(namesOnly, FOUR)).Owl, "Master");
});

test("a fix waits while its player is cut from the text", () => {
  const fixed = rows.setTier(begin(), "owl", "Master");
  assert.equal(tiers(paste(paste(fixed, ""), FOUR)).Owl, "Master");
});

test("a tier and roles that another game lacks wait for their own", () => {
  const fixed = rows.setRoles(rows.setTier(begin(), "owl", "Master"), "owl", ["mid"], []);
  const elsewhere = answered(source.chooseGame(fixed, "other"));
  assert.deepEqual([players(elsewhere)[3].tier, players(elsewhere)[3].main_roles], ["Iron", []]);
  const back = answered(
    source.chooseGame(rows.setRoles(rows.setTier(elsewhere, "owl", "Gold"), "owl", ["tank"], []), "lol"),
  );
  assert.deepEqual([players(back)[3].tier, players(back)[3].main_roles], ["Master", ["mid"]]);
});

test("a new tier replaces the tiers by role, and keeps an adjustment", () => {
  const state = rows.setTier(begin({ Owl: { adjustment: 2, role_tiers: { top: "Master" } } }), "owl", "Gold");
  assert.deepEqual([players(state)[3].adjustment, players(state)[3].role_tiers], [2, {}]);
});

test("a row that joined a typed party stays in it when the parties are numbered anew", () => {
  const joined = rows.setParty(begin({ Crane: { party: 1 }, Owl: { party: 1 } }), "sunrise", 1);
  const parties = { Moonblade: { party: 1 }, Late: { party: 1 }, Crane: { party: 2 }, Owl: { party: 2 } };
  const numbers = players(paste(joined, `${FOUR}\nLate Gold`, parties)).map(({ party }) => party);
  assert.deepEqual(numbers, [2, 1, 2, 2, 1]);
});

test("a row that was added by hand gives way to the same player's line", () => {
  const added = rows.setTier(rows.rename(rows.addRow(begin()), "added 1", "Late"), "added 1", "Master");
  const typed = paste(added, `${FOUR}\nLate`);
  assert.deepEqual([players(typed).length, tiers(typed).Late], [5, "Master"]);
  assert.equal(players(paste(typed, FOUR)).length, 4);
});

test("an answer or a failure for an earlier question changes nothing", () => {
  const first = rows.rename(begin(), "owl", "First");
  const question = questions.openQuestion(first);
  const second = rows.rename(first, "owl", "Second");
  assert.equal(questions.receiveTeams(second, question, balanced(question.body)), second);
  assert.equal(questions.fail(second, question, "away", false), second);
  assert.equal(questions.failureOf(questions.fail(first, question, "away", false)).message, "away");
});

test("a lock asks for nothing by itself, but teams that were made without it are made again", () => {
  assert.equal(questions.openQuestion(teams.toggleLock(begin(), "Owl")), null);
  const asking = rows.setTier(begin(), "owl", "Master");
  const question = questions.openQuestion(asking);
  const outrun = questions.receiveTeams(teams.toggleLock(asking, "Owl"), question, balanced(question.body));
  const owl = questions.openQuestion(outrun).body.players[3];
  assert.deepEqual([owl.locked_role, owl.pinned_team], ["mid", 1]);
});

test("two quick swaps both count, and a lock moves with its player", () => {
  const swapped = teams.swap(teams.swap(teams.toggleLock(begin(), "Owl"), "Sunrise", "Crane"), "Moonblade", "Owl");
  const names = questions.openQuestion(swapped).body.teams.map((team) => team.map(({ name }) => name).join());
  assert.deepEqual(names, ["Crane,Owl", "Sunrise,Moonblade"]);
  assert.deepEqual(teams.locksOf(swapped), [{ id: "owl", role: "mid", side: 0, said: ",," }]);
});

test("earlier games follow a rename, and end with a roster of other people", () => {
  const second = answered(teams.nextGame(begin()));
  assert.equal(teams.earlierGames(rows.rename(second, "owl", "Lark"))[0].teams[1].players[1].name, "Lark");
  assert.equal(paste(second, "Ash Gold\nElm Gold\nFir Gold\nOak Gold").work.earlier.length, 0);
});

test("keystrokes are undone together, and typing over a selection by itself", () => {
  const typed = ["\n", "\nL", "\nLa"].reduce((state, more) => source.type(state, FOUR + more), begin());
  const overtyped = source.type(typed, "x");
  assert.equal(undo(overtyped).work.text, `${FOUR}\nLa`);
  assert.equal(undo(undo(overtyped)).work.text, FOUR);
  assert.equal(redo(redo(undo(undo(overtyped)))).work.text, "x");
});

test("what is kept for a reload needs no new answer, unless the language has changed", () => {
  const kept = JSON.parse(JSON.stringify(saved(answered(rows.setTier(begin(), "owl", "Master")))));
  assert.equal(questions.openQuestion(initial(GIVEN, kept, 2)), null);
  assert.equal(tiers(answered(initial({ ...GIVEN, lang: "ko" }, kept, 2))).Owl, "Master");
  assert.equal(questions.openQuestion(initial({ ...GIVEN, lang: "ko" }, kept, 2)).kind, "text");
});

test("a total is the sum of its seats as they are shown", () => {
  assert.equal(shownTotal({ players: [{ strength: 1.04 }, { strength: 1.04 }, { strength: 1.04 }] }), 3);
});

test("fixes follow when every name gets a tag at once", () => {
  const fixed = rows.setTier(rows.setTier(begin(), "owl", "Master"), "crane", "Gold");
  const tagged = tiers(paste(fixed, FOUR.replaceAll(" ", "#KR1 ")));
  assert.deepEqual([tagged["Owl#KR1"], tagged["Crane#KR1"]], ["Master", "Gold"]);
});

test("a Korean name with one letter mended is the same player, and one with another syllable is not", () => {
  const korean = `${FOUR}\n지후 Iron\n김민수 Iron`;
  const fixed = rows.setTier(rows.setTier(paste(begin(), korean), "지후", "Master"), "김민수", "Master");
  assert.equal(tiers(paste(fixed, korean.replace("지후", "지호"))).지호, "Master");
  assert.equal(tiers(paste(fixed, korean.replace("김민수", "김민지"))).김민지, "Iron");
  assert.equal(tiers(paste(rows.leaveOut(fixed, "지후"), korean.replace("지후", "지호"))).지호, "Iron");
});

test("a roster that is mostly new starts another evening, with nobody locked or left out", () => {
  const five = paste(begin(), `${FOUR}\nLark Gold`);
  const played = answered(rows.leaveOut(answered(teams.nextGame(teams.toggleLock(five, "Owl"))), "lark"));
  const next = paste(played, "Owl Iron\nLark Gold\nAsh Gold\nElm Gold");
  assert.deepEqual([next.work.earlier, next.work.locks, players(next).length], [[], [], 4]);
});

test("a new language or name asks for the same teams, whoever has been locked since", () => {
  const locked = teams.toggleLock(begin(), "Owl");
  const translated = questions.receiveRead(
    { ...locked, lang: "ko" },
    questions.openQuestion({ ...locked, lang: "ko" }),
    reading(FOUR, "lol"),
  );
  for (const state of [translated, rows.rename(locked, "crane", "Heron")]) {
    assert.equal(questions.openQuestion(state).body.players[3].pinned_team, undefined);
  }
  assert.equal(questions.openQuestion(teams.aroundLocks(locked)).body.players[3].pinned_team, 1);
});

test("a pin that is typed after a lock overrules it", () => {
  const pinned = paste(teams.toggleLock(begin(), "Owl"), `${FOUR} pinned`, { Owl: { pinned_team: 0 } });
  assert.deepEqual(teams.locksOf(pinned), []);
});

test("a party that a row has joined outlasts the line that made it", () => {
  const joined = rows.setParty(begin({ Crane: { party: 1 }, Owl: { party: 1 } }), "sunrise", 1);
  const numbers = players(paste(joined, FOUR.replace("Crane", "Heron"))).map(({ party }) => party);
  assert.deepEqual(numbers, [1, null, null, 1]);
});

test("swaps wait while another game is chosen", () => {
  const swapped = teams.swap(begin(), "Sunrise", "Crane");
  const elsewhere = answered(source.chooseGame(swapped, "other"));
  assert.equal(questions.openQuestion(elsewhere), null);
  assert.deepEqual(
    questions.openQuestion(answered(source.chooseGame(elsewhere, "lol"))),
    questions.openQuestion(swapped),
  );
});
