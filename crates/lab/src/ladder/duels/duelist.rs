//! A player in 16 bytes.

use crate::ladder::player::Player;
use crate::ladder::settings::{Measure, Settings};
use crate::ladder::truth::EXPERT_BAND;

const BAND_BITS: u32 = 3;
/// The step between the stages of one band.
pub(super) const ONE_GAME: u32 = 1 << BAND_BITS;
/// A count of games that is full gives up this many, which are carried elsewhere. What is left is past any stage that
/// a measure asks about.
pub(super) const CARRIED_GAMES: u32 = 1024;
const MET_EXPERT: u32 = 1 << 15;
const LOSSES_RUNNING_AT: u32 = 16;
const MOST_LOSSES_AT: u32 = 24;

#[derive(Clone, Copy)]
pub(super) struct Duelist {
    pub(super) rating: f64,
    pub(super) skill: f32,
    pub(super) career: Career,
}

impl Duelist {
    /// Of a player before their first game.
    pub(super) fn new(player: &Player) -> Self {
        Self { rating: player.rating, skill: player.skill, career: Career(player.band.into()) }
    }

    /// With all that the measures and charts read.
    pub(super) fn to_player(self, settings: &Settings, is_new: bool) -> Player {
        let (band, games) = (self.career.band(), self.career.games());
        let was_beginner = is_new && games > 0 && settings.measure.is_beginner(band, 0);
        Player {
            rating: self.rating,
            skill: self.skill,
            games,
            most_losses: (self.career.0 >> MOST_LOSSES_AT) as u8,
            band,
            is_new,
            was_beginner,
            met_expert: was_beginner && self.career.0 & MET_EXPERT != 0,
            ..Player::default()
        }
    }
}

/// From the lowest bit up: the band of skill, the count of games, whether they met an expert as a beginner, their
/// losses running, and the most of those. As one number, it fills a lane of a vector. Every game changes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Career(u32);

impl Career {
    /// Nobody's, since there is no such band.
    pub(super) const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub(super) fn band(self) -> u8 {
        (self.0 % ONE_GAME) as u8
    }

    #[inline(always)]
    pub(super) fn is_experts(self) -> bool {
        self.band() >= EXPERT_BAND
    }

    /// The count of games, above the band.
    #[inline(always)]
    pub(super) fn stage(self) -> u32 {
        self.0 % MET_EXPERT
    }

    #[inline(always)]
    pub(super) fn games(self) -> u32 {
        self.stage() / ONE_GAME
    }

    /// After one more game.
    #[inline(always)]
    pub(super) fn after(self, won: bool, opponent: Self, measure: &Measure) -> Self {
        let met_expert = opponent.is_experts() & measure.is_beginner(self.band(), self.games());
        let running = ((self.0 >> LOSSES_RUNNING_AT) as u8).saturating_add(1) & u8::from(won).wrapping_sub(1);
        let most = running.max((self.0 >> MOST_LOSSES_AT) as u8);
        let counted = (self.0 % (1 << LOSSES_RUNNING_AT) + ONE_GAME) | (MET_EXPERT * u32::from(met_expert));
        Self(counted | u32::from(running) << LOSSES_RUNNING_AT | u32::from(most) << MOST_LOSSES_AT)
    }

    /// Whether [`CARRIED_GAMES`] must be carried.
    #[inline(always)]
    pub(super) fn is_full(self) -> bool {
        self.0 & (2 * CARRIED_GAMES * ONE_GAME) != 0
    }

    pub(super) fn carry(&mut self) {
        self.0 -= CARRIED_GAMES * ONE_GAME;
    }
}
