//! A form that the bot opened.

use serde_json::{Value, json};

use super::click::{check_count, option_values};
use super::interaction::send;
use super::{Act, Kind, Origin, Refused, allowed, require};
use crate::Component;
use crate::json::{list, text};
use crate::state::Shared;

const LABEL: u64 = 18;
const TEXT_DISPLAY: u64 = 10;

/// A form on a member's screen.
#[derive(Clone, Debug)]
pub struct Modal {
    /// Its title.
    pub title: String,
    /// What the bot is sent with the answers.
    pub custom_id: String,
    /// Its inputs, in order.
    pub inputs: Vec<Input>,
    shared: Shared,
    origin: Origin,
    parts: Vec<Value>,
}

/// A text input or a string select of a modal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// What it is called on the screen.
    pub label: String,
    /// What the bot calls it.
    pub custom_id: String,
    /// The text that it holds at first.
    pub value: String,
    /// Whether it must be filled in.
    pub required: bool,
}

/// The input inside a label or an action row.
fn inner(part: &Value) -> &Value {
    if part["type"] == LABEL { &part["component"] } else { &part["components"][0] }
}

impl Input {
    fn read(part: &Value) -> Self {
        let input = inner(part);
        Self {
            label: part["label"].as_str().unwrap_or(text(&input["label"])).into(),
            custom_id: text(&input["custom_id"]).into(),
            value: text(&input["value"]).into(),
            required: input["required"] != false,
        }
    }
}

impl Modal {
    pub(super) fn read(shared: &Shared, origin: Origin, json: &Value) -> Self {
        let parts = list(&json["components"]).to_vec();
        Self {
            title: text(&json["title"]).into(),
            custom_id: text(&json["custom_id"]).into(),
            inputs: parts.iter().filter(|part| part["type"] != TEXT_DISPLAY).map(Input::read).collect(),
            shared: shared.clone(),
            origin,
            parts,
        }
    }

    /// The input with exactly this label.
    pub fn input(&self, label: &str) -> Option<&Input> {
        self.inputs.iter().find(|input| input.label == label)
    }

    /// Submits the form with these labels and texts. The other inputs send what they held at first.
    /// A string select takes an option's label or value, and is named once for each option.
    #[track_caller]
    pub fn submit(&self, answers: &[(&str, &str)]) -> Act {
        allowed(self.try_submit(answers))
    }

    /// As [`Modal::submit`], but gives the reason where that panics.
    pub fn try_submit(&self, answers: &[(&str, &str)]) -> Result<Act, Refused> {
        for (label, _) in answers {
            require(self.input(label).is_some(), || {
                let labels: Vec<_> = self.inputs.iter().map(|input| &input.label).collect();
                format!("{label:?} is not among {labels:?}")
            })?;
        }
        let mut components = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            let id = 2 * index + 1;
            if part["type"] == TEXT_DISPLAY {
                components.push(json!({ "type": TEXT_DISPLAY, "id": id }));
                continue;
            }
            let mut filled = fill(part, answers)?;
            filled["id"] = (id + 1).into();
            components.push(match part["type"].as_u64() {
                Some(LABEL) => json!({ "type": LABEL, "id": id, "component": filled }),
                _ => json!({ "type": 1, "id": id, "components": [filled] }),
            });
        }
        let data = json!({ "custom_id": self.custom_id, "components": components });
        send(&self.shared, Kind::Modal, self.origin.clone(), &format!("form {:?}", self.title), data)
    }
}

fn fill(part: &Value, answers: &[(&str, &str)]) -> Result<Value, Refused> {
    let Input { label, custom_id, value, required } = Input::read(part);
    let given: Vec<&str> = answers.iter().filter(|(name, _)| *name == label).map(|(_, text)| *text).collect();
    let input = inner(part);
    match input["type"].as_u64() {
        Some(4) => {
            let value = given.last().copied().unwrap_or(&value);
            check_text(&label, input, value, required)?;
            Ok(json!({ "type": 4, "custom_id": custom_id, "value": value }))
        }
        Some(3) => {
            let select = Component { label, ..Component::read(input) };
            let mut values = option_values(&select, &given)?;
            if given.is_empty() {
                values.extend(
                    select.options.iter().filter(|option| option.default).map(|option| option.value.clone()),
                );
            }
            if required || !values.is_empty() {
                check_count(&select, &values)?;
            }
            Ok(json!({ "type": 3, "custom_id": custom_id, "values": values }))
        }
        _ => Err(Refused(format!("{label:?} is of a kind that the mock cannot fill in"))),
    }
}

fn check_text(label: &str, input: &Value, value: &str, required: bool) -> Result<(), Refused> {
    if value.is_empty() {
        return require(!required, || format!("{label:?} is required"));
    }
    let min = input["min_length"].as_u64().unwrap_or(0);
    let max = input["max_length"].as_u64().unwrap_or(4000);
    let fits = (min..=max).contains(&(value.chars().count() as u64));
    require(fits, || format!("{label:?} takes {min} to {max} characters"))?;
    require(input["style"] != 1 || !value.contains('\n'), || format!("{label:?} takes one line"))
}
