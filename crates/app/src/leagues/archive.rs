//! Whole leagues, out and in again.

use std::collections::HashSet;
use std::sync::Arc;

use evenmatch_import::name;
use evenmatch_league::cup::Cup;
use evenmatch_league::{Event, Game, Player, Record, Roster, Seat, Seconds, Settings};
use evenmatch_ops::names::checked_name;
use evenmatch_ops::{Document, group};
use evenmatch_store::export::{self, Archive, ExportError};
use evenmatch_store::{Access, Transaction};
use evenmatch_words::{Result, problem};
use itertools::Itertools;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::create::create;
use super::{CreatedLeague, settings};
use crate::cups::MAX_CUPS;
use crate::derived::Rehearsal;
use crate::import::Size;
use crate::note::note;
use crate::people::MAX_PLAYERS;
use crate::session::{Session, enter};
use crate::{Actor, Call, Imported, Operation, Privilege, blocking};

/// Leaves room to count on from any number in an export.
const MAX_COUNT: u32 = 1_000_000_000;

/// Writes every league that the caller organises as JSON.
pub struct ExportAll;

impl Operation for ExportAll {
    type Output = String;

    async fn run(self, call: Call) -> Result<String> {
        let mut transaction = call.app.store.begin(Access::Read).await?;
        let leagues = call.actor.leagues(&mut transaction).await?;
        let mut archives = Vec::new();
        for (id, _) in leagues.into_iter().filter(|(_, privilege)| *privilege == Privilege::Organiser) {
            let mut db = enter(transaction, id).await?;
            archives.push(db.archive().await?);
            transaction = db.leave();
        }
        drop(transaction);
        Ok(blocking(move || export::write(archives)).await)
    }
}

/// Restores every league of an export under its own name, all or none. For the database's owner, a league
/// of that name is filled if it is empty. A visitor always gets new leagues.
pub struct Restore {
    /// The export.
    pub export: Document,
    /// Only says what it would do.
    pub dry_run: bool,
}

/// What restoring an export did.
#[derive(Serialize, ToSchema)]
pub struct Restored {
    /// In the export's order.
    pub leagues: Vec<RestoredLeague>,
}

/// One league of an export.
#[derive(Serialize, ToSchema)]
pub struct RestoredLeague {
    /// The league.
    #[serde(flatten)]
    pub created: CreatedLeague,
    /// What went into it.
    pub imported: Imported,
}

impl Operation for Restore {
    type Output = Restored;

    async fn run(self, call: Call) -> Result<Restored> {
        call.app.check_room(&call.actor, 1).await?;
        let mut size = Size::new(call.host.limits.import_seats);
        let archives = blocking(move || read_export(&self.export, &mut size)).await?;
        call.app.check_room(&call.actor, archives.len()).await?;
        let (transaction, mut restored) =
            restore_each(archives, matches!(call.actor, Actor::Owner), &call).await?;
        if self.dry_run {
            restored.leagues.iter_mut().for_each(|league| league.imported.written = false);
        } else {
            transaction.commit().await?;
        }
        Ok(restored)
    }
}

/// With `into_namesakes`, a league that has an archive's name is meant, and otherwise a new one.
pub(super) async fn restore_all(
    archives: Vec<Archive>,
    into_namesakes: bool,
    call: &Call,
) -> Result<Restored> {
    let (transaction, restored) = restore_each(archives, into_namesakes, call).await?;
    transaction.commit().await?;
    Ok(restored)
}

async fn restore_each(
    archives: Vec<Archive>,
    into_namesakes: bool,
    call: &Call,
) -> Result<(Transaction, Restored)> {
    let mut rehearsed = Vec::new();
    for archive in archives {
        rehearsed.push(call.rehearse_archive(archive).await?);
    }
    let mut transaction = call.app.store.begin(Access::Write).await?;
    let mut leagues = Vec::new();
    for (archive, rehearsal) in rehearsed {
        let existing = if into_namesakes { transaction.leagues().await? } else { Vec::new() };
        let mut session = match existing
            .iter()
            .find(|league| name::key(&league.name) == name::key(&archive.name))
        {
            Some(league) => Session::new(enter(transaction, league.id).await?, call).await?,
            None => create(transaction, &archive.name, into_namesakes, &Settings::default(), call).await?,
        };
        let imported = session.restore(archive, rehearsal).await?;
        leagues.push(RestoredLeague { created: session.hand_over().await?, imported });
        transaction = session.finish().await?;
    }
    Ok((transaction, Restored { leagues }))
}

