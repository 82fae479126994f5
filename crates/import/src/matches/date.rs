//! Dates as people write them. The order of day and month is decided for a whole file at once.

use itertools::Itertools;
use jiff::civil::{Date, DateTime, Time, date};
use jiff::{SignedDuration, Span};

use super::Problem;

/// The order of the three numbers in a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum DateOrder {
    /// `31/12/26`
    #[serde(rename = "dmy")]
    DayMonthYear,
    /// `12/31/26`
    #[serde(rename = "mdy")]
    MonthDayYear,
    /// `26.12.31`
    #[serde(rename = "ymd")]
    YearMonthDay,
}

const ORDERS: [DateOrder; 3] = [DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay];
const MONTHS: &str = "january february march april may june july august september october november december";
const FILLERS: &str = "t z utc gmt kst st nd rd th of at 년 월 일 시 분 초 화 수 목 금 토 tues thur thurs";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
/// Two-digit years from this one on are in the last century.
const FIRST_OLD_YEAR: i16 = 50;
/// A misplaced year makes neighbouring rows lie this many times further apart, and more.
const WRONG_YEAR_FACTOR: i64 = 4;

/// What a date means in each [`DateOrder`], where it is valid in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Readings([Option<DateTime>; 3]);

impl Readings {
    pub(super) fn get(&self, order: DateOrder) -> Option<DateTime> {
        self.0[order as usize]
    }

    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
        let bad = || Problem::BadDate { text: text.to_owned() };
        if let Some(moment) = counted(text) {
            return Ok(Self([Some(moment); 3]));
        }
        let lower = text.to_lowercase().replace("a.m.", "am").replace("p.m.", "pm");
        let (rest, offset) = split_offset(&lower);
        let parts = Parts::scan(rest).ok_or_else(bad)?;
        let (dates, clock) = parts.dates().ok_or_else(|| {
            let short = parts.numbers.len() + usize::from(parts.month.is_some()) == 2;
            if short { Problem::NoYear { text: text.to_owned() } } else { bad() }
        })?;
        let clock = parts.clock(&clock).ok_or_else(bad)?;
        let readings = dates.map(|day| day?.to_datetime(clock).checked_sub(offset).ok());
        readings.iter().any(Option::is_some).then_some(Self(readings)).ok_or_else(bad)
    }
}

/// A time of day alone, such as `오후 8:30`.
pub(super) fn clock(text: &str) -> Option<Time> {
    let lower = text.to_lowercase();
    let parts = Parts::scan(&lower)?;
    (text.contains([':', '시']) && parts.numbers.len() <= 3).then(|| parts.clock(&parts.numbers))?
}

/// Whether a cell is written as a date, with its year or without. A plain number is not.
pub(super) fn is_written_as_one(text: &str) -> bool {
    text.parse::<f64>().is_err() && matches!(Readings::parse(text), Ok(_) | Err(Problem::NoYear { .. }))
}

/// The order that a file's dates are in, or the index of a date that could be either of two.
///
/// Day and month are never guessed. The year's place is, where only one keeps the rows together.
pub(super) fn order(dates: &[Readings], korean: bool) -> Result<DateOrder, usize> {
    let valid = |order: &DateOrder| dates.iter().filter(|date| date.get(*order).is_some()).count();
    let mut orders = ORDERS.into_iter().max_set_by_key(valid);
    let travel = |order: DateOrder| -> i64 {
        let steps = dates.iter().filter_map(|date| date.get(order)).tuple_windows();
        steps.map(|(from, to)| to.duration_since(from).as_hours().abs()).sum()
    };
    let year_last =
        orders.iter().filter(|&&order| order != DateOrder::YearMonthDay).map(|&o| travel(o)).min();
    if let Some(year_last) = year_last.filter(|_| orders.contains(&DateOrder::YearMonthDay)) {
        let year_first = travel(DateOrder::YearMonthDay);
        if year_first > WRONG_YEAR_FACTOR * year_last {
            orders.retain(|&order| order != DateOrder::YearMonthDay);
        } else if korean || year_last > WRONG_YEAR_FACTOR * year_first {
            return Ok(DateOrder::YearMonthDay);
        }
    }
    let differs = |date: &Readings| !orders.iter().map(|&order| date.get(order)).all_equal();
    dates.iter().position(differs).map_or(Ok(orders[0]), Err)
}

/// A Unix time in seconds or milliseconds, or a spreadsheet's count of days.
fn counted(text: &str) -> Option<DateTime> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let number: f64 =
        whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit()).then(|| text.parse())?.ok()?;
    let (origin, seconds) = match whole.len() {
        5 => (date(1899, 12, 30), number * 86_400.0),
        9 | 10 => (date(1970, 1, 1), number),
        13 => (date(1970, 1, 1), number / 1000.0),
        _ => return None,
    };
    origin.at(0, 0, 0, 0).checked_add(SignedDuration::from_secs(seconds.round() as i64)).ok()
}

