// Why a player's strength is what it is.

import { h } from "../dom.js";
import { roleName } from "../fields.js";
import { panel } from "../ui.js";
import { number, signed, t } from "../words.js";

/** @type {(player: Schema<"PlayerDetails">, league: League) => Child} */
export function strengthPanel({ explanation, strength }, league) {
  const { points, parts, certainty, advice } = explanation;
  const roles = strength.roles.map((own) => `${roleName(own.role, league.rule_set)} ${number(own.points, 1)}`);
  return panel(
    t("why-strength", { points: number(points, 1) }),
    h("dl.strength-parts", {}, parts.map(part)),
    h("p", {}, certainty),
    advice && league.isOrganiser && h("p.tier-advice", {}, advice),
    roles.length > 0 && h("p.dim.small", {}, t("strength-by-role", { roles: roles.join(" · ") })),
    h("p.dim.small", {}, t("strength-is-no-rank")),
  );
}

/** @type {(part: Schema<"StrengthPart">, index: number) => Child} */
const part = ({ points, reason }, index) => [
  h("dt", {}, index === 0 ? number(points, 1) : signed(points, 1)),
  h("dd", {}, reason),
];