/// An export's leagues, checked.
pub(crate) fn read_export(file: &Document, size: &mut Size) -> Result<Vec<Archive>> {
    if group::is_group(&file.bytes) {
        return Err(group::is_no_backup(file));
    }
    size.add_unread_export(&file.bytes)?;
    let archives = export::read(&file.bytes).map_err(|error| match error {
        ExportError::Unreadable(detail) => problem!(BadExport, detail).about(&file.name),
        ExportError::Newer => problem!(NewerExport).about(&file.name),
    })?;
    archives.iter().try_for_each(|archive| size.add_matches_of(archive))?;
    match archives.iter().find_map(fault) {
        Some(detail) => Err(problem!(BadExport, detail).about(&file.name)),
        None => Ok(archives),
    }
}

/// The part of the JSON that breaks what the rest of the program relies on, if any does.
fn fault(archive: &Archive) -> Option<&'static str> {
    let ids: HashSet<_> = archive.players.iter().map(|player| player.id).collect();
    let numbers: HashSet<_> = archive.matches.iter().map(|record| record.number).collect();
    let is_time = |seconds| Timestamp::from_second(seconds).is_ok();
    let is_word = |text: &String| text.len() <= 200 && text.bytes().all(|byte| byte.is_ascii_graphic());
    let is_name = |text: &str| checked_name(text).is_ok_and(|name| name == text);
    let is_game = |game: &Game| {
        let words_are_names = game.seats().flat_map(words_of).all(|word| !word.contains(char::is_control));
        is_time(game.played_at)
            && words_are_names
            && game.teams.len() >= 2
            && game.seats().all(|seat| ids.contains(&seat.player))
    };
    let is_record = |record: &Record| {
        (1..MAX_COUNT).contains(&record.number)
            && record.versions().all(is_game)
            && record
                .trail
                .iter()
                .flat_map(|revision| &revision.note)
                .all(|note| !note.contains(char::is_control))
            && (record.void || (record.game.check().is_ok() && record.last_step().is_some()))
            && record.trail.iter().all(|revision| (1..MAX_COUNT).contains(&revision.step))
    };
    let names = || archive.players.iter().flat_map(Player::names);
    let keys = || archive.matches.iter().flat_map(|record| &record.keys);
    let revisions = archive.matches.iter().flat_map(|record| &record.trail);
    let mut former_keys = revisions.flat_map(|revision| revision.keys.iter().flatten());
    let seasons = &archive.settings.seasons;
    let is_event = |event: &Event| {
        is_time(event.active_at)
            && event.id.0.max(event.offers).max(event.ids_taken) < MAX_COUNT
            && event.is_sound(|id| ids.contains(&id))
    };
    let is_cup = |cup: &Cup| {
        let mut names = cup.teams.iter().map(|team| &team.name).chain([&cup.name]);
        is_time(cup.created_at)
            && cup.id.0.max(cup.revision) < MAX_COUNT
            && names.all(|name| name.is_empty() || is_name(name))
            && cup.games.iter().flat_map(|game| &game.champions).all(|champion| is_name(champion))
            && cup.matches().iter().all(|number| numbers.contains(number))
            && cup.is_sound(|id| ids.contains(&id))
    };
    let mut event_ids =
        archive.events.iter().map(|event| event.id).chain(archive.cups.iter().map(|cup| cup.id));
    let checks = [
        ("players[].id", ids.len() == archive.players.len() && ids.iter().all(|id| id.0 < MAX_PLAYERS)),
        ("players[].name", names().all(is_name) && names().map(name::key).all_unique()),
        ("matches[]", numbers.len() == archive.matches.len() && archive.matches.iter().all(is_record)),
        ("matches[].keys", keys().all(is_word) && keys().all_unique() && former_keys.all(is_word)),
        ("votes[]", archive.votes.iter().all(|vote| numbers.contains(&vote.number) && is_word(&vote.voter))),
        (
            "seasons[]",
            seasons.is_sorted_by_key(|season| season.starts_at)
                && seasons.iter().all(|season| is_name(&season.name)),
        ),
        ("events[]", archive.events.iter().all(is_event) && archive.events.is_sorted_by(|a, b| a.id < b.id)),
        (
            "cups[]",
            archive.cups.len() <= MAX_CUPS as usize
                && archive.cups.iter().all(is_cup)
                && event_ids.all_unique(),
        ),
    ];
    checks.into_iter().find(|(_, holds)| !holds).map(|(part, _)| part)
}

