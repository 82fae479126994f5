//! What can be wrong with a match file, and what is worth a remark.

use super::{MAX_LINE_BYTES, MAX_LINES};
use crate::excerpt::Excerpt;
use crate::file::FileError;

/// Why a match file is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MatchFileError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the file has more than {MAX_LINES} lines")]
    TooManyLines,
    #[error("line {line} is longer than {MAX_LINE_BYTES} bytes")]
    LongLine { line: usize },
    #[error("the file has no finished match")]
    NoMatches,
    #[error("no header names the players and the result; the first row is `{first_row}`")]
    NoHeader { first_row: String },
    #[error("`{header}` counts losses, as standings do")]
    Standings { header: String },
    #[error("no column has the players")]
    NoPlayerColumn,
    #[error("the score `{text}` could have thousands or decimals")]
    UnclearPoint { text: String },
    #[error("no column gives the result")]
    NoResultColumn,
    #[error("no column says which match a row belongs to")]
    NoMatchColumn,
    /// Knowing what the columns mean may settle the cause.
    #[error("{cause}")]
    Unclear { cause: Box<Self>, excerpt: Excerpt },
    #[error("the rows of match `{label}`, from line {line}, could be one game or several")]
    OneGameOrSeveral { line: usize, label: String },
    #[error("`{meaning}` is not a header that is understood")]
    UnknownMeaning { meaning: String },
    #[error("there is no column `{header}`")]
    NoSuchColumn { header: String },
    #[error("two columns called `{header}` differ")]
    RepeatedColumn { header: String },
    #[error("the numbers under `{header}` could be places or scores")]
    PlacesOrScores { header: String },
    #[error("0 and 1 under `{header}` could mean either side")]
    ZeroOrOne { header: String },
    #[error("`{text}` on line {line} could be one name or two")]
    NameOrList { line: usize, text: String },
    #[error("the date `{text}` on line {line} can be read in more than one order")]
    AmbiguousDate { line: usize, text: String },
    #[error("several sheets have matches: {sheets:?}")]
    SeveralSheets { sheets: Vec<String> },
    #[error("`{sheet}` is not among the sheets with matches: {sheets:?}")]
    NoSuchSheet { sheet: String, sheets: Vec<String> },
    /// The first few faults, of `count` in all.
    #[error("{count} faults, starting with {first:?}")]
    Rows { first: Vec<Fault>, count: usize },
    /// The same in a list of matches, where a fault's line is its match's place.
    #[error("{count} faults, starting with {first:?}")]
    Matches { first: Vec<Fault>, count: usize },
}

impl MatchFileError {
    /// The error itself, without any question about the columns.
    pub fn cause(&self) -> &Self {
        if let Self::Unclear { cause, .. } = self { cause } else { self }
    }
}

/// A problem and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The sheet, in a workbook.
    pub sheet: Option<String>,
    /// The line or row number that an editor shows.
    pub line: usize,
    /// What is wrong there.
    pub problem: Problem,
}

/// What is wrong with one row or match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Problem {
    #[error("`{text}` is not a date")]
    BadDate { text: String },
    #[error("the date `{text}` has no year")]
    NoYear { text: String },
    #[error("`{text}` is not a result")]
    BadResult { text: String },
    #[error("`{text}` is not a score")]
    BadScore { text: String },
    #[error("`{text}` is a date where a score belongs")]
    ScoreAsDate { text: String },
    #[error("{cell} holds the spreadsheet error `{text}`")]
    ErrorValue { cell: String, text: String },
    #[error("`{text}` is not a place")]
    BadPlace { text: String },
    #[error("`{text}` under `{header}` is not a number")]
    BadFigure { header: String, text: String },
    #[error("`{text}` under `{header}` is not a whole number from zero up")]
    BadCount { header: String, text: String },
    #[error("`{text}` under `{header}` is not kills, deaths and assists")]
    BadKda { header: String, text: String },
    #[error("`{text}` under `{header}` contradicts the row's K/D/A")]
    AgainstKda { header: String, text: String },
    #[error("`{text}` is not a game's length")]
    BadLength { text: String },
    #[error("a champion's name is longer than {limit} characters")]
    LongChampion { limit: usize },
    #[error("a player's name is missing")]
    NoPlayer,
    #[error("a name is longer than {limit} characters")]
    LongName { limit: usize },
    #[error("the row does not say which match it belongs to")]
    NoMatch,
    #[error("the row does not say which team the player is in")]
    NoTeam,
    #[error("{name} plays twice in one match")]
    RepeatedPlayer { name: String },
    #[error("match {label} has only one team")]
    OneTeam { label: String },
    #[error("{team} has no result")]
    NoResult { team: String },
    #[error("the players of {team} have different results")]
    TeamDisagrees { team: String },
    #[error("the results of this match contradict each other")]
    Contradiction,
    #[error("the row has more cells than the header")]
    TooManyCells,
    #[error("the row has fewer cells than the header, with only spaces between them")]
    TooFewCells,
    #[error("the record cannot be read: {detail}")]
    BadRecord { detail: String },
    #[error("a match has two teams or more, each with a player")]
    TooFewTeams,
    #[error("the match has neither ranks nor scores")]
    NoRanks,
    #[error("`{key}` needs a number for each of the {teams} teams")]
    NotOneEach { key: &'static str, teams: usize },
    #[error("the first side is not one of the {teams} teams")]
    NoSuchSide { teams: usize },
}

