//! A histogram of ratings, as a sheet of two columns: a rating or a range, and a number of players.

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
    /// Each bin's lower end, and its number of players. The last has no upper end.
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
    let numeric = |cells: &[String]| cells.iter().positions(|cell| span(cell).is_some()).collect_vec();
    let table =
        source.tables(|cells| numeric(cells).len() >= 2).into_iter().next().ok_or(HistogramError::NoRows)?;
    let bad_row = |row: &Row| HistogramError::BadRow {
        line: row.line,
        text: row.cells.join(", ").chars().take(60).collect(),
    };
    if let Some(row) = table.above.iter().find(|row| !numeric(&row.cells).is_empty()) {
        return Err(bad_row(row));
    }
    let is_one_of = |words: &[&str], cell: &str| words.contains(&name::key(cell).as_str());
    let columns = numeric(&table.header.cells);
    let named = table
        .above
        .last()
        .and_then(|header| columns.iter().find(|&&own| is_one_of(&COUNT_HEADERS, header.cell(own))));
    // Of three columns of numbers or more, only a header can say which has the players.
    let players =
        *named.or(columns.get(1).filter(|_| columns.len() == 2)).ok_or_else(|| bad_row(&table.header))?;
    let rating = if columns[0] == players { columns[1] } else { columns[0] };

    let mut bins = Vec::new();
    for row in std::iter::once(Ok(table.header)).chain(table.rows) {
        let row = row?;
        if row.cells.iter().any(|cell| is_one_of(&TOTALS, cell)) || row.cell(0).starts_with("# ") {
            continue;
        }
        // A further number is a row that has slipped, or thousands that were not quoted.
        let is_aligned =
            numeric(&row.cells).iter().all(|column| columns.contains(column)) || columns.len() > 2;
        let bin = span(row.cell(rating)).zip(head_count(row.cell(players))).filter(|_| is_aligned);
        bins.push(bin.map(|(span, players)| (span, players, row.line)).ok_or_else(|| bad_row(&row))?);
    }
    if bins.is_empty() {
        return Err(HistogramError::NoRows);
    }
    bins.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    if let Some(pair) = bins.windows(2).find(|pair| pair[0].0[0] == pair[1].0[0]) {
        return Err(HistogramError::Repeated { line: pair[0].2.max(pair[1].2) });
    }
    let width = bins.windows(2).map(|pair| pair[1].0[0] - pair[0].0[0]).reduce(f64::min).unwrap_or(1.0);
    let is_whole = |steps: f64| (steps - steps.round()).abs() < 1e-6;
    let is_single = bins.iter().all(|([low, high], ..)| low == high);
    let has_middles = is_single && bins.iter().all(|([low, _], ..)| is_whole(low / width - 0.5));
    let start = bins[0].0[0];
    let is_even = bins.iter().all(|([low, high], ..)| high - low <= width && is_whole((low - start) / width));
    let shift = if has_middles { width / 2.0 } else { 0.0 };
    let bins = bins.iter().map(|&([low, _], players, _)| (low - shift, players)).collect_vec();
    let bins = if is_even || bins.len() > MOST_BINS { regrouped(&bins, width, MOST_BINS) } else { bins };
    Ok(Histogram { bins, from_lower_ends: is_single && !has_middles })
}

impl Histogram {
    /// Of single players' ratings, in fewer bins the fewer they are.
    pub fn of(ratings: impl IntoIterator<Item = f64>) -> Self {
        let ratings = ratings
            .into_iter()
            .map(f64::floor)
            .sorted_by(f64::total_cmp)
            .map(|rating| (rating, 1))
            .collect_vec();
        Self {
            bins: regrouped(&ratings, 1.0, ratings.len().isqrt().clamp(10, MOST_BINS)),
            from_lower_ends: false,
        }
    }
}

