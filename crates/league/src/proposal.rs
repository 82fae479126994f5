//! Splits on offer, kept with the numbers that made them so that they can be shown again.

use std::collections::BTreeMap;

use evenmatch_balance::{Factor, Lobby, LobbyError, Points, RoleId, Rules, Split, evaluate};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Forecast, Game, MatchNumber, Odds, PlayerId, Roster, Seat, Seconds, Source, Team};

/// Teams of players, each with the id of their role.
pub type Seating = Vec<Lineup>;

/// The players of one team, each with the id of their role.
type Lineup = Vec<(PlayerId, Option<String>)>;

/// The splits of one balance. Teams play in pairs: the first against the second, and so on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    /// Changes whenever the chosen teams do.
    pub id: u32,
    /// The seed of the search.
    pub seed: u64,
    /// Whether it is proved that no split is better than the first.
    pub optimal: bool,
    /// Best first. Teams seated by hand come last.
    pub seatings: Vec<Seating>,
    /// Whether the last of the seatings was made by hand.
    pub by_hand: bool,
    /// The index of the seating to be played.
    pub chosen: usize,
    /// The match that each pair of teams became, by the pair's index.
    pub results: BTreeMap<usize, MatchNumber>,
    odds: Odds,
    entrants: Vec<Entrant>,
    parties: Vec<Vec<usize>>,
    apart: Vec<Vec<usize>>,
    /// The two prices that leaning toward totals, lanes or roles changes.
    lane_weight: f64,
    off_role_cost: Points,
}

/// A player as they were balanced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entrant {
    player: PlayerId,
    points: Points,
    role_points: BTreeMap<String, Points>,
    main_roles: Vec<String>,
    other_roles: Vec<String>,
    pinned_role: Option<String>,
    pinned_team: Option<usize>,
    unranked: bool,
}

impl Proposal {
    /// Keeps the splits of a lobby whose players have these ids.
    pub fn new(rules: &Rules, lobby: &Lobby, ids: &[PlayerId], splits: &[Split], odds: Odds) -> Self {
        let word = |role: &RoleId| rules.roles()[role.index()].id.clone();
        let entrants = lobby.players.iter().zip(ids).map(|(own, &player)| Entrant {
            player,
            points: own.points_on(None),
            role_points: own
                .role_points
                .keys()
                .map(|role| (word(role), own.points_on(Some(*role))))
                .collect(),
            main_roles: own.main_roles.iter().map(word).collect(),
            other_roles: own.other_roles.iter().map(word).collect(),
            pinned_role: own.pinned_role.as_ref().map(word),
            pinned_team: own.pinned_team,
            unranked: own.unranked,
        });
        let seated = |team: &evenmatch_balance::Team| {
            team.seats.iter().map(|seat| (ids[seat.player.0], seat.role.as_ref().map(word))).collect()
        };
        let indices = |sets: &[Vec<evenmatch_balance::PlayerId>]| {
            sets.iter().map(|set| set.iter().map(|id| id.0).collect()).collect()
        };
        Self {
            id: 0,
            seed: 0,
            optimal: false,
            seatings: splits.iter().map(|split| split.teams.iter().map(seated).collect()).collect(),
            by_hand: false,
            chosen: 0,
            results: BTreeMap::new(),
            odds,
            entrants: entrants.collect(),
            parties: indices(&lobby.parties),
            apart: indices(&lobby.apart),
            lane_weight: rules.lane_weight.to_f64(),
            off_role_cost: Points::new(rules.off_role_cost.to_f64()).unwrap_or_default(),
        }
    }

