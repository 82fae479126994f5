//! The games of a match sheet.

use evenmatch_balance::Rules;
use evenmatch_import::matches::MatchFile;
use evenmatch_import::name;
use evenmatch_league::Tier;
use evenmatch_ops::Describe;
use evenmatch_ops::league::game;
use evenmatch_words::Text;
use itertools::Itertools;

use super::games::{Reported, Reports};
use super::{Imported, keys};
use crate::{Note, digest};

/// A match file, with its matches as a league has them.
pub(super) struct Sheet {
    reports: Reports,
    notes: Vec<Text>,
}

impl Sheet {
    pub(super) fn new(file: MatchFile, rules: &Rules) -> Self {
        let name_keys = file.players().iter().map(|name| name::key(name)).collect_vec();
        let games = file.each_match().map(|written| {
            let game = game(&written, rules);
            // From the names as the sheet writes them, so that it outlasts corrections and deletions.
            let content =
                ((!game.undated).then_some(game.played_at), game.result_by(|id| &name_keys[id.index()]));
            let content = digest(&serde_json::to_string(&content).expect("it is plain data"));
            let seats = written.teams.iter().flat_map(|team| &team.seats);
            let tiers =
                seats.filter_map(|seat| Some((seat.player.index(), Tier::of(seat.tier?, rules)))).collect();
            let keys = vec![keys::of_row(&content)];
            Reported { game, keys, tiers, file: String::new(), line: Some(written.line) }
        });
        Self {
            reports: Reports { names: file.players().to_vec(), games: games.collect() },
            notes: file.notes().iter().map(Describe::describe).collect(),
        }
    }

    pub(super) fn names(&self) -> &[String] {
        &self.reports.names
    }

    pub(super) fn seats(&self) -> usize {
        self.reports.games.iter().flat_map(|reported| reported.game.seats()).count()
    }

    /// Its games, with what was skipped or assumed added to the report.
    pub(super) fn named(mut self, file: &str, report: &mut Imported) -> Reports {
        report.notes.extend(self.notes.into_iter().map(|text| Note { code: "sheet-note", text }.about(file)));
        for game in &mut self.reports.games {
            file.clone_into(&mut game.file);
        }
        self.reports
    }
}
