//! One step is one transaction, and what it stores.

use itertools::Itertools;
use serde_json::json;

use super::{League, on_both};
use crate::database::Database;
use crate::discord::{Discord, WEBHOOK};
use crate::support::{list, project_file};

#[test]
fn a_step_that_is_refused_halfway_changes_nothing() {
    on_both(|league| {
        league.json(&["balance", &project_file("examples/roster.csv")]);
        league.json(&["record", "blue"]);
        league.json(&["balance"]);
        league.scratch.write("late.txt", "Latecomer, Gold 2, mid\n");
        let before = league.export();
        for step in [
            "tonight late.txt --remove Nobody",
            "tonight --remove 구름빵 --mark 구름빵=play",
            "balance late.txt --pin Latecomer=goalkeeper",
            "substitute 구름빵 Latecomer --new-players --tier Glod",
            "signup Latecomer --roles goalkeeper",
            "add Latecomer --partners Nobody",
            "add Latecomer --alias 구름빵",
            "record blue --stats 구름빵:goals=1,Goals=2",
            "edit 구름빵 --tier D1 --rename Bread --alias 달빛검객",
            "record blue --blue Latecomer --red 구름빵 --new-players --scores 0,1",
            "record blue --stats Nobody:kills=1",
            "correct 1 --replace 구름빵=Latecomer --new-players --winner 7",
            "import late.txt --link 구름빵=Bread#KR1 --link Nobody=Other#KR1",
            "settings --name Renamed --system nothing",
            "create default --from late.txt",
        ] {
            league.run(&step.split(' ').collect_vec()).exits(2);
            assert_eq!(league.export(), before, "{step}");
        }
    });
}

#[test]
fn a_list_without_a_valid_split_is_an_answer_and_is_kept() {
    let league = League::on(Database::sqlite());
    league.json(&["tonight", &project_file("examples/roster.csv")]);
    league.run(&["balance", "--remove", "구름빵"]).exits(1).says("was saved");
    assert_eq!(list(&league.json(&["tonight"])["present"]).len(), 9);
}

#[test]
fn recording_leaves_the_cache_alone_until_a_checkpoint_is_due() {
    on_both(|league| {
        league.json(&["season", "Spring", "--from", "2020-01-01"]);
        let checkpoint = || league.database.number("SELECT MAX(through) FROM caches");
        let sheet = |games: usize| {
            format!(
                "winner,loser\n{}",
                (0..games).map(|game| format!("p{},q{}\n", game % 7, game % 5)).join("")
            )
        };
        league.import("first.csv", sheet(70));
        league.duel("p0", "q0");
        let saved = checkpoint();
        for opponent in ["q1", "q2", "q3"] {
            league.duel("p1", opponent);
        }
        assert_eq!((checkpoint(), &league.json(&["standings"])["matches"]), (saved, &json!(74)));
        league.equals_a_clean_replay();
        for _ in 0..65 {
            league.duel("p2", "q4");
        }
        assert!(checkpoint() > 74);
        // The parts take turns, so that no record pays for all of them.
        assert!(league.database.number("SELECT COUNT(DISTINCT through) FROM caches WHERE through > 0") > 1);
        league.equals_a_clean_replay();
    });
}

#[test]
fn scores_and_named_statistics_are_kept_corrected_and_exported() {
    on_both(|league| {
        let teams = ["--blue", "Ash", "--red", "Oak", "--new-players"];
        league.json(
            &[&["record", "blue", "--scores", "3,1", "--stats", "Ash:Goals=2,kills=7"], &teams[..]].concat(),
        );
        league.run(&["correct", "1", "--winner", "red"]).exits(2).says("3-1").says("--scores");
        league.json(&["correct", "1", "--stats", "Ash:saves=1,데스=2", "--stats", "Ash:saves=3"]);
        league
            .run(&["correct", "1", "--winner", "red", "--scores", "3,4"])
            .exits(0)
            .says("won (4)")
            .says("goals");

        let copy = League::on(Database::sqlite());
        copy.import("all.json", league.export());
        let game = copy.json(&["match", "1"]);
        let line = &game["teams"][0]["players"][0]["performance"];
        let figures = json!([line["kills"], line["deaths"], line["stats"]]);
        assert_eq!(figures, json!([7, 2, { "goals": 2.0, "saves": 3.0 }]));
        assert_eq!(list(&game["teams"]).iter().map(|team| &team["score"]).collect_vec(), [3.0, 4.0]);
        assert_eq!(game["trail"][1]["replaced"][1]["score"], 1.0);
    });
}

#[test]
fn a_changed_tier_is_remembered() {
    on_both(|league| {
        league.json(&["add", "Ash", "--tier", "S2"]);
        league.duel("Ash", "Oak");
        league.json(&["edit", "Ash", "--tier", "G4"]);
        league.json(&["edit", "Ash", "--roles", "mid"]);
        let page = league.json(&["player", "Ash"]);
        let former = list(&page["former_tiers"]).iter().map(|former| &former["tier"]["en"]).collect_vec();
        assert_eq!((former, &page["tier"]["en"]), (vec![&json!("Silver 2")], &json!("Gold 4")));
        league.run(&["player", "Ash"]).exits(0).says(": Silver 2");
    });
}

#[test]
fn the_command_line_posts_to_discord_and_records_even_if_that_fails() {
    let discord = Discord::start();
    let league = League::on(Database::sqlite());
    let run = |arguments: &[&str]| league.run(&[arguments, &["--discord-url", &discord.url]].concat());
    run(&["balance", &project_file("examples/roster.csv")]).exits(0);
    run(&["post"]).exits(2).says("evenmatch league webhook");
    league.scratch.pipe(&format!("{WEBHOOK}\n"), &league.arguments(&["webhook", "-"])).exits(0);
    run(&["post"]).exits(0);
    assert!(discord.receive().contains("Ward Bot"));
    run(&["record", "red"]).exits(0);
    assert!(discord.receive().starts_with("Match 1: Red won"));

    run(&["webhook", &WEBHOOK.replace("s3cret", "deleted")]).exits(0);
    run(&["balance"]).exits(0);
    let recorded = run(&["record", "blue"]).exits(0).says("was not posted");
    assert!(!recorded.stderr.contains("/12/"));
    assert_eq!(league.json(&["standings"])["matches"], 2);
}
