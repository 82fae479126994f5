//! Rosters with a header: CSV, TSV, xlsx and JSON records.

use evenmatch_balance::RoleId;
use itertools::Itertools;

use super::columns::{Column, answered, is_value, recognise};
use super::details::{Details, Field, Reference, fields};
use super::draft::{Draft, Drafts};
use super::guess::{holds_ratings, likely_names};
use super::lexer::{Kind, lex};
use super::line::MAX_LINE_CHARS;
use super::vocabulary::{Vocabulary, Word};
use super::{MAX_LINES, Note, Problem, RosterError, markers, notice, numbers, wishes};
use crate::cell::is_error_value;
use crate::excerpt::{self, Answer, Excerpt};
use crate::file::{Row, Source};
use crate::name;

const NOT_COMING: [&str; 22] = [
    "x",
    "×",
    "❌",
    "✗",
    "✘",
    "n",
    "no",
    "nope",
    "out",
    "false",
    "0",
    "ㄴ",
    "ㄴㄴ",
    "아니오",
    "아니요",
    "미참",
    "미참석",
    "불가",
    "불가능",
    "안됨",
    "못감",
    "못함",
];
/// How a longer refusal begins, without its spaces.
const REFUSALS: [&str; 10] = [
    "notcoming",
    "notplaying",
    "notattending",
    "notavailable",
    "unavailable",
    "can't",
    "cant",
    "cannot",
    "못가",
    "안돼",
];
/// In a column of parties, these are no party's label.
const ALONE: [&str; 5] = ["solo", "alone", "솔로", "솔큐", "혼자"];
const UNDECIDED: [&str; 7] = ["", "-", "?", "△", "미정", "보류", "maybe"];
const YES: [&str; 14] = ["예", "네", "o", "○", "●", "◯", "v", "✓", "✔", "y", "yes", "true", "가능", "ㅇ"];
const NOTHING: [&str; 15] =
    ["", "-", "–", "—", "x", "n", "no", "none", "false", "n/a", "na", "null", "없음", "없습니다", "불가"];

/// The players under a header, or `None` if the file has no header.
pub(super) fn read(
    source: &Source,
    vocabulary: &Vocabulary<'_>,
    answers: &[Answer],
) -> Result<Option<Drafts>, RosterError> {
    if answers.is_empty() && source.has_in_every_row(|cell| is_value(cell, vocabulary)) {
        return Ok(None);
    }
    let mut tables = excerpt::named_tables(source, answers);
    if tables.is_empty() {
        tables = source.tables(|cells| recognise(cells, vocabulary).is_some());
    }
    if tables.is_empty() && !answers.is_empty() {
        tables = source.likely_tables();
    }
    let mut tables = tables.into_iter();
    let Some(table) = tables.next() else { return Ok(None) };
    let rows: Vec<Row> = table.rows.take(MAX_LINES + 1).try_collect()?;
    if rows.len() > MAX_LINES {
        return Err(RosterError::TooManyLines);
    }
    // A chat notice can show the form as "name, tier, roles" above lines that are no table.
    let is_chat = |row: &&Row| {
        row.cells.len() < 2
            || markers::message(row.cell(0)).is_some()
            || markers::numbered(row.cell(0), 0).is_some_and(|(_, rest)| !rest.is_empty())
    };
    let headers = &table.header.cells;
    let columns = if answers.is_empty() {
        recognise(headers, vocabulary)
            .filter(|_| table.delimiter.is_none() || rows.iter().filter(is_chat).count() * 2 <= rows.len())
    } else {
        Some(answered(headers, answers, vocabulary)?)
    };
    let Some(mut columns) = columns else { return Ok(None) };
    if let Some(names) =
        likely_names(&rows, headers.len(), vocabulary).filter(|_| !columns.contains(&Column::Name))
    {
        columns[names] = Column::Name;
    }

    let mut drafts = Drafts { excerpt: Some(Excerpt::new(headers, &rows, Vec::new())), ..Drafts::default() };
    let unused = columns.iter().positions(|column| *column == Column::Unused).collect_vec();
    let ignored = unused.iter().map(|&column| headers[column].clone()).collect_vec();
    drafts.notes.extend((!ignored.is_empty()).then_some(Note::IgnoredColumns { headers: ignored }));
    drafts.notes.extend(
        table
            .sheet
            .filter(|_| tables.next().is_some())
            .map(|sheet| Note::FirstSheet { sheet: sheet.to_owned() }),
    );
    // A title needs no mention. A player above the header does.
    let above = table.above.iter().map(|row| (row.line, source_of(row)));
    drafts
        .skipped
        .extend(above.filter(|(_, text)| text.len() < MAX_LINE_CHARS && vocabulary.mentions_the_game(text)));

    let levels =
        columns.iter().positions(|column| matches!(column, Column::Tier | Column::Peak | Column::Role(_)));
    let tier = columns.iter().position(|&column| column == Column::Tier);
    drafts.counts_down =
        tier.is_some_and(|column| ["rank", "랭크", "등급"].contains(&name::key(&headers[column]).as_str()));
    let sheet = Sheet {
        are_out_of: numbers::are_out_of(
            levels.flat_map(|column| rows.iter().map(move |row| row.cell(column))),
        ),
        has_tier_column: columns.contains(&Column::Tier),
        has_decimal_commas: table.delimiter == Some(';'),
        columns,
        vocabulary,
    };
    for row in rows.iter().filter(|row| row.cells != table.header.cells) {
        sheet.read_row(row, &mut drafts);
    }
    if !drafts.players.iter().any(|draft| draft.details.has_level())
        && let Some(&column) = unused.iter().find(|&&column| holds_ratings(&rows, column, vocabulary))
    {
        let header = headers[column].clone();
        drafts.notes.push(Note::UnusedRating { header, column: excerpt::name_of(headers, column) });
    }
    Ok(Some(drafts))
}

