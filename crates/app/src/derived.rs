//! Standings and strengths, cached so that a new match need not replay the old ones.
//!
//! The cache is a checkpoint. A new match stores only what it did to its own players' ratings, and
//! whoever reads the standings replays the few matches since. That is exact for every rating system,
//! whatever state it keeps. Any other change to the matches makes a new checkpoint in its own transaction.

use evenmatch_league::{
    MatchNumber, NeedsReplay, RatingChange, Record, Settings, Standings, Strengths, Yardstick,
};
use evenmatch_store::Checkpoint;
use evenmatch_words::{Problem, Result};

use crate::session::Session;
use crate::{blocking, damaged};

const OVERALL: &str = "standings";
const SEASON: &str = "season";
const STRENGTHS: &str = "strengths";
/// Replaying this many matches takes about a millisecond. The next one makes a new checkpoint.
const MOST_SINCE_CHECKPOINT: usize = 64;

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
        let blank = Standings::new(settings.rating).map_err(damaged)?;
        Ok(Self {
            season: settings.current_season().map(|_| blank.clone()),
            overall: blank,
            strengths: Strengths::default(),
        })
    }

    /// Counts further matches, and gives what each did to the all-time ratings.
    fn advance(
        &mut self,
        settings: &Settings,
        yardstick: &Yardstick,
        records: &[Record],
    ) -> std::result::Result<Changes, NeedsReplay> {
        learn(&mut self.strengths, yardstick, records);
        if let Some(season) = &mut self.season {
            let span = settings.span(settings.current_season());
            for record in records.iter().filter(|record| span.contains(&record.game.played_at)) {
                season.record(&record.game)?;
            }
        }
        records.iter().map(|record| Ok((record.number, self.overall.record(&record.game)?))).collect()
    }
}

fn learn(strengths: &mut Strengths, yardstick: &Yardstick, records: &[Record]) {
    for record in records {
        strengths.record(yardstick, &record.game);
    }
}

impl Session {
    /// `None` if the checkpoint is missing, or was saved by a version that computes other numbers.
    pub(crate) async fn cached(&mut self) -> Result<Option<Derived>> {
        let Some((mut derived, through)) = self.checkpoint().await? else { return Ok(None) };
        let since = self.counted_after(through).await?;
        Ok(derived.advance(self.settings(), &self.yardstick(), &since).is_ok().then_some(derived))
    }

    /// Brings the caches up to date with the least work that gives what a clean replay would.
    pub(crate) async fn derive(&mut self) -> Result<Derived> {
        let stale = std::mem::replace(&mut self.stale, Stale::Nothing);
        let appended = std::mem::take(&mut self.appended);
        let checkpoint = if stale == Stale::Everything { None } else { self.checkpoint().await? };
        let Some((derived, through)) = checkpoint else { return self.replay().await };

        let first_new = appended.iter().map(|record| record.number).min();
        let mut since =
            if first_new == Some(through + 1) { Vec::new() } else { self.counted_after(through).await? };
        since.retain(|record| first_new.is_none_or(|first| record.number < first));
        let is_due = since.len() + appended.len() > MOST_SINCE_CHECKPOINT;
        let advanced = self.compute(derived, move |derived, settings, yardstick| {
            derived.advance(settings, yardstick, &since)?;
            derived.advance(settings, yardstick, &appended)
        });
        let (mut derived, Ok(changes)) = advanced.await else { return self.replay().await };
        self.db.add_rating_changes(changes).await?;
        if stale == Stale::Strengths {
            derived.strengths = self.replay_strengths().await?;
        }
        if is_due || stale == Stale::Strengths {
            self.save_checkpoint(&derived).await?;
        }
        Ok(derived)
    }

    /// The strengths from every match, with the players as this session has them. Nothing is saved.
    pub(crate) async fn replay_strengths(&mut self) -> Result<Strengths> {
        let records = self.counted(None).await?;
        Ok(self
            .compute(Strengths::default(), move |strengths, _, yardstick| {
                learn(strengths, yardstick, &records)
            })
            .await
            .0)
    }

    /// The standings of any season, from its matches alone.
    pub(crate) async fn replay_season(&mut self, season: usize) -> Result<Standings> {
        let records = self.counted(Some(season)).await?;
        let mut standings = Derived::new(self.settings())?.overall;
        let replay = move || {
            records.iter().try_for_each(|record| standings.record(&record.game).map(drop)).map(|()| standings)
        };
        blocking(replay).await.map_err(unexpected)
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
        let settings = self.settings().clone();
        let rules = self.rules().clone();
        let roster = self.people.shared_roster();
        blocking(move || {
            let result =
                work(&mut state, &settings, &Yardstick::new(&rules, &roster, settings.champion_pool));
            (state, result)
        })
    }

    async fn replay(&mut self) -> Result<Derived> {
        let records = self.counted(None).await?;
        records.iter().try_for_each(|record| record.game.check()).map_err(damaged)?;
        let blank = Derived::new(self.settings())?;
        let replayed = self.compute(blank, move |derived, settings, yardstick| {
            derived.advance(settings, yardstick, &records)
        });
        let (derived, changes) = replayed.await;
        self.db.clear_rating_changes().await?;
        self.db.add_rating_changes(changes.map_err(unexpected)?).await?;
        self.save_checkpoint(&derived).await?;
        Ok(derived)
    }

    async fn counted_after(&mut self, number: MatchNumber) -> Result<Vec<Record>> {
        let mut records = self.db.matches_after(number).await?;
        records.retain(|record| !record.void);
        records.iter().try_for_each(|record| record.game.check()).map_err(damaged)?;
        Ok(records)
    }

    /// What was saved, and the number of the last match that it has seen.
    async fn checkpoint(&mut self) -> Result<Option<(Derived, MatchNumber)>> {
        let Some(Checkpoint { state, through }) = self.db.checkpoint(OVERALL).await? else { return Ok(None) };
        let alike = |saved: Option<Checkpoint>| {
            saved.filter(|saved| saved.through == through).map(|saved| saved.state)
        };
        let overall = Standings::from_bytes(&state);
        let strengths =
            alike(self.db.checkpoint(STRENGTHS).await?).and_then(|state| Strengths::from_bytes(&state));
        let season = match self.settings().current_season() {
            Some(_) => alike(self.db.checkpoint(SEASON).await?)
                .and_then(|state| Standings::from_bytes(&state))
                .map(Some),
            None => Some(None),
        };
        let (Some(overall), Some(strengths), Some(season)) = (overall, strengths, season) else {
            return Ok(None);
        };
        Ok(Some((Derived { overall, season, strengths }, through)))
    }

    async fn save_checkpoint(&mut self, derived: &Derived) -> Result<()> {
        let through = self.db.next_number().await? - 1;
        let season = derived.season.as_ref().map(|season| (SEASON, season.to_bytes()));
        for (name, state) in
            [(OVERALL, derived.overall.to_bytes()), (STRENGTHS, derived.strengths.to_bytes())]
                .into_iter()
                .chain(season)
        {
            self.db.set_checkpoint(name, Checkpoint { state, through }).await?;
        }
        Ok(())
    }
}

fn unexpected(_: NeedsReplay) -> Problem {
    damaged("new standings refused a match")
}
