// What a device remembers, with the engine's answers written out.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as draft from "../../crates/web/assets/js/state/balance/draft.js";
import * as group from "../../crates/web/assets/js/state/balance/group.js";
import { redo, undo } from "../../crates/web/assets/js/state/balance/history.js";
import * as questions from "../../crates/web/assets/js/state/balance/questions.js";
import { recordResult } from "../../crates/web/assets/js/state/balance/results.js";
import * as rows from "../../crates/web/assets/js/state/balance/rows.js";
import * as source from "../../crates/web/assets/js/state/balance/source.js";
import { initial } from "../../crates/web/assets/js/state/balance/state.js";
import * as teams from "../../crates/web/assets/js/state/balance/teams.js";

const game = (name, tiers, roles) => ({
  name,
  team_size: 2,
  tiers: tiers.map((id) => ({ id, divisions: [] })),
  roles: roles.map((id) => ({ id })),
});
const LADDER = ["Iron", "Gold", "Master"];
const GAMES = [game("lol", LADDER, ["top", "mid"]), game("aram", LADDER, []), game("other", ["Iron", "Gold"], [])];
const FOUR = "Ann Gold top\nBea Gold mid\nCy Iron top\nDee Iron mid";

const splitOf = (names) => ({
  teams: [names.slice(0, 2), names.slice(2, 4)].map((team) => ({
    players: team.map((name) => ({ name, role: null })),
  })),
});

/** A line is a name, a tier and a role. The last four rows play, and a draft takes its picks by turns. */
function answered(state) {
  const question = questions.openQuestion(state);
  const { text, rules } = state.work;
  if (!question) return state;
  if (question.kind === "text") {
    const lines = text.split("\n").map((line) => line.split(" "));
    const players = lines.map(([name, tier = null, ...main_roles]) => ({ name, tier, main_roles, other_roles: [] }));
    return answered(questions.receiveRead(state, question, { rules, players, lines: [], faults: [], notes: [], text }));
  }
  const { body } = question;
  if (question.kind === "balance") {
    const answer = { splits: [splitOf(body.players.slice(-4).map(({ name }) => name))], chats: ["chat"] };
    return answered(questions.receiveTeams(state, question, answer));
  }
  if (question.kind === "evaluate") {
    const split = splitOf(body.teams.flat().map(({ name }) => name));
    return answered(questions.receiveMeasure(state, question, { split, chat: "chat" }));
  }
  const [first, second] = body.picks;
  const sides = splitOf(["Ann", first, "Bea", second]).teams.map((team) => ({
    ...team,
    captain: team.players[0].name,
  }));
  return answered(questions.receiveDraft(state, question, { teams: sides, turns: second ? [] : [0] }));
}

const step = (state, transition, ...details) => answered(transition(state, ...details));
const paste = (state, text) => step(state, source.type, text);
const begin = (text = FOUR) => paste({ ...initial({ lang: "en", games: GAMES }, null, 1), group: [] }, text);
const blueWon = (state, clock = 0) => step(state, recordResult, 0, [1, 2], clock);
const cleared = (state) => step(state, source.clear, 1);
const part = (state, rules = "lol") => group.partOf(group.everything(state), rules);
const members = (state, rules) => part(state, rules).players.map(({ name, tier }) => `${name} ${tier}`);
const seated = (state) => teams.shownOf(state).split.teams.flatMap(({ players }) => players.map(({ name }) => name));
const said = (state) =>
  rows.playingRows(state).map(({ player }) => [player.tier, ...player.main_roles].join(" ").trim());

test("a list that is pasted before its game is chosen leaves the first game's tiers alone", () => {
  const played = cleared(blueWon(begin()));
  const other = step(paste(played, "Ann Iron\nBea Iron\nCy Gold\nNew Gold"), source.chooseGame, "other");
  assert.deepEqual(members(cleared(other)), members(played));
  assert.equal(members(cleared(other), "other").length, 4);
});

