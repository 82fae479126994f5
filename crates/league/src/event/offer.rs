//! The games on offer, with the other ways to seat them and the numbers that they were made from.

use std::collections::BTreeMap;

use evenmatch_balance::{Lean, Lobby, NextGame, Points, RoleId, Rules, Split};
use itertools::Itertools;

use super::{FixtureId, Side, Wish};
use crate::{Odds, PlayerId, Roster};

/// The players of one team, each with the id of their role.
pub type Lineup = Vec<(PlayerId, Option<String>)>;

/// One way to seat the games on offer.
///
/// The balancer, and what users type and see, have a plain list of teams: 1 plays 2, and 3 plays 4.
/// This type turns one form into the other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// Blue and red of each game.
    pub games: Vec<[Lineup; 2]>,
    /// A team without an opponent, where an odd number was asked for.
    pub spare: Option<Lineup>,
}

impl Seating {
    /// From a list of teams.
    pub fn of(mut teams: Vec<Lineup>) -> Self {
        let spare = if teams.len().is_multiple_of(2) { None } else { teams.pop() };
        Self { games: teams.into_iter().tuples().map(|(blue, red)| [blue, red]).collect(), spare }
    }

    /// From a split of a lobby whose players have these ids.
    pub fn of_split(split: &Split, rules: &Rules, ids: &[PlayerId]) -> Self {
        let seat =
            |seat: &evenmatch_balance::Seat| (ids[seat.player.0], seat.role.map(|role| role_id(rules, role)));
        Self::of(split.teams.iter().map(|team| team.seats.iter().map(seat).collect()).collect())
    }

    /// As a list of teams.
    pub fn teams(&self) -> impl Iterator<Item = &Lineup> {
        self.games.iter().flatten().chain(&self.spare)
    }

    /// The table and side of the team at this place in the list.
    pub fn place_of(team: usize) -> (usize, Side) {
        (team / 2, if team.is_multiple_of(2) { Side::Blue } else { Side::Red })
    }

    /// The place in the list of a table's team.
    pub fn team_at(table: usize, side: Side) -> usize {
        2 * table + side as usize
    }

    /// The table at which a player has a seat.
    pub(crate) fn table_of(&self, player: PlayerId) -> Option<usize> {
        self.games.iter().position(|game| game.iter().flatten().any(|(seated, _)| *seated == player))
    }

    /// Gives each seat that has no role the one at its place in another seating.
    pub fn fill_roles_from(&mut self, other: &Self) {
        let places = self.teams_mut().zip(other.teams()).flat_map(|(team, like)| team.iter_mut().zip(like));
        for ((_, role), (_, usual)) in places.filter(|((_, role), _)| role.is_none()) {
            role.clone_from(usual);
        }
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        self.teams_mut().flatten().map(|(player, _)| player)
    }

    fn teams_mut(&mut self) -> impl Iterator<Item = &mut Lineup> {
        self.games.iter_mut().flatten().chain(&mut self.spare)
    }
}

/// The games that are on now. Each has a fixture of its own, and moves on at its own pace.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Changes whenever the chosen teams do.
    pub id: u32,
    /// The seed of the latest search.
    pub seed: u64,
    /// Whether it is proved that no split is better than the first.
    pub optimal: bool,
    /// The fixture at each table.
    pub fixtures: Vec<FixtureId>,
    /// Best first. Teams seated by hand come last.
    pub seatings: Vec<Seating>,
    /// Whether the last of the seatings was made by hand.
    pub by_hand: bool,
    /// The index of the seating that the fixtures have.
    pub chosen: usize,
    /// Everyone who was balanced, the bench included.
    pub contenders: Vec<Contender>,
    /// Who had to share a team.
    pub parties: Vec<Vec<PlayerId>>,
    /// Who had to be kept apart.
    pub apart: Vec<Vec<PlayerId>>,
    /// What was wished for.
    pub wishes: Vec<Wish>,
    /// The win curve at the latest search.
    pub odds: Odds,
    /// What a point of difference within a lane cost, after any lean.
    pub lane_weight: f64,
    /// What a player off their main role cost, after any lean.
    pub off_role_cost: Points,
    /// What the latest search put first.
    pub lean: Option<Lean>,
    /// How its teams follow the last game's.
    pub next_game: NextGame,
    /// Whether its games were sorted by strength, and so are not meant to be as strong as each other.
    pub tiered: bool,
}

