//! A timed queue. It jumps from one event to the next, so waits are exact and idle hours are free.

use super::settings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Waiter {
    pub(super) player: u32,
    pub(super) rating: f64,
    /// In seconds from the start of the run.
    pub(super) arrived: f64,
}

#[derive(Debug, PartialEq)]
pub(super) enum Event {
    Lobby(Vec<Waiter>),
    GaveUp(Waiter),
}

pub(super) struct Queue<'a> {
    rules: &'a settings::Queue,
    seats: usize,
    /// By rating, so the tightest lobbies are runs of neighbours.
    waiting: Vec<Waiter>,
    /// For each waiter: when the run that starts with them becomes a lobby, or they give up.
    due: Vec<f64>,
    now: f64,
}

impl<'a> Queue<'a> {
    pub(super) fn new(rules: &'a settings::Queue, seats: usize) -> Self {
        Self { rules, seats, waiting: Vec::new(), due: Vec::new(), now: 0.0 }
    }

    pub(super) fn join(&mut self, waiter: Waiter) {
        let at = self.waiting.partition_point(|other| other.rating < waiter.rating);
        self.now = waiter.arrived;
        self.waiting.insert(at, waiter);
        self.due.insert(at, 0.0);
        self.refresh(at);
    }

    pub(super) fn players(&self) -> impl Iterator<Item = u32> {
        self.waiting.iter().map(|waiter| waiter.player)
    }

    pub(super) fn leave(&mut self, player: u32) {
        if let Some(at) = self.waiting.iter().position(|waiter| waiter.player == player) {
            self.remove(at, 1);
        }
    }

    /// The next thing to happen, with its time, if that is no later than `until`. Of two lobbies
    /// that are ready at once, the one that would have been ready first is taken.
    pub(super) fn next(&mut self, until: f64) -> Option<(f64, Event)> {
        let (at, &due) = self.due.iter().enumerate().min_by(|a, b| a.1.total_cmp(b.1))?;
        if due > until {
            return None;
        }
        self.now = self.now.max(due);
        let event = if self.ready(at) <= due {
            Event::Lobby(self.remove(at, self.seats))
        } else {
            Event::GaveUp(self.remove(at, 1)[0])
        };
        Some((self.now, event))
    }

    fn remove(&mut self, at: usize, count: usize) -> Vec<Waiter> {
        let removed = self.waiting.drain(at..at + count).collect();
        self.due.drain(at..at + count);
        self.refresh(at);
        removed
    }

    /// Works out again the runs that reach this place.
    fn refresh(&mut self, at: usize) {
        for start in (at + 1).saturating_sub(self.seats)..self.waiting.len().min(at + 1) {
            self.due[start] = self.ready(start).min(self.waiting[start].arrived + self.rules.patience);
        }
    }

    fn ready(&self, start: usize) -> f64 {
        let Some(run) = self.waiting.get(start..start + self.seats) else { return f64::INFINITY };
        let span = run[self.seats - 1].rating - run[0].rating;
        let first = run.iter().map(|waiter| waiter.arrived).fold(f64::INFINITY, f64::min);
        first + self.rules.wait_for(span)
    }
}

impl settings::Queue {
    /// The seconds until the window holds this span of ratings: infinite if it never does.
    pub(super) fn wait_for(&self, span: f64) -> f64 {
        if span <= self.window {
            0.0
        } else if span <= self.max_window {
            (span - self.window) / self.widen
        } else {
            f64::INFINITY
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_widens_with_the_longest_wait_and_an_outlier_gives_up() {
        let rules = settings::Queue { window: 50.0, widen: 2.0, max_window: 400.0, patience: 600.0 };
        let mut queue = Queue::new(&rules, 2);
        let waiter = |player, rating, arrived| Waiter { player, rating, arrived };
        let [first, outlier, third] =
            [waiter(0, 1500.0, 0.0), waiter(1, 2200.0, 5.0), waiter(2, 1650.0, 10.0)];
        [first, outlier, third].into_iter().for_each(|waiter| queue.join(waiter));
        assert_eq!(queue.next(49.0), None);
        assert_eq!(queue.next(1e4), Some((50.0, Event::Lobby(vec![first, third]))));
        assert_eq!(queue.next(1e4), Some((605.0, Event::GaveUp(outlier))));
        assert_eq!(queue.next(1e4), None);
    }
}
