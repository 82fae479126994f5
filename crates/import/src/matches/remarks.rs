//! A column of remarks, in which a sheet may strike out a game that it still gives a winner for.

use itertools::Itertools;

use super::columns::Columns;
use super::header::plain;
use super::result::{VOID, is_among};
use crate::file::Row;

/// Under any other header, `Void` may be a player or a hero.
const HEADERS: &str = "note notes remark remarks comment comments memo status 비고 메모 특이사항 참고 상태";

pub(super) struct Remarks(Vec<usize>);

impl Remarks {
    pub(super) fn find(columns: &Columns) -> Self {
        let all = columns.all.iter();
        Self(all.positions(|column| !column.is_ignored && is_among(HEADERS, &column.key)).collect())
    }

    /// `무효 (탈주)` gives a reason, while `다시하기 후 재경기` is about a game that was played out.
    pub(super) fn void(&self, row: &Row) -> bool {
        let verdicts =
            self.0.iter().filter_map(|&column| row.cell(column).split(['(', ',', ':', '-', '/']).next());
        verdicts.filter(|text| !text.contains('?')).any(|text| is_among(VOID, &plain(text)))
    }
}
