//! What is believed about one player, and how time and results change it.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::tuning::Tuning;
use crate::real::Real;

/// The break at which `drift_per_day` holds exactly, whatever `drift_slowing` is.
const USUAL_BREAK_DAYS: f64 = 30.0;
/// Any longer break says no more than this one does.
const LONGEST_BREAK_DAYS: f64 = 7300.0;
/// However steady a game has been, ratings must not freeze: this is 4 points a match.
const LEAST_DRIFT: f64 = 5e-4;
/// Half of `early_drift` and of `growth` is left after this many matches.
const EARLY_MATCHES: f64 = 10.0;
/// A break of this length costs half of `rust`.
const RUST_DAYS: f64 = 365.0;
/// A break of this length halves a player's activity.
const ACTIVITY_DAYS: f64 = 60.0;
/// How many recent matches make up a player's usual company, and their usual skill.
const COMPANY_MATCHES: f64 = 40.0;
const USUAL_SKILL_MATCHES: f64 = 60.0;
/// A departure from usual skill beyond this is a real change, which a forecast must not discount.
const USUAL_SWING: f64 = 0.33;

/// A normal belief about one number, such as a role's offset.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Belief<T> {
    pub(super) mean: T,
    pub(super) variance: T,
    pub(super) matches: u32,
}

impl<T: Real> Belief<T> {
    pub(super) fn around_zero(variance: T) -> Self {
        Self { mean: T::from(0.0), variance, matches: 0 }
    }

    pub(super) fn learn(&mut self, lesson: &Lesson<T>) {
        self.mean = self.mean + self.variance * lesson.step;
        self.variance = self.variance - self.variance.squared() * lesson.shrink;
        self.matches = self.matches.saturating_add(1);
    }
}

/// A joint normal belief about skill, and about the part of it that is passing form.
///
/// Form fades toward zero. The rest of skill lasts, and wanders.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Player<T> {
    pub(super) skill: T,
    pub(super) variance: T,
    pub(super) form: T,
    form_variance: T,
    covariance: T,
    matches: u32,
    last_day: f64,
    /// A count of matches that fades with time.
    activity: f64,
    usual_company: f64,
    usual_skill: f64,
}

impl<T: Real> Player<T> {
    pub(super) fn new(skill: T, lasting_variance: T, tuning: &Tuning<T>) -> Self {
        Self {
            skill,
            variance: lasting_variance + tuning.form_variance,
            form: T::from(0.0),
            form_variance: tuning.form_variance,
            covariance: tuning.form_variance,
            matches: 0,
            last_day: 0.0,
            activity: 0.0,
            usual_company: 0.0,
            usual_skill: 0.0,
        }
    }

    /// From 0 toward 1: how far their skill rests on their own results, rather than on a first guess.
    pub(super) fn establishment(&self) -> f64 {
        f64::from(self.matches) / (f64::from(self.matches) + 1.0)
    }

    pub(super) fn has_played(&self) -> bool {
        self.matches > 0
    }

    /// Carries the belief from the player's last match to the start of one on `day`. Returns what
    /// it added for practice, less rust.
    pub(super) fn age(&mut self, day: f64, tuning: &Tuning<T>) -> T {
        if !self.has_played() {
            return T::from(0.0);
        }
        let days = (day - self.last_day).clamp(0.0, LONGEST_BREAK_DAYS);
        let slowing = tuning.drift_slowing * libm::log(USUAL_BREAK_DAYS / (days + 1.0));
        let youth = EARLY_MATCHES / (EARLY_MATCHES + f64::from(self.matches));
        let drift = tuning.drift_per_day * days * slowing.exp() + tuning.drift_per_match;
        let drift = drift * (tuning.early_drift * youth).exp() + LEAST_DRIFT;

        let kept = (tuning.fade_per_day * -days - tuning.fade_per_match).exp();
        let lost = kept.complement();
        let fresh = tuning.form_variance * kept.squared().complement();
        let faded = self.form_variance * lost;
        let practice = tuning.growth * youth - tuning.rust * (days / (days + RUST_DAYS));
        self.skill = self.skill - self.form * lost + practice;
        self.form = self.form * kept;
        self.variance = self.variance + (faded - self.covariance * 2.0) * lost + fresh + drift;
        self.covariance = (self.covariance - faded) * kept + fresh;
        self.form_variance = self.form_variance * kept.squared() + fresh;
        self.activity /= 1.0 + days / ACTIVITY_DAYS;
        practice
    }

    /// The variance that skill shares with its lasting part.
    pub(super) fn lasting_variance(&self) -> f64 {
        self.variance.value() - self.covariance.value()
    }

    /// Takes in a match on `day` against opponents whose mean skill was `company`.
    pub(super) fn learn(&mut self, lesson: &Lesson<T>, day: f64, company: f64) {
        self.skill = self.skill + self.variance * lesson.step;
        self.form = self.form + self.covariance * lesson.step;
        self.form_variance = self.form_variance - self.covariance.squared() * lesson.shrink;
        let kept = (self.variance * lesson.shrink).complement();
        self.covariance = self.covariance * kept;
        self.variance = self.variance * kept;

        let skill = self.skill.value();
        if !self.has_played() {
            self.usual_company = skill;
        }
        self.matches = self.matches.saturating_add(1);
        let matches = f64::from(self.matches);
        self.usual_company += (company - self.usual_company) / (matches + 1.0).min(COMPANY_MATCHES);
        self.usual_skill += (skill - self.usual_skill) / matches.min(USUAL_SKILL_MATCHES);
        self.activity += 1.0;
        self.last_day = day;
    }

    /// Overwrites skill, all of it lasting, so that nothing pulls it back to where it was.
    pub(super) fn reset(&mut self, skill: f64, variance: Option<f64>) {
        (self.skill, self.form) = (T::from(skill), T::from(0.0));
        (self.usual_company, self.usual_skill) = (skill, skill);
        if let Some(variance) = variance {
            // The floor keeps the next reset from dividing by zero.
            let variance = T::from(variance.max(1e-12));
            let ratio = variance * self.variance.recip();
            self.covariance = self.covariance * ratio;
            self.form_variance = self.form_variance * ratio;
            self.variance = variance;
        }
    }
}

/// Facts about a team's players, summed, that sharpen a forecast without being skill.
#[derive(Default)]
pub(super) struct Signs {
    activity: f64,
    experience: f64,
    debut: f64,
    usual_company: f64,
    usual_skill: f64,
}

impl Signs {
    pub(super) fn add<T: Real>(&mut self, player: &Player<T>) {
        let appearances = 1.0 + f64::from(player.matches);
        self.activity += libm::log(1.0 + player.activity);
        self.experience += libm::log(appearances);
        self.debut += 1.0 / appearances;
        if player.has_played() {
            self.usual_company += player.usual_company - player.skill.value();
            let swing = player.usual_skill - player.skill.value();
            self.usual_skill += swing / (1.0 + swing.abs() / USUAL_SWING);
        }
    }

    pub(super) fn worth<T: Real>(&self, tuning: &Tuning<T>) -> T {
        tuning.activity * self.activity
            + tuning.experience * self.experience
            + tuning.debut * self.debut
            + tuning.usual_company * self.usual_company
            + tuning.usual_skill * self.usual_skill
    }
}
