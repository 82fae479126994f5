//! Splits a lobby into teams with the product's own balancer.

use evenmatch_balance::{Budget, Listing, Lobby, Options, Player, PlayerId, Points, Rules, balance};

/// Steps of search for a lobby that has no quick proof. A run has thousands of lobbies.
const SEARCH_STEPS: u64 = 20_000;

/// Sets of seats that must share a team, and sets of which no two may.
#[derive(Default)]
pub(crate) struct Ties {
    pub(crate) together: Vec<Vec<usize>>,
    pub(crate) apart: Vec<Vec<usize>>,
}

pub(crate) struct Splitter {
    rules: Rules,
    lobby: Lobby,
    options: Options,
}

impl Splitter {
    pub(crate) fn new(teams: usize, team_size: usize) -> Self {
        let mut options = Options::default();
        options.teams = Some(teams);
        options.team_size = Some(team_size);
        options.listing = Listing::Top(1);
        options.budget = Budget::work(SEARCH_STEPS);
        let lobby =
            Lobby::new((0..teams * team_size).map(|seat| Player::new(seat.to_string(), Points::ZERO)));
        Self { rules: Rules::builtin("plain").expect("`plain` is built in"), lobby, options }
    }

    /// About how long one split takes.
    pub(crate) fn seconds(teams: usize, team_size: usize) -> f64 {
        let seats = teams * team_size;
        seats as f64 * if teams == 2 && seats <= 12 { 5e-6 } else { 2e-4 }
    }

    pub(crate) fn seats(&self) -> usize {
        self.lobby.players.len()
    }

    /// The seats again, team by team. If the search finds no way to keep the ties, the teams stay as they are.
    pub(crate) fn split<T: Copy>(
        &mut self,
        seats: &[T],
        rating: impl Fn(&T) -> f64,
        ties: Ties,
        seed: u64,
    ) -> Vec<T> {
        for (entry, seat) in self.lobby.players.iter_mut().zip(seats) {
            entry.points = Points::new(rating(seat)).unwrap_or(Points::MAX);
        }
        let ids = |sets: Vec<Vec<usize>>| {
            sets.into_iter().map(|set| set.into_iter().map(PlayerId).collect()).collect()
        };
        self.lobby.parties = ids(ties.together);
        self.lobby.apart = ids(ties.apart);
        self.options.seed = seed;
        let outcome = balance(&self.rules, &self.lobby, &self.options).expect("the format has been checked");
        match outcome.splits().first() {
            Some(split) => split.seats().map(|seat| seats[seat.player.0]).collect(),
            None => seats.to_vec(),
        }
    }
}
