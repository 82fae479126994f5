// A bracket: the fixtures to play, the drawing, the tables and the chances.

import { fromServer, h } from "../../dom.js";
import { nextFixtures } from "../../state/cup.js";
import { button, notes, panel, table } from "../../ui.js";
import { percent, signed, t } from "../../words.js";
import { championsDialog, correctionDialog, record, resultDialog } from "./results.js";
import { section } from "./sync.js";
import { teamName } from "./teams.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"CupFixtureView">} Fixture */

/** @type {(cup: Cup, bracket: Schema<"BracketView">, page: Page) => Child} */
export function bracketPanels(cup, bracket, page) {
  const { fixtures, champion, drawing, tables, unsettled } = bracket;
  const next = nextFixtures(fixtures);
  const later = fixtures.filter((fixture) => fixture.open && !next.includes(fixture));
  const played = fixtures.filter((fixture) => fixture.games.length > 0);
  /** @param {Fixture[]} open */
  const cards = (open) =>
    h(
      ".cards.fixtures",
      {},
      open.map((fixture) => openFixture(fixture, bracket.fearless, page)),
    );
  const tree = drawing && h("figure.bracket", { tabIndex: 0 }, fromServer("div", drawing));
  return [
    champion && h("p.outcome.champion.name", {}, t("cup-champion", { team: teamName(cup, champion) })),
    next.length > 0 && [page.league.isOrganiser && h("p.small.dim", {}, t("cup-tap-winner")), cards(next)],
    later.length > 0 && section(page, "later", t("cup-later-fixtures", { count: later.length }), () => cards(later)),
    tables.length > 0 &&
      panel(null, h(".columns", {}, tables.map(groupTable)), h("p.small.dim", {}, t("cup-tie-breaks"))),
    tree && panel(t("cup-bracket"), tree),
    standingsPanel(bracket),
    unsettled.length > 0 && panel(t("cup-unsettled"), notes(unsettled)),
    played.length > 0 &&
      section(page, "results", t("cup-results"), () =>
        played.toReversed().map((fixture) => playedFixture(fixture, page)),
      ),
  ];
}

/** @param {Fixture} fixture */
const heading = ({ id, round }) => t("cup-fixture", { fixture: id, round });

/** @type {(fixture: Fixture, isFearless: boolean, page: Page) => HTMLElement} */
function openFixture(fixture, isFearless, page) {
  const { id, teams, games, best_of: bestOf } = fixture;
  const game = games.length + 1;
  const { isOrganiser } = page.league;
  const sides = teams.map((team, slot) => {
    const content = [h("span.name", {}, team.name), h("span.small", {}, percent(team.chance))];
    const style = `.contestant.side-${(slot + games.length) % 2}`;
    const won = () => record(page, { fixture: id, game, winner: team.id });
    // A key for each game, so that the second half of a double tap finds no button.
    const properties = { key: `${game} ${slot}`, "aria-label": t("cup-team-won", { team: team.name }) };
    return isOrganiser ? button(content, won, style, properties) : h(style, {}, content);
  });
  const series =
    bestOf > 1 &&
    t("cup-series", { first: teams[0].wins, second: teams[1].wins, game, series: t("series-of", { count: bestOf }) });
  const others = fixture.other_matches.map((match) =>
    button(t("cup-count-match", { match }), () => record(page, { fixture: id, game, match }), ".small"),
  );
  return h(
    "section.panel.fixture",
    { key: id, "data-fixture": id },
    h(
      ".row",
      {},
      h("h3.grow", {}, heading(fixture)),
      isOrganiser && button("⋯", () => resultDialog(fixture, page), ".quiet", { "aria-label": t("cup-other-result") }),
    ),
    series && h("p.series", {}, series),
    h(
      ".contestants",
      {},
      sides,
      teams.map((team) => h("p.small.dim.name", {}, membersOf(team.id, page))),
    ),
    isFearless && games.map((_, index) => championsOf(fixture, index + 1, page)),
    isOrganiser && others.length > 0 && h(".row", {}, others),
  );
}

