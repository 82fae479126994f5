//! One invented game, written as each kind of file.
//!
//! Seat `n`, from 0 to 9, is `Player{n}#KR1`, with `n` kills. Each side sits in the order of its
//! roles. Red wins after 30 minutes.

use serde_json::{Value, json};

pub(crate) const GAME_NUMBER: u64 = 7_012_345_678;
const POSITIONS: [&str; 5] = ["TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY"];
const MINIONS: [usize; 5] = [180, 30, 210, 240, 30];
const MONSTERS: [usize; 5] = [0, 150, 0, 0, 0];
const PLACES: [(u32, u32); 5] = [(2000, 12_500), (4000, 8000), (7400, 7400), (12_500, 2000), (12_600, 2100)];

fn each_seat(make: impl Fn(usize) -> Value) -> Vec<Value> {
    (0..10).map(make).collect()
}

fn team_id(n: usize) -> usize {
    100 + n / 5 * 100
}

fn gold(n: usize) -> usize {
    9000 + 300 * n
}

fn spell(n: usize) -> u32 {
    if n % 5 == 1 { 11 } else { 14 }
}

fn stats(n: usize) -> Value {
    json!({
        "win": n >= 5, "kills": n, "deaths": 9 - n, "assists": 2 * n, "goldEarned": gold(n), "visionScore": 20,
        "totalMinionsKilled": MINIONS[n % 5], "neutralMinionsKilled": MONSTERS[n % 5],
        "totalDamageDealtToChampions": 15_000,
    })
}

fn replay_stats(n: usize) -> Value {
    json!({
        "CHAMPIONS_KILLED": n, "NUM_DEATHS": 9 - n, "ASSISTS": 2 * n, "GOLD_EARNED": gold(n), "VISION_SCORE": 20,
        "MINIONS_KILLED": MINIONS[n % 5], "NEUTRAL_MINIONS_KILLED": MONSTERS[n % 5],
        "TOTAL_DAMAGE_DEALT_TO_CHAMPIONS": 15_000,
    })
}

pub(crate) fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

pub(crate) fn match_v5() -> Value {
    let participant = |n| {
        let own = json!({
            "participantId": n + 1, "teamId": team_id(n), "riotIdGameName": format!("Player{n}"),
            "riotIdTagline": "KR1", "championId": 62, "championName": "MonkeyKing",
            "teamPosition": POSITIONS[n % 5], "summoner1Id": 4, "summoner2Id": spell(n),
        });
        merged(stats(n), own)
    };
    json!({
        "metadata": { "dataVersion": "2", "matchId": format!("KR_{GAME_NUMBER}") },
        "info": {
            "gameId": GAME_NUMBER, "platformId": "KR", "gameMode": "CLASSIC", "mapId": 11, "gameDuration": 1800,
            "gameStartTimestamp": 1_793_910_600_000_u64, "gameEndTimestamp": 1_793_912_400_000_u64,
            "participants": each_seat(participant),
            "teams": [{ "teamId": 100, "win": false }, { "teamId": 200, "win": true }],
        },
    })
}

/// The client's history states no positions, and in custom games takes many laners for junglers.
pub(crate) fn client_game() -> Value {
    let participant = |n| {
        json!({
            "participantId": n + 1, "teamId": team_id(n), "championId": 62, "spell1Id": spell(n), "spell2Id": 4,
            "stats": stats(n), "timeline": { "lane": "JUNGLE" },
        })
    };
    let identity = |n: usize| json!({ "participantId": 10 - n, "player": { "gameName": format!("Player{}", 9 - n), "tagLine": "KR1" } });
    json!({
        "gameId": GAME_NUMBER, "platformId": "KR", "gameMode": "CLASSIC", "mapId": 11, "gameDuration": 1800,
        "gameCreation": 1_793_910_600_000_u64, "participants": each_seat(participant),
        "participantIdentities": each_seat(identity),
        "teams": [{ "teamId": 100, "win": "Fail" }, { "teamId": 200, "win": "Win" }],
    })
}

pub(crate) fn end_of_game() -> Value {
    let players = each_seat(|n| {
        json!({
            "riotIdGameName": format!("Player{n}"), "riotIdTagLine": "KR1", "championId": 62, "championName": "오공",
            "detectedTeamPosition": POSITIONS[n % 5], "stats": replay_stats(n),
        })
    });
    json!({
        "gameId": GAME_NUMBER, "gameLength": 1800, "endOfGameTimestamp": 1_793_912_400_000_u64,
        "multiUserChatPassword": "chat-secret",
        "teams": [
            { "teamId": 200, "isWinningTeam": true, "players": players[5..] },
            { "teamId": 100, "isWinningTeam": false, "players": players[..5] },
        ],
    })
}

/// A replay's metadata, with `change` laid over every player.
pub(crate) fn metadata(change: Value) -> Value {
    let rows = each_seat(|n| {
        let own = json!({
            "NAME": "", "RIOT_ID_GAME_NAME": format!("Player{n}"), "RIOT_ID_TAG_LINE": "KR1", "TEAM": team_id(n),
            "WIN": if n >= 5 { "Win" } else { "Fail" }, "SKIN": "MonkeyKing", "TEAM_POSITION": POSITIONS[n % 5],
            "SUMMONER_SPELL_1": spell(n),
        });
        let mut row = merged(merged(replay_stats(n), own), change.clone());
        for value in row.as_object_mut().unwrap().values_mut().filter(|value| value.is_number()) {
            *value = value.to_string().into();
        }
        row
    });
    json!({ "gameLength": 1_800_569, "statsJson": Value::from(rows).to_string() })
}

pub(crate) fn new_replay(metadata: &Value) -> Vec<u8> {
    let metadata = metadata.to_string().into_bytes();
    [&b"RIOT\x02\0"[..], &[0xA5; 300], &metadata, &(metadata.len() as u32).to_le_bytes()].concat()
}

pub(crate) fn old_replay(metadata: &Value) -> Vec<u8> {
    let metadata = metadata.to_string().into_bytes();
    let end = 288 + metadata.len() as u32;
    let lengths = [end + 40, 288, metadata.len() as u32, end, 8, end + 8].map(u32::to_le_bytes).concat();
    let (header_length, id) = (288_u16.to_le_bytes(), GAME_NUMBER.to_le_bytes());
    [&b"RIOT\0\0"[..], &[0xA5; 256], &header_length, &lengths, &metadata, &id, &[0xA5; 32]].concat()
}

/// The client's timeline: everyone stays in their lane, and earns a thirtieth of their total a minute.
pub(crate) fn timeline(times: impl IntoIterator<Item = usize>) -> Value {
    let frame = |time: usize| {
        let so_far = |total: usize| total * (time / 60_000) / 30;
        let entry = |n: usize| {
            let (x, y) = PLACES[n % 5];
            let figures = json!({
                "participantId": n + 1, "totalGold": so_far(gold(n)), "xp": so_far(15_000), "position": { "x": x, "y": y },
                "minionsKilled": so_far(MINIONS[n % 5]), "jungleMinionsKilled": so_far(MONSTERS[n % 5]),
            });
            ((n + 1).to_string(), figures)
        };
        json!({ "timestamp": time, "participantFrames": (0..10).map(entry).collect::<Value>() })
    };
    json!({ "frames": times.into_iter().map(frame).collect::<Value>() })
}

pub(crate) fn whole_timeline() -> Value {
    timeline((0..=30).map(|minute| minute * 60_000 + 250))
}