    /// Everyone who was balanced, the bench included, in the order of [`Self::table`]'s lobby.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.entrants.iter().map(|entrant| entrant.player)
    }

    /// The rules and the lobby as they were balanced, and each seating measured in them.
    pub fn table(&self, rules: &Rules, roster: &Roster) -> Result<(Rules, Lobby, Vec<Split>), LobbyError> {
        let mut rules = rules.clone();
        rules.lane_weight = Factor::new(self.lane_weight).unwrap_or(rules.lane_weight);
        rules.off_role_cost = self.off_role_cost;
        let role = |word: &String| rules.role_id(word);
        let mut lobby = Lobby::new(self.entrants.iter().map(|own| {
            let mut player = evenmatch_balance::Player::new(roster.name(own.player), own.points);
            player.role_points =
                own.role_points.iter().filter_map(|(word, &points)| Some((role(word)?, points))).collect();
            player.main_roles = own.main_roles.iter().filter_map(role).collect();
            player.other_roles = own.other_roles.iter().filter_map(role).collect();
            player.pinned_role = own.pinned_role.as_ref().and_then(role);
            (player.pinned_team, player.unranked) = (own.pinned_team, own.unranked);
            player
        }));
        let ids = |sets: &[Vec<usize>]| {
            sets.iter().map(|set| set.iter().copied().map(evenmatch_balance::PlayerId).collect()).collect()
        };
        (lobby.parties, lobby.apart) = (ids(&self.parties), ids(&self.apart));
        let place = |(player, word): &(PlayerId, Option<String>)| {
            let index = self.players().position(|own| own == *player).ok_or(LobbyError::BadSeating)?;
            Ok((evenmatch_balance::PlayerId(index), word.as_ref().and_then(role)))
        };
        let measure = |seating: &Seating| {
            let teams: Vec<Vec<_>> =
                seating.iter().map(|team| team.iter().map(place).collect()).try_collect()?;
            evaluate(&rules, &lobby, &teams)
        };
        let splits = self.seatings.iter().map(measure).try_collect()?;
        Ok((rules, lobby, splits))
    }

    /// A team's chance against its opponent. The last of an odd number of teams has none.
    pub fn chance(&self, split: &Split, team: usize) -> Option<f64> {
        let (own, other) = (split.teams.get(team)?, split.teams.get(team ^ 1)?);
        let team_size = (own.seats.len() + other.seats.len()) as f64 / 2.0;
        Some(self.odds.chance((own.strength - other.strength).to_f64(), team_size))
    }

    /// The game in which this team of a split beat its opponent, or drew with it.
    pub fn game(&self, rules: &Rules, split: &Split, winner: usize, draw: bool, at: Seconds) -> Option<Game> {
        let first = winner & !1;
        let [blue, red] = split.teams.get(first..first.checked_add(2)?)? else { return None };
        let seat = |seat: &evenmatch_balance::Seat| Seat {
            fit: seat.role.map(|_| seat.fit.into()),
            ..Seat::new(
                self.entrants[seat.player.0].player,
                seat.role.map(|role| rules.roles()[role.index()].id.clone()),
            )
        };
        let team = |team: &evenmatch_balance::Team, side| Team {
            rank: if draw || side == winner { 1 } else { 2 },
            seats: team.seats.iter().map(seat).collect(),
        };
        let on_role = |team: &evenmatch_balance::Team, role| {
            team.seats.iter().filter(|seat| seat.role == Some(role)).map(|seat| seat.strength).sum::<Points>()
        };
        let forecast = Forecast {
            chance: self.chance(split, first)?,
            gap: (blue.strength - red.strength).to_f64().abs(),
            lane_gap: rules
                .role_ids()
                .map(|role| (on_role(blue, role) - on_role(red, role)).to_f64().abs())
                .sum(),
        };
        let game = Game::new(at, Source::Entered, vec![team(blue, first), team(red, first + 1)]);
        Some(Game { first_side: Some(0), forecast: Some(forecast), ..game })
    }

    /// The pairs of chosen teams that still lack a result, each with its index.
    pub fn open_games(&self) -> impl Iterator<Item = (usize, &[Lineup])> {
        let pairs = self.seatings.get(self.chosen).into_iter().flat_map(|seating| seating.chunks_exact(2));
        pairs.enumerate().filter(|(index, _)| !self.results.contains_key(index))
    }

    /// The index of the open pair that has the same teams as `game`, on either side.
    pub fn open_game_like(&self, game: &Game) -> Option<usize> {
        let played = game.teams.iter().map(Team::players).sorted().collect_vec();
        let players =
            |team: &Vec<(PlayerId, _)>| team.iter().map(|(player, _)| *player).sorted().collect_vec();
        let mut open = self.open_games();
        open.find(|(_, pair)| pair.iter().map(players).sorted().eq(played.iter().cloned()))
            .map(|(index, _)| index)
    }

    /// `None` if both are in it, as one person cannot fill two seats.
    pub(crate) fn merged(mut self, old: PlayerId, new: PlayerId) -> Option<Self> {
        let seated = self.seatings.iter_mut().flatten().flatten().map(|(player, _)| player);
        let players = seated.chain(self.entrants.iter_mut().map(|entrant| &mut entrant.player));
        players.filter(|player| **player == old).for_each(|player| *player = new);
        let distinct = self.players().all_unique();
        distinct.then_some(self)
    }
}
