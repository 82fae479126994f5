//! Import and export.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::TypedValueParser;
use evenmatch_app::{
    Export, ExportAll, FileKind, Import, Imported, Linking, MAX_IMPORT_BYTES, Period, Restore, Sheet,
    is_export,
};
use evenmatch_import::riot;
use evenmatch_ops::Document;
use itertools::Itertools;

use super::{Context, Done, tell};
use crate::arguments::one_of;
use crate::balance::flags::Format;
use crate::rate::input::SheetArgs;

#[derive(Subcommand)]
pub(super) enum Action {
    /// Add rosters, match sheets, replays, Riot's JSON or an export. A repeat adds nothing
    Import {
        /// The files; - for standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// What the sheets and text files hold [default: as their content says]
        #[arg(long = "as", value_name = "KIND", value_parser = one_of::<FileKind, _>(["roster", "matches"]), ignore_case = true)]
        kind: Option<FileKind>,
        /// What to do with Riot IDs that look like tonight's players under other names [default: suggest]
        #[arg(long, value_parser = linking(), ignore_case = true)]
        links: Option<Linking>,
        /// First make a player and a Riot ID one person. Repeat it for each
        #[arg(long, value_name = "NAME=RIOT_ID")]
        link: Vec<String>,
        #[command(flatten)]
        sheet: SheetArgs,
    },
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

pub(super) fn linking() -> impl TypedValueParser<Value = Linking> {
    one_of(["suggest", "accept", "ignore"])
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        match self {
            Self::Import { files, kind, links, link, sheet } => {
                let mut files: Vec<_> = files.iter().map(|path| context.read_import(path)).try_collect()?;
                // Without --league, an export says which leagues it is for.
                if let ([file], None) = (&mut files[..], &context.league_name)
                    && is_export(&file.bytes)
                {
                    return context.restore(std::mem::take(file)).await;
                }
                let from_riot = files.iter().any(|file| riot::is_riot_file(&file.bytes));
                let import =
                    Import { files, kind, sheet: sheet.into(), links: links.unwrap_or_default(), link };
                context.show_imported(&context.league().await?.run(import).await?)?;
                if from_riot {
                    context.riot_notice();
                }
                Ok(())
            }
            Self::Export { table, season, output } => {
                let ending = output.as_ref().and_then(|path| path.extension());
                let is_csv = context.format == Format::Csv
                    || ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
                let table = table.or(is_csv.then_some(Sheet::Matches));
                let period = season.map(|season| Period { season: Some(season) });
                let content = match (table, &context.league_name) {
                    (None, None) => context.run(ExportAll).await?,
                    _ => context.league().await?.run(Export { table, period }).await?,
                };
                match output {
                    Some(path) => context.console.save(&path, content),
                    None => context.console.print(content),
                }
            }
        }
    }
}

impl Context<'_> {
    /// Standard input has no name here, since a replay's name is read for its game's id.
    fn read_import(&self, path: &Path) -> Done<Document> {
        let file = self.console.read(path, MAX_IMPORT_BYTES)?;
        Ok(if path == "-" { Document::new(file.bytes) } else { file })
    }

    async fn restore(&self, export: Document) -> Done {
        let restored = self.run(Restore { export }).await?;
        self.show(&restored, || {
            let leagues = restored.leagues.iter();
            leagues
                .map(|league| format!("{}: {}", league.created.league.name, self.imported(&league.imported)))
                .join("\n")
        })
    }

    pub(super) fn show_imported(&self, report: &Imported) -> Done {
        self.notes(&report.notes);
        self.show(report, || self.imported(report))
    }

    pub(super) fn riot_notice(&self) {
        self.console.note(evenmatch_app::RIOT_NOTICE);
    }

    fn imported(&self, report: &Imported) -> String {
        let mut lines = vec![tell!(
            self,
            RECORD_WORDS,
            "imported",
            matches = report.matches_added,
            players = report.players_added
        )];
        lines.extend(
            (report.players_updated > 0)
                .then(|| tell!(self, RECORD_WORDS, "imported-updates", count = report.players_updated)),
        );
        lines.extend(
            (report.repeats > 0)
                .then(|| tell!(self, RECORD_WORDS, "imported-repeats", count = report.repeats)),
        );
        lines.extend((!report.completed.is_empty()).then(|| {
            tell!(self, RECORD_WORDS, "imported-details", numbers = report.completed.iter().join(", "))
        }));
        lines.extend(report.skipped.iter().map(|reason| {
            tell!(self, RECORD_WORDS, "skipped", reason = reason.text.say(self.console.voice()))
        }));
        if !report.suggestions.is_empty() {
            lines.push(format!("\n{}", tell!(self, RECORD_WORDS, "suggested-links")));
            let command = |link: &evenmatch_app::LinkSuggestion| {
                format!("  evenmatch league alias {} {}", quoted(&link.player.name), quoted(&link.riot_id))
            };
            lines.extend(report.suggestions.iter().map(command));
        }
        lines.join("\n")
    }
}

/// A name in a command that is meant to be copied. Shells differ in how they escape, so whatever
/// any of them would act on is left for the user to type.
fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace(['"', '$', '`', '\\', '%', '!', '“', '”', '„'], "?"))
}
