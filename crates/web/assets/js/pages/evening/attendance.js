// Who is here tonight, as the organiser sets it.

import { api } from "../../api.js";
import { copy } from "../../clipboard.js";
import { h } from "../../dom.js";
import { playerOptions, roleName } from "../../fields.js";
import { blankEntrant, isHere, lobbyTyped } from "../../state/evening.js";
import { button, confirmFirst, dialog, field, notes, panel, select, textArea } from "../../ui.js";
import { lang, t } from "../../words.js";
import { badge, entrantFields, joining } from "./entrant.js";
import { formatChoices } from "./format.js";
import { balance, changeAttendance, paste, toggleHere } from "./steps.js";
import { change } from "./sync.js";
import { wishButtons, wishList } from "./wishes.js";

/** @import { State } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */

/** A larger league is found by typing or pasting names. */
const MOST_ABSENT_SHOWN = 80;

/** @param {State} state */
const absentees = (state) => state.players.filter((player) => !isHere(state, player.id));

/** @type {(state: State, page: Page) => Child} */
export function attendancePanel(state, page) {
  const { present, proposal } = state.evening;
  const isAnyoneHere = present.length > 0;
  return panel(
    t("here", { count: present.length }),
    lobbyBox(state, page),
    state.lobbyProblem && h("p.alert", { role: "alert" }, state.lobbyProblem),
    state.players.length > 0 && [h("p.dim.small", {}, t("or-tick")), ticks(state, page)],
    !proposal && notes(state.remarks),
    claimList(present, page),
    queuedRoles(present, page.league.rule_set),
    wishList(state.evening, page),
    isAnyoneHere && wishButtons(state, page),
    h(
      ".row",
      {},
      button(t("make-teams"), () => makeTeams(page), ".primary"),
      !proposal && formatChoices(state, page),
      button(t("add-player"), () => askWhoComes(page)),
      isAnyoneHere && button(t("replace"), () => askWhoReplaces(page)),
      page.session.sharing && button(t("copy-sign-up"), () => copy(signUpLink(page))),
      isAnyoneHere && button(t("end-evening"), () => askToEnd(page), ".quiet.push"),
    ),
  );
}

/** @type {(state: State, page: Page) => Child} */
function lobbyBox({ lobbyText }, { store }) {
  const properties = { id: "lobby", rows: 3, placeholder: t("lobby-example"), "aria-label": t("lobby") };
  return textArea(lobbyText, (text) => store.update(lobbyTyped, text), properties);
}

/** @type {(state: State, page: Page) => Child} */
function ticks(state, page) {
  const hidden = new Set(absentees(state).slice(MOST_ABSENT_SHOWN));
  const shown = state.players.filter((player) => !hidden.has(player));
  const buttons = shown.map((player) => {
    const properties = { key: player.id, "aria-pressed": isHere(state, player.id) };
    return button(badge(player, page.league.rule_set), () => toggleHere(page, player.id), "", properties);
  });
  return h(".chips", {}, buttons);
}

/**
 * The tiers that members' sign-ups gave for known players. Giving either tier settles one.
 * @type {(present: Schema<"AttendeeView">[], page: Page) => Child}
 */
function claimList(present, page) {
  const items = present.flatMap(({ id, name, tier, claimed_tier: claimed }) => {
    if (!claimed) return [];
    /** @type {(label: string, chosen: Schema<"TierView">) => Child} */
    const choice = (label, chosen) =>
      button(label, () => changeAttendance(page, [{ join: { name, tier: chosen.en } }]), ".small");
    const text = t("tier-claim", { name, before: tier?.[lang] ?? "–", after: claimed[lang] });
    const choices = [choice(t("accept-tier"), claimed), tier && choice(t("keep-tier"), tier)];
    return h("li", { key: id }, h("span.grow", {}, text), choices);
  });
  return items.length > 0 && h("ul.wishes.claims", {}, items);
}

/**
 * They take the place of a player's usual roles, so the teams would be a riddle without them.
 * @type {(present: Schema<"AttendeeView">[], rules: Rules) => Child}
 */
function queuedRoles(present, rules) {
  const lines = present.flatMap(({ name, queued_roles: ids = [] }) => {
    const roles = ids.map((id) => roleName(id, rules)).join(", ");
    return ids.length > 0 ? t(ids.length < rules.roles.length ? "queued-for" : "queued-to-fill", { name, roles }) : [];
  });
  return notes(lines);
}

/** @param {Page} page */
function makeTeams(page) {
  const { lobbyText } = page.store.state;
  return lobbyText.trim() ? paste(page, lobbyText) : balance(page);
}

/** @param {Page} page */
async function signUpLink({ path }) {
  const body = { privilege: /** @type {const} */ ("member"), label: t("sign-up"), reuse: true };
  const link = await api("post", "/leagues/{league}/links", { path, body });
  return link.url ?? new URL(`#/link/${link.token}`, location.href).href;
}

/** @param {Page} page */
function askWhoComes(page) {
  const known = absentees(page.store.state);
  dialog({
    title: t("add-player"),
    saveLabel: t("add-player"),
    initial: { entrant: blankEntrant },
    view: (_, form) => h(".row.ends", {}, entrantFields(form, page.league.rule_set, known)),
    save: ({ entrant }) => changeAttendance(page, [{ join: joining(entrant) }]),
  });
}

/** @param {Page} page */
function askWhoReplaces(page) {
  const { state } = page.store;
  const { present, proposal } = state.evening;
  const leaving = [...(proposal?.leavers ?? []), ...present];
  dialog({
    title: t("replace"),
    saveLabel: t("replace"),
    initial: { old: leaving[0].id, entrant: blankEntrant },
    view: ({ old }, form) => {
      const choice = select(playerOptions(leaving), old, (id) => form.update((now) => ({ ...now, old: Number(id) })));
      const newcomer = entrantFields(form, page.league.rule_set, absentees(state));
      return [field(t("who-leaves"), choice), h(".row.ends", {}, newcomer)];
    },
    save: ({ old, entrant }) => {
      const { name, ...details } = joining(entrant);
      const body = { old, new: name, create_players: true, ...details };
      return change(page, () => api("post", "/leagues/{league}/evening/substitution", { path: page.path, body }));
    },
  });
}

/** @param {Page} page */
function askToEnd(page) {
  const end = () => api("delete", "/leagues/{league}/evening", { path: page.path });
  const hasOpenGame = page.store.state.evening.proposal?.results.some((result) => !result);
  const warning = hasOpenGame ? t("about-ending-early") : t("about-ending");
  confirmFirst(t("end-evening"), warning, () => change(page, end));
}
