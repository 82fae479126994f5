//! Undoing and redoing.

use clap::{Args, Subcommand};
use evenmatch_app::{Change, MatchNumber, ReadChanges, RedoRequest, UndoRequest};
use evenmatch_words::problem;
use itertools::Itertools;

use super::matches::match_number;
use super::{Context, Done, tell};
use crate::balance::flags::Format;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Take back the last change to the matches, the players or the settings
    Undo {
        /// Take back the last change to this match instead
        #[arg(value_name = "MATCH", value_parser = match_number)]
        number: Option<MatchNumber>,
        #[command(flatten)]
        care: Care,
    },
    /// Make the change that was undone last again
    Redo(Care),
}

#[derive(Args)]
pub(super) struct Care {
    /// Say which change that is, and leave it
    #[arg(long)]
    dry_run: bool,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let league = context.league().await?;
        let (is_undo, number, care) = match self {
            Self::Undo { number, care } => (true, number, care),
            Self::Redo(care) => (false, None, care),
        };
        let changes = league.run(ReadChanges { number }).await?;
        let (change, [would, did]) = if is_undo {
            (changes.undo.ok_or_else(|| problem!(NothingToUndo))?, ["would-undo", "undone"])
        } else {
            (changes.redo.ok_or_else(|| problem!(NothingToRedo))?, ["would-redo", "redone"])
        };
        if care.dry_run {
            return context.show(&change, || context.change(would, &change));
        }
        let asks =
            !care.yes && !change.is_small && context.format != Format::Json && context.console.is_attended();
        if asks {
            let question = tell!(context, RECORD_WORDS, "go-ahead");
            context.console.confirm(format_args!("{}\n{question}", context.change(would, &change)))?;
        }
        // The text names the change that was read, so it must be no other that is turned.
        let seen = (context.format != Format::Json).then(|| change.id.clone());
        let turned = if is_undo {
            league.run(UndoRequest { number, change: seen }).await?
        } else {
            league.run(RedoRequest { change: seen }).await?
        };
        if let (true, [number]) = (turned.teams_moved_on, &turned.matches[..]) {
            context.console.note(tell!(context, RECORD_WORDS, "teams-moved-on", number));
        }
        context.show(&turned, || context.change(did, &change))
    }
}

impl Context<'_> {
    fn change(&self, heading: &str, change: &Change) -> String {
        let lines = change.summary.iter().map(|line| format!("  {}", line.text.say(self.lang)));
        [tell!(self, RECORD_WORDS, heading)].into_iter().chain(lines).join("\n")
    }
}
