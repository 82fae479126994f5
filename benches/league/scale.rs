//! A league of 100,000 games of five a side among 5,000 players, with scoreboards: `cargo bench --bench league`.
//!
//! It runs on SQLite or, under `scripts/with-postgres`, on both databases, which take turns. Each step opens and
//! closes the database, as a command does. Recording across the refits of `auto` runs the command itself.
//! With `-- record`, it ends once recording has been timed.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../../tests/cli/database.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod database;

use std::fmt::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use evenmatch_app::{
    Actor, App, Caller, ChooseLeague, CorrectMatch, Correction, Export, GameRequest, GameResult, Import,
    Keyed, LeagueId, LeagueOperation, Location, Period, ReadPlayer, ReadStandings, SeatRequest, Setup,
};
use evenmatch_ops::{Document, Host};
use evenmatch_words::Lang;
use itertools::Itertools;
use jiff::Timestamp;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::database::Database;

const MATCHES: i64 = 100_000;
const PLAYERS: usize = 5000;
const LONGEST_ROSTER: usize = 500;
const ROLES: [&str; 5] = ["top", "jungle", "mid", "bot", "support"];
/// From the start, and then past three refits, of which the last is the longest that there is. Each
/// stretch goes on until its refit has taken effect.
const STRETCHES: [(i64, i64); 4] = [(0, 400), (2_700, 2_830), (8_270, 8_570), (49_340, 50_930)];

fn sheet(matches: i64) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut players = (0..PLAYERS).collect_vec();
    let mut sheet = "match,date,team,player,role,result,kills,deaths,damage\n".to_owned();
    for number in 0..matches {
        let date = Timestamp::from_second(1_600_000_000 + number * 900).unwrap().strftime("%F").to_string();
        let seated = players.partial_shuffle(&mut random, 10).0;
        let total = |team: &[usize]| team.iter().sum::<usize>() as f64 / PLAYERS as f64;
        let blue_wins = random.random_bool(1.0 / (1.0 + (total(&seated[5..]) - total(&seated[..5])).exp()));
        for (seat, player) in seated.iter().enumerate() {
            let (team, role) = (["blue", "red"][seat / 5], ROLES[seat % 5]);
            let result = if blue_wins == (seat < 5) { "win" } else { "loss" };
            let [kills, deaths, damage] = [12, 12, 30_000].map(|most| random.random_range(0..most));
            writeln!(
                sheet,
                "{number},{date},{team},선수 {player}#KR1,{role},{result},{kills},{deaths},{damage}"
            )
            .unwrap();
        }
    }
    sheet.into_bytes()
}

fn game(round: usize) -> GameRequest {
    let seat = |seat: usize| SeatRequest {
        role: Some(ROLES[seat % 5].to_owned()),
        ..format!("선수 {}#KR1", round * 10 + seat).as_str().into()
    };
    let teams = vec![(0..5).map(seat).collect(), (5..10).map(seat).collect()];
    GameRequest {
        teams,
        result: GameResult::Winner(round % 2),
        played_at: None,
        create_players: false,
        scores: None,
        scoreboard: Vec::new(),
        scoreboard_text: None,
        another: false,
    }
}

fn owner() -> Caller {
    Caller { actor: Actor::Owner, voice: Lang::En.into(), host: Host::default(), clock: Timestamp::now }
}

async fn run<O: LeagueOperation>(app: &App, league: LeagueId, operation: O) -> O::Output {
    app.permit(owner(), league).await.unwrap().run(operation).await.unwrap()
}

async fn time(databases: &[Location], what: &str, rounds: usize, step: impl AsyncFn(&App, LeagueId, usize)) {
    let mut times = vec![Vec::new(); databases.len()];
    for round in 0..rounds {
        for (database, times) in databases.iter().zip(&mut times) {
            let start = Instant::now();
            let app = App::open(database, Setup::default()).await.unwrap();
            step(&app, app.run(owner(), ChooseLeague { name: None }).await.unwrap().id, round).await;
            app.close().await;
            times.push(start.elapsed());
        }
    }
    print_row(what, times.into_iter().map(summary));
}

