//! A cup's bracket, as an answer shows it.

use evenmatch_league::MatchNumber;
use evenmatch_league::cup::{
    Chances, CupFixture, FixtureState, Format, Reckoning, Stage, TableRow, TieBreak,
};
use evenmatch_report::bracket::Picture;
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::open::OpenCup;
use crate::ChampionView;

/// A bracket, as its results leave it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct BracketView {
    /// Its kind.
    pub format: Format,
    /// Whether a champion may be played only once in a series.
    pub fearless: bool,
    /// In the order of play. A bye is none, and nor is a second final that is of no use.
    pub fixtures: Vec<CupFixtureView>,
    /// One for each round robin.
    pub tables: Vec<CupTable>,
    /// Every team: by its final place, or while it has none by its chance.
    pub standings: Vec<CupStanding>,
    /// The team that has won.
    pub champion: Option<u32>,
    /// A line for each result that a correction has left without a fixture.
    pub unsettled: Vec<String>,
    /// The elimination rounds as SVG, if there are any.
    pub drawing: Option<String>,
}

/// A series between two teams.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupFixtureView {
    /// Its number.
    pub id: u32,
    /// Its round in words, such as "Semi-finals".
    pub round: String,
    /// Whether it is part of a round robin, and so can end level.
    pub in_group: bool,
    /// The most games that it can have, not counting drawn ones where it needs a winner.
    pub best_of: u8,
    /// Its two teams. The first is on the blue side in odd games.
    pub teams: Vec<Contestant>,
    /// Whether it awaits a game.
    pub open: bool,
    /// Whether it needs no more.
    pub decided: bool,
    /// The team that has won it.
    pub winner: Option<u32>,
    /// Its games so far.
    pub games: Vec<CupGameView>,
    /// The league's latest matches between these teams that are no part of the cup, oldest first.
    pub other_matches: Vec<MatchNumber>,
}

/// One side of a fixture.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Contestant {
    /// The team's number, once it is known.
    pub id: Option<u32>,
    /// Its name or, until then, where it comes from.
    pub name: String,
    /// The games that it has won.
    pub wins: usize,
    /// Its chance to win the fixture, while that is open.
    pub chance: Option<f64>,
}

/// One game of a fixture.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupGameView {
    /// Its match. Null for a walkover.
    #[serde(rename = "match")]
    pub number: Option<MatchNumber>,
    /// The team that won. Null for a draw.
    pub winner: Option<u32>,
    /// In the order of the fixture's teams, if they are known.
    pub scores: Option<Vec<f64>>,
    /// With fearless picks, the champions that it has used, from its scoreboard or as they were typed in.
    pub champions: Vec<ChampionView>,
}

/// The table of a round robin.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupTable {
    /// Such as "Group A".
    pub name: String,
    /// How many of its teams go on.
    pub advance: usize,
    /// Whether any of its games has a score. The score difference then says more than that of games.
    pub has_scores: bool,
    /// The best first.
    pub rows: Vec<CupTableRow>,
}

/// One team's decided fixtures.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupTableRow {
    /// The team's number.
    pub team: u32,
    /// Its name.
    pub name: String,
    /// The fixtures that it won.
    pub wins: usize,
    /// Those that ended level.
    pub draws: usize,
    /// Those that it lost.
    pub losses: usize,
    /// Three for a win and one for a draw.
    pub points: usize,
    /// Games won, less games lost.
    pub games: i64,
    /// Goals scored, less goals conceded.
    pub goals: f64,
    /// What puts it ahead of the next team, if their points are equal.
    pub tie_break: Option<TieBreak>,
}

/// Where a team stands in the cup.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupStanding {
    /// The team's number.
    pub team: u32,
    /// Its name.
    pub name: String,
    /// Its seed, counted from 1.
    pub seed: usize,
    /// Its chance to win the cup.
    pub chance: f64,
    /// Its final place, once it has one.
    pub place: Option<usize>,
}

impl CupTable {
    /// A row's score difference if the table has scores, and else its game difference.
    pub fn difference(&self, row: &CupTableRow) -> String {
        format!(
            "{:+}",
            if self.has_scores { (row.goals * 100.0).round() / 100.0 + 0.0 } else { row.games as f64 }
        )
    }
}

