//! The settings that `auto` fits, each with what is believed of it before any match.
//!
//! Skill is in log odds. A knob's position counts standard deviations from that belief, so the
//! penalty for moving it is simply its square. The beliefs are round numbers for no game in
//! particular: wide where games differ, and centred on zero for an effect that may not exist.

use serde::{Deserialize, Serialize};

use crate::curve::logit;
use crate::real::Real;

/// `usual`, give or take `width`.
fn about<T: Real>(position: T, usual: f64, width: f64) -> T {
    position * width + usual
}

/// `usual`, within a factor of `factor` or so, and always positive.
fn times<T: Real>(position: T, usual: f64, factor: f64) -> T {
    (position * libm::log(factor)).exp() * usual
}

/// From 0 to 1: `usual`, with its odds within a factor of `factor` or so.
fn share<T: Real>(position: T, usual: f64, factor: f64) -> T {
    (position * libm::log(factor) + logit(usual)).logistic().0
}

macro_rules! knobs {
    ($($(#[$doc:meta])* $name:ident: $shape:ident($usual:expr, $spread:expr),)*) => {
        pub(super) const KNOBS: usize = [$(stringify!($name)),*].len();

        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(default, bound(deserialize = "T: Real + Deserialize<'de>"))]
        pub(super) struct Tuning<T> {
            $($(#[$doc])* pub(super) $name: T,)*
        }

        impl<T: Real> Tuning<T> {
            pub(super) fn at(positions: [T; KNOBS]) -> Self {
                let [$($name),*] = positions;
                Self { $($name: $shape($name, $usual, $spread),)* }
            }
        }
    };
}

/// State saved before a knob existed has it at its usual value.
impl<T: Real> Default for Tuning<T> {
    fn default() -> Self {
        Self::at([T::from(0.0); KNOBS])
    }
}

// Saved positions go by this order, so a new knob goes last.
knobs! {
    // Where a player starts.
    newcomer_variance: times(0.5, 2.5),
    /// A newcomer's lead over those around them, which is usually negative.
    newcomer_offset: about(0.0, 0.4),
    /// How far a newcomer resembles the others in their first match, rather than the whole pool.
    /// Past 1, each of a chain of newcomers would start further out than the last.
    newcomer_company: share(0.5, 2.5),
    /// How far they resemble their own team, rather than the whole match.
    newcomer_team: about(0.3, 0.4),
    /// When a history opens everyone looks new, veterans too. This scales the log of their variance.
    founder_variance: about(0.0, 1.0),
    /// And this shifts their offset.
    founder_offset: about(0.0, 0.5),
    prior_trust: about(1.0, 0.5),
    prior_variance: times(0.4, 2.5),
    role_variance: times(0.1, 2.5),

    // How a player changes.
    drift_per_day: times(1e-4, 5.0),
    drift_per_match: times(1e-3, 4.0),
    /// Drift over a break goes as its length to the power of one minus this.
    drift_slowing: about(0.0, 0.4),
    /// The log of how much faster skill drifts at the start of a career.
    early_drift: about(0.0, 1.5),
    /// What a beginner gains from one match of practice.
    growth: about(0.0, 0.04),
    /// What a very long break costs.
    rust: about(0.0, 0.15),
    form_variance: times(0.08, 3.0),
    fade_per_day: times(0.01, 5.0),
    fade_per_match: times(0.02, 4.0),

    // How players make a team.
    /// A team is its mean skill times its size to this power: 0 for the mean, 1 for the sum.
    team_power: about(0.5, 0.25),
    /// The odds go as the ratio of the teams' sizes to this power.
    size_power: about(2.0, 2.0),

    // What a result teaches.
    update_slope: times(1.0, 1.3),
    update_flattening: times(0.45, 2.0),
    evidence: times(1.0, 1.4),
    draw_evidence: times(1.0, 1.5),
    /// The pairs of a free-for-all share one performance. At 1, all of them count as one game.
    field_overlap: times(0.3, 2.0),
    /// How much more a high finish says than a low one, which may be a crash or a walk-out.
    field_skew: about(0.0, 1.0),
    /// How far a very surprising finish is discounted.
    field_outliers: about(0.0, 0.7),
    /// How much of what past opponents have since shown reflects on a player. Theory says 1.
    hindsight: about(0.9, 0.3),

    // What adjusts a forecast, but no rating.
    flattening: times(0.45, 2.0),
    /// Above zero, heavy favourites are safer than the logistic curve says.
    bend: about(0.0, 0.15),
    form: about(0.0, 0.3),
    activity: about(0.0, 0.15),
    /// In most groups, regulars beat guests until results say otherwise.
    experience: about(0.02, 0.1),
    debut: about(-0.15, 0.3),
    /// Where like is matched with like, a player's usual opponents say how good they are.
    usual_company: about(0.0, 0.2),
    usual_skill: about(0.0, 0.2),
    /// Kept positive, or the fit could use it to cancel what a run of wins has taught.
    head_to_head: times(0.15, 3.0),
    /// Negative where sides alternate unnamed, as home and away do.
    last_meeting: about(0.0, 0.15),
    /// The last meeting again, if it was only just played, as in a series.
    rematch: about(0.0, 0.3),

    // What scores teach.
    /// How much of a lesson comes from the margin, rather than from who won.
    margin_share: share(0.6, 4.0),
    margin_evidence: times(1.0, 1.5),
    /// How far apart narrow and wide margins lie, in log odds for each log odds of their rarity.
    margin_spread: times(0.8, 1.4),
    /// The slope of a margin's curve, against a result's.
    margin_slope: times(1.0, 1.3),
}
