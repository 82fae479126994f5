//! Finds the lobby with one ticket that will be ready first.
//!
//! Tickets stand in order of rating, so a lobby lies within a stretch of them. The best is in one of the shortest
//! stretches that hold a lobby, perhaps drawn out to someone who has waited longer and so has a wider window.
//! That is exact for players alone. With parties it can miss a lobby that needs such a waiter and others far off too.

use std::iter::once;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::rules::QueueRules;
use super::seating::choose;
use super::ticket::{Crew, Ticket};

/// Tickets that can play together.
#[derive(Debug, PartialEq)]
pub(super) struct Lobby {
    /// When their ratings fit the window of the longest waiter, which may be past.
    pub(super) ready: f64,
    /// Their places in the queue, ascending.
    pub(super) places: Vec<usize>,
}

/// The first and last place.
type Stretch = (usize, usize);

/// No lobby with this ticket is ready sooner. It only counts heads, so it is quick.
pub(super) fn soonest(waiting: &[Ticket], place: usize, rules: &QueueRules) -> f64 {
    let bounds =
        Pool::each(waiting, place, rules).flat_map(|pool| pool.stretches(|stretch| pool.has_heads(stretch)));
    bounds.map(|(ready, _)| ready).fold(f64::INFINITY, f64::min)
}

pub(super) fn earliest(waiting: &[Ticket], place: usize, rules: &QueueRules) -> Option<Lobby> {
    let mut best: Option<Lobby> = None;
    for pool in Pool::each(waiting, place, rules) {
        let stretches = pool.stretches(|stretch| pool.holds_lobby(stretch));
        for (soonest, stretch) in stretches.into_iter().sorted_by(|a, b| a.0.total_cmp(&b.0)) {
            let to_beat = best.as_ref().map_or(f64::INFINITY, |best| best.ready);
            if soonest >= to_beat {
                break;
            }
            best = pool.lobby(stretch).filter(|lobby| lobby.ready < to_beat).or(best);
        }
    }
    best
}

/// The same where there are no walls, parties or roles: the best lobby is then a run of neighbours.
pub(super) fn earliest_run(
    waiting: &[Ticket],
    place: usize,
    rules: &QueueRules,
) -> Option<(f64, RangeInclusive<usize>)> {
    let seats = rules.seats();
    let starts = (place + 1).saturating_sub(seats)..(waiting.len() + 1).saturating_sub(seats).min(place + 1);
    let runs =
        starts.map(|start| (ready(waiting[start..start + seats].iter(), rules), start..=start + seats - 1));
    runs.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// When these tickets, in order of rating, fit the window of the longest waiter.
fn ready<'a>(tickets: impl DoubleEndedIterator<Item = &'a Ticket> + Clone, rules: &QueueRules) -> f64 {
    let span = tickets
        .clone()
        .next_back()
        .zip(tickets.clone().next())
        .map_or(0.0, |(high, low)| high.rating - low.rating);
    tickets.map(|ticket| ticket.arrived).fold(f64::INFINITY, f64::min) + rules.window.wait_for(span)
}

/// The tickets between two walls that are near enough to the one in hand.
struct Pool<'a> {
    waiting: &'a [Ticket],
    rules: &'a QueueRules,
    places: Vec<usize>,
    /// Where the ticket in hand is among them.
    own: usize,
    /// Everyone before each of them, and last everyone.
    before: Vec<Crew>,
    seats: Crew,
}

impl<'a> Pool<'a> {
    /// One for each run of zones that has the ticket's own, unless it has too few players.
    fn each(waiting: &'a [Ticket], place: usize, rules: &'a QueueRules) -> impl Iterator<Item = Self> {
        let (ticket, reach, seats) = (&waiting[place], rules.walls.reach(), rules.team.times(rules.teams));
        let widest = rules.window.max_window.max(rules.window.window);
        let first = waiting.partition_point(|other| other.rating < ticket.rating - widest);
        let end = waiting.partition_point(|other| other.rating <= ticket.rating + widest);
        (ticket.zones.1.saturating_sub(reach)..=ticket.zones.0).filter_map(move |lowest| {
            let is_inside = move |&other: &usize| {
                lowest <= waiting[other].zones.0 && waiting[other].zones.1 <= lowest + reach
            };
            let inside = (first..end).filter(is_inside);
            let everyone = inside.clone().fold(Crew::default(), |sum, other| sum + waiting[other].terms.crew);
            if !everyone.can_fill(seats) {
                return None;
            }
            let places = inside.collect_vec();
            let mut before = Vec::with_capacity(places.len() + 1);
            before.push(Crew::default());
            for (at, &other) in places.iter().enumerate() {
                before.push(before[at] + waiting[other].terms.crew);
            }
            Some(Self {
                waiting,
                rules,
                own: places.partition_point(|&other| other < place),
                places,
                before,
                seats,
            })
        })
    }

