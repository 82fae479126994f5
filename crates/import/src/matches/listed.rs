//! Matches as a program lists them: JSON whose `teams` are lists of players. Nothing in it is guessed.

use std::borrow::Cow;
use std::collections::HashMap;

use evenmatch_balance::Rules;
use itertools::Itertools;
use jiff::civil::DateTime;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::collect::{Collector, Draft};
use super::date::{DateOrder, Readings};
use super::{MatchFile, MatchFileError, Note, Options, Problem, Team};
use crate::file::FileError;

/// One match. It has `ranks`, `scores` or both.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ListedMatch {
    /// What answers call it. By default its place in the list.
    id: Option<Label>,
    /// Two or more.
    teams: Vec<Vec<ListedSeat>>,
    /// Each team's place. Lower is better, and equal places tie.
    ranks: Option<Vec<f64>>,
    /// Each team's goals, rounds or points. Without `ranks`, the highest wins.
    scores: Option<Vec<f64>>,
    /// The team that was at home, moved first or had the blue side, counted from 0.
    first_side: Option<usize>,
    /// When it was played.
    date: Option<Moment>,
}

/// Text, or a whole number.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "an id is text or a whole number")]
#[allow(missing_docs, reason = "the type's words document them")]
pub enum Label {
    Text(String),
    Number(u64),
}

/// ISO 8601, or a Unix time.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "a date is ISO 8601, or a Unix time")]
#[allow(missing_docs, reason = "the type's words document them")]
pub enum Moment {
    Text(String),
    Seconds(f64),
}

/// A player, alone or with a role.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged, deny_unknown_fields, expecting = "a player is a name, or an object with `name` and `role`")]
#[allow(missing_docs, reason = "the type's words document them")]
pub enum ListedSeat {
    Player(Label),
    WithRole { name: Label, role: Option<String> },
}

impl Label {
    /// A number is written out.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) => number.to_string().into(),
        }
    }
}

impl Moment {
    /// Day and month are never guessed, so the year comes first.
    pub fn date(&self) -> Result<DateTime, Problem> {
        let text = match self {
            Self::Text(text) => text.clone(),
            Self::Seconds(seconds) => seconds.floor().to_string(),
        };
        let when = Readings::parse(&text)?.get(DateOrder::YearMonthDay);
        let is_short = text.chars().take_while(char::is_ascii_digit).count() < 4;
        when.filter(|_| !is_short).ok_or(Problem::BadDate { text })
    }
}

impl ListedSeat {
    /// The player's.
    pub fn name(&self) -> Cow<'_, str> {
        let (Self::Player(name) | Self::WithRole { name, .. }) = self;
        name.text()
    }

    /// As it was written.
    pub fn role(&self) -> Option<&str> {
        match self {
            Self::Player(_) => None,
            Self::WithRole { role, .. } => role.as_deref(),
        }
    }
}

/// For each of so many teams, how many finished ahead of it, plus one. `None` without a result.
pub fn places(
    teams: usize,
    ranks: Option<&[f64]>,
    scores: Option<&[f64]>,
) -> Result<Option<Vec<u32>>, Problem> {
    for (key, numbers) in [("ranks", ranks), ("scores", scores)] {
        if numbers.is_some_and(|numbers| numbers.len() != teams || !numbers.iter().all(|it| it.is_finite())) {
            return Err(Problem::NotOneEach { key, teams });
        }
    }
    let (numbers, sign) = match (ranks, scores) {
        (Some(ranks), _) => (ranks, 1.0),
        (None, Some(scores)) => (scores, -1.0),
        (None, None) => return Ok(None),
    };
    let mut best_first = numbers.iter().map(|number| sign * number).collect_vec();
    best_first.sort_unstable_by(f64::total_cmp);
    let place = |number: &f64| 1 + best_first.partition_point(|&other| other < sign * number) as u32;
    Ok(Some(numbers.iter().map(place).collect()))
}

#[derive(Deserialize)]
struct Outline {
    teams: Vec<Value>,
    #[serde(flatten)]
    others: HashMap<String, Value>,
}

