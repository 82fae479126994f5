//! What can be done when the players do not fill the teams. It depends on the rules, the roster and the league.

use evenmatch_balance::Rules;
use evenmatch_import::roster::{Entry, Roster};
use evenmatch_words::{Action, Remedy};

pub(super) struct Turnout<'a> {
    pub(super) rules: &'a Rules,
    pub(super) roster: Option<&'a Roster>,
    /// A league's rule set is not changed for one game.
    pub(super) is_a_leagues: bool,
}

impl Turnout<'_> {
    /// For so many players, where more are needed.
    pub(super) fn ways_out(&self, players: usize, needed: usize) -> Vec<Remedy> {
        let add = Action::AddPlayers.among([needed - players]);
        let whole_teams = self.rules.team_size().map_or(0, |size| players / size);
        let smaller = match self.other_rules() {
            _ if players < 2 => None,
            _ if self.rules.uses_roles() && whole_teams >= 2 => {
                Some(Action::MakeWholeGames.among([whole_teams]))
            }
            Some(rules) => Some(rules),
            None if players / 2 < *self.rules.team_sizes().start() => None,
            None => Some(Action::MakeSmallerTeams.among([players / 2])),
        };
        [add].into_iter().chain(smaller).collect()
    }

    /// How to get teams of another size than the rule set's, unless asking for it is enough.
    pub(super) fn other_rules(&self) -> Option<Remedy> {
        let is_fixed = self.rules.uses_roles() && !self.rules.has_flexible_roles();
        if self.is_a_leagues {
            is_fixed.then(|| Action::PlayShortHanded.into())
        } else if self.rules.team_size().is_some() && self.is_read_by_plain() {
            Some(Action::UsePlainRules.among(["plain"]))
        } else {
            is_fixed.then(|| Action::DropRoles.among([&self.rules.name]))
        }
    }

    /// `plain` knows League's roles and tiers, and no others.
    fn is_read_by_plain(&self) -> bool {
        let plain = Rules::builtin("plain").expect("it is built in");
        let entries = self.roster.map_or(&[][..], |roster| &roster.entries);
        let has_roles = |entry: &Entry| !entry.main_roles.is_empty() || !entry.role_levels.is_empty();
        let has_tier = |entry: &Entry| entry.level.is_some_and(|level| level.rank.is_some());
        let knows_roles = self.rules.roles().iter().all(|role| plain.role_id(&role.id).is_some());
        (knows_roles || !entries.iter().any(has_roles))
            && (plain.tiers() == self.rules.tiers() || !entries.iter().any(has_tier))
    }
}
