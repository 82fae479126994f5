// Showing a player, and asking for one who may be new to the league.

import { h } from "../../dom.js";
import { playerName, rolesInOrder, tierInput, tierOf } from "../../fields.js";
import { entrantEdited } from "../../state/evening.js";
import { field, textInput } from "../../ui.js";
import { t } from "../../words.js";

/** @import { Entrant, Player } from "../../state/evening.js" */

/** @type {(player: Player, rules: Rules) => Child} */
export const badge = ({ name, tier }, rules) => h("span.inline", {}, tierOf(tier?.en, rules).emblem, playerName(name));

/**
 * Fields for a name, a tier and roles.
 * @template {{ entrant: Entrant }} Form
 * @param {Store<Form>} form
 * @param {Rules} rules
 * @param {Player[]} known These are suggested as the name is typed.
 */
export function entrantFields(form, rules, known) {
  const { name, tier, roles } = form.state.entrant;
  /** @param {Partial<Entrant>} changes */
  const edit = (changes) => form.update(entrantEdited, changes);
  const nameProperties = { name: "name", required: true, maxLength: 64, list: "known" };
  const nameBox = textInput(name, (typed) => edit({ name: typed }), nameProperties);
  const suggestions = known.map((player) => h("option", { value: player.name }));
  const tierBox = tierInput(tier, rules, (chosen) => edit({ tier: chosen }));
  const roleButtons = rolesInOrder(roles, rules, (chosen) => edit({ roles: chosen }));
  return [
    field(t("name"), nameBox, ".grow"),
    h("datalist", { id: "known" }, suggestions),
    field(t("tier"), tierBox),
    rules.roles.length > 0 && h(".field", {}, h("span", {}, t("roles-in-order")), roleButtons),
  ];
}

/**
 * What a request says of an entrant. Roles that were not chosen stay as the league has them.
 * @param {Entrant} entrant
 */
export const joining = ({ name, tier, roles }) => ({ name, tier, roles: roles.length > 0 ? roles : null });
