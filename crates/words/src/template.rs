//! Fluent messages as plain data, for a page to fill in without a Fluent parser of its own.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde::Serialize;

/// A piece of a message.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Part {
    /// Words that are always the same.
    Text(String),
    /// An argument's value.
    Argument {
        /// The argument's name.
        argument: String,
    },
    /// Words that depend on an argument's value or plural form.
    Choice {
        /// The argument's name.
        by: String,
        /// The words for each value or plural form.
        cases: BTreeMap<String, Vec<Part>>,
        /// The case to take when no other fits.
        otherwise: String,
    },
}

/// The messages of a Fluent source, by id. One that uses more than arguments and selects is left out.
pub fn templates(source: &str) -> Vec<(String, Vec<Part>)> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(partial, _)| partial);
    let messages = resource.body.iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        Some((message.id.name.to_owned(), parts(message.value.as_ref()?)?))
    });
    messages.collect()
}

fn parts(pattern: &Pattern<&str>) -> Option<Vec<Part>> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(Part::Text((*value).to_owned())),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&str>) -> Option<Part> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(Part::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(Part::Argument { argument: id.name.to_owned() })
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let cases = variants.iter().map(|variant| Some((name_of(&variant.key), parts(&variant.value)?)));
            Some(Part::Choice {
                by: id.name.to_owned(),
                cases: cases.collect::<Option<_>>()?,
                otherwise: name_of(&variants.iter().find(|variant| variant.default)?.key),
            })
        }
        _ => None,
    }
}

fn name_of(key: &VariantKey<&str>) -> String {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = key;
    (*name).to_owned()
}
