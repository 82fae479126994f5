//! Series won, fearless picks, and changes to a series on offer.

use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::{list, texts};

impl League {
    /// Series won, drawn and lost.
    #[track_caller]
    fn series_of(&self, name: &str) -> [u64; 3] {
        let series = &self.json(&["player", name])["series"];
        ["wins", "draws", "losses"].map(|key| series[key].as_u64().unwrap())
    }

    fn champions(&self) -> Vec<Vec<String>> {
        list(&self.proposal()["fixtures"][0]["champions"]).iter().map(|game| texts(game, "name")).collect()
    }
}

#[test]
fn series_won_follow_every_change_to_their_matches_however_old() {
    on_both(|league| {
        let teams = league.start(10, &["--best-of", "3"]);
        let [winner, loser] = [&teams[0][0], &teams[1][0]];
        league.json(&["record", "blue"]);
        league.json(&["record", "blue"]);
        assert_eq!(league.series_of(winner), [0, 0, 0]);
        league.json(&["record", "blue"]);
        assert_eq!([league.series_of(winner), league.series_of(loser)], [[1, 0, 0], [0, 0, 1]]);
        league.json(&["undo"]);
        assert_eq!(league.series_of(winner), [0, 0, 0]);
        league.json(&["redo"]);
        assert!(league.run(&["player", winner]).exits(0).stdout.contains("series 1-0"));
        assert!(league.run(&["summary"]).exits(0).stdout.contains("Series winners\nBest of 3 · "));

        // Once while the evening has only moved on, and once when it is long over.
        league.next(&[]);
        for _ in 0..2 {
            for number in ["1", "2", "3"] {
                league.json(&["void", number]);
            }
            assert_eq!(league.series_of(winner), [0, 0, 0]);
            for number in ["3", "1", "2"] {
                league.json(&["restore", number]);
            }
            assert_eq!(league.series_of(winner), [1, 0, 0]);
            league.json(&["tonight", "--end"]);
            league.start(10, &[]);
        }
        league.json(&["correct", "3", "--winner", "red"]);
        assert_eq!([league.series_of(winner), league.series_of(loser)], [[0, 0, 1], [1, 0, 0]]);

        league.json(&["add", "Main"]);
        league.json(&["merge", "Main", loser]);
        let copy = League::on(Database::sqlite());
        copy.import("backup.json", league.export());
        assert_eq!([league.series_of("Main"), copy.series_of("Main")], [[1, 0, 0]; 2]);
    });
}

#[test]
fn a_substitute_shares_a_series_and_one_given_up_counts_for_nobody() {
    let league = League::on(Database::sqlite());
    let teams = league.start(11, &["--best-of", "2"]);
    let [leaver, stand_in] = [&teams[0][0], &league.bench()[0]];
    league.json(&["record", "blue"]);
    league.json(&["substitute", leaver, stand_in]);
    league.json(&["record", "blue"]);
    assert_eq!([league.series_of(leaver), league.series_of(stand_in)], [[0, 1, 0]; 2]);
    league.next(&["--best-of", "3"]);
    league.json(&["record", "blue"]);
    league.next(&["--games", "all"]);
    assert_eq!(league.series_of(stand_in), [0, 1, 0]);
}

#[test]
fn a_series_changes_its_length_and_keeps_its_teams_and_score() {
    let league = League::on(Database::sqlite());
    league.run(&["series", "--best-of", "3"]).exits(2);
    let teams = league.start(10, &[]);
    league.json(&["record", "blue"]);
    assert!(league.run(&["series"]).exits(0).stdout.contains("No series is on"));
    for _ in 0..2 {
        assert!(
            league.run(&["series", "--best-of", "5"]).exits(0).stdout.contains("Best of 5 · 0-1, game 2")
        );
        assert_eq!(league.on_offer(), [teams[1].clone(), teams[0].clone()]);
    }
    league.json(&["record", "red"]);
    league.run(&["series", "--best-of", "1"]).exits(2).says("2 games already");
    league.run(&["series", "--best-of", "16"]).exits(2).says("1 to 15");
    assert!(league.run(&["series", "--best-of", "3"]).exits(0).stdout.contains("ended 0-2"));
    assert_eq!(league.series_of(&teams[0][0]), [1, 0, 0]);
}

