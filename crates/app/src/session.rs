//! One transaction on one league, which keeps what is derived in step with what happened.

use evenmatch_balance::Rules;
use evenmatch_league::{Evening, Game, GameError, MatchNumber, Record, Seconds, Settings, Yardstick};
use evenmatch_store::{Access, OpenLeague, Transaction};
use itertools::Itertools;

use crate::derived::{Derived, Stale};
use crate::directory::Directory;
use crate::error::message;
use crate::{App, Error, LeagueId, Result};

pub(crate) struct Session {
    pub(crate) db: OpenLeague,
    pub(crate) rules: Rules,
    pub(crate) people: Directory,
    /// Matches that the caches have not seen, and that come after all that they have.
    pub(crate) appended: Vec<Record>,
    pub(crate) stale: Stale,
}

impl App {
    /// A transaction within a league, without its players.
    pub(crate) async fn enter(&self, league: LeagueId, access: Access) -> Result<OpenLeague> {
        enter(self.store.begin(access).await?, league).await
    }

    pub(crate) async fn read(&self, league: LeagueId) -> Result<Session> {
        Session::new(self.enter(league, Access::Read).await?).await
    }

    pub(crate) async fn write(&self, league: LeagueId) -> Result<Session> {
        Session::new(self.enter(league, Access::Write).await?).await
    }

    /// A reading session with the standings and strengths, which are first rebuilt if another
    /// version of the program saved them.
    pub(crate) async fn read_derived(&self, league: LeagueId) -> Result<(Session, Derived)> {
        let mut session = self.read(league).await?;
        if let Some(derived) = session.cached().await? {
            return Ok((session, derived));
        }
        drop(session);
        let mut session = self.write(league).await?;
        let derived = session.settle().await?;
        session.db.commit().await?;
        Ok((self.read(league).await?, derived))
    }
}

pub(crate) async fn enter(transaction: Transaction, league: LeagueId) -> Result<OpenLeague> {
    transaction.open(league).await?.ok_or_else(|| Error::NotFound(message!("no-such-league", name = league)))
}

impl Session {
    pub(crate) async fn new(mut db: OpenLeague) -> Result<Self> {
        let rules = db.league().settings.rules().map_err(Error::damaged)?;
        let people = Directory::new(db.roster().await?);
        Ok(Self { db, rules, people, appended: Vec::new(), stale: Stale::Nothing })
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.db.league().settings
    }

    pub(crate) fn yardstick(&self) -> Yardstick<'_> {
        Yardstick::new(&self.rules, self.people.roster(), self.settings().champion_pool)
    }

    pub(crate) async fn evening(&mut self, now: Seconds) -> Result<Evening> {
        Ok(self.db.evening().await?.at(now))
    }

    /// The matches that count, in the order of play.
    pub(crate) async fn counted(&mut self, season: Option<usize>) -> Result<Vec<Record>> {
        let mut records = self.db.matches_during(self.settings().span(season)).await?;
        records.retain(|record| !record.void);
        Ok(records)
    }

    pub(crate) async fn record(&mut self, number: MatchNumber) -> Result<Record> {
        self.db
            .matches(&[number])
            .await?
            .pop()
            .ok_or_else(|| Error::NotFound(message!("no-such-match", number)))
    }

    /// Notes in each seat how its role suits the player today, as their roles may change later.
    pub(crate) fn stamp_fits(&self, game: &mut Game) {
        for seat in game.seats_mut().filter(|seat| seat.fit.is_none()) {
            let player = self.people.roster().get(seat.player);
            seat.fit = player.zip(seat.role.as_ref()).and_then(|(player, role)| player.fit(role));
        }
    }

    pub(crate) fn check(&self, game: &Game) -> Result<()> {
        game.check().map_err(|fault| {
            Error::BadInput(match fault {
                GameError::RepeatedPlayer(id) => {
                    message!("repeated-player", name = self.people.roster().name(id))
                }
                GameError::TooFewTeams | GameError::NoSuchSide => message!("too-few-teams"),
            })
        })
    }

    /// Adds new matches.
    pub(crate) async fn add(&mut self, mut records: Vec<Record>) -> Result<()> {
        records.iter().try_for_each(|record| self.check(&record.game))?;
        let last = self.db.last_played_at().await?;
        self.db.add_matches(&records).await?;
        records.retain(|record| !record.void);
        if records.iter().any(|record| Some(record.game.played_at) < last) {
            self.stale = Stale::Everything;
        } else {
            self.appended
                .extend(records.into_iter().sorted_by_key(|record| (record.game.played_at, record.number)));
        }
        Ok(())
    }

    /// Saves matches that have been changed.
    pub(crate) async fn replace(&mut self, records: &[Record]) -> Result<()> {
        records.iter().filter(|record| !record.void).try_for_each(|record| self.check(&record.game))?;
        if !records.is_empty() {
            self.stale = Stale::Everything;
        }
        Ok(self.db.replace_matches(records).await?)
    }

    /// Saves the players, and brings the caches up to date.
    pub(crate) async fn settle(&mut self) -> Result<Derived> {
        self.save_players().await?;
        if std::mem::take(&mut self.people.starts_changed) {
            self.stale = self.stale.max(Stale::Strengths);
        }
        self.derive().await
    }

    pub(crate) async fn commit(self) -> Result<()> {
        Ok(self.finish().await?.commit().await?)
    }

    /// Does all but commit, so that the transaction can go on to another league.
    pub(crate) async fn finish(mut self) -> Result<Transaction> {
        if self.stale != Stale::Nothing || self.people.starts_changed || !self.appended.is_empty() {
            self.settle().await?;
        }
        self.save_players().await?;
        Ok(self.db.leave())
    }

    async fn save_players(&mut self) -> Result<()> {
        let changed = self.people.take_changed();
        let players = changed.iter().filter_map(|&id| self.people.roster().get(id)).collect_vec();
        Ok(self.db.put_players(&players).await?)
    }
}
