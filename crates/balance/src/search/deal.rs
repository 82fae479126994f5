//! The second half of the general exact search: given everyone's role, who joins which team.
//!
//! Teams are made one after another. Each must total nearly the mean of those still to come,
//! which rules out most of them before they are complete.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;
use num_integer::Integer;

use super::draft::{Draft, Judge, Span};
use super::podium::Podium;
use crate::budget::Meter;
use crate::problem::{Place, Problem, bits};
use crate::score::Score;

/// Sets of players are 64-bit masks.
pub(super) const MAX_PLAYERS: usize = 64;
/// Up to this many players a proof often succeeds, and is worth a large share of the budget.
pub(super) const OFTEN_PROVED: usize = 30;

pub(super) fn search(podium: &mut Podium<'_>, meter: &mut Meter<'_>) -> ControlFlow<()> {
    let problem = podium.problem();
    let teams = (0..problem.teams).sorted_by_key(|&team| !problem.is_named(team)).collect_vec();
    let mut dealer = Dealer {
        problem,
        named_teams: teams.iter().filter(|&&team| problem.is_named(team)).count(),
        teams,
        seat_roles: problem.seat_roles(),
        podium,
        players: (0..problem.players()).collect(),
        strengths: Vec::new(),
        pools: Vec::new(),
        partners: Vec::new(),
        spreads: Vec::new(),
        wishes: Vec::new(),
        seating: vec![Place::default(); problem.players()],
    };
    Draft::new(problem).search(&mut dealer, meter)
}

/// Masks here have a bit for each *card*: a place in `players`.
struct Dealer<'a, 'p> {
    problem: &'a Problem,
    podium: &'p mut Podium<'a>,
    /// The order in which teams are made: those that pins tell apart come first.
    teams: Vec<usize>,
    named_teams: usize,
    seat_roles: Vec<usize>,
    /// By role, then from the strongest.
    players: Vec<usize>,
    strengths: Vec<i64>,
    /// The cards of each role.
    pools: Vec<u64>,
    partners: Vec<u64>,
    spreads: Vec<u64>,
    wishes: Vec<u64>,
    seating: Vec<Place>,
}

/// The teams that are complete, and the one being made.
#[derive(Clone, Copy)]
struct Hand {
    /// An index into `teams`.
    turn: usize,
    totals: Span,
    /// The cards not in a complete team, and their total.
    undealt: u64,
    undealt_total: i64,
    team: u64,
    team_total: i64,
    score: Score,
}

impl Judge for Dealer<'_, '_> {
    fn admits(&self, bound: Score) -> bool {
        self.podium.admits(bound)
    }

    fn visit(&mut self, roles: &[usize], score: Score, meter: &mut Meter<'_>) -> ControlFlow<()> {
        let problem = self.problem;
        let strength = |player: usize| problem.casting(player, roles[player]).strength;
        self.players.sort_unstable_by_key(|&player| (roles[player], Reverse(strength(player)), player));
        let mut cards = [0u64; MAX_PLAYERS];
        self.players.iter().enumerate().for_each(|(card, &player)| cards[player] = 1 << card);
        self.strengths = self.players.iter().map(|&player| strength(player)).collect();
        self.pools = vec![0; problem.roles()];
        self.players.iter().for_each(|&player| self.pools[roles[player]] |= cards[player]);
        self.partners = problem.partners.iter().map(|&(a, b)| cards[a] | cards[b]).collect();
        let cards_of = |members: &[usize]| members.iter().map(|&member| cards[member]).sum();
        self.spreads = problem.spreads.iter().map(|spread| cards_of(&spread.members)).collect();
        self.wishes = problem.wishes.iter().map(|wish| cards_of(&wish.members)).collect();
        let hand = Hand {
            turn: 0,
            totals: Span::EMPTY,
            undealt: self.pools.iter().sum(),
            undealt_total: self.strengths.iter().sum(),
            team: 0,
            team_total: 0,
            score,
        };
        self.deal(hand, meter)
    }
}

