//! A league's strengths: what `evenmatch-strength` makes of its players and games.

use evenmatch_balance::{Points, Rank, RoleId, Rules};
use evenmatch_strength::{Learner, Odds, Strength};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::reading::{Reader, model_id};
use crate::{Fit, Forecast, Game, Player, PlayerId, Pool, Seconds, Tier, Yardstick};

/// Raised whenever saved strengths would differ from a replay. The model checks its own part.
const STATE_VERSION: u32 = 3;
const NOW: Seconds = Seconds::MAX;

/// A player is far from their tier once their games have moved them by this many divisions...
const NOTABLE_DIVISIONS: f64 = 4.0;
/// ...and by this many standard deviations of their strength.
const NOTABLE_DEVIATIONS: f64 = 1.0;

/// What games have taught about every player.
#[derive(Clone, Debug, Default)]
pub struct Strengths {
    reader: Reader,
    learner: Learner,
}

/// What was expected of a game, from earlier ones alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expected {
    /// Each team's chance to finish first.
    pub chances: Vec<f64>,
    /// How even it looked, if it had two teams.
    pub forecast: Option<Forecast>,
}

/// How far a league's games have borne out its tiers and scoreboards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Trust {
    /// How much of a gap between two tiers counts, from 0 to 1.
    pub tiers: f64,
    /// The matches whose scoreboards have been learned from.
    pub scoreboard_matches: u64,
    /// The share of one scoreboard that is the player and not luck, once there is one.
    pub scoreboard_reliability: Option<f64>,
}

impl Strengths {
    /// A player's strength, before any role is counted.
    pub fn of(&self, yardstick: &Yardstick, player: PlayerId) -> Strength {
        let prior = self.reader.prior(yardstick, player, NOW);
        self.learner.strength(&self.reader.basis(yardstick), model_id(player), prior)
    }

    /// A player's champion pool, if anything is known of it.
    pub fn pool(&self, yardstick: &Yardstick, player: PlayerId) -> Option<Pool> {
        self.reader.pool(yardstick, player, NOW)
    }

    /// A player's tier points on a role that suits them so.
    pub fn on_role(&self, yardstick: &Yardstick, player: PlayerId, role: RoleId, fit: Fit) -> f64 {
        let (prior, casting) =
            (self.reader.prior(yardstick, player, NOW), yardstick.cast(player, role, fit, NOW));
        self.learner.points_on(&self.reader.basis(yardstick), model_id(player), prior, casting)
    }

    /// The tier that a player's games suggest, if that is well above or below their own.
    pub fn plays_like(&self, yardstick: &Yardstick, player: &Player) -> Option<Tier> {
        let (rules, tier) = (yardstick.rules, player.tier.as_ref()?);
        let strength = self.of(yardstick, player.id);
        let learned = strength.learned();
        let division = self.reader.basis(yardstick).scale.division();
        let is_notable =
            learned.abs() >= (NOTABLE_DIVISIONS * division).max(NOTABLE_DEVIATIONS * strength.uncertainty);
        // Fine figures from someone whose teams keep losing may be padding.
        if !is_notable || strength.results * learned.signum() < -division {
            return None;
        }
        let points = tier.points(rules)?.to_f64() + learned;
        let suggested = match tier {
            Tier::Rank { .. } => Tier::of(nearest_rank(rules, points)?, rules),
            Tier::Points(_) => Tier::Points(Points::new((points * 10.0).round() / 10.0)?),
        };
        (suggested != *tier).then_some(suggested)
    }

    /// A player as the balancer should see them. Before any game, that is just their roster row.
    pub fn entrant(&self, yardstick: &Yardstick, player: &Player) -> evenmatch_balance::Player {
        let rules = yardstick.rules;
        let roles = |words: &[String]| words.iter().filter_map(|word| rules.role_id(word)).collect();
        let mut entrant = evenmatch_balance::Player::new(player.name.clone(), Points::ZERO);
        entrant.main_roles = roles(&player.main_roles);
        entrant.other_roles = roles(&player.other_roles);
        let role_tier = |role| Some((role, yardstick.role_tier(player.id, role, NOW)?));
        entrant.role_points = rules.role_ids().filter_map(role_tier).collect();
        let prior = self.reader.prior(yardstick, player.id, NOW);
        self.learner.entrant(&self.reader.basis(yardstick), model_id(player.id), prior, entrant)
    }

    /// The win curve, as fitted so far.
    pub fn odds(&self, yardstick: &Yardstick) -> Odds {
        self.learner.odds(&self.reader.basis(yardstick))
    }

    /// How far tiers and scoreboards are trusted by now.
    pub fn trust(&self) -> Trust {
        let trust = self.learner.trust();
        Trust {
            tiers: trust.tiers,
            scoreboard_matches: trust.marked_games,
            scoreboard_reliability: (trust.marked_games > 0).then_some(trust.reliability),
        }
    }

    /// Learns from the next game. Panics if it fails [`Game::check`].
    pub fn record(&mut self, yardstick: &Yardstick, game: &Game) -> Expected {
        let (basis, game) = self.reader.read(yardstick, game);
        let evenmatch_strength::Forecast { chances, strengths, .. } = self.learner.record(&basis, &game);
        let seats = game.teams().iter().zip(strengths).map(|(team, strengths)| {
            team.seats
                .iter()
                .map(|seat| seat.casting.map(|casting| casting.role))
                .zip(strengths)
                .collect_vec()
        });
        let forecast = seats.collect_array().map(|sides| Forecast::new(chances[0], yardstick.rules, sides));
        Expected { chances, forecast }
    }

    /// The state, for a cache.
    pub fn to_bytes(&self) -> Vec<u8> {
        let own =
            postcard::to_allocvec(&(STATE_VERSION, &self.reader)).expect("every part has a known length");
        [own, self.learner.to_bytes()].concat()
    }

    /// Restores [`Self::to_bytes`], unless the bytes are damaged or from another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (STATE_VERSION, rest) = postcard::take_from_bytes(bytes).ok()? else { return None };
        let (reader, rest) = postcard::take_from_bytes(rest).ok()?;
        Some(Self { reader, learner: Learner::from_bytes(rest)? })
    }
}

impl Forecast {
    /// From the role and strength of each seat of two teams.
    pub(crate) fn new(chance: f64, rules: &Rules, sides: [Vec<(Option<RoleId>, Points)>; 2]) -> Self {
        let gap = |counts: &dyn Fn(Option<RoleId>) -> bool| {
            let total = |seats: &Vec<(_, Points)>| {
                seats.iter().filter(|(role, _)| counts(*role)).map(|&(_, points)| points).sum::<Points>()
            };
            (total(&sides[0]) - total(&sides[1])).to_f64().abs()
        };
        let lane_gap = rules.role_ids().map(|lane| gap(&|role| role == Some(lane))).sum();
        Self { chance, gap: gap(&|_| true), lane_gap }
    }
}

fn nearest_rank(rules: &Rules, points: f64) -> Option<Rank> {
    let ranks = rules.tiers().iter().enumerate().flat_map(|(index, tier)| {
        let rank = move |division| Rank { tier: index, division: tier.has_divisions().then_some(division) };
        (1..).zip(&tier.points).map(move |(division, own)| (rank(division), (own.to_f64() - points).abs()))
    });
    ranks.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(rank, _)| rank)
}
