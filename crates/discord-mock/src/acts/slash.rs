//! Running a slash command, within what the bot has registered.

use serde_json::{Value, json};

use super::interaction::send;
use super::{Act, Kind, Origin, Refused, allowed, require};
use crate::json::{list, number, text};
use crate::state::State;
use crate::{Attachment, Channel, Member, Role};

/// A command with its options. A plain `"/queue leave"` converts to one.
#[derive(Clone, Debug)]
pub struct Slash {
    path: Vec<String>,
    options: Vec<(String, Argument)>,
}

#[derive(Clone, Debug)]
enum Argument {
    String(String),
    Integer(i64),
    Boolean(bool),
    User(u64),
    Channel(u64),
    Role(Role),
    Attachment(u64),
}

impl Argument {
    /// Discord's number for its type, and its value.
    fn wire(&self) -> (u8, Value) {
        match self {
            Self::String(value) => (3, json!(value)),
            Self::Integer(value) => (4, json!(value)),
            Self::Boolean(value) => (5, json!(value)),
            Self::User(id) => (6, json!(id.to_string())),
            Self::Channel(id) => (7, json!(id.to_string())),
            Self::Role(role) => (8, json!(role.id().to_string())),
            Self::Attachment(id) => (11, json!(id.to_string())),
        }
    }
}

impl From<&str> for Slash {
    fn from(path: &str) -> Self {
        Self::new(path)
    }
}

impl Slash {
    /// A command and its subcommands by their default names, with or without the slash.
    pub fn new(path: &str) -> Self {
        Self {
            path: path.trim_start_matches('/').split_whitespace().map(Into::into).collect(),
            options: Vec::new(),
        }
    }

    /// Adds a string option. One with choices takes a choice's value.
    pub fn string(self, name: &str, value: &str) -> Self {
        self.with(name, Argument::String(value.into()))
    }

    /// Adds an integer option.
    pub fn integer(self, name: &str, value: i64) -> Self {
        self.with(name, Argument::Integer(value))
    }

    /// Adds a boolean option.
    pub fn boolean(self, name: &str, value: bool) -> Self {
        self.with(name, Argument::Boolean(value))
    }

    /// Adds a user option. Somebody from another server is resolved as a user, and not as a member.
    pub fn user(self, name: &str, member: &Member) -> Self {
        self.with(name, Argument::User(member.id))
    }

    /// Adds a channel option.
    pub fn channel(self, name: &str, channel: &Channel) -> Self {
        self.with(name, Argument::Channel(channel.id))
    }

    /// Adds a role option.
    pub fn role(self, name: &str, role: &Role) -> Self {
        self.with(name, Argument::Role(*role))
    }

    /// Adds an attachment option.
    pub fn attachment(self, name: &str, attachment: &Attachment) -> Self {
        self.with(name, Argument::Attachment(attachment.id))
    }

    fn with(mut self, name: &str, argument: Argument) -> Self {
        self.options.retain(|(given, _)| given != name);
        self.options.push((name.into(), argument));
        self
    }

    /// The registered command, and then each subcommand on the way.
    fn definitions<'a>(&self, commands: &'a [Value]) -> Result<Vec<&'a Value>, Refused> {
        let is_subcommand = |option: &Value| option["type"] == 1 || option["type"] == 2;
        let mut found = Vec::new();
        let mut among = commands;
        for name in &self.path {
            let next = among.iter().find(|next| next["name"] == **name && is_subcommand(next));
            let next = next.ok_or_else(|| Refused(format!("/{} is not registered", self.path.join(" "))))?;
            among = list(&next["options"]);
            found.push(next);
        }
        require(!found.is_empty() && !among.iter().any(is_subcommand), || {
            let names: Vec<_> = among.iter().map(|next| text(&next["name"])).collect();
            format!("/{} needs one of {names:?}", self.path.join(" "))
        })?;
        Ok(found)
    }

    fn data(&self, state: &State, origin: &Origin) -> Result<Value, Refused> {
        let definitions = self.definitions(state.commands.as_deref().unwrap_or_default())?;
        let command = definitions[0];
        if let Some(needed) = number(&command["default_member_permissions"]) {
            // Zero keeps a command for administrators.
            let needed = if needed == 0 { crate::permission::ADMINISTRATOR } else { needed };
            let may = state.permissions(origin.user, origin.channel) & needed == needed;
            require(may, || {
                format!("{} lacks the permissions for /{}", state.users[&origin.user].name, self.path[0])
            })?;
        }

        let declared = list(&definitions[definitions.len() - 1]["options"]);
        for option in declared.iter().filter(|option| option["required"] == true) {
            let given = self.options.iter().any(|(name, _)| option["name"] == **name);
            require(given, || format!("the option {} is required", option["name"]))?;
        }
        let mut data = json!({ "id": command["id"], "name": command["name"], "type": 1 });
        let mut options = Vec::new();
        for (name, argument) in &self.options {
            let option = declared.iter().find(|option| option["name"] == **name);
            let option = option.ok_or_else(|| Refused(format!("there is no option {name:?}")))?;
            let (kind, value) = argument.wire();
            check_value(option, kind, &value)?;
            resolve(state, origin, option, argument, &mut data)?;
            options.push(json!({ "name": name, "type": kind, "value": value }));
        }
        for subcommand in definitions[1..].iter().rev() {
            options =
                vec![json!({ "name": subcommand["name"], "type": subcommand["type"], "options": options })];
        }
        if !options.is_empty() {
            data["options"] = options.into();
        }
        Ok(data)
    }
}

