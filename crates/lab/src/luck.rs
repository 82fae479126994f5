//! Random numbers. Each purpose has a stream of its own, so that a change of rules leaves the
//! players the same, and so that two engines can play the very same games.

use std::f64::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Skills,
    Traits,
    Arrivals,
    Opponents,
    Results,
    Conduct,
    Zones,
    Friends,
}

#[derive(Clone)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub(crate) fn new(seed: u64, purpose: Purpose) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(scramble(scramble(seed).wrapping_add(purpose as u64))))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Strictly between 0 and 1, so its logarithm is finite.
    #[inline]
    pub(crate) fn uniform(&mut self) -> f64 {
        ((self.bits() >> 12) as i64 as f64 + 0.5) / (1_u64 << 52) as f64
    }

    /// Draws from a copy of the state, which stays in registers.
    #[inline(always)]
    pub(crate) fn fill<T>(&mut self, places: &mut [T], draw: impl Fn(&mut Self) -> T) {
        let mut stream = self.clone();
        places.iter_mut().for_each(|place| *place = draw(&mut stream));
        *self = stream;
    }

    /// Draws nothing for what cannot happen.
    #[inline]
    pub(crate) fn happens(&mut self, chance: f64) -> bool {
        chance > 0.0 && self.uniform() < chance
    }

    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        scaled(self.bits(), count).0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.below(at + 1));
        }
    }

    /// A standard normal, through `libm` so that every platform draws the same.
    pub(crate) fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(self.uniform())).sqrt() * libm::cos(TAU * self.uniform())
    }
}

/// Random bits as an index below `count`, and the bits that this leaves unused.
#[inline]
pub(crate) fn scaled(bits: u64, count: usize) -> (usize, u32) {
    let product = u128::from(bits) * count as u128;
    ((product >> 64) as usize, (product >> 32) as u32)
}

/// The finaliser of SplitMix64.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// Luck as a function of the player and the number of their game. It has no state, so it does
/// not matter which thread or vector lane asks.
#[derive(Clone, Copy)]
pub(crate) struct Dice(u64);

impl Dice {
    /// Odd multipliers that, with a shift between them, spread every bit of a sum to the top.
    pub(crate) const MIXERS: [u32; 2] = [0x7FEB_352D, 0x846C_A68B];
    pub(crate) const SHIFT: u32 = 15;
    /// A roll has the 24 bits that single precision holds exactly.
    pub(crate) const UNUSED_BITS: u32 = 8;
    pub(crate) const SIDES: f32 = 16_777_216.0;

    pub(crate) fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// Different for every player, since each step can be undone.
    pub(crate) fn player_key(self, player: u32) -> u32 {
        let key = Self::mix(player ^ self.0 as u32);
        key ^ key >> 16
    }

    pub(crate) fn game_key(self, game: u32) -> u32 {
        scramble(self.0.wrapping_add(game.into())) as u32
    }

    /// From 0 up to 1.
    pub(crate) fn roll(self, player: u32, game: u32) -> f64 {
        let bits = Self::mix(self.player_key(player).wrapping_add(self.game_key(game)));
        f64::from(bits >> Self::UNUSED_BITS) / f64::from(Self::SIDES)
    }

    fn mix(value: u32) -> u32 {
        let value = value.wrapping_mul(Self::MIXERS[0]);
        (value ^ value >> Self::SHIFT).wrapping_mul(Self::MIXERS[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pearson's statistic for pairs of rolls on a grid of 256 cells: 255, give or take 23.
    fn unevenness(pairs: impl Iterator<Item = (f64, f64)>) -> f64 {
        let mut cells = [0.0; 256];
        pairs.for_each(|(a, b)| cells[(a * 16.0) as usize * 16 + (b * 16.0) as usize] += 1.0);
        let expected = cells.iter().sum::<f64>() / 256.0;
        cells.iter().map(|count| (count - expected).powi(2) / expected).sum()
    }

    #[test]
    fn rolls_are_unrelated_between_games_players_and_seeds() {
        let (dice, other) = (Dice::new(1), Dice::new(2));
        let grid = || (0..2000).flat_map(|player| (0..200).map(move |game| (2 * player, 2 * game)));
        let statistics = [
            unevenness(grid().map(|(player, game)| (dice.roll(player, game), dice.roll(player, game + 1)))),
            unevenness(grid().map(|(player, game)| (dice.roll(player, game), dice.roll(player + 1, game)))),
            unevenness(grid().map(|(player, game)| (dice.roll(player, game), other.roll(player, game)))),
        ];
        assert!(statistics.iter().all(|statistic| (170.0..350.0).contains(statistic)), "{statistics:?}");
    }
}
