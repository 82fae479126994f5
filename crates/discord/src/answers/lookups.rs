//! The standings, a player's card and a cup's bracket.

use evenmatch_app::channel::FindAccount;
use evenmatch_app::{Account, ChooseCup, Period, ShareCup, SharePlayer, ShareStandings, UsualCup, Who};
use evenmatch_discord_http::Message;
use evenmatch_words::Result;

use super::InLeague;
use super::options::Options;

impl InLeague<'_> {
    pub(super) async fn standings(&self) -> Result<Message> {
        Ok(Message::plain(
            self.read(ShareStandings { period: Period::default(), hide_absent: false }).await?.chat,
        ))
    }

    pub(super) async fn player(&self, options: &Options<'_>) -> Result<Message> {
        let player = self.who(options, "who").await?;
        Ok(Message::plain(self.read(SharePlayer(player)).await?.chat))
    }

    pub(super) async fn bracket(&self, options: &Options<'_>) -> Result<Message> {
        let said = options.text("cup").map(str::to_owned);
        let cup = self.read(ChooseCup { said, usual: UsualCup::Running }).await?;
        Ok(Message::plain(self.read(ShareCup(cup)).await?.chat))
    }

    /// The player whom an option names or mentions. Without it, the caller.
    pub(super) async fn who(&self, options: &Options<'_>, option: &str) -> Result<Who> {
        let Some(text) = options.text(option) else { return self.read(FindAccount(None)).await };
        let mentioned = text
            .strip_prefix("<@")
            .and_then(|rest| rest.strip_suffix('>')?.trim_start_matches('!').parse().ok());
        match mentioned {
            Some(user) => self.read(FindAccount(Some(Account(user)))).await,
            None => Ok(text.into()),
        }
    }
}
