//! When a known game is near enough to a report to be asked about.

use evenmatch_league::Source;

use crate::pairing::Pairing;
use crate::timing::{LATE, TELLING_SEATS};
use crate::{Candidate, Report, State, Timing};

/// So many of a sheet's last rows may be of its last evening.
const LAST_NIGHT: usize = 6;

/// The less that the times say, the more of the rest must agree.
pub(crate) fn is_raised(pairing: &Pairing<'_>, report: usize, candidate: &Candidate) -> bool {
    let Candidate { known, overlay, timing, .. } = candidate;
    let Report { game, seen_as, .. } = pairing.reports[report];
    let other = &pairing.known[*known];
    if pairing.has_same_scoreboard(report, *known) || may_be_changed_row(pairing, report, candidate) {
        return true;
    }
    if overlay.has_other_scoreboard() {
        return overlay.has_same_teams() && *timing <= Timing::Night;
    }
    let is_row = game.source == Source::Sheet;
    let is_telling = game.seats().count() >= TELLING_SEATS;
    let is_equal_but_for_names = overlay.differs_only_in_names() && !overlay.other_result;
    match timing {
        _ if seen_as.contains(known) => true,
        Timing::Exact | Timing::Night if overlay.is_alike() => true,
        Timing::Exact | Timing::Night if is_equal_but_for_names && (is_telling || !other.has_row) => true,
        // A game that was only tapped may have had other teams than were offered, or be written in other names.
        Timing::Exact | Timing::Night if !other.has_row && !other.has_replay => {
            is_telling && if is_row { overlay.has_only_strangers() } else { overlay.exchanges.is_empty() }
        }
        Timing::Exact | Timing::Night | Timing::Apart => false,
        Timing::Late if is_row && game.undated && other.state == State::Awaited => {
            overlay.differs_only_in_names()
                || (overlay.is_alike() && report + LAST_NIGHT >= pairing.reports.len())
        }
        Timing::Late => overlay.is_alike(),
        Timing::Remote if is_row => is_equal_but_for_names && (overlay.is_alike() || is_telling),
        Timing::Remote if other.game.undated && pairing.clock.now - other.entered_at <= LATE => {
            overlay.is_alike()
        }
        Timing::Remote => overlay.differs_only_in_names() && overlay.is_alike(),
    }
}

/// A row of a copy may have its date changed, or else its players, and its result with either.
fn may_be_changed_row(pairing: &Pairing<'_>, report: usize, candidate: &Candidate) -> bool {
    let Candidate { known, overlay, timing, .. } = candidate;
    let game = pairing.reports[report].game;
    let other = &pairing.known[*known];
    if !pairing.missing.may_be(*known, other.game.played_at, game.played_at) {
        return false;
    }
    if *timing <= Timing::Night || game.undated || other.game.undated {
        let is_of_few = game.seats().count() < TELLING_SEATS && other.has_row;
        overlay.is_alike() || (is_of_few && overlay.is_half_alike())
    } else {
        overlay.differs_only_in_names() && overlay.is_alike() && (other.has_row || !overlay.other_result)
    }
}
