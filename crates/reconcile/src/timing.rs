//! Whether two reports could be of one moment. A replay has no time, and a sheet's has no zone.

use evenmatch_league::{DAY, Game, HOUR, Seconds, Source};

/// Games after midnight are written under the day before.
const DAY_AND_NIGHT: Seconds = 30 * HOUR;
/// How far a written time may be from the tap of that game.
const ROUGHLY: Seconds = 3 * HOUR;
/// A replay stops opening with the next patch, so few are dropped later than this.
pub(crate) const LATE: Seconds = 14 * DAY;
/// How far off a date is that was written from memory.
const MISDATED: Seconds = 3 * DAY;
const WIDEST_ZONE: Seconds = 14 * HOUR;
/// Fewer players than this meet in the same teams too often for that to say much.
pub(crate) const TELLING_SEATS: usize = 6;

/// The present, and where the group lives.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// When the reports come in.
    pub now: Seconds,
    /// How far the group's clocks are ahead of UTC.
    pub utc_offset: Seconds,
}

/// How the times of two reports agree, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    /// They give the same time.
    Exact,
    /// They are of one night.
    Night,
    /// One has no time, and came in soon enough after the other.
    Late,
    /// Their times say nothing, or speak a little against it.
    Remote,
    /// They are two games.
    Apart,
}

/// What a game's time is worth.
#[derive(Clone, Copy)]
enum Time {
    /// A tap, or the start that Riot gives.
    Moment(Seconds),
    /// A sheet's date, with or without a clock time.
    Written(Seconds),
    /// When a replay came in.
    Dropped(Seconds),
    /// A sheet without dates.
    Unknown,
}

impl Time {
    fn of(game: &Game) -> Self {
        match (game.source, game.undated) {
            (Source::Sheet, true) => Self::Unknown,
            (Source::Sheet, false) => Self::Written(game.played_at),
            (_, true) => Self::Dropped(game.played_at),
            (_, false) => Self::Moment(game.played_at),
        }
    }
}

impl Clock {
    /// How a report's time agrees with a known game's.
    pub fn timing(self, report: &Game, known: &Game) -> Timing {
        use Time::{Dropped, Moment, Unknown, Written};
        // The league's own sheet dates even its undated matches.
        if report.source == Source::Sheet && !report.undated && report.played_at == known.played_at {
            return Timing::Exact;
        }
        let is_telling = report.seats().count() >= TELLING_SEATS;
        match (Time::of(report), Time::of(known)) {
            (Unknown, Moment(at) | Dropped(at)) if self.now - at <= LATE => Timing::Late,
            (Unknown, _) | (_, Unknown) => Timing::Remote,
            (Written(one), Written(other)) => both_written(one, other),
            (Written(day), Moment(at) | Dropped(at)) | (Moment(at) | Dropped(at), Written(day))
                if self.is_night_of(day, at) =>
            {
                Timing::Night
            }
            (Written(day), Moment(at)) | (Moment(at), Written(day)) => {
                remote_if(is_telling && (at - day).abs() <= MISDATED)
            }
            (Written(day), Dropped(at)) | (Dropped(at), Written(day)) => dropped_after(at - day),
            (Moment(one) | Dropped(one), Moment(other) | Dropped(other)) if (one - other).abs() <= DAY => {
                Timing::Night
            }
            (Dropped(at), Moment(played) | Dropped(played)) | (Moment(played), Dropped(at)) => {
                dropped_after(at - played)
            }
            // A result may have been entered days later, without its date.
            (Moment(started), Moment(entered)) => remote_if((0..=LATE).contains(&(entered - started))),
        }
    }

    fn is_night_of(self, written: Seconds, at: Seconds) -> bool {
        let midnight = written - written.rem_euclid(DAY);
        let local = at + self.utc_offset;
        // A written time may have had an offset, and so be in UTC already.
        let is_close = written != midnight && [at, local].iter().any(|at| (at - written).abs() <= ROUGHLY);
        is_close || (0..DAY_AND_NIGHT).contains(&(local - midnight))
    }
}

fn both_written(one: Seconds, other: Seconds) -> Timing {
    let lacks_clock = one % DAY == 0 || other % DAY == 0;
    if lacks_clock && one.div_euclid(DAY) == other.div_euclid(DAY) {
        return Timing::Night;
    }
    let gap = (one - other).abs();
    let is_other_zone = gap % HOUR == 0 && (ROUGHLY..=WIDEST_ZONE).contains(&gap);
    remote_if(is_other_zone)
}

fn dropped_after(delay: Seconds) -> Timing {
    match delay {
        0..=LATE => Timing::Late,
        _ => remote_if(delay >= -MISDATED),
    }
}

fn remote_if(is_possible: bool) -> Timing {
    if is_possible { Timing::Remote } else { Timing::Apart }
}
