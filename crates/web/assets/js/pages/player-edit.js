// The dialog that changes a player, merges another into them, or erases them.

import { api, everyone } from "../api.js";
import { h } from "../dom.js";
import { playerOptions, rolesInOrder, tierInput } from "../fields.js";
import { absorbed, changeOf, edit, initial, toggleAlias } from "../state/player.js";
import { button, closeDialogs, confirmFirst, dialog, field, select, STAY_OPEN, textInput } from "../ui.js";
import { toastWithWayBack } from "../undo.js";
import { t } from "../words.js";

/** @import { Form } from "../state/player.js" */
/** @typedef {Schema<"PlayerView">} Player */
/** @typedef {(fields: Partial<Form>) => void} OnEdit */

const LONGEST_NAME = 64;

/** @type {(player: Player, league: League, readAgain: () => Promise<unknown>) => Promise<void>} */
export async function editPlayer(player, league, readAgain) {
  const others = await otherPlayers(player, league);
  const before = initial(player, league.rule_set);
  dialog({
    title: t("edit"),
    saveLabel: t("save"),
    initial: before,
    view: (form, store) => {
      /** @type {OnEdit} */
      const onEdit = (fields) => store.update(edit, fields);
      return [
        mainFields(form, league.rule_set, onEdit),
        aliasBoxes(form, player.aliases, (alias) => store.update(toggleAlias, alias)),
        partnerField(form, others, onEdit),
        aliasField(form, onEdit),
        h(
          ".row",
          {},
          button(t("erase-player"), () => erase(player, league), ".danger"),
        ),
      ];
    },
    save: async (form) => {
      const send = () => save(player, league, changeOf(before, form), readAgain);
      // Someone may have joined under that name since the dialog was opened.
      const other = form.newAlias.trim() !== "" && absorbed(form, await otherPlayers(player, league));
      if (!other) return send();
      askToMerge({ name: form.name, other: other.name }, league, send);
      return STAY_OPEN;
    },
  });
}

/** @type {(player: Player, league: League) => Promise<Player[]>} */
async function otherPlayers(player, league) {
  const { players } = await everyone(league.id);
  return players.filter(({ id }) => id !== player.id);
}

/**
 * @param {Player} player
 * @param {League} league
 * @param {Partial<Schema<"PlayerChange">>} change
 * @param {() => Promise<unknown>} readAgain
 */
async function save(player, league, change, readAgain) {
  if (Object.keys(change).length === 0) return;
  const path = { league: league.id, player: player.id };
  try {
    await api("patch", "/leagues/{league}/players/{player}", { path, body: change });
  } finally {
    // A change may have been made although its answer was lost.
    await readAgain();
  }
}

/** @type {(names: { name: string, other: string }, league: League, send: () => Promise<void>) => void} */
function askToMerge(names, league, send) {
  confirmFirst(t("merge-players"), t("about-merging", names), async () => {
    await send();
    closeDialogs();
    toastWithWayBack(t("merged", names), league);
  });
}

/** @type {(player: Player, league: League) => void} */
function erase(player, league) {
  confirmFirst(t("erase-player"), t("about-erasing", { name: player.name }), async () => {
    await api("delete", "/leagues/{league}/players/{player}", { path: { league: league.id, player: player.id } });
    location.hash = `${league.link}/standings`;
  });
}

/** @type {(form: Form, rules: Rules, onEdit: OnEdit) => Child} */
function mainFields(form, rules, onEdit) {
  const nameProperties = { name: "name", required: true, maxLength: LONGEST_NAME };
  const name = textInput(form.name, (text) => onEdit({ name: text }), nameProperties);
  const tier = tierInput(form.tier, rules, (value) => onEdit({ tier: value }));
  const roles = rolesInOrder(form.roles, rules, (chosen) => onEdit({ roles: chosen }));
  return h(".row.ends", {}, field(t("name"), name, ".grow"), field(t("tier"), tier), roles);
}

/** @type {(form: Form, aliases: string[], onToggle: (alias: string) => void) => Child} */
function aliasBoxes(form, aliases, onToggle) {
  const boxes = aliases.map((alias) => {
    const checked = !form.droppedAliases.includes(alias);
    return h("label.tick", {}, h("input", { type: "checkbox", checked, onchange: () => onToggle(alias) }), alias);
  });
  return boxes.length > 0 && h(".row", {}, h("span.dim.small", {}, t("other-names")), boxes);
}

/** @type {(form: Form, others: Player[], onEdit: OnEdit) => Child} */
function partnerField(form, others, onEdit) {
  const list = select([["", t("nothing")], ...playerOptions(others)], form.partner, (id) =>
    onEdit({ partner: id === "" ? null : Number(id) }),
  );
  return field(t("always-with"), list);
}

/** @type {(form: Form, onEdit: OnEdit) => Child} */
function aliasField(form, onEdit) {
  const properties = { name: "alias", maxLength: LONGEST_NAME, placeholder: "Name#KR1" };
  const input = textInput(form.newAlias, (text) => onEdit({ newAlias: text }), properties);
  return field(t("add-alias"), input);
}
