//! Tonight: who is here, the teams on offer, and the games so far.

use evenmatch_balance::{Lobby, PlayedGame, PlayedSeat};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Fit, Game, MatchNumber, PlayerId, Proposal, Seat, Seconds, Strengths, Yardstick};

/// An evening is over once nothing has happened for this long.
const IDLE: Seconds = 8 * 3600;
/// The balancer looks back no further.
const MAX_ROUNDS: usize = 100;

/// What a league remembers of the evening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    /// When something last happened.
    pub active_at: Seconds,
    /// Who is here, in the order of arrival.
    pub present: Vec<Attendee>,
    /// Who plays together tonight, beyond the partners that players have for good.
    pub parties: Vec<Vec<PlayerId>>,
    /// Sets of players of whom no two share a team tonight.
    pub apart: Vec<Vec<PlayerId>>,
    /// The matches so far. Those of one round were played side by side.
    pub rounds: Vec<Vec<MatchNumber>>,
    /// The teams on offer, or last played.
    pub proposal: Option<Proposal>,
    /// How many proposals the league has ever made, so that no two share an id.
    pub proposals: u32,
}

/// Someone who is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendee {
    /// Who.
    pub player: PlayerId,
    /// Whether they may sit out.
    pub attendance: Attendance,
    /// The id of the only role that they may get tonight.
    pub pinned_role: Option<String>,
    /// The only team that they may join tonight, counted from 0.
    pub pinned_team: Option<usize>,
}

impl Attendee {
    /// Someone who asks for nothing.
    pub fn new(player: PlayerId) -> Self {
        Self { player, attendance: Attendance::Rotates, pinned_role: None, pinned_team: None }
    }
}

/// A player's standing when there are more players than seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    /// Takes a turn on the bench like everyone else.
    #[default]
    Rotates,
    /// Late or on the waiting list: sits first among those whose turn it is.
    Reserve,
    /// Never sits.
    MustPlay,
    /// Always sits.
    MustSit,
}

impl From<Attendance> for evenmatch_balance::Attendance {
    fn from(attendance: Attendance) -> Self {
        match attendance {
            Attendance::Rotates => Self::Rotates,
            Attendance::Reserve => Self::Reserve,
            Attendance::MustPlay => Self::MustPlay,
            Attendance::MustSit => Self::MustSit,
        }
    }
}

impl From<evenmatch_balance::Attendance> for Attendance {
    fn from(attendance: evenmatch_balance::Attendance) -> Self {
        let all = [Self::Reserve, Self::MustPlay, Self::MustSit];
        all.into_iter().find(|&own| attendance == own.into()).unwrap_or_default()
    }
}

impl Evening {
    /// The evening as it is at `now`: an empty one if it has lapsed.
    #[must_use]
    pub fn at(self, now: Seconds) -> Self {
        if now.saturating_sub(self.active_at) > IDLE { self.ended() } else { self }
    }

    /// An empty evening to follow this one.
    #[must_use]
    pub fn ended(&self) -> Self {
        Self { proposals: self.proposals, ..Self::default() }
    }

    /// Whether a game at that time belongs to this evening.
    pub fn includes(&self, played_at: Seconds) -> bool {
        !self.present.is_empty() && self.active_at.abs_diff(played_at) <= IDLE.unsigned_abs()
    }

    /// Whether a player is here.
    pub fn has(&self, player: PlayerId) -> bool {
        self.present.iter().any(|attendee| attendee.player == player)
    }

    /// Adds a player at the end of the list, unless they are here.
    pub fn arrive(&mut self, player: PlayerId) {
        if !self.has(player) {
            self.present.push(Attendee::new(player));
        }
    }

    /// Takes a player off the list.
    pub fn leave(&mut self, player: PlayerId) {
        self.present.retain(|attendee| attendee.player != player);
    }

    /// Gives one player's place in the list to another.
    pub fn substitute(&mut self, old: PlayerId, new: PlayerId) {
        if old != new && self.has(old) {
            self.leave(new);
            self.present.iter_mut().filter(|own| own.player == old).for_each(|own| *own = Attendee::new(new));
        }
    }

    /// Follows a merge of two players into `new`.
    pub fn merge(&mut self, old: PlayerId, new: PlayerId) {
        self.substitute(old, new);
        self.parties
            .iter_mut()
            .chain(&mut self.apart)
            .flatten()
            .filter(|id| **id == old)
            .for_each(|id| *id = new);
        self.proposal = self.proposal.take().and_then(|proposal| proposal.merged(old, new));
    }

