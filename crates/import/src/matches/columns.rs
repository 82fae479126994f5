//! A table's columns: what each header means, and a sample of what stands below it.

use evenmatch_balance::Rules;
use itertools::Itertools;

use super::header::{self, Compound, Field, Lexicon, plain};
use super::{MatchFileError, Options, Problem, result};
use crate::excerpt::{self, EVERY_OTHER, UNUSED};
use crate::file::{MAX_COLUMNS, Row, Rows, Table, is_error_value};
use crate::statistics::StatisticId;

/// How many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 1000;

#[derive(Clone)]
pub(super) struct Column {
    pub(super) header: String,
    pub(super) key: String,
    pub(super) fields: Vec<(Field, usize)>,
    pub(super) compound: Option<Compound>,
    /// With its place in the order of trust.
    pub(super) statistic: Option<(StatisticId, usize)>,
    /// Whether the options have taken its meaning away.
    pub(super) is_ignored: bool,
    /// Its place in the file, unless it is made from several columns.
    origin: Option<usize>,
}

pub(super) struct Columns {
    pub(super) all: Vec<Column>,
    /// Empty while a header is still being looked for.
    pub(super) sample: Vec<Row>,
    /// How many cells a row of text may fill. More mean that a separator was not quoted.
    pub(super) width: Option<usize>,
}

impl Column {
    pub(super) fn new(header: &str, meaning: &str, lexicon: &Lexicon) -> Self {
        let statistic = lexicon.statistic(meaning);
        let known = |text: &str| {
            let key = plain(text);
            let mut fields = header::fields(&key).collect_vec();
            // A rule set's own word comes first, though each player's points may still decide the match.
            fields.retain(|(field, _)| statistic.is_none() || matches!(field, Field::Score | Field::Kda));
            Self {
                header: header.to_owned(),
                compound: lexicon.compound(&key),
                statistic: statistic.clone(),
                is_ignored: meaning.is_empty(),
                origin: None,
                key,
                fields,
            }
        };
        // A remark in brackets, as in `날짜 (KST)`, is dropped unless the whole means something.
        let whole = known(meaning);
        match meaning.split_once(['(', '[']) {
            Some((before, _)) if !whole.is_known() && !before.is_empty() => known(before),
            _ => whole,
        }
    }

    pub(super) fn is_known(&self) -> bool {
        !self.fields.is_empty() || self.compound.is_some() || self.statistic.is_some()
    }

    fn means_the_same(&self, other: &Self) -> bool {
        if let Some((own, _)) = &self.statistic {
            return other.statistic.as_ref().is_some_and(|(id, _)| id == own);
        }
        match (self.fields.first(), other.fields.first()) {
            (Some(_), Some(_)) if self.key == "winner" => {
                other.fields.iter().any(|(field, _)| *field == Field::Winner)
            }
            (Some((own, _)), Some(_)) => other.fields.iter().any(|(field, _)| field == own),
            _ => self.compound.is_some() && self.compound == other.compound,
        }
    }
}

impl Columns {
    pub(super) fn of_header(cells: &[String], options: &Options, lexicon: &Lexicon) -> Self {
        let cells = &cells[..cells.len().min(MAX_COLUMNS)];
        let answers = options.columns.iter().filter(|(_, called)| called != EVERY_OTHER);
        let meant = answers.clone().map(|(meaning, _)| Column::new("", meaning, lexicon)).collect_vec();
        let column = |(index, header): (usize, &String)| {
            let own = Column::new(header, header, lexicon);
            let column = match answers.clone().rfind(|(_, called)| excerpt::is_called(cells, index, called)) {
                Some((meaning, _)) if plain(meaning) != UNUSED => Column::new(header, meaning, lexicon),
                None if !meant.iter().any(|meant| meant.means_the_same(&own)) => own,
                _ => Column::new(header, "", lexicon),
            };
            Column { origin: Some(index), ..column }
        };
        let all = cells.iter().enumerate().map(column).collect();
        Self { all, sample: Vec::new(), width: None }
    }

