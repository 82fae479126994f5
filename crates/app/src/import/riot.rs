//! Replays, matches and timelines from Riot.

use std::collections::HashMap;

use evenmatch_import::riot::{self, Laning, Mode, RiotFile, Side};
use evenmatch_league::{Game, Lead, MatchNumber, Outcome, Performance, Record, Seat, Source, Team};
use evenmatch_ops::Describe;
use evenmatch_words::{Action, Result};
use itertools::Itertools;

use super::pairing::{self, Expected, Links, SAME_NIGHT};
use super::{Batch, LinkSuggestion, Linking};
use crate::note::note;
use crate::session::Session;
use crate::{Note, timestamp};

const ID_KEY: &str = "riot:";

/// A game, and the name of its file.
type Found = (riot::Game, String);

/// Riot's id, if the file has it, and the scoreboard's digest, which a renamed replay still has.
fn keys_of(game: &riot::Game) -> (Option<String>, String) {
    (
        game.id.as_ref().map(|id| format!("{ID_KEY}{}", id.number)),
        format!("scoreboard:{}", game.fingerprint()),
    )
}

impl Session {
    pub(super) async fn import_riot(
        &mut self,
        files: Vec<(RiotFile, String)>,
        linking: Linking,
        batch: &mut Batch,
    ) -> Result<()> {
        let games = self.games_that_count(files, batch);
        if games.is_empty() {
            return Ok(());
        }
        let keys = games
            .iter()
            .map(|(game, _)| keys_of(game))
            .flat_map(|(id, scoreboard)| id.into_iter().chain([scoreboard]));
        let mut known = self.db.find_keys(keys.collect()).await?;
        let new_games =
            || games.iter().map(|(game, _)| game).filter(|game| !known.contains_key(&keys_of(game).1));

        let (mut expected, mut links) = (Vec::new(), Links::new());
        if linking != Linking::Ignore {
            self.link_namesakes(&new_games().collect_vec(), batch)?;
            expected = self.expected(&games, batch).await?;
            links = pairing::suggest(new_games(), &expected, &self.people);
        }
        for (riot_id, id) in links.values().sorted_by_key(|(_, id)| *id) {
            if linking == Linking::Accept {
                self.link(*id, riot_id).await?;
                batch.report.notes.push(note!(
                    "taken-for",
                    name = riot_id,
                    player = self.people.roster().name(*id)
                ));
            } else {
                batch
                    .report
                    .suggestions
                    .push(LinkSuggestion { player: self.people.reference(*id), riot_id: riot_id.clone() });
            }
        }

        for (game, file) in &games {
            let (id, scoreboard) = keys_of(game);
            let keys =
                id.iter().chain([&scoreboard]).filter(|key| !known.contains_key(*key)).cloned().collect_vec();
            let number = if let Some(number) = self.same_game(id.as_ref(), &scoreboard, &known, batch).await?
            {
                batch.report.repeats += 1;
                self.add_timeline(number, game, keys.clone(), batch).await?;
                number
            } else {
                let like = pairing::claim(game, &mut expected, &self.people, &links, games.len() == 1);
                let has_strangers =
                    game.players.iter().any(|player| self.people.exact(&player.name).is_none());
                if let Some(number) = like.as_ref().and_then(|like| like.recorded).filter(|_| has_strangers) {
                    batch.report.skipped.push(
                        note!(RECORD_WORDS, "held-back", number)
                            .with(Action::IgnoreLinks.among(["ignore"]))
                            .about(file),
                    );
                    continue;
                }
                self.take_game(game, like.filter(|_| !has_strangers), keys.clone(), batch).await?
            };
            known.extend(keys.into_iter().map(|key| (key, number)));
        }
        Ok(())
    }