impl Dealer<'_, '_> {
    fn deal(&mut self, hand: Hand, meter: &mut Meter<'_>) -> ControlFlow<()> {
        let seat = hand.team.count_ones() as usize;
        let Some(&role) = self.seat_roles.get(seat) else { return self.close_team(hand, meter) };
        // Cards are taken in rising order, so that no team is made twice.
        let above_last = u64::MAX.checked_shl(64 - hand.team.leading_zeros()).unwrap_or(0);
        let mut candidates = self.pools[role] & hand.undealt & above_last;
        let is_last_team = hand.turn + 1 == self.teams.len();
        if is_last_team || (seat == 0 && hand.turn >= self.named_teams) {
            candidates &= candidates.wrapping_neg();
        }
        let place = Place::new(self.teams[hand.turn], role);
        for card in bits(candidates) {
            meter.step()?;
            let player = self.players[card];
            let next = Hand {
                team: hand.team | 1 << card,
                team_total: hand.team_total + self.strengths[card],
                score: hand.score + self.problem.side_score(player, place),
                ..hand
            };
            let Some(gap) = self.least_gap(&next, seat + 1, card) else { break };
            if self.podium.admits(next.score + self.gap_bound(gap)) {
                self.seating[player] = place;
                self.deal(next, meter)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Totals say nothing of averages until it is known which teams are short.
    #[inline]
    fn gap_bound(&self, gap: i64) -> Score {
        if self.problem.averaged { Score::ZERO } else { self.problem.gap_score(gap) }
    }

    /// A bound on the gap, or `None` if the cards above `last_card` cannot complete the team.
    #[inline]
    fn least_gap(&self, hand: &Hand, next_seat: usize, last_card: usize) -> Option<i64> {
        let (mut least, mut most) = (hand.team_total, hand.team_total);
        let open = hand.undealt & (u64::MAX << last_card << 1);
        let (mut strongest, mut weakest) = (open, open);
        for &role in &self.seat_roles[next_seat..] {
            let pool = self.pools[role];
            let (first, last) = (bits(strongest & pool).next()?, (weakest & pool).checked_ilog2()?);
            (strongest, weakest) = (strongest ^ 1 << first, weakest ^ 1 << last);
            (most, least) = (most + self.strengths[first], least + self.strengths[last as usize]);
        }
        let mut totals = Span { low: hand.totals.low.min(most), high: hand.totals.high.max(least) };
        let later = (self.teams.len() - hand.turn - 1) as i64;
        if later > 0 {
            totals.high = totals.high.max(Integer::div_ceil(&(hand.undealt_total - most), &later));
            totals.low = totals.low.min((hand.undealt_total - least).div_euclid(later));
        }
        Some(totals.width())
    }

    fn close_team(&mut self, hand: Hand, meter: &mut Meter<'_>) -> ControlFlow<()> {
        let undealt = hand.undealt ^ hand.team;
        let parted = self.partners.iter().filter(|&&pair| pair & hand.team != 0 && pair & undealt != 0);
        let spreads = self.problem.spreads.iter().zip(&self.spreads);
        // A wish is paid for once, so only the first team with any of its members is asked about it.
        let open_wishes =
            self.problem.wishes.iter().zip(&self.wishes).filter(|(_, cards)| *cards & !hand.undealt == 0);
        let refused = open_wishes.map(|(wish, cards)| {
            wish.price_with((cards & hand.team).count_ones(), (cards & undealt).count_ones())
        });
        let score = hand.score
            + refused.sum()
            + Score::BROKEN * parted.count() as i64
            + spreads.map(|(spread, cards)| spread.price_of((cards & hand.team).count_ones() as usize)).sum();
        let totals = hand.totals.with(hand.team_total);
        if !self.podium.admits(score + self.gap_bound(totals.width())) {
            return ControlFlow::Continue(());
        }
        if undealt == 0 {
            self.podium.offer(&self.seating);
            return ControlFlow::Continue(());
        }
        let undealt_total = hand.undealt_total - hand.team_total;
        self.deal(
            Hand { turn: hand.turn + 1, totals, undealt, undealt_total, team: 0, team_total: 0, score },
            meter,
        )
    }
}
