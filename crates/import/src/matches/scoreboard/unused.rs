//! The columns that nothing reads, so that none is lost in silence.

use itertools::{Either, Itertools};

use super::figure::figure;
use crate::file::Row;
use crate::matches::columns::{Column, Columns};
use crate::matches::header::Field;
use crate::matches::{Note, result};

/// A column is judged by this many of its cells, wherever in the table they stand.
const CELLS_JUDGED: usize = 100;

/// What stands in the columns that are not used.
pub(in crate::matches) struct Unused(Vec<Tally>);

struct Tally {
    column: usize,
    cells: usize,
    figures: usize,
}

impl Unused {
    /// All columns but the `used` ones, and those that the options say to ignore.
    pub(in crate::matches) fn beside(columns: &Columns, used: impl IntoIterator<Item = usize>) -> Self {
        let used = used.into_iter().collect_vec();
        let others = columns.all.iter().positions(|column| !column.header.is_empty() && !column.is_ignored);
        let others = others.filter(|column| !used.contains(column));
        Self(others.map(|column| Tally { column, cells: 0, figures: 0 }).collect())
    }

    /// Adds a column of numbers that has turned out to be of no use.
    pub(in crate::matches) fn add(&mut self, column: usize) {
        self.0.push(Tally { column, cells: 1, figures: 1 });
    }

    pub(in crate::matches) fn look_at(&mut self, row: &Row) {
        for tally in self.0.iter_mut().filter(|tally| tally.cells < CELLS_JUDGED) {
            let text = row.cell(tally.column);
            if !result::is_blank(text) {
                tally.cells += 1;
                tally.figures += usize::from(figure(text).is_some());
            }
        }
    }

    /// `keeps_statistics` if a column would be kept, were it declared as a statistic.
    pub(in crate::matches) fn notes(&self, columns: &Columns, keeps_statistics: bool) -> Vec<Note> {
        let filled = self.0.iter().filter(|tally| tally.cells > 0).sorted_by_key(|tally| tally.column);
        let (statistics, others): (Vec<_>, Vec<_>) = filled.partition_map(|tally| {
            let column = &columns.all[tally.column];
            let is_statistic =
                keeps_statistics && 2 * tally.figures > tally.cells && could_be_declared(column);
            if is_statistic {
                Either::Left(column.header.clone())
            } else {
                Either::Right(column.header.clone())
            }
        });
        let statistics =
            (!statistics.is_empty()).then_some(Note::UndeclaredStatistics { headers: statistics });
        statistics
            .into_iter()
            .chain((!others.is_empty()).then_some(Note::UnusedColumns { headers: others }))
            .collect()
    }
}

fn could_be_declared(column: &Column) -> bool {
    let is_a_figure =
        |(field, _): &(Field, usize)| matches!(field, Field::Score | Field::Kda | Field::Length);
    let is_a_number_of_rows =
        ["#", "no", "no.", "id", "번호", "순번"].contains(&column.header.to_lowercase().as_str());
    column.statistic.is_none() && column.fields.iter().all(is_a_figure) && !is_a_number_of_rows
}
