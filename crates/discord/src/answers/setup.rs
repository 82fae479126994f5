//! Binding a channel, and saying what the bot still lacks there.

use evenmatch_app::channel::{BindChannel, ChannelChange, ChannelSettings, Room};
use evenmatch_app::series_name;
use evenmatch_discord_http::Message;
use evenmatch_report::safe;
use evenmatch_words::{Code, Lang, Problem, Result, say, text};
use itertools::Itertools;
use twilight_model::guild::Permissions;

use super::Asked;
use super::options::Options;
use crate::WORDS;
use crate::commands::ROOMS;
use crate::servers::{TO_MOVE, TO_WRITE, TO_WRITE_IN_THREAD};

const PERMISSION_NAMES: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "permission-view"),
    (Permissions::SEND_MESSAGES, "permission-send"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
    (Permissions::CONNECT, "permission-connect"),
    (Permissions::MOVE_MEMBERS, "permission-move"),
];

pub(super) fn change_of(options: &Options<'_>) -> Result<ChannelChange> {
    let given = ROOMS.map(|name| options.id(name).map(Room));
    let rooms = given.iter().map_while(|room| *room).collect_vec();
    if rooms.len() < given.iter().flatten().count() {
        return Err(Problem::new(Code::BadRequest, text!(WORDS, "rooms-in-order")));
    }
    Ok(ChannelChange {
        lang: options.text("language").and_then(Lang::from_locale),
        captains: options.text("teams").map(|teams| teams == "captains"),
        best_of: options.number("best-of"),
        team_size: options.number("team-size"),
        patience_seconds: options.number("ready-seconds"),
        expiry_minutes: options.number("expiry-minutes"),
        rooms: if options.is_on("no-voice") {
            Some(Vec::new())
        } else {
            Some(rooms).filter(|rooms| !rooms.is_empty())
        },
    })
}

fn link(Room(channel): Room) -> String {
    format!("<#{channel}>")
}

impl Asked {
    pub(super) async fn set_up(&self, options: &Options<'_>) -> Result<Message> {
        let Some(server_name) = self.door.servers.name(self.user.server) else {
            return Ok(Message::plain(say!(
                WORDS,
                self.lang,
                "not-a-member",
                url = self.door.identity.invite
            )));
        };
        let request = BindChannel {
            channel: self.channel,
            channel_name: self
                .interaction
                .channel
                .as_ref()
                .and_then(|channel| channel.name.clone())
                .unwrap_or_default(),
            server_name,
            league: options.text("league").map(str::to_owned),
            link: options.text("link").map(str::to_owned),
            rules: options.text("game").map(str::to_owned),
            organiser_role: options.id("organisers"),
            change: change_of(options)?,
        };
        let _alone = self.door.bindings.acquire().await;
        let bound = Box::pin(self.door.app.run(self.caller(), request)).await?;
        self.door.keepers.wake(bound.league);
        let id = if bound.is_new { "bound-new" } else { "bound" };
        let heading = say!(WORDS, self.lang, id, league = safe::chat(&bound.settings.league));
        Ok(Message::plain(format!("{heading}\n{}", self.report(&bound.settings))))
    }

    /// How the channel is run, and which permissions that lacks.
    pub(super) fn report(&self, settings: &ChannelSettings) -> String {
        let lang = self.lang;
        let ChannelSettings { needed, patience_seconds: seconds, .. } = *settings;
        let lines = [
            Some(say!(WORDS, lang, if settings.captains { "by-captains" } else { "by-balancer" })),
            (settings.best_of > 1).then(|| series_name(settings.best_of, lang)),
            Some(say!(WORDS, lang, "starts-with", needed, seconds)),
            settings.expiry_minutes.map(|minutes| say!(WORDS, lang, "expires-after", minutes)),
            Some(match settings.organiser_role {
                Some(role) => say!(WORDS, lang, "organisers-by-role", role = format!("<@&{role}>")),
                None => say!(WORDS, lang, "organisers-by-permission"),
            }),
            Some(match settings.rooms.iter().copied().map(link).join(", ") {
                rooms if rooms.is_empty() => say!(WORDS, lang, "no-rooms"),
                rooms => say!(WORDS, lang, "rooms", rooms),
            }),
        ];
        let lines = lines.into_iter().flatten().map(|line| format!("- {line}"));
        lines.chain(self.missing_permissions(&settings.rooms)).join("\n")
    }

    fn missing_permissions(&self, rooms: &[Room]) -> Vec<String> {
        let is_thread = self.interaction.channel.as_ref().is_some_and(|channel| channel.kind.is_thread());
        let here = if is_thread { TO_WRITE_IN_THREAD } else { TO_WRITE };
        let here =
            (Room(self.channel), here - self.interaction.app_permissions.unwrap_or(Permissions::empty()));
        let in_rooms = rooms.iter().map(|&room| (room, TO_MOVE - self.door.servers.permissions(room)));
        let line = |(channel, missing): (Room, Permissions)| {
            let names = PERMISSION_NAMES.iter().filter(|(permission, _)| missing.contains(*permission));
            let names = names.map(|(_, id)| say!(WORDS, self.lang, id)).join(", ");
            (!missing.is_empty())
                .then(|| say!(WORDS, self.lang, "permissions-missing", channel = link(channel), names))
        };
        let lines = [here].into_iter().chain(in_rooms).filter_map(line).collect_vec();
        if lines.is_empty() { vec![say!(WORDS, self.lang, "permissions-complete")] } else { lines }
    }
}
