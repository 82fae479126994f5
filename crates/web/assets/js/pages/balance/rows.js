// The rows of the roster, each with the line that it was read from, to be put right in place.

import { icon } from "../../art.js";
import { h, unlessSame } from "../../dom.js";
import { roleInput, roleName, tierInput, tierOf } from "../../fields.js";
import * as rows from "../../state/balance/rows.js";
import * as source from "../../state/balance/source.js";
import { rulesOf } from "../../state/balance/state.js";
import { setSeed, setTeamCount } from "../../state/balance/teams.js";
import { button, field, guarded, notes, panel, select, textInput } from "../../ui.js";
import { sideName, signed, t } from "../../words.js";
import { columnsButton } from "./columns.js";
import { wishAdder } from "./wish.js";

/** @import { Page } from "../balance.js" */
/** @import { Id, Player, Reading, State } from "../../state/balance/state.js" */

/**
 * What every row needs to know of the others.
 * @typedef {{ rules: Rules, names: Map<Id, string>, parties: [string | number, string][] }} Roster
 */

const MOST_TEAMS = 40;

/** @type {(state: State, page: Page) => Child} */
export function rosterPanel(state, page) {
  const { store } = page;
  const all = rows.allRows(state);
  const faults = source.faultsOf(state);
  if (all.length + faults.open.length + faults.skipped.length === 0) return null;
  const shown = all.filter(({ fix }) => !fix.isLeftOut);
  const count = shown.filter(({ player }) => player.name.trim()).length;
  const names = rows.namesOf(shown);
  const roster = { rules: rulesOf(state), names, parties: partyOptions(all) };
  const entries = shown.map((row) => {
    const shows = [row, roster.rules.name, roster.parties.length, wishes(row.player, roster)];
    return unlessSame(".entry", row.id, shows, () => entry(row, roster, page));
  });
  const leftOut = [
    ...all
      .filter(({ fix, player }) => fix.isLeftOut && player.name)
      .map(({ id, player }) => bringBack(player.name, () => store.update(rows.bringBack, id))),
    ...faults.skipped.map(({ key, line }) => bringBack(line, () => store.update(source.restoreLine, key))),
  ];
  return panel(
    t("as-read", { count }),
    columnsButton(state, store),
    faults.open.map((fault) => faultRow(fault, state, store)),
    notes(source.readingsOf(state).flatMap((reading) => reading.notes)),
    h("div", {}, entries),
    leftOut.length > 0 && h(".row", {}, leftOut),
    h(
      ".row.ends",
      {},
      button(t("add-player"), () => store.update(rows.addRow)),
      teamCount(state, count, store),
    ),
    wishAdder(state, store),
    seedField(state, page),
  );
}

/** @type {(name: string, action: () => void) => HTMLElement} */
const bringBack = (name, action) => button(t("bring-back", { name }), action, ".small", { key: name });

/** @type {(all: rows.Row[]) => Roster["parties"]} */
function partyOptions(all) {
  const count = Math.max(0, ...all.map(({ player }) => player.party ?? 0)) + 1;
  /** @type {Roster["parties"]} */
  const parties = Array.from({ length: count }, (_, index) => [index + 1, t("party", { number: index + 1 })]);
  return [["", t("solo")], ...parties];
}

/** @type {(state: State, players: number, store: Store<State>) => Child} */
export function teamCount(state, players, store) {
  const { teams } = state.work;
  const most = Math.min(Math.floor(players / (rulesOf(state).team_size ?? 1)), MOST_TEAMS);
  if (most <= 2 && teams === null) return null;
  /** @type {[string | number, string][]} */
  const counts = Array.from({ length: Math.max(most, teams ?? 0) - 1 }, (_, index) => [
    index + 2,
    t("team-count", { count: index + 2 }),
  ]);
  /** @param {string} count */
  const choose = (count) => store.update(setTeamCount, Number(count) || null);
  return field(t("teams"), select([["", t("automatic")], ...counts], teams, choose), ".push");
}

/** @type {(state: State, page: Page) => HTMLElement} */
function seedField({ work }, { store, asker }) {
  /** @param {string} text */
  const take = (text) => {
    asker.noteKeystroke();
    if (/^\d+$/.test(text)) store.update(setSeed, Number(text));
  };
  // JavaScript's numbers are exact up to fifteen digits.
  const input = textInput(String(work.seed), take, { inputMode: "numeric", maxLength: 15, size: 11, pattern: "\\d+" });
  return h("label.inline.dim.small", {}, t("seed-of-teams"), input);
}

