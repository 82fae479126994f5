//! What a row says about one player in one match, beside the result.

use itertools::Itertools;

use crate::file::Row;
use crate::matches::collect::Collector;
use crate::matches::columns::Columns;
use crate::matches::header::Field;
use crate::matches::scoreboard::{Scoreboard, Unused};
use crate::matches::{Note, Problem, Seat, result};

/// The columns that say it.
pub(in crate::matches) struct Details<'a> {
    columns: &'a Columns,
    role: Option<usize>,
    has_foreign_roles: bool,
    tier: Option<usize>,
    /// The team's.
    score: Option<usize>,
    /// Whether a score that cannot be read is a fault, though it does not decide the match.
    checks_scores: bool,
    scoreboard: Scoreboard,
}

impl<'a> Details<'a> {
    /// `result` is the column that decides the match.
    pub(in crate::matches) fn find(
        columns: &'a Columns,
        result: Option<usize>,
        collector: &Collector<'_>,
    ) -> Self {
        let is_empty = |column| columns.values(column).next().is_none();
        let in_words = |field| {
            let is_word = |text: &str| result::place(text).is_none() || text.starts_with(['p', 'P']);
            let others = || columns.candidates(field).filter(|&column| Some(column) != result);
            // A column may be filled only below the rows that are sampled.
            let is_late = |&column: &usize| is_empty(column) && columns.all[column].fields.len() == 1;
            others().find(|&column| columns.mostly(column, is_word)).or_else(|| others().find(is_late))
        };
        let scoreboard = Scoreboard::find(columns);
        let is_the_teams = |column: &usize| Some(*column) == result || !scoreboard.columns().contains(column);
        let has_scores = |&column: &usize| {
            Some(column) == result || columns.mostly(column, |text| result::score(text).is_some())
        };
        let scores = || columns.candidates(Field::Score).filter(is_the_teams);
        let score = scores().find(has_scores).or_else(|| scores().find(|&column| is_empty(column)));
        // Some games number their roles.
        let says_role = |&column: &usize| columns.all[column].key == "role" && collector.reads_scoreboards();
        let role = in_words(Field::Role).or_else(|| columns.candidates(Field::Role).find(says_role));
        Self {
            columns,
            role,
            has_foreign_roles: role.is_some_and(|column| collector.has_foreign_roles(columns, column)),
            tier: in_words(Field::Tier),
            score,
            checks_scores: collector.reads_scoreboards(),
            scoreboard: if collector.reads_scoreboards() { scoreboard } else { Scoreboard::default() },
        }
    }

    pub(in crate::matches) fn without_tiers(self) -> Self {
        Self { tier: None, ..self }
    }

    pub(in crate::matches) fn score_header(&self) -> Option<String> {
        self.score.map(|column| self.columns.all[column].header.clone())
    }

    /// Every column that it reads.
    pub(in crate::matches) fn columns(&self) -> impl Iterator<Item = usize> {
        [self.role, self.tier, self.score].into_iter().flatten().chain(self.scoreboard.columns())
    }

    pub(in crate::matches) fn seat(
        &self,
        row: &Row,
        player: usize,
        collector: &mut Collector<'_>,
    ) -> Result<Seat, Problem> {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let mut seat = collector.seat(row.cell(player))?;
        collector.set_role(&mut seat, cell(self.role), row.line, self.has_foreign_roles);
        seat.tier = collector.tier(cell(self.tier), row.line);
        seat.stats = self.scoreboard.line(self.columns, row, collector)?;
        Ok(seat)
    }

    pub(in crate::matches) fn score(&self, row: &Row) -> Result<Option<f64>, Problem> {
        let text = self.score.map_or("", |column| row.cell(column));
        match result::score(text) {
            None if self.checks_scores && !result::is_unplayed(text) && !result::is_unplaced(text) => {
                Err(Problem::BadScore { text: text.to_owned() })
            }
            score => Ok(score),
        }
    }

    pub(in crate::matches) fn length(&self, row: &Row) -> Result<Option<u32>, Problem> {
        self.scoreboard.length(row)
    }

    /// Says that the scores are each player's own, as team-mates first show on `line`.
    pub(in crate::matches) fn give_up_scores(
        &self,
        line: usize,
        unused: &mut Unused,
        collector: &mut Collector<'_>,
    ) {
        if let Some(column) = self.score.filter(|_| collector.reads_scoreboards()) {
            collector.note(Note::OwnScores { header: self.columns.all[column].header.clone(), line });
            unused.add(column);
        }
    }

    /// Notes what was assumed of whole columns, and which were not used.
    pub(in crate::matches) fn tell(&self, unused: &Unused, collector: &mut Collector<'_>) {
        let unused = unused.notes(self.columns, collector.reads_scoreboards());
        for note in self.scoreboard.notes(self.columns).chain(unused) {
            collector.note(note);
        }
    }
}
