//! A pasted table as a match's scoreboard.

use std::collections::HashMap;

use evenmatch_import::matches::{self, Pasted, PastedRow, read_pasted};
use evenmatch_league::{Game, MatchNumber, PlayerId, Team};
use evenmatch_ops::Describe;
use evenmatch_ops::league::{performance, role};
use evenmatch_words::{Code, Problem, Result, Text, text};
use itertools::Itertools;

use super::request::set_scores;
use super::scoreboard::ScoreboardLine;
use crate::note::note;
use crate::people::Directory;
use crate::{Note, RECORD_WORDS, Who};

/// How many of the names that cannot be seated a refusal lists.
const STRANGERS_LISTED: usize = 10;

impl Directory {
    /// Gives match `number` what a pasted table says of it, if there is one. What the table lacks stays.
    pub(super) fn paste_scoreboard(
        &self,
        game: &mut Game,
        number: MatchNumber,
        text: Option<&str>,
    ) -> Result<Vec<Note>> {
        let Some(text) = text else { return Ok(Vec::new()) };
        let pasted = read_pasted(text, &self.rules).map_err(|fault| fault.problem(Code::BadScoreboard))?;
        let rows = self.rows_by_player(&pasted, game, number)?;
        let line = |(player, row): (&PlayerId, &&PastedRow)| {
            Some(ScoreboardLine {
                player: Who::Id(player.0),
                performance: performance(row.seat.stats.as_deref()?),
            })
        };
        self.set_scoreboard(game, number, &rows.iter().filter_map(line).collect_vec())?;
        for seat in game.seats_mut() {
            // A word that the rule set lacks must not take the place of a role that it has.
            let row = rows.get(&seat.player).filter(|row| row.seat.role.is_some() || seat.role.is_none());
            if let Some(role) = row
                .and_then(|row| role(&row.seat, &self.rules))
                .filter(|role| seat.role.as_ref() != Some(role))
            {
                seat.fit = self.roster().get(seat.player).and_then(|player| player.fit(&role));
                seat.role = Some(role);
            }
        }
        game.duration = pasted.duration.or(game.duration);

        let mut notes = pasted.notes.iter().map(sheet_note).collect_vec();
        if let Some(header) = &pasted.score_header {
            notes.extend(take_scores(game, &rows, header));
        }
        let unlined = game.seats().filter(|seat| seat.performance.is_none());
        let names = unlined.map(|seat| self.roster().label(seat.player)).join(", ");
        notes.extend((!names.is_empty()).then(|| note!(RECORD_WORDS, "seats-without-a-line", names)));
        Ok(notes)
    }

    /// Refuses the table with every name that is not of the match, or that has two rows.
    fn rows_by_player<'a>(
        &self,
        pasted: &'a Pasted,
        game: &mut Game,
        number: MatchNumber,
    ) -> Result<HashMap<PlayerId, &'a PastedRow>> {
        let mut rows = HashMap::new();
        let mut problems = Vec::new();
        for row in &pasted.rows {
            match self
                .seat_of(&row.name.as_str().into(), game, number)
                .map(|seat| rows.insert(seat.player, row))
            {
                Ok(None) => {}
                Ok(Some(first)) => {
                    let text =
                        text!(RECORD_WORDS, "two-rows", name = row.name, first = first.line, line = row.line);
                    problems.push(Problem::new(Code::BadScoreboard, text));
                }
                Err(problem) => problems.push(problem),
            }
            if problems.len() == STRANGERS_LISTED {
                break;
            }
        }
        match problems.first().map(|problem| problem.code) {
            Some(code) => {
                Err(Problem::new(code, Text::join("\n", problems.into_iter().map(|problem| problem.text))))
            }
            None => Ok(rows),
        }
    }
}

fn sheet_note(note: &matches::Note) -> Note {
    Note { code: "sheet-note", text: note.describe() }
}

/// Gives the teams the table's scores if they have none, and says why not otherwise.
fn take_scores(game: &mut Game, rows: &HashMap<PlayerId, &PastedRow>, header: &str) -> Vec<Note> {
    let scored = |team: &Team| {
        let rows = team.seats.iter().filter_map(|seat| rows.get(&seat.player));
        rows.filter_map(|row| Some((row.line, row.score?))).sorted_by_key(|(line, _)| *line).collect_vec()
    };
    let teams = game.teams.iter().map(scored).collect_vec();
    let differing = teams.iter().filter_map(|rows| rows.iter().find(|(_, score)| *score != rows[0].1));
    if let Some(line) = differing.map(|(line, _)| *line).min() {
        let undeclared = matches::Note::UndeclaredStatistics { headers: vec![header.to_owned()] };
        return [matches::Note::OwnScores { header: header.to_owned(), line }, undeclared]
            .iter()
            .map(sheet_note)
            .collect();
    }
    let given = teams.iter().map(|rows| rows.first().map(|(_, score)| *score)).collect_vec();
    if given.iter().zip(&game.teams).all(|(given, team)| given.is_none() || *given == team.score) {
        return Vec::new();
    }
    let mut scored = game.clone();
    let scores: Option<Vec<f64>> = given.into_iter().collect();
    let is_open = game.teams.iter().all(|team| team.score.is_none());
    if is_open && scores.is_some() && set_scores(&mut scored, scores.as_deref()).is_ok() {
        *game = scored;
        return Vec::new();
    }
    vec![note!(RECORD_WORDS, "scores-not-taken", header)]
}
