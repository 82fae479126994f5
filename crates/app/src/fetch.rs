//! Tiers, mastery and matches from Riot's web API.
//!
//! Riot is asked between transactions, since a request may wait two minutes for its turn.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use evenmatch_balance::Rules;
use evenmatch_import::roster::{Level, Vocabulary};
use evenmatch_league::PlayerId;
use evenmatch_ops::Document;
use evenmatch_ops::league::tier_of;
use evenmatch_riot::{Client, Clock, Error as RiotError, Mastery, MatchId, Options, Platform, SoloRank};
use evenmatch_words::{Action, Problem, Result, problem};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::note::note;
use crate::session::Session;
use crate::{
    Answers, Aside, Import, Imported, League, LeagueOperation, Linking, Note, PlayerRef, Privilege, Setup,
    TierView, Who, blocking,
};

const USUAL_SERVER: &str = "kr";
/// Other games have a Gold 2 as well, but only League's ladder has all of these.
const LEAGUE_TIERS: [&str; 3] = ["IRON IV", "EMERALD I", "CHALLENGER"];

/// Stores the players' mastery, and makes their solo rank their tier. Of several accounts the best rank
/// counts, and mastery adds up. An unranked player keeps their tier.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FetchPlayers {
    /// The caller's own key for Riot's API. It is neither stored nor logged.
    pub key: String,
    /// The server that the group plays on. By default `kr`.
    pub server: Option<String>,
    /// By default everyone with a Riot ID.
    #[serde(default)]
    pub players: Vec<Who>,
    /// Stores mastery only.
    #[serde(default)]
    pub keep_tiers: bool,
}

/// Imports matches with their timelines. One that Riot withholds is skipped, and an outage keeps what came before it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FetchMatches {
    /// The caller's own key for Riot's API. It is neither stored nor logged.
    pub key: String,
    /// The server that the group plays on. By default `kr`.
    pub server: Option<String>,
    /// Such as `KR_7012345678`.
    pub ids: Vec<String>,
    /// What to do with Riot IDs that look like known players'.
    #[serde(default)]
    pub links: Linking,
    /// To the other questions of the import's plan.
    #[serde(default)]
    pub answers: Answers,
    /// Only makes the plan.
    #[serde(default)]
    pub dry_run: bool,
}

/// Riot's service, and the server that the group plays on.
struct Riot {
    client: Client,
    platform: Platform,
}

/// Says why nothing seems to be happening.
struct AnnouncedWaits(Arc<Setup>);

impl Clock for AnnouncedWaits {
    fn sleep(&self, duration: Duration) {
        self.0.tell(Aside::WaitingForRiot(duration));
        std::thread::sleep(duration);
    }
}

