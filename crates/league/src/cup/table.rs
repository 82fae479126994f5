//! The table of a round robin.

use itertools::Itertools;
use serde::Serialize;

use super::FixtureState;
use crate::TeamId;

const POINTS_FOR_A_WIN: usize = 3;
const POINTS_FOR_A_DRAW: usize = 1;
const PARTS_OF_A_GOAL: f64 = 1e6;

/// What puts one of two teams of equal points ahead. They are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// The points from the fixtures among all the teams that are level on points.
    HeadToHead,
    /// Games won, less games lost.
    Games,
    /// Goals, rounds or points scored, less those conceded.
    Goals,
    /// The higher seed.
    Seed,
}

/// One team's decided fixtures.
#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    /// Which.
    pub team: TeamId,
    /// The fixtures that it won.
    pub wins: usize,
    /// Those that ended level.
    pub draws: usize,
    /// Those that it lost.
    pub losses: usize,
    /// Games won, less games lost.
    pub games: i64,
    /// Goals scored, less goals conceded.
    pub goals: f64,
    /// What puts it ahead of the next team, if their points are equal.
    pub tie_break: Option<TieBreak>,
}

impl TableRow {
    /// Its fixtures so far.
    pub fn played(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// Three for a win and one for a draw.
    pub fn points(&self) -> usize {
        POINTS_FOR_A_WIN * self.wins + POINTS_FOR_A_DRAW * self.draws
    }
}

/// Of the fixtures among these teams, in their order.
fn tally(teams: &[TeamId], fixtures: &[FixtureState]) -> Vec<TableRow> {
    let blank =
        |&team| TableRow { team, wins: 0, draws: 0, losses: 0, games: 0, goals: 0.0, tie_break: None };
    let mut rows = teams.iter().map(blank).collect_vec();
    for state in fixtures.iter().filter(|state| state.is_decided) {
        let [Some(one), Some(other)] =
            state.teams.map(|team| teams.iter().position(|&listed| Some(listed) == team))
        else {
            continue;
        };
        for (row, own, theirs) in [(one, 0, 1), (other, 1, 0)] {
            let row = &mut rows[row];
            let lead = state.score.wins[own] as i64 - state.score.wins[theirs] as i64;
            row.wins += usize::from(lead > 0);
            row.draws += usize::from(lead == 0);
            row.losses += usize::from(lead < 0);
            row.games += lead;
            row.goals += state.score.goals[own] - state.score.goals[theirs];
        }
    }
    // Unrounded, 0.1 + 0.2 would beat 0.3. Adding 0 keeps -0 from ranking below it.
    rows.iter_mut().for_each(|row| row.goals = (row.goals * PARTS_OF_A_GOAL).round() / PARTS_OF_A_GOAL + 0.0);
    rows
}

/// The table of a group, whose `teams` are in the order of their seeds.
pub(super) fn rank(teams: &[TeamId], fixtures: &[FixtureState]) -> Vec<TableRow> {
    let mut rows = tally(teams, fixtures);
    rows.sort_by_key(|row| std::cmp::Reverse(row.points()));
    for level in rows.chunk_by_mut(|a, b| a.points() == b.points()).filter(|level| level.len() > 1) {
        let among = tally(&level.iter().map(|row| row.team).collect_vec(), fixtures);
        let head_to_head =
            |row: &TableRow| among.iter().find(|own| own.team == row.team).map(TableRow::points);
        let comparisons = |a: &TableRow, b: &TableRow| {
            [
                (TieBreak::HeadToHead, head_to_head(b).cmp(&head_to_head(a))),
                (TieBreak::Games, b.games.cmp(&a.games)),
                (TieBreak::Goals, b.goals.total_cmp(&a.goals)),
            ]
            .into_iter()
            .find(|(_, order)| order.is_ne())
        };
        // The sorts are stable, so the seeds have the last word.
        level.sort_by(|a, b| comparisons(a, b).map_or(std::cmp::Ordering::Equal, |(_, order)| order));
        for index in 1..level.len() {
            let decisive = comparisons(&level[index - 1], &level[index]);
            level[index - 1].tie_break = Some(decisive.map_or(TieBreak::Seed, |(tie_break, _)| tie_break));
        }
    }
    rows
}
