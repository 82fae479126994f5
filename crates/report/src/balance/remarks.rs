//! What there is to say about splits, beyond who plays where.

use evenmatch_balance::{Conflict, Constraint, Fit, Outcome, PartyCost, Points, RoleId, Split};
use itertools::Itertools;

use super::{Balanced, WORDS, side_name};
use crate::say;

impl Balanced<'_> {
    /// How good the best split is known to be, and what it gives up for parties and the evening.
    pub fn remarks(&self) -> Vec<String> {
        let Outcome::Balanced(solution) = self.outcome else { return Vec::new() };
        let (lang, best) = (self.lang, &solution.splits[0]);
        let mut remarks = vec![match (solution.optimal, solution.evening_cost) {
            (true, None) => say!(WORDS, lang, "optimal"),
            (true, Some(_)) => say!(WORDS, lang, "optimal-tonight"),
            (false, _) => say!(WORDS, lang, "not-proved", cost = best.cost, bound = solution.lower_bound),
        }];
        if solution.splits.iter().all(|split| split.unfair) {
            let is_sure = solution.optimal && solution.evening_cost.is_none();
            remarks.push(say!(
                WORDS,
                lang,
                if is_sure { "none-fair" } else { "none-fair-found" },
                gap = best.gap
            ));
        }
        if best.count(Fit::Autofill) > 0 {
            remarks.push(say!(WORDS, lang, "autofill-needed", count = best.count(Fit::Autofill)));
        }
        let (costly, free): (Vec<_>, Vec<_>) =
            solution.party_costs.iter().partition(|party| party.cost > Points::ZERO || party.autofills > 0);
        remarks.extend(costly.into_iter().map(|party| self.party_cost(party)));
        if !free.is_empty() {
            remarks.push(say!(
                WORDS,
                lang,
                "parties-free",
                parties = free.iter().map(|party| self.party(party)).join(", ")
            ));
        }
        let evening_cost = solution.evening_cost.filter(|&cost| cost != Points::ZERO);
        remarks.extend(evening_cost.map(|cost| say!(WORDS, lang, "evening-cost", cost)));
        if !solution.moved.is_empty() {
            remarks.push(say!(WORDS, lang, "moved", names = self.names(&solution.moved)));
        }
        remarks
    }

    fn party(&self, party: &PartyCost) -> String {
        party.players.iter().map(|&player| self.name(player)).join(" + ")
    }

    fn party_cost(&self, cost: &PartyCost) -> String {
        let party = self.party(cost);
        if cost.autofills > 0 {
            say!(WORDS, self.lang, "party-autofills", party, count = cost.autofills)
        } else if cost.gap > Points::ZERO {
            say!(WORDS, self.lang, "party-gap", party, gap = cost.gap, cost = cost.cost)
        } else {
            say!(WORDS, self.lang, "party-lanes", party, cost = cost.cost)
        }
    }

    /// The key to a split's marks, its bench and its warnings.
    pub(super) fn split_remarks(&self, split: &Split) -> Vec<String> {
        let marked = |(fit, id)| {
            let players = split.seats().filter(|seat| seat.fit == fit).map(|seat| seat.player).collect_vec();
            (!players.is_empty()).then(|| say!(WORDS, self.lang, id, names = self.names(&players)))
        };
        let keys = [(Fit::OffRole, "off-role"), (Fit::Autofill, "autofilled")].into_iter().filter_map(marked);
        keys.chain(self.bench_remark(split)).chain(self.warnings(split)).collect()
    }

    pub(super) fn bench_remark(&self, split: &Split) -> Option<String> {
        (!split.bench.is_empty()).then(|| say!(WORDS, self.lang, "bench", names = self.names(&split.bench)))
    }

    /// What is wrong with one split: lopsided lanes, an unfair gap, broken constraints.
    pub fn warnings(&self, split: &Split) -> Vec<String> {
        let lopsided = split.lanes.iter().filter(|lane| lane.lopsided);
        let lanes = lopsided
            .map(|lane| {
                say!(
                    WORDS,
                    self.lang,
                    "lopsided-lane",
                    role = self.role(lane.role),
                    points = (lane.tier_gap.to_f64() * 10.0).round() / 10.0
                )
            })
            .join(", ");
        let id = if split.teams.len() > 2 { "lopsided-across" } else { "lopsided" };
        let mut warnings = Vec::from_iter((!lanes.is_empty()).then(|| say!(WORDS, self.lang, id, lanes)));
        warnings.extend(split.unfair.then(|| say!(WORDS, self.lang, "unfair")));
        warnings.extend(split.breaks.iter().map(|constraint| {
            say!(WORDS, self.lang, "breaks", rule = self.constraint(constraint, split.teams.len()))
        }));
        warnings
    }

    /// Why there is no split.
    pub fn conflict(&self, conflict: &Conflict) -> String {
        let lang = self.lang;
        let roles = |roles: &[RoleId]| roles.iter().map(|&role| self.role(role)).join("/");
        match conflict {
            Conflict::TooFewPlayers { players, needed } => {
                say!(WORDS, lang, "too-few-players", count = players.len(), needed)
            }
            Conflict::TooManyMustPlay { players, seats } => {
                say!(WORDS, lang, "too-many-must-play", count = players.len(), seats)
            }
            Conflict::TooFewForRoles { roles: set, players, seats } if players.is_empty() => {
                say!(WORDS, lang, "none-for-roles", roles = roles(set), seats)
            }
            Conflict::TooFewForRoles { roles: set, players, seats } => {
                say!(
                    WORDS,
                    lang,
                    "too-few-for-roles",
                    roles = roles(set),
                    count = players.len(),
                    names = self.names(players),
                    seats
                )
            }
            Conflict::TooManyForRoles { roles: set, players, seats } => {
                say!(
                    WORDS,
                    lang,
                    "too-many-for-roles",
                    roles = roles(set),
                    count = players.len(),
                    names = self.names(players),
                    seats
                )
            }
            Conflict::Constraints(constraints) => {
                let Outcome::NoSplit(evenmatch_balance::NoSplit { nearest, .. }) = self.outcome else {
                    return String::new();
                };
                let teams = nearest.as_ref().map_or(2, |split| split.teams.len());
                let rules = constraints
                    .iter()
                    .map(|constraint| format!("\n  - {}", self.constraint(constraint, teams)));
                say!(WORDS, lang, "cannot-all-hold", count = constraints.len()) + &rules.collect::<String>()
            }
            _ => say!(WORDS, lang, "none-found"),
        }
    }

    pub(super) fn constraint(&self, constraint: &Constraint, teams: usize) -> String {
        let (lang, names) = (self.lang, self.names(constraint.players()));
        match *constraint {
            Constraint::Party(_) => say!(WORDS, lang, "rule-party", names),
            Constraint::Apart(_) => say!(WORDS, lang, "rule-apart", names),
            Constraint::ListedRoles(player) => {
                let listed = self.lobby[player].main_roles.iter().chain(&self.lobby[player].other_roles);
                say!(WORDS, lang, "rule-listed", names, roles = listed.map(|&role| self.role(role)).join("/"))
            }
            Constraint::PinnedRole(_, role) => {
                say!(WORDS, lang, "rule-pinned", names, place = self.role(role))
            }
            Constraint::PinnedTeam(_, team) => {
                say!(WORDS, lang, "rule-pinned", names, place = side_name(team, teams, lang))
            }
            Constraint::LaneLimit(limit) => say!(WORDS, lang, "rule-lane-limit", limit),
            _ => format!("{constraint:?}"),
        }
    }
}
