//! Tests of the roster reader. Each case is a text and a short account of what it must mean.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod chats;
mod faults;
mod known;
mod lines;
mod noise;
mod sense;
mod sheets;
mod wishes;

use evenmatch_balance::{Attendance, PlayerId, Points, RoleId, Rules};
use evenmatch_import::roster::{self, Entry, Note, Problem, Roster, RosterError};
use itertools::Itertools;

fn lol() -> Rules {
    Rules::builtin("lol").unwrap()
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Roster {
    roster::read(bytes.as_ref(), &lol()).unwrap_or_else(|error| panic!("{error:?}"))
}

/// Such as `민수|14|top/mid,bot`: the name, the points, then main and other roles, then the rest.
fn account(entry: &Entry, rules: &Rules) -> String {
    let id = |role: &RoleId| rules.roles()[role.index()].id.as_str();
    let roles = [&entry.main_roles, &entry.other_roles].map(|roles| roles.iter().map(id).join(",")).join("/");
    let mut parts =
        vec![entry.name.clone(), entry.level.map_or("?".to_owned(), |level| level.points.to_string())];
    parts.extend(Some(roles.trim_end_matches('/').to_owned()).filter(|roles| !roles.is_empty()));
    parts.extend(entry.role_levels.iter().map(|(role, level)| format!("{}={}", id(role), level.points)));
    parts.extend(entry.pinned_role.map(|role| format!("pin {}", id(&role))));
    parts.extend(entry.pinned_team.map(|team| format!("pin {team}")));
    parts.extend((entry.adjustment != Points::ZERO).then(|| format!("{:+}", entry.adjustment)));
    parts.extend((entry.attendance == Attendance::Reserve).then(|| "reserve".to_owned()));
    parts.join("|")
}

/// An account of each player, then of each party (`a+b`) and each pair kept apart (`a-b`).
fn accounts_under(rules: &Rules, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let roster = match roster::read(bytes.as_ref(), rules) {
        Ok(roster) => roster,
        Err(RosterError::Faults { faults, .. }) => return vec![format!("{faults:?}")],
        Err(error) => return vec![error.to_string()],
    };
    let names = |set: &Vec<PlayerId>, sign| set.iter().map(|id| &roster.entries[id.0].name).join(sign);
    let ties = roster
        .parties
        .iter()
        .map(|party| names(party, "+"))
        .chain(roster.apart.iter().map(|set| names(set, "-")))
        .chain(roster.wishes.iter().map(|wish| names(&wish.players, if wish.apart { "~-" } else { "~+" })));
    roster.entries.iter().map(|entry| account(entry, rules)).chain(ties).collect()
}

/// Runs every case, and reports all that differ. Accounts are joined by `; `.
#[track_caller]
fn check_under(rules: &Rules, cases: &[(&str, &str)]) {
    let results =
        cases.iter().map(|(text, expected)| (text, expected, accounts_under(rules, text).join("; ")));
    let wrong = results.filter(|(_, expected, actual)| actual != *expected);
    let report = wrong
        .map(|(text, expected, actual)| format!("{text:?}\n  expected {expected}\n  got      {actual}\n"))
        .join("");
    assert!(report.is_empty(), "\n{report}");
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_under(&lol(), cases);
}

#[track_caller]
fn problems(text: &str) -> Vec<(usize, Problem)> {
    match roster::read(text.as_bytes(), &lol()) {
        Err(RosterError::Faults { faults, .. }) => {
            faults.into_iter().map(|fault| (fault.line, fault.problem)).collect()
        }
        other => panic!("{text:?} gave {other:?}"),
    }
}

fn skipped_lines(roster: &Roster) -> Vec<usize> {
    let lines = roster
        .notes()
        .into_iter()
        .filter_map(|note| if let Note::Skipped { lines } = note { Some(lines) } else { None });
    lines.flatten().map(|(line, _)| line).collect()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/roster/fixtures").join(name))
        .unwrap()
}
