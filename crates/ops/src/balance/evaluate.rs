//! Measuring teams that were made by hand.

use std::cmp::Reverse;
use std::iter::repeat_n;

use evenmatch_balance::{Lean, RoleId, Rules, evaluate};
use evenmatch_import::roster::{Entry, Vocabulary};
use evenmatch_words::{Code, Result, problem};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Teams;
use super::steering::leaning;
use crate::names::find_role;
use crate::roster::{self, RosterPlayer};
use crate::rules::RulesChoice;
use crate::{Describe, Document, schema};

/// Teams that were made by hand.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Seating {
    /// The players as rows.
    pub players: Vec<RosterPlayer>,
    /// Or else, with no rows, a roster as text.
    #[schema(value_type = Option<String>)]
    pub roster: Option<Document>,
    /// The name of a built-in rule set, or TOML. By default `lol`.
    #[schema(value_type = Option<String>)]
    pub rules: Option<RulesChoice>,
    /// What to put first in the cost.
    #[schema(value_type = Option<schema::Lean>)]
    pub lean: Option<Lean>,
    /// Whoever is in none sits out.
    pub teams: Vec<Vec<NamedSeat>>,
}

/// One player in a team.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedSeat {
    /// As the roster has it.
    pub name: String,
    /// The role, in a game that has roles. By default the seats follow the order of the rule set or, where
    /// slots may vary, each has the player's own.
    pub role: Option<String>,
}

impl Seating {
    /// The teams as the only split.
    pub fn run(self) -> Result<Teams> {
        let rules = leaning(roster::rules_for(self.rules, self.roster.as_ref()).load()?, self.lean);
        let rows = (self.roster.is_none() || !self.players.is_empty()).then_some(&self.players[..]);
        let roster = roster::take(self.roster.as_ref(), rows, &rules)?;
        if self.teams.iter().map(Vec::len).sum::<usize>() > roster.entries.len() {
            return Err(problem!(TooMany, limit = roster.entries.len()));
        }
        let vocabulary = Vocabulary::new(&rules);
        let lineup = rules.role_ids().filter(|_| rules.uses_roles() && !rules.has_flexible_roles());
        let lineup = lineup.flat_map(|id| repeat_n(id, rules.roles()[id.index()].slots)).collect::<Vec<_>>();
        let seat = |(place, seat): (usize, &NamedSeat)| {
            let role = seat.role.as_deref().map(|word| find_role(word, &rules, &vocabulary)).transpose()?;
            let player = roster::find(&roster, &seat.name)?;
            Ok((
                player,
                role.or(lineup.get(place).copied()).or_else(|| usual_role(&roster.entries[player.0], &rules)),
            ))
        };
        let teams: Vec<Vec<_>> = self
            .teams
            .iter()
            .map(|team| team.iter().enumerate().map(seat).collect())
            .collect::<Result<_>>()?;
        let lobby = roster.lobby();
        let split = evaluate(&rules, &lobby, &teams).map_err(|fault| fault.problem(Code::BadSeating))?;
        let notes = roster.notes().iter().map(Describe::describe).collect();
        let teams = Teams::of(rules, lobby, vec![split], false).expect("there is one split");
        Ok(Teams { roster: Some(roster), notes, ..teams })
    }
}

/// Where slots may vary, a seat's place says nothing. A player without a role takes the roomiest.
fn usual_role(entry: &Entry, rules: &Rules) -> Option<RoleId> {
    let roomiest = || rules.role_ids().min_by_key(|role| Reverse(rules.roles()[role.index()].most_slots()));
    let own = entry.pinned_role.or(entry.main_roles.first().copied());
    own.or_else(roomiest).filter(|_| rules.has_flexible_roles())
}
