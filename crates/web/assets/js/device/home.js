// Keeping the balance page's work, and the group, on the device.
//
// The group is saved whole under a key of its own, as its file has it. So it outlasts the loss of anything else.

import { randomNumber } from "../api.js";
import { afterIdling, everything, withoutTonight } from "../state/balance/group.js";
import { fromFile, toFile } from "../state/balance/group-file.js";
import { openQuestion } from "../state/balance/questions.js";
import { initial, saved } from "../state/balance/state.js";
import { t } from "../words.js";

/** @import { Home } from "../pages/balance.js" */
/** @import { Saved, State } from "../state/balance/state.js" */

const GROUP = "evenmatch-group";
const PAGE = "evenmatch-page";
/** Each holds all the work, and the room is shared with the group. */
const STEPS_SAVED = 10;
/** How often a page that stays in sight looks whether its evening is over, in milliseconds. */
const IDLE_CHECK = 5000;

/** @type {(session: Home["session"]) => Home} */
export function onThisDevice(session) {
  /** @type {State | null} */
  let stored = null;
  let isKept = true;
  let activeAt = Date.now();

  /** @type {Home["open"]} */
  const open = (given) => {
    const page = loadPage();
    const state = initial(given, page?.saved ?? null, randomNumber());
    activeAt = page?.activeAt ?? Date.now();
    stored = { ...state, group: withoutTonight(loadGroup(), state.work) };
    return afterIdling(stored, Date.now() - activeAt, randomNumber());
  };

  /** @type {Home["keep"]} */
  const keep = (state) => {
    const parts = /** @type {const} */ (["work", "done", "undone", "retyped", "group"]);
    if (parts.every((part) => state[part] === stored?.[part])) return isKept;
    stored = state;
    activeAt = Date.now();
    isKept = save(state, activeAt);
    return isKept;
  };

  /** @type {Home["watch"]} */
  const watch = (store, signal) => {
    /** @param {StorageEvent} event */
    const mirror = ({ key }) => {
      if (key === "lang") return location.reload();
      if (key !== PAGE && key !== null) return;
      const theirs = open(store.state);
      // While the other tab waits for an answer, this one's own answer would overwrite what is typed there next.
      if (openQuestion(theirs)) stored = store.state;
      else store.update(() => theirs);
    };
    const isOver = () => afterIdling(store.state, Date.now() - activeAt, 0) !== store.state;
    // A tab in the background may be told nothing.
    const isBehind = () => localStorage.getItem(PAGE) !== pageJson(store.state, activeAt, STEPS_SAVED);
    const catchUp = () => !document.hidden && isKept && (isBehind() || isOver()) && store.update(open);
    const timer = setInterval(() => isOver() && catchUp(), IDLE_CHECK);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("storage", mirror, { signal });
    document.addEventListener("visibilitychange", catchUp, { signal });
  };

  return { session, open, keep, watch };
}

/** @returns {{ saved: Saved, activeAt: number } | null} */
function loadPage() {
  try {
    return JSON.parse(localStorage.getItem(PAGE) ?? "null");
  } catch {
    return null;
  }
}

/** One that cannot be read stops the page, which would otherwise save an empty one over it. */
function loadGroup() {
  const text = localStorage.getItem(GROUP);
  const group = text === null ? [] : fromFile(text);
  if (typeof group === "string") throw new Error(t("stored-group-unreadable"));
  return group;
}

/** @type {(state: State, activeAt: number, steps: number) => string} */
function pageJson(state, activeAt, steps) {
  const [done, undone] = [state.done, state.undone].map((all) => all.slice(Math.max(all.length - steps, 0)));
  return JSON.stringify({ saved: { ...saved(state), done, undone }, activeAt });
}

/**
 * Where there is no room for all of it, the group matters more than the work, and that more than its history.
 * @type {(state: State, activeAt: number) => boolean}
 */
function save(state, activeAt) {
  const group = toFile(everything(state));
  if (!put(GROUP, group)) {
    localStorage.removeItem(PAGE);
    if (!put(GROUP, group)) return false;
  }
  if ([STEPS_SAVED, 0].some((steps) => put(PAGE, pageJson(state, activeAt, steps)))) return true;
  localStorage.removeItem(PAGE);
  return false;
}

/** @type {(key: string, value: string) => boolean} */
function put(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
