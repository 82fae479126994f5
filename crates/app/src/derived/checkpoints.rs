//! Saving and restoring what is derived. Each part has a checkpoint of its own, and they take turns.
//!
//! In a league of thousands a checkpoint is megabytes, which no match should wait for. It is then saved in the
//! background, and by a match only if that has failed.

use evenmatch_league::{MatchNumber, Record, Standings, Strengths, Yardstick};
use evenmatch_store::{Access, Checkpoint, OpenLeague};
use evenmatch_words::Result;
use itertools::Itertools;

use super::tables::{RunningSeason, Table};
use super::{Derived, checked};
use crate::session::{enter, rules_of};
use crate::{App, LeagueId, blocking};

/// Replaying this many matches takes a few milliseconds. A part that is further behind is due to be saved.
const MOST_SINCE_CHECKPOINT: usize = 64;
/// A part that is this far behind cannot wait for its turn, or for the background.
const OVERDUE: usize = 3 * MOST_SINCE_CHECKPOINT;
/// Saving this much takes about 15 ms.
const MOST_BYTES_AT_ONCE: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Overall,
    Season,
    Strengths,
}

/// How far each part's checkpoint goes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seen {
    /// The number of the last match that each has seen.
    through: [MatchNumber; 3],
    is_large: bool,
}

impl Part {
    pub(super) const ALL: [Self; 3] = [Self::Overall, Self::Season, Self::Strengths];

    pub(super) const fn cache(self) -> &'static str {
        match self {
            Self::Overall => "standings",
            Self::Season => "season",
            Self::Strengths => "strengths",
        }
    }

    fn state(self, derived: &Derived) -> Vec<u8> {
        match self {
            Self::Overall => derived.overall.to_bytes(),
            Self::Season => derived.season.to_bytes(),
            Self::Strengths => derived.strengths.to_bytes(),
        }
    }
}

impl Seen {
    /// The last match that every part has seen.
    pub(super) fn by_all(self) -> MatchNumber {
        self.through.into_iter().min().unwrap_or_default()
    }

    /// Those of some matches, in the order of play, that a part has not seen.
    pub(super) fn unseen(self, part: Part, records: &[Record]) -> &[Record] {
        &records[records.partition_point(|record| record.number <= self.through[part as usize])..]
    }

    /// The parts that the change in hand must save.
    pub(super) fn to_save(self, records: &[Record]) -> Vec<Part> {
        let in_turn = self.behind(records, MOST_SINCE_CHECKPOINT).next().filter(|_| !self.is_large);
        self.behind(records, OVERDUE).chain(in_turn).collect()
    }

    /// Whether a part is due that the change in hand leaves to the background.
    pub(super) fn wants_background(self, records: &[Record]) -> bool {
        self.is_large
            && self.behind(records, MOST_SINCE_CHECKPOINT).count() > self.behind(records, OVERDUE).count()
    }

    fn behind(self, records: &[Record], matches: usize) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.unseen(part, records).len() > matches)
    }
}

/// `None` if a checkpoint is missing, or was saved by a version that computes other numbers.
pub(super) async fn restore(db: &mut OpenLeague) -> Result<Option<(Derived, Seen)>> {
    let overall = db.checkpoint(Part::Overall.cache()).await?;
    let strengths = db.checkpoint(Part::Strengths.cache()).await?;
    let season = if db.league().settings.seasons.is_empty() {
        Some(Checkpoint { state: Vec::new(), through: MatchNumber::MAX })
    } else {
        db.checkpoint(Part::Season.cache()).await?
    };
    let restored = || {
        let saved = [overall?, season?, strengths?];
        let derived = Derived {
            overall: Standings::from_bytes(&saved[Part::Overall as usize].state)?,
            season: RunningSeason::from_bytes(&saved[Part::Season as usize].state)?,
            strengths: Strengths::from_bytes(&saved[Part::Strengths as usize].state)?,
        };
        let is_large = saved.iter().any(|part| part.state.len() > MOST_BYTES_AT_ONCE);
        Some((derived, Seen { through: saved.map(|part| part.through), is_large }))
    };
    Ok(restored())
}

/// Saves parts that have seen every match.
pub(super) async fn save(db: &mut OpenLeague, derived: &Derived, parts: Vec<Part>) -> Result<()> {
    for part in parts.into_iter().unique().collect_vec() {
        let through = db.next_number().await? - 1;
        db.set_checkpoint(part.cache(), Checkpoint { state: part.state(derived), through }).await?;
    }
    Ok(())
}

impl App {
    /// Saves the parts that are due, and holds the league's lock only to write each.
    pub(super) async fn save_due_checkpoints(&self, league: LeagueId) -> Result<()> {
        let mut db = enter(self.store.begin(Access::Read).await?, league).await?;
        let Some((mut derived, seen)) = restore(&mut db).await? else { return Ok(()) };
        let since = checked(db.matches_after(seen.by_all()).await?)?;
        let through = db.next_number().await? - 1;
        let (roster, settings) = (db.roster().await?, db.league().settings.clone());
        db.commit().await?;

        let rules = rules_of(&settings)?;
        let states = blocking(move || {
            let (counted, _) =
                derived.advance(&settings, &Yardstick::new(&rules, &roster, &settings), &since, seen);
            let due = seen
                .behind(&since, MOST_SINCE_CHECKPOINT)
                .filter(|_| counted.iter().all(|table| table.is_ok()));
            due.map(|part| (part, part.state(&derived))).collect_vec()
        });
        for (part, state) in states.await {
            let mut db = enter(self.store.begin(Access::Write).await?, league).await?;
            // Whatever has changed the past meanwhile has saved a later checkpoint.
            if db.checkpoint_through(part.cache()).await? == Some(seen.through[part as usize]) {
                db.set_checkpoint(part.cache(), Checkpoint { state, through }).await?;
            }
            db.commit().await?;
        }
        Ok(())
    }
}
