// The answers about how to read a sheet, question by question.

/**
 * By the name of the request's parameter.
 * @typedef {Record<string, string | string[]>} Answers
 */

/** @typedef {{ meaning: string, header: string }} Column */

/**
 * An answer about columns adds to the earlier ones, or a sheet with two doubts would ask for ever.
 * @type {(answers: Answers, more: Answers) => Answers}
 */
export function answer(answers, more) {
  if (!answers.column || !more.column) return { ...answers, ...more };
  const pairs = `${answers.column},${more.column}`.split(",");
  const latestByMeaning = new Map(pairs.map((pair) => [pair.split("=")[0], pair]));
  return { ...answers, ...more, column: [...latestByMeaning.values()].join(",") };
}

/** @type {(columns: Column[], index: number, fields: Partial<Column>) => Column[]} */
export const editColumn = (columns, index, fields) =>
  columns.map((column, place) => (place === index ? { ...column, ...fields } : column));

/** @type {(columns: Column[], meaning: string) => Column[]} */
export const addColumn = (columns, meaning) => [...columns, { meaning, header: "" }];

/** @type {(columns: Column[]) => string} */
export function columnsAnswer(columns) {
  const named = columns.filter(({ header }) => header.trim() !== "");
  return named.map(({ meaning, header }) => `${meaning}=${header.trim()}`).join(",");
}
