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
        let number = || options.number("match").ok_or_else(outdated);
        let notes = match options.command {
            "substitute" => {
                let (old, new) = (self.who(options, "out").await?, self.who(options, "in").await?);
                self.change(Substitution { old, new, create_players: false, tier: None, roles: None })
                    .await?
                    .notes
            }
            "correct" => {
                let result = match options.text("winner") {
                    Some("blue") => GameResult::Winner(0),
                    Some("red") => GameResult::Winner(1),
                    Some("draw") => GameResult::Draw,
                    _ => return Err(outdated()),
                };
                let correction = Correction { result: Some(result), ..Correction::default() };
                self.worded(&self.change(CorrectMatch { number: number()?, correction }).await?.notes)
            }
            "void" => self
                .worded(&self.change(VoidMatch { number: number()?, void: true, note: None }).await?.notes),
            "add" | "remove" => {
                let change =
                    if options.command == "add" { AttendanceChange::Add } else { AttendanceChange::Remove };
                self.change(Arrivals::from(change(vec![self.who(options, "who").await?]))).await?.notes
            }
            "release" => {
                self.change(ReleasePlayer(self.who(options, "who").await?)).await.map(|_| Vec::new())?
            }
            "clear" => vec![say!(WORDS, self.lang, "cleared", count = self.change(ClearQueue).await?)],
            "undo" => return self.ask_to_undo().await,
            "settings" => {
                return Ok(Message::plain(self.asked.report(&self.change(change_of(options)?).await?)));
            }
            "page" => return self.page().await,
            _ => return Err(outdated()),
        };
        let notes = notes.iter().map(|note| safe::chat_sentences(note));
        Ok(Message::plain([say!(WORDS, self.lang, "done")].into_iter().chain(notes).join("\n")))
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
