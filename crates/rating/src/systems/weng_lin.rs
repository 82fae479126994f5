//! The Plackett-Luce update of Weng and Lin, "A Bayesian Approximation Method for Online Ranking"
//! (2011), with running sums in place of its loops over pairs.
//!
//! Two departures. A team is the sum of its players' leads over a newcomer, plus a set worth for
//! each player. Summing whole ratings would let the scale's origin decide uneven matches.
//! And teams that tie ahead of others share the places that they fill, as in Efron's treatment of
//! tied times (1977). The paper has them share one place, which can put them below those they beat.

use serde::{Deserialize, Serialize};

use crate::forecast::Contender;
use crate::model::{ByPlayer, Model};
use crate::settings::settings;
use crate::{Estimate, Forecast, Lineup, Match, PlayerId, Points, Rating};

settings! {
    /// The settings of Weng-Lin. The defaults keep the paper's proportions, at 42 times its scale.
    WengLinSettings {
        /// A newcomer's rating.
        start = 1500.0 in -1e6..=1e6,
        /// A newcomer's uncertainty.
        deviation = 350.0 in 0.001..=1e4,
        /// How much a team's performance varies from match to match.
        beta = 175.0 in 0.001..=1e4,
        /// How far skill drifts in a match, which keeps ratings from freezing.
        drift = 10.0 in 0.0..=1e4,
        /// What one more player is worth to a team, in points.
        extra_player = 500.0 in 0.0..=1e5,
        /// What the first side is worth, in points.
        first_side = 0.0 in -1e4..=1e4,
    }
}

/// The paper's kappa: the least share of a variance that survives a match.
const MIN_VARIANCE_KEPT: f64 = 1e-4;
/// Keeps the squares of the weights, and their reciprocals, finite after any upset.
const MIN_LOG_WEIGHT: f64 = -300.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Player {
    mean: f64,
    variance: f64,
}

#[derive(Clone, Copy, Debug)]
struct Team {
    mean: f64,
    variance: f64,
    /// `exp(mean / c)`, relative to the strongest team.
    weight: f64,
    /// The total weight of the teams that finished level with this one or behind it.
    remaining: f64,
    /// The part of that which finished level, this team's own included.
    tied: f64,
}

/// Sums over the places that a team could have taken: its chance of each per unit of its weight,
/// and the square of that.
#[derive(Clone, Copy, Default)]
struct Exposure {
    shares: f64,
    squares: f64,
}

impl Exposure {
    #[inline]
    fn add(&mut self, share: f64) {
        self.shares += share;
        self.squares += share * share;
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WengLin {
    pub(crate) settings: WengLinSettings,
    players: ByPlayer<Player>,
    /// Kept between matches so that an update allocates nothing.
    #[serde(skip)]
    scratch: Vec<Team>,
}

impl WengLin {
    pub(crate) fn new(settings: WengLinSettings) -> Self {
        let variance = settings.deviation * settings.deviation;
        let players = ByPlayer::new(Player { mean: settings.start, variance });
        Self { settings, players, scratch: Vec::new() }
    }

    /// Fills `teams` and returns the square of the paper's `c`, the scale of the match.
    #[inline]
    fn gather(&self, lineup: &Lineup, teams: &mut Vec<Team>) -> f64 {
        let WengLinSettings { start, beta, drift, extra_player, first_side, .. } = self.settings;
        teams.clear();
        let mut scale_squared = 0.0;
        for (index, seats) in lineup.teams().enumerate() {
            let size = seats.len() as f64;
            let mut mean = size * (extra_player - start) + lineup.side_bonus(index, first_side);
            let mut variance = size * drift * drift;
            for seat in seats {
                let player = self.players.get(seat.player);
                mean += player.mean;
                variance += player.variance;
            }
            scale_squared += variance + beta * beta;
            teams.push(Team { mean, variance, weight: 1.0, remaining: 0.0, tied: 0.0 });
        }
        scale_squared
    }
}

impl Model for WengLin {
    fn forecast(&self, lineup: &Lineup) -> Forecast {
        let mut teams = Vec::new();
        let noise = self.gather(lineup, &mut teams) / 2.0;
        Forecast::logistic(teams.iter().map(|team| Contender { strength: team.mean, noise }).collect())
    }

    fn update(&mut self, game: &Match) {
        let lineup = game.lineup();
        let mut teams = std::mem::take(&mut self.scratch);
        let per_scale = 1.0 / self.gather(lineup, &mut teams).sqrt();
        let strongest = teams.iter().map(|team| team.mean).fold(f64::MIN, f64::max);
        for team in teams.iter_mut().filter(|team| team.mean < strongest) {
            team.weight = libm::exp(((team.mean - strongest) * per_scale).max(MIN_LOG_WEIGHT));
        }

        let mut remaining = 0.0;
        for place in game.places().rev() {
            let tied = place.iter().map(|&team| teams[team].weight).sum::<f64>();
            remaining += tied;
            teams[place[0]].tied = tied;
            teams[place[0]].remaining = remaining;
        }

        let drift = self.settings.drift * self.settings.drift;
        let players = self.players.through(lineup.highest_id());
        let mut decided = Exposure::default();
        let mut undecided = teams.len();
        for place in game.places() {
            undecided -= place.len();
            // With nobody behind, a tie is one place shared, so that a drawn duel is half a win.
            let turns = if undecided == 0 { 1 } else { place.len() };
            let Team { remaining, tied, .. } = teams[place[0]];
            let mut own = decided;
            decided.add(1.0 / remaining);
            own.add(1.0 / remaining);
            for turn in 1..turns {
                let left = 1.0 - turn as f64 / turns as f64;
                let share = 1.0 / (remaining - tied * (1.0 - left));
                decided.add(share);
                own.add(share * left);
            }
            for &index in place {
                let Team { variance, weight, .. } = teams[index];
                let surprise = turns as f64 / place.len() as f64 - weight * own.shares;
                let information = (weight * (own.shares - weight * own.squares)).max(0.0);
                // The paper's omega and delta, per unit of a player's variance.
                let step = surprise * per_scale;
                let shrink = information * variance.sqrt() * (per_scale * per_scale * per_scale);
                for seat in lineup.team(index) {
                    let player = &mut players[seat.player.index()];
                    let variance = player.variance + drift;
                    player.mean += variance * step;
                    player.variance = variance * (1.0 - variance * shrink).max(MIN_VARIANCE_KEPT);
                }
            }
        }
        self.scratch = teams;
    }

    fn estimate(&self, player: PlayerId) -> Estimate {
        let Player { mean, variance } = self.players.get(player);
        Estimate { rating: Rating(mean), uncertainty: Some(Points(variance.sqrt())) }
    }

    fn set_rating(&mut self, player: PlayerId, rating: Rating, uncertainty: Option<Points>) {
        let player = self.players.get_mut(player);
        player.mean = rating.0;
        player.variance = uncertainty.map_or(player.variance, |new| new.0 * new.0);
    }

    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        let lead = (prior - Rating::CENTRE) * (self.settings.deviation / 350.0);
        self.set_rating(player, Rating(self.settings.start) + lead, None);
    }

    fn blank(&self) -> Self {
        Self::new(self.settings)
    }
}
