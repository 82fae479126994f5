//! Ratings, points and win counts. The ratings are what rating the league's games in a file would give.

use evenmatch_rating::{Lineup, Match, Rater, Rating, Role, SettingError, Time};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::points::Scale;
use crate::{Expected, Game, Movement, PlayerId, PointsChange, Ranking, Seconds, Settings, Tally};

/// Raised whenever saved standings would differ from a replay. The rater checks its own part.
const STATE_VERSION: u32 = 3;
/// Begins a match's packed changes. Those of version 1 began with a number of seats, which is never 0.
const CHANGES_MARK: (u8, u32) = (0, STATE_VERSION);

/// The standings after some games.
#[derive(Clone, Debug)]
pub struct Standings {
    rater: Rater,
    /// The rater numbers roles by their place here.
    roles: Vec<String>,
    ranking: Ranking,
    scale: Scale,
    totals: Vec<Totals>,
}

/// What one player's games add up to.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Totals {
    tally: Tally,
    /// Points since the start.
    gained: i64,
    score_difference: Option<f64>,
    last_played: Option<Seconds>,
}

/// One player's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Whose it is.
    pub player: PlayerId,
    /// Their rating.
    pub rating: f64,
    /// One standard deviation of it, in the systems that keep one.
    pub uncertainty: Option<f64>,
    /// Their results.
    pub tally: Tally,
    /// What the table shows for them, under its ranking.
    pub points: i64,
    /// Their teams' scores less their best opponents', if any of their games has scores.
    pub score_difference: Option<f64>,
    /// When their last game with a date was played.
    pub last_played: Option<Seconds>,
}

/// What one match did to one rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatingChange {
    /// The rating before the match.
    pub before: f64,
    /// The rating after it.
    pub after: f64,
}

/// All that one match did to one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatChange {
    /// To their all-time rating.
    pub rating: RatingChange,
    /// In the table of all time.
    pub all_time: Movement,
    /// In the table of the match's season, if it has one.
    pub season: Option<Movement>,
}

/// All that a replay finds out about one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchChange {
    /// In the order of [`Game::seats`].
    pub seats: Vec<SeatChange>,
    /// What the strengths before it expected.
    pub expected: Expected,
}

/// Saved standings cannot take this game without their history: recall it, or replay it into new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedsReplay;

impl SeatChange {
    /// In the match's own table: its season's or, if it has none, that of all time.
    pub fn in_own_table(&self) -> Movement {
        self.season.unwrap_or(self.all_time)
    }
}

impl MatchChange {
    /// Compact and exact.
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(&(CHANGES_MARK, self)).expect("every part has a known length")
    }

    /// Restores [`Self::pack`], unless the bytes are from another version.
    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let (CHANGES_MARK, rest) = postcard::take_from_bytes(bytes).ok()? else { return None };
        postcard::from_bytes(rest).ok()
    }
}

impl Standings {
    /// Standings before any game.
    pub fn new(settings: &Settings) -> Result<Self, SettingError> {
        let rater = Rater::new(settings.rating)?;
        let scale = Scale::of(&rater);
        Ok(Self { rater, roles: Vec::new(), ranking: settings.ranked_by(), scale, totals: Vec::new() })
    }

    /// Counts the next game, and gives the changes for each seat in the order of [`Game::seats`].
    ///
    /// Panics if the game fails [`Game::check`].
    pub fn record(&mut self, game: &Game) -> Result<Vec<(RatingChange, Movement)>, NeedsReplay> {
        for (player, prior) in game.seats().filter_map(|seat| Some((seat.player, seat.prior?))) {
            // The rater refuses a prior for anyone who has played, which is the rule here too.
            let _ = self.rater.set_prior(player, Rating(prior));
        }
        let lines: Vec<_> = game.seats().map(|seat| self.line(seat.player)).collect();
        let rated = self.rated(game).expect("games are checked before they count");
        self.rater.record(&rated).map_err(|_| NeedsReplay)?;

        let (outcomes, shares, margins) = (game.outcomes(), game.scores(), margins(game));
        let sides =
            game.teams.iter().enumerate().flat_map(|(side, team)| team.seats.iter().map(move |_| side));
        let count = |(before, side): (Standing, usize)| {
            let index = before.player.index();
            if self.totals.len() <= index {
                self.totals.resize(index + 1, Totals::default());
            }
            let totals = &mut self.totals[index];
            let award = self.scale.award(totals.gained, before.rating, shares[side]);
            totals.gained += award.total;
            totals.tally.add(outcomes[side]);
            if let Some(margins) = &margins {
                *totals.score_difference.get_or_insert(0.0) += margins[side];
            }
            if !game.undated {
                totals.last_played = Some(game.played_at);
            }
            let after = self.line(before.player);
            let points = PointsChange { before: before.points, after: after.points };
            let pull = if self.ranking == Ranking::Points { award.pull } else { 0 };
            (RatingChange { before: before.rating, after: after.rating }, Movement { points, pull })
        };
        Ok(lines.into_iter().zip(sides).map(count).collect())
    }

