//! Published payloads, read from the folder that `EVENMATCH_REFERENCE_DATA` names.

use std::io::Write;
use std::path::Path;

use evenmatch_import::riot::{self, Laning, Mode, RiotError, Side, SkipReason, TimelineError};
use serde_json::Value;

use crate::files::{new_replay, old_replay};
use crate::{IN_ORDER, only_game, read, roles};

#[expect(clippy::explicit_write, reason = "the test harness hides what a passing test says by eprintln")]
fn sample(name: &str) -> Option<Value> {
    let Some(folder) = std::env::var_os("EVENMATCH_REFERENCE_DATA") else {
        writeln!(std::io::stderr(), "skipped: {name}, since EVENMATCH_REFERENCE_DATA is not set").unwrap();
        return None;
    };
    let bytes = std::fs::read(Path::new(&folder).join(format!("riot/{name}.json"))).unwrap();
    assert!(riot::is_riot_file(&bytes), "{name}");
    Some(serde_json::from_slice(&bytes).unwrap())
}

#[test]
fn a_ranked_match_and_its_timeline() {
    let Some((mut json, timeline)) = sample("match-v5-ranked").zip(sample("match-v5-ranked-timeline")) else {
        return;
    };
    let mut game = only_game(read(&json));
    assert_eq!(game.id.as_ref().unwrap().to_string(), "KR_9000000001");
    assert_eq!((game.winner, game.duration.as_secs()), (Side::Red, 1739));
    let stated = "top jungle mid support bot top jungle mid bot support";
    assert_eq!(roles(&game), stated);

    // With no id and no positions, the timeline must find the same game and the same roles.
    for participant in json["info"]["participants"].as_array_mut().unwrap() {
        (participant["teamPosition"], participant["lane"]) = (Value::Null, Value::Null);
    }
    let mut bare = only_game(read(&json));
    bare.id = None;
    read(&timeline).unwrap().timelines[0].attach([&mut game, &mut bare]).unwrap();
    for game in [game, bare] {
        let own = &game.players[8];
        assert_eq!((own.name.as_str(), own.champion.as_ref().unwrap().name()), ("Sample009#TEST", "Kai'Sa"));
        assert_eq!((own.kills, own.deaths, own.assists, own.cs), (16, 4, 2, Some(317)));
        assert_eq!(own.at_10, Some(Laning { gold: 4372, xp: 3024, cs: 91 }));
        assert_eq!(own.at_15, Some(Laning { gold: 8150, xp: 5942, cs: 155 }));
        assert_eq!(roles(&game), stated);
    }
}

#[test]
fn a_custom_game_whose_stated_positions_are_nonsense() {
    let Some(json) = sample("match-v5-custom-no-challenges") else { return };
    let game = only_game(read(&json));
    assert_eq!((game.winner, game.players[0].name.as_str()), (Side::Red, "Sample011"));
    assert_eq!(roles(&game), IN_ORDER);
}

#[test]
fn a_replays_scoreboard_in_both_layouts() {
    let Some(json) = sample("rofl-metadata-new") else { return };
    for bytes in [new_replay(&json), old_replay(&json)] {
        let game = only_game(riot::read(&bytes, None));
        assert_eq!((game.winner, game.mode, game.duration.as_secs()), (Side::Blue, Mode::Rift, 1776));
        let own = &game.players[1];
        assert_eq!(
            (own.name.as_str(), own.champion.as_ref().unwrap().name()),
            ("Sample068#TEST", "Bel'Veth")
        );
        assert_eq!((own.kills, own.deaths, own.assists, own.cs), (10, 1, 8, Some(222)));
        assert_eq!(roles(&game), IN_ORDER);
    }
}

#[test]
fn files_that_add_no_game() {
    let Some(arena) = sample("lcu-game-arena") else { return };
    assert_eq!(read(&arena).unwrap().skipped[0].reason, SkipReason::Arena);
    assert_eq!(read(&sample("league-v4-entries").unwrap()), Err(RiotError::NoGames));
    let mut other_game = only_game(read(&sample("match-v5-ranked").unwrap()));
    let timeline = read(&sample("lcu-timeline-ranked").unwrap()).unwrap().timelines.remove(0);
    assert_eq!(timeline.attach([&mut other_game]), Err(TimelineError::NoGame));
}
