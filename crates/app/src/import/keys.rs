//! What a match is recognised by when its file comes again. These are stored, so their forms never change.

use std::collections::HashMap;

use evenmatch_import::riot;

use crate::digest;

const RIOT_ID: &str = "riot:";
const SCOREBOARD: &str = "scoreboard:";
const ROW: &str = "sheet:";
const ANSWERED: &str = "answered:";

/// Whether a key stands for a file's report, and not for a request.
pub(crate) fn is_file_key(key: &str) -> bool {
    is_replay_key(key) || is_row_key(key) || key.starts_with(ANSWERED)
}

pub(super) fn is_replay_key(key: &str) -> bool {
    is_riot_id(key) || key.starts_with(SCOREBOARD)
}

pub(super) fn is_riot_id(key: &str) -> bool {
    key.starts_with(RIOT_ID)
}

pub(super) fn is_row_key(key: &str) -> bool {
    key.starts_with(ROW)
}

/// Riot's id, if the file has it, and the scoreboard's digest, which a renamed replay still has.
pub(super) fn of_replay(game: &riot::Game) -> Vec<String> {
    let id = game.id.as_ref().map(|id| format!("{RIOT_ID}{}", id.number));
    id.into_iter().chain([format!("{SCOREBOARD}{}", game.fingerprint())]).collect()
}

/// From the digest of a row's date, names and result. Like rows share it, so a match has it with a number.
pub(super) fn of_row(content: &str) -> String {
    format!("{ROW}{content}")
}

/// For a report that the organiser has answered for, so that they are not asked again while it stays as it is.
/// A match has it with a number too.
pub(super) fn answered(key: &str, details: &str) -> String {
    format!("{ANSWERED}{}", digest(&format!("{key} {details}")))
}

/// A match's key, as a report has it.
pub(super) fn stem(key: &str) -> &str {
    key.rsplit_once(':').filter(|_| !is_replay_key(key)).map_or(key, |(stem, _)| stem)
}

/// The games that have each key, by their indices.
#[derive(Default)]
pub(super) struct Holders {
    by_stem: HashMap<String, Vec<usize>>,
    /// The highest number that each stem has had.
    numbers: HashMap<String, usize>,
    has_answers: bool,
}

impl Holders {
    pub(super) fn of(&self, stem: &str) -> &[usize] {
        self.by_stem.get(stem).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_answers(&self) -> bool {
        self.has_answers
    }

    /// Notes a key that a game has.
    pub(super) fn note(&mut self, key: &str, game: usize) {
        let stem = stem(key);
        self.has_answers |= stem.starts_with(ANSWERED);
        self.by_stem.entry(stem.to_owned()).or_default().push(game);
        if let Some(number) = key.strip_prefix(stem).and_then(|rest| rest.strip_prefix(':')?.parse().ok()) {
            let highest = self.numbers.entry(stem.to_owned()).or_default();
            *highest = (*highest).max(number);
        }
    }

    /// The key for a game to have, unless it has that already, or another game has the replay.
    pub(super) fn give(&mut self, stem: &str, game: usize) -> Option<String> {
        let key = match self.of(stem) {
            [] if is_replay_key(stem) => stem.to_owned(),
            holders if is_replay_key(stem) || holders.contains(&game) => return None,
            _ => format!("{stem}:{}", self.numbers.get(stem).map_or(1, |highest| highest.saturating_add(1))),
        };
        self.note(&key, game);
        Some(key)
    }

    pub(super) fn release(&mut self, key: &str, game: usize) {
        if let Some(holders) = self.by_stem.get_mut(stem(key)) {
            holders.retain(|&holder| holder != game);
        }
    }
}
