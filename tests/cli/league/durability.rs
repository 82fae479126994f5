//! Killed processes, several writers, and databases that cannot be used.

use std::process::Stdio;
use std::time::Instant;

use itertools::Itertools;

use super::{League, on_both};
use crate::database::Database;
use crate::support::list;

/// Runs a command, and kills it after `share` of the time that it usually takes.
fn killed(league: &League, arguments: &[&str], usual: std::time::Duration, share: f64) -> bool {
    let mut child = league.command(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(usual.mul_f64(share));
    child.kill().unwrap();
    !child.wait_with_output().unwrap().stdout.is_empty()
}

#[test]
fn a_killed_writer_loses_no_acknowledged_match_and_leaves_no_half_of_one() {
    on_both(|league| {
        league.duel("Warm", "Up");
        let start = Instant::now();
        league.duel("Warm", "Up");
        let (usual, mut acknowledged, mut cut_short) = (start.elapsed(), Vec::new(), 0);
        // The wait grows after each kill and shrinks after each finish, so it stays near the commit.
        let mut share = 0.1;
        for round in 0..60 {
            let [blue, red] =
                ["a", "b"].map(|side| (0..5).map(|seat| format!("{round}-{side}{seat}")).join(","));
            if killed(
                league,
                &["record", "blue", "--blue", &blue, "--red", &red, "--new-players"],
                usual,
                share,
            ) {
                acknowledged.push(format!("{round}-a0"));
                share *= 0.8;
            } else {
                cut_short += 1;
                share *= 1.2;
            }
        }
        assert!(!acknowledged.is_empty() && cut_short > 0);
        let standings = league.json(&["standings"]);
        let players = list(&standings["players"]);
        assert!(acknowledged.iter().all(|name| players.iter().any(|own| own["name"] == *name)));
        assert!(players.iter().all(|own| own["matches"] != 0));
        assert_eq!(players.len() as u64, 2 + 10 * (standings["matches"].as_u64().unwrap() - 2));
        league.equals_a_clean_replay();
    });
}

#[test]
fn a_killed_import_leaves_all_of_it_or_none() {
    on_both(|league| {
        league.json(&["settings", "--system", "elo"]);
        let sheet = |batch| {
            format!(
                "winner,loser\n{}",
                (0..3000).map(|game| format!("p{batch}-{},q{}\n", game % 50, game % 70)).join("")
            )
        };
        let start = Instant::now();
        league.import("games.csv", sheet(0));
        let usual = start.elapsed();
        for batch in 1..8 {
            league.scratch.write("games.csv", sheet(batch));
            killed(league, &["import", "games.csv"], usual, f64::from(batch) * 0.2);
            assert_eq!(league.json(&["standings"])["matches"].as_u64().unwrap() % 3000, 0);
        }
    });
}

#[test]
fn writers_that_start_together_on_an_empty_database_all_get_in() {
    on_both(|league| {
        std::thread::scope(|scope| {
            for writer in 0..6 {
                scope.spawn(move || league.duel(&format!("Writer {writer}"), "Oak"));
            }
        });
        assert_eq!(league.json(&["player", "Oak"])["matches"], 6);
        league.equals_a_clean_replay();
    });
}

#[test]
fn a_database_from_a_newer_version_is_refused_and_kept() {
    on_both(|league| {
        league.duel("Ash", "Oak");
        league.database.execute("INSERT INTO evenmatch_schema VALUES (999)");
        league.run(&["standings"]).exits(2).says("newer version");
        league.database.execute("DELETE FROM evenmatch_schema WHERE version = 999");
        assert_eq!(league.ratings().len(), 2);
    });
}

#[test]
fn a_wrong_password_is_not_repeated_in_the_message() {
    let Some(database) = Database::postgres() else { return };
    let address = format!("{}&password=hunter2", database.address);
    let run = League::on(database).scratch.run(&["league", "--db", &address, "standings"]).exits(2);
    assert!(run.stderr.contains("Cannot open") && !run.stderr.contains("hunter2"), "{run:?}");
}
