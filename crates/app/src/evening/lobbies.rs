//! The search for games that are sorted by strength.

use evenmatch_balance::{Listing, Lobby, NextGame, Outcome};
use evenmatch_league::{Event, Lobbies, NextRound, PlayerId, sort_into_lobbies};
use evenmatch_ops::balance::{Search, Teams};
use evenmatch_words::{Action, Result, Text, text};
use itertools::Itertools;

use super::GAME_WORDS as WORDS;
use super::balance::MAX_SPLITS_KEPT;

/// What a search found.
pub(super) struct Found {
    pub(super) teams: Teams,
    /// Whether its games are sorted by strength.
    pub(super) tiered: bool,
}

/// Whether a round's games are to be sorted. A change of mind waits until they are all made afresh.
pub(super) fn is_to_be_tiered(evening: &Event, next: &NextRound, next_game: NextGame) -> bool {
    let is_afresh = next.held_tables().is_empty() && next_game == NextGame::Fresh;
    if is_afresh { evening.lobbies == Lobbies::Tiered } else { evening.is_tiered() }
}

/// Says that a change of mind has to wait, or who waits for their own lobby.
pub(super) fn prepare(
    evening: &Event,
    next: &NextRound,
    everyone: &Lobby,
    ids: &[PlayerId],
    search: &mut Search,
    team_size: Option<usize>,
) -> Option<Text> {
    if next.held_tables().is_empty() {
        return None;
    }
    if evening.is_tiered() != (evening.lobbies == Lobbies::Tiered) {
        return Some(text!(WORDS, "lobbies-change-later").remedy(Action::IncludeGames.among(["all"])));
    }
    let seats = search.options.teams? * team_size?;
    let waiting = evening.hold_back(next, everyone, ids, &mut search.lobby, seats);
    let names = waiting.iter().map(|&index| &everyone.players[index].name).join(", ");
    (!waiting.is_empty()).then(|| text!(WORDS, "wait-for-own-lobby", names))
}

/// The mixed search comes first in any case: it settles the bench, and stands if the lobbies cannot be made.
pub(super) fn run(mut search: Search, is_to_be_tiered: bool) -> Result<Found> {
    let mut options = search.options.clone();
    let has_several_games = options.teams.is_some_and(|teams| teams > 2);
    if !is_to_be_tiered || !has_several_games {
        return Ok(Found { teams: search.run()?, tiered: false });
    }
    let wanted = if let Listing::Top(count) = options.listing { count } else { MAX_SPLITS_KEPT };
    options.listing = Listing::Top(wanted.min(MAX_SPLITS_KEPT));
    search.options.listing = Listing::Top(1);
    let mut teams = search.run()?;
    let Some(mixed) = teams.outcome.splits().first() else { return Ok(Found { teams, tiered: false }) };
    let Some(sorted) = sort_into_lobbies(&teams.rules, &teams.lobby, &options, mixed) else {
        teams.notes.push(text!(WORDS, "not-tiered"));
        return Ok(Found { teams, tiered: false });
    };
    let names = sorted.displaced.iter().map(|&id| &teams.lobby[id].name).join(", ");
    teams.notes.extend((!names.is_empty()).then(|| text!(WORDS, "displaced", names)));
    teams.outcome = Outcome::Balanced(sorted.solution);
    Ok(Found { teams, tiered: true })
}
