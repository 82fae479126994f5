//! The games on offer as text.

use evenmatch_app::{FixtureView, MatchNumber, PlayerRef, ProposalView, Source, WaitingGame};
use evenmatch_ops::names::side_name;
use evenmatch_report::table::{Align, Table};
use evenmatch_words::{Catalog, catalog, say};
use itertools::Itertools;

use super::{Context, tell};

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
        let mut games = open.map(|game| self.open_game(proposal, game)).collect_vec();
        if proposal.outdated && !games.is_empty() {
            games.push(tell!(self, "outdated-teams"));
        }
        games
    }

    fn open_game(&self, proposal: &ProposalView, game: usize) -> String {
        let teams = &proposal.splits[proposal.chosen].teams;
        let FixtureView { best_of, wins, ref matches, .. } = proposal.fixtures[game];
        let is_series = best_of > 1;
        // The teams change sides, so each has its wins beside its players.
        let mut table = Table::new(vec![Align::Left; 2 + usize::from(is_series)]);
        for ((side, team), wins) in teams.iter().enumerate().skip(2 * game).zip(wins) {
            let name = format!("  {}", side_name(side, teams.len(), self.lang));
            let wins = is_series.then(|| tell!(self, "series-wins", wins));
            let players = team.players.iter().map(|seat| &seat.name).join(", ");
            table.row([name].into_iter().chain(wins).chain([players]));
        }
        let title = if proposal.fixtures.len() > 1 {
            tell!(self, "open-game", game = game + 1)
        } else {
            tell!(self, "only-open-game")
        };
        let series = is_series.then(|| tell!(self, "series", best_of, played = matches.len()));
        format!("{}\n{table}", [title].into_iter().chain(series).join(" "))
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
            self.console.note(self.open_game(proposal, game).trim_end());
        } else if fixture.best_of > 1 {
            let [blue, red] = fixture.wins;
            self.console.note(tell!(self, "series-over", more = blue.max(red), fewer = blue.min(red)));
            if blue != red {
                let winners = &proposal.splits[proposal.chosen].teams[2 * game + usize::from(red > blue)];
                let names = winners.players.iter().map(|seat| &seat.name).join(", ");
                self.console.note(tell!(self, "series-winners", names));
            }
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
