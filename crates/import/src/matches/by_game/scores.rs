//! The goals, rounds or points of a row's game. They are kept beside its result, and do not decide it here.

use std::cmp::Ordering;

use crate::file::Row;
use crate::matches::columns::Columns;
use crate::matches::header::{Field, Pair};
use crate::matches::result;
use crate::matches::sides::Sides;

/// Where a table has its scores.
#[derive(Clone, Copy)]
pub(super) enum Scores {
    /// A column for each side.
    Apart([usize; 2]),
    /// One column, as in `3-1`.
    Together(usize),
}

impl Scores {
    /// `numbers` are the two columns whose higher number wins, if there are such.
    pub(super) fn find(columns: &Columns, sides: &Sides, numbers: Option<[usize; 2]>) -> Option<Self> {
        // Under "result", and in chess, 1 and 0 only say who won.
        let may_be_codes = |is_called_score: bool| !is_called_score || sides.pair == Pair::WhiteBlack;
        if let Some(pair) = numbers {
            let is_code = |text| result::outcome(text).is_some() || result::is_unplayed(text);
            let are_codes = may_be_codes(sides.sides[0].score == Some(pair[0]))
                && pair.iter().all(|&column| columns.values(column).all(is_code));
            return (!are_codes).then_some(Self::Apart(pair));
        }
        let has_scorelines = |field, column| {
            let mut lines = columns.values(column).filter_map(result::both_scores);
            let are_codes =
                may_be_codes(field == Field::Score) && lines.all(|[left, right]| left + right == 1.0);
            !are_codes && columns.mostly(column, |text| result::both_scores(text).is_some())
        };
        let find = |field| columns.candidates(field).find(|&column| has_scorelines(field, column));
        find(Field::Score).or_else(|| find(Field::Result)).map(Self::Together)
    }

    /// Each side's score, given how the first side did.
    pub(super) fn of(self, row: &Row, outcome: Ordering) -> Option<[f64; 2]> {
        match self {
            Self::Apart([first, second]) => {
                Some([result::score(row.cell(first))?, result::score(row.cell(second))?])
            }
            Self::Together(column) => {
                // Some write the winner's score first, whichever side that is.
                let [left, right] = result::both_scores(row.cell(column))?;
                match outcome {
                    Ordering::Greater => Some([left.max(right), left.min(right)]),
                    Ordering::Less => Some([left.min(right), left.max(right)]),
                    Ordering::Equal => (left == right).then_some([left, right]),
                }
            }
        }
    }
}
