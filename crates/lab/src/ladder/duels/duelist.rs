//! A player in 16 bytes, and the sums that their games add to.

use crate::ladder::player::Player;
use crate::ladder::settings::Settings;
use crate::ladder::tally::{FOLLOWED_GAMES, Tally, score_group};
use crate::statistics::{Mean, Pairs};

const BAND_BITS: u32 = 3;
const ONE_GAME: u16 = 1 << BAND_BITS;
/// A count of games that is full gives up this many, which are carried elsewhere. What is left is past any stage that
/// a measure asks about.
pub(super) const CARRIED_GAMES: u32 = 4096;

#[derive(Clone, Copy)]
pub(super) struct Duelist {
    pub(super) rating: f64,
    pub(super) skill: f32,
    /// The count of games, above the band of skill.
    stage: u16,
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

/// The games of one number, in one band of skill.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Skills, and ratings after the game.
    fit: Pairs,
    /// How many were won, against an expert, lopsided and close.
    counts: [u64; 4],
}

/// Every measure of a game is a sum over cells, so a seat adds to one place.
pub(super) struct Ledger {
    /// By stage.
    cells: Vec<Cell>,
    /// From this stage on, no measure tells one game's number from the next.
    last_stage: u16,
}

impl Ledger {
    /// How many of a player's first games the measures tell apart.
    pub(super) fn games_told_apart(settings: &Settings) -> u32 {
        settings.basics.warmup.max(settings.measure.beginner_games).max(FOLLOWED_GAMES as u32)
    }

    pub(super) fn new(settings: &Settings) -> Self {
        let last_stage = Self::games_told_apart(settings) as u16 * ONE_GAME;
        Self { cells: vec![Cell::default(); (last_stage + ONE_GAME).into()], last_stage }
    }

    /// The duelist has their new rating, and has yet to finish.
    #[inline(always)]
    pub(super) fn add(&mut self, duelist: &Duelist, facts: [bool; 4]) {
        let cell =
            &mut self.cells[usize::from(duelist.stage.min(self.last_stage + u16::from(duelist.band())))];
        cell.fit.add(duelist.skill.into(), duelist.rating);
        for (count, fact) in cell.counts.iter_mut().zip(facts) {
            *count += u64::from(fact);
        }
    }

    pub(super) fn sum_up(&self, settings: &Settings, are_new: bool, tally: &mut Tally) {
        for (games, cells) in (0..).zip(self.cells.chunks(ONE_GAME.into())) {
            for ((band, sums), cell) in (0..).zip(&mut tally.bands).zip(cells) {
                let (seats, [won, met_expert, lopsided, close]) = (cell.fit.count as u64, cell.counts);
                let score = Mean { sum: won as f64, count: cell.fit.count };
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
                    nth.fit.merge(&cell.fit);
                    nth.scores[score_group(band)].merge(score);
                }
            }
        }
    }
}
