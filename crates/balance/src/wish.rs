//! Wishes to play together or apart, which are granted where that costs little.

use itertools::Itertools;

use crate::{Factor, Lobby, PlayedGame, PlayerId, Points, Rules, Split};

/// What a wish is worth, as a share of a team's total: half of the gap that is usually called unfair.
const WORTH_AS_A_SHARE: Factor = Factor(5);
/// Enough to settle a tie among players who are all alike.
const LEAST_WORTH: Points = Points(1_000_000);
/// After so many refusals in a row a wish grows no further.
const MOST_REFUSALS: usize = 3;

/// Players who would like to share a team, or not to. Unlike a party, it never leaves a lobby without a split.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Wish {
    /// Whoever wished comes first.
    pub players: Vec<PlayerId>,
    /// The wish is that no two of them share a team.
    #[cfg_attr(feature = "serde", serde(default))]
    pub apart: bool,
}

/// What became of a wish in one split.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct WishOutcome {
    /// The wish, without those who sit out.
    pub wish: Wish,
    /// Whether the teams are as wished.
    pub granted: bool,
}

impl Wish {
    /// A wish to share a team.
    pub fn together(players: impl IntoIterator<Item = PlayerId>) -> Self {
        Self::new(players, false)
    }

    /// A wish to be in different teams.
    pub fn apart(players: impl IntoIterator<Item = PlayerId>) -> Self {
        Self::new(players, true)
    }

    /// Either kind.
    pub fn new(players: impl IntoIterator<Item = PlayerId>, apart: bool) -> Self {
        Self { players: players.into_iter().collect(), apart }
    }

    /// The lobby's wishes that concern two or more of those who play. One that is returned counts once.
    pub(crate) fn among(lobby: &Lobby, playing: &[PlayerId]) -> Vec<Self> {
        let present = lobby.wishes.iter().map(|wish| {
            Self::new(wish.players.iter().copied().filter(|id| playing.contains(id)).unique(), wish.apart)
        });
        present
            .filter(|wish| wish.players.len() > 1)
            .unique_by(|wish| (wish.players.iter().copied().sorted().collect_vec(), wish.apart))
            .collect()
    }

    /// How much cost a wish is worth among these players. Ratings near 1500 have a large total and differ
    /// little, so it is also held to how far a player typically is from the mean.
    pub(crate) fn worth(rules: &Rules, lobby: &Lobby, playing: &[PlayerId], teams: usize) -> Points {
        let points = playing.iter().map(|&id| lobby[id].points_on(None)).collect_vec();
        let team_points = Points(points.iter().map(|points| points.0.abs()).sum::<i64>() / teams as i64);
        let worth = (team_points * WORTH_AS_A_SHARE).min(Points::mean_deviation(&points));
        (worth * rules.mean_role_weight()).rounded().max(LEAST_WORTH)
    }

    /// How many times its worth it weighs: once, and once more for each refusal since it was last granted.
    pub(crate) fn weight(&self, lobby: &Lobby, earlier: &[PlayedGame]) -> i64 {
        let was_granted = |game: &PlayedGame| {
            let sides = self.players.iter().filter_map(|&id| Some(game.seat_of(&lobby[id].name)?.0));
            // A team of one stands for a player who was busy in another game.
            let sides = sides.filter(|&side| game.teams[side].len() > 1).collect_vec();
            (sides.len() > 1).then(|| is_granted(self.apart, sides.into_iter()))
        };
        let refusals = earlier.iter().rev().filter_map(was_granted).take_while(|granted| !granted);
        1 + refusals.take(MOST_REFUSALS).count() as i64
    }

    pub(crate) fn outcome(self, split: &Split) -> WishOutcome {
        let sides = self.players.iter().filter_map(|&id| Some(split.find(id)?.0));
        WishOutcome { granted: is_granted(self.apart, sides), wish: self }
    }
}

/// Whether players on these sides have their wish.
pub(crate) fn is_granted(apart: bool, mut sides: impl Iterator<Item = usize> + Clone) -> bool {
    if apart { sides.tuple_combinations().all(|(one, other)| one != other) } else { sides.all_equal() }
}
