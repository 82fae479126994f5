//! One way to seat the players, with everything that shows how fair it is.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::likeness::{falling_strengths, mismatches, rank_gaps};
use crate::lineup::surplus;
use crate::problem::range;
use crate::{
    Compare, Constraint, Fit, Lobby, LobbyError, Mismatch, PlayedGame, PlayedSeat, PlayerId, Points, Role,
    RoleId, Rules, Wish, WishOutcome,
};

/// Teams, and their measures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Split {
    /// By side. Of two, the first is blue.
    pub teams: Vec<Team>,
    /// Who sits out, in sign-up order.
    pub bench: Vec<PlayerId>,
    /// The strongest team's [compared](Team::compared) total less the weakest's.
    pub gap: Points,
    /// The gap, plus the prices of differences within lanes or ranks, and of off-role players.
    pub cost: Points,
    /// Whether the gap is above the rule set's share of a team's total.
    pub unfair: bool,
    /// One for each role, in order.
    pub lanes: Vec<Lane>,
    /// The constraints that this split breaks: none, if it is valid.
    pub breaks: Vec<Constraint>,
    /// What is wrong with a pair of opponents, though their gap does not show it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub mismatches: Vec<Mismatch>,
    /// Each wish that concerns two or more of those who play.
    #[cfg_attr(feature = "serde", serde(default))]
    pub wishes: Vec<WishOutcome>,
}

/// One side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Team {
    /// In role order, the stronger first within a role.
    pub seats: Vec<Seat>,
    /// The sum of the seats' strengths.
    pub strength: Points,
    /// How many of its players count at once: all of them or, by average, as many as the smallest team has.
    #[cfg_attr(feature = "serde", serde(default))]
    pub counted: usize,
}

/// One player in a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Seat {
    /// Who it is.
    pub player: PlayerId,
    /// `None` in a game without roles.
    pub role: Option<RoleId>,
    /// How the role suits the player.
    pub fit: Fit,
    /// What the player adds to the team's total.
    pub strength: Points,
}

/// One role, compared across the teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Lane {
    /// The role.
    pub role: RoleId,
    /// The strongest team's strength on it, less the weakest's.
    pub gap: Points,
    /// The same in tier points, for each player of the role.
    pub tier_gap: Points,
    /// Whether `tier_gap` is above the rule set's warning or limit. Among ratings far beyond the rule
    /// set's tiers, the warning grows with them.
    pub lopsided: bool,
}

/// Measures teams that the caller has made, such as a split with two players swapped by hand.
///
/// Each team lists its players with their roles: `None` in a game without roles.
pub fn evaluate(
    rules: &Rules,
    lobby: &Lobby,
    teams: &[Vec<(PlayerId, Option<RoleId>)>],
) -> Result<Split, LobbyError> {
    lobby.check(rules)?;
    let playing = teams.iter().flatten().map(|(id, _)| *id).sorted().collect_vec();
    let fills_its_roles = |team: &Vec<(PlayerId, Option<RoleId>)>| {
        let heads = |wanted: Option<RoleId>| team.iter().filter(|(_, role)| *role == wanted).count();
        let fits =
            |(id, role): (RoleId, &Role)| (role.least_slots()..=role.most_slots()).contains(&heads(Some(id)));
        let on_roles: usize = rules.role_ids().map(|id| heads(Some(id))).sum();
        let is_whole = if rules.uses_roles() {
            on_roles == team.len() && rules.role_ids().zip(rules.roles()).all(fits)
        } else {
            heads(None) == team.len()
        };
        is_whole && !team.is_empty()
    };
    let known = playing.iter().all(|id| id.0 < lobby.players.len());
    if teams.len() < 2 || !known || !playing.iter().all_unique() || !teams.iter().all(fills_its_roles) {
        return Err(LobbyError::BadSeating);
    }
    Ok(Split::measure(rules, lobby, teams, &Constraint::among(rules, lobby, &playing)))
}

impl Split {
    pub(crate) fn measure(
        rules: &Rules,
        lobby: &Lobby,
        teams: &[Vec<(PlayerId, Option<RoleId>)>],
        constraints: &[Constraint],
    ) -> Self {
        let smallest = teams.iter().map(Vec::len).min().unwrap_or(0);
        let counted = |size: usize| if rules.compare == Compare::Average { smallest } else { size };
        let teams =
            teams.iter().map(|team| Team::measure(rules, lobby, team, counted(team.len()))).collect_vec();
        let roles = rules.role_ids().filter(|_| rules.uses_roles());
        let warning = lane_warning(rules, lobby, &teams);
        let lanes = roles.map(|role| Lane::measure(rules, lobby, &teams, role, warning)).collect_vec();
        let gap = Points(range(teams.iter().map(|team| team.compared().0)));
        let mut split = Self {
            mismatches: mismatches(&teams, rules.uses_roles()),
            teams,
            bench: Vec::new(),
            gap,
            cost: gap,
            unfair: false,
            lanes,
            breaks: Vec::new(),
            wishes: Vec::new(),
        };
        split.cost = gap + if rules.uses_roles() { split.role_costs(rules) } else { split.rank_cost(rules) };
        split.unfair = gap > split.fair_gap(rules);
        split.bench = lobby.ids().filter(|&id| split.find(id).is_none()).collect();
        split.breaks = constraints.iter().filter(|constraint| !constraint.holds(&split)).cloned().collect();
        let playing: SmallVec<[_; 16]> = split.seats().map(|seat| seat.player).collect();
        split.wishes = Wish::among(lobby, &playing).into_iter().map(|wish| wish.outcome(&split)).collect();
        split
    }

