//! The limits of slash commands.

use serde_json::Value;

use super::Problems;
use crate::json::{length, list, text};

const NAMING: &str = "type name name_localizations description description_localizations";
/// The docs have `nsfw`, and libraries send back the fields that Discord itself fills in.
const OF_A_COMMAND: &str = "options default_member_permissions dm_permission contexts integration_types nsfw id application_id version";
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg \
                       ru uk hi th zh-CN ja zh-TW ko";
const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;

pub(super) fn check(problems: &mut Problems, body: &Value) {
    let commands = problems.list("the list of commands", body, 0..=100);
    check_names_differ(problems, commands);
    for command in commands {
        let path = format!("/{}", text(&command["name"]));
        problems.fields(&path, command, &format!("{NAMING} {OF_A_COMMAND}"));
        problems
            .require(command["type"].is_null() || command["type"] == 1, "the mock knows only slash commands");
        check_naming(problems, &path, command);
        check_options(problems, &path, command, None);
        problems.size(&path, characters(command), "characters in all", 0..=8000);
    }
}

fn translations<'a>(
    named: &'a Value,
    field: &str,
) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    named[format!("{field}_localizations")].as_object().into_iter().flatten()
}

/// A text in the default language, and in each other.
fn versions<'a>(named: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    [&named[field]].into_iter().chain(translations(named, field).map(|(_, translation)| translation))
}

fn check_naming(problems: &mut Problems, path: &str, named: &Value) {
    for name in versions(named, "name") {
        problems.text(&format!("a name of {path}"), name, 1..=32);
        let fits = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
        let rule = "must be of small letters, digits, - and _, with no space";
        problems.require(text(name).chars().all(fits), format_args!("the name {name} of {path} {rule}"));
    }
    for description in versions(named, "description") {
        problems.text(&format!("a description of {path}"), description, 1..=100);
    }
    check_locales(problems, path, named);
}

fn check_locales(problems: &mut Problems, path: &str, named: &Value) {
    for (locale, _) in translations(named, "name").chain(translations(named, "description")) {
        let is_known = LOCALES.split_whitespace().any(|known| known == locale);
        problems.require(is_known, format_args!("{path} has an unknown locale {locale:?}"));
    }
}

/// A translated name must differ from its siblings' default names, and from theirs in the same language.
fn check_names_differ(problems: &mut Problems, siblings: &[Value]) {
    problems.distinct("name", siblings.iter().map(|sibling| &sibling["name"]));
    for (index, named) in siblings.iter().enumerate() {
        for (locale, name) in translations(named, "name") {
            let mut others = siblings[..index].iter().chain(&siblings[index + 1..]);
            let clashes =
                others.any(|other| other["name"] == *name || other["name_localizations"][locale] == *name);
            problems.require(!clashes, format_args!("the {locale} name {name} is repeated"));
        }
    }
}

/// `parent_kind` is none for the command itself.
fn check_options(problems: &mut Problems, path: &str, parent: &Value, parent_kind: Option<u64>) {
    let options = problems.list(&format!("the list of options of {path}"), &parent["options"], 0..=25);
    check_names_differ(problems, options);
    let nests = |option: &Value| option["type"] == SUBCOMMAND || option["type"] == GROUP;
    let unmixed = options.iter().all(nests) || !options.iter().any(nests);
    problems.require(unmixed, format_args!("{path} mixes subcommands and options"));
    let in_order = options.is_sorted_by_key(|option| option["required"] != true);
    problems.require(in_order, format_args!("{path} has a required option after an optional one"));

    for option in options {
        let path = format!("{path} {}", text(&option["name"]));
        let kind = option["type"].as_u64().unwrap_or(0);
        let belongs = match parent_kind {
            None => true,
            Some(GROUP) => kind == SUBCOMMAND,
            Some(_) => !nests(option),
        };
        problems
            .require(belongs && (1..=11).contains(&kind), format_args!("{path} cannot be of type {kind}"));
        let own_fields = match kind {
            SUBCOMMAND | GROUP => "options",
            3 => "choices autocomplete min_length max_length",
            4 | 10 => "choices autocomplete min_value max_value",
            7 => "channel_types",
            11 => "file_types",
            _ => "",
        };
        problems.fields(&path, option, &format!("{NAMING} required {own_fields}"));
        check_naming(problems, &path, option);
        if nests(option) {
            problems.require(
                option["required"] != true,
                format_args!("the subcommand {path} cannot be required"),
            );
            check_options(problems, &path, option, Some(kind));
        } else {
            check_values(problems, &path, option);
        }
    }
}

fn check_values(problems: &mut Problems, path: &str, option: &Value) {
    for (min, max) in [("min_value", "max_value"), ("min_length", "max_length")] {
        let is_empty = option[min].as_f64().zip(option[max].as_f64()).is_some_and(|(min, max)| min > max);
        problems.require(!is_empty, format_args!("{path} has a {min} above its {max}"));
    }
    let choices = problems.list(&format!("the list of choices of {path}"), &option["choices"], 0..=25);
    let both = !choices.is_empty() && option["autocomplete"] == true;
    problems.require(!both, format_args!("{path} has both choices and autocomplete"));
    problems.distinct("choice", choices.iter().map(|choice| &choice["value"]));
    for choice in choices {
        let what = format!("a choice of {path}");
        problems.fields(&what, choice, "name name_localizations value");
        for name in versions(choice, "name") {
            problems.text(&what, name, 1..=100);
        }
        check_locales(problems, &what, choice);
        if option["type"] == 3 {
            problems.text(&format!("the value of {what}"), &choice["value"], 1..=100);
        } else {
            problems.require(choice["value"].is_number(), format_args!("{what} is not a number"));
        }
    }
}

/// Of each text, only the longest translation counts.
fn characters(named: &Value) -> usize {
    let longest = |field| versions(named, field).map(length).max().unwrap_or(0);
    let below: usize = list(&named["options"]).iter().chain(list(&named["choices"])).map(characters).sum();
    longest("name") + longest("description") + longest("value") + below
}
