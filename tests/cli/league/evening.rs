//! Balancing from the league, game after game.

mod seats;
mod waiting;

use itertools::Itertools;
use serde_json::Value;

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, project_file, texts};

fn teams(split: &Value) -> Vec<Vec<String>> {
    list(&split["teams"])
        .iter()
        .map(|team| texts(&team["players"], "name").into_iter().sorted().collect())
        .collect()
}

fn first_split(league: &League, arguments: &[&str]) -> Value {
    league.json(&[&["balance"], arguments].concat())["splits"][0].clone()
}

#[test]
fn before_any_game_the_league_balances_as_the_roster_does() {
    on_both(|league| {
        let roster = project_file("examples/roster.csv");
        let plain = league.scratch.run(&["balance", &roster, "--seed", "5", "--format", "json"]).json();
        let split = first_split(league, &[&roster, "--seed", "5"]);
        assert_eq!(split["teams"], plain["splits"][0]["teams"]);
        let lead =
            split["teams"][0]["strength"].as_f64().unwrap() - split["teams"][1]["strength"].as_f64().unwrap();
        assert_eq!(split["win_chance"].as_f64().unwrap() > 0.5, lead > 0.0);
    });
}

#[test]
fn an_evening_rotates_its_teams_and_its_bench_by_itself() {
    on_both(|league| {
        league.import_example("roster.csv");
        league.import("more.txt", "Late One, Gold 2, fill\nLate Two, Silver 1, fill\n");
        let names = texts(&league.json(&["players"])["players"], "name").join(",");
        league.json(&["tonight", &names]);
        let play = |_| {
            let split = first_split(league, &[]);
            let game = league.json(&["record", "blue"]);
            assert_eq!(teams(&game), teams(&split));
            assert_eq!(game["forecast"]["chance"], split["win_chance"]);
            split
        };
        let splits = (0..4).map(play).collect_vec();
        assert!(splits.iter().flat_map(|split| list(&split["bench"])).map(Value::to_string).all_unique());
        assert!(splits.iter().flat_map(teams).all_unique());
        league.run(&["record", "blue"]).exits(2).says("already have a result");

        let swapped = teams(&first_split(league, &["--swap-sides"]));
        assert_eq!(swapped.into_iter().rev().collect_vec(), teams(&splits[3]));
    });
}

#[test]
fn lobby_chat_says_who_is_here_and_those_who_left_are_removed() {
    on_both(|league| {
        league.import_example("roster.csv");
        let names = texts(&league.json(&["players"])["players"], "name");
        let mut chat =
            names.iter().map(|name| format!("\u{2066}{name}\u{2069} 님이 로비에 참가하셨습니다.\n")).join("");
        chat += "구름빵: 저 먼저 가요\n구름빵 님이 로비를 떠났습니다.\nStand In #EUW joined the lobby\n";
        league.scratch.write("lobby.txt", chat);
        let run = league
            .run(&["balance", "lobby.txt", "--format", "json"])
            .exits(0)
            .says("New to the league: Stand In#EUW");
        let playing = teams(&run.json()["splits"][0]).concat();
        assert!(playing.contains(&"Stand In#EUW".to_owned()) && !playing.contains(&"구름빵".to_owned()));
    });
}

#[test]
fn results_move_the_strengths_that_balance() {
    on_both(|league| {
        first_split(league, &[&project_file("examples/roster.csv")]);
        let points = || league.json(&["player", "구름빵"])["strength"]["points"].as_f64().unwrap();
        let before = points();
        for _ in 0..5 {
            let on_blue = teams(&first_split(league, &[]))[0].contains(&"구름빵".to_owned());
            league.json(&["record", if on_blue { "blue" } else { "red" }]);
        }
        assert!(points() > before + 1.0);
    });
}

