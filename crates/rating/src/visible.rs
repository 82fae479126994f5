//! Visible points: a second number, moved by results and pulled toward the hidden rating.

use serde::Serialize;

use crate::settings::settings;
use crate::{Points, Score};

settings! {
    /// The settings and formulas of visible points. A `gap` is visible minus hidden, before a match.
    VisibleSettings {
        /// What a win gives and a loss takes when there is no gap.
        base = 20.0 in 0.0..=1e4,
        /// How much of the gap each match closes.
        pull = 0.08 in 0.0..=1.0,
        /// The least that a win gives or a loss takes.
        min = 8.0 in 0.0..=1e4,
        /// The most that a win gives or a loss takes.
        max = 32.0 in 0.0..=1e4,
    }
    between(min, base, max)
}

/// What the points on offer say about the gap between visible and hidden rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[serde(rename_all = "snake_case")]
pub enum ImpliedGap {
    /// This gap gives them.
    Exactly(Points),
    /// They are at their limits, which this gap and any higher one give.
    AtLeast(Points),
    /// They are at their limits, which this gap and any lower one give.
    AtMost(Points),
    /// Every gap gives them, since these settings have no pull.
    Any,
    /// No gap gives both under these settings.
    Inconsistent {
        /// The gap whose points come closest.
        nearest: Points,
        /// What a win gives at that gap.
        gain: Points,
        /// What a loss takes at that gap.
        loss: Points,
    },
}

/// Games show whole points, so a figure this close to the formula's agrees with it.
const ROUNDING: f64 = 0.5 + 1e-9;

impl VisibleSettings {
    /// What a win gives.
    #[inline]
    pub fn gain(&self, gap: Points) -> Points {
        Points((self.base - self.pull * gap.0).max(self.min).min(self.max))
    }

    /// What a loss takes, as a positive number.
    #[inline]
    pub fn loss(&self, gap: Points) -> Points {
        self.gain(-gap)
    }

    /// The points moved by a result. A score between a loss and a win blends the two.
    #[inline]
    pub fn change(&self, gap: Points, score: Score) -> Points {
        self.gain(gap) * score.0 - self.loss(gap) * (1.0 - score.0)
    }

    /// The gap at which a win gives `gain` and a loss takes `loss`. Their signs are ignored.
    pub fn implied_gap(&self, gain: Points, loss: Points) -> ImpliedGap {
        let (gain, loss) = (gain.0.abs(), loss.0.abs());
        let misses = |gap| (self.gain(gap).0 - gain, self.loss(gap).0 - loss);
        let squared_miss = |gap| {
            let (on_win, on_loss) = misses(gap);
            on_win * on_win + on_loss * on_loss
        };

        // Past this gap either way, both figures are at their limits.
        let reach = (self.base - self.min).max(self.max - self.base) / self.pull;
        let pulls = self.pull > 0.0 && reach > 0.0;
        let mut nearest = Points(0.0);
        if pulls {
            // The best fit has both figures free to move, or just one, or sits on a limit.
            let [low, high] = [self.base - self.min, self.max - self.base];
            let shifts = [(loss - gain) / 2.0, self.base - gain, loss - self.base];
            for shift in shifts.into_iter().chain([low, -low, high, -high]) {
                let gap = Points((shift / self.pull).clamp(-reach, reach));
                if squared_miss(gap) < squared_miss(nearest) {
                    nearest = gap;
                }
            }
        }

        let (on_win, on_loss) = misses(nearest);
        if !(on_win.abs() <= ROUNDING && on_loss.abs() <= ROUNDING) {
            ImpliedGap::Inconsistent { nearest, gain: self.gain(nearest), loss: self.loss(nearest) }
        } else if !pulls {
            ImpliedGap::Any
        } else if nearest.0 >= reach {
            ImpliedGap::AtLeast(nearest)
        } else if nearest.0 <= -reach {
            ImpliedGap::AtMost(nearest)
        } else {
            ImpliedGap::Exactly(nearest)
        }
    }
}
