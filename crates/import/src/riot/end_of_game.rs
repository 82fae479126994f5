//! The client's end-of-game block.
//!
//! It also carries the password and token of the game's chat room. Nothing reads those fields, and no
//! error quotes the file.

use std::time::Duration;

use evenmatch_balance::Statistic;
use serde_json::Value;

use super::check::{self, Draft, Seat};
use super::{Champion, Game, Role, SkipReason, json, replay};

pub(super) fn read(block: &Value, statistics: &[Statistic]) -> Result<Game, SkipReason> {
    let teams = json::list(&block["teams"]).iter();
    let seats: Vec<_> =
        teams.flat_map(|team| json::list(&team["players"]).iter().map(|player| seat(team, player))).collect();
    if seats.is_empty() {
        return Err(SkipReason::NoScoreboard);
    }
    let mode = if block.get("gameMode").is_some() { check::mode(block)? } else { replay::mode(&seats)? };
    let duration = check::duration(block, "gameLength", Duration::from_secs(1))?;
    let draft = Draft {
        started: json::time(&block["endOfGameTimestamp"]).and_then(|end| end.checked_sub(duration).ok()),
        duration,
        mode,
        remade: json::is_set(&block["gameEndedInEarlySurrender"]),
        fields: &replay::FIELDS,
        seats,
    };
    draft.check(statistics)
}

fn seat<'a>(team: &'a Value, player: &'a Value) -> Seat<'a> {
    let position = |field| Role::from_position(json::text(player, &[field]));
    Seat {
        name: json::text(player, &["riotIdGameName", "summonerName"]),
        tag: json::text(player, &["riotIdTagLine", "riotIdTagline"]),
        team_id: json::count(&team["teamId"]).or_else(|| json::count(&player["teamId"])),
        participant: None,
        is_bot: json::is_set(&player["botPlayer"]),
        won: [json::flag(&player["stats"]["WIN"]), json::flag(&team["isWinningTeam"])],
        champion: Champion::from_either(
            json::count(&player["championId"]),
            json::text(player, &["championName"]),
        ),
        position: position("detectedTeamPosition").or_else(|| position("selectedPosition")),
        lane: None,
        spells: check::ids(player, &["spell1Id", "spell2Id"]),
        items: json::list(&player["items"]).iter().filter_map(json::count).collect(),
        stats: &player["stats"],
    }
}
