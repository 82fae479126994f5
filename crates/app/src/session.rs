//! One transaction on one league, which keeps what is derived in step with what happened.

use std::collections::HashSet;
use std::sync::Arc;

use evenmatch_balance::Rules;
use evenmatch_league::{Event, Game, GameError, MatchNumber, PlayerId, Record, Seconds, Settings, Yardstick};
use evenmatch_ops::rules::RulesChoice;
use evenmatch_store::{Access, OpenLeague, Transaction};
use evenmatch_words::{Lang, Result, problem};
use itertools::Itertools;

use crate::derived::{Derived, Rehearsal};
use crate::draft::draw_version;
use crate::notices::Notices;
use crate::people::Directory;
use crate::{Call, LeagueId, damaged};

pub(crate) struct Session {
    pub(crate) db: OpenLeague,
    pub(crate) call: Call,
    pub(crate) people: Directory,
    /// Matches that the caches have not seen, and that come after all that they have.
    pub(crate) appended: Vec<Record>,
    /// Whether a change has made the caches wrong about earlier matches.
    pub(crate) is_stale: bool,
    /// What the league's chats are to hear of.
    pub(crate) notices: Notices,
    /// Whether a refit is to be prepared once it has been committed.
    pub(crate) sends_for_refit: bool,
    /// A replay of the history as this session will leave it, from before it had the lock.
    pub(crate) rehearsal: Option<Rehearsal>,
    /// Whether it is something that a full league must still allow.
    pub(crate) may_exceed_storage: bool,
    /// Everyone in a cup, once that has been read.
    pub(crate) cup_players: Option<HashSet<PlayerId>>,
    /// The latest evening as the database has it, once that has been read.
    stored_evening: Option<Option<Event>>,
    first_rules: Arc<Rules>,
}

pub(crate) async fn enter(transaction: Transaction, league: LeagueId) -> Result<OpenLeague> {
    transaction.open(league).await?.ok_or_else(|| problem!(NoSuchLeague, name = league.0))
}

/// Settings have a built-in rule set's name, or else TOML.
pub(crate) fn stored_choice(settings: &Settings) -> RulesChoice {
    match Rules::builtin_toml(&settings.rules) {
        Some(_) => RulesChoice::Name(settings.rules.clone()),
        None => RulesChoice::Toml { file: String::new(), text: settings.rules.clone() },
    }
}

/// A stored rule set, which was checked on its way in.
pub(crate) fn rules_of(settings: &Settings) -> Result<Arc<Rules>> {
    stored_choice(settings).load().map_err(|problem| damaged(problem.text.say(Lang::En)))
}

impl Session {
    pub(crate) async fn new(db: OpenLeague, call: &Call) -> Result<Self> {
        match db.access() {
            Access::Read => Self::open(db, call, None).await,
            Access::Write => Self::for_change(db, call).await,
        }
    }

    pub(crate) async fn for_change(mut db: OpenLeague, call: &Call) -> Result<Self> {
        let last_game = db.last_played_at().await?;
        Self::open(db, call, last_game).await
    }

    async fn open(mut db: OpenLeague, call: &Call, last_game: Option<Seconds>) -> Result<Self> {
        // A sheet's local times may lie hours ahead, and a tier that is changed now must not reach those games.
        let until = last_game.map_or(call.now, |last| last.clamp(call.now, call.now + Game::MAX_AHEAD));
        let mut people = Directory::new(db.roster().await?, rules_of(&db.league().settings)?, until);
        people.watch_past(last_game);
        Ok(Self {
            db,
            call: call.clone(),
            first_rules: people.rules.clone(),
            people,
            appended: Vec::new(),
            is_stale: false,
            notices: Notices::default(),
            sends_for_refit: false,
            rehearsal: None,
            may_exceed_storage: false,
            cup_players: None,
            stored_evening: None,
        })
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.db.league().settings
    }

    pub(crate) fn rules(&self) -> &Arc<Rules> {
        &self.people.rules
    }

    /// Refuses to go on with files that were parsed under other rules than the league now has.
    pub(crate) fn check_rules(&self, parsed_under: &Rules) -> Result<()> {
        if **self.rules() == *parsed_under { Ok(()) } else { Err(problem!(ChangedMeanwhile)) }
    }

