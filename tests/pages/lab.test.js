import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "../../crates/web/assets/js/state/lab.js";

const { checked, layout, refused, runStarted, setSweepKey, setValue } = lab;

const field = (key, more) => ({ key, kind: "number", stated: false, compared: false, ...more });
const FORM = {
  sweep: ["players", "[10, 20]"],
  fields: [field("players"), field("games"), field("queue.widen", { compared: true }), field("skill.mean")],
};
const fresh = lab.initial("queue", FORM);
const sent = (state) => lab.request(state.study, state.edits).set;
const keys = (fields) => fields.map(({ key }) => key);

test("a sweep of nothing ends the study's own sweep", () => {
  assert.deepEqual(sent(fresh), { "sweep.players": "[10, 20]" });
  assert.deepEqual(sent(setSweepKey(fresh, "")), { sweep: "" });
});

test("a swept setting's hidden field is not sent, and comes back with its text", () => {
  const swept = lab.setSweepValues(setSweepKey(setValue(fresh, "games", "x"), "games"), "1, 2");
  assert.deepEqual(sent(swept), { "sweep.games": "1, 2" });
  assert.deepEqual(sent(setSweepKey(swept, "")), { games: "x", sweep: "" });
});

test("a second sweep is sent beside the first, and ends with it", () => {
  const grid = lab.setCrossValues(lab.setCrossKey(setValue(fresh, "games", "x"), "games"), "1, 2");
  assert.deepEqual(sent(grid), { "sweep.players": "[10, 20]", "sweep.games": "1, 2" });
  assert.deepEqual(keys(layout(grid).main), []);
  assert.deepEqual(sent(setSweepKey(grid, "")), { games: "x", sweep: "" });
  assert.equal(setSweepKey(grid, "games").edits.crossKey, "");
});

test("what the variants compare can be neither set nor swept", () => {
  const { main, others, sweepable } = layout(fresh);
  assert.deepEqual(keys([...main, ...others]), ["games", "skill.mean"]);
  assert.deepEqual(keys(sweepable), ["players", "games", "skill.mean"]);
});

test("a setting stays in its place when it is changed", () => {
  const form = { ...FORM, fields: [field("skill.mean", { stated: true })] };
  assert.deepEqual(keys(layout(checked(fresh, fresh.edits, form)).others), ["skill.mean"]);
});

test("a failure marks only what was changed since the last good form, and a run clears it", () => {
  const good = setValue(fresh, "games", "5");
  const failed = refused(setValue(checked(good, good.edits, FORM), "skill.mean", "x"), "No");
  assert.equal(lab.isSuspect(failed, "skill.mean"), true);
  assert.equal(lab.isSuspect(failed, "games"), false);
  assert.equal(runStarted(failed).failure, "");
});

test("findings know whether the form still holds their settings", () => {
  const running = runStarted(fresh);
  const done = lab.runFinished(setValue(running, "games", "5"), running.running, {});
  assert.equal(lab.isCurrent(done, done.findings.edits), false);
  assert.equal(lab.isCurrent(lab.reset(done), done.findings.edits), true);
});
