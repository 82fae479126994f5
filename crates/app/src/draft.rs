//! Working a long change out before taking the lock, which on SQLite is every league's.

use evenmatch_store::{Access, OpenLeague};
use evenmatch_words::Result;

use crate::Call;
use crate::session::{Session, enter};

/// The tally that each change to a league's matches, players, settings or evenings draws anew. A count could
/// come round again after the caches were emptied.
pub(crate) const VERSION: &str = "version";

/// A session that sees the league as a writer would, but cannot write yet.
pub(crate) struct Draft {
    pub(crate) session: Session,
    version: Option<u64>,
}

/// A draft that has the lock.
pub(crate) enum Locked {
    /// With all that was worked out.
    Unchanged(Session),
    /// The league has changed, so this is a fresh session.
    Changed(Session),
}

impl Draft {
    pub(crate) async fn begin(mut db: OpenLeague, call: &Call) -> Result<Self> {
        Ok(Self { version: db.tally(VERSION).await?, session: Session::for_change(db, call).await? })
    }

    pub(crate) async fn lock(self) -> Result<Locked> {
        let Self { mut session, version } = self;
        let league = session.db.league().id;
        // Its connection goes back first, or drafts could use up the pool while each waits for another.
        session.db.commit().await?;
        session.call.host.interest.check()?;
        session.db = enter(session.call.app.store.begin(Access::Write).await?, league).await?;
        if session.db.tally(VERSION).await? == version {
            return Ok(Locked::Unchanged(session));
        }
        Session::new(session.db, &session.call).await.map(Locked::Changed)
    }
}

/// Tells the league's drafts, and the bot, that it has changed.
pub(crate) async fn draw_version(db: &mut OpenLeague) -> Result<()> {
    let version = getrandom::u64().map_err(|error| evenmatch_store::Error::Failed(error.to_string()))?;
    Ok(db.set_tally(VERSION, version).await?)
}
