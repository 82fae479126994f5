//! What the Balance page is answered, by a server or on the device.

use evenmatch_ops::balance::Teams;
use evenmatch_ops::balance::view::{BalanceView, SplitView};
use evenmatch_words::Lang;
use serde::Serialize;
use utoipa::ToSchema;

use super::Layout;

/// The JSON of `evenmatch balance`, with text for a chat.
#[derive(Serialize, ToSchema)]
pub struct Balance {
    #[serde(flatten)]
    view: BalanceView,
    /// Each split as short text for Discord or KakaoTalk.
    chats: Vec<String>,
}

/// Teams that were made by hand, measured.
#[derive(Serialize, ToSchema)]
pub struct Evaluated {
    split: SplitView,
    chat: String,
}

impl Balance {
    /// In a language.
    pub fn of(teams: &Teams, lang: Lang) -> Self {
        Self { view: teams.told(lang).view(), chats: Layout::new(teams, lang).chats() }
    }
}

impl Evaluated {
    /// Of the first split. Panics if there is none.
    pub fn of(teams: &Teams, lang: Lang) -> Self {
        let split = teams.told(lang).split_view(&teams.outcome.splits()[0], None);
        Self { split, chat: Layout::new(teams, lang).chat() }
    }
}