#[test]
fn fearless_picks_list_what_was_typed_and_what_scoreboards_have() {
    on_both(|league| {
        league.start(10, &[]);
        league.run(&["series", "--used", "Ahri"]).exits(2).says("--fearless");
        league.run(&["balance", "--best-of", "1", "--fearless"]).exits(2).says("two games");
        league.next(&["--fearless"]);
        let teams = league.next(&[]);
        league.json(&["series", "--used", "아리 리신, Slip"]);
        league.json(&["record", "blue"]);
        league.run(&["series", "--used", "ahri"]).exits(0).says("already: Ahri");
        league.run(&["series", "--unused", "slip,Zed"]).exits(0).says("not removed: Zed");
        league.run(&["series", "--used", "Zed", "--played-in", "3"]).exits(2).says("game 2");
        league.json(&["series", "--used", "Zed", "--played-in", "2"]);
        let typed = [vec!["Ahri", "Lee Sin"], vec!["Zed"]];
        assert_eq!(league.champions(), typed);

        // A wrong tap loses nothing that was typed.
        league.json(&["undo"]);
        league.json(&["record", "red"]);
        assert_eq!(league.champions(), typed);
        let line = format!("{}:champion=리 신", teams[0][0]);
        league.run(&["record", "red", "--stats", &line]).exits(0).says("Lee Sin was played again in game 2");
        league.run(&["series", "--unused", "Lee Sin", "--played-in", "2"]).exits(2).says("match 3");
        let chat = league.run(&["series", "--format", "chat", "--lang", "ko"]).exits(0).stdout;
        assert!(
            chat.starts_with("3판 2선승 · 피어리스 · 1:1, 3세트\n1세트에 쓴 챔피언: 아리, 리 신\n"),
            "{chat}"
        );

        let copy = League::on(Database::sqlite());
        copy.import("backup.json", league.export());
        assert_eq!(copy.proposal()["fixtures"], league.proposal()["fixtures"]);
        league.json(&["void", "3"]);
        assert_eq!(league.champions(), typed);
    });
}

#[test]
fn a_whole_scoreboard_takes_the_place_of_what_was_typed() {
    let league = League::on(Database::sqlite());
    let players = league.start(10, &["--fearless"]).concat();
    let picks = ["Ahri", "Zed", "Lux", "Vi", "Jinx", "Garen", "Sona", "Ashe", "Nami", "Jax"];
    league.json(&["series", "--used", "Teemo"]);
    league.json(&["record", "blue"]);
    league.json(&["series", "--used", "Jax, @everyone", "--played-in", "2"]);
    let rows = players.iter().zip(picks).map(|(name, pick)| format!("{name},{pick},1\n"));
    league.scratch.write("board.csv", format!("name,champion,kills\n{}", rows.collect::<String>()));
    league.run(&["correct", "1", "--scoreboard", "board.csv"]).exits(0).says("Jax was played again");
    let first = &league.proposal()["fixtures"][0]["champions"][0];
    assert!(list(first).len() == 10 && list(first).iter().all(|used| used["player"] != Value::Null));
    league.run(&["series", "--used", "Teemo", "--played-in", "1"]).exits(2).says("every champion");
    league.json(&["series", "--used", "Teemo"]);
    assert_eq!(league.champions()[1], ["Jax", "@everyone", "Teemo"]);
    assert!(!league.proposal()["chats"][0].as_str().unwrap().contains("@everyone"));
    let many = (0..41).map(|number| format!("New {number},")).collect::<String>();
    league.run(&["series", "--used", &many]).exits(2).says("40");
}

#[test]
fn each_of_several_games_has_a_series_of_its_own() {
    let league = League::on(Database::sqlite());
    league.start(20, &["--fearless"]);
    league.run(&["series", "--used", "Ahri"]).exits(2).says("--game");
    league.run(&["series", "--game", "3", "--used", "Ahri"]).exits(2).says("no such game");
    league.json(&["series", "--game", "1", "--best-of", "1"]);
    league.next(&[]);
    let fixtures = &league.json(&["series", "--used", "Ahri"])["proposal"]["fixtures"];
    assert_eq!([&fixtures[0]["best_of"], &fixtures[1]["best_of"]], [1, 3]);
    assert_eq!(fixtures[1]["champions"], json!([[{ "name": "Ahri", "player": null }]]));
}
