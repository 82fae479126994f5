//! A game as the league keeps it: numbered, and with the trail of what was done to it.

use serde::{Deserialize, Serialize};

use crate::{Game, PlayerId, Seat, Seconds, Source};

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
    /// Counts the changes to the league. All that one import did share a step.
    pub step: u32,
    /// When it was done.
    pub at: Seconds,
    /// What was done.
    pub action: Action,
    /// Why.
    pub note: Option<String>,
    /// The game that a correction replaced or, once that is undone, the correction itself.
    pub replaced: Option<Game>,
    /// The keys that the match had before it or, once it is undone, after it. `None` if it left them alone.
    pub keys: Option<Vec<String>>,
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

    /// Adds a note to the trail, and leaves the game as it is.
    pub fn annotate(&mut self, step: u32, at: Seconds, note: String) {
        self.log(Action::Corrected, None, step, at, Some(note));
    }

    /// Gives it other keys as part of its latest change, so that undoing that brings back the old ones.
    pub fn rekey(&mut self, keys: Vec<String>) {
        let old = std::mem::replace(&mut self.keys, keys);
        if let Some(revision) = self.trail.last_mut().filter(|_| old != self.keys) {
            revision.keys.get_or_insert(old);
        }
    }

    /// Voids the match, or restores it.
    pub fn set_void(&mut self, void: bool, step: u32, at: Seconds, note: Option<String>) {
        self.void = void;
        self.log(if void { Action::Voided } else { Action::Restored }, None, step, at, note);
    }

    /// Takes back the latest change that still stands, and says what it was. A match whose recording is
    /// taken back keeps only the keys that are `lasting`, so that its file can be imported again.
    pub fn undo(&mut self, at: Seconds, lasting: impl Fn(&str) -> bool) -> Option<Action> {
        let index = self.trail.iter().rposition(|revision| revision.undone_at.is_none())?;
        if self.trail[index].action == Action::Recorded {
            self.trail[index].keys = Some(self.keys.iter().filter(|key| lasting(key)).cloned().collect());
        }
        Some(self.turn(index, Some(at)))
    }

    /// Makes the change of this step again, if it has been undone.
    pub fn redo(&mut self, step: u32) -> Option<Action> {
        let index = self.trail.iter().rposition(|revision| revision.step == step)?;
        self.trail[index].undone_at.is_some().then(|| self.turn(index, None))
    }

    /// Whether it came in an import that has been undone. It is then no part of the history.
    pub fn is_withdrawn(&self) -> bool {
        self.last_step().is_none() && self.game.source != Source::Entered
    }

    /// The step of the latest change that still stands: `None` if even the recording is undone.
    pub fn last_step(&self) -> Option<u32> {
        self.trail.iter().rfind(|revision| revision.undone_at.is_none()).map(|revision| revision.step)
    }

    /// The step that brought it in.
    pub fn first_step(&self) -> u32 {
        self.trail.first().map_or(0, |revision| revision.step)
    }

    /// The game as it came in.
    pub fn first_game(&self) -> &Game {
        let standing = self.trail.iter().filter(|revision| revision.undone_at.is_none());
        standing.filter_map(|revision| revision.replaced.as_ref()).next().unwrap_or(&self.game)
    }

    /// The game, then every version of it in the trail.
    pub fn versions(&self) -> impl Iterator<Item = &Game> {
        [&self.game].into_iter().chain(self.trail.iter().filter_map(|revision| revision.replaced.as_ref()))
    }

    /// Gives one player's seats to another, in the trail as well.
    pub fn merge_player(&mut self, old: PlayerId, new: PlayerId) {
        for seat in self.all_seats_mut().filter(|seat| seat.player == old) {
            seat.formerly.push(old);
            seat.player = new;
        }
    }

    /// Takes back [`Self::merge_player`], and says whether there was a seat to give back.
    pub fn unmerge_player(&mut self, old: PlayerId, new: PlayerId) -> bool {
        let mut is_changed = false;
        for seat in self.all_seats_mut().filter(|seat| seat.player == new) {
            if seat.formerly.pop_if(|former| *former == old).is_some() {
                seat.player = old;
                is_changed = true;
            }
        }
        is_changed
    }

    fn all_seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        let earlier = self.trail.iter_mut().filter_map(|revision| revision.replaced.as_mut());
        [&mut self.game].into_iter().chain(earlier).flat_map(Game::seats_mut)
    }

    /// Undoes a change at that time or, with `None`, redoes it.
    fn turn(&mut self, index: usize, undone_at: Option<Seconds>) -> Action {
        let revision = &mut self.trail[index];
        revision.undone_at = undone_at;
        if let Some(replaced) = &mut revision.replaced {
            std::mem::swap(&mut self.game, replaced);
        }
        if let Some(keys) = &mut revision.keys {
            std::mem::swap(&mut self.keys, keys);
        }
        match revision.action {
            Action::Corrected => {}
            Action::Recorded | Action::Restored => self.void = undone_at.is_some(),
            Action::Voided => self.void = undone_at.is_none(),
        }
        revision.action
    }

    fn log(&mut self, action: Action, replaced: Option<Game>, step: u32, at: Seconds, note: Option<String>) {
        self.trail.push(Revision { step, at, action, note, replaced, keys: None, undone_at: None });
    }
}
