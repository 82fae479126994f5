//! A scoreboard as one mark for each seat: how its player did beside their teammates, given their jobs.
//!
//! Comparing within a team takes out the game's length, and who won.

use std::collections::BTreeMap;

use evenmatch_balance::{Better, Rules, Statistic};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::average::{Average, standardised};
use crate::{Game, Seat, Team};

/// A statistic is taken as `ln(x + this)`, so that ratios count, but one kill against none is not infinite.
const SMALL_COUNT: f64 = 2.0;
/// A job's own spread counts for half after this many seats, and that of all jobs for the rest.
const SEATS_TO_BELIEVE: f64 = 20.0;
/// A statistic counts in full if it follows strength by this share of the usual.
const FULL_WEIGHT_FROM: f64 = 0.6;
/// A statistic that one player of a team has alone more often than this is a job's, such as a goalkeeper's saves.
/// Unless the seats say who has that job, it is left out.
const MOST_SOLE: f64 = 0.75;
const LEAST_TO_TELL_A_JOB: usize = 4;
/// Any further words for jobs are no jobs, but a column that was misread.
const MAX_POSITIONS: usize = 64;
/// What the scoreboards so far have made usual.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Marker {
    /// Jobs are numbered by their place here, from 1. 0 is a seat without one.
    positions: Vec<String>,
    columns: BTreeMap<String, Column>,
    /// The mean square of a seat's summed statistics, by how many it has.
    sums: BTreeMap<usize, Average>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Column {
    square: Average,
    jobs: BTreeMap<usize, Job>,
    agreement: Agreement,
    /// How often only one player of a team had any.
    sole: Average,
}

/// The regression of a statistic on how strong its players were thought to be.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Agreement {
    products: f64,
    squares: f64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Job {
    /// Over the team's mean.
    lead: Average,
    square: Average,
}

/// One seat's figure in one column.
#[derive(Clone, Copy)]
struct Figure {
    team: usize,
    seat: usize,
    job: usize,
    value: f64,
}

impl Marker {
    /// For each team, the mark of each seat that has one, in standard deviations. `standings` say how strong each
    /// was thought to be.
    pub(crate) fn mark(
        &mut self,
        rules: &Rules,
        game: &Game,
        standings: &[Vec<f64>],
    ) -> Vec<Vec<Option<f64>>> {
        let mut columns = Vec::new();
        for statistic in rules.statistics().iter().filter(|statistic| statistic.better != Better::Neither) {
            let figures = self.figures(rules, game, statistic);
            if !figures.is_empty() {
                let column = self.columns.entry(statistic.id.clone()).or_default();
                let figures = column.standardise(&figures);
                columns.push((column.agreement, figures.clone()));
                column.agreement.add(&figures, standings);
            }
        }
        let usual =
            columns.iter().map(|(agreement, _)| agreement.slope()).sum::<f64>() / columns.len() as f64;
        let mut sums = game.teams().iter().map(|team| vec![(0.0, 0); team.seats.len()]).collect_vec();
        for (agreement, figures) in columns {
            for figure in figures {
                let (sum, count) = &mut sums[figure.team][figure.seat];
                *sum += agreement.weight(usual) * figure.value;
                *count += 1;
            }
        }
        for &(sum, count) in sums.iter().flatten().filter(|(_, count)| *count > 0) {
            self.sums.entry(count).or_default().add(sum * sum);
        }
        let mark = |&(sum, count): &(f64, usize)| standardised(sum, self.sums.get(&count)?.mean);
        sums.iter().map(|team| team.iter().map(mark).collect()).collect()
    }

    /// Those of each team in which they tell its players apart.
    fn figures(&mut self, rules: &Rules, game: &Game, statistic: &Statistic) -> Vec<Figure> {
        let sign = if statistic.better == Better::Lower { -1.0 } else { 1.0 };
        let mut figures = Vec::new();
        for (team, own) in game.teams().iter().enumerate() {
            let given = given(own, &statistic.id);
            // Equal figures are mostly a column that was left at zero.
            if given.iter().map(|(_, value)| value).all_equal() {
                continue;
            }
            let jobs = given.iter().map(|&(seat, _)| self.job(rules, &own.seats[seat])).collect_vec();
            if given.len() >= LEAST_TO_TELL_A_JOB && jobs.iter().all_equal() {
                let sole = &mut self.columns.entry(statistic.id.clone()).or_default().sole;
                sole.add(given.iter().filter(|(_, value)| *value != 0.0).exactly_one().is_ok().into());
                if sole.mean > MOST_SOLE {
                    continue;
                }
            }
            for ((seat, value), job) in given.into_iter().zip(jobs) {
                let value = sign * libm::log1p(value.abs() / SMALL_COUNT).copysign(value);
                figures.push(Figure { team, seat, job, value });
            }
        }
        figures
    }

