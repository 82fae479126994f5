//! A cup's bracket, and how it follows the league's matches and players.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::replay::replay;
use crate::support::{list, project_file, texts};

/// Four teams of two, called by their seeds A to D, with players A1, A2 and so on.
fn four_teams(league: &League, bracket: &[&str]) {
    league.json(&["create", "Us", "--rules", "plain"]);
    let teams = ["A", "B", "C", "D"].map(|team| format!("--team={team}: {team}1,{team}2"));
    league.json(
        &[&["cup", "new", "--name", "Spring", "--new-players"], &teams.each_ref().map(String::as_str)[..]]
            .concat(),
    );
    league.json(&[&["cup", "start", "--seeds", "A,B,C,D"], bracket].concat());
}

fn record(league: &League, winners: &str) {
    for winner in winners.split(' ') {
        league.json(&["cup", "record", winner]);
    }
}

/// Each fixture as `A 1-0 D`.
fn fixtures(league: &League) -> Vec<String> {
    let line = |fixture: &Value| {
        let [one, other] = [0, 1].map(|slot| &fixture["teams"][slot]);
        format!("{} {}-{} {}", one["name"], one["wins"], other["wins"], other["name"]).replace('"', "")
    };
    list(&league.json(&["cup"])["bracket"]["fixtures"]).iter().map(line).collect()
}

#[test]
fn correcting_an_early_result_says_what_it_unsettles_and_undo_settles_it_again() {
    on_both(|league| {
        four_teams(league, &["--third-place"]);
        record(league, "A C D A");
        let finished = league.json(&["cup"]);
        assert_eq!(texts(&finished["bracket"]["standings"], "name"), ["A", "C", "D", "B"]);

        let before = league.export();
        let refusal = league.run(&["cup", "correct", "1", "D"]).exits(2);
        let refusal =
            refusal.says("Fixture 4 (Final) becomes D against C").says("Match 4 (A against C, in fixture 4)");
        refusal.says("A is no longer the winner").says("--yes");
        assert_eq!(league.export(), before);

        let corrected = league.json(&["cup", "correct", "1", "D", "--yes"]);
        assert_eq!(fixtures(league), ["A 0-1 D", "B 0-1 C", "A 0-0 B", "D 0-0 C"]);
        assert_eq!((list(&corrected["bracket"]["unsettled"]).len(), league.counted().len()), (2, 4));
        league.json(&["undo"]);
        assert_eq!(league.json(&["cup"])["bracket"], finished["bracket"]);

        league
            .run(&["correct", "2", "--winner", "blue"])
            .exits(0)
            .says("Spring: Fixture 4 (Final) becomes A against B");
        league.run(&["void", "1"]).exits(0).says("becomes Winner of 1 against B");
        record(league, "D B");
        assert_eq!(fixtures(league), ["A 0-1 D", "B 1-0 C", "A 0-0 C", "D 0-1 B"]);
        league.equals_a_clean_replay();
    });
}

#[test]
fn a_series_swaps_sides_replays_a_draw_lists_its_champions_and_counts_as_won() {
    let league = League::on(Database::sqlite());
    four_teams(&league, &["--best-of", "3", "--fearless"]);
    league.json(&["cup", "record", "D1", "--score", "3-1"]);
    league.json(&["correct", "1", "--stats", "A1:champion=Ahri"]);
    league.json(&["cup", "champions", "1", "리신", "blitz"]);
    league.json(&["cup", "record", "A", "--draw"]);
    let shown = league.run(&["cup"]).exits(0).stdout;
    assert!(shown.contains("game 3 (Best of 3) · used: Ahri, Lee Sin, Blitzcrank · #1 (1-3)"), "{shown}");
    record(&league, "A A");
    league.run(&["cup", "record", "D"]).exits(2).says("No such fixture can be played now");
    let blue =
        league.matches().iter().map(|game| game["teams"][0]["players"][0]["name"].to_string()).join("");
    assert_eq!(blue.replace('"', ""), "A1D1A1D1");
    assert_eq!(league.json(&["player", "A2"])["series"]["wins"], 1);

    league.json(&["cup", "record", "C", "--walkover"]);
    assert_eq!(
        (fixtures(&league), league.counted().len()),
        (vec!["A 2-1 D".into(), "B 0-2 C".into(), "A 0-0 C".into()], 4)
    );
    league.run(&["cup", "start"]).exits(2).says("has results");
    league.json(&["cup", "correct", "2", "--remove"]);
    league.json(&["cup", "correct", "1", "--remove"]);
    assert_eq!(
        (&fixtures(&league)[..2], league.counted().len()),
        (&["A 1-1 D", "B 0-0 C"].map(String::from)[..], 3)
    );
}

