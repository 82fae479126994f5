//! Games from the web API's match-v5, and from the client's match history.
//!
//! The two name their figures alike. The client nests them under `stats`, and lists names apart.

use std::time::Duration;

use evenmatch_balance::Statistic;
use serde_json::Value;

use super::check::{self, Draft, Fields, LONGEST_GAME, Seat};
use super::{Champion, Game, Role, SkipReason, json};

const FIELDS: Fields = Fields {
    kills: "kills",
    deaths: "deaths",
    assists: "assists",
    minions: "totalMinionsKilled",
    monsters: "neutralMinionsKilled",
    gold: "goldEarned",
    damage: "totalDamageDealtToChampions",
    vision: "visionScore",
    remade: "gameEndedInEarlySurrender",
};

/// No mode has this many players, or teams. It bounds the work of joining the lists.
const MAX_ENTRIES: usize = 64;

pub(super) fn read(game: &Value, statistics: &[Statistic]) -> Result<Game, SkipReason> {
    let participants = json::list(&game["participants"]);
    if participants.is_empty() {
        return Err(SkipReason::NoScoreboard);
    }
    let mode = check::mode(game)?;
    // Riot has marked finished games `Abort_Unexpected`, so those are judged by their scoreboard.
    let ending = json::text(game, &["endOfGameResult"]);
    if ending.starts_with("Abort") && ending != "Abort_Unexpected" {
        return Err(SkipReason::Abandoned);
    }
    if participants.len() == 1 && game.get("participantIdentities").is_some() {
        return Err(SkipReason::Summary);
    }
    let draft = Draft {
        started: json::time(&game["gameStartTimestamp"]).or_else(|| json::time(&game["gameCreation"])),
        duration: duration(game)?,
        mode,
        remade: false,
        fields: &FIELDS,
        seats: participants.iter().map(|participant| seat(game, participant)).collect(),
    };
    draft.check(statistics)
}

/// Before patch 11.20, which added the end time, the web API counted in milliseconds. The client has
/// no end time either, and counts in seconds.
fn duration(game: &Value) -> Result<Duration, SkipReason> {
    let is_too_long_for_seconds = json::whole(&game["gameDuration"]) > Some(LONGEST_GAME.as_secs());
    let in_milliseconds = is_too_long_for_seconds && json::time(&game["gameEndTimestamp"]).is_none();
    check::duration(game, "gameDuration", Duration::from_millis(if in_milliseconds { 1 } else { 1000 }))
}

fn seat<'a>(game: &'a Value, participant: &'a Value) -> Seat<'a> {
    let joined = |list: &str, key: &str| {
        let wanted = json::count(&participant[key])?;
        json::list(&game[list])
            .iter()
            .take(MAX_ENTRIES)
            .find(|entry| json::count(&entry[key]) == Some(wanted))
    };
    let stats = participant.get("stats").unwrap_or(participant);
    let identity =
        joined("participantIdentities", "participantId").map_or(participant, |entry| &entry["player"]);
    let tag = json::text(identity, &["riotIdTagline", "riotIdTagLine", "tagLine"]);
    let is_nil = |puuid: &str| !puuid.is_empty() && puuid.chars().all(|c| matches!(c, '0' | '-'));
    let puuid = json::text(identity, &["puuid"]);
    Seat {
        name: json::text(identity, &["riotIdGameName", "gameName", "riotIdName", "summonerName"]),
        tag,
        team_id: json::count(&participant["teamId"]),
        participant: json::count(&participant["participantId"]),
        is_bot: puuid == "BOT" || (is_nil(puuid) && matches!(tag, "" | "BOT")),
        won: [json::flag(&stats["win"]), joined("teams", "teamId").and_then(|team| json::flag(&team["win"]))],
        champion: Champion::from_either(
            json::count(&participant["championId"]),
            json::text(participant, &["championName"]),
        ),
        position: check::position(participant, "teamPosition", "individualPosition"),
        lane: Role::from_position(json::text(participant.get("timeline").unwrap_or(participant), &["lane"])),
        spells: check::ids(participant, &["summoner1Id", "summoner2Id", "spell1Id", "spell2Id"]),
        items: check::ids(stats, &["item0", "item1", "item2", "item3", "item4", "item5", "roleBoundItem"]),
        stats,
    }
}
