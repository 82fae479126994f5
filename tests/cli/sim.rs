//! `evenmatch sim`: the frame, and the ladder's studies.

mod grids;
mod league;
#[cfg(target_os = "linux")]
mod memory;
mod queues;

use serde_json::Value;

use crate::support::{Scratch, list, project_file};

/// The JSON of a study, with its arguments in one string.
#[track_caller]
pub(crate) fn sim(arguments: &str) -> Value {
    let arguments: Vec<_> = ["sim", "--format", "json"].into_iter().chain(arguments.split(' ')).collect();
    Scratch::new().run(&arguments).exits(0).json()
}

#[track_caller]
pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

#[track_caller]
pub(crate) fn near(value: &Value, expected: f64, tolerance: f64) {
    assert!((number(value) - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}

/// One metric of each case.
pub(crate) fn across(findings: &Value, key: &str) -> Vec<f64> {
    list(&findings["cases"]).iter().map(|case| number(&case["metrics"][key])).collect()
}

/// The tolerances are the published rounding plus about four standard errors.
#[test]
fn hidden_mmr_reproduces_the_published_table() {
    let metrics = &sim("hidden-mmr")["metrics"];
    near(&metrics["gain_after_loss"], 20.6, 0.06);
    near(&metrics["gain_after_5_wins"], 17.9, 0.06);
    near(&metrics["gain_after_10_wins"], 15.9, 0.08);
    near(&metrics["loss_after_10_wins"], 24.1, 0.08);
    near(&metrics["gap_sd"], 17.3, 0.07);
    near(&metrics["gap_over_50"], 0.003, 0.0005);
    near(&sim("hidden-mmr --set pull=0.04")["metrics"]["gain_after_10_wins"], 17.8, 0.08);

    let ahead = &sim("hidden-mmr --set start_gap=150 --set games=60")["metrics"]["visible_over_skill"];
    list(ahead).iter().zip([65.0, 28.0, 5.0]).for_each(|(own, published)| near(own, published, 1.5));
    let slow = sim("hidden-mmr --set start_gap=150 --set pull=0.04 --set games=100");
    near(&slow["metrics"]["median_games_to_close"], 39.0, 1.0);
}

/// The second row is an independent run's, since the published one does not reproduce.
#[test]
fn channels_reproduces_its_table() {
    let findings = sim("channels --sweep cuts=[[200,500],[500],[]]");
    let table = [[31.15, 55.96, 12.89], [42.0, 50.4, 7.6], [42.8, 49.3, 7.9]];
    for (case, row) in list(&findings["cases"]).iter().zip(table) {
        list(&case["metrics"]["band_shares"])
            .iter()
            .zip(row)
            .for_each(|(own, share)| near(own, share / 100.0, 0.008));
    }
}

#[test]
fn the_shortcut_for_duels_plays_the_games_of_the_rater() {
    for study in ["channels --set players=2000", "channel-flips --set players=500 --replicates 1"] {
        let [fast, general] = ["fast", "general"]
            .map(|engine| sim(&format!("{study} --set engine={engine}"))["metrics"].clone());
        for key in ["lopsided", "correlation", "channel_flips", "inflation"] {
            near(&fast[key], number(&general[key]), 1e-6);
        }
    }
}

#[test]
fn a_seed_gives_the_same_result_at_any_thread_count() {
    for study in
        ["hidden-mmr --set players=20000 --set games=300", "teams --set players=200", "city --set weeks=200"]
    {
        let [one, three] = [1, 3].map(|threads| sim(&format!("{study} --seed 4 --threads {threads}")));
        assert!(one == three, "{study}");
        assert!(one["metrics"] != sim(&format!("{study} --seed 5"))["metrics"], "{study}");
    }
}

#[test]
fn every_study_reports_in_both_languages_and_its_printed_scenario_repeats_it() {
    let scratch = Scratch::new();
    let listing = scratch.run(&["sim"]).exits(0).stdout;
    let names: Vec<_> = listing
        .lines()
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(names.len() >= 23, "{listing}");
    for name in names {
        let size = match name {
            "league" => "captains.insight=0.5",
            _ if name.starts_with("city") => "weeks=100",
            _ => "players=300",
        };
        let arguments = ["sim", name, "--set", size, "--replicates", "2"];
        for lang in ["en", "ko"] {
            scratch.run(&[&arguments[..], &["--report", "out.html", "--lang", lang]].concat()).exits(0);
            let page = std::fs::read_to_string(scratch.path("out.html")).unwrap();
            assert!(
                page.contains("<svg") && page.contains("class=\"lead\"><p>") && !page.contains("NaN"),
                "{name}"
            );
        }
        scratch.write("own.toml", scratch.run(&[&arguments[..], &["--print"]].concat()).exits(0).stdout);
        let [own, built_in] = [&["sim", "own.toml"][..], &arguments]
            .map(|start| scratch.run(&[start, &["--format", "json"]].concat()).json());
        assert!(own == built_in, "{name}");
    }
}

#[test]
fn mistakes_are_named_with_the_likely_fix() {
    let scratch = Scratch::new();
    scratch.run(&["sim", "channels", "--set", "playrs=5"]).exits(2).says("Did you mean \"players\"");
    scratch.run(&["sim", "channels", "--set", "spread=5"]).exits(2).says("Did you mean \"skill.spread\"");
    scratch.run(&["sim", "chanels"]).exits(2).says("Did you mean \"channels\"");
    scratch.run(&["sim", "channels", "--set", "cuts=500,200"]).exits(2).says("rising order");
    scratch.run(&["sim", "channels", "--set", "players=1"]).exits(2).says("more seats");
    scratch.run(&["sim", "channels", "--set", "games=1000000"]).exits(2).says("processor time");
    scratch.run(&["sim", "channels", "--set", "pull=0.5", "--print"]).exits(0).says("no effect: pull");
}

#[test]
fn the_queue_trades_waiting_for_quality_and_the_best_wait_longest() {
    let findings = sim("queue --set players=2000 --replicates 2");
    let (waits, lopsided) = (across(&findings, "wait"), across(&findings, "lopsided"));
    assert!(waits[0] > 2.0 * waits[1] && lopsided[0] < lopsided[1]);
    let by_skill = &findings["metrics"]["wait_by_skill"];
    assert!(number(&by_skill[4]) > 1.5 * number(&by_skill[2]));
    let interval = &findings["intervals"]["wait"];
    assert!(number(&interval[0]) < waits[0] && waits[0] < number(&interval[1]));
}

#[test]
fn each_kind_of_player_and_rule_has_its_effect() {
    let teams = across(&sim("teams --set players=300 --replicates 1"), "lopsided");
    assert!(teams[0] < teams[1] / 2.0);
    let factors = &sim("factors --set factor.loyalty=0 --replicates 1")["metrics"];
    near(&factors["side_estimate"], 15.0, 3.0);
    near(&factors["character_estimate"], 30.0, 5.0);
    let rewards = sim("rewards --set players=3000 --replicates 1");
    let (games, cheats) = (across(&rewards, "games_played"), &rewards["cases"][2]["metrics"]);
    assert!(games[1] > 1.05 * games[0] && number(&cheats["smurf_win_rate"]) > 0.7);
    // One run's gain varies by about 10 points, so this takes means, with and without trading.
    let [honest, trading] = [0.0, 0.5].map(|share| {
        let runs =
            sim(&format!("rewards --set players=3000 --set cheats.traded_games={share} --replicates 10"));
        number(&runs["cases"][2]["metrics"]["trader_gain"])
    });
    assert!(honest.abs() < 10.0 && trading > 30.0, "{honest} {trading}");
    let stay = &sim("win-rates --set players=2000 --replicates 1")["metrics"]["retention_by_skill"];
    assert!(number(&stay[0]) < number(&stay[3]) - 0.1);
    let resets = across(&sim("seasons --replicates 1"), "lopsided");
    assert!(resets[0] > 2.0 * resets[3]);
    for system in ["auto", "ladder", "elo", "glicko2", "weng-lin"] {
        let field = sim(&format!(
            "placement --set rating.system={system} --set format.teams=6 --set players=400 --replicates 1"
        ));
        assert!(number(&field["metrics"]["correlation"]) > 0.85, "{system}");
    }
}

#[test]
fn calibration_recovers_planted_values() {
    let metrics = &sim(&format!("calibrate --observed {}", project_file("examples/ratings.csv")))["metrics"];
    for (key, planted, tolerance) in
        [("spread", 200.0, 10.0), ("midpoint", 1400.0, 30.0), ("width", 50.0, 8.0)]
    {
        near(&metrics[key], planted, tolerance);
    }
}

#[test]
fn calibration_keeps_the_ends_of_uneven_bins() {
    let (scratch, ends) = (Scratch::new(), [0, 100, 200, 240, 300, 500, 600, 760, 900, 2000]);
    let sample = std::fs::read_to_string(project_file("examples/ratings.csv")).unwrap();
    let rows = || {
        sample.lines().skip(1).map(|row| {
            [row.split('-').next(), row.split(',').nth(1)].map(|cell| cell.unwrap().parse::<u32>().unwrap())
        })
    };
    let merged = ends.windows(2).map(|bin| {
        let players: u32 =
            rows().filter(|[low, _]| (bin[0]..bin[1]).contains(low)).map(|[_, players]| players).sum();
        format!("{}-{},{players}\n", bin[0], bin[1] - 1)
    });
    scratch.write("uneven.csv", merged.collect::<String>());
    let fit = scratch
        .run(&["sim", "calibrate", "--observed", "uneven.csv", "--set", "players=10000", "--format", "json"])
        .json();
    near(&fit["metrics"]["spread"], 200.0, 25.0);
}

#[test]
fn an_answer_says_what_would_make_it_misleading() {
    let answer = |arguments: &str| {
        Scratch::new().run(&["sim"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>()).exits(0)
    };
    answer("queue --set players=500 --set queue.patience=1").says("Searches given up: ");
    answer("hidden-mmr --set players=100 --set games=200").says("warmup is not below games");
    answer("city --set weeks=100").says("has not settled").says("Events with no effect");
    assert_eq!(answer("rewards --set players=300").stdout.matches("\nGames for each account ").count(), 1);
}

#[test]
fn calibration_says_what_the_data_cannot_pin_down() {
    let scratch = Scratch::new();
    // Nobody is near this midpoint, so the width hardly matters.
    let arguments =
        ["sim", "channels", "--set", "players=3000", "--set", "activity.midpoint=2400", "--format", "json"];
    let findings = scratch.run(&arguments).json();
    let rows = list(&findings["series"])
        .iter()
        .map(|row| format!("{},{:.0}\n", row["rating"], 3000.0 * number(&row["share"])));
    scratch.write("seen.csv", rows.collect::<String>());
    let arguments = [
        "sim",
        "calibrate",
        "--observed",
        "seen.csv",
        "--set",
        "players=5000",
        "--set",
        "activity.midpoint=2200",
    ];
    scratch.run(&arguments).exits(0).says("cannot pin down: Activity midpoint, Activity width.");

    let history = project_file("examples/matches.csv");
    scratch
        .run(&["sim", "calibrate", "--observed", &history, "--print"])
        .exits(0)
        .says("observed.players = [");
}
