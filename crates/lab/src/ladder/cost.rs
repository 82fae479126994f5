//! What a run will need. The rates are measured and rounded up, and a test holds those of memory to real runs.

use evenmatch_rating as rating;

use super::kernel::Kernel;
use super::player::Player;
use super::queue::DAY;
use super::ratings::Ratings;
use super::settings::{PairingKind, Settings, Start};
use crate::model::Cost;
use crate::teams::Splitter;

/// The program itself.
const LEAST_BYTES: f64 = 1e7;
/// An account's place in the sampler, and in a channel or among the friends.
const INDEX_BYTES: f64 = 24.0;

pub(super) fn of(settings: &Settings) -> Cost {
    let Settings { basics, behaviour, format, .. } = settings;
    let (accounts, players, days) =
        (settings.accounts() as f64, f64::from(basics.players), f64::from(basics.days));
    let keenest = 1.0 + behaviour.close_games + behaviour.rewards;
    let mut seats = (players + accounts) / 2.0 * f64::from(basics.games) * keenest;
    if Kernel::suits(settings) {
        return Cost { seconds: seats * 1.5e-9 + 0.1, bytes: LEAST_BYTES + 2.0 * players };
    }
    let lobby = format.seats() as f64;
    let mut a_seat = 1e-8 * lobby + if accounts > 1e6 { 1.5e-7 } else { 5e-8 };
    if settings.balances() {
        a_seat += Splitter::seconds(format.teams.into(), format.team_size.into()) / lobby;
    }
    match settings.pairing.kind {
        PairingKind::Mirror => seats *= lobby,
        PairingKind::Queue => a_seat += search_seconds(settings, seats / days / DAY),
        PairingKind::Channels => {}
    }
    let ratings = of_ratings(settings, accounts, seats);
    Cost {
        seconds: seats * a_seat + accounts * (2e-7 + days * 3e-8) + ratings.seconds,
        bytes: LEAST_BYTES + accounts * (size_of::<Player>() as f64 + INDEX_BYTES) + ratings.bytes,
    }
}

/// Each arrival looks through those who wait.
fn search_seconds(settings: &Settings, arrivals_a_second: f64) -> f64 {
    let (rules, lobby) = (&settings.queue, settings.format.seats() as f64);
    let most_waiting = arrivals_a_second * rules.window.patience;
    if rules.is_plain() {
        // Few can wait within one window.
        4e-7 + 5e-9 * most_waiting.min(8.0 * settings.skill.spread / rules.window.window * lobby)
    } else {
        1e-6 + 1e-8 * most_waiting + if rules.has_parties() { 1.5e-6 * lobby } else { 0.0 }
    }
}

fn of_ratings(settings: &Settings, accounts: f64, seats: f64) -> Cost {
    match settings.rating {
        _ if Ratings::is_direct(settings) => Cost { seconds: 0.0, bytes: 0.0 },
        rating::Settings::Auto(auto) => of_auto(settings, accounts, seats, auto.fit_seats),
        _ => Cost { seconds: 3e-7 * seats, bytes: 60.0 * accounts },
    }
}

/// While `auto` fits itself it keeps the history, several copies of its beliefs, and their derivatives.
fn of_auto(settings: &Settings, accounts: f64, seats: f64, fit_seats: f64) -> Cost {
    /// It stops fitting with this many players, and the more accounts there are, the fewer have played twice by then.
    const MOST_FITTED: f64 = 150_000.0;
    /// Of duels it remembers this many opponents each, for this many players.
    const RIVALS: (f64, f64) = (32.0, 50_000.0);
    let settled = if settings.basics.start == Start::Skill { accounts } else { 0.0 };
    let fitted_seats = if fit_seats > 0.0 { seats.min(fit_seats) + settled } else { 0.0 };
    let fitted_players = accounts.min(fitted_seats).min(MOST_FITTED * MOST_FITTED / accounts);
    let is_duel = settings.format.seats() == 2;
    let rivals =
        |seats: f64| f64::from(is_duel) * seats.min(RIVALS.0 * accounts) * (RIVALS.1 / accounts).min(1.0);
    let beliefs = 250.0 * accounts + 100.0 * rivals(seats);
    let fitting = 2400.0 * fitted_players + 70.0 * fitted_seats + 300.0 * rivals(fitted_seats);
    Cost {
        seconds: 1e-6 * seats + fitted_seats * if settings.format.team_size == 1 { 2.5e-5 } else { 8e-6 },
        bytes: beliefs + fitting,
    }
}
