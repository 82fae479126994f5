// The home page: a roster in, and teams out.

import { api, randomNumber } from "../api.js";
import { h } from "../dom.js";
import { looksLikeGroup } from "../state/balance/group-file.js";
import { redo, undo } from "../state/balance/history.js";
import * as source from "../state/balance/source.js";
import { initial, saved } from "../state/balance/state.js";
import { kept, latestOnly, mount } from "../store.js";
import { button, fileButton, panel, select, takesFiles } from "../ui.js";
import { lang, t } from "../words.js";
import { Asker, readFile } from "./balance/asking.js";
import { absentMembers, askWhichMember, groupPanel, openGroupFile } from "./balance/group.js";
import { tonightPanel } from "./balance/results.js";
import { rosterPanel } from "./balance/rows.js";
import { teamsPanel } from "./balance/teams.js";

/** @import { Saved, State } from "../state/balance/state.js" */

/**
 * Where the page runs: on a server, or on the device alone.
 * @typedef {object} Home
 * @property {PageContext["session"]} session
 * @property {(given: Pick<State, "games" | "lang">) => State} open The state to begin with.
 * @property {(state: State) => boolean} keep Says whether the browser had room for it.
 * @property {(store: Store<State>, signal: AbortSignal) => void} watch Follows what is kept, if others can change it.
 */

/**
 * What the page's parts need besides the state.
 * @typedef {object} Page
 * @property {Store<State>} store
 * @property {Asker} asker
 * @property {PageContext["session"]} session
 */

const newestFile = latestOnly();

/** Ends with each visit to the page. */
let visit = new AbortController();

/** @type {(root: HTMLElement, context: PageContext) => Promise<void>} */
export const balancePage = (root, { session }) => showBalance(root, inThisTab(session));

/** @type {(session: Home["session"]) => Home} */
function inThisTab(session) {
  /** @type {Kept<Saved>} */
  const storage = kept("balance");
  return {
    session,
    open: (given) => initial(given, storage.load(), randomNumber()),
    // Where the browser has no room for everything, the work matters more than its history.
    keep: (state) => storage.save(saved(state)) || storage.save({ ...saved(state), done: [], undone: [] }),
    watch() {},
  };
}

/** @type {(root: HTMLElement, home: Home) => Promise<void>} */
export async function showBalance(root, { session, open, keep, watch }) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { rules: games } = await api("get", "/rules");
  const asker = new Asker();
  const store = mount(root, open({ games, lang }), (state, store) => {
    const page = { store, asker, session };
    // A late answer to an earlier visit must not overwrite the work of this one.
    const isKept = signal.aborted || keep(state);
    asker.follow(store);
    return [
      h("h1", {}, t("headline")),
      sourcePanel(state, page, isKept),
      askWhichMember(state, store),
      teamsPanel(state, page),
      tonightPanel(state, store),
      rosterPanel(state, page),
      groupPanel(state, store),
    ];
  });
  watch(store, signal);
  takesFiles(root, (files) => takeFile(store, files));
  document.onkeydown = (event) => {
    if (root.isConnected && isUndoKey(event)) store.update(event.shiftKey ? redo : undo);
  };
}

/**
 * In a text field the key is the browser's own.
 * @param {KeyboardEvent} event
 */
function isUndoKey({ code, ctrlKey, metaKey, target }) {
  const isElsewhere = target instanceof Element && target.closest("input, textarea, dialog");
  return code === "KeyZ" && (ctrlKey || metaKey) && !isElsewhere;
}

/** @type {(store: Store<State>, files: File[]) => Promise<void>} */
async function takeFile(store, [file]) {
  if (store.state.group && looksLikeGroup(await file.slice(0, 512).text())) return openGroupFile(store, file);
  await newestFile(readFile(store, file), (transition) => store.update(transition));
}

/** @type {(state: State, page: Page, isKept: boolean) => HTMLElement} */
function sourcePanel(state, { store, asker }, isKept) {
  const { text, workbook, rules } = state.work;
  /** @param {Targeted<Event, HTMLTextAreaElement>} event */
  const oninput = (event) => {
    if (!(event instanceof InputEvent && event.inputType === "insertFromPaste")) asker.noteKeystroke();
    store.update(source.type, event.currentTarget.value);
  };
  const box = h("textarea", {
    id: "roster",
    value: text,
    spellcheck: false,
    // The box gives way to the teams, but keeps its size for someone who types in it.
    rows: state.work.found && !state.work.isTyped ? 4 : 10,
    placeholder: workbook ? t("beside-workbook") : t("roster-example"),
    "aria-label": t("roster"),
    oninput,
  });
  const games = state.games.map(({ name }) => /** @type {const} */ ([name, t(`rules-${name}`)]));
  /** @param {string} name */
  const chooseGame = (name) => store.update(source.chooseGame, name);
  const closeWorkbook = () => store.update(source.closeWorkbook);
  return panel(
    null,
    workbook && h(".row", {}, h("span", {}, workbook.name), button(t("close-workbook"), closeWorkbook, ".quiet")),
    box,
    state.notice && h("p.alert", { role: "alert" }, state.notice),
    !isKept && h("p.alert", {}, t("too-large-to-keep")),
    h(
      ".row",
      {},
      fileButton(t("choose-file"), (files) => takeFile(store, files)),
      button(t("try-sample"), () => store.update(source.showSample, t("roster-sample"))),
      select(games, rules, chooseGame, { class: "push", "aria-label": t("game") }),
    ),
    absentMembers(state, store),
    historyButtons(state, store),
  );
}

/** @type {(state: State, store: Store<State>) => Child} */
function historyButtons({ done, undone }, store) {
  const last = done.at(-1);
  const isNewEvening = last?.action === "evening";
  const undoLabel = last ? t("undo-step", { step: t(`step-${last.action}`) }) : t("undo-nothing");
  return h(
    ".row.steps",
    {},
    button(t("clear"), () => store.update(source.clear, randomNumber()), ".quiet"),
    button(
      isNewEvening ? t("last-list") : undoLabel,
      () => store.update(undo),
      isNewEvening ? ".undo" : ".quiet.undo",
      { disabled: !last },
    ),
    undone.length > 0 && button(t("redo-step"), () => store.update(redo), ".quiet.redo"),
  );
}