#[test]
fn a_round_robin_asks_which_fixture_and_states_its_tie_breaks() {
    let league = League::on(Database::sqlite());
    four_teams(&league, &["--bracket", "round-robin"]);
    league.run(&["cup", "record", "B"]).exits(2).says("--against").says("2 (C), 3 (D), 6 (A)");
    for [winner, loser] in [["B", "A"], ["A", "C"], ["A", "D"], ["B", "C"], ["D", "B"]] {
        league.json(&["cup", "record", winner, "--against", loser]);
    }
    league.run(&["cup", "record", "C", "--score", "2-2"]).exits(2).says("is a draw");
    for name in ["3", "c"] {
        league.run(&["cup", "rename", "--team", "B", name]).exits(2).says("another team");
    }
    let cup = league.json(&["cup", "record", "C", "--draw", "--score", "2-2"]);
    let rows = &cup["bracket"]["tables"][0]["rows"];
    assert_eq!(
        (texts(rows, "name").join(""), &rows[0]["tie_break"]),
        ("BADC".into(), &json!("head_to_head"))
    );
    assert_eq!((&cup["phase"], &cup["bracket"]["champion"]), (&json!("finished"), &json!(2)));
    assert_eq!(cup["bracket"]["tables"][0]["has_scores"], true);
}

#[test]
fn a_game_that_a_file_has_brought_is_not_recorded_twice_and_a_scrim_does_not_count_by_itself() {
    let league = League::on(Database::sqlite());
    four_teams(&league, &[]);
    league.json(&["record", "blue", "--blue", "C1,C2", "--red", "B1,B2"]);
    league.import("game.csv", "match,player,team,result\n1,D1,1,win\n1,D2,1,win\n1,A1,2,loss\n1,A2,2,loss\n");
    let offered = list(&league.json(&["cup"])["bracket"]["fixtures"])
        .iter()
        .map(|own| own["other_matches"].clone())
        .collect_vec();
    assert_eq!(offered, [json!([2]), json!([1]), json!([])]);

    league.run(&["cup", "record", "A"]).exits(2).says("with another result").says("--another");
    league.run(&["cup", "record", "D"]).exits(0).says("Match 2 came from a file");
    league.json(&["cup", "record", "--match", "1"]);
    assert_eq!(
        (fixtures(&league).join(", "), league.counted().len()),
        ("A 0-1 D, B 0-1 C, D 0-0 C".into(), 2)
    );
    league.json(&["cup", "correct", "2", "--remove"]);
    assert_eq!((fixtures(&league)[1].as_str(), league.counted().len()), ("B 0-0 C", 2));
}

