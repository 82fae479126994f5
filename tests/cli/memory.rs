//! Long histories under a cap on memory, which each would pass if its matches were all unpacked at once.

use itertools::Itertools;

use crate::support::{Run, Scratch};

fn within_40_megabytes(history: &str, arguments: &[&str]) -> Run {
    let scratch = Scratch::new();
    scratch.write("history.csv", history);
    let arguments = [arguments, &["history.csv", "--format", "json"]].concat();
    let mut command = scratch.limited("ulimit -d 40000", &arguments);
    // Each thread's stack counts, and machines differ in their cores.
    Run::from(command.env("RAYON_NUM_THREADS", "1").output().unwrap()).exits(0)
}

#[test]
fn a_hundred_thousand_duels_are_rated_and_compared() {
    let duels = format!("winner,loser\n{}", "a,b\n".repeat(100_000));
    let rated = within_40_megabytes(&duels, &["rate", "--system", "elo", "--predictions", "out.csv"]).json();
    assert_eq!(rated["players"][0]["wins"], 100_000);
    assert_eq!(within_40_megabytes(&duels, &["compare", "--system", "elo"]).json()["scored"], 50_000);
}

#[test]
fn auto_keeps_no_derivatives_of_those_who_have_played_their_last() {
    let duels = (0..12_000).map(|game| format!("a{game},b{game}\n")).join("");
    assert_eq!(within_40_megabytes(&format!("winner,loser\n{duels}"), &["rate"]).json()["matches"], 12_000);
}
