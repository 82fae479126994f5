//! Whole leagues as JSON, out and in again. Links and the webhook are secrets, and stay behind.

use std::collections::HashSet;

use evenmatch_import::{file, name};
use evenmatch_league::{Evening, Game, Player, Record, Seconds, Settings, Vote};
use evenmatch_store::{Access, OpenLeague};
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::derived::Stale;
use crate::directory::{MAX_PLAYERS, checked_name};
use crate::error::message;
use crate::session::{Session, enter};
use crate::{App, Error, Imported, LeagueId, LeagueView, Message, Result, blocking, leagues};

const FORMAT: &str = "evenmatch-leagues";
const VERSION: u32 = 1;
/// Leaves room to count on from any number in an export.
const MAX_COUNT: u32 = 1_000_000_000;

#[derive(Serialize, Deserialize)]
struct Export<L> {
    format: String,
    version: u32,
    leagues: L,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LeagueExport {
    pub(crate) name: String,
    pub(crate) created_at: Seconds,
    pub(crate) settings: Settings,
    pub(crate) players: Vec<Player>,
    pub(crate) matches: Vec<Record>,
    pub(crate) votes: Vec<Vote>,
    pub(crate) evening: Evening,
}

/// Whether a file is what [`App::export`] writes.
pub fn is_export(bytes: &[u8]) -> bool {
    // Windows PowerShell saves redirected output as UTF-16.
    let start = file::decode(&bytes[..bytes.len().min(512)]);
    start.trim_start().starts_with('{') && start.contains(&format!("\"{FORMAT}\""))
}

pub(crate) fn read(bytes: &[u8]) -> std::result::Result<Vec<LeagueExport>, Message> {
    let decoded;
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{FEFF}'),
        Err(_) => {
            decoded = file::decode(bytes);
            &decoded
        }
    };
    let unreadable = |error: serde_json::Error| message!("bad-export", detail = &error);
    if serde_json::from_str::<Export<serde::de::IgnoredAny>>(text).map_err(unreadable)?.version > VERSION {
        return Err(message!("newer-export"));
    }
    let leagues = serde_json::from_str::<Export<Vec<LeagueExport>>>(text).map_err(unreadable)?.leagues;
    match leagues.iter().find_map(LeagueExport::fault) {
        Some(detail) => Err(message!("bad-export", detail)),
        None => Ok(leagues),
    }
}

impl LeagueExport {
    async fn of(db: &mut OpenLeague) -> Result<Self> {
        let league = db.league().clone();
        Ok(Self {
            name: league.name,
            created_at: league.created_at,
            settings: league.settings,
            players: db.roster().await?.players().to_vec(),
            matches: db.matches_during(Seconds::MIN..Seconds::MAX).await?,
            votes: db.votes(None).await?,
            evening: db.evening().await?,
        })
    }

    /// The part of the JSON that breaks what the rest of the program relies on, if any does.
    fn fault(&self) -> Option<&'static str> {
        let ids: HashSet<_> = self.players.iter().map(|player| player.id).collect();
        let numbers: HashSet<_> = self.matches.iter().map(|record| record.number).collect();
        let is_time = |seconds| Timestamp::from_second(seconds).is_ok();
        let is_word = |text: &String| text.len() <= 200 && text.bytes().all(|byte| byte.is_ascii_graphic());
        let is_name = |text: &str| checked_name(text).is_ok_and(|name| name == text);
        let is_game = |game: &Game| {
            let words_are_names = game
                .seats()
                .flat_map(|seat| seat.role.as_deref().into_iter().chain(seat.champion()))
                .all(|word| !word.contains(char::is_control));
            is_time(game.played_at)
                && words_are_names
                && game.teams.len() >= 2
                && game.seats().all(|seat| ids.contains(&seat.player))
        };
        let is_record = |record: &Record| {
            (1..MAX_COUNT).contains(&record.number)
                && record.versions().all(is_game)
                && (record.void || (record.game.check().is_ok() && record.last_step().is_some()))
                && record.trail.iter().all(|revision| (1..MAX_COUNT).contains(&revision.step))
        };
        let names = || self.players.iter().flat_map(Player::names);
        let keys = || self.matches.iter().flat_map(|record| &record.keys);
        let seasons = &self.settings.seasons;
        let here = self.evening.present.iter().map(|own| own.player);
        let checks = [
            ("players[].id", ids.len() == self.players.len() && ids.iter().all(|id| id.0 < MAX_PLAYERS)),
            ("players[].name", names().all(is_name) && names().map(name::key).all_unique()),
            ("matches[]", numbers.len() == self.matches.len() && self.matches.iter().all(is_record)),
            ("matches[].keys", keys().all(is_word) && keys().all_unique()),
            ("votes[]", self.votes.iter().all(|vote| numbers.contains(&vote.number) && is_word(&vote.voter))),
            (
                "seasons[]",
                seasons.is_sorted_by_key(|own| own.starts_at) && seasons.iter().all(|own| is_name(&own.name)),
            ),
            (
                "evening",
                is_time(self.evening.active_at)
                    && self.evening.proposals < MAX_COUNT
                    && here.clone().all_unique()
                    && { here }.all(|id| ids.contains(&id)),
            ),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(part, _)| part)
    }
}