#[test]
fn a_cup_outlasts_merges_erasures_a_draft_and_a_backup() {
    on_both(|league| {
        four_teams(league, &["--bracket", "double"]);
        record(league, "A");
        league.json(&["cup", "substitute", "A2", "Sub", "--new-players"]);
        league.json(&["add", "Beta"]);
        league.json(&["merge", "Beta", "B1"]);
        league.json(&["delete", "C2", "--yes"]);
        league.json(&["draft", "start", "A1", "A2", "D1", "D2"]);
        record(league, "Beta Sub");
        assert_eq!(fixtures(league)[..4], ["A 1-0 D", "B 1-0 C", "D 0-0 C", "A 1-0 B"]);
        let last = league.counted().remove(0);
        assert_eq!(
            list(&last["teams"]).iter().flat_map(|team| texts(&team["players"], "name")).join(" "),
            "A1 Sub Beta B2"
        );

        let (cup, export) = (league.json(&["cup"]), league.export());
        assert!(!export.contains("C2"));
        league.json(&["drop", "Us", "--yes"]);
        league.scratch.write("damaged.json", export.replace(r#""seeds":[1,2,3,4]"#, r#""seeds":[1,2,3,9]"#));
        league.run(&["import", "damaged.json"]).exits(2).says("cups[]");
        league.import("all.json", &export);
        assert_eq!(league.json(&["cup"]), cup);

        league.run(&["cup", "delete", "--yes"]).exits(2).says("2 (Draft 2), 1 (Spring)");
        league.json(&["cup", "delete", "--cup", "2", "--yes"]);
        assert_eq!(league.json(&["cup", "new", "A1", "D1"])["id"], 3);
        league.run(&["cup", "rename", "--team", "1", "Owls"]).exits(2).says("3 (Cup 3), 1 (Spring)");
        assert_eq!(league.json(&["cup", "record", "D"])["id"], 1);
    });
}

#[test]
fn sixty_members_play_groups_into_a_bracket_and_the_picture_keeps_names_as_text() {
    let league = League::on(Database::sqlite());
    let roster = project_file("tests/cli/league/sixty-members.csv");
    assert_eq!(list(&league.json(&["cup", "new", &roster, "--seed", "1"])["teams"]).len(), 12);
    league.json(&["cup", "rename", "--team", "1", "<b>@all & co"]);
    let cup = league.json(&["cup", "start", "--bracket", "groups"]);
    let bracket = &cup["bracket"];
    assert_eq!((list(&bracket["tables"]).len(), list(&bracket["fixtures"]).len()), (3, 18 + 5));
    let chances: f64 = list(&bracket["standings"]).iter().map(|team| team["chance"].as_f64().unwrap()).sum();
    assert!((chances - 1.0).abs() < 1e-9);

    let picture = league.run(&["cup", "picture", "-"]).exits(0).stdout;
    assert!(picture.contains("@all") && !picture.contains("<b>"), "{picture}");
    assert!(!league.run(&["cup", "--format", "chat"]).exits(0).stdout.contains("@all"));
}

#[test]
fn a_team_that_needs_a_wide_win_has_a_chance_and_a_third_place_waits_behind_the_winner() {
    let league = League::on(Database::sqlite());
    four_teams(&league, &["--bracket", "round-robin"]);
    for [winner, loser] in [["A", "B"], ["B", "C"], ["A", "D"], ["B", "D"], ["C", "D"]] {
        league.json(&["cup", "record", winner, "--against", loser, "--score", "1-0"]);
    }
    let standings = league.json(&["cup"])["bracket"]["standings"].clone();
    let chance =
        list(&standings).iter().find(|team| team["name"] == "C").unwrap()["chance"].as_f64().unwrap();
    assert!((0.1..0.5).contains(&chance), "{chance}");

    let league = League::on(Database::sqlite());
    four_teams(&league, &["--third-place"]);
    record(&league, "A B B");
    let places = list(&league.json(&["cup"])["bracket"]["standings"])
        .iter()
        .map(|team| format!("{}{}", team["name"], team["place"]))
        .join(" ");
    assert_eq!(places.replace('"', ""), "B1 A2 C3 D3");
}

#[test]
fn each_game_of_a_series_counts_once_whether_its_replay_comes_before_or_after_the_tap() {
    let league = League::on(Database::sqlite());
    let ids = ["A", "B"].map(|team| (1..=5).map(|seat| format!("{team}{seat}#KR1")).collect_vec());
    let [first, second] = ids.each_ref().map(|team| team.join(","));
    league.json(&["cup", "new", "--team", &first, "--team", &second, "--new-players"]);
    league.json(&["cup", "start", "--seeds", "1", "--best-of", "3", "--fearless"]);
    let swapped = [ids[1].clone(), ids[0].clone()];

    record(&league, "1");
    // They played on the other sides than the cup had proposed.
    league.import("one.rofl", replay(&swapped, 1, 1500, |_| [1, 2, 3]));
    league.import("two.rofl", replay(&ids, 1, 1900, |_| [4, 5, 6]));
    record(&league, "2");
    assert_eq!((fixtures(&league), league.counted().len()), (vec!["Team 1 1-1 Team 2".into()], 2));
    let games = league.json(&["cup"])["bracket"]["fixtures"][0]["games"].clone();
    assert_eq!(
        (&games[0]["champions"][0]["name"], &games[1]["champions"][0]["repeats"]),
        (&json!("Ahri"), &json!(1))
    );

    record(&league, "1");
    league.import("three.rofl", replay(&ids, 0, 2300, |_| [7, 8, 9]));
    assert_eq!((fixtures(&league), league.counted().len()), (vec!["Team 1 2-1 Team 2".into()], 3));
}

#[test]
fn a_cup_that_is_called_by_a_year_is_found_by_it() {
    on_both(|league| {
        four_teams(league, &[]);
        league.json(&["cup", "new", "--name", "2026", "--team=A: A1,A2", "--team=B: B1,B2"]);
        assert_eq!(league.json(&["cup", "--cup", "2026"]), league.json(&["cup", "--cup", "2"]));
    });
}
