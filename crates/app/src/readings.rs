//! A league remembers how its sheets are read, and knows the next of their kind by its header.

use evenmatch_import::excerpt::{self, Answer};
use evenmatch_import::matches::Options;
use evenmatch_import::name;
use evenmatch_league::SheetReading;
use evenmatch_ops::Document;
use evenmatch_words::Result;
use itertools::Itertools;
use serde_json::Value;

use crate::note::note;
use crate::session::Session;
use crate::{Note, digest};

/// Far more than any sheet needs, so that a league's settings stay small.
const LONGEST_ANSWERS: usize = 4000;

/// What a league's memory did for one file, and what it has to learn from it.
#[derive(Default)]
pub(crate) struct Recall {
    /// Says which earlier answers were used.
    pub(crate) note: Option<Note>,
    learned: Option<SheetReading>,
}

/// Adds to a file's options what was said of its kind before. What is said now comes first.
pub(crate) fn recall(known: &[SheetReading], bytes: &[u8], options: &mut Options) -> Recall {
    let given = reading_of(options);
    let is_answered = given != SheetReading::default();
    if known.is_empty() && !is_answered {
        return Recall::default();
    }
    let header = excerpt::header(bytes);
    if header.iter().all(String::is_empty) {
        return Recall::default();
    }
    let digest_of = |cells: &[String]| digest(&cells.iter().map(|cell| name::key(cell)).join("\n"));
    let is_its_kind =
        |it: &&SheetReading| header.get(..it.width).is_some_and(|cells| digest_of(cells) == it.header);
    let earlier = known.iter().find(is_its_kind);
    if let Some(earlier) = earlier {
        let is_overruled = |(meaning, column): &Answer| {
            given.columns.iter().any(|(said, called)| said == meaning || numbered(called, &header) == *column)
        };
        let kept = earlier.columns.iter().filter(|answer| !is_overruled(answer));
        options
            .columns
            .splice(..0, kept.map(|(meaning, column)| (meaning.clone(), excerpt::named(&header, column))));
        let dates = earlier.dates.clone().and_then(|order| serde_json::from_value(Value::String(order)).ok());
        options.date_order = options.date_order.or(dates);
        options.lists = options.lists.or(earlier.lists);
        options.sides = options.sides.or(earlier.sides);
        options.join_rows = options.join_rows.or(earlier.join_rows);
    }
    let mut reading = reading_of(options);
    let note = (reading != given).then(|| note!(RECORD_WORDS, "read-as-before", answers = answers(&reading)));
    // A header may be a player's name, which must not outlast their erasure.
    for (_, called) in &mut reading.columns {
        *called = numbered(called, &header);
    }
    reading.width = header.len();
    reading.header = digest_of(&header);
    let size: usize = reading.columns.iter().map(|(meaning, called)| meaning.len() + called.len()).sum();
    let is_new = is_answered && earlier != Some(&reading) && size <= LONGEST_ANSWERS;
    Recall { note, learned: is_new.then_some(reading) }
}

/// The same for a roster, which has no option but its columns.
pub(crate) fn recall_roster(known: &[SheetReading], file: &mut Document) -> Recall {
    let mut options = Options { columns: std::mem::take(&mut file.columns), ..Options::default() };
    let recall = recall(known, &file.bytes, &mut options);
    file.columns = options.columns;
    recall
}

fn reading_of(options: &Options) -> SheetReading {
    let dates =
        options.date_order.and_then(|order| Some(serde_json::to_value(order).ok()?.as_str()?.to_owned()));
    let Options { lists, sides, join_rows, .. } = *options;
    SheetReading {
        columns: options.columns.clone(),
        dates,
        lists,
        sides,
        join_rows,
        ..SheetReading::default()
    }
}

fn numbered(called: &str, header: &[String]) -> String {
    excerpt::place(header, called).map_or_else(|| called.to_owned(), |column| format!("#{}", column + 1))
}

fn answers(reading: &SheetReading) -> String {
    let columns = reading.columns.iter().map(|(meaning, called)| format!("{meaning}={called}"));
    let choices = [("lists", reading.lists), ("sides", reading.sides), ("join-rows", reading.join_rows)];
    let choices = choices
        .into_iter()
        .filter_map(|(name, is_so)| Some(format!("{name}: {}", if is_so? { "yes" } else { "no" })));
    columns.chain(reading.dates.iter().map(|order| format!("dates: {order}"))).chain(choices).join(", ")
}

impl Session {
    pub(crate) async fn remember(&mut self, recall: &Recall) -> Result<()> {
        let Some(reading) = recall.learned.clone() else { return Ok(()) };
        let mut settings = self.settings().clone();
        settings.remember(reading);
        Ok(self.db.set_settings(settings).await?)
    }
}