impl App {
    /// One league or, for `None`, all of them, as JSON.
    pub async fn export(&self, league: Option<LeagueId>) -> Result<String> {
        let mut transaction = self.store.begin(Access::Read).await?;
        let ids = match league {
            Some(id) => vec![id],
            None => transaction.leagues().await?.iter().map(|league| league.id).collect(),
        };
        let mut leagues = Vec::new();
        for id in ids {
            let mut db = enter(transaction, id).await?;
            leagues.push(LeagueExport::of(&mut db).await?);
            transaction = db.leave();
        }
        drop(transaction);
        let export = Export { format: FORMAT.to_owned(), version: VERSION, leagues };
        Ok(blocking(move || serde_json::to_string(&export).expect("an export is plain data") + "\n").await)
    }

    /// Restores every league of an export under its own name, all or none. This can create leagues,
    /// so it is not for someone who holds a link to one.
    pub async fn restore_export(&self, bytes: Vec<u8>) -> Result<Vec<(LeagueView, Imported)>> {
        self.restore_leagues(blocking(move || read(&bytes)).await.map_err(Error::BadInput)?).await
    }

    pub(crate) async fn restore_leagues(
        &self,
        exports: Vec<LeagueExport>,
    ) -> Result<Vec<(LeagueView, Imported)>> {
        let (mut transaction, mut restored) = (self.store.begin(Access::Write).await?, Vec::new());
        for export in exports {
            let namesake = transaction
                .leagues()
                .await?
                .into_iter()
                .find(|own| name::key(&own.name) == name::key(&export.name));
            let mut session = match namesake {
                Some(league) => Session::new(enter(transaction, league.id).await?).await?,
                None => {
                    leagues::create(transaction, &export.name, &Settings::default(), Timestamp::UNIX_EPOCH)
                        .await?
                }
            };
            let report = session.restore(export).await?;
            restored.push((LeagueView::of(session.db.league())?, report));
            transaction = session.finish().await?;
        }
        transaction.commit().await?;
        Ok(restored)
    }
}

impl Session {
    /// Fills an empty league. One that has all of the export already is left as it is.
    pub(crate) async fn restore(&mut self, export: LeagueExport) -> Result<Imported> {
        if !self.people.roster().players().is_empty() {
            return self.compare(&export).await;
        }
        let report = Imported {
            matches_added: export.matches.len(),
            last_match: export.matches.iter().map(|record| record.number).max(),
            players_added: export.players.iter().filter(|player| !player.is_deleted()).count(),
            ..Imported::default()
        };
        self.set_settings(export.settings).await?;
        self.db.set_created_at(export.created_at).await?;
        export
            .players
            .into_iter()
            .sorted_by_key(|player| player.id)
            .for_each(|player| self.people.put(player));
        if let Some(proposal) = &export.evening.proposal
            && (proposal.chosen >= proposal.seatings.len()
                || proposal.table(&self.rules, self.people.roster()).is_err()
                || !proposal.players().all(|id| self.people.roster().get(id).is_some()))
        {
            return Err(Error::BadInput(message!("bad-export", detail = "evening.proposal")));
        }
        self.db.set_evening(&export.evening).await?;
        self.db.put_votes(export.votes).await?;
        self.db.add_matches(&export.matches).await?;
        self.stale = Stale::Everything;
        Ok(report)
    }

    async fn compare(&mut self, export: &LeagueExport) -> Result<Imported> {
        let origin = |record: &Record| (record.number, record.trail.first().map(|revision| revision.at));
        let own: HashSet<_> =
            self.db.matches_during(Seconds::MIN..Seconds::MAX).await?.iter().map(origin).collect();
        let has_player = |player: &Player| {
            let erased = self.people.roster().get(player.id).is_some_and(Player::is_deleted);
            erased || player.names().any(|name| self.people.exact(name).is_some())
        };
        let is_same_league = self.db.league().created_at == export.created_at
            && export.matches.iter().all(|record| own.contains(&origin(record)))
            && export.players.iter().all(has_player);
        if !is_same_league {
            return Err(Error::Conflict(message!("league-not-empty", name = &self.db.league().name)));
        }
        Ok(Imported { repeats: export.matches.len(), ..Imported::default() })
    }
}
