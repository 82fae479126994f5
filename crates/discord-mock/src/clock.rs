//! The time that counts against the bot, which stands still while the mock is validating a request.

use std::time::{Duration, Instant};

pub(crate) struct Clock {
    banked: Duration,
    running_since: Instant,
    pauses: u32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { banked: Duration::ZERO, running_since: Instant::now(), pauses: 0 }
    }
}

impl Clock {
    pub(crate) fn now(&self) -> Duration {
        if self.pauses == 0 { self.banked + self.running_since.elapsed() } else { self.banked }
    }

    /// Pauses may overlap. The clock runs again when the last has ended.
    pub(crate) fn pause(&mut self) {
        self.banked = self.now();
        self.pauses += 1;
    }

    pub(crate) fn resume(&mut self) {
        self.pauses -= 1;
        self.running_since = Instant::now();
    }
}
