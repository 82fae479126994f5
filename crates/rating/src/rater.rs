//! The one interface to every system.

use serde::{Deserialize, Serialize};

use crate::auto::Auto;
use crate::model::{ByPlayer, Model};
use crate::system::for_any_system;
use crate::systems::{Elo, Glicko2, Ladder, WengLin};
use crate::{
    Forecast, Learned, Lineup, Match, PlayerId, Points, Rating, Role, SettingError, Settings, System,
    VisibleSettings,
};

/// What a system believes about a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The rating to show. A win never lowers it.
    pub rating: Rating,
    /// One standard deviation, in the systems that keep one.
    pub uncertainty: Option<Points>,
}

/// How much better a player is in one role than overall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct RoleOffset {
    /// To be added to the player's rating. It starts at zero and moves with results.
    pub offset: Points,
    /// One standard deviation of the offset.
    pub uncertainty: Points,
    /// Matches played in the role.
    pub matches: u32,
}

/// A line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Standing {
    /// Whose it is.
    pub player: PlayerId,
    /// Their rating and its uncertainty.
    pub estimate: Estimate,
    /// Their visible points, if those are on.
    pub visible: Option<Rating>,
    /// Matches played.
    pub matches: u32,
}

/// Why a rater refused something. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RaterError {
    /// See [`Rater::needs_history`].
    #[error("the next match refits the settings, so the history must be replayed into a new rater")]
    NeedsHistory,
    /// A prior came after this player's first match.
    #[error("player {} has already played, so a prior needs a replay", .0.0)]
    AlreadyPlayed(PlayerId),
    /// This rating or uncertainty is not a number, is beyond a million, or is a negative uncertainty.
    #[error("{0} is out of range for a rating or its uncertainty")]
    OutOfRange(f64),
    /// This player is not in the match to be explained.
    #[error("player {} is not in that match", .0.0)]
    NotInMatch(PlayerId),
    /// The matches given to [`Rater::recall`] do not lead to this rater's state.
    #[error("these ratings did not come from those matches alone")]
    OtherHistory,
    /// The bytes are damaged, or come from a version that computes other ratings.
    #[error("the saved ratings are damaged or from another version")]
    UnreadableState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum AnyModel {
    Auto(Box<Auto>),
    Ladder(Ladder),
    Elo(Elo),
    Glicko2(Glicko2),
    WengLin(WengLin),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Visible {
    settings: VisibleSettings,
    /// Until it is first moved or set, a player's figure follows their hidden rating.
    points: ByPlayer<Option<Rating>>,
}

/// Raised whenever a change to any system would make saved state differ from a replay.
const STATE_VERSION: u32 = 3;

/// Ratings for a pool of players under one system.
///
/// Its serialised form holds no history and restores it exactly, in any format that keeps every
/// bit of a float. [`Rater::to_bytes`] is such a format. `Snapshot` has the history too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rater {
    model: AnyModel,
    visible: Option<Visible>,
    played: ByPlayer<u32>,
    recorded: u64,
}

impl From<System> for Rater {
    /// The system at its default settings.
    fn from(system: System) -> Self {
        Self::with_valid(system.into())
    }
}

impl Default for Rater {
    fn default() -> Self {
        System::default().into()
    }
}

impl Rater {
    /// A rater that has seen no match.
    pub fn new(settings: Settings) -> Result<Self, SettingError> {
        settings.validate()?;
        Ok(Self::with_valid(settings))
    }

    fn with_valid(settings: Settings) -> Self {
        Self::with_model(match settings {
            Settings::Auto(settings) => AnyModel::Auto(Box::new(Auto::new(settings))),
            Settings::Ladder(settings) => AnyModel::Ladder(Ladder::new(settings)),
            Settings::Elo(settings) => AnyModel::Elo(Elo::new(settings)),
            Settings::Glicko2(settings) => AnyModel::Glicko2(Glicko2::new(settings)),
            Settings::WengLin(settings) => AnyModel::WengLin(WengLin::new(settings)),
        })
    }

    fn with_model(model: AnyModel) -> Self {
        Self { model, visible: None, played: ByPlayer::new(0), recorded: 0 }
    }

    /// The same rules, as fitted so far, with no players.
    pub(crate) fn blank(&self) -> Self {
        Self::with_model(match &self.model {
            AnyModel::Auto(model) => AnyModel::Auto(Box::new(model.blank())),
            AnyModel::Ladder(model) => AnyModel::Ladder(model.blank()),
            AnyModel::Elo(model) => AnyModel::Elo(model.blank()),
            AnyModel::Glicko2(model) => AnyModel::Glicko2(model.blank()),
            AnyModel::WengLin(model) => AnyModel::WengLin(model.blank()),
        })
    }