fn check_value(option: &Value, kind: u8, value: &Value) -> Result<(), Refused> {
    let name = &option["name"];
    require(option["type"] == kind, || {
        format!("the option {name} is of type {}, not {kind}", option["type"])
    })?;
    let choices: Value = list(&option["choices"]).iter().map(|choice| choice["value"].clone()).collect();
    let is_offered = list(&choices).is_empty() || list(&choices).contains(value);
    require(is_offered, || format!("the option {name} takes one of {choices}, not {value}"))?;

    let bound = |field: &str, otherwise| option[field].as_i64().unwrap_or(otherwise);
    let (size, min, max, unit) = match (kind, value.as_i64()) {
        (3, _) => (
            text(value).chars().count() as i64,
            bound("min_length", 1),
            bound("max_length", 6000),
            " characters",
        ),
        (_, Some(integer)) => (integer, bound("min_value", -(1 << 53)), bound("max_value", 1 << 53), ""),
        _ => return Ok(()),
    };
    require((min..=max).contains(&size), || {
        format!("the option {name} takes {min} to {max}{unit}, not {size}")
    })
}

/// Checks that the thing could be picked, and describes it in the data's `resolved`.
fn resolve(
    state: &State,
    origin: &Origin,
    option: &Value,
    argument: &Argument,
    data: &mut Value,
) -> Result<(), Refused> {
    let guild = state.channels[&origin.channel].guild;
    let unfit = |thing: &str| format!("the option {} does not offer that {thing}", option["name"]);
    match *argument {
        Argument::User(id) => state.resolve_user(&mut data["resolved"], id, origin.channel),
        Argument::Channel(id) => {
            let kinds = list(&option["channel_types"]);
            let channel = state.live_channel(id).filter(|channel| channel.guild == guild);
            let fits =
                channel.is_some_and(|channel| kinds.is_empty() || kinds.contains(&json!(channel.kind as u8)));
            require(fits, || unfit("channel"))?;
            let mut channel = state.channel_json(id);
            channel["permissions"] = state.permissions(origin.user, id).to_string().into();
            data["resolved"]["channels"][id.to_string()] = channel;
        }
        Argument::Role(role) => {
            require(role.guild == guild, || unfit("role"))?;
            data["resolved"]["roles"][role.id().to_string()] = state.role_json(guild, role.id());
        }
        Argument::Attachment(id) => {
            let file = state.attachment_json(id);
            let name = text(&file["filename"]).to_lowercase();
            // A type without a dot, such as `image`, names a group that only Discord knows.
            let fits =
                |kind: &Value| !text(kind).starts_with('.') || name.ends_with(&text(kind).to_lowercase());
            let kinds = list(&option["file_types"]);
            require(kinds.is_empty() || kinds.iter().any(fits), || unfit("kind of file"))?;
            data["resolved"]["attachments"][id.to_string()] = file;
        }
        Argument::String(_) | Argument::Integer(_) | Argument::Boolean(_) => {}
    }
    Ok(())
}

impl Member {
    /// Runs a command in a channel. Panics if Discord's client would not send it.
    #[track_caller]
    pub fn run(&self, channel: &Channel, command: impl Into<Slash>) -> Act {
        allowed(self.try_run(channel, command))
    }

    /// As [`Member::run`], but gives the reason where that panics.
    pub fn try_run(&self, channel: &Channel, command: impl Into<Slash>) -> Result<Act, Refused> {
        let command = command.into();
        let origin = Origin { user: self.id, channel: channel.id, message: None };
        let data = command.data(&self.shared.lock(), &origin)?;
        send(&self.shared, Kind::Command, origin, &format!("/{}", command.path.join(" ")), data)
    }
}
