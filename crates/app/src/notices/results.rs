//! A result as it is posted.

use evenmatch_league::{Action, Fixture, MatchNumber, Outcome};
use evenmatch_ops::names::side_name;
use evenmatch_words::{Result, say};

use crate::evening::{series_name, series_score};
use crate::session::Session;
use crate::{LeagueView, MatchView, Shared, WORDS};

impl Session {
    /// Text in which no name pings or formats. A void match keeps only its number.
    pub(super) async fn result_text(&mut self, game: &MatchView) -> Result<String> {
        let (lang, number) = (self.call.voice.lang, game.number);
        if game.void {
            return Ok(say!(WORDS, lang, "chat-void", number));
        }
        let mut title = match game.teams.iter().position(|team| team.outcome == Outcome::Win) {
            Some(side) => {
                say!(WORDS, lang, "chat-won", number, side = side_name(side, game.teams.len(), lang))
            }
            None => say!(WORDS, lang, "chat-drawn", number),
        };
        if game.trail.iter().any(|entry| entry.action == Action::Corrected && entry.undone_at.is_none()) {
            title = say!(WORDS, lang, "chat-corrected", title);
        }
        let mut text = Shared::notice(title, game, &LeagueView::of(self.db.league())?, lang);
        text.extend(self.series_standing(number).await?.map(|standing| format!("\n{standing}")));
        Ok(text.trim_end().to_owned())
    }

    /// How the series of one of tonight's matches stood after it, with that match's blue team first.
    async fn series_standing(&mut self, number: MatchNumber) -> Result<Option<String>> {
        let lang = self.call.voice.lang;
        let evening = self.last_evening().await?.unwrap_or_default();
        let standing = |series: &Fixture| {
            let score = series_score(series.wins_after(number)?, lang);
            Some(format!("{} · {score}", series_name(series.best_of, lang)))
        };
        Ok(evening.fixtures.iter().filter(|fixture| fixture.best_of > 1).find_map(standing))
    }
}
