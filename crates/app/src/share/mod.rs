//! A result, the evening and the standings, to paste into a chat or to draw as a picture.

mod card;
mod evening;
mod matches;
mod player;
mod standings;

use evenmatch_discord_http::MAX_UNITS;
use evenmatch_league::Tally;
use evenmatch_report::safe;
use evenmatch_words::{Catalog, Lang, catalog, say};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

pub use self::card::{Block, Card, CardRow};
pub use self::evening::ShareEvening;
pub use self::matches::ShareMatch;
pub use self::player::SharePlayer;
pub use self::standings::ShareStandings;
use crate::leagues::DEFAULT_NAME;
use crate::{MatchView, period_name};

static WORDS: Catalog = catalog!("share");

/// The same content as text and for a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Shared {
    /// For KakaoTalk or Discord. No name in it pings or formats.
    pub chat: String,
    /// For a picture, with the names as they are.
    pub card: Card,
}

impl Shared {
    /// The text is the same card with its names guarded, so the two cannot disagree.
    fn new(lang: Lang, card: impl Fn(Wording) -> Card) -> Self {
        Self {
            chat: card(Wording { lang, guard: safe::chat }).text(),
            card: card(Wording { lang, guard: str::to_owned }),
        }
    }

    fn fits_one_message(&self) -> bool {
        self.chat.encode_utf16().count() <= MAX_UNITS
    }
}

/// How a card is put into words.
#[derive(Clone, Copy)]
struct Wording {
    lang: Lang,
    guard: fn(&str) -> String,
}

impl Wording {
    /// Anything that a user typed goes through here.
    fn typed(self, text: &str) -> String {
        (self.guard)(text)
    }

    /// Nobody chose the default league's name, so it would mean nothing to the group.
    fn league(self, name: &str) -> String {
        if name == DEFAULT_NAME { String::new() } else { self.typed(name) }
    }

    fn player(self, name: &str) -> String {
        if name.is_empty() { say!(WORDS, self.lang, "deleted-player") } else { self.typed(name) }
    }

    fn record(self, Tally { wins, draws, losses, .. }: Tally) -> String {
        if draws == 0 {
            say!(WORDS, self.lang, "wins-losses", wins, losses)
        } else {
            say!(WORDS, self.lang, "wins-draws-losses", wins, draws, losses)
        }
    }

    fn note_if(self, applies: bool, id: &str) -> String {
        if applies { say!(WORDS, self.lang, id) } else { String::new() }
    }

    fn period(self, season: Option<&str>) -> String {
        self.typed(&period_name(season, self.lang))
    }

    /// The tables that these matches' points are in, if the league has more than one.
    fn periods<'a>(self, games: impl IntoIterator<Item = &'a MatchView>) -> String {
        let games = games.into_iter().filter(|game| game.league_has_seasons);
        games.map(|game| self.period(game.season.as_deref())).unique().join(", ")
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
