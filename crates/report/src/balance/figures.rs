//! A split's numbers as they are shown, rounded so that a reader who adds them up gets the same.

use evenmatch_balance::{Points, Split, Team};
use itertools::Itertools;

/// How finely strengths are shown.
#[derive(Clone, Copy)]
pub(super) struct Figures {
    steps_per_point: f64,
}

impl Figures {
    /// For a chat, as on the pages.
    pub(super) const TENTHS: Self = Self { steps_per_point: 10.0 };
    /// For a terminal.
    pub(super) const HUNDREDTHS: Self = Self { steps_per_point: 100.0 };

    pub(super) fn seat(self, strength: Points) -> f64 {
        self.steps(strength) / self.steps_per_point
    }

    /// The sum of the shown seats or, by average, its share for the players who count.
    pub(super) fn total(self, team: &Team) -> f64 {
        self.team_steps(team) / self.steps_per_point
    }

    /// The difference of shown totals. Where games go at their own pace, a split's gap is that of one
    /// round, so only teams within that gap of each other are compared.
    pub(super) fn gap(self, split: &Split) -> f64 {
        let pairs = split.teams.iter().cartesian_product(&split.teams);
        let compared = pairs.filter(|(one, other)| {
            one.compared() - other.compared() <= split.gap && other.compared() - one.compared() <= split.gap
        });
        let differences = compared.map(|(one, other)| self.team_steps(one) - self.team_steps(other));
        differences.fold(0.0, f64::max) / self.steps_per_point
    }

    fn team_steps(self, team: &Team) -> f64 {
        let sum = team.seats.iter().map(|seat| self.steps(seat.strength)).fold(0.0, |sum, steps| sum + steps);
        (sum * team.counted as f64 / team.seats.len() as f64 + 0.5).floor()
    }

    /// Halves go up, as with the pages' `Math.round`.
    fn steps(self, strength: Points) -> f64 {
        (strength.to_f64() * self.steps_per_point + 0.5).floor()
    }
}
