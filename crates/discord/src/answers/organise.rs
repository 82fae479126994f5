//! The commands below `organise`.

use evenmatch_app::channel::{ClearQueue, ReleasePlayer};
use evenmatch_app::{
    Arrivals, AttendanceChange, CorrectMatch, Correction, GameResult, NewLink, Note, Privilege, ReadChanges,
    Substitution, VoidMatch,
};
use evenmatch_discord_http::Message;
use evenmatch_report::safe;
use evenmatch_words::{Result, problem, say};
use itertools::Itertools;

use super::options::Options;
use super::setup::change_of;
use super::{InLeague, outdated};
use crate::WORDS;
use crate::controls::{ButtonStyle, Control};

impl InLeague<'_> {
    pub(super) async fn organise(&self, options: &Options<'_>) -> Result<Message> {
        match options.command {
            "substitute" => self.substitute(options).await,
            "correct" | "void" | "restore" => self.put_right(options).await,
            "add" | "remove" | "release" => self.change_player(options).await,
            "clear" => {
                Ok(Message::plain(say!(WORDS, self.lang, "cleared", count = self.change(ClearQueue).await?)))
            }
            "undo" => self.ask_to_undo().await,
            "settings" => Ok(Message::plain(self.asked.report(&self.change(change_of(options)?).await?))),
            "page" => self.page().await,
            _ => Err(outdated()),
        }
    }

    async fn substitute(&self, options: &Options<'_>) -> Result<Message> {
        self.permit::<Substitution>().await?;
        let (old, new) = (self.who(options, "out").await?, self.who(options, "in").await?);
        let done =
            say!(WORDS, self.lang, "substituted", old = safe::chat(&old.name), new = safe::chat(&new.name));
        let (old, new) = (old.id.into(), new.id.into());
        let evening =
            self.change(Substitution { old, new, create_players: false, tier: None, roles: None }).await?;
        Ok(with_notes(done, &evening.notes))
    }

    async fn put_right(&self, options: &Options<'_>) -> Result<Message> {
        let number = options.number("match").ok_or_else(outdated)?;
        let game = if options.command == "correct" {
            let result = match options.text("winner") {
                Some("blue") => GameResult::Winner(0),
                Some("red") => GameResult::Winner(1),
                Some("draw") => GameResult::Draw,
                _ => return Err(outdated()),
            };
            let correction = Correction { result: Some(result), ..Correction::default() };
            self.change(CorrectMatch { number, correction }).await?
        } else {
            self.change(VoidMatch { number, void: options.command == "void", note: None }).await?
        };
        let done = match options.command {
            _ if game.void => "is-void",
            "correct" => "corrected",
            _ => "restored",
        };
        Ok(with_notes(say!(WORDS, self.lang, done, number), &self.worded(&game.notes)))
    }

    async fn change_player(&self, options: &Options<'_>) -> Result<Message> {
        self.permit::<Arrivals>().await?;
        let player = self.who(options, "who").await?;
        let who = player.id.into();
        let list = |change| self.change(Arrivals::from(change));
        let (done, notes) = match options.command {
            "add" => ("added", list(AttendanceChange::Add(vec![who])).await?.notes),
            "remove" => ("removed", list(AttendanceChange::Remove(vec![who])).await?.notes),
            _ => ("released", self.change(ReleasePlayer(who)).await.map(|_| Vec::new())?),
        };
        Ok(with_notes(say!(WORDS, self.lang, done, name = safe::chat(&player.name)), &notes))
    }

    pub(super) fn worded(&self, notes: &[Note]) -> Vec<String> {
        notes.iter().map(|note| note.text.say(self.lang)).collect()
    }

    /// The button names the change, so that two organisers cannot undo two.
    async fn ask_to_undo(&self) -> Result<Message> {
        let change = self.read(ReadChanges::default()).await?.undo.ok_or_else(|| problem!(NothingToUndo))?;
        let summary = safe::chat_sentences(&self.worded(&change.summary).join("\n"));
        let confirm =
            self.controls().buttons([("button-undo", ButtonStyle::Danger, Control::Undo(change.id))]);
        Ok(Message {
            rows: vec![confirm],
            ..Message::plain(say!(WORDS, self.lang, "undo-question", summary))
        })
    }

    async fn page(&self) -> Result<Message> {
        self.permit::<NewLink>().await?;
        if self.asked.door.app.setup().public_url.is_none() {
            return Ok(self.says("no-page"));
        }
        let label =
            self.asked.interaction.author().map(|user| format!("Discord {}", user.name)).unwrap_or_default();
        let url =
            self.change(NewLink { privilege: Privilege::Organiser, label }).await?.url.unwrap_or_default();
        Ok(Message::plain(say!(WORDS, self.lang, "page", url)))
    }
}

fn with_notes(done: String, notes: &[String]) -> Message {
    Message::plain([done].into_iter().chain(notes.iter().map(|note| safe::chat_sentences(note))).join("\n"))
}
