//! Splits a lobby into teams with the product's own balancer.

use evenmatch_balance::{Budget, Listing, Lobby, Options, Player, Points, Rules, balance};

use super::settings::Format;

/// Steps of search for a lobby that has no quick proof. A run has thousands of lobbies.
const SEARCH_STEPS: u64 = 20_000;

pub(super) struct Captain {
    rules: Rules,
    lobby: Lobby,
    options: Options,
}

impl Captain {
    /// `None` if the format leaves nothing to balance, or asks for random teams.
    pub(super) fn new(format: &Format) -> Option<Self> {
        if !format.balance || format.team_size == 1 {
            return None;
        }
        let mut options = Options::default();
        options.teams = Some(format.teams.into());
        options.team_size = Some(format.team_size.into());
        options.listing = Listing::Top(1);
        options.budget = Budget::work(SEARCH_STEPS);
        let lobby = Lobby::new((0..format.seats()).map(|seat| Player::new(seat.to_string(), Points::ZERO)));
        Some(Self { rules: Rules::builtin("plain").expect("`plain` is built in"), lobby, options })
    }

    /// Reorders the seats team by team.
    pub(super) fn split(&mut self, seats: &mut Vec<u32>, rating: impl Fn(u32) -> f64, seed: u64) {
        for (entry, &player) in self.lobby.players.iter_mut().zip(seats.iter()) {
            entry.points = Points::new(rating(player)).unwrap_or(Points::MAX);
        }
        self.options.seed = seed;
        let outcome = balance(&self.rules, &self.lobby, &self.options).expect("the format has been checked");
        if let Some(split) = outcome.splits().first() {
            *seats = split.seats().map(|seat| seats[seat.player.0]).collect();
        }
    }
}
