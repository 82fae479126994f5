//! Tier points that move with results, per role.
//!
//! This is a Bayesian filter on the balancer's own formula: a team's total is the sum that the
//! balancer adds up, and its chance is a logistic curve of the difference in totals. So a result
//! corrects exactly the numbers that made the teams.
//!
//! Each game is weighed with the tiers of its time, and the scale moves only with a game. So a change
//! to one player moves nobody else.

use evenmatch_balance::{Points, RoleId};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::style::RECENT_PICKS;
use crate::yardstick::{Scale, logistic};
use crate::{Fit, Forecast, Game, PlayerId, Pool, Seat, Seconds, Yardstick};

/// Raised whenever saved strengths would differ from a replay.
const STATE_VERSION: u32 = 2;

// Standard deviations, in divisions.
/// How far a tier typically misjudges its player in an in-house game.
pub(crate) const TIER_ERROR: f64 = 4.0;
/// The same for the median, which stands in for a missing tier.
pub(crate) const GUESS_ERROR: f64 = 7.0;
/// How far one role typically lies from what the listed roles suggest.
const ROLE_ERROR: f64 = 2.5;
/// How far skill wanders in a game. It keeps a veteran's strength from freezing.
const DRIFT: f64 = 0.12;

/// How far the real curve may be from the assumed one, as a share of its steepness.
const STEEPNESS_ERROR: f64 = 0.4;
/// Until then a player without a tier is spread over the teams like any unranked one.
const PLACEMENT_GAMES: u32 = 5;
/// The scale is taken anew when the league has grown by one part in this many.
const NOTICEABLE_GROWTH: usize = 32;

/// What results have taught about every player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Strengths {
    players: Vec<Learned>,
    /// Picks are numbered by their place here.
    champions: Vec<String>,
    /// The fitted steepness of the win curve, relative to the assumed one.
    steepness: f64,
    steepness_variance: f64,
    /// As of the last game.
    scale: Option<TakenScale>,
}

/// The scale of the players who had joined by some game. Those who join later cannot change it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TakenScale {
    scale: Scale,
    /// It is of the players with lower ids than this.
    players: usize,
    /// When the first of their tiers changes.
    until: Seconds,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Learned {
    games: u32,
    /// Divisions above the tier.
    skill: f64,
    /// Whether the median stood in for their tier in their last game.
    was_guessed: bool,
    /// Of `skill`, once there is a game.
    variance: f64,
    roles: Vec<LearnedRole>,
    /// Oldest first.
    picks: Vec<u16>,
}

/// A role's offset is `shown`, in divisions, plus the part of the assumed off-role discount that is still in
/// `doubt`. So results gradually replace the factor, whichever role the player calls main tonight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct LearnedRole {
    role: u8,
    shown: f64,
    /// The share of the offset's first variance that is left.
    doubt: f64,
}

/// One player's strength, in tier points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// What they count as: the sum of the three parts below.
    pub points: f64,
    /// Their tier or, without one, the league's median, with the organiser's adjustment.
    pub start: f64,
    /// What results have added.
    pub learned: f64,
    /// What their champion pool adds.
    pub style: f64,
    /// One standard deviation of `points`.
    pub uncertainty: f64,
    /// Their champion pool, if anything is known of it.
    pub pool: Option<Pool>,
}

/// Turns two team totals into a win chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// Log odds for each point between two lone players.
    pub slope: f64,
}

impl Odds {
    /// The chance of a team whose total is `lead` above its opponent's.
    pub fn chance(self, lead: f64, team_size: f64) -> f64 {
        logistic(lead * self.slope / team_size.max(1.0).sqrt())
    }
}

impl Learned {
    /// Results have already made up for part of a missing tier, so a first tier must not add that again.
    fn points(&self, yardstick: &Yardstick, player: PlayerId) -> f64 {
        let first_tier = if self.was_guessed { yardstick.tier_points(player) } else { None };
        let surprise = first_tier.map_or(0.0, |tier| tier - yardstick.scale.median);
        let made_up = (1.0 - self.variance / GUESS_ERROR.powi(2)).max(0.0);
        self.skill * yardstick.scale.unit - made_up * surprise
    }
}

impl Default for Strengths {
    fn default() -> Self {
        Self {
            players: Vec::new(),
            champions: Vec::new(),
            steepness: 1.0,
            steepness_variance: STEEPNESS_ERROR.powi(2),
            scale: None,
        }
    }
}

/// A seat as the filter sees it before a game.
struct Placed {
    role: Option<RoleId>,
    strength: f64,
    /// What results had added, in tier points.
    learned: f64,
    weight: f64,
    /// What the off-role factor takes off, in tier points.
    discount: f64,
    skill_variance: f64,
    role_variance: f64,
}

