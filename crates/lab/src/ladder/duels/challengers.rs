//! Who asks for each game. No result changes that, so it is drawn far ahead.

use crate::ladder::pairing::BATCH;
use crate::ladder::sampler::Sampler;
use crate::luck::{Purpose, Stream};

/// A megabyte. The sampler's table and the players then take turns in the processor's cache, which is short of room
/// for both.
const BATCHES_AHEAD: usize = 4096;

pub(super) struct Challengers {
    sampler: Sampler,
    arrivals: Stream,
    drawn: Vec<[u32; BATCH]>,
    taken: usize,
    undrawn: usize,
}

impl Challengers {
    pub(super) fn new(sampler: Sampler, batches: usize, seed: u64) -> Self {
        let arrivals = Stream::new(seed, Purpose::Arrivals);
        Self { sampler, arrivals, drawn: Vec::new(), taken: 0, undrawn: batches }
    }

    /// The next batch. There must be one.
    pub(super) fn take(&mut self) -> &[u32; BATCH] {
        if self.taken == self.drawn.len() {
            let batches = self.undrawn.min(BATCHES_AHEAD);
            self.drawn.resize(batches, [0; BATCH]);
            self.sampler.draw_many(self.drawn.as_flattened_mut(), &mut self.arrivals);
            (self.taken, self.undrawn) = (0, self.undrawn - batches);
        }
        self.taken += 1;
        &self.drawn[self.taken - 1]
    }

    /// Nearly always the next batch, which is good enough for asking memory.
    pub(super) fn likely_next(&self) -> &[u32; BATCH] {
        self.drawn.get(self.taken).unwrap_or(&[0; BATCH])
    }
}
