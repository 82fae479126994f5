//! Control characters in stored text, which would act on a terminal. An edited export may have them, and so
//! may a league that an older version gave a rule set with them.

use std::borrow::Cow;

/// The same JSON, without the control characters in its strings. Line feeds and tabs stay, as a rule set is TOML.
pub(crate) fn without_controls(json: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let (mut copied, mut next) = (0, 0);
    // These bytes begin an escape, or a control character that JSON allows bare.
    while let Some(offset) =
        json.as_bytes()[next..].iter().position(|byte| matches!(byte, b'\\' | 0x7F | 0xC2))
    {
        let start = next + offset;
        let (character, length) = first_character(&json[start..]);
        next = start + length;
        if character.is_some_and(|c| c.is_control() && !matches!(c, '\n' | '\t')) {
            kept.push_str(&json[copied..start]);
            copied = next;
        }
    }
    if copied == 0 { json.into() } else { (kept + &json[copied..]).into() }
}

/// What a piece of a JSON string starts with, if that may be a control character, and how many bytes write it.
fn first_character(json: &str) -> (Option<char>, usize) {
    match json.as_bytes() {
        [b'\\', b'\\', ..] => (None, 2),
        [b'\\', b'b', ..] => (Some('\u{8}'), 2),
        [b'\\', b'f', ..] => (Some('\u{C}'), 2),
        [b'\\', b'r', ..] => (Some('\r'), 2),
        [b'\\', b'u', ..] => {
            let code = json.get(2..6).and_then(|digits| u32::from_str_radix(digits, 16).ok());
            code.map_or((None, 2), |code| (char::from_u32(code), 6))
        }
        _ => json.chars().next().map_or((None, 1), |first| (Some(first), first.len_utf8())),
    }
}

#[test]
fn only_control_characters_are_dropped() {
    let json = "\"\\u001B[2Ja\\b\u{9B}\u{7F}\\r\\n\\t \\\\u001b \\\\b \\\" \\u00e9 \\ud83d\\ude00 °가\"";
    let text: String = serde_json::from_str(&without_controls(json)).unwrap();
    assert_eq!(text, "[2Ja\n\t \\u001b \\b \" é 😀 °가");
    assert_eq!(without_controls("\\u00가\\"), "\\u00가\\");
}
