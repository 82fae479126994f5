//! What a table ranks by, and what a result is worth in points.

use evenmatch_rating::{Points, Rater, Score, Settings, VisibleSettings};
use serde::{Deserialize, Serialize};

/// What a league's table ranks by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    /// Points that change only in a player's own games, and lean toward their rating.
    Points,
    /// The rating itself.
    Rating,
    /// The number of wins.
    Wins,
    /// Three points for a win and one for a draw.
    #[serde(rename = "3-1-0")]
    ThreeOneZero,
}

impl Ranking {
    /// Its name in JSON and at the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Rating => "rating",
            Self::Wins => "wins",
            Self::ThreeOneZero => "3-1-0",
        }
    }

    /// Whether score difference breaks its ties.
    pub fn counts_scores(self) -> bool {
        matches!(self, Self::Wins | Self::ThreeOneZero)
    }
}

/// What one match did to the figure that a table shows for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PointsChange {
    /// The figure before the match.
    pub before: i64,
    /// The figure after it.
    pub after: i64,
}

impl PointsChange {
    /// Negative for a loss of points.
    pub fn gain(self) -> i64 {
        self.after - self.before
    }
}

/// A change of points, with what explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Movement {
    /// The change.
    pub points: PointsChange,
    /// The part of it that is due to the player's rating. The rest is what the result gives anybody.
    pub pull: i64,
}

/// How a rating system's numbers lie beside points.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Scale {
    /// A newcomer's rating. Points start there too, so that a member can compare the two.
    start: f64,
    /// Points for each unit of rating: 1, unless the system has been given another scale.
    stretch: f64,
}

/// What one result adds to a player's points.
pub(crate) struct Award {
    pub(crate) total: i64,
    pub(crate) pull: i64,
}

impl Scale {
    pub(crate) fn of(rater: &Rater) -> Self {
        // These say how large a gap gives which odds, in the systems that let a league choose.
        let unit = |settings: Settings| {
            let named = settings.list().into_iter().find(|setting| matches!(setting.name, "scale" | "beta"));
            named.map(|setting| setting.value).filter(|&value| value > 0.0)
        };
        let units = unit(rater.settings().system().into()).zip(unit(rater.settings()));
        Self { start: rater.newcomer().rating.0, stretch: units.map_or(1.0, |(usual, own)| usual / own) }
    }

    pub(crate) fn starting_points(self) -> i64 {
        self.start.round() as i64
    }

    /// For a player who has `gained` points so far, and beat this `share` of the other teams.
    pub(crate) fn award(self, gained: i64, rating: f64, share: f64) -> Award {
        let settings = VisibleSettings::default();
        let gap = gained as f64 - (rating - self.start) * self.stretch;
        let score = Score::new(share).unwrap_or(Score::DRAW);
        let [plain, pulled] = [0.0, gap].map(|gap| settings.change(Points(gap), score).0);
        // In a free-for-all the pull could outweigh a place, and the last of several would be paid.
        let keep_sign = |points: i64| match share {
            0.5 => points,
            ..0.5 => points.min(-1),
            _ => points.max(1),
        };
        let base = keep_sign(plain.round() as i64);
        let total = keep_sign(base + (pulled - plain).round() as i64);
        Award { total, pull: total - base }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: Scale = Scale { start: 1500.0, stretch: 1.0 };

    #[test]
    fn a_result_has_a_fixed_worth_and_the_rating_adds_to_it() {
        for (rating, share, total, pull) in [
            (1500.0, 1.0, 20, 0),
            (1540.0, 1.0, 23, 3),
            (1540.0, 0.0, -17, 3),
            (1460.0, 0.5, -3, -3),
            (9000.0, 0.0, -8, 12),
            (0.0, 1.0, 8, -12),
            (1500.0, 0.75, 10, 0),
            (1500.0, 0.501, 1, 0),
            (9000.0, 1.0 / 3.0, -1, 6),
        ] {
            let award = USUAL.award(0, rating, share);
            assert_eq!((award.total, award.pull), (total, pull), "{rating} {share}");
        }
    }

    #[test]
    fn a_system_on_another_scale_pulls_as_hard() {
        let mut settings = Settings::from(evenmatch_rating::System::Elo);
        settings.set("scale=40").unwrap();
        settings.set("start=100").unwrap();
        let scale = Scale::of(&Rater::new(settings).unwrap());
        assert_eq!((scale.starting_points(), scale.award(0, 104.0, 1.0).total), (100, 23));
    }
}
