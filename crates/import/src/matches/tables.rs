//! Finds a file's tables and the layout of each. Where it finds none, it asks what the columns mean.

use evenmatch_balance::Rules;
use itertools::Itertools;

use super::collect::Collector;
use super::columns::{self, Columns};
use super::header::Lexicon;
use super::sides::Sides;
use super::spread::{self, Spread};
use super::{MatchFile, MatchFileError, Note, Options, Problem, by_game, by_player, guess};
use crate::cell::is_figure;
use crate::excerpt::{self, Excerpt};
use crate::file::{Row, Sheet, Source, Table};
use crate::name;

/// How much of a first row an error quotes.
const QUOTED_CHARS: usize = 120;
/// Fewer faults than this may be slips, even if they leave no match.
const FAULTS_OF_A_MISREADING: usize = 3;

pub(super) fn read(source: &Source, rules: &Rules, options: &Options) -> Result<MatchFile, MatchFileError> {
    let reader = Reader { rules, lexicon: &Lexicon::new(rules), options };
    columns::check_meanings(options, reader.lexicon)?;
    reader.read(source).map_err(|cause| match reader.question(source, &cause) {
        Some(excerpt) => MatchFileError::Unclear { cause: Box::new(cause), excerpt },
        None => cause,
    })
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rules: &'a Rules,
    lexicon: &'a Lexicon,
    options: &'a Options,
}

