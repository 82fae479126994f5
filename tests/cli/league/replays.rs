//! A replay is matched to the game that was tapped, or that awaits its result.

use std::cell::Cell;

use evenmatch_app::{Actor, App, Caller, ChooseLeague, Import, Setup};
use evenmatch_ops::{Document, Host};
use evenmatch_words::Lang;
use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::replay::replay;
use crate::support::{list, texts};

const NAMES: [&str; 11] =
    ["Ash", "Oak", "Elm", "Fir", "Yew", "Birch", "Cedar", "Larch", "Maple", "Rowan", "Willow"];

type Teams = Vec<Vec<String>>;

fn teams_in(offered: &Value) -> Teams {
    list(&offered["splits"][0]["teams"]).iter().map(|team| texts(&team["players"], "name")).collect()
}

/// Ten are balanced, and the league has one more. `tag` is what follows each name.
fn start(tag: &str) -> (League, Teams) {
    let league = League::on(Database::sqlite());
    let roster = |names: &[&str]| names.iter().map(|name| format!("{name}{tag}, Gold 2\n")).join("");
    league.import("all.txt", roster(&NAMES));
    league.scratch.write("ten.txt", roster(&NAMES[..10]));
    let teams = teams_in(&league.json(&["balance", "ten.txt"]));
    (league, teams)
}

/// Riot IDs that are nothing like the names.
fn accounts(teams: &Teams) -> Teams {
    let account = |name: &String| {
        format!("{}#KR1", name.chars().map(|c| char::from_u32(0xAC00 + 37 * c as u32).unwrap()).join(""))
    };
    teams.iter().map(|team| team.iter().map(account).collect()).collect()
}

fn game(teams: &Teams, winner: usize, minutes: u32) -> Vec<u8> {
    replay(teams, winner, 60 * minutes, |seat| [seat as u32, minutes % 7, 4])
}

fn reversed(teams: &Teams) -> Teams {
    teams.iter().rev().cloned().collect()
}

fn winners(game: &Value) -> Vec<String> {
    let team = list(&game["teams"]).iter().find(|team| team["outcome"] == "win").unwrap();
    texts(&team["players"], "name").into_iter().sorted().collect()
}

fn differences(plan: &Value) -> Vec<String> {
    texts(&plan["games"][0]["candidates"][0]["differences"], "code")
}

#[test]
fn the_replay_of_the_game_just_tapped_needs_no_question_though_the_same_teams_are_on_again() {
    for next in ["--swap-sides", "--keep-teams"] {
        let (league, teams) = start("#KR1");
        league.json(&["record", "blue"]);
        league.json(&["balance", next]);
        let report = league.import("KR-1.rofl", game(&teams, 0, 31));
        assert_eq!((&report["completed"], &report["plan"]["needs_review"]), (&json!([1]), &json!(false)));
        league.json(&["record", "red"]);
        let second = if next == "--swap-sides" { reversed(&teams) } else { teams };
        assert_eq!(league.import("KR-2.rofl", game(&second, 1, 28))["completed"], json!([2]));
        assert_eq!(league.counted().iter().map(|game| &game["duration"]).collect_vec(), [28 * 60, 31 * 60]);
    }
}

#[test]
fn a_replay_that_differs_from_the_tap_is_shown_with_what_differs_and_corrects_it() {
    let substitute = |teams: &mut Teams| teams[0][2] = "Willow#KR1".to_owned();
    let trade = |teams: &mut Teams| {
        let (blue, red) = teams.split_at_mut(1);
        std::mem::swap(&mut blue[0][1], &mut red[0][1]);
    };
    let cases = [
        ((|_| ()) as fn(&mut Teams), 1, "other-result"),
        (substitute, 0, "other-player"),
        (trade, 0, "other-team"),
    ];
    for (change, winner, difference) in cases {
        let (league, mut teams) = start("#KR1");
        league.json(&["record", "blue"]);
        change(&mut teams);
        league.scratch.write("KR-1.rofl", game(&teams, winner, 31));
        assert_eq!(differences(&league.stops(&["KR-1.rofl"])), [difference]);
        league.run(&["import", "KR-1.rofl"]).exits(2).says("may be match 1").says("--same 1=1");

        for _ in 0..2 {
            league.json(&["import", "KR-1.rofl", "--same", "1"]);
            let [only] = &league.counted()[..] else { panic!("{difference} was counted twice") };
            assert_eq!(winners(only), teams[winner].iter().cloned().sorted().collect_vec());
        }
    }
}

#[test]
fn the_same_ten_in_other_teams_than_were_tapped_are_asked_about() {
    let (league, mut teams) = start("#KR1");
    league.json(&["record", "blue"]);
    let (blue, red) = teams.split_at_mut(1);
    blue[0][..2].swap_with_slice(&mut red[0][..2]);
    league.scratch.write("KR-1.rofl", game(&teams, 0, 31));
    assert_eq!(league.stops(&["KR-1.rofl"])["games"][0]["candidates"][0]["number"], 1);
    league.json(&["import", "KR-1.rofl", "--same", "1"]);
    let [only] = &league.counted()[..] else { panic!("it was counted twice") };
    assert_eq!(winners(only), teams[0].iter().cloned().sorted().collect_vec());
}

