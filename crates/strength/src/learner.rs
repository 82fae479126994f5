//! The model as a whole: a forecast before each game, and what is learned from it.

use std::collections::BTreeMap;

use evenmatch_balance::Points;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::career::Career;
use crate::margin::Margins;
use crate::marks::Marker;
use crate::player::Placed;
use crate::results::{Duel, Results};
use crate::talent::Talents;
use crate::{Basis, Game, Odds, PlayerId, Team};

/// Raised whenever saved state would differ from a replay.
const STATE_VERSION: u32 = 1;
/// Among many teams, each is set against this many on either side of it.
const NEIGHBOURS: usize = 4;
/// The marks of a larger team are not learned from, as that takes the square of its size.
const MAX_MARKED_TEAM: usize = 64;

/// What a group's games have shown about its players.
#[derive(Clone, Debug)]
pub struct Learner {
    pub(crate) careers: BTreeMap<PlayerId, Career>,
    pub(crate) results: Results,
    pub(crate) talents: Talents,
    marker: Marker,
    margins: Margins,
}

/// What is expected of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// Each team's chance to finish first. Of two, a draw counts half.
    pub chances: Vec<f64>,
    /// What each seat of each team adds to its total, as the balancer counts it.
    pub strengths: Vec<Vec<Points>>,
}

/// How far a group's games have borne out each source.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trust {
    /// How much of a gap between two tiers counts, from 0 to 1.
    pub tiers: f64,
    /// The share of one game's scoreboard that is the player, and not luck.
    pub reliability: f64,
    /// How much of what scoreboards say about a player counts.
    pub scoreboards: f64,
    /// The games whose scoreboards were learned from.
    pub marked_games: u64,
}

impl Default for Learner {
    fn default() -> Self {
        Self::with_further_unknowns(0)
    }
}

impl Learner {
    pub(crate) fn with_further_unknowns(count: usize) -> Self {
        Self {
            careers: BTreeMap::new(),
            results: Results::new(count),
            talents: Talents::new(),
            marker: Marker::default(),
            margins: Margins::new(),
        }
    }

    /// What is expected of a game. Its ranks, scores and statistics are not looked at.
    pub fn forecast(&self, basis: &Basis, game: &Game) -> Forecast {
        let of_team =
            |team: &Team| team.seats.iter().map(|seat| self.seat_strength(basis, seat)).collect_vec();
        let strengths = game.teams().iter().map(of_team).collect_vec();
        let total = |seats: &Vec<Points>| (seats.iter().copied().sum(), seats.len());
        Forecast { chances: self.odds(basis).chances(&strengths.iter().map(total).collect_vec()), strengths }
    }

    /// Learns from the next game, and gives what was expected of it beforehand.
    pub fn record(&mut self, basis: &Basis, game: &Game) -> Forecast {
        let forecast = self.forecast(basis, game);
        self.learn(basis, game, &[]);
        forecast
    }

    /// The win curve, as fitted so far.
    pub fn odds(&self, basis: &Basis) -> Odds {
        let (scale, worth) = (basis.scale, self.shown_tier_worth());
        let counted =
            scale.extra_player().map(|divisions| divisions * self.results.extra_player_worth() / worth);
        Odds {
            slope: self.results.slope() * worth / scale.division(),
            usual_points: scale.median() - counted.unwrap_or(0.0) * scale.division(),
            size_power: if counted.is_none() { self.results.size_power() } else { 0.0 },
            usual_size: self.results.usual_size(),
        }
    }

    /// How far each source is trusted by now.
    pub fn trust(&self) -> Trust {
        Trust {
            tiers: self.results.tier_worth().max(0.0) / self.shown_tier_worth(),
            reliability: self.talents.reliability(),
            scoreboards: self.marks_worth() / self.shown_tier_worth(),
            marked_games: self.talents.games(),
        }
    }

