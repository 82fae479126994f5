//! Games that outlast their evening, and wait for a result.

use evenmatch_league::{Event, Game, Lineup, PlayerId};
use evenmatch_words::{Action, Code, Problem, Result, text};
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::session::Session;
use crate::{PlayerRef, WORDS, timestamp};

/// A waiting game is numbered as a hotel's room is, by its evening and its table. So its number is never
/// one of tonight's, and never passes to another game.
const GAMES_AN_EVENING: usize = 1000;
/// So many of the earlier evenings that await nothing keep their last teams, in case a result is voided.
const SETTLED_EVENINGS_KEPT: usize = 3;

/// A game of an evening that is over, which has no result yet.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WaitingGame {
    /// Its number, for a result or a dismissal. It is 1,000 or more, and does not change.
    pub game: usize,
    /// Pass it back with a result. It changes after each game of a series.
    pub proposal: u32,
    /// The time at which it will be recorded.
    #[schema(value_type = String, format = DateTime)]
    pub played_at: Timestamp,
    /// Blue and red.
    pub teams: Vec<Vec<WaitingSeat>>,
    /// The most games that its series can have.
    pub best_of: u8,
    /// The games that blue and red have won.
    pub wins: [usize; 2],
    /// Whether its evening has no result at all, so that its list can be brought back.
    pub resumable: bool,
}

/// A seat in a waiting game.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WaitingSeat {
    /// Who.
    #[serde(flatten)]
    pub player: PlayerRef,
    /// The id of their role.
    pub role: Option<String>,
}

fn number(evening: &Event, table: usize) -> usize {
    evening.id.0 as usize * GAMES_AN_EVENING + table
}

fn not_waiting(game: usize) -> Problem {
    Problem::new(Code::NoSuchGame, text!(WORDS, "not-waiting", game = game.saturating_add(1)))
}

impl Session {
    /// The earlier evenings that still have games on offer, oldest first, and then the latest.
    async fn evenings(&mut self) -> Result<Vec<Event>> {
        let mut evenings = self.db.earlier_evenings().await?;
        for evening in &mut evenings {
            self.follow_merges(evening);
        }
        evenings.extend(self.last_evening().await?);
        Ok(evenings)
    }

    /// Only the latest evening is told of a merge when it happens.
    fn follow_merges(&self, evening: &mut Event) {
        let balanced =
            evening.offer.iter().flat_map(|offer| &offer.contenders).map(|contender| contender.player);
        let listed = evening.entrants.iter().map(|entrant| entrant.player);
        for old in balanced.chain(listed).unique().collect_vec() {
            let new = self.people.current(old);
            if new != old {
                evening.merge(old, new);
            }
        }
    }

    /// As [`Self::update_evening`], with the earlier evenings that still have games on offer before the latest.
    pub(crate) async fn update_evenings<T>(&mut self, change: impl FnOnce(&mut [Event]) -> T) -> Result<T> {
        let before = self.evenings().await?;
        let mut evenings = before.clone();
        let outcome = change(&mut evenings);
        if let Some(latest) = evenings.pop() {
            self.save_evening(&latest).await?;
        }
        if evenings.iter().zip(&before).any(|(evening, before)| evening != before) {
            for (evening, stored) in evenings.iter().zip(self.db.earlier_evenings().await?) {
                self.db.put_evening(evening, Some(&stored)).await?;
            }
        }
        Ok(outcome)
    }

    /// Keeps the number of evenings that every request reads small.
    pub(crate) async fn close_settled_evenings(&mut self) -> Result<()> {
        let earlier = self.db.earlier_evenings().await?;
        let settled = earlier.iter().rev().filter(|evening| evening.open_tables().is_empty());
        for evening in settled.skip(SETTLED_EVENINGS_KEPT - 1).collect_vec() {
            self.close(evening).await?;
        }
        Ok(())
    }

    /// Follows a change to another game's rules.
    pub(crate) async fn drop_games_that_no_longer_fit(&mut self) -> Result<()> {
        for evening in self.db.earlier_evenings().await? {
            if self.board(&evening).is_err() {
                self.close(&evening).await?;
            }
        }
        Ok(())
    }

    async fn close(&mut self, stored: &Event) -> Result<()> {
        let mut closed = stored.clone();
        closed.withdraw_offer();
        Ok(self.db.put_evening(&closed, Some(stored)).await?)
    }

