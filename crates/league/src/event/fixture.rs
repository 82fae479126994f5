//! An event's teams, and the series of games between them.

use itertools::Itertools;

use super::{Event, Lineup};
use crate::{MatchNumber, Odds, PlayerId};

/// The balancer looks back no further.
pub(super) const MAX_ROUNDS: usize = 100;

/// A team's number in its event. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TeamId(pub u32);

/// A fixture's number in its event. It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FixtureId(pub u32);

/// One of a game's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first.
    Blue,
    /// The second.
    Red,
}

/// A team. It keeps its id from game to game, on either side and through a substitution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventTeam {
    /// Its number.
    pub id: TeamId,
    /// Its players, with their latest roles.
    pub seats: Lineup,
}

/// A series of games between two teams. It takes results until it is decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    /// Its number.
    pub id: FixtureId,
    /// Blue and red, in its next game or else in its last.
    pub teams: [TeamId; 2],
    /// The most games that it can have.
    pub best_of: u8,
    /// Its games so far.
    pub games: Vec<FixtureGame>,
    /// The matches that were games of its series until they were voided.
    pub voided: Vec<MatchNumber>,
    /// Whether a champion can be played only once in it.
    pub fearless: bool,
    /// The champions that were entered by hand, for each of its games in turn.
    pub typed_champions: Vec<Vec<String>>,
    /// The match after which its teams were made.
    pub follows: Option<MatchNumber>,
    /// The win curve as it was when they were.
    pub odds: Odds,
    /// The id of the offer since which it has stood as it is.
    pub since: u32,
}

/// One game of a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FixtureGame {
    /// The match.
    pub number: MatchNumber,
    /// `None` for a draw.
    pub winner: Option<TeamId>,
}

/// Games that were arranged together. Whoever is in none of them sat the round out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Its fixtures. A game that was entered with teams of its own has none.
    pub fixtures: Vec<FixtureId>,
    /// Its matches so far.
    pub games: Vec<MatchNumber>,
    /// Who was still in an earlier round's game, and so did not sit out.
    pub elsewhere: Vec<PlayerId>,
}

pub(super) fn players(lineup: &Lineup) -> Vec<PlayerId> {
    lineup.iter().map(|(player, _)| *player).sorted().collect()
}

impl EventTeam {
    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        self.seats.iter_mut().map(|(player, _)| player)
    }
}

impl Fixture {
    /// A single game that has yet to be played.
    pub fn new(id: FixtureId, teams: [TeamId; 2], odds: Odds, since: u32) -> Self {
        Self {
            id,
            teams,
            best_of: 1,
            games: Vec::new(),
            voided: Vec::new(),
            fearless: false,
            typed_champions: Vec::new(),
            follows: None,
            odds,
            since,
        }
    }

    /// The games that blue and red have won.
    pub fn wins(&self) -> [usize; 2] {
        self.teams.map(|team| self.games.iter().filter(|game| game.winner == Some(team)).count())
    }

    /// The games that the blue and the red team of one of its matches had won after it.
    /// Its winner shows which team was which, even if they did not change sides when they should have.
    pub fn wins_after(&self, number: MatchNumber, has_blue_won: bool) -> Option<[usize; 2]> {
        let place = self.games.iter().position(|game| game.number == number)?;
        let mut teams = self.teams;
        let were_reversed = match self.games[place].winner {
            Some(winner) => (winner == teams[0]) != has_blue_won,
            None => self.has_swapped_sides() == place.is_multiple_of(2),
        };
        if were_reversed {
            teams.reverse();
        }
        Some(teams.map(|team| self.games[..=place].iter().filter(|game| game.winner == Some(team)).count()))
    }

    /// Whether it needs no more games.
    pub fn is_decided(&self) -> bool {
        crate::series::is_decided(self.best_of, self.games.len(), self.wins())
    }

    /// Its latest match.
    pub fn last_game(&self) -> Option<MatchNumber> {
        self.games.last().map(|game| game.number)
    }