/// Takes `+09:00` or `-0500` off the end of a time. `KST` is the one zone that is read by its name.
fn split_offset(text: &str) -> (&str, Span) {
    let split = || {
        let at = text.rfind(['+', '-']).filter(|&at| text[..at].contains(':'))?;
        let digits = text[at + 1..].replace(':', "");
        let number: i64 = digits.parse().ok().filter(|_| digits.len() <= 4)?;
        let minutes = if digits.len() > 2 { number / 100 * 60 + number % 100 } else { number * 60 };
        Some((&text[..at], Span::new().minutes(if text[at..].starts_with('-') { -minutes } else { minutes })))
    };
    // A date alone stays that day, whatever its zone.
    let is_korean_time = text.contains("kst") && text.contains([':', '시']);
    split().unwrap_or((text, Span::new().hours(if is_korean_time { 9 } else { 0 })))
}

/// The numbers and words of a date.
#[derive(Default)]
struct Parts<'a> {
    numbers: Vec<&'a str>,
    month: Option<i8>,
    afternoon: Option<bool>,
    year_marked: bool,
    /// How many of the numbers come before the clock, if a colon shows where that starts.
    before_clock: Option<usize>,
}

impl<'a> Parts<'a> {
    fn scan(text: &'a str) -> Option<Self> {
        let mut parts = Self::default();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let kind = |c: char| (c.is_ascii_digit(), c.is_alphabetic());
            let (token, tail) = rest.split_at(rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len()));
            rest = tail;
            let shortens = |word: &str| token.len() >= 3 && word.starts_with(token);
            match token {
                _ if first.is_ascii_digit() => parts.numbers.push(token),
                ":" | "시" => drop(parts.before_clock.get_or_insert(parts.numbers.len().checked_sub(1)?)),
                _ if !first.is_alphabetic() => {}
                "am" | "오전" => parts.afternoon = Some(false),
                "pm" | "오후" => parts.afternoon = Some(true),
                "년" => parts.year_marked = true,
                _ if token.ends_with("요일") || FILLERS.split(' ').contains(&token) => {}
                _ if WEEKDAYS.split(' ').any(shortens) => {}
                _ => parts.month = Some(MONTHS.split(' ').position(shortens)? as i8 + 1),
            }
        }
        Some(parts)
    }

    /// The day in each order, and the numbers that are left for the clock.
    fn dates(&self) -> Option<([Option<Date>; 3], Vec<&'a str>)> {
        let day = |year: &str, month: &str, day: &str| {
            let number: i16 = year.parse().ok()?;
            let century = match year.len() {
                2 if number < FIRST_OLD_YEAR => 2000,
                2 => 1900,
                4 => 0,
                _ => return None,
            };
            Date::new(century + number, self.month.or_else(|| month.parse().ok())?, day.parse().ok()?).ok()
        };
        let all = &self.numbers[..];
        let in_date = &all[..self.before_clock.unwrap_or(all.len())];
        let (certain, used) = match (in_date, self.month) {
            ([year, d, ..], Some(_)) if year.len() == 4 => (day(year, "", d), 2),
            ([d, year, ..], Some(_)) => (day(year, "", d), 2),
            ([year], _) if year.len() == 4 => (day(year, "1", "1"), 1),
            ([year, month], None) if year.len() == 4 => (day(year, month, "1"), 2),
            ([packed, ..], None) if matches!(packed.len(), 8 | 12 | 14) => {
                let clock = Some(&packed[8..]).filter(|clock| !clock.is_empty());
                let clock = clock.into_iter().chain(all[1..].iter().copied()).collect();
                return Some(([day(&packed[..4], &packed[4..6], &packed[6..8]); 3], clock));
            }
            ([packed], None) if packed.len() == 6 => (day(&packed[..2], &packed[2..4], &packed[4..]), 1),
            ([year, month, d, ..], None) if year.len() == 4 || self.year_marked => (day(year, month, d), 3),
            ([a, b, c, ..], None) => {
                return Some(([day(c, b, a), day(c, a, b), day(a, b, c)], all[3..].to_vec()));
            }
            _ => return None,
        };
        Some(([certain; 3], all[used..].to_vec()))
    }

    fn clock(&self, numbers: &[&str]) -> Option<Time> {
        let fields = match numbers {
            [packed] if matches!(packed.len(), 4 | 6) => {
                (0..packed.len()).step_by(2).map(|at| &packed[at..at + 2]).collect()
            }
            // A fourth number is a fraction of a second.
            _ if numbers.len() <= 4 => numbers.to_vec(),
            _ => return None,
        };
        let field = |index: usize| fields.get(index).map_or(Some(0), |text| text.parse::<i8>().ok());
        let hour = match (field(0)?, self.afternoon) {
            (hour @ 1..=12, Some(afternoon)) => hour % 12 + 12 * i8::from(afternoon),
            (hour, _) => hour,
        };
        Time::new(hour, field(1)?, field(2)?, 0).ok()
    }
}
