//! A roster's players and a sheet's games, as a league has them.

use evenmatch_balance::{Points, RoleId, Rules};
use evenmatch_import::matches::{self, SheetMatch, Stats};
use evenmatch_import::name;
use evenmatch_import::riot::Champion;
use evenmatch_import::roster::{Entry, Level};
use evenmatch_import::statistics::{StatisticId, count};
use evenmatch_league::{Game, Performance, Player, Seat, Source, Team, Tier};
use itertools::Itertools;

use crate::names::role_id;

/// A roster's tier.
pub fn tier_of(level: Level, rules: &Rules) -> Tier {
    level.rank.map_or(Tier::Points(level.points), |rank| Tier::of(rank, rules))
}

/// Gives a player what a roster says of them, and keeps what it is silent about.
pub fn take_entry(player: &mut Player, entry: &Entry, rules: &Rules) {
    let word = |role: &RoleId| role_id(rules, *role);
    let is_news =
        |level: &Level| player.tier != Some(tier_of(*level, rules)) || !entry.role_levels.is_empty();
    if let Some(level) = entry.level.filter(is_news) {
        player.tier = Some(tier_of(level, rules));
        player.role_tiers =
            entry.role_levels.iter().map(|(role, &level)| (word(role), tier_of(level, rules))).collect();
    }
    if !entry.main_roles.is_empty() || !entry.other_roles.is_empty() {
        player.main_roles = entry.main_roles.iter().map(word).collect();
        player.other_roles = entry.other_roles.iter().map(word).collect();
    }
    if entry.adjustment != Points::ZERO {
        player.adjustment = Some(entry.adjustment);
    }
}

/// A sheet's match. Its players have the file's numbers.
pub fn game(written: &SheetMatch, rules: &Rules) -> Game {
    let prior = |rank| matches::prior(rules, Tier::of(rank, rules).points(rules)?);
    let seat = |seat: &matches::Seat| Seat {
        // Every seat keeps its own, since voiding a player's first match makes another the first.
        prior: seat.tier.and_then(prior).map(|rating| rating.0),
        performance: seat.stats.as_deref().map(|stats| Box::new(performance(stats))),
        ..Seat::new(seat.player, role(seat, rules))
    };
    let teams = written.teams.iter().map(|team| {
        let seats = team.seats.iter().sorted_by_key(|seat| seat.role).map(seat);
        Team { score: team.score, ..Team::new(team.rank, seats.collect()) }
    });
    // A game without a date is given its place once the league's matches are known.
    let played_at = written.when.map_or(0, |when| matches::time(when).seconds());
    let game = Game::new(played_at, Source::Sheet, teams.collect());
    Game {
        undated: written.when.is_none(),
        duration: written.duration,
        first_side: written.sides_named.then_some(0),
        ..game
    }
}

/// Gives a line a figure, and says whether it could: not if it has one already, or a count is not whole.
pub fn put(line: &mut Performance, id: &StatisticId, figure: f64) -> bool {
    match id {
        StatisticId::Usual(id) => {
            let Some(field) = line.count_mut(id).filter(|field| field.is_none()) else { return false };
            *field = count(figure);
            field.is_some()
        }
        StatisticId::Other(id) if line.stats.contains_key(&**id) => false,
        StatisticId::Other(id) => line.stats.insert(id.to_string(), figure).is_none(),
    }
}

/// A sheet's line.
pub fn performance(stats: &Stats) -> Performance {
    let champion = stats.champion.as_deref().map(|champion| champion_name(&name::clean(champion)));
    let mut line = Performance { champion, ..Performance::default() };
    for (id, figure) in &stats.figures {
        put(&mut line, id, *figure);
    }
    line
}

/// A sheet's role.
pub fn role(seat: &matches::Seat, rules: &Rules) -> Option<String> {
    seat.role.map(|role| role_id(rules, role)).or_else(|| seat.foreign_role.as_deref().map(str::to_owned))
}

/// One spelling for each champion that Riot has, and any other word as it stands.
pub fn champion_name(text: &str) -> String {
    Champion::from_name(text).map_or_else(|| text.to_owned(), |champion| champion.name().to_owned())
}
