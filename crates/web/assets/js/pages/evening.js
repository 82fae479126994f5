// Tonight in a league: the teams, the result, and the next game.

import { api, championNames, everyone, randomNumber } from "../api.js";
import { attendancePanel, signUpPanel } from "../attendance.js";
import { board, leanTabs, pins, splitTabs } from "../board.js";
import { fill, h } from "../dom.js";
import { importFiles } from "../imports.js";
import { matchCard } from "../match.js";
import { askTiers } from "../roster.js";
import { button, copy, empty, fileButton, notes, panel, takesFiles, toast } from "../ui.js";
import { sideName, t } from "../words.js";

/** How often to look for sign-ups and votes. */
const POLL_PAUSE = 5000;

export async function eveningPage(root, { league, session }) {
  const [path, rules, champion] = [`${league.path}/evening`, league.rule_set, await championNames()];
  const locked = new Set();
  let [evening, players, remarks, lean, changes] = [null, [], [], null, 0];
  // `nextGame` is how the teams on offer follow the last, which a change of lean or player keeps to.
  const draft = { text: "", name: "", problem: null, nextGame: "fresh" };
  const chosen = () => evening.proposal?.splits[evening.proposal.chosen];

  async function refresh(fresh) {
    changes += 1;
    [evening, { players }] = await Promise.all([fresh ?? api("GET", path), everyone(`${league.path}/players`)]);
    draw();
  }

  /** Makes a change, and shows the evening as it then is, even after a refusal. */
  async function send(address, body) {
    changes += 1;
    const fresh = await api("POST", `${path}/${address}`, body).catch(async (error) => {
      await refresh();
      throw error;
    });
    const added = fresh.added.map((own) => own.name).join(", ");
    remarks = [added && t("new-players", { names: added }), ...fresh.notes].filter(Boolean);
    await refresh(fresh);
  }

  async function balance(nextGame = "fresh", attendance = [], games = null) {
    const here = new Set(evening.present.map((own) => own.name).filter((name) => locked.has(name)));
    const pin = pins(chosen(), here).flatMap(({ name, role, side }) => [
      role && `${name}=${role}`,
      `${name}=${side + 1}`,
    ]);
    await send("balance", {
      attendance,
      games,
      lean,
      next_game: nextGame,
      pin: nextGame === "fresh" ? pin.filter(Boolean) : [],
    });
    showTeams(nextGame);
  }

  async function paste(file) {
    draft.problem = null;
    try {
      await send(lean ? `balance?lean=${lean}` : "balance", new Blob([file], { type: "application/octet-stream" }));
    } catch (error) {
      draft.problem = error.message;
      return draw();
    }
    draft.text = "";
    locked.clear();
    showTeams("fresh");
  }

  function showTeams(nextGame) {
    draft.nextGame = nextGame;
    draw();
    root.firstChild.scrollIntoView({ block: "nearest" });
  }

  async function record(winner) {
    const { id } = evening.proposal;
    // The key is the same for a second try, but not after an undo.
    const key = { "idempotency-key": `${(draft.key ??= randomNumber())} ${id} ${winner}` };
    await api("POST", `${path}/result`, { proposal: id, winner }, key);
    [draft.key, draft.nextGame, remarks] = [null, "fresh", []];
    locked.clear();
    await refresh();
    root.querySelector(".panel .primary")?.focus({ preventScroll: true });
  }

  function takeFiles(files) {
    const isResult = files.some((file) => /\.(rofl|json)$/i.test(file.name));
    return isResult ? importFiles(league, files, refresh) : paste(files[0]);
  }

  function below(game) {
    const [teams, sides] = [chosen().teams.length, [2 * game, 2 * game + 1]];
    const played = evening.games.find((own) => own.number === evening.proposal.results[game]);
    if (played) {
      const winners = played.teams.find((team) => team.outcome === "win")?.players.map((seat) => seat.name) ?? [];
      const side = sides.find((own) => chosen().teams[own].players.some(({ name }) => winners.includes(name)));
      if (side === undefined) return h("p.outcome", {}, t("outcome.draw"));
      return h(`p.outcome.side-${side % 2}`, {}, t("side-won", { side: sideName(side, teams) }));
    }
    const win = (side) =>
      button(t("side-won", { side: sideName(side, teams) }), () => record(side), `.side-${side % 2}`);
    return [
      evening.proposal.fixtures[game].in_play && h("p.dim.small.in-play", {}, t("in-play")),
      league.isOrganiser && h(".winners", {}, sides.map(win)),
    ];
  }

  function teamsPanel() {
    const { proposal } = evening;
    const [isStarted, isOver] = [proposal.results.some(Boolean), proposal.results.every(Boolean)];
    const isOpen = league.isOrganiser && !isStarted;
    const tier = (name) => players.find((own) => own.name === name)?.tier?.en;
    const seats = (teams) => teams.map((team) => team.map(({ name, role }) => ({ player: name, role })));
    const editing = isOpen && {
      locked,
      onLock: (name) => draw(locked.delete(name) || locked.add(name)),
      onSwap: (teams) => send("teams", { proposal: proposal.id, teams: seats(teams) }),
    };
    const setTier = (name) => (tier) => balance(draft.nextGame, [{ join: { name, tier } }]);
    const unranked = evening.present.filter((own) => !own.tier).map(({ name }) => ({ name, onTier: setTier(name) }));
    const undo = async () => {
      await api("POST", `${league.path}/matches/${Math.max(...proposal.results)}/void`);
      await refresh();
    };
    const post = async () => toast(t("posted"), await api("POST", `${path}/discord`));
    const mayKeep = evening.games.length > 0;
    const isAnyInPlay = proposal.fixtures.some((fixture) => fixture.in_play);
    const leavers = proposal.leavers.map(({ name }) => name).join(", ");
    return panel(
      t("game-number", { number: evening.games.length - proposal.results.filter(Boolean).length + 1 }),
      isOpen &&
        h(
          ".row",
          {},
          splitTabs(proposal.splits, proposal.by_hand, proposal.chosen, (split) =>
            send("choice", { proposal: proposal.id, split }),
          ),
          leanTabs(lean, rules, (own) => {
            lean = own;
            return balance(draft.nextGame);
          }),
        ),
      proposal.outdated && !isOver && h("p.alert", {}, leavers ? t("leavers", { names: leavers }) : t("outdated")),
      board(chosen(), rules, { tier, chances: proposal.chances[proposal.chosen], below, ...editing }),
      isOpen && askTiers(unranked, rules),
      notes(remarks),
      h(
        ".row",
        {},
        !isOver && button(t("copy-teams"), () => copy(proposal.chats[proposal.chosen]), ".primary"),
        league.isOrganiser && [
          isStarted && button(t("next-game"), () => balance(), ".primary"),
          isStarted && button(t("swap-sides"), () => balance("swap_sides")),
          isOpen && button(locked.size > 0 ? t("around-locks") : t("again"), () => balance()),
          (isStarted || (isOpen && mayKeep)) && button(t("keep-teams"), () => balance("keep_teams")),
          isAnyInPlay && button(t("remake-all"), () => balance("fresh", [], "all")),
          !isOver && league.has_webhook && button(t("post-teams"), post),
          fileButton(t("add-replay"), takeFiles, true),
          isStarted && button(t("undo-result"), undo, ".quiet.push"),
        ],
      ),
    );
  }

  function draw() {
    const context = { league, session, evening, players, draft, send, balance, paste, refresh };
    fill(
      root,
      evening.proposal && teamsPanel(),
      !evening.proposal && !league.isOrganiser && empty(t("no-teams-yet")),
      league.isOrganiser ? attendancePanel(context, evening.proposal ? [] : remarks) : signUpPanel(context),
      evening.games.length > 0 && h("h2", {}, t("games-tonight")),
      evening.games.toReversed().map((game) => matchCard(game, league, champion, refresh)),
    );
  }

  async function poll() {
    if (!root.isConnected) return;
    const [before, isBusy] = [
      changes,
      () => document.querySelector("dialog[open], .picked, input:focus, textarea:focus, select:focus"),
    ];
    const fresh = document.hidden ? null : await api("GET", path).catch(() => null);
    const look = (own) => JSON.stringify([own.present, own.proposal, own.games]);
    if (fresh && before === changes && !isBusy() && look(fresh) !== look(evening))
      await refresh(fresh).catch(() => null);
    setTimeout(poll, POLL_PAUSE);
  }

  await refresh();
  if (league.isOrganiser) takesFiles(root, takeFiles);
  setTimeout(poll, POLL_PAUSE);
}
