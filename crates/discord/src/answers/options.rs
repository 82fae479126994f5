//! Reading a command's options.

use evenmatch_words::Result;
use twilight_model::application::interaction::InteractionDataResolved;
use twilight_model::application::interaction::application_command::{
    CommandData, CommandDataOption, CommandOptionValue as Value,
};
use twilight_model::channel::Attachment;

use super::outdated;

pub(super) struct Options<'a> {
    pub(super) command: &'a str,
    given: &'a [CommandDataOption],
    resolved: Option<&'a InteractionDataResolved>,
}

impl<'a> Options<'a> {
    pub(super) fn of(command: &'a CommandData) -> Self {
        Self { command: &command.name, given: &command.options, resolved: command.resolved.as_ref() }
    }

    /// Those of its subcommand.
    pub(super) fn below(&self) -> Option<Self> {
        let CommandDataOption { name, value: Value::SubCommand(given) } = self.given.first()? else {
            return None;
        };
        Some(Self { command: name, given, resolved: self.resolved })
    }

    fn get(&self, name: &str) -> Option<&'a Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub(super) fn text(&self, name: &str) -> Option<&'a str> {
        if let Value::String(text) = self.get(name)? { Some(text.trim()) } else { None }
    }

    /// Discord has checked its range.
    pub(super) fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        if let Value::Integer(number) = self.get(name)? { T::try_from(*number).ok() } else { None }
    }

    pub(super) fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Boolean(true))
    }

    /// Of a channel or a role.
    pub(super) fn id(&self, name: &str) -> Option<u64> {
        match self.get(name)? {
            Value::Channel(id) => Some(id.get()),
            Value::Role(id) => Some(id.get()),
            _ => None,
        }
    }

    pub(super) fn file(&self, name: &str) -> Result<&'a Attachment> {
        let Some(Value::Attachment(id)) = self.get(name) else { return Err(outdated()) };
        self.resolved.and_then(|resolved| resolved.attachments.get(id)).ok_or_else(outdated)
    }
}
