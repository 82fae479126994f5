// What an organiser changes of a cup's names, players and links.

import { api, everyone } from "../../api.js";
import { copy } from "../../clipboard.js";
import { h } from "../../dom.js";
import { roleName } from "../../fields.js";
import { blankEntrant } from "../../state/evening.js";
import { button, confirmFirst, dialog, field, select, textInput } from "../../ui.js";
import { t } from "../../words.js";
import { entrantFields, joining } from "../evening/entrant.js";
import { change } from "./sync.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"CupPlayer">} Player */

/**
 * Names a team or, without one, the cup.
 * @type {(page: Page, team: number | null, name: string) => void}
 */
export function renameDialog(page, team, name) {
  dialog({
    title: t("cup-rename"),
    saveLabel: t("save"),
    initial: name,
    view: (typed, store) =>
      field(
        t("name"),
        textInput(typed, (text) => store.update(() => text), { name: "name", maxLength: 64 }),
      ),
    save: (typed) => change(page, { rename: { team, name: typed } }),
  });
}

/**
 * Fixes a player's role, or leads on to a trade or a substitute.
 * @type {(page: Page, player: Player) => void}
 */
export function playerDialog(page, player) {
  const rules = page.league.rule_set;
  const { phase, free } = page.store.state.cup;
  const isFree = free.some(({ id }) => id === player.id);
  const fixed = player.fixed ? (player.role ?? "") : "";
  /** @type {[string, string][]} */
  const roles = [
    ["", t("cup-best-role")],
    ...rules.roles.map(({ id }) => /** @type {[string, string]} */ ([id, roleName(id, rules)])),
  ];
  /** @type {(next: (page: Page, player: Player) => unknown) => () => unknown} */
  const goOnTo = (next) => () => {
    shown.close();
    return next(page, player);
  };
  const shown = dialog({
    title: player.name,
    saveLabel: t("ok"),
    initial: fixed,
    view: (role, store) => [
      player.role &&
        field(
          t("seat-role"),
          select(roles, role, (chosen) => store.update(() => chosen), { name: "role" }),
        ),
      h(
        ".row",
        {},
        button(t("cup-substitute"), goOnTo(substituteDialog)),
        phase === "forming" && isFree && button(t("cup-withdraw"), goOnTo(withdraw)),
        phase === "formed" && !player.captain && button(t("cup-trade"), goOnTo(tradeDialog)),
      ),
    ],
    save: (role) => role !== fixed && change(page, { role: { player: player.id, role: role || null } }),
  });
}

/** @type {(page: Page, player: Player) => Promise<void>} */
const withdraw = (page, player) => change(page, { withdraw: player.id });

/** @type {(page: Page, player: Player) => void} */
function tradeDialog(page, player) {
  const { teams, free, revision } = page.store.state.cup;
  const groups = [...teams, { name: t("bench"), players: free }].filter(({ players }) =>
    players.every(({ id }) => id !== player.id),
  );
  /** @type {[number, string][]} */
  const others = groups.flatMap(({ name, players }) =>
    players
      .filter((other) => !other.captain)
      .map((other) => /** @type {[number, string]} */ ([other.id, `${other.name} (${name})`])),
  );
  dialog({
    title: t("cup-trade"),
    saveLabel: t("cup-make-trade"),
    initial: String(others[0]?.[0]),
    view: (other, store) =>
      field(
        `${player.name} ↔`,
        select(others, other, (chosen) => store.update(() => chosen)),
      ),
    save: (other) => change(page, { trade: { players: [player.id, Number(other)], revision } }),
  });
}

/** @type {(page: Page, player: Player) => Promise<void>} */
async function substituteDialog(page, player) {
  const { players } = await everyone(page.league.id);
  const seated = page.store.state.cup.teams.flatMap((team) => team.players.map(({ id }) => id));
  const known = players.filter(({ id }) => !seated.includes(id));
  dialog({
    title: t("cup-substitute-for", { name: player.name }),
    saveLabel: t("save"),
    initial: { entrant: blankEntrant },
    view: (_, store) => entrantFields(store, page.league.rule_set, known),
    save({ entrant }) {
      const { name, tier, roles } = joining(entrant);
      // A name without a tier may be a slip, and is refused if the league does not know it.
      return change(page, { substitute: { old: player.id, new: name, create_players: tier !== null, tier, roles } });
    },
  });
}

/** @type {(cup: Cup, page: Page) => void} */
export function linksDialog({ teams }, { path, session }) {
  /** @type {Map<number, string>} */
  const made = new Map();
  /** @param {number} team */
  const linkOf = async (team) => {
    const url =
      made.get(team) ?? (await api("post", "/leagues/{league}/cups/{cup}/links", { path, body: { team } })).url ?? "";
    made.set(team, url);
    return url;
  };
  /** @param {Schema<"CupTeamView">} team */
  const row = ({ id, name }) =>
    h(
      ".bidder",
      { "data-team": id },
      h("span.name", {}, name),
      button(t("copy"), () => copy(linkOf(id))),
    );
  dialog({
    title: t("cup-captain-links"),
    saveLabel: t("ok"),
    initial: null,
    view: () =>
      session.sharing ? [h("p.small.dim", {}, t("cup-about-links")), teams.map(row)] : h("p", {}, t("cup-not-sharing")),
    save: () => {},
  });
}

/** @param {Page} page */
export const askToUndraw = (page) =>
  confirmFirst(t("cup-undraw"), t("cup-about-undrawing"), () => change(page, { undraw: {} }));

/** @param {Page} page */
export function askToDelete({ path, league }) {
  confirmFirst(t("cup-delete"), t("cup-about-deleting"), async () => {
    await api("delete", "/leagues/{league}/cups/{cup}", { path });
    location.hash = `${league.link}/cups`;
  });
}
