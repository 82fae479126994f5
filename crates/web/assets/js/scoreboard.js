// A match's scoreboard: the table on its card, and the dialog into which one is pasted.

import { api } from "./api.js";
import { h } from "./dom.js";
import { playerName } from "./fields.js";
import { foldingTable } from "./results.js";
import { figuresOf, kdaOf, statisticsIn } from "./statistics.js";
import { dialog, field, notes, STAY_OPEN, textArea, toast } from "./ui.js";
import { lang, number, t } from "./words.js";

/** @import { Figures } from "./statistics.js" */
/** @typedef {Schema<"MatchView">} Match */
/** @typedef {{ name: string, side: number, figures: Figures }} Row */

const MOST_DECIMALS = 3;
const EXAMPLE_LINES = ["7/2/9  21,300", "3/5/4  12.8k"];

/**
 * Nothing, unless there is more than the kills, deaths and assists that stand beside the names.
 * @type {(match: Match, rules: Rules) => Child}
 */
export function scoreboardTable(match, rules) {
  const rows = match.teams.flatMap(({ players }, side) =>
    players.map(({ name, performance }) => ({ name, side, figures: figuresOf(performance) })),
  );
  const { hasKda, statistics } = statisticsIn(
    rows.map((row) => row.figures),
    rules,
  );
  if (statistics.length === 0) return null;
  /** @type {Column<Row>[]} */
  const head = [["", ({ name, side }) => h(`span.seated.side-${side % 2}`, {}, playerName(name)), ".subject"]];
  if (hasKda) head.push(["K/D/A", (row) => kdaOf(row.figures), ".number.long"]);
  /** @type {Column<Row>[]} */
  const details = statistics.map(({ id, name }) => [name, (row) => written(row.figures[id]), ".number"]);
  return h("details.scoreboard", {}, h("summary", {}, t("scoreboard")), foldingTable(rows, head, details));
}

/**
 * With the decimals that it has.
 * @param {number | undefined} figure
 */
function written(figure) {
  if (figure === undefined) return "";
  return number(figure, Math.min(String(figure).split(".")[1]?.length ?? 0, MOST_DECIMALS));
}

/** @type {(match: Match, league: League, onChange: () => unknown) => void} */
export function pasteScoreboard(match, league, onChange) {
  const path = { league: league.id, match: match.number };
  /** @type {{ text: string, remarks: string[] | null }} */
  const initial = { text: "", remarks: null };
  dialog({
    title: t("scoreboard-of", { number: match.number }),
    saveLabel: ({ remarks }) => (remarks ? t("scoreboard-done") : t("save")),
    initial,
    isWide: true,
    view: ({ text, remarks }, store) => {
      if (remarks) return h(".stack.pasted", { role: "status" }, h("p", {}, t("scoreboard-saved")), notes(remarks));
      const onText = (/** @type {string} */ text) => store.update((state) => ({ ...state, text }));
      const look = { class: "code", rows: 12, wrap: "off", required: true, placeholder: example(match) };
      const names = league.rule_set.statistics.map(({ name }) => name).join(", ");
      return [
        field(t("about-pasting-scoreboard"), textArea(text, onText, look)),
        h("p.dim.small", {}, t("scoreboard-columns", { names })),
      ];
    },
    save: async ({ text, remarks }, store) => {
      if (remarks) return;
      const saved = await api("patch", "/leagues/{league}/matches/{match}", { path, body: { scoreboard_text: text } });
      await onChange();
      if (!saved.notes) return toast(t("scoreboard-saved"));
      store.update((state) => ({ ...state, remarks: saved.notes?.map((note) => note[lang]) ?? [] }));
      return STAY_OPEN;
    },
  });
}

/** @param {Match} match */
function example(match) {
  const names = match.teams.flatMap((team) => team.players.map((seat) => seat.name));
  return [t("scoreboard-example"), ...EXAMPLE_LINES.map((line, index) => `${names[index]}  ${line}`)].join("\n");
}
