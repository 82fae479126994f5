// The balance page's teams, and what can be done with them.

import { board, leanTabs, splitTabs } from "../../board.js";
import { copy } from "../../clipboard.js";
import { h, unlessSame } from "../../dom.js";
import { linkTo } from "../../link.js";
import { askTiers } from "../../roster.js";
import { shareButtons, teamsShared } from "../../share.js";
import { beginDraft, endDraft } from "../../state/balance/draft.js";
import { failureOf, isComplete, openQuestion, retry } from "../../state/balance/questions.js";
import { asPlayers, idsOf, playingRows, setTier } from "../../state/balance/rows.js";
import { readingsOf } from "../../state/balance/source.js";
import { rulesOf } from "../../state/balance/state.js";
import * as teams from "../../state/balance/teams.js";
import { button, isRepeatClick, notes, panel } from "../../ui.js";
import { t } from "../../words.js";
import { keepAsLeague } from "./keep.js";
import { columnsButton } from "./columns.js";
import { draftPanel } from "./draft.js";
import { resultArea } from "./results.js";

/** @import { Page } from "../balance.js" */
/** @import { State } from "../../state/balance/state.js" */

/** @type {(state: State, page: Page) => HTMLElement} */
export function teamsPanel(state, page) {
  const { store } = page;
  const failure = failureOf(state);
  const isStale = openQuestion(state) !== null;
  // Teams stay in sight while the server is away, but not beside a roster that it has refused.
  const hasTeams = isComplete(state) && !failure?.isRefusal;
  const { draft, drafted } = state.work;
  const shown = hasTeams && !draft && teams.shownOf(state);
  const conflict = hasTeams && !draft && !isStale && state.work.found?.answer.conflict?.message;
  const problem = failure?.message ?? conflict;
  const size = teams.smallerSize(state);
  const remedies = [
    failure && !failure.isRefusal && button(t("try-again"), () => store.update(retry)),
    draft && button(t("end-draft"), () => store.update(endDraft)),
    teams.locksOf(state).length > 0 && button(t("unlock-all"), () => store.update(teams.unlockAll)),
    conflict && size && button(t("smaller-teams", { size }), () => store.update(teams.playShortHanded)),
    state.work.teams !== null && button(t("any-team-count"), () => store.update(teams.setTeamCount, null)),
    state.work.earlier.length > 0 && !shown && button(t("first-game"), () => store.update(teams.firstGame)),
  ];
  return h(
    ".stack.teams-part",
    { "aria-busy": isStale && !failure ? "true" : null },
    problem &&
      h(".alert.stack", {}, h("p", { role: "alert" }, problem), remedies.some(Boolean) && h(".row", {}, remedies)),
    shown && shownPanel(state, shown, isStale, page),
    hasTeams && draft && drafted && draftPanel(state, drafted, store),
  );
}

/** @type {(state: State, shown: teams.Shown, isStale: boolean, page: Page) => HTMLElement} */
function shownPanel(state, shown, isStale, page) {
  const { store } = page;
  const { earlier, lean, found } = state.work;
  const rules = rulesOf(state);
  const rows = playingRows(state);
  const unranked = new Map(idsOf(rows.filter(({ player }) => player.tier === null)));
  const doubts = readingsOf(state).flatMap((reading) => reading.doubts ?? []);
  const warning = [t("fairest-if-read-rightly"), ...doubts];
  const leans = leanTabs(lean, rules, (choice) => store.update(teams.setLean, choice));
  return panel(
    earlier.length > 0 && t("game-number", { number: earlier.length + 1 }),
    h(".row", {}, shown.chat ? options(state, shown, store) : h("h2", {}, t("nearest")), leans),
    state.work.isSettled && shown.choice === "hand" && h("p.dim.small", {}, t("teams-settled")),
    teamsBoard(state, shown, isStale, store),
    doubts.length > 0 &&
      h(
        ".alert.stack.doubts",
        {},
        warning.map((text) => h("p", {}, text)),
        columnsButton(state, store),
      ),
    askTiers([...unranked.keys()], rules, (name, tier) => store.update(setTier, unranked.get(name) ?? "", tier)),
    // The first remark says that the split is the best, which the server says without knowing of any doubt.
    shown.chat && shown.choice === 0 && notes(found?.answer.remarks.slice(doubts.length > 0 ? 1 : 0) ?? []),
    actions(state, shown.chat !== null, page),
  );
}

