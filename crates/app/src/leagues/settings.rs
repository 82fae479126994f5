//! Changing a league's settings and seasons.

use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_league::{Ranking, Season, Settings};
use evenmatch_ops::Describe;
use evenmatch_ops::names::{checked_name, quoted};
use evenmatch_ops::rating::find_system;
use evenmatch_ops::rules::RulesChoice;
use evenmatch_words::{Code, Result, problem};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::ToSchema;

use super::LeagueView;
use crate::session::{Session, stored_choice};
use crate::steps::Journal;
use crate::{League, LeagueOperation, Privilege};

/// Stands for the whole history wherever a season is named.
pub(crate) const ALL_TIME: &str = "all";
const MAX_LANE_WEIGHT: f64 = 10.0;

/// Changes settings, and replays what depends on them. What is left out stays.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsChange {
    /// The league's name.
    pub name: Option<String>,
    /// The name of a built-in rule set, or TOML.
    #[schema(value_type = Option<String>)]
    pub rules: Option<RulesChoice>,
    /// Brings back the league's own rule set that another replaced.
    pub restore_rules: bool,
    /// The rating system's name. Choosing another resets its settings.
    pub system: Option<String>,
    /// Settings of the rating system, each as `name=value`.
    pub rating_settings: Vec<String>,
    /// What the table ranks by. A league that switches without a minimum of games gets one of 5.
    pub ranking: Option<Ranking>,
    /// The games that a player needs to be ranked.
    pub min_games: Option<u32>,
    /// The tier points that a one-champion player loses, and a very versatile one gains.
    pub champion_pool: Option<f64>,
    /// Whether strengths learn from scoreboards. They are kept and shown either way.
    pub scoreboards: Option<bool>,
    /// What a point of difference within a lane costs.
    pub lane_weight: Option<f64>,
}

impl LeagueOperation for SettingsChange {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = LeagueView;

    async fn run(self, league: League) -> Result<LeagueView> {
        let mut session = league.write().await?;
        let journal = session.begin_step().await?;
        if let Some(name) = &self.name {
            session.rename(name).await?;
        }
        let settings = self.applied_to(session.settings().clone())?;
        session.commit_step(settings, journal).await
    }
}

impl SettingsChange {
    pub(super) fn applied_to(self, mut settings: Settings) -> Result<Settings> {
        if self.restore_rules {
            let former = settings.former_rules.take();
            settings.replace_rules(former.ok_or_else(|| problem!(NoFormerRules))?);
        }
        if let Some(rules) = self.rules {
            rules.load()?;
            // A built-in rule set is kept by name, so that it improves with the program.
            settings.replace_rules(rules.into());
        }
        if let Some(ranking) = self.ranking {
            settings.rank_by(ranking);
        }
        settings.min_games = self.min_games.or(settings.min_games);
        settings.champion_pool = self.champion_pool.unwrap_or(settings.champion_pool);
        settings.scoreboards = self.scoreboards.unwrap_or(settings.scoreboards);
        let system = self.system.as_deref().map(find_system).transpose()?;
        if let Some(system) = system.filter(|&system| system != settings.rating.system()) {
            settings.rating = system.into();
        }
        for assignment in &self.rating_settings {
            settings.rating.set(assignment).map_err(|fault| fault.problem(Code::BadSetting))?;
        }
        let rules = check(&settings)?;
        if let Some(weight) = self.lane_weight.filter(|&weight| weight != rules.lane_weight.to_f64()) {
            check_range("lane_weight", weight, MAX_LANE_WEIGHT)?;
            settings.set_lane_weight((weight * 100.0).round() / 100.0);
        }
        Ok(settings)
    }
}

/// Starts a season, whose standings begin afresh. Strengths carry on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeason {
    /// Its name.
    pub name: String,
    /// By default now.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub starts_at: Option<Timestamp>,
}

impl LeagueOperation for NewSeason {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = LeagueView;

    async fn run(self, league: League) -> Result<LeagueView> {
        let name = checked_name(&self.name)?;
        if name::key(&name) == ALL_TIME {
            return Err(problem!(SeasonCalledAll));
        }
        let starts_at = self.starts_at.map_or(league.call.now, Timestamp::as_second);
        let session = league.write().await?;
        let mut settings = session.settings().clone();
        let clashes =
            |season: &&Season| name::key(&season.name) == name::key(&name) || season.starts_at == starts_at;
        if let Some(other) = settings.seasons.iter().find(clashes) {
            return Err(problem!(SeasonExists, name = other.name));
        }
        settings.seasons.push(Season { name, starts_at });
        settings.seasons.sort_by_key(|season| season.starts_at);
        session.commit_settings(settings).await
    }
}

/// Removes a season. Its matches stay, as part of the season before.
pub struct RemoveSeason {
    /// Its name.
    pub name: String,
}

impl LeagueOperation for RemoveSeason {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = LeagueView;

    async fn run(self, league: League) -> Result<LeagueView> {
        let session = league.write().await?;
        let mut settings = session.settings().clone();
        settings.seasons.remove(season_index(&settings, &self.name)?);
        session.commit_settings(settings).await
    }
}

pub(crate) fn season_index(settings: &Settings, name: &str) -> Result<usize> {
    let index = settings.seasons.iter().position(|season| name::key(&season.name) == name::key(name));
    index.ok_or_else(|| problem!(NoSuchSeason, name = quoted(name)))
}

/// The check that settings pass on their way in, from a request or from an export.
pub(super) fn check(settings: &Settings) -> Result<Arc<Rules>> {
    settings.rating.validate().map_err(|fault| fault.problem(Code::BadSetting))?;
    check_range("champion_pool", settings.champion_pool, Settings::MAX_CHAMPION_POOL)?;
    check_range("min_games", settings.games_to_rank().into(), Settings::MAX_MIN_GAMES.into())?;
    stored_choice(settings).load()
}

fn check_range(name: &str, value: f64, max: f64) -> Result<()> {
    if (0.0..=max).contains(&value) { Ok(()) } else { Err(problem!(OutOfRange, name, max)) }
}

impl Session {
    pub(crate) async fn rename(&mut self, name: &str) -> Result<()> {
        let name = checked_name(name)?;
        let is_free = self.db.rename(&name, &name::key(&name)).await?;
        if is_free { Ok(()) } else { Err(problem!(LeagueExists, name)) }
    }

    pub(crate) async fn set_settings(&mut self, settings: Settings) -> Result<()> {
        let rules = check(&settings)?;
        self.is_stale |= !self.settings().counts_like(&settings);
        if rules != *self.rules() {
            let [old, new] = [self.rules(), &rules].map(Arc::clone);
            let roster = self.people.shared_roster();
            self.update_evening(|evening| evening.follow_rules(&old, &new, &roster)).await?;
        }
        self.people.rules = rules;
        Ok(self.db.set_settings(settings).await?)
    }

    pub(crate) async fn commit_settings(mut self, settings: Settings) -> Result<LeagueView> {
        let journal = self.begin_step().await?;
        self.commit_step(settings, journal).await
    }

    async fn commit_step(mut self, settings: Settings, journal: Journal) -> Result<LeagueView> {
        self.set_settings(settings).await?;
        self.end_step(journal).await?;
        let view = LeagueView::of(self.db.league())?;
        self.commit().await?;
        Ok(view)
    }
}
