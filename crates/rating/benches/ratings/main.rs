//! Accuracy and speed beside the peers. `benches/rating/run` installs the Python ones and runs this.

mod accuracy;
#[path = "../../tests/rating/histories.rs"]
mod histories;
mod speed;

use std::path::PathBuf;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    speed::weng_lin()?;
    speed::league()?;
    speed::huge_race()?;

    let Some(folder) = std::env::var_os("EVENMATCH_REFERENCE_DATA").map(PathBuf::from) else {
        eprintln!("skipped: real histories, since no folder was given");
        return Ok(());
    };
    let nested = folder.join("matches");
    let folder = if nested.is_dir() { nested } else { folder };
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "csv") {
            files.push((histories::read(&path)?, path));
        }
    }
    files.sort_by(|a, b| a.1.cmp(&b.1));
    let longest = files.iter().max_by_key(|(history, _)| history.len());
    speed::scaling(&longest.ok_or("the folder has no CSV file")?.0)?;
    accuracy::table(&files)
}
