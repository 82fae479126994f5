//! The notifier: what keeps a league's webhook and its channel in step with it.
//!
//! A change marks its results as due in the transaction that makes it. A courier then compares each with what was
//! posted, and sends or edits. So a failure, a rate limit or a restart only delays a post.

mod courier;
mod results;
mod webhook;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use evenmatch_discord_http::Client;
use evenmatch_league::MatchNumber;
use evenmatch_store::{Due, OpenLeague, Outbox, Outlet};
use evenmatch_words::Result;
use tokio::task::JoinSet;

pub use self::courier::{Panel, ShowChannel};
pub use self::webhook::{PostTeams, Webhook};
use crate::Call;

/// The posts of so many results follow corrections. Older ones stay as they are.
const RESULTS_KEPT: usize = 200;
const RESULT_KEY: &str = "result/";

fn result_key(number: MatchNumber) -> String {
    format!("{RESULT_KEY}{number}")
}

/// The results that a transaction has something to say about.
#[derive(Default)]
pub(crate) struct Notices {
    /// They have just been played.
    pub(crate) fresh: Vec<MatchNumber>,
    /// They are news only where they have been posted.
    pub(crate) changed: HashSet<MatchNumber>,
}

impl Notices {
    /// Marks them as due at each of the league's outlets. Says whether the webhook then has any.
    pub(crate) async fn file(&self, db: &mut OpenLeague, call: &Call) -> Result<bool> {
        if self.fresh.is_empty() && self.changed.is_empty() {
            return Ok(false);
        }
        if db.channel().await?.is_some() {
            self.file_at(Outlet::Channel, db, call).await?;
        }
        Ok(db.webhook().await?.is_some() && self.file_at(Outlet::Webhook, db, call).await?)
    }

    async fn file_at(&self, outlet: Outlet, db: &mut OpenLeague, call: &Call) -> Result<bool> {
        let mut outbox = db.outbox(outlet).await?;
        let posted = outbox.posts.iter().filter_map(|post| post.key.strip_prefix(RESULT_KEY)?.parse().ok());
        let known = posted.chain(outbox.due.iter().map(|due| due.number));
        let numbers: Vec<_> =
            known.filter(|number| self.changed.contains(number)).chain(self.fresh.clone()).collect();
        if !self.fresh.is_empty() {
            call.voice.lang.code().clone_into(&mut outbox.language);
        }
        for &number in &numbers {
            mark(&mut outbox, number, call);
        }
        if !numbers.is_empty() {
            db.put_outbox(outlet, &outbox).await?;
        }
        Ok(!outbox.due.is_empty())
    }
}

fn mark(outbox: &mut Outbox, number: MatchNumber, call: &Call) {
    outbox.marks = outbox.marks.wrapping_add(1);
    outbox.due.retain(|due| due.number != number);
    outbox.due.push(Due { number, since: call.now, mark: outbox.marks });
    outbox.due.sort_by_key(|due| due.number);
    outbox.due.drain(..outbox.due.len().saturating_sub(RESULTS_KEPT));
}

/// The way to webhooks, and the deliveries that are on it.
#[derive(Default)]
pub(crate) struct Notifier {
    client: OnceLock<Arc<Client>>,
    pending: Mutex<JoinSet<()>>,
}

impl Notifier {
    fn spawn(&self, delivery: impl Future<Output = ()> + Send + 'static) {
        let mut pending = self.pending.lock().unwrap_or_else(PoisonError::into_inner);
        while pending.try_join_next().is_some() {}
        pending.spawn(delivery);
    }

    pub(crate) async fn finish(&self) {
        let mut pending = std::mem::take(&mut *self.pending.lock().unwrap_or_else(PoisonError::into_inner));
        while pending.join_next().await.is_some() {}
    }
}
