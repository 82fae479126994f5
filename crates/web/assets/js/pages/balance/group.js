// The group that the device remembers: adding its players to tonight's list, looking it over, and its file.

import { randomNumber } from "../../api.js";
import { icon } from "../../art.js";
import { h, unlessSame } from "../../dom.js";
import { playerName, roleName, tierOf } from "../../fields.js";
import { record } from "../../results.js";
import * as group from "../../state/balance/group.js";
import { fromFile, toFile } from "../../state/balance/group-file.js";
import { findMember, namesakesOf } from "../../state/balance/members.js";
import { tallies } from "../../state/balance/results.js";
import { absentOf, addMember, playingRows, rename } from "../../state/balance/rows.js";
import { rulesOf } from "../../state/balance/state.js";
import {
  button,
  confirmFirst,
  dialog,
  download,
  field,
  fileButton,
  fold,
  isRepeatClick,
  panel,
  select,
  toast,
} from "../../ui.js";
import { lang, t } from "../../words.js";
import { gameList } from "./results.js";

/** @import { Member, Part } from "../../state/balance/group-file.js" */
/** @import { State } from "../../state/balance/state.js" */

const GAMES_LISTED = 30;
/** Far more than a browser has room to store. */
const LARGEST_FILE = 20_000_000;

/** @type {(members: Member[]) => Member[]} */
const byName = (members) => members.toSorted((one, other) => one.name.localeCompare(other.name, lang));

/** @type {(state: State, store: Store<State>) => Child} */
export function absentMembers(state, store) {
  if (!state.group) return null;
  const { players } = group.partOf(state.group, state.work.rules);
  const absent = absentOf(state, players);
  if (absent.length === 0) return null;
  /** @param {Member} member */
  const chip = (member) => {
    /** @param {MouseEvent} event */
    const add = (event) => isRepeatClick(event) || store.update(addMember, players, member);
    return button(`+\u00a0${member.name}`, add, ".chip", {
      key: member.name,
      "aria-label": t("add-member", { name: member.name }),
    });
  };
  // Beside a pasted list they would only push the teams down.
  const isOpen = state.isAbsentOpen ?? (state.work.text === "" && !state.work.workbook);
  const chips = () => unlessSame(".chips.absent", "absent", [players, absent], () => byName(absent).map(chip));
  return fold(
    t("tap-who-is-here", { count: absent.length }),
    isOpen,
    (open) => store.update(group.foldAbsent, open),
    chips,
  );
}

/** @type {(state: State, store: Store<State>) => Child} */
export function groupPanel(state, store) {
  if (!state.group) return null;
  const everything = group.everything(state);
  const part = group.partOf(everything, state.work.rules);
  const summary = t("group-summary", { players: part.players.length, games: part.matches.length });
  const save = () => download("evenmatch-group.json", toFile(group.everything(store.state)));
  const forget = () => store.update(group.forgetEverything, randomNumber());
  const hasAny = everything.length > 0;
  return panel(
    t("your-group"),
    h("p.dim.small", {}, hasAny ? t("about-group-file") : t("about-group")),
    hasAny &&
      fold(
        summary,
        state.isGroupOpen,
        (isOpen) => store.update(group.foldGroup, isOpen),
        () => details(state, part, store),
      ),
    h(
      ".row",
      {},
      hasAny && button(t("save-group"), save),
      fileButton(t("open-group"), ([file]) => openGroupFile(store, file)),
      hasAny &&
        button(t("forget-group"), () => confirmFirst(t("forget-group"), t("about-forgetting-group"), forget), ".quiet"),
    ),
  );
}

/** @type {(state: State, part: Part, store: Store<State>) => Child} */
function details(state, { players, matches }, store) {
  const rules = rulesOf(state);
  const byMember = tallies(matches);
  // Whoever is on tonight's list would be remembered again at once.
  const absent = new Set(absentOf(state, players));
  /** @param {Member} member */
  const row = (member) => {
    const { name, main_roles: main = [], other_roles: others = [] } = member;
    const tier = tierOf(member.tier, rules);
    const roles = [...main, ...others].map((role) => roleName(role, rules)).join("/");
    const about = h("span.about", {}, [roles, tier.name].filter(Boolean).join(" · "));
    const tally = byMember.get(name);
    const label = t("forget-member", { name });
    const forget = () => askToForget(name, group.couldBe({ rules: rules.name, players, matches }, name), store);
    return h(
      ".free-player",
      { key: name, "data-name": name },
      h(".cup-player", {}, tier.emblem, h("span.words", {}, playerName(name), about), tally && record(tally)),
      button(icon("remove"), forget, ".quiet.remove", { "aria-label": label, disabled: !absent.has(member) }),
    );
  };
  const earlier = group.partOf(state.group ?? [], state.work.rules).matches.slice(-GAMES_LISTED);
  return [
    h(".free-players.members", {}, byName(players).map(row)),
    earlier.length > 0 && [
      h("h3", {}, t("earlier-games")),
      gameList(earlier, { dateStyle: "medium", timeStyle: "short" }, store),
    ],
  ];
}

/** @type {(name: string, others: string[], page: Store<State>) => void} */
function askToForget(name, others, page) {
  /** @type {[string, string][]} */
  const choices = others.toSorted().map((other) => [other, other]);
  choices.unshift([name, t("nobody-else")]);
  dialog({
    title: t("forget-member", { name }),
    saveLabel: (same) => (same === name ? t("remove") : t("join-members")),
    initial: name,
    view: (same, store) => [
      h("p", {}, t("about-forgetting-member")),
      others.length > 0 &&
        field(
          t("same-person-as"),
          select(choices, same, (other) => store.update(() => other)),
        ),
    ],
    save: (same) => page.update(group.forgetPlayer, name, same),
  });
}

/**
 * Asks about each row whose name several members have with a tag.
 * @type {(state: State, store: Store<State>) => Child}
 */
export function askWhichMember(state, store) {
  if (!state.group) return null;
  const { players } = group.partOf(state.group, state.work.rules);
  const absent = absentOf(state, players);
  return playingRows(state).map(({ id, player: { name } }) => {
    const isUnclear = !name.includes("#") && !findMember(players, name);
    const meant = isUnclear ? namesakesOf(players, name).filter((member) => absent.includes(member)) : [];
    const choices = meant.map((member) => button(member.name, () => store.update(rename, id, member.name)));
    return (
      meant.length > 0 &&
      h(".alert.stack", { key: id }, h("p", {}, t("which-member", { name })), h(".row", {}, choices))
    );
  });
}

/** @type {(store: Store<State>, file: File) => Promise<void>} */
export async function openGroupFile(store, file) {
  const read = file.size > LARGEST_FILE ? "other" : fromFile(await file.text());
  if (typeof read === "string") throw new Error(t(`group-file-${read}`, { name: file.name }));
  store.update(group.takeGroup, read);
  const { players, matches } = group.partOf(group.everything(store.state), store.state.work.rules);
  toast(t("group-opened", { players: players.length, games: matches.length }));
}
