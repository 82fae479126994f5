//! What a reader says about a roster: faults that stop it, and notes that do not.

use evenmatch_balance::Points;

/// Something on one line that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line or row number that an editor shows.
    pub line: usize,
    /// That line.
    pub source: String,
    /// What is wrong with it.
    pub problem: Problem,
}

/// A kind of fault, with the offending `text` and, where there is one, the likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are as described above")]
pub enum Problem {
    /// A word where a tier belongs.
    UnknownTier { text: String, suggestion: Option<String> },
    /// A word where a role or a note belongs.
    UnknownWord { text: String, suggestion: Option<String> },
    /// Such as Gold 5.
    NoSuchDivision { text: String, divisions: usize },
    /// More tiers or numbers than a current and a peak one.
    ExtraTier { text: String },
    /// A number that is too large, or whose comma or point can be read in two ways.
    BadNumber { text: String },
    /// A number among tiers, which may be the end of a name or a rating on another scale.
    LoneNumber { text: String },
    /// A date, which a spreadsheet has made of something like 7/10.
    TierAsDate { text: String },
    /// A formula that failed, in this cell if the line has cells.
    ErrorValue { text: String, cell: Option<String> },
    /// A cell with more than any player has to say.
    LongCell { cell: String, limit: usize },
    /// The same of a line without cells.
    LongLine { limit: usize },
    /// A line that seems to be a player, but does not show where the name ends.
    UnclearName,
    /// A row with details and no name.
    MissingName,
    /// A name longer than any game allows.
    LongName { limit: usize },
    /// The same player twice.
    Duplicate { text: String, first_line: usize },
    /// A partner or rival who is not on the roster.
    UnknownPlayer { text: String, suggestion: Option<String> },
    /// A partner or rival whose name, without a tag, fits several players.
    AmbiguousPlayer { text: String, candidates: Vec<String> },
    /// A player who names themselves as partner or rival.
    NamesSelf { text: String },
    /// Every role is excluded.
    NoRoleLeft,
    /// A pin that names no role or side, or two of them.
    UnclearPin,
    /// A chat message that seems to withdraw someone.
    UnclearWithdrawal,
}

/// Something that was skipped or assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are plain from each variant's text")]
pub enum Note {
    /// Lines, with their numbers, that were not taken for players.
    Skipped { lines: Vec<(usize, String)> },
    /// Columns that were not used.
    IgnoredColumns { headers: Vec<String> },
    /// Nobody has a tier, and this column of numbers or tiers was not used. An answer calls it `column`.
    UnusedRating { header: String, column: String },
    /// Most names end in a number, as this one does, which may be a rating.
    NumberedNames { name: String },
    /// Numbers that are unlike the others' tiers or ratings.
    Unlike { players: Vec<(String, Points)> },
    /// Ratings such as this `1.500` were taken for decimals, and may have thousands.
    UnclearPoint { text: String },
    /// Numbers that may be places or classes were taken for points, so that 1 is the weakest.
    LowestIsOne,
    /// Letters that may be grades were taken for the initials of tiers.
    LettersAsTiers,
    /// A comma between digits was taken for a decimal mark, as on this line.
    DecimalCommas { line: usize },
    /// Of roles with commas between them, only the last was taken as ruled out.
    LastExcluded { name: String, text: String },
    /// Other sheets had rosters too.
    FirstSheet { sheet: String },
    /// The list was posted again from `line` on, without the `dropped` players.
    LastCopy { line: usize, dropped: Vec<String> },
    /// They had withdrawn, and a later copy of the list has them, perhaps only because it was made from an older one.
    ListedAgain { names: Vec<String> },
    /// A later message replaced what a player had written.
    Replaced { name: String, line: usize },
    /// Names that could have ended elsewhere.
    NamesReadAs { names: Vec<String> },
    /// A remark in brackets that says nothing we know.
    IgnoredRemark { name: String, text: String },
    /// A wish that names nobody else on the roster, or has words that we do not know.
    UnreadWish { name: String, text: String },
    /// Tiers without a division, which count as the tier's middle.
    MiddleOfTier { players: Vec<(String, Points)> },
    /// Of two tiers, the current one counts.
    CurrentTier { players: Vec<(String, Points)> },
    /// Unranked now, so the peak counts.
    PeakTier { players: Vec<(String, Points)> },
    /// No tier at all, so the lobby's median counts.
    Median { names: Vec<String>, points: Points },
    /// Only one of two partners named the other. They share a team.
    OneSidedPartner { name: String, partner: String },
    /// Left out, as they withdrew.
    Withdrawn { names: Vec<String> },
    /// Late or waiting, so the first to sit out.
    Reserves { names: Vec<String> },
}

impl Note {
    /// Whether it says that tiers may have been misread.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Self::UnusedRating { .. }
                | Self::NumberedNames { .. }
                | Self::Unlike { .. }
                | Self::UnclearPoint { .. }
                | Self::LowestIsOne
                | Self::LettersAsTiers
        )
    }
}