    fn job(&mut self, rules: &Rules, seat: &Seat) -> usize {
        let role = seat.casting.and_then(|casting| rules.roles().get(casting.role.index()));
        let Some(word) = role.map(|role| role.id.as_str()).or(seat.position) else { return 0 };
        match self.positions.iter().position(|known| known == word) {
            Some(index) => index + 1,
            None if self.positions.len() == MAX_POSITIONS => 0,
            None => {
                self.positions.push(word.to_owned());
                self.positions.len()
            }
        }
    }
}

/// A team's figures in a column, each after its seat. People often write down only those who scored.
fn given(team: &Team, id: &str) -> Vec<(usize, f64)> {
    let figures = team.seats.iter().map(|seat| seat.statistic(id)).enumerate();
    let given = figures.clone().filter_map(|(seat, value)| Some((seat, value?))).collect_vec();
    if !given.is_empty() && team.score == Some(given.iter().map(|(_, value)| value).sum()) {
        figures.map(|(seat, value)| (seat, value.unwrap_or(0.0))).collect()
    } else if 2 * given.len() > team.seats.len() {
        given
    } else {
        Vec::new()
    }
}

impl Column {
    /// Learns from one game's figures first, so that even the first game is judged by role.
    fn standardise(&mut self, figures: &[Figure]) -> Vec<Figure> {
        let leads = self.deviations(figures).into_iter().map(|own| (own.job, own.value + self.lead(own.job)));
        for (job, lead) in leads.collect_vec() {
            self.jobs.entry(job).or_default().lead.add(lead);
        }
        let deviations = self.deviations(figures);
        for Figure { job, value, .. } in &deviations {
            self.square.add(value * value);
            self.jobs.entry(*job).or_default().square.add(value * value);
        }
        let standardise = |figure: Figure| {
            let own = self.jobs[&figure.job].square;
            let belief = own.count / (own.count + SEATS_TO_BELIEVE);
            let variance = belief * own.mean + (1.0 - belief) * self.square.mean;
            Some(Figure { value: standardised(figure.value, variance)?, ..figure })
        };
        deviations.into_iter().filter_map(standardise).collect()
    }

    fn lead(&self, job: usize) -> f64 {
        self.jobs.get(&job).map_or(0.0, |job| job.lead.mean)
    }

    /// Each figure less its job's usual lead, and less its team's mean of those.
    fn deviations(&self, figures: &[Figure]) -> Vec<Figure> {
        let unusual = |figure: &Figure| figure.value - self.lead(figure.job);
        let teams = figures.chunk_by(|a, b| a.team == b.team).flat_map(|team| {
            let mean = team.iter().map(unusual).sum::<f64>() / team.len() as f64;
            team.iter().map(move |figure| Figure { value: unusual(figure) - mean, ..*figure })
        });
        teams.collect()
    }
}

impl Agreement {
    fn add(&mut self, figures: &[Figure], standings: &[Vec<f64>]) {
        let standing = |figure: &Figure| standings[figure.team][figure.seat];
        for team in figures.chunk_by(|a, b| a.team == b.team) {
            let mean = team.iter().map(standing).sum::<f64>() / team.len() as f64;
            for figure in team {
                self.products += (standing(figure) - mean) * figure.value;
                self.squares += (standing(figure) - mean).powi(2);
            }
        }
    }

    fn slope(self) -> f64 {
        if self.squares > 0.0 { self.products / self.squares } else { 0.0 }
    }

    /// A statistic counts less only if it follows strength much less than the `usual` one does. To count the
    /// steadiest ones more would end in measuring a way of playing.
    fn weight(self, usual: f64) -> f64 {
        if self.squares == 0.0 || usual <= 0.0 {
            return 1.0;
        }
        let standard_error = 1.0 / self.squares.sqrt();
        ((self.slope() + standard_error) / (FULL_WEIGHT_FROM * usual)).clamp(0.0, 1.0)
    }
}
