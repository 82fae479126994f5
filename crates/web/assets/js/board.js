// Teams face to face, as the balance page and the evening show them.

import { icon, roleIcon } from "./art.js";
import { h } from "./dom.js";
import { playerName, roleName, tierOf } from "./fields.js";
import { shownStrength, shownTotal } from "./figures.js";
import { button, guarded, notes, segments } from "./ui.js";
import { number, percent, sideName, t } from "./words.js";

/** @typedef {Schema<"SplitView">} Split */
/** @typedef {Schema<"SeatView">} Seat */

/**
 * @typedef {object} Controls
 * @property {(name: string, role?: string | null) => import("./fields.js").TierValue} tier
 * @property {string | null} [picked] The first of two players to swap.
 * @property {(name: string | null) => unknown} [onPick]
 * @property {((one: string, other: string) => unknown) | null} [onSwap] Without it, nobody can be moved.
 * @property {readonly string[]} [locked]
 * @property {((name: string) => unknown) | null} [onLock]
 * @property {readonly (number | null)[] | null} [chances] Each team's chance of winning.
 * @property {(game: number) => Child} [above] What is shown over a game.
 * @property {(game: number) => Child} [below] What is shown under a game.
 * @property {boolean} [isStale] Whether the roster has changed since these teams were made.
 */

/** The type under which a dragged player's name travels, so that other text is not taken for a player. */
const DRAGGED = "application/x-evenmatch-player";

/**
 * @param {Split} split
 * @param {Rules} rules
 * @param {Controls} controls
 */
export function board(split, rules, controls) {
  const games = split.teams.flatMap((_, side) => (side % 2 === 0 ? [game(split, side, rules, controls)] : []));
  const bench = split.bench.map((name) => benchSeat(name, rules, controls));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Escape" && controls.picked) controls.onPick?.(null);
  };
  const waiting = bench.length > 0 && h(".stack", {}, h("h3.dim", {}, t("bench")), h(".bench", {}, bench));
  const element = h(".board", { class: controls.isStale && "stale", onkeydown }, games, waiting);
  const wishes = notes((split.wishes ?? []).map(wishLine), ".wish-verdicts");
  return [element, notes(split.arrangements ?? []), wishes, notes(split.warnings, ".warnings")];
}

/** @param {Schema<"WishView">} wish */
function wishLine({ players: [name, ...others], apart, granted }) {
  const verdict = h("span.tag", { class: granted && "granted" }, t(granted ? "granted" : "not-granted"));
  return [verdict, " ", t(apart ? "wished-apart" : "wished-together", { name, others: others.join(", ") })];
}

/** @type {(split: Split, first: number, rules: Rules, controls: Controls) => HTMLElement} */
function game(split, first, rules, controls) {
  const teams = split.teams.slice(first, first + 2);
  const lanes = faceToFace(teams, rules).map(([blue, red]) => {
    const middle = laneMiddle(blue, red, split, rules);
    return h(".lane", {}, seat(blue, first, rules, controls), middle, seat(red, first + 1, rules, controls));
  });
  const below = teams.length === 2 && controls.below?.(first / 2);
  const above = teams.length === 2 && controls.above?.(first / 2);
  return h(".game", {}, above, scoreline(split, first, controls.chances), lanes, below);
}

/**
 * Opponents, role by role. Where one team has more on a role, they face nobody.
 * @type {(teams: Split["teams"], rules: Rules) => (Seat | undefined)[][]}
 */
function faceToFace(teams, rules) {
  const played = teams.flatMap(({ players }) => players.map(({ role }) => role));
  return [...new Set([...rules.roles.map(({ id }) => id), ...played])].flatMap((role) => {
    const sides = teams.map(({ players }) => players.filter((player) => player.role === role));
    const length = Math.max(...sides.map((seats) => seats.length));
    return Array.from({ length }, (_, place) => sides.map((seats) => seats.at(place)));
  });
}

/** @type {(player: Seat | undefined, side: number, rules: Rules, controls: Controls) => HTMLElement} */
function seat(player, side, rules, controls) {
  if (!player) return h("div");
  const { name } = player;
  const level = tierOf(controls.tier(name, player.role), rules);
  const fit = player.off_role && h("span.tag", {}, player.autofill ? t("autofill") : t("off-role"));
  const words = h("span.words", {}, playerName(name), h("span.about", {}, level.name, " ", fit));
  const strength = h("span.strength", {}, number(shownStrength(player), 1));
  return h(
    ".seat",
    { class: `side-${side % 2}${controls.picked === name ? " picked" : ""}`, "data-name": name },
    who(name, controls, level.emblem, words, strength),
    lockButton(name, controls),
  );
}

/** @type {(name: string, rules: Rules, controls: Controls) => HTMLElement} */
function benchSeat(name, rules, controls) {
  const level = tierOf(controls.tier(name, null), rules);
  const words = h("span.words", {}, playerName(name), h("span.about", {}, level.name));
  const properties = { class: controls.picked === name && "picked", "data-name": name };
  return h(".seat", properties, who(name, controls, level.emblem, words));
}