impl Outline {
    /// Also with a slip in it, so that this is named. A record with any other kind of result is a table's row.
    fn is_listed(&self) -> bool {
        let Self { teams, others } = self;
        let has_numbers = others.values().any(|value| value.get(0).is_some_and(Value::is_number));
        let has_no_result = others.keys().all(|key| ["id", "date", "first_side"].contains(&key.as_str()));
        let names_a_winner = ["winner", "result"].iter().any(|key| others.contains_key(*key));
        !teams.iter().any(Value::is_object) && !names_a_winner && (has_numbers || has_no_result)
    }
}

#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow)]
    matches: Vec<&'a RawValue>,
}

/// The records of a text whose first is such a match. They may be a list, a list under `matches`, or one to a line.
pub(super) fn records(text: &str) -> Option<serde_json::Result<Vec<&RawValue>>> {
    let begins_with_one = |text: &str| {
        text.trim_start().starts_with('{')
            && Outline::deserialize(&mut Deserializer::from_str(text)).is_ok_and(|first| first.is_listed())
    };
    if let Some(list) = text.trim_start().strip_prefix('[') {
        return begins_with_one(list).then(|| serde_json::from_str(text));
    }
    if begins_with_one(text) {
        return Some(Deserializer::from_str(text).into_iter().collect());
    }
    let Wrapper { matches } = serde_json::from_str(text).ok()?;
    begins_with_one(matches.first()?.get()).then_some(Ok(matches))
}

pub(super) fn read(
    records: &[&RawValue],
    rules: &Rules,
    options: &Options,
) -> Result<MatchFile, MatchFileError> {
    let mut collector = Collector::new(rules, options);
    // A service's ids may differ by case alone. A league has no use for that, as its names may not.
    collector.has_exact_names = options.results_only;
    let mut latest_date = None;
    let mut seats = 0;
    for (number, record) in (1..).zip(records) {
        let listed = serde_json::from_str::<ListedMatch>(record.get());
        seats += listed.as_ref().map_or(1, |listed| listed.teams.iter().map(Vec::len).sum());
        if let Some(limit) = options.max_seats.filter(|&limit| seats > limit) {
            return Err(FileError::TooManySeats { limit }.into());
        }
        let checked = listed.map_err(unreadable).and_then(|listed| {
            Ok((listed.date.as_ref().map(Moment::date).transpose()?, listed.draft(number, &mut collector)?))
        });
        match checked {
            Ok((date, draft)) => {
                if date.is_none() && latest_date.is_some() {
                    collector.note(Note::Undated { count: 1, line: number });
                }
                latest_date = date.or(latest_date);
                collector.add(draft, latest_date);
            }
            Err(problem) => collector.fault(number, problem),
        }
    }
    collector.finish().map_err(|error| match error {
        MatchFileError::Rows { first, count } => MatchFileError::Matches { first, count },
        other => other,
    })
}

/// The parser counts lines from the start of the record, which would only mislead.
fn unreadable(error: serde_json::Error) -> Problem {
    let position = format!(" at line {} column {}", error.line(), error.column());
    Problem::BadRecord { detail: error.to_string().replace(&position, "") }
}

impl ListedMatch {
    fn draft(&self, line: usize, collector: &mut Collector<'_>) -> Result<Draft, Problem> {
        let count = self.teams.len();
        if count < 2 || self.teams.iter().any(Vec::is_empty) {
            return Err(Problem::TooFewTeams);
        }
        let places = places(count, self.ranks.as_deref(), self.scores.as_deref())?.ok_or(Problem::NoRanks)?;
        let mut teams = Vec::new();
        for (index, (players, rank)) in self.teams.iter().zip(places).enumerate() {
            let seats = players.iter().map(|player| {
                let mut seat = collector.seat(&player.name())?;
                collector.set_role(&mut seat, player.role().unwrap_or_default(), line, false);
                Ok(seat)
            });
            let score = self.scores.as_ref().map(|scores| scores[index]);
            teams.push(Team {
                label: index.to_string(),
                rank,
                score,
                seats: seats.collect::<Result<_, _>>()?,
            });
        }
        match self.first_side {
            Some(side) if side >= count => return Err(Problem::NoSuchSide { teams: count }),
            Some(side) => {
                teams.swap(0, side);
                collector.hide_order(&mut teams[1..]);
            }
            None => collector.hide_order(&mut teams),
        }
        let label = self.id.as_ref().map_or_else(|| line.to_string(), |id| crate::name::clean(&id.text()));
        Ok(Draft { label, line, sides_named: self.first_side.is_some(), duration: None, teams })
    }
}
