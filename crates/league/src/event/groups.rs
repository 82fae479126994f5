//! Who is kept together, or apart, for one event.

use itertools::Itertools;

use super::Event;
use crate::PlayerId;

impl Event {
    /// Makes a party of these, and of everyone who is in one with any of them.
    pub fn keep_together(&mut self, players: &[PlayerId]) {
        let shares_a_member = |party: &mut Vec<PlayerId>| party.iter().any(|member| players.contains(member));
        let partners = self.parties.extract_if(.., shares_a_member).flatten();
        let party = partners.chain(players.iter().copied()).unique().collect_vec();
        self.mark_as_grouped(&party);
        self.parties.push(party);
    }

    /// No two of these share a team.
    pub fn keep_apart(&mut self, players: &[PlayerId]) {
        self.mark_as_grouped(players);
        if !self.apart.iter().any(|rivals| includes(rivals, players)) {
            self.apart.retain(|rivals| !includes(players, rivals));
            self.apart.push(players.to_vec());
        }
    }

    fn mark_as_grouped(&mut self, players: &[PlayerId]) {
        for entrant in self.entrants.iter_mut().filter(|entrant| players.contains(&entrant.player)) {
            entrant.grouped_by_hand = true;
        }
    }

    /// Ends the parties, rivalries and wishes that rosters made, before another roster takes their place.
    pub fn drop_listed_groups(&mut self) {
        self.wishes.retain(|wish| !wish.listed);
        let by_hand = self.entrants.iter().filter(|entrant| entrant.grouped_by_hand);
        let by_hand = by_hand.map(|entrant| entrant.player).collect_vec();
        for groups in [&mut self.parties, &mut self.apart] {
            for group in groups.iter_mut() {
                group.retain(|member| by_hand.contains(member));
            }
            groups.retain(|group| group.len() > 1);
        }
    }

    /// Takes these out of each party that has them all.
    pub fn stop_keeping_together(&mut self, players: &[PlayerId]) {
        release(&mut self.parties, players);
    }

    /// Takes these out of each set of rivals that has them all.
    pub fn stop_keeping_apart(&mut self, players: &[PlayerId]) {
        release(&mut self.apart, players);
    }

    /// These groups without the members who are not on the list. One player alone is no group.
    pub fn on_the_list(&self, groups: &[Vec<PlayerId>]) -> Vec<Vec<PlayerId>> {
        let listed = |group: &Vec<PlayerId>| {
            group.iter().copied().filter(|&member| self.has(member)).unique().collect_vec()
        };
        groups.iter().map(listed).filter(|group| group.len() > 1).unique().collect()
    }
}

fn includes(group: &[PlayerId], players: &[PlayerId]) -> bool {
    players.iter().all(|player| group.contains(player))
}

fn release(groups: &mut Vec<Vec<PlayerId>>, players: &[PlayerId]) {
    for group in groups.iter_mut().filter(|group| includes(group, players)) {
        group.retain(|member| !players.contains(member));
    }
    groups.retain(|group| group.len() > 1);
}
