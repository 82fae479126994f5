// Adding a wish to a row: first whose it is, and then whom it is about.

import { unlessSame } from "../../dom.js";
import { addWish, chooseWisher, namesOf, playingRows } from "../../state/balance/rows.js";
import { select } from "../../ui.js";
import { t } from "../../words.js";

/** @import { State } from "../../state/balance/state.js" */
/** @typedef {[value: string, label: string]} Choice */

/** @type {(state: State, store: Store<State>) => Child} */
export function wishAdder(state, store) {
  const players = [...namesOf(playingRows(state))];
  if (players.length < 3) return null;
  const wisher = players.find(([id]) => id === state.wisher)?.[0];
  /** @param {string} id */
  const choose = (id) => store.update(chooseWisher, id || null);
  return unlessSame(".row.wish-adder", "wish", [players, wisher], () => [
    select([["", t("add-wish")], ...players], wisher ?? "", choose, { "aria-label": t("add-wish") }),
    wisher && wishSelect(wisher, players, store),
  ]);
}

/** @type {(wisher: string, players: Choice[], store: Store<State>) => HTMLElement} */
function wishSelect(wisher, players, store) {
  const others = players.filter(([id]) => id !== wisher);
  const wishes = [false, true].flatMap((isApart) => others.map(([id, name]) => ({ id, name, isApart })));
  /** @type {Choice[]} */
  const choices = wishes.map(({ name, isApart }, index) => [
    String(index),
    t(isApart ? "rather-apart" : "rather-with", { names: name }),
  ]);
  /** @param {string} index */
  const add = (index) => {
    const wish = wishes[Number(index)];
    if (index !== "") store.update(addWish, wisher, wish.id, wish.isApart);
  };
  return select([["", t("which-wish")], ...choices], "", add, { "aria-label": t("which-wish") });
}
