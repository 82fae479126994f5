//! Rosters without a header: plain rows, and sign-ups among the rest of a chat.

use std::borrow::Cow;
use std::cell::LazyCell;

use itertools::Itertools;

use super::draft::{Draft, Drafts};
use super::lexer::{Kind, Token, lex};
use super::line::{self, Boundary, MAX_LINE_CHARS, Reading};
use super::list::{List, Mentions};
use super::news::{self, Verdict};
use super::numbers::{self, Comma};
use super::status::{self, Status};
use super::vocabulary::{Vocabulary, Word};
use super::{Note, Problem, RosterError, markers, notice, senders};
use crate::name;

/// A line with its markers taken off.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) source: String,
    pub(super) text: String,
    /// Who wrote it, in a chat.
    pub(super) sender: Option<String>,
    pub(super) starts_message: bool,
    pub(super) list_number: Option<u32>,
    pub(super) is_chatter: bool,
    /// Whether it withdraws someone, but not plainly enough to act on.
    pub(super) is_unclear: bool,
    /// Whether its sender has posted a numbered list, and so speaks for those on it.
    pub(super) is_by_list_writer: bool,
    is_waiting: bool,
    is_captain: bool,
    follows_a_gap: bool,
}

impl Line {
    /// Rewrites it as a line about a player, whose name is quoted so that it is read whole.
    pub(super) fn say_of(&mut self, name: &str, details: &str) {
        self.text = format!("\"{}\" {details}", name.replace('"', "\"\""));
    }
}

enum Meaning {
    Nothing,
    Notice,
    /// The players below it are on the waiting list.
    WaitingList,
    /// They have this role, or are not coming.
    Heading(Word),
    /// A name, perhaps with a number: a player only if the lines around it agree.
    Perhaps(Reading),
    Player(Reading),
}

impl Meaning {
    fn reading(&self) -> Option<&Reading> {
        match self {
            Self::Perhaps(reading) | Self::Player(reading) => Some(reading),
            _ => None,
        }
    }
}

