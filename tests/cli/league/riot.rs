//! Replays and Riot's JSON, into a league.

use serde_json::{Value, json};

use super::{League, on_both};
use crate::support::{list, project_file, reference_file, texts};

fn replay(teams: &[Vec<String>], winner: usize, minutes: u32) -> Vec<u8> {
    crate::replay::replay(teams, winner, 60 * minutes, |_| [3, 2, 1])
}

/// Tonight's teams, each player under a Riot ID that the league has not seen.
fn tonight(league: &League) -> (Vec<Vec<String>>, Vec<Vec<String>>) {
    let offered = league.json(&["balance", &project_file("examples/roster.csv")]);
    let names: Vec<_> =
        list(&offered["splits"][0]["teams"]).iter().map(|team| texts(&team["players"], "name")).collect();
    let account = |name: &String| match name.as_str() {
        "Sunrise#KR1" => name.clone(),
        "구름빵" => "Cloud Bread#KR7".to_owned(),
        _ => format!("{name}#KR1"),
    };
    (names.clone(), names.iter().map(|team| team.iter().map(account).collect()).collect())
}

#[test]
fn a_replay_with_a_stranger_waits_for_the_name_and_then_counts_once() {
    on_both(|league| {
        let (_, accounts) = tonight(league);
        let before = league.export();
        let report = league.import("KR-7012345678.rofl", replay(&accounts, 1, 31));
        assert_eq!(texts(&report["skipped"], "code"), ["held-back"]);
        assert_eq!(texts(&report["suggestions"], "riot_id"), ["Cloud Bread#KR7"]);
        assert_eq!(report["suggestions"][0]["player"]["name"], "구름빵");
        assert!(report["matches_added"] == 0 && league.export() == before);

        league.json(&["alias", "구름빵", "Cloud Bread#KR7"]);
        assert_eq!(league.json(&["import", "KR-7012345678.rofl"])["matches_added"], 1);
        assert_eq!(league.import("renamed.rofl", replay(&accounts, 1, 31))["repeats"], 1);
        assert_eq!(league.json(&["player", "구름빵"])["kills"], 3);
        assert_eq!(list(&league.json(&["players"])["players"]).len(), 10);
        league.run(&["record", "red"]).exits(2).says("already have a result");
    });
}

#[test]
fn a_replay_completes_a_result_that_was_entered_by_hand() {
    on_both(|league| {
        let (_, accounts) = tonight(league);
        league.json(&["record", "blue"]);
        league.scratch.write("KR-1.rofl", replay(&accounts, 0, 31));
        league
            .run(&["import", "KR-1.rofl"])
            .exits(0)
            .says("looks like match 1")
            .says("isn't endorsed by Riot Games");
        assert_eq!(league.json(&["import", "KR-1.rofl", "--links", "accept"])["completed"], json!([1]));
        let page = league.json(&["player", "구름빵"]);
        assert_eq!([&page["matches"], &page["kills"]], [1, 3]);
    });
}

#[test]
fn a_remake_is_skipped_with_its_reason() {
    on_both(|league| {
        league.scratch.write("KR-2.rofl", replay(&tonight(league).1, 0, 3));
        league.run(&["import", "KR-2.rofl"]).exits(0).says("Added 0 matches").says("Skipped: KR-2.rofl");
    });
}

#[test]
fn published_payloads_import_with_laning_only_where_there_is_a_timeline() {
    let file = |name| reference_file(&format!("riot/{name}.json"));
    let Some(((game, timeline), arena)) =
        file("match-v5-ranked").zip(file("match-v5-ranked-timeline")).zip(file("lcu-game-arena"))
    else {
        return;
    };
    on_both(|league| {
        league.run(&["import", &game, &arena]).exits(0).says("Added 1 match and 10 players").says("Arena");
        let page = league.json(&["player", "Sample009#TEST"]);
        assert_eq!([&page["wins"], &page["kills"], &page["deaths"], &page["assists"]], [1, 16, 4, 2]);
        assert_eq!(page["at_10"], Value::Null);

        assert_eq!(league.json(&["import", &game, &timeline])["completed"], json!([1]));
        let [own, opponent] = ["Sample009", "Sample005"]
            .map(|name| league.json(&["player", name])["at_15"]["gold"].as_f64().unwrap());
        assert!(own != 0.0 && own == -opponent);
    });
}
