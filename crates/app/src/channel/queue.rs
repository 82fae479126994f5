//! Joining, leaving, and getting a game under way.

use evenmatch_league::queue::{Duo, Queue, Stage};
use evenmatch_league::{Account, PlayerId};
use evenmatch_ops::names::{quoted, role_id};
use evenmatch_words::{Result, problem};
use itertools::Itertools;

use super::desk::Desk;
use super::{QueueEntry, WORDS};
use crate::refusal::refusal;
use crate::{League, LeagueOperation, Privilege};

/// The roles that someone queues for.
#[derive(Clone, Debug)]
pub enum QueuedFor {
    /// Those that they have registered.
    Usual,
    /// Any.
    Fill,
    /// Those with these ids.
    Only(Vec<String>),
}

/// Puts the caller on tonight's list. For one who is there, it changes their roles and puts off their expiry.
pub struct JoinQueue(pub QueuedFor);

impl LeagueOperation for JoinQueue {
    const NEEDS: Privilege = Privilege::Member;
    /// Their entry, if they had one already.
    type Output = Option<QueueEntry>;

    async fn run(self, league: League) -> Result<Option<QueueEntry>> {
        let mut desk = league.write_desk().await?;
        let player = desk.session.registered_player()?;
        let rules = desk.session.rules();
        let all = rules.role_ids().map(|role| role_id(rules, role)).collect_vec();
        let roles = match self.0 {
            QueuedFor::Usual => Vec::new(),
            QueuedFor::Fill => all,
            QueuedFor::Only(roles) => match roles.iter().find(|role| !all.contains(role)) {
                Some(word) => return Err(problem!(UnknownRole, word = quoted(word), roles = all.join(", "))),
                None => all.into_iter().filter(|role| roles.contains(role)).collect(),
            },
        };
        let renewed = desk.evening.has(player).then(|| desk.entry(player, &roles));
        desk.join(player);
        if let Some(entrant) = desk.evening.entrant_mut(player) {
            entrant.queued_roles = roles;
        }
        desk.commit().await?;
        Ok(renewed)
    }
}

/// Takes the caller off tonight's list.
pub struct LeaveQueue;

/// When someone is off the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    /// At once.
    Now,
    /// Once their game has a result.
    AfterTheGame,
    /// They were not on it.
    Already,
}

impl LeagueOperation for LeaveQueue {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Left;

    async fn run(self, league: League) -> Result<Left> {
        let mut desk = league.write_desk().await?;
        let Some(player) = desk.session.own_player().filter(|&player| desk.evening.has(player)) else {
            return Ok(Left::Already);
        };
        if let Stage::Drafting(turn) = desk.queue().stage
            && desk.session.db.cup(turn.cup).await?.is_some_and(|cup| cup.entrant(player).is_some())
        {
            return Err(refusal!(NotNow, "in-a-draft"));
        }
        Queue::leave(&mut desk.evening, player);
        let left = if desk.evening.has(player) { Left::AfterTheGame } else { Left::Now };
        desk.commit().await?;
        Ok(left)
    }
}

/// Queues the caller with a partner or, without another user, ends their duo.
pub struct BringDuo(pub Option<Account>);

impl LeagueOperation for BringDuo {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Option<Duo>;

    async fn run(self, league: League) -> Result<Option<Duo>> {
        let mut desk = league.write_desk().await?;
        let player = desk.session.registered_player()?;
        let own = desk.session.own_account()?;
        let Some(account) = self.0.filter(|&account| account != own) else {
            desk.evening.part_from_duo(player);
            return desk.commit().await.map(|()| None);
        };
        let partner = desk.session.people.roster().holder_of(account).cloned();
        let partner = partner.ok_or_else(|| refusal!(NoSuchPlayer, "partner-not-registered"))?;
        let now = desk.now();
        let duo = desk.channel.queue.bring(&mut desk.evening, [player, partner.id], now);
        let duo = duo.ok_or_else(|| refusal!(BadWish, "partner-taken", name = partner.name))?;
        desk.commit().await?;
        Ok(Some(duo))
    }
}

