//! What holds for the rest of an evening: parties, rivals, latecomers, leavers and sides.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::support::{list, project_file, texts};

const PAIR: &str = "Ward Bot,Last Hit";

fn with_ten_here(test: impl Fn(&League)) {
    on_both(|league| {
        league.json(&["tonight", &project_file("examples/roster.csv")]);
        test(league);
    });
}

fn tonight(league: &League, arguments: &[&str]) -> Value {
    league.json(&[&["tonight"], arguments].concat())
}

fn teams_on_offer(league: &League) -> Vec<Value> {
    let proposal = &tonight(league, &[])["proposal"];
    list(&proposal["splits"][proposal["chosen"].as_u64().unwrap() as usize]["teams"]).to_vec()
}

fn side_of(league: &League, name: &str) -> Option<usize> {
    teams_on_offer(league).iter().position(|team| texts(&team["players"], "name").contains(&name.to_owned()))
}

fn attendee<'a>(evening: &'a Value, name: &str) -> Option<&'a Value> {
    list(&evening["present"]).iter().find(|attendee| attendee["name"] == name)
}

fn has_group(evening: &Value, kind: &str, names: &str) -> bool {
    evening
        .get(kind)
        .is_some_and(|groups| list(groups).iter().any(|group| texts(group, "name").join(",") == names))
}

#[test]
fn a_party_and_then_rivals_last_from_game_to_game_until_they_are_ended() {
    with_ten_here(|league| {
        for (set, clear, kind, together) in
            [("--party", "--no-party", "parties", true), ("--rivals", "--no-rivals", "rivals", false)]
        {
            tonight(league, &[set, PAIR]);
            for seed in ["1", "2", "3"] {
                league.json(&["balance", "--seed", seed]);
                assert_eq!(side_of(league, "Ward Bot") == side_of(league, "Last Hit"), together);
                league.json(&["record", "blue"]);
            }
            assert!(has_group(&tonight(league, &[]), kind, PAIR));
            assert!(!has_group(&tonight(league, &[clear, PAIR]), kind, PAIR));
            league.run(&["tonight", set, "Ward Bot,Ward Bot"]).exits(2).says("two different players");
        }
    });
}

#[test]
fn a_latecomer_is_in_no_teams_until_they_arrive() {
    with_ten_here(|league| {
        league.json(&["signup", "Owl", "--tier", "G1"]);
        league.json(&["balance", "--late", "Owl", "--mark", "Owl=play"]);
        assert_eq!(side_of(league, "Owl"), None);
        let evening = tonight(league, &[]);
        assert_eq!(attendee(&evening, "Owl").unwrap()["late"], true);
        assert_eq!(evening["proposal"]["outdated"], false);

        let names = texts(&evening["present"], "name");
        let chat = names[..10].iter().map(|name| format!("{name} joined the lobby\n")).join("");
        league.scratch.write("lobby.txt", chat);
        assert_eq!(tonight(league, &["lobby.txt"])["present"], evening["present"]);

        assert_eq!(tonight(league, &["--add", "Owl"])["proposal"]["outdated"], true);
        league.json(&["balance"]);
        assert!(side_of(league, "Owl").is_some());
    });
}

#[test]
fn a_latecomer_with_a_game_joins_it_unasked() {
    with_ten_here(|league| {
        league.json(&["signup", "Owl", "--tier", "G1"]);
        league.json(&["balance", "--late", "Owl=2", "--mark", "Owl=play"]);
        assert_eq!(side_of(league, "Owl"), None);
        assert!(league.run(&["tonight"]).exits(0).stdout.contains("Plays from game 2: Owl"));
        league.json(&["record", "blue"]);
        league.json(&["balance"]);
        assert!(side_of(league, "Owl").is_some());
        assert_eq!(attendee(&tonight(league, &[]), "Owl").unwrap().get("late"), None);
        league.run(&["tonight", "--late", "Owl=1"]).exits(2).says("Tonight is at game 2");
    });
}

#[test]
fn a_leaver_plays_the_present_game_and_is_back_if_its_result_is_voided() {
    with_ten_here(|league| {
        league.json(&["balance"]);
        let proposal = tonight(league, &[])["proposal"].clone();
        tonight(league, &["--leaving", "Ward Bot,Last Hit,구름빵,달빛검객=2"]);
        let before = tonight(league, &["--staying", "구름빵"]);
        assert_eq!(before["proposal"], proposal);
        assert_eq!(attendee(&before, "Ward Bot").unwrap()["leaves_after"], 1);

        league.json(&["record", "blue"]);
        let after = tonight(league, &[]);
        let is_here =
            ["Ward Bot", "Last Hit", "구름빵", "달빛검객"].map(|name| attendee(&after, name).is_some());
        assert_eq!(is_here, [false, false, true, true]);

        league.json(&["void", "1"]);
        assert_eq!(tonight(league, &[])["present"], before["present"]);
    });
}

