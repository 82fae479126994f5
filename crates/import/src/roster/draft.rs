//! Players as a reader found them, and the checks that need the whole roster.

use std::collections::HashMap;

use compact_str::CompactString;
use evenmatch_balance::{Attendance, MAX_PLAYERS, Points, RoleId};
use foldhash::fast::RandomState;
use itertools::Itertools;

use super::details::Details;
use super::ties::Ties;
use super::vocabulary::Vocabulary;
use super::{Entry, Fault, Level, Note, Problem, Roster, RosterError, sense};
use crate::cell::is_error_value;
use crate::excerpt::Excerpt;
use crate::name::{self, MAX_NAME_CHARS};

pub(super) struct Draft {
    pub(super) line: usize,
    pub(super) source: String,
    pub(super) name: String,
    pub(super) key: CompactString,
    /// What else others may call this player.
    pub(super) other_names: Vec<String>,
    pub(super) details: Details,
    /// Whether the name could also have ended elsewhere.
    pub(super) is_doubtful: bool,
    /// Whether only a space follows the name.
    pub(super) is_spaced: bool,
}

#[derive(Default)]
pub(super) struct Drafts {
    pub(super) players: Vec<Draft>,
    pub(super) skipped: Vec<(usize, String)>,
    pub(super) notes: Vec<Note>,
    pub(super) faults: Vec<Fault>,
    pub(super) excerpt: Option<Excerpt>,
    /// Whether the tiers stand under a header such as `Rank`, where 1 is often the best.
    pub(super) counts_down: bool,
}

impl Draft {
    pub(super) fn new(line: usize, source: String, name: String, details: Details) -> Self {
        Self {
            line,
            source,
            key: name::short_key(&name),
            name,
            other_names: Vec::new(),
            details,
            is_doubtful: false,
            is_spaced: false,
        }
    }

    fn entry(&self, vocabulary: &Vocabulary<'_>) -> Entry {
        let details = &self.details;
        let (main_roles, other_roles) = details.preferences(vocabulary);
        let on_best_role = || {
            let on_mains = main_roles.iter().filter_map(|role| details.role_levels.get(role));
            on_mains
                .max_by_key(|level| level.points)
                .or(details.role_levels.values().max_by_key(|level| level.points))
                .copied()
        };
        Entry {
            line: self.line,
            name: self.name.clone(),
            level: details.current.flatten().or(details.peak.flatten()).or_else(on_best_role),
            role_levels: details.role_levels.clone(),
            main_roles,
            other_roles,
            pinned_role: details.pinned_role,
            locked: false,
            pinned_team: details.pinned_team,
            adjustment: details.adjustment,
            attendance: if details.reserve { Attendance::Reserve } else { Attendance::Rotates },
            captain: details.captain,
        }
    }
}

impl Details {
    /// The main roles and the others. Both are empty for a player who takes anything.
    pub(super) fn preferences(&self, vocabulary: &Vocabulary<'_>) -> (Vec<RoleId>, Vec<RoleId>) {
        let allowed = |role: &RoleId| !self.excluded.contains(role);
        let every_role = || vocabulary.rules.role_ids().filter(allowed);
        let named = self.roles.iter().flatten().chain(&self.equal_roles).copied().filter(allowed);
        let names_none = named.clone().next().is_none();
        let takes_the_rest = self.roles.contains(&None) || !self.excluded.is_empty();
        let mains = match self.roles.iter().flatten().find(|role| allowed(role)) {
            Some(&first) => vec![first],
            None if names_none && self.excluded.is_empty() => return Default::default(),
            None if names_none => every_role().collect(),
            None => each_once(named.clone()),
        };
        let others = named.chain(every_role().filter(|_| takes_the_rest));
        let others = each_once(others.filter(|role| !mains.contains(role)));
        (mains, others)
    }
}

/// A game has too few roles for hashing them to pay.
fn each_once(roles: impl Iterator<Item = RoleId>) -> Vec<RoleId> {
    let mut distinct = Vec::new();
    for role in roles {
        if !distinct.contains(&role) {
            distinct.push(role);
        }
    }
    distinct
}

impl Drafts {
    pub(super) fn fault(&mut self, line: usize, source: &str, problem: Problem) {
        self.faults.push(Fault { line, source: source.to_owned(), problem });
    }

