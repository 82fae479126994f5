//! Import and export.

use std::path::PathBuf;

use clap::{Subcommand, ValueEnum};
use evenmatch_app::{
    FileKind, ImportFile, ImportOptions, Imported, Linking, MAX_IMPORT_BYTES, Period, Sheet, is_export,
};
use evenmatch_import::riot;
use evenmatch_report::Localize;
use itertools::Itertools;

use super::{Context, Done, tell};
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
        #[arg(long = "as", value_enum, value_name = "KIND", ignore_case = true)]
        kind: Option<Kind>,
        /// What to do with Riot IDs that look like tonight's players under other names
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        links: Links,
        #[command(flatten)]
        sheet: SheetArgs,
    },
    /// Write everything as JSON or, with --format csv, one table for a spreadsheet
    Export {
        /// The table to write as CSV [default: matches]
        #[arg(long, value_enum, ignore_case = true)]
        table: Option<TableName>,
        /// The file to write [default: standard output]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Kind {
    Roster,
    Matches,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum Links {
    #[default]
    Suggest,
    Accept,
    Ignore,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum TableName {
    Matches,
    Players,
    Standings,
    Stats,
}

impl From<Links> for Linking {
    fn from(links: Links) -> Self {
        match links {
            Links::Suggest => Self::Suggest,
            Links::Accept => Self::Accept,
            Links::Ignore => Self::Ignore,
        }
    }
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        match self {
            Self::Import { files, kind, links, sheet } => {
                let kind = kind.map(|kind| match kind {
                    Kind::Roster => FileKind::Roster,
                    Kind::Matches => FileKind::Matches,
                });
                context
                    .import(
                        &files,
                        ImportOptions { kind, sheet: sheet.options(context.console)?, linking: links.into() },
                    )
                    .await
            }
            Self::Export { table, output } => {
                let is_csv = output
                    .as_ref()
                    .and_then(|path| path.extension())
                    .is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
                let table = table.or((is_csv || context.format == Format::Csv).then_some(TableName::Matches));
                let content = context.export(table).await?;
                Ok(match output {
                    Some(path) => context.console.save(&path, content),
                    None => context.console.print(content),
                }?)
            }
        }
    }
}

impl Context<'_> {
    async fn import(&self, paths: &[PathBuf], options: ImportOptions) -> Done {
        let mut files = Vec::new();
        for path in paths {
            let name = if path.as_os_str() == "-" { String::new() } else { path.display().to_string() };
            files.push(ImportFile { name, bytes: self.console.read(path, MAX_IMPORT_BYTES)? });
        }
        if let ([file], None) = (&mut files[..], &self.league_name)
            && is_export(&file.bytes)
        {
            let restored = self.app.restore_export(std::mem::take(&mut file.bytes)).await?;
            let leagues = restored
                .iter()
                .map(|(league, report)| serde_json::json!({ "name": league.name, "imported": report }));
            let text = || {
                restored
                    .iter()
                    .map(|(league, report)| format!("{}: {}", league.name, self.imported(report)))
                    .join("\n")
            };
            return self.show(&serde_json::json!({ "leagues": leagues.collect_vec() }), text);
        }
        let from_riot = files.iter().any(|file| riot::is_riot_file(&file.bytes));
        let report = self.app.import(self.league().await?.id, files, options, self.now).await?;
        self.show_imported(&report)?;
        if from_riot {
            self.riot_notice();
        }
        Ok(())
    }

    pub(super) fn show_imported(&self, report: &Imported) -> Done {
        self.notes(&report.notes);
        self.show(report, || self.imported(report))
    }

    pub(super) fn riot_notice(&self) {
        self.console.note(evenmatch_app::RIOT_NOTICE);
    }

    fn imported(&self, report: &Imported) -> String {
        let mut lines =
            vec![tell!(self, "imported", matches = report.matches_added, players = report.players_added)];
        lines.extend(
            (report.players_updated > 0)
                .then(|| tell!(self, "imported-updates", count = report.players_updated)),
        );
        lines.extend((report.repeats > 0).then(|| tell!(self, "imported-repeats", count = report.repeats)));
        lines.extend(
            (!report.completed.is_empty())
                .then(|| tell!(self, "imported-details", numbers = report.completed.iter().join(", "))),
        );
        lines.extend(
            report.skipped.iter().map(|reason| tell!(self, "skipped", reason = reason.localize(self.lang))),
        );
        if !report.suggestions.is_empty() {
            lines.push(format!("\n{}", tell!(self, "suggested-links")));
            let command = |link: &evenmatch_app::LinkSuggestion| {
                format!("  evenmatch league alias {} {}", quoted(&link.player.name), quoted(&link.riot_id))
            };
            lines.extend(report.suggestions.iter().map(command));
        }
        lines.join("\n")
    }

    async fn export(&self, table: Option<TableName>) -> Done<String> {
        let sheet = match table {
            Some(TableName::Matches) => Sheet::Matches,
            Some(TableName::Players) => Sheet::Players,
            Some(TableName::Standings) => Sheet::Standings,
            Some(TableName::Stats) => Sheet::Stats,
            None if self.league_name.is_none() => return Ok(self.app.export(None).await?),
            None => return Ok(self.app.export(Some(self.league().await?.id)).await?),
        };
        Ok(self.app.csv(self.league().await?.id, sheet, &Period::AllTime).await?)
    }
}

/// A name in a command that is meant to be copied. Shells differ in how they escape, so whatever
/// any of them would act on is left for the user to type.
fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace(['"', '$', '`', '\\', '%', '!', '“', '”', '„'], "?"))
}
