//! Standings and strengths, cached so that a new match need not replay the old ones.
//!
//! The caches are written in the transaction that changes the matches, so they are never behind.

use evenmatch_league::{
    MatchNumber, NeedsReplay, RatingChange, Record, Settings, Standings, Strengths, Yardstick,
};

use crate::session::Session;
use crate::{Error, Result, blocking};

const OVERALL: &str = "standings";
const SEASON: &str = "season";
const STRENGTHS: &str = "strengths";

/// What a change has made the caches wrong about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stale {
    Nothing,
    Strengths,
    Everything,
}

pub(crate) struct Derived {
    pub(crate) overall: Standings,
    /// Of the latest season, if there are seasons.
    pub(crate) season: Option<Standings>,
    pub(crate) strengths: Strengths,
}

type Changes = Vec<(MatchNumber, Vec<RatingChange>)>;

impl Derived {
    fn new(settings: &Settings) -> Result<Self> {
        let blank = Standings::new(settings.rating).map_err(Error::damaged)?;
        Ok(Self {
            season: settings.current_season().map(|_| blank.clone()),
            overall: blank,
            strengths: Strengths::default(),
        })
    }

    fn rate(&mut self, settings: &Settings, records: &[Record]) -> std::result::Result<Changes, NeedsReplay> {
        if let Some(season) = &mut self.season {
            let span = settings.span(settings.current_season());
            for record in records.iter().filter(|record| span.contains(&record.game.played_at)) {
                season.record(&record.game)?;
            }
        }
        records.iter().map(|record| Ok((record.number, self.overall.record(&record.game)?))).collect()
    }

    fn learn(&mut self, yardstick: &Yardstick, records: &[Record]) {
        records.iter().for_each(|record| _ = self.strengths.record(yardstick, &record.game));
    }
}

impl Session {
    /// `None` if anything is missing, or was saved by a version that computes other numbers.
    pub(crate) async fn cached(&mut self) -> Result<Option<Derived>> {
        let overall = self.db.cache(OVERALL).await?.and_then(|bytes| Standings::from_bytes(&bytes));
        let strengths = self.db.cache(STRENGTHS).await?.and_then(|bytes| Strengths::from_bytes(&bytes));
        let season = match self.settings().current_season() {
            Some(_) => self.db.cache(SEASON).await?.and_then(|bytes| Standings::from_bytes(&bytes)).map(Some),
            None => Some(None),
        };
        Ok(overall.zip(strengths).zip(season).map(|((overall, strengths), season)| Derived {
            overall,
            season,
            strengths,
        }))
    }

    /// Brings the caches up to date with the least work that gives what a clean replay would.
    pub(crate) async fn derive(&mut self) -> Result<Derived> {
        let (stale, appended) =
            (std::mem::replace(&mut self.stale, Stale::Nothing), std::mem::take(&mut self.appended));
        let cached = if stale == Stale::Everything { None } else { self.cached().await? };
        let Some(derived) = cached else { return self.replay().await };
        if appended.is_empty() && stale == Stale::Nothing {
            return Ok(derived);
        }
        let history = if stale == Stale::Strengths { Some(self.counted(None).await?) } else { None };
        let advanced = self.compute(derived, move |derived, settings, yardstick| {
            let changes = derived.rate(settings, &appended)?;
            if history.is_some() {
                derived.strengths = Strengths::default();
            }
            derived.learn(yardstick, history.as_ref().unwrap_or(&appended));
            Ok(changes)
        });
        match advanced.await {
            (derived, Ok(changes)) => self.save(derived, changes).await,
            (_, Err(NeedsReplay)) => self.replay().await,
        }
    }

    /// The standings of any season, from its matches alone.
    pub(crate) async fn replay_season(&mut self, season: usize) -> Result<Standings> {
        let (records, mut standings) =
            (self.counted(Some(season)).await?, Derived::new(self.settings())?.overall);
        let replay = move || {
            records.iter().try_for_each(|record| standings.record(&record.game).map(drop)).map(|()| standings)
        };
        blocking(replay).await.map_err(unexpected)
    }

    async fn replay(&mut self) -> Result<Derived> {
        let (records, blank) = (self.counted(None).await?, Derived::new(self.settings())?);
        records.iter().try_for_each(|record| record.game.check()).map_err(Error::damaged)?;
        let replayed = self.compute(blank, move |derived, settings, yardstick| {
            derived.learn(yardstick, &records);
            derived.rate(settings, &records)
        });
        let (derived, changes) = replayed.await;
        self.db.clear_rating_changes().await?;
        self.save(derived, changes.map_err(unexpected)?).await
    }

    /// Runs `work` off the async threads, on copies of what it needs of the league.
    pub(crate) fn compute<S: Send + 'static, T: Send + 'static, W>(
        &self,
        mut state: S,
        work: W,
    ) -> impl Future<Output = (S, T)> + use<S, T, W>
    where
        W: FnOnce(&mut S, &Settings, &Yardstick) -> T + Send + 'static,
    {
        let (settings, rules, roster) =
            (self.settings().clone(), self.rules.clone(), self.people.roster().clone());
        blocking(move || {
            let result =
                work(&mut state, &settings, &Yardstick::new(&rules, &roster, settings.champion_pool));
            (state, result)
        })
    }

    async fn save(&mut self, derived: Derived, changes: Changes) -> Result<Derived> {
        self.db.set_cache(OVERALL, derived.overall.to_bytes()).await?;
        self.db.set_cache(STRENGTHS, derived.strengths.to_bytes()).await?;
        if let Some(season) = &derived.season {
            self.db.set_cache(SEASON, season.to_bytes()).await?;
        }
        self.db.add_rating_changes(changes).await?;
        Ok(derived)
    }
}

fn unexpected(_: NeedsReplay) -> Error {
    Error::damaged("new standings refused a match")
}
