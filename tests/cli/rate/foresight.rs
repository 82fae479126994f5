//! No prediction depends on its own result or a later one.

use evenmatch_rating::System;
use itertools::Itertools;

use crate::support::{Scratch, project_file};

fn predictions(history: &str, system: System) -> Vec<String> {
    let scratch = Scratch::new();
    scratch
        .write("m.csv", history)
        .run(&["rate", "m.csv", "--system", system.name(), "--predictions", "p.csv"])
        .exits(0);
    std::fs::read_to_string(scratch.path("p.csv")).unwrap().lines().skip(1).map(str::to_owned).collect()
}

/// `history(n)` has every result from index `n` on reversed.
#[track_caller]
fn check(history: impl Fn(usize) -> String, cuts: &[usize]) {
    for &system in System::ALL {
        let original = predictions(&history(usize::MAX), system);
        for &cut in cuts {
            let changed = predictions(&history(cut), system);
            assert_eq!(original[..=cut], changed[..=cut], "{system} saw past match {cut}");
            assert_ne!(original[cut + 1..], changed[cut + 1..], "{system} learned nothing");
        }
    }
}

#[test]
fn in_teams_with_tiers_roles_and_sides() {
    let example = std::fs::read_to_string(project_file("examples/matches.csv")).unwrap();
    let history = |cut: usize| {
        let rows = example.lines().enumerate().map(|(line, row)| match row.rsplit_once(',').unwrap() {
            (start, result) if line > 0 && (line - 1) / 10 >= cut => {
                format!("{start},{}", if result == "win" { "loss" } else { "win" })
            }
            _ => row.to_owned(),
        });
        rows.collect_vec().join("\n")
    };
    check(history, &[0, 31, 50]);
}

#[test]
fn where_the_winner_is_always_written_first() {
    let history = |cut: usize| {
        let rows = (0..300).map(|index| {
            let (one, other) = (index % 11, (index + 1 + index % 7) % 11);
            let first_wins = ((one > other) ^ (index % 5 == 0)) ^ (index >= cut);
            if first_wins { format!("p{one},p{other}") } else { format!("p{other},p{one}") }
        });
        format!("winner,loser\n{}", rows.collect_vec().join("\n"))
    };
    check(history, &[0, 127, 255]);
}
