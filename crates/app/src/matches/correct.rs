//! Putting a match right. Its trail keeps what it was.

use evenmatch_import::name;
use evenmatch_league::{Action, Game, MatchNumber, Team};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::record::REQUEST_KEY;
use super::request::{checked_time, set_scores};
use super::{GameResult, MatchView, ScoreboardLine, SeatRequest};
use crate::people::Directory;
use crate::{League, LeagueOperation, Privilege, Who};

const MAX_NOTE_CHARS: usize = 500;

/// Changes any past match.
pub struct CorrectMatch {
    /// Which.
    pub number: MatchNumber,
    /// How.
    pub correction: Correction,
}

/// What to put right in a match. What is left out stays.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Correction {
    /// All the teams. A player who stays keeps their role and scoreboard line, unless one is given.
    pub teams: Option<Vec<Vec<SeatRequest>>>,
    /// Seats in which someone else really played. Each keeps its role and its scoreboard line.
    pub replace: Vec<Replacement>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// Each team's score.
    pub scores: Option<Vec<f64>>,
    /// Lines of the scoreboard.
    pub scoreboard: Vec<ScoreboardLine>,
    /// When it was played.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// Whether an unknown name is a new player, rather than a slip.
    pub create_players: bool,
    /// Why, for the trail.
    pub note: Option<String>,
}

/// One player in the place of another.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Replacement {
    /// Who was recorded.
    pub old: Who,
    /// Who played.
    pub new: Who,
}

impl LeagueOperation for CorrectMatch {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MatchView;

    async fn run(self, league: League) -> Result<MatchView> {
        let Self { number, correction } = self;
        let mut session = league.write().await?;
        let mut record = session.record(number).await?;
        let mut game = record.game.clone();
        correction.reseat(&mut game, number, &mut session.people)?;
        if let Some(result) = &correction.result {
            result.apply(&mut game)?;
        }
        set_scores(&mut game, correction.scores.as_deref())?;
        session.people.set_scoreboard(&mut game, number, &correction.scoreboard)?;
        if let Some(time) = correction.played_at {
            game.played_at = checked_time(time, session.call.now)?;
            game.undated = false;
        }
        session.check(&game)?;
        if game != record.game {
            record.correct(
                game,
                session.next_step().await?,
                session.call.now,
                checked_note(correction.note.as_deref())?,
            );
            session.replace(std::slice::from_ref(&record)).await?;
            session.update_evening(|evening| evening.recount(number, &record.game)).await?;
        }
        session.commit_match(record).await
    }
}

impl Correction {
    /// Whether it asks for no change at all.
    pub fn is_empty(&self) -> bool {
        self.teams.is_none()
            && self.replace.is_empty()
            && self.result.is_none()
            && self.scores.is_none()
            && self.scoreboard.is_empty()
            && self.played_at.is_none()
    }

    fn reseat(&self, game: &mut Game, number: MatchNumber, people: &mut Directory) -> Result<()> {
        let old = game.clone();
        if let Some(teams) = &self.teams {
            game.teams = people.teams(teams, self.create_players)?;
            if game.teams.len() != old.teams.len() && self.result.is_none() {
                return Err(problem!(BadResult, teams = game.teams.len()));
            }
            carry_over(game, &old);
        }
        // Every seat is found first, so that two players can trade places.
        let mut replacements = Vec::new();
        for Replacement { old, new } in &self.replace {
            let old = people.seat_of(old, game, number)?.player;
            replacements.push((old, people.seated(new, self.create_players)?));
        }
        for seat in game.seats_mut() {
            if let Some(&(_, new)) = replacements.iter().find(|(old, _)| *old == seat.player) {
                seat.player = new;
                seat.prior = old.find(new).and_then(|(_, seat)| seat.prior);
                seat.fit = seat.role.as_ref().and_then(|role| people.roster().get(new)?.fit(role));
            }
        }
        if !game.teams.iter().map(Team::players).eq(old.teams.iter().map(Team::players)) {
            game.forecast = None;
        }
        Ok(())
    }
}

