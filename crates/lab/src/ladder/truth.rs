//! What is so about the players, whatever the ratings say.

use std::f64::consts::{LN_10, PI};

use super::settings::{Activity, Curve, Skill};
use crate::luck::Stream;
use crate::text::Text;

/// Standard deviations above the mean at which the best tenth begins.
const EXPERT: f64 = 1.281_551_6;
/// The same for the best hundredth.
const ELITE: f64 = 2.326_347_9;

/// The weakest tenth, the rest below the mean, those above it, the experts, and the best hundredth.
pub(super) const BANDS: usize = 5;
pub(super) const EXPERT_BAND: u8 = 3;

pub(super) fn band_name(band: usize) -> Text {
    Text::id(format!("band-{band}"))
}

impl Skill {
    /// Single precision is ample for a skill, and ten million of them are kept.
    pub(super) fn draw(&self, stream: &mut Stream) -> f32 {
        (self.mean + self.spread * stream.normal()) as f32
    }

    pub(super) fn draw_expert(&self, stream: &mut Stream) -> f32 {
        loop {
            let skill = self.draw(stream);
            if self.band(skill) >= EXPERT_BAND {
                return skill;
            }
        }
    }

    /// Which of the [`BANDS`] a skill is in.
    pub(super) fn band(&self, skill: f32) -> u8 {
        let above = (f64::from(skill) - self.mean) / self.spread;
        [-EXPERT, 0.0, EXPERT, ELITE].iter().map(|&floor| u8::from(above >= floor)).sum()
    }

    /// The chance of winning with this much more skill.
    #[inline]
    pub(super) fn chance(&self, lead: f64) -> f64 {
        match self.curve {
            Curve::Logistic => 1.0 / (1.0 + libm::exp(-lead / self.points_per_logit())),
            Curve::Linear => (0.5 + lead / self.scale).clamp(0.0, 1.0),
        }
    }

    /// For the linear curve, of the logistic one with the same slope at even odds.
    #[inline]
    pub(super) fn points_per_logit(&self) -> f64 {
        match self.curve {
            Curve::Logistic => self.scale / LN_10,
            Curve::Linear => self.scale / 4.0,
        }
    }

    /// What a new player learns from a game, after this many.
    pub(super) fn lesson(&self, games: u32) -> f64 {
        let unlearned = |games: f64| libm::exp2(-games / self.growth_games);
        self.growth * (unlearned(games.into()) - unlearned(f64::from(games) + 1.0))
    }
}

impl Activity {
    /// How keen a player of this skill is: above 0, and at most 1.
    pub(super) fn of(&self, skill: f32) -> f32 {
        if !self.by_skill {
            return 1.0;
        }
        (libm::atan((f64::from(skill) - self.midpoint) / self.width) / PI + 0.5) as f32
    }
}
