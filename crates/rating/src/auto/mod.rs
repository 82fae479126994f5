//! `auto`: a Bayesian filter over skill and form, whose settings are fitted to the history so far.

mod calibration;
mod dual;
mod event;
mod filter;
mod fit;
mod lesson;
mod margins;
mod player;
mod refit;
mod rivals;
mod roster;
mod table;
mod tuning;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::calibration::Calibration;
pub(crate) use self::event::Event;
use self::filter::{Filter, Priors};
use self::fit::for_pairs;
use self::refit::{FIRST_REFIT, Refit};
use self::table::Table;
use self::tuning::{KNOBS, Tuning};
use crate::curve::{POINTS_PER_LOGIT, bent};
use crate::model::Model;
use crate::real::Real;
use crate::settings::settings;
use crate::{Estimate, Forecast, Lineup, Match, PlayerId, Points, Rating, Role, RoleOffset, Score};

settings! {
    /// The settings of `auto` that it does not fit for itself.
    AutoSettings {
        /// The rating of an average player when the history begins.
        start = 1500.0 in -1e6..=1e6,
        /// Refitting ends once the history has this many seats. With 0 it never begins.
        fit_seats = 500000.0 in 0.0..=1e9,
    }
}

/// What `auto` has found out about a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Learned {
    /// How many matches had been played at the last refit.
    pub fitted_on: u64,
    /// What the first side is worth to a team, if any match named one.
    pub first_side: Option<Points>,
    /// How much of a gap between two priors is real.
    pub prior_trust: f64,
    /// How far a player's skill typically lies from their prior.
    pub prior_uncertainty: Points,
    /// How far a newcomer's skill typically lies from the first guess, without a prior.
    pub newcomer_uncertainty: Points,
    /// How far skill in one role typically lies from overall skill.
    pub role_spread: Points,
    /// How far passing form typically lies from lasting skill.
    pub form_spread: Points,
    /// A team plays as its mean rating times its size to this power: 0 is the mean, 1 the sum.
    pub team_power: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Auto {
    pub(crate) settings: AutoSettings,
    /// The knobs behind the filter's tuning.
    positions: Vec<f64>,
    filter: Filter<f64>,
    priors: Priors,
    /// Faded form, a narrow margin or a refit can outweigh a result. Where a win would thus have lowered a rating,
    /// or a loss raised it, the old one is shown until the player's next match.
    held: BTreeMap<PlayerId, Rating>,
    /// The rating shown for a skill of zero. Results fix only gaps, so a refit may slide every
    /// skill at once. This slides the other way.
    zero: Rating,
    matches: u64,
    fitted_on: u64,
    /// `None` once the history has outgrown the fitting budget.
    next_refit: Option<u64>,
    #[serde(default)]
    refit: Option<Refit>,
    #[serde(default)]
    calibration: Calibration,
    /// Everything so far, while a refit lies ahead. Saved state leaves it out.
    #[serde(skip)]
    pub(crate) history: Option<Vec<Event>>,
}

impl Auto {
    pub(crate) fn new(settings: AutoSettings) -> Self {
        Self {
            settings,
            positions: vec![0.0; KNOBS],
            filter: Filter::new(Tuning::at([0.0; KNOBS])),
            priors: Priors::new(),
            held: BTreeMap::new(),
            zero: Rating(settings.start),
            matches: 0,
            fitted_on: 0,
            next_refit: Some(FIRST_REFIT),
            refit: None,
            calibration: Calibration::default(),
            history: Some(Vec::new()),
        }
    }

    pub(crate) fn role_offset(&self, player: PlayerId, role: Role) -> RoleOffset {
        let belief = self.filter.role(player, role);
        RoleOffset {
            offset: Points(belief.mean * POINTS_PER_LOGIT),
            uncertainty: deviation(belief.variance),
            matches: belief.matches,
        }
    }