    /// In the order of play, as far as that is known, and with their timelines attached.
    fn games_that_count(&self, files: Vec<(RiotFile, String)>, batch: &mut Batch) -> Vec<Found> {
        let (mut games, mut timelines) = (Vec::new(), Vec::new());
        for (file, name) in files {
            batch.report.skipped.extend(
                file.skipped
                    .iter()
                    .map(|skipped| Note { code: "skipped-game", text: skipped.describe() }.about(&name)),
            );
            games.extend(file.games.into_iter().map(|game| (game, name.clone())));
            timelines.extend(file.timelines.into_iter().map(|timeline| (timeline, name.clone())));
        }
        for (timeline, name) in timelines {
            if let Err(fault) = timeline.attach(games.iter_mut().map(|(game, _)| game)) {
                batch
                    .report
                    .skipped
                    .push(Note { code: "skipped-timeline", text: fault.describe() }.about(&name));
            }
        }
        let other_mode =
            games.extract_if(.., |(game, _)| game.mode == Mode::Aram && self.rules().name != "aram");
        batch
            .report
            .skipped
            .extend(other_mode.map(|(_, name)| note!(RECORD_WORDS, "aram-elsewhere").about(&name)));
        games.sort_by_key(|(game, _)| {
            (game.started.unwrap_or(timestamp(batch.now)), game.id.as_ref().map_or(u64::MAX, |id| id.number))
        });
        games
    }

    /// `Name#TAG` is the player called `Name`, if that player has no Riot ID and no rival claim.
    fn link_namesakes(&mut self, games: &[&riot::Game], batch: &mut Batch) -> Result<()> {
        let names = games.iter().flat_map(|game| &game.players).map(|player| &player.name).unique();
        let claims =
            names.filter_map(|name| Some((self.people.exact(name).or(self.people.namesake(name))?, name)));
        for (id, names) in claims.into_group_map().into_iter().sorted() {
            if let [name] = names[..]
                && self.people.exact(name).is_none()
            {
                self.people.add_alias(id, name)?;
                batch.report.notes.push(note!("taken-for", name, player = self.people.roster().name(id)));
            }
        }
        Ok(())
    }

    /// The results entered by hand around these games, oldest first, then the teams on offer.
    async fn expected(&mut self, games: &[Found], batch: &Batch) -> Result<Vec<Expected>> {
        let times =
            games.iter().map(|(game, _)| game.started.map_or(batch.now, |started| started.as_second()));
        let (first, last) = times.minmax().into_option().unwrap_or_default();
        let records = self.db.matches_during(first - SAME_NIGHT..last + SAME_NIGHT).await?;
        let entered = records.into_iter().filter(|record| {
            !record.void && record.game.source == Source::Entered && record.game.teams.len() == 2
        });
        let mut expected =
            entered.map(|record| Expected { game: record.game, recorded: Some(record.number) }).collect_vec();
        expected
            .extend(self.awaited_games().await?.into_iter().map(|game| Expected { game, recorded: None }));
        Ok(expected)
    }

    /// The match that the league already has for a game. Two ids are two games, however alike.
    async fn same_game(
        &mut self,
        id: Option<&String>,
        scoreboard: &str,
        known: &HashMap<String, MatchNumber>,
        batch: &Batch,
    ) -> Result<Option<MatchNumber>> {
        match (id.map(|id| known.get(id)), known.get(scoreboard)) {
            (Some(Some(&number)), _) | (None, Some(&number)) => Ok(Some(number)),
            (Some(None), Some(&number)) => {
                let has_id =
                    self.pending(number, batch).await?.keys.iter().any(|key| key.starts_with(ID_KEY));
                Ok((!has_id).then_some(number))
            }
            (_, None) => Ok(None),
        }
    }

    /// A match as this import has left it so far.
    async fn pending(&mut self, number: MatchNumber, batch: &Batch) -> Result<Record> {
        match batch.added.iter().rev().chain(&batch.changed).find(|record| record.number == number) {
            Some(record) => Ok(record.clone()),
            None => self.record(number).await,
        }
    }

    /// Gives a match what a second copy of it knows: its id, its laning and any missing roles.
    async fn add_timeline(
        &mut self,
        number: MatchNumber,
        copy: &riot::Game,
        keys: Vec<String>,
        batch: &mut Batch,
    ) -> Result<()> {
        let mut record = self.pending(number, batch).await?;
        let mut game = record.game.clone();
        for player in copy.players.iter().filter(|player| player.at_10.is_some()) {
            let (id, new) = (self.people.exact(&player.name), performance(player, copy));
            if let Some(seat) = game.seats_mut().find(|seat| Some(seat.player) == id) {
                seat.role = seat.role.take().or_else(|| self.role_of(player));
                let old = seat.performance.get_or_insert_default();
                (old.at_10, old.at_15) = (old.at_10.or(new.at_10), old.at_15.or(new.at_15));
            }
        }
        if game != record.game || !keys.is_empty() {
            record.keys.extend(keys);
            batch.complete(record, game);
        }
        Ok(())
    }

