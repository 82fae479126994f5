//! The zoned map, as text: a character for each block of four tiles by four.

use itertools::Itertools;

use super::sector::Sector;
use crate::text::Text;

const LONGEST_SIDE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Bare,
    /// Trees, a park or water, which all raise land value alike.
    Nature,
    Zoned(Sector),
    /// Bare until an event zones it.
    Reserved(Sector),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Map {
    pub(super) width: usize,
    /// Row after row.
    pub(super) cells: Vec<Cell>,
}

impl Map {
    /// Indentation and spaces between cells are ignored, and short rows end in bare land.
    pub(super) fn parse(text: &str) -> Result<Self, Text> {
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let cell = |letter: char| match (letter, Sector::of_letter(letter)) {
                ('.', _) => Ok(Cell::Bare),
                ('T' | 't' | '~', _) => Ok(Cell::Nature),
                (_, Some(sector)) if letter.is_uppercase() => Ok(Cell::Zoned(sector)),
                (_, Some(sector)) => Ok(Cell::Reserved(sector)),
                (_, None) => {
                    Err(Text::id("bad-map").with("row", rows.len() + 1).with("letter", Text::plain(letter)))
                }
            };
            let row = line.chars().filter(|letter| !letter.is_whitespace()).map(cell).try_collect()?;
            rows.push(row);
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(1);
        if width.max(rows.len()) > LONGEST_SIDE {
            return Err(Text::id("large-map").with("limit", LONGEST_SIDE));
        }
        let cells = rows.into_iter().flat_map(|row| row.into_iter().pad_using(width, |_| Cell::Bare));
        Ok(Self { width, cells: cells.collect() })
    }

    /// The column and row of a cell.
    pub(super) fn place(&self, index: usize) -> [usize; 2] {
        [index % self.width, index / self.width]
    }
}
