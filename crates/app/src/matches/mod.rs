//! Recording results, putting them right, and the history.

mod correct;
mod history;
mod paste;
mod record;
mod request;
pub(crate) mod scoreboard;
mod void;

pub use self::correct::{CorrectMatch, Correction, MatchPart, Move, Replacement};
pub use self::history::{
    HistoryPage, HistoryRequest, MatchSeat, MatchTeam, MatchView, Nominee, ReadMatch, RevisionView, VoteCount,
};
pub use self::record::{GameRequest, Keyed, ProposalResult, Recorded};
pub(crate) use self::request::set_scores;
pub use self::request::{GameResult, SeatRequest};
pub use self::scoreboard::ScoreboardLine;
pub use self::void::VoidMatch;
