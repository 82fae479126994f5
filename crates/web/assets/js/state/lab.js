// A study's state: what was typed, the form that the server laid out for it, and the last findings.

/**
 * @typedef {object} Edits
 * @property {Record<string, string>} values Only the settings that were changed, by key.
 * @property {string} sweepKey Empty for no sweep.
 * @property {string} sweepValues
 * @property {string} [crossKey] A second sweep, across the first. A draft that was kept may lack it.
 * @property {string} [crossValues]
 *
 * @typedef {object} State
 * @property {string} study
 * @property {Schema<"Form">} builtIn The form of the study as it comes.
 * @property {Edits} edits
 * @property {Edits} accepted The last edits that the server took, which `form` is laid out for.
 * @property {Schema<"Form">} form
 * @property {string} failure
 * @property {Edits | null} running
 * @property {{ edits: Edits, result: Schema<"StudyResult"> } | null} findings
 *
 * @typedef {Schema<"Form">["fields"][number]} Field
 */

/** Settings that studies state, but that few people want to change. */
const FOR_EXPERTS = ["engine", "measure.lead"];

/** @type {(form: Schema<"Form">) => Edits} */
function noEdits(form) {
  const [sweepKey, sweepValues] = form.sweep ?? ["", ""];
  const [crossKey, crossValues] = form.crossed ?? ["", ""];
  return { values: {}, sweepKey, sweepValues, crossKey, crossValues };
}

/** @type {(study: string, builtIn: Schema<"Form">) => State} */
export function initial(study, builtIn) {
  const edits = noEdits(builtIn);
  return { study, builtIn, edits, accepted: edits, form: builtIn, failure: "", running: null, findings: null };
}

/** @type {(state: State, edits: Edits) => State} */
export const setEdits = (state, edits) => ({ ...state, edits });

/** @type {(state: State) => State} */
export const reset = (state) => setEdits(state, noEdits(state.builtIn));

/** @type {(state: State, key: string, text: string) => State} */
export const setValue = (state, key, text) =>
  setEdits(state, { ...state.edits, values: { ...state.edits.values, [key]: text } });

/**
 * The second sweep goes with the first, and gives way to it.
 * @type {(state: State, sweepKey: string) => State}
 */
export function setSweepKey(state, sweepKey) {
  const swept = setEdits(state, { ...state.edits, sweepKey, sweepValues: "" });
  return sweepKey && sweepKey !== state.edits.crossKey ? swept : setCrossKey(swept, "");
}

/** @type {(state: State, crossKey: string) => State} */
export const setCrossKey = (state, crossKey) => setEdits(state, { ...state.edits, crossKey, crossValues: "" });

/** @type {(state: State, crossValues: string) => State} */
export const setCrossValues = (state, crossValues) => setEdits(state, { ...state.edits, crossValues });

/** @type {(state: State, sweepValues: string) => State} */
export const setSweepValues = (state, sweepValues) => setEdits(state, { ...state.edits, sweepValues });

/**
 * The swept setting's field is hidden, so what it held is not sent: a fault in it could not be mended.
 * @type {(study: string, edits: Edits) => { study: string, set: Record<string, string> }}
 */
export function request(study, { values, sweepKey, sweepValues, crossKey = "", crossValues }) {
  const set = { ...values };
  delete set[sweepKey];
  delete set[crossKey];
  if (crossKey && crossValues) set[`sweep.${crossKey}`] = crossValues;
  if (sweepKey && sweepValues) set[`sweep.${sweepKey}`] = sweepValues;
  else set.sweep = "";
  return { study, set };
}

/** @type {(state: State, edits: Edits) => boolean} */
export const isCurrent = ({ study, edits: current }, edits) =>
  JSON.stringify(request(study, current)) === JSON.stringify(request(study, edits));

/** @type {(state: State, accepted: Edits, form: Schema<"Form">) => State} */
export const checked = (state, accepted, form) => ({ ...state, accepted, form, failure: "" });

/** @type {(state: State, failure: string) => State} */
export const refused = (state, failure) => ({ ...state, failure });

/** @type {(state: State) => State} */
export const runStarted = (state) => ({ ...state, running: state.edits, failure: "" });

/** @type {(state: State, edits: Edits, result: Schema<"StudyResult">) => State} */
export const runFinished = (state, edits, result) => ({ ...state, running: null, findings: { edits, result } });

/** @type {(state: State, failure: string) => State} */
export const runFailed = (state, failure) => ({ ...state, running: null, failure });

/**
 * Whether a setting is among those that a failure may be about.
 * @type {(state: State, key: string) => boolean}
 */
export const isSuspect = ({ failure, edits, accepted }, key) =>
  failure !== "" && edits.values[key] !== accepted.values[key];

/**
 * What the variants compare is never offered: one value for all of them would give equal columns.
 * @type {(state: State) => { main: Field[], others: Field[], sweepable: Field[] }}
 */
export function layout({ builtIn, form, edits }) {
  const prominent = builtIn.fields.filter(({ key, stated }) => stated || !key.includes("."));
  /** @param {Field} field */
  const isMain = ({ key }) => !FOR_EXPERTS.includes(key) && prominent.some((field) => field.key === key);
  const free = form.fields.filter((field) => !field.compared);
  const shown = free.filter(({ key }) => key !== edits.sweepKey && key !== edits.crossKey);
  return {
    main: shown.filter(isMain),
    others: shown.filter((field) => !isMain(field)),
    sweepable: free.filter((field) => field.kind !== "text"),
  };
}
