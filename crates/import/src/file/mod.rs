//! The one door from bytes to text and rows.

mod likely;

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use itertools::{Either, Itertools};

use crate::{name, pasted, records, workbook};

/// A header is looked for in this many rows, below any title.
const ROWS_ABOVE_HEADER: usize = 50;
const DELIMITERS: [u8; 4] = *b"\t,;|";
/// Columns further right are ignored. Excel can save sixteen thousand empty ones on every row.
pub(crate) const MAX_COLUMNS: usize = 1000;
/// A workbook is held in memory whole, at several times this size.
const MAX_UNPACKED_BYTES: usize = 100_000_000;
/// JSON becomes a table in memory, at several times this size.
const MAX_JSON_BYTES: usize = 32_000_000;
/// Guessing an encoding is slow, and this much beyond plain ASCII is ample.
const GUESSED_BYTES: usize = 100_000;

/// Why a file cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error("the file is larger than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the workbook unpacks to more than {limit} bytes")]
    WorkbookTooLarge { limit: usize },
    #[error("the matches have more than {limit} seats")]
    TooManySeats { limit: usize },
    #[error("the workbook cannot be read: {detail}")]
    BadWorkbook { detail: String },
    #[error("the JSON cannot be read: {detail}")]
    BadJson { detail: String },
    #[error("the JSON, or the table made of it, is larger than {limit} bytes")]
    JsonTooLarge { limit: usize },
    #[error("the file is an old or password-protected workbook")]
    OldWorkbook,
    #[error("the file is neither text nor an xlsx workbook")]
    NotText,
    #[error("a quotation mark on line {line} is never closed")]
    UnclosedQuote { line: usize },
}

/// Decodes text in whatever encoding it was saved, ends every line with `\n`, and drops the colour
/// codes and code fences of text that was pasted.
pub fn decode(bytes: &[u8]) -> String {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.strip_prefix('\u{FEFF}').unwrap_or(text).into(),
        Err(_) => decode_by_guess(bytes),
    };
    let mut text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.into_owned() };
    if text.contains('\r') {
        text = text.replace('\r', "\n");
    }
    pasted::unwrap(text)
}

fn decode_by_guess(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let plain = bytes.chunks(GUESSED_BYTES).take_while(|chunk| chunk.is_ascii()).count();
    let sample = &bytes[..bytes.len().min((plain + 2) * GUESSED_BYTES)];
    detector.feed(sample, sample.len() == bytes.len());
    let (text, ..) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    text
}

/// Whether a file is a JSON object that begins by naming one of evenmatch's own formats.
pub fn is_json_of_format(bytes: &[u8], format: &str) -> bool {
    // Windows PowerShell saves redirected output as UTF-16.
    let start = decode(&bytes[..bytes.len().min(512)]);
    start.trim_start().starts_with('{') && start.contains(&format!("\"{format}\""))
}

/// A file's content.
#[derive(Debug)]
pub enum Source {
    /// Decoded text.
    Text(String),
    /// The visible sheets of a workbook, or the lists of records in JSON.
    Workbook(Vec<Sheet>),
}

/// One sheet of a workbook.
#[derive(Debug)]
pub struct Sheet {
    /// The name on its tab.
    pub name: String,
    /// Its rows, without the empty ones. Dates are ISO 8601.
    pub rows: Vec<Row>,
}

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line or row number that an editor shows.
    pub line: usize,
    /// Trimmed, in NFC and without invisible marks.
    pub cells: Vec<String>,
}

impl Row {
    fn of_fields<'a>(line: usize, fields: impl Iterator<Item = &'a str>) -> Self {
        Self { line, cells: fields.take(MAX_COLUMNS).map(unguarded).map(name::tidy).collect() }
    }

    /// A cell's text: empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// What a spreadsheet calls one of its cells, such as `C2`.
    pub(crate) fn address(&self, column: usize) -> String {
        let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1)).collect_vec();
        let letters: String =
            places.iter().rev().map(|place| char::from(b'A' + (place % 26) as u8)).collect();
        format!("{letters}{}", self.line)
    }
}

/// Rows that are read as they are asked for.
pub type Rows<'a> = Box<dyn Iterator<Item = Result<Row, FileError>> + 'a>;

/// A header and the rows below it.
pub struct Table<'a> {
    /// The rows above the header, such as a title.
    pub above: Vec<Row>,
    /// The header.
    pub header: Row,
    /// The rest.
    pub rows: Rows<'a>,
    /// What separates the cells, in a text file.
    pub delimiter: Option<char>,
    /// The sheet's name, in a workbook.
    pub sheet: Option<&'a str>,
}

impl Source {
    /// Reads text or an xlsx workbook of at most `limit` bytes. A workbook may unpack to ten
    /// times that, up to 100 MB.
    pub fn read(bytes: &[u8], limit: usize) -> Result<Self, FileError> {
        if bytes.len() > limit {
            return Err(FileError::TooLarge { limit });
        }
        match bytes {
            [b'P', b'K', 3, 4, ..] => {
                workbook::read(bytes, limit.saturating_mul(10).min(MAX_UNPACKED_BYTES)).map(Self::Workbook)
            }
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(FileError::OldWorkbook),
            _ => Some(decode(bytes))
                .filter(|text| !text.contains('\0'))
                .map(Self::Text)
                .ok_or(FileError::NotText),
        }
    }

