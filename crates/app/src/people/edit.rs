//! Changing, merging and erasing players.

use evenmatch_balance::Points;
use evenmatch_import::name;
use evenmatch_import::roster::Vocabulary;
use evenmatch_league::{Game, PlayerId, Vote};
use evenmatch_ops::league::tier_of;
use evenmatch_ops::names::{find_level, find_role, quoted, role_id};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Directory, Who};
use crate::advice::voter_of;
use crate::session::Session;
use crate::steps::Journal;

const MAX_NEW_ALIASES: usize = 100;

/// What to change about a player. What is left out stays.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerChange {
    /// A new name. The old one stays as an alias, so that old files still find the player.
    pub name: Option<String>,
    /// A tier as a roster would write it, or a number of points. Empty for none.
    pub tier: Option<String>,
    /// Roles in order of preference, the main one first. Empty for any role.
    pub roles: Option<Vec<String>>,
    /// Points to add to the tier.
    pub adjustment: Option<f64>,
    /// Who shares their team whenever both are here.
    pub partners: Option<Vec<Who>>,
    /// Riot IDs and nicknames to count as this player. One that is another player's merges the two.
    pub add_aliases: Vec<String>,
    /// Aliases to forget.
    pub remove_aliases: Vec<String>,
}

impl Directory {
    /// All of a change but its new aliases, which may reach into the matches.
    pub(crate) fn change(&mut self, id: PlayerId, change: &PlayerChange) -> Result<()> {
        let rules = &self.rules.clone();
        let vocabulary = Vocabulary::new(rules);
        let name = change.name.as_deref().map(|name| self.free_name(name, Some(id))).transpose()?;
        let tier = match change.tier.as_deref() {
            Some(text) if text.trim().is_empty() => Some(None),
            Some(text) => Some(Some(tier_of(find_level(text, &vocabulary)?, rules))),
            None => None,
        };
        let role = |word: &String| find_role(word, rules, &vocabulary).map(|role| role_id(rules, role));
        let roles: Option<Vec<_>> =
            change.roles.as_ref().map(|words| words.iter().map(role).collect()).transpose()?;
        let too_large = || problem!(OutOfRange, name = "adjustment", max = Points::MAX);
        let adjustment =
            change.adjustment.map(|points| Points::new(points).ok_or_else(too_large)).transpose()?;
        if let Some(alias) = change.remove_aliases.iter().find(|alias| self.exact(alias) != Some(id)) {
            return Err(problem!(NoSuchAlias, alias = quoted(alias), name = self.name(id)));
        }
        self.edit(id, |player| {
            if let Some(name) = name {
                player.aliases.push(std::mem::replace(&mut player.name, name));
            }
            player
                .aliases
                .retain(|kept| change.remove_aliases.iter().all(|alias| name::key(alias) != name::key(kept)));
            if let Some(tier) = tier {
                player.tier = tier;
                player.role_tiers.clear();
            }
            if let Some(roles) = roles {
                player.main_roles = roles.into_iter().unique().collect();
                player.other_roles = player.main_roles.split_off(player.main_roles.len().min(1));
            }
            player.adjustment = adjustment.or(player.adjustment).filter(|&points| points != Points::ZERO);
        });
        if let Some(partners) = &change.partners {
            let partners: Vec<_> = partners.iter().map(|who| self.find(who)).try_collect()?;
            self.set_partners(id, &partners);
        }
        Ok(())
    }

    /// Partnership is mutual, so both sides are kept in step.
    pub(crate) fn set_partners(&mut self, id: PlayerId, partners: &[PlayerId]) {
        let partners = partners.iter().copied().filter(|&other| other != id).sorted().dedup().collect_vec();
        let former = self.roster().get(id).map(|player| player.partners.clone()).unwrap_or_default();
        for other in former.into_iter().chain(partners.iter().copied()) {
            self.edit(other, |other| {
                let kept = other.partners.iter().copied().filter(|&partner| partner != id);
                other.partners = kept.chain(partners.contains(&other.id).then_some(id)).sorted().collect();
            });
        }
        self.edit(id, |player| player.partners = partners);
    }

