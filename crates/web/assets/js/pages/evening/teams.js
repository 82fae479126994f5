// The teams on offer, and what can be done with them.

import { api } from "../../api.js";
import { board, leanTabs, splitTabs } from "../../board.js";
import { h } from "../../dom.js";
import { askTiers } from "../../roster.js";
import { shareButtons, teamsShared } from "../../share.js";
import * as tonight from "../../state/evening.js";
import { button, fileButton, notes, toast } from "../../ui.js";
import { changeButton } from "../../undo.js";
import { t } from "../../words.js";
import { formatChoices, gameHeading, seriesButton } from "./format.js";
import { resultArea, seriesTitle } from "./result.js";
import { balance, choose, rebalance, swap, swapSides, takeFiles, undoResult } from "./steps.js";

/** @import { Proposal, State } from "../../state/evening.js" */
/** @import { Controls } from "../../board.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {(state: State, proposal: Proposal, page: Page) => Child} Part */

/** @param {Proposal} proposal */
const isOver = (proposal) => proposal.results.every(Boolean);

/** @type {Part} */
export function teamsPanel(state, proposal, page) {
  const { isOrganiser, rule_set: rules } = page.league;
  const mayEdit = isOrganiser && tonight.isOpen(proposal);
  const shown = board(tonight.chosenSplit(proposal), rules, {
    tier: (name) => state.players.find((player) => player.name === name)?.tier?.en,
    chances: proposal.chances[proposal.chosen],
    above: (game) => gameHeading(proposal, game, page),
    below: (game) => resultArea(proposal, game, page),
    ...(mayEdit && editing(state, page)),
  });
  return h(
    "section.panel.teams-tonight",
    {},
    h("h2", {}, heading(proposal, state.evening.games.length)),
    mayEdit && alternatives(proposal, page),
    proposal.outdated && !isOver(proposal) && h("p.alert", {}, whyOutdated(proposal)),
    shown,
    mayEdit && tierQuestions(state, page),
    notes(state.remarks),
    h(
      ".row",
      {},
      !isOver(proposal) && shareTeams(page),
      isOrganiser && nextTeams(state, proposal, page),
      isOrganiser && otherButtons(state, proposal, page),
    ),
  );
}

/**
 * Games side by side end in any order, so they have no one number.
 * @type {(proposal: Proposal, played: number) => string}
 */
function heading(proposal, played) {
  const count = proposal.fixtures.length;
  if (count > 1) return t("games-at-once", { count, played });
  return t("game-number", { number: isOver(proposal) ? played : played + 1 });
}

/** @param {Proposal} proposal */
function whyOutdated({ leavers }) {
  const names = leavers.map((player) => player.name).join(", ");
  return names ? t("leavers", { names }) : t("outdated");
}

/** @type {(state: State, page: Page) => Partial<Controls>} */
function editing(state, page) {
  return {
    picked: state.picked,
    onPick: (name) => page.store.update(tonight.playerPicked, name),
    onSwap: (one, other) => swap(page, one, other),
    locked: tonight.lockedSeats(state).map((seat) => seat.name),
    onLock: (name) => page.store.update(tonight.lockToggled, name),
  };
}

/** @type {(proposal: Proposal, page: Page) => Child} */
function alternatives(proposal, page) {
  return h(
    ".row",
    {},
    splitTabs(proposal.splits, proposal.by_hand, proposal.chosen, (split) => choose(page, split)),
    leanTabs(proposal.lean ?? null, page.league.rule_set, (lean) => rebalance(page, { lean })),
  );
}

/** @type {(state: State, page: Page) => Child} */
function tierQuestions({ evening }, page) {
  const unranked = evening.present.filter((player) => !player.tier).map((player) => player.name);
  return askTiers(unranked, page.league.rule_set, (name, tier) =>
    rebalance(page, { attendance: [{ join: { name, tier } }] }),
  );
}

/** @param {Proposal} proposal */
function loneSeries({ fixtures: [series, ...others] }) {
  return series.best_of > 1 && others.length === 0 ? `${seriesTitle(series)} · ${series.wins.join(" : ")}` : null;
}

/**
 * The copy waits for any change that is under way, or it would have the teams from before.
 * @param {Page} page
 */
function shareTeams({ league, queue, store }) {
  const load = async () => {
    const { proposal } = store.state.evening;
    if (!proposal) throw new Error(t("no-teams-to-copy"));
    const { chats, chances, chosen } = proposal;
    const { chat, card } = teamsShared(tonight.chosenSplit(proposal), league.rule_set, chats[chosen], chances[chosen]);
    return { chat, card: { ...card, title: loneSeries(proposal) ?? card.title } };
  };
  return shareButtons(t("copy-teams"), () => queue(load), ".primary");
}

/** @type {Part} */
function nextTeams(state, proposal, page) {
  const isOpen = tonight.isOpen(proposal);
  const hasEnded = proposal.results.some(Boolean);
  const mayKeep = hasEnded || (isOpen && state.evening.games.length > 0);
  const isInPlay = proposal.fixtures.some((fixture) => fixture.in_play);
  return [
    hasEnded && button(t("next-game"), () => balance(page), ".primary.next-game"),
    isOpen && button(state.locked.length > 0 ? t("around-locks") : t("again"), () => balance(page)),
    hasEnded && button(t("swap-sides"), () => balance(page, { next_game: "swap_sides" })),
    isOpen && button(t("swap-open-sides"), () => swapSides(page)),
    mayKeep && button(t("keep-teams"), () => balance(page, { next_game: "keep_teams" })),
    isInPlay && button(t("remake-all"), () => balance(page, { games: "all" })),
    (isOpen || hasEnded) && formatChoices(state, page),
  ];
}

/** @type {Part} */
function otherButtons(state, proposal, page) {
  const post = async () => {
    await api("post", "/leagues/{league}/evening/discord", { path: page.path });
    toast(t("posted"));
  };
  const latest = Math.max(...proposal.fixtures.flatMap((fixture) => fixture.matches));
  const last = state.evening.games.find((game) => game.number === latest);
  return [
    !isOver(proposal) && page.league.has_webhook && button(t("post-teams"), post),
    proposal.fixtures.length === 1 && !tonight.isOpen(proposal) && seriesButton(proposal, 0, page),
    fileButton(t("add-replay"), (files) => takeFiles(page, files), true),
    last && changeButton(t("undo-result"), () => undoResult(page, last), ".quiet.push"),
  ];
}
