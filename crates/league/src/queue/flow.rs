//! From a full queue to a ready one, and what the passing of time does to it.

use itertools::Itertools;

use super::{NewsKind, Queue, ReadyCheck, Stage};
use crate::{Account, Event, MatchNumber, Player, PlayerId, Roster, Seconds};

/// Why a queue that is full has not started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hold {
    /// No teams could be made, for this reason.
    Stalled(String),
    /// Nobody has queued in the channel. A page made the list, perhaps for another day.
    Listed,
    /// A game has just ended, or a start was called off.
    Resting,
}

impl Queue {
    /// Follows a change to the evening, wherever it was made. `needed` players make a game.
    pub fn follow(
        &mut self,
        evening: &Event,
        roster: &Roster,
        needed: usize,
        next_match: MatchNumber,
        now: Seconds,
    ) {
        let waiting = Self::waiting(evening);
        let freed = self.follow_games(evening, now);
        let has_game_ended = !freed.is_empty();
        // Fewer than make a game come free when its teams are only made anew.
        if std::mem::replace(&mut self.next_match, next_match) == next_match && freed.len() >= needed {
            self.tell(NewsKind::GameOff, freed);
        }
        self.seen.retain(|&player, _| evening.has(player));
        self.claims.retain(|claim| {
            let is_met = |player: &Player| claim.tier.is_none() && player.accounts.contains(&claim.account);
            roster.get(claim.player).is_some_and(|player| !player.is_deleted() && !is_met(player))
        });
        let is_full = waiting.len() >= needed;
        match std::mem::take(&mut self.stage) {
            Stage::Open if is_full => {
                self.is_armed &= !has_game_ended;
                if self.is_armed && waiting.iter().any(|player| self.seen.contains_key(player)) {
                    self.ask(evening, roster, &[], now);
                }
            }
            // Those who come free must not be given another game unasked.
            Stage::Checking(check) if is_full && has_game_ended => {
                let ready = check.asked.into_iter().filter(|player| !check.silent.contains(player));
                self.ask(evening, roster, &ready.collect_vec(), now);
            }
            Stage::Checking(mut check) if is_full => {
                check.asked.retain(|player| waiting.contains(player));
                check.silent.retain(|player| waiting.contains(player));
                self.stage = if check.silent.is_empty() { Stage::Ready } else { Stage::Checking(check) };
            }
            Stage::Checking(mut check) => {
                check.asked.retain(|&player| !evening.has(player));
                self.tell(NewsKind::LeftTheCheck, check.asked);
            }
            Stage::Ready if is_full => self.stage = Stage::Ready,
            Stage::Open | Stage::Ready => {}
            drafting @ Stage::Drafting(_) => self.stage = drafting,
        }
        if !is_full {
            self.is_armed = true;
            self.stall = None;
        }
    }

    /// Gives the players of the games that have ended since it last looked.
    fn follow_games(&mut self, evening: &Event, now: Seconds) -> Vec<PlayerId> {
        let playing =
            evening.open_tables().into_iter().flat_map(|table| evening.players_at(table)).collect_vec();
        let has_ended = playing.len() < self.playing.len();
        if has_ended {
            self.seen.values_mut().for_each(|seen| *seen = now);
            self.showing += 1;
        }
        self.called.retain(|player| playing.contains(player));
        self.ballots.retain(|ballot| evening.open_table(ballot.game).is_some());
        let mut freed = std::mem::replace(&mut self.playing, playing);
        freed.retain(|player| has_ended && !self.playing.contains(player));
        freed
    }

    /// Opens a ready check of everyone who waits. Some may be known to be `ready`.
    pub fn ask(&mut self, evening: &Event, roster: &Roster, ready: &[PlayerId], now: Seconds) {
        let mut asked = Self::waiting(evening);
        asked.retain(|&player| roster.account(player).is_some());
        let silent = asked.iter().copied().filter(|player| !ready.contains(player)).collect_vec();
        self.is_armed = false;
        self.stall = None;
        self.stage = if silent.is_empty() {
            Stage::Ready
        } else {
            Stage::Checking(ReadyCheck { id: self.take_id(), opened_at: now, asked, silent })
        };
    }

    /// Notes that teams are on offer for these players. Whoever is left over may make a game of their own.
    pub fn start(&mut self, seated: impl IntoIterator<Item = PlayerId>) {
        self.stage = Stage::Open;
        self.is_armed = true;
        self.called.extend(seated);
    }

    /// Goes back to waiting until somebody asks again, perhaps because no teams could be made.
    pub fn rest(&mut self, stall: Option<String>) {
        self.stage = Stage::Open;
        self.is_armed = false;
        self.stall = stall;
    }

    /// Why it has not started, if it is full and nothing is under way.
    pub fn hold(&self, evening: &Event, needed: usize) -> Option<Hold> {
        if self.stage != Stage::Open || Self::waiting(evening).len() < needed {
            return None;
        }
        Some(match &self.stall {
            Some(reason) => Hold::Stalled(reason.clone()),
            None if self.is_armed => Hold::Listed,
            None => Hold::Resting,
        })
    }

    /// When the ready check or the turn to pick is up. Nobody could answer before the bot was `listening_since`.
    pub fn deadline(&self, listening_since: Seconds) -> Option<Seconds> {
        let since = match &self.stage {
            Stage::Checking(check) => check.opened_at,
            Stage::Drafting(turn) => turn.since,
            Stage::Open | Stage::Ready => return None,
        };
        Some(since.max(listening_since) + self.terms.patience)
    }

    /// Whether that time has come.
    pub fn is_overdue(&self, listening_since: Seconds, now: Seconds) -> bool {
        self.deadline(listening_since).is_some_and(|deadline| deadline <= now)
    }

    /// Ends a ready check whose time is up, and takes those off the list who have not answered.
    pub fn close_check(&mut self, evening: &mut Event) {
        let Stage::Checking(check) = &self.stage else { return };
        let silent = check.silent.clone();
        self.stage = Stage::Ready;
        self.take_off(evening, silent, NewsKind::NotReady);
    }

    /// Takes those off the list who have been silent too long. Being in a voice channel is a sign of life.
    pub fn expire(
        &mut self,
        evening: &mut Event,
        roster: &Roster,
        in_voice: impl Fn(Account) -> bool,
        now: Seconds,
    ) {
        let due = self.expiries(evening).filter(|&(_, at)| at <= now).map(|(player, _)| player);
        let is_there = |&player: &PlayerId| {
            roster.get(player).is_some_and(|player| player.accounts.iter().copied().any(&in_voice))
        };
        let (there, absent): (Vec<_>, _) = due.partition(is_there);
        self.seen.extend(there.into_iter().map(|player| (player, now)));
        self.take_off(evening, absent, NewsKind::Expired);
    }

    /// When each player who can expire does so. Nobody does during a start, or on the bench of a game that is on.
    pub fn expiries(&self, evening: &Event) -> impl Iterator<Item = (PlayerId, Seconds)> {
        let expiry = self.terms.expiry.filter(|_| self.stage == Stage::Open);
        let open_offer = evening.offer.as_ref().filter(|_| !self.playing.is_empty());
        let is_in_play = move |player| open_offer.is_some_and(|offer| offer.has(player));
        let idle = self.seen.iter().filter(move |(player, _)| !is_in_play(**player));
        idle.filter_map(move |(&player, seen)| Some((player, seen + expiry?)))
    }

    fn take_off(&mut self, evening: &mut Event, players: Vec<PlayerId>, why: NewsKind) {
        for &player in &players {
            Self::leave(evening, player);
            self.seen.remove(&player);
        }
        self.tell(why, players);
    }
}
