//! Finding, reading and deleting leagues.

mod archive;
mod create;
mod demo;
mod settings;

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_league::{Ranking, Season, Settings};
use evenmatch_ops::names::quoted;
use evenmatch_ops::rules::RuleSet;
use evenmatch_store::Access;
use evenmatch_words::{Action, Code, Result, problem};
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::archive::read_export;
pub use self::archive::{ExportAll, Restore, Restored, RestoredLeague};
pub(crate) use self::create::create as create_league;
pub use self::create::{CreatedLeague, NewLeague};
pub use self::demo::Demo;
pub(crate) use self::settings::{ALL_TIME, season_index};
pub use self::settings::{NewSeason, RemoveSeason, SettingsChange};
use crate::session::{enter, rules_of};
use crate::{Call, Import, Imported, League, LeagueId, LeagueOperation, Operation, Privilege, timestamp};

/// The league that is used when none is named.
pub(crate) const DEFAULT_NAME: &str = "default";

/// A league and its settings.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LeagueView {
    /// Its number in the database.
    pub id: LeagueId,
    /// Its name.
    pub name: String,
    /// When it was created.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    /// Whether its players and games are made up. Say so wherever it is shown.
    pub simulated: bool,
    /// The name of its rule set.
    pub rules: String,
    /// The rule set as TOML, if it is not a built-in one as it stands.
    pub own_rules: Option<String>,
    /// The TOML of its own rule set that another replaced, which `restore_rules` brings back.
    pub former_rules: Option<String>,
    /// What a point of difference within a lane costs.
    pub lane_weight: f64,
    /// The name of its rating system.
    pub system: String,
    /// That system's settings, by name.
    pub rating_settings: Vec<(String, f64)>,
    /// What its table ranks by.
    pub ranking: Ranking,
    /// False in a league from before there was a choice, which ranks by rating until its organiser makes one.
    pub ranking_chosen: bool,
    /// The games that a player needs to be ranked. In such a league it is null, for no minimum.
    pub min_games: Option<u32>,
    /// The tier points that a one-champion player loses, and a very versatile one gains.
    pub champion_pool: f64,
    /// Whether strengths learn from scoreboards.
    pub scoreboards: bool,
    /// Oldest first.
    pub seasons: Vec<SeasonView>,
    /// Its rule set, for a door that names roles and tiers.
    #[serde(skip)]
    pub game: Arc<Rules>,
}

/// A season.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeasonView {
    /// Its name.
    pub name: String,
    /// When it begins. It lasts until the next does.
    #[schema(value_type = String, format = DateTime)]
    pub starts_at: Timestamp,
}

impl LeagueView {
    pub(crate) fn of(league: &evenmatch_store::League) -> Result<Self> {
        let settings = &league.settings;
        let rules = rules_of(settings)?;
        let season = |season: &Season| SeasonView {
            name: season.name.clone(),
            starts_at: timestamp(season.starts_at),
        };
        Ok(Self {
            id: league.id,
            name: league.name.clone(),
            created_at: timestamp(league.created_at),
            simulated: settings.simulated,
            own_rules: Rules::builtin_toml(&settings.rules).is_none().then(|| settings.rules.clone()),
            former_rules: settings.former_rules.clone(),
            lane_weight: rules.lane_weight.to_f64(),
            rules: rules.name.clone(),
            system: settings.rating.system().to_string(),
            rating_settings: settings
                .rating
                .list()
                .iter()
                .map(|setting| (setting.name.to_owned(), setting.value))
                .collect(),
            ranking: settings.ranked_by(),
            ranking_chosen: settings.ranking.is_some(),
            min_games: settings.min_games,
            champion_pool: settings.champion_pool,
            scoreboards: settings.scoreboards,
            seasons: settings.seasons.iter().map(season).collect(),
            game: rules,
        })
    }
}

/// Lists the leagues that the caller can open.
pub struct ListLeagues;

/// What a caller can open and create.
pub struct Leagues {
    /// Oldest first, each with what they may do in it.
    pub leagues: Vec<(LeagueView, Privilege)>,
    /// Whether they may create more.
    pub may_create: bool,
}

impl Operation for ListLeagues {
    type Output = Leagues;

    async fn run(self, call: Call) -> Result<Leagues> {
        let mut transaction = call.app.store.begin(Access::Read).await?;
        let mut leagues = Vec::new();
        for (id, privilege) in call.actor.leagues(&mut transaction).await? {
            let db = enter(transaction, id).await?;
            leagues.push((LeagueView::of(db.league())?, privilege));
            transaction = db.leave();
        }
        // Ending it frees the connection at once for the operation that follows.
        transaction.commit().await?;
        Ok(Leagues { leagues, may_create: call.app.admits(&call.actor) })
    }
}

/// Finds a league among those that the caller can open.
pub struct ChooseLeague {
    /// Its name. Without one, it is the only real league, or else the one called `default`, which is
    /// created if there is no real league yet.
    pub name: Option<String>,
}

