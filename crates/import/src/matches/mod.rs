//! Match histories as people keep them: a row per player, or a row per game.
//!
//! [`read`] checks a file once, and [`MatchFile::rated`] turns it into what a rater takes.

mod by_game;
mod by_player;
mod calendar;
mod collect;
mod columns;
mod date;
mod fault;
mod header;
mod history;
mod lists;
mod packed;
mod pasted;
mod result;
mod scoreboard;
mod sides;

use std::sync::Arc;

use evenmatch_balance::{Rank, RoleId, Rules};
use evenmatch_rating::PlayerId;
use itertools::Itertools;
use jiff::civil::DateTime;

use self::collect::Collector;
use self::columns::Columns;
pub use self::columns::statistic_headers;
pub use self::date::DateOrder;
pub use self::fault::{Fault, MatchFileError, Note, Problem};
use self::header::Lexicon;
pub use self::header::marked_header;
pub use self::history::{Priors, prior, time};
pub use self::pasted::{MAX_PASTED_BYTES, PasteError, Pasted, PastedRow, read_pasted};
pub use self::scoreboard::{Stats, figure};
use crate::file::{Source, Table};
use crate::name;

/// The largest file that is read: several million rows.
pub const MAX_BYTES: usize = 250_000_000;
/// The most lines in a text file, and so the most matches.
pub const MAX_LINES: usize = 10_000_000;
/// The longest line, in bytes. A longer one is no row of a table.
pub const MAX_LINE_BYTES: usize = 1_000_000;

/// What settles a file that could be read in more than one way. The default suits most files.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The order of day, month and year in dates such as `01/02/03`.
    pub date_order: Option<DateOrder>,
    /// Pairs of a known header and the file's header that stands for it, such as `winner` and
    /// `Sieger`. With an empty second part, no column has that meaning.
    pub columns: Vec<(String, String)>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// Whether a side's cell lists several players.
    pub lists: Option<bool>,
    /// Whether the first of two sides may have an advantage. By default it may where sides have
    /// names such as home or blue, and not where they are only numbered.
    pub sides: Option<bool>,
    /// Leaves out faulty matches with a note, instead of refusing the file.
    pub skip_bad: bool,
    /// Passes over scoreboards and lengths, of which a rating needs none, and so finds no fault in them.
    pub results_only: bool,
    /// Refuses a file with more seats than this, over all its matches, as soon as that shows.
    pub max_seats: Option<usize>,
}

impl Options {
    /// One of [`Self::columns`], from text such as `winner=Sieger`.
    pub fn column(text: &str) -> Option<(String, String)> {
        let (meaning, header) = text.split_once('=')?;
        Some((crate::name::tidy(meaning), crate::name::tidy(header)))
    }
}

/// A checked history. Every match has two teams or more, and nobody plays twice in one.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchFile {
    players: Vec<String>,
    matches: packed::Matches,
    /// Each player's id, by the one that they have in `matches`.
    ids: Vec<Option<PlayerId>>,
    notes: Vec<Note>,
}

/// A match as the file gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SheetMatch {
    /// The file's name for it, or else its row's number below the header. Labels may repeat.
    pub label: String,
    /// The line on which it starts.
    pub line: usize,
    /// When it was played: midnight if the file gives no time, and UTC if it gives an offset.
    pub when: Option<DateTime>,
    /// Whether `teams[0]` is at home, moves first or starts on the blue side.
    pub sides_named: bool,
    /// How long it took, in seconds. Of rows that differ, the longest counts.
    pub duration: Option<u32>,
    /// The teams, in an order that says nothing about the result.
    pub teams: Vec<Team>,
}

/// A team in one match.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Team {
    /// The file's name for it, or else the name of its only player.
    pub label: String,
    /// How many teams finished ahead of it, plus one.
    pub rank: u32,
    /// Its goals, rounds or points, if the file gives them for every team of the match.
    pub score: Option<f64>,
    /// Its players, by name.
    pub seats: Vec<Seat>,
}

/// A player in one match.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Seat {
    /// An index into [`MatchFile::players`].
    pub player: PlayerId,
    /// The role that they played.
    pub role: Option<RoleId>,
    /// The file's word for it instead, if the file has roles of its own.
    pub foreign_role: Option<Arc<str>>,
    /// The tier that they had.
    pub tier: Option<Rank>,
    /// What they picked and did, if the file says.
    pub stats: Option<Box<Stats>>,
}

impl MatchFile {
    /// Everyone's name, indexed by [`PlayerId`], in the order of their first matches.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The name of one of this file's players.
    pub fn name(&self, player: PlayerId) -> &str {
        &self.players[player.index()]
    }

    /// The matches, in a stable sort by date. Each is unpacked as it is reached.
    pub fn each_match(&self) -> impl ExactSizeIterator<Item = SheetMatch> + Clone {
        (0..self.matches.len()).map(|index| self.match_at(index))
    }

    /// One of them. Panics if there is no such match.
    pub fn match_at(&self, index: usize) -> SheetMatch {
        let mut game = self.matches.get(index);
        for seat in game.teams.iter_mut().flat_map(|team| &mut team.seats) {
            seat.player = self.ids[seat.player.index()].expect("whoever played has an id");
        }
        game
    }

    /// All of them at once, in ten times the memory. For a file of any size use [`Self::each_match`].
    pub fn matches(&self) -> Vec<SheetMatch> {
        self.each_match().collect()
    }

    /// What was skipped or assumed, which the user should be told.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// Reads a CSV, TSV or xlsx file of matches. `rules` gives the words for roles and tiers.
pub fn read(bytes: impl AsRef<[u8]>, rules: &Rules, options: &Options) -> Result<MatchFile, MatchFileError> {
    let source = Source::read(bytes.as_ref(), MAX_BYTES)?;
    // A long history's bytes are as large as all that is made from them.
    drop(bytes);
    if let Source::Text(text) = &source {
        check_lines(text)?;
    }
    let lexicon = Lexicon::new(rules);
    columns::check_meanings(options, &lexicon)?;
    let is_header = |cells: &[String]| {
        let columns = Columns::of_header(cells, options, &lexicon);
        by_player::Layout::fits(&columns) || sides::Sides::fit(&columns)
    };
    let tables = choose_sheets(source.tables(is_header), options)?;
    if tables.is_empty() {
        return Err(columns::why_no_header(&source, options));
    }
    let mut collector = Collector::new(rules, options);
    if tables.len() > 1 {
        collector.note(Note::SheetsJoined { sheets: sheet_names(&tables) });
    }
    for table in tables {
        collector.start_sheet(table.sheet);
        let (columns, rows) = Columns::of_table(table, options, &lexicon)?;
        let rows = collector.within_limit(rows);
        match (by_player::Layout::find(&columns), by_game::Layout::find(&columns, options)) {
            (Ok(layout), _) if layout.is_certain() => layout.read(rows, &mut collector)?,
            (_, Some(layout)) => layout?.read(rows, &mut collector)?,
            (layout, None) => layout?.read(rows, &mut collector)?,
        }
    }
    collector.finish()
}

/// Refuses what would exhaust memory before any of it is parsed.
fn check_lines(text: &str) -> Result<(), MatchFileError> {
    for (line, row) in (1..).zip(text.lines()) {
        if line > MAX_LINES {
            return Err(MatchFileError::TooManyLines);
        }
        if row.len() > MAX_LINE_BYTES {
            return Err(MatchFileError::LongLine { line });
        }
    }
    Ok(())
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
