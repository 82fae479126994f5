//! Replay files, made up.

use serde_json::{Value, json};

const POSITIONS: [&str; 5] = ["TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY"];

/// A replay in the present layout, of these Riot IDs in the order of their roles.
pub(crate) fn replay(
    teams: &[Vec<String>],
    winner: usize,
    seconds: u32,
    kda: impl Fn(usize) -> [u32; 3],
) -> Vec<u8> {
    let seats = teams
        .iter()
        .enumerate()
        .flat_map(|(side, team)| team.iter().zip(POSITIONS).map(move |seat| (side, seat)));
    let seats = seats.enumerate().map(|(index, (side, (id, position)))| {
        let (name, tag) = id.split_once('#').unwrap();
        let [kills, deaths, assists] = kda(index).map(|figure| figure.to_string());
        json!({
            "RIOT_ID_GAME_NAME": name, "RIOT_ID_TAG_LINE": tag, "TEAM": format!("{}00", side + 1), "SKIN": "Ahri",
            "TEAM_POSITION": position, "WIN": if side == winner { "Win" } else { "Fail" },
            "CHAMPIONS_KILLED": kills, "NUM_DEATHS": deaths, "ASSISTS": assists, "NEUTRAL_MINIONS_KILLED": "12",
            "VISION_SCORE": "9",
        })
    });
    let stats = Value::from_iter(seats).to_string();
    let metadata = json!({ "gameLength": seconds * 1000, "statsJson": stats }).to_string();
    [b"RIOT\x02\x00", &[0; 64][..], metadata.as_bytes(), &(metadata.len() as u32).to_le_bytes()].concat()
}
