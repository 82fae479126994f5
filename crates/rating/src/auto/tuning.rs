//! The settings that `auto` fits, each with what is believed of it before any match.
//!
//! Skill is in log odds. A knob's position counts standard deviations from that belief, so the
//! penalty for moving it is simply its square.

use serde::{Deserialize, Serialize};

use super::real::Real;

/// `usual`, give or take `width`.
fn about<T: Real>(position: T, usual: f64, width: f64) -> T {
    position * width + usual
}

/// `usual`, within a factor of `factor` or so, and always positive.
fn times<T: Real>(position: T, usual: f64, factor: f64) -> T {
    (position * libm::log(factor)).exp() * usual
}

macro_rules! knobs {
    ($($(#[$doc:meta])* $name:ident: $shape:ident($usual:expr, $spread:expr),)*) => {
        pub(super) const NAMES: &[&str] = &[$(stringify!($name)),*];
        pub(super) const KNOBS: usize = NAMES.len();

        #[derive(Clone, Debug, Serialize, Deserialize)]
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

knobs! {
    newcomer_variance: times(0.7, 2.5),
    newcomer_offset: about(0.0, 0.4),
    company: about(0.5, 0.4),
    prior_trust: about(1.0, 0.5),
    prior_variance: times(0.4, 2.5),
    role_variance: times(0.1, 2.5),
    drift_per_day: times(1e-4, 5.0),
    drift_per_match: times(1e-3, 4.0),
    form_variance: times(0.08, 3.0),
    fade_per_day: times(0.01, 5.0),
    fade_per_match: times(0.02, 4.0),
    growth: about(0.0, 0.5),
    growth_matches: times(10.0, 3.0),
    rust: about(0.0, 0.3),
    rust_days: times(100.0, 4.0),
    team_power: about(0.5, 0.25),
    size_advantage: about(2.0, 2.0),
    update_slope: times(1.0, 1.3),
    update_flattening: times(0.3, 2.0),
    evidence: times(1.0, 1.4),
    draw_evidence: times(1.0, 1.5),
    field_overlap: times(0.3, 2.0),
    field_skew: about(0.0, 1.0),
    flattening: times(0.3, 2.0),
    form_weight: about(1.0, 0.3),
    activity: about(0.0, 0.15),
    debut: about(0.0, 0.3),
}
