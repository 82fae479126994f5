//! Saying what a step did, before it is undone or redone.

use evenmatch_league::{Action, Event, Outcome, Player, Record};
use evenmatch_store::{Changed, Step};
use itertools::Itertools;

use super::Change;
use crate::note::note;
use crate::people::Directory;
use crate::{Note, digest, timestamp};

const NAMES_LISTED: usize = 10;

impl Change {
    pub(super) fn of(step: &Step, records: &[Record], people: &Directory, evening: Option<&Event>) -> Self {
        let action_in = |record: &Record| {
            record.trail.iter().rfind(|revision| revision.step == step.number).map(|revision| revision.action)
        };
        let actions = records.iter().filter_map(action_in).collect_vec();
        let mut summary = Vec::new();
        match (records, &actions[..]) {
            ([], _) => {}
            ([record], &[action]) => summary.push(one_match(record, action, step, people)),
            _ => {
                let count = actions.iter().filter(|&&action| action == Action::Recorded).count();
                summary.extend((count > 0).then(|| note!(RECORD_WORDS, "step-imported", count)));
                let count = actions.len() - count;
                summary.extend((count > 0).then(|| note!(RECORD_WORDS, "step-completed", count)));
            }
        }
        summary.extend(players(step));
        let added =
            step.players.iter().filter(|player| player.before.is_deleted()).map(|player| &player.after);
        let staying = added.filter(|player| evening.is_some_and(|evening| evening.has(player.id)));
        let names = listed(staying.map(|player| player.name.clone()).collect());
        summary.extend((!names.is_empty()).then(|| note!(RECORD_WORDS, "step-staying", names)));
        summary.extend(settings(step));

        let action = actions.last().copied().unwrap_or(Action::Corrected);
        let matches = records.iter().map(|record| record.number).collect_vec();
        let trails = records.iter().map(|record| record.trail.len()).sum::<usize>();
        let players = step.players.iter().map(|player| &player.after).collect_vec();
        let id = digest(&format!(
            "{} {} {matches:?} {trails} {players:?} {:?}",
            step.number, step.at, step.settings
        ));
        let is_small = matches.len() == 1 && step.players.is_empty();
        Self { id, at: timestamp(step.at), action, matches, summary, is_small }
    }
}

fn one_match(record: &Record, action: Action, step: &Step, people: &Directory) -> Note {
    let Record { number, game, .. } = record;
    let winners = game.outcomes().iter().position(|outcome| *outcome == Outcome::Win);
    match (action, winners) {
        (Action::Recorded, Some(side)) => {
            let name = |id| {
                let added = step.players.iter().find(|player| player.after.id == id);
                added.map_or_else(|| people.roster().label(id), |player| player.after.name.clone())
            };
            let names = listed(game.teams[side].seats.iter().map(|seat| name(seat.player)).collect());
            note!(RECORD_WORDS, "step-recorded", number, names)
        }
        (Action::Recorded, None) => note!(RECORD_WORDS, "step-drawn", number),
        (Action::Corrected, _) if step.is_import => note!(RECORD_WORDS, "step-from-file", number),
        (Action::Corrected, _) => note!(RECORD_WORDS, "step-corrected", number),
        (Action::Voided, _) => note!(RECORD_WORDS, "step-voided", number),
        (Action::Restored, _) => note!(RECORD_WORDS, "step-restored", number),
    }
}

fn players(step: &Step) -> Vec<Note> {
    let name = |id| {
        let player = step.players.iter().find(|player| player.before.id == id);
        player.map(|player| player.before.name.clone()).unwrap_or_default()
    };
    let mut notes = step
        .merges
        .iter()
        .map(|merge| {
            note!(RECORD_WORDS, "step-merged", name = name(merge.kept), other = name(merge.absorbed))
        })
        .collect_vec();
    let is_merged = |id| step.merges.iter().any(|merge| merge.kept == id || merge.absorbed == id);
    let names = |which: fn(&Changed<Player>) -> Option<&Player>| {
        let players = step.players.iter().filter_map(which).filter(|player| !is_merged(player.id));
        Some(listed(players.map(|player| player.name.clone()).collect())).filter(|names| !names.is_empty())
    };
    let added = names(|player| player.before.is_deleted().then_some(&player.after));
    let removed = names(|player| player.after.is_deleted().then_some(&player.before));
    let edited =
        names(|player| (!player.before.is_deleted() && !player.after.is_deleted()).then_some(&player.after));
    notes.extend(added.map(|names| note!(RECORD_WORDS, "step-added", names)));
    notes.extend(removed.map(|names| note!(RECORD_WORDS, "step-removed", names)));
    notes.extend(edited.map(|names| note!(RECORD_WORDS, "step-edited", names)));
    notes
}

fn settings(step: &Step) -> Option<Note> {
    let Changed { before: (old_name, old), after: (name, new) } = step.settings.as_ref()?;
    let started = new.seasons.iter().find(|season| !old.seasons.contains(season));
    let removed = old.seasons.iter().find(|season| !new.seasons.contains(season));
    Some(match (started, removed) {
        (Some(season), _) => note!(RECORD_WORDS, "step-season-started", name = season.name),
        (_, Some(season)) => note!(RECORD_WORDS, "step-season-removed", name = season.name),
        _ if old == new => note!(RECORD_WORDS, "step-renamed", old_name, name),
        _ if old.readings != new.readings => note!(RECORD_WORDS, "step-reading"),
        _ if old.rules != new.rules => note!(RECORD_WORDS, "step-rules"),
        _ if old.rating != new.rating => note!(RECORD_WORDS, "step-system"),
        _ if (old.ranking, old.min_games) != (new.ranking, new.min_games) => {
            note!(RECORD_WORDS, "step-ranking")
        }
        _ => note!(RECORD_WORDS, "step-settings"),
    })
}

fn listed(names: Vec<String>) -> String {
    let first = names.iter().take(NAMES_LISTED).join(", ");
    if names.len() > NAMES_LISTED { format!("{first} (+{})", names.len() - NAMES_LISTED) } else { first }
}
