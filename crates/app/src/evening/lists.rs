//! Taking who is here from a roster, or from the lobby's chat.

use evenmatch_balance::Rules;
use evenmatch_import::lobby_chat::LobbyChat;
use evenmatch_import::roster::Roster;
use evenmatch_league::{Entrant, Event, Wish};
use evenmatch_ops::names::role_id;
use evenmatch_words::Result;
use itertools::Itertools;

use super::attendance::check_size;
use crate::Note;
use crate::people::Directory;

/// Fewer players than a game needs are latecomers, and no new list.
fn is_whole_lobby(players: usize, rules: &Rules) -> bool {
    players >= 2 * rules.team_size().unwrap_or(1)
}

pub(super) fn take_roster(
    roster: &Roster,
    people: &mut Directory,
    evening: &mut Event,
    notes: &mut Vec<Note>,
) -> Result<()> {
    let (ids, _) = people.take_roster(roster, notes)?;
    let before = evening.entrants.clone();
    let is_whole = is_whole_lobby(ids.len(), &people.rules);
    if is_whole {
        evening.drop_listed_groups();
        evening.departures.clear();
        let game = evening.present_game();
        evening.entrants.retain(|entrant| entrant.is_late_for(game));
    }
    // A roster does not say when anyone comes or goes, so that stays as it was planned.
    let planned = |player| before.iter().find(|entrant| entrant.player == player).cloned();
    let by_id = |group: &Vec<evenmatch_balance::PlayerId>| group.iter().map(|member| ids[member.0]).collect();
    evening.parties.extend(roster.parties.iter().map(by_id));
    evening.apart.extend(roster.apart.iter().map(by_id));
    for wish in &roster.wishes {
        evening.add_wish(Wish { listed: true, ..Wish::of(wish, &ids) });
    }
    evening.entrants.retain(|entrant| !ids.contains(&entrant.player));
    evening.entrants.extend(roster.entries.iter().zip(&ids).map(|(entry, &player)| Entrant {
        attendance: entry.attendance,
        pinned_role: entry.pinned_role.filter(|_| !entry.locked).map(|role| role_id(&people.rules, role)),
        pinned_team: entry.pinned_team,
        captain: entry.captain,
        ..planned(player).unwrap_or_else(|| Entrant::new(player))
    }));
    if !is_whole {
        for &id in &ids {
            evening.check_in(id);
        }
    }
    Ok(())
}

pub(super) fn take_chat(
    chat: &LobbyChat,
    people: &mut Directory,
    evening: &mut Event,
    notes: &mut Vec<Note>,
) -> Result<()> {
    check_size(chat.present.len().max(chat.left.len()))?;
    let left: Vec<_> = chat.left.iter().map(|name| people.recognise(name)).flatten_ok().try_collect()?;
    let ids = people.enrol(&chat.present.iter().map(String::as_str).collect_vec(), notes)?;
    for id in left.into_iter().filter(|id| !ids.contains(id)) {
        evening.leave(id);
    }
    if is_whole_lobby(ids.len(), &people.rules) {
        // A latecomer is not in the lobby yet, and keeps their place.
        let game = evening.present_game();
        evening.entrants.retain(|entrant| entrant.is_late_for(game) || ids.contains(&entrant.player));
    }
    for id in ids {
        evening.check_in(id);
    }
    Ok(())
}
