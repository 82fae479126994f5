//! Counting matches in the table of all time, and in their seasons' tables.

use std::collections::HashMap;

use evenmatch_league::{
    MatchChange, MatchNumber, Movement, NeedsReplay, RatingChange, Record, SeatChange, Settings, Standings,
};

use super::checkpoints::Part;

/// What some matches did in one table, seat by seat.
pub(crate) type Changes = Vec<(MatchNumber, Vec<(RatingChange, Movement)>)>;
pub(super) type Counted = Result<Changes, NeedsReplay>;

pub(super) fn count(standings: &mut Standings, records: &[Record]) -> Counted {
    records.iter().map(|record| Ok((record.number, standings.record(&record.game)?))).collect()
}

/// A table that is cached on its own.
pub(super) trait Table: Clone + Send + Sync + 'static {
    /// The name of its checkpoint.
    const CACHE: &str;

    /// `None` for all time.
    fn season(&self) -> Option<usize>;
    fn standings_mut(&mut self) -> Option<&mut Standings>;
    fn wants_history(&self) -> bool;
    fn count(&mut self, settings: &Settings, records: &[Record]) -> Counted;
    fn to_bytes(&self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

impl Table for Standings {
    const CACHE: &str = Part::Overall.cache();

    fn season(&self) -> Option<usize> {
        None
    }

    fn standings_mut(&mut self) -> Option<&mut Standings> {
        Some(self)
    }

    fn wants_history(&self) -> bool {
        Standings::wants_history(self)
    }

    fn count(&mut self, _: &Settings, records: &[Record]) -> Counted {
        count(self, records)
    }

    fn to_bytes(&self) -> Vec<u8> {
        Standings::to_bytes(self)
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Standings::from_bytes(bytes)
    }
}

/// The index and standings of the last match's season. Matches are counted in the order of play, so no
/// earlier season's are needed again, and a later season's start blank.
#[derive(Clone, Default)]
pub(super) struct RunningSeason(Option<(usize, Standings)>);

impl RunningSeason {
    pub(super) fn of(&self, season: usize) -> Option<&Standings> {
        self.0.as_ref().filter(|(index, _)| *index == season).map(|(_, standings)| standings)
    }
}

impl Table for RunningSeason {
    const CACHE: &str = Part::Season.cache();

    fn season(&self) -> Option<usize> {
        self.0.as_ref().map(|(index, _)| *index)
    }

    fn standings_mut(&mut self) -> Option<&mut Standings> {
        self.0.as_mut().map(|(_, standings)| standings)
    }

    fn wants_history(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, standings)| standings.wants_history())
    }

    /// Counts each match in its season. Those from before the first are left out.
    fn count(&mut self, settings: &Settings, records: &[Record]) -> Counted {
        let season_of = |record: &Record| settings.season_at(record.game.played_at);
        let mut changes = Changes::new();
        for records in records.chunk_by(|a, b| season_of(a) == season_of(b)) {
            let Some(season) = season_of(&records[0]) else { continue };
            let mut standings = match self.0.take() {
                Some((index, standings)) if index == season => standings,
                _ => Standings::new(settings).map_err(|_| NeedsReplay)?,
            };
            changes.extend(count(&mut standings, records)?);
            self.0 = Some((season, standings));
        }
        Ok(changes)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let Some((index, standings)) = &self.0 else { return Vec::new() };
        [&(*index as u32).to_le_bytes()[..], &standings.to_bytes()].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self(None));
        }
        let (index, state) = bytes.split_first_chunk()?;
        Some(Self(Some((u32::from_le_bytes(*index) as usize, Standings::from_bytes(state)?))))
    }
}

/// What is stored for each match of `overall`.
pub(super) fn seat_changes(
    overall: Changes,
    seasonal: Changes,
    mut expectations: super::Expectations,
) -> Vec<(MatchNumber, MatchChange)> {
    let mut seasonal: HashMap<_, _> = seasonal.into_iter().collect();
    let of_match = |(number, seats): (MatchNumber, Vec<_>)| {
        let mut in_season = seasonal.remove(&number).into_iter().flatten().map(|(_, movement)| movement);
        let seat = |(rating, all_time)| SeatChange { rating, all_time, season: in_season.next() };
        let seats = seats.into_iter().map(seat).collect();
        Some((number, MatchChange { seats, expected: expectations.remove(&number)? }))
    };
    overall.into_iter().filter_map(of_match).collect()
}
