// One match as a card, with the ways to vote on it and to put it right.

import { api, everyone, randomNumber } from "./api.js";
import { roleIcon } from "./art.js";
import { h } from "./dom.js";
import { button, dialog, field, playerName, select, toast } from "./ui.js";
import { day, percent, playedAt, sideName, signed, t } from "./words.js";

const TEAMS_SHOWN = 8;

function voter() {
  if (!localStorage.getItem("voter")) localStorage.setItem("voter", `browser ${randomNumber()}`);
  return localStorage.getItem("voter");
}

/** `changed` is called after anything is done to the match. */
export function matchCard(game, league, champion, changed) {
  const path = `${league.path}/matches/${game.number}`;
  const act = (method, address, body, message) => async () => {
    await api(method, address, body);
    toast(message);
    await changed();
  };
  const line = (seat) => {
    const { champion: pick, kills, deaths, assists } = seat.performance ?? {};
    const change = seat.rating && seat.rating.after - seat.rating.before;
    const name = seat.name
      ? h("a.name", { href: `${league.link}/player/${seat.id}` }, playerName(seat.name))
      : playerName("");
    const score = [pick && champion(pick), Number.isInteger(kills) && [kills, deaths, assists].join("/")]
      .filter(Boolean)
      .join("  ");
    return h(
      ".line",
      {},
      roleIcon(seat.role),
      name,
      h("span.dim.small", {}, score),
      seat.rating && h(`span.change.${change < 0 ? "bad" : "good"}`, {}, signed(change)),
    );
  };
  const team = (own, side) => {
    const result = game.teams.length > 2 ? t("place", { place: own.rank }) : t(`outcome.${own.outcome}`);
    const heading = h("h3", {}, `${sideName(side, game.teams.length)} · ${result}`);
    return h(`.team.side-${side % 2}`, { class: own.outcome === "win" && "won" }, heading, own.players.map(line));
  };
  const vote = (fair, label) =>
    button(label, act("POST", `${path}/votes`, { voter: voter(), fair }, t("voted")), ".small");
  const edits = league.isOrganiser && [
    !game.void && button(t("correct"), () => correct(game, league, changed), ".small"),
    game.void
      ? button(t("restore"), act("POST", `${path}/restore`, undefined, t("saved")), ".small")
      : button(t("void"), act("POST", `${path}/void`, undefined, t("saved")), ".small"),
    game.trail.filter((own) => !own.undone_at).length > 1 &&
      button(t("undo"), act("POST", `${league.path}/undo`, { number: game.number }, t("undone")), ".small"),
  ];
  const step = (own) =>
    [day(own.at), t(`action.${own.action}`), own.note, own.undone_at && `(${t("undone")})`].filter(Boolean).join(" ");
  return h(
    "article.panel.match",
    { class: game.void && "void" },
    h(
      ".row",
      {},
      h("h2", {}, `#${game.number}`),
      h("span.dim.small", {}, playedAt(game)),
      game.void && h("span.tag", {}, t("is-void")),
      game.forecast && h("span.dim.small.push", {}, t("forecast", { chance: percent(game.forecast.chance) })),
    ),
    h(
      ".teams",
      {},
      game.teams
        .map((own, side) => [own, side])
        .sort(([a], [b]) => (game.teams.length > 2 ? a.rank - b.rank : 0))
        .slice(0, TEAMS_SHOWN)
        .map((pair) => team(...pair)),
    ),
    game.trail.length > 1 && h("p.dim.small.trail", {}, game.trail.map(step).join(" → ")),
    h(
      ".row",
      {},
      !game.void && [vote(true, t("felt-fair", game.votes)), vote(false, t("felt-unfair", game.votes))],
      h(".row.push", {}, edits),
    ),
  );
}

async function correct(game, league, changed) {
  const { players } = await everyone(`${league.path}/players`);
  const sides = game.teams.map((_, side) => [side, t("side-won", { side: sideName(side, game.teams.length) })]);
  const winner = select([["", t("unchanged")], ...sides, ["draw", t("outcome.draw")]], "", null, { name: "winner" });
  const seats = game.teams.flatMap((team) => team.players).filter((seat) => seat.name);
  const names = (people) => [["", t("unchanged")], ...people.map((own) => [own.id, own.name])];
  const [old, instead] = [seats, players.filter(({ id }) => seats.every((seat) => seat.id !== id))].map((people) =>
    select(names(people), ""),
  );
  const note = h("input", { maxLength: 500 });
  const save = async () => {
    if (!old.value !== !instead.value) throw new Error(t("pick-both"));
    await api("PATCH", `${league.path}/matches/${game.number}`, {
      result: winner.value === "draw" ? "draw" : winner.value ? { winner: Number(winner.value) } : null,
      replace: old.value ? [{ old: Number(old.value), new: Number(instead.value) }] : [],
      note: note.value,
    });
    await changed();
  };
  const content = [
    field(t("result"), winner),
    h(".row", {}, field(t("did-not-play"), old, ".grow"), field(t("really-played"), instead, ".grow")),
    field(t("why"), note),
  ];
  dialog(t("correct-match", { number: game.number }), content, t("save"), save);
}
