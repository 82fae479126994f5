//! The outcome of a balance, as text, chat or CSV.

mod answer;
mod chat;
mod figures;
mod text;

use evenmatch_balance::{Fit, Points, Seat, Split};
use evenmatch_ops::balance::{Balanced, Teams};
use evenmatch_ops::names::rank_name;
use evenmatch_words::{Catalog, Voice, catalog, say};
use itertools::Itertools;

pub use self::answer::{Balance, Evaluated};
use crate::safe::{self, Cell};

static WORDS: Catalog = catalog!("balance");

/// Lays teams out for one user.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    balanced: Balanced<'a>,
}

impl<'a> Layout<'a> {
    /// In a door's voice.
    pub fn new(teams: &'a Teams, voice: impl Into<Voice>) -> Self {
        Self { balanced: teams.told(voice) }
    }
}

impl Layout<'_> {
    /// A row for each player of each split, the bench included.
    pub fn csv(&self) -> String {
        let header = ["split", "team", "role", "name", "strength", "fit", "team_strength", "gap", "cost"];
        let rows = (1usize..).zip(self.balanced.teams.outcome.splits()).flat_map(|(number, split)| {
            let seats = (1usize..)
                .zip(&split.teams)
                .flat_map(|(side, team)| team.seats.iter().map(move |seat| (side, team, seat)));
            let playing = seats.map(move |(side, team, seat)| -> Vec<Cell> {
                let role = seat.role.map_or("", |role| &self.balanced.teams.rules.roles()[role.index()].id);
                let numbers = [team.strength, split.gap, split.cost].map(|points| points.to_f64().into());
                let fit = match seat.fit {
                    Fit::Main => "main",
                    Fit::OffRole => "off-role",
                    Fit::Autofill => "autofill",
                };
                let player = [
                    number.into(),
                    side.into(),
                    role.into(),
                    self.balanced.name(seat.player).into(),
                    seat.strength.to_f64().into(),
                    fit.into(),
                ];
                player.into_iter().chain(numbers).collect()
            });
            let benched = split.bench.iter().map(move |&id| {
                [number.into()]
                    .into_iter()
                    .chain(["bench", "", self.balanced.name(id), "", "", "", "", ""].map(Cell::from))
                    .collect()
            });
            playing.chain(benched)
        });
        safe::csv(&header, rows)
    }

    /// A player's tier on their role as the roster gave it, with any adjustment. A plain number is
    /// left out where it is also the strength.
    fn tier(&self, seat: &Seat) -> Option<String> {
        let entry = self.balanced.teams.roster.as_ref()?.entries.get(seat.player.0)?;
        let level = seat.role.and_then(|role| entry.role_levels.get(&role)).or(entry.level.as_ref());
        let is_adjusted = entry.adjustment != Points::ZERO;
        let tier = match level.map(|level| (level.rank, level.points)) {
            None => say!(WORDS, self.balanced.voice, "unranked"),
            Some((Some(rank), _)) => rank_name(rank, &self.balanced.teams.rules, self.balanced.voice.lang),
            Some((None, points)) if seat.role.is_some() || is_adjusted => points.to_string(),
            Some(_) => return None,
        };
        Some(if is_adjusted { format!("{tier} {:+}", entry.adjustment) } else { tier })
    }

    fn win_chance(&self, index: usize) -> Option<String> {
        let blue = (self.balanced.teams.win_chances.get(index)? * 100.0).round();
        Some(say!(WORDS, self.balanced.voice, "win-chance", blue, red = 100.0 - blue))
    }

    /// The key to a split's marks, its bench, its wishes and its warnings.
    fn split_remarks(&self, split: &Split) -> Vec<String> {
        let marked = |(fit, id)| {
            let players = split.seats().filter(|seat| seat.fit == fit).map(|seat| seat.player).collect_vec();
            (!players.is_empty())
                .then(|| say!(WORDS, self.balanced.voice, id, names = self.balanced.names(&players)))
        };
        let keys = [(Fit::OffRole, "off-role"), (Fit::Autofill, "autofilled")].into_iter().filter_map(marked);
        keys.chain(self.closing_lines(split)).collect()
    }

    fn closing_lines(&self, split: &Split) -> impl Iterator<Item = String> {
        self.bench_remark(split)
            .into_iter()
            .chain(self.balanced.arrangements(split))
            .chain(self.balanced.wishes(split))
            .chain(self.balanced.warnings(split))
    }

    fn bench_remark(&self, split: &Split) -> Option<String> {
        (!split.bench.is_empty())
            .then(|| say!(WORDS, self.balanced.voice, "bench", names = self.balanced.names(&split.bench)))
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
