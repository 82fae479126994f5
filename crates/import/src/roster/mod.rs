//! Rosters as people write them: sheets, JSON, plain rows and chat sign-ups.
//!
//! Every form is first read into drafts, one for each player, and the drafts are then checked
//! against each other. Whatever is skipped or assumed on the way becomes a [`Note`], and whatever
//! cannot be read becomes a [`Fault`].

mod amend;
mod chat;
mod columns;
mod denial;
mod details;
mod draft;
mod fault;
mod guess;
mod lexer;
mod line;
mod list;
mod markers;
mod news;
mod notice;
mod numbers;
mod senders;
mod sense;
mod sheet;
mod status;
pub mod teammatch;
mod ties;
mod vocabulary;
mod wishes;

use std::borrow::Cow;
use std::collections::BTreeMap;

use evenmatch_balance::{Attendance, Lobby, Player, PlayerId, Points, Rank, RoleId, Rules, Wish};
use itertools::Itertools;

pub use self::amend::{Amendment, AmendmentError};
use self::draft::Drafts;
pub use self::fault::{Fault, Note, Problem};
pub use self::vocabulary::Vocabulary;
use crate::excerpt::{Answer, Excerpt};
use crate::file::{FileError, Source};

/// The largest roster file. Five hundred players take about a fiftieth of it.
pub const MAX_BYTES: usize = 2_000_000;
/// The most lines or rows, chatter and reposted lists included.
pub const MAX_LINES: usize = 10_000;

/// What everyone counts as when nobody has a tier: the middle of the League ladder.
const POINTS_WITHOUT_ANY_TIER: i16 = 15;

/// A checked roster.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In sign-up order. A [`PlayerId`] is an index into this.
    pub entries: Vec<Entry>,
    /// Players who share a team.
    pub parties: Vec<Vec<PlayerId>>,
    /// Sets of players of whom no two share a team.
    pub apart: Vec<Vec<PlayerId>>,
    /// Who would like to share a team, or not to, if it costs little.
    pub wishes: Vec<Wish>,
    /// The top of the sheet, if it came from one whose columns could be given other meanings.
    pub excerpt: Option<Excerpt>,
    reading_notes: Vec<Note>,
}

/// One player, as written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Where in the file.
    pub line: usize,
    /// In NFC, and a Riot ID as `name#tag`.
    pub name: String,
    /// `None` for a player with no tier at all.
    pub level: Option<Level>,
    /// Tiers given for particular roles.
    pub role_levels: BTreeMap<RoleId, Level>,
    /// Empty, with `other_roles`, for a player who takes any role.
    pub main_roles: Vec<RoleId>,
    /// The other listed roles, the most wanted first.
    pub other_roles: Vec<RoleId>,
    /// The only role that the player may get.
    pub pinned_role: Option<RoleId>,
    /// The pin only holds the player in a seat, and does not count as listing the role.
    pub locked: bool,
    /// The only team that the player may join, counted from 0.
    pub pinned_team: Option<usize>,
    /// Added to the player's points on every role.
    pub adjustment: Points,
    /// Whether the player may sit out.
    pub attendance: Attendance,
    /// Whether the player is marked as a captain.
    pub captain: bool,
}

/// How good a player is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// On the rule set's scale.
    pub points: Points,
    /// The tier that the points came from, unless they were given as a number.
    pub rank: Option<Rank>,
}

/// Why there is no roster.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    /// The file cannot be read at all.
    #[error(transparent)]
    File(#[from] FileError),
    /// It has more than [`MAX_LINES`] lines.
    #[error("the file has more than {MAX_LINES} lines")]
    TooManyLines,
    /// It names more players than a lobby may have.
    #[error("the file has {0} players, which is too many")]
    TooManyPlayers(usize),
    /// It starts like TeamMatch JSON, and is not.
    #[error("this is not TeamMatch JSON: {0}")]
    Json(String),
    /// An answer gives a column a meaning that none can have.
    #[error("`{0}` is not a header that is understood")]
    UnknownMeaning(String),
    /// An answer names a column that is not there.
    #[error("there is no column `{0}`")]
    NoSuchColumn(String),
    /// It names nobody.
    #[error("the file has no players")]
    NoPlayers,
    /// Some lines cannot be read.
    #[error("{} lines cannot be read", faults.len())]
    Faults {
        /// All of them, in order.
        faults: Vec<Fault>,
        /// What the other lines say.
        rest: Box<Roster>,
    },
}

/// Reads a roster in any form, with the role and tier words of `rules`.
pub fn read(bytes: &[u8], rules: &Rules) -> Result<Roster, RosterError> {
    read_with(bytes, rules, &[])
}

/// The same, with answers about what a sheet's columns mean.
pub fn read_with(bytes: &[u8], rules: &Rules, answers: &[Answer]) -> Result<Roster, RosterError> {
    read_knowing(bytes, rules, answers, &[])
}