/// What Riot said of the players.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Fetched {
    /// Those whom it knows.
    pub players: Vec<FetchedPlayer>,
    /// Who was left as they were, and why.
    pub notes: Vec<Note>,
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
    fn new(key: &str, server: Option<&str>, setup: &Arc<Setup>) -> Result<Self> {
        if key.trim().is_empty() {
            return Err(problem!(NoRiotKey).with(Action::GiveRiotKey));
        }
        let mut options = Options::default();
        options.base_url.clone_from(&setup.riot_url);
        options.clock = Box::new(AnnouncedWaits(setup.clone()));
        let client = Client::new(key, options).map_err(refusal)?;
        Ok(Self { client, platform: server.unwrap_or(USUAL_SERVER).parse().map_err(refusal)? })
    }

    /// The profile behind each Riot ID, once for each account however many names lead to it.
    fn profiles(
        &mut self,
        riot_ids: Vec<String>,
        notes: &mut Vec<Note>,
    ) -> std::result::Result<Vec<Profile>, RiotError> {
        let mut accounts = Vec::new();
        let mut profiles = Vec::new();
        for riot_id in riot_ids {
            let (name, tag) = riot_id.rsplit_once('#').unwrap_or_default();
            let Some(account) = self.client.account(self.platform, name, tag)? else {
                notes.push(note!("no-such-account", riot_id));
                continue;
            };
            if accounts.contains(&account) {
                continue;
            }
            let rank = self.client.solo_rank(self.platform, &account)?;
            let mastery = self.client.mastery(self.platform, &account)?;
            accounts.push(account);
            if rank.is_none() && mastery.is_empty() {
                notes
                    .push(note!("not-on-server", riot_id, server = self.platform).with(Action::ChooseServer));
            } else {
                profiles.push(Profile { riot_id, rank, mastery });
            }
        }
        Ok(profiles)
    }

    /// Each player's profiles, as far as Riot goes on answering.
    fn players(
        &mut self,
        wanted: Vec<(PlayerId, Vec<String>)>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<(PlayerId, Vec<Profile>)>> {
        let mut found = Vec::new();
        for (index, (id, riot_ids)) in wanted.iter().enumerate() {
            match self.profiles(riot_ids.clone(), notes) {
                Ok(profiles) => found.push((*id, profiles)),
                Err(error) => {
                    let left = wanted[index..].iter().map(|(_, riot_ids)| &riot_ids[0]).join(", ");
                    notes.push(cut_short(error, !found.is_empty(), left)?);
                    break;
                }
            }
        }
        Ok(found)
    }

    /// Each match and its timeline, as far as Riot goes on answering.
    fn games(&mut self, ids: &[String]) -> Result<Games> {
        let ids: Vec<_> =
            ids.iter().map(|id| MatchId::parse(id, self.platform)).try_collect().map_err(refusal)?;
        let mut games = Games::default();
        for (index, &id) in ids.iter().enumerate() {
            match self.game(id, &mut games) {
                Ok(true) => {}
                Ok(false) => return Err(problem!(NoRiotMatch, id)),
                Err(RiotError::Withheld) => games.skipped.push(note!("withheld-by-riot", id)),
                Err(error) => {
                    games.notes.push(cut_short(
                        error,
                        !games.files.is_empty(),
                        ids[index..].iter().join(" "),
                    )?);
                    break;
                }
            }
        }
        Ok(games)
    }

    /// Adds a match's files, and says whether Riot knows it.
    fn game(&mut self, id: MatchId, games: &mut Games) -> std::result::Result<bool, RiotError> {
        let Some(game) = self.client.match_json(id)? else { return Ok(false) };
        games.add(id, game)?;
        match self.client.timeline_json(id) {
            Ok(Some(timeline)) => games.add(id, timeline)?,
            Ok(None) | Err(RiotError::Withheld) => games.notes.push(note!("no-riot-timeline", id)),
            Err(error) => return Err(error),
        }
        Ok(true)
    }
}

/// What Riot gave of some matches.
#[derive(Default)]
struct Games {
    /// As a user could have saved them.
    files: Vec<Document>,
    skipped: Vec<Note>,
    notes: Vec<Note>,
}

impl Games {
    fn add(&mut self, id: MatchId, bytes: Vec<u8>) -> std::result::Result<(), RiotError> {
        // An import takes any kind of file, and a Wi-Fi login page must not become a roster.
        if !evenmatch_import::riot::is_riot_file(&bytes) {
            return Err(RiotError::BadAnswer { status: 200 });
        }
        self.files.push(Document { name: id.to_string(), ..Document::new(bytes) });
        Ok(())
    }
}

/// The note that names what is `left` after an outage. With nothing to keep, or a bad key, the whole is refused.
fn cut_short(error: RiotError, has_fetched_some: bool, left: String) -> Result<Note> {
    if !has_fetched_some || matches!(error, RiotError::Refused { .. }) {
        return Err(refusal(error));
    }
    Ok(note!("not-fetched", reason = refusal(error).text, left))
}

impl Note {
    /// Whether it says that a fetch stopped early, so that only a part was kept.
    pub fn is_of_unfinished_fetch(&self) -> bool {
        self.code == "not-fetched"
    }
}

impl LeagueOperation for FetchPlayers {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Fetched;

    async fn run(self, league: League) -> Result<Fetched> {
        let mut riot = Riot::new(&self.key, self.server.as_deref(), &league.call.app.setup)?;
        let mut notes = Vec::new();
        let wanted = league.read().await?.riot_ids(&self.players, &mut notes)?;
        let (found, notes) = blocking(move || (riot.players(wanted, &mut notes), notes)).await;
        let found = found?;
        let mut fetched = Fetched { players: Vec::new(), notes };
        let mut session = league.write().await?;
        let journal = session.begin_step().await?;
        for (id, profiles) in found {
            session.take_profiles(id, profiles, self.keep_tiers, &mut fetched);
        }
        session.end_step(journal).await?;
        session.commit().await?;
        Ok(fetched)
    }
}

