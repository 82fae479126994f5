// Teams that are full: how fair they are, the trade that would help, and what to play.

import { api, Refusal } from "../../api.js";
import { h } from "../../dom.js";
import { fairnessText } from "../../forming.js";
import { listed, numberIn } from "../../state/new-cup.js";
import { button, dialog, field, panel, select, STAY_OPEN, textInput } from "../../ui.js";
import { t } from "../../words.js";
import { change, lastMove } from "./sync.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */

/** @type {Schema<"CupFormat">[]} */
const FORMATS = ["single", "double", "round_robin", "groups"];

/** @type {(games: number[]) => [number, string][]} */
const lengths = (games) => games.map((count) => [count, count === 1 ? t("single-game") : t("series-of", { count })]);

/** @type {(cup: Cup, page: Page) => HTMLElement} */
export function formedPanel(cup, page) {
  const { fairness, trade, teams } = cup;
  const { isOrganiser } = page.league;
  const playsTonightFirst = teams.length === 2;
  const next = [
    teams.length % 2 === 0 &&
      button(t("cup-play-tonight"), () => tonightDialog(page), playsTonightFirst ? ".primary" : ""),
    button(t("cup-draw"), () => drawDialog(page), playsTonightFirst ? "" : ".primary"),
  ];
  return panel(
    t("cup-phase-formed"),
    fairness && h("strong", { class: fairness.unfair ? "bad" : "good" }, fairnessText(fairness)),
    trade && tradeOffer(trade, cup, page),
    isOrganiser && h(".row", {}, playsTonightFirst ? next : next.toReversed()),
    lastMove(cup, page),
  );
}

/** @type {(trade: Schema<"TradeView">, cup: Cup, page: Page) => HTMLElement} */
function tradeOffer({ players, after }, { revision }, page) {
  const make = () => change(page, { trade: { players: players.map((player) => player.id), revision } });
  return h(
    ".outlook.trade",
    {},
    h("span.small.dim", {}, t("cup-best-trade")),
    h("strong.name", {}, players.map((player) => player.name).join(" ↔ ")),
    h(
      ".row",
      {},
      h("span.grow", {}, fairnessText(after)),
      page.league.isOrganiser && button(t("cup-make-trade"), make),
    ),
  );
}

/** @param {Page} page */
function tonightDialog({ path, league }) {
  dialog({
    title: t("cup-play-tonight"),
    saveLabel: ({ isInTheWay }) => (isInTheWay ? t("cup-replace-games") : t("ok")),
    initial: { games: "1", isInTheWay: false },
    view: (form, store) => [
      h("p", {}, t("cup-about-tonight")),
      field(
        t("cup-length"),
        select(lengths([1, 3, 5, 7]), form.games, (games) => store.update(() => ({ ...form, games }))),
      ),
      form.isInTheWay && h("p.alert", { role: "alert" }, t("cup-games-in-the-way")),
    ],
    async save({ games, isInTheWay }, store) {
      try {
        await api("post", "/leagues/{league}/cups/{cup}/tonight", {
          path,
          body: { best_of: Number(games), games: isInTheWay ? "all" : null },
        });
        location.hash = league.link;
        return null;
      } catch (error) {
        if (isInTheWay || !(error instanceof Refusal) || error.code !== "games-in-play") throw error;
        store.update((form) => ({ ...form, isInTheWay: true }));
        return STAY_OPEN;
      }
    },
  });
}

const blankPlan = {
  format: "single",
  games: "1",
  final: "1",
  groups: "",
  advance: "2",
  seeds: "",
  third: false,
  fearless: false,
  lots: false,
};

/** @param {Page} page */
function drawDialog(page) {
  dialog({
    title: t("cup-draw"),
    saveLabel: t("cup-draw"),
    initial: blankPlan,
    view: (_, store) => planFields(store),
    save(plan) {
      const format = FORMATS.find((id) => id === plan.format);
      const draw = {
        format,
        best_of: Number(plan.games),
        final_best_of: Number(plan.final),
        third_place: plan.third && hasSemiFinals(plan.format),
        fearless: plan.fearless,
        seeds: listed(plan.seeds),
        by_lot: plan.lots,
        ...(format === "groups" && { groups: numberIn(plan.groups), advance: numberIn(plan.advance) }),
      };
      return change(page, { draw });
    },
  });
}

/** @param {string} format */
const hasSemiFinals = (format) => format === "single" || format === "groups";

/** @param {Store<typeof blankPlan>} store */
function planFields(store) {
  const plan = store.state;
  /** @type {(name: keyof typeof blankPlan) => (value: string | boolean) => void} */
  const set = (name) => (value) => store.update((state) => ({ ...state, [name]: value }));
  /** @type {(name: "third" | "fearless" | "lots", label: string) => HTMLElement} */
  const tick = (name, label) => {
    const box = h("input", {
      type: "checkbox",
      name,
      checked: plan[name],
      onchange: (event) => set(name)(event.currentTarget.checked),
    });
    return h("label.inline", {}, box, label);
  };
  /** @param {"groups" | "advance"} name */
  const count = (name) =>
    textInput(plan[name], set(name), { name, type: "number", min: "1", placeholder: t("cup-usual") });
  const formats = FORMATS.map((id) => /** @type {const} */ ([id, t(`cup-format-${id}`)]));
  const hasTable = plan.format === "round_robin" || plan.format === "groups";
  /** @param {string} games A final is no shorter than the rest, unless it is then chosen so. */
  const setGames = (games) =>
    store.update((state) => ({ ...state, games, final: String(Math.max(Number(games) | 1, Number(state.final))) }));
  return [
    field(t("cup-format"), select(formats, plan.format, set("format"), { name: "format" })),
    h(
      ".cup-fields",
      {},
      field(
        t("cup-length"),
        select(lengths([1, 2, 3, 5, 7].filter((games) => hasTable || games !== 2)), plan.games, setGames, {
          name: "games",
        }),
      ),
      plan.format !== "round_robin" &&
        field(t("cup-final-length"), select(lengths([1, 3, 5, 7]), plan.final, set("final"), { name: "final" })),
      plan.format === "groups" && [field(t("cup-groups"), count("groups")), field(t("cup-advance"), count("advance"))],
    ),
    field(t("cup-seeds"), textInput(plan.seeds, set("seeds"), { name: "seeds", placeholder: t("cup-seeds-usual") })),
    tick("lots", t("cup-by-lot")),
    hasSemiFinals(plan.format) && tick("third", t("cup-third-place")),
    tick("fearless", t("cup-fearless")),
    hasTable && h("p.small.dim", {}, t("cup-tie-breaks")),
  ];
}
