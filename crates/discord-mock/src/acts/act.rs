//! The handle with which a test waits for the bot's answer.

use serde_json::Value;

use super::{Interaction, Modal};
use crate::Message;
use crate::state::Shared;

/// The bot's first answer to an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ack {
    /// Type 4: a new message.
    Reply,
    /// Type 5: a new message, to be written later.
    Deferred,
    /// Type 6: nothing to see yet.
    DeferredUpdate,
    /// Type 7: a change to the message that was clicked.
    Update,
    /// Type 9: a form.
    Modal,
    /// It came after three seconds, and was refused.
    TooLate,
}

/// Something that a member has done. It is on its way to the bot, and nothing has been waited for.
#[derive(Clone, Debug)]
pub struct Act {
    pub(super) shared: Shared,
    pub(super) id: u64,
}

impl Act {
    /// Says that an acknowledgement that is late, or never comes, is no violation.
    pub fn expect_late(self) -> Self {
        self.shared.lock().interaction_mut(self.id).may_be_late = true;
        self
    }

    /// Says that it is no violation if no answer comes, as when the test kills the bot after a deferral.
    pub fn may_go_unanswered(self) -> Self {
        self.shared.lock().interaction_mut(self.id).may_go_unanswered = true;
        self
    }

    /// The interaction as it was dispatched.
    pub fn payload(&self) -> Value {
        self.read(|interaction| interaction.payload.clone())
    }

    /// The acknowledgement, if it has come.
    pub fn acknowledged(&self) -> Option<Ack> {
        self.read(|interaction| interaction.ack.or(interaction.late.map(|_| Ack::TooLate)))
    }

    /// Waits for the acknowledgement.
    #[track_caller]
    pub fn ack(&self) -> Ack {
        self.wait("an acknowledgement", || self.acknowledged())
    }

    /// Waits for the modal, and panics if the bot answers in another way.
    #[track_caller]
    pub fn modal(&self) -> Modal {
        let ack = self.ack();
        let opened = self.read(|interaction| Some((interaction.origin.clone(), interaction.modal.clone()?)));
        match opened {
            Some((origin, modal)) => Modal::read(&self.shared, origin, &modal),
            None => self.fail(&format!("got {ack:?}, not a modal")),
        }
    }

    /// Waits for the first message that the bot writes in answer: a direct reply, a deferred one, an update of
    /// the clicked message or a follow-up. Gives it as it is now.
    #[track_caller]
    pub fn reply(&self) -> Message {
        self.wait_for_reply("a reply", |_| true)
    }

    /// Waits for a reply that only the member sees, passing over public ones.
    #[track_caller]
    pub fn private_reply(&self) -> Message {
        self.wait_for_reply("a private reply", Message::is_private)
    }

    /// Waits for a reply that everybody sees, passing over private ones.
    #[track_caller]
    pub fn public_reply(&self) -> Message {
        self.wait_for_reply("a public reply", |reply| !reply.is_private())
    }

    /// Waits until one of the replies contains `text`.
    #[track_caller]
    pub fn reply_with(&self, text: &str) -> Message {
        self.wait_for_reply(&format!("a reply with {text:?}"), |reply| reply.contains(text))
    }

    /// The replies so far, as they are now.
    pub fn replies(&self) -> Vec<Message> {
        let state = self.shared.lock();
        state.interactions[&self.id].replies.iter().map(|id| state.messages[id].clone()).collect()
    }

    #[track_caller]
    fn wait_for_reply(&self, what: &str, wanted: impl Fn(&Message) -> bool) -> Message {
        if let ack @ (Ack::Modal | Ack::TooLate) = self.ack() {
            self.fail(&format!("got {ack:?}, not {what}"));
        }
        self.wait(what, || self.replies().into_iter().find(&wanted))
    }

    fn read<T>(&self, read: impl FnOnce(&Interaction) -> T) -> T {
        read(&self.shared.lock().interactions[&self.id])
    }

    #[track_caller]
    fn wait<T>(&self, what: &str, ask: impl FnMut() -> Option<T>) -> T {
        match self.shared.poll(ask) {
            Some(answer) => answer,
            None if self.read(|interaction| interaction.delivered || interaction.replayed) => {
                self.fail(&format!("never got {what}"))
            }
            None => self.fail(&format!("never got {what}, and the bot was not connected")),
        }
    }

    #[track_caller]
    fn fail(&self, why: &str) -> ! {
        let description = self.read(|interaction| interaction.description.clone());
        let channel = self.read(|interaction| interaction.origin.channel);
        self.shared.fail(&format!("{description} {why}"), Some(channel))
    }
}
