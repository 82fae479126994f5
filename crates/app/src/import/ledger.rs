//! The league's games as an import has left them so far, and saving what it has done to them.

use std::collections::BTreeSet;

use evenmatch_league::{DAY, Game, MatchNumber, PlayerId, Record, Seconds, Source};
use evenmatch_reconcile::{Known, NoStrangers, Overlay, State};
use evenmatch_store::Page;
use evenmatch_words::Result;
use itertools::Itertools;

use super::answers::Target;
use super::games::Reports;
use super::keys::{Holders, is_replay_key, is_row_key, stem};
use crate::Note;
use crate::note::note;
use crate::session::Session;
use crate::steps::Journal;

/// A replay has no date, and is compared with this many of the latest matches.
const RECENT_MATCHES: u32 = 500;
/// Riot's JSON is compared with the matches this near to its date.
const NEAR: Seconds = 15 * DAY;

/// Its games are indexed as [`Self::known`] lists them: the awaited games, and then the records.
pub(super) struct Ledger {
    /// Each with whether it is awaited still.
    awaited: Vec<(Game, bool)>,
    /// The league's in the order of play, and then those that the import adds.
    records: Vec<Record>,
    holders: Holders,
    /// How many of the records are the league's.
    stored: usize,
    /// Places among the records.
    changed: BTreeSet<usize>,
    /// For each added record, its number in the plan and the game that the evening is to count for it.
    added: Vec<(usize, Option<Game>)>,
    /// Those who lost a seat in a match from a sheet, with the step that brought that in.
    unseated: Vec<(PlayerId, u32)>,
    first_number: MatchNumber,
    step: u32,
    now: Seconds,
}

/// What an import does to the league's matches.
pub(super) struct Entries {
    pub(super) added: Vec<Record>,
    pub(super) revised: Vec<Record>,
    /// Those that only get other keys.
    rekeyed: Vec<Record>,
    /// For each added one, the game that the evening is to count for it.
    in_evening: Vec<Option<Game>>,
    unseated: Vec<(PlayerId, u32)>,
}

