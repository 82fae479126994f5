//! A queue in a chat channel. Its members are tonight's list, so it adds only what lets a group do without an
//! organiser: when to ask who is ready, whom to drop, and when enough players agree.

mod ballots;
mod duos;
mod flow;
mod voice;

use std::collections::BTreeMap;

use evenmatch_balance::{Attendance, Rules};
use serde::{Deserialize, Serialize};

pub use self::ballots::{Ballot, GameKey, Motion, Poll};
pub use self::duos::Duo;
pub use self::flow::Hold;
pub use self::voice::{Moved, Room, VoiceMove};
use crate::{Account, Entrant, Event, EventId, HOUR, MatchNumber, PlayerId, Record, Seconds};

/// A team's size where neither the game nor the channel gives one.
const USUAL_TEAM_SIZE: usize = 5;
/// A channel shows so many of its latest notices.
const MAX_NEWS: usize = 10;
/// A channel shows so many requests that wait for an organiser.
pub(crate) const MAX_CLAIMS: usize = 30;

/// How a queue is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Whether captains pick the teams, in the place of the balancer.
    pub captains: bool,
    /// The most games of each series.
    pub best_of: u8,
    /// Players in a team, where the game leaves that open. Without it, everybody plays.
    pub team_size: Option<usize>,
    /// How long players have to say that they are ready, and a captain to pick.
    pub patience: Seconds,
    /// How long a player stays without a sign of life. Without it, for good.
    pub expiry: Option<Seconds>,
    /// The voice channels of the teams, two for each game.
    pub rooms: Vec<Room>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            captains: false,
            best_of: 1,
            team_size: None,
            patience: 120,
            expiry: Some(HOUR),
            rooms: Vec::new(),
        }
    }
}

impl Terms {
    /// The size to ask of the balancer or a draft, if the game leaves it open and can have it.
    pub fn own_team_size(&self, rules: &Rules) -> Option<usize> {
        self.team_size.filter(|size| rules.team_size().is_none() && rules.team_sizes().contains(size))
    }

    /// How many players make the queue full.
    pub fn needed(&self, rules: &Rules) -> usize {
        let (least, most) = rules.team_sizes().into_inner();
        2 * self.own_team_size(rules).or(rules.team_size()).unwrap_or(USUAL_TEAM_SIZE.clamp(least, most))
    }
}

/// What a channel remembers beside the evening.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Queue {
    /// How it is run.
    pub terms: Terms,
    /// How far the next game has come.
    pub stage: Stage,
    /// When each of those who queued here last gave a sign of life. Whomever a page has listed never expires.
    pub seen: BTreeMap<PlayerId, Seconds>,
    /// Whether a ready check opens as soon as it is full. After a game it waits, as some will want to leave.
    pub is_armed: bool,
    /// Why the last start made no teams.
    pub stall: Option<String>,
    /// Who had a seat in an open game when it last looked.
    pub playing: Vec<PlayerId>,
    /// The number that the league's next match was to get then. A game that ends without it has no result.
    pub next_match: MatchNumber,
    /// The votes on the open games.
    pub ballots: Vec<Ballot>,
    /// Players whose games belong in the teams' voice channels. Teams that a page only tries out move nobody.
    pub called: Vec<PlayerId>,
    /// Who has been moved there.
    pub moved: Vec<Moved>,
    /// Requests that wait for an organiser, oldest first.
    pub claims: Vec<Claim>,
    /// The latest notices, oldest first.
    pub news: Vec<News>,
    /// Rises whenever the queue is to be shown anew, below what has been said since.
    pub showing: u32,
    /// How many ids its checks, claims and notices have taken, so that an old button fits no new one.
    pub ids_taken: u32,
}

/// How far the next game has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Players come and go.
    #[default]
    Open,
    /// They are asked whether they are ready.
    Checking(ReadyCheck),
    /// They are, and their teams are to be made.
    Ready,
    /// Captains are picking.
    Drafting(Turn),
}

/// The question whether everyone in a full queue is still there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadyCheck {
    /// Its number.
    pub id: u32,
    /// When it was asked.
    pub opened_at: Seconds,
    /// Who was asked. Those without an account cannot answer, and are taken to be there.
    pub asked: Vec<PlayerId>,
    /// Those of them who have not answered.
    pub silent: Vec<PlayerId>,
}

