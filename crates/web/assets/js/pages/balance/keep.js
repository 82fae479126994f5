// Taking the balance page's teams into a league.

import { api } from "../../api.js";
import { asPlayers, playingRows } from "../../state/balance/rows.js";
import { dialog, field, select } from "../../ui.js";
import { t } from "../../words.js";

/** @import { Split, State } from "../../state/balance/state.js" */

/**
 * Someone who has a league for this game is asked which, or each week would start a new one.
 * @type {(state: State, split: Split, session: PageContext["session"]) => Promise<void>}
 */
export async function keepAsLeague(state, split, session) {
  const theirs = session.leagues.filter(
    (league) => league.privilege === "organiser" && !league.simulated && league.rules === state.work.rules,
  );
  const latest = theirs.at(-1);
  if (!latest) return keepIn("", state, split);
  /** @type {[string | number, string][]} */
  const choices = theirs.map(({ id, name }) => [id, name]);
  choices.push(["", t("new-league")]);
  dialog({
    title: t("keep-league"),
    saveLabel: t("save"),
    initial: String(latest.id),
    view: (chosen, store) =>
      field(
        t("which-league"),
        select(choices, chosen, (id) => store.update(() => id)),
      ),
    save: (chosen) => keepIn(chosen, state, split),
  });
}

/**
 * @param {string} id Empty for a new league.
 * @param {State} state
 * @param {Split} split
 */
async function keepIn(id, state, split) {
  const { seed, lean, rules } = state.work;
  /** @type {Schema<"BalanceRequest">} */
  const evening = {
    players: asPlayers(playingRows(state)),
    seed,
    lean,
    teams: split.teams.length,
    games: "all",
    seating: split.teams.map((team) => team.players.map(({ name, role }) => ({ player: name, role }))),
  };
  if (id) await api("post", "/leagues/{league}/evening/balance", { path: { league: Number(id) }, body: evening });
  const league = id || (await api("post", "/leagues", { body: { name: t("our-league"), rules, evening } })).id;
  location.hash = `#/league/${league}`;
}