    pub(crate) fn learned(&self) -> Learned {
        let (tuning, side) = (&self.filter.tuning, &self.filter.first_side);
        Learned {
            fitted_on: self.fitted_on,
            first_side: (side.matches > 0).then_some(Points(side.mean * POINTS_PER_LOGIT)),
            prior_trust: tuning.prior_trust,
            prior_uncertainty: deviation(tuning.prior_variance),
            newcomer_uncertainty: deviation(self.filter.newcomer_variance()),
            role_spread: deviation(tuning.role_variance),
            form_spread: deviation(tuning.form_variance),
            team_power: tuning.team_power,
        }
    }

    fn seat(&self, lineup: &Lineup) -> Table<f64> {
        let mut table = Table::new();
        self.filter.seat(lineup, &self.priors, &mut table);
        table
    }

    fn calibrate(&mut self, game: &Match, table: &Table<f64>) {
        let mut pairs = Vec::new();
        for_pairs(game, &table.teams, |a, b, weight| {
            let lead = table.teams[a].contender.lead_over(&table.teams[b].contender);
            pairs.push((bent(lead, self.filter.tuning.bend), game.outcome(a, b).0, weight));
        });
        self.calibration.learn(&pairs);
    }
}

fn deviation(variance: f64) -> Points {
    Points(variance.sqrt() * POINTS_PER_LOGIT)
}

impl Model for Auto {
    fn forecast(&self, lineup: &Lineup) -> Forecast {
        let teams = self.seat(lineup).teams.iter().map(|team| team.contender).collect();
        Forecast::bent(teams, self.filter.tuning.bend, self.calibration.factor)
    }

    fn update(&mut self, game: &Match) {
        let lineup = game.lineup();
        let shown: Vec<_> = lineup.seats().iter().map(|s| self.estimate(s.player).rating).collect();
        let mut table = self.seat(lineup);
        if self.settings.fit_seats > 0.0 {
            self.calibrate(game, &table);
        }
        let earlier_seats = self.filter.seats;
        self.filter.learn(game, &self.priors, &mut table);
        let earlier_matches = self.matches;
        self.matches += 1;
        self.remember(|| Event::played(Cow::Borrowed(game), earlier_matches));
        self.refit_if_due(earlier_seats);

        for (team, seats) in lineup.teams().enumerate() {
            let score = game.score(team);
            for (seat, &before) in seats.iter().zip(&shown[lineup.span(team)]) {
                self.held.remove(&seat.player);
                let after = self.estimate(seat.player).rating;
                if (score == Score::WIN && after < before) || (score == Score::LOSS && after > before) {
                    self.held.insert(seat.player, before);
                }
            }
        }
    }

    fn estimate(&self, id: PlayerId) -> Estimate {
        let known = self.filter.roster.player(id).copied();
        let player = known.unwrap_or_else(|| self.filter.newcomer(self.priors.get(&id).copied()));
        let believed = self.zero + Points(player.skill * POINTS_PER_LOGIT);
        Estimate {
            rating: self.held.get(&id).copied().unwrap_or(believed),
            uncertainty: Some(deviation(player.variance)),
        }
    }

    fn set_rating(&mut self, player: PlayerId, rating: Rating, uncertainty: Option<Points>) {
        let skill = (rating - self.zero).0 / POINTS_PER_LOGIT;
        let variance = uncertainty.map(|points| (points.0 / POINTS_PER_LOGIT).squared());
        self.filter.reset(player, skill, variance, &self.priors);
        self.held.remove(&player);
        self.remember(|| Event::Reset { player, skill, variance });
    }

    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        let lead = prior - Rating::CENTRE;
        if self.filter.roster.player(player).is_some() {
            // Their rating was set outright, and the later word stands, as in the other systems.
            self.set_rating(player, Rating(self.settings.start) + lead, None);
        } else {
            self.priors.insert(player, lead.0 / POINTS_PER_LOGIT);
        }
    }

    fn blank(&self) -> Self {
        let filter = Filter::new(self.filter.tuning.clone());
        Self {
            filter,
            calibration: self.calibration,
            next_refit: None,
            history: None,
            ..Self::new(self.settings)
        }
    }
}