    fn ticket(&self, at: usize) -> &'a Ticket {
        &self.waiting[self.places[at]]
    }

    fn heads(&self, (first, last): Stretch) -> Crew {
        self.before[last + 1] - self.before[first]
    }

    fn has_heads(&self, stretch: Stretch) -> bool {
        self.heads(stretch).can_fill(self.seats)
    }

    /// Heads are enough to go by unless some are in a party.
    fn holds_lobby(&self, stretch: Stretch) -> bool {
        let all_alone = self.heads(stretch).size() == stretch.1 + 1 - stretch.0;
        self.has_heads(stretch) && (all_alone || self.lobby(stretch).is_some())
    }

    /// Of the ticket in hand and the longest waiters.
    fn lobby(&self, (first, last): Stretch) -> Option<Lobby> {
        let others = (first..=last).filter(|&at| at != self.own);
        let others =
            others.sorted_unstable_by(|&a, &b| self.ticket(a).arrived.total_cmp(&self.ticket(b).arrived));
        let offered = once(self.own).chain(others).collect_vec();
        let chosen = choose(&offered.iter().map(|&at| self.ticket(at).terms).collect_vec(), self.rules)?;
        let places =
            chosen.into_iter().map(|choice| self.places[offered[choice]]).sorted_unstable().collect_vec();
        Some(Lobby { ready: ready(places.iter().map(|&place| &self.waiting[place]), self.rules), places })
    }

    /// The stretches that may have the best lobby, each with the soonest that one in it could be ready.
    fn stretches(&self, holds: impl Fn(Stretch) -> bool) -> Vec<(f64, Stretch)> {
        let shortest = self.shortest(holds);
        let mut stretches = shortest.clone();
        for elder in self.elders((0..self.own).rev()) {
            let within = shortest.iter().find(|(first, _)| elder < *first);
            stretches.extend(within.map(|&(_, last)| (elder, last)));
        }
        for elder in self.elders(self.own + 1..self.places.len()) {
            let within = shortest.iter().rfind(|(_, last)| *last < elder);
            stretches.extend(within.map(|&(first, _)| (first, elder)));
        }
        let soonest = |(first, last): Stretch| ready((first..=last).map(|at| self.ticket(at)), self.rules);
        stretches.into_iter().map(|stretch| (soonest(stretch), stretch)).collect()
    }

    /// Those who have waited longer than everyone nearer to the ticket in hand.
    fn elders(&self, outward: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        let mut earliest = self.ticket(self.own).arrived;
        outward.filter(move |&at| {
            let is_elder = self.ticket(at).arrived < earliest;
            earliest = earliest.min(self.ticket(at).arrived);
            is_elder
        })
    }

    /// The stretches around the ticket in hand that hold a lobby and can lose neither end, the lowest first.
    fn shortest(&self, holds: impl Fn(Stretch) -> bool) -> Vec<Stretch> {
        let mut found: Vec<Stretch> = Vec::new();
        let (mut from, mut least_last) = (0, self.own);
        while from <= self.own && least_last < self.places.len() {
            let Some(last) = first_of(least_last..=self.places.len() - 1, |last| holds((from, last))) else {
                break;
            };
            let too_high = first_of(from + 1..=self.own, |first| !holds((first, last)));
            from = too_high.unwrap_or(self.own + 1);
            least_last = last + 1;
            found.push((from - 1, last));
        }
        found
    }
}

/// The first place at which something holds that then goes on holding. It is usually near, so the steps double.
fn first_of(places: RangeInclusive<usize>, holds: impl Fn(usize) -> bool) -> Option<usize> {
    let (mut low, last) = places.into_inner();
    let mut step = 0;
    let mut high = loop {
        if low > last {
            return None;
        }
        let probe = (low + step).min(last);
        if holds(probe) {
            break probe;
        }
        low = probe + 1;
        step = 2 * step + 1;
    };
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(high)
}
