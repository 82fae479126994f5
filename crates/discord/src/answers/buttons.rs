//! What each button and list does.

use evenmatch_app::channel::{
    AnswerCheck, BringDuo, CallOff, Duo, GatherTeams, JoinQueue, LeaveQueue, Left, QueuedFor, RateMatch,
    SettleClaim, SkipCheck, StartGame, Started, VoteOnGame, Voted,
};
use evenmatch_app::{Account, InCup, Pick, UndoRequest};
use evenmatch_discord_http::Message;
use evenmatch_words::{Result, say};
use itertools::Itertools;

use super::{InLeague, Reply, outdated};
use crate::WORDS;
use crate::controls::{ButtonStyle, Control};
use crate::panels::{entry_line, mention};

impl InLeague<'_> {
    pub(super) async fn click(&self, control: Control, values: &[String]) -> Result<Reply> {
        let player = || values.first().and_then(|id| id.parse::<u32>().ok()).ok_or_else(outdated);
        let silently = |()| None;
        let saying = |id| move |()| Some(self.says(id));
        match control {
            Control::Join => self.join(QueuedFor::Usual).await,
            Control::Fill => self.join(QueuedFor::Fill).await,
            Control::JoinAs => self.join(QueuedFor::Only(values.to_vec())).await,
            Control::Leave => self.leave().await,
            Control::Duo => self.bring(values.first().and_then(|id| id.parse().ok()).map(Account)).await,
            Control::Start => self.start(Vec::new()).await,
            Control::StartFromVoice => self.start_from_voice().await,
            Control::Ready(check) => self.change(AnswerCheck { check, is_ready: true }).await.map(silently),
            Control::NotReady(check) => {
                self.change(AnswerCheck { check, is_ready: false }).await.map(silently)
            }
            Control::SkipCheck(check) => self.change(SkipCheck(check)).await.map(silently),
            Control::Pick { cup, revision } => {
                let request = Pick { player: player()?.into(), revision: Some(revision) };
                self.change(InCup { cup, request }).await.map(|_| None)
            }
            Control::Vote(game, motion) => Ok(match self.change(VoteOnGame { game, motion }).await? {
                Voted::Counted(poll) => Some(Message::plain(say!(
                    WORDS,
                    self.lang,
                    "vote-counted",
                    votes = poll.votes,
                    needed = poll.needed
                ))),
                Voted::Carried => None,
            }),
            Control::Gather(game) => self.change(GatherTeams(game)).await.map(saying("gathering")),
            Control::AskToCallOff(what) => self.ask_to_call_off(what).await.map(Some),
            Control::CallOff(what) => self.change(what).await.map(saying("called-off")),
            Control::Mvp(number) => {
                self.change(RateMatch { number, fair: None, mvp: Some(player()?) }).await.map(saying("voted"))
            }
            Control::Fair(number, fair) => {
                self.change(RateMatch { number, fair: Some(fair), mvp: None }).await.map(saying("voted"))
            }
            Control::Claim(claim, is_granted) => {
                self.change(SettleClaim { claim, is_granted }).await.map(silently)
            }
            Control::Undo(change) => self
                .change(UndoRequest { number: None, change: Some(change) })
                .await
                .map(|_| Some(self.says("undone"))),
            Control::Form { .. } => Err(outdated()),
        }
    }

    async fn join(&self, roles: QueuedFor) -> Result<Reply> {
        let player = self.change(JoinQueue(roles)).await?.map(|entry| entry_line(&entry, self.lang));
        Ok(player.map(|player| Message::plain(say!(WORDS, self.lang, "still-queued", player))))
    }

    async fn leave(&self) -> Result<Reply> {
        Ok(match self.change(LeaveQueue).await? {
            Left::Now => None,
            Left::AfterTheGame => Some(self.says("leaves-after-game")),
            Left::Already => Some(self.says("not-queued")),
        })
    }

    async fn bring(&self, partner: Option<Account>) -> Result<Reply> {
        Ok(Some(self.says(match self.change(BringDuo(partner)).await? {
            Some(Duo::Formed) => "duo-formed",
            Some(Duo::Wished) => "duo-wished",
            None => "duo-ended",
        })))
    }

    async fn start_from_voice(&self) -> Result<Reply> {
        let user = &self.asked.user;
        let voice = self.asked.door.servers.voice(user.server).unwrap_or_default();
        let Some(room) = voice.get(&user.account) else { return Ok(Some(self.says("not-in-voice"))) };
        self.start(voice.iter().filter(|(_, other)| *other == room).map(|(account, _)| *account).collect())
            .await
    }

    async fn start(&self, with: Vec<Account>) -> Result<Reply> {
        let Started { missing, strangers } = self.change(StartGame { with }).await?;
        let users = strangers.iter().map(|account| mention(account.0)).join(", ");
        let lines = [
            (missing > 0).then(|| say!(WORDS, self.lang, "more-needed", count = missing)),
            (!users.is_empty()).then(|| say!(WORDS, self.lang, "strangers", users)),
        ];
        let text = lines.into_iter().flatten().join("\n");
        Ok((!text.is_empty()).then(|| Message::plain(text)))
    }

    /// The button sits among those that players press, so a slip must cost nothing.
    async fn ask_to_call_off(&self, what: CallOff) -> Result<Message> {
        self.permit::<CallOff>().await?;
        let confirm =
            self.controls().buttons([("button-confirm-cancel", ButtonStyle::Danger, Control::CallOff(what))]);
        Ok(Message { rows: vec![confirm], ..self.says("call-off-question") })
    }
}