test("another game shares the tiers of the same ladder, and no roles that its teams are not made of", () => {
  const inGame = (state, rules) => paste(step(cleared(state), source.chooseGame, rules), "Ann\nBea Master");
  assert.deepEqual(said(inGame(begin(), "lol")), ["Gold top", "Master mid"]);
  assert.deepEqual(said(inGame(begin(), "aram")), ["Gold", "Master"]);
  assert.deepEqual(said(inGame(step(begin(), source.chooseGame, "aram"), "other")), ["", "Master"]);
});

test("a wrong list that is undone, and a result that is, are not remembered", () => {
  const played = blueWon(begin());
  assert.deepEqual(members(step(paste(played, "Ann Master\nWrong Iron"), undo)), members(played));
  assert.deepEqual(
    [played, undo(played), redo(undo(played))].map((it) => part(it).matches.length),
    [1, 0, 1],
  );
});

test("teams that were shared stay for a latecomer, until one of them leaves or new ones are asked for", () => {
  const late = `${FOUR}\nLate Gold`;
  assert.deepEqual(seated(paste(begin(), late)), ["Bea", "Cy", "Dee", "Late"]);
  const held = paste(paste(teams.settle(begin()), late), `${late}\nLater Gold`);
  assert.deepEqual(seated(held), ["Ann", "Bea", "Cy", "Dee"]);
  assert.deepEqual(
    part(blueWon(held)).matches[0].teams[0].map(({ name }) => name),
    ["Ann", "Bea"],
  );
  for (const anew of [blueWon(held), step(held, teams.choose, 0), step(held, rows.leaveOut, "ann")]) {
    assert.deepEqual([seated(anew), anew.work.isSettled], [["Cy", "Dee", "Late", "Later"], false]);
  }
});

test("drafted teams stay when the bench changes, and a draft goes back to a pick who has left", () => {
  const picked = step(step(begin(`${FOUR}\nEve Gold\nFay Gold`), draft.beginDraft), draft.pickPlayer, "eve");
  assert.deepEqual(draft.draftOf(step(picked, rows.leaveOut, "eve")).picks, []);
  const done = step(picked, draft.pickPlayer, "cy");
  assert.deepEqual(seated(step(done, rows.leaveOut, "fay")), ["Ann", "Eve", "Bea", "Cy"]);
  assert.deepEqual(draft.draftOf(undo(done)).picks, ["eve"]);
});

test("a tag that comes later is the same member, and two tags are two", () => {
  const tagged = paste(cleared(blueWon(begin())), "Ann#1\nBea#1 Iron\nBea#2 Master");
  assert.deepEqual(members(tagged), ["Ann#1 Gold", "Bea Gold", "Cy Iron", "Dee Iron", "Bea#1 Iron", "Bea#2 Master"]);
  assert.equal(part(tagged).matches[0].teams[0][0].name, "Ann#1");
});

test("a second name's games go to a member who was in none of them", () => {
  const twice = cleared(blueWon(paste(cleared(blueWon(begin())), FOUR.replace("Ann", "Annie"))));
  assert.deepEqual(group.couldBe(part(twice), "Annie"), ["Ann"]);
  const { players, matches } = part(group.forgetPlayer(twice, "Annie", "Ann"));
  assert.deepEqual([players.length, matches.map((match) => match.teams[0][0].name)], [4, ["Ann", "Ann"]]);
});

test("a newer file brings its tiers and corrections, and an older one takes none back", () => {
  const nextWeek = (state) => group.afterIdling(state, Infinity, 1);
  const old = nextWeek(blueWon(begin()));
  const corrected = group.correctResult(old, part(old).matches[0].date, [2, 1]);
  const newer = nextWeek(blueWon(paste(corrected, FOUR.replace("Gold", "Master")), 60_000));
  assert.deepEqual(part(group.takeGroup(old, group.everything(newer))), part(newer));
  assert.deepEqual(part(group.takeGroup(newer, group.everything(old))), part(newer));
});
