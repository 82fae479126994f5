//! A game as the league keeps it: numbered, and with the trail of what was done to it.

use serde::{Deserialize, Serialize};

use crate::{Game, PlayerId, Seconds};

/// A match's number in its league, counted from 1 in the order of recording.
pub type MatchNumber = u32;

/// A match.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its number.
    pub number: MatchNumber,
    /// The game as it now stands.
    pub game: Game,
    /// Whether it is left out of everything but the history.
    pub void: bool,
    /// What was done to it, oldest first. Nothing is ever taken out.
    pub trail: Vec<Revision>,
    /// What it is recognised by when it arrives again.
    pub keys: Vec<String>,
}

/// One entry of a match's trail.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    /// Counts the changes to the league's matches. All that one import did share a step.
    pub step: u32,
    /// When it was done.
    pub at: Seconds,
    /// What was done.
    pub action: Action,
    /// Why.
    pub note: Option<String>,
    /// The game that a correction replaced or, once that is undone, the correction itself.
    pub replaced: Option<Game>,
    /// When it was undone.
    pub undone_at: Option<Seconds>,
}

/// What can be done to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// It was entered or imported.
    Recorded,
    /// Its result, teams, time or scoreboard was changed.
    Corrected,
    /// It stopped counting.
    Voided,
    /// It counts again.
    Restored,
}

impl Record {
    /// A match that has just come in.
    pub fn new(number: MatchNumber, game: Game, step: u32, at: Seconds) -> Self {
        let mut record = Self { number, game, void: false, trail: Vec::with_capacity(1), keys: Vec::new() };
        record.log(Action::Recorded, None, step, at, None);
        record
    }

    /// Replaces the game, and keeps the old one in the trail.
    pub fn correct(&mut self, game: Game, step: u32, at: Seconds, note: Option<String>) {
        let replaced = std::mem::replace(&mut self.game, game);
        self.log(Action::Corrected, Some(replaced), step, at, note);
    }

    /// Voids the match, or restores it.
    pub fn set_void(&mut self, void: bool, step: u32, at: Seconds, note: Option<String>) {
        self.void = void;
        self.log(if void { Action::Voided } else { Action::Restored }, None, step, at, note);
    }

    /// Takes back the latest change that still stands, and says what it was.
    pub fn undo(&mut self, at: Seconds) -> Option<Action> {
        let revision = self.trail.iter_mut().rfind(|revision| revision.undone_at.is_none())?;
        revision.undone_at = Some(at);
        match (revision.action, &mut revision.replaced) {
            (Action::Corrected, Some(replaced)) => std::mem::swap(&mut self.game, replaced),
            (Action::Corrected, None) => {}
            (Action::Recorded | Action::Restored, _) => self.void = true,
            (Action::Voided, _) => self.void = false,
        }
        Some(revision.action)
    }

    /// The step of the latest change that still stands: `None` if even the recording is undone.
    pub fn last_step(&self) -> Option<u32> {
        self.trail.iter().rfind(|revision| revision.undone_at.is_none()).map(|revision| revision.step)
    }

    /// The game, then every version of it in the trail.
    pub fn versions(&self) -> impl Iterator<Item = &Game> {
        [&self.game].into_iter().chain(self.trail.iter().filter_map(|revision| revision.replaced.as_ref()))
    }

    /// Gives one player's seats to another, in the trail as well.
    pub fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        let earlier = self.trail.iter_mut().filter_map(|revision| revision.replaced.as_mut());
        let seats = [&mut self.game].into_iter().chain(earlier).flat_map(Game::seats_mut);
        seats.filter(|seat| seat.player == old).for_each(|seat| seat.player = new);
    }

    fn log(&mut self, action: Action, replaced: Option<Game>, step: u32, at: Seconds, note: Option<String>) {
        self.trail.push(Revision { step, at, action, note, replaced, undone_at: None });
    }
}
