//! `auto`: a Bayesian filter over skill and form, whose settings are fitted to the history so far.

mod filter;
mod fit;
mod real;
mod tuning;

use serde::{Deserialize, Serialize};

use self::filter::{Filter, Priors, Table};
use self::tuning::{KNOBS, Tuning};
use crate::curve::POINTS_PER_LOGIT;
use crate::model::{ByPlayer, Model};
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
}

/// Something that a refit must replay.
#[derive(Clone, Debug)]
enum Event {
    Played(Match),
    Set {
        player: PlayerId,
        skill: f64,
        variance: Option<f64>,
    },
}

/// With fewer matches than this there is nothing to fit.
const FIRST_REFIT: u64 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Auto {
    pub(crate) settings: AutoSettings,
    positions: Vec<f64>,
    filter: Filter<f64>,
    priors: Priors,
    /// Shown minus believed skill: nonzero only where a win would have lowered the rating, or
    /// a loss raised it. It lasts until the player's next match.
    held: ByPlayer<f64>,
    matches: u64,
    seats: u64,
    fitted_on: u64,
    /// `None` once the history has outgrown the fitting budget.
    next_refit: Option<u64>,
    /// Everything so far, while a refit lies ahead. Saved state leaves it out.
    #[serde(skip)]
    history: Option<Vec<Event>>,
}

impl Auto {
    pub(crate) fn new(settings: AutoSettings) -> Self {
        Self {
            settings,
            positions: vec![0.0; KNOBS],
            filter: Filter::new(Tuning::at([0.0; KNOBS])),
            priors: Priors::new(),
            held: ByPlayer::new(0.0),
            matches: 0,
            seats: 0,
            fitted_on: 0,
            next_refit: Some(FIRST_REFIT),
            history: Some(Vec::new()),
        }
    }

    #[inline]
    pub(crate) fn needs_history(&self) -> bool {
        self.history.is_none() && self.next_refit == Some(self.matches + 1)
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
        let (tuning, side) = (&self.filter.tuning, &self.filter.side);
        Learned {
            fitted_on: self.fitted_on,
            first_side: (side.matches > 0).then_some(Points(side.mean * POINTS_PER_LOGIT)),
            prior_trust: tuning.prior_trust,
            prior_uncertainty: deviation(tuning.prior_variance),
            newcomer_uncertainty: deviation(tuning.newcomer_variance),
            role_spread: deviation(tuning.role_variance),
            form_spread: deviation(tuning.form_variance),
        }
    }

    /// The skill to show, and its variance.
    fn shown(&self, id: PlayerId) -> (f64, f64) {
        let player = self.filter.player(id).copied();
        let player =
            player.unwrap_or_else(|| self.filter.newcomer(self.priors.get(&id).copied(), None));
        (player.skill + self.held.get(id), player.variance)
    }

    fn refit(&mut self) {
        let Some(history) = &self.history else { return };
        let mut positions = std::array::from_fn(|knob| self.positions[knob]);
        let steps = if self.seats < 30_000 { 2 } else { 1 };
        for _ in 0..steps {
            fit::improve(&mut positions, history, &self.priors);
        }
        self.filter = fit::replay(Tuning::at(positions), history, &self.priors, |_, _| ());
        self.positions = positions.to_vec();
        self.fitted_on = self.matches;
        self.next_refit = Some(self.matches + self.matches / 4);
    }
}

fn deviation(variance: f64) -> Points {
    Points(variance.sqrt() * POINTS_PER_LOGIT)
}

impl Model for Auto {
    fn forecast(&self, lineup: &Lineup) -> Forecast {
        let mut table = Table::default();
        self.filter.seat(lineup, &self.priors, &mut table);
        Forecast::logistic(table.teams.iter().map(|team| team.contender).collect())
    }

    fn update(&mut self, game: &Match) {
        let lineup = game.lineup();
        let before: Vec<_> = lineup
            .seats()
            .iter()
            .map(|seat| self.shown(seat.player).0)
            .collect();
        let mut table = Table::default();
        self.filter.seat(lineup, &self.priors, &mut table);
        self.filter.learn(game, &mut table);
        self.matches += 1;
        self.seats += lineup.seats().len() as u64;
        if let Some(history) = &mut self.history {
            history.push(Event::Played(game.clone()));
        }
        if self.seats as f64 > self.settings.fit_seats {
            (self.next_refit, self.history) = (None, None);
        } else if self.next_refit == Some(self.matches) {
            self.refit();
        }
        for team in 0..lineup.team_count() {
            for (seat, before) in lineup.team(team).iter().zip(&before[lineup.span(team)]) {
                *self.held.get_mut(seat.player) = 0.0;
                let change = self.shown(seat.player).0 - before;
                let score = game.score(team);
                if (score == Score::WIN && change < 0.0) || (score == Score::LOSS && change > 0.0) {
                    *self.held.get_mut(seat.player) = -change * (1.0 + 1e-9);
                }
            }
        }
    }

    fn estimate(&self, player: PlayerId) -> Estimate {
        let (skill, variance) = self.shown(player);
        Estimate {
            rating: Rating(self.settings.start + skill * POINTS_PER_LOGIT),
            uncertainty: Some(deviation(variance)),
        }
    }

    fn set_rating(&mut self, player: PlayerId, rating: Rating, uncertainty: Option<Points>) {
        let skill = (rating.0 - self.settings.start) / POINTS_PER_LOGIT;
        let variance = uncertainty
            .map(|points| points.0 / POINTS_PER_LOGIT)
            .map(|sd| sd * sd);
        self.filter.set(player, skill, variance);
        *self.held.get_mut(player) = 0.0;
        if let Some(history) = &mut self.history {
            history.push(Event::Set {
                player,
                skill,
                variance,
            });
        }
    }

    fn set_prior(&mut self, player: PlayerId, prior: Rating) {
        self.priors
            .insert(player, (prior - Rating::CENTRE).0 / POINTS_PER_LOGIT);
    }

    fn blank(&self) -> Self {
        let filter = Filter::new(self.filter.tuning.clone());
        Self {
            filter,
            next_refit: None,
            history: None,
            ..Self::new(self.settings)
        }
    }
}
