//! Answering commands, clicks and forms. Each is acknowledged before the database is asked anything.

mod buttons;
mod form;
mod lookups;
mod options;
mod organise;
mod replay;
mod setup;

use std::sync::Arc;

use evenmatch_app::channel::{FindChannel, ShowQueueAgain};
use evenmatch_app::{Account, Actor, Caller, ChatUser, LeagueId, LeagueOperation, Permit};
use evenmatch_discord_http::{Error, Message, Method, code};
use evenmatch_report::safe;
use evenmatch_words::{Code, Kind, Lang, Problem, Result, say, text};
use serde_json::{Value, json};
use twilight_model::application::interaction::{Interaction, InteractionData};
use twilight_model::channel::message::MessageFlags;
use twilight_model::guild::Permissions;
use twilight_model::http::interaction::InteractionResponseType as Response;

use self::options::Options;
use crate::WORDS;
use crate::controls::{ButtonStyle, Control, Controls};
use crate::door::{Door, caller, off_thread};

const PRIVATE: u32 = MessageFlags::EPHEMERAL.bits() as u32;
/// The commands whose answers are for the whole channel.
const PUBLIC: [&str; 3] = ["standings", "player", "bracket"];

/// `None` where the channel itself shows what has been done.
type Reply = Option<Message>;

/// One interaction, with who it is from.
struct Asked {
    door: Arc<Door>,
    interaction: Interaction,
    user: ChatUser,
    channel: u64,
    lang: Lang,
}

/// The same in a channel that has a league.
struct InLeague<'a> {
    asked: &'a Asked,
    league: LeagueId,
    lang: Lang,
}

/// How an interaction is acknowledged, which settles where its reply goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// With a form, whose own interaction follows.
    Form { joins: bool },
    /// With a message that its reply fills in.
    Thinking { flags: u32 },
    /// Silently. A reply is a private message of its own.
    Click,
    /// Silently. Its reply takes the place of the question that was clicked.
    Confirmation,
}

pub(crate) async fn answer(door: Arc<Door>, interaction: Interaction) {
    let Some(asked) = Asked::of(door, interaction) else { return };
    let manner = asked.manner();
    match asked.acknowledge(manner).await {
        // Another process has the same token, and was quicker.
        Err(Error::Refused { code: code::ALREADY_ACKNOWLEDGED, after_retry: false, .. }) => return,
        _ if matches!(manner, Manner::Form { .. }) => return,
        // A click that comes too late for an answer was meant all the same.
        _ => {}
    }
    if let Some(reply) = asked.run().await.unwrap_or_else(|problem| Some(asked.refusal(problem, None))) {
        // There is no other way left to reach the user.
        let _ = asked.reply(manner, reply).await;
    }
}

impl Asked {
    /// The commands are offered only in servers, so nothing else needs an answer.
    fn of(door: Arc<Door>, interaction: Interaction) -> Option<Self> {
        let member = interaction.member.as_ref()?;
        let account = interaction.author_id()?.get();
        let managing = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
        let user = ChatUser {
            account: Account(account),
            server: interaction.guild_id?.get(),
            roles: member.roles.iter().map(|role| role.get()).collect(),
            manages_server: member.permissions.is_some_and(|permissions| permissions.intersects(managing)),
            owns_bot: door.identity.owners.contains(&account),
        };
        let lang = interaction.locale.as_deref().and_then(Lang::from_locale).unwrap_or_default();
        Some(Self { channel: interaction.channel.as_ref()?.id.get(), door, interaction, user, lang })
    }

    fn manner(&self) -> Manner {
        match &self.interaction.data {
            Some(InteractionData::ApplicationCommand(command)) => match command.name.as_str() {
                "register" => Manner::Form { joins: false },
                name => Manner::Thinking { flags: if PUBLIC.contains(&name) { 0 } else { PRIVATE } },
            },
            Some(InteractionData::MessageComponent(click)) => match Control::from_id(&click.custom_id) {
                Some((_, Control::Form { joins })) => Manner::Form { joins },
                Some((_, control)) if control.is_confirmation() => Manner::Confirmation,
                _ => Manner::Click,
            },
            _ => Manner::Thinking { flags: PRIVATE },
        }
    }

    async fn acknowledge(&self, manner: Manner) -> evenmatch_discord_http::Result<()> {
        let body = match manner {
            Manner::Form { joins } => {
                json!({ "type": Response::Modal, "data": form::blank(joins, self.lang) })
            }
            Manner::Thinking { flags } => {
                json!({ "type": Response::DeferredChannelMessageWithSource, "data": { "flags": flags } })
            }
            Manner::Click | Manner::Confirmation => json!({ "type": Response::DeferredUpdateMessage }),
        };
        let Interaction { id, token, .. } = &self.interaction;
        self.send(Method::POST, format!("interactions/{id}/{token}/callback"), body).await
    }

