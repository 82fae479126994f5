//! What is counted while the games are played.

use super::channels::Move;
use super::game::Experience;
use super::player::{Kind, Player};
use super::points::VisibleTally;
use super::queue::QueueTally;
use super::settings::Settings;
use super::truth::{BANDS, EXPERT_BAND};
use crate::statistics::{Mean, Pairs};

/// Curves by the number of a player's game follow this many.
pub(super) const FOLLOWED_GAMES: usize = 200;

/// The games, after the warm-up, of one band of true skill.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    pub(super) score: Mean,
    pub(super) lopsided: u64,
    pub(super) close: u64,
}

/// The active players at the end of a day.
pub(super) struct Day {
    pub(super) active: f64,
    pub(super) rating: f64,
    /// Visible points less the hidden rating.
    pub(super) gap: f64,
    /// Skills and ratings.
    pub(super) fit: Pairs,
}

impl Day {
    /// From each active player's skill, rating and gap.
    pub(super) fn of(players: impl Iterator<Item = (f32, f64, f32)>) -> Self {
        let (mut ratings, mut gaps, mut fit) = (Mean::default(), Mean::default(), Pairs::default());
        for (skill, rating, gap) in players {
            ratings.add(rating);
            gaps.add(gap);
            fit.add(skill.into(), rating);
        }
        Self { active: ratings.count, rating: ratings.get(), gap: gaps.get(), fit }
    }
}

/// Everyone's game of one number.
#[derive(Clone, Copy, Default)]
pub(super) struct Nth {
    /// Skills, and ratings after it.
    pub(super) fit: Pairs,
    /// Of the weakest tenth, those between, and the best tenth.
    pub(super) scores: [Mean; 3],
}

/// Which of an [`Nth`]'s scores a band of skill adds to.
#[inline(always)]
pub(super) fn score_group(band: u8) -> usize {
    usize::from(band > 0) + usize::from(band >= EXPERT_BAND)
}

/// The first step of a logistic regression of results on one factor, with ratings as the offset.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    pub(super) surprise: f64,
    pub(super) information: f64,
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) bands: [Band; BANDS],
    /// The first is before any game.
    pub(super) days: Vec<Day>,
    pub(super) nth: Vec<Nth>,
    pub(super) visible: VisibleTally,
    pub(super) queue: QueueTally,
    /// Every seat that was played.
    pub(super) seats: u64,
    /// Beginners' games, those of them against an expert, and those that were lopsided.
    pub(super) beginner_games: [u64; 3],
    pub(super) smurf_score: Mean,
    /// Of a side and of a character.
    pub(super) factors: [Evidence; 2],
    pub(super) moves: u64,
    /// Moves back to the channel before.
    pub(super) flips: u64,
    /// Challenges in a channel that was too small for a game.
    pub(super) unmatched: u64,
    pub(super) channel_sizes: Vec<usize>,
    pub(super) tier_changes: u64,
}

impl Tally {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            nth: vec![Nth::default(); FOLLOWED_GAMES],
            queue: QueueTally::new(&settings.queue),
            ..Self::default()
        }
    }

    /// Counts a game before it has changed its player.
    #[inline(always)]
    pub(super) fn count_game(&mut self, settings: &Settings, player: &mut Player, game: Experience) {
        self.seats += 1;
        if player.games >= settings.basics.warmup {
            let band = &mut self.bands[usize::from(player.band)];
            band.score.add(game.score);
            band.lopsided += u64::from(game.lopsided);
            band.close += u64::from(game.close);
        }
        // These are as good as coin flips, so they are combined without branches.
        let is_beginner = player.is_new & settings.measure.is_beginner(player.band, player.games);
        self.beginner_games[0] += u64::from(is_beginner);
        self.beginner_games[1] += u64::from(is_beginner & game.met_expert);
        self.beginner_games[2] += u64::from(is_beginner & game.lopsided);
        player.was_beginner |= is_beginner;
        player.met_expert |= is_beginner & game.met_expert;
        if player.kind == Kind::Smurf {
            self.smurf_score.add(game.score);
        }
    }

    /// Follows a player after a game has been rated.
    #[inline(always)]
    pub(super) fn follow(&mut self, player: &Player, score: f64) {
        if let Some(nth) = self.nth.get_mut(player.games as usize - 1).filter(|_| player.kind == Kind::Honest)
        {
            nth.fit.add(player.skill.into(), player.rating);
            nth.scores[score_group(player.band)].add(score);
        }
    }

    /// Counts a move between channels, if its player's games are past the warm-up.
    pub(super) fn count_move(&mut self, settings: &Settings, moved: Option<Move>, games: u32) {
        if let Some(Move { is_flip, .. }) = moved.filter(|_| games > settings.basics.warmup) {
            self.moves += 1;
            self.flips += u64::from(is_flip);
        }
    }

    /// `leads` is how much more of each factor the first team has.
    pub(super) fn weigh_factors(&mut self, leads: [f64; 2], expected: f64, won: bool) {
        for (evidence, lead) in self.factors.iter_mut().zip(leads) {
            evidence.surprise += lead * (f64::from(won) - expected);
            evidence.information += lead * lead * expected * (1.0 - expected);
        }
    }

    /// The sum of something over all bands.
    pub(super) fn total(&self, count: impl Fn(&Band) -> f64) -> f64 {
        self.bands.iter().map(count).sum()
    }
}