/// Something that was skipped or assumed. `line` is that of the first of `count` cases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are explained above")]
pub enum Note {
    /// Matches without a result were left out.
    Unplayed { count: usize, line: usize },
    /// Rows that name nobody were left out.
    NoPlayers { count: usize, line: usize },
    /// Rows that sum up a team were left out.
    Totals { count: usize, line: usize },
    /// Contests with a single entrant were left out.
    Unopposed { count: usize, line: usize },
    /// Entrants without a place share the last one.
    Unplaced { count: usize, line: usize },
    /// Matches without a date took that of the match above.
    Undated { count: usize, line: usize },
    /// Faulty matches were left out, as asked.
    Skipped { count: usize, first: Fault },
    /// Names that differ only in case or spaces count as one player.
    SameName { count: usize, kept: String, other: String },
    /// Names that differ only in a stray mark at the end count as two players.
    AlikeNames { count: usize, name: String, other: String },
    /// A remark calls these matches void, so they were left out.
    Void { count: usize, line: usize },
    /// Names that are two others with a space between them, where a separator may be missing.
    JoinedNames { count: usize, name: String },
    /// Roles that the rule set does not know were ignored.
    UnknownRole { count: usize, line: usize, text: String },
    /// Tiers that the rule set does not know were ignored.
    UnknownTier { count: usize, line: usize, text: String },
    /// Roles of another game than the rule set's were kept as they are written.
    ForeignRole { count: usize, line: usize, text: String },
    /// Gold or damage with a fraction was rounded.
    Rounded { count: usize, line: usize, text: String },
    /// Under these headers, `1.234` was read as a thousand and more.
    PointsAsThousands { headers: Vec<String> },
    /// Under these headers, `0.27` was read as 27%.
    SharesAsPercent { headers: Vec<String> },
    /// Lengths without a unit were read as minutes.
    Minutes { header: String },
    /// The rows of a match give different lengths, of which the longest was taken.
    LengthsDiffer { count: usize, line: usize },
    /// Team-mates differ in this column, first on this line, so it was not taken for the teams' scores.
    OwnScores { header: String, line: usize },
    /// These columns of numbers were not used, as the rule set does not declare them.
    UndeclaredStatistics { headers: Vec<String> },
    /// These other columns were not used.
    UnusedColumns { headers: Vec<String> },
    /// A bare win or loss was taken as that of this side.
    Viewpoint { side: String },
    /// The first half of the player columns was taken as one team, and the rest as the other.
    Halves,
    /// These columns, whose headers name a side and little else, were taken for its players.
    PlayerColumns { headers: Vec<String> },
    /// Rows come in pairs of one game from both sides, and each counts.
    Mirrored,
    /// Each row has a player of either side, and those of one match were joined.
    RowsJoined,
    /// Rows have the same match number, first on this line, and count as separate games.
    RowsApart { line: usize },
    /// Each of these headers was taken for a player, with their marks below it.
    ColumnPerPlayer { headers: Vec<String>, marks: Marks },
    /// Each of these headers was taken for a game.
    ColumnPerGame { headers: Vec<String> },
    /// Most names end in a number, such as this one, which may be a score.
    NumberedNames { name: String },
    /// These sheets were read as one history.
    SheetsJoined { sheets: Vec<String> },
}

/// What stands where a player's column or row meets a game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Wins and losses.
    Results,
    /// The team that they were in.
    Teams,
    /// Finishing places.
    Places,
    /// Points, of which more is better.
    Scores,
}

impl Note {
    /// How many cases the note stands for, if it is a kind that counts them.
    pub(super) fn count_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::Unplayed { count, .. }
            | Self::Void { count, .. }
            | Self::JoinedNames { count, .. }
            | Self::NoPlayers { count, .. }
            | Self::Totals { count, .. }
            | Self::Unopposed { count, .. }
            | Self::Unplaced { count, .. }
            | Self::Undated { count, .. }
            | Self::Skipped { count, .. }
            | Self::SameName { count, .. }
            | Self::AlikeNames { count, .. }
            | Self::UnknownRole { count, .. }
            | Self::UnknownTier { count, .. }
            | Self::ForeignRole { count, .. }
            | Self::LengthsDiffer { count, .. }
            | Self::Rounded { count, .. } => Some(count),
            Self::Viewpoint { .. }
            | Self::Halves
            | Self::PlayerColumns { .. }
            | Self::Mirrored
            | Self::RowsJoined
            | Self::RowsApart { .. }
            | Self::ColumnPerPlayer { .. }
            | Self::ColumnPerGame { .. }
            | Self::NumberedNames { .. }
            | Self::SheetsJoined { .. }
            | Self::PointsAsThousands { .. }
            | Self::SharesAsPercent { .. }
            | Self::Minutes { .. }
            | Self::OwnScores { .. }
            | Self::UndeclaredStatistics { .. }
            | Self::UnusedColumns { .. } => None,
        }
    }
}
