//! Timelines, and the games that they belong to.

use evenmatch_import::riot::{Game, Laning, Timeline, TimelineError};
use serde_json::{Value, json};

use crate::files::*;
use crate::{IN_ORDER, only_game, read, roles};

fn timeline_of(json: &Value) -> Timeline {
    read(json).unwrap().timelines.remove(0)
}

fn game_of(json: &Value) -> Game {
    only_game(read(json))
}

#[test]
fn a_timeline_without_an_id_finds_its_game_by_the_final_figures() {
    let mut other = match_v5();
    other["info"]["participants"][0]["goldEarned"] = json!(20_000);
    let mut games = [match_v5(), metadata(json!({})), other].map(|json| game_of(&json));
    timeline_of(&whole_timeline()).attach(&mut games).unwrap();
    for game in &games[..2] {
        assert_eq!(game.players[6].at_10, Some(Laning { gold: 3600, xp: 5000, cs: 60 }));
        assert_eq!(game.players[6].at_15, Some(Laning { gold: 5400, xp: 7500, cs: 90 }));
    }
    assert!(games[2].players.iter().all(|player| player.at_10.is_none()));
}

#[test]
fn another_games_timeline_and_an_empty_one_change_nothing() {
    let mut game = game_of(&match_v5());
    let foreign = json!({ "metadata": { "matchId": "KR_1" }, "info": whole_timeline() });
    assert_eq!(timeline_of(&foreign).attach([&mut game]), Err(TimelineError::NoGame));
    assert_eq!(timeline_of(&timeline([])).attach([&mut game]), Err(TimelineError::Empty));
    assert_eq!(game, game_of(&match_v5()));
}

#[test]
fn the_last_frame_of_a_short_game_is_not_minute_15() {
    let times = (0..15).map(|minute| minute * 60_000).chain([14 * 60_000 + 40_000]);
    let mut game = game_of(&match_v5());
    timeline_of(&merged(timeline(times), json!({ "gameId": GAME_NUMBER }))).attach([&mut game]).unwrap();
    assert!(game.players.iter().all(|player| player.at_10.is_some() && player.at_15.is_none()));
}

#[test]
fn lanes_in_doubt_stay_open_until_a_timeline_shows_them() {
    let (mut json, mut timeline) = (client_game(), whole_timeline());
    // Blue's top and jungler change seats, so the order says nothing.
    let change_seats = |entries: &mut Value, [first, second]: [&str; 2]| {
        entries.pointer_mut(first).unwrap()["participantId"] = json!(2);
        entries.pointer_mut(second).unwrap()["participantId"] = json!(1);
    };
    change_seats(&mut json["participants"], ["/0", "/1"]);
    for frame in timeline["frames"].as_array_mut().unwrap() {
        change_seats(&mut frame["participantFrames"], ["/1", "/2"]);
    }
    let mut game = game_of(&json);
    assert_eq!(roles(&game), "jungle ? ? ? support ? jungle ? ? support");
    timeline_of(&timeline).attach([&mut game]).unwrap();
    assert_eq!(roles(&game), IN_ORDER.replacen("top jungle", "jungle top", 1));
}
