//! Saying what a change to one result does to the rest of a bracket.

use evenmatch_league::Record;
use evenmatch_league::cup::{Cup, CupGame, Reckoning};
use evenmatch_words::{Result, Text, text};
use itertools::Itertools;

use super::wording::{Names, title};
use super::{CUPS_LISTED, WORDS};
use crate::Note;
use crate::session::Session;

/// What follows from a change.
pub(super) struct Upheaval {
    pub(super) lines: Vec<Text>,
    /// Whether any other result stops counting.
    pub(super) loses_results: bool,
}

impl Upheaval {
    pub(super) fn between(
        (old, before): (&Cup, &Reckoning),
        (new, after): (&Cup, &Reckoning),
        changed: &CupGame,
        names: &Names,
    ) -> Self {
        let still_counts = |game: &CupGame| after.counted.iter().any(|&(index, _)| new.games[index] == *game);
        let counted = before.counted.iter().map(|&(index, _)| &old.games[index]);
        let lost = counted.filter(|&game| game != changed && !still_counts(game)).collect_vec();
        let mut lines = Vec::new();
        for id in after.redrawn_since(before) {
            let (Some(fixture), Some(state)) = (after.bracket.fixture(id), after.progress.fixture(id)) else {
                continue;
            };
            let [one, other] =
                [0, 1].map(|slot| names.slot(&after.bracket, fixture.slots[slot], state.teams[slot]));
            let round = names.round(&after.bracket, fixture);
            lines.push(match state.is_skipped {
                true => text!(WORDS, "now-skipped", fixture = id.0, round),
                false => text!(WORDS, "now-between", fixture = id.0, round, one, other),
            });
        }
        lines.extend(lost.iter().map(|game| names.unsettled(game)));
        let [had_won, has_won] =
            [before, after].map(|reckoning| reckoning.bracket.champion(&reckoning.progress));
        if let Some(team) = had_won.filter(|_| had_won != has_won) {
            lines.push(text!(WORDS, "no-longer-champion", team = names.team(team)));
        }
        Self { lines, loses_results: !lost.is_empty() }
    }
}

impl Names {
    pub(super) fn unsettled(&self, game: &CupGame) -> Text {
        let [one, other] = game.teams.map(|team| self.team(team));
        match game.number() {
            Some(number) => text!(WORDS, "match-unsettled", number, fixture = game.fixture.0, one, other),
            None => text!(WORDS, "walkover-unsettled", fixture = game.fixture.0, one, other),
        }
    }
}

impl Session {
    /// What a match that is about to be saved changes in any cup that it was played for.
    pub(crate) async fn unsettled_by(&mut self, record: &Record) -> Result<Vec<Note>> {
        let mut notes = Vec::new();
        for cup in self.db.cups(CUPS_LISTED).await? {
            let Some(changed) = cup.games.iter().find(|game| game.number() == Some(record.number)) else {
                continue;
            };
            let mut records = self.db.matches(&cup.matches()).await?;
            let before = cup.reckon(&records);
            records.retain(|stored| stored.number != record.number);
            records.push(record.clone());
            let Some((before, after)) = before.zip(cup.reckon(&records)) else { continue };
            let names = self.names(&cup);
            let lines = Upheaval::between((&cup, &before), (&cup, &after), changed, &names).lines;
            let title = title(&cup, names.lang);
            notes.extend(
                lines.into_iter().map(|line| Note { code: "cup-unsettled", text: line.about(&title) }),
            );
        }
        Ok(notes)
    }
}
