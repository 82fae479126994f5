//! The outcome of a balance, as text, chat, CSV or JSON.

mod chat;
mod errors;
mod remarks;
mod text;
pub mod view;

use evenmatch_balance::{Lobby, Outcome, PlayerId, RoleId, Rules, Seat, Split};
use evenmatch_import::roster::Roster;
use itertools::Itertools;

use crate::safe::{self, Cell};
use crate::words::Catalog;
use crate::{Lang, catalog, say};

static WORDS: Catalog = catalog!("balance");

/// An outcome with everything that is needed to show it.
#[derive(Clone, Copy)]
pub struct Balanced<'a> {
    /// The rules that it was found under.
    pub rules: &'a Rules,
    /// The lobby that was balanced.
    pub lobby: &'a Lobby,
    /// What came of it.
    pub outcome: &'a Outcome,
    /// The seed that repeats it.
    pub seed: u64,
    /// The roster that the lobby came from, to show tiers as they were written.
    pub roster: Option<&'a Roster>,
    /// The first team's chance of winning, for each split, where it is known.
    pub win_chances: &'a [f64],
    /// The language of the words.
    pub lang: Lang,
}

impl Balanced<'_> {
    /// A row for each player of each split, the bench included.
    pub fn csv(&self) -> String {
        let header = ["split", "team", "role", "name", "strength", "fit", "team_strength", "gap", "cost"];
        let rows = (1usize..).zip(self.outcome.splits()).flat_map(|(number, split)| {
            let seats = (1usize..)
                .zip(&split.teams)
                .flat_map(|(side, team)| team.seats.iter().map(move |seat| (side, team, seat)));
            let playing = seats.map(move |(side, team, seat)| -> Vec<Cell> {
                let role = seat.role.map_or("", |role| &self.rules.roles()[role.index()].id);
                let numbers = [team.strength, split.gap, split.cost].map(|points| points.to_f64().into());
                let fit = match seat.fit {
                    evenmatch_balance::Fit::Main => "main",
                    evenmatch_balance::Fit::OffRole => "off-role",
                    evenmatch_balance::Fit::Autofill => "autofill",
                };
                let player = [
                    number.into(),
                    side.into(),
                    role.into(),
                    self.name(seat.player).into(),
                    seat.strength.to_f64().into(),
                    fit.into(),
                ];
                player.into_iter().chain(numbers).collect()
            });
            let benched = split.bench.iter().map(move |&id| {
                [number.into()]
                    .into_iter()
                    .chain(["bench", "", self.name(id), "", "", "", "", ""].map(Cell::from))
                    .collect()
            });
            playing.chain(benched)
        });
        safe::csv(&header, rows)
    }

    fn name(&self, player: PlayerId) -> &str {
        &self.lobby[player].name
    }

    fn names(&self, players: &[PlayerId]) -> String {
        players.iter().map(|&player| self.name(player)).join(", ")
    }

    fn role(&self, role: RoleId) -> &str {
        role_name(self.rules, role, self.lang)
    }

    fn side(&self, split: &Split, side: usize) -> String {
        side_name(side, split.teams.len(), self.lang)
    }

    /// A player's tier on their role, as the roster gave it.
    fn tier(&self, seat: &Seat) -> Option<String> {
        let entry = self.roster?.entries.get(seat.player.0)?;
        Some(crate::roster::tier_of(entry, seat.role, self.rules, self.lang)).filter(|tier| !tier.is_empty())
    }

    fn win_chance(&self, index: usize) -> Option<String> {
        let blue = (self.win_chances.get(index)? * 100.0).round();
        Some(say!(WORDS, self.lang, "win-chance", blue, red = 100.0 - blue))
    }
}

/// What players call a role.
pub fn role_name(rules: &Rules, role: RoleId, lang: Lang) -> &str {
    let role = &rules.roles()[role.index()];
    role.ko.as_ref().filter(|_| lang == Lang::Ko).or(role.en.as_ref()).unwrap_or(&role.id)
}

/// Blue or red of two teams, and a number of more.
pub fn side_name(side: usize, teams: usize, lang: Lang) -> String {
    match (side, teams) {
        (0, 2) => say!(WORDS, lang, "blue"),
        (1, 2) => say!(WORDS, lang, "red"),
        _ => say!(WORDS, lang, "team", number = side + 1),
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
