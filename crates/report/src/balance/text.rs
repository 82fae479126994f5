//! Splits for a terminal.

use evenmatch_balance::{Fit, Outcome, Seat, Split};
use evenmatch_words::say;
use itertools::Itertools;

use super::figures::Figures;
use super::{Layout, WORDS};
use crate::table::{
    Align::{Left, Right},
    Table,
};

impl Layout<'_> {
    /// Every split with its lanes face to face, then what is known about the best.
    pub fn text(&self) -> String {
        let mut blocks = Vec::new();
        match &self.balanced.teams.outcome {
            Outcome::Balanced(solution) => {
                for (index, split) in solution.splits.iter().enumerate() {
                    blocks.push(self.split_text(
                        say!(WORDS, self.balanced.voice, "split", number = index + 1),
                        split,
                        self.win_chance(index),
                    ));
                }
            }
            Outcome::NoSplit(no_split) => {
                blocks.push(self.balanced.conflict(&no_split.conflict).say(self.balanced.voice) + "\n");
                blocks.extend(
                    no_split.nearest.iter().map(|split| {
                        self.split_text(say!(WORDS, self.balanced.voice, "nearest"), split, None)
                    }),
                );
            }
        }
        blocks.push(self.footer().join("\n") + "\n");
        blocks.join("\n")
    }

    /// The first split alone, as for teams that were made by hand.
    pub fn first_split(&self) -> String {
        let title = say!(WORDS, self.balanced.voice, "split", number = 1);
        self.balanced
            .teams
            .outcome
            .splits()
            .iter()
            .take(1)
            .map(|split| self.split_text(title.clone(), split, None))
            .collect()
    }

    /// The remarks, and the seed that repeats the result.
    pub fn footer(&self) -> Vec<String> {
        let seed = say!(
            WORDS,
            self.balanced.voice,
            "seed",
            seed = self.balanced.teams.seed,
            rules = self.balanced.teams.rules.name
        );
        self.balanced.remarks().into_iter().chain([seed]).collect()
    }

    fn split_text(&self, title: String, split: &Split, win_chance: Option<String>) -> String {
        let mut facts = vec![say!(WORDS, self.balanced.voice, "gap", gap = Figures::HUNDREDTHS.gap(split))];
        let uses_roles = self.balanced.teams.rules.uses_roles();
        if uses_roles || split.cost != split.gap {
            facts.push(say!(WORDS, self.balanced.voice, "cost", cost = split.cost));
        }
        if uses_roles {
            facts.push(say!(
                WORDS,
                self.balanced.voice,
                "on-main",
                count = split.count(Fit::Main),
                of = split.seats().count()
            ));
        }
        facts.extend(win_chance);
        let table = if split.teams.len() == 2 { self.face_to_face(split) } else { self.team_by_team(split) }
            .to_string();
        let body = table.lines().map(str::to_owned).chain(self.split_remarks(split));
        format!(
            "{title}: {}\n{}",
            facts.join(", "),
            body.map(|line| format!("{}\n", format!("  {line}").trim_end())).join("")
        )
    }

    fn face_to_face(&self, split: &Split) -> Table {
        let mut table = Table::new([Left, Left, Left, Right, Left, Right, Left, Left]);
        let [blue, red] = [0, 1].map(|side| {
            (self.balanced.side(split, side), format!("{:.2}", Figures::HUNDREDTHS.total(&split.teams[side])))
        });
        table.row(["", &blue.0, "", &blue.1, "vs", &red.1, &red.0]);
        let roles = split.seats().map(|seat| seat.role).sorted().dedup();
        let on_role =
            |side: usize, role| split.teams[side].seats.iter().filter(move |seat| seat.role == role);
        for pair in roles.flat_map(|role| on_role(0, role).zip_longest(on_role(1, role))) {
            let [role, ..] = self.cells(pair.clone().into_left());
            let [_, blue_name, blue_tier, blue_strength] =
                pair.clone().left().map(|seat| self.cells(seat)).unwrap_or_default();
            let [_, red_name, red_tier, red_strength] =
                pair.right().map(|seat| self.cells(seat)).unwrap_or_default();
            table.row([
                role,
                blue_name,
                blue_tier,
                blue_strength,
                String::new(),
                red_strength,
                red_name,
                red_tier,
            ]);
        }
        table
    }

    fn team_by_team(&self, split: &Split) -> Table {
        let mut table = Table::new([Left, Left, Left, Left, Right]);
        for (side, team) in split.teams.iter().enumerate() {
            table.row([
                self.balanced.side(split, side),
                String::new(),
                String::new(),
                String::new(),
                format!("{:.2}", Figures::HUNDREDTHS.total(team)),
            ]);
            for seat in &team.seats {
                table.row([String::new()].into_iter().chain(self.cells(seat)));
            }
        }
        table
    }

    /// Role, name, tier and strength.
    fn cells(&self, seat: &Seat) -> [String; 4] {
        let mark = match seat.fit {
            Fit::Main => "",
            Fit::OffRole => " *",
            Fit::Autofill => " !",
        };
        [
            seat.role.map_or("", |role| self.balanced.role(role)).to_owned(),
            format!("{}{mark}", self.balanced.name(seat.player)),
            self.tier(seat).unwrap_or_default(),
            format!("{:.2}", Figures::HUNDREDTHS.seat(seat.strength)),
        ]
    }
}
