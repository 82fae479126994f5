//! A league of 100,000 games of five a side among 5,000 players: `cargo bench --bench league`.
//!
//! It runs on SQLite or, under `scripts/with-postgres`, on both databases. Each step opens and
//! closes the database, as a command does.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../../tests/cli/database.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod database;

use std::fmt::Write;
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
const ROLES: [&str; 5] = ["top", "jungle", "mid", "bot", "support"];

fn sheet() -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut players = (0..PLAYERS).collect_vec();
    let mut sheet = "match,date,team,player,role,result\n".to_owned();
    for number in 0..MATCHES {
        let date = Timestamp::from_second(1_600_000_000 + number * 900).unwrap().strftime("%F").to_string();
        let seated = players.partial_shuffle(&mut random, 10).0;
        let total = |team: &[usize]| team.iter().sum::<usize>() as f64 / PLAYERS as f64;
        let blue_wins = random.random_bool(1.0 / (1.0 + (total(&seated[5..]) - total(&seated[..5])).exp()));
        for (seat, player) in seated.iter().enumerate() {
            let (team, role) = (["blue", "red"][seat / 5], ROLES[seat % 5]);
            let result = if blue_wins == (seat < 5) { "win" } else { "loss" };
            writeln!(sheet, "{number},{date},{team},선수 {player}#KR1,{role},{result}").unwrap();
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

async fn time(database: &Location, what: &str, rounds: usize, step: impl AsyncFn(&App, LeagueId, usize)) {
    let mut times = Vec::new();
    for round in 0..rounds {
        let start = Instant::now();
        let app = App::open(database, Setup::default()).await.unwrap();
        step(&app, app.run(owner(), ChooseLeague { name: None }).await.unwrap().id, round).await;
        app.close().await;
        times.push(start.elapsed());
    }
    times.sort();
    let [median, slowest]: [Duration; 2] = [times[rounds / 2], times[rounds - 1]];
    println!("{what:<26} median {median:>9.1?}   slowest of {rounds:<2} {slowest:>9.1?}");
}

async fn measure(database: Location, sheet: &[u8]) {
    println!("{database}");
    time(&database, "import the history", 1, async |app, league, _| {
        let files = vec![Document { name: "history.csv".into(), bytes: sheet.to_vec() }];
        let report = run(app, league, Import { files, ..Import::default() }).await;
        assert_eq!((report.matches_added, report.players_added), (MATCHES as usize, PLAYERS));
    })
    .await;
    time(&database, "record a match", 129, async |app, league, round| {
        run(app, league, Keyed { request: game(round), key: None }).await;
    })
    .await;
    time(&database, "read the standings", 41, async |app, league, _| {
        serde_json::to_vec(&run(app, league, ReadStandings(Period::default())).await).unwrap();
    })
    .await;
    time(&database, "read a player", 11, async |app, league, round| {
        run(app, league, ReadPlayer { player: (round as u32).into(), period: Period::default() }).await;
    })
    .await;
    time(&database, "correct the oldest match", 3, async |app, league, round| {
        let result = Some([GameResult::Draw, GameResult::Winner(0), GameResult::Winner(1)][round].clone());
        let correction = Correction { result, ..Correction::default() };
        run(app, league, CorrectMatch { number: 1, correction }).await;
    })
    .await;
    time(&database, "export everything", 1, async |app, league, _| {
        drop(run(app, league, Export::default()).await)
    })
    .await;
}

fn main() {
    let (sheet, runtime) =
        (sheet(), tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap());
    for database in Database::each() {
        runtime.block_on(measure(App::locate(Some(&database.address)).unwrap(), &sheet));
    }
}