impl Ledger {
    pub(super) fn known(&self) -> Vec<Known<'_>> {
        let awaited = self.awaited.iter().map(|(game, is_awaited)| Known {
            game,
            state: if *is_awaited { State::Awaited } else { State::Void },
            origin: 0,
            entered_at: game.played_at,
            has_replay: false,
            has_row: false,
            began_as_replay: false,
        });
        let recorded = self.records.iter().map(|record| Known {
            game: &record.game,
            state: if record.void { State::Void } else { State::Counted },
            origin: record.first_step(),
            entered_at: record.trail.first().map_or(0, |revision| revision.at),
            has_replay: record.keys.iter().any(|key| is_replay_key(key)),
            has_row: record.first_game().source == Source::Sheet
                || record.keys.iter().any(|key| is_row_key(key)),
            began_as_replay: record.first_game().source == Source::Riot && record.game.forecast.is_none(),
        });
        awaited.chain(recorded).collect()
    }

    /// `None` for an awaited game.
    pub(super) fn record(&self, index: usize) -> Option<&Record> {
        self.records.get(index.checked_sub(self.awaited.len())?)
    }

    /// The league's own, each with its index.
    pub(super) fn stored(&self) -> impl Iterator<Item = (usize, &Record)> {
        (self.awaited.len()..).zip(&self.records[..self.stored])
    }

    pub(super) fn game(&self, index: usize) -> &Game {
        self.record(index).map_or_else(|| &self.awaited[index].0, |record| &record.game)
    }

    pub(super) fn holders(&self) -> &Holders {
        &self.holders
    }

    /// Whether a game of these teams awaits its result.
    pub(super) fn awaits(&self, game: &Game) -> bool {
        let has_its_teams = |awaited| Overlay::of(game, awaited, false, &NoStrangers).has_same_teams();
        self.awaited.iter().any(|(awaited, is_awaited)| *is_awaited && has_its_teams(awaited))
    }

    /// What an answer calls a game. The numbers of added matches may change with another answer.
    pub(super) fn target(&self, index: usize) -> Target {
        match index.checked_sub(self.awaited.len()) {
            None => Target::Awaited(index + 1),
            Some(place) if place < self.stored => Target::Match(self.records[place].number),
            Some(place) => Target::Planned(self.added[place - self.stored].0),
        }
    }

    /// The game that an answer names, if it counts or is awaited.
    pub(super) fn find(&self, target: Target) -> Option<usize> {
        let index =
            (0..self.awaited.len() + self.records.len()).find(|&index| self.target(index) == target)?;
        self.record(index).map_or_else(|| self.awaited[index].1, |record| !record.void).then_some(index)
    }

    pub(super) fn last_added(&self) -> Option<MatchNumber> {
        self.records[self.stored..].last().map(|record| record.number)
    }

    /// Where a sheet's games without a date go, and the match that they then come before. They are older than
    /// the league's own record or, in a league that keeps such sheets, than tonight's games.
    pub(super) fn place_for_undated(&self) -> (Seconds, Option<MatchNumber>) {
        let counted = || self.records.iter().filter(|record| !record.void);
        let like = counted().filter(|record| record.game.undated && record.game.source == Source::Sheet);
        let last_like = like.map(|record| record.game.played_at).max();
        let from = last_like.map_or(Seconds::MIN, |last| last.saturating_add(1).max(self.now - DAY));
        let own =
            counted().filter(|record| record.game.source != Source::Sheet && record.game.played_at >= from);
        match own.min_by_key(|record| record.game.played_at) {
            Some(first) => ((first.game.played_at - 1).min(self.now), Some(first.number)),
            None => (self.now, None),
        }
    }

    /// Adds a match. `in_evening` is the game as the evening knows its teams, if it is to count there.
    pub(super) fn add(
        &mut self,
        planned: usize,
        game: Game,
        keys: Vec<String>,
        in_evening: Option<Game>,
    ) -> MatchNumber {
        let number = self.first_number + self.added.len() as u32;
        let index = self.awaited.len() + self.records.len();
        let keys = keys.iter().filter_map(|key| self.holders.give(key, index)).collect();
        self.records.push(Record { keys, ..Record::new(number, game, self.step, self.now) });
        self.added.push((planned, in_evening));
        number
    }

    /// Gives the game.
    pub(super) fn stop_awaiting(&mut self, index: usize) -> Game {
        let (game, is_awaited) = &mut self.awaited[index];
        *is_awaited = false;
        game.clone()
    }

    /// Frees some of a match's keys for other matches. It loses them when it is next revised.
    pub(super) fn release_keys(&mut self, index: usize, which: fn(&str) -> bool) {
        for key in self.records[index - self.awaited.len()].keys.iter().filter(|key| which(key)) {
            self.holders.release(key, index);
        }
    }

    /// Gives a match another game and further keys, and says whether the game differs.
    pub(super) fn revise(&mut self, index: usize, game: Game, new_keys: Vec<String>) -> bool {
        let place = index - self.awaited.len();
        let record = &mut self.records[place];
        let is_own = |key: &&String| self.holders.of(stem(key)).contains(&index);
        let mut keys = record.keys.iter().filter(is_own).cloned().collect_vec();
        keys.extend(new_keys.iter().filter_map(|key| self.holders.give(key, index)));
        let differs = game != record.game;
        if differs || keys != record.keys {
            self.changed.insert(place);
        }
        if record.game.source == Source::Sheet {
            let unseated = record.game.seats().filter(|seat| game.find(seat.player).is_none());
            self.unseated.extend(unseated.map(|seat| (seat.player, record.first_step())));
        }
        if differs && record.last_step() != Some(self.step) {
            record.correct(game, self.step, self.now, None);
        } else {
            record.game = game;
        }
        if place < self.stored && record.last_step() == Some(self.step) {
            record.rekey(keys);
        } else {
            record.keys = keys;
        }
        differs
    }
}

