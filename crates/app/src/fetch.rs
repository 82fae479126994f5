//! Tiers, mastery and matches from Riot's web API.
//!
//! Riot is asked between transactions, since a request may wait two minutes for its turn.

use std::cmp::Reverse;

use evenmatch_balance::Rules;
use evenmatch_import::roster::{Level, Vocabulary};
use evenmatch_league::PlayerId;
use evenmatch_report::words::Catalog;
use evenmatch_report::{catalog, say};
use evenmatch_riot::{Client, Error as RiotError, Mastery, MatchId, Options, Platform, SoloRank};
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::players::tier_of;
use crate::session::Session;
use crate::{App, Error, ImportFile, ImportOptions, Imported, LeagueId, Linking, Message};
use crate::{PlayerRef, Result, TierView, Who, blocking};

static WORDS: Catalog = catalog!("fetch");

/// Other games have a Gold 2 as well, but only League's ladder has all of these.
const LEAGUE_TIERS: [&str; 3] = ["IRON IV", "EMERALD I", "CHALLENGER"];

macro_rules! message {
    ($code:literal $($arguments:tt)*) => {
        Message::new($code, |lang| say!(WORDS, lang, $code $($arguments)*))
    };
}

/// Riot's service, and the server that the group plays on.
#[derive(Debug)]
pub struct Riot {
    client: Client,
    platform: Platform,
}

/// What Riot said of the players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Fetched {
    /// Those whom it knows.
    pub players: Vec<FetchedPlayer>,
    /// Who was left as they were, and why.
    pub notes: Vec<Message>,
}

/// What Riot said of one player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct FetchedPlayer {
    /// The player.
    pub player: PlayerRef,
    /// Their best-ranked account.
    pub riot_id: String,
    /// Its solo rank, unless it is unranked.
    pub solo_rank: Option<TierView>,
    /// Their tier before.
    pub former_tier: Option<TierView>,
    /// Their tier now.
    pub tier: Option<TierView>,
    /// How many champions their accounts have mastery on.
    pub champions: usize,
}

/// One account on the group's server.
struct Profile {
    riot_id: String,
    rank: Option<SoloRank>,
    mastery: Vec<Mastery>,
}

impl Riot {
    /// Checks the key's form and the server's name, such as `kr` or `euw`. Nothing is sent yet.
    pub fn new(key: &str, server: &str, options: Options) -> Result<Self> {
        if key.trim().is_empty() {
            return Err(Error::BadInput(message!("no-riot-key")));
        }
        Ok(Self { client: Client::new(key, options)?, platform: server.parse()? })
    }

    /// The profile behind each Riot ID, once for each account however many names lead to it.
    fn profiles(&mut self, riot_ids: Vec<String>, notes: &mut Vec<Message>) -> Result<Vec<Profile>> {
        let (mut accounts, mut profiles) = (Vec::new(), Vec::new());
        for riot_id in riot_ids {
            let (name, tag) = riot_id.rsplit_once('#').unwrap_or_default();
            let Some(account) = self.client.account(self.platform, name, tag)? else {
                notes.push(message!("no-such-account", riot_id));
                continue;
            };
            if accounts.contains(&account) {
                continue;
            }
            let rank = self.client.solo_rank(self.platform, &account)?;
            let mastery = self.client.mastery(self.platform, &account)?;
            accounts.push(account);
            if rank.is_none() && mastery.is_empty() {
                notes.push(message!("not-on-server", riot_id, server = self.platform));
            } else {
                profiles.push(Profile { riot_id, rank, mastery });
            }
        }
        Ok(profiles)
    }

    /// Each match and its timeline, as the files that a user could have saved.
    fn files(&mut self, ids: &[String], notes: &mut Vec<Message>) -> Result<Vec<ImportFile>> {
        let ids: Vec<_> = ids.iter().map(|id| MatchId::parse(id, self.platform)).try_collect()?;
        let mut files = Vec::new();
        for id in ids {
            let game =
                self.client.match_json(id)?.ok_or_else(|| Error::NotFound(message!("no-riot-match", id)))?;
            let timeline = self.client.timeline_json(id)?;
            notes.extend(timeline.is_none().then(|| message!("no-riot-timeline", id)));
            for bytes in [game].into_iter().chain(timeline) {
                // An import takes any kind of file, and a Wi-Fi login page must not become a roster.
                if !evenmatch_import::riot::is_riot_file(&bytes) {
                    return Err(RiotError::BadAnswer { status: 200 }.into());
                }
                files.push(ImportFile { name: id.to_string(), bytes });
            }
        }
        Ok(files)
    }
}

impl App {
    /// Stores the mastery of these players, or of everyone if none is named, and makes their solo
    /// rank their tier unless `keep_tiers` is set. Of several accounts the best rank counts, and
    /// mastery adds up. An unranked player keeps their tier.
    pub async fn fetch_players(
        &self,
        league: LeagueId,
        mut riot: Riot,
        who: &[Who],
        keep_tiers: bool,
    ) -> Result<Fetched> {
        let mut notes = Vec::new();
        let wanted = self.read(league).await?.riot_ids(who, &mut notes)?;
        let (found, notes) = blocking(move || {
            let ask = |(id, riot_ids)| Ok((id, riot.profiles(riot_ids, &mut notes)?));
            (wanted.into_iter().map(ask).collect::<Result<Vec<_>>>(), notes)
        })
        .await;
        let (found, mut fetched) = (found?, Fetched { players: Vec::new(), notes });
        let mut session = self.write(league).await?;
        for (id, profiles) in found {
            session.take_profiles(id, profiles, keep_tiers, &mut fetched);
        }
        session.commit().await?;
        Ok(fetched)
    }

