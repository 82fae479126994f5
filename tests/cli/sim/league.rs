//! The study of a league's own history.

use super::{near, number, sim};
use crate::support::{Scratch, list, project_file};

/// Of 40, 30, 20 and 10, the three splits have gaps of 40, 20 and 0. Captains who pick in turn make the even one.
#[test]
fn the_four_ways_match_a_worked_example() {
    let scratch = Scratch::new();
    let group =
        "strengths = [40, 30, 20, 10]\nuncertainties = [0, 0, 0, 0]\nslope = 0.1\ngames = \"1 2 / 3 4\"";
    scratch.write("four.toml", format!("kind = \"league\"\nreplicates = 40\n[group]\n{group}\n"));
    let metrics = &scratch.run(&["sim", "four.toml", "--format", "json"]).exits(0).json()["metrics"];
    for ((gap, expected), tolerance) in
        list(&metrics["gap_by_way"]).iter().zip([40.0, 0.0, 0.0, 20.0]).zip([0.0, 0.0, 0.0, 1.5])
    {
        near(gap, expected, tolerance);
    }
    near(&metrics["favourite_by_way"][0], 1.0 / (1.0 + (-4.0 / 2.0_f64.sqrt()).exp()), 1e-9);
    scratch
        .run(&["sim", "four.toml", "--set", "group.games=1 2 / 2 3"])
        .exits(2)
        .says("Line 1 must be two teams");
}

#[test]
fn what_is_not_known_of_the_players_keeps_balanced_games_from_being_even() {
    let favourites = &sim("league")["metrics"]["favourite_by_way"];
    let [balanced, captains, random] = [1, 2, 3].map(|way| number(&favourites[way]));
    assert!(0.55 < balanced && balanced < captains && captains < random, "{favourites}");
    let swept = Scratch::new().run(&["sim", "league", "--sweep", "captains.insight=0,1"]).exits(0);
    swept
        .says("chance, captains: lowest at")
        .says("(What captains know beyond the league (0 to 1) = 1), highest");
}

#[test]
fn a_league_and_its_match_file_give_the_same_study() {
    let (scratch, history) = (Scratch::new(), project_file("examples/matches.csv"));
    let league = |arguments: &[&str]| scratch.run(&[&["league", "--db", "own.db"], arguments].concat());
    league(&["create", "Friday"]).exits(0);
    league(&["study"]).exits(2).says("no game yet");
    league(&["import", &history]).exits(0);
    let findings = league(&["study", "--format", "json"]).exits(0).json();
    assert_eq!(findings, sim(&format!("league --observed {history}")));
    assert_ne!(findings["metrics"], sim("league")["metrics"]);
    scratch.write("own.toml", league(&["study", "--print"]).exits(0).stdout);
    assert_eq!(scratch.run(&["sim", "own.toml", "--format", "json"]).json(), findings);
    league(&["study", "--report", "teams.html"]).exits(0).says("with balancing");
    assert!(scratch.path("teams.html").exists());
}
