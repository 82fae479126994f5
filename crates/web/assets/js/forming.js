// Teams while captains form them, in a league or on the balance page.

import { h } from "./dom.js";
import { playerName, roleName, tierOf } from "./fields.js";
import { shownTotal } from "./figures.js";
import { button } from "./ui.js";
import { number, percent, t } from "./words.js";

/**
 * @typedef {Pick<Schema<"CupPlayer">, "name" | "main_roles" | "other_roles" | "captain" | "role" | "fit" | "paid">} Shown
 * @typedef {Shown & { tier?: { en: import("./fields.js").TierValue } | null, unsold?: number }} Entrant
 * @typedef {Omit<Schema<"Outlook">, "picks"> & { chance?: number | null }} Fairest
 * @typedef {{ name: string, size: number, needs: string[], players: { strength: number }[], yours?: boolean }} Team
 */

const TURNS_SHOWN = 4;

/** @param {{ gap: number, autofills: number, chance?: number | null }} fairness */
export function fairnessText({ gap, chance, autofills }) {
  const odds = typeof chance === "number" && `${percent(chance)} : ${percent(1 - chance)}`;
  const filling = autofills > 0 && t("cup-autofills", { count: autofills });
  return [`${t("gap")} ${number(gap, 1)}`, odds, filling].filter(Boolean).join(" · ");
}

/**
 * An emblem and a name, over the tier and the roles.
 * @type {(player: Entrant, rules: Rules) => Child}
 */
export function who(player, rules) {
  const tier = tierOf(player.tier?.en, rules);
  const listed = rules.roles.length > 0 ? [...player.main_roles, ...player.other_roles] : [];
  const roles = (player.role ? [player.role] : listed).map((role) => roleName(role, rules)).join("/");
  const tags = [
    player.captain && h("span.tag.captain", {}, t("cup-captain")),
    player.fit !== "main" && h("span.tag", {}, player.fit === "autofill" ? t("autofill") : t("off-role")),
    !player.role && Boolean(player.unsold) && typeof player.paid !== "number" && h("span.tag", {}, t("cup-unsold")),
  ];
  const about = h(
    "span.about",
    {},
    [roles, tier.name].filter(Boolean).join(" · "),
    tags.map((tag) => tag && [" ", tag]),
  );
  return [tier.emblem, h("span.words", {}, playerName(player.name), about)];
}

/** @type {(team: { needs: string[], size: number, players: unknown[] }, rules: Rules) => string} */
export function needs(team, rules) {
  const roles = team.needs.map((role) => roleName(role, rules)).join(", ");
  return roles ? t("cup-needs", { roles }) : t("cup-open-seats", { count: team.size - team.players.length });
}

/**
 * A free player's strength, with a star if picking them keeps the game fair.
 * @type {(strength: number, isSuggested: boolean) => HTMLElement}
 */
export function freeFigure(strength, isSuggested) {
  const mark = isSuggested && h("span.good", { title: t("cup-keeps-it-fair") }, "★ ");
  return h("span", {}, mark, number(strength, 1));
}

/** @type {(name: string, pick: (event: MouseEvent) => unknown) => HTMLElement} */
export const pickButton = (name, pick) =>
  button(t("cup-pick"), pick, ".pick", { "aria-label": t("cup-pick-named", { name }) });

/**
 * Whose turn it is, who is left, and how fair the game can still be.
 * @param {{ teams: Team[], turns: number[], fairest?: Fairest | null }} draft Its turns count from 0.
 * @param {Rules} rules
 * @param {Child} free
 * @param {Child} end
 */
export function turnPanel({ teams, turns, fairest }, rules, free, end) {
  const team = teams[turns[0]];
  const later = turns.slice(1, 1 + TURNS_SHOWN).map((turn) => teams[turn].name);
  const totals = teams.length === 2 && teams.map((each) => `${each.name} ${number(shownTotal(each), 1)}`).join(" · ");
  return h(
    "section.panel.turn",
    { class: team.yours && "yours" },
    h("h2.name", { "aria-live": "polite" }, team.yours ? t("cup-your-turn") : t("cup-turn", { team: team.name })),
    h("p.small.needs", {}, needs(team, rules)),
    totals && h("p.small.name", {}, totals),
    fairest && outlook(fairest),
    h(".free-players", {}, free),
    later.length > 0 && h("p.small.dim.name", {}, t("cup-then", { teams: later.join(" → ") })),
    end,
  );
}

/** @param {Fairest} fairest */
function outlook(fairest) {
  const label = fairest.proved ? t("cup-fairest-possible") : t("cup-fairest-found");
  const figures = h("strong", { class: fairest.unfair ? "bad" : "good" }, fairnessText(fairest));
  return h(
    ".outlook",
    {},
    h("span.small.dim", {}, label),
    figures,
    h("span.small.dim", {}, `★ ${t("cup-keeps-it-fair")}`),
  );
}
