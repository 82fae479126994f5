//! A league in a chat channel, where players run their own evening.
//!
//! A player's operation only notes what they have said. [`TendQueue`] then takes whatever step is due, such as
//! making the teams. Each step is a transaction of its own, so a restart goes on from the last one.

mod bind;
mod desk;
mod form;
mod games;
mod members;
mod queue;
mod replay;
mod tend;
mod view;

pub use evenmatch_league::queue::{Duo, GameKey, Hold, Motion, NewsKind, Poll, Room, VoiceMove};
use evenmatch_words::{Catalog, catalog};

pub use self::bind::{BindChannel, Bound, ChannelChange, ChannelSettings, FindChannel, UnbindChannel};
pub use self::games::{CallOff, GatherTeams, RateMatch, VoteOnGame, Voted};
pub use self::members::{FindAccount, Register, Registered, ReleasePlayer, SettleClaim};
pub use self::queue::{
    AnswerCheck, BringDuo, ClearQueue, JoinQueue, LeaveQueue, Left, QueuedFor, ShowQueueAgain, SkipCheck,
    StartGame, Started,
};
pub use self::replay::{AttachReplay, MAX_REPLAY_BYTES, ReplayTaken};
pub use self::tend::{BoundLeagues, NoteNotMoved, TendQueue, Tended};
pub use self::view::*;

static WORDS: Catalog = catalog!("channel");

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
