//! Help and usage errors in the user's language.
//!
//! English help is the doc comments on the arguments. Korean help is looked up by path: the
//! message `help-balance` describes a command, `help-balance--time_limit` one of its arguments, and
//! `help-balance_examples` is the text below its options. An argument that several subcommands share
//! can be described once, under their parent, with `$values` for the values that each of them offers.

use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser};
use evenmatch_words::{Catalog, Lang, catalog, say};
use itertools::Itertools;

use crate::console::{Console, Failure};

pub(crate) static WORDS: Catalog = catalog!("usage");

/// `--lang` is read ahead of the rest, since it also decides how mistakes in the rest are put.
pub(crate) fn language(arguments: &[OsString]) -> Lang {
    let words = || arguments.iter().filter_map(|argument| argument.to_str());
    let joined = words().find_map(|word| word.strip_prefix("--lang="));
    let chosen = joined.or_else(|| words().skip_while(|&word| word != "--lang").nth(1));
    chosen
        .and_then(Lang::from_locale)
        .or_else(|| Lang::from_locale(&sys_locale::get_locale()?))
        .unwrap_or_default()
}

pub(crate) fn parse<P: Parser>(
    arguments: &[OsString],
    console: &Console,
    help: &[&Catalog],
) -> Result<P, Failure> {
    P::try_parse_from(arguments).or_else(|error| {
        let error = match console.lang {
            Lang::En => error,
            Lang::Ko => {
                let mut command = Translator { help, missing: Vec::new() }.translate_all::<P>();
                command.try_get_matches_from_mut(arguments).err().unwrap_or(error)
            }
        };
        match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                console.print(error).and(Err(Failure::Finished))
            }
            _ => Err(Failure::BadInput(explain(&error, console.lang))),
        }
    })
}

fn explain(error: &clap::Error, lang: Lang) -> String {
    let english = error.to_string();
    let english = english.trim_start_matches("error: ").trim_end();
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return format!("{}\n\n{english}", say!(WORDS, lang, "missing-command"));
    }
    if lang == Lang::En {
        return english.to_owned();
    }
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument =
        context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let mut lines = vec![match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            say!(WORDS, lang, "unknown-argument", argument)
        }
        (ErrorKind::MissingRequiredArgument, _) => say!(WORDS, lang, "missing-argument", argument),
        (ErrorKind::MissingSubcommand, _) => say!(WORDS, lang, "missing-command"),
        (ErrorKind::ArgumentConflict, _) => {
            say!(
                WORDS,
                lang,
                "conflict",
                argument,
                other = context(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        (_, Some(value)) => say!(WORDS, lang, "bad-value", argument, value),
        (ErrorKind::InvalidValue, None) => say!(WORDS, lang, "missing-value", argument),
        _ => english.to_owned(),
    }];
    lines.extend(std::error::Error::source(error).map(ToString::to_string));
    lines.extend(context(ContextKind::ValidValue).map(|values| say!(WORDS, lang, "valid-values", values)));
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    lines.extend(suggestions.into_iter().find_map(context).map(|word| say!(WORDS, lang, "suggestion", word)));
    lines.push(say!(WORDS, lang, "see-help"));
    lines.join("\n")
}

struct Translator<'a> {
    help: &'a [&'a Catalog],
    missing: Vec<String>,
}

impl Translator<'_> {
    fn translate_all<P: Parser>(&mut self) -> Command {
        let mut command = P::command().disable_help_subcommand(true);
        // Building adds the help flags, and copies global arguments into the subcommands.
        command.build();
        self.translate(command, "help")
    }

    fn lookup(&self, id: &str) -> Option<String> {
        self.lookup_with(id, &[])
    }

    fn lookup_with(&self, id: &str, arguments: &[(&str, String)]) -> Option<String> {
        self.help.iter().find_map(|catalog| catalog.lookup(Lang::Ko, id, arguments))
    }

    fn translate(&mut self, command: Command, path: &str) -> Command {
        let about = self.lookup(path);
        self.missing.extend(about.is_none().then(|| path.to_owned()));
        let template = format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            say!(WORDS, Lang::Ko, "usage")
        );
        let mut command = command
            .about(about.unwrap_or_default())
            .long_about(None)
            .help_template(template)
            .subcommand_help_heading(say!(WORDS, Lang::Ko, "commands"))
            .mut_args(|argument| self.translate_argument(argument, path));
        if let Some(after) = self.lookup(&format!("{path}_examples")) {
            command = command.after_help(after);
        }
        command.mut_subcommands(|subcommand| {
            let path = format!("{path}-{}", subcommand.get_name());
            self.translate(subcommand, &path)
        })
    }

    fn translate_argument(&mut self, argument: Arg, path: &str) -> Arg {
        let mut paths =
            std::iter::successors(Some(path), |path| path.rsplit_once('-').map(|(parent, _)| parent));
        let values = argument.get_possible_values();
        let offered =
            values.iter().filter(|value| !value.is_hide_set()).map(PossibleValue::get_name).join(", ");
        let offered = [("values", offered)];
        let help =
            paths.find_map(|path| self.lookup_with(&format!("{path}--{}", argument.get_id()), &offered));
        self.missing.extend(help.is_none().then(|| format!("{path}--{}", argument.get_id())));
        let heading = argument.get_help_heading().unwrap_or(if argument.is_positional() {
            "arguments"
        } else {
            "options"
        });
        let id = format!("heading-{}", heading.to_lowercase().replace(' ', "-"));
        let heading = self.lookup(&id);
        self.missing.extend(heading.is_none().then_some(id));
        // The Korean text names the default and the values itself.
        let takes_values = argument.get_action().takes_values();
        let argument =
            argument.help(help.unwrap_or_default()).long_help(None).help_heading(heading.unwrap_or_default());
        argument.hide_default_value(takes_values).hide_possible_values(takes_values).hide_env(true)
    }
}

/// The ids of the help messages that no catalog has.
#[cfg(test)]
pub(crate) fn untranslated<P: Parser>(help: &[&Catalog]) -> Vec<String> {
    let mut translator = Translator { help, missing: Vec::new() };
    translator.translate_all::<P>();
    translator.missing
}
