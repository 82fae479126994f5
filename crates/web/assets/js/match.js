// One match as a card, with the ways to share it, to vote on it and to put it right.

import { api } from "./api.js";
import { roleIcon } from "./art.js";
import { correctMatch, tellOfCups } from "./correction.js";
import { h } from "./dom.js";
import { playerName } from "./fields.js";
import { pointsChange } from "./points.js";
import { pasteScoreboard, scoreboardTable } from "./scoreboard.js";
import { addressIn, periodName } from "./seasons.js";
import { shareButtons } from "./share.js";
import { figuresOf, kdaOf } from "./statistics.js";
import { toast } from "./ui.js";
import { changeButton, undoInMatch } from "./undo.js";
import { voteButtons } from "./votes.js";
import { day, gameLength, percent, playedAt, sideName, t } from "./words.js";

/** @typedef {Schema<"MatchView">} Match */
/** @typedef {(name: string) => string} ChampionName */

const TEAMS_SHOWN = 8;

/**
 * @param {Match} match
 * @param {League} league
 * @param {ChampionName} champion
 * @param {() => unknown} onChange Called after anything is done to the match.
 */
export function matchCard(match, league, champion, onChange) {
  const path = { league: league.id, match: match.number };
  const share = () => api("get", "/leagues/{league}/matches/{match}/share", { path });
  const moreTeams = match.teams.length - TEAMS_SHOWN;
  return h(
    "article.panel.match",
    { key: `match ${match.number}`, class: match.void && "void" },
    heading(match, league),
    h(".teams", {}, teams(match, league, champion)),
    moreTeams > 0 && h("p.dim.small", {}, t("more-teams", { count: moreTeams })),
    scoreboardTable(match, league.rule_set),
    match.trail.length > 1 && h("p.dim.small.trail", {}, match.trail.map(revisionText).join(" → ")),
    h(
      ".row.match-actions",
      {},
      !match.void && h(".row", {}, voteButtons(match, league, onChange)),
      !match.void && shareButtons(t("copy-result"), share, ".small"),
      league.isOrganiser && h(".row.push", {}, editButtons(match, league, onChange)),
    ),
  );
}

/** @type {(match: Match, league: League) => Child} */
function heading(match, league) {
  const chance = match.teams.length === 2 && (match.forecast?.chance ?? match.teams[0]?.chance);
  return h(
    ".row",
    {},
    h("h2", {}, `#${match.number}`),
    h("span.dim.small", {}, playedAt(match)),
    typeof match.duration === "number" && h("span.dim.small.length", {}, `(${gameLength(match.duration)})`),
    league.seasons.length > 0 && h("span.dim.small.season", {}, periodName(match.season)),
    match.void && h("span.tag", {}, t("is-void")),
    typeof chance === "number" && h("span.dim.small.push", {}, t("forecast", { chance: percent(chance) })),
  );
}

/** @type {(match: Match, league: League, champion: ChampionName) => Child} */
function teams(match, league, champion) {
  const count = match.teams.length;
  const sides = match.teams.map((team, side) => ({ team, side }));
  if (count > 2) sides.sort((one, other) => one.team.rank - other.team.rank);
  return sides.slice(0, TEAMS_SHOWN).map(({ team, side }) => {
    const result = count > 2 ? t("place", { place: team.rank }) : t(`outcome-${team.outcome}`);
    return h(
      `.team.side-${side % 2}`,
      { class: team.outcome === "win" && "won" },
      h("h3", {}, `${sideName(side, count)} · ${result}`, typeof team.score === "number" && ` (${team.score})`),
      team.players.map((seat) => seatLine(seat, match, league, champion)),
    );
  });
}

/** @type {(seat: Schema<"MatchSeat">, match: Match, league: League, champion: ChampionName) => Child} */
function seatLine(seat, match, league, champion) {
  const href = seat.name ? addressIn(league, `player/${seat.id}`, match.season) : null;
  const score = scoreText(seat.performance ?? {}, champion);
  const isMvp = !match.void && match.votes.nominees?.some((nominee) => nominee.id === seat.id && nominee.mvp);
  const name = h("span.named", {}, playerName(seat.name), isMvp && h("span.tag.mvp", {}, "MVP"));
  // Under the other rankings, the team's result and the change say it all.
  const reason = match.ranking === "points" && seat.reason && h("span.dim.why", {}, seat.reason);
  return h(
    ".line",
    {},
    seat.role && roleIcon(seat.role),
    h("a.player", { href }, name, score && h("span.dim.small", {}, score), reason),
    seat.points && pointsChange(seat.points),
  );
}

/** @type {(performance: Partial<Schema<"Performance">>, champion: ChampionName) => string} */
function scoreText(performance, champion) {
  const { champion: pick, kills, deaths } = performance;
  // Assists alone, as in football, are no K/D/A.
  const kda = [kills, deaths].some(Number.isInteger) && kdaOf(figuresOf(performance));
  return [pick && champion(pick), kda].filter(Boolean).join(" ");
}

/** @type {(revision: Schema<"RevisionView">) => string} */
function revisionText(revision) {
  const { at, note, undone_at: undoneAt } = revision;
  const action = t(`action-${kindOf(revision)}`);
  return [day(at), note ? `${action}: ${note}` : action, undoneAt && `(${t("undone")})`].filter(Boolean).join(" ");
}

/**
 * A correction that replaced nothing is only its note.
 * @type {(revision: Schema<"RevisionView">) => string}
 */
const kindOf = ({ action, note, replaced }) => (action === "corrected" && note && !replaced ? "noted" : action);

/** @type {(match: Match, league: League, onChange: () => unknown) => Child} */
function editButtons(match, league, onChange) {
  const path = { league: league.id, match: match.number };
  const send = async () => {
    const changed = match.void
      ? await api("post", "/leagues/{league}/matches/{match}/restore", { path })
      : await api("post", "/leagues/{league}/matches/{match}/void", { path });
    toast(t("saved"));
    tellOfCups(changed);
  };
  // A refusal may be due to another organiser's change, which the card must then show.
  const toggleVoid = () => send().finally(onChange);
  const undoLatest = () => undoInMatch(league, match, (request) => request().finally(onChange));
  const standing = match.trail.filter((revision) => !revision.undone_at);
  const latest = standing.slice(1).at(-1);
  return [
    !match.void && changeButton(t("correct"), () => correctMatch(match, league, onChange), ".small"),
    !match.void && changeButton(t("paste-scoreboard"), () => pasteScoreboard(match, league, onChange), ".small"),
    changeButton(match.void ? t("restore") : t("void"), toggleVoid, ".small"),
    latest && changeButton(t(`take-back-${kindOf(latest)}`), undoLatest, ".small"),
  ];
}
