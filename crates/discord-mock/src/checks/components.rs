//! The limits of buttons, selects and modals.

use serde_json::Value;

use super::Problems;
use crate::json::{length, list};

const SELECT_FIELDS: &str = "type id custom_id placeholder min_values max_values disabled required";

pub(super) fn check_rows(problems: &mut Problems, rows: &Value) {
    let rows = problems.list("the list of rows", rows, 0..=5);
    for row in rows {
        problems.require(row["type"] == 1, "a message's component is not an action row");
        problems.fields("a row", row, "type id components");
        let components = problems.list("a row", &row["components"], 1..=5);
        for component in components {
            match component["type"].as_u64() {
                Some(2) => check_button(problems, component),
                Some(3 | 5..=8) => {
                    problems.require(components.len() == 1, "a select must be alone in its row");
                    check_select(problems, component);
                }
                _ => problems.add(format_args!("a message's row cannot hold type {}", component["type"])),
            }
        }
    }
    let components = rows.iter().flat_map(|row| list(&row["components"]));
    problems.distinct("custom_id", components.map(|component| &component["custom_id"]));
}

fn check_button(problems: &mut Problems, button: &Value) {
    problems.fields("a button", button, "type id custom_id style label disabled url sku_id emoji");
    problems.text("a button's label", &button["label"], 0..=80);
    problems.require(
        length(&button["label"]) > 0 || !button["emoji"].is_null(),
        "a button has no label or emoji",
    );
    match button["style"].as_u64() {
        Some(1..=4) => {
            problems.text("a custom_id", &button["custom_id"], 1..=100);
            problems.require(button["url"].is_null(), "only a link button has a url");
        }
        Some(5) => {
            problems.text("a link's url", &button["url"], 1..=512);
            problems.require(button["custom_id"].is_null(), "a link button has no custom_id");
        }
        _ => problems.add("a button's style must be 1 to 5"),
    }
}

fn check_select(problems: &mut Problems, select: &Value) {
    problems.text("a custom_id", &select["custom_id"], 1..=100);
    problems.text("a placeholder", &select["placeholder"], 0..=150);
    let min = select["min_values"].as_u64().unwrap_or(1) as usize;
    let max = select["max_values"].as_u64().unwrap_or(1) as usize;
    problems
        .require(min <= max && (1..=25).contains(&max), format_args!("a select takes {min} to {max} values"));
    if select["type"] != 3 {
        problems.fields("a select", select, &format!("{SELECT_FIELDS} default_values channel_types"));
        problems.list("a select's list of defaults", &select["default_values"], 0..=max);
        return;
    }

    problems.fields("a select", select, &format!("{SELECT_FIELDS} options"));
    let options = problems.list("a select", &select["options"], 1..=25);
    problems.require(max <= options.len(), format_args!("max_values is {max}, of {} options", options.len()));
    for option in options {
        problems.fields("a select's option", option, "label value description default emoji");
        problems.text("an option's label", &option["label"], 1..=100);
        problems.text("an option's value", &option["value"], 1..=100);
        problems.text("an option's description", &option["description"], 0..=100);
    }
    problems.distinct("option value", options.iter().map(|option| &option["value"]));
    let defaults = options.iter().filter(|option| option["default"] == true).count();
    problems.size("a select", defaults, "default options", 0..=max);
}

pub(super) fn check_modal(problems: &mut Problems, modal: &Value) {
    problems.fields("the modal", modal, "custom_id title components");
    problems.text("the modal's custom_id", &modal["custom_id"], 1..=100);
    problems.text("the modal's title", &modal["title"], 1..=45);
    let mut inputs = Vec::new();
    for part in problems.list("the modal", &modal["components"], 1..=5) {
        match part["type"].as_u64() {
            Some(1) => {
                problems.fields("a row", part, "type id components");
                for input in problems.list("a modal's row", &part["components"], 1..=1) {
                    problems.require(input["type"] == 4, "a modal's row holds only a text input");
                    problems.text("an input's label", &input["label"], 1..=45);
                    inputs.push(input);
                }
            }
            Some(18) => {
                problems.fields("a label", part, "type id label description component");
                problems.text("an input's label", &part["label"], 1..=45);
                problems.optional_text("a label's description", &part["description"], 1..=100);
                problems.require(
                    part["component"]["label"].is_null(),
                    "an input in a label has a label of its own",
                );
                inputs.push(&part["component"]);
            }
            Some(10) => problems.fields("a text display", part, "type id content"),
            _ => problems.add(format_args!("a modal cannot hold type {}", part["type"])),
        }
    }
    for input in &inputs {
        match input["type"].as_u64() {
            Some(4) => check_text_input(problems, input),
            Some(3 | 5..=8) => check_select(problems, input),
            _ => problems.add(format_args!("the mock knows no input of type {}", input["type"])),
        }
    }
    problems.distinct("custom_id", inputs.iter().map(|input| &input["custom_id"]));
}

fn check_text_input(problems: &mut Problems, input: &Value) {
    let known = "type id custom_id style label value placeholder required min_length max_length";
    problems.fields("a text input", input, known);
    problems.text("a custom_id", &input["custom_id"], 1..=100);
    problems.text("an input's placeholder", &input["placeholder"], 0..=100);
    problems.require(input["style"] == 1 || input["style"] == 2, "a text input's style must be 1 or 2");
    let min = input["min_length"].as_u64().unwrap_or(0) as usize;
    let max = input["max_length"].as_u64().unwrap_or(4000) as usize;
    problems.require(
        min <= max && (1..=4000).contains(&max),
        format_args!("an input takes {min} to {max} characters"),
    );
    problems.optional_text("an input's prefilled value", &input["value"], min..=max);
}
