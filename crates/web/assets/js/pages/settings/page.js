// What the panels of Settings share: their fields, and saving one panel without disturbing the others.

import { api } from "../../api.js";
import { edit, fields, leagueRead, saved } from "../../state/settings.js";
import { textInput, toast } from "../../ui.js";
import { toastWithWayBack } from "../../undo.js";
import { t } from "../../words.js";

/** @import { FieldName, State } from "../../state/settings.js" */

/**
 * @typedef {object} Page
 * @property {Store<State>} store
 * @property {LeagueContext} context
 * @property {{ league: number }} path
 * @property {string[]} games The names of the built-in rule sets.
 * @property {ReturnType<typeof import("../../store.js").inTurn>} queue Keeps an older league from arriving last.
 */

/** @type {(page: Page, name: FieldName) => (text: string) => void} */
export const editor = (page, name) => (text) => page.store.update(edit, name, text);

/** @type {(page: Page, name: FieldName, properties: Properties<HTMLInputElement>) => HTMLElement} */
export const input = (page, name, properties) =>
  textInput(fields(page.store.state)[name], editor(page, name), { required: true, ...properties });

/** @param {Page} page */
export async function readLeague({ store, context, path }) {
  const league = await api("get", "/leagues/{league}", { path });
  store.update(leagueRead, league);
  context.retitle(league.name);
}

/**
 * Makes a change, and shows the league as it then is.
 * @param {Page} page
 * @param {FieldName[]} names The fields that the change sends.
 * @param {() => Promise<unknown>} write
 */
export async function save(page, names, write, { canBeUndone = true } = {}) {
  const sent = page.store.state.edits;
  await page.queue(async () => {
    await write();
    await readLeague(page);
  });
  page.store.update(saved, names, sent);
  if (canBeUndone) toastWithWayBack(t("saved"), page.context.league);
  else toast(t("saved"));
}