    /// The state, compact and exact, for a cache.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { careers, results, talents, marker, margins } = self;
        postcard::to_allocvec(&(STATE_VERSION, (careers, results, talents, marker, margins)))
            .expect("every part has a known length")
    }

    /// Restores [`Self::to_bytes`], unless the bytes are cut short or from another version. Replay the games then.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (STATE_VERSION, rest) = postcard::take_from_bytes(bytes).ok()? else { return None };
        let (careers, results, talents, marker, margins) = postcard::from_bytes(rest).ok()?;
        Some(Self { careers, results, talents, marker, margins })
    }

    /// Of two teams, it gives the chance that the first had, with any further unknowns counted.
    pub(crate) fn learn(&mut self, basis: &Basis, game: &Game, further: &[f64]) -> f64 {
        let teams = game.teams().iter().map(|team| self.seat(basis, team)).collect_vec();
        let margin = match game.teams() {
            [first, second] => self.margins.measure([first, second]),
            _ => None,
        };
        self.results.begin_game(&teams);
        let (pairs, weight) = pairs(game);
        let extra_player = basis.scale.extra_player();
        let mut chance = 0.5;
        for [first, second] in pairs {
            let outcome = game.teams()[first].outcome_against(&game.teams()[second]);
            let duel = Duel {
                teams: [&teams[first], &teams[second]],
                outcome,
                margin,
                extra_player,
                weight,
                further,
            };
            chance = self.results.learn(&duel, self.talents.relevance);
        }
        self.learn_from_marks(basis, game, &teams);
        self.results.end_game(self.talents.credit());
        chance
    }

    fn seat(&mut self, basis: &Basis, team: &Team) -> Vec<Placed> {
        let place = |seat: &crate::Seat| {
            let mut career = self.career(basis, seat.player, &seat.prior);
            let placed = self.place(basis, seat, &career);
            career.games = career.games.saturating_add(1);
            self.careers.insert(seat.player, career);
            placed
        };
        team.seats.iter().map(place).collect()
    }

    fn learn_from_marks(&mut self, basis: &Basis, game: &Game, teams: &[Vec<Placed>]) {
        if game.seats().all(|seat| seat.statistics.is_empty()) {
            return;
        }
        let standing = |seat: &Placed| seat.expected_points + seat.talent.lead;
        let standings = teams.iter().map(|seats| seats.iter().map(standing).collect()).collect_vec();
        let marks = self.marker.mark(basis.rules, game, &standings);
        let marked = teams.iter().zip(marks).map(|(seats, marks)| {
            seats.iter().zip(marks).filter_map(|(seat, mark)| Some((seat, mark?))).collect_vec()
        });
        let marked = marked.filter(|team| (2..=MAX_MARKED_TEAM).contains(&team.len())).collect_vec();
        if marked.is_empty() {
            return;
        }
        self.talents.learn(&marked);
        self.results.observe_marks(&marked, self.talents.reading());
        for (seat, _) in marked.iter().flatten() {
            let Some(career) = self.careers.get_mut(&seat.player) else { continue };
            career.marked_games = career.marked_games.saturating_add(1);
        }
    }
}

/// The duels that a game counts as, and the weight of each. Together they weigh one less than there are teams.
fn pairs(game: &Game) -> (Vec<[usize; 2]>, f64) {
    let count = game.teams().len();
    let pairs = if count <= 2 * NEIGHBOURS + 1 {
        (0..count).array_combinations().collect_vec()
    } else {
        // Teams often come in the order of their finish, which must not choose their opponents.
        let first_player = |&team: &usize| game.teams()[team].seats.iter().map(|seat| seat.player).min();
        let order = (0..count).sorted_by_key(first_player).collect_vec();
        let pair = |(place, distance): (usize, usize)| [order[place], order[(place + distance) % count]];
        (0..count).cartesian_product(1..=NEIGHBOURS).map(pair).collect()
    };
    let weight = (count - 1) as f64 / pairs.len() as f64;
    (pairs, weight)
}