    /// Keeps visible points on top of the ratings. Each player's start at their rating.
    pub fn with_visible_points(mut self, settings: VisibleSettings) -> Result<Self, SettingError> {
        settings.validate()?;
        self.visible = Some(Visible { settings, points: ByPlayer::new(None) });
        Ok(self)
    }

    /// The chances in a match that has not been recorded.
    pub fn forecast(&self, lineup: &Lineup) -> Forecast {
        for_any_system!(AnyModel, &self.model, model => model.forecast(lineup))
    }

    /// Learns from a result. Fails only when [`Self::needs_history`] says so.
    pub fn record(&mut self, game: &Match) -> Result<(), RaterError> {
        if self.needs_history() {
            return Err(RaterError::NeedsHistory);
        }
        if self.visible.is_some() {
            self.move_visible_points(game);
        }
        for_any_system!(AnyModel, &mut self.model, model => model.update(game));
        let played = self.played.through(game.lineup().highest_id());
        for seat in game.lineup().seats() {
            let count = &mut played[seat.player.index()];
            *count = count.saturating_add(1);
        }
        self.recorded += 1;
        Ok(())
    }

    /// Records matches in order, up to the first that fails.
    pub fn record_all<'a>(&mut self, games: impl IntoIterator<Item = &'a Match>) -> Result<(), RaterError> {
        games.into_iter().try_for_each(|game| self.record(game))
    }

    fn move_visible_points(&mut self, game: &Match) {
        let Some(Visible { settings, points }) = &mut self.visible else {
            return;
        };
        for (index, team) in game.lineup().teams().enumerate() {
            for seat in team {
                let hidden = for_any_system!(AnyModel, &self.model, model => model.estimate(seat.player));
                let shown = points.get_mut(seat.player).get_or_insert(hidden.rating);
                *shown += settings.change(*shown - hidden.rating, game.score(index));
            }
        }
    }

    /// Whether the next match is one at which `auto` refits, while this rater was restored from
    /// saved state and so lacks the history. [`Self::recall`] it, or replay it into a new rater.
    #[inline]
    pub fn needs_history(&self) -> bool {
        self.auto().is_some_and(Auto::needs_history)
    }

    /// Whether a refit of a long history lies a few matches ahead, and this restored rater cannot
    /// prepare it. [`Self::recall`] does that at any time until then, with the same result.
    pub fn wants_history(&self) -> bool {
        self.auto().is_some_and(Auto::wants_history)
    }

    /// Whether the next match begins a refit of `auto`. In a long history, recording that one takes seconds.
    pub fn refits_next(&self) -> bool {
        self.auto().is_some_and(Auto::refits_next)
    }

    /// Hands a restored rater every match that it has recorded, in order, so that it can refit
    /// without repeating its earlier refits. A rater with no use for them ignores them.
    ///
    /// It refuses other matches, and any once [`Self::set_rating`] has been part of the history.
    pub fn recall(&mut self, history: Vec<Match>) -> Result<(), RaterError> {
        let AnyModel::Auto(auto) = &mut self.model else { return Ok(()) };
        if auto.recall(history) { Ok(()) } else { Err(RaterError::OtherHistory) }
    }

    /// Gives a first guess at a player, on the Elo-like scale around [`Rating::CENTRE`] whatever
    /// the system. `auto` learns how far such guesses can be trusted.
    ///
    /// It may come at any time before the player's first match, with the same result.
    pub fn set_prior(&mut self, player: PlayerId, prior: Rating) -> Result<(), RaterError> {
        check_range(prior.0, -MAX_RATING)?;
        if self.matches_played(player) > 0 {
            return Err(RaterError::AlreadyPlayed(player));
        }
        for_any_system!(AnyModel, &mut self.model, model => model.set_prior(player, prior));
        Ok(())
    }

    /// Overwrites a rating, on the system's own scale, as a season reset does. The uncertainty
    /// stays as it is unless one is given. Visible points that have moved stay too.
    pub fn set_rating(
        &mut self,
        player: PlayerId,
        rating: Rating,
        uncertainty: Option<Points>,
    ) -> Result<(), RaterError> {
        check_range(rating.0, -MAX_RATING)?;
        uncertainty.map_or(Ok(()), |points| check_range(points.0, 0.0))?;
        for_any_system!(AnyModel, &mut self.model, model => {
            model.set_rating(player, rating, uncertainty);
        });
        Ok(())
    }

    /// Overwrites a player's visible points. Does nothing if those are off.
    pub fn set_visible(&mut self, player: PlayerId, points: Rating) -> Result<(), RaterError> {
        check_range(points.0, -MAX_RATING)?;
        if let Some(visible) = &mut self.visible {
            *visible.points.get_mut(player) = Some(points);
        }
        Ok(())
    }

    /// A player's rating as of their last match, or the one they would start with.
    pub fn estimate(&self, player: PlayerId) -> Estimate {
        for_any_system!(AnyModel, &self.model, model => model.estimate(player))
    }

    /// What a newcomer with no prior is rated.
    pub fn newcomer(&self) -> Estimate {
        self.blank().estimate(PlayerId(0))
    }

    /// A player's offset in a role. Only `auto` keeps one.
    pub fn role_offset(&self, player: PlayerId, role: Role) -> Option<RoleOffset> {
        self.auto().map(|auto| auto.role_offset(player, role))
    }

    /// A player's visible points, if those are on.
    pub fn visible(&self, player: PlayerId) -> Option<Rating> {
        let points = self.visible.as_ref()?.points.get(player);
        Some(points.unwrap_or_else(|| self.estimate(player).rating))
    }

    /// How many matches a player has played.
    pub fn matches_played(&self, player: PlayerId) -> u32 {
        self.played.get(player)
    }

    /// How many matches have been recorded.
    pub fn matches_recorded(&self) -> u64 {
        self.recorded
    }

    /// Everyone who has played, by rating from the best down, then by id.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |(player, matches)| Standing {
            player,
            estimate: self.estimate(player),
            visible: self.visible(player),
            matches,
        };
        let mut standings: Vec<_> =
            self.played.iter().filter(|&(_, matches)| matches > 0).map(standing).collect();
        standings.sort_by(|a, b| b.estimate.rating.0.total_cmp(&a.estimate.rating.0));
        standings
    }

    /// The system and the settings that it was given.
    pub fn settings(&self) -> Settings {
        match &self.model {
            AnyModel::Auto(model) => Settings::Auto(model.settings),
            AnyModel::Ladder(model) => Settings::Ladder(model.settings),
            AnyModel::Elo(model) => Settings::Elo(model.settings),
            AnyModel::Glicko2(model) => Settings::Glicko2(model.settings),
            AnyModel::WengLin(model) => Settings::WengLin(model.settings),
        }
    }

    /// What `auto` has found out about the game so far.
    pub fn learned(&self) -> Option<Learned> {
        self.auto().map(Auto::learned)
    }

    #[inline]
    fn auto(&self) -> Option<&Auto> {
        match &self.model {
            AnyModel::Auto(auto) => Some(auto),
            _ => None,
        }
    }

    /// The state, compact and exact, for a cache. It holds no history.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&(STATE_VERSION, self))
            .expect("every part of the state has a known length, and a vector has room")
    }

    /// Restores [`Self::to_bytes`]. On an error, replay the history instead.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RaterError> {
        match postcard::take_from_bytes::<(u32, Self)>(bytes) {
            Ok(((STATE_VERSION, rater), [])) if rater.settings().validate().is_ok() => Ok(rater),
            _ => Err(RaterError::UnreadableState),
        }
    }
}

/// A rater to be saved whole, so that it never asks for its history once it is restored.
///
/// For `auto` it has the matches so far, until refitting ends. In a format that names its fields, such as JSON,
/// later versions read it too.
#[cfg(feature = "serde")]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    rater: Rater,
    history: Option<Vec<crate::auto::Event>>,
}

#[cfg(feature = "serde")]
impl From<Rater> for Snapshot {
    fn from(mut rater: Rater) -> Self {
        let history = match &mut rater.model {
            AnyModel::Auto(auto) => auto.history.take(),
            _ => None,
        };
        Self { rater, history }
    }
}

#[cfg(feature = "serde")]
impl From<Snapshot> for Rater {
    fn from(Snapshot { mut rater, history }: Snapshot) -> Self {
        if let AnyModel::Auto(auto) = &mut rater.model {
            auto.history = history;
        }
        rater
    }
}

/// Far beyond any real scale, and small enough that no square or sum of ratings overflows.
const MAX_RATING: f64 = 1e6;

fn check_range(value: f64, min: f64) -> Result<(), RaterError> {
    if (min..=MAX_RATING).contains(&value) { Ok(()) } else { Err(RaterError::OutOfRange(value)) }
}