#[test]
fn another_split_or_a_swap_by_hand_is_what_gets_recorded() {
    on_both(|league| {
        let offered = league.json(&["balance", &project_file("examples/roster.csv")]);
        let second = teams(&league.json(&["pick", "2"])["splits"][0]);
        assert_eq!(second, teams(&offered["splits"][1]));
        league.json(&["swap", &second[0][0], &second[1][0]]);
        let played = teams(&league.json(&["record", "red"]));
        assert!(played[1].contains(&second[0][0]) && played[0].contains(&second[1][0]));
    });
}

#[test]
fn votes_stand_beside_the_predictions_and_few_games_tune_nothing() {
    on_both(|league| {
        first_split(league, &[&project_file("examples/roster.csv")]);
        league.json(&["record", "blue"]);
        league.json(&["vote", "fair", "--by", "구름빵,Last Hit"]);
        league.json(&["vote", "unfair", "--by", "구름빵"]);
        let overall = &league.json(&["feedback"])["overall"];
        assert_eq!([&overall["matches"], &overall["fair_votes"], &overall["unfair_votes"]], [1, 1, 1]);
        league.run(&["tune", "--apply"]).exits(0).says("Too few games");
    });
}

#[test]
fn every_view_prints_in_both_languages() {
    let league = League::on(Database::sqlite());
    league.json(&["demo"]);
    for lang in ["en", "ko"] {
        for view in [
            "standings",
            "players",
            "player Otter",
            "stats",
            "history",
            "match 3",
            "feedback",
            "tune",
            "tonight",
            "settings",
            "list",
            "link",
        ] {
            let arguments =
                view.split(' ').chain(["--league", "Demo (simulated)", "--lang", lang]).collect_vec();
            assert!(!league.run(&arguments).exits(0).stdout.trim().is_empty(), "{view}");
        }
    }
}

#[test]
fn a_short_paste_adds_latecomers_and_a_changed_tier_is_pointed_out() {
    on_both(|league| {
        league.json(&["tonight", &project_file("examples/roster.csv")]);
        league.scratch.write("late.txt", "새친구 골2 탑\n구름빵 실1 서폿");
        let run = league.run(&["tonight", "late.txt", "--format", "json"]).says("from Bronze 1 to Silver 1");
        assert_eq!(list(&run.json()["present"]).len(), 11);
    });
}

#[test]
fn a_change_of_attendance_with_a_slip_in_it_changes_nothing() {
    on_both(|league| {
        league.json(&["tonight", &project_file("examples/roster.csv")]);
        league.scratch.write("late.txt", "새친구 골2 탑");
        let before = league.export();
        league.run(&["tonight", "--remove", "구름빵", "--add", "Nobody"]).exits(2);
        league.run(&["tonight", "late.txt", "--replace", "구름빵=Nobody"]).exits(2);
        assert_eq!(league.export(), before);
    });
}

#[test]
fn a_tuning_shows_every_number_that_adopting_it_writes() {
    on_both(|league| {
        // Silver beats Gold and Gold beats Iron, which no steeper or flatter win curve explains.
        let tiers = ["Silver", "Gold", "Iron"];
        let rows = tiers.iter().cartesian_product(0..60).map(|(tier, n)| format!("{tier}{n}x,{tier} 2\n"));
        league.import("players.csv", format!("name,tier\n{}", rows.collect::<String>()));
        let duels = (0..60).map(|n| format!("Silver{n}x,Gold{n}x\nGold{n}x,Iron{n}x\n"));
        league.import("duels.csv", format!("winner,loser\n{}", duels.collect::<String>()));

        let shown = league.run(&["tune", "--apply"]).exits(0).stdout;
        let adopted = league.json(&["tune"])["current"].clone();
        let row = |name: &str| shown.lines().find(|line| line.starts_with(name)).expect(&shown);
        let number = |value: &Value| value.as_f64().unwrap().to_string();
        assert!(row("Autofill factor").ends_with(&number(&adopted["autofill_factor"])), "{shown}");
        for tier in list(&adopted["tiers"]) {
            let points = list(&tier[1]).iter().map(number).join(" / ");
            assert!(row(tier[0].as_str().unwrap()).ends_with(&points), "{shown}");
        }
    });
}