    /// The teams change sides after each game that leaves the series open.
    pub(super) fn has_swapped_sides(&self) -> bool {
        !self.games.len().saturating_sub(usize::from(self.is_decided())).is_multiple_of(2)
    }
}

impl Event {
    /// The team with this id.
    pub fn team(&self, id: TeamId) -> Option<&EventTeam> {
        self.teams.iter().find(|team| team.id == id)
    }

    /// The fixture with this id.
    pub fn fixture(&self, id: FixtureId) -> Option<&Fixture> {
        self.fixtures.iter().find(|fixture| fixture.id == id)
    }

    /// The fixtures on offer, in the order in which they are shown. A *table* is a place in this list.
    pub fn tables(&self) -> Vec<&Fixture> {
        self.offer.iter().flat_map(|offer| &offer.fixtures).filter_map(|&id| self.fixture(id)).collect()
    }

    pub(super) fn fixture_mut(&mut self, id: FixtureId) -> Option<&mut Fixture> {
        self.fixtures.iter_mut().find(|fixture| fixture.id == id)
    }

    /// The place of a fixture's round among the rounds.
    pub(super) fn round_of(&self, id: FixtureId) -> Option<usize> {
        self.rounds.iter().position(|round| round.fixtures.contains(&id))
    }

    /// The team that has these players, which is made if there is none.
    pub(super) fn team_for(&mut self, lineup: &Lineup) -> TeamId {
        if let Some(team) = self.teams.iter_mut().find(|team| players(&team.seats) == players(lineup)) {
            team.seats.clone_from(lineup);
            return team.id;
        }
        let id = TeamId(self.take_id());
        self.teams.push(EventTeam { id, seats: lineup.clone() });
        id
    }

    /// Makes a fixture of one game, as part of the offer that is being made.
    pub(super) fn add_fixture(&mut self, game: &[Lineup; 2], odds: Odds) -> &mut Fixture {
        let teams = game.each_ref().map(|lineup| self.team_for(lineup));
        self.drop_lineups_due(teams);
        let id = FixtureId(self.take_id());
        let since = self.offers;
        self.fixtures.push_mut(Fixture::new(id, teams, odds, since))
    }

    /// Takes the games off offer. Those that have been played stay in the event.
    pub fn withdraw_offer(&mut self) {
        self.offer = None;
        self.drop_unused();
    }

    /// Drops the fixtures that were never played and are no longer on offer, and what only they needed.
    pub(super) fn drop_unused(&mut self) {
        let offered = self.offer.as_ref().map_or(&[][..], |offer| &offer.fixtures);
        let is_offered = |round: &Round| round.fixtures.iter().any(|id| offered.contains(id));
        self.rounds.retain(|round| !round.games.is_empty() || is_offered(round));
        let too_old = self.rounds.len().saturating_sub(MAX_ROUNDS);
        self.rounds.extract_if(..too_old, |round| !is_offered(round)).for_each(drop);
        let in_a_round = |id| self.rounds.iter().any(|round| round.fixtures.contains(&id));
        self.fixtures.retain(|fixture| {
            // Who won a series is read from its fixture, for good.
            let is_begun_series = fixture.best_of > 1 && fixture.matches().next().is_some();
            offered.contains(&fixture.id)
                || is_begun_series
                || (!fixture.games.is_empty() && in_a_round(fixture.id))
        });
        for round in &mut self.rounds {
            round.fixtures.retain(|&id| self.fixtures.iter().any(|fixture| fixture.id == id));
        }
        self.teams.retain(|team| self.fixtures.iter().any(|fixture| fixture.teams.contains(&team.id)));
        self.dismissed.retain(|id| offered.contains(id));
        let series = self.tables().into_iter().filter(|fixture| fixture.best_of > 1);
        let in_series = series.flat_map(|fixture| fixture.teams).collect_vec();
        self.lineups_due.retain(|(_, team)| in_series.contains(&team.id));
        if in_series.is_empty() {
            self.replaced.clear();
        }
    }
}