    /// Imports matches by their ids, such as `KR_7012345678`, with their timelines: all, or none.
    pub async fn fetch_matches(
        &self,
        league: LeagueId,
        mut riot: Riot,
        ids: Vec<String>,
        linking: Linking,
        now: Timestamp,
    ) -> Result<Imported> {
        let mut notes = Vec::new();
        let (files, notes) = blocking(move || (riot.files(&ids, &mut notes), notes)).await;
        let options = ImportOptions { linking, ..ImportOptions::default() };
        let mut imported = self.import(league, files?, options, now).await?;
        imported.notes.extend(notes);
        Ok(imported)
    }
}

impl Session {
    fn riot_ids(self, who: &[Who], notes: &mut Vec<Message>) -> Result<Vec<(PlayerId, Vec<String>)>> {
        let vocabulary = Vocabulary::new(&self.rules);
        if LEAGUE_TIERS.iter().any(|tier| vocabulary.level(tier).is_none()) {
            return Err(Error::Conflict(message!("no-league-ladder", rules = &self.rules.name)));
        }
        let players = match who {
            [] => self.people.roster().members().collect_vec(),
            named => named.iter().map(|who| self.people.find(who)).try_collect()?,
        };
        let is_riot_id = |name: &&str| {
            name.rsplit_once('#').is_some_and(|(name, tag)| !name.is_empty() && !tag.is_empty())
        };
        let (mut wanted, mut untagged) = (Vec::new(), Vec::new());
        for player in players.into_iter().unique_by(|player| player.id) {
            match player.names().filter(is_riot_id).map(str::to_owned).collect_vec() {
                riot_ids if riot_ids.is_empty() => untagged.push(player.name.as_str()),
                riot_ids => wanted.push((player.id, riot_ids)),
            }
        }
        notes.extend((!untagged.is_empty()).then(|| message!("no-riot-id", names = untagged.join(", "))));
        Ok(wanted)
    }

    fn take_profiles(
        &mut self,
        id: PlayerId,
        mut profiles: Vec<Profile>,
        keep_tiers: bool,
        fetched: &mut Fetched,
    ) {
        // The player may have been deleted or merged while Riot was answering.
        profiles.retain(|profile| self.people.exact(&profile.riot_id) == Some(id));
        let rules = &self.rules;
        let ranked = profiles.iter().map(|profile| (profile, profile.level(rules, &mut fetched.notes)));
        let Some((best, level)) = ranked.min_by_key(|(_, level)| Reverse(level.map(|level| level.points)))
        else {
            return;
        };
        let solo_rank = level.map(|level| tier_of(level, rules));
        let points =
            profiles.iter().flat_map(|profile| &profile.mastery).map(|own| (own.champion, own.points));
        let by_champion = points.into_grouping_map().reduce(|sum, _, points| sum.saturating_add(points));
        let champions = by_champion.len();
        let (mut former_tier, mut tier) = (None, None);
        self.people.edit(id, |player| {
            former_tier = player.tier.clone();
            tier = solo_rank.clone().filter(|_| !keep_tiers).or(player.tier.take());
            player.tier.clone_from(&tier);
            player.mastery = by_champion.into_values().sorted().rev().collect();
        });
        let [solo_rank, former_tier, tier] =
            [solo_rank, former_tier, tier].map(|tier| TierView::of(&tier?, rules));
        let (player, riot_id) = (self.people.reference(id), best.riot_id.clone());
        fetched.players.push(FetchedPlayer { player, riot_id, solo_rank, former_tier, tier, champions });
    }
}

impl Profile {
    fn level(&self, rules: &Rules, notes: &mut Vec<Message>) -> Option<Level> {
        let SoloRank { tier, division, .. } = self.rank.as_ref()?;
        let text = [tier].into_iter().chain(division).join(" ");
        let level = Vocabulary::new(rules).level(&text).filter(|level| level.rank.is_some());
        notes.extend(level.is_none().then(|| message!("unknown-riot-tier", riot_id = &self.riot_id)));
        level
    }
}

impl From<RiotError> for Error {
    fn from(error: RiotError) -> Self {
        match error {
            RiotError::MalformedKey => Self::BadInput(message!("bad-riot-key")),
            RiotError::BadBaseUrl => Self::BadInput(message!("bad-riot-url")),
            RiotError::UnknownPlatform => {
                Self::BadInput(message!("unknown-server", servers = Platform::names().join(", ")))
            }
            RiotError::BadMatchId => Self::BadInput(message!("bad-match-id")),
            RiotError::Refused { status } => Self::Service(message!("riot-refused", status)),
            RiotError::RateLimited { seconds } => Self::Service(message!("riot-rate-limit", seconds)),
            RiotError::Unavailable { status } => Self::Service(message!("riot-unavailable", status)),
            RiotError::TimedOut => Self::Service(message!("riot-timed-out")),
            RiotError::Unreachable { reason } => Self::Service(message!("riot-unreachable", reason)),
            RiotError::BadAnswer { status } => Self::Service(message!("riot-bad-answer", status)),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