fn words_of(seat: &Seat) -> impl Iterator<Item = &str> {
    let statistics = seat.performance.iter().flat_map(|performance| performance.stats.keys());
    seat.role.as_deref().into_iter().chain(seat.champion()).chain(statistics.map(String::as_str))
}

impl Call {
    /// Replays an archive before the lock is taken. Its settings are refused later, if they must be.
    pub(crate) async fn rehearse_archive(
        &self,
        mut archive: Archive,
    ) -> Result<(Archive, Option<Rehearsal>)> {
        self.check_archive_size(&archive)?;
        if settings::check(&archive.settings).is_err() {
            return Ok((archive, None));
        }
        let roster = Arc::new(Roster::new(archive.players.clone()));
        let (rehearsal, matches) =
            Rehearsal::of(archive.settings.clone(), roster, archive.matches, self.host.interest.clone())
                .await?;
        archive.matches = matches;
        Ok((archive, Some(rehearsal)))
    }

    fn check_archive_size(&self, archive: &Archive) -> Result<()> {
        self.check_match_count(archive.matches.len())?;
        self.check_player_count(archive.players.iter().map(|player| player.id.0 + 1).max().unwrap_or(0))
    }
}

impl Session {
    /// Fills an empty league. One that has all of the archive already is left as it is.
    pub(crate) async fn restore(
        &mut self,
        archive: Archive,
        rehearsal: Option<Rehearsal>,
    ) -> Result<Imported> {
        if !self.people.roster().players().is_empty() {
            return self.compare(&archive).await;
        }
        self.call.check_archive_size(&archive)?;
        let numbers = archive.matches.iter().map(|record| record.number).collect_vec();
        let members = archive.players.iter().filter(|player| !player.is_deleted());
        let report = Imported::restored(&numbers, members.count(), 0);
        self.set_settings(archive.settings).await?;
        self.db.set_created_at(archive.created_at).await?;
        for player in archive.players.into_iter().sorted_by_key(|player| player.id) {
            self.people.put(player);
        }
        for event in &archive.events {
            if event.offer.is_some() && self.board(event).is_err() {
                return Err(problem!(BadExport, detail = "events[].offer"));
            }
            self.db.put_evening(event, None).await?;
        }
        for cup in &archive.cups {
            self.db.put_cup(cup).await?;
        }
        self.db.put_votes(archive.votes).await?;
        self.db.add_matches(&archive.matches).await?;
        self.is_stale = true;
        self.rehearsal = rehearsal;
        Ok(report)
    }

    async fn compare(&mut self, archive: &Archive) -> Result<Imported> {
        let origin = |record: &Record| {
            (record.number, record.trail.first().map(|revision| revision.at), record.first_game().played_at)
        };
        let matches = self.db.matches_during(Seconds::MIN..Seconds::MAX).await?;
        let known: HashSet<_> = matches.iter().map(origin).collect();
        let has_player = |player: &Player| {
            let erased = self.people.roster().get(player.id).is_some_and(Player::is_deleted);
            erased || player.names().any(|name| self.people.exact(name).is_some())
        };
        let is_same_league = self.db.league().created_at == archive.created_at
            && archive.matches.iter().all(|record| known.contains(&origin(record)))
            && archive.players.iter().all(has_player);
        if !is_same_league {
            return Err(problem!(LeagueNotEmpty, name = self.db.league().name));
        }
        let by_number = |record: &&Record| record.number;
        let is_unchanged =
            matches.iter().sorted_by_key(by_number).eq(archive.matches.iter().sorted_by_key(by_number))
                && self
                    .people
                    .roster()
                    .players()
                    .iter()
                    .eq(archive.players.iter().sorted_by_key(|player| player.id));
        let mut report = Imported::restored(&[], 0, archive.matches.len());
        report
            .notes
            .extend((!is_unchanged).then(|| note!("changed-since-backup", name = self.db.league().name)));
        Ok(report)
    }
}
