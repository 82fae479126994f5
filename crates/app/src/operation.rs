//! What an operation is, and the only two ways to run one.

use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_league::Seconds;
use evenmatch_ops::{Host, Interest};
use evenmatch_store::{Access, OpenLeague};
use evenmatch_words::{Code, Result, Voice, problem};
use jiff::Timestamp;

use crate::derived::Derived;
use crate::draft::Draft;
use crate::session::{Session, enter, rules_of};
use crate::{Actor, App, LeagueId, Privilege};

/// Whoever is at a door, and what the door brings for them.
#[derive(Clone)]
pub struct Caller {
    /// Who they are.
    pub actor: Actor,
    /// How they are spoken to.
    pub voice: Voice,
    /// Random bits and limits.
    pub host: Host,
    /// It is read once, as the operation starts.
    pub clock: fn() -> Timestamp,
}

/// One run of an operation.
#[derive(Clone)]
pub struct Call {
    pub(crate) app: App,
    pub(crate) actor: Actor,
    pub(crate) voice: Voice,
    pub(crate) host: Host,
    pub(crate) now: Seconds,
    /// Whether it runs in a league of which the actor is only a member.
    pub(crate) is_members: bool,
}

/// A request about the database as a whole. What the actor may do is part of its own rules.
pub trait Operation: Send + 'static {
    /// Its answer.
    type Output: Send + 'static;

    /// Doors call [`App::run`].
    fn run(self, call: Call) -> impl Future<Output = Result<Self::Output>> + Send;
}

/// A request within one league.
pub trait LeagueOperation: Send + 'static {
    /// The least that its actor must have there.
    const NEEDS: Privilege;

    /// Its answer.
    type Output: Send + 'static;

    /// Doors call [`Permit::run`].
    fn run(self, league: League) -> impl Future<Output = Result<Self::Output>> + Send;
}

/// Leave to run one operation in one league. A door gets it before it reads a body.
pub struct Permit<O> {
    app: App,
    caller: Caller,
    league: LeagueId,
    privilege: Privilege,
    operation: PhantomData<fn(O)>,
}

/// A league, as an operation has it. It can be read any number of times, and writing uses it up, so that
/// a change is one transaction. Rebuilding a cache, and tending a queue, commit apart from it.
pub struct League {
    pub(crate) id: LeagueId,
    pub(crate) privilege: Privilege,
    pub(crate) call: Call,
}

/// Hides an operation's future from the doors. The compiler would prove each of them `Send` anew, through every
/// step of the operation, and that was most of the web crate's build.
fn erased<T>(future: impl Future<Output = T> + Send + 'static) -> Pin<Box<dyn Future<Output = T> + Send>> {
    Box::pin(future)
}

impl App {
    /// Runs an operation on the database as a whole.
    pub async fn run<O: Operation>(&self, caller: Caller, operation: O) -> Result<O::Output> {
        erased(operation.run(self.call(caller))).await
    }

    /// Checks that the caller may run an operation of this type in a league.
    pub async fn permit<O: LeagueOperation>(&self, caller: Caller, league: LeagueId) -> Result<Permit<O>> {
        let privilege = self.privilege(&caller.actor, league, O::NEEDS).await?;
        Ok(Permit { app: self.clone(), caller, league, privilege, operation: PhantomData })
    }

    pub(crate) fn call(&self, Caller { actor, voice, host, clock }: Caller) -> Call {
        Call { app: self.clone(), actor, voice, host, now: clock().as_second(), is_members: false }
    }
}

impl Call {
    /// Refuses anyone but the database's owner.
    pub(crate) fn for_owner(self) -> Result<Self> {
        if matches!(self.actor, Actor::Owner) { Ok(self) } else { Err(problem!(NeedsOrganiser)) }
    }

    /// A league, for a step that an operation's own rules have allowed.
    pub(crate) fn as_organiser(&self, id: LeagueId) -> League {
        League { id, privilege: Privilege::Organiser, call: Self { is_members: false, ..self.clone() } }
    }
}

impl<O: LeagueOperation> Permit<O> {
    /// Runs the operation.
    pub async fn run(self, operation: O) -> Result<O::Output> {
        let call = Call { is_members: self.privilege == Privilege::Member, ..self.app.call(self.caller) };
        erased(operation.run(League { id: self.league, privilege: self.privilege, call })).await
    }

    /// Runs the operation, and saves what it does even if nobody waits for that any more.
    pub async fn run_to_the_end(mut self, operation: O) -> Result<O::Output> {
        self.caller.host.interest = Interest::default();
        self.run(operation).await
    }

    /// How many are here tonight, for a door that gives a long search a turn of its own.
    pub async fn headcount(&self) -> Result<usize> {
        let mut db = enter(self.app.store.begin(Access::Read).await?, self.league).await?;
        let now = (self.caller.clock)().as_second();
        Ok(db
            .latest_evening()
            .await?
            .filter(|evening| !evening.is_over(now))
            .map_or(0, |evening| evening.entrants.len()))
    }
}

impl League {
    pub(crate) async fn read(&self) -> Result<Session> {
        Session::new(self.read_bare().await?, &self.call).await
    }

    /// Waits for the league's lock. Files are parsed, and searches run, before this.
    pub(crate) async fn write(self) -> Result<Session> {
        Session::new(self.enter(Access::Write).await?, &self.call).await
    }

    /// A session in which to work a change out without the lock. It must write nothing.
    pub(crate) async fn draft(&self) -> Result<Draft> {
        Draft::begin(self.read_bare().await?, &self.call).await
    }

    /// As [`Self::read`], without loading the players.
    pub(crate) async fn read_bare(&self) -> Result<OpenLeague> {
        self.enter(Access::Read).await
    }

    /// As [`Self::write`], without loading the players.
    pub(crate) async fn write_bare(self) -> Result<OpenLeague> {
        self.enter(Access::Write).await
    }

    /// The rule set, to parse files by.
    pub(crate) async fn rules(&self) -> Result<Arc<Rules>> {
        rules_of(&self.settings().await?)
    }

    pub(crate) async fn settings(&self) -> Result<evenmatch_league::Settings> {
        Ok(self.read_bare().await?.league().settings.clone())
    }

    /// A reading session with the standings and strengths. If their caches are missing or from another
    /// version of the program, those are rebuilt first, which changes nothing that anyone can see.
    pub(crate) async fn read_derived(&self) -> Result<(Session, Derived)> {
        let mut session = self.read().await?;
        if let Some(derived) = session.cached().await? {
            return Ok((session, derived));
        }
        drop(session);
        match self.rebuild_caches().await {
            Err(problem) if problem.code == Code::DiskFull => self.read_without_room().await,
            rebuilt => rebuilt,
        }
    }

    /// Rebuilds the caches for this reader alone.
    async fn read_without_room(&self) -> Result<(Session, Derived)> {
        let db = enter(self.call.app.store.begin_without_room().await?, self.id).await?;
        let mut session = Session::new(db, &self.call).await?;
        let derived = session.settle().await?;
        Ok((session, derived))
    }

    async fn rebuild_caches(&self) -> Result<(Session, Derived)> {
        let mut session = Session::new(self.enter(Access::Write).await?, &self.call).await?;
        session.may_exceed_storage = true;
        let derived = session.settle().await?;
        session.commit().await?;
        Ok((self.read().await?, derived))
    }

    async fn enter(&self, access: Access) -> Result<OpenLeague> {
        self.call.host.interest.check()?;
        enter(self.call.app.store.begin(access).await?, self.id).await
    }
}