/** @type {(state: State, shown: teams.Shown, isStale: boolean, store: Store<State>) => Child} */
function teamsBoard(state, shown, isStale, store) {
  const { picked } = state;
  const tiers = new Map(
    playingRows(state).map(({ id, player }) => [id, { all: player.tier, byRole: player.role_tiers }]),
  );
  const idOf = teams.finder(shown.ids);
  const locked = teams.lockedNames(state, shown);
  const shows = [shown, state.work.rules, [...tiers], isStale, picked, locked, state.work.tonight];
  return unlessSame(".stack", "board", shows, () =>
    board(shown.split, rulesOf(state), {
      tier: (name, role) => tiers.get(idOf(name))?.byRole?.[role ?? ""] ?? tiers.get(idOf(name))?.all,
      isStale,
      picked,
      onPick: (name) => store.update(teams.pick, name),
      onSwap: shown.chat ? (one, other) => store.update(teams.swap, one, other) : null,
      locked,
      onLock: (name) => store.update(teams.toggleLock, name),
      below: (game) => state.group && shown.chat && resultArea(state, shown.split, game, store),
    }),
  );
}

/** @type {(state: State, shown: teams.Shown, store: Store<State>) => Child} */
function options(state, { choice }, store) {
  const splits = state.work.found?.answer.splits ?? [];
  const hasHand = teams.handOf(state) !== null;
  /** @type {(number | "hand")[]} */
  const choices = [...splits.keys()];
  if (hasHand) choices.push("hand");
  return splitTabs(choices, hasHand, choices.indexOf(choice), (index) => store.update(teams.choose, choices[index]));
}

/**
 * The teams once everything that was typed has reached them.
 * @param {Page} page
 */
async function finalTeams({ store, asker }) {
  const state = await asker.settled(store);
  const shown = isComplete(state) && teams.shownOf(state);
  if (!shown || shown.chat === null) throw new Error(t("no-teams-to-use"));
  return { state, split: shown.split, chat: shown.chat };
}

/** @type {(state: State, isValid: boolean, page: Page) => HTMLElement} */
function actions(state, isValid, page) {
  const { store, session } = page;
  const share = async () => {
    const { state: final, split, chat } = await finalTeams(page);
    store.update(teams.settle);
    return teamsShared(split, rulesOf(final), chat);
  };
  const keep = async () => {
    const { state: final, split } = await finalTeams(page);
    await keepAsLeague(final, split, session);
  };
  const link = async () => {
    const { state: final, split } = await finalTeams(page);
    store.update(teams.settle);
    const seats = split.teams.map(({ players }) => players.map(({ name, role }) => ({ name, role })));
    return linkTo({
      players: asPlayers(playingRows(final)),
      rules: final.work.rules,
      lean: final.work.lean,
      teams: seats,
    });
  };
  /** @param {MouseEvent} event */
  const next = async (event) => {
    if (isRepeatClick(event)) return;
    await finalTeams(page);
    store.update(teams.nextGame);
    // The button stays busy, so that a second click does not skip a game.
    await page.asker.settled(store);
  };
  return h(
    ".row",
    {},
    isValid && shareButtons(t("copy-teams"), share, ".primary"),
    isValid && session.sharing && !session.local && button(t("copy-link-to-teams"), () => copy(link())),
    isValid && session.may_create && button(t("keep-league"), keep),
    teams.locksOf(state).length > 0 && button(t("around-locks"), () => store.update(teams.aroundLocks)),
    isValid && button(t("next-game"), next),
    isValid && teams.lastTeams(state) && button(t("same-teams"), () => store.update(teams.keepTeams)),
    button(t("cup-forming-draft"), () => store.update(beginDraft)),
    state.work.earlier.length > 0 && button(t("first-game"), () => store.update(teams.firstGame), ".quiet"),
    isValid && h("span.dim.small.push", {}, t("swap-hint")),
  );
}