impl Operation for ChooseLeague {
    type Output = LeagueView;

    async fn run(self, call: Call) -> Result<LeagueView> {
        if let Some(league) = self.among(ListLeagues.run(call.clone()).await?)? {
            return Ok(league);
        }
        let new = NewLeague { name: DEFAULT_NAME.to_owned(), exact_name: true, ..NewLeague::default() };
        match new.run(call.clone()).await {
            // Another process has just created it.
            Err(problem) if problem.code == Code::LeagueExists => {
                self.among(ListLeagues.run(call).await?)?.ok_or(problem)
            }
            created => Ok(created?.0.league),
        }
    }
}

/// The same for a request that only reads: where the only league is a simulated one, it is that.
pub struct ChooseLeagueToRead(pub ChooseLeague);

impl Operation for ChooseLeagueToRead {
    type Output = LeagueView;

    async fn run(self, call: Call) -> Result<LeagueView> {
        match (&self.0.name, &ListLeagues.run(call.clone()).await?.leagues[..]) {
            (None, [(only, _)]) => Ok(only.clone()),
            _ => self.0.run(call).await,
        }
    }
}

/// Plans an import into the league that [`ChooseLeague`] would give, and does not create that if it is missing.
pub struct PlanImport {
    /// Which league.
    pub league: ChooseLeague,
    /// It is run as a dry run.
    pub import: Import,
}

impl Operation for PlanImport {
    type Output = Imported;

    async fn run(self, call: Call) -> Result<Imported> {
        let import = Import { dry_run: true, ..self.import };
        if let Some(LeagueView { id, .. }) = self.league.among(ListLeagues.run(call.clone()).await?)? {
            let privilege = call.app.privilege(&call.actor, id, Import::NEEDS).await?;
            return import.run(League { id, privilege, call }).await;
        }
        call.app.check_room(&call.actor, 1).await?;
        let settings = Settings::default();
        let read = std::sync::Arc::new(import).read(settings.clone(), &call).await?;
        let transaction = call.app.store.begin(Access::Write).await?;
        read.run(create::create(transaction, DEFAULT_NAME, true, &settings, &call).await?).await
    }
}

impl ChooseLeague {
    /// `None` if the default league is meant, and is missing.
    fn among(&self, leagues: Leagues) -> Result<Option<LeagueView>> {
        let leagues = leagues.leagues.into_iter().map(|(league, _)| league).collect_vec();
        let wanted = name::key(self.name.as_deref().unwrap_or(DEFAULT_NAME));
        let called = leagues.iter().find(|league| name::key(&league.name) == wanted);
        let real = leagues.iter().filter(|league| !league.simulated).collect_vec();
        let names = leagues.iter().map(|league| &league.name).collect_vec();
        match (self.name.as_deref().map(quoted), called, &real[..]) {
            (None, _, &[league]) | (_, Some(league), _) => Ok(Some(league.clone())),
            (None, None, []) => Ok(None),
            (None, None, _) => Err(problem!(WhichLeague, names = names.iter().join(", "))
                .with(Action::ChooseLeague.among(names))),
            (Some(name), None, _) if names.is_empty() => Err(problem!(NoSuchLeague, name)),
            (Some(name), None, _) => Err(problem!(NoSuchLeagueAmong, name, names = names.iter().join(", "))),
        }
    }
}

/// Reads a league's settings.
pub struct ReadLeague;

/// A league's settings, with what a door needs to show it.
#[derive(Serialize, ToSchema)]
pub struct LeagueDetails {
    /// The league.
    #[serde(flatten)]
    pub league: LeagueView,
    /// What the caller may do in it.
    pub privilege: Privilege,
    /// Its roles and tiers, in the caller's language.
    pub rule_set: RuleSet,
    /// Its rule set as TOML.
    pub rules_toml: String,
    /// Whether it posts to Discord. The address itself is never shown, logged or exported.
    pub has_webhook: bool,
    /// The Discord server and channel in which the bot runs it. Absent if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub channel: Option<String>,
}

impl LeagueOperation for ReadLeague {
    const NEEDS: Privilege = Privilege::Member;
    type Output = LeagueDetails;

    async fn run(self, league: League) -> Result<LeagueDetails> {
        let mut db = league.read_bare().await?;
        let view = LeagueView::of(db.league())?;
        Ok(LeagueDetails {
            privilege: league.privilege,
            rule_set: RuleSet::of(&view.game, league.call.voice.lang),
            rules_toml: db.league().settings.rules_toml().to_owned(),
            has_webhook: db.webhook().await?.is_some(),
            channel: db.channel().await?.map(|channel| channel.label),
            league: view,
        })
    }
}

/// Deletes a league and all that is in it, for good.
pub struct DeleteLeague;

impl LeagueOperation for DeleteLeague {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        Ok(league.write_bare().await?.delete().await?.commit().await?)
    }
}
