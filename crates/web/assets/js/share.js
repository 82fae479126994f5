// Sharing with a group: as text for its chat, or as a picture.

import { copy, copyPicture } from "./clipboard.js";
import { h } from "./dom.js";
import { roleName } from "./fields.js";
import { shownStrength, shownTotal } from "./figures.js";
import { drawCard, drawSvg } from "./picture.js";
import { button } from "./ui.js";
import { number, percent, sideName, t } from "./words.js";

/**
 * A button that copies chat text, joined to one that copies a picture.
 * @param {string} label
 * @param {() => Promise<Schema<"Shared"> | Schema<"CupShared">>} load Called at the click.
 */
export function shareButtons(label, load, style = "") {
  const asText = () => copy(load().then((shared) => shared.chat));
  const asPicture = () => {
    const picture = load().then((shared) => ("card" in shared ? drawCard(shared.card) : drawSvg(shared.picture)));
    return copyPicture(picture, t("picture-description"));
  };
  const named = { "aria-label": t("as-picture-named", { label }) };
  return h("span.share", {}, button(label, asText, style), button(t("as-picture"), asPicture, ".as-picture", named));
}

/**
 * Teams with the figures that the board shows.
 * @param {Schema<"SplitView">} split
 * @param {Rules} rules
 * @param {string} chat
 * @param {readonly (number | null)[] | null} [chances] Each team's chance to win.
 * @returns {Schema<"Shared">}
 */
export function teamsShared(split, rules, chat, chances) {
  const blocks = split.teams.map((team, side) => {
    const chance = chances?.[side];
    const odds = typeof chance === "number" ? ` · ${t("win-chance", { chance: percent(chance) })}` : "";
    return {
      heading: sideName(side, split.teams.length) + odds,
      figure: number(shownTotal(team), 1),
      side,
      rows: team.players.map((player) => seatRow(player, rules)),
    };
  });
  const bench = split.bench.length > 0 ? [benchBlock(split.bench)] : [];
  const card = { title: t("picture-teams"), subtitle: gap(split), blocks: [...blocks, ...bench], footer: "" };
  return { chat, card };
}

/**
 * @param {Schema<"SeatView">} player
 * @param {Rules} rules
 * @returns {Schema<"CardRow">}
 */
function seatRow(player, rules) {
  const fit = player.autofill ? t("autofill") : t("off-role");
  return {
    label: player.role ? roleName(player.role, rules) : "",
    name: player.name,
    detail: player.off_role ? fit : "",
    figure: number(shownStrength(player), 1),
  };
}

/**
 * @param {string[]} names
 * @returns {Schema<"Block">}
 */
function benchBlock(names) {
  const rows = names.map((name) => ({ label: "", name, detail: "", figure: "" }));
  return { heading: t("bench"), figure: "", side: null, rows };
}

/** @param {Schema<"SplitView">} split */
function gap(split) {
  if (split.teams.length !== 2) return "";
  const totals = split.teams.map(shownTotal);
  return `${t("gap")} ${number(Math.max(...totals) - Math.min(...totals), 1)}`;
}
