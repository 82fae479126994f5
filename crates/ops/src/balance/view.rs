//! The JSON of a balance. Its keys are the same in every language.

use evenmatch_balance::{Conflict, Fit, Outcome, PlayerId, RoleId, Split};
use serde::Serialize;
use utoipa::ToSchema;

use super::Balanced;
use crate::names;

/// The result of a balance.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct BalanceView {
    /// Repeats this result.
    pub seed: u64,
    /// The name of the rule set.
    pub rules: String,
    /// True only when it is proved that no split is better than the first.
    pub optimal: bool,
    /// No valid split costs less.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<f64>,
    /// Best first. Empty if there is no valid split.
    pub splits: Vec<SplitView>,
    /// What each party costs, where that could be proved.
    pub parties: Vec<PartyView>,
    /// After earlier games: how much more the first split costs than the best that ignores them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evening_cost: Option<f64>,
    /// With wishes, in an evening's first game: how much more the first split costs than the best that ignores them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wish_cost: Option<f64>,
    /// Where teams are kept: who has another team or role.
    pub moved: Vec<String>,
    /// Why there is no split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<ConflictView>,
    /// With a conflict: the split that breaks the least, if the teams can be filled at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<SplitView>,
    /// Sentences about the best split.
    pub remarks: Vec<String>,
    /// Sentences about what was skipped or assumed.
    pub notes: Vec<String>,
}

/// One way to seat the players.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct SplitView {
    /// The gap, plus the prices of lane differences and off-role players.
    pub cost: f64,
    /// The strongest team's `compared` total less the weakest's.
    pub gap: f64,
    /// How many players have a main role.
    pub main_roles: usize,
    /// Whether the gap is too wide for a fair game.
    pub unfair: bool,
    /// The first team's chance of winning, in a league.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<f64>,
    /// Who sits out.
    pub bench: Vec<String>,
    /// By side. Of two, the first is blue.
    pub teams: Vec<TeamView>,
    /// Each role, compared across the teams.
    pub lanes: Vec<LaneView>,
    /// The rules that this split breaks, in words.
    pub breaks: Vec<String>,
    /// All that is wrong with it, in words: those rules, lopsided lanes, an unfair gap and unlike teams.
    pub warnings: Vec<String>,
    /// What its players should know, in words: a role to take in turns, or how an extra player counts.
    pub arrangements: Vec<String>,
    /// Each wish that concerns two or more of those who play.
    pub wishes: Vec<WishView>,
}

/// What became of a wish.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct WishView {
    /// Whoever wished comes first.
    pub players: Vec<String>,
    /// Whether they wished to be in different teams.
    pub apart: bool,
    /// Whether the teams are as wished.
    pub granted: bool,
}

/// One side.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TeamView {
    /// The sum of its players' strengths.
    pub strength: f64,
    /// How many of its players count at once: all of them or, by average, as many as the smallest team has.
    pub counted: usize,
    /// The total that it is compared by: that of `counted` average members.
    pub compared: f64,
    /// In role order.
    pub players: Vec<SeatView>,
}

/// One player in a team.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct SeatView {
    /// In NFC, and a Riot ID as `name#tag`.
    pub name: String,
    /// The role's id, or null in a game without roles.
    pub role: Option<String>,
    /// What the player adds to the team's total.
    pub strength: f64,
    /// Tier points on this role.
    pub points: f64,
    /// Whether the role is not a main one.
    pub off_role: bool,
    /// Whether the player did not list the role at all.
    pub autofill: bool,
}

/// One role, compared across the teams.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LaneView {
    /// The role's id.
    pub role: String,
    /// The difference in strength.
    pub gap: f64,
    /// The difference in tier points.
    pub tier_gap: f64,
    /// Whether that is above the rule set's warning.
    pub lopsided: bool,
}

/// What the best split gives up to keep one party together.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PartyView {
    /// Its members.
    pub players: Vec<String>,
    /// The gap with the party, less the gap without.
    pub gap: f64,
    /// The cost with the party, less the cost without.
    pub cost: f64,
    /// Players autofilled for its sake.
    pub autofills: usize,
}

