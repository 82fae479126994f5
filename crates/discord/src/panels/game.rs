//! A game that is on, and the controls of its result.

use evenmatch_app::channel::{CallOff, Motion, OpenGame, Poll};
use evenmatch_app::{LeagueId, MatchView, Panel, ProposalView};
use evenmatch_ops::balance::view::{SeatView, SplitView};
use evenmatch_ops::names::side_name;
use evenmatch_report::safe;
use evenmatch_words::{Lang, say};
use itertools::Itertools;
use serde_json::Value;

use super::{Painter, SEPARATOR, names, panel};
use crate::WORDS;
use crate::controls::ButtonStyle::{self, Danger, Primary, Secondary};
use crate::controls::{Choice, Control, Controls};

pub(super) const BADGES: [&str; 2] = ["🔵", "🔴"];

fn button_of(motion: Motion) -> (&'static str, ButtonStyle) {
    match motion {
        Motion::BlueWon => ("button-blue-won", Primary),
        Motion::RedWon => ("button-red-won", Danger),
        Motion::Drawn => ("button-drawn", Secondary),
        Motion::Reroll => ("button-reroll", Secondary),
    }
}

/// Two chances in whole percent, which add up.
pub(super) fn percentages(first: f64) -> [f64; 2] {
    let first = (100.0 * first).round();
    [first, 100.0 - first]
}

impl Painter<'_> {
    pub(super) fn game(&self, game: &OpenGame) -> Option<Panel> {
        let (proposal, lang) = (self.view.proposal.as_ref()?, self.lang);
        let split = proposal.splits.get(proposal.chosen)?;
        let title = match proposal.fixtures.len() {
            1 => say!(WORDS, lang, "game-title"),
            _ => say!(WORDS, lang, "table-title", table = game.table + 1),
        };
        let caption = proposal.chat_heading([game.table], lang);
        let mut lines = vec![title];
        lines.extend(caption.lines().filter(|line| !line.is_empty()).map(str::to_owned));
        let is_later_game = proposal.fixtures.get(game.table)?.next_game.is_some_and(|game| game > 1);
        lines.extend(is_later_game.then(|| say!(WORDS, lang, "sides-change")));
        lines.extend(self.teams(proposal, split, game.table));
        lines.push(String::new());
        lines.extend(self.remarks(proposal, split, game.table));
        lines.extend(self.polls(&game.polls));
        Some(panel(format!("game/{}", game.id), lines, self.game_rows(game)))
    }

    fn teams(&self, proposal: &ProposalView, split: &SplitView, table: usize) -> Vec<String> {
        let chances = proposal.chances[proposal.chosen].get(2 * table).copied().flatten().map(percentages);
        let seat = |seat: &SeatView| {
            let line = self.seat(seat.role.as_deref(), &seat.name);
            match (seat.autofill, seat.off_role) {
                (true, _) => say!(WORDS, self.lang, "autofilled", line),
                (_, true) => say!(WORDS, self.lang, "off-role", line),
                _ => line,
            }
        };
        let mut lines = Vec::new();
        for (side, team) in split.teams.iter().skip(2 * table).take(2).enumerate() {
            let heading = [
                Some(format!("{} **{}**", BADGES[side], side_name(side, 2, self.lang))),
                chances.map(|chances| say!(WORDS, self.lang, "chance", percent = chances[side])),
                Some(say!(WORDS, self.lang, "strength", strength = format!("{:.1}", team.compared))),
            ];
            lines.extend([String::new(), heading.into_iter().flatten().join(SEPARATOR)]);
            lines.extend(team.players.iter().map(seat));
        }
        lines
    }

    fn remarks(&self, proposal: &ProposalView, split: &SplitView, table: usize) -> Vec<String> {
        let lang = self.lang;
        let mut lines = Vec::new();
        // What is said of a split is about all of its games.
        if proposal.fixtures.len() == 1 {
            let bench = split.bench.iter().map(|name| safe::chat(name)).join(", ");
            lines.extend((!bench.is_empty()).then(|| say!(WORDS, lang, "bench", names = bench)));
            lines.extend(
                split.arrangements.iter().chain(&split.warnings).map(|line| safe::chat_sentences(line)),
            );
            lines.extend((proposal.optimal && proposal.chosen == 0).then(|| say!(WORDS, lang, "proved")));
        }
        let seats = split.teams.iter().skip(2 * table).take(2).flat_map(|team| &team.players);
        let is_seated = |name: &String| seats.clone().any(|seat| seat.name == *name);
        let leavers = proposal.leavers.iter().filter(|leaver| is_seated(&leaver.name)).cloned().collect_vec();
        lines.extend(
            (!leavers.is_empty()).then(|| say!(WORDS, lang, "leavers", names = names(&leavers, ", "))),
        );
        lines
    }

    fn polls(&self, polls: &[Poll]) -> Vec<String> {
        let count = |poll: &Poll| {
            format!("{} {}/{}", say!(WORDS, self.lang, button_of(poll.motion).0), poll.votes, poll.needed)
        };
        let counts = polls.iter().filter(|poll| poll.votes > 0).map(count).join(SEPARATOR);
        let counts = (!counts.is_empty()).then(|| say!(WORDS, self.lang, "votes", counts));
        let how = polls
            .first()
            .map(|poll| format!("-# {}", say!(WORDS, self.lang, "how-to-report", needed = poll.needed)));
        counts.into_iter().chain(how).collect()
    }

    fn game_rows(&self, game: &OpenGame) -> [Value; 2] {
        let vote = |poll: &Poll| {
            let (label, style) = button_of(poll.motion);
            (label, style, Control::Vote(game.key, poll.motion))
        };
        let gather = game.has_rooms.then_some(("button-gather", Secondary, Control::Gather(game.key)));
        let cancel = ("button-cancel", Secondary, Control::AskToCallOff(CallOff::Game(game.key)));
        [
            self.controls.buttons(game.polls.iter().map(vote)),
            self.controls.buttons(gather.into_iter().chain([cancel])),
        ]
    }
}

/// The votes on a match's best player, and on how it felt.
pub(crate) fn result_rows(game: &MatchView, league: LeagueId, lang: Lang) -> Vec<Value> {
    if game.void {
        return Vec::new();
    }
    let (controls, number) = (Controls { league, lang }, game.number);
    let players = game.teams.iter().flat_map(|team| &team.players).filter(|seat| !seat.name.is_empty());
    let choices = players.map(|seat| Choice {
        label: seat.name.clone(),
        value: seat.id.to_string(),
        detail: String::new(),
    });
    let feelings = [
        ("button-fair", Secondary, Control::Fair(number, true)),
        ("button-unfair", Secondary, Control::Fair(number, false)),
    ];
    controls
        .list("list-mvp", Control::Mvp(number), choices, false)
        .into_iter()
        .chain([controls.buttons(feelings)])
        .collect()
}
