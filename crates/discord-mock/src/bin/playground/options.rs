//! Reading a typed slash command, with the help of the types that the bot registered.

use std::fs;
use std::path::Path;

use evenmatch_discord_mock::Slash;
use serde_json::Value;

use crate::Result;
use crate::town::Town;

/// The words before the first `name=`, and the pairs. A value runs up to the next name, so it needs no quotes.
pub(crate) fn split(text: &str) -> (Vec<String>, Vec<(String, String)>) {
    let mut leading = Vec::new();
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in words(text) {
        match (word.split_once('='), pairs.last_mut()) {
            (Some((name, value)), _) => pairs.push((name.into(), value.into())),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => leading.push(word),
        }
    }
    (leading, pairs)
}

/// Only double quotes are special, since names hold apostrophes and `#`, and paths hold backslashes.
fn words(text: &str) -> Vec<String> {
    let mut in_quotes = false;
    let words = text.split(|c: char| {
        in_quotes ^= c == '"';
        c.is_whitespace() && !in_quotes
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn slash(town: &Town, text: &str) -> Result<Slash> {
    let (path, pairs) = split(text.trim_start_matches('/'));
    let commands = town.discord.commands();
    let mut declared = commands.as_slice();
    for word in &path {
        let found = declared.iter().find(|command| command["name"] == **word);
        declared = list(&found.ok_or(format!("there is no command {word:?}; try `commands`"))?["options"]);
    }
    let mut slash = Slash::new(&path.join(" "));
    for (name, typed) in &pairs {
        let option =
            declared.iter().find(|option| option["name"] == **name).ok_or(format!("no option {name:?}"))?;
        let choice = list(&option["choices"]).iter().find(|choice| choice["name"] == **typed);
        let value = match choice.map(|choice| &choice["value"]) {
            Some(Value::String(value)) => value.clone(),
            Some(number) => number.to_string(),
            None => typed.clone(),
        };
        slash = match option["type"].as_u64() {
            Some(3) => slash.string(name, &value),
            Some(4) => {
                slash.integer(name, value.parse().map_err(|_| format!("{name} takes a whole number"))?)
            }
            Some(5) => slash.boolean(name, value.parse().map_err(|_| format!("{name} takes true or false"))?),
            Some(6) => slash.user(name, town.member(&value)?),
            Some(7) => slash.channel(name, town.channel(&value)?),
            Some(8) => slash.role(name, town.role(&value)?),
            Some(11) => {
                let bytes = fs::read(&value).map_err(|error| format!("cannot read {value}: {error}"))?;
                let file_name = Path::new(&value).file_name().unwrap_or_default().to_string_lossy();
                slash.attachment(name, &town.discord.attachment(&file_name, bytes))
            }
            _ => return Err(format!("{name} is of a type that cannot be typed here").into()),
        };
    }
    Ok(slash)
}

/// Prints each command that can be run, with its options.
pub(crate) fn print_commands(prefix: &str, commands: &[Value]) {
    let name_of = |named: &Value| named["name"].as_str().unwrap_or_default().to_owned();
    for command in commands {
        let path = format!("{prefix}{}", name_of(command));
        let options = list(&command["options"]);
        if options.iter().any(|option| option["type"] == 1 || option["type"] == 2) {
            print_commands(&format!("{path} "), options);
            continue;
        }
        let usage = options.iter().map(|option| match option["required"].as_bool() {
            Some(true) => format!(" {}=…", name_of(option)),
            _ => format!(" [{}=…]", name_of(option)),
        });
        println!(
            "{path}{}: {}",
            usage.collect::<String>(),
            command["description"].as_str().unwrap_or_default()
        );
    }
}
