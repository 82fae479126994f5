//! Adding, changing, merging and deleting players.

use evenmatch_balance::{Points, RoleId, Rules};
use evenmatch_import::name;
use evenmatch_import::roster::{Level, Vocabulary};
use evenmatch_league::{Fit, Player, PlayerId, Pool, Strengths, Tier, Vote, Yardstick};
use evenmatch_report::Lang;
use evenmatch_report::roster::rank_name;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::advice::voter_of;
use crate::error::message;
use crate::session::Session;
use crate::{App, Error, LeagueId, PlayerRef, Result, Who};

/// What to change about a player. What is left out stays.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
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
    /// Aliases to forget.
    pub remove_aliases: Vec<String>,
}

/// A player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PlayerView {
    /// Their number in the league.
    pub id: u32,
    /// Their name.
    pub name: String,
    /// Other accounts, nicknames and former names.
    pub aliases: Vec<String>,
    /// Their tier, if they have one on this league's ladder.
    pub tier: Option<TierView>,
    /// Points that the organiser adds to it.
    pub adjustment: f64,
    /// The ids of their main roles. With no roles at all, they take any.
    pub main_roles: Vec<String>,
    /// The other roles that they accept.
    pub other_roles: Vec<String>,
    /// Who shares their team whenever both are here.
    pub partners: Vec<PlayerRef>,
    /// What they are balanced with.
    pub strength: StrengthView,
}

/// A tier.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TierView {
    /// Such as `Gold 3`, or a plain number.
    pub en: String,
    /// Such as `골드 3`.
    pub ko: String,
    /// Its index in the rule set's ladder, unless it is a plain number.
    pub index: Option<usize>,
    /// What it is worth.
    pub points: f64,
}

/// A player's strength, in tier points.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StrengthView {
    /// The sum of the three parts below.
    pub points: f64,
    /// Their tier, or the league's median, with any adjustment.
    pub start: f64,
    /// What results have added.
    pub learned: f64,
    /// What their champion pool adds.
    pub style: f64,
    /// One standard deviation of `points`.
    pub uncertainty: f64,
    /// Their champion pool, if anything is known of it.
    pub pool: Option<Pool>,
    /// On each role of the rule set.
    pub roles: Vec<RoleStrength>,
}

/// A player's tier points on one role, before its weight.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RoleStrength {
    /// The role's id.
    pub role: String,
    /// How it suits them.
    pub fit: Fit,
    /// The points.
    pub points: f64,
}

impl TierView {
    pub(crate) fn of(tier: &Tier, rules: &Rules) -> Option<Self> {
        let (points, rank) = (tier.points(rules)?, tier.rank(rules));
        let name = |lang| rank.map_or_else(|| points.to_string(), |rank| rank_name(rank, rules, lang));
        Some(Self {
            en: name(Lang::En),
            ko: name(Lang::Ko),
            index: rank.map(|rank| rank.tier),
            points: points.to_f64(),
        })
    }

    /// Its name in a language.
    pub fn name(&self, lang: Lang) -> &str {
        if lang == Lang::Ko { &self.ko } else { &self.en }
    }
}

impl PlayerView {
    pub(crate) fn of(player: &Player, yardstick: &Yardstick, strengths: &Strengths) -> Self {
        let (rules, strength) = (yardstick.rules, strengths.of(yardstick, player.id));
        let on_role = |id: RoleId| {
            let role = rules.roles()[id.index()].id.clone();
            let fit = player.fit(&role).unwrap_or(Fit::Main);
            RoleStrength { role, fit, points: strengths.on_role(yardstick, player.id, id, fit) }
        };
        let partner = |id: &PlayerId| PlayerRef { id: id.0, name: yardstick.roster.name(*id).to_owned() };
        Self {
            id: player.id.0,
            name: player.name.clone(),
            aliases: player.aliases.clone(),
            tier: player.tier.as_ref().and_then(|tier| TierView::of(tier, rules)),
            adjustment: player.adjustment.unwrap_or_default().to_f64(),
            main_roles: player.main_roles.clone(),
            other_roles: player.other_roles.clone(),
            partners: player.partners.iter().map(partner).collect(),
            strength: StrengthView {
                points: strength.points,
                start: strength.start,
                learned: strength.learned,
                style: strength.style,
                uncertainty: strength.uncertainty,
                pool: strength.pool,
                roles: rules.role_ids().filter(|_| rules.uses_roles()).map(on_role).collect(),
            },
        }
    }
}