pub(super) fn read(
    rows: &[(usize, Cow<'_, str>)],
    vocabulary: &Vocabulary<'_>,
) -> Result<Drafts, RosterError> {
    let lines = lines(rows, vocabulary);
    let comma = numbers::first_comma(lines.iter().map(|line| line.text.as_str()));
    let mut meanings = lines.iter().map(|line| meaning(line, comma.is_some(), vocabulary)).collect_vec();
    // A lone role among names is more likely a name.
    let is_a_role = |meaning: &Meaning| matches!(meaning, Meaning::Heading(Word::Role(_)));
    if let Ok(only) = meanings.iter().positions(is_a_role).exactly_one() {
        meanings[only] = Meaning::Perhaps(line::read(&lines[only].text, false, vocabulary));
    }
    take_statuses(&lines, &mut meanings, vocabulary);
    settle_doubts(&lines, &mut meanings);
    take_known_names(&lines, &mut meanings, vocabulary);

    let mut list = List::default();
    let decimals = comma.filter(|(_, comma)| *comma == Comma::Decimal);
    let decimals = decimals.map(|(index, _)| Note::DecimalCommas { line: lines[index].number });
    let (mut block, mut last_number) = (Vec::with_capacity(lines.len()), None);
    let (mut is_waiting, mut follows_heading) = (false, false);
    let mut heading = None;
    for (line, meaning) in lines.into_iter().zip(meanings) {
        let restarts = line.list_number.zip(last_number).is_some_and(|(number, last)| number <= last);
        if line.starts_message || restarts {
            list.take(std::mem::take(&mut block))?;
            // A waiting list may be numbered from 1 again, but the next restart is a new copy.
            is_waiting &= !line.starts_message && follows_heading;
        }
        last_number = line.list_number.or(last_number);
        follows_heading = matches!(meaning, Meaning::WaitingList);
        match meaning {
            Meaning::Nothing => {}
            Meaning::WaitingList => {
                is_waiting = true;
                heading = None;
            }
            Meaning::Heading(word) => {
                heading = Some(word);
                // It may be somebody's name after all.
                list.skip(line);
            }
            Meaning::Player(mut reading) => {
                match news::judge(&line, &reading, list.players().iter().chain(&block), vocabulary) {
                    Verdict::Player => {}
                    Verdict::Doubtful => reading.is_doubtful = true,
                    verdict => {
                        list.skip(Line { is_unclear: matches!(verdict, Verdict::Unclear), ..line });
                        continue;
                    }
                }
                match heading.filter(|_| line.sender.is_none()) {
                    Some(Word::Role(role)) if !reading.details.has_roles() => {
                        reading.details.roles.push(Some(role))
                    }
                    Some(Word::Withdrawn) => reading.details.withdrawn = true,
                    _ => {}
                }
                reading.details.reserve |= is_waiting || line.is_waiting;
                let bare = markers::before_captain(&reading.name, vocabulary);
                let is_marked = bare != reading.name;
                let name = if is_marked { bare.to_owned() } else { reading.name };
                reading.details.captain |= line.is_captain || is_marked;
                let mut draft = Draft::new(line.number, line.source, name, reading.details);
                draft.is_doubtful = reading.is_doubtful && !is_marked;
                draft.is_spaced = reading.boundary == Boundary::Space;
                block.push(draft);
            }
            Meaning::Notice | Meaning::Perhaps(_) => list.skip(line),
        }
    }
    list.take(block)?;
    let mut drafts = list.finish();
    drafts.notes.extend(decimals);
    Ok(drafts)
}

fn lines(rows: &[(usize, Cow<'_, str>)], vocabulary: &Vocabulary<'_>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::with_capacity(rows.len());
    let is_numbered = rows.iter().any(|(_, row)| markers::numbered(row.trim_start(), u32::MAX).is_some());
    let (mut expected, mut last_filled) = (if is_numbered { 1 } else { u32::MAX }, 0);
    let (mut sender, mut starts_message) = (None, false);
    for (number, row) in rows {
        let source = name::tidy(row);
        if !source.chars().any(|c| !c.is_ascii_punctuation() && !c.is_whitespace()) {
            continue;
        }
        let mut text = source.as_str();
        if let Some((writer, rest)) = markers::message(&source) {
            sender = Some(name::clean(writer));
            starts_message = true;
            text = rest;
        }
        // Discord puts the message on the line below its sender.
        if text.is_empty() {
            continue;
        }
        let unstruck = markers::struck_out(text);
        let (is_waiting, text) =
            markers::waiting(markers::without_bullet(unstruck.as_deref().unwrap_or(text)), vocabulary);
        let (list_number, text) =
            markers::numbered(text, expected).map_or((None, text), |(number, text)| (Some(number), text));
        expected = list_number.map_or(expected, |number| number + 1);
        let marked = markers::without_bullet(text);
        let text = markers::without_captain(marked, vocabulary);
        lines.push(Line {
            number: *number,
            text: text.to_owned(),
            is_captain: text != marked,
            sender: sender.clone(),
            starts_message: std::mem::take(&mut starts_message),
            list_number,
            is_chatter: false,
            is_unclear: false,
            is_by_list_writer: false,
            is_waiting,
            follows_a_gap: *number > last_filled + 1,
            source,
        });
        last_filled = *number;
    }
    take_bare_numbers(&mut lines, vocabulary);
    if numbers::are_out_of(lines.iter().map(|line| line.text.as_str())) {
        for line in &mut lines {
            line.text = numbers::without_out_of(&line.text);
        }
    }
    news::name_the_numbered(&mut lines, vocabulary);
    senders::name_them(&mut lines, vocabulary);
    lines
}

/// In `1,민수,G3` the 1 is a list number, and in `1,G3,TOP` a name. The file as a whole tells.
fn take_bare_numbers(lines: &mut [Line], vocabulary: &Vocabulary<'_>) {
    let bare = lines
        .iter()
        .filter(|line| line.list_number.is_none())
        .filter_map(|line| markers::bare_number(&line.text))
        .collect_vec();
    let counts_up = bare.iter().tuple_windows().filter(|(a, b)| a.0 + 1 == b.0).count();
    let is_whole_player =
        |rest: &str| rest.len() <= MAX_LINE_CHARS && line::read(rest, false, vocabulary).details.has_level();
    if bare.len() < 3
        || counts_up * 2 < bare.len()
        || bare.iter().filter(|(_, rest)| is_whole_player(rest)).count() * 2 < bare.len()
    {
        return;
    }
    for line in lines.iter_mut().filter(|line| line.list_number.is_none()) {
        if let Some((number, rest)) = markers::bare_number(&line.text) {
            (line.list_number, line.text) = (Some(number), rest.to_owned());
        }
    }
}

fn meaning(line: &Line, commas_in_numbers: bool, vocabulary: &Vocabulary<'_>) -> Meaning {
    let text = line.text.as_str();
    if text.chars().all(|c| c.is_ascii_punctuation() || c.is_whitespace()) {
        return Meaning::Nothing;
    }
    if line.is_chatter || notice::is_aside(text) {
        return Meaning::Notice;
    }
    if text.chars().count() > MAX_LINE_CHARS {
        return too_long(text, vocabulary);
    }
    let tokens = LazyCell::new(|| lex(text, vocabulary));
    let is_heading = |word: &str| {
        vocabulary.word(word) == Some(Word::Reserve)
            || notice::has_title_word(word)
            || word.eq_ignore_ascii_case("list")
    };
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    if line.list_number.is_none()
        && words.all(is_heading)
        && tokens.first().is_some_and(|token| token.kind == Kind::Word(Word::Reserve))
    {
        return Meaning::WaitingList;
    }
    let heading = vocabulary.word(text.trim_matches(|c: char| !c.is_alphanumeric()));
    if let Some(word @ (Word::Role(_) | Word::Withdrawn)) = heading
        && line.list_number.is_none()
        && line.sender.is_none()
    {
        return Meaning::Heading(word);
    }
    let reading = line::read(text, commas_in_numbers, vocabulary);
    let details = &reading.details;
    let is_in_cells = reading.boundary >= Boundary::SpacedSlash;
    let (has_tier, has_roles) = (details.has_named_tier(), details.has_roles());
    let has_tag = reading.name.rfind('#').is_some_and(|at| at > 0) && !notice::has_title_word(&reading.name);
    let sounds_like_a_notice = || notice::has_title_word(&reading.name) || notice::is_sentence(text);
    let is_player = if reading.is_clean() {
        // Such as "와 다이아".
        let is_a_reply = line.starts_message
            && line.list_number.is_none()
            && reading.boundary == Boundary::Space
            && !has_roles
            && !tokens.iter().any(Token::has_division)
            && reading.name.chars().count() == 1;
        let is_whole = has_tier && (has_roles || is_in_cells || line.list_number.is_some());
        is_whole
            || has_tag
            || (!sounds_like_a_notice()
                && (has_tier && !is_a_reply
                    || (has_roles && reading.boundary > Boundary::Space)
                    || details.has_status()
                    || line.list_number.is_some()))
    } else {
        let mentions_the_game = vocabulary.mentions_the_game(text);
        let has_division = tokens.iter().any(Token::has_division);
        let is_shaped_like_one = line.list_number.is_some()
            || has_division
            || (mentions_the_game && reading.boundary > Boundary::Space);
        has_tag
            || (has_tier
                && has_roles
                && !notice::has_title_word(&reading.name)
                && (has_division || is_in_cells))
            || (!sounds_like_a_notice() && is_shaped_like_one)
    };
    match is_player {
        true => Meaning::Player(reading),
        false if sounds_like_a_notice() && !(reading.is_clean() && details.has_level() && has_roles) => {
            Meaning::Notice
        }
        false => Meaning::Perhaps(reading),
    }
}

/// A long line is a notice, unless it starts as a player's does.
fn too_long(text: &str, vocabulary: &Vocabulary<'_>) -> Meaning {
    let start: String = text.chars().take_while(|&c| c != '(').take(2 * name::MAX_NAME_CHARS).collect();
    let mut reading = line::read(&start, false, vocabulary);
    if !reading.is_clean() || !reading.details.has_level() {
        return Meaning::Notice;
    }
    reading.details.problems.push(Problem::LongLine { limit: MAX_LINE_CHARS });
    Meaning::Player(reading)
}

/// Whether "Zed late" is a name depends on who is listed above it.
fn take_statuses(lines: &[Line], meanings: &mut [Meaning], vocabulary: &Vocabulary<'_>) {
    let mentions = LazyCell::new(|| {
        let mut mentions = Mentions::default();
        let readings = meanings.iter().enumerate().filter_map(|(index, it)| Some((index, it.reading()?)));
        readings.for_each(|(index, reading)| mentions.add(&reading.name, index));
        mentions
    });
    let statuses = lines.iter().zip(&*meanings).enumerate().filter_map(|(index, (line, meaning))| {
        let is_listed = |name: &str| mentions.is_above(name, index);
        let is_numbered = line.list_number.is_some();
        let says_nothing_else = meaning.reading().is_none_or(|reading| !reading.details.has_level());
        let may_be_news = says_nothing_else && !is_numbered && line.text.chars().count() <= MAX_LINE_CHARS;
        let news = may_be_news.then(|| status::in_other_words(&line.text, is_listed, vocabulary)).flatten();
        Some((
            index,
            news.or_else(|| status::in_name(meaning.reading()?, is_numbered, is_listed, vocabulary))?,
        ))
    });
    for (index, status) in statuses.collect_vec() {
        meanings[index] = match (status, &meanings[index]) {
            (Status::Chatter, _) => Meaning::Notice,
            (Status::SignUp(reading), Meaning::Perhaps(_)) => Meaning::Perhaps(reading),
            (Status::News(reading) | Status::SignUp(reading), _) => Meaning::Player(reading),
        };
    }
}

/// A line that has only a name and perhaps a number is a player where it is written like the
/// players' lines, or stands among them. Elsewhere it is a title or chatter.
fn settle_doubts(lines: &[Line], meanings: &mut [Meaning]) {
    let styles_of = |wanted: &dyn Fn(&Meaning) -> Option<&Reading>| {
        let found = lines.iter().zip(&*meanings).enumerate();
        found
            .filter_map(|(index, (line, meaning))| {
                // "민수 늦참" fits a list of any style.
                let tells =
                    |reading: &&Reading| line.list_number.is_some() || !reading.details.is_only_a_status();
                Some((index, (line.list_number.is_some(), wanted(meaning).filter(tells)?.boundary)))
            })
            .collect_vec()
    };
    let sure =
        styles_of(&|meaning| if let Meaning::Player(reading) = meaning { Some(reading) } else { None });
    let with_numbers = styles_of(&|meaning| match meaning {
        Meaning::Player(reading) => Some(reading),
        Meaning::Perhaps(reading) => Some(reading).filter(|reading| {
            reading.is_clean() && reading.details.has_level() && !is_marked_captain(reading)
        }),
        _ => None,
    });
    let has_tiers = sure.len() * 2 > with_numbers.len();
    let players = if has_tiers { sure } else { with_numbers };
    let usual = players
        .iter()
        .map(|(_, style)| *style)
        .counts()
        .into_iter()
        .max_by_key(|&(style, count)| (count, style))
        .map(|(style, _)| style);
    let mut in_usual_style =
        players.iter().filter(|(_, style)| Some(*style) == usual).map(|(index, _)| *index);
    let first = in_usual_style.next().unwrap_or(0);
    let mut last = in_usual_style.next_back().unwrap_or(first);

    // In a chat, a bare word is a name only within one message's list.
    let messages = lines.iter().scan(0, |message, line| {
        *message += usize::from(line.starts_message);
        Some(*message)
    });
    let messages = messages.collect_vec();
    let listed = players.iter().map(|(index, _)| messages[*index]).counts();

    for (index, (line, meaning)) in lines.iter().zip(meanings).enumerate() {
        let Meaning::Perhaps(reading) = meaning else { continue };
        let is_numbered_list = usual.is_some_and(|(numbered, _)| numbered);
        let is_in_their_style = usual == Some((false, reading.boundary))
            && (!has_tiers || reading.boundary > Boundary::Space || reading.details.has_roles());
        let is_like_them = is_in_their_style || is_marked_captain(reading);
        let is_among_them = index > first
            && (index < last || (index == last + 1 && !line.follows_a_gap))
            && (line.sender.is_none() || !line.starts_message && listed.get(&messages[index]) > Some(&1));
        let is_name_list = usual.is_none() && reading.is_clean();
        let reads_as_one =
            reading.is_clean() || is_among_them || reading.boundary == Boundary::Cell && index >= first;
        if (is_like_them || is_name_list || (is_among_them && !is_numbered_list)) && reads_as_one {
            reading.is_doubtful |= !is_like_them && reading.details.has_level();
            *meaning = Meaning::Player(reading.clone());
            last = last.max(index);
        }
    }
}

/// In `Ash (captain) 9` the bracket ends the name, and so says nothing of how the list is written.
fn is_marked_captain(reading: &Reading) -> bool {
    let details = &reading.details;
    details.captain && details.has_level() && reading.boundary == Boundary::Punctuation && reading.is_clean()
}

/// A known name on a line of its own is no title or chatter, however it sounds and wherever it stands. Where most
/// lines are such, the list is one of bare names, and so a stranger's counts too.
fn take_known_names(lines: &[Line], meanings: &mut [Meaning], vocabulary: &Vocabulary<'_>) {
    let is_known = |line: &Line| line.sender.is_none() && vocabulary.is_known_name(&line.text);
    let unnumbered = lines.iter().filter(|line| line.list_number.is_none() && is_known(line));
    let lists_a_member = |line: &Line| {
        let names_one = |reading: Reading| reading.is_clean() && vocabulary.is_known_name(&reading.name);
        line.list_number.is_some() && names_one(line::read(&line.text, false, vocabulary))
    };
    let is_name_list = 2 * unnumbered.count() > lines.len();
    for (line, meaning) in lines.iter().zip(meanings) {
        match meaning {
            Meaning::Notice | Meaning::Perhaps(_) if is_known(line) || lists_a_member(line) => {
                *meaning = Meaning::Player(line::read(&line.text, false, vocabulary));
            }
            Meaning::Perhaps(reading) if is_name_list && line.sender.is_none() && reading.is_clean() => {
                *meaning = Meaning::Player(reading.clone());
            }
            _ => {}
        }
    }
}