    /// Gives a player a name that nobody else has.
    pub(crate) fn add_alias(&mut self, id: PlayerId, alias: &str) -> Result<()> {
        let alias = self.free_name(alias, Some(id))?;
        self.edit(id, |player| player.aliases.push(alias));
        Ok(())
    }
}

impl Session {
    pub(super) async fn change_player(
        &mut self,
        id: PlayerId,
        change: &PlayerChange,
        journal: &mut Journal,
    ) -> Result<()> {
        if change.add_aliases.len() > MAX_NEW_ALIASES {
            return Err(problem!(TooMany, limit = MAX_NEW_ALIASES));
        }
        self.people.change(id, change)?;
        for alias in &change.add_aliases {
            self.link(id, alias, journal).await?;
        }
        Ok(())
    }

    /// Makes a name count as this player. If it is another player's, the two are merged.
    pub(crate) async fn link(&mut self, id: PlayerId, alias: &str, journal: &mut Journal) -> Result<()> {
        match self.people.exact(alias) {
            Some(other) if other != id => self.merge(id, other, journal).await,
            _ => self.people.add_alias(id, alias),
        }
    }

    pub(crate) async fn merge(
        &mut self,
        keep: PlayerId,
        other: PlayerId,
        journal: &mut Journal,
    ) -> Result<()> {
        let mut records = self.db.matches_of(other).await?;
        let has_both = |game: &Game| game.find(keep).and(game.find(other)).is_some();
        if let Some(record) = records.iter().find(|record| !record.void && has_both(&record.game)) {
            let [name, other] = [keep, other].map(|id| self.people.name(id));
            return Err(problem!(PlayedTogether, name, other, number = record.number));
        }
        self.check_not_both_in_a_cup([keep, other]).await?;
        for record in &mut records {
            record.merge_player(other, keep);
        }
        self.replace(&records).await?;

        let both = [keep, other].into_iter().filter_map(|id| self.people.roster().get(id));
        let partners =
            both.flat_map(|player| player.partners.clone()).filter(|&partner| partner != other).collect_vec();
        self.people.set_partners(other, &[]);
        self.people.set_partners(keep, &partners);
        let mut kept = self.people.player(keep)?.clone();
        if let Some(absorbed) = self.people.retire(other, Some(keep)) {
            kept.absorb(absorbed);
            self.people.put(kept);
        }

        let mut votes = self.db.votes_of(voter_of(keep)).await?;
        votes.extend(self.db.votes_of(voter_of(other)).await?);
        journal.note_merge(keep, other, votes);
        self.move_votes(other, keep).await?;
        self.update_evening(|evening| evening.merge(other, keep)).await?;
        let Some(latest) = records.iter().rfind(|record| !record.void) else { return Ok(()) };
        self.update_evenings(|all| {
            all.iter_mut().for_each(|evening| evening.recognise(latest.number, &latest.game))
        })
        .await
    }

    pub(crate) async fn move_votes(&mut self, from: PlayerId, to: PlayerId) -> Result<()> {
        let votes = self.db.votes_of(voter_of(from)).await?.into_iter();
        self.db.put_votes(votes.map(|vote| Vote { voter: voter_of(to), ..vote }).collect()).await?;
        Ok(self.db.remove_votes(voter_of(from)).await?)
    }

    pub(super) async fn erase(&mut self, id: PlayerId) -> Result<()> {
        self.people.set_partners(id, &[]);
        self.people.retire(id, None);
        self.db.remove_votes(voter_of(id)).await?;
        self.forget_steps_of(id).await?;
        self.withdraw_from_cups(id).await?;
        self.update_evening(|evening| evening.erase(id)).await
    }
}
