// The form that corrects a match, and the one request that it comes to.

/** @typedef {Schema<"MatchView">} Match */
/** @typedef {Partial<Schema<"Correction">>} Correction */

/**
 * Everything is as its control holds it.
 * @typedef {object} Seat
 * @property {number} key Its place among the match's seats, or a later number if it was added.
 * @property {string} player
 * @property {string} team
 * @property {string} role
 * @property {string} champion
 * @property {string} kills
 * @property {string} deaths
 * @property {string} assists
 *
 * @typedef {{ place: string, score: string }} Team
 *
 * @typedef {object} Form
 * @property {string} winner A team's index, "draw", or empty to go by the places.
 * @property {string} absent The id of someone who did not play.
 * @property {string} substitute The id of who did.
 * @property {string} note
 * @property {string} time
 * @property {string} length
 * @property {Team[]} teams
 * @property {Seat[]} seats
 * @property {number} nextKey
 * @property {boolean} isUnfolded
 */

export const FIGURES = /** @type {const} */ (["kills", "deaths", "assists"]);
const LINE = /** @type {const} */ (["champion", ...FIGURES]);
const LENGTH = /^(\d{1,4})(?::([0-5]\d))?$/;

/** @type {(value: unknown) => string} */
const text = (value) => String(value ?? "");

/** @type {(match: Match, champion: (name: string) => string) => Form} */
export function initial(match, champion) {
  const seated = match.teams.flatMap(({ players }, team) => players.map((seat) => ({ ...seat, team })));
  const seats = seated.map(({ id, team, role, performance }, key) => ({
    key,
    player: text(id),
    team: text(team),
    role: text(role),
    champion: champion(text(performance?.champion)),
    kills: text(performance?.kills),
    deaths: text(performance?.deaths),
    assists: text(performance?.assists),
  }));
  const { duration } = match;
  return {
    winner: "",
    absent: "",
    substitute: "",
    note: "",
    time: clockTime(match),
    length: typeof duration === "number" ? `${Math.floor(duration / 60)}:${text(duration % 60).padStart(2, "0")}` : "",
    teams: match.teams.map(({ rank, score }) => ({ place: text(rank), score: text(score) })),
    seats,
    nextKey: seats.length,
    isUnfolded: false,
  };
}

/**
 * A sheet's times have no time zone, and are kept as UTC.
 * @type {(match: Match) => string}
 */
function clockTime({ played_at: playedAt, source }) {
  if (!playedAt) return "";
  const time = new Date(playedAt);
  const behind = source === "sheet" ? 0 : time.getTimezoneOffset();
  return new Date(time.getTime() - 60000 * behind).toISOString().slice(0, 16);
}

/** @type {(form: Form, fields: Partial<Form>) => Form} */
export const edit = (form, fields) => ({ ...form, ...fields });

/** @type {(form: Form, side: number, fields: Partial<Team>) => Form} */
export function editTeam(form, side, fields) {
  const teams = teamsOf(form).map((team, index) => (index === side ? { ...team, ...fields } : team));
  return { ...form, teams, winner: form.teams.length > 2 && "place" in fields ? "" : form.winner };
}

/**
 * The teams, with the places that a chosen winner gives them.
 * @type {(form: Form) => Team[]}
 */
export function teamsOf({ teams, winner }) {
  if (winner === "" || teams.length === 2) return teams;
  return teams.map((team, side) => ({ ...team, place: [text(side), "draw"].includes(winner) ? "1" : "2" }));
}

/**
 * The seats, with the substitute in theirs.
 * @type {(form: Form) => Seat[]}
 */
export function seatsOf({ seats, absent, substitute }) {
  return seats.map((seat) => (substitute && absent && seat.player === absent ? { ...seat, player: substitute } : seat));
}

/** @type {(form: Form, seats: Seat[]) => Form} */
const reseated = (form, seats) => ({ ...form, seats, absent: "", substitute: "" });

