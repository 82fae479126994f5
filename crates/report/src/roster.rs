//! Words for what a roster says, and for what is wrong with one.

use evenmatch_balance::{MAX_PLAYERS, Points, Rank, RoleId, Rules};
use evenmatch_import::roster::{AmendmentError, Entry, Fault, MAX_LINES, Note, Problem, RosterError};
use itertools::Itertools;

use crate::words::Catalog;
use crate::{Lang, Localize, catalog, say};

static WORDS: Catalog = catalog!("roster");

/// A file with more faults than this is not a roster at all, and the rest would only bury them.
const MAX_FAULTS_SHOWN: usize = 100;
const MAX_QUOTED_CHARS: usize = 100;

/// Such as "Gold 3".
pub fn rank_name(rank: Rank, rules: &Rules, lang: Lang) -> String {
    let tier = &rules.tiers()[rank.tier];
    let name = tier.ko.as_ref().filter(|_| lang == Lang::Ko).unwrap_or(&tier.en);
    rank.division.map_or_else(|| name.clone(), |division| format!("{name} {division}"))
}

/// An entry's tier on a role with any adjustment. A plain number is left out where it is also the strength.
pub(crate) fn tier_of(entry: &Entry, role: Option<RoleId>, rules: &Rules, lang: Lang) -> String {
    let level = role.and_then(|role| entry.role_levels.get(&role)).or(entry.level.as_ref());
    let is_adjusted = entry.adjustment != Points::ZERO;
    let tier = match level.map(|level| (level.rank, level.points)) {
        None => say!(WORDS, lang, "unranked"),
        Some((Some(rank), _)) => rank_name(rank, rules, lang),
        Some((None, points)) if role.is_some() || is_adjusted => points.to_string(),
        Some(_) => String::new(),
    };
    if is_adjusted { format!("{tier} {:+}", entry.adjustment) } else { tier }
}

fn shortened(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    let cut = text.char_indices().nth(MAX_QUOTED_CHARS).map(|(at, _)| format!("{}...", &text[..at]));
    cut.unwrap_or(text)
}

/// A message, then either the likely fix or the general advice.
fn with_fix(lang: Lang, message: String, suggestion: &Option<String>, advice: &str) -> String {
    let fix = suggestion
        .as_ref()
        .map_or_else(|| say!(WORDS, lang, advice), |word| say!(WORDS, lang, "did-you-mean", word));
    format!("{message} {fix}")
}

fn unknown_player(lang: Lang, text: &str, suggestion: &Option<String>) -> String {
    with_fix(lang, say!(WORDS, lang, "unknown-player", text = shortened(text)), suggestion, "advice-player")
}

impl Localize for RosterError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.localize(lang),
            Self::TooManyLines => say!(WORDS, lang, "too-many-lines", limit = MAX_LINES),
            Self::TooManyPlayers(count) => say!(WORDS, lang, "too-many-players", count, limit = MAX_PLAYERS),
            Self::Json(detail) => say!(WORDS, lang, "bad-json", detail),
            Self::NoPlayers => say!(WORDS, lang, "no-players"),
            Self::Faults { faults, .. } => {
                let shown = faults.iter().take(MAX_FAULTS_SHOWN).map(|fault| fault.localize(lang));
                [say!(WORDS, lang, "faults", count = faults.len())].into_iter().chain(shown).join("\n")
            }
        }
    }
}

impl Localize for Fault {
    fn localize(&self, lang: Lang) -> String {
        let place = say!(WORDS, lang, "on-line", line = self.line, source = shortened(&self.source));
        format!("  {place}\n    {}", self.problem.localize(lang))
    }
}

