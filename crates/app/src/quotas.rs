//! How much visitors may add to a database. Its owner has no quota, and nothing that is stored is ever hidden.

use evenmatch_store::{Access, OpenLeague, Transaction};
use evenmatch_words::{Result, problem};

use crate::links::is_held;
use crate::session::Session;
use crate::{Actor, App, Call, digest};

/// The tally that is never less than what visitors have left a league holding.
const BYTES: &str = "bytes-at-most";
/// So few digits of its hash tell a server's visitors apart, and fit hundreds of other addresses too.
const ADDRESS_DIGITS: usize = 6;

/// How much visitors may add.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    /// The leagues in the database, whoever created them.
    pub leagues: u32,
    /// The leagues that were created from one address, and have not been deleted.
    pub leagues_of_a_visitor: u32,
    /// The matches of a league, void and withdrawn ones included.
    pub matches: u32,
    /// The players of a league, nameless ones included.
    pub players: u32,
    /// All that a league stores. It bounds what no count does, such as trails, steps and votes.
    pub megabytes: u32,
    /// The players that one member's link adds, so that it cannot use up the organiser's quota.
    pub sign_ups: u32,
}

impl Quotas {
    /// A group that plays ten games every night stays within these for years.
    pub const USUAL: Self = Self {
        leagues: 1000,
        leagues_of_a_visitor: 30,
        matches: 50_000,
        players: 5_000,
        megabytes: 100,
        sign_ups: 1000,
    };
}

impl Default for Quotas {
    fn default() -> Self {
        Self::USUAL
    }
}

fn founder_tally(origin: &str) -> String {
    format!("founder-{}", &digest(origin)[..ADDRESS_DIGITS])
}

fn within(count: u64, limit: u32) -> bool {
    count <= u64::from(limit)
}

impl App {
    /// Refuses an actor who may not add this many leagues. It comes before the work of making them.
    pub async fn check_room(&self, actor: &Actor, leagues: usize) -> Result<()> {
        if let Actor::Owner = actor {
            return Ok(());
        }
        self.check_room_in(&mut self.store.begin(Access::Read).await?, actor, leagues).await
    }

    pub(crate) async fn check_room_in(
        &self,
        transaction: &mut Transaction,
        actor: &Actor,
        leagues: usize,
    ) -> Result<()> {
        if let Actor::Owner = actor {
            return Ok(());
        }
        let quotas = self.setup.quotas;
        if !self.admits(actor)
            || !within((transaction.leagues().await?.len() + leagues) as u64, quotas.leagues)
        {
            return Err(problem!(Closed));
        }
        let Some(origin) = actor.origin() else { return Ok(()) };
        let founded = transaction.leagues_with_tally(&founder_tally(&origin)).await?;
        let limit = quotas.leagues_of_a_visitor;
        if within(founded + leagues as u64, limit) { Ok(()) } else { Err(problem!(LeagueQuota, limit)) }
    }
}

impl Call {
    fn quotas(&self) -> Option<Quotas> {
        (!matches!(self.actor, Actor::Owner)).then_some(self.app.setup.quotas)
    }

    pub(crate) fn check_match_count(&self, count: usize) -> Result<()> {
        match self.quotas().filter(|quotas| !within(count as u64, quotas.matches)) {
            Some(quotas) => Err(problem!(MatchQuota, limit = quotas.matches)),
            None => Ok(()),
        }
    }

    /// `count` is how many ids are taken, as state is kept in arrays by id.
    pub(crate) fn check_player_count(&self, count: u32) -> Result<()> {
        match self.quotas().filter(|quotas| count > quotas.players) {
            Some(quotas) => Err(problem!(PlayerQuota, limit = quotas.players)),
            None => Ok(()),
        }
    }

    /// Refuses what a transaction has written if the league is then too large.
    pub(crate) async fn check_storage(&self, db: &mut OpenLeague) -> Result<()> {
        let written = db.bytes_written();
        let Some(quotas) = self.quotas().filter(|_| written > 0) else { return Ok(()) };
        let most = u64::from(quotas.megabytes) * 1_000_000;
        // Measuring is slow, so it waits until all that was written since could have filled the league.
        let bytes = match db.tally(BYTES).await?.map(|before| before.saturating_add(written)) {
            Some(at_most) if at_most <= most => at_most,
            _ => db.measure().await?,
        };
        if bytes > most {
            return Err(problem!(StorageQuota, limit = quotas.megabytes));
        }
        Ok(db.set_tally(BYTES, bytes).await?)
    }
}

impl Session {
    /// Counts a new league toward its creator's quota.
    pub(crate) async fn note_founder(&mut self) -> Result<()> {
        if let Some(origin) = self.call.actor.origin() {
            self.db.set_tally(&founder_tally(&origin), 1).await?;
        }
        Ok(())
    }

    pub(crate) async fn check_room_for_matches(&mut self, added: usize) -> Result<()> {
        // The highest number is quicker to find, and never less than the count.
        if added == 0
            || self.call.quotas().is_none()
            || self.call.check_match_count(self.db.next_number().await? as usize - 1 + added).is_ok()
        {
            return Ok(());
        }
        self.call.check_match_count(self.db.match_count().await? as usize + added)
    }

    pub(crate) fn check_room_for_newcomers(&self) -> Result<()> {
        if self.people.newcomers().next().is_none() {
            return Ok(());
        }
        self.call.check_player_count(self.people.roster().next_id().0)
    }

    /// Counts a player whom a member has added toward their link's quota.
    pub(crate) async fn count_sign_up(&mut self) -> Result<()> {
        let limit = self.call.app.setup.quotas.sign_ups;
        let links = self.db.links().await?;
        // A browser may hold several, of which the latest is the one to replace a full one.
        let held = links.iter().rfind(|link| link.revoked_at.is_none() && is_held(link, &self.call.actor));
        let tally = format!("sign-ups-{}", held.ok_or_else(|| problem!(NeedsLink))?.number);
        let count = self.db.tally(&tally).await?.unwrap_or(0) + 1;
        if !within(count, limit) {
            return Err(problem!(SignUpQuota, limit));
        }
        Ok(self.db.set_tally(&tally, count).await?)
    }
}
