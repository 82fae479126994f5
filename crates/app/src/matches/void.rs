//! Stopping a match from counting, and letting it count again.

use evenmatch_league::{MatchNumber, Record};
use evenmatch_reconcile::{Clock, may_be_one};
use evenmatch_words::{Result, problem};

use super::MatchView;
use super::correct::checked_note;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege};

/// Stops a match from counting, or makes it count again. It stays in the history either way.
pub struct VoidMatch {
    /// Which.
    pub number: MatchNumber,
    /// Whether it is to be void.
    pub void: bool,
    /// Why, for the trail.
    pub note: Option<String>,
}

impl LeagueOperation for VoidMatch {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MatchView;

    async fn run(self, league: League) -> Result<MatchView> {
        let Self { number, void, note } = self;
        let mut session = league.write().await?;
        let mut record = session.record(number).await?;
        if record.void == void {
            return Err(if void { problem!(AlreadyVoid, number) } else { problem!(NotVoid, number) });
        }
        let was_withdrawn = record.is_withdrawn();
        if was_withdrawn {
            session.check_restorable(&record).await?;
        }
        record.set_void(void, session.next_step().await?, session.call.now, checked_note(note.as_deref())?);
        if let Some(keys) =
            record.trail.first().and_then(|first| first.keys.clone()).filter(|_| was_withdrawn)
        {
            record.rekey(keys);
            session.drop_keys_of_others(std::slice::from_mut(&mut record)).await?;
        }
        let notes = session.unsettled_by(&record).await?;
        session.replace(std::slice::from_ref(&record)).await?;
        session.tell_evening(std::slice::from_ref(&record)).await?;
        Ok(MatchView { notes, ..session.commit_match(record).await? })
    }
}

impl Session {
    /// A match whose import was undone may have lost its players, or have been imported again.
    async fn check_restorable(&mut self, record: &Record) -> Result<()> {
        let number = record.number;
        let has_lost_players = record.game.seats().any(|seat| self.people.player(seat.player).is_err());
        let later = self.db.matches_after(number).await?;
        let clock = Clock { now: self.call.now, utc_offset: 0 };
        let is_again = |other: &Record| {
            let is_timeless =
                record.game.undated && other.game.result_by(|id| id) == record.game.result_by(|id| id);
            !other.void && (is_timeless || may_be_one(&record.game, &other.game, clock))
        };
        let is_copied = later.iter().any(is_again);
        if has_lost_players || is_copied { Err(problem!(ImportUndone, number)) } else { Ok(()) }
    }
}
