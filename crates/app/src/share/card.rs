//! What is shared, in a form that a page can draw and a chat can show.

use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

/// Chats use proportional fonts, so a mark stands where a table would have columns.
const SEPARATOR: &str = " · ";
const SIDE_BADGES: [&str; 2] = ["🔵", "🔴"];

/// The content of a picture, already worded. Any of its texts may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Card {
    /// What it shows.
    pub title: String,
    /// The league, and which of its matches.
    pub subtitle: String,
    /// Its lists. Two in a row that have a side face each other.
    pub blocks: Vec<Block>,
    /// What is left out, and how to read the figures.
    pub footer: String,
}

/// One list of a card, such as a team.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Block {
    /// What it lists.
    pub heading: String,
    /// Goes beside the heading, such as a team's result.
    pub figure: String,
    /// 0 for blue and 1 for red, if it is one of two teams.
    #[schema(required)]
    pub side: Option<usize>,
    /// Its lines.
    pub rows: Vec<CardRow>,
}

/// One line of a block.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct CardRow {
    /// Goes before the name, such as a role or a place.
    pub label: String,
    /// Who or what the line is about.
    pub name: String,
    /// Goes after the name, such as a record.
    pub detail: String,
    /// Ends the line, such as a rating.
    pub figure: String,
}

impl Card {
    /// Short lines with no columns and no markup.
    pub(super) fn text(&self) -> String {
        let head = joined("\n", [&self.title, &self.subtitle]);
        let blocks = self.blocks.iter().map(Block::text);
        joined("\n\n", [head].into_iter().chain(blocks).chain([self.footer.clone()])) + "\n"
    }
}

impl Block {
    fn text(&self) -> String {
        let badge = self.side.and_then(|side| SIDE_BADGES.get(side).copied()).unwrap_or_default();
        let heading = phrase([joined(" ", [badge, &self.heading]), self.figure.clone()]);
        joined("\n", [heading].into_iter().chain(self.rows.iter().map(CardRow::text)))
    }
}

impl CardRow {
    fn text(&self) -> String {
        phrase([&joined(" ", [&self.label, &self.name]), &self.detail, &self.figure])
    }
}

/// Several facts on one line.
pub(super) fn phrase(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(SEPARATOR, parts)
}

/// Joins the parts that are not empty.
pub(super) fn joined(separator: &str, parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts = parts.into_iter().collect_vec();
    parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty()).join(separator)
}