    async fn reply(&self, manner: Manner, reply: Message) -> evenmatch_discord_http::Result<()> {
        let path = format!("webhooks/{}/{}", self.interaction.application_id, self.interaction.token);
        let flags = if let Manner::Thinking { flags } = manner { flags } else { PRIVATE };
        for (index, piece) in reply.pieces().iter().enumerate() {
            match index == 0 && manner != Manner::Click {
                true => self.send(Method::PATCH, format!("{path}/messages/@original"), piece.body(0)).await?,
                false => self.send(Method::POST, path.clone(), piece.body(flags)).await?,
            }
        }
        Ok(())
    }

    async fn send(&self, method: Method, path: String, body: Value) -> evenmatch_discord_http::Result<()> {
        off_thread(&self.door.client, move |client| client.request(method, &path, Some(&body)).map(drop))
            .await
    }

    fn caller(&self) -> Caller {
        caller(Actor::Chat(self.user.clone()), self.lang)
    }

    async fn run(&self) -> Result<Reply> {
        if let Some(InteractionData::ApplicationCommand(command)) = &self.interaction.data
            && command.name == "setup"
        {
            return self.set_up(&Options::of(command)).await.map(Some);
        }
        let league = self.door.app.run(self.caller(), FindChannel(self.channel)).await?;
        let asked = InLeague { asked: self, league, lang: self.lang };
        let reply = match &self.interaction.data {
            Some(InteractionData::ApplicationCommand(command)) => {
                asked.command(&Options::of(command)).await.map(Some)
            }
            Some(InteractionData::MessageComponent(click)) => match Control::from_id(&click.custom_id) {
                Some((made_for, control)) if made_for == league => asked.click(control, &click.values).await,
                _ => Err(outdated()),
            },
            Some(InteractionData::ModalSubmit(form)) => Ok(Some(asked.register(form).await)),
            _ => Err(outdated()),
        };
        Ok(reply.unwrap_or_else(|problem| Some(self.refusal(problem, Some(asked.controls())))))
    }

    /// A problem in words, with the button that mends it if one does.
    fn refusal(&self, problem: Problem, controls: Option<Controls>) -> Message {
        // Its words may name a path or a host, which are only for whoever runs the bot.
        if problem.code.kind() == Kind::Internal || problem.code == Code::DatabaseUnreachable {
            self.door.reporter.trouble(problem);
            return Message::plain(say!(WORDS, self.lang, "internal"));
        }
        let words = problem.text.say(self.lang);
        // The way to the right channel is a link, and quotes no user.
        let text = if problem.code == Code::NoChannel { words } else { safe::chat_sentences(&words) };
        let form = ("button-register-and-join", ButtonStyle::Primary, Control::Form { joins: true });
        let rows =
            controls.filter(|_| problem.code == Code::NotRegistered).map(|controls| controls.buttons([form]));
        Message { rows: Vec::from_iter(rows), ..Message::plain(text) }
    }
}

/// For a control or a command of another version of the program, or of another league.
fn outdated() -> Problem {
    Problem::new(Code::NotNow, text!(WORDS, "outdated"))
}

impl InLeague<'_> {
    fn controls(&self) -> Controls {
        Controls { league: self.league, lang: self.lang }
    }

    async fn permit<O: LeagueOperation>(&self) -> Result<Permit<O>> {
        self.asked.door.app.permit(self.asked.caller(), self.league).await
    }

    /// Operations are boxed, or every click's future would have room for the largest, several times over.
    async fn read<O: LeagueOperation>(&self, operation: O) -> Result<O::Output> {
        Box::pin(self.permit().await?.run(operation)).await
    }

    /// Runs an operation in its turn, and has the channel redrawn.
    async fn change<O: LeagueOperation>(&self, operation: O) -> Result<O::Output> {
        let door = &self.asked.door;
        let permit = self.permit().await?;
        let _turn = door.turn(self.league).await;
        let outcome = Box::pin(permit.run(operation)).await?;
        door.keepers.wake(self.league);
        Ok(outcome)
    }

    async fn command(&self, options: &Options<'_>) -> Result<Message> {
        match options.command {
            "queue" => self.change(ShowQueueAgain).await.map(|()| self.says("queue-shown")),
            "standings" => self.standings().await,
            "player" => self.player(options).await,
            "bracket" => self.bracket(options).await,
            "replay" => self.replay(options).await,
            "organise" => self.organise(&options.below().ok_or_else(outdated)?).await,
            _ => Err(outdated()),
        }
    }

    fn says(&self, id: &str) -> Message {
        Message::plain(say!(WORDS, self.lang, id))
    }
}
