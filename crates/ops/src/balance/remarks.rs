//! What there is to say about splits, beyond who plays where.

use evenmatch_balance::{
    Conflict, Constraint, Factor, Fit, Mismatch, NoSplit, Outcome, PartyCost, PlayerId, Points, RoleId,
    Rules, Split, Wish,
};
use evenmatch_import::roster::Roster;
use evenmatch_words::{Action, Text, say, text};
use itertools::Itertools;

use super::{Balanced, WORDS};
use crate::names::{role_name, side_name};

impl Balanced<'_> {
    /// How good the best split is known to be, and what it gives up for parties and the evening.
    pub fn remarks(&self) -> Vec<String> {
        let Outcome::Balanced(solution) = &self.teams.outcome else { return Vec::new() };
        let lang = self.voice.lang;
        let best = &solution.splits[0];
        let unranked = self.lobby.players.iter().filter(|player| player.unranked).count();
        let is_in_doubt = self.teams.roster.as_ref().is_some_and(Roster::is_in_doubt);
        let mut remarks = vec![match (solution.optimal, solution.evening_cost) {
            (true, _) if unranked > 0 || is_in_doubt => {
                say!(WORDS, lang, "optimal-over-guesses", count = unranked)
            }
            (true, None) if !best.wishes.is_empty() => say!(WORDS, lang, "optimal-with-wishes"),
            (true, None) if !self.teams.rules.uses_roles() => say!(WORDS, lang, "optimal-without-roles"),
            (true, None) => say!(WORDS, lang, "optimal"),
            (true, Some(_)) => say!(WORDS, lang, "optimal-tonight"),
            // Teams without a roster were chosen, and no search has just given up.
            (false, _) if self.teams.roster.is_none() => say!(WORDS, lang, "as-chosen"),
            (false, _) => say!(WORDS, lang, "not-proved"),
        }];
        let was_searched = solution.optimal || self.teams.roster.is_some();
        if was_searched && solution.splits.iter().all(|split| split.unfair) {
            let is_sure = solution.optimal && solution.evening_cost.is_none();
            remarks.push(say!(WORDS, lang, if is_sure { "none-fair" } else { "none-fair-found" }));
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
        remarks.extend(self.lobby.parties.iter().filter_map(|party| self.parted(party, best)));
        if solution.evening_cost.is_some_and(|cost| cost > Points::ZERO) {
            let id = if best.wishes.iter().any(|wish| wish.granted) {
                "evening-and-wish-cost"
            } else {
                "evening-cost"
            };
            remarks.push(say!(WORDS, lang, id));
        }
        if let Some(cost) = solution.wish_cost.filter(|&cost| cost > Points::ZERO) {
            remarks.push(say!(WORDS, lang, "wish-cost", cost));
        }
        if !solution.moved.is_empty() {
            remarks.push(say!(WORDS, lang, "moved", names = self.names(&solution.moved)));
        }
        remarks.extend(self.advice().iter().map(|advice| advice.say(self.voice)));
        remarks
    }

    /// The bench goes by turns, whoever came together.
    fn parted(&self, party: &[PlayerId], split: &Split) -> Option<String> {
        let (sitting, playing): (Vec<_>, Vec<_>) =
            party.iter().partition(|player| split.bench.contains(player));
        (!sitting.is_empty() && !playing.is_empty()).then(|| {
            say!(
                WORDS,
                self.voice,
                "party-parted",
                sitting = self.names(&sitting),
                playing = self.names(&playing)
            )
        })
    }

    fn party(&self, party: &PartyCost) -> String {
        party.players.iter().map(|&player| self.name(player)).join(" + ")
    }

    fn party_cost(&self, cost: &PartyCost) -> String {
        let party = self.party(cost);
        if cost.autofills > 0 {
            say!(WORDS, self.voice, "party-autofills", party, count = cost.autofills)
        } else if cost.gap > Points::ZERO {
            say!(WORDS, self.voice, "party-gap", party, gap = cost.gap)
        } else {
            say!(WORDS, self.voice, "party-lanes", party)
        }
    }

    /// Who got their wish in one split, and who did not.
    pub fn wishes(&self, split: &Split) -> Vec<String> {
        let worded = |wish: &Wish| {
            let id = if wish.apart { "wish-apart" } else { "wish-together" };
            say!(
                WORDS,
                self.voice,
                id,
                name = self.name(wish.players[0]),
                others = self.names(&wish.players[1..])
            )
        };
        let line = |(granted, id)| {
            let outcomes = split.wishes.iter().filter(|outcome| outcome.granted == granted);
            let wishes = outcomes.map(|outcome| worded(&outcome.wish)).join("; ");
            (!wishes.is_empty()).then(|| say!(WORDS, self.voice, id, wishes))
        };
        [(true, "wishes-granted"), (false, "wishes-refused")].into_iter().filter_map(line).collect()
    }

    /// What is wrong with one split: lopsided lanes, an unfair gap, a mismatch, broken constraints.
    pub fn warnings(&self, split: &Split) -> Vec<String> {
        let lopsided = split.lanes.iter().filter(|lane| lane.lopsided);
        let lanes = lopsided
            .map(|lane| {
                say!(
                    WORDS,
                    self.voice,
                    "lopsided-lane",
                    role = self.role(lane.role),
                    points = (lane.tier_gap.to_f64() * 10.0).round() / 10.0
                )
            })
            .join(", ");
        let id = if split.teams.len() > 2 { "lopsided-across" } else { "lopsided" };
        let mut warnings = Vec::from_iter((!lanes.is_empty()).then(|| say!(WORDS, self.voice, id, lanes)));
        warnings.extend(split.unfair.then(|| say!(WORDS, self.voice, "unfair")));
        warnings.extend(split.mismatches.iter().filter_map(|&mismatch| self.mismatch(split, mismatch)));
        warnings.extend(split.breaks.iter().map(|constraint| {
            say!(
                WORDS,
                self.voice,
                "breaks",
                rule = self.constraint(constraint, split.teams.len()).say(self.voice)
            )
        }));
        warnings
    }

    fn mismatch(&self, split: &Split, mismatch: Mismatch) -> Option<String> {
        let (id, side) = match mismatch {
            Mismatch::Extremes(side) => ("extremes", side),
            Mismatch::Stacked(side) => ("stacked", side),
            _ => return None,
        };
        Some(say!(WORDS, self.voice, id, team = self.side(split, side)))
    }

    /// What the players of one split should know: a role to take in turns, or how an extra player counts.
    pub fn arrangements(&self, split: &Split) -> Vec<String> {
        let rules = &self.teams.rules;
        let mut lines = Vec::new();
        for (id, _) in
            rules.role_ids().zip(rules.roles()).filter(|(_, role)| role.shared && rules.uses_roles())
        {
            let without = split.teams.iter().positions(|team| team.on_role(id).next().is_none());
            let teams = without.map(|side| self.side(split, side)).join(", ");
            lines.extend(
                (!teams.is_empty()).then(|| say!(WORDS, self.voice, "in-turns", role = self.role(id), teams)),
            );
        }
        let larger = split.teams.iter().find(|team| team.counted < team.seats.len());
        lines.extend(larger.map(|team| say!(WORDS, self.voice, "by-average", count = team.counted)));
        lines
    }

    /// What players call one team of a split.
    pub fn side(&self, split: &Split, side: usize) -> String {
        side_name(side, split.teams.len(), self.voice.lang)
    }

    /// The ways to mend the best split's mismatches.
    fn advice(&self) -> Vec<Text> {
        let rules = &self.teams.rules;
        let advice = |mismatch: &Mismatch| match mismatch {
            Mismatch::Extremes(_) if rules.rank_weight == Factor::default() => {
                Some(text!(WORDS, "advice-extremes").remedy(Action::MatchRanks.among(["lanes"])))
            }
            Mismatch::Stacked(_) => {
                let name = format!("{}-average", rules.name);
                let id =
                    if Rules::builtin_toml(&name).is_some() { "use-average-rules" } else { "write-average" };
                Some(Text::join(" ", [text!(WORDS, "advice-stacked"), text!(WORDS, id, name)]))
            }
            _ => None,
        };
        let mismatches = self.teams.outcome.splits().iter().take(1).flat_map(|split| &split.mismatches);
        mismatches.unique_by(|mismatch| std::mem::discriminant(*mismatch)).filter_map(advice).collect()
    }

    /// Why there is no split.
    pub fn conflict(&self, conflict: &Conflict) -> Text {
        match conflict {
            Conflict::TooFewPlayers { players, needed } => {
                let shortage = text!(WORDS, "too-few-players", count = players.len(), needed);
                let ways_out = self.teams.turnout().ways_out(players.len(), *needed);
                ways_out.into_iter().fold(shortage, Text::remedy)
            }
            Conflict::TooManyMustPlay { players, seats } => {
                text!(WORDS, "too-many-must-play", count = players.len(), seats)
            }
            Conflict::TooFewForRoles { roles, players, seats } if players.is_empty() => {
                text!(WORDS, "none-for-roles", roles = self.role_list(roles), seats)
            }
            Conflict::TooFewForRoles { roles, players, seats } => {
                self.crowding("too-few-for-roles", roles, players, *seats)
            }
            Conflict::TooManyForRoles { roles, players, seats } => {
                self.crowding("too-many-for-roles", roles, players, *seats)
            }
            Conflict::Constraints(constraints) => {
                let teams = match &self.teams.outcome {
                    Outcome::NoSplit(NoSplit { nearest: Some(split), .. }) => split.teams.len(),
                    _ => 2,
                };
                let rules = constraints.iter().map(|constraint| self.constraint(constraint, teams));
                Text::join(
                    "\n  - ",
                    [text!(WORDS, "cannot-all-hold", count = constraints.len())].into_iter().chain(rules),
                )
            }
            _ => text!(WORDS, "none-found").remedy(Action::SearchLonger),
        }
    }

    fn crowding(&self, id: &'static str, roles: &[RoleId], players: &[PlayerId], seats: usize) -> Text {
        text!(
            WORDS,
            id,
            roles = self.role_list(roles),
            count = players.len(),
            names = self.names(players),
            seats
        )
    }

    fn role_list(&self, roles: &[RoleId]) -> Text {
        Text::translated(|lang| roles.iter().map(|&role| role_name(&self.teams.rules, role, lang)).join("/"))
    }

    pub(super) fn constraint(&self, constraint: &Constraint, teams: usize) -> Text {
        let names = self.names(constraint.players());
        match *constraint {
            Constraint::Party(_) => text!(WORDS, "rule-party", names),
            Constraint::Apart(_) => text!(WORDS, "rule-apart", names),
            Constraint::ListedRoles(player) => {
                let player = &self.lobby[player];
                let listed = [&player.main_roles[..], &player.other_roles].concat();
                text!(WORDS, "rule-listed", names, roles = self.role_list(&listed))
            }
            Constraint::PinnedRole(_, role) => {
                text!(WORDS, "rule-pinned", names, place = self.role_list(&[role]))
            }
            Constraint::PinnedTeam(_, team) => {
                text!(
                    WORDS,
                    "rule-pinned",
                    names,
                    place = Text::translated(|lang| side_name(team, teams, lang))
                )
            }
            Constraint::LaneLimit(limit) => text!(WORDS, "rule-lane-limit", limit),
            _ => format!("{constraint:?}").into(),
        }
    }
}
