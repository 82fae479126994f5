// The home page: a roster in, and teams out.

import { api, randomNumber } from "../api.js";
import { board, leanTabs, pins, splitTabs } from "../board.js";
import { fill, h } from "../dom.js";
import { askTiers, blankPlayer, faultRow, rosterRows } from "../roster.js";
import { button, copy, field, fileButton, guarded, notes, panel, select, takesFiles } from "../ui.js";
import { t } from "../words.js";

const TYPING_PAUSE = 500;
const MOST_EARLIER = 20;

/** The roster outlives a reload, a change of language and a visit to another page. */
const state = {
  text: "",
  rules: "lol",
  rows: [],
  faults: [],
  notes: [],
  // Changes made in the rows, by the name that was read, so that they survive reading the text again.
  edits: [],
  lean: null,
  teams: null,
  seed: randomNumber(),
  // The splits that have been played, which the next one avoids.
  after: [],
  ...JSON.parse(sessionStorage.getItem("roster")),
};

export async function balancePage(root, { session }) {
  const ruleSets = (await api("GET", "/rules")).rules;
  const rules = () => ruleSets.find((own) => own.name === state.rules);
  const [teamsPart, rosterPart, locked] = [h(".stack"), h(".stack"), new Set()];
  let [result, chosen, problem, latest, typing] = [null, 0, null, 0, null];
  const split = () => result?.splits[chosen] ?? result?.nearest;
  const players = () => {
    const named = state.rows.map((row) => row.player).filter((own) => own.name.trim());
    return named.map((own) => ({
      ...own,
      apart: own.apart.filter((name) => named.some((other) => other.name === name)),
    }));
  };

  async function read(file) {
    const turn = ++latest;
    const body = file ?? new Blob([state.text]);
    const nothing = { players: [], lines: [], faults: [], notes: [], text: state.text };
    let [found, failure] = [nothing, null];
    if (file || state.text.trim()) {
      const choice = state.rules === "lol" ? "" : `?rules=${state.rules}`;
      found = await api("POST", `/roster${choice}`, body).catch((error) => ((failure = error.message), nothing));
    }
    if (turn !== latest) return;
    if (file) state.text = text.value = found.text ?? "";
    if (found.rules) state.rules = game.value = found.rules;
    const [lines, edits] = [state.text.split("\n"), new Map(state.edits)];
    const rows = found.players.map((player, index) => ({
      read: player.name,
      source: found.rules === "teammatch" ? null : lines[found.lines[index] - 1],
      player: { ...player, ...edits.get(player.name) },
    }));
    state.rows = [...rows.filter((row) => edits.get(row.read) !== null), ...state.rows.filter((row) => !row.read)];
    Object.assign(state, { faults: found.faults, notes: found.notes });
    await balance(failure);
  }

  async function balance(failure = null) {
    const [turn, pinned] = [++latest, pins(split(), locked)];
    sessionStorage.setItem("roster", JSON.stringify(state));
    drawRoster();
    const pin = (player) => {
      const seat = pinned.find(({ name }) => name === player.name);
      return seat ? { ...player, pinned_role: seat.role, pinned_team: seat.side } : player;
    };
    const { rules: name, lean, teams, seed, after } = state;
    const isReady = !failure && state.faults.length === 0 && players().length > 1;
    const request = { players: players().map(pin), rules: name, lean, teams, seed, after };
    teamsPart.setAttribute("aria-busy", "true");
    const found = isReady
      ? await api("POST", "/balance", request).catch((error) => ((failure = error.message), null))
      : null;
    if (turn !== latest) return;
    teamsPart.removeAttribute("aria-busy");
    [result, chosen, problem] = [found, 0, failure ?? found?.conflict?.message];
    drawTeams();
  }

  async function swap(teams) {
    const made = await api("POST", "/evaluate", { players: players(), rules: state.rules, lean: state.lean, teams });
    chosen = result.splits.length - Number(result.byHand ?? false);
    [result.splits[chosen], result.chats[chosen], result.byHand] = [made.split, made.chat, true];
    drawTeams();
  }

  async function keep() {
    const league = await api("POST", "/leagues", { name: t("our-league"), rules: state.rules });
    const evening = `/leagues/${league.id}/evening`;
    await api("PUT", `${evening}/players`, { players: players() });
    const { proposal } = await api("POST", `${evening}/balance`, {
      seed: state.seed,
      lean: state.lean,
      teams: state.teams,
    });
    const seating = (own) => own.teams.map((team) => team.players.map(({ name, role }) => ({ player: name, role })));
    const index = proposal.splits.findIndex((own) => JSON.stringify(seating(own)) === JSON.stringify(seating(split())));
    if (index < 0) await api("POST", `${evening}/teams`, { teams: seating(split()) });
    if (index > 0) await api("POST", `${evening}/choice`, { split: index });
    location.hash = `#/league/${league.id}`;
  }

  function edit(row, changes) {
    if (changes === null) state.rows.splice(state.rows.indexOf(row), 1);
    else row.player = { ...row.player, ...changes };
    const edits = new Map(state.edits);
    if (row.read) state.edits = [...edits.set(row.read, changes && { ...edits.get(row.read), ...changes })];
    return balance();
  }

  const change = (changes) => balance(void Object.assign(state, changes));

  function drawTeams() {
    const tier = (name, role) => {
      const player = players().find((own) => own.name.trim() === name);
      return player?.role_tiers[role] ?? player?.tier;
    };
    const onLock = (name) => drawTeams(locked.delete(name) || locked.add(name));
    const unranked = state.rows.filter(({ player }) => player.tier === null && player.name);
    const asks = unranked.map((row) => ({ name: row.player.name, onTier: (tier) => edit(row, { tier }) }));
    const isValid = result?.splits.length > 0;
    const tabs = isValid && splitTabs(result.splits, result.byHand, chosen, (index) => drawTeams((chosen = index)));
    fill(
      teamsPart,
      problem && h("p.alert", { role: "alert" }, problem),
      split() &&
        panel(
          state.after.length > 0 && t("game-number", { number: state.after.length + 1 }),
          h(
            ".row",
            {},
            isValid ? tabs : h("h2", {}, t("nearest")),
            leanTabs(state.lean, rules(), (lean) => change({ lean })),
          ),
          board(split(), rules(), { tier, onSwap: isValid ? swap : null, locked, onLock }),
          askTiers(asks, rules()),
          isValid && chosen === 0 && notes(result.remarks),
          h(
            ".row",
            {},
            isValid && button(t("copy-teams"), () => copy(result.chats[chosen]), ".primary"),
            isValid && session.may_create && button(t("keep-league"), keep),
            locked.size > 0 && button(t("around-locks"), () => balance()),
            isValid && button(t("next-game"), () => change({ after: [...state.after, split()].slice(-MOST_EARLIER) })),
            state.after.length > 0 && button(t("first-game"), () => change({ after: [] }), ".quiet"),
            isValid && h("span.dim.small.push", {}, t("swap-hint")),
          ),
        ),
    );
    text.rows = state.rows.length > 0 ? 3 : 10;
  }

  function drawRoster() {
    const fix = (fault) => (line) => {
      state.text = text.value = state.text
        .split("\n")
        .with(fault.line - 1, line)
        .join("\n");
      return read();
    };
    const skip = (fault) => () => change({ faults: state.faults.filter((own) => own !== fault) });
    const add = () => drawRoster(state.rows.push({ player: blankPlayer() }));
    const most = Math.min(Math.floor(players().length / (rules().team_size ?? 1)), 40);
    const counts = Array.from({ length: Math.max(most - 1, 0) }, (_, index) => [
      index + 2,
      t("team-count", { count: index + 2 }),
    ]);
    const teams = select([["", t("automatic")], ...counts], state.teams, (count) =>
      change({ teams: Number(count) || null }),
    );
    fill(
      rosterPart,
      state.rows.length + state.faults.length > 0 &&
        panel(
          t("as-read", { count: players().length }),
          state.faults.map((fault) => faultRow(fault, state.text ? fix(fault) : null, skip(fault))),
          notes(state.notes),
          h("div", {}, rosterRows(state.rows, rules(), edit)),
          h(
            ".row.ends",
            {},
            button(t("add-player"), add),
            (most > 2 || state.teams) && field(t("teams"), teams, ".push"),
          ),
        ),
    );
  }

  const start = (content) => {
    Object.assign(state, { text: content, rows: [], edits: [], teams: null, after: [] });
    [text.value, result] = [content, null];
    locked.clear();
  };
  const readFile = ([file]) => read((start(""), file));
  const oninput = (event) => {
    state.text = text.value;
    clearTimeout(typing);
    typing = setTimeout(
      guarded(() => read()),
      event.inputType === "insertFromPaste" ? 0 : TYPING_PAUSE,
    );
  };
  const text = h("textarea", {
    id: "roster",
    rows: 10,
    value: state.text,
    placeholder: t("roster-example"),
    "aria-label": t("roster"),
    spellcheck: false,
    oninput,
  });
  const chooseGame = (name) => {
    if (!state.text.trim()) return change({ rules: name });
    Object.assign(state, { rules: name, edits: [], after: [] });
    return read();
  };
  const game = select(
    ruleSets.map(({ name }) => [name, t(`rules.${name}`)]),
    state.rules,
    chooseGame,
    { class: "push", "aria-label": t("game") },
  );
  const sample = () => {
    state.rules = game.value = "lol";
    return read(start(t("roster-sample")));
  };
  const buttons = [
    fileButton(t("choose-file"), readFile),
    button(t("try-sample"), sample),
    button(t("clear"), () => read(start("")), ".quiet"),
  ];
  fill(root, h("h1", {}, t("headline")), panel(null, text, h(".row", {}, buttons, game)), teamsPart, rosterPart);
  takesFiles(root, readFile);
  await balance();
}
