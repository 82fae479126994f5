// How the table's figures and marks are shown.

import { h } from "./dom.js";
import { day, lang, signed, t } from "./words.js";

/** @type {(ranking: Schema<"Ranking">) => string} */
export const measureName = (ranking) => t(`measure-${ranking}`);

/** @type {(points: Schema<"PointsChange">) => Child} */
export function pointsChange({ before, after }) {
  const tone = after === before ? "dim" : after < before ? "bad" : "good";
  return h("span.change", { class: tone }, signed(after - before));
}

/** @type {(difference: number | null | undefined) => string} */
export const scoreDifference = (difference) =>
  difference?.toLocaleString(lang, { maximumFractionDigits: 6, signDisplay: "exceptZero" }) ?? "";

/** @type {(player: Pick<Schema<"StandingView">, "absent" | "last_played">) => Child} */
export const absentTag = ({ absent, last_played: time }) =>
  absent && time && h("span.tag.absent", { title: t("last-played-on", { day: day(time) }) }, t("absent"));
