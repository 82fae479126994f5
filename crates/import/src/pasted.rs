//! What a terminal or a chat leaves on text that is copied out of it.

use std::sync::LazyLock;

use regex_lite::Regex;

const ESCAPE: char = '\u{1B}';
const FENCE: &str = "```";

/// Drops colour codes and the fences of Markdown code blocks, and makes a web page's no-break spaces
/// plain. Every line keeps its number.
pub(crate) fn unwrap(text: String) -> String {
    let text = if text.contains('\u{A0}') { text.replace('\u{A0}', " ") } else { text };
    static WRAPPING: LazyLock<Regex> = LazyLock::new(|| {
        let colour = format!(r"{ESCAPE}(?:\[[0-9;:?]*[A-Za-z]|\(B)");
        // Discord lets the text start and end on the fences' own lines. A lone word names a language.
        let fence = format!(r"^ *{FENCE}(?:[A-Za-z]* *$)?|{FENCE} *$");
        Regex::new(&format!("(?m){colour}|{fence}")).expect("the pattern is fixed and valid")
    });
    if text.contains(ESCAPE) || text.contains(FENCE) {
        WRAPPING.replace_all(&text, "").into_owned()
    } else {
        text
    }
}
