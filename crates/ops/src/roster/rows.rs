//! A roster as rows of JSON: how a file was read, and what a page sends back once it is edited.

use std::collections::BTreeMap;
use std::fmt;

use evenmatch_balance::{Attendance, MAX_PLAYERS, PlayerId, Points, RoleId, Rules, Wish};
use evenmatch_import::name;
use evenmatch_import::roster::{Entry, Level, Roster, Vocabulary};
use evenmatch_words::{Lang, Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find;
use crate::names::{checked_name, find_level, find_role, rank_name, role_id};
use crate::rules::vocabulary;
use crate::schema;

/// One player. Only the name is required.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RosterPlayer {
    /// A nickname or a Riot ID.
    #[schema(required)]
    pub name: String,
    /// Without one, they count as the lobby's median.
    pub tier: Option<Tier>,
    /// By role, for a player who has several.
    pub role_tiers: BTreeMap<String, Tier>,
    /// With no roles at all, they take any.
    pub main_roles: Vec<String>,
    /// The most wanted first.
    pub other_roles: Vec<String>,
    /// The only role that they may get. It counts as one that they listed.
    pub pinned_role: Option<String>,
    /// Holds them in the game on this role, in place of any pin, and changes no strength.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked_role: Option<String>,
    /// The only team that they may join, counted from 0.
    pub pinned_team: Option<usize>,
    /// Players with the same number share a team.
    pub party: Option<usize>,
    /// The names of those whose team they must not share.
    pub apart: Vec<String>,
    /// The names of those whose team they would like to share, if it costs little.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wish: Vec<String>,
    /// The names of those whose team they would rather not share.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wish_apart: Vec<String>,
    /// Points to add to the tier.
    pub adjustment: f64,
    /// Whether they may sit out.
    #[schema(value_type = Option<schema::Attendance>)]
    pub attendance: Option<Attendance>,
    /// Whether they lead a team in a draft.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub captain: bool,
}

/// A tier as a roster would write it, or a number of points.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Tier {
    /// Such as `Gold 3`.
    Name(String),
    /// Points.
    Points(f64),
}

impl Tier {
    fn of(level: Level, rules: &Rules) -> Self {
        match level.rank {
            Some(rank) => Self::Name(rank_name(rank, rules, Lang::En)),
            None => Self::Points(level.points.to_f64()),
        }
    }

    /// As players of that language write it.
    pub fn say(&self, rules: &Rules, lang: Lang) -> String {
        let rank = self.level(&vocabulary(rules)).ok().and_then(|level| level.rank);
        rank.map_or_else(|| self.to_string(), |rank| rank_name(rank, rules, lang))
    }

    fn level(&self, vocabulary: &Vocabulary<'_>) -> Result<Level> {
        match self {
            Self::Name(word) => find_level(word, vocabulary),
            Self::Points(number) => Ok(Level { points: points(*number)?, rank: None }),
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Points(points) => points.fmt(f),
        }
    }
}

fn points(number: f64) -> Result<Points> {
    Points::new(number).ok_or_else(|| problem!(BadNumber, number))
}

/// Checks rows as a file's lines would be.
pub(super) fn to_roster(players: &[RosterPlayer], rules: &Rules) -> Result<Roster> {
    let named: usize =
        players.iter().map(|player| player.apart.len() + player.wish.len() + player.wish_apart.len()).sum();
    if players.len().max(named / 4) > MAX_PLAYERS {
        return Err(problem!(TooMany, limit = MAX_PLAYERS));
    }
    let vocabulary = vocabulary(rules);
    let entries = (1..).zip(players).map(|(line, player)| player.entry(line, rules, &vocabulary));
    let mut roster = Roster::new(entries.try_collect()?);
    if let Some(twice) = roster.entries.iter().duplicates_by(|entry| name::key(&entry.name)).next() {
        return Err(problem!(SameName, name = twice.name));
    }
    let members =
        players.iter().enumerate().filter_map(|(index, player)| Some((player.party?, PlayerId(index))));
    roster.parties =
        members.into_group_map().into_values().filter(|party| party.len() > 1).sorted().collect();
    for (index, player) in players.iter().enumerate() {
        for other in &player.apart {
            let pair = [PlayerId(index), find(&roster, other)?].into_iter().sorted().dedup().collect_vec();
            if pair.len() == 2 && !roster.apart.contains(&pair) {
                roster.apart.push(pair);
            }
        }
        for (others, apart) in [(&player.wish, false), (&player.wish_apart, true)] {
            for other in others {
                let wish = Wish::new([PlayerId(index), find(&roster, other)?], apart);
                roster.wishes.push(wish);
            }
        }
    }
    Ok(roster)
}

impl RosterPlayer {
    fn entry(&self, line: usize, rules: &Rules, vocabulary: &Vocabulary<'_>) -> Result<Entry> {
        let name = checked_name(&self.name)?;
        let role = |word: &String| find_role(word, rules, vocabulary);
        let roles =
            |words: &[String]| words.iter().map(role).process_results(|roles| roles.unique().collect_vec());
        let mut role_levels = BTreeMap::new();
        for (word, tier) in &self.role_tiers {
            role_levels.insert(role(word)?, tier.level(vocabulary)?);
        }
        let level = self.tier.as_ref().map(|tier| tier.level(vocabulary)).transpose()?;
        let main_roles = roles(&self.main_roles)?;
        let mut other_roles = roles(&self.other_roles)?;
        other_roles.retain(|role| !main_roles.contains(role));
        let mut entry = Entry {
            line,
            name,
            level: level.or_else(|| role_levels.values().copied().max_by_key(|level| level.points)),
            role_levels,
            main_roles,
            other_roles,
            pinned_role: self.pinned_role.as_ref().map(role).transpose()?,
            locked: false,
            pinned_team: self.pinned_team,
            adjustment: points(self.adjustment)?,
            attendance: self.attendance.unwrap_or_default(),
            captain: self.captain,
        };
        if let Some(word) = &self.locked_role {
            entry.lock(Some(role(word)?));
        }
        Ok(entry)
    }

    pub(super) fn of(roster: &Roster, id: PlayerId, rules: &Rules) -> Self {
        let entry = &roster.entries[id.0];
        let word = |role: &RoleId| role_id(rules, *role);
        let rivals =
            roster.apart.iter().filter(|set| set.contains(&id)).flatten().filter(|other| **other > id);
        let wished = |apart: bool| {
            let own = roster.wishes.iter().filter(|wish| wish.apart == apart && wish.players[0] == id);
            let others = own.flat_map(|wish| &wish.players[1..]).unique();
            others.map(|other| roster.entries[other.0].name.clone()).collect()
        };
        Self {
            name: entry.name.clone(),
            tier: entry.level.map(|level| Tier::of(level, rules)),
            role_tiers: entry
                .role_levels
                .iter()
                .map(|(role, &level)| (word(role), Tier::of(level, rules)))
                .collect(),
            main_roles: entry.main_roles.iter().map(word).collect(),
            other_roles: entry.other_roles.iter().map(word).collect(),
            pinned_role: entry.pinned_role.as_ref().filter(|_| !entry.locked).map(word),
            locked_role: entry.pinned_role.as_ref().filter(|_| entry.locked).map(word),
            pinned_team: entry.pinned_team,
            party: roster.parties.iter().position(|party| party.contains(&id)).map(|index| index + 1),
            apart: rivals.map(|other| roster.entries[other.0].name.clone()).collect(),
            wish: wished(false),
            wish_apart: wished(true),
            adjustment: entry.adjustment.to_f64(),
            attendance: Some(entry.attendance),
            captain: entry.captain,
        }
    }
}