/// Why there is no split.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ConflictView {
    /// The cause, in words.
    pub message: String,
    /// The players whom it is about.
    pub players: Vec<String>,
    /// True if no split exists; false if none was found within the budget.
    pub proved: bool,
}

impl Balanced<'_> {
    /// The whole outcome.
    pub fn view(&self) -> BalanceView {
        let (solution, no_split) = match &self.teams.outcome {
            Outcome::Balanced(solution) => (Some(solution), None),
            Outcome::NoSplit(no_split) => (None, Some(no_split)),
        };
        let splits = self.teams.outcome.splits().iter().enumerate();
        let parties = solution.iter().flat_map(|solution| &solution.party_costs).map(|party| PartyView {
            players: self.name_list(&party.players),
            gap: party.gap.to_f64(),
            cost: party.cost.to_f64(),
            autofills: party.autofills,
        });
        BalanceView {
            seed: self.teams.seed,
            rules: self.teams.rules.name.clone(),
            optimal: solution.is_some_and(|solution| solution.optimal),
            lower_bound: solution.map(|solution| solution.lower_bound.to_f64()),
            splits: splits
                .map(|(index, split)| self.split_view(split, self.teams.win_chances.get(index).copied()))
                .collect(),
            parties: parties.collect(),
            evening_cost: solution.and_then(|solution| solution.evening_cost).map(|cost| cost.to_f64()),
            wish_cost: solution.and_then(|solution| solution.wish_cost).map(|cost| cost.to_f64()),
            moved: solution.map(|solution| self.name_list(&solution.moved)).unwrap_or_default(),
            conflict: no_split.map(|no_split| ConflictView {
                message: self.conflict(&no_split.conflict).say(self.voice),
                players: self.name_list(&no_split.conflict.players()),
                proved: no_split.conflict != Conflict::NoneFound,
            }),
            nearest: no_split.and_then(|no_split| Some(self.split_view(no_split.nearest.as_ref()?, None))),
            remarks: self.remarks(),
            notes: self.teams.notes.iter().map(|note| note.say(self.voice)).collect(),
        }
    }

    /// One split of this lobby.
    pub fn split_view(&self, split: &Split, win_chance: Option<f64>) -> SplitView {
        let role_id = |role: RoleId| names::role_id(&self.teams.rules, role);
        let teams = split.teams.iter().map(|team| {
            let players = team.seats.iter().map(|seat| SeatView {
                name: self.name(seat.player).to_owned(),
                role: seat.role.map(role_id),
                strength: seat.strength.to_f64(),
                points: self.lobby[seat.player].points_on(seat.role).to_f64(),
                off_role: seat.fit != Fit::Main,
                autofill: seat.fit == Fit::Autofill,
            });
            TeamView {
                strength: team.strength.to_f64(),
                counted: team.counted,
                compared: team.compared().to_f64(),
                players: players.collect(),
            }
        });
        let lanes = split.lanes.iter().map(|lane| LaneView {
            role: role_id(lane.role),
            gap: lane.gap.to_f64(),
            tier_gap: lane.tier_gap.to_f64(),
            lopsided: lane.lopsided,
        });
        let wishes = split.wishes.iter().map(|outcome| WishView {
            players: self.name_list(&outcome.wish.players),
            apart: outcome.wish.apart,
            granted: outcome.granted,
        });
        SplitView {
            cost: split.cost.to_f64(),
            gap: split.gap.to_f64(),
            main_roles: split.count(Fit::Main),
            unfair: split.unfair,
            win_chance,
            bench: self.name_list(&split.bench),
            teams: teams.collect(),
            lanes: lanes.collect(),
            arrangements: self.arrangements(split),
            wishes: wishes.collect(),
            warnings: self.warnings(split),
            breaks: split
                .breaks
                .iter()
                .map(|constraint| self.constraint(constraint, split.teams.len()).say(self.voice))
                .collect(),
        }
    }

    fn name_list(&self, players: &[PlayerId]) -> Vec<String> {
        players.iter().map(|&player| self.name(player).to_owned()).collect()
    }
}
