//! Changing a series that is on offer.

use evenmatch_league::{Event, LONGEST_SERIES, SeriesTerms};
use evenmatch_words::{Action, Code, Problem, Result, Text, problem, text};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::ToSchema;

use super::champions::{self, ChampionList};
use super::{Evening, GAME_WORDS as WORDS, ReadEvening, on_offer};
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege};

/// Changes the series on offer, and keeps its teams and its score. With nothing to change, it reads the evening.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SeriesChange {
    /// The id of the proposal that was shown. If this game's teams have changed since, nothing is done.
    pub proposal: Option<u32>,
    /// Which of several games, counted from 0. By default a length is for all but those in play, and champions
    /// are for the only fearless series.
    pub game: Option<usize>,
    /// The most games that it can have. A game or a series that is decided goes on if it is made longer.
    pub best_of: Option<u8>,
    /// Whether a champion can be played only once in it. That makes a single game a best of three.
    pub fearless: Option<bool>,
    /// Champions to list as used, in English or Korean. An item may have several, with commas or spaces between.
    pub used: Vec<String>,
    /// Champions that were entered by hand, to take off the list.
    pub unused: Vec<String>,
    /// The game of the series that those are about, counted from 1. By default champions are added to the last
    /// that was played while that lacks some, and otherwise to the one that is on.
    pub played_in: Option<usize>,
}

pub(crate) fn checked_terms(best_of: Option<u8>, fearless: Option<bool>) -> Result<SeriesTerms> {
    if best_of.is_some_and(|games| !(1..=LONGEST_SERIES).contains(&games)) {
        return Err(problem!(BadSeries, limit = LONGEST_SERIES));
    }
    if best_of == Some(1) && fearless == Some(true) {
        return Err(refusal(text!(WORDS, "fearless-single")));
    }
    Ok(SeriesTerms { best_of, fearless })
}

fn refusal(text: Text) -> Problem {
    Problem::new(Code::BadSeries, text)
}

fn which_series() -> Problem {
    Problem::new(Code::WhichGame, text!(WORDS, "which-series")).with(Action::ChooseGame)
}

impl LeagueOperation for SeriesChange {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = Evening;

    async fn run(self, league: League) -> Result<Evening> {
        let terms = checked_terms(self.best_of, self.fearless)?;
        let used = champions::read(&self.used)?;
        let unused = champions::read(&self.unused)?;
        let has_terms = terms != SeriesTerms::default();
        let has_champions = !used.is_empty() || !unused.is_empty();
        if !has_terms && !has_champions {
            return ReadEvening.run(league).await;
        }
        let mut session = league.write().await?;
        let mut evening = session.evening().await?;
        on_offer(&evening, None)?;
        let count = evening.tables().len();
        if self.game.is_some_and(|game| game >= count) {
            return Err(problem!(NoSuchGame, count));
        }
        let tables =
            if has_terms { self.tables_for_terms(&evening)? } else { vec![self.fearless_table(&evening)?] };
        self.check_seen(&tables, &evening)?;
        for &table in &tables {
            let played = evening.tables()[table].games.len();
            if terms.best_of.is_some_and(|length| usize::from(length) < played) {
                return Err(refusal(text!(WORDS, "series-too-short", played)));
            }
            evening.set_terms(table, terms);
        }
        let notes = if has_champions {
            self.enter(&used, &unused, &mut evening, &mut session).await?
        } else {
            Vec::new()
        };
        let answer = session.finish_evening(evening, &notes).await?;
        session.commit().await?;
        Ok(answer)
    }
}

impl SeriesChange {
    fn tables_for_terms(&self, evening: &Event) -> Result<Vec<usize>> {
        let count = evening.tables().len();
        if self.game.is_some() || count == 1 {
            return Ok(vec![self.game.unwrap_or(0)]);
        }
        let held = evening.next_round(None).held_tables();
        let tables = (0..count).filter(|table| !held.contains(table)).collect_vec();
        if tables.is_empty() { Err(which_series()) } else { Ok(tables) }
    }

    fn fearless_table(&self, evening: &Event) -> Result<usize> {
        let fearless = evening.tables().into_iter().positions(|fixture| fixture.fearless);
        match fearless.filter(|&table| self.game.is_none_or(|game| game == table)).at_most_one() {
            Ok(Some(table)) => Ok(table),
            Ok(None) => Err(refusal(text!(WORDS, "not-fearless")).with(Action::PlayFearless)),
            Err(_) => Err(which_series()),
        }
    }

    fn check_seen(&self, tables: &[usize], evening: &Event) -> Result<()> {
        let latest = on_offer(evening, None)?.id;
        let since = tables.iter().map(|&table| evening.tables()[table].since).max().unwrap_or(latest);
        let is_stale = self.proposal.is_some_and(|seen| !(since..=latest).contains(&seen));
        if is_stale { Err(problem!(TeamsChanged)) } else { Ok(()) }
    }

    async fn enter(
        &self,
        used: &[String],
        unused: &[String],
        evening: &mut Event,
        session: &mut Session,
    ) -> Result<Vec<Text>> {
        let table = self.fearless_table(evening)?;
        let begun = evening.tables()[table].games_begun();
        if self.played_in.is_some_and(|game| !(1..=begun).contains(&game)) {
            return Err(refusal(text!(WORDS, "no-such-series-game", begun)));
        }
        let records = session.db.matches(&evening.games()).await?;
        let game = self.played_in.map(|game| game - 1);
        let mut list = ChampionList { evening, table, records: &records, game };
        Ok([list.remove(unused)?, list.add(used)?].concat())
    }
}
