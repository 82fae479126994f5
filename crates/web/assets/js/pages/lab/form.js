// The fields of a study's form.

import { h } from "../../dom.js";
import {
  isSuspect,
  layout,
  setCrossKey,
  setCrossValues,
  setSweepKey,
  setSweepValues,
  setValue,
} from "../../state/lab.js";
import { field, notes, select, textArea, textInput } from "../../ui.js";
import { t } from "../../words.js";
import { check } from "./actions.js";

/** @import { Field, State } from "../../state/lab.js" */
/** @import { Page } from "./actions.js" */
/** @typedef {Pick<Field, "key" | "label" | "value" | "kind" | "choices">} Setting */

const MULTILINE = ["events", "map", "group.games"];
const LONGEST_SHORT_VALUE = 40;
const MOST_ROWS = 16;

/** @type {(page: Page) => Child} */
export function settingsForm(page) {
  const { state } = page.store;
  const { main, others, sweepable } = layout(state);
  const otherFields = h(".form", {}, settingFields(page, others));
  // A change, and above all a faulty one, must not be out of sight after a reload.
  const open = others.some(({ key }) => key in state.edits.values) || null;
  return [
    h(".form", {}, settingFields(page, main)),
    h(".form", {}, sweepFields(page, sweepable), settingFields(page, frameSettings(state.form))),
    variants(state.form),
    h("details", { open }, h("summary", {}, t("all-settings")), otherFields),
  ];
}

/** @type {(form: Schema<"Form">) => Setting[]} */
const frameSettings = (form) => [
  { key: "replicates", label: t("replicates"), value: String(form.replicates), kind: "number", choices: [] },
  { key: "seed", label: t("seed"), value: form.seed, kind: "number", choices: [] },
];

/** @type {(form: Schema<"Form">) => Child} */
function variants(form) {
  const lines = form.variants.map(([name, changes]) => [t("variant", { name }), changes].filter(Boolean).join(": "));
  return lines.length > 0 && [h("p.dim.small", {}, t("about-variants")), notes(lines)];
}

/** @type {(page: Page, settings: Setting[]) => Child} */
function settingFields(page, settings) {
  return settings.map((setting) => {
    const isLong = MULTILINE.includes(setting.key) || setting.value.length > LONGEST_SHORT_VALUE;
    const properties = { key: setting.key, class: isLong && "long" };
    return h("label.field", properties, h("span", {}, setting.label), control(page, setting));
  });
}

/** @type {(page: Page, setting: Setting) => HTMLElement} */
function control(page, { key, kind, value, choices }) {
  const { store } = page;
  const text = store.state.edits.values[key] ?? value;
  const properties = { name: key, title: key, "aria-invalid": isSuspect(store.state, key) || null };
  /** @param {string} typed */
  const type = (typed) => store.update(setValue, key, typed);
  /** @param {string} choice */
  const choose = (choice) => {
    type(choice);
    return check(page);
  };
  if (kind === "choice") return select(choices, text, choose, properties);
  if (kind === "flag") return select(Object.entries({ true: t("yes"), false: t("no") }), text, choose, properties);
  const typing = { ...properties, spellcheck: false, onchange: () => check(page) };
  if (!MULTILINE.includes(key)) return textInput(text, type, typing);
  return textArea(text, type, { ...typing, class: "code", rows: Math.min(text.split("\n").length + 1, MOST_ROWS) });
}

/** @type {(page: Page, sweepable: Field[]) => Child} */
function sweepFields(page, sweepable) {
  const { sweepKey, sweepValues, crossKey = "", crossValues = "" } = page.store.state.edits;
  const first = { name: "sweep", key: sweepKey, values: sweepValues, setKey: setSweepKey, setValues: setSweepValues };
  const second = { name: "cross", key: crossKey, values: crossValues, setKey: setCrossKey, setValues: setCrossValues };
  const others = sweepable.filter(({ key }) => key !== sweepKey);
  return [
    oneSweep(page, sweepable, first, [t("sweep"), t("sweep-values")]),
    sweepKey && oneSweep(page, others, second, [t("cross"), t("cross-values")]),
  ];
}

/**
 * @typedef {(state: State, text: string) => State} Change
 * @typedef {{ name: string, key: string, values: string, setKey: Change, setValues: Change }} Sweep
 */

/** @type {(page: Page, sweepable: Field[], sweep: Sweep, labels: [string, string]) => Child} */
function oneSweep(page, sweepable, sweep, labels) {
  const { store } = page;
  /** @type {[string, string][]} */
  const options = sweepable.map(({ key, label }) => [key, label]);
  // A swept setting that has lost its effect is still swept.
  if (sweep.key && options.every(([key]) => key !== sweep.key)) options.unshift([sweep.key, t("idle-sweep")]);
  /** @param {string} key */
  const choose = (key) => {
    store.update(sweep.setKey, key);
    return check(page);
  };
  const properties = { name: sweep.name, required: true, onchange: () => check(page) };
  const values = textInput(sweep.values, (text) => store.update(sweep.setValues, text), properties);
  return [
    field(labels[0], select([["", t("nothing")], ...options], sweep.key, choose)),
    sweep.key && field(labels[1], values),
  ];
}
