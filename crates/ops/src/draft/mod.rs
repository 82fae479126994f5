//! A captains' draft with no league. The request has every pick so far, so nothing is kept between two.

mod shape;
mod view;

use evenmatch_balance::{Attendance, Rules};
use evenmatch_import::roster::Roster;
use evenmatch_league::cup::{Cup, CupEntrant, Field, Forming, PickOrder, Price, choose_captains};
use evenmatch_league::{Odds, PlayerId};
use evenmatch_words::{Catalog, Code, Problem, Result, catalog, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

pub use self::shape::{Shape, check_headcount, check_team_count, check_team_size, drop_spare_reserves};
pub use self::view::Drafted;
use crate::Document;
use crate::names::quoted;
use crate::roster::{self, RosterPlayer};
use crate::rules::RulesChoice;

static WORDS: Catalog = catalog!("draft");

/// With no games to learn from, no chance is given.
const NO_ODDS: Odds = Odds { slope: 0.0, usual_points: 0.0, size_power: 0.0, usual_size: None };

/// A roster, and its draft so far.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DraftRequest {
    /// A roster as text, in any form that people write.
    #[schema(value_type = Option<String>)]
    pub roster: Option<Document>,
    /// Or else the players as rows.
    pub players: Option<Vec<RosterPlayer>>,
    /// The name of a built-in rule set, or TOML. By default `lol`.
    #[schema(value_type = Option<String>)]
    pub rules: Option<RulesChoice>,
    /// How many teams. By default one for each captain, and at least two.
    pub teams: Option<usize>,
    /// Players in a team, where the game leaves that open. By default everybody plays.
    pub team_size: Option<usize>,
    /// In the order in which they pick. By default those whom the roster marks. Any that are lacking are proposed.
    pub captains: Vec<String>,
    /// The order of picks. By default a snake.
    pub order: PickOrder,
    /// Those who have been picked, in order.
    pub picks: Vec<String>,
}

impl DraftRequest {
    /// Makes the picks, and says how the draft then stands.
    pub fn run(self) -> Result<Drafted> {
        let rules = roster::rules_for(self.rules.clone(), self.roster.as_ref()).load()?;
        let roster = roster::take(self.roster.as_ref(), self.players.as_deref(), &rules)?;
        check_headcount(self.captains.len().max(self.picks.len()))?;
        let (mut cup, field) = self.begin(&roster, &rules)?;
        for name in &self.picks {
            let not_free = |_| Problem::new(Code::BadMove, text!(WORDS, "not-free", name = quoted(name)));
            cup.pick(None, find(&roster, name)?).map_err(not_free)?;
        }
        Ok(Drafted::of(&cup, &field, &roster))
    }

    fn begin(&self, roster: &Roster, rules: &Rules) -> Result<(Cup, Field)> {
        let entry = |id: &PlayerId| &roster.entries[id.index()];
        let everyone = (0..roster.entries.len() as u32).map(PlayerId);
        let mut present = everyone.filter(|id| entry(id).attendance != Attendance::MustSit).collect_vec();
        let mut captains: Vec<_> = self.captains.iter().map(|name| find(roster, name)).try_collect()?;
        if let Some(twice) = captains.iter().duplicates().next() {
            return Err(problem!(RepeatedPlayer, name = entry(twice).name));
        }
        if let Some(absent) = captains.iter().find(|captain| !present.contains(captain)) {
            return Err(Problem::new(
                Code::NotHere,
                text!(WORDS, "not-a-captain", name = entry(absent).name),
            ));
        }
        if captains.is_empty() {
            captains.extend(present.iter().filter(|id| entry(id).captain));
        }

        let teams = self.teams.unwrap_or(captains.len().max(2));
        let names = captains.iter().map(|id| &entry(id).name).collect_vec();
        let seats = Shape { teams, size: self.team_size.or(rules.team_size()) }.seats(
            present.len(),
            &names,
            rules,
        )?;
        let is_reserve =
            |id: &PlayerId| entry(id).attendance == Attendance::Reserve && !captains.contains(id);
        drop_spare_reserves(&mut present, seats, is_reserve);
        check_headcount(present.len())?;

        let lobby = roster.lobby();
        let players = present.iter().map(|&id| (id, lobby.players[id.index()].clone()));
        let field = Field::new(rules.clone(), players, NO_ODDS);
        if self.captains.len() != teams {
            captains = choose_captains(&field, &captains, teams, seats, self.order);
        }
        let cup = Cup {
            forming: Forming::Draft(self.order),
            entrants: present.iter().map(|&player| CupEntrant { player, price: Price::default() }).collect(),
            teams: self.order.teams(&captains, seats),
            ..Cup::default()
        };
        Ok((cup, field))
    }
}

/// A player's id is their place on the roster.
fn find(roster: &Roster, name: &str) -> Result<PlayerId> {
    Ok(PlayerId(roster::find(roster, name)?.0 as u32))
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
