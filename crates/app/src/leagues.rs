//! Creating leagues, and their settings and seasons.

use std::collections::HashSet;

use evenmatch_balance::Rules;
use evenmatch_import::name;
use evenmatch_league::{Season, Settings};
use evenmatch_rating::System;
use evenmatch_store::{Access, League, Transaction};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::derived::Stale;
use crate::directory::checked_name;
use crate::error::message;
use crate::session::{Session, enter};
use crate::{App, Error, LeagueId, Result, timestamp};

/// The league that is used when none is named.
const DEFAULT_NAME: &str = "default";
/// Stands for the whole history wherever a season is named.
pub(crate) const ALL_TIME: &str = "all";

/// A league to create.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLeague {
    /// Its name.
    pub name: String,
    /// The name of a built-in rule set, or TOML. By default `lol`.
    pub rules: Option<String>,
    /// The rating system's name. By default `auto`.
    pub system: Option<String>,
}

/// Settings to change. What is left out stays.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsChange {
    /// The league's name.
    pub name: Option<String>,
    /// The name of a built-in rule set, or TOML.
    pub rules: Option<String>,
    /// Brings back the league's own rule set that another replaced.
    pub restore_rules: bool,
    /// The rating system's name. Choosing another resets its settings.
    pub system: Option<String>,
    /// Settings of the rating system, each as `name=value`.
    pub rating_settings: Vec<String>,
    /// The tier points that a one-champion player loses, and a very versatile one gains.
    pub champion_pool: Option<f64>,
    /// What a point of difference within a lane costs.
    pub lane_weight: Option<f64>,
}

/// A league and its settings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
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
    /// The tier points that a one-champion player loses, and a very versatile one gains.
    pub champion_pool: f64,
    /// Oldest first.
    pub seasons: Vec<SeasonView>,
}

/// A season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct SeasonView {
    /// Its name.
    pub name: String,
    /// When it begins. It lasts until the next does.
    #[schema(value_type = String, format = DateTime)]
    pub starts_at: Timestamp,
}

impl LeagueView {
    pub(crate) fn of(league: &League) -> Result<Self> {
        let (settings, rules) = (&league.settings, league.settings.rules().map_err(Error::damaged)?);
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
            rules: rules.name,
            system: settings.rating.system().to_string(),
            rating_settings: settings
                .rating
                .list()
                .iter()
                .map(|own| (own.name.to_owned(), own.value))
                .collect(),
            champion_pool: settings.champion_pool,
            seasons: settings.seasons.iter().map(season).collect(),
        })
    }
}

impl App {
    /// Every league, oldest first.
    pub async fn leagues(&self) -> Result<Vec<LeagueView>> {
        self.store.begin(Access::Read).await?.leagues().await?.iter().map(LeagueView::of).collect()
    }

    /// How many there are.
    pub async fn count_leagues(&self) -> Result<usize> {
        Ok(self.store.begin(Access::Read).await?.leagues().await?.len())
    }

    /// One league.
    pub async fn league(&self, league: LeagueId) -> Result<LeagueView> {
        LeagueView::of(self.enter(league, Access::Read).await?.league())
    }

    /// A league's rule set, for naming its roles and tiers.
    pub async fn rules(&self, league: LeagueId) -> Result<Rules> {
        self.enter(league, Access::Read).await?.league().settings.rules().map_err(Error::damaged)
    }

    /// The league of this name. Without a name, it is the only real league, or else the one called
    /// `default`, which is created if there is no real league yet.
    pub async fn choose_league(&self, name: Option<&str>, now: Timestamp) -> Result<LeagueView> {
        loop {
            let leagues = self.leagues().await?;
            let called = |wanted| leagues.iter().find(|league| name::key(&league.name) == name::key(wanted));
            let real = leagues.iter().filter(|league| !league.simulated).collect_vec();
            let names = || leagues.iter().map(|league| &league.name).join(", ");
            return match (name, called(name.unwrap_or(DEFAULT_NAME)), &real[..]) {
                (None, _, &[league]) | (_, Some(league), _) => Ok(league.clone()),
                (Some(name), None, _) if leagues.is_empty() => {
                    Err(Error::NotFound(message!("no-such-league", name)))
                }
                (Some(name), None, _) => {
                    Err(Error::NotFound(message!("no-such-league-among", name, names = names())))
                }
                (None, None, []) => match self
                    .create_league(&NewLeague { name: DEFAULT_NAME.into(), ..NewLeague::default() }, now)
                    .await
                {
                    // Another process has just created it.
                    Err(Error::Conflict(_)) => continue,
                    created => created,
                },
                (None, None, _) => Err(Error::BadInput(message!("which-league", names = names()))),
            };
        }
    }

    /// Creates a league.
    pub async fn create_league(&self, new: &NewLeague, now: Timestamp) -> Result<LeagueView> {
        let change = SettingsChange {
            rules: new.rules.clone(),
            system: new.system.clone(),
            ..SettingsChange::default()
        };
        let settings = change.applied_to(Settings::default())?;
        let session = create(self.store.begin(Access::Write).await?, &new.name, &settings, now).await?;
        let view = LeagueView::of(session.db.league())?;
        session.commit().await?;
        Ok(view)
    }

    /// `wanted` or, if a league has that name, the same with a number after it.
    pub async fn free_league_name(&self, wanted: &str) -> Result<String> {
        let leagues = self.store.begin(Access::Read).await?.leagues().await?;
        let taken: HashSet<_> = leagues.iter().map(|league| name::key(&league.name)).collect();
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        Ok(names.find(|name| !taken.contains(&name::key(name))).unwrap_or_default())
    }

    /// Deletes a league and all that is in it, for good.
    pub async fn delete_league(&self, league: LeagueId) -> Result<()> {
        Ok(self.enter(league, Access::Write).await?.delete().await?.commit().await?)
    }

