//! One line without a header to go by: where does the name end?
//!
//! Names have spaces, and can look like tiers, roles or numbers. So every place where the name
//! could end is tried, and those are kept after which the rest reads cleanly.

use itertools::Itertools;
use smallvec::SmallVec;

use super::details::{Details, fields};
use super::lexer::{Kind, Token, lex};
use super::vocabulary::{Vocabulary, Word};
use super::{Problem, notice, numbers};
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
    /// Whether it is a word that names also end in, as in "Big Red" or "Mister X".
    leads_with_any_word: bool,
    /// Whether it says which tier follows, as 현티 does.
    leads_with_label: bool,
}

/// `commas_in_numbers` says that "민수 1,500" has 1500 points, and is not "민수 1" with 500.
pub(super) fn read(line: &str, commas_in_numbers: bool, vocabulary: &Vocabulary<'_>) -> Reading {
    let line = line.trim_end_matches([',', ';', '\t', '/', '|', ' ']);
    if let Some((name, rest)) = line.strip_prefix('"').and_then(split_quoted) {
        return Reading::new(&name, rest, Boundary::Cell, vocabulary);
    }
    // "탑: 민수 골드3" lists the players by role.
    if let Some((role, rest)) = line.split_once(':').filter(|(role, _)| vocabulary.role(role).is_some()) {
        let mut reading = read_unquoted(rest.trim(), commas_in_numbers, vocabulary);
        if !reading.name.is_empty() && vocabulary.level(&reading.name).is_none() {
            reading.details.roles.insert(0, vocabulary.role(role));
            return reading;
        }
    }
    read_unquoted(line, commas_in_numbers, vocabulary)
}

/// The text up to a closing quotation mark, with doubled marks made single, and what follows it.
fn split_quoted(quoted: &str) -> Option<(String, &str)> {
    let ends_cell =
        |at: &usize| quoted[at + 1..].chars().next().is_none_or(|c| matches!(c, ',' | ';' | '\t' | ' '));
    let end = quoted.match_indices('"').map(|(at, _)| at).find(ends_cell)?;
    Some((quoted[..end].replace("\"\"", "\""), &quoted[end + 1..]))
}

fn read_unquoted(line: &str, commas_in_numbers: bool, vocabulary: &Vocabulary<'_>) -> Reading {
    let cuts = cuts(line, commas_in_numbers);
    let reading_at =
        |&(at, boundary): &(usize, Boundary)| Reading::new(&line[..at], &line[at..], boundary, vocabulary);
    // The usual row needs no weighing: its first cell is the name, and its second a tier.
    let first_field = cuts.iter().find(|(_, boundary)| *boundary >= Boundary::SpacedSlash).map(reading_at);
    let is_plain = |reading: &Reading| {
        reading.boundary == Boundary::Cell && reading.leads_with_level && reading.is_clean()
    };
    if let Some(reading) = first_field.filter(|reading| is_plain(reading) && !reading.name.contains('/')) {
        return reading;
    }
    let readings = cuts.iter().map(reading_at).collect_vec();
    let likeliest = with_a_level(&readings)
        .or_else(|| without_a_level(&readings, vocabulary))
        .filter(|reading| !swallows_a_field(reading, vocabulary));
    // A known name is not cut short. But "Ward Bot / Gold 4" may well be someone else than "Ward".
    let least = likeliest.as_ref().map_or(0, |reading| reading.name.len());
    let has_level = likeliest.as_ref().is_some_and(|reading| reading.details.has_level());
    let is_known =
        |it: &&Reading| it.is_clean() && it.name.len() >= least && vocabulary.is_known_name(&it.name);
    member_with_a_remark(line, &cuts, vocabulary)
        .filter(|_| !has_level)
        .or_else(|| readings.iter().rfind(is_known).cloned())
        .or(likeliest)
        .unwrap_or_else(|| faulty(readings, line, vocabulary))
}

/// "민지 막판" is the member 민지, with a remark as if in brackets, and not a newcomer of that name.
fn member_with_a_remark(
    line: &str,
    cuts: &[(usize, Boundary)],
    vocabulary: &Vocabulary<'_>,
) -> Option<Reading> {
    let splits = cuts.iter().map(|&(at, _)| line.split_at(at));
    let (name, rest) = splits.rev().find(|(name, _)| vocabulary.is_known_name(name))?;
    let is_plain =
        rest.starts_with(' ') && !rest.contains(['(', ')', '#']) && !vocabulary.mentions_the_game(rest);
    let is_aside = |word: &str| vocabulary.word(word) == Some(Word::Aside) && !word.is_ascii();
    let remark = if notice::is_about_coming(rest) {
        format!("({})", rest.trim())
    } else {
        rest.split_whitespace().all(is_aside).then(String::new)?
    };
    is_plain.then(|| Reading::new(name, &remark, Boundary::Punctuation, vocabulary))
}

/// Whether a name has taken in what did not fit after it, as in "민수 / 마스터" before "/ 300".
fn swallows_a_field(Reading { name, boundary, .. }: &Reading, vocabulary: &Vocabulary<'_>) -> bool {
    let is_detail = |part: &str| vocabulary.level(part).is_some() || vocabulary.role(part).is_some();
    let is_exact_tier = |word: &str| {
        vocabulary.level(word).is_some_and(|level| level.rank.is_some_and(|rank| rank.division.is_some()))
    };
    let words = name.split(' ').collect_vec();
    words.iter().any(|word| matches!(*word, "/" | "／" | "|"))
        || name.split(['/', '／']).skip(1).any(is_detail)
        || (*boundary < Boundary::SpacedSlash
            && words.iter().skip(1).rev().skip(1).any(|word| is_exact_tier(word)))
}