/// At most `most` bins of one width, with none missing, from sorted ones of `width`.
fn regrouped(bins: &[(f64, u64)], width: f64, most: usize) -> Vec<(f64, u64)> {
    let (Some((start, _)), Some((last, _))) = (bins.first(), bins.last()) else { return Vec::new() };
    let merged = width * (((last - start) / width + 1.0).round() / most as f64).ceil();
    let index = |low: f64| (((low - start + width / 2.0) / merged) as usize).min(most - 1);
    let mut counts = vec![0; index(*last) + 1];
    bins.iter().for_each(|&(low, players)| counts[index(low)] += players);
    (0..).map(|index| start + f64::from(index) * merged).zip(counts).collect()
}

/// A comma or a space is taken only where it marks thousands.
fn number(text: &str) -> Option<f64> {
    const MARKS: [char; 2] = [',', ' '];
    let marks_thousands = text.trim().split('.').next()?.split(MARKS).skip(1).all(|group| group.len() == 3);
    name::key(text)
        .replace(MARKS, "")
        .parse()
        .ok()
        .filter(|number: &f64| marks_thousands && number.is_finite())
}

/// `1200`, `1200+`, or a range such as `1200-1249` or `1200~1250`.
fn span(text: &str) -> Option<[f64; 2]> {
    let text = text.trim_end_matches(['+', '~']);
    let dashes = text.match_indices(['-', '~', '–']);
    let range = |(at, dash): (usize, &str)| Some([number(&text[..at])?, number(&text[at + dash.len()..])?]);
    let span = number(text).map(|single| [single; 2]).or_else(|| dashes.filter_map(range).next());
    span.filter(|[low, high]| low <= high && (low == high || high.abs() <= MOST_RATING) && low.abs() <= 1e10)
}

/// `1.234` may mean thousands or a share, so neither is guessed.
fn head_count(text: &str) -> Option<u64> {
    let count = number(text).filter(|count| count.fract() == 0.0 && (0.0..=1e10).contains(count))?;
    (text.split_once('.').is_none_or(|(_, decimals)| decimals.len() != 3)).then_some(count as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bins(text: &str) -> Vec<(f64, u64)> {
        read(text.as_bytes()).unwrap().bins
    }

    #[test]
    fn every_usual_spelling_gives_the_same_bins() {
        for text in [
            "rating,players\n0,5\n20,1200\n40,0\n60,7\n",
            "10,5\n30,1200\n50,0\n70,7\n",
            "from,to,Players,share,note\n0,20,5,0.004,new\n20,40,1.2E+03,0.99,\n60,80,７,0.006,\n",
            "3월 래더\r\n\r\n인원;점수\r\n7;60\r\n1200;20\r\n5;0\r\n1212;합계\r\n",
            "Rating\tCount\n0-19\t5\n20 - 39\t1,200\n60+\t7.0\n",
        ] {
            assert_eq!(bins(text), [(0.0, 5), (20.0, 1200), (40.0, 0), (60.0, 7)], "{text}");
        }
    }

    #[test]
    fn uneven_ranges_keep_their_ends() {
        assert_eq!(
            bins("0-199,5\n200-239,4\n240-599,3\n600+,1"),
            [(0.0, 5), (200.0, 4), (240.0, 3), (600.0, 1)]
        );
    }

    #[test]
    fn a_row_that_could_be_misread_is_named() {
        let cases = [
            ("0,5\n20,0.25", 2),
            ("0;5\n20;1.200", 2),
            ("r,n\n<20,5\n20,4", 2),
            ("0,\n20,4", 1),
            ("0,5\n20,1,200", 2),
            ("0,20,5", 1),
        ];
        for (text, line) in cases {
            assert!(
                matches!(read(text.as_bytes()), Err(HistogramError::BadRow { line: at, .. }) if at == line),
                "{text}"
            );
        }
        assert_eq!(read(b"0,5\n20,1\n0,2\n"), Err(HistogramError::Repeated { line: 3 }));
    }

    #[test]
    fn single_ratings_are_gathered_into_bins() {
        let bins = Histogram::of((0..400).map(f64::from)).bins;
        assert_eq!((bins.len(), bins[0], bins[19]), (20, (0.0, 20), (380.0, 20)));
    }
}
