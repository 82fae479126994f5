//! A series on offer: its length, and the champions that fearless picks have used up.

use itertools::Itertools;

use super::{Event, Fixture};
use crate::{Game, MatchNumber, Record, SeriesResult, UsedChampion, champions_used};

/// The length of a series for which only fearless picks were asked.
const USUAL_SERIES: u8 = 3;

/// What is asked of a series. Whatever is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeriesTerms {
    /// The most games that it can have.
    pub best_of: Option<u8>,
    /// Whether a champion can be played only once in it.
    pub fearless: Option<bool>,
}

impl SeriesTerms {
    pub(super) fn of(fixture: &Fixture) -> Self {
        Self { best_of: Some(fixture.best_of), fearless: Some(fixture.fearless) }
    }

    /// A single game has no fearless picks, so asking for them makes it a series.
    pub(super) fn apply(self, fixture: &mut Fixture) {
        let is_too_short = self.fearless == Some(true) && fixture.best_of == 1;
        fixture.best_of = self.best_of.unwrap_or(if is_too_short { USUAL_SERIES } else { fixture.best_of });
        fixture.fearless = self.fearless.unwrap_or(fixture.fearless) && fixture.best_of > 1;
    }
}

impl Fixture {
    /// Every match that has been one of its games, void ones included.
    pub fn matches(&self) -> impl Iterator<Item = MatchNumber> {
        self.games.iter().map(|game| game.number).chain(self.voided.iter().copied())
    }

    /// How many of its games have a result or are on now.
    pub fn games_begun(&self) -> usize {
        self.games.len() + usize::from(!self.is_decided())
    }

    /// The champions that each of those games has used.
    pub fn champions(&self, records: &[Record]) -> Vec<Vec<UsedChampion>> {
        let record = |number| records.iter().find(|record| record.number == number);
        let games: Vec<&Game> =
            self.games.iter().map_while(|game| Some(&record(game.number)?.game)).collect();
        let mut used = champions_used(&games, &self.typed_champions);
        used.resize(self.games_begun(), Vec::new());
        used
    }

    /// Sets a void game aside. What was typed for it goes to the game that will be recorded in its place.
    pub(super) fn set_aside(&mut self, number: MatchNumber) {
        let Some(index) = self.games.iter().position(|game| game.number == number) else { return };
        if self.best_of > 1 {
            self.voided.push(number);
        }
        if !self.typed_champions.is_empty() {
            let played = self.games.len();
            self.typed_champions.resize(played.max(self.typed_champions.len()), Vec::new());
            self.typed_champions[index..played].rotate_left(1);
        }
    }
}

impl Event {
    /// Changes the series at a table. It keeps its teams and its score, so a longer one may be open again.
    pub fn set_terms(&mut self, table: usize, terms: SeriesTerms) {
        let Some(id) = self.tables().get(table).map(|fixture| fixture.id) else { return };
        self.change_fixture(id, |fixture| terms.apply(fixture));
    }

    /// The champions that have been typed in for each begun game at a table, to change them.
    pub fn typed_champions_mut(&mut self, table: usize) -> Option<&mut Vec<Vec<String>>> {
        let id = self.tables().get(table)?.id;
        let fixture = self.fixture_mut(id)?;
        let games = fixture.games_begun().max(fixture.typed_champions.len());
        fixture.typed_champions.resize(games, Vec::new());
        Some(&mut fixture.typed_champions)
    }

    /// Its series that are over, in the order in which they ended.
    pub fn series_results(&self, records: &[Record]) -> Vec<SeriesResult> {
        let results = self.fixtures.iter().filter_map(|fixture| SeriesResult::of(fixture, records));
        results.sorted_by_key(|series| series.matches.iter().max().copied()).collect()
    }
}
