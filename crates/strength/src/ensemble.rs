//! Several filters over the same players, each under other settings, weighed by how well they have predicted.
//!
//! The same people meet again and again, so what is learned of one says much about the others. Covariances
//! cost the square of the players, and are kept only for those who played last.

use std::collections::BTreeMap;

use evenmatch_balance::RoleId;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::belief::{Belief, Estimate, Normal, Place, Source, Update};

/// The players whose covariances are kept. Most groups have fewer.
const JOINT_PLAYERS: usize = 64;
/// How far one role typically lies from what the listed roles suggest, in divisions.
const ROLE_ERROR: f64 = 2.0;
/// What a game's evidence for some settings still counts for after the next. Groups change.
const MEMORY: f64 = 0.998;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ensemble<S> {
    pub(crate) members: Vec<Member<S>>,
    /// How many unknowns are common to all players. They come first among the joint ones.
    common: usize,
    players: BTreeMap<PlayerId, Entry>,
    /// Who has each further joint place, and the number of their last game.
    joint: Vec<(PlayerId, u64)>,
    games: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member<S> {
    pub(crate) settings: S,
    belief: Belief,
    log_prior: f64,
    log_likelihood: f64,
    /// The chance that these are the right settings.
    pub(crate) weight: f64,
    /// Its part in an estimate.
    share: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    apart: usize,
    joint: Option<usize>,
    /// The offset of each role that they have played. So little is learned of these that all members share them.
    roles: Vec<(u8, Normal)>,
}

/// A weighted sum of unknowns.
pub(crate) struct Sum {
    pub(crate) source: Source,
    /// A weight for each common unknown.
    pub(crate) common: Vec<f64>,
    pub(crate) players: Vec<(PlayerId, f64)>,
    pub(crate) roles: Vec<(PlayerId, RoleId, f64)>,
}

/// What one member makes of an observation.
pub(crate) struct Judgement {
    pub(crate) update: Update,
    pub(crate) log_likelihood: f64,
}

impl Sum {
    pub(crate) fn new(source: Source, common: Vec<f64>) -> Self {
        Self { source, common, players: Vec::new(), roles: Vec::new() }
    }
}

impl<S> Member<S> {
    pub(crate) fn new(settings: S, prior: f64, common: impl IntoIterator<Item = Normal>) -> Self {
        let mut belief = Belief::default();
        for (index, normal) in common.into_iter().enumerate() {
            belief.set(Place::Joint(index), normal.into());
        }
        Self { settings, belief, log_prior: libm::log(prior), log_likelihood: 0.0, weight: 0.0, share: 0.0 }
    }

    pub(crate) fn common(&self, index: usize) -> Normal {
        self.belief.get(Place::Joint(index)).normal
    }
}

impl Entry {
    fn place(&self) -> Place {
        self.joint.map_or(Place::Apart(self.apart), Place::Joint)
    }
}

impl<S> Ensemble<S> {
    pub(crate) fn new(members: Vec<Member<S>>, common: usize) -> Self {
        Self { members, common, players: BTreeMap::new(), joint: Vec::new(), games: 0 }
    }

    pub(crate) fn games(&self) -> u64 {
        self.games
    }

    /// The estimate of a common unknown.
    pub(crate) fn common(&self, index: usize) -> f64 {
        self.members.iter().map(|member| member.share * member.common(index).mean).sum()
    }

    /// The estimate of a player who has played.
    pub(crate) fn player(&self, player: PlayerId) -> Option<Estimate> {
        let place = self.players.get(&player)?.place();
        let mut estimate = Estimate::from(Normal::new(0.0, 0.0));
        for member in &self.members {
            let own = member.belief.get(place);
            estimate.normal.mean += member.share * own.normal.mean;
            estimate.normal.variance += member.share * own.normal.variance;
            estimate.from_marks += member.share * own.from_marks;
        }
        Some(estimate)
    }

    /// The offset of a role that the player has played.
    pub(crate) fn role(&self, player: PlayerId, role: RoleId) -> Option<Normal> {
        let roles = &self.players.get(&player)?.roles;
        roles.iter().find(|(own, _)| usize::from(*own) == role.index()).map(|&(_, offset)| offset)
    }

    /// Begins a game. A newcomer starts at zero, with the standard deviation that is given for them, and each
    /// player's variance grows by the share `drift` of that first one.
    pub(crate) fn admit(&mut self, players: &[(PlayerId, f64)], drift: f64) {
        self.games += 1;
        for &(player, error) in players {
            let apart = self.players.len();
            let entry = self.players.entry(player).or_insert_with(|| {
                for member in &mut self.members {
                    member.belief.set(Place::Apart(apart), Normal::new(0.0, error).into());
                }
                Entry { apart, joint: None, roles: Vec::new() }
            });
            for member in &mut self.members {
                member.belief.widen(entry.place(), drift * error * error);
            }
            if let Some(index) = entry.joint {
                self.joint[index - self.common].1 = self.games;
            }
        }
        for &(player, _) in players.iter().take(JOINT_PLAYERS) {
            if self.players[&player].joint.is_none() {
                self.join(player);
            }
        }
    }

    /// Gives a player a joint place, that of whoever has been away the longest if need be.
    fn join(&mut self, player: PlayerId) {
        let slot = if self.joint.len() < JOINT_PLAYERS {
            self.joint.push((player, self.games));
            self.joint.len() - 1
        } else {
            let away = self.joint.iter().position_min_by_key(|(_, last_game)| last_game);
            let Some(slot) = away.filter(|&slot| self.joint[slot].1 < self.games) else { return };
            let (leaver, _) = std::mem::replace(&mut self.joint[slot], (player, self.games));
            self.move_to(leaver, None);
            slot
        };
        self.move_to(player, Some(self.common + slot));
    }

    fn move_to(&mut self, player: PlayerId, joint: Option<usize>) {
        let Some(entry) = self.players.get_mut(&player) else { return };
        let from = entry.place();
        entry.joint = joint;
        for member in &mut self.members {
            member.belief.set(entry.place(), member.belief.get(from));
        }
    }

    /// Has the members that `heed` it judge an observation of a sum over admitted players.
    pub(crate) fn observe(
        &mut self,
        sum: &Sum,
        heed: impl Fn(&S) -> bool,
        mut judge: impl FnMut(&mut S, Normal) -> Judgement,
    ) {
        let common = sum.common.iter().enumerate().map(|(index, &weight)| (Place::Joint(index), weight));
        let players = sum.players.iter().map(|(player, weight)| (self.players[player].place(), *weight));
        let terms = common.filter(|&(_, weight)| weight != 0.0).chain(players).collect_vec();
        let mut offsets = Normal::new(0.0, 0.0);
        for &(player, role, weight) in &sum.roles {
            let offset = self.role_mut(player, role);
            offsets.mean += weight * offset.mean;
            offsets.variance += weight * weight * offset.variance;
        }

        let mut shared = Update::default();
        let members = self.members.iter_mut().filter(|member| heed(&member.settings));
        for Member { settings, belief, log_likelihood, share, .. } in members {
            let update = belief.observe(sum.source, &terms, |own| {
                let whole =
                    Normal { mean: own.mean + offsets.mean, variance: own.variance + offsets.variance };
                let judgement = judge(settings, whole);
                *log_likelihood += judgement.log_likelihood;
                judgement.update
            });
            shared.step += *share * update.step;
            shared.shrink += *share * update.shrink;
        }
        for &(player, role, weight) in &sum.roles {
            self.role_mut(player, role).update(weight, shared);
        }
    }

    fn role_mut(&mut self, player: PlayerId, role: RoleId) -> &mut Normal {
        let roles = &mut self.players.get_mut(&player).expect("the player has been admitted").roles;
        let index =
            roles.iter().position(|(own, _)| usize::from(*own) == role.index()).unwrap_or_else(|| {
                roles.push((role.index() as u8, Normal::new(0.0, ROLE_ERROR)));
                roles.len() - 1
            });
        &mut roles[index].1
    }

    /// Ends a game. A member's weight is also multiplied by its `support` from elsewhere, and its share of an
    /// estimate is its weight times its `emphasis`.
    pub(crate) fn reweigh(&mut self, support: impl Fn(&S) -> f64, emphasis: impl Fn(&S) -> f64) {
        let evidence = |member: &Member<S>| member.log_prior + member.log_likelihood;
        let best = self.members.iter().map(evidence).fold(f64::NEG_INFINITY, f64::max);
        for member in &mut self.members {
            member.weight = libm::exp(evidence(member) - best) * support(&member.settings);
            member.share = member.weight * emphasis(&member.settings);
            member.log_likelihood *= MEMORY;
        }
        let weights: f64 = self.members.iter().map(|member| member.weight).sum();
        let shares: f64 = self.members.iter().map(|member| member.share).sum();
        for member in &mut self.members {
            member.weight /= weights;
            member.share /= shares;
        }
    }
}