impl Localize for Problem {
    fn localize(&self, lang: Lang) -> String {
        let about = |id: &str, text: &str| say!(WORDS, lang, id, text = shortened(text));
        match self {
            Self::UnknownTier { text, suggestion } => {
                with_fix(lang, about("unknown-tier", text), suggestion, "advice-tier")
            }
            Self::UnknownWord { text, suggestion } => {
                with_fix(lang, about("unknown-word", text), suggestion, "advice-word")
            }
            Self::NoSuchDivision { text, divisions } => {
                say!(WORDS, lang, "no-such-division", text, divisions)
            }
            Self::ExtraTier { text } => about("extra-tier", text),
            Self::BadNumber { text } => about("bad-number", text),
            Self::UnclearName => say!(WORDS, lang, "unclear-name"),
            Self::MissingName => say!(WORDS, lang, "missing-name"),
            Self::LongName { limit } => say!(WORDS, lang, "long-name", limit),
            Self::Duplicate { text, first_line } => say!(WORDS, lang, "duplicate", text, first_line),
            Self::UnknownPlayer { text, suggestion } => unknown_player(lang, text, suggestion),
            Self::AmbiguousPlayer { text, candidates } => {
                say!(WORDS, lang, "ambiguous-player", text, names = candidates.join(", "))
            }
            Self::NamesSelf { text } => about("names-self", text),
            Self::NoRoleLeft => say!(WORDS, lang, "no-role-left"),
            Self::UnclearPin => say!(WORDS, lang, "unclear-pin"),
            Self::UnclearWithdrawal => say!(WORDS, lang, "unclear-withdrawal"),
        }
    }
}

impl Localize for Note {
    fn localize(&self, lang: Lang) -> String {
        let listing = |id: &str, names: &[String]| say!(WORDS, lang, id, names = names.join(", "));
        let counting = |id: &str, players: &[(String, Points)]| {
            say!(
                WORDS,
                lang,
                id,
                players = players.iter().map(|(name, points)| format!("{name} ({points})")).join(", ")
            )
        };
        match self {
            Self::Skipped { lines } => {
                let lines = lines.iter().map(|(line, text)| {
                    format!("\n  {}", say!(WORDS, lang, "on-line", line, source = shortened(text)))
                });
                say!(WORDS, lang, "skipped") + &lines.collect::<String>()
            }
            Self::IgnoredColumns { headers } => listing("ignored-columns", headers),
            Self::FirstSheet { sheet } => say!(WORDS, lang, "first-sheet", sheet),
            Self::LastCopy { line, dropped } if dropped.is_empty() => say!(WORDS, lang, "last-copy", line),
            Self::LastCopy { line, dropped } => {
                say!(WORDS, lang, "last-copy-without", line, names = dropped.join(", "))
            }
            Self::Replaced { name, line } => say!(WORDS, lang, "replaced", name, line),
            Self::NamesReadAs { names } => say!(
                WORDS,
                lang,
                "names-read-as",
                names = names.iter().map(|name| format!("\"{name}\"")).join(", ")
            ),
            Self::IgnoredRemark { name, text } => {
                say!(WORDS, lang, "ignored-remark", name, text = shortened(text))
            }
            Self::MiddleOfTier { players } => counting("middle-of-tier", players),
            Self::CurrentTier { players } => counting("current-tier", players),
            Self::PeakTier { players } => counting("peak-tier", players),
            Self::Median { names, points } => say!(WORDS, lang, "median", names = names.join(", "), points),
            Self::OneSidedPartner { name, partner } => say!(WORDS, lang, "one-sided-partner", name, partner),
            Self::Withdrawn { names } => listing("withdrawn", names),
            Self::Reserves { names } => listing("reserves", names),
        }
    }
}

impl Localize for AmendmentError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::UnknownPlayer { text, suggestion } => unknown_player(lang, text, suggestion),
            Self::AmbiguousPlayer { text, candidates } => {
                say!(WORDS, lang, "ambiguous-player", text, names = candidates.join(", "))
            }
            Self::NeedsTwo { text } => say!(WORDS, lang, "needs-two", text),
            Self::BadPin { text } => say!(WORDS, lang, "bad-pin", text),
            Self::BadTier { text } => say!(WORDS, lang, "bad-tier", text),
            Self::BadAdjustment { text } => say!(WORDS, lang, "bad-adjustment", text),
            Self::PlaysAndSits { name } => say!(WORDS, lang, "plays-and-sits", name),
        }
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
