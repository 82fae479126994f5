//! The ways in which one cell gives a statistic.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::matches::result;
use crate::statistics::{MAX_FIGURE, count};

/// What may follow a figure, with the power of ten that it stands for.
const UNITS: [(&str, u8); 8] =
    [("k", 3), ("K", 3), ("천", 3), ("만", 4), ("%", 0), ("점", 0), ("개", 0), ("회", 0)];
/// A part of `3/1/7` that reaches this is the year of a date, which a spreadsheet has made of it.
const LEAST_YEAR: u32 = 1000;

/// What a point and a comma mean in one column. `1.234` and `1,234` do not say by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Notation {
    pub(super) point_groups: bool,
    comma_groups: bool,
}

/// How a figure uses its last point or comma.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Decimal(char),
    Either(char),
}

impl Notation {
    /// `1.234` is a decimal and `1,234` is not.
    const USUAL: Self = Self { point_groups: false, comma_groups: true };

    /// As most of a column's cells show it. `points_may_group` where `1.234` is unlikely to be a decimal.
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a str>, points_may_group: bool) -> Self {
        let marks = cells.filter_map(|cell| mark(&bare(cell))).collect_vec();
        let times = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
        let [points, commas] = ['.', ','].map(|sign| (times(Mark::Either(sign)), times(Mark::Decimal(sign))));
        Self {
            point_groups: points_may_group && points.0 > points.1,
            comma_groups: commas.1 == 0 || commas.0 > commas.1,
        }
    }

    /// A number such as `-1.5`, `12,345`, `12.3k`, `1.2만`, `27%` or `212 (7.1)`.
    pub(super) fn read(self, cell: &str) -> Option<f64> {
        let text = bare(cell);
        let unit = UNITS.iter().find_map(|(unit, power)| Some((text.strip_suffix(unit)?.trim_end(), *power)));
        let (text, power) = unit.unwrap_or((&text, 0));
        let (sign, digits) = text.split_at(usize::from(text.starts_with(['-', '+'])));
        let groups = |sign| power == 0 && if sign == '.' { self.point_groups } else { self.comma_groups };
        let decimal = match mark(digits) {
            Some(Mark::Either(sign)) if groups(sign) => None,
            // Among thousands, `12,34` is a slip.
            Some(Mark::Decimal(sign)) if groups(sign) => return None,
            Some(Mark::Either(sign) | Mark::Decimal(sign)) => Some(sign),
            None => None,
        };
        let (whole, fraction) = decimal.and_then(|sign| digits.rsplit_once(sign)).unwrap_or((digits, ""));
        let whole =
            if is_grouped(whole) { whole.replace(|c: char| !c.is_ascii_digit(), "") } else { whole.into() };
        let figure = format!("{sign}{whole}.{fraction}e{power}").parse().ok();
        // Programs write small numbers as `1.2E-05`.
        let with_exponent = || text.parse().ok().filter(|_| power == 0 && text.contains(['e', 'E']));
        figure.or_else(with_exponent).filter(|figure: &f64| figure.abs() <= MAX_FIGURE)
    }
}

/// A number in a cell that has no column to be judged by.
pub fn figure(text: &str) -> Option<f64> {
    Notation::USUAL.read(text)
}

/// Without a remark in brackets, and in plain digits and signs.
fn bare(cell: &str) -> String {
    let text: String = cell.nfkc().map(|c| if matches!(c, '−' | '–') { '-' } else { c }).collect();
    text.split('(').next().unwrap_or_default().trim().to_owned()
}

/// `None` without a point or comma, and where they can only part thousands.
fn mark(text: &str) -> Option<Mark> {
    let digits = text.trim_start_matches(['-', '+']);
    let (before, after) = digits.rsplit_once(['.', ','])?;
    let sign = digits[before.len()..].chars().next()?;
    if before.contains(sign) || !after.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(if is_grouped(digits) { Mark::Either(sign) } else { Mark::Decimal(sign) })
}

/// Whether one sign parts the digits into thousands, as in `1,234,567` or `12 345`.
fn is_grouped(text: &str) -> bool {
    let Some(sign) = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '\'' | '’')) else { return false };
    let fits = |(index, group): (usize, &str)| {
        let is_sized = if index == 0 {
            (1..=3).contains(&group.len()) && !group.starts_with('0')
        } else {
            group.len() == 3
        };
        is_sized && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.split(sign).enumerate().all(fits)
}

/// Whether a cell has three parts, as `3/1/7` has and the ratio `10.0` has not.
pub(super) fn is_triple(cell: &str) -> bool {
    triple(&bare(cell)).is_some()
}

fn triple(text: &str) -> Option<[&str; 3]> {
    ['/', '-', '|', ':', '.', ' ']
        .into_iter()
        .find_map(|sign| text.split(sign).map(str::trim).collect_array())
}

/// Kills, deaths and assists from one cell, in which any of them may be blank.
pub(super) fn kda(cell: &str) -> Option<[Option<u32>; 3]> {
    let part = |text: &str| match text {
        _ if result::is_blank(text) => Some(None),
        _ => text.parse().ok().and_then(count).filter(|&count| count < LEAST_YEAR).map(Some),
    };
    let [kills, deaths, assists] = triple(&bare(cell))?.map(part);
    Some([kills?, deaths?, assists?])
}
