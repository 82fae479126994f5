//! The linear ladder. Below its pivot it pays out more than it takes, so that players can climb.

use serde::{Deserialize, Serialize};

use crate::model::{ByPlayer, Model};
use crate::settings::settings;
use crate::{Estimate, Forecast, Lineup, Match, PlayerId, Points, Probability, Rating, Score};

settings! {
    /// The settings and formulas of the linear ladder.
    LadderSettings {
        /// The most that one match can move a rating.
        k = 20.0 in 0.0..=1e4,
        /// A newcomer's rating.
        start = 1000.0 in -1e6..=1e6,
        /// The lowest rating.
        min = 0.0 in -1e6..=1e6,
        /// The highest rating.
        max = 2000.0 in -1e6..=1e6,
        /// The span of gaps from a certain loss to a certain win.
        scale = 400.0 in 1.0..=1e6,
        /// The rating from which the ladder is zero-sum.
        pivot = 1000.0 in 1.0..=1e6,
    }
    between(min, start, max)
}

impl LadderSettings {
    /// The score that the ladder asks of a player. Below the pivot, a pair's sum to less than 1.
    #[inline]
    pub fn expected(&self, player: Rating, opponent: Rating) -> Probability {
        let line = (player - opponent).0 / self.scale + self.par(player);
        Probability(within(line, 0.0, 1.0))
    }

    /// The points moved by a result, before [`Self::moved`] keeps the rating within bounds.
    #[inline]
    pub fn change(&self, expected: Probability, score: Score) -> Points {
        Points(self.k * (score.0 - expected.0))
    }

    /// A rating after a change, kept within bounds.
    #[inline]
    pub fn moved(&self, rating: Rating, change: Points) -> Rating {
        Rating(within((rating + change).0, self.min, self.max))
    }

    /// A player's rating after a duel.
    #[inline]
    pub fn after_duel(&self, player: Rating, opponent: Rating, score: Score) -> Rating {
        self.moved(player, self.change(self.expected(player, opponent), score))
    }

    /// The score asked of a player against their equal.
    #[inline]
    fn par(&self, player: Rating) -> f64 {
        at_most(player.0, self.pivot) / (2.0 * self.pivot)
    }

    /// The two teams' expectations, scaled to sum to 1.
    pub(crate) fn team_chance(&self, team: &[Rating], opponents: &[Rating]) -> Probability {
        let total = |ours: &[Rating], theirs: &[Rating]| -> f64 {
            ours.iter().flat_map(|&a| theirs.iter().map(move |&b| self.expected(a, b).0)).sum()
        };
        let (ours, theirs) = (total(team, opponents), total(opponents, team));
        Probability(if ours + theirs > 0.0 { ours / (ours + theirs) } else { 0.5 })
    }
}

/// `clamp` may compile to branches, and among beginners those are as good as coin flips.
#[inline]
fn within(value: f64, least: f64, most: f64) -> f64 {
    at_most(if value > least { value } else { least }, most)
}

/// One instruction, where `min` spends four more on a bound that is not a number.
#[inline]
fn at_most(value: f64, most: f64) -> f64 {
    if value < most { value } else { most }
}

/// Ratings in order with running totals, which sum a clamped line over all of them at once.
struct Crowd {
    sorted: Vec<Rating>,
    totals: Vec<f64>,
}

impl Crowd {
    fn new(ratings: &[Rating]) -> Self {
        let mut sorted = ratings.to_vec();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut totals = vec![0.0; sorted.len() + 1];
        for (index, rating) in sorted.iter().enumerate() {
            totals[index + 1] = totals[index] + rating.0;
        }
        Self { sorted, totals }
    }

    /// The sum of a player's expected scores against each of the crowd.
    fn expected(&self, settings: &LadderSettings, player: Rating) -> f64 {
        let certain = self.sorted.partition_point(|&b| settings.expected(player, b).0 >= 1.0);
        let possible = self.sorted.partition_point(|&b| settings.expected(player, b).0 > 0.0);
        if certain == possible {
            return certain as f64;
        }
        let open = (possible - certain) as f64;
        let mean = Rating((self.totals[possible] - self.totals[certain]) / open);
        certain as f64 + open * settings.expected(player, mean).0
    }
}

/// With more seats than this, sorting them beats visiting every pair.
const CROWDED: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ladder {
    pub(crate) settings: LadderSettings,
    ratings: ByPlayer<Rating>,
}

impl Ladder {
    pub(crate) fn new(settings: LadderSettings) -> Self {
        Self { settings, ratings: ByPlayer::new(Rating(settings.start)) }
    }
}

impl Model for Ladder {
    fn forecast(&self, lineup: &Lineup) -> Forecast {
        let teams =
            lineup.teams().map(|team| team.iter().map(|seat| self.ratings.get(seat.player)).collect());
        Forecast::ladder(self.settings, teams.collect())
    }

    fn update(&mut self, game: &Match) {
        let (lineup, settings) = (game.lineup(), &self.settings);
        let before: Vec<_> = lineup.seats().iter().map(|s| self.ratings.get(s.player)).collect();
        let crowd = (before.len() > CROWDED).then(|| Crowd::new(&before));
        let against = |player: Rating, others: &[Rating]| -> f64 {
            others.iter().map(|&other| settings.expected(player, other).0).sum()
        };
        let mut behind = before.len();
        for place in game.places() {
            let tied: usize = place.iter().map(|&team| lineup.team(team).len()).sum();
            behind -= tied;
            for &team in place {
                let span = lineup.span(team);
                let opponents = (before.len() - span.len()) as f64;
                let score = Score((behind as f64 + (tied - span.len()) as f64 / 2.0) / opponents);
                for seat in span.clone() {
                    let player = before[seat];
                    let total = match &crowd {
                        Some(crowd) => {
                            crowd.expected(settings, player) - against(player, &before[span.clone()])
                        }
                        None => against(player, &before[..span.start]) + against(player, &before[span.end..]),
                    };
                    let expected = Probability((total / opponents).clamp(0.0, 1.0));
                    *self.ratings.get_mut(lineup.seats()[seat].player) =
                        settings.moved(player, settings.change(expected, score));
                }
            }
        }
    }

    fn estimate(&self, player: PlayerId) -> Estimate {
        Estimate { rating: self.ratings.get(player), uncertainty: None }
    }

    fn set_rating(&mut self, player: PlayerId, rating: Rating, _: Option<Points>) {
        *self.ratings.get_mut(player) = self.settings.moved(rating, Points(0.0));
    }

    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        // The lead that gives the same chance near even odds, where Elo's curve has this slope.
        let chance_per_point = 0.25 / crate::curve::POINTS_PER_LOGIT;
        let lead = (prior - Rating::CENTRE) * (chance_per_point * self.settings.scale);
        self.set_rating(player, Rating(self.settings.start) + lead, None);
    }

    fn blank(&self) -> Self {
        Self::new(self.settings)
    }
}
