//! A result as it is posted.

use evenmatch_league::{Fixture, Outcome};
use evenmatch_ops::names::side_name;
use evenmatch_words::{Result, say};
use itertools::Itertools;

use crate::evening::{series_name, series_score};
use crate::session::Session;
use crate::{LeagueView, MatchTeam, MatchView, Shared, WORDS};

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
        if is_corrected(game) {
            title = say!(WORDS, lang, "chat-corrected", title);
        }
        let mut text = Shared::notice(title, game, &LeagueView::of(self.db.league())?, lang);
        text.extend(self.series_standing(game).await?.map(|standing| format!("\n{standing}")));
        Ok(text.trim_end().to_owned())
    }

    /// How the series of one of tonight's matches stood after it, with that match's blue team first.
    async fn series_standing(&mut self, game: &MatchView) -> Result<Option<String>> {
        let has_blue_won = game.teams.first().is_some_and(|blue| blue.outcome == Outcome::Win);
        let lang = self.call.voice.lang;
        let evening = self.last_evening().await?.unwrap_or_default();
        let standing = |series: &Fixture| {
            let score = series_score(series.wins_after(game.number, has_blue_won)?, lang);
            Some(format!("{} · {score}", series_name(series.best_of, lang)))
        };
        Ok(evening.fixtures.iter().filter(|fixture| fixture.best_of > 1).find_map(standing))
    }
}

/// A scoreboard or a date that comes later corrects nothing that was posted.
fn is_corrected(game: &MatchView) -> bool {
    let result = |teams: &[MatchTeam]| {
        let players = |team: &MatchTeam| team.players.iter().map(|seat| seat.id).sorted().collect_vec();
        teams.iter().map(|team| (team.outcome, players(team))).collect_vec()
    };
    let standing = game.trail.iter().filter(|entry| entry.undone_at.is_none());
    standing.filter_map(|entry| entry.replaced.as_deref()).any(|teams| result(teams) != result(&game.teams))
}
