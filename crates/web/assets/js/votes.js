// Saying whether a match felt fair and who was its MVP, and showing what this browser has said.

import { api, randomNumber } from "./api.js";
import { inTurn } from "./store.js";
import { button, select, toast } from "./ui.js";
import { t } from "./words.js";

/** @typedef {Partial<Pick<Schema<"OwnVote">, "fair" | "mvp">>} OwnVote */

/** @type {Map<number, Map<number, OwnVote>>} By league and match. */
const ownVotes = new Map();
/** Of two quick votes, the later must be the one that stands. */
const queue = inTurn();

function voter() {
  const token = localStorage.getItem("voter") ?? `browser ${randomNumber()}`;
  localStorage.setItem("voter", token);
  return token;
}

/**
 * A page with match cards calls this as it opens.
 * @param {League} league
 */
export async function loadOwnVotes(league) {
  const { votes } = await api("get", "/leagues/{league}/votes", {
    path: { league: league.id },
    query: { voter: voter() },
  });
  ownVotes.set(league.id, new Map(votes.map((vote) => [vote.number, vote])));
}

/** @type {(league: League, match: number) => OwnVote} */
const ownVote = (league, match) => ownVotes.get(league.id)?.get(match) ?? {};

/** @type {(league: League, match: number, vote: { fair: boolean } | { mvp: number }) => Promise<void>} */
async function send(league, match, vote) {
  const path = { league: league.id, match };
  if ("fair" in vote) {
    await api("post", "/leagues/{league}/matches/{match}/votes", { path, body: { voter: voter(), fair: vote.fair } });
  } else {
    await api("post", "/leagues/{league}/matches/{match}/mvp", { path, body: { voter: voter(), player: vote.mvp } });
  }
  ownVotes.set(league.id, new Map(ownVotes.get(league.id)).set(match, { ...ownVote(league, match), ...vote }));
}

/** @type {(match: Schema<"MatchView">, league: League, onChange: () => unknown) => Child} */
export function voteButtons(match, league, onChange) {
  const own = ownVote(league, match.number);
  /** @param {Parameters<typeof send>[2]} vote */
  const cast = async (vote) => {
    await queue(() => send(league, match.number, vote));
    toast(t("voted"));
    await onChange();
  };
  /** @type {(label: string, fair: boolean) => Child} */
  const voteButton = (label, fair) => {
    const isOwn = own.fair === fair;
    const properties = { "aria-pressed": isOwn, title: isOwn ? t("your-vote") : null };
    return button(label, () => cast({ fair }), ".small.vote", properties);
  };
  return [
    voteButton(t("felt-fair", { fair: match.votes.fair }), true),
    voteButton(t("felt-unfair", { unfair: match.votes.unfair }), false),
    mvpSelect(match, own.mvp, (mvp) => cast({ mvp })),
  ];
}

/** @type {(match: Schema<"MatchView">, own: OwnVote["mvp"], onVote: (player: number) => Promise<void>) => Child} */
function mvpSelect(match, own, onVote) {
  const seats = match.teams.flatMap((team) => team.players).filter((seat) => seat.name);
  const chosen = String(seats.find((seat) => seat.id === own)?.id ?? "");
  /** @type {[number | string, string][]} */
  const options = seats.map(({ id, name }) => {
    const count = match.votes.nominees?.find((nominee) => nominee.id === id)?.votes;
    const label = count ? t("nominee", { name, count }) : name;
    return [id, id === own ? t("your-mvp", { nominee: label }) : label];
  });
  if (chosen === "") options.unshift(["", t("vote-for-mvp")]);
  /** @param {string} id */
  const choose = async (id) => {
    try {
      if (id !== "") await onVote(Number(id));
    } catch (error) {
      // A vote that was not taken must not stay on show.
      const shown = document.querySelector(`select[data-mvp-of="${match.number}"]`);
      if (shown instanceof HTMLSelectElement) shown.value = chosen;
      throw error;
    }
  };
  return select(options, chosen, choose, {
    class: "mvp-vote",
    "aria-label": t("vote-for-mvp"),
    "data-mvp-of": match.number,
  });
}
