//! Timed events, one to a line: `480 fire 30% r`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::sector::{BySector, Sector};
use super::settings::MOST_TAX;
use crate::text::Text;

const MOST_EVENTS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Event {
    /// It happens in each of these, counted from 1.
    pub(super) weeks: RangeInclusive<u32>,
    pub(super) action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Tax(u8),
    /// Empties this share of the sectors' zones.
    Fire(f64, BySector<bool>),
    /// Opens the land that the map holds in reserve.
    Zone(BySector<bool>),
    /// A stadium, an airport or a seaport.
    Lift(BySector<bool>),
    /// Homes lose a level, and so does whichever of commerce and industry has the lower valve.
    Slump,
}

impl Action {
    pub(super) fn is_shock(self) -> bool {
        !matches!(self, Self::Lift(_))
    }
}

/// The actions of one week, in the order in which they are written.
pub(super) fn due(events: &[Event], week: u32) -> impl Iterator<Item = Action> {
    events.iter().filter(move |event| event.weeks.contains(&week)).map(|event| event.action)
}

/// The sectors that a slump hits.
pub(super) fn slumping(valves: BySector<i32>) -> [Sector; 2] {
    let weaker = if valves[Sector::Commercial] <= valves[Sector::Industrial] {
        Sector::Commercial
    } else {
        Sector::Industrial
    };
    [Sector::Residential, weaker]
}

/// A semicolon also ends a line, for the command line's sake.
pub(super) fn parse(text: &str) -> Result<Vec<Event>, Text> {
    let lines = text.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split(';'));
    let lines = lines.map(str::trim).filter(|line| !line.is_empty()).collect_vec();
    if lines.len() > MOST_EVENTS {
        return Err(Text::id("too-many-events").with("limit", MOST_EVENTS));
    }
    let fault = |line: &str| Text::id("bad-event").with("line", Text::plain(line.chars().take(60).join("")));
    lines.into_iter().map(|line| event(&line.to_lowercase()).ok_or_else(|| fault(line))).collect()
}

fn event(line: &str) -> Option<Event> {
    let words = line
        .trim_start_matches("week")
        .split(|c: char| c.is_whitespace() || c == ':' || c == '=')
        .filter(|word| !word.is_empty());
    let [when, verb, rest @ ..] = &words.collect_vec()[..] else { return None };
    let (first, last) = when.split_once("..").unwrap_or((when, when));
    let weeks = first.parse().ok()?..=last.parse().ok()?;
    let action = match (*verb, rest) {
        ("tax", [rate]) => {
            Action::Tax(rate.trim_end_matches('%').parse().ok().filter(|&rate| rate <= MOST_TAX)?)
        }
        ("fire", [share, rest @ ..]) => {
            let percent: f64 = share.strip_suffix('%')?.parse().ok()?;
            Action::Fire((0.0..=100.0).contains(&percent).then_some(percent / 100.0)?, sectors(rest)?)
        }
        ("zone", rest) => Action::Zone(sectors(rest)?),
        ("lift", rest) => Action::Lift(sectors(rest)?),
        ("slump", []) => Action::Slump,
        _ => return None,
    };
    (*weeks.start() > 0 && !weeks.is_empty()).then_some(Event { weeks, action })
}

/// Those named by their letters, or all three if none is.
fn sectors(words: &[&str]) -> Option<BySector<bool>> {
    let letters = words.iter().flat_map(|word| word.chars()).filter(|&letter| letter != ',');
    let named: Vec<_> = letters.map(Sector::of_letter).collect::<Option<_>>()?;
    Some(BySector::from_fn(|sector| named.is_empty() || named.contains(&sector)))
}

#[test]
fn events_are_read_as_people_write_them_or_refused() {
    let read = parse("Week 12: Tax=9%  # a rise\n27..30 slump; 40 fire 25% r, c").unwrap();
    assert_eq!(read[0], Event { weeks: 12..=12, action: Action::Tax(9) });
    assert_eq!(due(&read, 30).collect_vec(), [Action::Slump]);
    assert_eq!(read[2].action, Action::Fire(0.25, BySector([true, true, false])));
    for line in ["12 tax 21", "0 slump", "9..3 slump", "5 fire 0.3", "5 lift stadium", "tax 9", "5 flood"] {
        assert!(parse(line).is_err(), "{line}");
    }
}
