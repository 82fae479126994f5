//! A chat's list of players, through reposts, second thoughts and withdrawals.

use std::collections::{HashMap, HashSet};

use compact_str::CompactString;
use evenmatch_balance::MAX_PLAYERS;
use itertools::Itertools;

use super::chat::Line;
use super::draft::{Draft, Drafts};
use super::vocabulary::HINTS_OF_LEAVING;
use super::{Fault, Note, Problem, RosterError};
use crate::name;

/// The sign-ups so far, as messages add to them or replace them.
#[derive(Default)]
pub(super) struct List {
    drafts: Drafts,
    repost: Option<Note>,
    /// The keys of those who withdrew from an earlier copy, and have said nothing since.
    withdrew: HashSet<CompactString>,
}

impl List {
    pub(super) fn players(&self) -> &[Draft] {
        &self.drafts.players
    }

    /// Takes the players of one message, or of one run of list numbers.
    pub(super) fn take(&mut self, block: Vec<Draft>) -> Result<(), RosterError> {
        let players = &mut self.drafts.players;
        // Every line is compared with every player, so a list that is far too long is refused first.
        if players.len().max(block.len()) > 2 * MAX_PLAYERS {
            return Err(RosterError::TooManyPlayers(players.len() + block.len()));
        }
        let place_of =
            |players: &[Draft], draft: &Draft| players.iter().position(|other| other.key == draft.key);
        let repeated = block
            .iter()
            .filter(|draft| !draft.details.is_only_a_status() && place_of(players, draft).is_some())
            .count();
        if repeated > 0 && repeated * 2 >= players.len() && (block.len() > 1 || players.len() == 1) {
            let dropped = players
                .iter()
                .filter(|draft| place_of(&block, draft).is_none())
                .map(|draft| draft.name.clone());
            self.repost = Some(Note::LastCopy { line: block[0].line, dropped: dropped.collect() });
            self.drafts.notes.clear();
            self.drafts.faults.clear();
            self.withdrew
                .extend(players.drain(..).filter(|draft| draft.details.withdrawn).map(|draft| draft.key));
        }
        let earlier = players.len();
        players.reserve(block.len());
        for mut draft in block {
            if without_address(&draft.name) != draft.name
                && !draft.is_doubtful
                && let [place] = addressed(&draft.name, players[..earlier].iter())[..]
            {
                (draft.name, draft.key) = (players[place].name.clone(), players[place].key.clone());
                draft.details.withdrawn |= players[place].details.withdrawn && draft.details.has_level();
            }
            let named = if draft.details.is_only_a_status() {
                addressed(&draft.name, players.iter())
            } else {
                Vec::new()
            };
            match (&named[..], place_of(&players[..earlier], &draft)) {
                // "Zed, Oak cancelled" is not about Zed alone.
                (&[_], _) if !draft.details.problems.is_empty() => {
                    let problem = if draft.details.withdrawn {
                        Problem::UnclearWithdrawal
                    } else {
                        draft.details.problems[0].clone()
                    };
                    self.drafts.faults.push(Fault { line: draft.line, source: draft.source, problem });
                }
                (&[place], _) => {
                    self.withdrew.remove(&players[place].key);
                    players[place].details.update_status(&draft.details);
                }
                (_, Some(place)) => {
                    self.drafts.notes.push(Note::Replaced { name: draft.name.clone(), line: draft.line });
                    players[place] = draft;
                }
                _ => players.push(draft),
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Drafts {
        let is_back = |draft: &&Draft| !draft.details.withdrawn && self.withdrew.contains(&draft.key);
        let names = self.drafts.players.iter().filter(is_back).map(|draft| draft.name.clone()).collect_vec();
        let listed_again = (!names.is_empty()).then_some(Note::ListedAgain { names });
        self.drafts.notes.extend(self.repost.into_iter().chain(listed_again));
        self.drafts
    }

    pub(super) fn skip(&mut self, line: Line) {
        let is_signed_up = |sender: &String| {
            !name::find(sender, self.drafts.players.iter().map(|draft| draft.name.as_str())).is_empty()
        };
        let withdraws = HINTS_OF_LEAVING.iter().any(|word| line.text.contains(word));
        let is_a_remark = line.list_number.is_none() && line.text.split(' ').count() <= 3;
        if line.is_unclear || withdraws && is_a_remark && line.sender.as_ref().is_some_and(is_signed_up) {
            self.drafts.fault(line.number, &line.source, Problem::UnclearWithdrawal);
        } else {
            self.drafts.skipped.push((line.number, line.text));
        }
    }
}

/// The places of the players whom a status may be about, which can call them "@Ash" or "나래님".
pub(super) fn addressed<'a>(called: &str, players: impl Iterator<Item = &'a Draft> + Clone) -> Vec<usize> {
    let find = |name| name::find(name, players.clone().map(|draft| draft.name.as_str()));
    let found = find(called);
    if found.is_empty() { find(without_address(called)) } else { found }
}

pub(super) fn without_address(called: &str) -> &str {
    called.trim_start_matches('@').trim_end_matches('님')
}

/// The line on which each name first stands, for asking of many lines whether they are [`addressed`] to anyone.
#[derive(Default)]
pub(super) struct Mentions(HashMap<String, usize>);

impl Mentions {
    /// Lines come in order.
    pub(super) fn add(&mut self, name: &str, line: usize) {
        for spelling in [name, name.rsplit_once('#').map_or(name, |(untagged, _)| untagged)] {
            self.0.entry(name::key(spelling)).or_insert(line);
        }
    }

    pub(super) fn is_above(&self, called: &str, line: usize) -> bool {
        let first = |name| self.0.get(&name::key(name));
        [called, without_address(called)].into_iter().filter_map(first).any(|&first| first < line)
    }
}
