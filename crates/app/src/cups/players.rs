//! What the rest of the league must ask of its cups about a player.

use std::collections::HashSet;

use evenmatch_league::cup::Cup;
use evenmatch_league::{MatchNumber, PlayerId, SeriesResult};
use evenmatch_words::Result;
use itertools::Itertools;

use super::open::OpenCup;
use super::{MAX_CUPS, WORDS, title};
use crate::refusal::refusal;
use crate::session::Session;

impl Session {
    /// The finished series of every cup that has any of these matches.
    pub(crate) async fn cup_series(&mut self, among: &HashSet<MatchNumber>) -> Result<Vec<SeriesResult>> {
        let mut results = Vec::new();
        for cup in self.db.cups(MAX_CUPS).await? {
            if cup.matches().iter().any(|number| among.contains(number)) {
                let records = self.db.matches(&cup.matches()).await?;
                results
                    .extend(cup.reckon(&records).iter().flat_map(|now| now.series_results(&cup, &records)));
            }
        }
        Ok(results)
    }

    pub(crate) async fn is_in_a_cup(&mut self, player: PlayerId) -> Result<bool> {
        if self.cup_players.is_none() {
            let entrants = self.db.cups(MAX_CUPS).await?.into_iter().flat_map(|cup| cup.entrants);
            self.cup_players = Some(entrants.map(|entrant| entrant.player).collect());
        }
        Ok(self.cup_players.as_ref().is_some_and(|players| players.contains(&player)))
    }

    /// Refuses a merge that would give one person two places in a cup that is being formed or played.
    pub(crate) async fn check_not_both_in_a_cup(&mut self, pair: [PlayerId; 2]) -> Result<()> {
        for cup in self.db.cups(MAX_CUPS).await? {
            let has = |cup: &Cup, player| {
                let mut entered = cup.entrants.iter().map(|entrant| entrant.player);
                entered.any(|id| {
                    self.people.current(id) == player && (!cup.is_formed() || cup.team_of(id).is_some())
                })
            };
            if !pair.iter().all(|&player| has(&cup, player)) {
                continue;
            }
            let reckoning = cup.reckon(&self.db.matches(&cup.matches()).await?);
            if reckoning
                .map_or(!cup.is_formed(), |now| now.progress.fixtures.iter().any(|state| state.is_open()))
            {
                let [name, other] = pair.map(|id| self.people.name(id));
                return Err(refusal!(
                    PlayedTogether,
                    "both-in-cup",
                    name,
                    other,
                    cup = title(&cup, self.call.voice.lang)
                ));
            }
        }
        Ok(())
    }

    /// Takes an erased player out of each draft and auction that can do without them.
    pub(crate) async fn withdraw_from_cups(&mut self, player: PlayerId) -> Result<()> {
        for mut cup in self.db.cups(MAX_CUPS).await? {
            if cup.withdraw(player).is_ok() {
                cup.revision += 1;
                self.db.put_cup(&cup).await?;
            }
        }
        Ok(())
    }
}

impl OpenCup {
    /// Refuses teams that are not full, or in which a seat is no longer one person's own.
    pub(super) fn check_ready(&self) -> Result<()> {
        if !self.cup.is_formed() {
            return Err(self.names.problem(evenmatch_league::cup::Refusal::StillForming));
        }
        let seated = self.cup.teams.iter().flat_map(|team| team.players()).map(|id| self.names.reference(id));
        let erased = seated.clone().find(|player| player.name.is_empty());
        match erased.or_else(|| seated.duplicates_by(|player| player.id).next()) {
            Some(player) => Err(refusal!(NotNow, "seat-to-fill", name = player.label())),
            None => Ok(()),
        }
    }
}
