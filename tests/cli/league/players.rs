//! Renaming, merging, deleting, and statistics.

use serde_json::{Value, json};

use super::on_both;
use crate::support::{list, texts};

#[test]
fn an_alternate_account_counts_as_the_same_person() {
    on_both(|league| {
        league.duel("Ash#KR1", "Oak");
        league.duel("Smurf#KR2", "Oak");
        league.json(&["alias", "Ash", "Smurf#KR2"]);
        league.json(&["rename", "Ash", "Aspen"]);
        for name in ["Aspen", "ash #kr1", "Smurf"] {
            let page = league.json(&["player", name]);
            assert_eq!(
                (&page["name"], &page["matches"], &page["wins"]),
                (&json!("Aspen"), &json!(2), &json!(2))
            );
        }
        league.equals_a_clean_replay();
        league.run(&["merge", "Aspen", "Oak"]).exits(2).says("both played in match 1");
        league.run(&["rename", "Oak", "aspen"]).exits(2).says("already belongs");
    });
}

#[test]
fn a_deleted_player_leaves_no_name_and_moves_nobody_s_rating() {
    on_both(|league| {
        let sheet = "date,winner,loser\n2026-03-05,Leaver#KR1,Oak\n2026-03-06,Oak,Elm\n";
        league.import("games.csv", sheet);
        league.json(&["vote", "fair", "--by", "Leaver"]);
        let mut others = league.ratings();
        others.retain(|(name, ..)| name != "Leaver#KR1");
        league.run(&["delete", "Leaver"]).exits(2).says("--yes");
        league.json(&["delete", "Leaver", "--yes"]);
        league.import("games.csv", sheet);
        assert_eq!(league.ratings(), others);
        assert!(!league.export().to_lowercase().contains("leaver"));
    });
}

#[test]
fn statistics_add_up_by_role_champion_and_partner() {
    on_both(|league| {
        let rows = [
            "match,team,player,role,champion,kills,deaths,assists,result",
            "1,blue,Ash,mid,Ahri,10,2,4,win\n1,blue,Elm,top,Garen,1,1,1,win\n1,red,Oak,mid,Zed,3,11,0,loss",
            "2,blue,Ash,mid,아리,2,4,2,win\n2,red,Oak,mid,Zed,4,2,0,loss",
            "3,blue,Ash,top,Garen,0,6,0,loss\n3,red,Elm,top,Jax,6,0,0,win",
        ];
        league.import("games.csv", rows.join("\n"));
        let page = league.json(&["player", "Ash"]);
        let fields =
            |view: &Value, keys: &[&str]| json!(keys.iter().map(|key| &view[key]).collect::<Vec<_>>());
        let totals = fields(&page, &["matches", "wins", "kills", "deaths", "assists", "kda", "streak"]);
        assert_eq!(totals, json!([3, 2, 12, 12, 6, 1.5, -1]));
        assert_eq!(fields(&page, &["at_10", "gold"]), json!([null, null]));
        assert_eq!(fields(&page["champions"][0], &["name", "matches", "kda"]), json!(["Ahri", 2, 3.0]));
        assert_eq!(texts(&page["roles"], "name"), ["mid", "top"]);
        let elm = list(&page["pairings"]).iter().find(|own| own["name"] == "Elm").unwrap();
        assert_eq!((&elm["with"]["wins"], &elm["against"]["losses"]), (&json!(1), &json!(1)));
        league.run(&["stats", "--lang", "ko"]).exits(0).says("아리");
    });
}

#[test]
fn a_one_champion_player_counts_for_less_and_a_versatile_one_for_more() {
    on_both(|league| {
        let picks = ["Ahri", "Azir", "Zed", "Lux", "Yasuo", "Viktor", "Sylas", "Syndra", "Orianna", "Akali"];
        let mut sheet = "match,team,player,champion,result\n".to_owned();
        for (game, pick) in picks.iter().enumerate() {
            sheet += &format!("{game},blue,Narrow,Teemo,draw\n{game},red,Wide,{pick},draw\n");
        }
        league.import("games.csv", sheet);
        let style = |name| league.json(&["player", name])["strength"]["style"].as_f64().unwrap();
        assert!(style("Narrow") < -1.0 && style("Wide") > 0.5);
        league.json(&["settings", "--champion-pool", "0"]);
        assert_eq!(style("Narrow"), 0.0);
    });
}

#[test]
fn the_id_of_a_merged_player_is_never_given_out_again() {
    on_both(|league| {
        league.json(&["add", "A"]);
        let merged = league.json(&["add", "B"])["id"].clone();
        league.json(&["merge", "A", "B"]);
        let copy = super::League::on(crate::database::Database::sqlite());
        copy.import("backup.json", league.export());
        for league in [league, &copy] {
            assert_ne!(league.json(&["add", "C"])["id"], merged);
        }
    });
}
