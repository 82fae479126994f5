//! A replay that is attached to a command.

use evenmatch_app::channel::{AttachReplay, MAX_REPLAY_BYTES, ReplayTaken};
use evenmatch_app::{PersonStatus, Plan};
use evenmatch_discord_http::{Error, Message};
use evenmatch_ops::Document;
use evenmatch_report::safe;
use evenmatch_words::{Code, Problem, Result, say, text};
use itertools::Itertools;

use super::InLeague;
use super::options::Options;
use crate::WORDS;
use crate::door::off_thread;

fn not_fetched(error: Error) -> Problem {
    let text = match error {
        Error::TooLarge => text!(WORDS, "replay-too-large", megabytes = MAX_REPLAY_BYTES / 1_000_000),
        Error::ForeignHost => text!(WORDS, "replay-elsewhere"),
        _ => text!(WORDS, "replay-not-fetched"),
    };
    Problem::new(Code::BadAttachment, text)
}

impl InLeague<'_> {
    pub(super) async fn replay(&self, options: &Options<'_>) -> Result<Message> {
        let (attachment, door, lang) = (options.file("file")?, &self.asked.door, self.lang);
        if attachment.size > MAX_REPLAY_BYTES {
            return Err(not_fetched(Error::TooLarge));
        }
        let _room = door.replays.acquire().await;
        let url = attachment.url.clone();
        let bytes = off_thread(&door.client, move |client| client.download(&url, MAX_REPLAY_BYTES)).await;
        let file =
            Document { name: attachment.filename.clone(), ..Document::new(bytes.map_err(not_fetched)?) };
        Ok(Message::plain(
            match self.change(AttachReplay { file, is_confirmed: options.is_on("confirm") }).await? {
                ReplayTaken::Recorded(number) => {
                    say!(WORDS, lang, "replay-recorded", number = number.unwrap_or_default())
                }
                ReplayTaken::Known(number) => {
                    say!(WORDS, lang, "replay-known", number = number.unwrap_or_default())
                }
                ReplayTaken::InDoubt(plan) => {
                    let doubts = self
                        .doubts(&plan)
                        .iter()
                        .map(|doubt| format!("- {}", safe::chat_sentences(doubt)))
                        .join("\n");
                    say!(WORDS, lang, "replay-in-doubt", doubts)
                }
            },
        ))
    }

    /// What confirming would do.
    fn doubts(&self, plan: &Plan) -> Vec<String> {
        let lang = self.lang;
        let mut doubts = Vec::new();
        for game in &plan.games {
            match game.candidates.first() {
                Some(known) => {
                    doubts.push(match known.number {
                        Some(number) => say!(WORDS, lang, "doubt-corrects", number),
                        None => say!(WORDS, lang, "doubt-open-game"),
                    });
                    doubts.extend(self.worded(&known.differences));
                }
                None if plan.new > 0 => doubts.push(say!(WORDS, lang, "doubt-new-game")),
                None => {}
            }
        }
        let people = plan.people.iter().map(|person| match (&person.player, person.status) {
            (Some(player), _) => {
                say!(WORDS, lang, "doubt-same-person", name = person.name, player = player.name)
            }
            (None, PersonStatus::New) => say!(WORDS, lang, "doubt-new-person", name = person.name),
            (None, _) => say!(WORDS, lang, "doubt-unknown-person", name = person.name),
        });
        doubts.extend(people);
        doubts
    }
}