    /// Puts teams on offer under a new id, so that a result meant for the old ones is refused.
    pub fn offer(&mut self, mut proposal: Proposal) {
        self.proposals += 1;
        proposal.id = self.proposals;
        self.proposal = Some(proposal);
    }

    /// Counts a match as played tonight. If it is a game of the proposal, that has its result.
    pub fn played(&mut self, number: MatchNumber, game: &Game) {
        let mut sibling = None;
        if let Some(proposal) = &mut self.proposal
            && let Some(index) = proposal.open_game_like(game)
        {
            sibling = proposal.results.values().next().copied();
            proposal.results.insert(index, number);
        }
        match self.rounds.iter_mut().find(|round| sibling.is_some_and(|sibling| round.contains(&sibling))) {
            Some(round) => round.push(number),
            None => self.rounds.push(vec![number]),
        }
        self.rounds.drain(..self.rounds.len().saturating_sub(MAX_ROUNDS));
    }

    /// Takes a match for the result of the teams on offer, if it came after them and a merge of
    /// players has shown it to be theirs.
    pub fn recognise(&mut self, number: MatchNumber, game: &Game) {
        let on_offer = self.proposal.as_ref().is_some_and(|proposal| proposal.open_game_like(game).is_some());
        if on_offer && game.played_at >= self.active_at {
            self.forget(number);
            self.played(number, game);
        }
    }

    /// Forgets a match that no longer counts. Its teams are then open for a result again.
    pub fn forget(&mut self, number: MatchNumber) {
        self.rounds.iter_mut().for_each(|round| round.retain(|&own| own != number));
        self.rounds.retain(|round| !round.is_empty());
        self.proposal.iter_mut().for_each(|proposal| proposal.results.retain(|_, own| *own != number));
    }

    /// Those who are here, with the strengths that they have now, and their ids in the same order.
    pub fn lobby(&self, yardstick: &Yardstick, strengths: &Strengths) -> (Lobby, Vec<PlayerId>) {
        let present = self.present.iter().filter_map(|own| Some((yardstick.roster.get(own.player)?, own)));
        let mut lobby = Lobby::new(present.clone().map(|(player, own)| {
            let mut entrant = strengths.entrant(yardstick, player);
            entrant.attendance = own.attendance.into();
            entrant.pinned_role = own.pinned_role.as_ref().and_then(|role| yardstick.rules.role_id(role));
            entrant.pinned_team = own.pinned_team;
            entrant
        }));
        let ids = present.clone().map(|(player, _)| player.id).collect_vec();
        let here = |set: Vec<PlayerId>| {
            let here = ids.iter().positions(|id| set.contains(id)).map(evenmatch_balance::PlayerId);
            Some(here.collect_vec()).filter(|here| here.len() > 1)
        };
        let for_good = present.map(|(player, _)| [&[player.id], &player.partners[..]].concat());
        lobby.parties = self.parties.iter().cloned().chain(for_good).filter_map(here).unique().collect();
        lobby.apart = self.apart.iter().cloned().filter_map(here).collect();
        (lobby, ids)
    }

    /// The rounds so far, as the balancer takes them.
    pub fn earlier<'a>(
        &self,
        yardstick: &Yardstick,
        game: impl Fn(MatchNumber) -> Option<&'a Game>,
    ) -> Vec<PlayedGame> {
        let played = |seat: &Seat| {
            let casting = yardstick.casting(seat);
            let fit = match casting.map_or(Fit::Main, |(_, fit)| fit) {
                Fit::Main => evenmatch_balance::Fit::Main,
                Fit::OffRole => evenmatch_balance::Fit::OffRole,
                Fit::Autofill => evenmatch_balance::Fit::Autofill,
            };
            PlayedSeat {
                name: yardstick.roster.name(seat.player).to_owned(),
                role: casting.map(|(role, _)| role),
                fit,
            }
        };
        let rounds = self.rounds.iter().map(|round| {
            let teams = round.iter().filter_map(|&number| game(number)).flat_map(|game| &game.teams);
            PlayedGame { teams: teams.map(|team| team.seats.iter().map(played).collect()).collect() }
        });
        rounds.filter(|round| !round.teams.is_empty()).collect()
    }
}
