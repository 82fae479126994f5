//! By how much one of two teams won.

use serde::{Deserialize, Serialize};

use crate::Team;
use crate::average::{Average, standardised};

/// No score is larger, so that its square is still a number.
const MAX_SCORE: f64 = 1e12;

/// Kills stand in for a score while their margin is on the winner's side by this many standard deviations, on
/// average. It is 0.8 if the winner always has more, and 0 if kills have nothing to do with winning.
const LEAST_AGREEMENT: f64 = 0.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Margins {
    /// The mean squares of the margins so far.
    scores: Average,
    kills: Average,
    agreement: Average,
}

impl Margins {
    pub(crate) fn new() -> Self {
        Self { scores: Average::default(), kills: Average::default(), agreement: Average::assumed(0.7, 4.0) }
    }

    /// The first team's lead in standard deviations: in the score or, without one, in its share of the kills.
    pub(crate) fn measure(&mut self, [first, second]: [&Team; 2]) -> Option<f64> {
        let sign = 2.0 * first.outcome_against(second) - 1.0;
        if let Some((own, other)) = score(first).zip(score(second)) {
            // The result gives the sign, as the lower score wins in some games.
            return in_deviations(sign * (own - other).abs(), &mut self.scores);
        }
        let (own, other) = kills(first).zip(kills(second)).filter(|(own, other)| own + other > 0.0)?;
        let margin = in_deviations((own - other) / (own + other), &mut self.kills)?;
        if sign != 0.0 {
            self.agreement.add(sign * margin);
        }
        (self.agreement.mean >= LEAST_AGREEMENT).then_some(margin)
    }
}

fn in_deviations(lead: f64, square: &mut Average) -> Option<f64> {
    square.add(lead * lead);
    standardised(lead, square.mean)
}

fn score(team: &Team) -> Option<f64> {
    team.score.filter(|score| score.abs() <= MAX_SCORE)
}

fn kills(team: &Team) -> Option<f64> {
    let kills = team.seats.iter().map(|seat| seat.statistic("kills"));
    kills.map(|kills| kills.filter(|kills| (0.0..=MAX_SCORE).contains(kills))).sum()
}