/**
 * A player who is put in another's seat trades seats with them.
 * @type {(form: Form, key: number, fields: Partial<Seat>) => Form}
 */
export function editSeat(form, key, fields) {
  const seats = seatsOf(form);
  const leaver = text(seats.find((seat) => seat.key === key)?.player);
  const edited = seats.map((seat) => {
    if (seat.key === key) return { ...seat, ...fields };
    return fields.player && seat.player === fields.player ? { ...seat, player: leaver } : seat;
  });
  return reseated(form, edited);
}

/** @type {(form: Form, key: number) => Form} */
export function removeSeat(form, key) {
  const others = seatsOf(form).filter((seat) => seat.key !== key);
  return reseated(form, others);
}

/**
 * In a free-for-all the newcomer is a team of their own, and otherwise joins the smallest.
 * @type {(form: Form) => Form}
 */
export function addSeat(form) {
  const sizes = form.teams.map((_, side) => form.seats.filter(({ team }) => team === text(side)).length);
  const isAlone = sizes.length > 2 && sizes.every((size) => size === 1);
  const team = text(isAlone ? sizes.length : sizes.indexOf(Math.min(...sizes)));
  const seat = { key: form.nextKey, player: "", team, role: "", champion: "", kills: "", deaths: "", assists: "" };
  const teams = isAlone ? [...form.teams, { place: text(sizes.length + 1), score: "" }] : form.teams;
  return { ...reseated(form, [...seatsOf(form), seat]), teams, nextKey: form.nextKey + 1 };
}

/**
 * The indices of the teams that still have players.
 * @type {(form: Form) => number[]}
 */
const sidesOf = (form) => [...form.teams.keys()].filter((side) => form.seats.some(({ team }) => team === text(side)));

/**
 * The word for what keeps the form from being sent, if anything does.
 * @type {(before: Form, form: Form) => string | undefined}
 */
export function faultOf(before, form) {
  const teams = sidesOf(form).map((side) => teamsOf(form)[side]);
  const scores = teams.map((team) => team.score.trim());
  const wasPartial = scores.join() === before.teams.map((team) => team.score).join();
  const faults = {
    "pick-both": (form.absent === "") !== (form.substitute === ""),
    "seat-is-empty": form.seats.some((seat) => seat.player === ""),
    "team-is-empty": teams.length < 2,
    "bad-scores": !wasPartial && scores.some(Boolean) && scores.some((score) => !score || !Number.isFinite(+score)),
    "bad-places": teams.some((team) => !/^\d+$/.test(team.place.trim())),
    "bad-figures": form.seats.some((seat) => FIGURES.some((figure) => !/^\d{0,6}$/.test(seat[figure].trim()))),
    "bad-length": form.length !== before.length && form.length.trim() !== "" && !LENGTH.test(form.length.trim()),
    "time-is-empty": form.time === "" && before.time !== "",
  };
  return Object.entries(faults).find(([, isFaulty]) => isFaulty)?.[0];
}

/**
 * Only what differs is sent, so that what someone else has changed meanwhile stays.
 * @type {(match: Match, before: Form, form: Form) => Correction}
 */
export function correctionOf(match, before, form) {
  const parts = [resultOf(before, form), scoresOf(before, form), lengthOf(before, form), seating(match, before, form)];
  const clear = parts.flatMap((part) => part.clear ?? []);
  const zone = match.source === "sheet" ? "Z" : "";
  return {
    ...Object.assign({}, ...parts),
    ...(clear.length > 0 && { clear }),
    ...(form.time !== before.time && { played_at: new Date(form.time + zone).toISOString() }),
    ...(form.note.trim() !== "" && { note: form.note.trim() }),
  };
}

