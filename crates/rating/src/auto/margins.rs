//! What a margin of victory says, in any game's units.
//!
//! A margin counts only by its place among recent margins, so goals, rounds and points need no
//! scale, and a rout of 31 to 0 is merely the widest. If every margin is alike, it says nothing.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Match, Score};

/// Enough to place a margin within a few per cent, and few enough to follow a change of rules.
const REMEMBERED: usize = 256;

/// Recent margins, as the winner's score less the loser's. Only a draw's is 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Margins(VecDeque<f64>);

/// A result as a stretch of all results, from the first team's worst loss to its best win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Margin {
    /// Where the stretch begins and ends, from 0 to 1. A bare win would be from a half to 1.
    pub(super) shares: [f64; 2],
    /// 1 if the higher score always wins or always loses, and 0 if scores do not tell who won.
    pub(super) consistency: f64,
}

impl Margins {
    /// Takes in a match's scores, and places them if they say more than its ranks do.
    pub(super) fn place(&mut self, game: &Match) -> Option<Margin> {
        let margin = winners_margin(game)?;
        if self.0.len() == REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back(margin);

        let count =
            |wanted: &dyn Fn(f64) -> bool| self.0.iter().filter(|&&other| wanted(other)).count() as f64;
        let (higher_wins, lower_wins) = (count(&|other| other > 0.0), count(&|other| other < 0.0));
        let lean = (higher_wins - lower_wins) / (higher_wins + lower_wins).max(1.0);
        // A winner with the usual loser's score won by forfeit, or the scores were mistyped.
        if lean == 0.0 || lean * margin < 0.0 {
            return None;
        }
        let share = |count: f64| 0.5 + count / (2 * self.0.len()) as f64;
        let narrower = share(count(&|other| other.abs() < margin.abs()));
        let no_wider = share(count(&|other| other.abs() <= margin.abs()));
        let shares = match game.score(0) {
            Score::WIN => [narrower, no_wider],
            Score::LOSS => [1.0 - no_wider, 1.0 - narrower],
            _ => [1.0 - no_wider, no_wider],
        };
        Some(Margin { shares, consistency: lean * lean })
    }
}

/// `None` for level scores with a winner, which may be blanks, and for a draw with unequal scores.
fn winners_margin(game: &Match) -> Option<f64> {
    let &[first, second] = game.scores()? else { return None };
    let margin = if game.score(0) == Score::LOSS { second - first } else { first - second };
    // Decimal scores that differ alike must tie, whatever their last bits are.
    let margin = f64::from(margin as f32);
    ((margin == 0.0) == (game.score(0) == Score::DRAW)).then_some(margin.clamp(-f64::MAX, f64::MAX))
}
