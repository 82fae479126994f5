// Undo and redo. Whatever a user changes goes through `change`.

/** @import { State, Work } from "./state.js" */

const MOST_STEPS = 30;

/**
 * A change that can be undone.
 * @param {State} state
 * @param {string} action What it is called on the button that undoes it.
 * @param {Partial<Work>} changes
 * @param {string | null} [run] Changes in a row with the same run, such as keystrokes, are undone together.
 * @returns {State}
 */
export function change(state, action, changes, run = null) {
  const continues = run !== null && state.undone.length === 0 && state.done.at(-1)?.run === run;
  const done = continues ? state.done : [...state.done, { work: state.work, action, run }].slice(-MOST_STEPS);
  return { ...state, work: { ...state.work, ...changes }, done, undone: [], notice: null, picked: null };
}

/**
 * A change that is no step of its own, such as an answer from the server.
 * @type {(state: State, changes: Partial<Work>) => State}
 */
export const amend = (state, changes) => ({ ...state, work: { ...state.work, ...changes } });

/** @type {(state: State) => State} */
export function undo(state) {
  const step = state.done.at(-1);
  if (!step) return state;
  const undone = [...state.undone, { ...step, work: state.work }];
  return { ...state, work: step.work, done: state.done.slice(0, -1), undone, notice: null, picked: null };
}

/** @type {(state: State) => State} */
export function redo(state) {
  const step = state.undone.at(-1);
  if (!step) return state;
  const done = [...state.done, { ...step, work: state.work }];
  return { ...state, work: step.work, done, undone: state.undone.slice(0, -1), notice: null, picked: null };
}
