//! A player in 16 bytes.

use crate::ladder::player::Player;
use crate::ladder::settings::Settings;

const BAND_BITS: u32 = 3;
pub(super) const ONE_GAME: u16 = 1 << BAND_BITS;
/// A count of games that is full gives up this many, which are carried elsewhere. What is left is past any stage that
/// a measure asks about.
pub(super) const CARRIED_GAMES: u32 = 4096;

#[derive(Clone, Copy)]
pub(super) struct Duelist {
    pub(super) rating: f64,
    pub(super) skill: f32,
    /// The count of games, above the band of skill.
    pub(super) stage: u16,
    losses_running: u8,
    most_losses: u8,
}

impl Duelist {
    /// Of a player before their first game.
    pub(super) fn new(player: &Player) -> Self {
        Self {
            rating: player.rating,
            skill: player.skill,
            stage: player.band.into(),
            losses_running: 0,
            most_losses: 0,
        }
    }

    #[inline(always)]
    pub(super) fn band(&self) -> u8 {
        (self.stage % ONE_GAME) as u8
    }

    #[inline(always)]
    pub(super) fn games(&self) -> u32 {
        (self.stage >> BAND_BITS).into()
    }

    /// Counts a game, and says whether [`CARRIED_GAMES`] must now be carried.
    #[inline(always)]
    pub(super) fn finish(&mut self, won: bool) -> bool {
        self.losses_running = self.losses_running.saturating_add(1) * u8::from(!won);
        self.most_losses = self.most_losses.max(self.losses_running);
        let is_full = self.stage > u16::MAX - ONE_GAME;
        if is_full {
            self.stage -= (CARRIED_GAMES as u16) << BAND_BITS;
        }
        self.stage += ONE_GAME;
        is_full
    }

    /// With all that the measures and charts read.
    pub(super) fn to_player(self, settings: &Settings, is_new: bool, met_expert: bool) -> Player {
        let (band, games) = (self.band(), self.games());
        let was_beginner = is_new && games > 0 && settings.measure.is_beginner(band, 0);
        Player {
            rating: self.rating,
            skill: self.skill,
            games,
            most_losses: self.most_losses,
            band,
            is_new,
            was_beginner,
            met_expert: was_beginner && met_expert,
            ..Player::default()
        }
    }
}
