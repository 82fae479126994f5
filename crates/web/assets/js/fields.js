// Showing and choosing a player's name, tier and roles.

import { emblem, roleIcon } from "./art.js";
import { h } from "./dom.js";
import { button, select, textInput } from "./ui.js";
import { number, t } from "./words.js";

/** @typedef {string | number | null | undefined} TierValue A tier's English name, or points. */

/**
 * A name, with a Riot ID's tag in small print.
 * @param {string} name
 */
export function playerName(name) {
  const [, head, tag] = name.match(/^(.+)(#[^#]+)$/) ?? [null, name || t("deleted-player")];
  return h("span.name", { title: name }, head, tag && h("span.riot-tag", {}, tag));
}

/**
 * The emblem and name of a tier.
 * @param {TierValue} value
 * @param {Rules} rules
 */
export function tierOf(value, rules) {
  /** @param {{ id: string }} step */
  const isIt = (step) => step.id === value;
  const tier = rules.tiers.find((step) => isIt(step) || step.divisions.some(isIt));
  const points = Number.isNaN(Number(value)) ? String(value) : t("points", { points: number(Number(value), 1) });
  const otherwise = value === null || value === undefined ? t("unranked") : points;
  return { emblem: emblem(tier, rules), name: (tier?.divisions.find(isIt) ?? tier)?.name ?? otherwise };
}

/**
 * A list of the game's tiers or, in a game without any, a number.
 * @param {TierValue} value
 * @param {Rules} rules
 * @param {(tier: string | null) => unknown} onChange
 * @param {{ class?: string | false, required?: boolean, name?: string, value?: null, "aria-label"?: string }} [properties]
 */
export function tierInput(value, rules, onChange, properties = {}) {
  /** @param {string} text */
  const take = (text) => onChange(text.trim() || null);
  if (rules.tiers.length === 0 || ["plain", "plain-average"].includes(rules.name)) {
    return textInput(String(value ?? ""), take, { inputMode: "decimal", ...properties });
  }
  const ladder = rules.tiers.flatMap((tier) => (tier.divisions.length > 0 ? tier.divisions : [tier]));
  /** @type {[string | number, string][]} */
  const options = ladder.toReversed().map((step) => [step.id, step.name]);
  if ((value || value === 0) && options.every(([id]) => id !== value))
    options.unshift([value, tierOf(value, rules).name]);
  return select([["", t("plays-like")], ...options], value, take, properties);
}

/**
 * A button for each role. The first one chosen is the main one, and roles of another game are dropped.
 * @param {readonly string[]} main
 * @param {readonly string[]} others
 * @param {Rules} rules
 * @param {(main: string[], others: string[]) => unknown} onChange
 */
export function roleInput(main, others, rules, onChange) {
  const chosen = [...main, ...others];
  /** @param {string} id */
  const toggle = (id) => {
    /** @param {string} role */
    const stays = (role) => role !== id && rules.roles.some((known) => known.id === role);
    const mains = main.filter(stays);
    const rest = [...others.filter(stays), ...(chosen.includes(id) ? [] : [id])];
    return mains.length > 0 ? onChange(mains, rest) : onChange(rest.slice(0, 1), rest.slice(1));
  };
  const buttons = rules.roles.map(({ id, name }) => {
    const label = main.includes(id) ? t("main-role", { role: name }) : name;
    const properties = { title: label, "aria-label": label, "aria-pressed": chosen.includes(id) };
    return button(roleIcon(id) ?? name, () => toggle(id), main.includes(id) ? ".main" : "", properties);
  });
  return h(".roles", { role: "group", "aria-label": t("roles") }, buttons);
}

/** @type {(id: string, rules: Rules) => string} */
export const roleName = (id, rules) => rules.roles.find((role) => role.id === id)?.name ?? id;

/**
 * As `roleInput`, for one list of roles whose first is the main one.
 * @type {(roles: readonly string[], rules: Rules, onChange: (roles: string[]) => unknown) => HTMLElement}
 */
export const rolesInOrder = (roles, rules, onChange) =>
  roleInput(roles.slice(0, 1), roles.slice(1), rules, (main, others) => onChange([...main, ...others]));

/** @type {(players: readonly { id: number, name: string }[]) => [number, string][]} */
export const playerOptions = (players) => players.map(({ id, name }) => [id, name]);
