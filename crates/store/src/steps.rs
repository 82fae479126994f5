//! What undoing a change needs besides the trails of its matches, and the changes that can be redone.
//!
//! A step that stands has a row under its own number. One that was undone has a negative number, and the
//! lowest of those is the next to be redone.

use evenmatch_league::{Event, MatchNumber, Player, PlayerId, Seconds, Settings, Vote};
use serde::{Deserialize, Serialize};

use crate::sql::{Table, from_json, integer, to_json};
use crate::stored::{self, convert};
use crate::{OpenLeague, Result};

const STEPS: Table = Table { name: "steps", keys: &["number"], values: &["step_json"] };

/// One change to a league. The parameters are the stored types in a row, and the league's anywhere else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step<P = Player, S = Settings, E = Event, V = Vote> {
    /// As [`Revision::step`](evenmatch_league::Revision::step).
    pub number: u32,
    /// When it was made.
    pub at: Seconds,
    /// Whether it brought in files.
    pub is_import: bool,
    /// The matches whose trails have it.
    pub matches: Vec<MatchNumber>,
    /// The players that it changed. One whom it added was nameless before.
    pub players: Vec<Changed<P>>,
    /// In the order in which they were made.
    pub merges: Vec<Merge>,
    /// The votes of everyone in those merges, from before them.
    pub votes: Vec<V>,
    /// The league's name and settings.
    pub settings: Option<Changed<(String, S)>>,
    /// The latest evening.
    pub evening: Option<Changed<E>>,
    /// Once it is undone, the step that then stood last. After any new change that differs, and it cannot be redone.
    pub resumes_after: Option<u32>,
}

/// Something before and after a step.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Changed<T> {
    pub before: T,
    pub after: T,
}

/// Two players who became one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Merge {
    /// The one who stayed.
    pub kept: PlayerId,
    /// The one who became an alias.
    pub absorbed: PlayerId,
}

type StoredStep = Step<stored::Player, stored::Settings, stored::Event, stored::Vote>;

impl Step {
    /// A step that has changed nothing yet.
    pub fn new(number: u32, at: Seconds) -> Self {
        Self {
            number,
            at,
            is_import: false,
            matches: Vec::new(),
            players: Vec::new(),
            merges: Vec::new(),
            votes: Vec::new(),
            settings: None,
            evening: None,
            resumes_after: None,
        }
    }

    /// Whether there is nothing in it to undo.
    pub fn is_empty(&self) -> bool {
        self.matches.is_empty() && self.players.is_empty() && self.settings.is_none()
    }
}

impl<T> Changed<T> {
    fn map<U>(self, convert: impl Fn(T) -> U) -> Changed<U> {
        Changed { before: convert(self.before), after: convert(self.after) }
    }
}

impl<P, S, E, V> Step<P, S, E, V> {
    fn convert<Q: From<P>, T: From<S>, F: From<E>, W: From<V>>(self) -> Step<Q, T, F, W> {
        let Self { number, at, is_import, matches, merges, resumes_after, .. } = self;
        Step {
            number,
            at,
            is_import,
            matches,
            players: self.players.into_iter().map(|player| player.map(Q::from)).collect(),
            merges,
            votes: convert(self.votes),
            settings: self.settings.map(|both| both.map(|(name, settings)| (name, settings.into()))),
            evening: self.evening.map(|evening| evening.map(F::from)),
            resumes_after,
        }
    }
}

impl OpenLeague {
    /// The step of this number, if it stands and has changed more than trails.
    pub async fn step(&mut self, number: u32) -> Result<Option<Step>> {
        let statement = self.statement("SELECT step_json FROM steps WHERE league = $1 AND number = $2");
        Ok(steps(self.rows(statement.bind(i64::from(number))).await?)?.pop())
    }

    /// Saves a step that stands.
    pub async fn put_step(&mut self, step: Step) -> Result<()> {
        self.put_step_at(step.number.into(), step).await
    }

    /// Forgets a step that stood.
    pub async fn remove_step(&mut self, number: u32) -> Result<()> {
        self.delete_among("steps", "number", vec![integer(number)]).await
    }

    /// The step that was undone last.
    pub async fn undone_step(&mut self) -> Result<Option<Step>> {
        let sql = "SELECT step_json FROM steps WHERE league = $1 AND number < 0 ORDER BY number LIMIT 1";
        Ok(steps(self.rows(self.statement(sql)).await?)?.pop())
    }

    /// Puts a step on top of those that were undone.
    pub async fn push_undone(&mut self, step: Step) -> Result<()> {
        let count = self.undone_count().await?;
        self.put_step_at(-count - 1, step).await
    }

    /// Takes the top one off again.
    pub async fn pop_undone(&mut self) -> Result<()> {
        let count = self.undone_count().await?;
        self.delete_among("steps", "number", vec![integer(-count)]).await
    }

    /// Forgets every step that was undone.
    pub async fn clear_undone(&mut self) -> Result<()> {
        self.run(self.statement("DELETE FROM steps WHERE league = $1 AND number < 0")).await.map(drop)
    }

    /// Saves the standing steps that `change` says it has changed, and forgets those that it has emptied.
    pub async fn rewrite_steps(&mut self, change: impl Fn(&mut Step) -> bool + Send) -> Result<()> {
        let rows =
            self.rows(self.statement("SELECT step_json FROM steps WHERE league = $1 AND number > 0")).await?;
        for mut step in steps(rows)? {
            match (change(&mut step), step.is_empty()) {
                (false, _) => {}
                (true, false) => self.put_step(step).await?,
                (true, true) => self.remove_step(step.number).await?,
            }
        }
        Ok(())
    }

    async fn undone_count(&mut self) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM steps WHERE league = $1 AND number < 0";
        self.number(self.statement(sql)).await.map(i64::from)
    }

    async fn put_step_at(&mut self, place: i64, step: Step) -> Result<()> {
        let stored: StoredStep = step.convert();
        self.put(&STEPS, [[integer(place), to_json(&stored).into()]].into_iter()).await
    }
}

fn steps(rows: Vec<sqlx::any::AnyRow>) -> Result<Vec<Step>> {
    rows.iter().map(|row| Ok(from_json::<StoredStep>(row, 0)?.convert())).collect()
}
