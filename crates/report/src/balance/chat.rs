//! Splits to paste into Discord or KakaoTalk: short lines, no columns and no markup.

use evenmatch_balance::{Fit, Outcome, Seat, Split};
use evenmatch_ops::balance::Balanced;
use evenmatch_words::say;
use itertools::Itertools;

use super::figures::Figures;
use super::{Layout, WORDS};
use crate::safe;

/// Room for ten players and a warning.
const USUAL_CHAT_BYTES: usize = 512;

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
        if self.balanced.lobby.players.iter().all(|player| safe::for_chat(&player.name) == player.name) {
            return write(self);
        }
        let mut lobby = self.balanced.lobby.clone();
        lobby.players.iter_mut().for_each(|player| player.name = safe::chat(&player.name));
        write(&Layout { balanced: Balanced { lobby: &lobby, ..self.balanced } })
    }

    fn split_chat(&self, split: &Split, index: Option<usize>) -> String {
        let (voice, is_a_duel) = (self.balanced.voice, split.teams.len() == 2);
        let between_seats = if is_a_duel && self.balanced.teams.rules.uses_roles() { "\n" } else { ", " };
        let mut chat = String::with_capacity(USUAL_CHAT_BYTES);
        for (side, team) in split.teams.iter().enumerate() {
            let badge = if is_a_duel { ["🔵 ", "🔴 "][side] } else { "" };
            let strength = Figures::TENTHS.total(team);
            let title = say!(WORDS, voice, "chat-team", team = self.balanced.side(split, side), strength);
            chat.extend([badge, &title, "\n"]);
            for (place, seat) in team.seats.iter().enumerate() {
                chat.push_str(if place == 0 { "" } else { between_seats });
                self.write_seat(seat, &mut chat);
            }
            chat.push_str("\n\n");
        }
        chat.push_str(&say!(WORDS, voice, "chat-gap", gap = Figures::TENTHS.gap(split)));
        if let Some(chance) = index.and_then(|index| self.win_chance(index)) {
            chat.extend([", ", &chance]);
        }
        for line in self.closing_lines(split) {
            chat.extend(["\n", &line]);
        }
        chat + "\n"
    }

    fn write_seat(&self, seat: &Seat, chat: &mut String) {
        let role = seat.role.map(|role| safe::for_chat(self.balanced.role(role)));
        let role = role.as_ref().map_or(["", ""], |role| [role, " "]);
        let name = self.balanced.name(seat.player);
        let id = match seat.fit {
            Fit::Main => return chat.extend(role.into_iter().chain([name])),
            Fit::OffRole => "chat-off-role",
            Fit::Autofill => "chat-autofill",
        };
        chat.push_str(&say!(WORDS, self.balanced.voice, id, role = role.concat(), name));
    }
}
