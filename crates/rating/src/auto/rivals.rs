//! A duellist's recent opponents.
//!
//! A duel ties two beliefs together: if the loser turns out to be strong, the winner was stronger
//! than we thought. A full covariance matrix would know this, at a cost that is quadratic in
//! players. Remembering a few opponents keeps its largest entries.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use crate::PlayerId;
use crate::real::Real;

/// Opponents remembered per player.
const REMEMBERED: usize = 32;
/// Later arrivals remember nobody, which bounds the memory of a huge pool at about 100 MB.
const MAX_DUELLISTS: usize = 50_000;
/// What a meeting still counts for after the next one.
const MEETING_DECAY: f64 = 0.95;
/// A head-to-head record is taken at half its face value after this many meetings.
const MEETINGS_TO_BELIEVE: f64 = 10.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Rival {
    /// An index into the duellists.
    who: u32,
    /// The share of this player's skill that was measured against the rival.
    reliance: f64,
    /// The rival's `proven` when this player last played.
    proven_then: f64,
    /// Results minus expectations, summed over their meetings.
    surprise: f64,
    meetings: f64,
    last_surprise: f64,
    last_day: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Duellist {
    /// How far the player's own results have moved their lasting skill. Hindsight is left out,
    /// or two rivals would echo each other for ever.
    proven: f64,
    /// The most recent first.
    rivals: Vec<Rival>,
}

/// What a duel did to one of its players.
#[derive(Clone, Copy)]
pub(super) struct Bout {
    pub(super) player: PlayerId,
    /// The change in lasting skill.
    pub(super) change: f64,
    /// The share of the player's variance that it removed.
    pub(super) reliance: f64,
    pub(super) surprise: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Rivals {
    indices: BTreeMap<PlayerId, u32>,
    duellists: Vec<Duellist>,
}

impl Rivals {
    fn of(&self, player: PlayerId) -> &[Rival] {
        self.indices.get(&player).map_or(&[], |&index| &self.duellists[index as usize].rivals)
    }

    /// How much better a player looks for what their rivals have done since they last played.
    pub(super) fn hindsight(&self, player: PlayerId) -> f64 {
        let news = |rival: &Rival| self.duellists[rival.who as usize].proven - rival.proven_then;
        self.of(player).iter().map(|rival| rival.reliance * news(rival)).sum()
    }

    /// A player's half of the edge that past meetings give them over this opponent.
    pub(super) fn edge<T: Real>(
        &self,
        [player, opponent]: [PlayerId; 2],
        day: f64,
        tuning: &Tuning<T>,
    ) -> Option<T> {
        let opponent = *self.indices.get(&opponent)?;
        let rival = self.of(player).iter().find(|rival| rival.who == opponent)?;
        let (last, days) = (rival.last_surprise / 2.0, (day - rival.last_day).max(0.0));
        Some(
            tuning.head_to_head * (rival.surprise / (rival.meetings + MEETINGS_TO_BELIEVE))
                + tuning.last_meeting * last
                + tuning.rematch * (last / (1.0 + days)),
        )
    }

    pub(super) fn record(&mut self, bouts: [Bout; 2], day: f64) {
        let indices = bouts.map(|bout| self.enrol(bout.player));
        for (index, bout) in indices.iter().zip(bouts) {
            if let &Some(index) = index {
                self.duellists[index as usize].proven += bout.change;
            }
        }
        for (side, bout) in bouts.iter().enumerate() {
            let Some(index) = indices[side] else { continue };
            let mut rivals = std::mem::take(&mut self.duellists[index as usize].rivals);
            for rival in &mut rivals {
                rival.reliance *= 1.0 - bout.reliance;
            }
            if let Some(opponent) = indices[1 - side] {
                let rival = bring_to_front(&mut rivals, opponent);
                rival.reliance += bout.reliance;
                rival.surprise = rival.surprise * MEETING_DECAY + bout.surprise;
                rival.meetings = rival.meetings * MEETING_DECAY + 1.0;
                (rival.last_surprise, rival.last_day) = (bout.surprise, day);
            }
            for rival in &mut rivals {
                rival.proven_then = self.duellists[rival.who as usize].proven;
            }
            self.duellists[index as usize].rivals = rivals;
        }
    }

    /// Drops a player's past opponents, whose results must not move a rating that was overwritten.
    pub(super) fn forget(&mut self, player: PlayerId) {
        if let Some(&index) = self.indices.get(&player) {
            self.duellists[index as usize].rivals = Vec::new();
        }
    }

    fn enrol(&mut self, player: PlayerId) -> Option<u32> {
        let known = self.indices.get(&player).copied();
        if known.is_some() || self.duellists.len() >= MAX_DUELLISTS {
            return known;
        }
        let index = self.duellists.len() as u32;
        self.indices.insert(player, index);
        self.duellists.push(Duellist::default());
        Some(index)
    }
}

fn bring_to_front(rivals: &mut Vec<Rival>, who: u32) -> &mut Rival {
    let position = rivals.iter().position(|rival| rival.who == who).unwrap_or_else(|| {
        rivals.truncate(REMEMBERED - 1);
        rivals.push(Rival { who, ..Rival::default() });
        rivals.len() - 1
    });
    rivals[..=position].rotate_right(1);
    &mut rivals[0]
}
