//! What a result says about each team: one Newton step on a logistic likelihood of its pairs.

use super::margins::Margin;
use super::table::Team;
use super::tuning::Tuning;
use crate::curve::logit;
use crate::real::Real;
use crate::{Match, Score};

/// A larger field is met as this many groups of similar skill, so the cost is linear in teams.
const FIELD_GROUPS: usize = 16;

/// Whatever has a covariance `c` with a team's skill moves by `c step`, and its variance falls by
/// `c² shrink`.
#[derive(Clone, Copy)]
pub(super) struct Lesson<T> {
    pub(super) step: T,
    pub(super) shrink: T,
    /// The team's score minus its expected score.
    pub(super) surprise: f64,
}

impl<T: Real> Lesson<T> {
    /// The lesson for one player, who makes up `weight` of the team's skill.
    pub(super) fn shared(&self, weight: T) -> Self {
        Self { step: self.step * weight, shrink: self.shrink * weight.squared(), ..*self }
    }

    /// Weighs the slope and curvature of the log likelihood, held as a lesson, against the belief.
    fn damp(&mut self, variance: T) {
        let damping = (self.shrink * variance + 1.0).recip();
        self.step = self.step * damping;
        self.shrink = self.shrink * damping;
    }
}

/// Fills `lessons` with one for each team.
pub(super) fn draw<T: Real>(
    game: &Match,
    margin: Option<Margin>,
    teams: &[Team<T>],
    tuning: &Tuning<T>,
    lessons: &mut Vec<Lesson<T>>,
) {
    lessons.clear();
    match teams {
        [first, second] => lessons.extend(from_pair(game.score(0), margin, [first, second], tuning)),
        _ => from_field(game, teams, tuning, lessons),
    }
    for (lesson, team) in lessons.iter_mut().zip(teams) {
        lesson.damp(team.variance);
    }
}

/// Doubt about the teams flattens the curve.
fn slope<T: Real>(variance: T, tuning: &Tuning<T>) -> T {
    (variance * tuning.update_flattening + 1.0).recip_sqrt() * tuning.update_slope
}

fn from_pair<T: Real>(
    score: Score,
    margin: Option<Margin>,
    [first, second]: [&Team<T>; 2],
    tuning: &Tuning<T>,
) -> [Lesson<T>; 2] {
    let slope = slope(first.variance + second.variance, tuning);
    let lead = (first.skill - second.skill) * slope;
    let (chance, mut spread) = lead.logistic();
    let (mut shortfall, surprise) = (chance - score.0, score.0 - chance.value());
    let mut evidence = slope * tuning.evidence;
    if score == Score::DRAW {
        evidence = evidence * tuning.draw_evidence;
    }
    if let Some(margin) = margin {
        let share = tuning.margin_share * margin.consistency;
        let (by_margin, margins_spread) = from_margin(margin, lead, tuning);
        shortfall = shortfall + (by_margin - shortfall) * share;
        spread = spread + (margins_spread - spread) * share;
    }
    let (step, shrink) = (shortfall * evidence, spread * slope * evidence);
    [Lesson { step: step * -1.0, shrink, surprise }, Lesson { step, shrink, surprise: -surprise }]
}

/// The slope and curvature, by the lead, of the log loss of an ordered logit: the lead plus logistic
/// luck fell between two thresholds. With those at 0 and infinity, this is a bare win.
fn from_margin<T: Real>(margin: Margin, lead: T, tuning: &Tuning<T>) -> (T, T) {
    let [low, high] = margin.shares.map(|share| {
        if share <= 0.0 || share >= 1.0 {
            return (T::from(1.0 - share), T::from(0.0));
        }
        (lead * tuning.margin_slope - tuning.margin_spread * logit(share)).logistic()
    });
    let evidence = tuning.margin_evidence * tuning.margin_slope;
    ((low.0 + high.0 - 1.0) * evidence, (low.1 + high.1) * evidence * tuning.margin_slope)
}

fn from_field<T: Real>(game: &Match, teams: &[Team<T>], tuning: &Tuning<T>, lessons: &mut Vec<Lesson<T>>) {
    let (count, others) = (teams.len() as f64, (teams.len() - 1) as f64);
    let mut by_skill: Vec<_> = teams.iter().collect();
    by_skill.sort_by(|a, b| a.skill.value().total_cmp(&b.skill.value()));
    let groups: Vec<_> = by_skill
        .chunks(teams.len().div_ceil(FIELD_GROUPS))
        .map(|group| {
            let size = group.len() as f64;
            (size, T::total(group.iter().map(|team| team.skill)) * (1.0 / size))
        })
        .collect();
    let mean_variance = T::total(teams.iter().map(|team| team.variance)) * (1.0 / count);
    let evidence = tuning.evidence * (tuning.field_overlap * (count - 2.0) + 1.0).recip();

    for (index, team) in teams.iter().enumerate() {
        let slope = slope(team.variance + mean_variance, tuning);
        // The field includes the team itself, at even odds.
        let (mut beaten, mut spread) = (T::from(-0.5), T::from(0.0));
        for &(size, skill) in &groups {
            let pair = ((team.skill - skill) * slope).logistic();
            beaten = beaten + pair.0 * size;
            spread = spread + pair.1 * size;
        }
        let score = game.score(index).0;
        let surprise = (beaten * (-1.0 / others)) + score;
        let weight = tuning.field_skew * (score - 0.5) - tuning.field_outliers * surprise.abs();
        let evidence = evidence * slope * weight.exp() * others;
        lessons.push(Lesson {
            step: surprise * evidence,
            shrink: spread * slope * evidence * (1.0 / count),
            surprise: surprise.value(),
        });
    }

    // An order says nothing of the field's level, so uneven weights must not inflate it.
    let information = T::total(lessons.iter().map(|lesson| lesson.shrink));
    let excess = T::total(lessons.iter().map(|lesson| lesson.step)) * information.recip();
    for lesson in lessons {
        lesson.step = lesson.step - excess * lesson.shrink;
    }
}