fn summary(mut times: Vec<Duration>) -> String {
    let rounds = times.len();
    let worst = times.iter().position_max().unwrap() + 1;
    times.sort();
    let [median, slowest] = [times[rounds / 2], times[rounds - 1]];
    format!("median {median:>7.1?}   slowest {slowest:>7.1?}, number {worst} of {rounds}")
}

/// A cell for each database.
fn print_row(what: &str, cells: impl Iterator<Item = String>) {
    let cells = cells.map(|cell| format!("{cell:<56}")).join("");
    println!("{what:<27}{}", cells.trim_end());
}

/// Records match after match without a pause. A season holds them all, so that two tables refit at once.
fn record_across_refits(database: &Database, imported: i64, last: i64) -> Vec<Duration> {
    let folder = tempfile::tempdir().unwrap();
    let league = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_evenmatch"));
        command.current_dir(&folder).args(["league", "--db", &database.address]).args(arguments);
        let start = Instant::now();
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        start.elapsed()
    };
    let import = |kind: &str, content: &[u8]| {
        std::fs::write(folder.path().join("file.csv"), content).unwrap();
        league(&["import", "file.csv", "--as", kind]);
    };
    league(&["season", "Only", "--from", "2020-01-01"]);
    for players in &(0..PLAYERS).chunks(LONGEST_ROSTER) {
        let roster = players.map(|player| format!("선수 {player}#KR1,Gold 2\n")).join("");
        import("roster", format!("name,tier\n{roster}").as_bytes());
    }
    if imported > 0 {
        import("matches", &sheet(imported));
    }
    let record = |number: i64| {
        let seat = |seat| format!("선수 {}#KR1={}", (number as usize * 10 + seat) % PLAYERS, ROLES[seat % 5]);
        let [blue, red] = [0..5, 5..10].map(|seats| seats.map(seat).join(","));
        league(&["record", ["blue", "red"][number as usize % 2], "--blue", &blue, "--red", &red])
    };
    (imported..last).map(record).collect()
}

async fn import_and_record(databases: &[Location], sheet: &[u8]) {
    time(databases, "import the history", 1, async |app, league, _| {
        let files = vec![Document { name: "history.csv".into(), ..Document::new(sheet) }];
        let report = run(app, league, Import { files, ..Import::default() }).await;
        assert_eq!((report.matches_added, report.players_added), (MATCHES as usize, PLAYERS));
    })
    .await;
    time(databases, "record a match", 129, async |app, league, round| {
        run(app, league, Keyed { request: game(round), key: None }).await;
    })
    .await;
}

async fn read_correct_and_export(databases: &[Location]) {
    time(databases, "read the standings", 41, async |app, league, _| {
        serde_json::to_vec(&run(app, league, ReadStandings(Period::default())).await).unwrap();
    })
    .await;
    time(databases, "read a player", 11, async |app, league, round| {
        run(app, league, ReadPlayer { player: (round as u32).into(), period: Period::default() }).await;
    })
    .await;
    time(databases, "correct the oldest match", 3, async |app, league, round| {
        let result = Some([GameResult::Draw, GameResult::Winner(0), GameResult::Winner(1)][round].clone());
        let correction = Correction { result, ..Correction::default() };
        run(app, league, CorrectMatch { number: 1, correction }).await;
    })
    .await;
    time(databases, "export everything", 1, async |app, league, _| {
        drop(run(app, league, Export::default()).await)
    })
    .await;
}

fn main() {
    let only_recording = std::env::args().any(|argument| argument == "record");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let databases = Database::each().collect_vec();
    let locations =
        databases.iter().map(|database| App::locate(Some(&database.address)).unwrap()).collect_vec();
    let kind = |database: &Database| if database.file().is_some() { "SQLite" } else { "PostgreSQL" };
    print_row("", databases.iter().map(kind).map(str::to_owned));
    runtime.block_on(import_and_record(&locations, &sheet(MATCHES)));
    if only_recording {
        return;
    }
    runtime.block_on(read_correct_and_export(&locations));
    drop(databases);
    for (imported, last) in STRETCHES {
        let times = Database::each().map(|database| record_across_refits(&database, imported, last));
        print_row(&format!("record {} to {last}", imported + 1), times.map(summary));
    }
}
