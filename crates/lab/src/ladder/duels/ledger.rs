//! The sums that games add to, by the number of a player's game and their band of skill.

use super::duelist::{Career, ONE_GAME};
use crate::ladder::player::Player;
use crate::ladder::settings::Settings;
use crate::ladder::tally::{FOLLOWED_GAMES, Tally, score_group};
use crate::statistics::{Mean, Pairs};

/// Four counts share one number, so that a seat adds to all of them at once.
const COUNT_BITS: u32 = u16::BITS;

/// What one seat adds to the counts. From the lowest up: whether its game was won, against an expert, lopsided and close.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts(u64);

impl Facts {
    #[inline(always)]
    pub(super) fn new(won: bool, lopsided: bool, close: bool) -> Self {
        Self(u64::from(won) | u64::from(lopsided) << (2 * COUNT_BITS) | u64::from(close) << (3 * COUNT_BITS))
    }

    #[inline(always)]
    pub(super) fn won(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline(always)]
    pub(super) fn against(self, opponent: Career) -> Self {
        Self(self.0 | u64::from(opponent.is_experts()) << COUNT_BITS)
    }
}

/// The games of one stage. Sums of skills are left out, as they follow from how many games each player has at the end.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cell {
    /// Of ratings after the game, of their squares, and of their products with skills.
    sums: [f64; 3],
    recent_counts: u64,
}

/// Every measure of a game is a sum over cells, so a seat adds to one place.
pub(super) struct Ledger {
    /// By stage.
    cells: Vec<Cell>,
    /// By stage: how many games were won, against an expert, lopsided and close.
    counts: Vec<[u64; 4]>,
    /// How many more seats the recent counts are sure to hold.
    room: usize,
    /// From this stage on, no measure tells one game's number from the next.
    last_stage: u32,
}

impl Ledger {
    /// How many of a player's first games the measures tell apart.
    pub(super) fn games_told_apart(settings: &Settings) -> u32 {
        settings.basics.warmup.max(settings.measure.beginner_games).max(FOLLOWED_GAMES as u32)
    }

    pub(super) fn new(settings: &Settings) -> Self {
        let last_stage = Self::games_told_apart(settings) * ONE_GAME;
        let stages = (last_stage + ONE_GAME) as usize;
        Self { cells: vec![Cell::default(); stages], counts: vec![[0; 4]; stages], room: 0, last_stage }
    }

    /// Must come before so many seats are added.
    pub(super) fn make_room(&mut self, seats: usize) {
        if self.room < seats {
            self.carry_counts();
        }
        self.room -= seats;
    }

    fn carry_counts(&mut self) {
        for (cell, counts) in self.cells.iter_mut().zip(&mut self.counts) {
            let recent = std::mem::take(&mut cell.recent_counts);
            for (place, count) in (0..).zip(counts) {
                *count += u64::from((recent >> (place * COUNT_BITS)) as u16);
            }
        }
        self.room = u16::MAX.into();
    }

    /// Takes a player's career before a game, and their rating after it.
    #[inline(always)]
    pub(super) fn add(&mut self, career: Career, skill: f32, rating: f64, facts: Facts) {
        let stage = career.stage().min(self.last_stage + u32::from(career.band()));
        let Cell { sums, recent_counts } = &mut self.cells[stage as usize];
        *sums = [sums[0] + rating, sums[1] + rating * rating, sums[2] + f64::from(skill) * rating];
        *recent_counts += facts.0;
    }

    /// By stage: the count of seats, and the sums of their skills and of the squares of those.
    fn skills(&self, players: &[Player]) -> Vec<[f64; 3]> {
        let (told_apart, step) = (self.last_stage / ONE_GAME, ONE_GAME as usize);
        let add = |sums: &mut [f64; 3], more: [f64; 3]| *sums = std::array::from_fn(|at| sums[at] + more[at]);
        let mut sums = vec![[0.0; 3]; self.cells.len()];
        for player in players.iter().filter(|player| player.games > 0) {
            let (skill, early) = (f64::from(player.skill), player.games.min(told_apart));
            let (own, band) = ([1.0, skill, skill * skill], usize::from(player.band));
            add(&mut sums[(early as usize - 1) * step + band], own);
            add(
                &mut sums[self.last_stage as usize + band],
                own.map(|it| it * f64::from(player.games - early)),
            );
        }
        // Whoever played a game also played the one before.
        for stage in (step..self.last_stage as usize).rev() {
            let later = sums[stage];
            add(&mut sums[stage - step], later);
        }
        sums
    }

    pub(super) fn sum_up(
        mut self,
        settings: &Settings,
        players: &[Player],
        are_new: bool,
        tally: &mut Tally,
    ) {
        self.carry_counts();
        let stages = itertools::izip!(0_u32.., &self.cells, &self.counts, self.skills(players));
        for (stage, cell, &[won, met_expert, lopsided, close], skills) in stages {
            let (games, band) = (stage / ONE_GAME, (stage % ONE_GAME) as u8);
            let Some(sums) = tally.bands.get_mut(usize::from(band)) else { continue };
            let fit = Pairs::of_sums(skills, cell.sums);
            let (seats, score) = (fit.count as u64, Mean { sum: won as f64, count: fit.count });
            tally.seats += seats;
            if games >= settings.basics.warmup {
                sums.score.merge(score);
                sums.lopsided += lopsided;
                sums.close += close;
            }
            if are_new && settings.measure.is_beginner(band, games) {
                for (sum, more) in tally.beginner_games.iter_mut().zip([seats, met_expert, lopsided]) {
                    *sum += more;
                }
            }
            if let Some(nth) = tally.nth.get_mut(games as usize) {
                nth.fit.merge(&fit);
                nth.scores[score_group(band)].merge(score);
            }
        }
    }
}
