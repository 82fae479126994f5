//! Plain-text tables whose columns line up under Hangul.
//!
//! They have no rules or boxes: box-drawing characters are double width on Korean consoles.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// Where a cell sits in its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// Rows of cells. It displays with two spaces between columns and a line break after each row;
/// a column that is empty throughout takes no room.
#[derive(Clone, Debug)]
pub struct Table {
    columns: Vec<Align>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with these columns.
    pub fn new(columns: impl IntoIterator<Item = Align>) -> Self {
        Self { columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Adds a row, which may be shorter than the table is wide.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
        };
        let widths: Vec<usize> = (0..self.columns.len()).map(|column| width(column).unwrap_or(0)).collect();
        for row in &self.rows {
            let mut line = String::new();
            for ((cell, align), width) in
                row.iter().zip(&self.columns).zip(&widths).filter(|(_, width)| **width > 0)
            {
                let padding = " ".repeat(width - cell.width());
                line.extend(match align {
                    Align::Left => [cell, &padding, "  "],
                    Align::Right => [&padding, cell, "  "],
                });
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
