//! A lobby's game: its teams, what parties and roles add to each, and how it was for those who waited.

use std::cmp::Reverse;

use itertools::Itertools;

use super::measures::{Game, Search};
use super::rules::QueueRules;
use super::seating::{Seat, seat};
use super::ticket::{Member, Ticket};
use crate::ladder::game::Side;
use crate::ladder::world::World;
use crate::luck::{Purpose, Stream};
use crate::statistics::mean;
use crate::teams::Ties;

pub(super) struct Host {
    stream: Stream,
    players: Vec<u32>,
    sides: Vec<Side>,
}

/// A search that ends now without a game, unless its player is still warming up.
pub(super) fn search_of(world: &World<'_>, ticket: &Ticket, member: Member, now: f64) -> Option<Search> {
    world.is_measured(member.player).then(|| Search {
        band: world.players[member.player as usize].band,
        party_size: ticket.members.len(),
        wanted_role: member.role,
        wait: now - ticket.arrived,
        game: None,
    })
}

impl Host {
    pub(super) fn new(rules: &QueueRules, seed: u64) -> Self {
        let sides = vec![Side::default(); rules.teams];
        Self { stream: Stream::new(seed, Purpose::Opponents), players: Vec::new(), sides }
    }

    pub(super) fn play(&mut self, world: &mut World<'_>, tickets: &[Ticket], now: f64) {
        let settings = world.settings;
        let (rules, size) = (&settings.queue, settings.queue.team.size());
        let seats = self.teams(world, tickets);
        let is_in_party = |seat: &Seat| tickets[seat.ticket].members.len() > 1;
        let is_off_role = |seat: &Seat| seat.role != seat.member.role;
        let edge = |seat: &Seat| {
            rules.parties.advantage * f64::from(is_in_party(seat))
                - rules.roles.off_role * f64::from(is_off_role(seat))
        };
        for (side, team) in self.sides.iter_mut().zip(seats.chunks(size)) {
            side.edge = mean(team.iter().map(edge));
        }
        let skills = self.players.iter().map(|&id| world.players[id as usize].skill);
        let skill_gap = skills.minmax().into_option().map_or(0.0, |(worst, best)| (best - worst).into());
        let searches =
            seats.iter().map(|seat| search_of(world, &tickets[seat.ticket], seat.member, now)).collect_vec();

        let roll = world.results.uniform();
        let favourite = world.play(&self.players, &mut self.sides, roll);

        let (tally, lopsided) = (&mut world.tally.queue, favourite >= settings.measure.lopsided);
        let score = |team: usize| self.sides[team].score(rules.teams);
        for (at, (seat, search)) in seats.iter().zip(&searches).enumerate() {
            let game =
                Game { favourite, lopsided, skill_gap, score: score(at / size), off_role: is_off_role(seat) };
            if let Some(search) = search {
                tally.add(Search { game: Some(game), ..*search });
            }
        }
        if rules.has_parties() && searches.iter().any(Option::is_some) {
            let party_sizes = |team: &[Seat]| {
                team.iter().map(|seat| tickets[seat.ticket].members.len()).sorted().collect_vec()
            };
            tally.uneven.add(!seats.chunks(size).map(party_sizes).all_equal());
            let in_parties =
                seats.chunks(size).map(|team| team.iter().filter(|seat| is_in_party(seat)).count());
            if let [(team, _)] = in_parties.enumerate().max_set_by_key(|(_, count)| *count)[..] {
                tally.party_side.add(score(team));
            }
        }
    }

    /// The seats team by team, which are also left in `players`.
    fn teams(&mut self, world: &mut World<'_>, tickets: &[Ticket]) -> Vec<Seat> {
        let rules = &world.settings.queue;
        let is_free = tickets.len() == rules.seats() && !rules.has_roles();
        let (seats, ties) = if is_free {
            let alone = |(ticket, own): (usize, &Ticket)| Seat { member: own.members[0], ticket, role: None };
            let mut seats = tickets.iter().enumerate().map(alone).collect_vec();
            self.stream.shuffle(&mut seats);
            (seats, Ties::default())
        } else {
            self.deal(tickets, rules)
        };
        let seats = match &mut world.splitter {
            Some(splitter) => {
                let rating = |seat: &Seat| {
                    let is_in_party = tickets[seat.ticket].members.len() > 1;
                    world.players[seat.member.player as usize].rating
                        + rules.parties.handicap * f64::from(is_in_party)
                };
                splitter.split(&seats, rating, ties, self.stream.bits())
            }
            None => seats,
        };
        self.players.clear();
        self.players.extend(seats.iter().map(|seat| seat.member.player));
        seats
    }

    /// Teams that keep the rules, in an order that owes nothing to ratings, and what a balancer must keep of them.
    fn deal(&mut self, tickets: &[Ticket], rules: &QueueRules) -> (Vec<Seat>, Ties) {
        let mut order = (0..tickets.len()).collect_vec();
        self.stream.shuffle(&mut order);
        let mut teams = seat(tickets, &order, rules);
        self.stream.shuffle(&mut teams);
        let (seats, size) = (teams.concat(), rules.team.size());
        let places = |ticket| seats.iter().positions(|seat| seat.ticket == ticket).collect_vec();
        let mut ties = Ties { together: (0..tickets.len()).map(places).collect(), apart: Vec::new() };
        ties.together.retain(|party| party.len() > 1);
        if rules.has_roles() {
            ties.apart.extend((0..size).map(|first| (first..seats.len()).step_by(size).collect_vec()));
        }
        if tickets.iter().any(|ticket| ticket.terms.wants_mirror) {
            let by_team = ties.together.iter().sorted_by_key(|party| (party[0] / size, Reverse(party.len())));
            let leaders = by_team.map(|party| party[0]).collect_vec();
            let each = leaders.len() / rules.teams;
            ties.apart
                .extend((0..each).map(|first| leaders[first..].iter().copied().step_by(each).collect_vec()));
        }
        (seats, ties)
    }
}