    pub(crate) fn yardstick(&self) -> Yardstick<'_> {
        self.people.yardstick(self.settings())
    }

    /// The latest evening, even if it has lapsed: its last result may come the morning after.
    pub(crate) async fn last_evening(&mut self) -> Result<Option<Event>> {
        if self.stored_evening.is_none() {
            self.stored_evening = Some(self.db.latest_evening().await?);
        }
        Ok(self.stored_evening.clone().flatten())
    }

    /// Tonight: the latest evening or, if that is over, an empty one that is not stored yet.
    pub(crate) async fn evening(&mut self) -> Result<Event> {
        match self.last_evening().await? {
            Some(evening) if !evening.is_over(self.call.now) => Ok(evening),
            last => Ok(Event::after(self.db.next_event_id().await?, last.as_ref())),
        }
    }

    /// Saves an evening. A new one ends the one before.
    pub(crate) async fn save_evening(&mut self, evening: &Event) -> Result<()> {
        let mut before = self.last_evening().await?;
        if let Some(last) = before.take_if(|last| last.id != evening.id) {
            let mut ended = last.clone();
            ended.give_way(self.call.now);
            self.close_settled_evenings().await?;
            self.db.put_evening(&ended, Some(&last)).await?;
        }
        if before.as_ref() != Some(evening) {
            self.db.put_evening(evening, before.as_ref()).await?;
        }
        self.stored_evening = Some(Some(evening.clone()));
        Ok(())
    }

    /// Has the latest evening, if there is one, follow a change elsewhere in the league.
    pub(crate) async fn update_evening(&mut self, change: impl FnOnce(&mut Event)) -> Result<()> {
        let Some(mut evening) = self.last_evening().await? else { return Ok(()) };
        change(&mut evening);
        self.save_evening(&evening).await
    }

    /// Counts matches toward the fixtures and rotation of their evenings, and takes void ones out of them.
    pub(crate) async fn tell_evening(&mut self, records: &[Record]) -> Result<()> {
        let now = self.call.now;
        self.update_evenings(|evenings| records.iter().for_each(|record| Event::route(evenings, record, now)))
            .await
    }

    /// Has each series follow who won its matches, after a correction.
    pub(crate) async fn recount(&mut self, records: &[Record]) -> Result<()> {
        self.update_evenings(|evenings| {
            for evening in evenings {
                records.iter().for_each(|record| evening.recount(record.number, &record.game));
            }
        })
        .await
    }

    /// The matches that count, in the order of play.
    pub(crate) async fn counted(&mut self, season: Option<usize>) -> Result<Vec<Record>> {
        let mut records = self.db.matches_during(self.settings().span(season)).await?;
        records.retain(|record| !record.void);
        Ok(records)
    }

    pub(crate) async fn record(&mut self, number: MatchNumber) -> Result<Record> {
        self.db.matches(&[number]).await?.pop().ok_or_else(|| problem!(NoSuchMatch, number))
    }

    /// The step for the next change.
    pub(crate) async fn next_step(&mut self) -> Result<u32> {
        Ok(self.db.last_step().await? + 1)
    }

    /// Notes in each seat how its role suits the player today, as their roles may change later.
    pub(crate) fn stamp_fits(&self, game: &mut Game) {
        for seat in game.seats_mut().filter(|seat| seat.fit.is_none()) {
            let player = self.people.roster().get(seat.player);
            seat.fit = player.zip(seat.role.as_ref()).and_then(|(player, role)| player.fit(role));
        }
    }

    pub(crate) fn check(&self, game: &Game) -> Result<()> {
        game.check().map_err(|fault| match fault {
            GameError::RepeatedPlayer(id) => problem!(RepeatedPlayer, name = self.people.name(id)),
            GameError::TooFewTeams | GameError::NoSuchSide => problem!(TooFewTeams),
        })
    }

    /// Adds new matches.
    pub(crate) async fn add(&mut self, mut records: Vec<Record>) -> Result<()> {
        records.iter().try_for_each(|record| self.check(&record.game))?;
        self.check_room_for_matches(records.len()).await?;
        let last = self.db.last_played_at().await?;
        self.db.add_matches(&records).await?;
        records.retain(|record| !record.void);
        if records.iter().any(|record| Some(record.game.played_at) < last) {
            self.is_stale = true;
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
            self.is_stale = true;
        }
        self.notices.changed.extend(records.iter().map(|record| record.number));
        Ok(self.db.replace_matches(records).await?)
    }

    /// Saves the players, and brings the caches up to date.
    pub(crate) async fn settle(&mut self) -> Result<Derived> {
        self.save_players().await?;
        self.is_stale |= std::mem::take(&mut self.people.past_changed);
        if self.is_stale || !self.appended.is_empty() {
            self.people.watch_past(self.db.last_played_at().await?);
        }
        self.derive().await
    }

    /// Makes everything last, and then sends the notices.
    pub(crate) async fn commit(mut self) -> Result<()> {
        self.write_out().await?;
        let league = self.db.league().id;
        self.call.commit(self.db, &self.notices, self.may_exceed_storage).await?;
        if self.sends_for_refit {
            self.call.app.refit_later(league);
        }
        Ok(())
    }

    /// Does all but commit, so that the transaction can go on to another league.
    pub(crate) async fn finish(mut self) -> Result<Transaction> {
        self.write_out().await?;
        self.call.seal(&mut self.db, self.may_exceed_storage).await?;
        Ok(self.db.leave())
    }

    async fn write_out(&mut self) -> Result<()> {
        if !Arc::ptr_eq(&self.first_rules, self.rules()) {
            self.drop_games_that_no_longer_fit().await?;
        }
        if self.is_stale || self.people.past_changed || !self.appended.is_empty() {
            self.settle().await?;
        }
        self.save_players().await
    }

    async fn save_players(&mut self) -> Result<()> {
        self.check_room_for_newcomers()?;
        let changed = self.people.take_changed();
        let players = changed.iter().filter_map(|&id| self.people.roster().get(id)).collect_vec();
        Ok(self.db.put_players(&players).await?)
    }
}

impl Call {
    /// Commits a change to a league, and then sends its notices. One that needs no session ends here too.
    pub(crate) async fn commit(
        &self,
        mut db: OpenLeague,
        notices: &Notices,
        may_exceed_storage: bool,
    ) -> Result<()> {
        let has_posts = notices.file(&mut db, self).await?;
        self.seal(&mut db, may_exceed_storage).await?;
        let league = db.league().id;
        db.commit().await?;
        if has_posts {
            self.app.post_later(league);
        }
        Ok(())
    }

    /// Marks the league as changed, unless it is too full or nobody waits for the change any more.
    async fn seal(&self, db: &mut OpenLeague, may_exceed_storage: bool) -> Result<()> {
        if !may_exceed_storage {
            self.check_storage(db).await?;
        }
        draw_version(db).await?;
        self.host.interest.check()
    }
}
