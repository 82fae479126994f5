//! A channel's queue beside the evening that it is the face of, in one transaction.

use evenmatch_league::queue::Queue;
use evenmatch_league::{Account, Event, MatchNumber, PlayerId};
use evenmatch_store::Channel;
use evenmatch_words::{Result, problem};

use crate::evening::check_attendance;
use crate::session::Session;
use crate::{Actor, League};

pub(super) struct Desk {
    pub(super) session: Session,
    pub(super) channel: Channel,
    pub(super) evening: Event,
    next_match: MatchNumber,
    stored_channel: Channel,
    stored_evening: Event,
}

impl League {
    pub(super) async fn read_desk(&self) -> Result<Desk> {
        Desk::open(self.read().await?).await
    }

    pub(super) async fn write_desk(self) -> Result<Desk> {
        Desk::open(self.write().await?).await
    }
}

impl Session {
    /// The player as whom the caller acts in a chat.
    pub(crate) fn own_player(&self) -> Option<PlayerId> {
        Some(self.people.roster().holder_of(self.own_account().ok()?)?.id)
    }

    pub(super) fn own_account(&self) -> Result<Account> {
        let Actor::Chat(user) = &self.call.actor else { return Err(problem!(NoChannel)) };
        Ok(user.account)
    }

    /// As [`Self::own_player`], for what only a player can do.
    pub(super) fn registered_player(&self) -> Result<PlayerId> {
        self.own_player().ok_or_else(|| problem!(NotRegistered))
    }
}

impl Desk {
    /// The queue has caught up with whatever was done at other doors.
    pub(super) async fn open(mut session: Session) -> Result<Self> {
        let channel = session.db.channel().await?.ok_or_else(|| problem!(NoChannel))?;
        let evening = session.evening().await?;
        let mut desk = Self {
            next_match: session.db.next_number().await?,
            stored_channel: channel.clone(),
            stored_evening: evening.clone(),
            session,
            channel,
            evening,
        };
        desk.follow();
        Ok(desk)
    }

    pub(super) fn queue(&self) -> &Queue {
        &self.channel.queue
    }

    pub(super) fn now(&self) -> evenmatch_league::Seconds {
        self.session.call.now
    }

    pub(super) fn is_organisers(&self) -> bool {
        !self.session.call.is_members
    }

    /// How many make a game.
    pub(super) fn needed(&self) -> usize {
        self.queue().terms.needed(self.session.rules())
    }

    pub(super) fn follow(&mut self) {
        let (needed, now) = (self.needed(), self.now());
        self.channel.queue.follow(&self.evening, self.session.people.roster(), needed, self.next_match, now);
    }

    /// Takes the evening as the session has left it.
    pub(super) async fn reload_evening(&mut self) -> Result<()> {
        self.evening = self.session.evening().await?;
        self.stored_evening = self.evening.clone();
        self.next_match = self.session.db.next_number().await?;
        Ok(())
    }

    pub(super) fn has_changed(&self) -> bool {
        self.channel != self.stored_channel || self.evening != self.stored_evening
    }

    /// Saves what has changed, and gives the session back to be committed.
    pub(super) async fn save(mut self) -> Result<Session> {
        self.follow();
        if self.evening != self.stored_evening {
            check_attendance(self.evening.entrants.len())?;
            let offer_id = |evening: &Event| evening.offer.as_ref().map(|offer| offer.id);
            let teams_changed = offer_id(&self.evening) != offer_id(&self.stored_evening);
            self.evening.touch(self.session.call.now, teams_changed);
            self.session.save_evening(&self.evening).await?;
        }
        if self.channel != self.stored_channel {
            self.session.db.put_channel(self.channel).await?;
        }
        Ok(self.session)
    }

    pub(super) async fn commit(self) -> Result<()> {
        self.save().await?.commit().await
    }
}
