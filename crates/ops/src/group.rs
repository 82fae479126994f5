//! The file in which the static app saves a group: for each of its games, the players and the results.

use evenmatch_balance::Rules;
use evenmatch_import::file;
use evenmatch_import::matches::{self, MatchFile, MatchFileError};
use evenmatch_import::roster::Roster;
use evenmatch_words::{Catalog, Code, Problem, Result, Text, catalog, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::names::quoted;
use crate::roster::{self, RosterPlayer};
use crate::{Describe, Document};

static WORDS: Catalog = catalog!("group");

const FORMAT: &str = "evenmatch-group";
const VERSION: u32 = 1;

/// What the file has for one rule set.
pub struct Group {
    /// Its players.
    pub roster: Roster,
    /// Its results, if it has any.
    pub matches: Option<MatchFile>,
    /// What was passed over.
    pub notes: Vec<Text>,
}

#[derive(Deserialize)]
struct File<G> {
    version: u32,
    games: G,
}

#[derive(Deserialize)]
struct Part<'a> {
    rules: String,
    players: Vec<RosterPlayer>,
    #[serde(borrow)]
    matches: Vec<&'a RawValue>,
}

/// Whether a file is one.
pub fn is_group(bytes: &[u8]) -> bool {
    file::is_json_of_format(bytes, FORMAT)
}

/// The refusal of one where a league's backup belongs.
pub fn is_no_backup(document: &Document) -> Problem {
    Problem::new(Code::UnknownFile, text!(WORDS, "no-backup")).about(&document.name)
}

/// Another game's tiers may have the same names and mean something else, so only the part for `rules` is read.
pub fn read(document: &Document, rules: &Rules, max_seats: Option<usize>) -> Result<Group> {
    read_part(&file::decode(&document.bytes), rules, max_seats)
        .map_err(|problem| problem.about(&document.name))
}

fn read_part(json: &str, rules: &Rules, max_seats: Option<usize>) -> Result<Group> {
    let damaged = |detail: serde_json::Error| problem!(BadExport, detail);
    if serde_json::from_str::<File<serde::de::IgnoredAny>>(json).map_err(damaged)?.version > VERSION {
        return Err(problem!(NewerExport));
    }
    let mut parts = serde_json::from_str::<File<Vec<Part<'_>>>>(json).map_err(damaged)?.games;
    let own = parts.iter().position(|part| part.rules == rules.name).map(|index| parts.remove(index));
    let others = quoted(&parts.iter().map(|part| &part.rules).join(", "));
    let Some(own) = own else {
        return Err(Problem::new(Code::UnknownFile, text!(WORDS, "other-game", others, rules = rules.name)));
    };
    let listed = format!("[{}]", own.matches.iter().join(","));
    let options = matches::Options { max_seats, ..matches::Options::default() };
    let read = |_| {
        matches::read(listed, rules, &options).map_err(|fault| match fault {
            MatchFileError::File(fault @ file::FileError::TooManySeats { .. }) => {
                fault.problem(Code::TooMany)
            }
            _ => fault.problem(Code::BadSheet),
        })
    };
    Ok(Group {
        roster: roster::take(None, Some(&own.players), rules)?,
        matches: own.matches.first().map(read).transpose()?,
        notes: Vec::from_iter((!parts.is_empty()).then(|| text!(WORDS, "games-left", others))),
    })
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
