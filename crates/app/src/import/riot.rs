//! The games of replays, and of Riot's matches and timelines.

use std::collections::HashMap;

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_import::riot::{self, Laning, Mode, RiotFile, Side};
use evenmatch_league::{Game, Lead, Performance, PlayerId, Seat, Seconds, Source, Team};
use evenmatch_ops::Describe;
use evenmatch_reconcile::{Timing, completed};
use itertools::Itertools;

use super::games::{Reported, Reports};
use super::{Imported, keys};
use crate::note::note;
use crate::{Note, timestamp};

/// The games that count, each once, if there are any.
pub(super) fn reported(
    files: Vec<(RiotFile, String)>,
    rules: &Rules,
    now: Seconds,
    report: &mut Imported,
) -> Option<Reports> {
    let found = games_that_count(files, rules, now, &mut report.skipped);
    let names = found.iter().flat_map(|(game, _)| &game.players).map(|player| player.name.clone());
    let names = names.unique_by(|name| name::key(name)).collect_vec();
    let indices: HashMap<_, _> =
        (0..).zip(&names).map(|(index, name)| (name::key(name), PlayerId(index))).collect();
    let mut games: Vec<Reported> = Vec::new();
    for (found, file) in found {
        let game = game(&found, rules, now, &indices);
        let keys = keys::of_replay(&found);
        match games.iter_mut().find(|other| is_same_game(&keys, &other.keys)) {
            Some(first) => {
                first.game = completed(&first.game, &game, Timing::Night);
                first.keys = first.keys.drain(..).chain(keys).unique().collect();
                report.repeats += 1;
            }
            None => games.push(Reported { game, keys, tiers: Vec::new(), file, line: None }),
        }
    }
    (!games.is_empty()).then_some(Reports { names, games })
}

/// Two ids are two games, however alike.
pub(super) fn is_same_game(keys: &[String], others: &[String]) -> bool {
    match [keys, others].map(|keys| keys.iter().find(|key| keys::is_riot_id(key))) {
        [Some(id), Some(_)] => others.contains(id),
        _ => keys.iter().any(|key| others.contains(key)),
    }
}

/// In the order of play, as far as that is known, with their timelines attached and the names of their files.
fn games_that_count(
    files: Vec<(RiotFile, String)>,
    rules: &Rules,
    now: Seconds,
    skipped: &mut Vec<Note>,
) -> Vec<(riot::Game, String)> {
    let mut games = Vec::new();
    let mut timelines = Vec::new();
    for (file, name) in files {
        let reasons = file.skipped.iter().map(|game| Note { code: "skipped-game", text: game.describe() });
        skipped.extend(reasons.map(|reason| reason.about(&name)));
        games.extend(file.games.into_iter().map(|game| (game, name.clone())));
        timelines.extend(file.timelines.into_iter().map(|timeline| (timeline, name.clone())));
    }
    for (timeline, name) in timelines {
        if let Err(fault) = timeline.attach(games.iter_mut().map(|(game, _)| game)) {
            skipped.push(Note { code: "skipped-timeline", text: fault.describe() }.about(&name));
        }
    }
    let other_mode = games.extract_if(.., |(game, _)| game.mode == Mode::Aram && rules.name != "aram");
    skipped.extend(other_mode.map(|(_, name)| note!(RECORD_WORDS, "aram-elsewhere").about(&name)));
    games.sort_by_key(|(game, _)| {
        (game.started.unwrap_or(timestamp(now)), game.id.as_ref().map_or(u64::MAX, |id| id.number))
    });
    games
}

fn game(found: &riot::Game, rules: &Rules, now: Seconds, indices: &HashMap<String, PlayerId>) -> Game {
    let seat = |player: &riot::Player| {
        let role = player.role.map(riot::Role::key).filter(|role| rules.role_id(role).is_some());
        let seat = Seat::new(indices[&name::key(&player.name)], role.map(str::to_owned));
        Seat { performance: Some(Box::new(performance(player, found))), ..seat }
    };
    let teams = Side::BOTH.map(|side| {
        let seats = found.team(side).sorted_by_key(|player| player.role).map(seat);
        Team::new(if found.winner == side { 1 } else { 2 }, seats.collect())
    });
    Game {
        undated: found.started.is_none(),
        first_side: Some(0),
        duration: found.duration.as_secs().try_into().ok(),
        ..Game::new(found.started.map_or(now, |started| started.as_second()), Source::Riot, teams.into())
    }
}

fn performance(player: &riot::Player, game: &riot::Game) -> Performance {
    let opponent = game
        .players
        .iter()
        .find(|other| other.side != player.side && other.role.is_some() && other.role == player.role);
    let lead = |at: fn(&riot::Player) -> Option<Laning>| {
        let (own, other) = (at(player)?, at(opponent?)?);
        let over = |figure: fn(Laning) -> u32| i64::from(figure(own)) - i64::from(figure(other));
        Some(Lead { gold: over(|at| at.gold), xp: over(|at| at.xp), cs: over(|at| at.cs) })
    };
    Performance {
        champion: player.champion.as_ref().map(|champion| champion.name().to_owned()),
        kills: Some(player.kills),
        deaths: Some(player.deaths),
        assists: Some(player.assists),
        cs: player.cs,
        gold: player.gold,
        damage: player.damage,
        vision: player.vision,
        at_10: lead(|player| player.at_10),
        at_15: lead(|player| player.at_15),
        stats: player.declared.iter().map(|(id, figure)| (id.as_str().to_owned(), *figure)).collect(),
    }
}
