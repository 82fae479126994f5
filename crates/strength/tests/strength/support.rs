use evenmatch_balance::{Points, Rules};
use evenmatch_strength::{Basis, Game, Learner, PlayerId, Prior, Scale, Seat, Strength, Team};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub(crate) fn lol() -> Rules {
    Rules::builtin("lol").unwrap()
}

pub(crate) fn basis(rules: &Rules) -> Basis<'_> {
    Basis::new(rules, Scale::of_ladder([]))
}

pub(crate) fn tier(points: f64) -> Prior {
    let mut prior = Prior::default();
    prior.tier = Points::new(points);
    prior
}

/// Of a player without a tier.
pub(crate) fn seat(player: u64) -> Seat<'static> {
    Seat::new(PlayerId(player), Prior::default())
}

pub(crate) fn strength(learner: &Learner, rules: &Rules, player: u64) -> Strength {
    learner.strength(&basis(rules), PlayerId(player), Prior::default())
}

pub(crate) fn replay(rules: &Rules, games: &[Game]) -> Learner {
    let mut learner = Learner::default();
    games.iter().for_each(|game| drop(learner.record(&basis(rules), game)));
    learner
}

pub(crate) struct Luck(Xoshiro256PlusPlus);

impl Luck {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Nearly normal.
    pub(crate) fn noise(&mut self) -> f64 {
        (0..12).map(|_| self.0.random::<f64>()).sum::<f64>() - 6.0
    }

    /// Games of five a side at random. A team's log odds are its players' `skill` less the other's. `fill` is
    /// given each seat with its place in the team.
    pub(crate) fn games(
        &mut self,
        players: u64,
        count: usize,
        skill: impl Fn(u64) -> f64,
        fill: impl Fn(&mut Seat<'static>, usize, &mut Self),
    ) -> Vec<Game<'static>> {
        let mut everyone: Vec<_> = (0..players).collect();
        let play = |_| {
            everyone.shuffle(&mut self.0);
            let sides = [&everyone[..5], &everyone[5..10]];
            let [first, second] = sides.map(|side| side.iter().map(|&player| skill(player)).sum::<f64>());
            let first_wins = self.0.random_bool(1.0 / (1.0 + (second - first).exp()));
            let team = |(side, wins): (&[u64], bool)| {
                let mut seats: Vec<_> = side.iter().map(|&player| seat(player)).collect();
                seats.iter_mut().enumerate().for_each(|(place, seat)| fill(seat, place, self));
                Team::new(if wins { 1 } else { 2 }, seats)
            };
            Game::new([(sides[0], first_wins), (sides[1], !first_wins)].map(team)).unwrap()
        };
        (0..count).map(play).collect()
    }
}

/// From -1 to 1 over twenty players.
pub(crate) fn spread(player: u64) -> f64 {
    (player as f64 - 9.5) / 9.5
}

/// Kills that show a player's `spread` through as much noise.
pub(crate) fn with_kills(seat: &mut Seat<'static>, _: usize, luck: &mut Luck) {
    seat.statistics.push(("kills", 10.0 * (0.4 * spread(seat.player.0) + 0.3 * luck.noise()).exp()));
}

/// Each game's forecast for the first team, and whether that won.
pub(crate) fn forecasts(rules: &Rules, games: &[Game]) -> Vec<(f64, bool)> {
    let mut learner = Learner::default();
    games
        .iter()
        .map(|game| (learner.record(&basis(rules), game).chances[0], game.teams()[0].rank == 1))
        .collect()
}

pub(crate) fn log_loss(forecasts: &[(f64, bool)]) -> f64 {
    let loss = |&(chance, won): &(f64, bool)| -(if won { chance } else { 1.0 - chance }).ln();
    forecasts.iter().map(loss).sum::<f64>() / forecasts.len() as f64
}

/// The same games, each team changed.
pub(crate) fn changed(
    games: &[Game<'static>],
    mut change: impl FnMut(&mut Team<'static>),
) -> Vec<Game<'static>> {
    let change = |game: &Game<'static>| {
        let mut teams = game.teams().to_vec();
        teams.iter_mut().for_each(&mut change);
        Game::new(teams).unwrap()
    };
    games.iter().map(change).collect()
}
