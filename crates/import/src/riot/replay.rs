//! `.rofl` replays. Only the scoreboard is read: the recording itself is opaque.

use std::borrow::Cow;
use std::time::Duration;

use evenmatch_balance::Statistic;
use serde_json::Value;

use super::check::{self, Draft, Fields, Seat};
use super::{Champion, Game, GameId, Mode, RiotError, SkipReason, json};

pub(super) const FIELDS: Fields = Fields {
    kills: "CHAMPIONS_KILLED",
    deaths: "NUM_DEATHS",
    assists: "ASSISTS",
    minions: "MINIONS_KILLED",
    monsters: "NEUTRAL_MINIONS_KILLED",
    gold: "GOLD_EARNED",
    damage: "TOTAL_DAMAGE_DEALT_TO_CHAMPIONS",
    vision: "VISION_SCORE",
    remade: "GAME_ENDED_IN_EARLY_SURRENDER",
};

/// Real metadata is about 0.1 MB.
const MAX_METADATA_BYTES: usize = 1_000_000;

// The old layout's header says where everything is. Each offset is followed by a length.
const OLD_HEADER_BYTES: usize = 288;
const OLD_METADATA_OFFSET_AT: usize = 268;
const OLD_PAYLOAD_HEADER_OFFSET_AT: usize = 276;

// A summoner spell and a trinket that exist only in ARAM.
const MARK: u32 = 32;
const PORO_SNAX: u32 = 2052;

pub(super) struct Replay {
    pub(super) id: Option<GameId>,
    pub(super) metadata: Value,
}

/// Whether a file is a replay. The zero byte tells one from a sheet whose first column is "RIOT ID".
pub fn is_replay(bytes: &[u8]) -> bool {
    matches!(bytes, [b'R', b'I', b'O', b'T', _, 0, ..])
}

pub(super) fn open(bytes: &[u8]) -> Result<Replay, RiotError> {
    let (metadata, id) = match bytes.get(4) {
        Some(0) => (old_section(bytes, OLD_METADATA_OFFSET_AT), old_id(bytes)),
        Some(2) | None => (trailing_metadata(bytes), None),
        Some(&version) => return Err(RiotError::UnknownReplayLayout { version }),
    };
    let metadata = metadata.filter(|metadata| metadata.len() <= MAX_METADATA_BYTES);
    let metadata =
        metadata.and_then(|metadata| serde_json::from_slice(metadata).ok()).filter(Value::is_object);
    Ok(Replay { id, metadata: metadata.ok_or(RiotError::DamagedReplay)? })
}

fn old_section(bytes: &[u8], offset_at: usize) -> Option<&[u8]> {
    let offset = length_at(bytes, offset_at).filter(|&offset| offset >= OLD_HEADER_BYTES)?;
    bytes.get(offset..)?.get(..length_at(bytes, offset_at + 4)?)
}

fn old_id(bytes: &[u8]) -> Option<GameId> {
    let payload_header = old_section(bytes, OLD_PAYLOAD_HEADER_OFFSET_AT)?;
    GameId::new("", u64::from_le_bytes(*payload_header.first_chunk()?))
}

/// The new layout ends with the metadata, and then its length.
fn trailing_metadata(bytes: &[u8]) -> Option<&[u8]> {
    let end = bytes.len().checked_sub(4)?;
    bytes.get(end.checked_sub(length_at(bytes, end)?)?..end)
}

fn length_at(bytes: &[u8], at: usize) -> Option<usize> {
    u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?).try_into().ok()
}

pub(super) fn read(metadata: &Value, statistics: &[Statistic]) -> Result<Game, SkipReason> {
    // Riot writes JSON inside a string, which some tools unpack when they extract it.
    let rows = match &metadata["statsJson"] {
        Value::String(text) if !text.is_empty() => {
            Cow::Owned(serde_json::from_str(text).map_err(|_| SkipReason::BadField { field: "statsJson" })?)
        }
        unpacked => Cow::Borrowed(unpacked),
    };
    let seats: Vec<_> = json::list(&rows).iter().map(seat).collect();
    if seats.is_empty() {
        return Err(SkipReason::NoScoreboard);
    }
    let draft = Draft {
        started: None,
        mode: mode(&seats)?,
        duration: check::duration(metadata, "gameLength", Duration::from_millis(1))?,
        remade: false,
        fields: &FIELDS,
        seats,
    };
    draft.check(statistics)
}

fn seat(row: &Value) -> Seat<'_> {
    Seat {
        name: json::text(row, &["RIOT_ID_GAME_NAME", "NAME"]),
        tag: json::text(row, &["RIOT_ID_TAG_LINE"]),
        team_id: json::count(&row["TEAM"]),
        participant: None,
        is_bot: row["PUUID"] == "BOT",
        won: [json::flag(&row["WIN"]), None],
        champion: Champion::from_name(json::text(row, &["SKIN"])),
        position: check::position(row, "TEAM_POSITION", "INDIVIDUAL_POSITION"),
        lane: None,
        spells: check::ids(row, &["SUMMONER_SPELL_1", "SUMMONER_SPELL_2"]),
        items: check::ids(row, &["ITEM0", "ITEM1", "ITEM2", "ITEM3", "ITEM4", "ITEM5", "ITEM6"]),
        stats: row,
    }
}

/// A replay does not name its mode, so the scoreboard must give it away.
pub(super) fn mode(seats: &[Seat<'_>]) -> Result<Mode, SkipReason> {
    if seats.iter().any(|seat| json::is_set(&seat.stats["PLAYER_SUBTEAM"])) {
        return Err(SkipReason::Arena);
    }
    // A mode with its own versions of the champions prefixes their names, as in `Jade_Ahri`.
    if let Some((prefix, _)) = seats.iter().find_map(|seat| seat.champion.as_ref()?.name().split_once('_')) {
        return Err(SkipReason::OtherMode { mode: prefix.to_uppercase() });
    }
    let has_aram_gear = |seat: &Seat<'_>| seat.spells.contains(&MARK) || seat.items.contains(&PORO_SNAX);
    let saw_no_jungle =
        |seat: &Seat<'_>| seat.position.is_none() && json::count(&seat.stats[FIELDS.monsters]) == Some(0);
    Ok(if seats.iter().any(has_aram_gear) || seats.iter().all(saw_no_jungle) {
        Mode::Aram
    } else {
        Mode::Rift
    })
}