impl Session {
    /// With every match that the files' games could be.
    pub(super) async fn ledger(&mut self, files: &[Reports], step: u32) -> Result<Ledger> {
        let games = || files.iter().flat_map(|file| &file.games);
        let mut records = if games().any(|reported| reported.game.source == Source::Sheet) {
            self.db.matches_during(Seconds::MIN..Seconds::MAX).await?
        } else {
            self.matches_near(files).await?
        };
        records.retain(|record| !record.is_withdrawn());
        let awaited = self.awaited_games().await?.into_iter().map(|game| (game, true)).collect_vec();
        let mut holders = Holders::default();
        for (index, record) in (awaited.len()..).zip(&records) {
            record.keys.iter().for_each(|key| holders.note(key, index));
        }
        Ok(Ledger {
            holders,
            stored: records.len(),
            records,
            awaited,
            changed: BTreeSet::new(),
            added: Vec::new(),
            unseated: Vec::new(),
            first_number: self.db.next_number().await?,
            step,
            now: self.call.now,
        })
    }

    async fn matches_near(&mut self, files: &[Reports]) -> Result<Vec<Record>> {
        let games = || files.iter().flat_map(|file| &file.games);
        if games().next().is_none() {
            return Ok(Vec::new());
        }
        let mut records = self.db.page(Page { before: None, player: None, limit: RECENT_MATCHES }).await?;
        let times = games().filter(|reported| !reported.game.undated).map(|reported| reported.game.played_at);
        if let Some((first, last)) = times.minmax().into_option() {
            records.extend(self.db.matches_during(first - NEAR..last + NEAR).await?);
        }
        let by_key = self.db.find_keys(games().flat_map(|reported| reported.keys.clone()).collect()).await?;
        records.extend(self.db.matches(&by_key.into_values().collect_vec()).await?);
        records.sort_by_key(|record| (record.game.played_at, record.number));
        records.dedup_by_key(|record| record.number);
        Ok(records)
    }

    pub(super) fn entries(&self, ledger: Ledger) -> Entries {
        let Ledger { mut records, stored, changed, added: origins, unseated, step, .. } = ledger;
        let mut added = records.split_off(stored);
        let changed = records.into_iter().enumerate().filter(|(index, _)| changed.contains(index));
        let (mut revised, rekeyed): (Vec<_>, Vec<_>) =
            changed.map(|(_, record)| record).partition(|record| record.last_step() == Some(step));
        for record in revised.iter_mut().chain(&mut added) {
            self.stamp_fits(&mut record.game);
        }
        let in_evening = origins.into_iter().map(|(_, game)| game).collect();
        Entries { added, revised, rekeyed, in_evening, unseated }
    }

    /// Gives what there is to say of that.
    pub(super) async fn save_entries(
        &mut self,
        entries: Entries,
        journal: &mut Journal,
    ) -> Result<Vec<Note>> {
        let Entries { added, revised, rekeyed, in_evening, unseated } = entries;
        journal.note_import(revised.iter().chain(&added).map(|record| record.number).collect());
        let tonight = added
            .iter()
            .zip(in_evening)
            .filter_map(|(record, game)| Some(Record { game: game?, ..record.clone() }));
        self.tell_evening(&tonight.collect_vec()).await?;
        // One replay is tonight's result, and more are an archive.
        if let [record] = &added[..]
            && record.game.source == Source::Riot
        {
            self.notices.fresh.push(record.number);
        }
        self.recount(&revised).await?;
        self.replace(&revised).await?;
        self.db.replace_matches(&rekeyed).await?;
        self.add(added).await?;
        self.remove_misspelt(unseated).await
    }

    /// Someone whom a sheet added, and whom its correction leaves without a game, was a slip of the pen.
    async fn remove_misspelt(&mut self, unseated: Vec<(PlayerId, u32)>) -> Result<Vec<Note>> {
        let mut notes = Vec::new();
        for (origin, players) in
            unseated.into_iter().map(|(player, origin)| (origin, player)).into_group_map()
        {
            let Some(step) = self.db.step(origin).await? else { continue };
            let added =
                step.players.iter().filter(|player| player.before.is_deleted()).map(|player| &player.after);
            for player in added.filter(|player| players.contains(&player.id)) {
                if self.people.roster().get(player.id) == Some(player) && !self.is_needed(player.id).await? {
                    self.people.retire(player.id, None);
                    notes.push(note!(RECORD_WORDS, "left-without-games", name = player.name));
                }
            }
        }
        Ok(notes)
    }
}