/// The turn that a draft of the queue's is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The draft.
    pub cup: EventId,
    /// Its revision.
    pub revision: u32,
    /// Since when it has stood so.
    pub since: Seconds,
}

/// What a chat user may have only with an organiser's consent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// Its number.
    pub id: u32,
    /// Who asks.
    pub account: Account,
    /// The player whom they say they are.
    pub player: PlayerId,
    /// The tier that they say that player has, if it is another.
    pub tier: Option<String>,
}

/// Something that the channel is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    /// Its number.
    pub id: u32,
    /// What has happened.
    pub kind: NewsKind,
    /// To whom.
    pub players: Vec<PlayerId>,
}

/// What has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewsKind {
    /// They were taken off for giving no sign of life.
    Expired,
    /// They were taken off for not answering a ready check.
    NotReady,
    /// A ready check ended because they left.
    LeftTheCheck,
    /// A draft ended because they left, and nobody could take their place.
    LeftTheDraft,
    /// Their game has ended without a result.
    GameOff,
    /// An organiser has agreed to their claim.
    ClaimGranted,
    /// An organiser has refused a claim to them.
    ClaimRefused,
    /// The chat did not let them be moved to a voice channel.
    NotMoved,
}

impl Queue {
    /// Those on the list who could play a new game, in the order of arrival.
    pub fn waiting(evening: &Event) -> Vec<PlayerId> {
        let willing = evening.arrived().filter(|entrant| entrant.attendance != Attendance::MustSit);
        willing.map(|entrant| entrant.player).filter(|&player| !evening.is_in_open_game(player)).collect()
    }

    /// So many of those who wait, for a draft, which has no bench: first those who have played least tonight.
    pub fn next_to_play<'a>(evening: &'a Event, tonight: &[Record], count: usize) -> Vec<&'a Entrant> {
        let waiting = Self::waiting(evening);
        let mut entrants: Vec<_> =
            evening.entrants.iter().filter(|entrant| waiting.contains(&entrant.player)).collect();
        entrants.sort_by_cached_key(|entrant| {
            let played = tonight.iter().filter(|record| record.game.find(entrant.player).is_some()).count();
            (entrant.attendance != Attendance::MustPlay, entrant.attendance == Attendance::Reserve, played)
        });
        entrants.truncate(count);
        entrants
    }

    /// Puts a player on the list, or notes that they are still there. That answers a ready check too.
    pub fn join(&mut self, evening: &mut Event, player: PlayerId, now: Seconds) {
        // With one more, the teams may be possible.
        if !evening.has(player) && self.stall.take().is_some() {
            self.is_armed = true;
        }
        evening.check_in(player);
        if let Some(entrant) = evening.entrant_mut(player) {
            entrant.leaves_after = None;
        }
        self.seen.insert(player, now);
        if let Stage::Checking(check) = &mut self.stage {
            check.silent.retain(|&silent| silent != player);
        }
    }

    /// Takes a player off the list, or has that done once their game is over.
    pub fn leave(evening: &mut Event, player: PlayerId) {
        let game = evening.present_game();
        if !evening.is_in_open_game(player) {
            evening.part_from_duo(player);
            evening.leave(player);
        } else if let Some(entrant) = evening.entrant_mut(player) {
            entrant.leaves_after = Some(game);
        }
    }

    /// Tells the channel something about some players, if there are any.
    pub fn tell(&mut self, kind: NewsKind, players: Vec<PlayerId>) {
        if players.is_empty() {
            return;
        }
        let id = self.take_id();
        self.news.push(News { id, kind, players });
        self.news.drain(..self.news.len().saturating_sub(MAX_NEWS));
    }

    /// Puts a request to the organisers, in the place of the same user's last. Says whether there was room.
    pub fn claim(&mut self, account: Account, player: PlayerId, tier: Option<String>) -> bool {
        if self.claims.iter().any(|old| (old.account, old.player, &old.tier) == (account, player, &tier)) {
            return true;
        }
        self.claims.retain(|old| old.account != account);
        let has_room = self.claims.len() < MAX_CLAIMS;
        if has_room {
            let id = self.take_id();
            self.claims.push(Claim { id, account, player, tier });
        }
        has_room
    }

    fn take_id(&mut self) -> u32 {
        self.ids_taken += 1;
        self.ids_taken
    }
}
