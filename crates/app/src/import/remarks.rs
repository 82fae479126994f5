//! What an import leaves as it is, or puts where the organiser might not look for it.

use std::collections::HashSet;

use evenmatch_league::{DAY, MatchNumber, Source};
use evenmatch_reconcile::Verdict;
use itertools::Itertools;

use super::games::{Item, Run};
use crate::Note;
use crate::note::note;

/// A sheet that lacks more of its earlier games than this has been cut on purpose.
const MOST_DROPPED: usize = 10;

impl Run<'_> {
    /// `comes_before` is the match that new games without a date are put before.
    pub(super) fn remark_on(
        &mut self,
        items: &[Item],
        verdicts: &[Verdict],
        comes_before: Option<MatchNumber>,
    ) {
        let Some(first) = items.first() else { return };
        let new = items.iter().zip(verdicts).filter(|(_, verdict)| matches!(verdict, Verdict::New));
        let rows = new.map(|(item, _)| &item.game).filter(|game| game.source == Source::Sheet).collect_vec();
        let mut notes = Vec::new();
        if let Some(number) = comes_before.filter(|_| rows.iter().any(|game| game.undated)) {
            notes.push(note!(RECORD_WORDS, "undated-placed", number));
        }
        if let Some(season) = &self.season {
            let eve = season.starts_at - DAY..season.starts_at;
            let count = rows.iter().filter(|game| !game.undated && eve.contains(&game.played_at)).count();
            notes.extend(
                (count > 0).then(|| note!(RECORD_WORDS, "before-season", count, season = season.name)),
            );
        }
        notes.extend(self.dropped_rows(verdicts).filter(|_| !first.is_replay()));
        self.report.notes.extend(notes.into_iter().map(|note| note.about(&first.reported.file)));

        let known = verdicts.iter().filter_map(|verdict| self.ledger.record(verdict.known()?));
        let numbers = known.filter(|record| record.void).map(|record| record.number).join(", ");
        self.report.notes.extend((!numbers.is_empty()).then(|| note!(RECORD_WORDS, "stays-void", numbers)));
    }

    /// The matches that an earlier copy of the sheet brought in, and that it no longer has.
    fn dropped_rows(&self, verdicts: &[Verdict]) -> Option<Note> {
        let in_doubt = verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Doubt(candidates) => Some(candidates[0].known),
            _ => None,
        });
        let met: HashSet<_> = verdicts.iter().filter_map(Verdict::known).chain(in_doubt).collect();
        let records = met.iter().filter_map(|&known| self.ledger.record(known));
        let origins: HashSet<_> = records
            .filter(|record| record.first_game().source == Source::Sheet)
            .map(|record| record.first_step())
            .collect();
        let dropped = self.ledger.stored().filter(|(index, record)| {
            !record.void
                && origins.contains(&record.first_step())
                && record.first_game().source == Source::Sheet
                && !met.contains(index)
        });
        let numbers = dropped.map(|(_, record)| record.number).collect_vec();
        let is_few = (1..=MOST_DROPPED.min(met.len())).contains(&numbers.len());
        is_few.then(|| note!(RECORD_WORDS, "rows-dropped", numbers = numbers.iter().join(", ")))
    }
}