    /// The columns of a table, and all of its rows but repeats of the header.
    pub(super) fn of_table<'a>(
        mut table: Table<'a>,
        options: &Options,
        lexicon: &Lexicon,
    ) -> Result<(Self, Rows<'a>), MatchFileError> {
        let below = table.rows.next().transpose()?;
        let joined_below = below.as_ref().and_then(|below| join_rows(&table.header, below, lexicon));
        let first_row = below.filter(|_| joined_below.is_none());
        let joined = joined_below.or_else(|| join_rows(table.above.last()?, &table.header, lexicon));
        let cells = joined.unwrap_or_else(|| table.header.cells.clone());
        if let Some(header) = excerpt::absent(&options.columns, &cells) {
            return Err(MatchFileError::NoSuchColumn { header: header.clone() });
        }
        let mut columns = Self::of_header(&cells, options, lexicon);
        columns.width = table.delimiter.map(|_| cells.len());
        let header = table.header.cells;
        let rows = first_row.map(Ok).into_iter().chain(table.rows);
        columns.above(Box::new(rows.filter(move |row| !row.as_ref().is_ok_and(|row| row.cells == header))))
    }

    /// The same, with a sample of the rows.
    pub(super) fn above(mut self, mut rows: Rows<'_>) -> Result<(Self, Rows<'_>), MatchFileError> {
        self.sample = rows.by_ref().take(SAMPLE_ROWS).try_collect()?;
        let rows = self.sample.clone().into_iter().map(Ok).chain(rows);
        Ok((self, Box::new(rows)))
    }

    pub(super) fn headers(&self) -> Vec<String> {
        self.all.iter().map(|column| column.header.clone()).collect()
    }

    /// The best column for a field, if there is anything in it.
    pub(super) fn filled(&self, field: Field) -> Option<usize> {
        self.find(field).filter(|&column| self.values(column).next().is_some())
    }

    /// Any text passes for a name, so a failed formula would pass for a player, a team or a match.
    pub(super) fn check_names(
        &self,
        row: &Row,
        names: impl IntoIterator<Item = usize>,
    ) -> Result<(), Problem> {
        let Some(column) = names.into_iter().find(|&column| is_error_value(row.cell(column))) else {
            return Ok(());
        };
        let cell = match self.all.get(column) {
            Some(Column { origin: None, header, .. }) => header.clone(),
            own => row.address(own.and_then(|own| own.origin).unwrap_or(column)),
        };
        Err(Problem::ErrorValue { cell, text: row.cell(column).to_owned() })
    }

    /// The columns that could be a field, the most trusted first.
    pub(super) fn candidates(&self, field: Field) -> impl Iterator<Item = usize> + use<> {
        let trust =
            |column: &Column| column.fields.iter().find(|(own, _)| *own == field).map(|(_, trust)| *trust);
        let found = self.all.iter().enumerate().filter_map(|(index, column)| Some((trust(column)?, index)));
        found.sorted().map(|(_, index)| index)
    }

    /// The best column for a field, preferring one with something in it.
    pub(super) fn find(&self, field: Field) -> Option<usize> {
        self.candidates(field).find_or_first(|&column| self.values(column).next().is_some())
    }

    /// The best column for a field among those whose values mostly pass a test.
    pub(super) fn find_where(&self, field: Field, test: impl Fn(&str) -> bool) -> Option<usize> {
        self.candidates(field).find(|&column| self.mostly(column, &test))
    }

    /// The sampled values of a column, without the blank ones.
    pub(super) fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.sample.iter().map(move |row| row.cell(column)).filter(|text| !result::is_blank(text))
    }

    /// A row's cell, after its header. Both are empty without a column.
    pub(super) fn headed_cell<'a>(&'a self, row: &'a Row, column: Option<usize>) -> (&'a str, &'a str) {
        column.map_or(("", ""), |column| (&self.all[column].header, row.cell(column)))
    }

    pub(super) fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.values(column).filter(|text| test(text)).count() > self.values(column).count()
    }

    /// A header that says date is believed. One such as `time` or `day` must hold dates.
    pub(super) fn date(&self) -> Option<usize> {
        let is_date = |text: &str| super::date::Readings::parse(text).is_ok();
        let says_date = |&column: &usize| {
            ["date", "날짜", "일자", "일시"].iter().any(|word| self.all[column].key.contains(word))
        };
        let listed =
            self.candidates(Field::Date).find(|column| says_date(column) || self.mostly(*column, is_date));
        // Ignoring a column such as `date_played` would replay a newest-first file backwards.
        let is_about_else =
            |column: &Column| ["birth", "update", "생년"].iter().any(|word| column.key.contains(word));
        let mut unlisted = self.all.iter().positions(|column| !column.is_known() && !is_about_else(column));
        listed.or_else(|| unlisted.find(|column| says_date(column) && self.mostly(*column, is_date)))
    }

    /// A column with the time of day. One with a value such as `32:10` holds durations instead.
    pub(super) fn clock(&self) -> Option<usize> {
        let is_clock = |text| super::date::clock(text).is_some();
        self.candidates(Field::Clock).find(|&column| self.values(column).all(is_clock))
    }

    pub(super) fn is_korean(&self) -> bool {
        self.all.iter().any(|column| column.header.chars().any(|c| ('가'..='힣').contains(&c)))
    }

    /// Refuses a second column of the same name with other values, as either could be meant.
    pub(super) fn check_unique(&self, used: impl IntoIterator<Item = usize>) -> Result<(), MatchFileError> {
        for column in used {
            let mut twins =
                self.all.iter().positions(|other| other.is_known() && other.key == self.all[column].key);
            if twins.any(|twin| !self.values(twin).eq(self.values(column))) {
                return Err(MatchFileError::RepeatedColumn { header: self.all[column].header.clone() });
            }
        }
        Ok(())
    }
}

