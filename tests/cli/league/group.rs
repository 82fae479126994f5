//! A group that comes from the static app: its file, and its lists of bare names.

use serde_json::json;

use super::on_both;
use crate::support::{list, project_file, texts};

const FILE: &str = "tests/site/group-1.json";

#[test]
fn a_group_brings_its_players_and_games_once() {
    on_both(|league| {
        let import = || league.run(&["import", &project_file(FILE), "--format", "json"]).exits(0).json();
        let first = import();
        assert_eq!((&first["players_added"], &first["matches_added"]), (&json!(5), &json!(2)));
        assert!(first["notes"].to_string().contains("needs a league of its own: plain"), "{first}");
        assert_eq!(import()["matches_added"], 0);

        let export = league.run(&["export"]).json();
        let [players, matches] = ["players", "matches"].map(|key| &export["leagues"][0][key]);
        assert_eq!(texts(players, "name"), ["가람#KR1", "Total", "Doe, Jo", "Unplayed", "Forgotten"]);
        assert_eq!(players[1]["role_tiers"]["mid"], json!({ "name": "Gold", "division": 1 }));
        let ranks = |game: usize| {
            list(&matches[game]["game"]["teams"]).iter().map(|team| team["rank"].clone()).collect::<Vec<_>>()
        };
        assert_eq!([ranks(0), ranks(1)], [[2, 1], [1, 1]]);
    });
}

#[test]
fn another_games_group_and_a_newer_or_damaged_one_are_refused() {
    on_both(|league| {
        let text = std::fs::read_to_string(project_file(FILE)).unwrap();
        for (content, said) in [
            (
                text.replace("\"lol\"", "\"valorant\""),
                "This group plays valorant, plain, and the league plays lol",
            ),
            (text.replace("\"version\": 1", "\"version\": 2"), "newer version"),
            (text.replace("\"matches\": []", "\"matches\": 3"), "damaged"),
            (text.replace("[2, 1]", "[2]"), "Match 1: ranks needs"),
        ] {
            league.scratch.write("group.json", content);
            league.run(&["import", "group.json"]).exits(2).says(said);
        }
    });
}

#[test]
fn a_league_too_reads_a_list_of_bare_names_that_look_like_roles_or_numbers() {
    on_both(|league| {
        league.import_example("roster.csv");
        let text = std::fs::read_to_string(project_file("examples/roster.csv")).unwrap();
        let names: Vec<_> = text.lines().skip(1).filter_map(|line| line.split(',').next()).collect();
        league.scratch.write("names.txt", names.join("\n"));
        assert_eq!(league.json(&["balance", "names.txt"])["splits"][0]["main_roles"], 10);
        assert_eq!(league.json(&["draft", "start", "names.txt"])["free"].as_array().unwrap().len(), 8);
        assert_eq!(list(&league.run(&["export"]).json()["leagues"][0]["players"]).len(), 10);
    });
}
