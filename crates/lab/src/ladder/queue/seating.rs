//! Makes whole teams out of tickets: parties stay together, roles are filled, and those who ask for it face
//! parties of their own size.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rules::QueueRules;
use super::ticket::{Crew, Member, Terms, Ticket, wanted};

/// Beyond this many steps a search gives up, as a live matchmaker would, and a later ticket tries again.
const STEPS: u32 = 5000;

/// Chooses a lobby with the first of these tickets, and with earlier ones rather than later. Gives their places.
pub(super) fn choose(offered: &[Terms], rules: &QueueRules) -> Option<Vec<usize>> {
    let mut rest = vec![Crew::default(); offered.len() + 1];
    for (at, terms) in offered.iter().enumerate().rev() {
        rest[at] = rest[at + 1] + terms.crew;
    }
    let seats = rules.team.times(rules.teams);
    let mut choice =
        Choice { offered, rest, rules, seats, chosen: vec![0], refused: Vec::new(), steps: STEPS };
    choice.extend(1, offered[0].crew).then_some(choice.chosen)
}

struct Choice<'a> {
    offered: &'a [Terms],
    /// Everyone from each place on.
    rest: Vec<Crew>,
    rules: &'a QueueRules,
    seats: Crew,
    chosen: Vec<usize>,
    /// Terms that have led nowhere from here, so that a later ticket on the same terms would not either.
    refused: Vec<Terms>,
    steps: u32,
}

impl Choice<'_> {
    fn extend(&mut self, from: usize, taken: Crew) -> bool {
        if !self.can_mirror(from, taken) {
            return false;
        }
        if taken.size() == self.seats.size() {
            return deal(&self.taken().collect_vec(), 0..self.chosen.len(), self.rules).is_some();
        }
        let refused_before = self.refused.len();
        for (at, &terms) in self.offered.iter().enumerate().skip(from) {
            if self.steps == 0 || !(taken + self.rest[at]).can_fill(self.seats) {
                break;
            }
            if self.refused.contains(&terms) || !(taken + terms.crew).fits(self.seats) {
                continue;
            }
            self.steps -= 1;
            self.chosen.push(at);
            if self.extend(at + 1, taken + terms.crew) {
                return true;
            }
            self.chosen.pop();
            self.refused.push(terms);
        }
        self.refused.truncate(refused_before);
        false
    }

    fn taken(&self) -> impl Iterator<Item = Terms> + Clone {
        self.chosen.iter().map(|&at| self.offered[at])
    }

    /// Whether each chosen party can still get its like on every other team, if anyone asks for that.
    fn can_mirror(&self, from: usize, taken: Crew) -> bool {
        if !self.taken().any(|terms| terms.wants_mirror) {
            return true;
        }
        let sizes = self.taken().map(|terms| terms.crew.size()).filter(|&size| size > 1);
        sizes.clone().all(|size| {
            let count = sizes.clone().filter(|&other| other == size).count();
            let missing = count.next_multiple_of(self.rules.teams) - count;
            let to_come = self.offered[from..].iter().filter(|terms| terms.crew.size() == size);
            taken.size() + missing * size <= self.seats.size() && to_come.take(missing).count() == missing
        })
    }
}

/// A team for each of a lobby's tickets, if there is a way. Only tickets of one crew keep their order, so the order never
/// decides whether the steps suffice.
fn deal(lobby: &[Terms], order: impl Iterator<Item = usize>, rules: &QueueRules) -> Option<Vec<usize>> {
    let hardest_first =
        |&at: &usize| Reverse((lobby[at].crew.size(), lobby[at].crew.bound(), lobby[at].crew));
    let mut deal = Deal {
        lobby,
        rules,
        is_mirrored: lobby.iter().any(|terms| terms.wants_mirror),
        teams: vec![Crew::default(); rules.teams],
        team_of: vec![0; lobby.len()],
        steps: STEPS,
    };
    deal.place(&order.sorted_by_key(hardest_first).collect_vec()).then_some(deal.team_of)
}

struct Deal<'a> {
    lobby: &'a [Terms],
    rules: &'a QueueRules,
    is_mirrored: bool,
    teams: Vec<Crew>,
    team_of: Vec<usize>,
    steps: u32,
}

