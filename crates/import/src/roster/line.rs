//! One line without a header to go by: where does the name end?
//!
//! Names have spaces, and can look like tiers, roles or numbers. So every place where the name
//! could end is tried, and those are kept after which the rest reads cleanly.

use itertools::Itertools;

use super::Problem;
use super::details::{Details, fields};
use super::lexer::{Kind, lex};
use super::vocabulary::{Vocabulary, Word};
use crate::name::{self, MAX_NAME_CHARS};

/// No sign-up is longer. A longer line is not taken apart.
pub(super) const MAX_LINE_CHARS: usize = 400;

/// What follows a name, from the weakest sign that it has ended to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Boundary {
    EndOfLine,
    Space,
    /// A colon, a bracket, a spaced dash, or a slash with no space around it.
    Punctuation,
    SpacedSlash,
    /// A comma, a semicolon or a tab.
    Cell,
}

/// One way to read a line.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) name: String,
    pub(super) details: Details,
    pub(super) boundary: Boundary,
    /// Whether the name could also have ended elsewhere.
    pub(super) is_doubtful: bool,
    /// Whether the first thing after the name is a tier or a number.
    leads_with_level: bool,
}

pub(super) fn read(line: &str, vocabulary: &Vocabulary<'_>) -> Reading {
    let line = line.trim_end_matches([',', ';', '\t', '/', '|', ' ']);
    if let Some((name, rest)) = line.strip_prefix('"').and_then(split_quoted) {
        return Reading::new(&name, rest, Boundary::Cell, vocabulary);
    }
    // "탑: 민수 골드3" lists the players by role.
    if let Some((role, rest)) = line.split_once(':').filter(|(role, _)| vocabulary.role(role).is_some()) {
        let mut reading = read_unquoted(rest.trim(), vocabulary);
        if !reading.name.is_empty() && vocabulary.level(&reading.name).is_none() {
            reading.details.roles.insert(0, vocabulary.role(role));
            return reading;
        }
    }
    read_unquoted(line, vocabulary)
}

/// The text up to a closing quotation mark, with doubled marks made single, and what follows it.
fn split_quoted(quoted: &str) -> Option<(String, &str)> {
    let ends_cell =
        |at: &usize| quoted[at + 1..].chars().next().is_none_or(|c| matches!(c, ',' | ';' | '\t' | ' '));
    let end = quoted.match_indices('"').map(|(at, _)| at).find(ends_cell)?;
    Some((quoted[..end].replace("\"\"", "\""), &quoted[end + 1..]))
}

fn read_unquoted(line: &str, vocabulary: &Vocabulary<'_>) -> Reading {
    let cuts = cuts(line);
    let reading_at =
        |&(at, boundary): &(usize, Boundary)| Reading::new(&line[..at], &line[at..], boundary, vocabulary);
    // The usual row needs no weighing: its first cell is the name, and its second a tier.
    let first_field = cuts.iter().find(|(_, boundary)| *boundary >= Boundary::SpacedSlash).map(reading_at);
    let is_plain = |reading: &Reading| {
        reading.boundary == Boundary::Cell && reading.leads_with_level && reading.is_clean()
    };
    if let Some(reading) =
        first_field.as_ref().filter(|reading| is_plain(reading) && !reading.name.contains('/'))
    {
        return reading.clone();
    }
    let readings = cuts.iter().map(reading_at).collect_vec();
    with_a_level(&readings)
        .or_else(|| without_a_level(&readings, vocabulary))
        .unwrap_or_else(|| faulty(readings, line, vocabulary))
}

/// Every place where the name could end, up to the end of the first cell.
fn cuts(line: &str) -> Vec<(usize, Boundary)> {
    let is_separator = |c: char| {
        matches!(c, ' ' | '\t' | ',' | '，' | ';' | '/' | '／' | '|' | ':' | '：' | '=' | '(' | '（' | '[')
    };
    let mut cuts = Vec::new();
    for ((_, before), (at, c)) in line.char_indices().tuple_windows().take(MAX_NAME_CHARS) {
        if is_separator(before) || !is_separator(c) || before == '#' {
            continue;
        }
        let rest = &line[at..];
        let between = &rest[..rest.find(|c| !is_separator(c)).unwrap_or(rest.len())];
        let boundary = match between.trim_matches(' ').chars().next() {
            Some('\t' | ',' | '，' | ';') => Boundary::Cell,
            Some('/' | '／' | '|') if between.contains(' ') => Boundary::SpacedSlash,
            Some(_) => Boundary::Punctuation,
            None if rest.starts_with(" - ") => Boundary::Punctuation,
            None => Boundary::Space,
        };
        // In a line with tabs, only a tab ends a cell: "Kim, J" is one name.
        let is_inside_cell = boundary == Boundary::Cell && rest.contains('\t') && !between.contains('\t');
        cuts.push((at, if is_inside_cell { Boundary::Punctuation } else { boundary }));
        if boundary == Boundary::Cell && !is_inside_cell {
            return cuts;
        }
    }
    cuts.push((line.len(), Boundary::EndOfLine));
    cuts
}

impl Reading {
    fn new(name: &str, rest: &str, boundary: Boundary, vocabulary: &Vocabulary<'_>) -> Self {
        let fields = fields(rest, rest.trim_start().starts_with([',', '，']));
        let mut details = Details::default();
        details.read(&fields, vocabulary);
        let first = fields.first().and_then(|field| {
            lex(field.text, vocabulary).into_iter().find(|token| token.kind != Kind::Colon)
        });
        let leads_with_level = first.is_some_and(|token| token.is_named_tier() || token.level().is_some());
        Self { name: name::clean(name), details, boundary, is_doubtful: false, leads_with_level }
    }

