//! An event, such as an evening: its entrants, its teams, and the fixtures between them.

mod again;
mod board;
mod fixture;
mod groups;
mod lapse;
mod lobbies;
mod next;
mod offer;
mod reseat;
mod results;
mod series;
mod timing;
mod wishes;

use evenmatch_balance::Attendance;
use itertools::Itertools;

pub use self::board::Board;
pub(crate) use self::board::game_between;
pub use self::fixture::{EventTeam, Fixture, FixtureGame, FixtureId, Round, Side, TeamId};
pub use self::lobbies::Lobbies;
pub use self::next::{Made, NextRound};
pub use self::offer::{Contender, Lineup, Offer, Seating};
pub use self::reseat::BoardError;
pub(crate) use self::reseat::trade;
pub use self::series::SeriesTerms;
pub use self::timing::Departure;
pub use self::wishes::Wish;
use crate::{MatchNumber, PlayerId, Seconds};

/// An event's number in its league. It is never used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId(pub u32);

/// What a league remembers of one event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// Its number.
    pub id: EventId,
    /// When something last happened.
    pub active_at: Seconds,
    /// When its teams were last made or changed, or last played. A mere list has no such time.
    pub played_at: Option<Seconds>,
    /// When it was ended, or when a later one took its place.
    pub ended_at: Option<Seconds>,
    /// Who is here, in the order of arrival.
    pub entrants: Vec<Entrant>,
    /// Those whom a sign-up added to the league, each with a digest of what it said of them.
    pub newcomers: Vec<(PlayerId, String)>,
    /// Those who have left after a match of the games on offer.
    pub departures: Vec<Departure>,
    /// Who plays together in it, beyond the partners that players have for good.
    pub parties: Vec<Vec<PlayerId>>,
    /// Sets of players of whom no two share a team in it.
    pub apart: Vec<Vec<PlayerId>>,
    /// Who would like to play together, or apart, if it costs little.
    pub wishes: Vec<Wish>,
    /// How its players are shared out when several games are made together.
    pub lobbies: Lobbies,
    /// Every team that has a fixture.
    pub teams: Vec<EventTeam>,
    /// Those that have been played, and those on offer.
    pub fixtures: Vec<Fixture>,
    /// Oldest first.
    pub rounds: Vec<Round>,
    /// The games that are on now, or were last.
    pub offer: Option<Offer>,
    /// The fixtures on offer whose results are no longer awaited.
    pub dismissed: Vec<FixtureId>,
    /// Those who have lost their seat in a series on offer, as they were balanced.
    pub replaced: Vec<Contender>,
    /// How a series' teams are seated for each void match that is to be recorded again, and afterwards.
    pub lineups_due: Vec<(MatchNumber, EventTeam)>,
    /// How many offers the league has ever made, so that no two share an id.
    pub offers: u32,
    /// How many ids its teams and fixtures have taken, so that none is used again.
    pub ids_taken: u32,
}

/// Someone who is here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Who.
    pub player: PlayerId,
    /// Whether they may sit out.
    pub attendance: Attendance,
    /// The id of the only role that they may get.
    pub pinned_role: Option<String>,
    /// The only team that they may join, counted from 0.
    pub pinned_team: Option<usize>,
    /// Whether they signed up as a latecomer, and have not been checked in.
    pub late: bool,
    /// The game from which a latecomer plays without being checked in, counted from 1.
    pub from_game: Option<usize>,
    /// The game after which they leave, counted from 1.
    pub leaves_after: Option<usize>,
    /// Whether they were given a party or rivals other than by a roster, which the next roster then leaves alone.
    pub grouped_by_hand: bool,
    /// A hash that stands for the member who signed them up.
    pub signed_up_by: Option<String>,
    /// A tier that a member gave for them, which counts only once the organiser accepts it.
    pub claimed_tier: Option<String>,
    /// Whether a roster has marked them as a captain.
    pub captain: bool,
    /// The ids of the roles that they have queued for, in the place of their usual ones.
    pub queued_roles: Vec<String>,
}

