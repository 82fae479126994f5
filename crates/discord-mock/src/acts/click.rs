//! Clicking buttons, and choosing in selects.

use serde_json::{Value, json};

use super::interaction::send;
use super::{Act, Kind, Origin, Refused, allowed, require};
use crate::world::Sender;
use crate::{Channel, Component, ComponentKind, Member, Message};

impl Member {
    /// Clicks the button with this label, on the message as it was when it was read.
    #[track_caller]
    pub fn click(&self, message: &Message, label: &str) -> Act {
        allowed(self.try_click(message, label))
    }

    /// Chooses options, each by its label or value, in the string select with this placeholder.
    #[track_caller]
    pub fn choose(&self, message: &Message, placeholder: &str, options: &[&str]) -> Act {
        allowed(self.try_choose(message, placeholder, options))
    }

    /// Chooses members in the user select with this placeholder.
    #[track_caller]
    pub fn choose_users(&self, message: &Message, placeholder: &str, members: &[&Member]) -> Act {
        allowed(self.try_choose_users(message, placeholder, members))
    }

    /// As [`Member::click`], but gives the reason where that panics.
    pub fn try_click(&self, message: &Message, label: &str) -> Result<Act, Refused> {
        let button =
            message.button(label).ok_or_else(|| Refused(format!("no button {label:?} on: {message}")))?;
        require(button.url.is_none(), || format!("{label:?} is a link"))?;
        self.use_component(message, button, json!({ "component_type": 2 }))
    }

    /// As [`Member::choose`], but gives the reason where that panics.
    pub fn try_choose(&self, message: &Message, placeholder: &str, options: &[&str]) -> Result<Act, Refused> {
        let select = find_select(message, placeholder, ComponentKind::StringSelect)?;
        let values = option_values(select, options)?;
        check_count(select, &values)?;
        self.use_component(message, select, json!({ "component_type": 3, "values": values }))
    }

    /// As [`Member::choose_users`], but gives the reason where that panics.
    pub fn try_choose_users(
        &self,
        message: &Message,
        placeholder: &str,
        members: &[&Member],
    ) -> Result<Act, Refused> {
        let select = find_select(message, placeholder, ComponentKind::UserSelect)?;
        let values: Vec<String> = members.iter().map(|member| member.id.to_string()).collect();
        check_count(select, &values)?;
        let mut data = json!({ "component_type": 5, "values": values });
        for member in members {
            self.shared.lock().resolve_user(&mut data["resolved"], member.id, message.channel);
        }
        self.use_component(message, select, data)
    }

    /// Sends a click with any `custom_id` from a channel of the member's server, on an empty private message.
    #[track_caller]
    pub fn click_custom(&self, channel: &Channel, custom_id: &str) -> Act {
        let message = self.shared.lock().blank_message(channel.id, Sender::Bot, Some(self.id));
        self.shared.lock().messages.insert(message.id, message.clone());
        let data = json!({ "component_type": 2, "custom_id": custom_id });
        let origin = Origin { user: self.id, channel: channel.id, message: Some(message) };
        allowed(send(&self.shared, Kind::Component, origin, &format!("click on {custom_id:?}"), data))
    }

    fn use_component(
        &self,
        message: &Message,
        component: &Component,
        mut data: Value,
    ) -> Result<Act, Refused> {
        let label = &component.label;
        require(!component.disabled, || format!("{label:?} is disabled"))?;
        let sees_it = message.private_to.is_none_or(|reader| reader == self.id);
        require(sees_it, || format!("{label:?} is on somebody else's private reply"))?;
        data["custom_id"] = component.custom_id.clone().into();
        let origin = Origin { user: self.id, channel: message.channel, message: Some(message.clone()) };
        send(&self.shared, Kind::Component, origin, &format!("click on {label:?}"), data)
    }
}

fn find_select<'a>(
    message: &'a Message,
    placeholder: &str,
    kind: ComponentKind,
) -> Result<&'a Component, Refused> {
    let select = message.select(placeholder).filter(|select| select.kind == kind);
    select.ok_or_else(|| Refused(format!("no {kind:?} {placeholder:?} on: {message}")))
}

pub(super) fn option_values(select: &Component, wanted: &[&str]) -> Result<Vec<String>, Refused> {
    let value_of = |&wanted: &&str| {
        let by_label = select.options.iter().find(|option| option.label == wanted);
        let option = by_label.or_else(|| select.options.iter().find(|option| option.value == wanted));
        option.map(|option| option.value.clone()).ok_or_else(|| {
            let labels: Vec<_> = select.options.iter().map(|option| &option.label).collect();
            Refused(format!("{wanted:?} is not among {labels:?}"))
        })
    };
    wanted.iter().map(value_of).collect()
}

pub(super) fn check_count(select: &Component, values: &[String]) -> Result<(), Refused> {
    let Component { label, min_values, max_values, .. } = select;
    let repeats = (1..values.len()).any(|index| values[..index].contains(&values[index]));
    require(!repeats, || format!("{label:?} takes each option once"))?;
    require((*min_values..=*max_values).contains(&values.len()), || {
        format!("{label:?} takes {min_values} to {max_values} options, not {}", values.len())
    })
}
