//! The refits of a large league, which are prepared apart from the command that records a match.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::json;

use super::{League, on_both, ratings};
use crate::serve::Server;

/// With teams this large, the refit that begins at match 51 is the first to wait, until match 57.
const TEAM: usize = 14;
const BEGINS: usize = 51;
const DUE: usize = 57;

struct Game {
    time: String,
    teams: [Vec<String>; 2],
    scores: [usize; 2],
}

fn game(number: usize) -> Game {
    let name = |seat: usize| format!("P{:02}", (seat * (1 + number % 30) + number) % 37);
    let scores = [number * 7 % 5 * 2, number % 3 * 2 + 1];
    Game {
        time: format!("2024-{:02}-{:02}T12:00:00Z", 1 + number / 28, 1 + number % 28),
        teams: [0, TEAM].map(|first| (first..first + TEAM).map(name).collect()),
        scores,
    }
}

fn sheet(matches: usize) -> String {
    let mut sheet = "match,date,team,player,score\n".to_owned();
    for number in 1..=matches {
        let Game { time, teams, scores } = game(number);
        for ((side, team), score) in ["Owls", "Foxes"].into_iter().zip(teams).zip(scores) {
            sheet.extend(team.iter().map(|name| format!("{number},{time},{side},{name},{score}\n")));
        }
    }
    sheet
}

impl League {
    /// Imports the matches before the refit, into a season that has them all and so refits too.
    fn approach_refit(&self) {
        self.json(&["season", "First", "--from", "2023-01-01T00:00:00Z"]);
        self.import("history.csv", sheet(BEGINS - 1));
        // That also brings every checkpoint up to date.
        self.equals_a_clean_replay();
    }

    fn play(&self, number: usize) {
        let Game { time, teams, scores } = game(number);
        let [blue, red] = teams.map(|team| team.join(","));
        let winner = if scores[0] > scores[1] { "blue" } else { "red" };
        let score = scores.iter().join(",");
        self.json(&["record", winner, "--blue", &blue, "--red", &red, "--scores", &score, "--date", &time]);
    }

    fn await_preparation(&self) {
        let give_up = Instant::now() + Duration::from_secs(120);
        let over = "SELECT COUNT(*) FROM caches WHERE name = 'refit-sent-at' AND LENGTH(state) = 0";
        while self.database.number(over) == 0 {
            assert!(Instant::now() < give_up, "the refit was never prepared");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Whatever reads the whole history meanwhile fails.
    fn without_its_first_match(&self, work: impl FnOnce()) {
        self.database.execute("UPDATE matches SET record_json = 'x' || record_json WHERE number = 1");
        work();
        self.database.execute("UPDATE matches SET record_json = SUBSTR(record_json, 2) WHERE number = 1");
    }

    #[track_caller]
    fn equals_rate_after_the_refit(&self) {
        self.scratch.write("all.csv", sheet(DUE + 1));
        let rated = self.scratch.run(&["rate", "all.csv", "--format", "json"]).exits(0).json();
        assert_eq!(rated["learned"]["fitted_on"], DUE);
        assert_eq!(self.ratings(), ratings(&rated));
        assert_eq!(ratings(&self.json(&["standings", "--season", "all"])), ratings(&rated));
        self.equals_a_clean_replay();
    }
}

#[test]
fn a_command_leaves_the_refit_to_another_process_and_no_record_reads_the_history() {
    on_both(|league| {
        league.approach_refit();
        league.play(BEGINS);
        league.await_preparation();
        league.without_its_first_match(|| (BEGINS + 1..=DUE + 1).for_each(|number| league.play(number)));
        league.equals_rate_after_the_refit();
    });
}

#[test]
fn a_refit_that_nobody_prepared_is_worked_out_when_it_is_due() {
    on_both(|league| {
        league.approach_refit();
        league.without_its_first_match(|| (BEGINS..DUE).for_each(|number| league.play(number)));
        (DUE..=DUE + 1).for_each(|number| league.play(number));
        league.equals_rate_after_the_refit();
    });
}

#[test]
fn a_replay_prepares_the_refit_that_it_ends_in() {
    on_both(|league| {
        league.approach_refit();
        league.play(BEGINS);
        league.json(&["void", "2"]);
        league.json(&["undo"]);
        league.await_preparation();
        league.without_its_first_match(|| (BEGINS + 1..=DUE + 1).for_each(|number| league.play(number)));
        league.equals_rate_after_the_refit();
    });
}

#[test]
fn a_server_prepares_the_refit_while_it_takes_more_results() {
    on_both(|league| {
        league.approach_refit();
        let server = Server::on(&league.database.address, &[]);
        let link = league.json(&["link", "organiser"]);
        let bearer = format!("Bearer {}", link["token"].as_str().unwrap());
        let play = |number| {
            let Game { time, teams, scores } = game(number);
            let teams = teams.map(|team| team.iter().map(|name| json!({ "player": name })).collect_vec());
            let result = json!({ "winner": usize::from(scores[0] < scores[1]) });
            let body = json!({ "teams": teams, "result": result, "scores": scores, "played_at": time });
            let headers = [("authorization", bearer.as_str()), ("content-type", "application/json")];
            server.send("POST /api/v1/leagues/1/matches", &headers, body.to_string()).is(201);
        };
        (BEGINS..DUE - 1).for_each(play);
        league.await_preparation();
        league.without_its_first_match(|| (DUE - 1..=DUE + 1).for_each(play));
        league.equals_rate_after_the_refit();
    });
}

#[test]
fn a_large_checkpoint_is_saved_in_the_background() {
    on_both(|league| {
        league.json(&["settings", "--system", "elo"]);
        let duels = |pairs: std::ops::Range<usize>| {
            format!("winner,loser\n{}", pairs.map(|pair| format!("W{pair},L{pair}\n")).join(""))
        };
        league.import("many.csv", duels(0..800));
        league.import("more.csv", duels(800..864));
        let oldest = || league.database.number("SELECT MIN(through) FROM caches WHERE LENGTH(state) > 8");
        assert_eq!(oldest(), 800);
        league.duel("W1", "L2");
        league.await_preparation();
        assert_eq!(oldest(), 865);
        league.duel("L2", "W3");
        league.equals_a_clean_replay();
    });
}
