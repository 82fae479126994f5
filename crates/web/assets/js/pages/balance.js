// The home page: a roster in, and teams out.

import { api, randomNumber } from "../api.js";
import { board, leanTabs, pins, splitTabs } from "../board.js";
import { fill, h } from "../dom.js";
import { askTiers, blankPlayer, faultRow, rosterRows } from "../roster.js";
import { button, copy, dialog, field, fileButton, guarded, notes, panel, select, takesFiles } from "../ui.js";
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
  // Changes made in the rows, by the line that each came from. They last until that line is changed.
  edits: [],
  // The lines that have been left out.
  removed: [],
  // The splits, the chosen one and the locks, as last shown.
  shown: null,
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
  const [teamsPart, rosterPart, locked] = [h(".stack"), h(".stack"), new Set(state.shown?.locked)];
  let { result = null, chosen = 0 } = state.shown ?? {};
  let [problem, latest, typing] = [null, 0, null];
  const isKept = (own) => !state.removed.includes(own.key);
  const [rows, faults] = [() => state.rows.filter(isKept), () => state.faults.filter(isKept)];
  const split = () => result?.splits[chosen] ?? result?.nearest;
  const players = () => {
    const named = rows()
      .map((row) => row.player)
      .filter((own) => own.name.trim());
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
    const [lines, edits] = [
      state.text && found.rules !== "teammatch" ? state.text.split("\n") : [],
      new Map(state.edits),
    ];
    const keyOf = (line) => lines[line - 1] ?? `#${line}`;
    const read = found.players.map((player, index) => {
      const [key, source] = [keyOf(found.lines[index]), lines[found.lines[index] - 1]];
      return { key, source, player: { ...player, ...edits.get(key) } };
    });
    const keys = new Set(read.map((row) => row.key));
    // A text that shares no line with the last is another evening's.
    if (state.rows.filter((row) => row.key).length > 1 && !state.rows.some((row) => keys.has(row.key))) {
      Object.assign(state, { rows: [], edits: [], removed: [], after: [], teams: null });
      locked.clear();
    }
    state.rows = [...read, ...state.rows.filter((row) => !row.key)];
    Object.assign(state, { faults: found.faults.map((own) => ({ ...own, key: keyOf(own.line) })), notes: found.notes });
    await balance(failure);
  }

  async function balance(failure = null, keepsRows = false) {
    const [turn, pinned] = [++latest, pins(split(), locked)];
    if (!keepsRows) drawRoster();
    const pin = (player) => {
      const seat = pinned.find(({ name }) => name === player.name);
      return seat ? { ...player, pinned_role: seat.role, pinned_team: seat.side } : player;
    };
    const { rules: name, lean, teams, seed, after } = state;
    const isReady = !failure && faults().length === 0 && players().length > 1;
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

  /** Someone who has a league for this game is asked, or each week would start a new one. */
  async function keep() {
    const own = session.leagues.filter(
      (league) => league.privilege === "organiser" && !league.simulated && league.rules === state.rules,
    );
    if (own.length === 0) return keepIn(null);
    const choice = select([...own.map(({ id, name }) => [id, name]), ["", t("new-league")]], own.at(-1).id);
    dialog(t("keep-league"), field(t("which-league"), choice), t("save"), () => keepIn(choice.value));
  }

  async function keepIn(id) {
    const evening = {
      players: players(),
      seed: state.seed,
      lean: state.lean,
      teams: split().teams.length,
      games: "all",
      seating: split().teams.map((team) => team.players.map(({ name, role }) => ({ player: name, role }))),
    };
    const league = id
      ? await api("POST", `/leagues/${id}/evening/balance`, evening).then(() => ({ id }))
      : await api("POST", "/leagues", { name: t("our-league"), rules: state.rules, evening });
    location.hash = `#/league/${league.id}`;
  }

  function edit(row, changes) {
    if (changes === null) return row.key ? leaveOut(row) : change({ rows: state.rows.filter((own) => own !== row) });
    row.player = { ...row.player, ...changes };
    const edits = new Map(state.edits);
    if (row.key) state.edits = [...edits.set(row.key, { ...edits.get(row.key), ...changes })];
    // A name is taken as its field is left, when drawing again would swallow the click that left it.
    return balance(null, "name" in changes);
  }

  const leaveOut = ({ key }) => change({ removed: [...state.removed, key] });
  const change = (changes) => balance(void Object.assign(state, changes));

  function drawTeams() {
    const tier = (name, role) => {
      const player = players().find((own) => own.name.trim() === name);
      return player?.role_tiers[role] ?? player?.tier;
    };
    const onLock = (name) => drawTeams(locked.delete(name) || locked.add(name));
    const unranked = rows().filter(({ player }) => player.tier === null && player.name);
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
    if (!typing) text.rows = split() ? 4 : 10;
    state.shown = isValid ? { result, chosen, locked: [...locked] } : null;
    try {
      sessionStorage.setItem("roster", JSON.stringify(state));
    } catch {
      // A roster too large for the browser to keep still works until a reload.
    }
  }

  function drawRoster() {
    const fix = (fault) => (line) => {
      state.text = text.value = state.text
        .split("\n")
        .with(fault.line - 1, line)
        .join("\n");
      return read();
    };
    const onLine = (line) => faults().filter((fault) => fault.line === line);
    const merged = [...new Set(faults().map(({ line }) => line))]
      .map(onLine)
      .map((all) => ({ ...all[0], message: all.map((own) => own.message).join("\n") }));
    const left = new Map(
      [...state.faults, ...state.rows]
        .filter((own) => !isKept(own))
        .map((own) => [own.key, own.player?.name ?? own.source]),
    );
    const restore = ([key, name]) =>
      button(
        t("bring-back", { name }),
        () => change({ removed: state.removed.filter((own) => own !== key) }),
        ".small",
      );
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
          merged.map((fault) => faultRow(fault, state.text ? fix(fault) : null, () => leaveOut(fault))),
          notes(state.notes),
          h("div", {}, rosterRows(rows(), rules(), edit)),
          left.size > 0 && h(".row", {}, [...left].map(restore)),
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
    Object.assign(state, { text: content, rows: [], edits: [], removed: [], teams: null, after: [] });
    [text.value, result, typing] = [content, null, null];
    locked.clear();
  };
  const readFile = ([file]) => read((start(""), file));
  const oninput = (event) => {
    state.text = text.value;
    clearTimeout(typing);
    // The box keeps its size while someone types in it.
    typing =
      event.inputType === "insertFromPaste"
        ? null
        : setTimeout(
            guarded(() => read()),
            TYPING_PAUSE,
          );
    if (!typing) guarded(() => read())();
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
  if (!result) return balance();
  drawRoster();
  drawTeams();
}
