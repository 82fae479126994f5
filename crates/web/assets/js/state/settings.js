// The Settings page's state. What is typed is kept apart from the league, so that a fresh league never overwrites it.

import { ALL_TIME } from "./standings.js";

/**
 * @typedef {object} Fields Everything that can be typed or picked, as its control holds it.
 * @property {string} name
 * @property {string} game A built-in rule set's name, or `OWN_RULES`.
 * @property {string} toml
 * @property {string} system
 * @property {string} laneWeight
 * @property {string} championPool
 * @property {string} scoreboards `on` or `off`.
 * @property {string} ranking
 * @property {string} minGames Empty while the league has no minimum.
 * @property {string} tableSeason The season of the tables to export.
 * @property {string} webhook
 * @property {string} botToken
 * @property {string} season
 *
 * @typedef {keyof Fields} FieldName
 *
 * @typedef {object} State
 * @property {Schema<"LeagueDetails">} league
 * @property {Schema<"Links">["links"]} links
 * @property {Schema<"BotView"> | null} bot Only the local organiser is told of it.
 * @property {Partial<Fields>} edits Only the fields that were changed here.
 * @property {Schema<"MintedLink"> | null} minted The newest link, whose address the server gives only once.
 * @property {Schema<"TuneView"> | null} tuning
 * @property {Schema<"StudyResult">} [study]
 */

export const OWN_RULES = "";

/** @type {FieldName[]} */
export const RULES_FIELDS = ["name", "game", "toml", "system", "laneWeight", "championPool", "scoreboards"];

/** @type {(league: State["league"], links: State["links"], bot?: State["bot"]) => State} */
export const initial = (league, links, bot = null) => ({ league, links, bot, edits: {}, minted: null, tuning: null });

/** @type {(league: State["league"]) => Fields} */
const storedFields = (league) => ({
  name: league.name,
  game: league.own_rules ? OWN_RULES : league.rules,
  toml: league.rules_toml,
  system: league.system,
  laneWeight: String(league.lane_weight),
  championPool: String(league.champion_pool),
  scoreboards: league.scoreboards ? "on" : "off",
  ranking: league.ranking,
  minGames: String(league.min_games ?? ""),
  tableSeason: league.seasons.at(-1)?.name ?? ALL_TIME,
  webhook: "",
  botToken: "",
  season: "",
});

/** @type {(state: State) => Fields} */
export const fields = (state) => ({ ...storedFields(state.league), ...state.edits });

/**
 * A field that is put back as it was counts as untouched.
 * @type {(state: State, name: FieldName, text: string) => State}
 */
export function edit(state, name, text) {
  const edits = { ...state.edits, [name]: text };
  if (text === storedFields(state.league)[name]) delete edits[name];
  return { ...state, edits };
}

/** @type {(state: State) => string | undefined} */
export const pickedGame = (state) => state.edits.game || undefined;

/** @type {(state: State) => boolean} */
export const replacesOwnRules = (state) => Boolean(state.league.own_rules && pickedGame(state));

/**
 * Only what was changed, so that a save cannot revert what another window saved.
 * @type {(state: State) => Schema<"SettingsChange">}
 */
export function settingsChange(state) {
  const { name, toml, system, laneWeight, championPool, scoreboards } = state.edits;
  const change = {
    name,
    rules: pickedGame(state) ?? toml,
    system,
    lane_weight: laneWeight === undefined ? undefined : Number(laneWeight),
    champion_pool: championPool === undefined ? undefined : Number(championPool),
    scoreboards: scoreboards === undefined ? undefined : scoreboards === "on",
  };
  return Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
}

/** @type {(state: State) => Schema<"SettingsChange">} */
export function tableChange({ edits: { ranking, minGames } }) {
  return {
    ...(ranking && { ranking: /** @type {Schema<"Ranking">} */ (ranking) }),
    ...(minGames && { min_games: Number(minGames) }),
  };
}

/**
 * A season that has been removed since it was picked gives way to the latest.
 * @type {(state: State) => string}
 */
export function tableSeason(state) {
  const picked = fields(state).tableSeason;
  const exists = picked === ALL_TIME || state.league.seasons.some(({ name }) => name === picked);
  return exists ? picked : storedFields(state.league).tableSeason;
}

/**
 * The server has taken these fields as they were in `sent`. What was typed since then stays.
 * @type {(state: State, names: FieldName[], sent: State["edits"]) => State}
 */
export function saved(state, names, sent) {
  const edits = { ...state.edits };
  for (const name of names) {
    if (edits[name] === sent[name]) delete edits[name];
  }
  return { ...state, edits };
}

/**
 * A tuning is dropped once it no longer starts from the league's weights.
 * @type {(state: State, league: State["league"]) => State}
 */
export function leagueRead(state, league) {
  const before = state.league;
  const hasSameWeights = league.rules_toml === before.rules_toml && league.champion_pool === before.champion_pool;
  return { ...state, league, tuning: hasSameWeights ? state.tuning : null };
}

/** @type {(state: State, bot: State["bot"]) => State} */
export const botRead = (state, bot) => ({ ...state, bot });

/** @type {(state: State, tuning: State["tuning"]) => State} */
export const tuned = (state, tuning) => ({ ...state, tuning });

/** @type {(state: State, study: Schema<"StudyResult">) => State} */
export const studied = (state, study) => ({ ...state, study });

/** @type {(state: State, link: Schema<"MintedLink">) => State} */
export const linkMinted = (state, link) => ({ ...state, links: [...state.links, link], minted: link });

/** @type {(state: State, number: number) => State} */
export const linkRevoked = (state, number) => ({
  ...state,
  links: state.links.filter((link) => link.number !== number),
  minted: state.minted?.number === number ? null : state.minted,
});

/**
 * @typedef {object} Rewrite A figure that adopting a tuning changes. A tier has one for each division.
 * @property {"role" | "tier" | "off-role" | "autofill" | "champion-pool" | "lanes"} kind
 * @property {string} id The role's id or the tier's English name, and otherwise empty.
 * @property {number[]} before
 * @property {number[]} after
 */

/** @type {(tuning: Schema<"TuneView">, laneWeight: number) => Rewrite[]} */
export function rewrites({ verdict, current, fitted, lanes }, laneWeight) {
  const all = verdict === "recommended" && fitted ? weightRewrites(current, fitted) : [];
  all.push(single("lanes", laneWeight, lanes?.suggested_lane_weight ?? laneWeight));
  return all.filter(({ before, after }) => before.join() !== after.join());
}

/** @type {(kind: Rewrite["kind"], before: number, after: number, id?: string) => Rewrite} */
const single = (kind, before, after, id = "") => ({ kind, id, before: [before], after: [after] });

/** @type {(current: Schema<"Weights">, fitted: Schema<"Weights">) => Rewrite[]} */
function weightRewrites(current, fitted) {
  /** @type {Rewrite[]} */
  const tiers = current.tiers.map(([id, before], index) => ({
    kind: "tier",
    id,
    before,
    after: fitted.tiers[index][1],
  }));
  return [
    ...current.roles.map(([id, weight], index) => single("role", weight, fitted.roles[index][1], id)),
    single("off-role", current.off_role_factor, fitted.off_role_factor),
    single("autofill", current.autofill_factor, fitted.autofill_factor),
    single("champion-pool", current.champion_pool, fitted.champion_pool),
    ...tiers,
  ];
}
