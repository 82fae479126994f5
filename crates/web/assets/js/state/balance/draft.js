// A captains' draft. Its end is a set of teams that were made by hand.

import { amend, change } from "./history.js";
import { playingRows } from "./rows.js";
import { finder, placesIn } from "./teams.js";

/** @import { Draft, Id, State } from "./state.js" */

/**
 * The draft as far as its players are still here. A later pick would otherwise fall to another team.
 * @type {(state: State) => Draft | null}
 */
export function draftOf(state) {
  const { draft } = state.work;
  if (!draft) return null;
  const here = new Set(playingRows(state).flatMap(({ id, player }) => (player.attendance === "must_sit" ? [] : id)));
  const captains = draft.captains.filter((id) => here.has(id));
  const firstGone = captains.length < draft.captains.length ? 0 : draft.picks.findIndex((id) => !here.has(id));
  return { ...draft, captains, picks: firstGone < 0 ? draft.picks : draft.picks.slice(0, firstGone) };
}

/** @type {(state: State) => State} */
export const beginDraft = (state) =>
  change(state, "draft", { draft: { captains: [], order: "snake", picks: [] }, drafted: null });

/** @type {(state: State) => State} */
export const endDraft = (state) => change(state, "draft", { draft: null, drafted: null });

/** @type {(state: State, action: string, revise: (draft: Draft) => Partial<Draft>) => State} */
function revised(state, action, revise) {
  const draft = draftOf(state);
  return draft ? change(state, action, { draft: { ...draft, ...revise(draft) } }) : state;
}

/**
 * The captains who are shown, in the order in which they pick.
 * @type {(state: State) => Id[]}
 */
export function captainsOf({ work: { drafted } }) {
  const idOf = finder(drafted?.ids ?? []);
  return drafted?.answer.teams.map(({ captain }) => idOf(captain)) ?? [];
}

/**
 * If they lead another team, its captain and this one's change places.
 * @type {(state: State, team: number, id: Id) => State}
 */
export function setCaptain(state, team, id) {
  const captains = captainsOf(state);
  const chosen = captains.map((other, index) => (index === team ? id : other === id ? captains[team] : other));
  return revised(state, "draft", () => ({ captains: chosen, picks: [] }));
}

/** @type {(state: State, order: Draft["order"]) => State} */
export const setOrder = (state, order) => revised(state, "draft", () => ({ order, picks: [] }));

/**
 * From the first pick on the captains stay, whatever becomes of the tiers that they were proposed for.
 * @type {(state: State, id: Id) => State}
 */
export const pickPlayer = (state, id) =>
  revised(state, "pick", ({ picks }) => ({ captains: captainsOf(state), picks: [...picks, id] }));

/** @type {(state: State) => State} */
export const takeBackPick = (state) => revised(state, "pick", ({ picks }) => ({ picks: picks.slice(0, -1) }));

/** @type {(state: State, drafted: NonNullable<State["work"]["drafted"]>) => State} */
export function withDrafted(state, drafted) {
  const { turns, teams } = drafted.answer;
  if (turns.length > 0) return amend(state, { drafted });
  const hand = { rules: state.work.rules, teams: placesIn(teams, drafted.ids) };
  return amend(state, { draft: null, drafted: null, hand, measured: null, chosen: "hand", isSettled: true, locks: [] });
}