/// A player as they were balanced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contender {
    /// Who.
    pub player: PlayerId,
    /// Their strength.
    pub points: Points,
    /// Their strength on the roles that have one of their own, by the role's id.
    pub role_points: BTreeMap<String, Points>,
    /// The ids of their main roles.
    pub main_roles: Vec<String>,
    /// The other roles that they accepted.
    pub other_roles: Vec<String>,
    /// The only role that they could get.
    pub pinned_role: Option<String>,
    /// Whether that only held them in a seat, and did not count as listing the role.
    pub locked: bool,
    /// The only team that they could join.
    pub pinned_team: Option<usize>,
    /// Whether their strength was still a guess.
    pub unranked: bool,
}

fn role_id(rules: &Rules, role: RoleId) -> String {
    rules.roles()[role.index()].id.clone()
}

impl Contender {
    /// From the balancer's view of a player.
    pub fn of(id: PlayerId, player: &evenmatch_balance::Player, rules: &Rules) -> Self {
        let word = |role: &RoleId| role_id(rules, *role);
        Self {
            player: id,
            points: player.points_on(None),
            role_points: player
                .role_points
                .keys()
                .map(|role| (word(role), player.points_on(Some(*role))))
                .collect(),
            main_roles: player.main_roles.iter().map(word).collect(),
            other_roles: player.other_roles.iter().map(word).collect(),
            pinned_role: player.pinned_role.as_ref().map(word),
            locked: player.locked,
            pinned_team: player.pinned_team,
            unranked: player.unranked,
        }
    }

    fn as_player(&self, rules: &Rules, roster: &Roster) -> evenmatch_balance::Player {
        let role = |word: &String| rules.role_id(word);
        let mut player = evenmatch_balance::Player::new(roster.label(self.player), self.points);
        player.role_points =
            self.role_points.iter().filter_map(|(word, &points)| Some((role(word)?, points))).collect();
        player.main_roles = self.main_roles.iter().filter_map(role).collect();
        player.other_roles = self.other_roles.iter().filter_map(role).collect();
        player.pinned_role = self.pinned_role.as_ref().and_then(role);
        player.locked = self.locked;
        player.pinned_team = self.pinned_team;
        player.unranked = self.unranked;
        player
    }
}

impl Offer {
    /// The seating to be played. Only a damaged offer has none.
    pub fn seating(&self) -> Option<&Seating> {
        self.seatings.get(self.chosen)
    }

    /// Whether a player was balanced, into a team or onto the bench.
    pub fn has(&self, player: PlayerId) -> bool {
        self.index_of(player).is_some()
    }

    /// Whether a player was balanced onto the bench.
    pub fn is_benched(&self, player: PlayerId) -> bool {
        let mut seats = self.seating().into_iter().flat_map(Seating::teams).flatten();
        self.has(player) && seats.all(|(seated, _)| *seated != player)
    }

    /// A player's place among the contenders, and so in [`Self::lobby`].
    pub fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.contenders.iter().position(|contender| contender.player == player)
    }

    /// Drops the other seatings, once they no longer fit the contenders.
    pub(super) fn keep_only_chosen(&mut self) {
        self.seatings = self.seating().cloned().into_iter().collect();
        self.chosen = 0;
        self.by_hand = true;
        self.optimal = false;
    }

    /// Takes a player out of every party and wish, and every set that is kept apart.
    pub(super) fn ungroup(&mut self, player: PlayerId) {
        let wishes = self.wishes.iter_mut().map(|wish| &mut wish.players);
        for group in self.parties.iter_mut().chain(&mut self.apart).chain(wishes) {
            group.retain(|&member| member != player);
        }
    }

    /// The contenders as the balancer takes them.
    pub(super) fn lobby(&self, rules: &Rules, roster: &Roster) -> Lobby {
        let indices = |group: &Vec<PlayerId>| {
            let members =
                group.iter().filter_map(|&player| self.index_of(player)).map(evenmatch_balance::PlayerId);
            Some(members.collect_vec()).filter(|members| members.len() > 1)
        };
        let mut lobby =
            Lobby::new(self.contenders.iter().map(|contender| contender.as_player(rules, roster)));
        lobby.parties = self.parties.iter().filter_map(indices).collect();
        lobby.apart = self.apart.iter().filter_map(indices).collect();
        let ids = self.contenders.iter().map(|contender| contender.player).collect_vec();
        lobby.wishes = self.wishes.iter().filter_map(|wish| wish.among(&ids)).collect();
        lobby
    }

    /// Every mention of a player.
    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        let contenders = self.contenders.iter_mut().map(|contender| &mut contender.player);
        let wishes = self.wishes.iter_mut().map(|wish| &mut wish.players);
        let groups = self.parties.iter_mut().chain(&mut self.apart).chain(wishes).flatten();
        self.seatings.iter_mut().flat_map(Seating::players_mut).chain(contenders).chain(groups)
    }
}