    /// Changes settings, and replays what depends on them.
    pub async fn change_settings(&self, league: LeagueId, change: &SettingsChange) -> Result<LeagueView> {
        let mut session = self.write(league).await?;
        if let Some(name) = change.name.as_deref().map(checked_name).transpose()?
            && !session.db.rename(&name, &name::key(&name)).await?
        {
            return Err(Error::Conflict(message!("league-exists", name = &name)));
        }
        let settings = change.applied_to(session.settings().clone())?;
        session.commit_settings(settings).await
    }

    /// Starts a season, whose standings begin afresh. Strengths carry on.
    pub async fn start_season(
        &self,
        league: LeagueId,
        name: &str,
        starts_at: Timestamp,
    ) -> Result<LeagueView> {
        let (session, name) = (self.write(league).await?, checked_name(name)?);
        let mut settings = session.settings().clone();
        let clashes = |season: &&Season| {
            name::key(&season.name) == name::key(&name) || season.starts_at == starts_at.as_second()
        };
        if let Some(other) = settings.seasons.iter().find(clashes) {
            return Err(Error::Conflict(message!("season-exists", name = &other.name)));
        }
        if name::key(&name) == ALL_TIME {
            return Err(Error::BadInput(message!("season-called-all")));
        }
        settings.seasons.push(Season { name, starts_at: starts_at.as_second() });
        settings.seasons.sort_by_key(|season| season.starts_at);
        session.commit_settings(settings).await
    }

    /// Removes a season. Its matches stay, as part of the season before.
    pub async fn remove_season(&self, league: LeagueId, name: &str) -> Result<LeagueView> {
        let session = self.write(league).await?;
        let mut settings = session.settings().clone();
        settings.seasons.remove(season_index(&settings, name)?);
        session.commit_settings(settings).await
    }
}

pub(crate) async fn create(
    mut transaction: Transaction,
    name: &str,
    settings: &Settings,
    now: Timestamp,
) -> Result<Session> {
    let name = checked_name(name)?;
    let id = transaction.create(&name, &name::key(&name), settings, now.as_second()).await?;
    let id = id.ok_or_else(|| Error::Conflict(message!("league-exists", name = &name)))?;
    Ok(Session { stale: Stale::Everything, ..Session::new(enter(transaction, id).await?).await? })
}

pub(crate) fn season_index(settings: &Settings, name: &str) -> Result<usize> {
    let index = settings.seasons.iter().position(|season| name::key(&season.name) == name::key(name));
    index.ok_or_else(|| Error::NotFound(message!("no-such-season", name)))
}

/// The check that settings pass on their way in, from a request or from an export.
pub(crate) fn check(settings: &Settings) -> Result<Rules> {
    settings.rating.validate().map_err(|fault| Error::bad("bad-setting", &fault))?;
    check_range("champion_pool", settings.champion_pool, Settings::MAX_CHAMPION_POOL)?;
    if Rules::builtin_toml(&settings.rules).is_none() && !settings.rules.contains('=') {
        return Err(Error::BadInput(message!("unknown-rules", names = Rules::builtin_names().join(", "))));
    }
    settings.rules().map_err(|fault| Error::bad("bad-rules", &fault))
}

fn check_range(name: &str, value: f64, max: f64) -> Result<()> {
    (0.0..=max)
        .contains(&value)
        .then_some(())
        .ok_or_else(|| Error::BadInput(message!("out-of-range", name, max)))
}

impl SettingsChange {
    fn applied_to(&self, mut settings: Settings) -> Result<Settings> {
        if self.restore_rules {
            let former = settings.former_rules.take();
            settings.replace_rules(former.ok_or_else(|| Error::Conflict(message!("no-former-rules")))?);
        }
        if let Some(rules) = &self.rules {
            settings.replace_rules(rules.clone());
        }
        settings.champion_pool = self.champion_pool.unwrap_or(settings.champion_pool);
        let system = self.system.as_deref().map(str::parse::<System>).transpose();
        let names = || System::ALL.iter().join(", ");
        let system = system.map_err(|unknown| {
            Error::BadInput(message!("unknown-system", name = &unknown.0, names = names()))
        })?;
        if let Some(system) = system.filter(|&system| system != settings.rating.system()) {
            settings.rating = system.into();
        }
        for assignment in &self.rating_settings {
            settings.rating.set(assignment).map_err(|fault| Error::bad("bad-setting", &fault))?;
        }
        let rules = check(&settings)?;
        if let Some(weight) = self.lane_weight.filter(|&weight| weight != rules.lane_weight.to_f64()) {
            check_range("lane_weight", weight, 10.0)?;
            settings.set_lane_weight((weight * 100.0).round() / 100.0);
        }
        Ok(settings)
    }
}

impl Session {
    pub(crate) async fn set_settings(&mut self, settings: Settings) -> Result<()> {
        let (rules, old) = (check(&settings)?, self.settings());
        if (old.rating, &old.seasons) != (settings.rating, &settings.seasons) {
            self.stale = Stale::Everything;
        } else if *old != settings {
            self.stale = self.stale.max(Stale::Strengths);
        }
        if rules != self.rules {
            // Teams on offer could not be shown again with the numbers that made them.
            let mut evening = self.db.evening().await?;
            evening.proposal = None;
            self.db.set_evening(&evening).await?;
        }
        self.rules = rules;
        Ok(self.db.set_settings(settings).await?)
    }

    pub(crate) async fn commit_settings(mut self, settings: Settings) -> Result<LeagueView> {
        self.set_settings(settings).await?;
        let view = LeagueView::of(self.db.league())?;
        self.commit().await?;
        Ok(view)
    }
}
