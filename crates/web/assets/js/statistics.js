// Which statistics there are figures of, and what they are called.

/** @typedef {Record<string, number | undefined>} Figures By the statistics' ids. */

const USUAL = /** @type {const} */ (["kills", "deaths", "assists", "cs", "gold", "damage", "vision"]);
const KDA = ["kills", "deaths", "assists"];
/** An average from this size up needs no decimals. */
const LARGE = 100;

/** @type {(line: Partial<Schema<"Performance">> | null | undefined) => Figures} */
export function figuresOf(line) {
  const usual = USUAL.map((id) => [id, line?.[id]]).filter(([, count]) => typeof count === "number");
  return Object.assign(Object.create(null), line?.stats, Object.fromEntries(usual));
}

/**
 * The statistics that any of the rows has: the rule set's in its order, and then the others. Where kills and deaths
 * are among them, those and assists are left out, to be shown together.
 * @type {(rows: Figures[], rules: Rules) => { hasKda: boolean, statistics: { id: string, name: string }[] }}
 */
export function statisticsIn(rows, rules) {
  const ids = new Set(rows.flatMap((figures) => Object.keys(figures)));
  const hasKda = ids.has("kills") && ids.has("deaths");
  const others = [...ids].filter((id) => rules.statistics.every((known) => known.id !== id)).sort();
  const all = [...rules.statistics.filter(({ id }) => ids.has(id)), ...others.map((id) => ({ id, name: id }))];
  return { hasKda, statistics: all.filter(({ id }) => !hasKda || !KDA.includes(id)) };
}

/** @type {(figures: Figures) => string} */
export const kdaOf = (figures) =>
  KDA.some((id) => id in figures) ? KDA.map((id) => figures[id] ?? "–").join("/") : "";

/** @type {(id: string, average: number) => number} */
export const decimalsOf = (id, average) => (["cs", "vision"].includes(id) || Math.abs(average) >= LARGE ? 0 : 2);