fn source_of(row: &Row) -> String {
    row.cells.iter().filter(|cell| !cell.is_empty()).join(", ")
}

fn is_nothing(cell: &str) -> bool {
    NOTHING.contains(&name::key(cell).as_str())
}

struct Sheet<'a> {
    columns: Vec<Column>,
    vocabulary: &'a Vocabulary<'a>,
    has_tier_column: bool,
    /// Semicolons separate cells where the comma is the decimal mark.
    has_decimal_commas: bool,
    /// Whether ratings are written as in `7/10`.
    are_out_of: bool,
}

impl Sheet<'_> {
    fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        self.columns.iter().position(|&other| other == column).map_or("", |index| row.cell(index))
    }

    fn read_row(&self, row: &Row, drafts: &mut Drafts) {
        let (name, tag) = (self.cell(row, Column::Name), self.cell(row, Column::Tag).trim_start_matches('#'));
        let bare = markers::without_captain(markers::before_captain(name, self.vocabulary), self.vocabulary);
        let is_captain = bare != name;
        let name = bare;
        let name = name::clean(&if tag.is_empty() || name.is_empty() || name.contains('#') {
            name.to_owned()
        } else {
            format!("{name}#{tag}")
        });
        let mut details = self.details(row);
        details.captain |= is_captain;
        let is_blank = !details.has_level()
            && !details.has_roles()
            && details.equal_roles.is_empty()
            && details.problems.is_empty();
        let label = if name.is_empty() { source_of(row) } else { name.clone() };
        let is_total =
            (notice::has_title_word(&label) || notice::is_sentence(&label) || notice::is_aside(&label))
                && !details.has_named_tier()
                && !details.has_roles();
        let is_empty_slot =
            name.is_empty() && is_blank && source_of(row).trim_end_matches('.').parse::<u32>().is_ok();
        if is_empty_slot {
            return;
        }
        if is_total || (name.is_empty() && is_blank) || recognise(&row.cells, self.vocabulary).is_some() {
            drafts.skipped.push((row.line, source_of(row)));
        } else if name.is_empty() {
            drafts.fault(row.line, &source_of(row), Problem::MissingName);
        } else {
            let mut draft = Draft::new(row.line, source_of(row), name, details);
            // A sheet with real names beside nicknames may name partners by either.
            let others = self
                .columns
                .iter()
                .zip(&row.cells)
                .filter(|(column, cell)| **column == Column::Unused && !cell.is_empty());
            draft.other_names = others.map(|(_, cell)| cell.clone()).collect();
            drafts.players.push(draft);
        }
    }

    fn details(&self, row: &Row) -> Details {
        let mut details = Details::default();
        let mut choices = Vec::new();
        // A row longer than the header has unquoted commas in its last column.
        let last = self
            .columns
            .last()
            .filter(|column| matches!(column, Column::Notes | Column::Partner | Column::Unused))
            .unwrap_or(&Column::Roles(u8::MAX));
        let cells =
            self.columns.iter().chain(std::iter::repeat(last)).zip(row.cells.iter().enumerate()).filter(
                |(column, (_, cell))| {
                    !matches!(column, Column::Bookkeeping | Column::Unused) && !is_nothing(cell)
                },
            );
        for (&column, (index, cell)) in cells.sorted_by_key(|(column, _)| **column) {
            let is_long = cell.chars().nth(MAX_LINE_CHARS).is_some();
            match column {
                Column::Notes | Column::Name if is_long => {}
                _ if is_long => details
                    .problems
                    .push(Problem::LongCell { cell: row.address(index), limit: MAX_LINE_CHARS }),
                _ if column != Column::Notes && is_error_value(cell) => {
                    details
                        .problems
                        .push(Problem::ErrorValue { text: cell.clone(), cell: Some(row.address(index)) });
                }
                Column::Tier => {
                    self.read_tier(&format!("{cell} {}", self.cell(row, Column::Division)), &mut details)
                }
                Column::Peak => self.read_peak(cell, &mut details),
                Column::Roles(_) => self.read_roles(cell, &mut details),
                Column::ExcludedRoles => {
                    let mut listed = Details::default();
                    self.read_roles(cell, &mut listed);
                    details.excluded.extend(listed.roles.into_iter().flatten().chain(listed.excluded));
                    details.problems.extend(listed.problems);
                }
                Column::Role(role) => self.read_role_cell(role, cell, &mut details, &mut choices),
                Column::Partner if wishes::is_softened(cell) => details.wishes.push(cell.to_owned()),
                Column::Rival if wishes::is_softened(cell) => details.wishes.push(format!("apart: {cell}")),
                Column::Wish(_) if self.vocabulary.word(cell) == Some(Word::Filler) || cell == "-" => {}
                Column::Wish(false) => details.wishes.push(format!("wish: {cell}")),
                Column::Wish(true) => details.wishes.push(format!("wish apart: {cell}")),
                Column::Partner => details.partners.push(Reference::new(cell)),
                Column::Party if ALONE.contains(&name::key(cell).as_str()) => {}
                Column::Party => details.party = Some(cell.to_owned()),
                Column::Rival => details.rivals.push(Reference::new(cell)),
                Column::Captain => {
                    let answer = name::key(cell);
                    details.captain |=
                        YES.contains(&answer.as_str()) || self.vocabulary.word(cell) == Some(Word::Captain);
                }
                Column::Pin => self.read_pin(cell, &mut details),
                Column::Adjustment => {
                    match self.vocabulary.level(cell).filter(|level| level.rank.is_none()) {
                        Some(level) => details.adjustment = details.adjustment + level.points,
                        None => details.problems.push(Problem::BadNumber { text: cell.to_owned() }),
                    }
                }
                Column::Notes | Column::Attendance => self.read_notes(cell, &mut details),
                Column::Name | Column::Tag | Column::Division | Column::Bookkeeping | Column::Unused => {}
            }
        }
        if self.columns.contains(&Column::Attendance) {
            // Whoever has not answered is neither left out nor put ahead of those who have.
            let answer = name::key(self.cell(row, Column::Attendance));
            let is_refusal = |start: &&str| answer.replace(' ', "").starts_with(start);
            details.withdrawn |= NOT_COMING.contains(&answer.as_str()) || REFUSALS.iter().any(is_refusal);
            details.reserve |= UNDECIDED.contains(&answer.as_str());
        }
        details.roles.extend(choices.into_iter().sorted().map(|(_, role)| Some(role)));
        // With a tier for all roles beside them, tiers by role do not say which roles are wanted.
        if !self.has_tier_column || details.current.is_none() {
            details.equal_roles.extend(details.role_levels.keys());
        }
        details
    }

    fn read_tier(&self, cell: &str, details: &mut Details) {
        let cell =
            if self.are_out_of { numbers::without_out_of(cell.trim()) } else { cell.trim().to_owned() };
        let cell = &numbers::ungrouped(&cell).unwrap_or(cell);
        if cell.parse::<jiff::civil::Date>().is_ok() && cell.contains('-') {
            return details.problems.push(Problem::TierAsDate { text: cell.clone() });
        }
        let has_three_decimals = cell.split_once(['.', ',']).is_some_and(|(_, fraction)| {
            fraction.len() == 3 && fraction.bytes().all(|byte| byte.is_ascii_digit())
        });
        if self.has_decimal_commas && has_three_decimals {
            return details.problems.push(Problem::BadNumber { text: cell.to_owned() });
        }
        details.read(&fields(cell, false), self.vocabulary);
    }

    fn read_peak(&self, cell: &str, details: &mut Details) {
        let mut peak = Details::default();
        self.read_tier(cell, &mut peak);
        details.problems.extend(peak.problems);
        if let Some(standing) = peak.current.or(peak.peak) {
            details.add_tier(standing, String::new(), Some(Word::Peak));
        }
    }

    fn read_roles(&self, cell: &str, details: &mut Details) {
        let (had, faults) = ((details.current, details.peak), details.problems.len());
        details.read(&fields(cell, cell.contains(",P")), self.vocabulary);
        for problem in &mut details.problems[faults..] {
            if let Problem::UnknownTier { text, .. } = problem {
                *problem = Problem::UnknownWord {
                    suggestion: self.vocabulary.suggest_role(text),
                    text: text.clone(),
                };
            }
        }
        // A tier in a role column is a shifted row, or a letter meant as a role.
        if had != (details.current, details.peak) {
            details.problems.push(Problem::UnknownWord { text: cell.to_owned(), suggestion: None });
        }
    }

    /// A role's own column holds its tier, a tick, or beside a tier column its place in the
    /// player's order of preference.
    fn read_role_cell(
        &self,
        role: RoleId,
        cell: &str,
        details: &mut Details,
        choices: &mut Vec<(usize, RoleId)>,
    ) {
        let key = name::key(cell);
        let choice = ["주", "부"]
            .iter()
            .position(|mark| *mark == key)
            .map(|index| index + 1)
            .or(key.parse().ok().filter(|_| self.has_tier_column));
        // Nobody is rated 0 on a role that they play.
        if key.replace(',', ".").parse() == Ok(0.0) {
            return;
        }
        if YES.contains(&key.as_str()) {
            details.equal_roles.push(role);
        } else if let Some(choice) = choice.filter(|&choice| choice <= self.vocabulary.rules.roles().len()) {
            choices.push((choice, role));
        } else {
            let mut own = Details::default();
            self.read_tier(cell, &mut own);
            details.problems.extend(own.problems);
            if details.current.is_none() {
                details.current_text = own.current_text;
            }
            details
                .role_levels
                .extend(own.current.flatten().or(own.peak.flatten()).map(|level| (role, level)));
        }
    }

    fn read_pin(&self, cell: &str, details: &mut Details) {
        let whole = [cell];
        let parts = cell.split([',', '/', ';', ' ']).filter(|part| !part.is_empty()).collect_vec();
        for part in if self.vocabulary.side(cell).is_some() { &whole[..] } else { &parts } {
            match (self.vocabulary.role(part), self.vocabulary.side(part), &details.roles[..]) {
                (Some(role), ..) if details.pinned_role.is_none() => details.pinned_role = Some(role),
                (_, Some(side), _) if details.pinned_team.is_none() => details.pinned_team = Some(side),
                (.., [Some(main), ..]) if YES.contains(&name::key(part).as_str()) => {
                    details.pinned_role = Some(*main)
                }
                _ => details.problems.push(Problem::UnclearPin),
            }
        }
    }

    /// Notes are free text. They count only where they start with a status, name a partner or make a wish.
    fn read_notes(&self, cell: &str, details: &mut Details) {
        let tokens = lex(cell, self.vocabulary);
        let says = |word| tokens.iter().any(|token| token.kind == Kind::Word(word));
        let is_label = matches!(tokens[..], [ref label, ref colon, ..] if matches!(label.kind, Kind::Word(Word::Partner | Word::Rival)) && colon.kind == Kind::Colon);
        let is_all_known = tokens.iter().all(|token| matches!(token.kind, Kind::Word(_) | Kind::Colon));
        details.captain |= tokens.len() == 1 && says(Word::Captain);
        let field = Field { text: cell, in_brackets: true };
        let is_a_wish = wishes::find(&field, self.vocabulary).is_some();
        if is_label || is_a_wish || (is_all_known && (says(Word::Pin) || says(Word::Withdrawn))) {
            details.read(&[field], self.vocabulary);
        } else if says(Word::Reserve) {
            details.reserve = true;
        } else if [Word::Withdrawn, Word::Partner, Word::Rival, Word::Pin].into_iter().any(says) {
            details.remarks.push(cell.to_owned());
        }
    }
}
