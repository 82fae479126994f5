//! Words that are not yet in any language.

/// How a number is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// With this many decimals.
    Decimals(u8),
    /// A share from 0 to 1, as a percentage with this many decimals.
    Percent(u8),
}

/// Something to show to a user.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// A message to look up, and its named arguments.
    Message(String, Vec<(&'static str, Text)>),
    /// The same in every language.
    Plain(String),
    /// The name of a variant or a choice: the message `name-NAME` if there is one, else as it stands.
    Name(String),
    /// A number. One that is not finite could not be measured.
    Number(f64, Unit),
}

impl Text {
    pub(crate) fn id(id: impl Into<String>) -> Self {
        Self::Message(id.into(), Vec::new())
    }

    pub(crate) fn plain(text: impl ToString) -> Self {
        Self::Plain(text.to_string())
    }

    /// What a setting is called.
    pub(crate) fn setting(key: &str) -> Self {
        Self::id(format!("setting-{key}"))
    }

    /// A setting's name with a value.
    pub(crate) fn setting_at(key: &str, value: &str) -> Self {
        Self::id("value-of-setting")
            .with("setting", Self::setting(key))
            .with("value", Self::Name(value.to_owned()))
    }

    /// With commas between.
    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("variant-at", items)
    }

    /// Each pair is joined by a message of the arguments `variant` and `step`.
    pub(crate) fn joined(id: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        let join = |earlier, item| Self::id(id).with("variant", earlier).with("step", item);
        items.into_iter().reduce(join).unwrap_or(Self::plain(""))
    }

    /// Gives a message an argument.
    #[must_use]
    pub(crate) fn with(mut self, name: &'static str, argument: impl Into<Self>) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name, argument.into()));
        }
        self
    }
}

/// A literal is the id of a message.
impl From<&'static str> for Text {
    fn from(id: &'static str) -> Self {
        Self::id(id)
    }
}

impl From<u32> for Text {
    fn from(count: u32) -> Self {
        Self::Number(count.into(), Unit::Decimals(0))
    }
}

impl From<usize> for Text {
    fn from(count: usize) -> Self {
        Self::Number(count as f64, Unit::Decimals(0))
    }
}
