// What a study's page asks of the server.

import { api, messageOf } from "../../api.js";
import { checked, isCurrent, refused, request, runFailed, runFinished, runStarted } from "../../state/lab.js";
import { download } from "../../ui.js";

/** @import { Edits, State } from "../../state/lab.js" */
/** @import { latestOnly } from "../../store.js" */

/**
 * @typedef {object} Page
 * @property {Store<State>} store
 * @property {HTMLElement} root
 * @property {ReturnType<typeof latestOnly>} newestCheck
 * @property {ReturnType<typeof latestOnly>} newestRun
 */

/** @type {(study: string, edits: Edits) => Promise<Schema<"Form">>} */
export const formFor = (study, edits) => api("post", "/lab/scenario", { body: request(study, edits) });

/**
 * A change can give other settings an effect, so the server lays the form out again.
 * @param {Page} page
 */
export async function check({ store, newestCheck }) {
  const { study, edits } = store.state;
  try {
    await newestCheck(formFor(study, edits), (form) => store.update(checked, edits, form));
  } catch (error) {
    store.update(refused, messageOf(error));
  }
}

/**
 * Runs what the form holds now, whatever failed before. A run of other settings that is under way is forgotten.
 * @param {Page} page
 */
export async function run({ store, root, newestRun }) {
  const { study, edits, running } = store.state;
  if (running && isCurrent(store.state, running)) return;
  store.update(runStarted);
  try {
    await newestRun(api("post", "/lab/run", { body: request(study, edits) }), (result) => {
      store.update(runFinished, edits, result);
      root.querySelector(".findings")?.scrollIntoView({ block: "start" });
    });
  } catch (error) {
    store.update(runFailed, messageOf(error));
  }
}

/**
 * Asks for the file afresh, since the form on show may be a change behind.
 * @param {Page} page
 */
export async function saveScenario({ store }) {
  const { study, edits } = store.state;
  const { toml } = await formFor(study, edits);
  download(`${study}.toml`, toml);
}
