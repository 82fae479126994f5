//! Putting a match right. Its trail keeps what it was.

use evenmatch_import::name;
use evenmatch_league::{Game, MatchNumber, Seat, Team};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::request::{checked_time, set_scores};
use super::{GameResult, MatchView, ScoreboardLine, SeatRequest};
use crate::note::note;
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
    /// Players who were really in another team. Each keeps their role and their scoreboard line.
    pub moves: Vec<Move>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// Each team's score.
    pub scores: Option<Vec<f64>>,
    /// Lines of the scoreboard.
    pub scoreboard: Vec<ScoreboardLine>,
    /// A pasted scoreboard: a header and a row for each player, with tabs, commas or spaces between the cells.
    /// `scoreboard` has the last word.
    pub scoreboard_text: Option<String>,
    /// When it was played.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub played_at: Option<Timestamp>,
    /// How long it took, in seconds.
    pub duration: Option<u32>,
    /// What to forget of it, before anything above is set.
    pub clear: Vec<MatchPart>,
    /// Whether an unknown name is a new player, rather than a slip.
    pub create_players: bool,
    /// Why, for the trail. It may come alone.
    pub note: Option<String>,
}

/// A player, and the team that they were really in.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Who.
    pub player: Who,
    /// Counted from 0.
    pub team: usize,
}

/// Something that a match may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchPart {
    /// The teams' scores.
    Scores,
    /// Every line of the scoreboard.
    Scoreboard,
    /// Every role.
    Roles,
    /// How long it took.
    Duration,
}

impl MatchPart {
    fn clear(self, game: &mut Game) {
        match self {
            Self::Scores => game.teams.iter_mut().for_each(|team| team.score = None),
            Self::Scoreboard => game.seats_mut().for_each(|seat| seat.performance = None),
            Self::Roles => {
                game.seats_mut().for_each(|seat| *seat = Seat { role: None, fit: None, ..seat.clone() })
            }
            Self::Duration => game.duration = None,
        }
    }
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
        if record.is_withdrawn() {
            return Err(problem!(ImportUndone, number));
        }
        let mut game = record.game.clone();
        let journal = session.begin_step().await?;
        for part in &correction.clear {
            part.clear(&mut game);
        }
        correction.reseat(&mut game, number, &mut session.people)?;
        if let Some(result) = &correction.result {
            result.apply(&mut game)?;
        }
        set_scores(&mut game, correction.scores.as_deref())?;
        let mut notes =
            session.people.paste_scoreboard(&mut game, number, correction.scoreboard_text.as_deref())?;
        game.duration = correction.duration.or(game.duration);
        session.people.set_scoreboard(&mut game, number, &correction.scoreboard)?;
        if let Some(time) = correction.played_at {
            game.played_at = checked_time(time, session.call.now)?;
            game.undated = false;
        }
        session.check(&game)?;
        let note = checked_note(correction.note.as_deref())?;
        if game != record.game {
            record.correct(game, journal.number(), session.call.now, note);
            notes.extend(session.unsettled_by(&record).await?);
            session.replace(std::slice::from_ref(&record)).await?;
            session.recount(std::slice::from_ref(&record)).await?;
        } else if let Some(note) = note {
            record.annotate(journal.number(), session.call.now, note);
            session.db.replace_matches(std::slice::from_ref(&record)).await?;
        }
        notes.extend(record.void.then(|| note!("still-void", number)));
        session.end_step(journal).await?;
        Ok(MatchView { notes, ..session.commit_match(record).await? })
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
            && self.scoreboard_text.is_none()
            && self.played_at.is_none()
            && self.moves.is_empty()
            && self.duration.is_none()
            && self.clear.is_empty()
            && self.note.is_none()
    }

    fn reseat(&self, game: &mut Game, number: MatchNumber, people: &mut Directory) -> Result<()> {
        let old = game.clone();
        if let Some(teams) = &self.teams {
            game.teams = people.teams_of(teams, self.create_players, Some(&old))?;
            if game.teams.len() != old.teams.len() && self.result.is_none() {
                return Err(problem!(BadResult, teams = game.teams.len()));
            }
            carry_over(game, &old);
        }
        // Every seat is found first, so that two players can trade places.
        let mut replacements = Vec::new();
        for Replacement { old, new } in &self.replace {
            let old = people.seat_of(old, game, number)?.player;
            replacements.push((old, people.seated(new, self.create_players, Some(game))?));
        }
        for seat in game.seats_mut() {
            if let Some(&(_, new)) = replacements.iter().find(|(old, _)| *old == seat.player) {
                seat.player = new;
                seat.formerly = old.find(new).map(|(_, seat)| seat.formerly.clone()).unwrap_or_default();
                seat.prior = old.find(new).and_then(|(_, seat)| seat.prior);
                seat.fit = seat.role.as_ref().and_then(|role| people.roster().get(new)?.fit(role));
            }
        }
        for Move { player, team } in &self.moves {
            let seat = people.seat_of(player, game, number)?.clone();
            let teams = game.teams.len();
            if *team >= teams {
                return Err(problem!(BadResult, teams));
            }
            if game.find(seat.player).is_some_and(|(side, _)| side != *team) {
                for team in &mut game.teams {
                    team.seats.retain(|other| other.player != seat.player);
                }
                game.teams[*team].seats.push(seat);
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
        seat.formerly.clone_from(&old.formerly);
        seat.performance = seat.performance.take().or_else(|| old.performance.clone());
    }
}

pub(super) fn checked_note(note: Option<&str>) -> Result<Option<String>> {
    let note = note.map(|note| name::tidy(note).split_whitespace().join(" ")).filter(|note| !note.is_empty());
    if note.as_ref().is_some_and(|note| note.chars().count() > MAX_NOTE_CHARS) {
        return Err(problem!(LongNote, limit = MAX_NOTE_CHARS));
    }
    Ok(note)
}
