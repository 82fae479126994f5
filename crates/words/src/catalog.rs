//! Messages in Korean and English.
//!
//! Each area of the product has its own pair of [Fluent](https://projectfluent.org) files, parsed
//! when first used, so that no command waits for another's words.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use itertools::Itertools;

use crate::Lang;

const USUAL_MESSAGE_BYTES: usize = 88;

/// One area's messages in both languages. Declare one with [`catalog!`](crate::catalog).
pub struct Catalog {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

/// Embeds `words/AREA.en.ftl` and `words/AREA.ko.ftl` of the calling crate as a [`Catalog`].
#[macro_export]
macro_rules! catalog {
    ($area:literal) => {
        $crate::Catalog::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/", $area, ".en.ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/", $area, ".ko.ftl")),
        )
    };
}

/// Formats a message: `say!(WORDS, lang, "too-few", count = 9, needed)`. Arguments are anything
/// that displays; a bare name stands for the variable of that name.
#[macro_export]
macro_rules! say {
    ($catalog:expr, $lang:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $catalog.format($lang, $id, &[$((stringify!($name), $crate::say!(@value $name $($value)?).to_string())),*])
    };
    (@value $name:ident $value:expr) => { $value };
    (@value $name:ident) => { $name };
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalog").finish_non_exhaustive()
    }
}

impl Catalog {
    /// A catalog of two Fluent sources.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { sources: [en, ko], bundles: [OnceLock::new(), OnceLock::new()] }
    }

    /// A message with its arguments filled in. [`say!`](crate::say) is the short way to call this.
    pub fn format(&self, lang: impl Into<Lang>, id: &str, arguments: &[(&str, String)]) -> String {
        let message = self.lookup(lang.into(), id, arguments);
        debug_assert!(message.is_some(), "message {id:?} is missing or lacks an argument");
        message.unwrap_or_else(|| id.to_owned())
    }

    /// As [`Catalog::format`], for a message that may not exist.
    pub fn lookup(&self, lang: Lang, id: &str, arguments: &[(&str, String)]) -> Option<String> {
        let bundle = self.bundle(lang);
        let arguments: FluentArgs<'_> = arguments.iter().map(|(name, text)| (*name, value(text))).collect();
        let pattern = bundle.get_message(id)?.value()?;
        let (mut message, mut errors) = (String::with_capacity(USUAL_MESSAGE_BYTES), Vec::new());
        bundle.write_pattern(&mut message, pattern, Some(&arguments), &mut errors).ok()?;
        errors.is_empty().then_some(message)
    }

    pub(crate) fn has(&self, lang: Lang, id: &str) -> bool {
        self.bundle(lang).has_message(id)
    }

    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| bundle(lang, self.sources[lang as usize]))
    }

    /// The id of every message.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        variables_by_id(self.sources[0]).into_keys()
    }

    /// For tests: syntax errors, and messages that one language lacks or gives other arguments.
    /// Korean alone has the `help` and `heading` messages, since English help lives in the code.
    pub fn faults(&self) -> Vec<String> {
        let [en, ko] = self.sources.map(variables_by_id);
        let shared =
            en.keys().chain(ko.keys().filter(|id| !id.starts_with("help") && !id.starts_with("heading-")));
        let unlike = shared.filter(|&id| en.get(id) != ko.get(id)).map(|id| id.to_string());
        let errors = self.sources.iter().filter_map(|source| fluent_syntax::parser::parse(*source).err());
        unlike.unique().chain(errors.map(|(_, errors)| format!("{errors:?}"))).collect()
    }
}

/// Small whole numbers stay numbers, so that a message can choose its plural.
fn value(text: &str) -> FluentValue<'_> {
    match text.parse::<u32>() {
        Ok(number) if text == "0" || !text.starts_with(['0', '+']) => number.into(),
        _ if text.contains(acts_on_a_terminal) => text.replace(acts_on_a_terminal, "").into(),
        _ => text.into(),
    }
}

/// A message may quote what it refuses, which nothing has cleaned.
pub(crate) fn acts_on_a_terminal(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t')
}

fn bundle(lang: Lang, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
    // Isolation marks are invisible, and would be copied into chats along with the names.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial),
    );
    bundle
}

fn variables_by_id(source: &'static str) -> BTreeMap<&'static str, Vec<String>> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(partial, _)| partial);
    let messages = resource.body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let id = message.id.name;
        let text = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
            body: vec![Entry::Message(message)],
        });
        let variables = text
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect());
        Some((id, variables.sorted().dedup().collect()))
    });
    messages.collect()
}
