//! Reads histories of the form `match,date,team,player,rank`, a row per player per match.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;

use evenmatch_rating::{Lineup, Match, PlayerId, Time};

#[derive(serde::Deserialize)]
struct Row {
    r#match: String,
    date: String,
    team: String,
    player: String,
    rank: u32,
}

pub(crate) fn read(path: &Path) -> Result<Vec<Match>, Box<dyn Error>> {
    let rows: Vec<Row> = csv::Reader::from_path(path)?.deserialize().collect::<Result<_, _>>()?;
    let mut ids = HashMap::new();
    let mut matches = Vec::new();
    for rows in rows.chunk_by(|a, b| a.r#match == b.r#match) {
        let mut labels = HashMap::new();
        let (mut teams, mut ranks) = (Vec::new(), Vec::new());
        for row in rows {
            let team = *labels.entry(&row.team).or_insert(teams.len());
            if team == teams.len() {
                teams.push(Vec::new());
                ranks.push(row.rank);
            }
            let next = PlayerId(u32::try_from(ids.len())?);
            teams[team].push(*ids.entry(&row.player).or_insert(next));
        }
        let date: jiff::civil::Date = rows[0].date.parse()?;
        let seconds = date.duration_since(jiff::civil::date(1970, 1, 1)).as_secs();
        matches.push(Lineup::new(teams)?.at(Time::from_seconds(seconds)).ranked(ranks)?);
    }
    Ok(matches)
}
