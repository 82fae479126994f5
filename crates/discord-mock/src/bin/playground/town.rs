//! The server that is played in, and finding its parts by name.

use evenmatch_discord_mock::{Channel, Discord, Member, Role};

use crate::Result;

const MEMBERS: [&str; 12] =
    ["Ash", "Birch", "Cedar", "Daisy", "Elm", "Fern", "Gorse", "Hazel", "Ivy", "Juniper", "Kale", "Larch"];
const ROLE: &str = "Players";

pub(crate) struct Town {
    pub(crate) discord: Discord,
    pub(crate) general: Channel,
    pub(crate) voice: Vec<Channel>,
    pub(crate) members: Vec<Member>,
    role: Role,
}

impl Town {
    pub(crate) fn new(discord: Discord) -> Self {
        let server = discord.server("Playground");
        let members: Vec<Member> = MEMBERS.iter().map(|name| server.member(name)).collect();
        let role = server.role(ROLE);
        for member in &members {
            member.give_role(&role);
        }
        members[0].clone().manager().application_owner();
        let general = server.text_channel("general");
        let voice = ["Lobby", "Blue", "Red"].iter().map(|name| server.voice_channel(name)).collect();
        Self { discord, general, voice, members, role }
    }

    pub(crate) fn introduce(&self) {
        println!("Members: {}. All have the role {ROLE}, and Ash manages the server.", MEMBERS.join(", "));
        println!("Channels: general, and for voice Lobby, Blue and Red. Type `help` for what you can do.");
        if !self.discord.spec_loaded() {
            println!(
                "EVENMATCH_REFERENCE_DATA is not set, so requests are not checked against Discord's spec."
            );
        }
    }

    pub(crate) fn member(&self, name: &str) -> Result<&Member> {
        let name = name.trim().trim_start_matches('@');
        let found = self.members.iter().find(|member| member.name().eq_ignore_ascii_case(name));
        Ok(found.ok_or_else(|| format!("nobody is called {name:?}; try `help`"))?)
    }

    /// `all`, a number of the first members, or names with commas between them.
    pub(crate) fn group(&self, word: &str) -> Result<Vec<&Member>> {
        match word.parse::<usize>() {
            Ok(count) => Ok(self.members.iter().take(count).collect()),
            Err(_) if word == "all" => Ok(self.members.iter().collect()),
            Err(_) => word.split(',').map(|name| self.member(name)).collect(),
        }
    }

    fn channels(&self) -> impl Iterator<Item = &Channel> {
        self.voice.iter().chain([&self.general])
    }

    pub(crate) fn channel(&self, name: &str) -> Result<&Channel> {
        let found =
            self.channels().find(|channel| channel.name().eq_ignore_ascii_case(name.trim_start_matches('#')));
        Ok(found.ok_or_else(|| format!("there is no channel {name:?}"))?)
    }

    pub(crate) fn role(&self, name: &str) -> Result<&Role> {
        let is_it = name.trim_start_matches('@').eq_ignore_ascii_case(ROLE);
        Ok(is_it.then_some(&self.role).ok_or_else(|| format!("the only role is {ROLE}"))?)
    }

    /// Puts names in the place of mentions, as Discord's client does.
    pub(crate) fn with_names(&self, text: &str) -> String {
        let members = self.members.iter().map(|member| (member.mention(), format!("@{}", member.name())));
        let channels = self.channels().map(|channel| (channel.mention(), format!("#{}", channel.name())));
        let names = members.chain(channels).chain([(self.role.mention(), format!("@{ROLE}"))]);
        names.fold(text.to_owned(), |text, (mention, name)| text.replace(&mention, &name))
    }
}
