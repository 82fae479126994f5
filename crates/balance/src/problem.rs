//! A lobby reduced to the numbers that every search engine works on.
//!
//! All teams have the same size here. Uneven teams are padded with blanks of no strength, and a
//! game without roles has one role with a slot for each player. Where a role's slots may vary, a
//! blank has a seat but fills no slot.

use std::cmp::Reverse;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use crate::likeness::rank_gaps;
use crate::lineup::{Quota, some_lineup};
use crate::score::Score;
use crate::wish::is_granted;

/// A set of roles, a bit each.
pub(crate) type RoleSet = u16;

/// Where one player sits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub(crate) team: u8,
    pub(crate) role: u8,
}

impl Place {
    pub(crate) fn new(team: usize, role: usize) -> Self {
        Self { team: team as u8, role: role as u8 }
    }

    pub(crate) fn team(self) -> usize {
        usize::from(self.team)
    }

    pub(crate) fn role(self) -> usize {
        usize::from(self.role)
    }
}

/// One player on one role.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Casting {
    /// In grains.
    pub(crate) strength: i64,
    /// Tier points, which the lane limit is about.
    pub(crate) points: i64,
    pub(crate) score: Score,
}

/// What ties one player to particular roles or to a team.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leeway {
    pub(crate) main_roles: RoleSet,
    /// The roles that need no autofill.
    pub(crate) listed_roles: RoleSet,
    /// The roles that break no constraint.
    pub(crate) allowed_roles: RoleSet,
    pub(crate) pinned_team: Option<u8>,
    /// The seat to stay in, where teams are kept.
    pub(crate) home: Option<Place>,
}

/// Players of whom no team should have more than `cap`: those to keep apart, the unranked,
/// blanks, or a team of an earlier game.
#[derive(Clone, Debug)]
pub(crate) struct Spread {
    pub(crate) members: Vec<usize>,
    pub(crate) cap: usize,
    /// For each player over the cap.
    pub(crate) price: Score,
}

impl Spread {
    pub(crate) fn price_of(&self, in_one_team: usize) -> Score {
        self.price * in_one_team.saturating_sub(self.cap) as i64
    }
}

/// A wish, and what it costs to refuse it.
#[derive(Clone, Debug)]
pub(crate) struct PricedWish {
    pub(crate) members: Vec<usize>,
    pub(crate) apart: bool,
    pub(crate) price: Score,
}

impl PricedWish {
    #[inline]
    pub(crate) fn price_in(&self, team_of: impl Fn(usize) -> usize + Clone) -> Score {
        let teams = self.members.iter().copied().map(team_of);
        self.price * i64::from(!is_granted(self.apart, teams))
    }

    /// What is already lost, with so many of its members in one team and so many outside it.
    #[inline]
    pub(crate) fn price_with(&self, inside: u32, outside: u32) -> Score {
        let is_refused = if self.apart { inside > 1 } else { inside > 0 && outside > 0 };
        self.price * i64::from(is_refused)
    }

    /// What is already lost, with these sets of players seated in two teams.
    #[inline]
    pub(crate) fn price_between(&self, blue: u64, red: u64) -> Score {
        let members = mask(&self.members);
        let [blues, reds] = [blue, red].map(|team| (team & members).count_ones());
        self.price_with(blues.max(reds), blues.min(reds))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) teams: usize,
    /// The most slots in each team, by role.
    pub(crate) slots: Vec<usize>,
    /// By role, where slots may vary. Otherwise it is empty, and every slot is filled.
    pub(crate) quotas: Vec<Quota>,
    /// Whether the teams differ in size and are compared by their average.
    pub(crate) averaged: bool,
    /// Without roles: the cost of one grain of difference between like-ranked players.
    pub(crate) rank_price: i64,
    /// Whether those differences settle ties.
    pub(crate) prefers_like: bool,
    pub(crate) has_lanes: bool,
    /// Players from this index on are blanks.
    pub(crate) real_players: usize,
    /// By player, then role.
    pub(crate) castings: Vec<Casting>,
    pub(crate) leeways: Vec<Leeway>,
    /// Pairs who share a team: the strongest of a party with each other member.
    pub(crate) partners: Vec<(usize, usize)>,
    pub(crate) spreads: Vec<Spread>,
    pub(crate) wishes: Vec<PricedWish>,
    /// The greatest common divisor of all strengths. Counting in it lets bounds round up.
    pub(crate) grain: i64,
    /// The cost of one grain of difference within a lane.
    pub(crate) lane_price: i64,
    pub(crate) lane_limit: Option<i64>,
    pub(crate) off_role_cost: i64,
    /// The widest gap, as [`Self::gap_score`] takes it, that keeping the teams or granting a wish may leave.
    pub(crate) fair_gap: Option<i64>,
}

impl Problem {
    pub(crate) fn players(&self) -> usize {
        self.leeways.len()
    }

    pub(crate) fn roles(&self) -> usize {
        self.slots.len()
    }

    pub(crate) fn team_size(&self) -> usize {
        self.players() / self.teams
    }

    #[inline]
    pub(crate) fn is_flexible(&self) -> bool {
        !self.quotas.is_empty()
    }

    /// The role of each seat in a team or, where slots may vary, one way to give them.
    pub(crate) fn seat_roles(&self) -> Vec<usize> {
        if self.is_flexible() {
            return some_lineup(&self.quotas, self.team_size());
        }
        (0..self.roles()).flat_map(|role| std::iter::repeat_n(role, self.slots[role])).collect()
    }

    #[inline]
    pub(crate) fn casting(&self, player: usize, role: usize) -> &Casting {
        &self.castings[player * self.roles() + role]
    }

