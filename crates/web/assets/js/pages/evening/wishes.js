// What holds for tonight alone: parties, rivals, wishes, latecomers, and those who leave early.

import { h } from "../../dom.js";
import { playerOptions } from "../../fields.js";
import { button, dialog, field, segments, select } from "../../ui.js";
import { t } from "../../words.js";
import { badge } from "./entrant.js";
import { changeAttendance } from "./steps.js";

/** @import { Evening, Player, State } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"AttendanceChange">} Change */
/** @typedef {{ text: string, endLabel: string, end: Change }} Wish */

/** How many of the coming games can be named for an arrival or a departure. */
const GAMES_AHEAD = 6;

/** @param {Schema<"PlayerRef">[]} group */
const namesOf = (group) => group.map((player) => player.name).join(", ");

/** @param {Schema<"PlayerRef">[]} group */
const idsOf = (group) => group.map((player) => player.id);

/** @type {(group: Schema<"PlayerRef">[]) => Wish} */
function party(group) {
  const text = t("wish-together", { names: namesOf(group) });
  return { text, endLabel: t("remove"), end: { not_together: idsOf(group) } };
}

/** @type {(group: Schema<"PlayerRef">[]) => Wish} */
function rivalry(group) {
  const text = t("wish-apart", { names: namesOf(group) });
  return { text, endLabel: t("remove"), end: { not_apart: idsOf(group) } };
}

/** @type {(wish: Schema<"EveningWish">) => Wish} */
function softWish({ players, apart }) {
  const text = t(apart ? "would-like-apart" : "would-like-together", { names: namesOf(players) });
  return { text, endLabel: t("remove"), end: { no_wish: idsOf(players) } };
}

/** @type {(player: Schema<"AttendeeView">) => Wish} */
function lateness({ id, name, from_game: number }) {
  const text = number ? t("wish-late-from", { name, number }) : t("wish-late", { name });
  return { text, endLabel: t("has-arrived"), end: { add: [id] } };
}

/** @type {(player: Schema<"AttendeeView">) => Wish} */
function departure({ id, name, leaves_after: number }) {
  const text = t("wish-leaving", { name, number: number ?? 0 });
  return { text, endLabel: t("is-staying"), end: { staying: id } };
}

/** @type {(evening: Evening, page: Page) => Child} */
export function wishList({ present, parties = [], rivals = [], wishes: soft = [] }, page) {
  const wishes = [
    ...parties.map(party),
    ...rivals.map(rivalry),
    ...soft.map(softWish),
    ...present.filter((player) => player.late).map(lateness),
    ...present.filter((player) => player.leaves_after).map(departure),
  ];
  const items = wishes.map(({ text, endLabel, end }) => {
    const ender = button(endLabel, () => changeAttendance(page, [end]), ".small");
    return h("li", { key: text }, h("span", {}, text), page.league.isOrganiser && ender);
  });
  return items.length > 0 && h("ul.wishes", {}, items);
}

/** @type {(state: State, page: Page) => Child} */
export function wishButtons({ evening }, page) {
  const askParty = () => askForGroup(page, t("add-party"), t("about-party"), (ids) => ({ together: ids }));
  const askRivals = () => askForGroup(page, t("add-rivals"), t("about-rivals"), (ids) => ({ apart: ids }));
  return h(
    ".row",
    {},
    evening.present.length > 1 && [
      button(t("add-party"), askParty),
      button(t("add-rivals"), askRivals),
      button(t("add-tonight-wish"), () => askForWish(page)),
    ],
    button(t("add-latecomer"), () => askWhoIsLate(page)),
    button(t("add-leaver"), () => askWhoLeaves(page)),
  );
}

/** @type {(ids: number[], id: number) => number[]} */
const toggled = (ids, id) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

/** @type {(page: Page, ids: number[], onToggle: (id: number) => void) => Child} */
function playerChips({ store, league }, ids, onToggle) {
  const chips = store.state.evening.present.map((player) => {
    const properties = { "aria-pressed": ids.includes(player.id) };
    return button(badge(player, league.rule_set), () => onToggle(player.id), "", properties);
  });
  return h(".chips", {}, chips);
}

/** @type {(page: Page, title: string, about: string, changeFor: (ids: number[]) => Change) => void} */
function askForGroup(page, title, about, changeFor) {
  dialog({
    title,
    saveLabel: t("save"),
    initial: /** @type {number[]} */ ([]),
    view: (ids, form) => [h("p.dim", {}, about), playerChips(page, ids, (id) => form.update(toggled, id))],
    save: (ids) => changeAttendance(page, [changeFor(ids)]),
  });
}

/** @param {Page} page */
function askForWish(page) {
  /** @type {[boolean, string][]} */
  const kinds = [
    [false, t("wish-kind-together")],
    [true, t("wish-kind-apart")],
  ];
  dialog({
    title: t("add-tonight-wish"),
    saveLabel: t("save"),
    initial: { ids: /** @type {number[]} */ ([]), apart: false },
    view: ({ ids, apart }, form) => [
      h("p.dim", {}, t("about-wish")),
      segments(t("add-tonight-wish"), kinds, apart, (kind) => form.update((now) => ({ ...now, apart: kind }))),
      playerChips(page, ids, (id) => form.update((now) => ({ ...now, ids: toggled(now.ids, id) }))),
    ],
    save: ({ ids, apart }) => changeAttendance(page, [apart ? { wish_apart: ids } : { wish: ids }]),
  });
}

/**
 * The games that come after the one that is on now. Games side by side end in any order, so none can be named.
 * @type {(evening: Evening, label: (number: number) => string) => [number, string][]}
 */
function laterGames({ games, proposal }, label) {
  if (proposal && proposal.fixtures.length > 1) return [];
  const numbers = Array.from({ length: GAMES_AHEAD }, (_, index) => games.length + 2 + index);
  return numbers.map((number) => [number, label(number)]);
}

/** @param {Page} page */
function askWhoIsLate(page) {
  const { evening, players } = page.store.state;
  askWhoAndWhen(page, {
    title: t("add-latecomer"),
    players,
    times: [["", t("until-arrival")], ...laterGames(evening, (number) => t("from-game", { number }))],
    changeFor: (player, game) => ({ late: { player, from_game: game } }),
  });
}

/** @param {Page} page */
function askWhoLeaves(page) {
  const { evening } = page.store.state;
  askWhoAndWhen(page, {
    title: t("add-leaver"),
    players: evening.present,
    times: [["", t("after-this-game")], ...laterGames(evening, (number) => t("after-game", { number }))],
    changeFor: (player, game) => ({ leaving: { player, after_game: game } }),
  });
}

/**
 * @param {Page} page
 * @param {object} question
 * @param {string} question.title
 * @param {Player[]} question.players
 * @param {[number | "", string][]} question.times Each is a game's number, or none, and its label.
 * @param {(player: number, game: number | null) => Change} question.changeFor
 */
function askWhoAndWhen(page, { title, players, times, changeFor }) {
  dialog({
    title,
    saveLabel: t("save"),
    initial: { player: "", game: "" },
    view: ({ player, game }, form) => {
      /** @type {(name: "player" | "game") => (value: string) => void} */
      const set = (name) => (value) => form.update((answers) => ({ ...answers, [name]: value }));
      const who = select([["", ""], ...playerOptions(players)], player, set("player"), { required: true });
      return [field(t("wish-who"), who), field(t("wish-when"), select(times, game, set("game")))];
    },
    save: ({ player, game }) => changeAttendance(page, [changeFor(Number(player), Number(game) || null)]),
  });
}