#[test]
fn a_leaver_is_not_seen_off_by_the_result_of_another_game() {
    on_both(|league| {
        league.scratch.write("twenty.txt", (1..=20).map(|number| format!("Owl{number}, G1\n")).join(""));
        league.json(&["balance", "twenty.txt"]);
        let name = texts(&teams_on_offer(league)[2]["players"], "name").remove(0);
        tonight(league, &["--leaving", &name]);
        league.json(&["record", "1"]);
        assert!(attendee(&tonight(league, &[]), &name).is_some());
        league.json(&["record", "3"]);
        assert!(attendee(&tonight(league, &[]), &name).is_none());
    });
}

#[test]
fn open_teams_change_sides_and_the_evening_says_how_they_were_made() {
    with_ten_here(|league| {
        let swap = || {
            let mut teams = teams_on_offer(league);
            teams.reverse();
            league.json(&["sides"]);
            assert_eq!(teams_on_offer(league), teams);
        };
        let made_with = || {
            let proposal = &tonight(league, &[])["proposal"];
            json!([proposal["lean"], proposal["next_game"]])
        };
        league.json(&["balance", "--lock", "Ward Bot=blue"]);
        swap();
        assert_eq!(made_with(), json!([null, null]));
        assert!(!league.run(&["sides"]).exits(0).stdout.contains("Breaks"));
        league.json(&["record", "blue"]);
        league.run(&["sides"]).exits(2).says("already have a result");

        league.json(&["balance", "--keep-teams", "--lean", "lanes"]);
        assert_eq!(made_with(), json!(["lanes", "keep_teams"]));
        swap();
        assert_eq!(made_with(), json!(["lanes", "swap_sides"]));
    });
}

#[test]
fn a_game_in_play_keeps_its_sides_unless_it_is_named() {
    on_both(|league| {
        league.scratch.write("twenty.txt", (1..=20).map(|number| format!("Owl{number}, G1\n")).join(""));
        league.json(&["balance", "twenty.txt"]);
        league.json(&["record", "3"]);
        league.run(&["sides"]).exits(2).says("already have a result");
        league.json(&["balance"]);
        let mut teams = teams_on_offer(league);
        league.json(&["sides"]);
        teams.swap(2, 3);
        assert_eq!(teams_on_offer(league), teams);
        league.json(&["sides", "--game", "1"]);
        teams.swap(0, 1);
        assert_eq!(teams_on_offer(league), teams);
    });
}

#[test]
fn a_roster_that_is_pasted_again_keeps_the_plans_and_replaces_only_its_own_parties() {
    with_ten_here(|league| {
        let plans = ["--party", PAIR, "--late", "Minion 7=3", "--leaving", "Blue Buff", "--format", "chat"];
        let chat = league.run(&[&["tonight"], &plans[..]].concat()).exits(0).stdout;
        assert!(chat.contains("from game 3") && chat.contains("leaves after game 1"), "{chat}");
        let before = tonight(league, &[]);
        assert_eq!(list(&before["parties"]).len(), 2);

        let names = texts(&before["present"], "name");
        league.scratch.write("again.txt", names.iter().map(|name| format!("{name} / G1\n")).join(""));
        let after = tonight(league, &["again.txt"]);
        assert!(has_group(&after, "parties", PAIR));
        assert_eq!(list(&after["parties"]).len(), 1);
        assert_eq!(attendee(&after, "Minion 7").unwrap()["from_game"], 3);
        assert_eq!(attendee(&after, "Blue Buff").unwrap()["leaves_after"], 1);
    });
}

#[test]
fn a_merge_keeps_the_plans_of_either_name() {
    with_ten_here(|league| {
        league.import("others.txt", "Owl, Gold 2\n");
        tonight(
            league,
            &[
                "--late",
                "Minion 7=3",
                "--late",
                "Ward Bot",
                "--leaving",
                "Blue Buff=2",
                "--leaving",
                "Last Hit=4",
            ],
        );
        for pair in [["Owl", "Minion 7"], ["Ward Bot", "Blue Buff"], ["Last Hit", "구름빵"]] {
            league.json(&[&["merge"], &pair[..]].concat());
        }
        let evening = tonight(league, &[]);
        let plans =
            |name| ["from_game", "leaves_after"].map(|key| attendee(&evening, name).unwrap()[key].as_u64());
        assert_eq!(
            ["Owl", "Ward Bot", "Last Hit"].map(plans),
            [[Some(3), None], [None, Some(2)], [None, Some(4)]]
        );
        assert_ne!(attendee(&evening, "Ward Bot").unwrap()["late"], true);
    });
}

#[test]
fn a_leaver_who_was_replaced_stays_gone_when_the_result_is_voided() {
    with_ten_here(|league| {
        league.json(&["balance", "--best-of", "3", "--leaving", "Ward Bot"]);
        league.json(&["record", "blue"]);
        league.json(&["signup", "Owl", "--tier", "G1"]);
        league.json(&["substitute", "Ward Bot", "Owl"]);
        league.json(&["void", "1"]);
        assert!(attendee(&tonight(league, &[]), "Ward Bot").is_none());
    });
}
