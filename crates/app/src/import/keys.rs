//! What a match is recognised by when its file comes again. These are stored, so their forms never change.

use evenmatch_import::riot;

use crate::digest;

const RIOT_ID: &str = "riot:";
const SCOREBOARD: &str = "scoreboard:";
const ROW: &str = "sheet:";
const ANSWERED: &str = "answered:";

/// Whether a key stands for a file's report, and not for a request.
pub(crate) fn is_file_key(key: &str) -> bool {
    is_replay_key(key) || is_row_key(key) || is_answer_key(key)
}

pub(super) fn is_answer_key(key: &str) -> bool {
    key.starts_with(ANSWERED)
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

/// From the digest of a row's date, names and result, and which repeat of those it is in its sheet.
pub(super) fn of_row(content: &str, repeat: usize) -> String {
    format!("{ROW}{content}:{repeat}")
}

/// For a report that the organiser has answered for, so that they are not asked again while it stays as it is.
pub(super) fn answered(key: &str, details: &str) -> String {
    format!("{ANSWERED}{}", digest(&format!("{key} {details}")))
}
