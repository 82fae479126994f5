//! A histogram of ratings, as a sheet of two columns: a rating or a range, and a number of players.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::file::{FileError, Row, Source};
use crate::name;

/// The largest file.
pub const MAX_BYTES: usize = 2_000_000;
/// Finer bins than this are merged, since each would hold too few players to tell anything.
const MOST_BINS: usize = 100;
const MOST_RATING: f64 = 1e6;
const COUNT_HEADERS: [&str; 10] =
    ["count", "players", "users", "frequency", "n", "인원", "인원수", "명", "유저수", "플레이어수"];
const TOTALS: [&str; 5] = ["total", "sum", "합계", "총계", "계"];

/// Bins in ascending order.
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    /// Each bin's middle, and its number of players.
    pub bins: Vec<(f64, u64)>,
    /// Whether single ratings were taken for the lower ends of their bins, as round ones usually are.
    pub from_lower_ends: bool,
}

/// Why a file is not a histogram.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum HistogramError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("no row has a rating and a number of players")]
    NoRows,
    #[error("line {line} is not a rating and a whole number of players: {text}")]
    BadRow { line: usize, text: String },
    #[error("line {line} repeats an earlier rating")]
    Repeated { line: usize },
}

/// Reads CSV, TSV or xlsx, with or without a header.
pub fn read(bytes: &[u8]) -> Result<Histogram, HistogramError> {
    let source = Source::read(bytes, MAX_BYTES)?;
    let is_data =
        |cells: &[String]| filled(cells).is_some_and(|cells| cells.iter().all(|cell| span(cell).is_some()));
    let table = source.tables(is_data).into_iter().next().ok_or(HistogramError::NoRows)?;
    let bad_row = |row: &Row| HistogramError::BadRow {
        line: row.line,
        text: row.cells.join(", ").chars().take(60).collect(),
    };
    let starts_with_digit =
        |row: &&Row| filled(&row.cells).is_some_and(|cells| cells.iter().any(|cell| span(cell).is_some()));
    if let Some(row) = table.above.iter().find(starts_with_digit) {
        return Err(bad_row(row));
    }
    let is_one_of = |words: &[&str], cell: &str| words.contains(&name::key(cell).as_str());
    let header = table.above.last().and_then(|row| filled(&row.cells));
    let counts_first = header.is_some_and(|[first, _]| is_one_of(&COUNT_HEADERS, first));

    let mut bins = Vec::new();
    for row in std::iter::once(Ok(table.header)).chain(table.rows) {
        let row = row?;
        if row.cells.iter().any(|cell| is_one_of(&TOTALS, cell) || cell.starts_with('#')) {
            continue;
        }
        let bin = filled(&row.cells).and_then(|[first, second]| {
            let (rating, players) = if counts_first { (second, first) } else { (first, second) };
            Some((span(rating)?, head_count(players)?, row.line))
        });
        bins.push(bin.ok_or_else(|| bad_row(&row))?);
    }
    bins.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    if let Some(pair) = bins.windows(2).find(|pair| pair[0].0[0] == pair[1].0[0]) {
        return Err(HistogramError::Repeated { line: pair[0].2.max(pair[1].2) });
    }
    let width = bins.windows(2).map(|pair| pair[1].0[0] - pair[0].0[0]).reduce(f64::min).unwrap_or(1.0);
    let is_whole = |steps: f64| (steps - steps.round()).abs() < 1e-6;
    let has_ranges = bins.iter().any(|([low, high], ..)| low != high);
    let from_lower_ends = !has_ranges && bins.iter().all(|([low, _], ..)| is_whole(low / width));
    let is_even =
        bins.iter().all(|([low, high], ..)| high - low <= width && is_whole((low - bins[0].0[0]) / width));
    let middle = |[low, high]: [f64; 2]| {
        if from_lower_ends || (has_ranges && is_even) { low + width / 2.0 } else { (low + high) / 2.0 }
    };
    let bins = bins.iter().map(|&(span, players, _)| (middle(span), players)).collect_vec();
    let bins = if is_even || bins.len() > MOST_BINS { regrouped(&bins, width) } else { bins };
    Ok(Histogram { bins, from_lower_ends })
}

