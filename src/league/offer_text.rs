//! The games on offer as text.

use evenmatch_app::{FixtureView, MatchNumber, PlayerRef, ProposalView, ReadProposal, Source, WaitingGame};
use evenmatch_ops::names::side_name;
use evenmatch_report::table::{Align, Table};
use evenmatch_words::{Catalog, catalog, say};
use itertools::Itertools;

use super::{Chosen, Context, Done, tell};
use crate::balance::flags::Format;

pub(super) static WORDS: Catalog = catalog!("evening");

impl Context<'_> {
    /// A game of an earlier evening, and what can be done about it.
    pub(super) fn waiting_game(&self, waiting: &WaitingGame) -> String {
        let is_series = waiting.best_of > 1;
        let mut table = Table::new(vec![Align::Left; 2 + usize::from(is_series)]);
        for ((side, team), wins) in waiting.teams.iter().enumerate().zip(waiting.wins) {
            let name = format!("  {}", side_name(side, 2, self.lang));
            let wins = is_series.then(|| tell!(self, "series-wins", wins));
            let players = team.iter().map(|seat| &seat.player.name).join(", ");
            table.row([name].into_iter().chain(wins).chain([players]));
        }
        let game = waiting.game + 1;
        let time = self.time(waiting.played_at, Source::Entered);
        let title = say!(WORDS, self.lang, "waiting", game, time);
        let steps = ["waiting-record", "waiting-dismiss"]
            .into_iter()
            .chain(waiting.resumable.then_some("waiting-resume"));
        format!("{title}\n{table}{}", steps.map(|step| say!(WORDS, self.lang, step, game)).join("\n"))
    }

    pub(super) fn tell_removed(&self, removed: &[PlayerRef]) {
        if !removed.is_empty() {
            let names = removed.iter().map(|player| &player.name).join(", ");
            self.console.note(say!(WORDS, self.lang, "removed", names));
        }
    }

    /// Each game that awaits a result, with its teams.
    pub(super) fn open_games(&self, proposal: &ProposalView) -> Vec<String> {
        let open = proposal.results.iter().positions(Option::is_none);
        let mut games = open.map(|game| self.game_on_offer(proposal, game)).collect_vec();
        if proposal.outdated && !games.is_empty() {
            games.push(tell!(self, "outdated-teams"));
        }
        games
    }

    /// What is to be said of the games beside their teams.
    pub(super) fn print_captions(&self, proposal: &ProposalView) -> Done {
        let games = 0..proposal.fixtures.len();
        let lines = games.clone().flat_map(|game| proposal.caption(game, self.lang)).collect_vec();
        match self.format {
            Format::Chat => self.console.print(proposal.chat_heading(games, self.lang)),
            Format::Text if !lines.is_empty() => self.console.print(lines.join("\n") + "\n\n"),
            _ => Ok(()),
        }
    }

    /// Says so if a fearless series on offer has had a champion twice. The change that may have shown it
    /// stands, so a failure to read on is no failure of the command.
    pub(super) async fn tell_repeats(&self, league: &Chosen<'_>) {
        let fixtures = league.run(ReadProposal).await.ok().flatten().map(|proposal| proposal.fixtures);
        for line in fixtures.iter().flatten().flat_map(|fixture| fixture.repeats(self.lang)) {
            self.console.note(line);
        }
    }

    pub(super) fn game_on_offer(&self, proposal: &ProposalView, game: usize) -> String {
        let teams = &proposal.splits[proposal.chosen].teams;
        let fixture = &proposal.fixtures[game];
        let is_series = fixture.best_of > 1;
        // The teams change sides, so each has its wins beside its players.
        let mut table = Table::new(vec![Align::Left; 2 + usize::from(is_series)]);
        for ((side, team), wins) in teams.iter().enumerate().skip(2 * game).zip(fixture.wins) {
            let name = format!("  {}", side_name(side, teams.len(), self.lang));
            let wins = is_series.then(|| tell!(self, "series-wins", wins));
            let players = team.players.iter().map(|seat| &seat.name).join(", ");
            table.row([name].into_iter().chain(wins).chain([players]));
        }
        let title = match (proposal.fixtures.len(), proposal.results[game]) {
            (1, None) => Some(tell!(self, "only-open-game")),
            (1, Some(_)) => None,
            (_, None) => Some(tell!(self, "open-game", game = game + 1)),
            (_, Some(_)) => Some(say!(WORDS, self.lang, "decided-game", game = game + 1)),
        };
        let facts = proposal.lobby_name(game, self.lang).into_iter().chain(fixture.standing(self.lang));
        let heading = title.into_iter().chain([facts.collect_vec().join(" · ")]).join(" ");
        let champions = fixture.champion_lines(self.lang).iter().map(|line| format!("  {line}\n")).join("");
        format!("{}\n{table}{champions}", heading.trim_end())
    }

    /// Under a result in a chat, how its series goes on. The teams have changed sides, so they are shown too.
    pub(super) fn print_series_after(&self, proposal: &ProposalView, number: MatchNumber) -> Done {
        let is_its_series = |fixture: &FixtureView| fixture.best_of > 1 && fixture.matches.contains(&number);
        let Some(game) = proposal.fixtures.iter().position(is_its_series) else { return Ok(()) };
        let text = match proposal.results[game] {
            Some(_) => proposal.chat_heading([game], self.lang),
            None => proposal.chats[proposal.chosen].clone(),
        };
        self.console.print(format_args!("\n{}\n", text.trim_end()))
    }

    /// After a result, says how its series stands, and which of several games it was if that went unsaid.
    pub(super) fn tell_after_result(&self, proposal: &ProposalView, number: MatchNumber, names_game: bool) {
        let has_it = |fixture: &&FixtureView| fixture.matches.contains(&number);
        let Some((game, fixture)) = proposal.fixtures.iter().find_position(has_it) else { return };
        let count = proposal.fixtures.len();
        if proposal.others_wait {
            self.console.note(say!(WORDS, self.lang, "others-wait"));
        }
        if count > 1 && !names_game {
            self.console.note(tell!(self, "recorded-game", game = game + 1, count));
        }
        if proposal.results[game].is_none() {
            self.console.note(self.game_on_offer(proposal, game).trim_end());
        } else if fixture.best_of > 1 {
            let [blue, red] = fixture.wins;
            self.console.note(tell!(self, "series-over", more = blue.max(red), fewer = blue.min(red)));
            if blue != red {
                let winners = &proposal.splits[proposal.chosen].teams[2 * game + usize::from(red > blue)];
                let names = winners.players.iter().map(|seat| &seat.name).join(", ");
                self.console.note(tell!(self, "series-winners", names));
            }
            fixture.repeats(self.lang).iter().for_each(|line| self.console.note(line));
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