impl Strengths {
    /// A player's strength on their main role, before any role weight.
    pub fn of(&self, yardstick: &Yardstick, player: PlayerId) -> Strength {
        let yardstick = &self.scaled(yardstick);
        let unit = yardstick.scale.unit;
        let known = self.players.get(player.index()).filter(|known| known.games > 0);
        let pool = Pool::measure(known.map_or(&[], |known| &known.picks), yardstick.mastery(player));
        let style = pool.map_or(0.0, |pool| -pool.narrowness * yardstick.champion_pool * unit);
        let start = yardstick.starting_points(player);
        let learned = known.map_or(0.0, |known| known.points(yardstick, player));
        let first_error = || if yardstick.tier_points(player).is_some() { TIER_ERROR } else { GUESS_ERROR };
        let uncertainty = known.map_or_else(first_error, |known| known.variance.sqrt()) * unit;
        Strength { points: start + learned + style, start, learned, style, uncertainty, pool }
    }

    /// A player's tier points on a role that suits them so.
    pub fn on_role(&self, yardstick: &Yardstick, player: PlayerId, role: RoleId, fit: Fit) -> f64 {
        let yardstick = &self.scaled(yardstick);
        let points = self.of(yardstick, player).points;
        let known = self.role(player, role);
        points + known.shown * yardstick.scale.unit
            - known.doubt * yardstick.discount(player, points, role, fit)
    }

    /// A player as the balancer should see them. Before any game, that is just their roster row.
    pub fn entrant(&self, yardstick: &Yardstick, player: &crate::Player) -> evenmatch_balance::Player {
        let rules = yardstick.rules;
        let roles = |words: &[String]| words.iter().filter_map(|word| rules.role_id(word)).collect();
        let points = rounded(self.of(yardstick, player.id).points);
        let mut entrant = evenmatch_balance::Player::new(player.name.clone(), points);
        entrant.main_roles = roles(&player.main_roles);
        entrant.other_roles = roles(&player.other_roles);
        let games = self.players.get(player.id.index()).map_or(0, |known| known.games);
        entrant.unranked = yardstick.tier_points(player.id).is_none() && games < PLACEMENT_GAMES;
        let is_known = |&role: &RoleId| {
            self.role(player.id, role).doubt < 1.0 || yardstick.role_tier_lead(player.id, role).is_some()
        };
        for role in rules.role_ids().filter(is_known) {
            let points = self.on_role(yardstick, player.id, role, entrant.fit(role));
            entrant.role_points.insert(role, rounded(points));
        }
        entrant
    }

    /// The win curve, as fitted so far.
    pub fn odds(&self, yardstick: &Yardstick) -> Odds {
        Odds { slope: self.steepness * self.scaled(yardstick).slope(1.0) }
    }

    /// Learns from the next game. Of two teams, it gives what was expected beforehand.
    pub fn record(&mut self, yardstick: &Yardstick, game: &Game) -> Option<Forecast> {
        let yardstick = &yardstick.at(game.played_at).with_scale(self.take_scale(yardstick, game));
        let place =
            |team: &crate::Team| team.seats.iter().map(|seat| self.place(yardstick, seat)).collect_vec();
        let teams = game.teams.iter().map(place).collect_vec();
        let sums =
            |measure: fn(&Placed) -> f64| teams.iter().map(|team| team.iter().map(measure).sum()).collect();
        let totals: Vec<f64> = sums(|seat| seat.strength);
        let variances: Vec<f64> =
            sums(|seat| seat.weight.powi(2) * (seat.skill_variance + seat.role_variance));
        let (all_totals, all_variances) = (totals.iter().sum::<f64>(), variances.iter().sum::<f64>());
        let (slope, others, scores) = (yardstick.slope_in(game), teams.len() as f64 - 1.0, game.scores());
        let forecast = (teams.len() == 2).then(|| Forecast {
            chance: self.fit_curve(slope * (totals[0] - totals[1]), scores[0]),
            gap: (totals[0] - totals[1]).abs(),
            lane_gap: lane_gap(yardstick, &teams[0], &teams[1]),
        });
        // Each team takes one Newton step against the mean of the others.
        for (index, team) in game.teams.iter().enumerate() {
            let chance = logistic(slope * (totals[index] - (all_totals - totals[index]) / others));
            let information = slope.powi(2) * chance * (1.0 - chance);
            let variance = variances[index] + (all_variances - variances[index]) / others.powi(2);
            let damping = 1.0 + information * variance;
            let (step, shrink) = (slope * (scores[index] - chance) / damping, information / damping);
            for (seat, placed) in team.seats.iter().zip(&teams[index]) {
                self.learn(yardstick, seat, placed, step * placed.weight, shrink * placed.weight.powi(2));
            }
        }
        forecast
    }

