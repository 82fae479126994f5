//! Showing people how their ratings move.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Estimate, Match, PlayerId, Points, Probability, Rater, RaterError, Rating, Score, Time};

/// A rating on either side of a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Change {
    /// Before the match.
    pub before: Rating,
    /// After it.
    pub after: Rating,
    /// The points moved.
    pub points: Points,
}

impl Change {
    fn new(before: Rating, after: Rating) -> Self {
        Self { before, after, points: after - before }
    }
}

/// Why one player's rating moved as it did in one match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The player's team in the lineup.
    pub team: usize,
    /// The mean rating of that team beforehand.
    pub team_rating: Rating,
    /// The mean rating of everyone else beforehand.
    pub opponent_rating: Rating,
    /// The forecast: the share of the other teams that this one was expected to beat.
    pub expected: Probability,
    /// The share that it did beat.
    pub score: Score,
    /// The player's rating.
    pub rating: Change,
    /// Its uncertainty before the match, in the systems that keep one.
    pub uncertainty_before: Option<Points>,
    /// Its uncertainty after the match.
    pub uncertainty_after: Option<Points>,
    /// The player's visible points, if those are on.
    pub visible: Option<Change>,
    /// Visible points minus rating beforehand, which is what set the points on offer.
    pub visible_gap: Option<Points>,
    /// Whether `auto` refitted at this match, so that the change includes a revision of the past.
    pub refitted: bool,
}

/// A player's rating after one of their matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct RatingPoint {
    /// The index of the match among those given.
    pub index: usize,
    /// When it was played, if known.
    pub time: Option<Time>,
    /// How the player's team did.
    pub score: Score,
    /// The rating and its uncertainty afterwards.
    pub estimate: Estimate,
    /// The points that the match moved.
    pub change: Points,
    /// The visible points afterwards, if those are on.
    pub visible: Option<Rating>,
}

/// What is at stake in a duel for a player who is ahead by `gap`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct GapRow {
    /// The player's rating minus the opponent's.
    pub gap: Points,
    /// The player's chance.
    pub chance: Probability,
    /// The player's change on a win.
    pub win: Points,
    /// The player's change on a draw.
    pub draw: Points,
    /// The player's change on a loss, which is negative.
    pub loss: Points,
}

impl Rater {
    /// Records a match, and says what it did to one of its players.
    pub fn record_explained(&mut self, game: &Match, player: PlayerId) -> Result<Explanation, RaterError> {
        let lineup = game.lineup();
        let team = lineup.team_of(player).ok_or(RaterError::NotInMatch(player))?;
        let mean_rating = |own_team: bool| {
            let teams = lineup.teams().enumerate().filter(|&(index, _)| (index == team) == own_team);
            let seats = teams.flat_map(|(_, seats)| seats);
            let total: f64 = seats.clone().map(|seat| self.estimate(seat.player).rating.0).sum();
            Rating(total / seats.count() as f64)
        };
        let (team_rating, opponent_rating) = (mean_rating(true), mean_rating(false));
        let expected = self.forecast(lineup).expected(team);
        let (before, visible_before) = (self.estimate(player), self.visible(player));
        self.record(game)?;
        let (after, visible_after) = (self.estimate(player), self.visible(player));
        Ok(Explanation {
            team,
            team_rating,
            opponent_rating,
            expected,
            score: game.score(team),
            rating: Change::new(before.rating, after.rating),
            uncertainty_before: before.uncertainty,
            uncertainty_after: after.uncertainty,
            visible: visible_before.zip(visible_after).map(|(from, to)| Change::new(from, to)),
            visible_gap: visible_before.map(|visible| visible - before.rating),
            refitted: self.learned().is_some_and(|it| it.fitted_on == self.matches_recorded()),
        })
    }

    /// Records matches, and gives the rating history of each of `players`, in the order given.
    pub fn record_histories(
        &mut self,
        games: &[Match],
        players: &[PlayerId],
    ) -> Result<Vec<Vec<RatingPoint>>, RaterError> {
        self.record_histories_of_each(games, players)
    }

    /// As [`Self::record_histories`], for matches that are not held in memory all at once.
    pub fn record_histories_of_each(
        &mut self,
        games: impl IntoIterator<Item = impl Borrow<Match>>,
        players: &[PlayerId],
    ) -> Result<Vec<Vec<RatingPoint>>, RaterError> {
        let mut histories: BTreeMap<_, _> = players.iter().map(|&id| (id, Vec::new())).collect();
        for (index, game) in games.into_iter().enumerate() {
            let game = game.borrow();
            let mut followed = Vec::new();
            for (team, seats) in game.lineup().teams().enumerate() {
                for seat in seats.iter().filter(|seat| histories.contains_key(&seat.player)) {
                    followed.push((seat.player, game.score(team), self.estimate(seat.player)));
                }
            }
            self.record(game)?;
            for (player, score, before) in followed {
                let estimate = self.estimate(player);
                histories.entry(player).or_default().push(RatingPoint {
                    index,
                    time: game.lineup().time(),
                    score,
                    estimate,
                    change: estimate.rating - before.rating,
                    visible: self.visible(player),
                });
            }
        }
        Ok(players.iter().map(|player| histories[player].clone()).collect())
    }

    /// The median uncertainty of those who have played, or else a newcomer's.
    pub fn typical_uncertainty(&self) -> Option<Points> {
        let mut all: Vec<_> = self.standings().iter().filter_map(|line| line.estimate.uncertainty).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        all.get(all.len() / 2).copied().or_else(|| self.newcomer().uncertainty)
    }

    /// Win chance and points by rating gap, against an opponent at the starting rating.
    ///
    /// Both players have the given uncertainty, or else [`Self::typical_uncertainty`].
    pub fn gap_table(
        &self,
        gaps: impl IntoIterator<Item = Points>,
        uncertainty: Option<Points>,
    ) -> Result<Vec<GapRow>, RaterError> {
        let [player, opponent] = [0, 1].map(PlayerId);
        let [win, draw, loss] = [Score::WIN, Score::DRAW, Score::LOSS]
            .map(|score| Match::duel(player, opponent, score).expect("the two players differ"));
        let uncertainty = uncertainty.or_else(|| self.typical_uncertainty());
        let start = self.newcomer().rating;
        let row = |gap| {
            let mut pair = self.blank();
            pair.set_rating(player, start + gap, uncertainty)?;
            pair.set_rating(opponent, start, uncertainty)?;
            let change = |game| Ok(pair.clone().record_explained(game, player)?.rating.points);
            Ok(GapRow {
                gap,
                chance: pair.forecast(win.lineup()).chance(0, 1),
                win: change(&win)?,
                draw: change(&draw)?,
                loss: change(&loss)?,
            })
        };
        gaps.into_iter().map(row).collect()
    }
}
