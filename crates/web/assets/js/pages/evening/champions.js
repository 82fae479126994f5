// The champions that a fearless series has used up.

import { h } from "../../dom.js";
import { button, dialog, field, select, textArea } from "../../ui.js";
import { t } from "../../words.js";
import { changeSeries } from "./steps.js";

/** @import { Proposal } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"ChampionView">} Champion */

/** @type {(proposal: Proposal, game: number, page: Page) => Child} */
export function championList(proposal, game, page) {
  const { champions = [], matches } = proposal.fixtures[game];
  const rows = champions.map((used, index) => {
    const number = index + 1;
    /** @param {Champion} champion */
    const remove = ({ name }) => changeSeries(page, { proposal: proposal.id, game, unused: [name], played_in: number });
    const chips = used.map((champion) => chip(champion, page, () => remove(champion)));
    const content = chips.length > 0 ? h(".chips", {}, chips) : h("span.dim.small", {}, t("champions-unknown"));
    const isShown = chips.length > 0 || index < matches.length;
    return isShown && h(".used-in", { key: number }, h("span.dim.small", {}, t("game-number", { number })), content);
  });
  const repeats = champions.flatMap((used, index) =>
    used.flatMap(({ name, repeats: first }) =>
      first ? [t("champion-repeated", { champion: page.champion(name), game: index + 1, first })] : [],
    ),
  );
  const adder = button(t("enter-champions"), () => askForChampions(proposal, game, page), ".small.push");
  return h(
    ".fearless",
    {},
    h(".row", {}, h("h3", {}, t("fearless-used")), page.league.isOrganiser && adder),
    rows.some(Boolean) ? rows : h("p.dim.small", {}, t("no-champions-yet")),
    repeats.length > 0 && h("p.alert", { role: "alert" }, repeats.join("\n")),
  );
}

/**
 * One from a scoreboard is put right in its match, so only one that was typed has a button.
 * @type {(champion: Champion, page: Page, onRemove: () => unknown) => Child}
 */
function chip({ name, player, repeats }, page, onRemove) {
  const champion = page.champion(name);
  const properties = { key: name, class: Boolean(repeats) && "repeated" };
  if (player || !page.league.isOrganiser) return h("span.chip", { ...properties, title: player?.name }, champion);
  const label = [champion, h("span.dim", {}, " ×")];
  return button(label, onRemove, "", { ...properties, "aria-label": t("remove-champion", { champion }) });
}

/** @type {(proposal: Proposal, game: number, page: Page) => void} */
function askForChampions(proposal, game, page) {
  const { champions = [], matches } = proposal.fixtures[game];
  const { teams } = proposal.splits[proposal.chosen];
  const seats = teams[2 * game].players.length + teams[2 * game + 1].players.length;
  const lacksSome = matches.length > 0 && champions[matches.length - 1].length < seats;
  /** @type {[number, string][]} */
  const games = champions.map((_, index) => [index + 1, t("game-number", { number: index + 1 })]);
  dialog({
    title: t("enter-champions"),
    saveLabel: t("save"),
    initial: { text: "", number: lacksSome ? matches.length : champions.length },
    view: ({ text, number }, form) => {
      const properties = { rows: 3, required: true, placeholder: t("champions-example") };
      const names = textArea(text, (typed) => form.update((now) => ({ ...now, text: typed })), properties);
      const which = select(games, number, (chosen) => form.update((now) => ({ ...now, number: Number(chosen) })));
      return [h("p.dim", {}, t("about-champions")), field(t("champions"), names), field(t("champions-of"), which)];
    },
    save: ({ text, number }) => changeSeries(page, { proposal: proposal.id, game, used: [text], played_in: number }),
  });
}
