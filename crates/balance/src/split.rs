//! One way to seat the players, with everything that shows how fair it is.

use itertools::Itertools;

use crate::problem::range;
use crate::{
    Constraint, Fit, Lobby, LobbyError, PlayedGame, PlayedSeat, PlayerId, Points, RoleId, Rules, Wish,
    WishOutcome,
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
    /// The strongest team's total less the weakest's.
    pub gap: Points,
    /// The gap, plus the prices of lane differences and of off-role players.
    pub cost: Points,
    /// Whether the gap is above the rule set's share of a team's total.
    pub unfair: bool,
    /// One for each role, in order.
    pub lanes: Vec<Lane>,
    /// The constraints that this split breaks: none, if it is valid.
    pub breaks: Vec<Constraint>,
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
    /// Whether `tier_gap` is above the rule set's warning or limit.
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
    let lineup =
        rules.role_ids().flat_map(|id| std::iter::repeat_n(Some(id), rules.roles()[id.index()].slots));
    let fills_its_roles = |team: &Vec<(PlayerId, Option<RoleId>)>| {
        let mut roles = team.iter().map(|(_, role)| *role).sorted();
        if rules.uses_roles() {
            roles.eq(lineup.clone())
        } else {
            !team.is_empty() && roles.all(|role| role.is_none())
        }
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
        let teams = teams.iter().map(|team| Team::measure(rules, lobby, team)).collect_vec();
        let roles = rules.role_ids().filter(|_| rules.uses_roles());
        let lanes = roles.map(|role| Lane::measure(rules, lobby, &teams, role)).collect_vec();
        let gap = Points(range(teams.iter().map(|team| team.strength.0)));
        let mut split = Self {
            teams,
            bench: Vec::new(),
            gap,
            cost: gap,
            unfair: false,
            lanes,
            breaks: Vec::new(),
            wishes: Vec::new(),
        };
        let off_role = split.seats().filter(|seat| seat.fit != Fit::Main);
        split.cost = gap
            + split.lanes.iter().map(|lane| lane.gap * rules.lane_weight).sum()
            + off_role.map(|_| rules.off_role_cost).sum();
        split.unfair = gap > split.fair_gap(rules);
        split.bench = lobby.ids().filter(|&id| split.find(id).is_none()).collect();
        split.breaks = constraints.iter().filter(|constraint| !constraint.holds(&split)).cloned().collect();
        let playing = split.seats().map(|seat| seat.player).collect_vec();
        split.wishes = Wish::among(lobby, &playing).into_iter().map(|wish| wish.outcome(&split)).collect();
        split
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
    fn measure(rules: &Rules, lobby: &Lobby, team: &[(PlayerId, Option<RoleId>)]) -> Self {
        let seat = |&(player, role): &(PlayerId, Option<RoleId>)| Seat {
            player,
            role,
            fit: role.map_or(Fit::Main, |role| lobby[player].fit(role)),
            strength: lobby[player].strength(rules, role),
        };
        let mut seats = team.iter().map(seat).collect_vec();
        seats.sort_by_key(|seat| (seat.role, std::cmp::Reverse(seat.strength), &lobby[seat.player].name));
        Self { strength: seats.iter().map(|seat| seat.strength).sum(), seats }
    }

    fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }
}

impl Lane {
    fn measure(rules: &Rules, lobby: &Lobby, teams: &[Team], role: RoleId) -> Self {
        let slots = rules.roles()[role.index()].slots as i64;
        let across_teams = |measure: &dyn Fn(&Seat) -> Points| {
            let on_role = |team: &Team| {
                team.seats.iter().filter(|seat| seat.role == Some(role)).map(measure).sum::<Points>().0
            };
            range(teams.iter().map(on_role))
        };
        // Rounded up, so that a lane is over a limit here exactly when it is in the search.
        let tier_gap =
            Points((across_teams(&|seat| lobby[seat.player].points_on(seat.role)) + slots - 1) / slots);
        let lopsided = rules.lane_warning.into_iter().chain(rules.lane_limit).any(|limit| tier_gap > limit);
        Self { role, gap: Points(across_teams(&|seat| seat.strength)), tier_gap, lopsided }
    }
}