impl Entrant {
    /// Someone who asks for nothing.
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            attendance: Attendance::Rotates,
            pinned_role: None,
            pinned_team: None,
            late: false,
            from_game: None,
            leaves_after: None,
            grouped_by_hand: false,
            signed_up_by: None,
            claimed_tier: None,
            captain: false,
            queued_roles: Vec::new(),
        }
    }

    /// One entry for someone who had two. This one has the last word, but whoever has come under either is here.
    fn joined_with(self, other: Self) -> Self {
        let late = self.late && other.late;
        Self {
            player: self.player,
            attendance: if self.attendance == Attendance::Rotates {
                other.attendance
            } else {
                self.attendance
            },
            pinned_role: self.pinned_role.or(other.pinned_role),
            pinned_team: self.pinned_team.or(other.pinned_team),
            late,
            from_game: self.from_game.or(other.from_game).filter(|_| late),
            leaves_after: self.leaves_after.or(other.leaves_after),
            grouped_by_hand: self.grouped_by_hand || other.grouped_by_hand,
            signed_up_by: self.signed_up_by.or(other.signed_up_by),
            claimed_tier: self.claimed_tier.or(other.claimed_tier),
            captain: self.captain || other.captain,
            queued_roles: if self.queued_roles.is_empty() { other.queued_roles } else { self.queued_roles },
        }
    }
}

impl Event {
    /// An empty event, to follow the league's last if it has had one.
    pub fn after(id: EventId, last: Option<&Self>) -> Self {
        Self { id, offers: last.map_or(0, |last| last.offers), ..Self::default() }
    }

    /// Whether a player is here.
    pub fn has(&self, player: PlayerId) -> bool {
        self.entrants.iter().any(|entrant| entrant.player == player)
    }