    /// The games that await a result, oldest first, each as a draw that is dated when it was last attended to.
    pub(crate) async fn awaited_games(&mut self) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for evening in self.evenings().await?.iter().filter(|evening| !evening.open_tables().is_empty()) {
            let board = self.board(evening)?;
            let open = evening.open_tables().into_iter();
            games.extend(open.filter_map(|table| board.game(table, None, evening.attended_at())));
        }
        Ok(games)
    }

    pub(super) async fn waiting_games(&mut self) -> Result<Vec<WaitingGame>> {
        let evenings = self.evenings().await?;
        let over = evenings.iter().filter(|evening| evening.is_over(self.call.now));
        let open =
            over.flat_map(|evening| evening.open_tables().into_iter().map(move |table| (evening, table)));
        Ok(open.filter_map(|(evening, table)| self.waiting_game(evening, table)).collect())
    }

    fn waiting_game(&self, evening: &Event, table: usize) -> Option<WaitingGame> {
        let offer = evening.offer.as_ref()?;
        let fixture = *evening.tables().get(table)?;
        let seat = |(player, role): &(PlayerId, Option<String>)| WaitingSeat {
            player: self.people.reference(*player),
            role: role.clone(),
        };
        let team = |lineup: &Lineup| lineup.iter().map(seat).collect();
        Some(WaitingGame {
            game: number(evening, table),
            proposal: offer.id,
            played_at: timestamp(evening.attended_at()),
            teams: offer.seating()?.games.get(table)?.iter().map(team).collect(),
            best_of: fixture.best_of,
            wins: fixture.wins(),
            resumable: evening.games().is_empty(),
        })
    }

    /// The evening that a result is for, and the game's table there. A result that names no waiting game
    /// is for the latest evening, and is refused where it could as well be meant for an earlier one.
    pub(crate) async fn evening_of(&mut self, game: Option<usize>) -> Result<(Event, Option<usize>)> {
        if let Some(game) = game.filter(|&game| game >= GAMES_AN_EVENING) {
            let table = game % GAMES_AN_EVENING;
            let has_it = |evening: &Event| number(evening, table) == game && table < evening.tables().len();
            let evening = self.evenings().await?.into_iter().find(has_it);
            return Ok((evening.ok_or_else(|| not_waiting(game))?, Some(table)));
        }
        let latest = self.last_evening().await?.unwrap_or_default();
        if latest.offer.is_none() || latest.is_over(self.call.now) {
            let waiting = self.waiting_games().await?.iter().map(|waiting| waiting.game).collect_vec();
            if waiting.first().is_some_and(|&first| first < number(&latest, 0)) {
                let games = waiting.iter().map(|game| game + 1).join(", ");
                let problem = Problem::new(Code::WhichGame, text!(WORDS, "which-waiting-game", games));
                return Err(problem.with(Action::ChooseGame.among(waiting)));
            }
        }
        Ok((latest, game))
    }

    pub(super) async fn dismiss(&mut self, games: &[usize]) -> Result<()> {
        let now = self.call.now;
        for &game in games.iter().unique() {
            self.change_waiting(game, |evening, table| evening.dismiss(table, now)).await?;
        }
        Ok(())
    }

    /// Brings the list of a waiting game's evening into tonight's.
    pub(super) async fn resume(&mut self, game: usize, tonight: &mut Event) -> Result<()> {
        let now = self.call.now;
        let resume = |trial: &mut Event, _| trial.games().is_empty().then(|| tonight.resume(trial, now));
        if self.change_waiting(game, resume).await?.is_none() {
            return Err(Problem::new(Code::BadWish, text!(WORDS, "not-a-trial")));
        }
        tonight.entrants.retain(|entrant| self.people.player(entrant.player).is_ok());
        Ok(())
    }

    async fn change_waiting<T>(
        &mut self,
        game: usize,
        change: impl FnOnce(&mut Event, usize) -> T,
    ) -> Result<T> {
        let now = self.call.now;
        let table = game % GAMES_AN_EVENING;
        let has_it = |evening: &&mut Event| {
            number(evening, table) == game && evening.is_over(now) && evening.open_tables().contains(&table)
        };
        let changed = self.update_evenings(|evenings| Some(change(evenings.iter_mut().find(has_it)?, table)));
        changed.await?.ok_or_else(|| not_waiting(game))
    }
}
