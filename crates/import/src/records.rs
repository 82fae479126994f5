//! JSON records as a table, so that they go through the same columns as a sheet.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use serde_json::value::RawValue;

use crate::file::{FileError, MAX_COLUMNS, Row, Sheet};
use crate::name;

/// What a cell takes in memory beside its text.
const BYTES_PER_CELL: usize = size_of::<String>();
/// Deep enough for a wrapper, a match, its teams, their players and each one's statistics.
const MAX_DEPTH: usize = 6;
/// Lists of records under these keys take part in their parent, and so get a row each.
const PARTICIPANTS: &str = "player participant member entrant team side roster lineup result standing \
    winner loser blue red home away 선수 참가 팀 블루 레드";
/// Keys that hold the records, and are nobody's name.
const WRAPPERS: [&str; 7] = ["players", "roster", "members", "ratings", "matches", "games", "data"];
/// Keys whose own keys are statistics or players, and say enough without them.
const FIGURES: [&str; 9] =
    ["stats", "statistics", "score", "scores", "points", "result", "results", "ranks", "places"];
/// Every reader takes it for a separator, and no name such as `Doe, Jo` has it.
const LIST_SEPARATOR: &str = "; ";
/// Ends each item of a list whose names a reader might otherwise cut. No file can bring it into a cell, and no name
/// keeps it, as tidying drops it.
const ITEM_END: char = '\u{2063}';
/// Stands for a value that no cell can hold, so that its column is named as unused.
const NESTED: &str = "…";
const UNNAMED: &str = "JSON";

/// One level of a value. The rest is parsed when it is reached, so that a long list is never held whole.
enum Node<'a> {
    Text(String),
    List(Vec<&'a RawValue>),
    Record(IndexMap<String, &'a RawValue>),
}

/// A row's cells, each after its header.
type Cells = Vec<(String, String)>;

impl<'a> Node<'a> {
    fn of(raw: &'a RawValue) -> Self {
        let json = raw.get();
        // The text has been parsed once already. Only half a surrogate pair can fail now.
        let node = match json.as_bytes().first() {
            Some(b'[') => serde_json::from_str(json).map(Self::List),
            Some(b'{') => serde_json::from_str(json).map(Self::Record),
            Some(b'"') => serde_json::from_str::<String>(json).map(|text| Self::Text(name::tidy(&text))),
            Some(b'n') => Ok(Self::Text(String::new())),
            _ => Ok(Self::Text(json.to_owned())),
        };
        node.unwrap_or_else(|_| Self::Text(name::tidy(json)))
    }

    fn into_text(self) -> String {
        if let Self::Text(text) = self { text } else { NESTED.to_owned() }
    }
}

fn is_record(raw: &RawValue) -> bool {
    raw.get().starts_with('{')
}

/// The lines, with comments left empty. A JSON string cannot span lines, so none is harmed.
pub(crate) fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    text.lines().map(move |line| if is_comment(line.trim_start()) { "" } else { line })
}

/// Whether text starts as JSON does, and as no chat or table would.
pub(crate) fn is_json(text: &str) -> bool {
    let start = without_comments(text).flat_map(str::chars).filter(|c| !c.is_whitespace());
    matches!(
        start.take(3).collect_vec()[..],
        ['{', '"' | '}', ..] | ['[', '"' | ']', ..] | ['[', '{' | '[', '"']
    )
}

/// A sheet for each list of records. A row's number is its record's place in the list.
pub(crate) fn read(text: &str, limit: usize) -> Result<Vec<Sheet>, FileError> {
    let text = without_comments(text).join("\n");
    let values: Vec<&RawValue> = serde_json::Deserializer::from_str(&text)
        .into_iter()
        .try_collect()
        .map_err(|error: serde_json::Error| FileError::BadJson { detail: error.to_string() })?;
    let compact = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let has_lists_of_records = compact.tuple_windows().any(|(first, second)| [first, second] == *b"[{");
    let mut reader = Reader { room: limit, limit, has_lists_of_records, sheets: Vec::new() };
    match values[..] {
        [only] => reader.find_lists(UNNAMED, only, 0)?,
        // JSON Lines has a record on each.
        _ => reader.add_list(UNNAMED, values)?,
    }
    Ok(reader.sheets)
}

struct Reader {
    room: usize,
    limit: usize,
    /// Then nothing else is a table, such as the settings beside them.
    has_lists_of_records: bool,
    sheets: Vec<Sheet>,
}