/** @type {(before: Form, form: Form) => Correction} */
function resultOf(before, form) {
  const sides = sidesOf(form);
  const isSameTeams = sides.join() === [...before.teams.keys()].join();
  if (isSameTeams && form.winner !== "") {
    return { result: form.winner === "draw" ? "draw" : { winner: Number(form.winner) } };
  }
  const ranks = sides.map((side) => Number(teamsOf(form)[side].place));
  return isSameTeams && ranks.join() === before.teams.map((team) => team.place).join() ? {} : { result: { ranks } };
}

/** @type {(before: Form, form: Form) => Correction} */
function scoresOf(before, form) {
  const scores = sidesOf(form).map((side) => form.teams[side].score.trim());
  const old = before.teams.map((team) => team.score);
  if (scores.join() === old.join()) return {};
  if (scores.some(Boolean)) return { scores: scores.map(Number) };
  return old.some(Boolean) ? { clear: ["scores"] } : {};
}

/** @type {(before: Form, form: Form) => Correction} */
function lengthOf(before, form) {
  if (form.length.trim() === before.length) return {};
  const [, minutes, seconds = 0] = form.length.trim().match(LENGTH) ?? [];
  return minutes ? { duration: 60 * Number(minutes) + Number(seconds) } : { clear: ["duration"] };
}

/**
 * The parts of a seat's scoreboard line that were changed. One that was emptied is null.
 * @type {(seat: Seat, old: Seat | undefined) => Partial<Schema<"Performance">>}
 */
function lineChanges(seat, old) {
  const changed = LINE.filter((name) => seat[name].trim() !== text(old?.[name]));
  const entries = changed.map((name) => {
    const value = seat[name].trim();
    if (value === "") return [name, null];
    return [name, name === "champion" ? value : Number(value)];
  });
  return Object.fromEntries(entries);
}

/** @type {(match: Match, before: Form, form: Form) => Correction} */
function seating(match, before, form) {
  const seats = seatsOf(form).map((seat) => {
    const old = before.seats.at(seat.key);
    return { seat, old, line: lineChanges(seat, old), player: Number(seat.player) };
  });
  const needsAllTeams =
    seats.length !== before.seats.length ||
    sidesOf(form).length !== before.teams.length ||
    seats.some(({ seat, old, line }) => seat.role !== old?.role || Object.values(line).includes(null));
  if (needsAllTeams) return allTeams(match, before, form);
  const lists = {
    replace: seats
      .filter(({ seat, old }) => seat.player !== old?.player)
      .map(({ old, player }) => ({ old: Number(old?.player), new: player })),
    moves: seats
      .filter(({ seat, old }) => seat.team !== old?.team)
      .map(({ seat, player }) => ({ player, team: Number(seat.team) })),
    scoreboard: seats
      .filter(({ line }) => Object.keys(line).length > 0)
      .map(({ line, player }) => ({ player, performance: line })),
  };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
}

/**
 * The server leaves a player the role and the line that they had, unless others are given.
 * @type {(match: Match, before: Form, form: Form) => Correction}
 */
function allTeams(match, before, form) {
  const lines = match.teams.flatMap((team) => team.players.map((seat) => seat.performance));
  const seats = seatsOf(form);
  /** @param {Seat} seat */
  const formerOf = (seat) => before.seats.find(({ player }) => player === seat.player);
  const clearsRoles = seats.some((seat) => seat.role === "" && formerOf(seat)?.role);
  /** @type {(seat: Seat) => Schema<"SeatRequest">} */
  const request = (seat) => {
    const former = formerOf(seat);
    const line = { ...lines[seat.key], ...lineChanges(seat, before.seats.at(seat.key)) };
    const keepsLine = JSON.stringify(line) === JSON.stringify((former && lines[former.key]) ?? {});
    return {
      player: Number(seat.player),
      ...(seat.role !== "" && (clearsRoles || seat.role !== former?.role) && { role: seat.role }),
      ...(!keepsLine && { performance: line }),
    };
  };
  const teams = sidesOf(form).map((side) => seats.filter(({ team }) => team === text(side)).map(request));
  return { teams, ...(clearsRoles && { clear: ["roles"] }) };
}