#[test]
fn nicknames_that_fit_two_games_are_guessed_by_each() {
    let (league, first) = start("");
    league.json(&["record", "blue"]);
    let second = teams_in(&league.json(&["balance", "ten.txt"]));
    assert_ne!(first, second);
    league.json(&["record", "blue"]);
    let played = accounts(&first);
    let plan = &league.import("KR-1.rofl", game(&played, 0, 31))["plan"];
    for (account, name) in played.concat().iter().zip(first.concat()) {
        let person = list(&plan["people"]).iter().find(|person| person["name"] == *account).unwrap();
        let guess = list(&person["by_game"]).iter().find(|guess| guess["number"] == 1).unwrap();
        assert_eq!(guess["player"]["name"], name);
    }
    let report = league.json(&["import", "KR-1.rofl", "--same", "1=1", "--links", "accept"]);
    assert_eq!((&report["corrected"], league.names().len()), (&json!([1]), NAMES.len()));
    assert_eq!(texts(&league.json(&["match", "1"])["teams"][0]["players"], "name"), first[0]);
}

#[test]
fn a_near_replay_may_be_another_game_or_wrong_and_neither_is_asked_twice() {
    for (answer, count) in [("--another", 2), ("--keep", 1)] {
        let (league, teams) = start("#KR1");
        league.json(&["record", "blue"]);
        league.scratch.write("KR-1.rofl", game(&teams, 1, 31));
        league.json(&["import", "KR-1.rofl", answer, "1"]);
        assert_eq!(league.json(&["import", "KR-1.rofl", answer, "1"])["repeats"], 1);
        assert_eq!(league.json(&["import", "KR-1.rofl"])["repeats"], 1);
        assert_eq!(league.counted().len(), count);
        assert_eq!(league.json(&["match", "1"])["teams"][0]["outcome"], "win");
    }
}

#[test]
fn nicknames_on_the_other_sides_are_suggested_rightly_and_any_link_can_be_changed() {
    let (league, teams) = start("");
    league.json(&["record", "blue"]);
    let mut sat = reversed(&teams);
    sat[0].swap(0, 1);
    let played = accounts(&sat);
    let before = league.export();
    let report = league.import("KR-1.rofl", game(&played, 1, 31));
    assert!(report["written"] == false && league.export() == before);
    let suggested = |account: &String| {
        let person =
            list(&report["plan"]["people"]).iter().find(|person| person["name"] == *account).unwrap();
        (person["player"]["name"].clone(), person["across"]["name"].clone())
    };
    assert_eq!(suggested(&played[1][3]), (json!(teams[0][3]), json!(teams[1][3])));
    assert_eq!(suggested(&played[0][0]).0, sat[0][1], "the two who swapped lanes are guessed by their lanes");

    let links = [0, 1].map(|seat| format!("{}={}", sat[0][seat], played[0][seat]));
    let report =
        league.json(&["import", "KR-1.rofl", "--link", &links[0], "--link", &links[1], "--links", "accept"]);
    assert_eq!(report["completed"], json!([1]));
    assert_eq!(league.names().len(), NAMES.len());
    assert_eq!(texts(&league.json(&["match", "1"])["teams"][0]["players"], "name"), sat[0]);
}

#[test]
fn a_replay_with_a_substitute_becomes_the_result_that_was_awaited() {
    let (league, mut teams) = start("#KR1");
    teams[1][4] = "Guest#KR2".to_owned();
    league.scratch.write("KR-1.rofl", game(&teams, 1, 31));
    let plan = league.stops(&["KR-1.rofl", "--new-player", "Guest#KR2"]);
    assert_eq!(plan["games"][0]["candidates"][0]["is_awaited"], true);
    league.json(&["import", "KR-1.rofl", "--new-player", "Guest#KR2", "--same", "1"]);
    league.run(&["record", "red"]).exits(2).says("already have a result");

    league.json(&["undo"]);
    assert_eq!(league.names().len(), NAMES.len());
    league.json(&["redo"]);
    league.run(&["record", "red"]).exits(2).says("already have a result");
    assert_eq!(league.json(&["player", "Guest"])["wins"], 1);
}

