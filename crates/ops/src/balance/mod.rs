//! Fair teams for a roster. A league's balance runs the same [`Search`] with the same [`Steering`].

mod evaluate;
mod remarks;
mod request;
mod search;
mod steering;
pub mod teammatch;
mod turnout;
pub mod view;

use std::sync::Arc;

use evenmatch_balance::{Lobby, Outcome, PlayerId, RoleId, Rules, Solution, Split};
use evenmatch_import::roster::Roster;
use evenmatch_words::{Catalog, Code, Problem, Text, Voice, catalog};
use itertools::Itertools;

pub use self::evaluate::{NamedSeat, Seating};
pub use self::request::RosterBalanceRequest;
pub use self::search::Search;
pub use self::steering::Steering;
use self::turnout::Turnout;
use crate::names::role_name;

pub(crate) static WORDS: Catalog = catalog!("balance");

/// Splits, or the reason why there are none, with everything that is needed to show them.
#[derive(Clone, Debug)]
pub struct Teams {
    /// The rules that they were found under.
    pub rules: Arc<Rules>,
    /// The lobby that was balanced.
    pub lobby: Lobby,
    /// What came of it.
    pub outcome: Outcome,
    /// The seed that repeats it.
    pub seed: u64,
    /// The roster that the lobby came from, to show tiers as they were written.
    pub roster: Option<Roster>,
    /// The first of two teams' chance of winning, for each split, where it is known.
    pub win_chances: Vec<f64>,
    /// What was skipped or assumed.
    pub notes: Vec<Text>,
    /// Whether the rules are a league's.
    pub is_a_leagues: bool,
}

impl Teams {
    /// Splits that no search has just found. `None` if there are none.
    pub fn of(rules: Arc<Rules>, lobby: Lobby, splits: Vec<Split>, optimal: bool) -> Option<Self> {
        let outcome = Outcome::Balanced(Solution::from_splits(splits, optimal)?);
        Some(Self {
            rules,
            lobby,
            outcome,
            seed: 0,
            roster: None,
            win_chances: Vec::new(),
            notes: Vec::new(),
            is_a_leagues: false,
        })
    }

    fn turnout(&self) -> Turnout<'_> {
        Turnout { rules: &self.rules, roster: self.roster.as_ref(), is_a_leagues: self.is_a_leagues }
    }

    /// As one user is told them.
    pub fn told(&self, voice: impl Into<Voice>) -> Balanced<'_> {
        Balanced { teams: self, lobby: &self.lobby, voice: voice.into() }
    }

    /// The lack of a valid split as a problem, for a caller that has no other way to show it.
    pub fn no_split(&self) -> Option<Problem> {
        let Outcome::NoSplit(none) = &self.outcome else { return None };
        // The text has no language yet, so any voice gives the same.
        Some(Problem::new(Code::NoSplit, self.told(evenmatch_words::Lang::En).conflict(&none.conflict)))
    }
}

/// [`Teams`] on their way to one user.
#[derive(Clone, Copy)]
pub struct Balanced<'a> {
    /// The teams.
    pub teams: &'a Teams,
    /// Where names come from. A chat has a copy in which they cannot ping.
    pub lobby: &'a Lobby,
    /// How the user is spoken to.
    pub voice: Voice,
}

impl Balanced<'_> {
    /// A player's name.
    pub fn name(&self, player: PlayerId) -> &str {
        &self.lobby[player].name
    }

    /// Several names, with commas between them.
    pub fn names(&self, players: &[PlayerId]) -> String {
        players.iter().map(|&player| self.name(player)).join(", ")
    }

    /// What players call a role.
    pub fn role(&self, role: RoleId) -> &str {
        role_name(&self.teams.rules, role, self.voice.lang)
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
