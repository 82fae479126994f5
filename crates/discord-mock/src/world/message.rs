//! A message, as it was when it was read.

use std::fmt;

use serde_json::Value;

use super::{Ping, Sender};
use crate::json::{list, text};
use crate::state::State;

/// A snapshot of a message. Later edits do not change it, so its buttons can be clicked when they are stale.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Its id.
    pub id: u64,
    /// The id of its channel or thread.
    pub channel: u64,
    /// Its text, without that of embeds.
    pub content: String,
    /// Its embeds, as they were sent.
    pub embeds: Vec<Value>,
    /// Its buttons and selects, row after row.
    pub components: Vec<Component>,
    /// Whom it notified when it was sent. Edits and private replies notify nobody.
    pub pings: Vec<Ping>,
    /// How often it was edited. Writing a deferred reply for the first time is not counted.
    pub edits: u32,
    /// The only user who sees it, if it is ephemeral.
    pub private_to: Option<u64>,
    /// The id of the channel webhook that sent it, if one did.
    pub webhook: Option<u64>,
    /// Whether it is a deferred reply that has not been written yet.
    pub loading: bool,
    /// Whether it has been deleted.
    pub deleted: bool,
    pub(crate) rows: Vec<Value>,
}

/// A button or a select.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    /// What it is.
    pub kind: ComponentKind,
    /// A button's label, or its emoji if it has none. A select's placeholder.
    pub label: String,
    /// What the bot is sent. A link has none.
    pub custom_id: String,
    /// Where a link leads.
    pub url: Option<String>,
    /// Whether it is greyed out.
    pub disabled: bool,
    /// The options of a string select.
    pub options: Vec<Choice>,
    /// How few a select takes.
    pub min_values: usize,
    /// How many a select takes.
    pub max_values: usize,
}

/// The kinds of component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComponentKind {
    /// A button, or a link.
    Button,
    /// A select among the bot's own options.
    StringSelect,
    /// A select among the members.
    UserSelect,
    /// A select of roles or channels, which cannot be used here.
    Other,
}

/// An option of a string select.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What the member sees.
    pub label: String,
    /// What the bot is sent.
    pub value: String,
    /// Whether it is chosen at first.
    pub default: bool,
}

impl Component {
    pub(crate) fn read(json: &Value) -> Self {
        let labels = [&json["label"], &json["placeholder"], &json["emoji"]["name"]];
        let choice = |option: &Value| Choice {
            label: text(&option["label"]).into(),
            value: text(&option["value"]).into(),
            default: option["default"] == true,
        };
        Self {
            kind: match json["type"].as_u64() {
                Some(2) => ComponentKind::Button,
                Some(3) => ComponentKind::StringSelect,
                Some(5) => ComponentKind::UserSelect,
                _ => ComponentKind::Other,
            },
            label: labels.into_iter().find_map(Value::as_str).unwrap_or_default().into(),
            custom_id: text(&json["custom_id"]).into(),
            url: json["url"].as_str().map(Into::into),
            disabled: json["disabled"] == true,
            options: list(&json["options"]).iter().map(choice).collect(),
            min_values: json["min_values"].as_u64().unwrap_or(1) as usize,
            max_values: json["max_values"].as_u64().unwrap_or(1) as usize,
        }
    }
}

impl Message {
    /// The content and the text of the embeds, a part on each line.
    pub fn text(&self) -> String {
        let mut parts = vec![self.content.as_str()];
        for embed in &self.embeds {
            parts.extend([&embed["author"]["name"], &embed["title"], &embed["description"]].map(text));
            parts.extend(
                list(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]].map(text)),
            );
            parts.push(text(&embed["footer"]["text"]));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// Whether [`Message::text`] contains `text`.
    pub fn contains(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Whether it is ephemeral.
    pub fn is_private(&self) -> bool {
        self.private_to.is_some()
    }

    /// The labels of its buttons.
    pub fn buttons(&self) -> Vec<&str> {
        let buttons = self.components.iter().filter(|component| component.kind == ComponentKind::Button);
        buttons.map(|button| button.label.as_str()).collect()
    }

    /// The first button with exactly this label.
    pub fn button(&self, label: &str) -> Option<&Component> {
        self.components.iter().find(|button| button.kind == ComponentKind::Button && button.label == label)
    }

    /// The first select with exactly this placeholder.
    pub fn select(&self, placeholder: &str) -> Option<&Component> {
        self.components
            .iter()
            .find(|select| select.kind != ComponentKind::Button && select.label == placeholder)
    }

    /// Takes over the parts that `body` names. A null clears a part, and one that is left out stays.
    pub(crate) fn write(&mut self, body: &Value) {
        if let Some(content) = body.get("content") {
            self.content = text(content).trim().into();
        }
        if let Some(embeds) = body.get("embeds") {
            self.embeds = list(embeds).to_vec();
        }
        if let Some(rows) = body.get("components") {
            self.rows = list(rows).to_vec();
            self.components =
                self.rows.iter().flat_map(|row| list(&row["components"])).map(Component::read).collect();
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.content.is_empty() && self.embeds.is_empty() && self.rows.is_empty()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (holds, note) in [(self.deleted, "(deleted) "), (self.loading, "(thinking)")] {
            if holds {
                formatter.write_str(note)?;
            }
        }
        formatter.write_str(&self.text())?;
        for component in &self.components {
            write!(
                formatter,
                " [{}{}]",
                component.label,
                if component.disabled { ", disabled" } else { "" }
            )?;
        }
        Ok(())
    }
}

impl State {
    pub(crate) fn message_mut(&mut self, id: u64) -> &mut Message {
        self.messages.get_mut(&id).expect("a deleted message keeps its record")
    }

    /// A message with an id and nothing in it, which is not stored yet.
    pub(crate) fn blank_message(&mut self, channel: u64, sender: Sender, private_to: Option<u64>) -> Message {
        let webhook = if let Sender::Webhook(id) = sender { Some(id) } else { None };
        Message { id: self.new_id(), channel, private_to, webhook, ..Message::default() }
    }
}