/** @type {(row: rows.Row, roster: Roster, page: Page) => Child} */
function entry(row, roster, { store, asker }) {
  const { id, player, line } = row;
  const { rules } = roster;
  /** @param {string} label */
  const about = (label) => ({ "aria-label": `${label}: ${player.name}` });
  /** @param {string} name */
  const rename = (name) => {
    asker.noteKeystroke();
    store.update(rows.rename, id, name);
  };
  /** @param {string | null} tier */
  const setTier = (tier) => {
    asker.noteKeystroke();
    store.update(rows.setTier, id, tier);
  };
  /** @type {(main: string[], others: string[]) => void} */
  const setRoles = (main, others) => store.update(rows.setRoles, id, main, others);
  /** @param {string} number */
  const setParty = (number) => store.update(rows.setParty, id, Number(number) || null);
  const placeholder = row.read.name || t("name");
  return [
    h("span.inline", {}, tierOf(player.tier, rules).emblem),
    textInput(row.fix.changes.name ?? player.name, rename, { placeholder, "aria-label": t("name") }),
    tierInput(player.tier, rules, setTier, { class: player.tier === null && "asks", ...about(t("tier")) }),
    roleInput(player.main_roles ?? [], player.other_roles ?? [], rules, setRoles),
    select(roster.parties, player.party, setParty, { class: "party", ...about(t("party-heading")) }),
    button(icon("remove"), () => store.update(rows.leaveOut, id), ".quiet.remove", about(t("remove"))),
    line && h("span.source", { title: line }, line),
    extras(row, roster, store),
  ];
}

/**
 * What a row says beyond its controls, each with the change that takes it back.
 * @type {(player: Player, roster: Roster) => [string, Partial<Player>][]}
 */
function wishes(player, { rules, names }) {
  const { role_tiers: byRole = {}, pinned_role: role, pinned_team: team, adjustment, attendance } = player;
  const tiers = Object.entries(byRole).map(([id, tier]) => `${roleName(id, rules)} ${tierOf(tier, rules).name}`);
  /** @type {(message: string, ids?: Id[]) => string} */
  const naming = (message, ids = []) => {
    const others = ids.flatMap((id) => names.get(id) ?? []).join(", ");
    return others && t(message, { names: others });
  };
  /** @type {[string | false | null | undefined | 0, Partial<Player>][]} */
  const all = [
    [tiers.join(", "), { role_tiers: {} }],
    [role && t("pinned", { to: roleName(role, rules) }), { pinned_role: null }],
    [typeof team === "number" && t("pinned", { to: sideName(team, Math.max(team + 1, 2)) }), { pinned_team: null }],
    [naming("apart-from", player.apart), { apart: [] }],
    [naming("rather-with", player.wish), { wish: [] }],
    [naming("rather-apart", player.wish_apart), { wish_apart: [] }],
    [adjustment && signed(adjustment, 1), { adjustment: 0 }],
    [attendance && attendance !== "rotates" && t(`attendance-${attendance}`), { attendance: "rotates" }],
  ];
  return all.flatMap(([label, changes]) => (label ? [[label, changes]] : []));
}

/** @type {(row: rows.Row, roster: Roster, store: Store<State>) => Child} */
function extras({ id, player, read, fix, isRecalled }, roster, store) {
  const chips = wishes(player, roster).map(([label, changes]) => {
    const properties = {
      key: Object.keys(changes).join(),
      "aria-label": t("take-back", { wish: label, name: player.name }),
    };
    return button([label, icon("remove")], () => store.update(rows.edit, id, changes), ".chip", properties);
  });
  const isFixed = read.name !== "" && (Object.keys(fix.changes).length > 0 || fix.party !== undefined);
  const label = { "aria-label": `${t("as-written")}: ${player.name}` };
  const reset = isFixed && button(t("as-written"), () => store.update(rows.reset, id), ".chip", label);
  const origin = isRecalled && read.name !== "" && h("span.dim.small.recalled", {}, t("as-last-time"));
  return (chips.length > 0 || isFixed || origin) && h(".extras", {}, origin, chips, reset);
}

/** @type {(fault: Reading["faults"][number], state: State, store: Store<State>) => HTMLElement} */
function faultRow(fault, state, store) {
  const { key, line, isEditable } = fault;
  const label = t("line", { number: fault.number });
  const properties = { class: "grow", "aria-label": label, readOnly: !isEditable };
  const input = textInput(
    new Map(state.retyped).get(key) ?? line,
    (text) => store.update(source.retype, key, text),
    properties,
  );
  const skip = button(t("leave-out"), () => store.update(source.skipLine, key));
  return h(
    "form.alert.stack.fault",
    { key, onsubmit: guarded(() => store.update(source.readAgain, fault)) },
    h("p", {}, `${label}: ${fault.message}`),
    h(".row", {}, input, isEditable && h("button", {}, t("read-again")), skip),
  );
}
