//! Estimates of memory, against what the kernel says that a run took.

use std::process::Stdio;
use std::time::Duration;

use crate::support::Scratch;

fn arguments(study: &str) -> Vec<&str> {
    ["sim", "--replicates", "1", "--threads", "1", "--set", "sweep="]
        .into_iter()
        .chain(study.split(' '))
        .collect()
}

/// In megabytes, from the refusal of a limit that is too low.
fn estimated(study: &str) -> f64 {
    let refusal =
        Scratch::new().run(&[&arguments(study)[..], &["--memory-limit", "0"]].concat()).exits(2).stderr;
    refusal.split("about ").nth(1).unwrap().split(' ').next().unwrap().replace(',', "").parse().unwrap()
}

/// The peak in megabytes, less the program's own file, which is far larger in a debug build.
fn measured(study: &str) -> f64 {
    let scratch = Scratch::new();
    let mut child = scratch.command(&arguments(study)).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes =
            |field: &str| status.split(field).nth(1)?.split_whitespace().next()?.parse::<f64>().ok();
        if let (Some(highest), Some(mapped)) = (kilobytes("VmHWM:"), kilobytes("RssFile:")) {
            peak = (highest - mapped) * 1024.0 / 1e6;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    peak
}

#[test]
fn a_run_takes_no_more_than_its_estimate_and_not_far_less() {
    for study in [
        "placement --set rating.system=auto --set players=5000 --set games=10",
        "placement --set rating.system=auto --set players=20000 --set games=2",
        "placement --set rating.system=auto --set players=20000 --set games=1 --set start=skill",
        "placement --set rating.system=auto --set players=15000 --set games=5 --set format.team_size=5",
        "placement --set rating.system=auto --set players=40000 --set games=6 --set rating.fit_seats=0",
        "placement --set rating.system=glicko2 --set players=400000 --set games=1",
        "channels --set players=1000000 --set games=2",
        "channels --set players=600000 --set games=2 --set engine=general",
    ] {
        let (estimated, measured) = (estimated(study), measured(study));
        assert!(
            measured <= estimated && estimated <= 3.0 * measured,
            "{measured:.0} MB of {estimated}: {study}"
        );
    }
}