impl Histogram {
    /// Of single players' ratings.
    pub fn of(ratings: impl IntoIterator<Item = f64>) -> Self {
        let ratings =
            ratings.into_iter().map(|rating| (rating.floor() + 0.5, 1)).sorted_by(|a, b| a.0.total_cmp(&b.0));
        Self { bins: regrouped(&ratings.collect_vec(), 1.0), from_lower_ends: false }
    }
}

/// Bins of one width, none missing and not too many, from sorted ones of `width`.
fn regrouped(bins: &[(f64, u64)], width: f64) -> Vec<(f64, u64)> {
    let (Some(first), Some(last)) = (bins.first(), bins.last()) else { return Vec::new() };
    let start = first.0 - width / 2.0;
    let width = width * ((last.0 - start) / width / MOST_BINS as f64).ceil();
    let mut counts = BTreeMap::new();
    bins.iter().for_each(|(middle, players)| {
        *counts.entry(((middle - start) / width) as usize).or_insert(0) += players
    });
    let indices = 0..=counts.last_key_value().map_or(0, |(index, _)| *index);
    indices
        .map(|index| (start + (index as f64 + 0.5) * width, counts.get(&index).copied().unwrap_or(0)))
        .collect()
}

/// The cells of a row that has exactly two.
fn filled(cells: &[String]) -> Option<[&str; 2]> {
    cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect_array()
}

/// A comma is taken only where it marks thousands.
fn number(text: &str) -> Option<f64> {
    let whole = text.trim().split('.').next()?;
    let marks_thousands = whole.split(',').skip(1).all(|group| group.len() == 3);
    text.trim().replace(',', "").parse().ok().filter(|number: &f64| marks_thousands && number.is_finite())
}

/// `1200`, or a range such as `1200-1249` or `1200~1250`.
fn span(text: &str) -> Option<[f64; 2]> {
    let dashes = text.match_indices(['-', '~', '–']);
    let range = |(at, dash): (usize, &str)| Some([number(&text[..at])?, number(&text[at + dash.len()..])?]);
    let span = number(text).map(|single| [single; 2]).or_else(|| dashes.filter_map(range).next());
    span.filter(|[low, high]| low <= high && (low == high || high.abs() <= MOST_RATING) && low.abs() <= 1e10)
}

/// `1.234` may mean thousands or a share, so neither is guessed.
fn head_count(text: &str) -> Option<u64> {
    let count = number(text).filter(|count| count.fract() == 0.0 && (0.0..=1e10).contains(count))?;
    (text.split_once('.').is_none_or(|(_, decimals)| decimals.len() < 3)).then_some(count as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_gives_the_same_bins() {
        for text in [
            "rating,players\n0,5\n20,1200\n40,0\n60,7\n",
            "10,5\n30,1200\n50,0\n70,7\n",
            "3월 래더\r\n\r\n인원;점수\r\n7;60\r\n1200;20\r\n5;0\r\n1212;합계\r\n",
            "Rating\tCount\n0-19\t5\n20 - 39\t1,200\n60~79\t7.0\n",
        ] {
            assert_eq!(
                read(text.as_bytes()).unwrap().bins,
                [(10.0, 5), (30.0, 1200), (50.0, 0), (70.0, 7)],
                "{text}"
            );
        }
    }

    #[test]
    fn a_row_that_could_be_misread_is_named() {
        for (text, line) in [
            ("0,5\n20,0.25\n", 2),
            ("0;5\n20;1.200\n", 2),
            ("r,n\n<20,5\n20,4\n", 2),
            ("0,5\n20,4\n40+,1\n", 3),
        ] {
            assert!(
                matches!(read(text.as_bytes()), Err(HistogramError::BadRow { line: at, .. }) if at == line),
                "{text}"
            );
        }
        assert_eq!(read(b"0,5\n20,1\n0,2\n"), Err(HistogramError::Repeated { line: 3 }));
    }

    #[test]
    fn single_ratings_are_gathered_into_a_hundred_bins_at_most() {
        let bins = Histogram::of((0..1000).map(f64::from)).bins;
        assert_eq!((bins.len(), bins[0], bins[99]), (100, (5.0, 10), (995.0, 10)));
    }
}
