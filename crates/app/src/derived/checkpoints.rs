//! Saving and restoring what is derived. Each part has a checkpoint of its own, which in a large league is
//! megabytes. So they take turns, and one match pays for one of them at most.

use evenmatch_league::{MatchNumber, Record, Standings, Strengths};
use evenmatch_store::Checkpoint;
use evenmatch_words::Result;
use itertools::Itertools;

use super::Derived;
use super::tables::{RunningSeason, Table};
use crate::session::Session;

/// Replaying this many matches takes a few milliseconds. A part that is further behind is due to be saved.
const MOST_SINCE_CHECKPOINT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Overall,
    Season,
    Strengths,
}

/// For each part, the number of the last match that it has seen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seen([MatchNumber; 3]);

impl Part {
    pub(super) const ALL: [Self; 3] = [Self::Overall, Self::Season, Self::Strengths];

    pub(super) const fn cache(self) -> &'static str {
        match self {
            Self::Overall => "standings",
            Self::Season => "season",
            Self::Strengths => "strengths",
        }
    }
}

impl Seen {
    /// The last match that every part has seen.
    pub(super) fn by_all(self) -> MatchNumber {
        self.0.into_iter().min().unwrap_or_default()
    }

    /// Those of some matches, in the order of play, that a part has not seen.
    pub(super) fn unseen(self, part: Part, records: &[Record]) -> &[Record] {
        &records[records.partition_point(|record| record.number <= self.0[part as usize])..]
    }

    /// The part that is furthest behind, if it is due, and any that an import has left twice as far behind.
    pub(super) fn due(self, records: &[Record]) -> Vec<Part> {
        let behind = Part::ALL.map(|part| (part, self.unseen(part, records).len()));
        let by_turn = behind.into_iter().sorted_by_key(|&(_, matches)| std::cmp::Reverse(matches));
        let limits = [1, 2, 2].map(|times| times * MOST_SINCE_CHECKPOINT);
        by_turn
            .zip(limits)
            .filter(|&((_, matches), limit)| matches > limit)
            .map(|((part, _), _)| part)
            .collect()
    }
}

impl Session {
    /// `None` if a checkpoint is missing, or was saved by a version that computes other numbers.
    pub(super) async fn checkpoints(&mut self) -> Result<Option<(Derived, Seen)>> {
        let overall = self.saved_part(Part::Overall, Standings::from_bytes).await?;
        let strengths = self.saved_part(Part::Strengths, Strengths::from_bytes).await?;
        let season = if self.settings().seasons.is_empty() {
            Some((RunningSeason::default(), MatchNumber::MAX))
        } else {
            self.saved_part(Part::Season, RunningSeason::from_bytes).await?
        };
        let (Some(overall), Some(season), Some(strengths)) = (overall, season, strengths) else {
            return Ok(None);
        };
        let derived = Derived { overall: overall.0, season: season.0, strengths: strengths.0 };
        Ok(Some((derived, Seen([overall.1, season.1, strengths.1]))))
    }

    pub(super) async fn save_checkpoints(
        &mut self,
        derived: &Derived,
        parts: impl IntoIterator<Item = Part>,
    ) -> Result<()> {
        for part in parts.into_iter().unique().collect_vec() {
            let state = match part {
                Part::Overall => derived.overall.to_bytes(),
                Part::Season => derived.season.to_bytes(),
                Part::Strengths => derived.strengths.to_bytes(),
            };
            let through = self.db.next_number().await? - 1;
            self.db.set_checkpoint(part.cache(), Checkpoint { state, through }).await?;
        }
        Ok(())
    }

    async fn saved_part<T>(
        &mut self,
        part: Part,
        read: fn(&[u8]) -> Option<T>,
    ) -> Result<Option<(T, MatchNumber)>> {
        let saved = self.db.checkpoint(part.cache()).await?;
        Ok(saved.and_then(|Checkpoint { state, through }| Some((read(&state)?, through))))
    }
}