pub(crate) fn tier_of(level: Level, rules: &Rules) -> Tier {
    level.rank.map_or(Tier::Points(level.points), |rank| Tier::of(rank, rules))
}

/// The id of the role that someone typed.
pub(crate) fn role_id(word: &str, rules: &Rules, vocabulary: &Vocabulary) -> Result<String> {
    let role = rules
        .role_id(word)
        .or_else(|| vocabulary.role(word))
        .map(|role| rules.roles()[role.index()].id.clone());
    let roles = || rules.roles().iter().map(|role| &role.id).join(", ");
    role.ok_or_else(|| Error::BadInput(message!("unknown-role", word, roles = roles())))
}

impl App {
    /// Every player, in the order in which they joined.
    pub async fn players(&self, league: LeagueId) -> Result<Vec<PlayerView>> {
        let (session, derived) = self.read_derived(league).await?;
        let yardstick = session.yardstick();
        Ok(yardstick
            .roster
            .members()
            .map(|player| PlayerView::of(player, &yardstick, &derived.strengths))
            .collect())
    }

    /// The player whom a name stands for.
    pub async fn find_player(&self, league: LeagueId, who: &Who) -> Result<PlayerRef> {
        let people = self.read(league).await?.people;
        Ok(people.reference(people.find(who)?.id))
    }

    /// Adds a player.
    pub async fn add_player(
        &self,
        league: LeagueId,
        name: &str,
        details: &PlayerChange,
    ) -> Result<PlayerView> {
        let mut session = self.write(league).await?;
        let id = session.people.create(name)?;
        session.change_player(id, details)?;
        session.commit_player(id).await
    }

    /// Renames a player, or changes their tier, roles or partners.
    pub async fn change_player(
        &self,
        league: LeagueId,
        who: &Who,
        change: &PlayerChange,
    ) -> Result<PlayerView> {
        let mut session = self.write(league).await?;
        let id = session.people.find(who)?.id;
        session.change_player(id, change)?;
        session.commit_player(id).await
    }

    /// Makes another account or nickname count as this player. If the league knows it as a player
    /// of its own, the two are merged.
    pub async fn add_alias(&self, league: LeagueId, who: &Who, alias: &str) -> Result<PlayerView> {
        let mut session = self.write(league).await?;
        let id = session.people.find(who)?.id;
        session.add_alias(id, alias).await?;
        session.commit_player(id).await
    }

    /// Makes two players one, who has the first one's name and the matches of both.
    pub async fn merge_players(&self, league: LeagueId, keep: &Who, other: &Who) -> Result<PlayerView> {
        let mut session = self.write(league).await?;
        let (keep, other) = (session.people.find(keep)?.id, session.people.find(other)?.id);
        if keep == other {
            return Err(Error::BadInput(message!("same-player", name = session.people.roster().name(keep))));
        }
        session.merge(keep, other).await?;
        session.commit_player(keep).await
    }

    /// Erases a player's names, tier, roles, mastery and votes. Their seats stay, nameless, so that
    /// nobody else's rating moves.
    pub async fn delete_player(&self, league: LeagueId, who: &Who) -> Result<PlayerRef> {
        let mut session = self.write(league).await?;
        let id = session.people.find(who)?.id;
        let deleted = session.people.reference(id);
        session.set_partners(id, &[]);
        session.people.retire(id);
        session.db.remove_votes(voter_of(id)).await?;
        let mut evening = session.db.evening().await?;
        evening.leave(id);
        evening.proposal.take_if(|proposal| proposal.players().contains(&id));
        session.db.set_evening(&evening).await?;
        session.commit().await?;
        Ok(deleted)
    }
}

impl Session {
    async fn commit_player(mut self, id: PlayerId) -> Result<PlayerView> {
        let strengths = self.settle().await?.strengths;
        let view = PlayerView::of(self.people.find(&id.0.into())?, &self.yardstick(), &strengths);
        self.commit().await?;
        Ok(view)
    }

