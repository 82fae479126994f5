// What the columns of a sheet mean, while that is being chosen.

/** @typedef {Schema<"SheetColumn">} Column */

/**
 * Pairs of a column's name and its meaning. A column that has none is read as its header says.
 * @typedef {[name: string, meaning: string][]} Meanings
 */

/** Stands for every column that has no other meaning. */
export const EVERY_OTHER = "*";

/** @type {(answers: readonly string[]) => Meanings} */
export const fromAnswers = (answers) =>
  answers
    .filter((answer) => answer.includes("="))
    .map((answer) => [answer.slice(answer.indexOf("=") + 1), answer.slice(0, answer.indexOf("="))]);

/** @type {(meanings: Meanings, name: string) => string} */
export const meaningOf = (meanings, name) => meanings.find(([own]) => own === name)?.[1] ?? "";

/** @type {(meanings: Meanings, name: string, meaning: string) => Meanings} */
export function choose(meanings, name, meaning) {
  const others = meanings.filter(([own]) => own !== name);
  return meaning ? [...others, [name, meaning]] : others;
}

/**
 * As the parameter `column` takes them.
 * @param {Meanings} meanings
 */
export const toAnswer = (meanings) => meanings.map(([name, meaning]) => `${meaning}=${name}`).join(",");