    /// The state, for a cache.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&(STATE_VERSION, self)).expect("every part has a known length")
    }

    /// Restores [`Self::to_bytes`], unless the bytes are damaged or from another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes)
            .ok()
            .and_then(|(version, state): (u32, _)| (version == STATE_VERSION).then_some(state))
    }

    /// The yardstick on the scale of the last game.
    fn scaled<'a>(&self, yardstick: &Yardstick<'a>) -> Yardstick<'a> {
        let taken = self.scale.filter(|taken| taken.scale.is_comparable_to(yardstick.scale));
        taken.map_or(*yardstick, |taken| yardstick.with_scale(taken.scale))
    }

    fn take_scale(&mut self, yardstick: &Yardstick, game: &Game) -> Scale {
        let seated = game.seats().map(|seat| seat.player.index() + 1).max().unwrap_or(0);
        let holds = |taken: &TakenScale| {
            game.played_at <= taken.until && seated <= taken.players + taken.players / NOTICEABLE_GROWTH
        };
        if let Some(taken) = self.scale.filter(holds) {
            return taken.scale;
        }
        let players = seated.max(self.players.len());
        let everyone = yardstick.roster.players();
        let joined = &everyone[..everyone.partition_point(|player| player.id.index() < players)];
        let changes = joined.iter().filter_map(|player| player.former_at(game.played_at));
        let until = changes.map(|former| former.until).min().unwrap_or(Seconds::MAX);
        let scale = Scale::of(joined, yardstick.rules, game.played_at);
        self.scale = Some(TakenScale { scale, players, until });
        scale
    }

    fn role(&self, player: PlayerId, role: RoleId) -> LearnedRole {
        let role = role.index() as u8;
        let known = self
            .players
            .get(player.index())
            .and_then(|known| known.roles.iter().find(|own| own.role == role));
        known.copied().unwrap_or(LearnedRole { role, shown: 0.0, doubt: 1.0 })
    }

    fn place(&self, yardstick: &Yardstick, seat: &Seat) -> Placed {
        let unit = yardstick.scale.unit;
        let Strength { points, learned, uncertainty, .. } = self.of(yardstick, seat.player);
        let skill_variance = uncertainty.powi(2) + (DRIFT * unit).powi(2);
        let Some((role, fit)) = yardstick.casting(seat) else {
            return Placed {
                role: None,
                strength: points,
                learned,
                weight: 1.0,
                discount: 0.0,
                skill_variance,
                role_variance: 0.0,
            };
        };
        let (known, weight) = (self.role(seat.player, role), yardstick.weight(role));
        let discount = yardstick.discount(seat.player, points, role, fit);
        let on_role = points + known.shown * unit - known.doubt * discount;
        let earns_bonus = on_role >= yardstick.rules.bonus_from.to_f64();
        let bonus = if earns_bonus { yardstick.rules.roles()[role.index()].bonus.to_f64() } else { 0.0 };
        let role_variance = known.doubt * (ROLE_ERROR * unit).powi(2);
        Placed {
            role: Some(role),
            strength: on_role * weight + bonus,
            learned,
            weight,
            discount,
            skill_variance,
            role_variance,
        }
    }

    fn learn(&mut self, yardstick: &Yardstick, seat: &Seat, placed: &Placed, step: f64, shrink: f64) {
        let unit = yardstick.scale.unit;
        let role = placed.role.map(|role| {
            let before = self.role(seat.player, role);
            let doubt = before.doubt * (1.0 - placed.role_variance * shrink);
            let points = placed.role_variance * step - (before.doubt - doubt) * placed.discount;
            LearnedRole { shown: before.shown + points / unit, doubt, ..before }
        });
        let pick = seat.champion().and_then(|champion| self.champion_number(champion));
        if self.players.len() <= seat.player.index() {
            self.players.resize(seat.player.index() + 1, Learned::default());
        }
        let known = &mut self.players[seat.player.index()];
        known.games += 1;
        known.skill = (placed.learned + placed.skill_variance * step) / unit;
        known.was_guessed = yardstick.tier_points(seat.player).is_none();
        known.variance = placed.skill_variance * (1.0 - placed.skill_variance * shrink) / unit.powi(2);
        known.roles.retain(|own| role.is_none_or(|role| role.role != own.role));
        known.roles.extend(role);
        known.picks.extend(pick);
        known.picks.drain(..known.picks.len().saturating_sub(RECENT_PICKS));
    }

    /// Gives the chance for these assumed log odds, then fits the curve to the result.
    fn fit_curve(&mut self, log_odds: f64, score: f64) -> f64 {
        let chance = logistic(self.steepness * log_odds);
        self.steepness_variance /= 1.0 + self.steepness_variance * chance * (1.0 - chance) * log_odds.powi(2);
        // The curve must keep rising: the stronger team is never shown as the underdog.
        self.steepness =
            (self.steepness + self.steepness_variance * (score - chance) * log_odds).clamp(0.1, 4.0);
        chance
    }

    fn champion_number(&mut self, champion: &str) -> Option<u16> {
        let index = self.champions.iter().position(|known| known == champion).unwrap_or(self.champions.len());
        let number = u16::try_from(index).ok()?;
        if index == self.champions.len() {
            self.champions.push(champion.to_owned());
        }
        Some(number)
    }
}

fn lane_gap(yardstick: &Yardstick, blue: &[Placed], red: &[Placed]) -> f64 {
    let on_role = |team: &[Placed], role| {
        team.iter().filter(|seat| seat.role == Some(role)).map(|seat| seat.strength).sum::<f64>()
    };
    yardstick.rules.role_ids().map(|role| (on_role(blue, role) - on_role(red, role)).abs()).sum()
}

fn rounded(points: f64) -> Points {
    let limit = Points::MAX.to_f64();
    Points::new(points.clamp(-limit, limit)).unwrap_or_default()
}
