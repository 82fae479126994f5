//! Substitutes, and those whom only a sign-up has brought.

use serde_json::Value;

use crate::league::{League, on_both};
use crate::support::{list, project_file, texts};

fn seats(view: &Value) -> Vec<String> {
    list(&view["teams"]).iter().flat_map(|team| texts(&team["players"], "name")).collect()
}

fn split(league: &League) -> Value {
    let proposal = &league.json(&["tonight"])["proposal"];
    proposal["splits"][proposal["chosen"].as_u64().unwrap() as usize].clone()
}

fn is_player(league: &League, name: &str) -> bool {
    league.run(&["player", name]).code == Some(0)
}

#[test]
fn every_way_to_replace_a_player_changes_one_seat_and_keeps_a_swap() {
    on_both(|league| {
        league.json(&["add", "Bench"]);
        league.json(&[
            "balance",
            &project_file("examples/roster.csv"),
            "--add",
            "Bench",
            "--mark",
            "Bench=sit",
        ]);
        let first = seats(&split(league));
        league.json(&["swap", &first[0], &first[5]]);
        let mut expected = seats(&split(league));
        for name in ["Owl", "Wren", "Lark"] {
            league.json(&["add", name]);
        }
        league.json(&["substitute", "Bench", "Owl"]);
        league.json(&["tonight", "--replace", "Owl=Wren"]);
        assert_eq!((seats(&split(league)), &split(league)["bench"][0]), (expected.clone(), &"Wren".into()));
        for (seat, name) in [(2, "Wren"), (7, "Lark")] {
            let evening = league.json(&["tonight", "--replace", &format!("{}={name}", expected[seat])]);
            expected[seat] = name.to_owned();
            assert_eq!(seats(&split(league)), expected);
            assert_eq!(evening["proposal"]["outdated"], false);
        }
    });
}

#[test]
fn a_series_game_is_recorded_again_with_those_who_played_it() {
    on_both(|league| {
        league.json(&["balance", &project_file("examples/roster.csv"), "--best-of", "7"]);
        let record = || seats(&league.json(&["record", "blue"]));
        let first = record();
        league.json(&["substitute", &first[0], "Owl", "--new-players"]);
        league.json(&["void", "1"]);
        assert_eq!(seats(&split(league)), first);
        assert_eq!(record(), first);
        let second = record();
        assert!(second.contains(&"Owl".to_owned()) && !second.contains(&first[0]));

        league.json(&["substitute", &first[6], "Wren", "--new-players"]);
        let third = seats(&split(league));
        league.json(&["void", "2"]);
        league.json(&["void", "3"]);
        assert_eq!([record(), record()], [first.clone(), second]);
        assert_eq!(league.json(&["tonight"])["proposal"]["outdated"], false);
        assert_eq!(record(), third);

        // A game that is played again can still be given a substitute.
        league.json(&["void", "6"]);
        league.json(&["substitute", &first[1], "Lark", "--new-players"]);
        assert!([record(), record()].iter().all(|game| game.contains(&"Lark".to_owned())));
    });
}

#[test]
fn an_organisers_sign_up_saves_a_new_tier_and_says_so() {
    on_both(|league| {
        league.json(&["add", "Owl", "--tier", "G1"]);
        league.run(&["signup", "Owl", "--tier", "P2"]).exits(0).says("from Gold 1 to Platinum 2");
        assert_eq!(league.json(&["tonight"])["present"][0]["tier"]["en"], "Platinum 2");
    });
}

#[test]
fn a_mistyped_sign_up_leaves_the_league_unless_it_has_played_or_been_added_to() {
    on_both(|league| {
        league.json(&["add", "Known"]);
        for name in ["Typo", "Slip", "Edited", "Played", "Known"] {
            league.json(&["signup", name, "--tier", "G1"]);
        }
        league.json(&["edit", "Edited", "--roles", "mid"]);
        league.duel("Played", "Other");
        league.run(&["signup", "Typo", "--withdraw"]).exits(0).says("no longer in the league: Typo");
        league.json(&["tonight", "--remove", "Slip,Edited,Played,Known"]);
        let stays = ["Typo", "Slip", "Edited", "Played", "Known"].map(|name| is_player(league, name));
        assert_eq!(stays, [false, false, true, true, true]);

        // While they have a seat, the game may yet be recorded with them.
        league.json(&["signup", "Seated"]);
        league.json(&["tonight", "--late", "Seated"]);
        league.json(&[
            "balance",
            &project_file("examples/roster.csv"),
            "--add",
            "Seated",
            "--mark",
            "Seated=play",
        ]);
        league.json(&["signup", "Seated", "--withdraw"]);
        assert!(is_player(league, "Seated"));
        league.run(&["balance"]).exits(0).says("no longer in the league: Seated");
        assert!(!is_player(league, "Seated"));
        league.equals_a_clean_replay();
    });
}
