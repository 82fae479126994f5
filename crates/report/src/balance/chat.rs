//! Splits to paste into Discord or KakaoTalk: short lines, no columns and no markup.

use evenmatch_balance::{Fit, Outcome, Split};
use itertools::Itertools;

use super::{Balanced, WORDS};
use crate::{safe, say};

impl Balanced<'_> {
    /// Every split, numbered if there are several.
    pub fn chat(&self) -> String {
        self.with_chat_names(|balanced| match balanced.outcome {
            Outcome::Balanced(solution) if solution.splits.len() == 1 => {
                balanced.split_chat(&solution.splits[0], Some(0))
            }
            Outcome::Balanced(solution) => {
                let numbered = |(index, split): (usize, &Split)| {
                    format!(
                        "[{}]\n{}",
                        say!(WORDS, self.lang, "split", number = index + 1),
                        balanced.split_chat(split, Some(index))
                    )
                };
                solution.splits.iter().enumerate().map(numbered).join("\n")
            }
            Outcome::NoSplit(no_split) => {
                let nearest = no_split.nearest.iter().map(|split| {
                    format!("\n[{}]\n{}", say!(WORDS, self.lang, "nearest"), balanced.split_chat(split, None))
                });
                format!("{}\n{}", balanced.conflict(&no_split.conflict), nearest.collect::<String>())
            }
        })
    }

    /// One split of this lobby by itself. `index` is its place among the win chances, if it has one.
    pub fn chat_of(&self, split: &Split, index: Option<usize>) -> String {
        self.with_chat_names(|balanced| balanced.split_chat(split, index))
    }

    /// Names are made safe once, here, so that no message can miss it.
    fn with_chat_names(&self, write: impl FnOnce(&Balanced<'_>) -> String) -> String {
        let mut lobby = self.lobby.clone();
        lobby.players.iter_mut().for_each(|player| player.name = safe::chat(&player.name));
        write(&Balanced { lobby: &lobby, ..*self })
    }

    fn split_chat(&self, split: &Split, index: Option<usize>) -> String {
        let mut lines = Vec::new();
        for (side, team) in split.teams.iter().enumerate() {
            let badge = if split.teams.len() == 2 { ["🔵 ", "🔴 "][side] } else { "" };
            let title = format!(
                "{badge}{}",
                say!(WORDS, self.lang, "chat-team", team = self.side(split, side), strength = team.strength)
            );
            let mut seats = team.seats.iter().map(|seat| {
                let role =
                    seat.role.map(|role| format!("{} ", safe::chat(self.role(role)))).unwrap_or_default();
                match seat.fit {
                    Fit::Main => format!("{role}{}", self.name(seat.player)),
                    Fit::OffRole => {
                        say!(WORDS, self.lang, "chat-off-role", role, name = self.name(seat.player))
                    }
                    Fit::Autofill => {
                        say!(WORDS, self.lang, "chat-autofill", role, name = self.name(seat.player))
                    }
                }
            });
            let one_a_line = self.rules.uses_roles() && split.teams.len() == 2;
            lines.extend([title, seats.join(if one_a_line { "\n" } else { ", " }), String::new()]);
        }
        let facts = [say!(WORDS, self.lang, "chat-gap", gap = split.gap)]
            .into_iter()
            .chain(index.and_then(|index| self.win_chance(index)));
        lines.push(facts.collect_vec().join(", "));
        lines.extend(self.bench_remark(split).into_iter().chain(self.warnings(split)));
        lines.join("\n") + "\n"
    }
}
