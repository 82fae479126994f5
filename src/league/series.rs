//! The series on offer: its length, and the champions that fearless picks have used.

use std::num::NonZeroUsize;

use clap::Args;
use evenmatch_app::{ProposalView, SeriesChange};
use evenmatch_words::say;
use itertools::Itertools;

use super::offer_text::WORDS;
use super::{Chosen, Context, Done};
use crate::balance::flags::Format;

#[derive(Args)]
pub(super) struct FearlessFlags {
    /// A champion can be played only once in the series, which is by default a best of 3
    #[arg(long)]
    fearless: bool,
    /// Champions can be played again
    #[arg(long, conflicts_with = "fearless")]
    no_fearless: bool,
}

impl FearlessFlags {
    pub(super) fn choice(&self) -> Option<bool> {
        (self.fearless || self.no_fearless).then_some(self.fearless)
    }
}

#[derive(Args)]
pub(super) struct Series {
    /// Which of several games
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Make it a series of at most this many games. It keeps its teams and its score
    #[arg(long, value_name = "N")]
    best_of: Option<u8>,
    #[command(flatten)]
    picks: FearlessFlags,
    /// List these champions as used
    #[arg(long, value_name = "A,B")]
    used: Vec<String>,
    /// Take champions that were entered by hand off the list
    #[arg(long, value_name = "A,B")]
    unused: Vec<String>,
    /// The game of the series that they belong to [default: the last one played, until it has them all]
    #[arg(long, value_name = "N")]
    played_in: Option<usize>,
}

impl Series {
    pub(super) async fn run(self, league: &Chosen<'_>) -> Done {
        let Self { game, best_of, picks, used, unused, played_in } = self;
        let game = game.map(|number| number.get() - 1);
        let fearless = picks.choice();
        let change = SeriesChange { proposal: None, game, best_of, fearless, used, unused, played_in };
        let evening = league.run(change).await?;
        let context = league.context;
        evening.notes.iter().for_each(|note| context.console.note(note));
        let text = evening.view.proposal.as_ref().map(|proposal| context.series(proposal, game));
        let text = text.filter(|text| !text.is_empty());
        context.show(&evening, || text.unwrap_or_else(|| say!(WORDS, context.lang, "no-series")))
    }
}

impl Context<'_> {
    fn series(&self, proposal: &ProposalView, only: Option<usize>) -> String {
        let games = proposal.fixtures.iter().positions(|fixture| fixture.best_of > 1);
        let games = games.filter(|&game| only.is_none_or(|only| only == game));
        match self.format {
            Format::Chat => proposal.chat_heading(games, self.lang),
            _ => games.map(|game| self.game_on_offer(proposal, game)).join("\n"),
        }
    }
}
