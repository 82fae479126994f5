//! Format 1's evening: one list and one proposal for a whole league. It is read from old databases
//! and exports, and a new export still has it, for the programs that read it there.

use std::collections::BTreeMap;

use evenmatch_balance::Points;
use evenmatch_league::{
    Event, EventId, EventTeam, Fixture, FixtureGame, FixtureId, Offer, PlayerId, Record, Round, Seating,
    TeamId,
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::convert;
use super::event::{Contender, Entrant, Lineup};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evening {
    active_at: i64,
    present: Vec<Entrant>,
    parties: Vec<Vec<PlayerId>>,
    apart: Vec<Vec<PlayerId>>,
    rounds: Vec<Vec<u32>>,
    proposal: Option<Proposal>,
    proposals: u32,
}

#[derive(Serialize, Deserialize)]
struct Proposal {
    id: u32,
    seed: u64,
    optimal: bool,
    /// Each is a list of teams, of which the first plays the second, and so on.
    seatings: Vec<Vec<Lineup>>,
    by_hand: bool,
    chosen: usize,
    /// The match of each pair of teams, by the pair's index.
    results: BTreeMap<usize, u32>,
    odds: f64,
    entrants: Vec<Contender>,
    /// By place among the entrants, as `apart` is.
    parties: Vec<Vec<usize>>,
    apart: Vec<Vec<usize>>,
    lane_weight: f64,
    off_role_cost: Points,
}

impl Evening {
    /// Its matches.
    pub(crate) fn games(&self) -> Vec<u32> {
        self.rounds.concat()
    }

    /// The league's first event, unless it has never had an evening. `matches` say who won its games.
    pub(crate) fn into_event(self, matches: &[Record]) -> Option<Event> {
        if self.active_at == 0 && self.proposals == 0 && self.present.is_empty() {
            return None;
        }
        let mut event = Event {
            id: EventId(1),
            active_at: self.active_at,
            entrants: convert(self.present),
            parties: self.parties,
            apart: self.apart,
            rounds: self.rounds.into_iter().map(|games| Round { games, ..Round::default() }).collect(),
            offers: self.proposals,
            ..Event::default()
        };
        if let Some(proposal) = self.proposal {
            proposal.offer_in(&mut event);
        }
        let games = event.games();
        for record in matches.iter().filter(|record| !record.void && games.contains(&record.number)) {
            event.follow(record, self.active_at);
        }
        Some(event)
    }

    /// The latest evening, as far as format 1 can say it.
    pub(crate) fn of(event: &Event) -> Self {
        if event.ended_at.is_some() {
            return Self { proposals: event.offers, ..Self::default() };
        }
        Self {
            active_at: event.active_at,
            present: convert(event.entrants.clone()),
            parties: event.parties.clone(),
            apart: event.apart.clone(),
            rounds: event
                .rounds
                .iter()
                .map(|round| round.games.clone())
                .filter(|games| !games.is_empty())
                .collect(),
            proposal: event.offer.as_ref().map(|offer| Proposal::of(offer, event)),
            proposals: event.offers,
        }
    }
}

impl Proposal {
    fn offer_in(self, event: &mut Event) {
        let odds = super::event::Odds::Slope(self.odds).into();
        let seatings = self.seatings.into_iter().map(Seating::of).collect_vec();
        let games = seatings.get(self.chosen).map_or(&[][..], |seating| &seating.games);
        let mut ids = 1..;
        let mut next_id = || ids.next().unwrap_or_default();
        for (table, game) in games.iter().enumerate() {
            let teams = game.clone().map(|seats| EventTeam { id: TeamId(next_id()), seats });
            event.fixtures.push(Fixture {
                games: Vec::from_iter(
                    self.results.get(&table).map(|&number| FixtureGame { number, winner: None }),
                ),
                ..Fixture::new(FixtureId(next_id()), teams.each_ref().map(|team| team.id), odds, self.id)
            });
            event.teams.extend(teams);
        }
        event.ids_taken = next_id() - 1;

        let fixtures = event.fixtures.iter().map(|fixture| fixture.id).collect_vec();
        let has_a_result =
            |round: &&mut Round| self.results.values().any(|number| round.games.contains(number));
        match event.rounds.iter_mut().find(has_a_result) {
            Some(round) => round.fixtures.clone_from(&fixtures),
            None => event.rounds.push(Round { fixtures: fixtures.clone(), ..Round::default() }),
        }
        let players = |group: &Vec<usize>| {
            group.iter().filter_map(|&index| Some(self.entrants.get(index)?.player)).collect()
        };
        event.offer = Some(Offer {
            wishes: Vec::new(),
            tiered: false,
            id: self.id,
            seed: self.seed,
            optimal: self.optimal,
            fixtures,
            seatings,
            by_hand: self.by_hand,
            chosen: self.chosen,
            parties: self.parties.iter().map(players).collect(),
            apart: self.apart.iter().map(players).collect(),
            contenders: convert(self.entrants),
            odds,
            lane_weight: self.lane_weight,
            off_role_cost: self.off_role_cost,
            lean: None,
            next_game: evenmatch_balance::NextGame::Fresh,
        });
    }

    fn of(offer: &Offer, event: &Event) -> Self {
        let places =
            |group: &Vec<PlayerId>| group.iter().filter_map(|&player| offer.index_of(player)).collect();
        let decided = event.tables().into_iter().enumerate().filter(|(_, fixture)| fixture.is_decided());
        Self {
            id: offer.id,
            seed: offer.seed,
            optimal: offer.optimal,
            seatings: offer.seatings.iter().map(|seating| seating.teams().cloned().collect()).collect(),
            by_hand: offer.by_hand,
            chosen: offer.chosen,
            results: decided.filter_map(|(table, fixture)| Some((table, fixture.last_game()?))).collect(),
            odds: offer.odds.slope,
            entrants: convert(offer.contenders.clone()),
            parties: offer.parties.iter().map(places).collect(),
            apart: offer.apart.iter().map(places).collect(),
            lane_weight: offer.lane_weight,
            off_role_cost: offer.off_role_cost,
        }
    }
}