    /// The same, with the records of JSON as a workbook's sheets.
    pub(crate) fn with_json_as_tables(self) -> Result<Self, FileError> {
        match self {
            Self::Text(text) if records::is_json(&text) && text.len() > MAX_JSON_BYTES => {
                Err(FileError::JsonTooLarge { limit: MAX_JSON_BYTES })
            }
            Self::Text(text) if records::is_json(&text) => {
                records::read(&text, MAX_UNPACKED_BYTES).map(Self::Workbook)
            }
            other => Ok(other),
        }
    }

    /// Its text. Of a workbook that is the first sheet with anything in it, with tabs between the cells.
    pub fn into_text(self) -> String {
        let sheets = match self {
            Self::Text(text) => return text,
            Self::Workbook(sheets) => sheets,
        };
        let mut lines = Vec::new();
        for row in
            sheets.into_iter().map(|sheet| sheet.rows).find(|rows| !rows.is_empty()).unwrap_or_default()
        {
            let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\"").replace('\n', " "));
            // Every row keeps its number.
            lines.resize(row.line - 1, String::new());
            lines.push(row.cells.iter().map(quoted).collect::<Vec<_>>().join("\t"));
        }
        lines.join("\n")
    }

    /// Whether it is plain to see that each row with several cells has such a cell, by any delimiter, as far down
    /// as a header may stand. This copies no cell, and so is much quicker than looking for tables.
    pub(crate) fn has_in_every_row(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let Self::Text(text) = self else { return false };
        let holds_by = |delimiter: char| {
            let is_filled = |line: &&str| line.contains(char::is_alphanumeric);
            let rows = text.lines().filter(is_filled).take(ROWS_ABOVE_HEADER);
            rows.filter_map(|row| row.split_once(delimiter)).all(|(first, rest)| {
                // The first cell is mostly a name, which takes longest to rule out.
                rest.split(delimiter).take(MAX_COLUMNS - 1).chain([first]).any(&is_wanted)
            })
        };
        !needs_a_parser(text)
            && DELIMITERS.map(char::from).into_iter().filter(|&own| text.contains(own)).all(holds_by)
    }

    /// The table under the first row that `is_header`: one for each sheet that has such a row,
    /// and at most one for text. The delimiter is whichever makes a header appear.
    pub fn tables(&self, is_header: impl Fn(&[String]) -> bool) -> Vec<Table<'_>> {
        match self {
            Self::Text(text) => {
                let used =
                    DELIMITERS.iter().filter(|&&own| own == DELIMITERS[0] || text.contains(char::from(own)));
                let tables = used.filter_map(|&delimiter| {
                    let table = Table::find(Box::new(delimited_rows(text, delimiter)), &is_header)?;
                    Some(Table { delimiter: Some(delimiter.into()), ..table })
                });
                let best = tables
                    .min_by_key(|table| (table.header.line, std::cmp::Reverse(table.header.cells.len())));
                best.into_iter().collect()
            }
            Self::Workbook(sheets) => {
                let tables = sheets.iter().filter_map(|sheet| {
                    let table = Table::find(sheet.stream(), &is_header)?;
                    Some(Table { sheet: Some(&sheet.name), ..table })
                });
                tables.collect()
            }
        }
    }
}

impl Sheet {
    fn stream(&self) -> Rows<'_> {
        Box::new(self.rows.iter().cloned().map(Ok))
    }
}

impl<'a> Table<'a> {
    fn find(mut rows: Rows<'a>, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        let mut above = Vec::new();
        while above.len() < ROWS_ABOVE_HEADER {
            let row = rows.next()?.ok()?;
            if is_header(&row.cells) {
                return Some(Self { above, header: row, rows, delimiter: None, sheet: None });
            }
            above.push(row);
        }
        None
    }
}

/// The non-empty rows of delimited text.
pub fn delimited_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, FileError>> {
    let rows = if needs_a_parser(text) {
        Either::Left(parsed_rows(text, delimiter))
    } else {
        Either::Right(split_rows(text, delimiter).map(Ok))
    };
    rows.filter(|row| !row.as_ref().is_ok_and(Row::is_empty))
}

/// Setting up a CSV parser takes longer than balancing a lobby, and most text needs none.
fn needs_a_parser(text: &str) -> bool {
    text.contains('"') || text.contains('\r') || text.starts_with('\u{FEFF}')
}

fn split_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    (1..).zip(text.lines()).map(move |(line, row)| Row::of_fields(line, row.split([char::from(delimiter)])))
}

fn parsed_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, FileError>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    std::iter::from_fn(move || {
        let start = reader.position().clone();
        // Text that is already UTF-8 and may be ragged leaves the reader nothing to fail on.
        reader.read_record(&mut record).ok()?.then_some(())?;
        let span: Range<usize> = start.byte() as usize..reader.position().byte() as usize;
        let raw = text.get(span)?;
        let line = start.line() as usize + raw.bytes().take_while(|&byte| byte == b'\n').count();
        // An open quote swallows the rows after it, which would then be lost in silence.
        if raw.trim_matches('\n').contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Some(Err(FileError::UnclosedQuote { line }));
        }
        Some(Ok(Row::of_fields(line, record.iter())))
    })
}

/// Text without the apostrophe that keeps a spreadsheet from taking it for a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn text_without_quotes_is_split_as_it_would_be_parsed(text in "[a가 ,;|#'=\t\n]{0,40}") {
        for delimiter in DELIMITERS {
            let parsed = parsed_rows(&text, delimiter).filter(|row| !row.as_ref().is_ok_and(Row::is_empty));
            assert_eq!(delimited_rows(&text, delimiter).collect_vec(), parsed.collect_vec());
        }
    }
}