    pub(super) fn is_clean(&self) -> bool {
        self.details.problems.is_empty()
    }

    fn ends_in_a_tag(&self) -> bool {
        self.name
            .rsplit_once('#')
            .is_some_and(|(name, tag)| !name.is_empty() && !tag.contains([' ', '/', '(']))
    }

    /// Whether the first thing after the name is more likely the name's last word, as in
    /// "Mr Gold G3" or "Big Top G3 mid".
    fn starts_too_early(&self) -> bool {
        let division = |standing| matches!(standing, Some(Some(super::Level { rank: Some(rank), .. })) if rank.division.is_some());
        let Details { current, peak, roles, role_levels, .. } = &self.details;
        let bare_then_exact =
            self.leads_with_level && current.flatten().is_some() && !division(*current) && division(*peak);
        self.boundary == Boundary::Space
            && (bare_then_exact || (!self.leads_with_level && roles.len() > 1 && role_levels.is_empty()))
    }
}

fn with_a_level(readings: &[Reading]) -> Option<Reading> {
    let clean =
        readings.iter().filter(|reading| reading.is_clean() && reading.details.has_level()).collect_vec();
    let shortest = *clean.first()?;
    if shortest.ends_in_a_tag() {
        return Some(shortest.clone());
    }
    let first_field = readings
        .iter()
        .find(|reading| reading.boundary >= Boundary::SpacedSlash)
        .filter(|reading| reading.is_clean());
    let chosen = match first_field {
        Some(field) if field.leads_with_level && !field.name.contains('/') => field,
        // In "Player 1, top" the number is part of the name.
        Some(field)
            if shortest.boundary == Boundary::Space
                && !shortest.details.has_named_tier()
                && field.details.has_roles()
                && field.details.roles == shortest.details.roles =>
        {
            field
        }
        // A longer name is believed only if roles still follow it.
        _ if shortest.starts_too_early() => clean
            .iter()
            .find(|reading| {
                reading.leads_with_level
                    && !reading.starts_too_early()
                    && (shortest.leads_with_level || reading.details.has_roles())
            })
            .unwrap_or(&shortest),
        _ => shortest,
    };
    let could_be_longer = clean.len() > 1
        && chosen.boundary == Boundary::Space
        && !chosen.leads_with_level
        && chosen.details.role_levels.is_empty();
    Some(Reading { is_doubtful: chosen.name != shortest.name || could_be_longer, ..chosen.clone() })
}

/// A player may give no tier. But a mistyped tier must not pass as the end of a name.
fn without_a_level(readings: &[Reading], vocabulary: &Vocabulary<'_>) -> Option<Reading> {
    let first_field = readings.iter().find(|reading| reading.boundary != Boundary::Space)?;
    let reading = readings
        .iter()
        .take_while(|reading| reading.name.len() <= first_field.name.len())
        .find(|reading| reading.is_clean())?;
    let reading = if first_field.boundary >= Boundary::SpacedSlash
        && first_field.is_clean()
        && !reading.ends_in_a_tag()
        && !first_field.name.contains('#')
    {
        first_field
    } else {
        reading
    };
    let hides_a_tier = reading.name.split(' ').skip(1).any(|word| looks_like_a_tier(word, vocabulary));
    let has_several_words = reading.name.contains(' ');
    let is_sure = reading.ends_in_a_tag() || !has_several_words;
    let hides_a_role = reading.boundary == Boundary::EndOfLine
        && reading.name.split_once(' ').is_some_and(|(_, rest)| vocabulary.mentions_the_game(rest));
    let runs_past_its_tag = reading.name.contains('#') && !reading.ends_in_a_tag();
    (is_sure || !(hides_a_tier || hides_a_role || runs_past_its_tag || reading.boundary == Boundary::Space))
        .then(|| reading.clone())
}

fn looks_like_a_tier(word: &str, vocabulary: &Vocabulary<'_>) -> bool {
    let has_division = word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic);
    has_division && (vocabulary.suggest_tier(word).is_some() || word.chars().count() <= 3)
}

/// No reading is clean. The likeliest one names the faults.
fn faulty(readings: Vec<Reading>, line: &str, vocabulary: &Vocabulary<'_>) -> Reading {
    let hides_details = |reading: &Reading| {
        let words = reading.name.split([' ', '/']).skip(1);
        words.into_iter().any(|word| {
            looks_like_a_tier(word, vocabulary) || matches!(vocabulary.word(word), Some(Word::Role(_)))
        })
    };
    let likeliness = |reading: &Reading| {
        let is_field = reading.boundary > Boundary::Space && !hides_details(reading);
        let names_a_tier = matches!(
            reading.details.problems.first(),
            Some(Problem::UnknownTier { suggestion: Some(_), .. })
        );
        (reading.ends_in_a_tag(), is_field, reading.leads_with_level || names_a_tier)
    };
    let unclean = readings.into_iter().filter(|reading| !reading.is_clean());
    unclean.min_by_key(|reading| std::cmp::Reverse(likeliness(reading))).unwrap_or_else(|| {
        let mut reading = Reading::new(line, "", Boundary::EndOfLine, vocabulary);
        reading.details.problems.push(Problem::UnclearName);
        reading
    })
}
