//! What a system expects of a match.

use crate::curve::{bent, logistic};
use crate::real::Real;
use crate::{LadderSettings, Probability, Rating};

/// The chances of every pair of teams in a lineup, which keep the lineup's numbers.
///
/// Pairs are worked out on demand, so a forecast for thousands of entrants stays small.
#[derive(Clone, Debug)]
pub struct Forecast(Curve);

#[derive(Clone, Debug)]
enum Curve {
    Logistic { teams: Vec<Contender>, bend: f64, factor: f64 },
    Ladder(LadderSettings, Vec<Vec<Rating>>),
}

/// A team on the logistic curve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contender<T = f64> {
    pub(crate) strength: T,
    /// The log odds of a pair are its gap in strength over the root of its summed noise.
    pub(crate) noise: T,
}

impl<T: Real> Contender<T> {
    /// In log odds.
    #[inline]
    pub(crate) fn lead_over(&self, other: &Self) -> T {
        (self.strength - other.strength) * (self.noise + other.noise).recip_sqrt()
    }
}

impl Contender {
    #[inline]
    pub(crate) fn chance_against(self, other: Self) -> f64 {
        logistic(self.lead_over(&other))
    }
}

impl Forecast {
    pub(crate) fn logistic(teams: Vec<Contender>) -> Self {
        Self::bent(teams, 0.0, 1.0)
    }

    /// The log odds are bent, and then scaled by `factor`.
    pub(crate) fn bent(teams: Vec<Contender>, bend: f64, factor: f64) -> Self {
        Self(Curve::Logistic { teams, bend, factor })
    }

    pub(crate) fn ladder(settings: LadderSettings, teams: Vec<Vec<Rating>>) -> Self {
        Self(Curve::Ladder(settings, teams))
    }

    /// How many teams play.
    pub fn team_count(&self) -> usize {
        match &self.0 {
            Curve::Logistic { teams, .. } => teams.len(),
            Curve::Ladder(_, teams) => teams.len(),
        }
    }

    /// The chance that `team` finishes ahead of `opponent`, plus half the chance that they tie.
    ///
    /// Panics if either is not in the lineup.
    pub fn chance(&self, team: usize, opponent: usize) -> Probability {
        match &self.0 {
            Curve::Logistic { teams, bend, factor } => {
                Probability(logistic(bent(teams[team].lead_over(&teams[opponent]), *bend) * factor))
            }
            Curve::Ladder(settings, teams) => settings.team_chance(&teams[team], &teams[opponent]),
        }
    }

    /// A team's mean chance against the others: the share of them that it is expected to beat.
    pub fn expected(&self, team: usize) -> Probability {
        let others = (0..self.team_count()).filter(|&other| other != team);
        let total: f64 = others.map(|other| self.chance(team, other).0).sum();
        Probability(total / (self.team_count() - 1) as f64)
    }

    /// Every unordered pair of teams, the lower number first, with that team's chance.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize, Probability)> {
        let teams = self.team_count();
        (0..teams).flat_map(move |a| (a + 1..teams).map(move |b| (a, b, self.chance(a, b))))
    }
}
