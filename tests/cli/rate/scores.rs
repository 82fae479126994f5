//! A sheet's scores reach `auto`.

use crate::database::say_skipped;
use crate::support::{Scratch, list};

#[test]
fn a_rout_is_worth_more_than_a_narrow_win() {
    let [narrow, rout] = [1, 9].map(|goals| {
        let sheet = format!("home,away,home score,away score\nA,B,2,0\nC,D,3,0\nB,C,0,4\nE,F,{goals},0\n");
        let run = Scratch::new().write("m.csv", sheet).run(&["explain", "m.csv", "E", "--format", "json"]);
        run.exits(0).json()["changes"][0]["rating"]["points"].as_f64().unwrap()
    });
    assert!(0.0 < narrow && narrow + 10.0 < rout, "{narrow} {rout}");
}

#[test]
fn goals_sharpen_the_forecasts_of_real_football() {
    let Ok(folder) = std::env::var("EVENMATCH_REFERENCE_DATA") else {
        return say_skipped("football with scores", "EVENMATCH_REFERENCE_DATA");
    };
    let file = format!("{folder}/groups/football_scores.csv");
    let compared = Scratch::new().run(&["compare", &file, "--format", "json"]).exits(0).json();
    let auto = list(&compared["systems"]).iter().find(|line| line["system"] == "auto").unwrap();
    // Its results alone give 0.546.
    assert!(auto["log_loss"].as_f64().unwrap() < 0.542, "{auto}");
}