    pub(crate) fn change_player(&mut self, id: PlayerId, change: &PlayerChange) -> Result<()> {
        let (rules, vocabulary) = (&self.rules, Vocabulary::new(&self.rules));
        let name = change.name.as_deref().map(|name| self.people.free_name(name, Some(id))).transpose()?;
        let tier = change.tier.as_deref().map(|text| match vocabulary.level(text) {
            None if text.trim().is_empty() => Ok(None),
            None => Err(Error::BadInput(message!("unknown-tier", word = text))),
            Some(level) => Ok(Some(tier_of(level, rules))),
        });
        let roles = change
            .roles
            .as_ref()
            .map(|words| words.iter().map(|word| role_id(word, rules, &vocabulary)).collect());
        let (tier, roles): (_, Option<Vec<_>>) = (tier.transpose()?, roles.transpose()?);
        let too_large = || Error::BadInput(message!("out-of-range", name = "adjustment", max = Points::MAX));
        let adjustment =
            change.adjustment.map(|points| Points::new(points).ok_or_else(too_large)).transpose()?;
        let foreign = change.remove_aliases.iter().find(|alias| self.people.exact(alias) != Some(id));
        if let Some(alias) = foreign {
            return Err(Error::NotFound(message!(
                "no-such-alias",
                alias,
                name = self.people.roster().name(id)
            )));
        }
        self.people.edit(id, |player| {
            if let Some(name) = name {
                player.aliases.push(std::mem::replace(&mut player.name, name));
            }
            player
                .aliases
                .retain(|own| change.remove_aliases.iter().all(|alias| name::key(alias) != name::key(own)));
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
            let partners: Vec<_> =
                partners.iter().map(|who| self.people.find(who).map(|player| player.id)).try_collect()?;
            self.set_partners(id, &partners);
        }
        Ok(())
    }

    /// Partnership is mutual, so both sides are kept in step.
    pub(crate) fn set_partners(&mut self, id: PlayerId, partners: &[PlayerId]) {
        let partners = partners.iter().copied().filter(|&other| other != id).sorted().dedup().collect_vec();
        let former = self.people.roster().get(id).map(|player| player.partners.clone()).unwrap_or_default();
        for other in former.into_iter().chain(partners.iter().copied()) {
            self.people.edit(other, |other| {
                let kept = other.partners.iter().copied().filter(|&own| own != id);
                other.partners = kept.chain(partners.contains(&other.id).then_some(id)).sorted().collect();
            });
        }
        self.people.edit(id, |player| player.partners = partners);
    }

    pub(crate) async fn add_alias(&mut self, id: PlayerId, alias: &str) -> Result<()> {
        match self.people.exact(alias) {
            Some(other) if other != id => self.merge(id, other).await?,
            _ => {
                let alias = self.people.free_name(alias, Some(id))?;
                self.people.edit(id, |player| player.aliases.push(alias));
            }
        }
        Ok(())
    }

    async fn merge(&mut self, keep: PlayerId, other: PlayerId) -> Result<()> {
        let mut records = self.db.matches_of(other).await?;
        let has_both = |game: &evenmatch_league::Game| game.find(keep).and(game.find(other)).is_some();
        if let Some(record) = records.iter().find(|record| !record.void && has_both(&record.game)) {
            let [name, other] = [keep, other].map(|id| self.people.roster().name(id));
            return Err(Error::Conflict(message!("played-together", name, other, number = record.number)));
        }
        records.iter_mut().for_each(|record| record.replace_player(other, keep));
        self.replace(&records).await?;

        let partners = [keep, other]
            .into_iter()
            .filter_map(|id| self.people.roster().get(id))
            .flat_map(|own| own.partners.clone());
        let partners = partners.filter(|&partner| partner != other).collect_vec();
        self.set_partners(other, &[]);
        self.set_partners(keep, &partners);
        if let Some(absorbed) = self.people.retire(other) {
            self.people.edit(keep, |player| player.absorb(absorbed));
        }

        let votes = self.db.votes(None).await?.into_iter().filter(|vote| vote.voter == voter_of(other));
        let votes = votes.map(|vote| Vote { voter: voter_of(keep), ..vote }).collect();
        self.db.put_votes(votes).await?;
        self.db.remove_votes(voter_of(other)).await?;
        let mut evening = self.db.evening().await?;
        evening.merge(other, keep);
        if let Some(latest) = records.iter().rfind(|record| !record.void) {
            evening.recognise(latest.number, &latest.game);
        }
        Ok(self.db.set_evening(&evening).await?)
    }
}
