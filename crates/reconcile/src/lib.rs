//! A game is one thing with several reports: a tap, a replay, Riot's JSON, a sheet's row.
//!
//! [`reconcile`] says which [`Known`] game each [`Report`] of a file is. It settles only what has one
//! likely reading, and leaves the rest as a doubt for the organiser to [`Answer`]. No two reports of one
//! file are the same game, so two real games of the same teams count as two.

mod copy;
mod doubt;
mod index;
mod join;
mod overlay;
mod pairing;
mod replays;
mod rows;
mod timing;

use evenmatch_league::{Game, PlayerId, Seconds, Source};

pub use self::join::{completed, corrected};
pub use self::overlay::{Exchange, Overlay};
use self::pairing::Pairing;
pub use self::timing::{Clock, Timing};

/// What a file says of one game.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    /// The game, whose source is [`Source::Sheet`] or [`Source::Riot`].
    pub game: &'a Game,
    /// The known games that an earlier import took a row of this date, these teams and this result for.
    pub seen_as: &'a [usize],
    /// Those of which the organiser has said that such a row is theirs, and wrong.
    pub declined_as: &'a [usize],
    /// The known game that it surely is, whatever differs.
    pub settled_as: Option<usize>,
    /// What the organiser has said of it.
    pub answer: Option<Answer>,
}

/// A game that the league knows.
#[derive(Clone, Copy, Debug)]
pub struct Known<'a> {
    /// The game. Its result means nothing while it is awaited.
    pub game: &'a Game,
    /// Whether it counts.
    pub state: State,
    /// The step that brought it in, which the rows of one sheet share.
    pub origin: u32,
    /// When that was.
    pub entered_at: Seconds,
    /// Whether a replay, or Riot's JSON, has reported it.
    pub has_replay: bool,
    /// Whether a sheet has.
    pub has_row: bool,
    /// Whether it came from a replay in the first place, so that the replay cannot be another game's.
    pub began_as_replay: bool,
}

/// Whether a known game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It does.
    Counted,
    /// The organiser has voided it.
    Void,
    /// Its teams were made, and it has no result yet.
    Awaited,
}

/// The organiser's word on a report. Without a known game, it is about the likeliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is that game, and right where the two differ.
    Same(Option<usize>),
    /// It is that game, and the league is right.
    Keep(Option<usize>),
    /// It is a game of its own.
    Another,
}

/// What a report is. Known games are given by their index.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// A game that the league does not know.
    New,
    /// That game, which stays as it is.
    Known(usize),
    /// The same, as the organiser has said, though the two differ.
    Declined(usize),
    /// That game, of which it may know more.
    Agrees(usize),
    /// That game, which it puts right.
    Corrects(usize),
    /// One of these, the likeliest first, or else another.
    Doubt(Vec<Candidate>),
}

impl Verdict {
    /// The known game that the report is taken for.
    pub fn known(&self) -> Option<usize> {
        match *self {
            Self::Known(known) | Self::Declined(known) | Self::Agrees(known) | Self::Corrects(known) => {
                Some(known)
            }
            Self::New | Self::Doubt(_) => None,
        }
    }
}

/// A known game that a report may be.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// Its index.
    pub known: usize,
    /// How the report lies over it.
    pub overlay: Overlay,
    /// How their times agree.
    pub timing: Timing,
    /// Whether another report has been taken for it, which would then need another game.
    pub is_taken: bool,
}

impl Candidate {
    /// A report beside the game at this place among the known ones.
    pub fn of(
        report: &Game,
        known: usize,
        all: &[Known<'_>],
        strangers: &dyn Strangers,
        clock: Clock,
    ) -> Self {
        let other = &all[known];
        Self {
            known,
            overlay: Overlay::of(report, other.game, other.state != State::Awaited, strangers),
            timing: clock.timing(report, other.game),
            is_taken: false,
        }
    }
}

/// Who the unknown names of a file might be.
pub trait Strangers {
    /// Whether an id stands for a name that may be a known player's.
    fn includes(&self, player: PlayerId) -> bool;

    /// What their names alone say of a stranger and a known player.
    fn resemblance(&self, stranger: PlayerId, known: PlayerId) -> Resemblance;
}

/// How well two names could be one person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    /// They are two people.
    None,
    /// Nothing speaks for it.
    Slight,
    /// One is a nickname and the other a Riot ID, and the player has only one of those.
    Plausible,
    /// They are spelt nearly alike.
    Likely,
}

/// Every name in the file is settled.
pub struct NoStrangers;

impl Strangers for NoStrangers {
    fn includes(&self, _: PlayerId) -> bool {
        false
    }

    fn resemblance(&self, _: PlayerId, _: PlayerId) -> Resemblance {
        Resemblance::None
    }
}

/// A verdict on each report of one sheet, or on each of several games from Riot. Both lists are in the
/// order of play. A doubt whose report has no answer gets the answer `otherwise`, if there is one.
pub fn reconcile(
    reports: &[Report<'_>],
    known: &[Known<'_>],
    strangers: &dyn Strangers,
    clock: Clock,
    otherwise: Option<Answer>,
) -> Vec<Verdict> {
    let mut pairing = Pairing::new(reports, known, strangers, clock);
    if reports.iter().all(|report| report.game.source == Source::Riot) {
        replays::pair(&mut pairing);
    } else {
        rows::pair(&mut pairing);
    }
    pairing.finish(otherwise)
}

/// Whether two games are of one night, and have like teams.
pub fn may_be_one(game: &Game, other: &Game, clock: Clock) -> bool {
    clock.timing(game, other) <= Timing::Night && Overlay::of(game, other, true, &NoStrangers).is_alike()
}
