//! Splits to paste into Discord or KakaoTalk: short lines, no columns and no markup.

use evenmatch_balance::{Fit, Outcome, Split};
use evenmatch_ops::balance::Balanced;
use evenmatch_words::say;
use itertools::Itertools;

use super::figures::Figures;
use super::{Layout, WORDS};
use crate::safe;

impl Layout<'_> {
    /// Every split, numbered if there are several.
    pub fn chat(&self) -> String {
        self.with_chat_names(|layout| match &layout.balanced.teams.outcome {
            Outcome::Balanced(solution) if solution.splits.len() == 1 => {
                layout.split_chat(&solution.splits[0], Some(0))
            }
            Outcome::Balanced(solution) => {
                let numbered = |(index, split): (usize, &Split)| {
                    format!(
                        "[{}]\n{}",
                        say!(WORDS, self.balanced.voice, "split", number = index + 1),
                        layout.split_chat(split, Some(index))
                    )
                };
                solution.splits.iter().enumerate().map(numbered).join("\n")
            }
            Outcome::NoSplit(no_split) => {
                let nearest = no_split.nearest.iter().map(|split| {
                    format!(
                        "\n[{}]\n{}",
                        say!(WORDS, self.balanced.voice, "nearest"),
                        layout.split_chat(split, None)
                    )
                });
                format!(
                    "{}\n{}",
                    layout.balanced.conflict(&no_split.conflict).say(self.balanced.voice),
                    nearest.collect::<String>()
                )
            }
        })
    }

    /// Each split by itself.
    pub fn chats(&self) -> Vec<String> {
        let splits = self.balanced.teams.outcome.splits().iter().enumerate();
        self.with_chat_names(|layout| {
            splits.map(|(index, split)| layout.split_chat(split, Some(index))).collect()
        })
    }

    /// Names are made safe once, here, so that no message can miss it.
    fn with_chat_names<T>(&self, write: impl FnOnce(&Layout<'_>) -> T) -> T {
        let mut lobby = self.balanced.lobby.clone();
        lobby.players.iter_mut().for_each(|player| player.name = safe::chat(&player.name));
        write(&Layout { balanced: Balanced { lobby: &lobby, ..self.balanced } })
    }

    fn split_chat(&self, split: &Split, index: Option<usize>) -> String {
        let mut lines = Vec::new();
        for (side, team) in split.teams.iter().enumerate() {
            let badge = if split.teams.len() == 2 { ["🔵 ", "🔴 "][side] } else { "" };
            let title = format!(
                "{badge}{}",
                say!(
                    WORDS,
                    self.balanced.voice,
                    "chat-team",
                    team = self.balanced.side(split, side),
                    strength = Figures::TENTHS.total(team)
                )
            );
            let seats = team.seats.iter().map(|seat| {
                let role =
                    seat.role.map(|role| safe::chat(self.balanced.role(role)) + " ").unwrap_or_default();
                match seat.fit {
                    Fit::Main => role + self.balanced.name(seat.player),
                    Fit::OffRole => {
                        say!(
                            WORDS,
                            self.balanced.voice,
                            "chat-off-role",
                            role,
                            name = self.balanced.name(seat.player)
                        )
                    }
                    Fit::Autofill => {
                        say!(
                            WORDS,
                            self.balanced.voice,
                            "chat-autofill",
                            role,
                            name = self.balanced.name(seat.player)
                        )
                    }
                }
            });
            let one_a_line = self.balanced.teams.rules.uses_roles() && split.teams.len() == 2;
            lines.extend([
                title,
                seats.collect_vec().join(if one_a_line { "\n" } else { ", " }),
                String::new(),
            ]);
        }
        let facts = [say!(WORDS, self.balanced.voice, "chat-gap", gap = Figures::TENTHS.gap(split))]
            .into_iter()
            .chain(index.and_then(|index| self.win_chance(index)));
        lines.push(facts.collect_vec().join(", "));
        lines.extend(self.closing_lines(split));
        lines.join("\n") + "\n"
    }
}
