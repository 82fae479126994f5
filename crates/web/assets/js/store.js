// Holding a page's state, and keeping the server's answers in order.

import { render } from "./dom.js";

/** A press that has not become a click by then is no longer waited for. */
const LONGEST_PRESS = 1000;

/**
 * Drawings that wait while a button is held down, since they could move it from under the finger. Null when none is.
 * @type {Set<() => void> | null}
 */
let postponed = null;
let pressTimer = 0;

/** @param {PointerEvent} event */
function beginPress({ target }) {
  if (!(target instanceof Element && target.closest("button"))) return;
  postponed ??= new Set();
  clearTimeout(pressTimer);
  pressTimer = setTimeout(endPress, LONGEST_PRESS);
}

function endPress() {
  // They come after the click, which must reach the button as it was seen.
  for (const draw of postponed ?? []) setTimeout(draw);
  postponed = null;
}

addEventListener("pointerdown", beginPress, true);
addEventListener("click", endPress, true);
addEventListener("pointercancel", endPress, true);

/**
 * Draws a view of a state into an element, now and after each transition.
 * @template State
 * @param {Element} root
 * @param {State} initial
 * @param {(state: State, store: Store<State>) => Child} view
 * @returns {Store<State>}
 */
export function mount(root, initial, view) {
  let state = initial;
  let isDrawing = false;
  let drawn = initial;
  const draw = () => {
    // Removing a focused field fires its events, which may ask for another drawing in the middle of this one.
    if (isDrawing) return;
    isDrawing = true;
    try {
      do {
        drawn = state;
        render(root, view(state, store));
      } while (drawn !== state);
    } finally {
      isDrawing = false;
    }
  };
  /** @type {Store<State>} */
  const store = {
    get state() {
      return state;
    },
    update(transition, ...details) {
      state = transition(state, ...details);
      if (postponed) postponed.add(draw);
      else draw();
    },
  };
  draw();
  return store;
}

/** Of the requests that go through the returned function, only the last one's answer or failure counts. */
export function latestOnly() {
  let latest = 0;
  /**
   * @template Answer
   * @param {Promise<Answer>} request
   * @param {(answer: Answer) => unknown} use
   */
  return async (request, use) => {
    const turn = ++latest;
    const [outcome] = await Promise.allSettled([request]);
    if (turn !== latest) return;
    if (outcome.status === "rejected") throw outcome.reason;
    await use(outcome.value);
  };
}

/** Work that goes through the returned function starts when the work before it has ended, well or badly. */
export function inTurn() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /**
   * @template Answer
   * @param {() => Promise<Answer>} work
   */
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => null);
    return result;
  };
}

/**
 * Polls while a page is in sight, and at once when it comes back into sight.
 * @param {Element} root
 * @param {number} pause In milliseconds.
 * @param {() => Promise<unknown>} poll
 */
export function pollWhileInSight(root, pause, poll) {
  const look = () => {
    if (!root.isConnected) return stop();
    // A poll that fails changes nothing, and another follows soon.
    if (!document.hidden) poll().catch(() => {});
  };
  const stop = () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
  const timer = setInterval(look, pause);
  document.addEventListener("visibilitychange", look);
}

/** @type {Map<string, symbol>} */
const keepers = new Map();

/**
 * A value that outlives a reload of this tab. `save` says whether the browser had room for it. Only the latest keeper
 * of a key can save, or a late answer to an earlier visit to a page would overwrite the work of this one.
 * @template Value
 * @param {string} key
 * @returns {Kept<Value>}
 */
export function kept(key) {
  const keeper = Symbol(key);
  keepers.set(key, keeper);
  return {
    load: () => JSON.parse(sessionStorage.getItem(key) ?? "null"),
    save(value) {
      if (keepers.get(key) !== keeper) return false;
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        // An older value must not come back in its place.
        sessionStorage.removeItem(key);
        return false;
      }
    },
  };
}
