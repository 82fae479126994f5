//! Undoing and redoing. Each change to the matches, the players or the settings is one step.

mod describe;
mod journal;
mod turn;

use evenmatch_league::{Action, Event, MatchNumber, Record};
use evenmatch_store::Step;
use evenmatch_words::{Code, Problem, Result, problem, text};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub(crate) use self::journal::Journal;
use self::turn::Direction;
use crate::session::Session;
use crate::{League, LeagueOperation, Note, Privilege, RECORD_WORDS};

/// Says what undoing and redoing would do, and changes nothing.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReadChanges {
    /// Only a change to this match is to be undone. By default the latest to anything.
    pub number: Option<MatchNumber>,
}

/// What can be undone and redone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Changes {
    /// The latest change that stands.
    pub undo: Option<Change>,
    /// The change that was undone last, unless another has been made since.
    pub redo: Option<Change>,
}

/// One change to a league.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Change {
    /// Pass it back, so that no other change is undone or redone in its place.
    pub id: String,
    /// When it was made.
    #[schema(value_type = String, format = DateTime)]
    pub at: Timestamp,
    /// What was done. A change to the players or the settings counts as a correction.
    pub action: Action,
    /// To which matches.
    pub matches: Vec<MatchNumber>,
    /// The same in words, a line for each part.
    pub summary: Vec<Note>,
    /// Whether it is a change to one match and nothing else.
    pub is_small: bool,
}

/// Takes back the latest change to the matches, the players or the settings. Each goes one further back.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UndoRequest {
    /// Only a change to this match. By default the latest to anything.
    pub number: Option<MatchNumber>,
    /// The id of the change that was shown. If the latest is now another, nothing is undone.
    pub change: Option<String>,
}

/// Makes the change that was undone last again. Each goes one further on.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RedoRequest {
    /// The id of the change that was shown. If the next is now another, nothing is redone.
    pub change: Option<String>,
}

/// A change that has been taken back, or made again.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Undone {
    /// What had been done. A change to the players or the settings counts as a correction.
    pub action: Action,
    /// To which matches: several, for an import.
    pub matches: Vec<MatchNumber>,
    /// Given if it was one of tonight's results, and other teams have been made since. A new result would
    /// go to those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub teams_moved_on: bool,
}

/// A step, with those of its matches that are to be turned.
struct Pending {
    step: Step,
    records: Vec<Record>,
    /// What still stands of the step, if only one of an import's matches is meant.
    rest: Option<Step>,
    /// The latest, if the step is to be undone. Those on its list stay in the league.
    evening: Option<Event>,
}

impl LeagueOperation for ReadChanges {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Changes;

    async fn run(self, league: League) -> Result<Changes> {
        let mut session = league.read().await?;
        let pending = [session.next_to_undo(self.number).await?, session.next_to_redo().await?];
        let [undo, redo] = pending.map(|pending| Some(pending?.describe(&session)));
        Ok(Changes { undo, redo })
    }
}

impl LeagueOperation for UndoRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Undone;

    async fn run(self, league: League) -> Result<Undone> {
        let mut session = league.write().await?;
        let pending = session.next_to_undo(self.number).await?.ok_or_else(|| problem!(NothingToUndo))?;
        let Change { action, matches, .. } = pending.checked(self.change.as_deref(), &session)?;
        if session.next_to_redo().await?.is_none() {
            session.db.clear_undone().await?;
        }
        let evening = session.evening().await?;
        let Pending { mut step, records, rest, .. } = pending;
        let records = session.turn(&mut step, records, Direction::Back).await?;
        let teams_moved_on =
            records.iter().any(|record| record.void && evening.has_moved_on_from(record.number));
        match rest {
            Some(rest) => session.db.put_step(rest).await?,
            None => session.db.remove_step(step.number).await?,
        }
        step.resumes_after = Some(session.db.last_step().await?);
        session.db.push_undone(step).await?;
        session.commit().await?;
        Ok(Undone { action, matches, teams_moved_on })
    }
}

impl LeagueOperation for RedoRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Undone;

    async fn run(self, league: League) -> Result<Undone> {
        let mut session = league.write().await?;
        let pending = session.next_to_redo().await?.ok_or_else(|| problem!(NothingToRedo))?;
        let Change { action, matches, .. } = pending.checked(self.change.as_deref(), &session)?;
        let Pending { mut step, records, .. } = pending;
        session.turn(&mut step, records, Direction::Forward).await?;
        session.db.pop_undone().await?;
        if let Some(mut rest) = session.db.step(step.number).await? {
            rest.matches.append(&mut step.matches);
            step = rest;
        }
        session.db.put_step(Step { resumes_after: None, ..step }).await?;
        session.commit().await?;
        Ok(Undone { action, matches, teams_moved_on: false })
    }
}

impl Pending {
    fn describe(&self, session: &Session) -> Change {
        Change::of(&self.step, &self.records, &session.people, self.evening.as_ref())
    }

    /// The change, if it is the one that the caller saw.
    fn checked(&self, seen: Option<&str>, session: &Session) -> Result<Change> {
        let change = self.describe(session);
        if seen.is_some_and(|seen| seen != change.id) {
            return Err(Problem::new(Code::ChangedMeanwhile, text!(RECORD_WORDS, "another-change")));
        }
        Ok(change)
    }
}

impl Session {
    async fn next_to_undo(&mut self, only: Option<MatchNumber>) -> Result<Option<Pending>> {
        let (number, records) = match only {
            Some(number) => {
                let record = self.record(number).await?;
                (record.last_step().unwrap_or(0), vec![record])
            }
            None => match self.db.last_step().await? {
                0 => (0, Vec::new()),
                step => (step, self.db.matches_at_step(step).await?),
            },
        };
        if number == 0 {
            return Ok(None);
        }
        let matches: Vec<_> = records.iter().map(|record| record.number).collect();
        let mut revisions = records.iter().flat_map(|record| &record.trail);
        let at = revisions.rfind(|revision| revision.step == number).map_or(0, |revision| revision.at);
        let from_trails = Step { matches: matches.clone(), ..Step::new(number, at) };
        let evening = self.last_evening().await?;
        Ok(Some(match self.db.step(number).await? {
            Some(mut whole) if only.is_some() && whole.matches.len() > 1 => {
                whole.matches.retain(|number| !matches.contains(number));
                Pending {
                    step: Step { is_import: whole.is_import, ..from_trails },
                    records,
                    rest: Some(whole),
                    evening,
                }
            }
            Some(step) => Pending { step: Step { matches, ..step }, records, rest: None, evening },
            None => Pending { step: from_trails, records, rest: None, evening },
        }))
    }

    async fn next_to_redo(&mut self) -> Result<Option<Pending>> {
        let latest = self.db.last_step().await?;
        let undone = self.db.undone_step().await?;
        let Some(step) = undone.filter(|step| step.resumes_after == Some(latest)) else { return Ok(None) };
        Ok(Some(Pending { records: self.db.matches(&step.matches).await?, step, rest: None, evening: None }))
    }
}
