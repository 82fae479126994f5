//! Giving a saved table its history back, so that `auto` can refit.
//!
//! A small league refits within the change that calls for it. A large one's refit takes effect some
//! matches after it begins, and is prepared in the background meanwhile. Nothing but time depends on
//! that: a refit that is not ready when it is due is worked out then, with the same result.

use std::sync::{Mutex, MutexGuard, PoisonError};

use evenmatch_league::{MatchNumber, Record, Seconds, Settings, Standings};
use evenmatch_store::{Access, Checkpoint, OpenLeague};
use evenmatch_words::Result;
use tokio::task::JoinSet;

use super::checked;
use super::tables::{Changes, RunningSeason, Table};
use crate::session::{Session, enter};
use crate::{App, LeagueId, blocking};

/// The cache that says when a refit was last sent to the background, until that is over.
const SENT_AT: &str = "refit-sent-at";
/// Preparing takes seconds, so whoever has not finished by now was probably stopped.
const PATIENCE: Seconds = 30;

/// The refits that changes in this process have called for.
#[derive(Default)]
pub(crate) struct Refits {
    running: JoinSet<()>,
    left: Vec<LeagueId>,
}

/// A table as of the checkpoint.
struct Saved<T> {
    table: T,
    through: MatchNumber,
}

impl Session {
    /// Counts the matches since the checkpoint in a table that needs its history for them, unless
    /// the table is not what that history gives.
    pub(super) async fn count_with_history<T: Table>(&mut self) -> Result<Option<(T, Changes)>> {
        let Some(Saved { table, .. }) = saved::<T>(&mut self.db).await? else { return Ok(None) };
        let records = history(&mut self.db, &table).await?;
        let resumed = self.compute(table, move |table, settings, _| {
            let since = recall(table, &records)?;
            table.count(settings, since).ok()
        });
        let (table, changes) = resumed.await;
        Ok(changes.map(|changes| (table, changes)))
    }

    /// Has [`App::prepare_refits`] run after the commit, unless someone is at it. If this says that it will,
    /// the caller must save the checkpoint of any table that waits for a refit.
    pub(super) async fn send_for_refit(&mut self) -> Result<bool> {
        let sent = self.db.checkpoint(SENT_AT).await?;
        let sent_at = sent.and_then(|sent| sent.state.try_into().ok()).map(Seconds::from_le_bytes);
        if sent_at.is_some_and(|time| time.abs_diff(self.call.now) < PATIENCE.unsigned_abs()) {
            return Ok(false);
        }
        let state = self.call.now.to_le_bytes().into();
        self.db.set_checkpoint(SENT_AT, Checkpoint { state, through: 0 }).await?;
        self.sends_for_refit = true;
        Ok(true)
    }
}

impl App {
    /// Prepares the refits and checkpoints that a league is waiting for. It changes nothing that anyone can
    /// see, and holds the league's lock only to store what it has worked out.
    pub async fn prepare_refits(&self, league: LeagueId) -> Result<()> {
        self.save_due_checkpoints(league).await?;
        self.prepare::<Standings>(league).await?;
        self.prepare::<RunningSeason>(league).await?;
        let mut db = enter(self.store.begin(Access::Write).await?, league).await?;
        db.set_checkpoint(SENT_AT, Checkpoint { state: Vec::new(), through: 0 }).await?;
        Ok(db.commit().await?)
    }

    /// The leagues for which the door should have [`Self::prepare_refits`] run, under
    /// [`crate::Setup::leaves_refits`].
    pub fn take_refits_left(&self) -> Vec<LeagueId> {
        std::mem::take(&mut self.refits().left)
    }

    pub(crate) fn refit_later(&self, league: LeagueId) {
        let mut refits = self.refits();
        if self.setup.leaves_refits {
            return refits.left.push(league);
        }
        let app = self.clone();
        while refits.running.try_join_next().is_some() {}
        // After a failure, a later change sends for it again.
        refits.running.spawn(async move { drop(app.prepare_refits(league).await) });
    }

    pub(crate) fn abandon_refits(&self) {
        self.refits().running.abort_all();
    }

    fn refits(&self) -> MutexGuard<'_, Refits> {
        Mutex::lock(&self.refits).unwrap_or_else(PoisonError::into_inner)
    }

    async fn prepare<T: Table>(&self, league: LeagueId) -> Result<()> {
        let mut db = enter(self.store.begin(Access::Read).await?, league).await?;
        let waiting = saved::<T>(&mut db).await?.filter(|saved| saved.table.wants_history());
        let Some(Saved { table: waiting, through }) = waiting else { return Ok(()) };
        let records = history(&mut db, &waiting).await?;
        db.commit().await?;

        let mut table = waiting.clone();
        let prepared = blocking(move || {
            recall(&mut table, &records)?;
            // Letting go of the history takes time too, which the lock should not wait for.
            T::from_bytes(&table.to_bytes())
        });
        let Some(prepared) = prepared.await else { return Ok(()) };

        let mut db = enter(self.store.begin(Access::Write).await?, league).await?;
        let Some(latest) = db.checkpoint(T::CACHE).await? else { return Ok(()) };
        let mut since = checked(db.matches_after(through).await?)?;
        since.retain(|record| record.number <= latest.through);
        let settings = db.league().settings.clone();
        let replacement = blocking(move || {
            // A correction may have come meanwhile. If the table that was read still leads to the
            // one that is stored, its prepared twin may take that one's place.
            let is_twin = caught_up(waiting, &settings, &since)? == latest.state;
            let state = caught_up(prepared, &settings, &since).filter(|_| is_twin)?;
            Some(Checkpoint { state, through: latest.through })
        });
        if let Some(checkpoint) = replacement.await {
            db.set_checkpoint(T::CACHE, checkpoint).await?;
        }
        Ok(db.commit().await?)
    }
}

async fn saved<T: Table>(db: &mut OpenLeague) -> Result<Option<Saved<T>>> {
    let Some(Checkpoint { state, through }) = db.checkpoint(T::CACHE).await? else { return Ok(None) };
    Ok(T::from_bytes(&state).map(|table| Saved { table, through }))
}

/// The matches that a table has counted, and all later ones.
async fn history(db: &mut OpenLeague, table: &impl Table) -> Result<Vec<Record>> {
    let start = db.league().settings.span(table.season()).start;
    checked(db.matches_during(start..Seconds::MAX).await?)
}

/// Hands a table the matches that it has counted, and gives the rest.
fn recall<'a>(table: &mut impl Table, records: &'a [Record]) -> Option<&'a [Record]> {
    let standings = table.standings_mut()?;
    let (counted, since) = records.split_at_checked(standings.matches() as usize)?;
    standings.recall(counted.iter().map(|record| &record.game)).ok()?;
    Some(since)
}

fn caught_up(mut table: impl Table, settings: &Settings, since: &[Record]) -> Option<Vec<u8>> {
    table.count(settings, since).ok().map(|_| table.to_bytes())
}