/** @type {(name: string, controls: Controls) => Child} */
function lockButton(name, { locked = [], onLock }) {
  const isLocked = locked.includes(name);
  const label = t("lock", { name });
  const properties = { "aria-pressed": isLocked, "aria-label": label, title: label };
  return onLock && button(icon(isLocked ? "lock" : "open"), () => onLock(name), ".lock", properties);
}

/**
 * The part of a seat that is tapped or dragged to swap its player.
 * @type {(name: string, controls: Controls, ...content: Child[]) => HTMLElement}
 */
function who(name, { picked, onPick, onSwap }, ...content) {
  if (!onSwap) return h(".who", {}, content);
  /** @param {string} first */
  const swapWith = (first) => {
    onPick?.(null);
    return first !== name && onSwap(first, name);
  };
  return button(content, () => (picked ? swapWith(picked) : onPick?.(name)), ".who", {
    draggable: true,
    title: t("swap-hint"),
    ondragstart: (event) => event.dataTransfer?.setData(DRAGGED, name),
    ondragover: (event) => {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      event.preventDefault();
      event.currentTarget.parentElement?.classList.add("target");
    },
    ondragleave: (event) => event.currentTarget.parentElement?.classList.remove("target"),
    ondrop: (event) => {
      const first = event.dataTransfer?.getData(DRAGGED);
      if (!first) return;
      event.preventDefault();
      event.currentTarget.parentElement?.classList.remove("target");
      guarded(() => swapWith(first))();
    },
  });
}

/** @type {(split: Split, first: number, chances: Controls["chances"]) => Child} */
function scoreline(split, first, chances) {
  const totals = split.teams.slice(first, first + 2).map(shownTotal);
  const [blueTotal, redTotal] = totals.map((total, index) => {
    const side = first + index;
    const chance = chances?.[side] && h("small.chance", {}, t("win-chance", { chance: percent(chances[side]) }));
    const name = h("span", {}, sideName(side, split.teams.length));
    return h(`.total.side-${index}`, {}, name, h("strong", {}, number(total, 1)), chance);
  });
  if (totals.length < 2) return h(".scoreline", {}, blueTotal);
  const [blue, red] = totals;
  const size = h("strong.gap", {}, number(Math.abs(blue - red), 1));
  const gap = h(".middle", { class: split.unfair && "lopsided" }, t("gap"), size);
  // Without a forecast, the bar shows the totals' difference, enlarged so that it can be seen.
  const share = chances?.[first] ?? 0.5 + (2 * (blue - red)) / (Math.abs(blue) + Math.abs(red) || 1);
  const pull = h("i", { style: `width: ${Math.min(Math.max(100 * share, 3), 97)}%` });
  return [h(".scoreline", {}, blueTotal, gap, redTotal), h(".tug", {}, pull)];
}

/** @type {(blue: Seat | undefined, red: Seat | undefined, split: Split, rules: Rules) => HTMLElement} */
function laneMiddle(blue, red, split, rules) {
  const role = (blue ?? red)?.role;
  if (!role) return h(".middle");
  const lopsided = split.teams.length === 2 && split.lanes.some((lane) => lane.role === role && lane.lopsided);
  const lead = blue && red ? shownStrength(blue) - shownStrength(red) : 0;
  const size = number(Math.abs(lead), 1);
  const edge = lead !== 0 && h(`span.ahead.side-${Number(lead < 0)}`, {}, lead > 0 ? `◂${size}` : `${size}▸`);
  const name = roleName(role, rules);
  const properties = { class: lopsided && "lopsided", title: name, role: "img", "aria-label": name };
  return h(".middle", properties, roleIcon(role) ?? name, edge || (blue && red && "="));
}

/**
 * @param {readonly unknown[]} splits
 * @param {boolean | undefined} byHand Whether the last one was made by hand.
 * @param {number} chosen
 * @param {(index: number) => unknown} onChoose
 */
export function splitTabs(splits, byHand, chosen, onChoose) {
  /** @type {[number, string][]} */
  const tabs = splits.map((_, index) => {
    const isByHand = byHand && index === splits.length - 1;
    return [index, isByHand ? t("by-hand") : t("option", { number: index + 1 })];
  });
  return tabs.length > 1 && segments(t("options"), tabs, chosen, onChoose);
}

/**
 * @param {Schema<"Lean"> | null} lean
 * @param {Rules} rules
 * @param {(lean: Schema<"Lean"> | null) => unknown} onChange
 */
export function leanTabs(lean, rules, onChange) {
  /** @type {[Schema<"Lean"> | null, string][]} */
  const withRoles = [
    ["totals", t("lean-totals")],
    ["lanes", t("lean-lanes")],
    ["roles", t("lean-roles")],
  ];
  /** @type {typeof withRoles} */
  const leans = rules.roles.length > 0 ? withRoles : [["lanes", t("lean-ranks")]];
  // A lean that was chosen in another game may mean nothing in this one.
  const shown = leans.some(([id]) => id === lean) ? lean : null;
  const tabs = segments(t("lean"), [[null, t("lean-none")], ...leans], shown, onChange);
  return h(".row.push", {}, h("span.dim.small", {}, t("lean")), tabs);
}
