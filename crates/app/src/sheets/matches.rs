//! The matches as a table that imports back whole.

use evenmatch_balance::Rules;
use evenmatch_import::matches::statistic_headers;
use evenmatch_league::{Game, Record, Roster, Seat, Settings};
use evenmatch_ops::names::other_statistics;
use evenmatch_report::safe::{self, Cell};
use itertools::Itertools;

use super::figure;
use crate::timestamp;

const HEADER: [&str; 14] = [
    "match", "date", "team", "player", "rank", "role", "champion", "kills", "deaths", "assists", "cs",
    "gold", "damage", "vision",
];

/// A row for each seat. The columns after the usual ones are there only if they are needed.
pub(super) fn csv(records: &[Record], settings: &Settings, rules: &Rules, roster: &Roster) -> String {
    let games = || records.iter().map(|record| &record.game);
    let is_dated = games().any(|game| !game.undated);
    // A reader trusts a rank over a score, so a winner on equal scores stays the winner.
    let has_scores = games().flat_map(|game| &game.teams).any(|team| team.score.is_some());
    let has_seasons = !settings.seasons.is_empty();
    let has_lengths = games().any(|game| game.duration.is_some());
    let lines = games().flat_map(Game::seats).filter_map(|seat| seat.performance.as_deref());
    let statistics = other_statistics(rules, lines.flat_map(|line| line.stats.keys().map(String::as_str)));

    let mut rows = Vec::new();
    for Record { number, game, .. } in records {
        let date = if is_dated { timestamp(game.played_at).to_string() } else { String::new() };
        let season = settings.season_name(settings.season_at(game.played_at)).unwrap_or_default();
        let seats = game
            .teams
            .iter()
            .enumerate()
            .flat_map(|(side, team)| team.seats.iter().map(move |seat| (side, team, seat)));
        let statistics = &statistics;
        rows.push(seats.map(move |(side, team, seat)| {
            let mut row = vec![figure(Some(*number))];
            row.extend([date.clone(), side_label(game, side), roster.label(seat.player)].map(Cell::from));
            row.push(figure(Some(team.rank)));
            row.extend(usual_cells(seat));
            row.extend(has_scores.then(|| figure(team.score)));
            row.extend(has_seasons.then(|| season.as_str().into()));
            row.extend(has_lengths.then(|| figure(game.duration)));
            let other = |name: &&str| seat.performance.as_ref()?.stats.get(*name).copied();
            row.extend(statistics.iter().map(other).map(figure));
            row
        }));
    }
    let optional =
        [has_scores.then_some("score"), has_seasons.then_some("season"), has_lengths.then_some("seconds")];
    let named = statistic_headers(&statistics, rules);
    let header =
        HEADER.into_iter().chain(optional.into_iter().flatten()).chain(named.iter().map(String::as_str));
    safe::csv(&header.collect_vec(), rows.into_iter().flatten())
}

fn usual_cells(seat: &Seat) -> impl Iterator<Item = Cell> {
    let words = [seat.role.as_deref(), seat.champion()].map(|word| word.unwrap_or_default().into());
    let counts =
        seat.performance.as_ref().map(|line| line.counts().map(|(_, count)| count)).unwrap_or_default();
    words.into_iter().chain(counts.map(figure))
}

/// A reader takes blue for a side that may have an advantage, and a number for a mere label.
fn side_label(game: &Game, side: usize) -> String {
    match game.first_side.filter(|_| game.teams.len() == 2) {
        Some(first) => if side == first { "blue" } else { "red" }.to_owned(),
        None => (side + 1).to_string(),
    }
}
