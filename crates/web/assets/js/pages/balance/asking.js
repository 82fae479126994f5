// Keeping the balance page's answers up to date.

import { api, messageOf, Refusal } from "../../api.js";
import * as questions from "../../state/balance/questions.js";
import { notify, openFile } from "../../state/balance/source.js";
import { t } from "../../words.js";

/** @import { State } from "../../state/balance/state.js" */

/** How long to wait for the next keystroke. */
const TYPING_PAUSE = 400;

/**
 * Without rules, the server tells the exchange's JSON from a League roster.
 * @type {(body: Blob, state: State, column?: string) => Promise<Schema<"ReadRoster">>}
 */
function read(body, state, column) {
  const { rules, isGameGuessed } = state.work;
  const known = (state.group ?? []).flatMap(({ players }) => players.map(({ name }) => name));
  return api("post", "/roster", {
    query: { column, known, ...(rules === "lol" || isGameGuessed ? {} : { rules }) },
    body,
  });
}

/** @param {string} base64 */
const fromBase64 = (base64) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);

/** @param {Blob} file */
async function toBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @type {(store: Store<State>, question: questions.Question) => Promise<void>} */
async function ask(store, question) {
  const { work } = store.state;
  try {
    if (question.kind === "balance") {
      store.update(questions.receiveTeams, question, await api("post", "/balance", { body: question.body }));
    } else if (question.kind === "evaluate") {
      store.update(questions.receiveMeasure, question, await api("post", "/evaluate", { body: question.body }));
    } else if (question.kind === "draft") {
      store.update(questions.receiveDraft, question, await api("post", "/draft", { body: question.body }));
    } else {
      const body = question.kind === "text" ? new Blob([work.text]) : fromBase64(work.workbook?.base64 ?? "");
      store.update(questions.receiveRead, question, await read(body, store.state, work.columns?.[question.kind]));
    }
  } catch (error) {
    store.update(questions.fail, question, messageOf(error), error instanceof Refusal && error.isAboutInput);
  }
}

/** Asks whatever the state leaves open. `follow` is called after each change. */
export class Asker {
  /** @type {Set<string>} */
  #asked = new Set();
  /** @type {(() => void)[]} */
  #waiting = [];
  #timer = 0;
  #lastKeystroke = -Infinity;

  /** Puts off the next question, since more typing may follow. */
  noteKeystroke() {
    this.#lastKeystroke = performance.now();
  }

  /** @param {Store<State>} store */
  follow(store) {
    clearTimeout(this.#timer);
    const question = questions.openQuestion(store.state);
    if (!question || questions.failureOf(store.state)) {
      for (const resume of this.#waiting.splice(0)) resume();
      return;
    }
    if (this.#asked.has(question.key)) return;
    const pause = this.#waiting.length > 0 ? 0 : this.#lastKeystroke + TYPING_PAUSE - performance.now();
    this.#timer = setTimeout(async () => {
      this.#asked.add(question.key);
      await ask(store, question);
      this.#asked.delete(question.key);
      this.follow(store);
    }, pause);
  }

  /**
   * The state once all that was typed has been answered. It fails if it cannot be.
   * @param {Store<State>} store
   */
  async settled(store) {
    const done = new Promise((resume) => this.#waiting.push(() => resume(null)));
    store.update(questions.retry);
    await done;
    const failure = questions.failureOf(store.state);
    if (failure) throw new Error(failure.message);
    return store.state;
  }
}

/**
 * Reads a file before anything is replaced by it.
 * @param {Store<State>} store
 * @param {File} file
 * @returns {Promise<(state: State) => State>}
 */
export async function readFile(store, file) {
  const { work } = store.state;
  const { name } = file;
  try {
    const found = await read(file, store.state);
    const workbook = typeof found.text === "string" ? null : { name, base64: await toBase64(file) };
    const cause = found.faults.at(0)?.message ?? "";
    const notices = { empty: t("file-without-players", { name, cause }), late: t("file-too-late", { name }) };
    return (state) => openFile(state, { workbook, read: found, textThen: work.text }, notices);
  } catch (error) {
    return (state) => notify(state, t("file-not-opened", { name, cause: messageOf(error) }));
  }
}