/// Every place where the name could end, up to the end of the first cell.
fn cuts(line: &str, commas_in_numbers: bool) -> SmallVec<[(usize, Boundary); 4]> {
    let is_separator = |c: char| {
        matches!(c, ' ' | '\t' | ',' | '，' | ';' | '/' | '／' | '|' | ':' | '：' | '=' | '(' | '（' | '[')
    };
    let (mut cuts, mut bracket_ends) = (SmallVec::new(), 0);
    for ((_, before), (at, c)) in line.char_indices().tuple_windows().take(MAX_NAME_CHARS) {
        if before == '(' {
            bracket_ends = line[at..].find(')').map_or(0, |length| at + length);
        }
        if is_separator(before) || !is_separator(c) || before == '#' || (at < bracket_ends && c != '\t') {
            continue;
        }
        let rest = &line[at..];
        if commas_in_numbers
            && c == ','
            && before.is_ascii_digit()
            && rest[1..].starts_with(|c: char| c.is_ascii_digit())
        {
            continue;
        }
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
    pub(super) fn new(name: &str, rest: &str, boundary: Boundary, vocabulary: &Vocabulary<'_>) -> Self {
        #[allow(clippy::needless_late_init, reason = "it must outlive the fields, which may borrow it")]
        let whole_number;
        let mut fields = fields(rest, rest.trim_start().starts_with([',', '，']));
        whole_number = fields
            .first()
            .filter(|_| boundary >= Boundary::SpacedSlash)
            .and_then(|first| numbers::ungrouped(first.text));
        if let Some(number) = &whole_number {
            fields[0].text = number;
        }
        let mut details = Details::default();
        details.read(&fields, vocabulary);
        let text = fields.first().map_or("", |field| field.text);
        let first = lex(text, vocabulary).into_iter().find(|token| token.kind != Kind::Colon);
        let leads_with_level =
            first.as_ref().is_some_and(|token| token.is_named_tier() || token.level().is_some());
        let leads_with_label =
            first.as_ref().is_some_and(|token| matches!(token.kind, Kind::Word(Word::Peak | Word::Current)));
        let leads_with_any_word = first.is_some_and(|Token { kind, span }| match kind {
            _ if span.start > 0 => true,
            Kind::Word(Word::Role(_) | Word::Peak | Word::Current | Word::Unranked) => false,
            Kind::Word(word) => {
                matches!(word, Word::Side(_)) || (text[span].is_ascii() && !text.contains(':'))
            }
            _ => false,
        });
        Self {
            name: name::clean(name),
            details,
            boundary,
            is_doubtful: false,
            leads_with_level,
            leads_with_any_word,
            leads_with_label,
        }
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
        let leads_with_role = !self.leads_with_level && !self.leads_with_label;
        self.boundary == Boundary::Space
            && (bare_then_exact || (leads_with_role && roles.len() > 1 && role_levels.is_empty()))
    }
}

fn with_a_level(readings: &[Reading]) -> Option<Reading> {
    let clean =
        readings.iter().filter(|reading| reading.is_clean() && reading.details.has_level()).collect_vec();
    if let Some(tagged) = clean.first().filter(|reading| reading.ends_in_a_tag()) {
        return Some((*tagged).clone());
    }
    let shortest = *clean
        .iter()
        .find(|reading| reading.boundary > Boundary::Space || !reading.leads_with_any_word)
        .or(clean.first())?;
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
    let first_field = readings.iter().position(|reading| reading.boundary != Boundary::Space)?;
    let mut clean = readings[..=first_field].iter().filter(|reading| reading.is_clean());
    let is_whole_field =
        |reading: &&Reading| reading.boundary >= Boundary::SpacedSlash && !reading.name.contains('#');
    let ends_the_name = |reading: &&Reading| {
        reading.ends_in_a_tag() || reading.boundary != Boundary::Space || !reading.leads_with_any_word
    };
    let mut reading = clean.clone().find(is_whole_field).or_else(|| clean.find(ends_the_name))?.clone();
    if vocabulary.level(&reading.name).and_then(|level| level.rank?.division).is_some() {
        reading.details.problems.push(Problem::MissingName);
    }
    if reading.ends_in_a_tag() {
        return Some(reading);
    }
    reading.is_doubtful = reading.boundary == Boundary::Space;
    let hides_details = match reading.name.split_once(' ') {
        Some((_, rest)) => {
            reading.is_doubtful
                || reading.name.contains('#')
                || rest.split(' ').any(|word| looks_like_a_tier(word, vocabulary))
                || (reading.boundary == Boundary::EndOfLine && vocabulary.mentions_the_game(rest))
        }
        None => {
            !reading.name.is_ascii()
                && reading
                    .name
                    .char_indices()
                    .take(MAX_NAME_CHARS)
                    .any(|(at, _)| is_tier_and_role(&reading.name[at..], vocabulary))
        }
    };
    (!hides_details).then_some(reading)
}

/// Such as the end of 민수골드3탑.
fn is_tier_and_role(text: &str, vocabulary: &Vocabulary<'_>) -> bool {
    matches!(&lex(text, vocabulary)[..], [tier, role, ..] if tier.has_division() && matches!(role.kind, Kind::Word(Word::Role(_))))
}

fn looks_like_a_tier(word: &str, vocabulary: &Vocabulary<'_>) -> bool {
    let has_division = word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic);
    has_division && (vocabulary.suggest_tier(word).is_some() || word.chars().count() <= 3)
}

/// No reading is clean. The likeliest one names the faults.
fn faulty(readings: Vec<Reading>, line: &str, vocabulary: &Vocabulary<'_>) -> Reading {
    let hides_details = |reading: &Reading| {
        let mut words = reading.name.split([' ', '/']).skip(1);
        words.any(|word| {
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