impl OpenCup {
    pub(super) fn bracket_view(&self, reckoning: &Reckoning) -> BracketView {
        let Reckoning { bracket, progress, .. } = reckoning;
        let plan = self.cup.plan.clone().unwrap_or_default();
        let chances = Chances::new(&self.cup, &self.field);
        let places = bracket.places(progress);
        let standings =
            self.cup.teams.iter().zip(chances.of_winning(reckoning)).map(|(team, chance)| CupStanding {
                team: team.id.0,
                name: self.names.team(team.id),
                seed: plan.seeds.iter().take_while(|&&seed| seed != team.id).count() + 1,
                chance,
                place: places.iter().find(|(placed, _)| *placed == team.id).map(|&(_, place)| place),
            });
        let standings = standings.sorted_by(|a, b| {
            a.place.cmp(&b.place).then(b.chance.total_cmp(&a.chance)).then(a.seed.cmp(&b.seed))
        });
        let played = bracket.fixtures.iter().zip(&progress.fixtures).filter(|(_, state)| !state.is_skipped);
        let fixtures = played
            .map(|(fixture, state)| self.fixture_view(fixture, state, reckoning, &chances))
            .collect_vec();
        let has_scores = |group| {
            let states = bracket.fixtures.iter().zip(&progress.fixtures);
            states
                .filter(|(fixture, _)| fixture.stage == Stage::Group(group))
                .any(|(_, state)| state.is_decided && state.score.goals != [0.0; 2])
        };
        let tables = progress.tables.iter().enumerate().map(|(group, rows)| CupTable {
            name: self.names.group(bracket, group),
            advance: bracket.advance,
            has_scores: has_scores(group),
            rows: rows.iter().map(|row| self.table_row(row)).collect(),
        });
        let trees = self.trees(bracket, &fixtures);
        let title = super::title(&self.cup, self.names.lang);
        BracketView {
            format: plan.format,
            fearless: plan.fearless,
            tables: tables.collect(),
            standings: standings.collect(),
            champion: bracket.champion(progress).map(|team| team.0),
            unsettled: reckoning
                .unsettled
                .iter()
                .map(|&index| self.names.unsettled(&self.cup.games[index]).say(self.voice))
                .collect(),
            drawing: (!trees.is_empty())
                .then(|| Picture { description: title, trees, ..Picture::default() }.svg()),
            fixtures,
        }
    }

    fn fixture_view(
        &self,
        fixture: &CupFixture,
        state: &FixtureState,
        reckoning: &Reckoning,
        chances: &Chances,
    ) -> CupFixtureView {
        let open_pair = state.pair().filter(|_| state.is_open());
        let chance = open_pair.map(|teams| chances.in_fixture(fixture, teams, state.score));
        let contestant = |slot: usize| Contestant {
            id: state.teams[slot].map(|team| team.0),
            name: self.names.slot(&reckoning.bracket, fixture.slots[slot], state.teams[slot]),
            wins: state.score.wins[slot],
            chance: chance.map(|chance| if slot == 0 { chance } else { 1.0 - chance }),
        };
        let mut games = Vec::new();
        let is_fearless = self.cup.plan.as_ref().is_some_and(|plan| plan.fearless);
        let mut used =
            reckoning.champions(&self.cup, fixture.id, &self.records).into_iter().filter(|_| is_fearless);
        for (index, winner) in reckoning.games_of(&self.cup, fixture.id) {
            let given = &self.cup.games[index];
            let game = self
                .records
                .iter()
                .find(|record| Some(record.number) == given.number())
                .map(|record| &record.game);
            let scores = game.and_then(|game| {
                let mut sides = given.sides(game);
                sides.rotate_left(usize::from(state.teams[0] != Some(given.teams[0])));
                sides.iter().map(|&side| game.teams[side].score).collect()
            });
            let champions = used
                .next()
                .into_iter()
                .flatten()
                .map(|used| ChampionView::of(used, |id| self.names.reference(id)));
            games.push(CupGameView {
                number: given.number(),
                winner: winner.map(|team| team.0),
                scores,
                champions: champions.collect(),
            });
        }
        let others = self
            .other_records
            .iter()
            .filter(|record| open_pair.is_some_and(|teams| self.side_of(teams, &record.game).is_some()));
        CupFixtureView {
            id: fixture.id.0,
            round: self.names.round(&reckoning.bracket, fixture),
            in_group: matches!(fixture.stage, Stage::Group(_)),
            best_of: fixture.best_of,
            teams: vec![contestant(0), contestant(1)],
            open: state.is_open(),
            decided: state.is_decided,
            winner: state.result().map(|[winner, _]| winner.0),
            games,
            other_matches: others.map(|record| record.number).collect(),
        }
    }

    fn table_row(&self, row: &TableRow) -> CupTableRow {
        CupTableRow {
            team: row.team.0,
            name: self.names.team(row.team),
            wins: row.wins,
            draws: row.draws,
            losses: row.losses,
            points: row.points(),
            games: row.games,
            goals: row.goals,
            tie_break: row.tie_break.filter(|_| row.played() > 0),
        }
    }
}
