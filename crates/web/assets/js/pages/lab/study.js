// One study: its form, which outlives a reload, and its findings.

import { api } from "../../api.js";
import { fromServer, h } from "../../dom.js";
import { checked, initial, isCurrent, reset, setEdits } from "../../state/lab.js";
import { kept, latestOnly, mount } from "../../store.js";
import { button, download, notes, panel } from "../../ui.js";
import { number, t } from "../../words.js";
import { check, formFor, run, saveScenario } from "./actions.js";
import { settingsForm } from "./form.js";

/** @import { State } from "../../state/lab.js" */
/** @import { Page } from "./actions.js" */
/** @typedef {Pick<State, "edits" | "accepted">} Draft */

/** @type {(root: HTMLElement, study: string) => Promise<void>} */
export async function studyPage(root, study) {
  /** @type {Kept<Draft>} */
  const draft = kept(`lab/${study}`);
  const fresh = initial(study, await api("post", "/lab/scenario", { body: { study } }));
  const fixed = { root, newestCheck: latestOnly(), newestRun: latestOnly() };
  const store = mount(root, await resumed(fresh, draft.load()), ({ edits, accepted }, store) => {
    draft.save({ edits, accepted });
    return view({ ...fixed, store });
  });
  if (!isCurrent(store.state, store.state.accepted)) await check({ ...fixed, store });
}

/**
 * The form is laid out for the last edits that were accepted, so that a faulty field is there to be mended.
 * @type {(fresh: State, draft: Draft | null) => Promise<State>}
 */
async function resumed(fresh, draft) {
  if (!draft) return fresh;
  const state = setEdits(fresh, draft.edits);
  if (isCurrent(fresh, draft.accepted)) return state;
  // If this fails, the check that follows says why.
  const form = await formFor(fresh.study, draft.accepted).catch(() => null);
  return form ? checked(state, draft.accepted, form) : state;
}

/** @param {Page} page */
function view(page) {
  const { form, failure, running } = page.store.state;
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return run(page);
  };
  const alert = failure && h("p.alert", { role: "alert" }, failure);
  const settings = panel(null, settingsForm(page), notes(form.warnings, ".warnings"), alert, buttons(page));
  return [
    h("h1", {}, form.title),
    h("form.study", { onsubmit }, settings),
    running ? h("p.dim", { role: "status" }, t("running")) : findingsOf(page.store.state),
  ];
}

/** @param {Page} page */
function buttons(page) {
  const [seconds, limit] = page.store.state.form.seconds;
  const startOver = () => {
    page.store.update(reset);
    return check(page);
  };
  return h(
    ".row",
    {},
    h("button.primary", {}, t("run")),
    button(t("save-toml"), () => saveScenario(page)),
    button(t("reset-study"), startOver, ".quiet"),
    h("span.dim.small.push", {}, t("estimate", { seconds: number(seconds, 1), limit })),
  );
}

/** @type {(state: State) => Child} */
function findingsOf(state) {
  if (!state.findings) return null;
  const { edits, result } = state.findings;
  const saveReport = button(t("save-report"), () => download(`${state.study}.html`, result.report));
  return [
    !isCurrent(state, edits) && h("p.alert", { role: "status" }, t("findings-outdated")),
    fromServer("section.panel.findings", result.body),
    h(".row", {}, saveReport),
  ];
}
