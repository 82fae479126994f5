//! The ways in which one cell gives a result.

use std::cmp::Ordering;

use itertools::Itertools;

use super::date;
use super::header::plain;
use crate::file::Row;

const BLANKS: [&str; 12] = ["", "-", "--", "?", "*", "na", "n/a", "#n/a", "nan", "null", "\\n", "–"];
const UNPLAYED: &str = "tbd tba vs v pp postponed abandoned scheduled unplayed 미정 예정 연기 진행중";
/// These strike out a game even where it has a winner.
pub(super) const VOID: &str = "void voided remake remade cancelled canceled nocontest 무효 무효판 무효경기 무효처리 취소 경기취소 다시하기 노카운트";
const WINS: &str = "w win wins won winner victory true t yes y o 승 승리 이김 승자";
const LOSSES: &str = "l loss lose lost loser defeat fail false f no n x 패 패배 짐 패자";
const DRAWS: &str = "d draw drawn drew tie tied 무 무승부 비김";
/// Outcomes that may as well say who came, or who takes a role.
const TICKS: &str = "true t yes y o false f no n x";
const TOTALS: &str = "total totals teamtotal teamtotals sum average wins losses winrate 승률 승수 총점 합계 총합 총계 소계 팀합계 평균";
const UNPLACED: &str = "dnf dns dnq dnp dsq dq nc ret retired wd ex dnpq 기권 실격 탈락 리타이어";

pub(super) fn is_among(words: &str, key: &str) -> bool {
    words.split(' ').contains(&key)
}

/// Whether a cell is empty, or says that it is.
pub(super) fn is_blank(text: &str) -> bool {
    text.len() <= 4 && BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text))
}

/// Whether a result says that there is none.
pub(super) fn is_unplayed(text: &str) -> bool {
    let says_so = |key: String| is_among(UNPLAYED, &key) || is_among(VOID, &key);
    is_blank(text) || !text.starts_with(|c: char| c.is_ascii_digit()) && says_so(plain(text))
}

pub(super) fn is_draw(text: &str) -> bool {
    is_among(DRAWS, &plain(text)) || matches!(text, "=" | "½" | "1/2" | "△") || number(text) == Some(0.5)
}

/// A win, draw or loss in words, or as 1, 0.5 or 0.
pub(super) fn outcome(text: &str) -> Option<Ordering> {
    let key = plain(text);
    if is_among(WINS, &key) || matches!(text, "○" | "✓" | "✔") || number(text) == Some(1.0) {
        Some(Ordering::Greater)
    } else if is_among(LOSSES, &key) || text == "×" || number(text) == Some(0.0) {
        Some(Ordering::Less)
    } else {
        is_draw(text).then_some(Ordering::Equal)
    }
}

/// Whether a cell is a win, a draw or a loss, and could mean nothing else.
pub(super) fn is_plain_outcome(text: &str) -> bool {
    outcome(text).is_some() && text.contains(char::is_alphabetic) && !is_among(TICKS, &plain(text))
}

/// Whether a side's cell says that there was nobody to play.
pub(super) fn is_bye(text: &str) -> bool {
    ["BYE", "Bye", "bye", "TBD", "부전승"].contains(&text)
}

/// How the left side did over several sets, as in `11-9, 5-11, 7-11`. A tie-break's points in brackets decide nothing.
pub(super) fn sets(text: &str) -> Option<Ordering> {
    let sets =
        text.split([',', ';', ' ']).filter(|set| !set.is_empty() && !set.starts_with('(')).map(scoreline);
    let lead: i64 = sets.map(|outcome| Some(outcome? as i64)).sum::<Option<_>>()?;
    Some(lead.cmp(&0)).filter(|outcome| outcome.is_ne())
}

/// Whether a cell heads a row that sums up others.
pub(super) fn is_total(text: &str) -> bool {
    text.len() <= 16 && is_among(TOTALS, &plain(text))
}

pub(super) fn starts_with_total(row: &Row) -> bool {
    row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(|first| is_total(first))
}

pub(super) fn is_yes(text: &str) -> bool {
    !text.is_empty() && outcome(text) == Some(Ordering::Greater)
}

/// A number, with a decimal comma or commas between thousands.
pub(crate) fn number(text: &str) -> Option<f64> {
    let parse = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    parse(text).or_else(|| {
        let text = if text.ends_with('½') { text.to_owned() } else { crate::name::key(text) };
        let text = text.trim_end_matches('점').replace('−', "-");
        let in_thousands = text.split('.').next()?.split(',').skip(1).all(|group| group.len() == 3);
        match text.strip_suffix('½') {
            Some(whole) => Some(parse(&format!("0{whole}"))? + 0.5),
            None if text == "1/2" => Some(0.5),
            None => parse(&text.replace(',', if in_thousands { "" } else { "." })),
        }
    })
}

/// A score, without a remark such as the penalties in `1 (4)`.
pub(super) fn score(text: &str) -> Option<f64> {
    number(text.split('(').next()?.trim())
}

/// How the left side did in `1-0`, `2:1` or `1/2-1/2`.
pub(super) fn scoreline(text: &str) -> Option<Ordering> {
    let [left, right] = both_scores(text)?;
    left.partial_cmp(&right)
}

/// The two numbers of a scoreline.
pub(super) fn both_scores(text: &str) -> Option<[f64; 2]> {
    // A spreadsheet takes `2:1` for a time, and shows it as `2:01:00` or `2:01 AM`.
    let text = text.strip_suffix(":00").filter(|start| start.contains(':')).unwrap_or(text);
    if text.contains(['M', '오'])
        && let Some(time) = date::clock(text).filter(|time| time.second() == 0)
    {
        return Some([time.hour(), time.minute()].map(f64::from));
    }
    // More figures after a remark are further sets.
    if text
        .split_once(')')
        .is_some_and(|(_, rest)| rest.trim_start_matches([' ', ',', ';']).starts_with(char::is_numeric))
    {
        return None;
    }
    let (left, right) = text.split('(').next()?.split(['-', ':', '–', '—', '−', '대']).collect_tuple()?;
    Some([number(left.trim())?, number(right.trim())?])
}

/// A finishing place, such as `3`, `3rd`, `T3`, `=3`, `3-4` or `공동 3위`.
pub(super) fn place(text: &str) -> Option<f64> {
    number(text).or_else(|| {
        let key = crate::name::key(text);
        let from = key.trim_start_matches("공동").trim_start_matches(['t', 'p', '=', '#']);
        let (digits, rest) = from.split_at(from.find(|c: char| !c.is_ascii_digit()).unwrap_or(from.len()));
        let is_range = rest.strip_prefix(['-', '–', '~']).is_some_and(|end| end.parse::<u32>().is_ok());
        (is_range || ["", "st", "nd", "rd", "th", "위", "등", "="].contains(&rest))
            .then(|| digits.parse().ok())?
    })
}

/// Whether a place says that the entrant did not finish.
pub(super) fn is_unplaced(text: &str) -> bool {
    is_among(UNPLACED, &plain(text))
}