impl LeagueOperation for FetchMatches {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Imported;

    async fn run(self, league: League) -> Result<Imported> {
        let mut riot = Riot::new(&self.key, self.server.as_deref(), &league.call.app.setup)?;
        let Games { files, skipped, notes } = blocking(move || riot.games(&self.ids)).await?;
        let links = if self.links == Linking::Suggest { self.answers.links } else { self.links };
        let answers = Answers { links, ..self.answers };
        let import = Import { files, answers, dry_run: self.dry_run, ..Import::default() };
        let mut imported = import.run(league).await?;
        imported.skipped.extend(skipped);
        imported.notes.extend(notes);
        Ok(imported)
    }
}

impl Session {
    fn riot_ids(self, who: &[Who], notes: &mut Vec<Note>) -> Result<Vec<(PlayerId, Vec<String>)>> {
        let vocabulary = Vocabulary::new(self.rules());
        if LEAGUE_TIERS.iter().any(|tier| vocabulary.level(tier).is_none()) {
            return Err(problem!(NoLeagueLadder, rules = self.rules().name));
        }
        let players = match who {
            [] => self.people.roster().members().collect_vec(),
            named => named.iter().map(|who| self.people.player(self.people.find(who)?)).try_collect()?,
        };
        let is_riot_id = |name: &&str| {
            name.rsplit_once('#').is_some_and(|(name, tag)| !name.is_empty() && !tag.is_empty())
        };
        let mut wanted = Vec::new();
        let mut untagged = Vec::new();
        for player in players.into_iter().unique_by(|player| player.id) {
            match player.names().filter(is_riot_id).map(str::to_owned).collect_vec() {
                riot_ids if riot_ids.is_empty() => untagged.push(player.name.as_str()),
                riot_ids => wanted.push((player.id, riot_ids)),
            }
        }
        notes.extend(
            (!untagged.is_empty())
                .then(|| note!("no-riot-id", names = untagged.join(", ")).with(Action::AddRiotId)),
        );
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
        let rules = &self.rules().clone();
        let ranked = profiles.iter().map(|profile| (profile, profile.level(rules, &mut fetched.notes)));
        let Some((best, level)) = ranked.min_by_key(|(_, level)| Reverse(level.map(|level| level.points)))
        else {
            return;
        };
        let solo_rank = level.map(|level| tier_of(level, rules));
        let points = profiles
            .iter()
            .flat_map(|profile| &profile.mastery)
            .map(|mastery| (mastery.champion, mastery.points));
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
    fn level(&self, rules: &Rules, notes: &mut Vec<Note>) -> Option<Level> {
        let SoloRank { tier, division, .. } = self.rank.as_ref()?;
        let text = [tier].into_iter().chain(division).join(" ");
        let level = Vocabulary::new(rules).level(&text).filter(|level| level.rank.is_some());
        notes.extend(level.is_none().then(|| note!("unknown-riot-tier", riot_id = &self.riot_id)));
        level
    }
}

fn refusal(error: RiotError) -> Problem {
    match error {
        RiotError::MalformedKey => problem!(BadRiotKey).with(Action::GiveRiotKey),
        RiotError::BadBaseUrl => problem!(BadRiotUrl),
        RiotError::UnknownPlatform => {
            problem!(UnknownServer, servers = Platform::names().join(", "))
        }
        RiotError::BadMatchId => problem!(BadMatchId),
        RiotError::Refused { status } => problem!(RiotRefused, status),
        RiotError::Withheld => problem!(RiotBadAnswer, status = 403),
        RiotError::RateLimited { seconds } => problem!(RiotRateLimit, seconds),
        RiotError::Unavailable { status } => problem!(RiotUnavailable, status),
        RiotError::TimedOut => problem!(RiotTimedOut),
        RiotError::Unreachable { reason } => problem!(RiotUnreachable, reason),
        RiotError::BadAnswer { status } => problem!(RiotBadAnswer, status),
    }
}
