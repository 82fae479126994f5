//! Real histories, read from the folder that `EVENMATCH_REFERENCE_DATA` names.

use std::io::Write;
use std::path::Path;

use evenmatch_rating::{Rater, System};

use crate::histories;
use crate::support::*;

/// Each history with the log loss of Elo at K = 32, as measured outside this crate.
const HISTORIES: [(&str, f64); 5] = [
    ("afl", 0.6298),
    ("f1", 0.5880),
    ("football_intl", 0.5807),
    ("halo2_1v1", 0.6199),
    ("halo2_teams", 0.6847),
];

/// A row of the manual's table of accuracy, whose columns are in the order of `HISTORIES`.
fn documented(row: &str) -> Vec<f64> {
    let manual = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/benchmarks.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let cells = manual.lines().find_map(|line| line.strip_prefix(&format!("| {row} |"))).unwrap();
    cells.split_terminator('|').map(|cell| cell.trim().parse().unwrap()).collect()
}

#[test]
fn auto_beats_the_best_peer_on_every_real_history() {
    let Some(folder) = std::env::var_os("EVENMATCH_REFERENCE_DATA") else {
        // Written past the test harness, which would hide it.
        let note = "skipped: real histories, since EVENMATCH_REFERENCE_DATA is not set";
        return writeln!(std::io::stderr(), "{note}").unwrap();
    };
    let mut total_gain = 0.0;
    let [best_peers, autos] = ["Best peer", "`auto`"].map(documented);
    for (column, (name, elo)) in HISTORIES.into_iter().enumerate() {
        let best_peer = best_peers[column];
        let path = Path::new(&folder).join(format!("matches/{name}.csv"));
        let history = histories::read(&path).unwrap();
        assert_near(log_loss(rater_with(System::Elo, &["size_power=0"]), &history), elo, 1e-4);
        let auto = log_loss(Rater::default(), &history);
        assert_near(auto, autos[column], 1e-4);
        assert!(auto < best_peer, "{name}: {auto} against {best_peer}");
        total_gain += best_peer - auto;
    }
    assert!(total_gain / 5.0 >= 0.006, "the mean gain is {}", total_gain / 5.0);
}
