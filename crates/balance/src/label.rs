//! Names that come from a file, made safe to show.

/// The text on one line, without the control characters and direction overrides that would act on a terminal
/// or a chat. The names in a [`Rules`](crate::Rules) have been through this.
pub fn printable(text: &str) -> String {
    let acts = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(['\n', '\t', '\u{2028}', '\u{2029}'], " ").replace(acts, "")
}