/// The headers under which statistics beyond the usual ones are read back as they are: each one's name where that
/// can mean nothing else, and otherwise its marked header.
pub fn statistic_headers(names: &[&str], rules: &Rules) -> Vec<String> {
    let lexicon = Lexicon::new(rules);
    let header = |&name: &&str| {
        let is_read_back =
            lexicon.statistic(name).is_some_and(|(id, _)| id == StatisticId::Other(name.into()));
        // One that starts with a sign would be a formula in a spreadsheet.
        let is_plain = name.starts_with(char::is_alphanumeric)
            && header::fields(&plain(name)).all(|(field, _)| field == Field::Score);
        let is_the_teams = plain(name) == "score";
        if is_read_back && is_plain && !is_the_teams { name.to_owned() } else { header::marked_header(name) }
    };
    names.iter().map(header).collect()
}

/// Joins a header of two rows, in which `블루팀` and `레드팀` each span the same headers below.
fn join_rows(upper: &Row, lower: &Row, lexicon: &Lexicon) -> Option<Vec<String>> {
    let is_side = |text: &str| header::side_named(text).is_some();
    let is_twice = |text: &str| {
        lexicon.compound(&plain(text)).is_some()
            && lower.cells.iter().filter(|cell| *cell == text).count() > 1
    };
    let width = upper.cells.len().max(lower.cells.len()).min(MAX_COLUMNS);
    let spans = (0..width).filter(|&column| {
        is_side(upper.cell(column)) && upper.cell(column + 1).is_empty() && is_twice(lower.cell(column))
    });
    spans.collect_tuple::<(_, _)>()?;
    let mut span = "";
    let joined = (0..width).map(|column| {
        span = Some(upper.cell(column)).filter(|text| !text.is_empty()).unwrap_or(span);
        match lower.cell(column) {
            "" => upper.cell(column).to_owned(),
            own if is_side(span) && is_twice(own) => format!("{span} {own}"),
            own => own.to_owned(),
        }
    });
    Some(joined.collect())
}

pub(super) fn check_meanings(options: &Options, lexicon: &Lexicon) -> Result<(), MatchFileError> {
    let is_known = |meaning: &str| plain(meaning) == UNUSED || Column::new("", meaning, lexicon).is_known();
    match options.columns.iter().find(|(meaning, _)| !is_known(meaning)) {
        Some((meaning, _)) => Err(MatchFileError::UnknownMeaning { meaning: meaning.clone() }),
        None => Ok(()),
    }
}
