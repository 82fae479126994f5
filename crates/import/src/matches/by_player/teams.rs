//! Turns the rows of one match into ranked teams.

use std::collections::HashMap;

use itertools::Itertools;

use super::{DREW, Entry, LOST, Layout, Mark, Measure, WON};
use crate::matches::collect::{Collector, Draft, Interner};
use crate::matches::header::{Pair, side_named};
use crate::matches::{Note, Problem, Team, result};
use crate::name;

impl Layout<'_> {
    /// Makes a match of its rows. `None` if it is left out, which has then been reported.
    pub(super) fn game(
        &self,
        mut draft: Draft,
        entries: Vec<Entry>,
        texts: &Interner,
        collector: &mut Collector<'_>,
    ) -> Result<Option<Draft>, Problem> {
        let line = draft.line;
        if entries.iter().any(|entry| entry.seat.is_none()) {
            return Ok(None);
        }
        if entries.iter().all(|entry| entry.mark == Mark::Blank) {
            collector.note(Note::Unplayed { count: 1, line });
            return Ok(None);
        }
        if entries.len() == 1 && self.team.is_none() && self.result.1 != Measure::Outcome {
            collector.note(Note::Unopposed { count: 1, line });
            return Ok(None);
        }
        let mut teams = self.teams(entries, texts, collector)?;
        if teams.len() < 2 {
            return Err(Problem::OneTeam { label: draft.label });
        }
        let standings = self.standings(&teams, texts, line, collector)?;
        let ahead = standings.iter().copied().sorted_by(f64::total_cmp).collect_vec();
        for ((team, _), standing) in teams.iter_mut().zip(standings) {
            team.rank = 1 + ahead.partition_point(|&other| other < standing) as u32;
        }
        draft.teams = Vec::with_capacity(teams.len());
        draft.teams.extend(teams.into_iter().map(|(team, _)| team));
        if draft.teams.iter().any(|team| team.score.is_none()) {
            for team in &mut draft.teams {
                team.score = None;
            }
        }
        if self.team.is_some()
            && !matches!(collector.side(&draft.teams[0].label), Some((Pair::WinnerLoser, _)))
        {
            draft.teams.sort_by(|a, b| a.label.cmp(&b.label));
        } else {
            collector.hide_order(&mut draft.teams);
        }
        if let [one, other] = &draft.teams[..]
            && self.team.is_some()
            && let (Some((pair, side)), Some(opposite)) =
                (collector.side(&one.label), collector.side(&other.label))
            && opposite == (pair, 1 - side)
            && collector.names_sides(pair)
        {
            draft.sides_named = true;
            draft.teams.rotate_left(side);
        }
        Ok(Some(draft))
    }

    /// With no team column, several winners are one team and the losers another.
    fn has_teams_by_outcome(&self, entries: &[Entry]) -> bool {
        let winners = || entries.iter().filter(|entry| entry.mark == Mark::Standing(WON)).count();
        self.team.is_none() && self.result.1 == Measure::Outcome && entries.len() > 2 && winners() != 1
    }

    /// The line of one match's first row whose score is not that of a team-mate above it.
    pub(super) fn line_of_own_score(&self, entries: &[Entry]) -> Option<usize> {
        let by_outcome = self.has_teams_by_outcome(entries);
        let team =
            |entry: &Entry| entry.team.or(by_outcome.then(|| (entry.mark == Mark::Standing(WON)).into()));
        let mut known = HashMap::new();
        let mut scored = entries.iter().filter_map(|entry| Some((team(entry)?, entry.score?, entry.line)));
        scored.find_map(|(team, score, line)| (*known.entry(team).or_insert(score) != score).then_some(line))
    }

    /// Each team, unranked, with the one result that its rows give.
    fn teams(
        &self,
        entries: Vec<Entry>,
        texts: &Interner,
        collector: &mut Collector<'_>,
    ) -> Result<Vec<(Team, Mark)>, Problem> {
        let count = |standing| entries.iter().filter(|entry| entry.mark == Mark::Standing(standing)).count();
        let by_outcome = self.has_teams_by_outcome(&entries);
        if by_outcome && count(WON) + count(LOST) < entries.len() {
            return Err(Problem::NoTeam);
        }
        let mut numbers = HashMap::new();
        let mut teams: Vec<(Team, Mark)> = Vec::new();
        for Entry { team, seat, mark, score, .. } in entries {
            let Some(seat) = seat else { continue };
            let shared = match team {
                Some(team) => Some(texts.get(team)),
                None => by_outcome.then_some(if mark == Mark::Standing(WON) { "W" } else { "L" }),
            };
            // `블루` and `블루팀` are one team.
            let number = shared.map_or(teams.len(), |label| {
                let side = collector.side(label).filter(|(pair, _)| pair.is_named());
                *numbers.entry(side.ok_or_else(|| name::key(label))).or_insert(teams.len())
            });
            if number == teams.len() {
                let label = shared.unwrap_or_else(|| collector.name(seat.player)).to_owned();
                teams.push((Team { label, rank: 0, score, seats: Vec::with_capacity(1) }, mark));
            }
            let (team, known) = &mut teams[number];
            team.seats.push(seat);
            team.score = team.score.or(score);
            match (*known, mark) {
                (Mark::Blank, _) => *known = mark,
                (Mark::Winner(a), Mark::Winner(b)) if name::key(texts.get(a)) == name::key(texts.get(b)) => {}
                _ if mark == Mark::Blank || mark == *known => {}
                _ => return Err(Problem::TeamDisagrees { team: team.label.clone() }),
            }
        }
        Ok(teams)
    }

    /// A number for each team, lower being better.
    fn standings(
        &self,
        teams: &[(Team, Mark)],
        texts: &Interner,
        line: usize,
        collector: &mut Collector<'_>,
    ) -> Result<Vec<f64>, Problem> {
        let winners = teams.iter().filter_map(|(_, mark)| {
            if let Mark::Winner(text) = mark { Some(texts.get(*text)) } else { None }
        });
        if let Some(winner) = winners.clone().next() {
            if !winners.map(name::key).all_equal() {
                return Err(Problem::Contradiction);
            }
            let side = side_named(winner.trim_end_matches("승리").trim_end_matches('승'));
            let won = |team: &Team| {
                name::key(&team.label) == name::key(winner)
                    || side.is_some() && side_named(&team.label) == side
            };
            let standings = teams.iter().map(|(team, _)| if won(team) { WON } else { LOST }).collect_vec();
            let is_known = standings.contains(&WON) || result::is_draw(winner);
            return if is_known {
                Ok(standings)
            } else {
                Err(Problem::BadResult { text: winner.to_owned() })
            };
        }
        let has_winner = teams.iter().any(|(_, mark)| *mark == Mark::Standing(WON));
        let standings: Vec<f64> = teams
            .iter()
            .map(|(team, mark)| match mark {
                Mark::Standing(standing) => Ok(*standing),
                // Some sheets mark only the winners.
                _ if self.result.1 == Measure::Outcome && has_winner => Ok(LOST),
                _ if self.result.1 != Measure::Outcome && teams.len() > 2 => {
                    collector.note(Note::Unplaced { count: 1, line });
                    Ok(f64::INFINITY)
                }
                _ => Err(Problem::NoResult { team: team.label.clone() }),
            })
            .try_collect()?;
        let one_sided = if has_winner {
            // A second winning team is most likely a slip in one player's team.
            !standings.contains(&LOST) || standings.iter().filter(|&&it| it == WON).count() > 1
        } else {
            standings.iter().filter(|&&it| it == DREW).count() < 2
        };
        if self.result.1 == Measure::Outcome && one_sided {
            Err(Problem::Contradiction)
        } else {
            Ok(standings)
        }
    }
}
