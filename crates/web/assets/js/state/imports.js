// The answers about how to read a sheet, question by question.

import { fromAnswers, toAnswer } from "./columns.js";

/**
 * By the name of the request's parameter.
 * @typedef {Record<string, string | string[]>} Answers
 */

/** @param {Answers} answers */
export const meaningsOf = (answers) => fromAnswers(String(answers.column ?? "").split(","));

/**
 * An answer about columns adds to the earlier ones, or a sheet with two doubts would ask for ever.
 * @type {(answers: Answers, more: Answers) => Answers}
 */
export function answer(answers, more) {
  if (!answers.column || !more.column) return { ...answers, ...more };
  const later = meaningsOf(more);
  const kept = meaningsOf(answers).filter(([name, meaning]) =>
    later.every(([other, its]) => its !== meaning && (other !== name || name === "")),
  );
  return { ...answers, ...more, column: toAnswer([...kept, ...later]) };
}
