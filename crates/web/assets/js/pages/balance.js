// The home page: a roster in, and teams out.

import { api, randomNumber } from "../api.js";
import { h } from "../dom.js";
import { redo, undo } from "../state/balance/history.js";
import * as source from "../state/balance/source.js";
import { initial, saved } from "../state/balance/state.js";
import { kept, latestOnly, mount } from "../store.js";
import { button, fileButton, panel, select, takesFiles } from "../ui.js";
import { lang, t } from "../words.js";
import { Asker, readFile } from "./balance/asking.js";
import { rosterPanel } from "./balance/rows.js";
import { teamsPanel } from "./balance/teams.js";

/** @import { Saved, State } from "../state/balance/state.js" */

/**
 * What the page's parts need besides the state.
 * @typedef {object} Page
 * @property {Store<State>} store
 * @property {Asker} asker
 * @property {PageContext["session"]} session
 */

const newestFile = latestOnly();

/** @type {(root: HTMLElement, context: PageContext) => Promise<void>} */
export async function balancePage(root, { session }) {
  /** @type {Kept<Saved>} */
  const storage = kept("balance");
  const { rules: games } = await api("get", "/rules");
  const asker = new Asker();
  const store = mount(root, initial({ games, lang }, storage.load(), randomNumber()), (state, store) => {
    const page = { store, asker, session };
    const isKept = keep(state, storage);
    asker.follow(store);
    const title = h("h1", {}, t("headline"));
    return [title, sourcePanel(state, page, isKept), teamsPanel(state, page), rosterPanel(state, page)];
  });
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

/**
 * Where the browser has no room for everything, the work matters more than its history.
 * @type {(state: State, storage: Kept<Saved>) => boolean}
 */
const keep = (state, storage) => storage.save(saved(state)) || storage.save({ ...saved(state), done: [], undone: [] });

/** @type {(store: Store<State>, files: File[]) => Promise<void>} */
const takeFile = (store, [file]) => newestFile(readFile(store, file), (transition) => store.update(transition));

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
    historyButtons(state, store),
  );
}

/** @type {(state: State, store: Store<State>) => Child} */
function historyButtons({ done, undone }, store) {
  const last = done.at(-1);
  const undoLabel = last ? t("undo-step", { step: t(`step-${last.action}`) }) : t("undo-nothing");
  return h(
    ".row.steps",
    {},
    button(t("clear"), () => store.update(source.clear, randomNumber()), ".quiet"),
    button(undoLabel, () => store.update(undo), ".quiet.undo", { disabled: !last }),
    undone.length > 0 && button(t("redo-step"), () => store.update(redo), ".quiet.redo"),
  );
}