    fn role_costs(&self, rules: &Rules) -> Points {
        let lanes: Points = self.lanes.iter().map(|lane| lane.gap * rules.lane_weight).sum();
        let off_role = self.seats().filter(|seat| seat.fit != Fit::Main).count() as i64;
        let difference = |role| range(self.teams.iter().map(|team| team.on_role(role).count() as i64));
        let uneven: i64 = rules.role_ids().map(|role| surplus(difference(role))).sum();
        lanes + Points(rules.off_role_cost.0 * off_role + rules.role_count_cost.0 * uneven)
    }

    fn rank_cost(&self, rules: &Rules) -> Points {
        Points(rank_gaps(self.teams.iter().map(falling_strengths).collect_vec().iter())) * rules.rank_weight
    }

    /// Every seat, team by team.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.teams.iter().flat_map(|team| &team.seats)
    }

    /// How many players have a role that suits them so.
    pub fn count(&self, fit: Fit) -> usize {
        self.seats().filter(|seat| seat.fit == fit).count()
    }

    /// A player's side and seat, unless they sit out.
    pub fn find(&self, player: PlayerId) -> Option<(usize, &Seat)> {
        let seat_in = |(side, team)| Some((side, Team::seat_of(team, player)?));
        self.teams.iter().enumerate().find_map(seat_in)
    }

    /// This split as an earlier game, for [`Options::earlier`](crate::Options::earlier).
    pub fn played(&self, lobby: &Lobby) -> PlayedGame {
        let played = |seat: &Seat| PlayedSeat {
            name: lobby[seat.player].name.clone(),
            role: seat.role,
            fit: seat.fit,
        };
        PlayedGame { teams: self.teams.iter().map(|team| team.seats.iter().map(played).collect()).collect() }
    }

    /// The widest gap that counts as fair for teams of this strength.
    pub(crate) fn fair_gap(&self, rules: &Rules) -> Points {
        let all: i64 = self.seats().map(|seat| seat.strength.0.abs()).sum();
        Points(all / self.teams.len() as i64) * rules.unfair_share
    }
}

impl Team {
    /// The total that it is compared by: its strength or, by average, that of [`Team::counted`] average members.
    pub fn compared(&self) -> Points {
        if !(1..self.seats.len()).contains(&self.counted) {
            return self.strength;
        }
        Points((i128::from(self.strength.0) * self.counted as i128 / self.seats.len() as i128) as i64)
    }

    /// Its seats on one role.
    pub fn on_role(&self, role: RoleId) -> impl Iterator<Item = &Seat> + Clone {
        self.seats.iter().filter(move |seat| seat.role == Some(role))
    }

    fn measure(rules: &Rules, lobby: &Lobby, team: &[(PlayerId, Option<RoleId>)], counted: usize) -> Self {
        let seat = |&(player, role): &(PlayerId, Option<RoleId>)| Seat {
            player,
            role,
            fit: role.map_or(Fit::Main, |role| lobby[player].fit(role)),
            strength: lobby[player].strength(rules, role),
        };
        let mut seats = team.iter().map(seat).collect_vec();
        seats.sort_by_key(|seat| (seat.role, std::cmp::Reverse(seat.strength), &lobby[seat.player].name));
        Self { strength: seats.iter().map(|seat| seat.strength).sum(), seats, counted }
    }

    fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }
}

impl Lane {
    fn measure(rules: &Rules, lobby: &Lobby, teams: &[Team], role: RoleId, warning: Option<Points>) -> Self {
        let strength = |team: &Team| team.on_role(role).map(|seat| seat.strength.0).sum();
        // Points come in hundredths, so a mean that is cut off at the last unit stays on its side of a limit.
        let mean_points = |team: &Team| {
            let points: i64 = team.on_role(role).map(|seat| lobby[seat.player].points_on(seat.role).0).sum();
            points.checked_div_euclid(team.on_role(role).count() as i64)
        };
        let tier_gap = Points(range(teams.iter().filter_map(mean_points)));
        let lopsided = warning.into_iter().chain(rules.lane_limit).any(|limit| tier_gap > limit);
        Self { role, gap: Points(range(teams.iter().map(strength))), tier_gap, lopsided }
    }
}

/// A rule set's warning is meant for its tiers. If most players are beyond the highest, their numbers are
/// ratings on another scale, and it grows in proportion.
fn lane_warning(rules: &Rules, lobby: &Lobby, teams: &[Team]) -> Option<Points> {
    let warning = rules.lane_warning?;
    let highest =
        rules.tiers().iter().flat_map(|tier| &tier.points).max().filter(|&&points| points > Points::ZERO);
    let seats = teams.iter().flat_map(|team| &team.seats);
    let mut points: SmallVec<[_; 16]> = seats.map(|seat| lobby[seat.player].points_on(seat.role)).collect();
    points.sort_unstable();
    let (Some(highest), Some(median)) = (highest, points.get(points.len() / 2)) else { return Some(warning) };
    let grown = i128::from(warning.0) * i128::from(median.0.max(highest.0)) / i128::from(highest.0);
    Some(Points(i64::try_from(grown).unwrap_or(i64::MAX)))
}