/// The same for a group whose players have these `names`, which may look like a role, a tier or chatter.
pub fn read_knowing(
    bytes: &[u8],
    rules: &Rules,
    answers: &[Answer],
    names: &[String],
) -> Result<Roster, RosterError> {
    read_in(bytes, &Vocabulary::new(rules).knowing(names), answers)
}

/// The same in a vocabulary that is already at hand.
pub fn read_in(bytes: &[u8], vocabulary: &Vocabulary<'_>, answers: &[Answer]) -> Result<Roster, RosterError> {
    let drafts = match Source::read(bytes, MAX_BYTES)? {
        Source::Text(text) if answers.is_empty() && teammatch::is_request(&text) => {
            teammatch::Request::parse(&text)?.drafts(vocabulary)
        }
        source => read_rows(&source.with_json_as_tables()?, vocabulary, answers)?,
    };
    drafts.check(vocabulary)
}

/// Whether the bytes are TeamMatch JSON, whose scores are meant for the `teammatch` rules.
pub fn is_teammatch(bytes: &[u8]) -> bool {
    bytes.contains(&b'{') && teammatch::is_request(&crate::file::decode(bytes))
}

fn read_rows(
    source: &Source,
    vocabulary: &Vocabulary<'_>,
    answers: &[Answer],
) -> Result<Drafts, RosterError> {
    let lines: Vec<(usize, Cow<'_, str>)> = match source {
        Source::Text(text) => (1..).zip(text.lines().map(Cow::from)).take(MAX_LINES + 1).collect(),
        Source::Workbook(sheets) => {
            let rows = sheets.iter().map(|sheet| &sheet.rows).find(|rows| !rows.is_empty());
            rows.into_iter().flatten().map(|row| (row.line, row.cells.join("\t").into())).collect()
        }
    };
    if lines.len() > MAX_LINES {
        return Err(RosterError::TooManyLines);
    }
    if let Some(drafts) = sheet::read(source, vocabulary, answers)? {
        return Ok(drafts);
    }
    Ok(Drafts { excerpt: guess::unknown_table(source, vocabulary), ..chat::read(&lines, vocabulary)? })
}

impl Roster {
    /// A roster of entries that did not come from a file.
    pub fn new(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// The players as the balancer takes them.
    pub fn lobby(&self) -> Lobby {
        let median = self.median();
        let mut lobby = Lobby::new(self.entries.iter().map(|entry| entry.player(median)));
        lobby.parties.clone_from(&self.parties);
        lobby.apart.clone_from(&self.apart);
        lobby.wishes.clone_from(&self.wishes);
        lobby
    }

    /// Everything that was skipped or assumed.
    pub fn notes(&self) -> Vec<Note> {
        let unranked = self.entries.iter().filter(|entry| entry.level.is_none());
        let names = unranked.map(|entry| entry.name.clone()).collect_vec();
        let median = (!names.is_empty()).then(|| Note::Median { names, points: self.median() });
        self.reading_notes.iter().cloned().chain(median).collect()
    }

    /// The sheet to ask about, if its header meant nothing and most of its lines have these faults.
    pub fn unclear_sheet(&self, faults: &[Fault]) -> Option<&Excerpt> {
        let faulty = faults.iter().map(|fault| fault.line).dedup().count();
        self.excerpt.as_ref().filter(|excerpt| !excerpt.answers.is_empty() && 2 * faulty > self.entries.len())
    }

    /// Whether a note says that tiers may have been misread.
    pub fn is_in_doubt(&self) -> bool {
        self.reading_notes.iter().any(Note::is_doubt)
    }

    /// What a player without a tier counts as.
    pub fn median(&self) -> Points {
        let known = self.entries.iter().filter_map(|entry| Some(entry.level?.points)).sorted().collect_vec();
        match known.len() {
            0 => Points::from(POINTS_WITHOUT_ANY_TIER),
            count => known[(count - 1) / 2].midpoint(known[count / 2]),
        }
    }
}

impl Entry {
    /// Holds the player in the game, and on a role if one is given, at the strength that they have there anyway.
    pub fn lock(&mut self, role: Option<RoleId>) {
        if role.is_some() && role != self.pinned_role {
            self.pinned_role = role;
            self.locked = true;
        }
        if self.attendance != Attendance::MustSit {
            self.attendance = Attendance::MustPlay;
        }
    }

    /// This entry as a player, at `fallback` points if it has no tier.
    pub fn player(&self, fallback: Points) -> Player {
        let points = self.level.map_or(fallback, |level| level.points);
        let mut player = Player::new(&self.name, points + self.adjustment);
        player.role_points =
            self.role_levels.iter().map(|(&role, level)| (role, level.points + self.adjustment)).collect();
        player.main_roles.clone_from(&self.main_roles);
        player.other_roles.clone_from(&self.other_roles);
        player.pinned_role = self.pinned_role;
        player.locked = self.locked;
        player.pinned_team = self.pinned_team;
        player.unranked = self.level.is_none();
        player.attendance = self.attendance;
        player
    }
}