/// Opens a ready check, if the queue is full. It is for those who wait, and for organisers.
#[derive(Default)]
pub struct StartGame {
    /// These are put on the list first: everyone in the caller's voice channel.
    pub with: Vec<Account>,
}

/// What asking to start has led to.
pub struct Started {
    /// How many more players it takes. With none, the ready check is on.
    pub missing: usize,
    /// Those who could not be listed, as they have not registered.
    pub strangers: Vec<Account>,
}

impl LeagueOperation for StartGame {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Started;

    async fn run(self, league: League) -> Result<Started> {
        let mut desk = league.write_desk().await?;
        if desk.queue().stage != Stage::Open {
            return Err(refusal!(NotNow, "already-starting"));
        }
        let (now, roster) = (desk.now(), desk.session.people.shared_roster());
        let mut strangers = Vec::new();
        for account in self.with {
            match roster.holder_of(account) {
                Some(player) => desk.channel.queue.bring_along(&mut desk.evening, player.id, now),
                None => strangers.push(account),
            }
        }
        let waiting = Queue::waiting(&desk.evening);
        let own = desk.session.own_player().filter(|player| waiting.contains(player));
        if own.is_none() && !desk.is_organisers() {
            desk.session.registered_player()?;
            return Err(refusal!(NotHere, "not-waiting"));
        }
        let missing = desk.needed().saturating_sub(waiting.len());
        if missing == 0 {
            desk.channel.queue.ask(&desk.evening, &roster, own.as_slice(), now);
        }
        desk.commit().await?;
        Ok(Started { missing, strangers })
    }
}

/// Answers a ready check. Whoever is not ready leaves the list.
pub struct AnswerCheck {
    /// The check's number.
    pub check: u32,
    /// The answer.
    pub is_ready: bool,
}

impl LeagueOperation for AnswerCheck {
    const NEEDS: Privilege = Privilege::Member;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        desk.check_is_on(self.check)?;
        let player =
            desk.session.own_player().filter(|player| Queue::waiting(&desk.evening).contains(player));
        let player = player.ok_or_else(|| refusal!(NotHere, "not-waiting"))?;
        if self.is_ready {
            desk.join(player);
        } else {
            Queue::leave(&mut desk.evening, player);
        }
        desk.commit().await
    }
}

/// Takes everyone in the ready check with this number to be ready.
pub struct SkipCheck(pub u32);

impl LeagueOperation for SkipCheck {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        desk.check_is_on(self.0)?;
        desk.channel.queue.stage = Stage::Ready;
        desk.commit().await
    }
}

/// Takes everyone off the list who is not in a game.
pub struct ClearQueue;

impl LeagueOperation for ClearQueue {
    const NEEDS: Privilege = Privilege::Organiser;
    /// How many that was.
    type Output = usize;

    async fn run(self, league: League) -> Result<usize> {
        let mut desk = league.write_desk().await?;
        if let Stage::Drafting(_) = desk.queue().stage {
            return Err(refusal!(NotNow, "cancel-the-draft-first"));
        }
        let listed = desk.evening.entrants.iter().map(|entrant| entrant.player);
        let idle = listed.filter(|&player| !desk.evening.is_in_open_game(player)).collect_vec();
        for &player in &idle {
            Queue::leave(&mut desk.evening, player);
        }
        desk.channel.queue.rest(None);
        desk.commit().await?;
        Ok(idle.len())
    }
}

/// Has the queue shown anew, below what has been said since.
pub struct ShowQueueAgain;

impl LeagueOperation for ShowQueueAgain {
    const NEEDS: Privilege = Privilege::Member;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        desk.channel.queue.showing += 1;
        desk.commit().await
    }
}

impl Desk {
    pub(super) fn join(&mut self, player: PlayerId) {
        let now = self.now();
        self.channel.queue.join(&mut self.evening, player, now);
    }

    pub(super) fn check_is_on(&self, id: u32) -> Result<()> {
        match &self.queue().stage {
            Stage::Checking(check) if check.id == id => Ok(()),
            _ => Err(refusal!(NotNow, "check-over")),
        }
    }
}
