//! Real histories, read from the folder that `EVENMATCH_REFERENCE_DATA` names.

use std::io::Write;
use std::path::Path;

use evenmatch_rating::{Rater, System};

use crate::histories;
use crate::support::*;

/// Each history with the log loss of Elo at K = 32 and of the best peer, both measured outside this
/// crate. The benchmark runs the peers.
const HISTORIES: [(&str, f64, f64); 5] = [
    ("halo2_1v1", 0.6199, 0.5814),
    ("football_intl", 0.5807, 0.5744),
    ("halo2_teams", 0.6847, 0.6662),
    ("afl", 0.6298, 0.6297),
    ("f1", 0.5880, 0.5811),
];

#[test]
fn auto_beats_the_best_peer_on_every_real_history() {
    let Some(folder) = std::env::var_os("EVENMATCH_REFERENCE_DATA") else {
        // Written past the test harness, which would hide it.
        let note = "skipped: real histories, since EVENMATCH_REFERENCE_DATA is not set";
        return writeln!(std::io::stderr(), "{note}").unwrap();
    };
    let mut total_gain = 0.0;
    for (name, elo, best_peer) in HISTORIES {
        let path = Path::new(&folder).join(format!("matches/{name}.csv"));
        let history = histories::read(&path).unwrap();
        assert_near(log_loss(rater_with(System::Elo, &["size_power=0"]), &history), elo, 1e-4);
        let auto = log_loss(Rater::default(), &history);
        assert!(auto < best_peer, "{name}: {auto} against {best_peer}");
        total_gain += best_peer - auto;
    }
    assert!(total_gain / 5.0 >= 0.006, "the mean gain is {}", total_gain / 5.0);
}