    /// Whether a refit lies a few games ahead that [`Self::recall`] could prepare now.
    pub fn wants_history(&self) -> bool {
        self.rater.wants_history()
    }

    /// Hands saved standings the games that they have counted, after which they take any game.
    pub fn recall<'a>(&mut self, games: impl Iterator<Item = &'a Game>) -> Result<(), NeedsReplay> {
        let history = games.map(|game| self.rated(game)).try_collect().map_err(|_| NeedsReplay)?;
        self.rater.recall(history).map_err(|_| NeedsReplay)
    }

    /// One player's line, whether or not they have played.
    pub fn line(&self, player: PlayerId) -> Standing {
        let estimate = self.rater.estimate(player);
        let Totals { tally, gained, score_difference, last_played } =
            self.totals.get(player.index()).copied().unwrap_or_default();
        Standing {
            player,
            rating: estimate.rating.0,
            uncertainty: estimate.uncertainty.map(|points| points.0),
            tally,
            points: match self.ranking {
                Ranking::Points => self.scale.starting_points() + gained,
                Ranking::Rating => estimate.rating.0.round() as i64,
                Ranking::Wins => tally.wins.into(),
                Ranking::ThreeOneZero => 3 * i64::from(tally.wins) + i64::from(tally.draws),
            },
            // Sums of decimals must still tie, and adding zero turns a rounded -0 into 0.
            score_difference: score_difference.map(|sum| (sum * 1e6).round() / 1e6 + 0.0),
            last_played,
        }
    }

    /// When the last game with a date was played.
    pub(crate) fn last_played(&self) -> Option<Seconds> {
        self.totals.iter().filter_map(|totals| totals.last_played).max()
    }

    pub(crate) fn has_scores(&self) -> bool {
        self.totals.iter().any(|totals| totals.score_difference.is_some())
    }

    /// How many games have been counted.
    pub fn matches(&self) -> u64 {
        self.rater.matches_recorded()
    }

    /// The state, for a cache.
    pub fn to_bytes(&self) -> Vec<u8> {
        let own = (STATE_VERSION, (&self.roles, self.ranking, self.scale, &self.totals));
        let mut bytes = postcard::to_allocvec(&own).expect("every part has a known length");
        bytes.extend(self.rater.to_bytes());
        bytes
    }

    /// Restores [`Self::to_bytes`], unless the bytes are damaged or from another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (STATE_VERSION, rest) = postcard::take_from_bytes(bytes).ok()? else { return None };
        let ((roles, ranking, scale, totals), rest) = postcard::take_from_bytes(rest).ok()?;
        Some(Self { rater: Rater::from_bytes(rest).ok()?, roles, ranking, scale, totals })
    }

    fn rated(&mut self, game: &Game) -> Result<Match, evenmatch_rating::MatchError> {
        let mut seat = |seat: &crate::Seat| evenmatch_rating::Seat {
            player: seat.player,
            role: seat.role.as_deref().and_then(|role| self.role_number(role)),
        };
        let teams = game.teams.iter().map(|team| team.seats.iter().map(&mut seat).collect::<Vec<_>>());
        let mut lineup = Lineup::new(teams)?.at((!game.undated).then(|| Time::from_seconds(game.played_at)));
        if let Some(side) = game.first_side {
            lineup = lineup.with_first_side(side)?;
        }
        let rated = lineup.ranked(game.teams.iter().map(|team| team.rank))?;
        let scores = game.teams.iter().map(|team| team.score.filter(|score| score.is_finite()));
        match scores.collect::<Option<Vec<_>>>() {
            Some(scores) => rated.with_scores(scores),
            None => Ok(rated),
        }
    }

    /// `None` past the 256 roles that a rater tells apart.
    fn role_number(&mut self, role: &str) -> Option<Role> {
        let index = self.roles.iter().position(|known| known == role).unwrap_or(self.roles.len());
        let number = u8::try_from(index).ok()?;
        if index == self.roles.len() {
            self.roles.push(role.to_owned());
        }
        Some(Role(number))
    }
}

/// Each team's score less the highest of the others', if all have one.
fn margins(game: &Game) -> Option<Vec<f64>> {
    let scores: Vec<f64> = game.teams.iter().map(|team| team.score).collect::<Option<_>>()?;
    let (best, second) = scores.iter().copied().k_largest_by(2, f64::total_cmp).collect_tuple()?;
    Some(scores.iter().map(|&score| score - if score == best { second } else { best }).collect())
}