impl Deal<'_> {
    fn place(&mut self, tickets: &[usize]) -> bool {
        let Some((&ticket, later)) = tickets.split_first() else { return true };
        let crew = self.lobby[ticket].crew;
        let room = self.room(crew.size());
        for team in 0..self.teams.len() {
            let (before, after) = (self.teams[team], self.teams[team] + crew);
            let fits = after.size() <= room && after.fits(self.rules.team);
            if self.steps == 0 || !fits || self.teams[..team].contains(&before) {
                continue;
            }
            self.steps -= 1;
            self.teams[team] = after;
            self.team_of[ticket] = team;
            if self.place(later) {
                return true;
            }
            self.teams[team] = before;
        }
        false
    }

    /// How large a team may be once the tickets of this size are placed. Mirrored teams grow in step.
    fn room(&self, size: usize) -> usize {
        if !self.is_mirrored {
            return self.rules.team.size();
        }
        let sizes = self.lobby.iter().map(|terms| terms.crew.size());
        sizes.filter(|&other| other >= size).sum::<usize>() / self.teams.len()
    }
}

/// A player in a lobby.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub(super) member: Member,
    /// Their place among the lobby's tickets.
    pub(super) ticket: usize,
    /// The role that they were given.
    pub(super) role: Option<u8>,
}

/// The teams of a lobby that [`choose`] gave, each in the order of its roles. Those who would fill still get their own
/// role where the others allow it, the longest waiter first. Tickets that are alike are dealt in the given order.
pub(super) fn seat(tickets: &[Ticket], order: &[usize], rules: &QueueRules) -> Vec<Vec<Seat>> {
    let mut lobby = tickets.iter().map(|ticket| ticket.terms).collect_vec();
    let deal = |lobby: &[Terms]| deal(lobby, order.iter().copied(), rules);
    let mut team_of = deal(&lobby).expect("the lobby was chosen because it can be dealt");
    for at in (0..tickets.len()).sorted_by(|&a, &b| tickets[a].arrived.total_cmp(&tickets[b].arrived)) {
        let crew = wanted(&tickets[at].members, rules.team);
        let offered = std::mem::replace(&mut lobby[at].crew, crew);
        if offered == crew {
            continue;
        }
        let everyone = lobby.iter().fold(Crew::default(), |everyone, terms| everyone + terms.crew);
        match everyone.fits(rules.team.times(rules.teams)).then(|| deal(&lobby)).flatten() {
            Some(better) => team_of = better,
            None => lobby[at].crew = offered,
        }
    }
    let team = |team| {
        let seats = (0..tickets.len()).filter(|&at| team_of[at] == team).flat_map(|ticket| {
            let bound = lobby[ticket].crew;
            tickets[ticket].members.iter().map(move |&member| (Seat { member, ticket, role: None }, bound))
        });
        cast(seats.collect(), rules)
    };
    (0..rules.teams).map(team).collect()
}

/// Gives out one team's roles: to those who are bound to them, to others who want them, and to the rest. Each seat
/// comes with what its ticket is bound to.
fn cast(mut team: Vec<(Seat, Crew)>, rules: &QueueRules) -> Vec<Seat> {
    let roles = 0..rules.roles.shares.len() as u8;
    let mut open = roles.flat_map(|role| vec![role; rules.team.on(role)]).collect_vec();
    let mut take = |wanted: Option<u8>| {
        Some(open.remove(open.iter().position(|&role| wanted.is_none_or(|wanted| wanted == role))?))
    };
    for party in team.chunk_by_mut(|a, b| a.0.ticket == b.0.ticket) {
        let mut given = Crew::default();
        for (seat, bound) in party {
            if let Some(role) = seat.member.role.filter(|&role| given.on(role) < bound.on(role)) {
                given = given.with(role);
                seat.role = take(Some(role));
            }
        }
    }
    for wants_own in [true, false] {
        for (seat, _) in team.iter_mut().filter(|(seat, _)| seat.role.is_none()) {
            seat.role = take(seat.member.role.filter(|_| wants_own));
        }
    }
    team.into_iter().map(|(seat, _)| seat).sorted_by_key(|seat| seat.role).collect()
}