#[test]
fn a_replay_that_is_dropped_days_later_is_asked_about() {
    thread_local!(static NOW: Cell<Timestamp> = const { Cell::new(Timestamp::UNIX_EPOCH) });
    let (league, teams) = start("#KR1");
    league.json(&["record", "blue"]);
    NOW.set(Timestamp::from_second(Timestamp::now().as_second() + 2 * 86_400).unwrap());
    let caller =
        Caller { actor: Actor::Owner, voice: Lang::En.into(), host: Host::default(), clock: || NOW.get() };
    let report =
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let app = App::open(&App::locate(Some(&league.database.address)).unwrap(), Setup::default())
                .await
                .unwrap();
            let id = app.run(caller.clone(), ChooseLeague { name: None }).await.unwrap().id;
            let files = vec![Document { name: "KR-1.rofl".to_owned(), ..Document::new(game(&teams, 0, 31)) }];
            app.permit(caller, id).await.unwrap().run(Import { files, ..Import::default() }).await.unwrap()
        });
    assert!(report.refusal().is_some());
    assert_eq!(report.plan.games[0].candidates[0].number, Some(1));
    assert_eq!(league.counted().len(), 1);
}

#[test]
fn a_replay_that_went_to_the_wrong_one_of_two_games_gives_way_to_the_right_one() {
    let (league, teams) = start("#KR1");
    league.json(&["record", "red"]);
    league.json(&["balance", "--keep-teams"]);
    league.json(&["record", "blue"]);
    // Both taps were wrong, so the first game's replay looks like the second's.
    assert_eq!(league.import("KR-1.rofl", game(&teams, 0, 31))["completed"], json!([2]));
    league.scratch.write("KR-2.rofl", game(&teams, 1, 28));
    let plan = league.stops(&["KR-2.rofl", "--same", "1=2"]);
    assert_eq!(plan["games"][1]["candidates"][0]["number"], 1);
    league.json(&["import", "KR-2.rofl", "--same", "1=2,2=1"]);
    assert_eq!(league.counted().iter().map(|game| &game["duration"]).collect_vec(), [28 * 60, 31 * 60]);
    assert_eq!(league.json(&["import", "KR-1.rofl", "KR-2.rofl"])["repeats"], 2);
}

#[test]
fn a_replay_that_gives_way_is_one_game_though_it_is_dropped_again_with_the_other() {
    let (league, teams) = start("#KR1");
    league.json(&["record", "red"]);
    league.json(&["balance", "--keep-teams"]);
    league.json(&["record", "blue"]);
    league.import("KR-1.rofl", game(&teams, 0, 31));
    league.scratch.write("KR-2.rofl", game(&teams, 1, 28));
    league.json(&["import", "KR-1.rofl", "KR-2.rofl", "--same", "1=1,2=2"]);
    assert_eq!(league.counted().iter().map(|game| &game["duration"]).collect_vec(), [28 * 60, 31 * 60]);
}

#[test]
fn a_result_that_is_entered_after_its_replay_is_questioned() {
    on_both(|league| {
        let teams: Teams = NAMES[..10]
            .chunks(5)
            .map(|team| team.iter().map(|name| format!("{name}#KR1")).collect())
            .collect();
        league.import("KR-1.rofl", game(&teams, 0, 31));
        let [blue, red] = [0, 1].map(|side| teams[side].join(","));
        let record = ["record", "blue", "--blue", &blue, "--red", &red];
        league.run(&record).exits(2).says("looks like match 1").says("--another");
        league.json(&[&record[..], &["--another"]].concat());
        assert_eq!(league.json(&record)["number"], 3);
    });
}

#[test]
fn a_sheet_s_row_and_a_replay_are_one_game_in_either_order() {
    for files in [["KR-1.rofl", "games.csv"], ["games.csv", "KR-1.rofl"]] {
        let league = League::on(Database::sqlite());
        let teams: Teams = NAMES[..10]
            .chunks(5)
            .map(|team| team.iter().map(|name| format!("{name}#KR1")).collect())
            .collect();
        let today = jiff::tz::TimeZone::system().to_datetime(Timestamp::now()).date();
        let sheet = format!(
            "date,winner,loser\n{today},\"{}\",\"{}\"\n",
            NAMES[..5].join(","),
            NAMES[5..10].join(",")
        );
        league.scratch.write("games.csv", sheet).write("KR-1.rofl", game(&teams, 0, 31));
        for file in files.repeat(2) {
            league.json(&["import", file]);
        }
        assert_eq!((league.counted().len(), league.names().len()), (1, 10));
        assert_eq!(league.json(&["player", "Oak"])["kills"], 1);
    }
}

#[test]
fn replays_play_out_a_fearless_series_and_a_repeated_champion_is_pointed_out() {
    let (league, teams) = start("#KR1");
    league.json(&["series", "--fearless"]);
    league.import("KR-1.rofl", game(&teams, 0, 31));
    assert!(league.run(&["series"]).exits(0).stdout.contains("Used in game 1: Ahri\n"));
    league.scratch.write("KR-2.rofl", game(&reversed(&teams), 1, 28));
    league.run(&["import", "KR-2.rofl"]).exits(0).says("Ahri was played again in game 2");
    assert_eq!(league.json(&["player", &teams[0][0]])["series"]["wins"], 1);
}