    /// The one door from drafts to a roster. It reports every fault together.
    pub(super) fn check(mut self, vocabulary: &Vocabulary<'_>) -> Result<Roster, RosterError> {
        if self.players.len() > MAX_PLAYERS {
            return Err(RosterError::TooManyPlayers(self.players.len()));
        }
        // Someone who withdrew stays known, so that naming them as partner is no fault.
        let mut players = self.players;
        let withdrawn = players.extract_if(.., |draft| draft.details.withdrawn).collect_vec();
        check_names(&mut players, vocabulary);
        self.notes.extend(sense::question(&mut players, self.counts_down, vocabulary.rules));
        let ties = Ties::resolve(&mut players, &withdrawn, vocabulary);
        for draft in &players {
            let problems = draft.details.problems.iter().cloned();
            self.faults.extend(problems.map(|problem| Fault {
                line: draft.line,
                source: draft.source.clone(),
                problem,
            }));
        }

        let mut notes =
            Vec::from_iter((!self.skipped.is_empty()).then_some(Note::Skipped { lines: self.skipped }));
        notes.extend(
            self.notes.into_iter().chain(assumptions(&players, &withdrawn, vocabulary)).chain(ties.notes),
        );
        let entries = players.iter().map(|draft| draft.entry(vocabulary)).collect_vec();
        let roster = Roster {
            entries,
            parties: ties.parties,
            apart: ties.apart,
            wishes: ties.wishes,
            excerpt: self.excerpt,
            reading_notes: notes,
        };
        self.faults.sort_by_key(|fault| fault.line);
        match (self.faults.is_empty(), roster.entries.is_empty()) {
            (false, _) => Err(RosterError::Faults { faults: self.faults, rest: Box::new(roster) }),
            (true, true) => Err(RosterError::NoPlayers),
            (true, false) => Ok(roster),
        }
    }
}

fn check_names(players: &mut [Draft], vocabulary: &Vocabulary<'_>) {
    let mut first_lines = HashMap::with_capacity_and_hasher(players.len(), RandomState::default());
    for draft in players {
        let problems = &mut draft.details.problems;
        if draft.name.is_empty() {
            problems.push(Problem::MissingName);
        } else if is_error_value(&draft.name) {
            let problem = Problem::ErrorValue { text: draft.name.clone(), cell: None };
            problems.extend(problems.is_empty().then_some(problem));
        } else if draft.name.chars().count() > MAX_NAME_CHARS {
            problems.push(Problem::LongName { limit: MAX_NAME_CHARS });
        } else if let Some(&first_line) = first_lines.get(draft.key.as_str()) {
            problems.push(Problem::Duplicate { text: draft.name.clone(), first_line });
        }
        first_lines.entry(draft.key.as_str()).or_insert(draft.line);
        let excluded = &draft.details.excluded;
        if !excluded.is_empty() && vocabulary.rules.role_ids().all(|role| excluded.contains(&role)) {
            problems.push(Problem::NoRoleLeft);
        }
    }
}

fn assumptions(players: &[Draft], withdrawn: &[Draft], vocabulary: &Vocabulary<'_>) -> Vec<Note> {
    let names = |wanted: fn(&Draft) -> bool| {
        players.iter().filter(|draft| wanted(draft)).map(|draft| draft.name.clone()).collect_vec()
    };
    let counted = |level: &dyn Fn(&Details) -> Option<Level>| -> Vec<(String, Points)> {
        players.iter().filter_map(|draft| Some((draft.name.clone(), level(&draft.details)?.points))).collect()
    };
    let lacks_division = |level: &Level| {
        level.rank.is_some_and(|rank| {
            rank.division.is_none() && vocabulary.rules.tiers()[rank.tier].has_divisions()
        })
    };
    let used = |details: &Details| {
        details
            .current
            .flatten()
            .or(details.peak.flatten())
            .into_iter()
            .chain(details.role_levels.values().copied())
            .find(lacks_division)
    };
    let notes = [
        Note::NamesReadAs { names: names(|draft| draft.is_doubtful) },
        Note::Withdrawn { names: withdrawn.iter().map(|draft| draft.name.clone()).collect() },
        Note::Reserves { names: names(|draft| draft.details.reserve) },
        Note::CurrentTier {
            players: counted(&|details| details.peak.flatten().and(details.current.flatten())),
        },
        Note::PeakTier {
            players: counted(&|details| {
                details.peak.flatten().filter(|_| details.current.flatten().is_none())
            }),
        },
        Note::MiddleOfTier { players: counted(&used) },
    ];
    let concerns_anyone = |note: &Note| match note {
        Note::NamesReadAs { names } | Note::Withdrawn { names } | Note::Reserves { names } => {
            !names.is_empty()
        }
        Note::CurrentTier { players } | Note::PeakTier { players } | Note::MiddleOfTier { players } => {
            !players.is_empty()
        }
        _ => true,
    };
    let remarks = players.iter().flat_map(|draft| {
        draft
            .details
            .remarks
            .iter()
            .map(|text| Note::IgnoredRemark { name: draft.name.clone(), text: text.clone() })
    });
    let exclusions = players.iter().filter_map(|draft| {
        Some(Note::LastExcluded { name: draft.name.clone(), text: draft.details.last_excluded.clone()? })
    });
    notes.into_iter().filter(concerns_anyone).chain(remarks).chain(exclusions).collect()
}