    /// Adds a game or, if its result was entered by hand, gives that match the scoreboard.
    async fn take_game(
        &mut self,
        found: &riot::Game,
        like: Option<Expected>,
        keys: Vec<String>,
        batch: &mut Batch,
    ) -> Result<MatchNumber> {
        let mut teams = Vec::new();
        for side in Side::BOTH {
            let mut seats = Vec::new();
            for player in found.team(side).sorted_by_key(|player| player.role) {
                let id =
                    self.people.exact(&player.name).map_or_else(|| self.people.create(&player.name), Ok)?;
                seats.push(Seat {
                    performance: Some(Box::new(performance(player, found))),
                    ..Seat::new(id, self.role_of(player))
                });
            }
            teams.push(Team::new(if found.winner == side { 1 } else { 2 }, seats));
        }
        let played_at = found.started.map_or(batch.now, |started| started.as_second());
        let mut game = Game {
            undated: found.started.is_none() && like.is_none(),
            first_side: Some(0),
            duration: found.duration.as_secs().try_into().ok(),
            forecast: like.as_ref().and_then(|like| like.game.forecast),
            ..Game::new(played_at, Source::Riot, teams)
        };
        self.stamp_fits(&mut game);
        let Some(number) = like.and_then(|like| like.recorded) else { return Ok(batch.add(game, keys)) };
        let mut record = self.record(number).await?;
        keep_what_was_entered(&mut game, &record.game);
        record.keys.extend(keys);
        batch.complete(record, game);
        Ok(number)
    }

    fn role_of(&self, player: &riot::Player) -> Option<String> {
        player
            .role
            .map(|role| role.key())
            .filter(|role| self.rules().role_id(role).is_some())
            .map(str::to_owned)
    }
}

/// What a replay does not have stays as it was entered: the time, the scores and further statistics.
fn keep_what_was_entered(game: &mut Game, entered: &Game) {
    game.played_at = entered.played_at;
    for team in &mut game.teams {
        // The result is the same, whichever sides the teams sat on.
        let won = team.rank == 1;
        let same = entered
            .teams
            .iter()
            .zip(entered.outcomes())
            .find(|(_, outcome)| (*outcome == Outcome::Win) == won);
        team.score = same.and_then(|(team, _)| team.score);
    }
    for seat in game.seats_mut() {
        let before = entered.find(seat.player).and_then(|(_, seat)| seat.performance.as_ref());
        if let Some((line, before)) = seat.performance.as_mut().zip(before) {
            line.stats.clone_from(&before.stats);
        }
    }
}

impl Batch {
    fn complete(&mut self, mut record: Record, game: Game) {
        if let Some(index) = record.number.checked_sub(self.first_number) {
            self.added[index as usize] = Record { game, ..record };
            return;
        }
        if game != record.game {
            if record.last_step() == Some(self.step) {
                record.game = game;
            } else {
                record.correct(game, self.step, self.now, None);
                self.report.completed.push(record.number);
            }
        }
        self.changed.retain(|other| other.number != record.number);
        self.changed.push(record);
    }
}

fn performance(player: &riot::Player, game: &riot::Game) -> Performance {
    let opponent = game
        .players
        .iter()
        .find(|other| other.side != player.side && other.role.is_some() && other.role == player.role);
    let lead = |at: fn(&riot::Player) -> Option<Laning>| {
        let (own, other) = (at(player)?, at(opponent?)?);
        let over = |figure: fn(Laning) -> u32| i64::from(figure(own)) - i64::from(figure(other));
        Some(Lead { gold: over(|at| at.gold), xp: over(|at| at.xp), cs: over(|at| at.cs) })
    };
    Performance {
        champion: player.champion.as_ref().map(|champion| champion.name().to_owned()),
        kills: Some(player.kills),
        deaths: Some(player.deaths),
        assists: Some(player.assists),
        cs: player.cs,
        gold: player.gold,
        damage: player.damage,
        vision: player.vision,
        at_10: lead(|player| player.at_10),
        at_15: lead(|player| player.at_15),
        ..Performance::default()
    }
}
