//! Keeps users' text as text in spreadsheets and chats.

use std::borrow::Cow;

use itertools::Itertools;

/// A cell of a CSV file.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Anything that a user may have typed. It never becomes a formula.
    Text(String),
    /// A number, written in full.
    Number(f64),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

/// A CSV file that Excel opens correctly, Korean Excel included.
///
/// Text that would start a formula gets a leading apostrophe. A file with anything but ASCII
/// starts with a byte order mark, without which Korean Excel reads it as CP949.
pub fn csv<R: IntoIterator<Item = Cell>>(header: &[&str], rows: impl IntoIterator<Item = R>) -> String {
    let field = |cell: Cell| match cell {
        Cell::Text(text)
            if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) =>
        {
            format!("'{text}")
        }
        Cell::Text(text) => text,
        Cell::Number(number) => number.to_string(),
    };
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    writer.write_record(header).expect("writing to memory cannot fail");
    for row in rows {
        writer.write_record(row.into_iter().map(field)).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    let mark = if bytes.is_ascii() { "" } else { "\u{FEFF}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}

/// As [`chat`], for sentences that may quote names. A colon before a space starts no address and no emoji.
pub fn chat_sentences(text: &str) -> String {
    text.lines().map(|line| line.split(": ").map(chat).join(": ")).join("\n")
}

/// A name that pings nobody and formats nothing in Discord.
///
/// KakaoTalk would show backslashes, so the characters that Discord acts on become their
/// full-width twins instead.
pub fn chat(name: &str) -> String {
    for_chat(name).into_owned()
}

/// The same, which borrows a name that needs no change.
pub(crate) fn for_chat(name: &str) -> Cow<'_, str> {
    if !name.contains(|c: char| c.is_ascii_punctuation()) {
        return name.into();
    }
    let chars: Vec<char> = name.chars().collect();
    let is_letter = |index: Option<usize>| {
        index.and_then(|index| chars.get(index)).is_some_and(char::is_ascii_alphanumeric)
    };
    let is_markup = |index: usize| match chars[index] {
        '@' | '*' | '`' | '~' | '|' | '<' | '[' | '\\' | ':' => true,
        '_' => !is_letter(index.checked_sub(1)) || !is_letter(Some(index + 1)),
        '#' | '>' | '-' => index == 0,
        _ => false,
    };
    let full_width = |c: char| char::from_u32(u32::from(c) + 0xFEE0).unwrap_or(c);
    (0..chars.len())
        .map(|index| if is_markup(index) { full_width(chars[index]) } else { chars[index] })
        .collect()
}
