//! Whether a cell is one name or a list of them. It is decided for a whole file, so that the odd
//! `Bosnia & Herzegovina` stays one team.

use std::collections::HashSet;

use itertools::Itertools;

use super::MatchFileError;
use super::columns::Columns;
use crate::records::listed_items;

/// The first of these that a cell has is its separator. So `Doe, Jo; Roe, Al` is two players.
const SEPARATORS: [char; 9] = [';', ',', '|', '\t', '、', '/', '·', '+', '&'];
/// Few names have this many words, so cells that all do are lists.
const WORDS_OF_A_LIST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Listing {
    OneName,
    Separated,
    Spaced,
    Hyphenated,
}

/// What the headers or the user say about lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    Lists,
    Teams,
    Anything,
    /// Where `Carlsen, Magnus` is one name.
    People,
}

fn parts(cell: &str) -> Vec<&str> {
    Listing::Separated.split(cell)
}

/// Whether the cells' parts turn up in ever other company, as team-mates do and the parts of names do not.
fn recombine(cells: &HashSet<&str>, separator: char) -> bool {
    let parts = cells.iter().flat_map(|cell| cell.split(separator)).counts();
    let is_a_name = |part: &str| part.chars().count() > 1 && part.contains(char::is_alphabetic);
    let shared = parts.iter().filter(|&(part, &cells)| cells > 1 && is_a_name(part)).count();
    cells.iter().all(|cell| cell.contains(separator)) && 4 * shared > 3 * parts.len()
}

impl Listing {
    pub(super) fn of(columns: &Columns, sides: [usize; 2], expect: Expect) -> Result<Self, MatchFileError> {
        let cells = sides.iter().flat_map(|&side| columns.values(side)).collect_vec();

        let lists = cells.iter().copied().filter(|cell| parts(cell).len() > 1).collect_vec();
        let words = || cells.iter().map(|cell| cell.split(' ').count());
        let mostly_lists = 2 * lists.len() > cells.len();
        let surnames_first =
            lists.iter().all(|cell| cell.matches(',').count() == 1 && parts(cell).len() == 2);
        let alone: HashSet<&str> = cells.iter().copied().collect();
        let plays_alone = |cell: &&str| {
            !cell.contains('&')
                && !cell.contains(" and ")
                && parts(cell).iter().all(|part| alone.contains(part))
        };
        let spaced = 5 * words().filter(|&count| count >= WORDS_OF_A_LIST).count() > 4 * cells.len()
            || words().all(|count| count >= 3)
                && words().all_equal()
                && expect == Expect::Teams
                && columns.is_korean();
        Ok(match expect {
            Expect::Lists if lists.is_empty() && words().all(|count| count > 1) => Self::Spaced,
            Expect::Lists => Self::Separated,
            // No Korean name or Riot ID has a comma.
            _ if columns.is_korean() && lists.iter().any(|cell| cell.contains(',')) => Self::Separated,
            _ if lists.iter().any(plays_alone) => Self::Separated,
            _ if !lists.is_empty() && cells.iter().any(|cell| listed_items(cell).is_some()) => {
                Self::Separated
            }
            Expect::People if surnames_first => Self::OneName,
            Expect::Anything if mostly_lists && surnames_first => {
                let row =
                    columns.sample.iter().find(|row| sides.iter().any(|&side| row.cell(side) == lists[0]));
                let line = row.map_or(0, |row| row.line);
                return Err(MatchFileError::NameOrList { line, text: lists[0].to_owned() });
            }
            _ if mostly_lists || lists.iter().any(|cell| parts(cell).len() >= WORDS_OF_A_LIST) => {
                Self::Separated
            }
            _ if spaced || recombine(&alone, ' ') => Self::Spaced,
            _ if recombine(&alone, '-') => Self::Hyphenated,
            _ => Self::OneName,
        })
    }

    pub(super) fn split(self, cell: &str) -> Vec<&str> {
        let names: Vec<&str> = match self {
            Self::OneName => vec![cell],
            _ if let Some(items) = listed_items(cell) => items,
            Self::Hyphenated => cell.split('-').map(str::trim).collect(),
            Self::Spaced if !cell.contains(',') => cell.split_whitespace().collect(),
            Self::Separated | Self::Spaced => {
                // Programs write lists as `['a', 'b']`, while `[clan] a` is a name.
                let inner = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
                let inner = inner.filter(|inner| !inner.contains(']') || inner.starts_with(['\'', '"']));
                let text = inner.unwrap_or(cell);
                let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator));
                let quotes: &[char] = if inner.is_some() { &['\'', '"'] } else { &[] };
                let parts =
                    text.split(|c| c == '\n' || Some(c) == separator).flat_map(|part| part.split(" and "));
                parts.map(|part| part.trim().trim_matches(quotes)).collect()
            }
        };
        names.into_iter().filter(|name| !matches!(*name, "" | "-")).collect()
    }
}