impl Reader {
    fn find_lists(&mut self, key: &str, raw: &RawValue, depth: usize) -> Result<(), FileError> {
        let fields = match Node::of(raw) {
            Node::List(items) => return self.add_list(key, items),
            Node::Record(fields) if depth < MAX_DEPTH => fields,
            _ => return Ok(()),
        };
        let is_plain = |value: &&RawValue| !value.get().starts_with(['[', '{']);
        let is_list = |value: &&RawValue| value.get().starts_with('[');
        let has_no_wrapper = fields.keys().all(|key| !WRAPPERS.contains(&key.as_str()));
        if fields.len() > 1 && fields.values().all(is_list) && has_no_wrapper && !self.has_lists_of_records {
            // The key belongs to its list, as a name or as a group. Either way it is the row's first cell.
            let rows = fields.into_iter().map(|(key, list)| [vec![name::tidy(&key)], cells(list)].concat());
            return self.add_rows(key, rows);
        }
        let is_alike = fields.values().all(is_plain) || fields.values().all(|value| is_record(value));
        let is_a_wrapper =
            fields.iter().any(|(key, value)| is_record(value) && WRAPPERS.contains(&key.as_str()));
        if fields.len() > 1
            && is_alike
            && !is_a_wrapper
            && (!self.has_lists_of_records || WRAPPERS.contains(&key))
        {
            // Records that are keyed by name, or a rating for each name.
            let records = fields.into_iter().map(|(name, value)| (Some(name), value));
            return self.add_records(key, records);
        }
        let mut wrapped = fields.iter().filter(|(key, _)| !is_a_wrapper || WRAPPERS.contains(&key.as_str()));
        wrapped.try_for_each(|(key, value)| self.find_lists(key, value, depth + 1))
    }

    fn add_list(&mut self, key: &str, items: Vec<&RawValue>) -> Result<(), FileError> {
        if items.iter().any(|item| is_record(item)) {
            return self.add_records(key, items.into_iter().map(|item| (None, item)));
        }
        if self.has_lists_of_records {
            return Ok(());
        }
        self.add_rows(key, items.into_iter().map(cells))
    }

    fn add_rows(&mut self, key: &str, rows: impl Iterator<Item = Vec<String>>) -> Result<(), FileError> {
        let rows = (1..).zip(rows).map(|(line, cells)| self.row(line, cells)).try_collect()?;
        self.add_sheet(key, rows);
        Ok(())
    }

    fn add_records<'a>(
        &mut self,
        key: &str,
        records: impl Iterator<Item = (Option<String>, &'a RawValue)>,
    ) -> Result<(), FileError> {
        let mut headers = IndexSet::new();
        let mut rows = Vec::new();
        for (line, (own_key, record)) in (1..).zip(records) {
            let mut flat = self.flatten(record, "", 0)?;
            let number = (flat.len() > 1).then(|| ("match".to_owned(), line.to_string()));
            for cells in &mut flat {
                let has_name = cells.iter().any(|(header, _)| header.to_lowercase().ends_with("name"));
                let own_name = own_key.as_ref().filter(|_| !has_name);
                cells.splice(..0, own_name.map(|own| ("name".to_owned(), name::tidy(own))));
                let mut placed = Vec::new();
                for (header, text) in number.clone().into_iter().chain(cells.drain(..)) {
                    if headers.len() == MAX_COLUMNS && !headers.contains(&header) {
                        continue;
                    }
                    let column = headers.insert_full(header).0;
                    placed.resize(placed.len().max(column + 1), String::new());
                    placed[column] = text;
                }
                rows.push(self.row(line, placed)?);
            }
        }
        rows.insert(0, Row { line: 0, cells: headers.into_iter().collect() });
        self.add_sheet(key, rows);
        Ok(())
    }

