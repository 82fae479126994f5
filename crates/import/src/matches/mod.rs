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
mod guess;
mod header;
mod history;
mod listed;
mod lists;
mod packed;
mod pasted;
mod remarks;
mod result;
mod scoreboard;
mod sides;
mod spread;
mod tables;

use std::sync::Arc;

use evenmatch_balance::{Rank, RoleId, Rules};
use evenmatch_rating::PlayerId;
use itertools::Itertools;
use jiff::civil::DateTime;

pub use self::columns::statistic_headers;
pub use self::date::DateOrder;
pub use self::fault::{Fault, Marks, MatchFileError, Note, Problem};
pub use self::header::marked_header;
pub use self::history::{Priors, prior, time};
pub use self::listed::{Label, ListedMatch, ListedSeat, Moment, places};
pub use self::pasted::{MAX_PASTED_BYTES, PasteError, Pasted, PastedRow, read_pasted};
pub(crate) use self::result::number;
pub use self::scoreboard::{Stats, figure};
use crate::excerpt::Answer;
use crate::file::{FileError, Source};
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
    /// What columns mean. With an empty second part, no column has that meaning.
    pub columns: Vec<Answer>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// Whether a side's cell lists several players.
    pub lists: Option<bool>,
    /// Whether the first of two sides may have an advantage. By default it may where sides have
    /// names such as home or blue, and not where they are only numbered.
    pub sides: Option<bool>,
    /// Whether rows with one match number, and a player of either side each, are one game.
    pub join_rows: Option<bool>,
    /// Leaves out faulty matches with a note, instead of refusing the file.
    pub skip_bad: bool,
    /// Passes over scoreboards and lengths, of which a rating needs none, and so finds no fault in them.
    pub results_only: bool,
    /// Refuses a file with more seats than this, over all its matches, as soon as that shows.
    pub max_seats: Option<usize>,
}

/// A checked history. Every match has two teams or more, and nobody plays twice in one.
#[derive(Clone, Debug, Default, PartialEq)]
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

    /// The player for each name, if there is one. One of the two sides often leaves out a Riot ID's tag.
    pub fn find_each<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Vec<Option<PlayerId>> {
        let untagged = |key: &str| key.rsplit_once('#').map_or(key, |(name, _)| name).to_owned();
        let keys = self.players.iter().map(|player| name::key(player)).collect_vec();
        let namesakes = (0..keys.len()).into_group_map_by(|&player| untagged(&keys[player]));
        let find = |name: &str| {
            let (spelling, key) = (name::clean(name), name::key(name));
            match &namesakes.get(&untagged(&key))?[..] {
                &[only] if !key.contains('#') || !keys[only].contains('#') => Some(only),
                several => {
                    let alike = several.iter().copied().filter(|&player| keys[player] == key);
                    alike
                        .clone()
                        .find(|&player| self.players[player] == spelling)
                        .or(alike.exactly_one().ok())
                }
            }
        };
        names.into_iter().map(|name| Some(PlayerId(find(name)? as u32))).collect()
    }

    /// Adds a player who is in none of the matches.
    pub fn admit(&mut self, name: String) -> PlayerId {
        self.players.push(name);
        PlayerId(self.players.len() as u32 - 1)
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

/// Reads a CSV, TSV, xlsx or JSON file of matches. `rules` gives the words for roles and tiers.
pub fn read(bytes: impl AsRef<[u8]>, rules: &Rules, options: &Options) -> Result<MatchFile, MatchFileError> {
    let source = Source::read(bytes.as_ref(), MAX_BYTES)?;
    // A long history's bytes are as large as all that is made from them.
    drop(bytes);
    if let Source::Text(text) = &source
        && let Some(records) = listed::records(text)
    {
        let records = records.map_err(|error| FileError::BadJson { detail: error.to_string() })?;
        return listed::read(&records, rules, options);
    }
    // JSON is often one long line.
    let source = source.with_json_as_tables()?;
    if let Source::Text(text) = &source {
        check_lines(text)?;
    }
    tables::read(&source, rules, options)
}

pub(crate) fn names_a_side(text: &str) -> bool {
    header::side_named(text).is_some()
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
