// A league to change in the browser, with a second organiser and made-up files.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";

const POSITIONS = ["TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY"];
const CHAMPIONS = ["Garen", "LeeSin", "Ahri", "Jinx", "Thresh", "Darius", "Vi", "Zed", "Ashe", "Lulu"];

let leagues = 0;

/** An organiser's page, and `call` to act as a second organiser would. The server needs a public address. */
export async function newLeague(app, context, { name = `League ${++leagues}`, rules = "lol", ...settings } = {}) {
  const page = await app.open(settings);
  context.after(() => page.context().close());
  const made = await page.request.post(`${app.url}/api/v1/leagues`, { data: { name, rules } });
  const { id, link } = await made.json();
  const send = async (token, method, path, data) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const body = data && JSON.stringify(data);
    const answer = await fetch(`${app.url}/api/v1/leagues/${id}${path}`, { method, headers, body });
    const text = await answer.text();
    assert.ok(answer.ok, text);
    return answer.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
  };
  const { token } = await send(link.token, "POST", "/links", { privilege: "organiser", label: "Second" });
  const call = (method, path, data) => send(token, method, path, data);
  return {
    page,
    call,
    async show(name, ready = ".panel") {
      await page.goto(`${app.url}/#/league/${id}/${name}`);
      await page.reload();
      await page.locator(ready).first().waitFor();
    },
    /** Each team is a list of names, and the first wins. */
    play(teams, more = {}) {
      const seats = teams.map((team) => team.map((player) => ({ player })));
      return call("POST", "/matches", { teams: seats, result: { winner: 0 }, create_players: true, ...more });
    },
    /** Those that count, in the order of recording. */
    async matches() {
      const { matches } = await call("GET", "/matches?limit=1000");
      return matches.filter((match) => !match.void).toSorted((one, other) => one.number - other.number);
    },
    players: async () => (await call("GET", "/players")).players,
  };
}

export const namesIn = (match) => match.teams.map((team) => team.players.map((seat) => seat.name));
export const winnerOf = (match) => match.teams.findIndex((team) => team.outcome === "win");
export const toast = (page, hasText) => page.locator("#toast", { hasText }).waitFor();

export const sheet = (text) => ({ name: "games.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

/** A replay of these Riot IDs, in the order of their roles. */
export function replay(teams, winner, seconds = 1800) {
  const seats = teams.flatMap((team, side) =>
    team.map((id, lane) => ({
      RIOT_ID_GAME_NAME: id.split("#")[0],
      RIOT_ID_TAG_LINE: id.split("#")[1],
      TEAM: `${side + 1}00`,
      SKIN: CHAMPIONS[5 * side + lane],
      TEAM_POSITION: POSITIONS[lane],
      WIN: side === winner ? "Win" : "Fail",
      CHAMPIONS_KILLED: String(lane + (seconds % 7)),
      NUM_DEATHS: "2",
      ASSISTS: "5",
      NEUTRAL_MINIONS_KILLED: "12",
      VISION_SCORE: "9",
    })),
  );
  const metadata = Buffer.from(JSON.stringify({ gameLength: 1000 * seconds, statsJson: JSON.stringify(seats) }));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(metadata.length);
  const buffer = Buffer.concat([Buffer.from("RIOT\x02\x00"), Buffer.alloc(64), metadata, length]);
  return { name: `game-${seconds}.rofl`, mimeType: "application/octet-stream", buffer };
}
