//! Who was a match's best player, by its votes.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{Game, PlayerId, Roster, Vote};

/// The votes for one player of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MvpVotes {
    /// The player.
    pub player: PlayerId,
    /// How many named them.
    pub votes: usize,
    /// Whether nobody has more. Players who tie share the title.
    pub is_mvp: bool,
}

impl Vote {
    /// Whom it names as MVP today: a merged player is followed, and one who has no seat is nobody.
    pub fn mvp_in(&self, game: &Game, roster: &Roster) -> Option<PlayerId> {
        let merges = std::iter::successors(self.mvp, |&id| roster.get(id)?.merged_into);
        // An edited export could make the merges a circle.
        merges.take(roster.players().len()).find(|&id| game.find(id).is_some())
    }
}

impl MvpVotes {
    /// Everyone whom a game's votes name, the most named first.
    pub fn count(game: &Game, votes: &[Vote], roster: &Roster) -> Vec<Self> {
        let counts = votes.iter().filter_map(|vote| vote.mvp_in(game, roster)).counts();
        let most = counts.values().copied().max();
        let all =
            counts.into_iter().map(|(player, votes)| Self { player, votes, is_mvp: Some(votes) == most });
        all.sorted_by_key(|count| (Reverse(count.votes), count.player)).collect()
    }
}
