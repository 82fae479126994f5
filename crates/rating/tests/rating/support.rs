//! Small builders, and simulated histories whose truth is known.

use evenmatch_rating::{
    Evaluation, Lineup, Match, PlayerId, Rater, Rating, Role, Score, Settings, System, Time,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub(crate) const A: PlayerId = PlayerId(0);
pub(crate) const B: PlayerId = PlayerId(1);

#[track_caller]
pub(crate) fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not within {tolerance} of {wanted}");
}

pub(crate) fn every_rater() -> impl Iterator<Item = (System, Rater)> {
    System::ALL.iter().map(|&system| (system, system.into()))
}

pub(crate) fn rater_with(system: System, assignments: &[&str]) -> Rater {
    let mut settings = Settings::from(system);
    assignments.iter().for_each(|assignment| settings.set(assignment).unwrap());
    Rater::new(settings).unwrap()
}

pub(crate) fn rating(rater: &Rater, player: u32) -> f64 {
    rater.estimate(PlayerId(player)).rating.0
}

/// Gives players 0, 1, 2 and so on these ratings.
pub(crate) fn rated(mut rater: Rater, ratings: &[f64]) -> Rater {
    for (id, &rating) in (0..).zip(ratings) {
        rater.set_rating(PlayerId(id), Rating(rating), None).unwrap();
    }
    rater
}

/// Teams of these sizes, filled with players 0, 1, 2 and so on.
pub(crate) fn teams(sizes: &[u32]) -> Lineup {
    let mut next = 0;
    Lineup::new(sizes.iter().map(|size| {
        next += size;
        (next - size..next).map(PlayerId)
    }))
    .unwrap()
}

pub(crate) fn duel(score: Score) -> Match {
    Match::duel(A, B, score).unwrap()
}

/// Player 0 wins, player 1 is second, and so on.
pub(crate) fn race(entrants: u32) -> Match {
    teams(&vec![1; entrants as usize]).ranked(0..entrants).unwrap()
}

pub(crate) fn log_loss(mut rater: Rater, history: &[Match]) -> f64 {
    Evaluation::of(&mut rater, history).unwrap().log_loss().unwrap()
}

/// The forecast of every pair of every match, each made just before its match is recorded.
pub(crate) fn forecasts(rater: &mut Rater, history: &[Match]) -> Vec<Vec<f64>> {
    let forecast = |game: &Match| {
        let chances = rater.forecast(game.lineup()).pairs().map(|pair| pair.2.get()).collect();
        rater.record(game).unwrap();
        chances
    };
    history.iter().map(forecast).collect()
}

/// Players of fixed skill, in log odds. The best performance wins, on the logistic curve.
pub(crate) struct World {
    pub(crate) rng: Xoshiro256PlusPlus,
    pub(crate) skills: Vec<f64>,
    day: f64,
}

impl World {
    pub(crate) fn new(seed: u64, players: usize, spread: f64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut world = Self { rng, skills: Vec::new(), day: 0.0 };
        world.skills = (0..players).map(|_| spread * world.normal()).collect();
        world
    }

    pub(crate) fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.rng.random::<f64>()).sum::<f64>() - 6.0
    }

    /// Random players in teams of these sizes, with a role each by position, a few hours on.
    pub(crate) fn lineup(&mut self, sizes: &[usize], roles: bool) -> Lineup {
        let mut players: Vec<_> = (0..self.skills.len() as u32).map(PlayerId).collect();
        players.shuffle(&mut self.rng);
        let mut players = players.into_iter();
        let seat = |(player, role)| evenmatch_rating::Seat { player, role: roles.then_some(Role(role)) };
        let teams =
            sizes.iter().map(|&size| -> Vec<_> { players.by_ref().take(size).zip(0..).map(seat).collect() });
        self.day += self.rng.random::<f64>();
        Lineup::new(teams).unwrap().at(Time::from_days(self.day))
    }

    /// Plays a lineup. `bonus` adds to a team's strength.
    pub(crate) fn play(&mut self, lineup: Lineup, bonus: impl Fn(&Lineup, usize) -> f64) -> Match {
        let mut performances = Vec::new();
        for (index, team) in lineup.teams().enumerate() {
            let total: f64 = team.iter().map(|seat| self.skills[seat.player.index()]).sum();
            let luck = -(-self.rng.random::<f64>().ln()).ln();
            performances.push(total / (team.len() as f64).sqrt() + bonus(&lineup, index) + luck);
        }
        let rank = |own: &f64| performances.iter().filter(|&other| other > own).count() as u32;
        lineup.ranked(performances.iter().map(rank)).unwrap()
    }

    pub(crate) fn history(&mut self, matches: usize, sizes: &[usize]) -> Vec<Match> {
        let game = |_| {
            let lineup = self.lineup(sizes, false);
            self.play(lineup, |_, _| 0.0)
        };
        (0..matches).map(game).collect()
    }

    /// Every shape of match, with ties, roles, sides and missing times. Needs 40 players.
    pub(crate) fn medley(&mut self, matches: usize) -> Vec<Match> {
        let shapes: [&[usize]; 8] =
            [&[1, 1], &[1, 1], &[1, 1], &[5, 5], &[2, 3], &[2, 1, 3], &[1; 7], &[1; 36]];
        let game = |_| {
            let (shape, roles) = (shapes[self.rng.random_range(0..8)], self.rng.random());
            let mut lineup = self.lineup(shape, roles);
            if self.rng.random_bool(0.3) {
                lineup = lineup.with_first_side(1).unwrap();
            }
            if self.rng.random_bool(0.1) {
                lineup = lineup.at(None);
            }
            let game = self.play(lineup.clone(), |_, _| 0.0);
            let tie = if self.rng.random_bool(0.2) { 2 } else { 1 };
            lineup.ranked(game.ranks().iter().map(|rank| rank / tie)).unwrap()
        };
        (0..matches).map(game).collect()
    }
}
