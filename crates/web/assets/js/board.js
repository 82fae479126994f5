// Teams face to face, as the balance page and the evening show them.

import { icon, roleIcon } from "./art.js";
import { h } from "./dom.js";
import { button, guarded, notes, playerName, roleName, segments, tierOf } from "./ui.js";
import { number, percent, sideName, t } from "./words.js";

/**
 * `tier(name, role)` gives a player's tier. The rest is optional: `onSwap(teams)` gets the teams
 * after a swap, `locked` is a set of names that `onLock(name)` changes, `chances` has each team's
 * chance, and `below(game)` is shown under each game.
 */
export function board(split, rules, { tier, onSwap, locked, onLock, chances, below }) {
  let picked = null;
  const element = h(".board");
  const mark = (name, className) => {
    for (const own of element.querySelectorAll(".seat")) own.classList.toggle(className, own.dataset.name === name);
  };
  const pick = async (name) => {
    const first = picked;
    picked = first === null ? name : null;
    mark(picked, "picked");
    if (first !== null && first !== name) await onSwap(swapped(split, first, name));
  };
  const movable = (name) => ({
    type: "button",
    draggable: true,
    title: t("swap-hint"),
    "data-key": `seat ${name}`,
    onclick: guarded(() => pick(name)),
    ondragstart: (event) => {
      event.dataTransfer.setData("text/plain", name);
      picked = name;
    },
    ondragover: (event) => {
      if (picked === null) return;
      event.preventDefault();
      mark(name, "target");
    },
    ondrop: (event) => {
      if (picked === null) return;
      event.preventDefault();
      guarded(() => pick(name))();
    },
    ondragend: () => {
      picked = null;
      mark(null, "target");
      mark(null, "picked");
    },
  });

  const seat = (player, side) => {
    if (!player) return h("div");
    const { name } = player;
    const level = tierOf(tier(name, player.role), rules);
    const fit = player.off_role && h("span.tag", {}, player.autofill ? t("autofill") : t("off-role"));
    const words = h("span.words", {}, playerName(name), h("span.about", {}, level.name, " ", fit));
    const strength = side !== null && h("span.strength", {}, number(player.strength, 1));
    const label = t("lock", { name });
    const lock = { "aria-pressed": locked?.has(name), "aria-label": label, title: label, "data-key": `lock ${name}` };
    return h(
      ".seat",
      { class: side !== null && `side-${side % 2}`, "data-name": name },
      h(onSwap ? "button.who" : ".who", onSwap && movable(name), level.emblem, words, strength),
      onLock && side !== null && button(icon(locked.has(name) ? "lock" : "open"), () => onLock(name), ".lock", lock),
    );
  };

  const game = (first) => {
    const teams = split.teams.slice(first, first + 2);
    const lanes = Array.from({ length: Math.max(...teams.map((team) => team.players.length)) }, (_, place) => {
      const [blue, red] = [0, 1].map((side) => teams[side]?.players[place]);
      return h(".lane", {}, seat(blue, first), laneMiddle(blue, red, split, rules), seat(red, first + 1));
    });
    return h(".game", {}, scoreline(split, first, chances), lanes, teams.length === 2 && below?.(first / 2));
  };
  const bench = split.bench.map((name) => seat({ name }, null));
  element.append(...split.teams.flatMap((_, side) => (side % 2 === 0 ? [game(side)] : [])));
  if (bench.length > 0) element.append(h(".stack", {}, h("h3.dim", {}, t("bench")), h(".bench", {}, bench)));
  element.onkeydown = (event) => {
    if (event.key === "Escape" && picked !== null) pick(picked);
  };
  return [element, notes(split.warnings, ".warnings")];
}

function scoreline(split, first, chances) {
  const [blue, red] = split.teams.slice(first, first + 2);
  const total = (team, side) => {
    const chance = chances?.[side] && h("small.chance", {}, t("win-chance", { chance: percent(chances[side]) }));
    const name = h("span", {}, sideName(side, split.teams.length));
    return h(`.total.side-${side % 2}`, {}, name, h("strong", {}, number(team.strength, 1)), chance);
  };
  if (!red) return h(".scoreline", {}, total(blue, first));
  const lead = blue.strength - red.strength;
  const gap = h(
    ".middle",
    { class: split.unfair && "lopsided" },
    t("gap"),
    h("strong.gap", {}, number(Math.abs(lead), 1)),
  );
  // Without a forecast, the bar shows the totals' difference, enlarged so that it can be seen.
  const share = chances?.[first] ?? 0.5 + (2 * lead) / (Math.abs(blue.strength) + Math.abs(red.strength) || 1);
  const pull = h("i");
  pull.style.width = `${Math.min(Math.max(100 * share, 3), 97)}%`;
  return [h(".scoreline", {}, total(blue, first), gap, total(red, first + 1)), h(".tug", {}, pull)];
}

function laneMiddle(blue, red, split, rules) {
  const role = (blue ?? red).role;
  if (!role) return h(".middle");
  const lopsided = split.teams.length === 2 && split.lanes.some((lane) => lane.role === role && lane.lopsided);
  const lead = red ? blue.strength - red.strength : 0;
  const size = number(Math.abs(lead), 1);
  const edge =
    Math.abs(lead) >= 0.05 && h(`span.ahead.side-${Number(lead < 0)}`, {}, lead > 0 ? `◂${size}` : `${size}▸`);
  const name = roleName(role, rules);
  return h(
    ".middle",
    { class: lopsided && "lopsided", title: name, role: "img", "aria-label": name },
    roleIcon(role) ?? name,
    edge || (red && "="),
  );
}

/** Each team's names and roles once two players have changed places. */
function swapped(split, one, other) {
  const instead = new Map([
    [one, other],
    [other, one],
  ]);
  return split.teams.map((team) => team.players.map(({ name, role }) => ({ name: instead.get(name) ?? name, role })));
}

/** The role and side of each locked player who is playing. */
export function pins(split, locked) {
  const seats = (split?.teams ?? []).flatMap((team, side) =>
    team.players.map(({ name, role }) => ({ name, role, side })),
  );
  return seats.filter(({ name }) => locked.has(name));
}

export function splitTabs(splits, byHand, chosen, onChoose) {
  const label = (index) => (byHand && index === splits.length - 1 ? t("by-hand") : t("option", { number: index + 1 }));
  return (
    splits.length > 1 &&
    segments(
      t("options"),
      splits.map((_, index) => [index, label(index)]),
      chosen,
      onChoose,
    )
  );
}

export function leanTabs(lean, rules, onChange) {
  const leans = [
    [null, t("lean-none")],
    ["totals", t("lean-totals")],
    ["lanes", t("lean-lanes")],
    ["roles", t("lean-roles")],
  ];
  return (
    rules.roles.length > 0 &&
    h(".row.push", {}, h("span.dim.small", {}, t("lean")), segments(t("lean"), leans, lean, onChange))
  );
}