impl Reader<'_> {
    fn read(self, source: &Source) -> Result<MatchFile, MatchFileError> {
        let tables = choose_sheets(self.tables(source), self.options)?;
        if tables.is_empty() {
            return Err(self.why_no_header(source));
        }
        let mut collector = Collector::new(self.rules, self.options);
        if tables.len() > 1 {
            collector.note(Note::SheetsJoined { sheets: sheet_names(&tables) });
        }
        for table in tables {
            collector.start_sheet(table.sheet);
            self.read_table(table, &mut collector)?;
        }
        collector.finish()
    }

    fn columns(self, table: Table<'_>) -> Option<Columns> {
        Some(Columns::of_table(table, self.options, self.lexicon).ok()?.0)
    }

    fn tables(self, source: &Source) -> Vec<Table<'_>> {
        let named = excerpt::named_tables(source, &self.options.columns);
        if !named.is_empty() {
            return named;
        }
        let is_numbered = self.options.columns.iter().any(|(_, called)| called.starts_with('#'));
        let is_spread =
            |columns: &Columns| !matches!(Spread::find(columns, self.options, self.lexicon), Ok(None));
        // Sampling a table uses it up, so it is found once to be judged and once to be read.
        let mut tables = source.likely_tables();
        let likely = tables.iter().map(|table| table.header.cells.clone()).collect_vec();
        let mut samples = source.likely_tables().into_iter().map(|table| self.columns(table));
        // These come first, as a row such as `A,B,A,B` below players' names would pass for a header.
        tables.retain(|_| samples.next().flatten().is_some_and(|columns| is_numbered || is_spread(&columns)));
        let is_header = |cells: &[String]| {
            let columns = Columns::of_header(cells, self.options, self.lexicon);
            (by_player::Layout::fits(&columns) || Sides::fit(&columns))
                && (likely.iter().any(|own| own == cells) || !cells.iter().any(|cell| is_figure(cell)))
        };
        for headed in source.tables(is_header) {
            match tables.iter_mut().find(|table| table.sheet == headed.sheet) {
                // The upper row of a header of two may be too sparse to be the likely one.
                Some(likely) if headed.header.line < likely.header.line => *likely = headed,
                Some(_) => {}
                None => tables.push(headed),
            }
        }
        tables
    }

    fn read_table(self, table: Table<'_>, collector: &mut Collector<'_>) -> Result<(), MatchFileError> {
        let (columns, rows) = Columns::of_table(table, self.options, self.lexicon)?;
        let rows = collector.within_limit(rows);
        let by_player = match by_player::Layout::find(&columns) {
            Ok(layout) if layout.is_certain() => return layout.read(rows, collector),
            other => other,
        };
        if let Some(mut spread) = Spread::find(&columns, self.options, self.lexicon)? {
            if let Some(note) = spread.note.take() {
                collector.note(note);
            }
            let (columns, rows) = spread.deal(&columns, rows, self.lexicon)?;
            return by_player::Layout::find(&columns)?.read(collector.within_limit(rows), collector);
        }
        let Some(by_game) = by_game::Layout::find(&columns, self.options) else {
            return by_player?.read(rows, collector);
        };
        if let Some(note) = spread::rows_apart(&columns, self.options) {
            collector.note(note);
        }
        by_game?.read(rows, collector)
    }

    fn why_no_header(self, source: &Source) -> MatchFileError {
        let first = source.likely_tables().into_iter().chain(source.tables(|_| true)).next();
        let Some(mut table) = first else { return MatchFileError::NoMatches };
        if let Some(header) = excerpt::absent(&self.options.columns, &table.header.cells) {
            return MatchFileError::NoSuchColumn { header: header.clone() };
        }
        let row =
            if table.header.is_empty() { table.rows.next().and_then(Result::ok) } else { Some(table.header) };
        let first_row = row.map(|row| row.cells.join(", ")).unwrap_or_default();
        MatchFileError::NoHeader { first_row: first_row.chars().take(QUOTED_CHARS).collect() }
    }

    /// The top of the table, if knowing its columns may settle the error.
    fn question(self, source: &Source, cause: &MatchFileError) -> Option<Excerpt> {
        let is_about_rows = match cause {
            MatchFileError::NoHeader { .. }
            | MatchFileError::NoPlayerColumn
            | MatchFileError::NoResultColumn
            | MatchFileError::NoMatchColumn
            | MatchFileError::NoSuchColumn { .. } => false,
            MatchFileError::Rows { first, count: FAULTS_OF_A_MISREADING.. }
                if first[0].problem.may_be_misread() =>
            {
                true
            }
            _ => return None,
        };
        let chosen = choose_sheets(self.tables(source), self.options).unwrap_or_default();
        // A row such as `A,B` may have passed for the header, so the likely one is tried too.
        let tables = chosen.into_iter().take(1).chain(source.likely_tables().into_iter().take(1));
        let excerpts = tables.map_while(|table| self.excerpt(table, is_about_rows));
        excerpts.find_or_first(|excerpt| !excerpt.answers.is_empty())
    }

    /// `None` if the trouble is with some rows, and the others are sound.
    fn excerpt(self, table: Table<'_>, is_about_rows: bool) -> Option<Excerpt> {
        let mut given = self.options.clone();
        given.columns.retain(|answer| excerpt::fits(answer, &table.header.cells));
        let columns = Reader { options: &given, ..self }.columns(table)?;
        let headers = columns.headers();
        let rows =
            [Row { line: 0, cells: headers.clone() }].into_iter().chain(columns.sample.iter().cloned());
        let rows = rows.filter(|row| !row.is_empty()).collect();
        let sample = Source::Workbook(vec![Sheet { name: String::new(), rows }]);
        let reads = |answers: &Vec<_>| {
            let options = Options { columns: answers.clone(), sheet: None, skip_bad: true, ..given.clone() };
            let read = Reader { options: &options, ..self }.read(&sample);
            matches!(
                read,
                Ok(_) | Err(MatchFileError::AmbiguousDate { .. } | MatchFileError::NameOrList { .. })
            )
        };
        if is_about_rows && reads(&given.columns) {
            return None;
        }
        // Only a guess that reads the sample is worth copying.
        let mut guesses =
            guess::guesses(&columns).into_iter().map(|guess| [given.columns.clone(), guess].concat());
        let answers = guesses.find(reads).unwrap_or_default();
        Some(Excerpt::new(&headers, &columns.sample, answers))
    }
}

impl Problem {
    /// Whether it is what comes of taking a column for another.
    fn may_be_misread(&self) -> bool {
        matches!(
            self,
            Self::BadResult { .. }
                | Self::BadScore { .. }
                | Self::BadPlace { .. }
                | Self::TeamDisagrees { .. }
                | Self::Contradiction
                | Self::OneTeam { .. }
                | Self::RepeatedPlayer { .. }
        )
    }
}

/// Sheets with one header are parts of one history. Among others, the user must choose.
fn choose_sheets<'a>(
    mut tables: Vec<Table<'a>>,
    options: &Options,
) -> Result<Vec<Table<'a>>, MatchFileError> {
    let sheets = sheet_names(&tables);
    if let Some(wanted) = &options.sheet {
        tables.retain(|table| table.sheet.is_some_and(|sheet| name::key(sheet) == name::key(wanted)));
        if tables.is_empty() {
            return Err(MatchFileError::NoSuchSheet { sheet: wanted.clone(), sheets });
        }
    }
    if tables.iter().map(|table| &table.header.cells).all_equal() {
        Ok(tables)
    } else {
        Err(MatchFileError::SeveralSheets { sheets })
    }
}

fn sheet_names(tables: &[Table<'_>]) -> Vec<String> {
    tables.iter().filter_map(|table| table.sheet.map(str::to_owned)).collect()
}
