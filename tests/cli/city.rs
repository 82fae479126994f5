//! `evenmatch sim city`.

use serde_json::{Value, json};

use crate::sim::{across, number, sim};
use crate::support::{Scratch, list};

fn size(week: &Value, sector: &str) -> f64 {
    number(&week["population"][sector])
}

#[test]
fn the_default_city_starts_empty_thrives_at_7_percent_and_withers_at_20() {
    let findings = sim("city --sweep tax=7,20 --replicates 5");
    let (weeks, sizes) = (list(&findings["series"]), across(&findings, "population"));
    assert_eq!((weeks.len(), &weeks[0]["population"]), (960, &json!({ "r": 0, "c": 0, "i": 0 })));
    assert_eq!(weeks[1]["valves"], json!({ "r": 179, "c": -600, "i": 600 }));
    assert!(sizes[0] > 100_000.0 && sizes[1] < sizes[0] / 2.0, "{sizes:?}");
    assert!(across(&findings, "see_saw")[0] < -0.2 && across(&findings, "overshoot")[0] > 0.05);
}

#[test]
fn an_empty_map_no_people_and_the_highest_tax_give_finite_rows() {
    for settings in ["map=", "map=...", "map=RRR", "map=I", "tax=20", "model=simple --set tax=20", "weeks=1"]
    {
        let findings = sim(&format!("city --replicates 2 --set {settings}"));
        assert!(!findings["series"].to_string().contains("null"), "{settings}");
        assert!(number(&findings["metrics"]["population"]) >= 0.0);
    }
    Scratch::new()
        .run(&["sim", "city", "--set", "map=", "--report", "out.html"])
        .exits(0)
        .says("Nobody ever moves in");
}

#[test]
fn each_event_does_what_it_says() {
    let run = |events: &str| {
        let arguments =
            ["sim", "city", "--replicates", "1", "--format", "json", "--set", &format!("events={events}")];
        Scratch::new().run(&arguments).exits(0).json()["series"].clone()
    };
    let (capped, lifted) = (run(""), run("1 lift"));
    assert!(size(&lifted[959], "r") > 2.0 * size(&capped[959], "r"));
    assert!(size(&run("1 lift; 300 zone r")[959], "r") > size(&lifted[959], "r"));
    let burnt = run("1 lift; 500 fire 100% c");
    assert_eq!((size(&burnt[499], "c"), size(&burnt[499], "r")), (0.0, size(&lifted[499], "r")));
    assert!(size(&run("1 lift; 500 tax 20")[959], "i") < size(&lifted[959], "i") / 2.0);
}

#[test]
fn by_rule_the_highest_valve_gains_one_level_a_turn_until_a_slump() {
    let findings = sim("city-simple");
    for (turn, pair) in (2..).zip(list(&findings["series"]).windows(2)) {
        let gains = ["r", "c", "i"].map(|sector| size(&pair[1], sector) - size(&pair[0], sector));
        let valves = ["r", "c", "i"].map(|sector| number(&pair[1]["valves"][sector]));
        if (27..=30).contains(&turn) {
            assert!(gains[0] == -1.0 && gains.iter().all(|&gain| gain <= 0.0), "{turn}");
        } else {
            let grown = gains.iter().position(|&gain| gain == 1.0).unwrap();
            assert!(
                gains.iter().sum::<f64>() == 1.0 && valves.iter().all(|&valve| valve <= valves[grown]),
                "{turn}"
            );
        }
    }
}

#[test]
fn the_claims_study_gives_a_verdict_on_each() {
    let text = Scratch::new().run(&["sim", "city-claims"]).exits(0).stdout;
    let verdict = |claim: &str| {
        text.lines()
            .find_map(|line| line.strip_prefix(claim))
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(verdict("On hard, R and I demand cannot both rise"), "holds holds");
    assert_eq!(verdict("Pollution pushes the city toward commerce"), "does not hold does not hold");
}
