//! Finds a table by its shape, where no header is understood.

use itertools::Itertools;

use super::{DELIMITERS, ROWS_ABOVE_HEADER, Row, Rows, Source, Table, delimited_rows};
use crate::cell::is_figure;

impl Source {
    /// The tables of a file whose headers mean nothing: those under the first row that is as wide as most.
    /// Where that row is like those below it, the header's cells are empty.
    pub(crate) fn likely_tables(&self) -> Vec<Table<'_>> {
        let usual_width = |widths: &mut dyn Iterator<Item = usize>| {
            let widths = widths.take(ROWS_ABOVE_HEADER).sorted().collect_vec();
            widths.get(widths.len() / 2).copied().unwrap_or_default()
        };
        let rows_of = |text, delimiter| -> Rows<'_> { Box::new(delimited_rows(text, delimiter)) };
        let width_of =
            |rows: Rows<'_>| usual_width(&mut rows.map_while(Result::ok).map(|row| row.cells.len()));
        let find = |rows, width: usize| {
            let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
            let is_wide = |cells: &[String]| cells.len() >= width.max(2) && 2 * filled(cells) > cells.len();
            Table::find(rows, is_wide).map(Table::or_headless)
        };
        match self {
            Self::Text(text) => {
                let widths = DELIMITERS.iter().map(|&own| {
                    (own, if text.contains(char::from(own)) { width_of(rows_of(text, own)) } else { 1 })
                });
                // Commas also stand in lists and numbers, so any other delimiter that parts the rows comes first.
                let best = widths.rev().max_by_key(|&(own, width)| (width > 1 && own != b',', width));
                let table = best.and_then(|(delimiter, width)| {
                    Some(Table {
                        delimiter: Some(delimiter.into()),
                        ..find(rows_of(text, delimiter), width)?
                    })
                });
                table.into_iter().collect()
            }
            Self::Workbook(sheets) => {
                let tables = sheets.iter().filter_map(|sheet| {
                    let table = find(sheet.stream(), width_of(sheet.stream()))?;
                    Some(Table { sheet: Some(&sheet.name), ..table })
                });
                tables.collect()
            }
        }
    }
}

impl Table<'_> {
    fn or_headless(mut self) -> Self {
        let below = self.rows.by_ref().take(ROWS_ABOVE_HEADER).collect_vec();
        let others = || below.iter().flatten().filter(|row| row.cells != self.header.cells);
        let is_like_those_below = |(column, cell): (usize, &String)| {
            is_figure(cell) && others().next().is_some_and(|row| is_figure(row.cell(column)))
                || !cell.is_empty() && others().any(|row| row.cell(column) == cell)
        };
        let mut first = None;
        if self.header.cells.iter().enumerate().any(is_like_those_below) {
            let blank = Row { line: self.header.line, cells: vec![String::new(); self.header.cells.len()] };
            first = Some(Ok(std::mem::replace(&mut self.header, blank)));
        }
        Self { rows: Box::new(first.into_iter().chain(below).chain(self.rows)), ..self }
    }
}
