//! Printing what has changed, and remembering the numbers of buttons and the open forms.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use evenmatch_discord_mock::{Ack, Act, Component, ComponentKind, Member, Message, Modal, Ping};

use crate::Result;
use crate::town::Town;

#[derive(Default)]
pub(crate) struct Screen {
    printed: BTreeMap<u64, Message>,
    /// A component's number is its place here, from one. Each has the last message that showed it.
    numbered: Vec<(Message, Component)>,
    unanswered: Vec<(Member, Act)>,
    pub(crate) forms: BTreeMap<u64, Modal>,
    voice: Vec<String>,
    violations: usize,
}

pub(crate) fn lock(screen: &Mutex<Screen>) -> MutexGuard<'_, Screen> {
    screen.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Screen {
    pub(crate) fn watch(&mut self, member: &Member, act: Act) {
        self.unanswered.push((member.clone(), act));
    }

    /// A component by its number, even if it is stale, or by its label on the newest message that the member sees.
    pub(crate) fn find(&self, member: &Member, name: &str) -> Result<(Message, Component)> {
        let by_number =
            name.parse::<usize>().ok().and_then(|number| self.numbered.get(number.checked_sub(1)?));
        let by_label = || {
            let visible = |message: &&Message| {
                !message.deleted && message.private_to.is_none_or(|id| id == member.id())
            };
            self.printed.values().rev().filter(visible).find_map(|message| {
                let named = |component: &&Component| component.label.to_lowercase() == name.to_lowercase();
                Some((message.clone(), message.components.iter().find(named)?.clone()))
            })
        };
        let (mut message, component) =
            by_number.cloned().or_else(by_label).ok_or(format!("sees no {name:?}"))?;
        // Two buttons may share a label, and the click goes by label.
        message.components = vec![component.clone()];
        Ok((message, component))
    }

    pub(crate) fn refresh(&mut self, town: &Town) {
        for (number, message) in (1..).zip(town.discord.all_messages()) {
            if !message.loading && self.printed.get(&message.id) != Some(&message) {
                self.print_message(town, number, message);
            }
        }
        for (member, act) in std::mem::take(&mut self.unanswered) {
            match act.acknowledged() {
                None => self.unanswered.push((member, act)),
                Some(Ack::Modal) => self.print_form(&member, act.modal()),
                Some(Ack::TooLate) => println!("! {} sees \"This interaction failed\"", member.name()),
                Some(_) => {}
            }
        }
        let voice = occupied_channels(town);
        if voice != self.voice {
            println!("-- voice: {}", if voice.is_empty() { "nobody".into() } else { voice.join("; ") });
            self.voice = voice;
        }
        for violation in town.discord.violations().iter().skip(self.violations) {
            println!("! against Discord's rules: {violation}");
            self.violations += 1;
        }
    }

    fn print_message(&mut self, town: &Town, number: usize, message: Message) {
        let is_new = self.printed.insert(message.id, message.clone()).is_none();
        let mut heading = format!("-- message {number} in <#{}>", message.channel);
        if let Some(reader) = message.private_to {
            heading += &format!(", only for <@{reader}>");
        }
        if message.deleted {
            return println!("{}, deleted", town.with_names(&heading));
        }
        if !is_new {
            heading += ", edited";
        } else if !message.pings.is_empty() {
            heading +=
                &format!(", pings {}", message.pings.iter().map(mention).collect::<Vec<_>>().join(" "));
        }
        let mut lines = vec![heading];
        lines.extend(message.text().lines().map(|line| format!("   {line}")));
        let components: Vec<_> =
            message.components.iter().map(|component| self.label(&message, component)).collect();
        if !components.is_empty() {
            lines.push(format!("   {}", components.join(" ")));
        }
        println!("{}", town.with_names(&lines.join("\n")));
    }

    fn label(&mut self, message: &Message, component: &Component) -> String {
        let label = &component.label;
        if let Some(url) = &component.url {
            return format!("[{label}: {url}]");
        }
        let is_it = |(shown, known): &(Message, Component)| {
            shown.id == message.id && known.custom_id == component.custom_id
        };
        let entry = (message.clone(), component.clone());
        let index = self.numbered.iter().position(is_it).unwrap_or(self.numbered.len());
        match self.numbered.get_mut(index) {
            Some(known) => *known = entry,
            None => self.numbered.push(entry),
        }
        let options: Vec<_> = component.options.iter().map(|option| option.label.as_str()).collect();
        let detail = match component.kind {
            _ if component.disabled => " (disabled)".into(),
            ComponentKind::StringSelect => format!(": {}", options.join(" | ")),
            ComponentKind::UserSelect => ": members".into(),
            ComponentKind::Button | ComponentKind::Other => String::new(),
        };
        format!("[{} {label}{detail}]", index + 1)
    }

    fn print_form(&mut self, member: &Member, form: Modal) {
        println!("-- form for @{}: {}", member.name(), form.title);
        for input in &form.inputs {
            let need = if input.required { "" } else { ", optional" };
            println!("   {}={:?} ({}{need})", input.custom_id, input.value, input.label);
        }
        self.forms.insert(member.id(), form);
    }
}

fn occupied_channels(town: &Town) -> Vec<String> {
    let lines = town.voice.iter().filter_map(|channel| {
        let inside = channel.occupants();
        let names: Vec<_> =
            town.members.iter().filter(|member| inside.contains(&member.id())).map(Member::name).collect();
        (!names.is_empty()).then(|| format!("{} has {}", channel.name(), names.join(", ")))
    });
    lines.collect()
}

fn mention(ping: &Ping) -> String {
    match ping {
        Ping::User(id) => format!("<@{id}>"),
        Ping::Role(id) => format!("<@&{id}>"),
        Ping::Everyone => "@everyone".into(),
    }
}
