//! Times the search alone: `cargo bench --bench search -- RULES ROSTER...` prints the median
//! seconds for each roster. `run.py` sets them beside CP-SAT's.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use evenmatch_balance::{Options, Rules, balance};
use evenmatch_import::roster;

const TIME_PER_ROSTER: Duration = Duration::from_millis(300);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let Some((rules, paths)) = arguments.split_first() else { return Ok(()) };
    let rules = Rules::builtin(rules).ok_or("no such rule set")?;
    for path in paths {
        let lobby = roster::read(&std::fs::read(path)?, &rules)?.lobby();
        let (mut options, mut times) = (Options::default(), Vec::new());
        let started = Instant::now();
        while started.elapsed() < TIME_PER_ROSTER {
            options.seed += 1;
            let before = Instant::now();
            black_box(balance(&rules, black_box(&lobby), &options)?);
            times.push(before.elapsed());
        }
        times.sort();
        println!("{}", times[times.len() / 2].as_secs_f64());
    }
    Ok(())
}