    /// One row, or one for each participant of the record.
    fn flatten(&mut self, raw: &RawValue, owner: &str, depth: usize) -> Result<Vec<Cells>, FileError> {
        let Node::Record(fields) = Node::of(raw) else {
            return Ok(vec![vec![("rating".to_owned(), cell(raw))]]);
        };
        let (mut cells, mut lists) = (Cells::new(), Vec::new());
        gather(fields, "", depth, &mut cells, &mut lists);
        // A team's name must not be taken for its player's.
        for (header, _) in cells.iter_mut().filter(|(header, _)| ["name", "id"].contains(&header.as_str())) {
            *header = format!("{owner} {header}").trim().to_owned();
        }
        let has_sides = lists.len() > 1;
        let mut rows = Vec::new();
        for (key, items) in lists {
            let is_team = ["team", "side", "팀"].iter().any(|word| key.to_lowercase().contains(word));
            let owner = if is_team && !has_sides { "team" } else { "player" };
            for (place, item) in (1..).zip(items) {
                let team = match (has_sides, is_team) {
                    (true, _) => key.split(' ').next().map(str::to_owned),
                    (false, true) => Some(format!("{place}")),
                    (false, false) => None,
                };
                for own in self.flatten(item, owner, depth + 1)? {
                    let says_team = own.iter().any(|(header, _)| header.to_lowercase().starts_with("team"));
                    let team = team.clone().filter(|_| !says_team).map(|team| ("team".to_owned(), team));
                    let row = cells.iter().cloned().chain(team).chain(own).collect_vec();
                    self.spend(row.iter().map(|(header, text)| header.len() + text.len() + BYTES_PER_CELL))?;
                    rows.push(row);
                }
            }
        }
        Ok(if rows.is_empty() { vec![cells] } else { rows })
    }

    fn row(&mut self, line: usize, cells: Vec<String>) -> Result<Row, FileError> {
        self.spend(cells.iter().map(|text| text.len() + BYTES_PER_CELL).chain([size_of::<Row>()]))?;
        Ok(Row { line, cells })
    }

    fn spend(&mut self, bytes: impl Iterator<Item = usize>) -> Result<(), FileError> {
        self.room =
            self.room.checked_sub(bytes.sum()).ok_or(FileError::JsonTooLarge { limit: self.limit })?;
        Ok(())
    }

    fn add_sheet(&mut self, key: &str, mut rows: Vec<Row>) {
        rows.retain(|row| !row.is_empty());
        self.sheets.extend((!rows.is_empty()).then(|| Sheet { name: name::clean(key), rows }));
    }
}

/// A record's cells, with `{"blue": {"score": 1}}` as `blue score`, and apart from them its lists of participants.
fn gather<'a>(
    fields: IndexMap<String, &'a RawValue>,
    prefix: &str,
    depth: usize,
    cells: &mut Cells,
    lists: &mut Vec<(String, Vec<&'a RawValue>)>,
) {
    for (key, value) in fields {
        if cells.len() + lists.len() >= MAX_COLUMNS {
            return;
        }
        let key: String = name::clean(&key).chars().take(name::MAX_NAME_CHARS).collect();
        let header = format!("{prefix} {key}").trim().to_owned();
        let takes_part = || PARTICIPANTS.split_whitespace().any(|word| key.to_lowercase().contains(word));
        match Node::of(value) {
            Node::Record(inner) if depth < MAX_DEPTH => {
                let is_only_a_wrapper = FIGURES.contains(&key.to_lowercase().as_str())
                    && !inner.keys().any(|key| crate::matches::names_a_side(key));
                gather(inner, if is_only_a_wrapper { prefix } else { &header }, depth + 1, cells, lists);
            }
            Node::List(items)
                if depth < MAX_DEPTH && takes_part() && items.iter().any(|it| is_record(it)) =>
            {
                lists.push((header, items));
            }
            // Teams as lists of names.
            Node::List(items) if takes_part() && items.iter().any(|item| item.get().starts_with('[')) => {
                let teams = (1..).zip(items.into_iter().take(MAX_COLUMNS));
                cells.extend(teams.map(|(number, team)| (format!("team {number}"), cell(team))));
            }
            _ => cells.push((header, cell(value))),
        }
    }
}

fn cells(raw: &RawValue) -> Vec<String> {
    match Node::of(raw) {
        Node::List(items) => items.into_iter().take(MAX_COLUMNS).map(cell).collect(),
        other => vec![other.into_text()],
    }
}

fn cell(raw: &RawValue) -> String {
    match Node::of(raw) {
        Node::List(items) => list_cell(items.into_iter().map(|item| Node::of(item).into_text()).collect()),
        other => other.into_text(),
    }
}

fn list_cell(mut items: Vec<String>) -> String {
    let might_be_cut =
        |item: &String| item.contains(char::is_alphabetic) && !item.chars().all(char::is_alphanumeric);
    if items.iter().any(might_be_cut) {
        for item in &mut items {
            item.push(ITEM_END);
        }
    }
    items.join(LIST_SEPARATOR)
}

/// The items of a cell that was a JSON list, if it says where they end.
pub(crate) fn listed_items(cell: &str) -> Option<Vec<&str>> {
    let items = cell.strip_suffix(ITEM_END)?.split(ITEM_END);
    Some(items.map(|item| item.strip_prefix(LIST_SEPARATOR).unwrap_or(item)).collect())
}
