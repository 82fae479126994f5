//! A season means the same in every command, and each says which it shows.

use serde_json::json;

use super::points::adds_up;
use super::{League, on_both};
use crate::database::Database;

fn duel_on(league: &League, winner: &str, loser: &str, date: &str) {
    league.json(&["record", "blue", "--blue", winner, "--red", loser, "--new-players", "--date", date]);
}

#[test]
fn every_command_shows_the_season_s_points_and_names_it() {
    let league = League::on(Database::sqlite());
    league.json(&["settings", "--system", "elo"]);
    league.import("old.csv", "date,winner,loser\n2024-01-05,Ash,Oak\n2024-01-06,Ash,Oak\n");
    league.json(&["season", "Spring", "--from", "2024-03-01"]);
    league.json(&["tonight", "--add", "Ash,Oak"]);
    let game = league.duel("Oak", "Ash");
    let seat = &game["teams"][0]["players"][0];
    assert_eq!(
        (&game["season"], &seat["points"]),
        (&json!("Spring"), &json!({ "before": 1500, "after": 1520 }))
    );
    assert!(seat["rating"]["before"].as_f64().unwrap() < 1480.0, "the rating stays the all-time one");

    for command in ["match 3", "match 3 --format chat", "standings", "standings --format chat", "player Oak"]
    {
        league.run(&command.split(' ').collect::<Vec<_>>()).says("Spring").says("1520");
    }
    for command in ["history", "summary", "stats", "stats --format csv", "standings --format csv"] {
        league.run(&command.split(' ').collect::<Vec<_>>()).says("Spring");
    }
    for command in
        ["match 1", "standings --season all", "player Oak --season all", "stats --season all", "feedback"]
    {
        league.run(&command.split(' ').collect::<Vec<_>>()).says("All time");
    }
    let all_time = league.json(&["player", "Oak", "--season", "all"]);
    assert_eq!(all_time["history"][2]["points"], json!({ "before": 1460, "after": all_time["points"] }));

    let feedback = league.json(&["feedback", "--season", "spring"]);
    assert_eq!((&feedback["season"], &feedback["overall"]["matches"]), (&json!("Spring"), &json!(1)));
    assert_eq!(league.json(&["feedback"])["overall"]["matches"], 3);
    let sheet = league.run(&["export", "--table", "standings"]).stdout;
    let header = "place,name,rating,uncertainty,matches,wins,draws,losses,streak,tier,strength,points,";
    assert!(sheet.starts_with(header) && sheet.ends_with(",all\n"), "{sheet}");
}

#[test]
fn matches_that_arrive_one_by_one_pass_each_season_s_refits() {
    on_both(|league| {
        for (name, start) in [("First", "2024-02-04"), ("Second", "2024-02-16"), ("Unplayed", "2099-01-01")] {
            league.json(&["season", name, "--from", &format!("{start}T00:00:00Z")]);
        }
        for day in 1..=28 {
            duel_on(
                league,
                ["A", "B", "A"][day % 3],
                ["C", "D"][day % 2],
                &format!("2024-02-{day:02}T12:00:00Z"),
            );
        }
        adds_up(league, Some("First"), 1500);
        adds_up(league, Some("Second"), 1500);
        assert_eq!(league.json(&["standings", "--season", "Unplayed"])["matches"], 0);
        assert_eq!(league.json(&["standings"])["season"], "Second");
        league.equals_a_clean_replay();
        league.json(&["season", "Second", "--remove"]);
        adds_up(league, Some("First"), 1500);
    });
}