    /// A player's strength summed over all roles: enough to sort players by.
    pub(crate) fn might(&self, player: usize) -> i64 {
        (0..self.roles()).map(|role| self.casting(player, role).strength).sum()
    }

    /// Whether anything tells this team from the others.
    pub(crate) fn is_named(&self, team: usize) -> bool {
        self.leeways.iter().any(|leeway| {
            leeway.pinned_team == Some(team as u8) || leeway.home.is_some_and(|home| home.team() == team)
        })
    }

    pub(crate) fn keeps_teams(&self) -> bool {
        self.leeways.iter().any(|leeway| leeway.home.is_some())
    }

    /// What a place costs beyond its role: a broken pin, or a move from home.
    #[inline]
    pub(crate) fn side_score(&self, player: usize, place: Place) -> Score {
        let leeway = &self.leeways[player];
        let unpinned = leeway.pinned_team.is_some_and(|team| team != place.team);
        let moved = leeway.home.is_some_and(|home| home != place);
        Score::BROKEN * i64::from(unpinned) + Score::MOVED * i64::from(moved)
    }

    /// What multiplies a team's total before it is compared. Averages are cross-multiplied, to stay whole.
    #[inline]
    pub(crate) fn team_weight(&self, is_short: bool) -> i64 {
        if self.averaged { self.team_size() as i64 - i64::from(!is_short) } else { 1 }
    }

    #[inline]
    pub(crate) fn gap_cost(&self, gap: i64) -> i64 {
        if self.averaged {
            (i128::from(gap) * i128::from(self.grain) / self.team_size() as i128) as i64
        } else {
            gap * self.grain
        }
    }

    /// The score of a difference between totals, in grains and with their weights.
    #[inline]
    pub(crate) fn gap_score(&self, gap: i64) -> Score {
        let unfair = self.fair_gap.is_some_and(|fair| gap > fair);
        Score::cost(self.gap_cost(gap)) + Score::UNFAIR * i64::from(unfair)
    }

    /// The score of a lane whose strongest and weakest teams differ by this much.
    #[inline]
    pub(crate) fn lane_score(&self, role: usize, strength_range: i64, points_range: i64) -> Score {
        let over = self.lane_limit.is_some_and(|limit| points_range > limit * self.slots[role] as i64);
        Score::cost(strength_range * self.lane_price) + Score::BROKEN * i64::from(over)
    }

    /// The one definition of a seating's score. Engines only bound it, or track it by steps.
    pub(crate) fn score(&self, seating: &[Place]) -> Score {
        let mut score = Score::ZERO;
        let mut lanes: SmallVec<[_; 16]> = smallvec![(0, 0); self.roles() * self.teams];
        let mut totals: SmallVec<[_; 4]> = smallvec![0; self.teams];
        for (player, &place) in seating.iter().enumerate() {
            let casting = self.casting(player, place.role());
            score += casting.score + self.side_score(player, place);
            let lane = &mut lanes[place.role() * self.teams + place.team()];
            *lane = (lane.0 + casting.strength, lane.1 + casting.points);
            totals[place.team()] += casting.strength;
        }
        let (players, blanks) = seating.split_at(self.real_players);
        let weight = |team: usize| self.team_weight(blanks.iter().any(|blank| blank.team() == team));
        score +=
            self.gap_score(range(totals.into_iter().enumerate().map(|(team, total)| total * weight(team))));
        score += self.lineup_score(players) + self.rank_score(players);
        for (role, lane) in lanes.chunks(self.teams).enumerate() {
            score += self.lane_score(role, range(lane.iter().map(|l| l.0)), range(lane.iter().map(|l| l.1)));
        }
        let parted = self.partners.iter().filter(|&&(a, b)| seating[a].team != seating[b].team);
        score += Score::BROKEN * parted.count() as i64;
        for spread in &self.spreads {
            let teams = spread.members.iter().map(|&member| seating[member].team).sorted_unstable();
            score += teams.dedup_with_count().map(|(count, _)| spread.price_of(count)).sum();
        }
        score + self.wishes.iter().map(|wish| wish.price_in(|member| seating[member].team())).sum()
    }

    fn lineup_score(&self, players: &[Place]) -> Score {
        if !self.is_flexible() {
            return Score::ZERO;
        }
        let mut heads = vec![0; self.roles() * self.teams];
        for place in players {
            heads[place.role() * self.teams + place.team()] += 1;
        }
        self.quotas.iter().zip(heads.chunks(self.teams)).map(|(quota, heads)| quota.score(heads)).sum()
    }

    fn rank_score(&self, players: &[Place]) -> Score {
        if self.rank_price == 0 && !self.prefers_like {
            return Score::ZERO;
        }
        let strengths =
            players.iter().enumerate().map(|(player, place)| (place.team, self.casting(player, 0).strength));
        let by_team = strengths.sorted_unstable_by_key(|&(team, strength)| (team, Reverse(strength)));
        let mut teams = vec![Vec::with_capacity(self.team_size()); self.teams];
        for (team, strength) in by_team {
            teams[usize::from(team)].push(strength);
        }
        let gaps = rank_gaps(teams.iter());
        Score { reluctance: gaps * i64::from(self.prefers_like), ..Score::cost(gaps * self.rank_price) }
    }
}

/// The greatest value less the least.
#[inline]
pub(crate) fn range(values: impl Iterator<Item = i64>) -> i64 {
    let (low, high) =
        values.fold((i64::MAX, i64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    high.saturating_sub(low).max(0)
}

/// A set of players, a bit each.
#[inline]
pub(crate) fn mask(players: &[usize]) -> u64 {
    players.iter().fold(0, |set, player| set | 1 << player)
}

/// The indices of the bits that are set, lowest first.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let lowest = set.trailing_zeros() as usize;
            set &= set - 1;
            lowest
        })
    })
}
