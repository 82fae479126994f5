//! Two sweeps at once, and changes that make no difference.

use super::sim;
use crate::support::{Run, Scratch, list};

const QUEUE: &str = "walls-and-duos --set players=1500 --set days=1 --replicates 1";

fn run(scratch: &Scratch, arguments: &str) -> Run {
    scratch.run(&["sim"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
}

#[test]
fn each_cell_of_a_grid_is_the_run_of_its_two_values() {
    let grid = format!("{QUEUE} --sweep queue.widen=1,8 --sweep parties.share=0.1..0.3:0.1");
    let findings = sim(&grid);
    assert!(findings["swept"] == "queue.widen" && findings["crossed"] == "parties.share");
    assert_eq!(list(&findings["cases"]).len(), 6);
    let cell = &findings["cases"][4];
    assert!(cell["value"] == 8 && cell["crossed_value"] == 0.2);
    let alone = sim(&format!("{QUEUE} --set sweep= --set queue.widen=8 --set parties.share=0.2"));
    assert_eq!(cell["metrics"], alone["metrics"]);

    let (scratch, wait) = (Scratch::new(), cell["metrics"]["wait"].as_f64().unwrap());
    let text = run(&scratch, &format!("{grid} --report grid.html")).exits(0).stdout;
    let row = text.lines().find(|line| line.starts_with("8 ")).unwrap();
    assert_eq!(row.split_whitespace().nth(2), Some(format!("{wait:.1}").as_str()));
    let page = std::fs::read_to_string(scratch.path("grid.html")).unwrap();
    assert!(page.contains("class=\"chart heat\"") && page.contains(&format!(">{wait:.1}</text>")));
    run(&scratch, &format!("{grid} --format csv"))
        .says("variant,queue.widen,parties.share,metric,")
        .says(&format!(",8,0.2,wait,{wait}"));
    scratch.write("own.toml", run(&scratch, &format!("{grid} --print")).stdout);
    assert_eq!(run(&scratch, "own.toml --format json").json(), findings);
}

#[test]
fn one_sweep_replaces_a_studys_own_and_three_are_refused() {
    let findings = sim(&format!("{QUEUE} --sweep queue.widen=1,8"));
    assert!(list(&findings["cases"]).len() == 2 && findings.get("crossed").is_none());
    assert_eq!(sim(&format!("{QUEUE} --set queue.walls=1"))["swept"], "parties.share");
    for sweeps in ["--sweep days=1,2 --sweep games=1,2 --sweep warmup=0,1", "--sweep days=1,2 --sweep days=3"]
    {
        run(&Scratch::new(), &format!("queue {sweeps}")).exits(2).says("Two different settings");
    }
    run(&Scratch::new(), "queue --sweep days=1..30 --sweep games=1..30").exits(2).says("limit of 500");
}

#[test]
fn cases_that_come_out_the_same_are_named_with_the_cause() {
    let said = |arguments: &str| run(&Scratch::new(), &format!("{QUEUE} {arguments}")).exits(0);
    said("--sweep tiers.from=[[0,1,2,3,4,1500],[0,1,2,3,4,1700]]")
        .says("The leading measures are identical for: every case. What differs is: Share of players in tier")
        .says("Tiers are only labels until queue.walls");
    said("--sweep queue.walls=off,1,9")
        .says("identical for: Tier walls")
        .says("No two tiers are further apart");
    said("--sweep parties.share=0,0.3 --sweep parties.max_gap=100,300")
        .says("They differ in parties.max_gap. It needs parties.share > 0.");
    said("--sweep queue.patience=5000,6000").says("identical for: every case").says("never decided anything");
    said("--sweep queue.widen=2,2").says("Their settings are the same");
    assert!(!said("--sweep queue.walls=off,1").stdout.contains("identical"));
}

#[test]
fn a_setting_without_effect_is_named_with_what_it_needs() {
    for (arguments, note) in [
        (
            "channels --set parties.share=0.3",
            "parties.share. It needs pairing.kind = queue, format.team_size > 1.",
        ),
        ("queue --set rating.tau=0.9", "rating.tau. It needs rating.system = glicko2."),
        ("queue --set tiers.from=0,1500", "tiers.from. Tiers are only labels"),
        ("walls --set queue.widen=0.1 --set queue.max_window=700", "queue.max_window. Everyone gives up"),
        ("walls --set queue.walls=[1,2]", "queue.walls. A list, or a number above 20, is read as the points"),
        ("walls --set start=newcomer", "For a ladder that has settled, set start"),
        ("walls --set days=1 --sweep days=2,3", "days is both set and swept"),
        ("city-simple --set money.stations=3", "money.stations. It needs model = classic."),
    ] {
        run(&Scratch::new(), &format!("{arguments} --print")).exits(0).says(note);
    }
}