/** @type {(id: number | null | undefined, page: Page) => string} */
function membersOf(id, { store }) {
  const players = store.state.cup.teams.find((team) => team.id === id)?.players ?? [];
  return players.map(({ name }) => name.replace(/#[^#]+$/, "")).join(", ");
}

/** @type {(fixture: Fixture, game: number, page: Page) => HTMLElement} */
function championsOf(fixture, game, page) {
  const used = fixture.games[game - 1].champions;
  const chips = used.map(({ name, repeats }) =>
    h("span.chip", { class: Boolean(repeats) && "repeated" }, page.champion(name)),
  );
  const typed = used.filter(({ player }) => !player).map(({ name }) => page.champion(name));
  const enter = button(t("enter-champions"), () => championsDialog(fixture.id, game, typed.join(", "), page), ".small");
  const content = [
    chips,
    page.league.isOrganiser ? enter : chips.length === 0 && h("span.dim.small", {}, t("champions-unknown")),
  ];
  return h(".used-in", {}, h("span.dim.small", {}, t("game-number", { number: game })), h(".chips", {}, content));
}

/** @type {(fixture: Fixture, page: Page) => HTMLElement} */
function playedFixture(fixture, page) {
  const [one, other] = fixture.teams;
  const scores = fixture.games.map((game) => (game.match ? game.scores?.join(":") : t("cup-walkover"))).filter(Boolean);
  const name = (/** @type {typeof one} */ team) =>
    h("span.name", { class: team.id === fixture.winner && "good" }, team.name);
  const line = h("span", {}, name(one), h("b", {}, ` ${one.wins}-${other.wins} `), name(other));
  return h(
    ".bidder.played",
    { key: fixture.id, "data-played": fixture.id },
    h("span.words", {}, h("span.small.dim", {}, [heading(fixture), ...scores].join(" · ")), line),
    page.league.isOrganiser && button(t("correct"), () => correctionDialog(fixture, page), ".small"),
  );
}

/** @param {Schema<"CupTable">} group */
function groupTable({ name, advance, rows, has_scores: hasScores }) {
  /** @param {Schema<"CupTableRow">} row */
  const team = (row) => [
    h("span.name", { class: rows.indexOf(row) < advance && "good" }, row.name),
    row.tie_break && h(".small.dim.tie-break", {}, t(`cup-ahead-${row.tie_break}`)),
  ];
  /** @type {Column<Schema<"CupTableRow">>[]} */
  const columns = [
    ["", (row) => rows.indexOf(row) + 1, ".dim"],
    [name, team],
    [t("cup-record"), (row) => `${row.wins}-${row.draws}-${row.losses}`, ".number"],
    hasScores
      ? [t("cup-score-difference"), (row) => signed(row.goals), ".number"]
      : [t("cup-game-difference"), (row) => signed(row.games), ".number"],
    [t("cup-points"), (row) => h("b", {}, row.points), ".number"],
  ];
  return table(columns, rows);
}

/** @param {Schema<"BracketView">} bracket */
function standingsPanel({ standings, champion }) {
  /** @param {Schema<"CupStanding">} standing */
  const figure = ({ place, chance }) => {
    if (place) return h("span.dim", {}, t("cup-place", { place }));
    // A team that is still in has some chance, and none is certain.
    return chance < 0.005 ? "<1%" : chance >= 0.995 ? ">99%" : percent(chance);
  };
  /** @type {Column<Schema<"CupStanding">>[]} */
  const columns = [
    [t("cup-team"), (standing) => h("span.name", {}, standing.name)],
    [t("cup-seed"), (standing) => standing.seed, ".number.dim"],
    ["", figure, ".number"],
  ];
  return h(
    "section.panel.cup-standings",
    {},
    h("h2", {}, champion ? t("cup-final-places") : t("cup-title-chances")),
    table(columns, standings),
  );
}
