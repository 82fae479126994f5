//! What a rating system must do, and the storage that the systems share.

use serde::{Deserialize, Serialize};

use crate::{Estimate, Forecast, Lineup, Match, PlayerId, Points, Rating};

/// A rating system's state. Everything that reaches it has been checked.
pub(crate) trait Model {
    fn forecast(&self, lineup: &Lineup) -> Forecast;

    fn update(&mut self, game: &Match);

    fn estimate(&self, player: PlayerId) -> Estimate;

    /// Keeps the present uncertainty unless one is given.
    fn set_rating(&mut self, player: PlayerId, rating: Rating, uncertainty: Option<Points>);

    /// Takes a first guess, on the Elo-like scale, at a player who has not played.
    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        self.set_rating(player, prior, None);
    }

    /// The same rules with no players, for trying out a result.
    fn blank(&self) -> Self;
}

/// A value for every player, where those never written to have the newcomer's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ByPlayer<T> {
    values: Vec<T>,
    newcomer: T,
}

impl<T: Copy> ByPlayer<T> {
    pub(crate) fn new(newcomer: T) -> Self {
        Self { values: Vec::new(), newcomer }
    }

    #[inline]
    pub(crate) fn get(&self, player: PlayerId) -> T {
        *self.values.get(player.index()).unwrap_or(&self.newcomer)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, player: PlayerId) -> &mut T {
        &mut self.through(player)[player.index()]
    }

    /// All values, with room made for every player up to `last`.
    #[inline]
    pub(crate) fn through(&mut self, last: PlayerId) -> &mut [T] {
        if last.index() >= self.values.len() {
            self.values.resize(last.index() + 1, self.newcomer);
        }
        &mut self.values
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (PlayerId, T)> {
        (0..).map(PlayerId).zip(self.values.iter().copied())
    }
}