/// Keeps what corrected teams do not speak of.
fn carry_over(game: &mut Game, old: &Game) {
    let is_alike = game.teams.len() == old.teams.len();
    for (team, old) in game.teams.iter_mut().zip(&old.teams) {
        team.rank = old.rank;
        team.score = old.score.filter(|_| is_alike);
    }
    game.first_side = game.first_side.filter(|&side| side < game.teams.len());
    for seat in game.seats_mut() {
        let Some((_, old)) = old.find(seat.player) else { continue };
        if seat.role.is_none() || seat.role == old.role {
            seat.role.clone_from(&old.role);
            seat.fit = old.fit;
        }
        seat.prior = old.prior;
        seat.performance = seat.performance.take().or_else(|| old.performance.clone());
    }
}

/// Stops a match from counting, or makes it count again. It stays in the history either way.
pub struct VoidMatch {
    /// Which.
    pub number: MatchNumber,
    /// Whether it is to be void.
    pub void: bool,
    /// Why, for the trail.
    pub note: Option<String>,
}

impl LeagueOperation for VoidMatch {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = MatchView;

    async fn run(self, league: League) -> Result<MatchView> {
        let Self { number, void, note } = self;
        let mut session = league.write().await?;
        let mut record = session.record(number).await?;
        if record.void == void {
            return Err(if void { problem!(AlreadyVoid, number) } else { problem!(NotVoid, number) });
        }
        record.set_void(void, session.next_step().await?, session.call.now, checked_note(note.as_deref())?);
        session.replace(std::slice::from_ref(&record)).await?;
        session.tell_evening(std::slice::from_ref(&record)).await?;
        session.commit_match(record).await
    }
}

/// Takes back the latest result, correction or import. Each goes one further back. Matches whose import
/// is undone can be imported again.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UndoRequest {
    /// Only a change to this match. By default the latest to any.
    pub number: Option<MatchNumber>,
}

/// A change that has been taken back.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Undone {
    /// What had been done.
    pub action: Action,
    /// To which matches: several, for an import.
    pub matches: Vec<MatchNumber>,
    /// Given if it was one of tonight's results, and other teams have been made since. A new result would
    /// go to those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub teams_moved_on: bool,
}

impl LeagueOperation for UndoRequest {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Undone;

    async fn run(self, league: League) -> Result<Undone> {
        let mut session = league.write().await?;
        let mut records = match (self.number, session.db.last_step().await?) {
            (Some(number), _) => vec![session.record(number).await?],
            (None, 0) => Vec::new(),
            (None, step) => session.db.matches_at_step(step).await?,
        };
        let actions = records.iter_mut().filter_map(|record| record.undo(session.call.now)).collect_vec();
        let action = *actions.last().ok_or_else(|| problem!(NothingToUndo))?;
        for record in records.iter_mut().filter(|record| record.last_step().is_none()) {
            record.keys.retain(|key| key.starts_with(REQUEST_KEY));
        }
        session.replace(&records).await?;
        let evening = session.evening().await?;
        let teams_moved_on =
            records.iter().any(|record| record.void && evening.has_moved_on_from(record.number));
        session.tell_evening(&records).await?;
        session.commit().await?;
        Ok(Undone { action, matches: records.iter().map(|record| record.number).collect(), teams_moved_on })
    }
}

fn checked_note(note: Option<&str>) -> Result<Option<String>> {
    let note = note.map(|note| name::tidy(note).split_whitespace().join(" ")).filter(|note| !note.is_empty());
    if note.as_ref().is_some_and(|note| note.chars().count() > MAX_NOTE_CHARS) {
        return Err(problem!(LongNote, limit = MAX_NOTE_CHARS));
    }
    Ok(note)
}