    /// A player's entry, to change it.
    pub fn entrant_mut(&mut self, player: PlayerId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.player == player)
    }

    /// Adds a player at the end of the list, unless they are here.
    pub fn arrive(&mut self, player: PlayerId) {
        if !self.has(player) {
            self.entrants.push(Entrant::new(player));
        }
    }

    /// Takes a player off the list.
    pub fn leave(&mut self, player: PlayerId) {
        self.entrants.retain(|entrant| entrant.player != player);
        self.departures.retain(|departure| departure.entrant.player != player);
    }

    /// Exactly these are here. Those who already were keep their places.
    pub fn set_entrants(&mut self, players: &[PlayerId]) {
        self.entrants.retain(|entrant| players.contains(&entrant.player));
        for &player in players {
            self.arrive(player);
        }
    }

    /// Gives one player's place in the list to another. The teams stay as they are.
    pub fn replace(&mut self, old: PlayerId, new: PlayerId) {
        if old == new || !self.has(old) {
            return;
        }
        let own = self.entrant_mut(new).map_or_else(|| Entrant::new(new), |entrant| entrant.clone());
        self.leave(new);
        if let Some(entrant) = self.entrant_mut(old) {
            *entrant = Entrant {
                signed_up_by: own.signed_up_by,
                claimed_tier: own.claimed_tier,
                ..Entrant::new(new)
            };
        }
    }

    /// Follows a merge of two players into `new`.
    pub fn merge(&mut self, old: PlayerId, new: PlayerId) {
        // Of two places in the offer the person keeps the one that matters more, and `old` is left with the other.
        let standing = |offer: &Offer, player| (self.is_in_open_game(player), !offer.is_benched(player));
        let offer = self.offer.as_ref().filter(|offer| offer.has(old));
        let trades =
            offer.is_some_and(|offer| !offer.has(new) || standing(offer, old) > standing(offer, new));
        let on_offer = self.tables().iter().flat_map(|fixture| fixture.teams).collect_vec();
        let (offered, past): (Vec<_>, Vec<_>) =
            self.teams.iter_mut().partition(|team| on_offer.contains(&team.id));
        if trades {
            let offered = offered.into_iter().flat_map(EventTeam::players_mut);
            trade(offered.chain(self.offer.iter_mut().flat_map(Offer::players_mut)), [old, new]);
        }
        let wishes = self.wishes.iter_mut().map(|wish| &mut wish.players);
        let groups = self.parties.iter_mut().chain(&mut self.apart).chain(wishes).flatten();
        let seats = past.into_iter().flat_map(EventTeam::players_mut);
        let elsewhere = self.rounds.iter_mut().flat_map(|round| &mut round.elsewhere);
        let gone = self.departures.iter_mut().map(|departure| &mut departure.entrant.player);
        for player in groups.chain(seats).chain(elsewhere).chain(gone).filter(|player| **player == old) {
            *player = new;
        }
        if let Some(absorbed) = self.entrant_mut(old).cloned() {
            let own = self.entrant_mut(new).map_or_else(|| absorbed.clone(), |own| own.clone());
            self.replace(old, new);
            if let Some(entrant) = self.entrant_mut(new) {
                *entrant = Entrant { player: new, ..own.joined_with(absorbed) };
            }
        }
        self.unseat(old);
    }

    /// Follows the erasing of a player.
    pub fn erase(&mut self, player: PlayerId) {
        self.leave(player);
        self.unseat(player);
    }

    /// Those who have left, and still have a seat in a game that is open.
    pub fn seated_leavers(&self) -> Vec<PlayerId> {
        let open = self.tables().into_iter().filter(|fixture| !fixture.is_decided());
        let teams = open.flat_map(|fixture| fixture.teams).filter_map(|id| self.team(id));
        teams
            .flat_map(|team| &team.seats)
            .map(|(player, _)| *player)
            .filter(|&player| !self.has(player))
            .collect()
    }

    /// Whether a player is on the list, or may yet come back to it or be given a result.
    pub fn needs(&self, player: PlayerId) -> bool {
        let mut due = self.lineups_due.iter().flat_map(|(_, team)| &team.seats);
        self.has(player)
            || self.is_in_open_game(player)
            || self.departures.iter().any(|departure| departure.entrant.player == player)
            || due.any(|(seated, _)| *seated == player)
    }

    /// Its matches so far.
    pub fn games(&self) -> Vec<MatchNumber> {
        self.rounds.iter().flat_map(|round| round.games.iter().copied()).collect()
    }

    /// Whether its parts agree with each other, and name only players for whom `is_player` holds.
    pub fn is_sound(&self, is_player: impl Fn(PlayerId) -> bool) -> bool {
        let entrants = || self.entrants.iter().map(|entrant| entrant.player);
        let ids = || {
            self.teams.iter().map(|team| team.id.0).chain(self.fixtures.iter().map(|fixture| fixture.id.0))
        };
        let has_teams = |fixture: &Fixture| fixture.teams.iter().all(|&id| self.team(id).is_some());
        let is_sound = |offer: &Offer| {
            offer.seating().is_some_and(|seating| seating.games.len() == offer.fixtures.len())
                && offer.fixtures.iter().all(|&id| self.fixture(id).is_some())
                && offer.contenders.iter().all(|contender| is_player(contender.player))
        };
        entrants().all_unique()
            && entrants().all(&is_player)
            && self.departures.iter().all(|departure| is_player(departure.entrant.player))
            && self.replaced.iter().all(|contender| is_player(contender.player))
            && ids().all_unique()
            && ids().all(|id| id <= self.ids_taken)
            && self.fixtures.iter().all(|fixture| fixture.best_of > 0 && has_teams(fixture))
            && self.offer.as_ref().is_none_or(is_sound)
    }

    fn take_id(&mut self) -> u32 {
        self.ids_taken += 1;
        self.ids_taken
    }
}
