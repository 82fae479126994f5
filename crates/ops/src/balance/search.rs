//! The one way from a roster and its steering to teams.

use std::sync::Arc;

use evenmatch_balance::{Listing, Lobby, LobbyError, Options, Outcome, Rules};
use evenmatch_import::roster::Roster;
use evenmatch_words::{Action, Code, Problem, Result, Text, problem, text};

use super::steering::leaning;
use super::turnout::Turnout;
use super::{Steering, Teams, WORDS};
use crate::{Describe, Host};

/// A lobby up to this size is searched to its end in a few milliseconds.
const QUICK_PLAYERS: usize = 12;
/// Two teams of up to this many in all seldom take a millisecond.
const INSTANT_PLAYERS: usize = 10;

/// A balance that has been checked, and is ready to run.
pub struct Search {
    /// The roster, with the changes for this game.
    pub roster: Roster,
    /// Its players, as they will be balanced.
    pub lobby: Lobby,
    /// How to search.
    pub options: Options,
    /// What was skipped or assumed so far.
    pub notes: Vec<Text>,
    /// Whether the rules are a league's.
    pub is_a_leagues: bool,
    /// The only split to keep, counted from 1.
    pub(super) pick: Option<usize>,
    rules: Arc<Rules>,
    most_games: usize,
}

impl Search {
    /// Whether a lobby of so many players is balanced too soon to need a turn of its own.
    pub fn is_quick(players: usize, steering: &Steering) -> bool {
        players <= QUICK_PLAYERS && !steering.all && steering.time_limit.is_none()
    }

    /// Whether it is one small game with fixed slots, which takes about as long as handing it to another thread.
    pub fn is_instant(&self) -> bool {
        let players = self.lobby.players.len();
        let team_size = self.options.team_size.or(self.rules.team_size());
        let is_one_game = team_size.is_some_and(|size| players.div_ceil(2) <= size);
        is_one_game
            && players <= INSTANT_PLAYERS
            && !self.rules.has_flexible_roles()
            && self.options.listing != Listing::All
            // Showing that players cannot all be kept apart can take a look at every game.
            && self.lobby.apart.is_empty()
            && self.options.earlier.is_empty()
    }

    /// Applies the steering to a roster.
    pub fn new(rules: Arc<Rules>, mut roster: Roster, steering: &Steering, host: &Host) -> Result<Self> {
        let rules = leaning(rules, steering.lean);
        steering.amend(&mut roster, &rules)?;
        Ok(Self {
            lobby: roster.lobby(),
            options: steering.options(host)?,
            notes: roster.notes().iter().map(Describe::describe).collect(),
            is_a_leagues: false,
            pick: None,
            most_games: host.limits.games,
            roster,
            rules,
        })
    }

    /// Searches. A lobby without a valid split is no problem: the outcome says why.
    pub fn run(self) -> Result<Teams> {
        let Self { roster, lobby, options, mut notes, is_a_leagues, pick, rules, most_games } = self;
        let found = evenmatch_balance::balance(&rules, &lobby, &options);
        let mut outcome = found.map_err(|fault| {
            let turnout = Turnout { rules: &rules, roster: Some(&roster), is_a_leagues };
            let remedy = matches!(fault, LobbyError::FixedTeamSize { .. }).then(|| turnout.other_rules());
            remedy.flatten().into_iter().fold(fault.problem(Code::BadLobby), Problem::with)
        })?;
        if outcome.splits().len() > most_games {
            return Err(LobbyError::TooManyGames { limit: most_games }.problem(Code::BadLobby));
        }
        if let (Some(number), Outcome::Balanced(solution)) = (pick, &mut outcome) {
            let picked = number.checked_sub(1).and_then(|index| solution.only(index));
            let count = solution.splits.len();
            *solution = picked.ok_or_else(|| problem!(NoSuchSplit, count).with(Action::RepeatTop))?;
        }
        let teams = outcome.splits().first().map_or(0, |split| split.teams.len());
        if options.teams.is_none() && !teams.is_multiple_of(2) {
            notes.push(text!(WORDS, "spare-team", teams).remedy(Action::MakeWholeGames.among([teams - 1])));
        }
        let seed = options.seed;
        Ok(Teams {
            rules,
            lobby,
            outcome,
            seed,
            roster: Some(roster),
            win_chances: Vec::new(),
            notes,
            is_a_leagues,
        })
    }
}
