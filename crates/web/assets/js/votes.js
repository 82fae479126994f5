// Saying whether a match felt fair, and showing what this browser has said.

import { api, randomNumber } from "./api.js";
import { inTurn } from "./store.js";
import { button, toast } from "./ui.js";
import { t } from "./words.js";

/** @type {Map<number, Map<number, boolean>>} Whether it felt fair, by league and match. */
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
  ownVotes.set(league.id, new Map(votes.map(({ number, fair }) => [number, fair])));
}

/** @type {(league: League, match: number, fair: boolean) => Promise<void>} */
async function vote(league, match, fair) {
  const path = { league: league.id, match };
  await api("post", "/leagues/{league}/matches/{match}/votes", { path, body: { voter: voter(), fair } });
  ownVotes.set(league.id, new Map(ownVotes.get(league.id)).set(match, fair));
}

/** @type {(match: Schema<"MatchView">, league: League, onChange: () => unknown) => Child} */
export function voteButtons(match, league, onChange) {
  const ownVote = ownVotes.get(league.id)?.get(match.number);
  /** @type {(label: string, fair: boolean) => Child} */
  const voteButton = (label, fair) => {
    const cast = async () => {
      await queue(() => vote(league, match.number, fair));
      toast(t("voted"));
      await onChange();
    };
    const isOwn = ownVote === fair;
    return button(label, cast, ".small.vote", { "aria-pressed": isOwn, title: isOwn ? t("your-vote") : null });
  };
  return [voteButton(t("felt-fair", match.votes), true), voteButton(t("felt-unfair", match.votes), false)];
}
