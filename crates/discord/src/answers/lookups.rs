//! The standings, a player's card and a cup's bracket.

use evenmatch_app::channel::FindAccount;
use evenmatch_app::{
    Account, ChooseCup, FindPlayer, Period, PlayerRef, ShareCup, SharePlayer, ShareStandings, UsualCup,
};
use evenmatch_discord_http::Message;
use evenmatch_words::{Code, Problem, Result, Text, text};

use super::InLeague;
use super::options::Options;
use crate::WORDS;

impl InLeague<'_> {
    pub(super) async fn standings(&self) -> Result<Message> {
        Ok(Message::plain(
            self.read(ShareStandings { period: Period::default(), hide_absent: false }).await?.chat,
        ))
    }

    pub(super) async fn player(&self, options: &Options<'_>) -> Result<Message> {
        let player = self.who(options, "who").await?;
        Ok(Message::plain(self.read(SharePlayer(player.id.into())).await?.chat))
    }

    pub(super) async fn bracket(&self, options: &Options<'_>) -> Result<Message> {
        let said = options.text("cup").map(str::to_owned);
        let cup = self.read(ChooseCup { said, usual: UsualCup::Running }).await?;
        Ok(Message::plain(self.read(ShareCup(cup)).await?.chat))
    }

    /// The player whom an option names or mentions. Without it, the caller.
    pub(super) async fn who(&self, options: &Options<'_>, option: &str) -> Result<PlayerRef> {
        let mentioned = |text: &str| {
            text.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!').parse().ok().map(Account)
        };
        let said = options.text(option);
        let Some(name) = said.filter(|text| mentioned(text).is_none()) else {
            return self.read(FindAccount(said.and_then(mentioned))).await;
        };
        self.read(FindPlayer(name.into())).await.map_err(|problem| match problem.code {
            Code::NoSuchPlayer => Problem::new(
                problem.code,
                Text::join(" ", [problem.text, text!(WORDS, "newcomers-register")]),
            ),
            _ => problem,
        })
    }
}
