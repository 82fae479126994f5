//! Import and export.

use std::path::PathBuf;

use clap::Subcommand;
use evenmatch_app::{Export, ExportAll, Period, Sheet};

use super::import::ImportFlags;
use super::{Context, Done, tell};
use crate::arguments::one_of;
use crate::balance::flags::Format;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Add rosters, match sheets, replays, Riot's JSON or an export. A game that is known counts once
    Import(Box<ImportFlags>),
    /// Write everything as JSON or, with --format csv, one table for a spreadsheet
    Export {
        /// The table to write as CSV [default: matches]
        #[arg(long, value_parser = one_of::<Sheet, _>(["matches", "players", "standings", "stats"]), ignore_case = true)]
        table: Option<Sheet>,
        /// The season that the table is of [default: all]
        #[arg(long, requires = "table")]
        season: Option<String>,
        /// The file to write [default: standard output]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        match self {
            Self::Import(import) => import.run(context).await,
            Self::Export { table, season, output } => {
                let ending = output.as_ref().and_then(|path| path.extension());
                let is_csv = context.format == Format::Csv
                    || ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
                let table = table.or(is_csv.then_some(Sheet::Matches));
                let period = season.map(|season| Period { season: Some(season) });
                let content = match (table, &context.league_name) {
                    (None, None) => context.run(ExportAll).await?,
                    _ => {
                        let league = context.league().await?;
                        let has_period = table.is_some_and(|table| table != Sheet::Players);
                        if has_period && period.is_none() && !league.view.seasons.is_empty() {
                            context.console.note(tell!(context, "exported-all-time"));
                        }
                        league.run(Export { table, period }).await?
                    }
                };
                match output {
                    Some(path) => context.console.save(&path, content),
                    None => context.console.print(content),
                }
            }
        }
    }
}
