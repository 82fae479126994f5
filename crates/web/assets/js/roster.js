// The rows of a roster, each with the line that it was read from, to be put right in place.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { button, guarded, roleInput, roleName, select, tierInput, tierOf } from "./ui.js";
import { sideName, signed, t } from "./words.js";

export const blankPlayer = () => ({ name: "", tier: null, role_tiers: {}, main_roles: [], other_roles: [], apart: [] });

/** What a row says beyond its controls. */
function extras(player, rules) {
  const given = (value) => value !== null && value !== undefined;
  return [
    ...Object.entries(player.role_tiers).map(([role, tier]) => `${roleName(role, rules)} ${tierOf(tier, rules).name}`),
    given(player.pinned_role) && t("pinned", { to: roleName(player.pinned_role, rules) }),
    given(player.pinned_team) && t("pinned", { to: sideName(player.pinned_team, Math.max(player.pinned_team + 1, 2)) }),
    player.apart.length > 0 && t("apart-from", { names: player.apart.join(", ") }),
    player.adjustment && signed(player.adjustment, 1),
    player.attendance === "reserve" && t("reserve"),
  ].filter(Boolean);
}

/** `onEdit(row, changes)` gets a row's changes, or null if it is removed. */
export function rosterRows(rows, rules, onEdit) {
  const parties = Math.max(0, ...rows.map(({ player }) => player.party ?? 0)) + 1;
  const partyOptions = [
    ["", t("solo")],
    ...Array.from({ length: parties }, (_, index) => [index + 1, t("party", { number: index + 1 })]),
  ];
  return rows.map((row) => {
    const { player } = row;
    const edit = (changes) => onEdit(row, changes);
    const about = (label) => ({ "aria-label": `${label}: ${player.name}` });
    const said = [row.source, ...extras(player, rules)].filter(Boolean).join("  ·  ");
    return h(
      ".entry",
      {},
      h("span.inline", {}, tierOf(player.tier, rules).emblem),
      h("input", {
        value: player.name,
        placeholder: t("name"),
        "aria-label": t("name"),
        onchange: guarded((event) => edit({ name: event.target.value })),
      }),
      tierInput(player.tier, rules, (tier) => edit({ tier, role_tiers: {}, adjustment: 0 }), {
        class: player.tier === null && "asks",
        ...about(t("tier")),
      }),
      roleInput(player.main_roles, player.other_roles, rules, (main, others) =>
        edit({ main_roles: main, other_roles: others }),
      ),
      select(partyOptions, player.party, (party) => edit({ party: Number(party) || null }), {
        class: "party",
        ...about(t("party-heading")),
      }),
      button(icon("remove"), () => edit(null), ".quiet.remove", about(t("remove"))),
      said && h("span.source", { title: said }, said),
    );
  });
}

/** A line that could not be read. `onFix` is missing where the roster is a workbook. */
export function faultRow(fault, onFix, onSkip) {
  const label = t("line", { number: fault.line });
  const input = h("input.grow", { value: fault.source, "aria-label": label, readOnly: !onFix });
  const onsubmit = guarded(() => onFix?.(input.value));
  const buttons = [onFix && h("button", {}, t("read-again")), button(t("leave-out"), onSkip)];
  return h(
    "form.alert.stack.fault",
    { onsubmit },
    h("p", {}, `${label}: ${fault.message}`),
    h(".row", {}, input, buttons),
  );
}

/** Asks about those who have no tier, each as `{ name, onTier }`. */
export function askTiers(players, rules) {
  // An arrow key changes a list's value at once, so the answer waits for its button.
  const ask = ({ name, onTier }) => {
    const input = tierInput(null, rules, () => {}, { required: true });
    const onsubmit = guarded(() => onTier(input.value));
    return h("form.row", { onsubmit }, h("label.inline", {}, name, input), h("button", {}, t("ok")));
  };
  return (
    players.length > 0 &&
    h(".alert.stack.unranked", {}, h("p", {}, t("ask-unranked")), h(".row", {}, players.slice(0, 20).map(ask)))
  );
}
