//! One game from two reports of it.

use evenmatch_league::{Forecast, Game, Seat, Source, Team};
use itertools::Itertools;

use crate::{NoStrangers, Overlay, Timing};

/// A known game, with what only a report knows of it. Nothing that the league knows is changed.
pub fn completed(known: &Game, report: &Game, timing: Timing) -> Game {
    let mut game = known.clone();
    for team in &mut game.teams {
        for seat in &mut team.seats {
            let Some((side, reported)) = report.find(seat.player) else { continue };
            team.score = team.score.or(report.teams[side].score);
            add_details(seat, reported);
        }
    }
    game.duration = known.duration.or(report.duration);
    if known.undated {
        take_date(&mut game, report, timing);
    }
    game
}

/// A known game as a report has it, with what only the league knows.
pub fn corrected(known: &Game, report: &Game, timing: Timing) -> Game {
    let overlay = Overlay::of(report, known, true, &NoStrangers);
    let mut teams = report.teams.iter().cloned().zip(overlay.sides.iter().copied()).collect_vec();
    if report.first_side.is_none() {
        teams.sort_by_key(|(_, side)| side.unwrap_or(usize::MAX));
    }
    let is_turned = report.first_side.is_some() && overlay.is_swapped();
    let team = |(mut team, side): (Team, Option<usize>)| {
        let before = side.map(|side| &known.teams[side]).filter(|_| !overlay.other_result);
        team.score = team.score.or(before.and_then(|before| before.score));
        for seat in &mut team.seats {
            carry_over(seat, known, &overlay);
        }
        team
    };
    let turn =
        |shown: Forecast| if is_turned { Forecast { chance: 1.0 - shown.chance, ..shown } } else { shown };
    let is_replay = report.source == Source::Riot && known.source != Source::Sheet;
    let mut game = Game {
        played_at: known.played_at,
        undated: known.undated,
        // It says how the time is to be read, so a sheet's stays with its time.
        source: if is_replay { Source::Riot } else { known.source },
        first_side: report.first_side.or(known.first_side).filter(|&side| side < teams.len()),
        teams: teams.into_iter().map(team).collect(),
        duration: report.duration.or(known.duration),
        forecast: known.forecast.filter(|_| overlay.has_same_teams()).map(turn),
    };
    take_date(&mut game, report, timing);
    game
}

fn carry_over(seat: &mut Seat, known: &Game, overlay: &Overlay) {
    if let Some((_, before)) = known.find(seat.player) {
        add_details(seat, before);
        seat.prior = seat.prior.or(before.prior);
        seat.formerly.clone_from(&before.formerly);
        if seat.role == before.role {
            seat.fit = before.fit;
        }
        return;
    }
    // A substitute has the role and the line of the seat that they really had.
    let exchange = overlay.exchanges.iter().find(|exchange| exchange.reported == Some(seat.player));
    if let Some((_, before)) = exchange.and_then(|exchange| known.find(exchange.known?)) {
        add_details(seat, before);
    }
}

/// Gives a seat the role and the figures that it lacks.
fn add_details(seat: &mut Seat, other: &Seat) {
    if seat.role.is_none() {
        seat.role.clone_from(&other.role);
    }
    seat.performance = match (seat.performance.take(), other.performance.clone()) {
        (Some(own), Some(other)) => Some(Box::new(own.over(*other))),
        (own, other) => own.or(other),
    };
}

/// Within one night the league's time stays, as that keeps the order of its games.
fn take_date(game: &mut Game, report: &Game, timing: Timing) {
    let is_better = game.undated && report.source == Source::Riot;
    if !report.undated && (timing > Timing::Night || is_better) {
        game.played_at = report.played_at;
        game.undated = false;
        game.source = report.source;
    }
}
