//! A timed queue. It jumps from one event to the next, so waits are exact and idle hours are free.

use itertools::Itertools;

use super::rules::QueueRules;
use super::search::{self, Lobby};
use super::ticket::Ticket;

#[derive(Debug, PartialEq)]
pub(super) enum Event {
    /// In order of rating.
    Lobby(Vec<Ticket>),
    GaveUp(Ticket),
}

pub(super) struct Waiting<'a> {
    rules: &'a QueueRules,
    /// Whether lobbies can be found as runs of neighbours.
    by_runs: bool,
    /// By rating.
    tickets: Vec<Ticket>,
    /// When to look at each again. A lobby is the concern of the last of its tickets to join or relax. Others' leaving
    /// can only put it off, so nothing is worked out again until then.
    due: Vec<f64>,
    now: f64,
}

impl<'a> Waiting<'a> {
    pub(super) fn new(rules: &'a QueueRules, takes_shortcuts: bool) -> Self {
        let by_runs = takes_shortcuts && rules.is_plain();
        Self { rules, by_runs, tickets: Vec::new(), due: Vec::new(), now: 0.0 }
    }

    pub(super) fn join(&mut self, ticket: Ticket) {
        let place = self.tickets.partition_point(|other| other.rating < ticket.rating);
        self.now = ticket.arrived;
        self.tickets.insert(place, ticket);
        self.due.insert(place, 0.0);
        self.put_off(place, self.soonest(place));
    }

    /// Takes out the tickets that are no longer wanted.
    pub(super) fn withdraw(&mut self, is_withdrawn: impl Fn(&Ticket) -> bool) -> Vec<Ticket> {
        self.remove(&self.tickets.iter().positions(is_withdrawn).collect_vec())
    }

    /// The next thing to happen, with its time, if that is no later than `until`. Of two lobbies
    /// that are ready at once, the one that would have been ready first is taken.
    pub(super) fn next(&mut self, until: f64) -> Option<(f64, Event)> {
        loop {
            let (place, &due) = self.due.iter().enumerate().min_by(|a, b| a.1.total_cmp(b.1))?;
            if due > until {
                return None;
            }
            self.now = self.now.max(due);
            self.tickets[place].relax(self.rules, self.now);
            let mut ready = self.soonest(place);
            if ready <= due {
                match self.earliest(place) {
                    Some(lobby) if lobby.ready <= due => {
                        return Some((self.now, Event::Lobby(self.remove(&lobby.places))));
                    }
                    later => ready = later.map_or(f64::INFINITY, |lobby| lobby.ready),
                }
            }
            if self.tickets[place].deadline(self.rules) <= due {
                return Some((self.now, Event::GaveUp(self.remove(&[place]).remove(0))));
            }
            self.put_off(place, ready);
        }
    }

    fn put_off(&mut self, place: usize, ready: f64) {
        self.due[place] = ready.min(self.tickets[place].next_change(self.rules));
    }

    fn soonest(&self, place: usize) -> f64 {
        if self.by_runs {
            search::earliest_run(&self.tickets, place, self.rules).map_or(f64::INFINITY, |(ready, _)| ready)
        } else {
            search::soonest(&self.tickets, place, self.rules)
        }
    }

    fn earliest(&self, place: usize) -> Option<Lobby> {
        if self.by_runs {
            let (ready, run) = search::earliest_run(&self.tickets, place, self.rules)?;
            Some(Lobby { ready, places: run.collect() })
        } else {
            search::earliest(&self.tickets, place, self.rules)
        }
    }

    /// The places ascend.
    fn remove(&mut self, places: &[usize]) -> Vec<Ticket> {
        let take = |(gone, place): (usize, &usize)| {
            self.due.remove(place - gone);
            self.tickets.remove(place - gone)
        };
        places.iter().enumerate().map(take).collect()
    }
}
