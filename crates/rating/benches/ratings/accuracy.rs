//! Log loss on real histories, as a Markdown table with a column for each.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use evenmatch_rating::{Evaluation, Match, Rater, Settings, System};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

use crate::Result;

type Losses = Vec<(String, Option<f64>)>;

pub(crate) fn table(files: &[(Vec<Match>, PathBuf)]) -> Result<()> {
    let (mut columns, mut total_gain) = (Vec::new(), 0.0);
    print!("\n| Log loss |");
    for (history, path) in files {
        print!(" {} |", path.file_stem().unwrap_or_default().display());
        let mut column = peers(history, path)?;
        let best = column.iter().filter_map(|(_, loss)| *loss).fold(f64::INFINITY, f64::min);
        column.push(("Best peer".into(), Some(best)));
        for &system in System::ALL.iter().rev() {
            let loss = log_loss(system.into(), history)?;
            column.push((format!("`{system}`"), Some(loss)));
            if system == System::Auto {
                column.push(("Gain of `auto`".into(), Some(best - loss)));
                total_gain += best - loss;
            }
        }
        columns.push(column);
    }
    println!("\n|---|{}", "---|".repeat(files.len()));
    for (row, (name, _)) in columns[0].iter().enumerate() {
        let cell = |column: &Losses| column[row].1.map_or(" |".into(), |x| format!(" {x:.4} |"));
        println!("| {name} |{}", columns.iter().map(cell).collect::<String>());
    }
    println!("\nMean gain of auto over the best peer: {:.4}", total_gain / files.len() as f64);
    Ok(())
}

fn log_loss(settings: Settings, history: &[Match]) -> Result<f64> {
    let evaluation = Evaluation::of(&mut Rater::new(settings)?, history)?;
    Ok(evaluation.log_loss().ok_or("the history is empty")?)
}

/// Tuned peers take the setting that does best on the first half, which is never scored.
fn peers(history: &[Match], path: &Path) -> Result<Losses> {
    let elo = |k: f64, history: &[Match]| {
        let mut settings = Settings::from(System::Elo);
        settings.set(&format!("k={k}"))?;
        settings.set("size_power=0")?;
        log_loss(settings, history)
    };
    let tuned = |values: &[f64], loss: &dyn Fn(f64, &[Match]) -> Result<f64>| {
        let mut best = (f64::INFINITY, values[0]);
        for &value in values {
            let trial = loss(value, &history[..history.len() / 2])?;
            best = if trial < best.0 { (trial, value) } else { best };
        }
        loss(best.1, history)
    };
    let ks = [8.0, 12.0, 16.0, 24.0, 32.0, 40.0, 48.0, 64.0, 96.0, 128.0, 192.0, 256.0];
    let volatilities = [0.015, 0.03, 0.045, 0.06, 0.09, 0.12, 0.18];
    let duels = history.iter().all(|game| game.lineup().seats().len() == 2);
    let tuned_glicko = || tuned(&volatilities, &|value, games| Ok(glicko2_loss(value, games)));
    let mut losses: Losses = vec![
        ("Elo, K = 32".into(), Some(elo(32.0, history)?)),
        ("Elo, K tuned".into(), Some(tuned(&ks, &elo)?)),
        ("skillratings Glicko-2".into(), duels.then(|| glicko2_loss(0.06, history))),
        ("the same, volatility tuned".into(), duels.then(tuned_glicko).transpose()?),
    ];
    losses.extend(python_peers(path)?);
    Ok(losses)
}

/// `skillratings` used directly, on a history of duels.
fn glicko2_loss(volatility: f64, history: &[Match]) -> f64 {
    let newcomer = Glicko2Rating { volatility, ..Glicko2Rating::new() };
    let mut players = vec![newcomer; 2 * history.len()];
    let (mut total, half) = (0.0, history.len() / 2);
    for (index, game) in history.iter().enumerate() {
        let [a, b] = [0, 1].map(|seat| game.lineup().seats()[seat].player.index());
        let score = game.score(0).get();
        if index >= half {
            let (win, loss) = expected_score(&players[a], &players[b]);
            total -= score * win.ln() + (1.0 - score) * loss.ln();
        }
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][(2.0 * score) as usize];
        (players[a], players[b]) = glicko2(&players[a], &players[b], &outcome, &Glicko2Config::new());
    }
    total / (history.len() - half) as f64
}

fn python_peers(path: &Path) -> Result<Losses> {
    let python = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../benches/rating/peers.py");
    let output = Command::new(python).arg(script).arg(path).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err("the Python peers failed; benches/rating/run installs them".into());
    }
    let row = |line: &str| {
        let (name, loss) = line.split_once('\t').ok_or("a peer's line has no tab")?;
        Ok((name.to_owned(), Some(loss.parse()?)))
    };
    String::from_utf8(output.stdout)?.lines().map(row).collect()
}
