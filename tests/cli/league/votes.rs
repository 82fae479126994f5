//! Votes for an MVP, beside those on fairness.

use serde_json::{Value, json};

use super::{League, on_both};
use crate::database::Database;
use crate::support::list;

fn nominees(league: &League) -> Vec<String> {
    let line = |nominee: &Value| {
        format!("{} {} {}", nominee["name"].as_str().unwrap(), nominee["votes"], nominee["mvp"])
    };
    league.json(&["match", "1"])["votes"].get("nominees").map_or(&[][..], list).iter().map(line).collect()
}

#[test]
fn a_voter_changes_either_vote_and_keeps_the_other() {
    on_both(|league| {
        league.duel("Ash", "Oak");
        league.json(&["add", "Idle"]);
        league.json(&["vote", "fair", "--mvp", "Oak"]);
        league.run(&["vote", "--mvp", "ash"]).exits(0).says("Your vote: fair, Ash as MVP");
        league.json(&["vote", "unfair"]);
        league.run(&["vote"]).exits(0).says("Your vote: unfair, Ash as MVP");
        league.run(&["vote", "fair", "--mvp", "Idle"]).exits(2).says("did not play in match 1");

        let votes = league.json(&["vote", "--mvp", "Oak", "--by", "Idle"]);
        assert_eq!((&votes["fair"], &votes["unfair"]), (&json!(0), &json!(1)));
        assert_eq!(nominees(league), ["Ash 1 true", "Oak 1 true"]);
        league.json(&["vote", "--mvp", "Oak", "--by", "a guest"]);
        league.run(&["match", "1"]).says("MVP: Oak (2 votes). Also named: Ash (1 vote)");
        league.run(&["match", "1", "--format", "chat"]).says("MVP: Oak\n");
        assert_eq!(["Ash", "Oak"].map(|name| league.json(&["player", name])["mvps"].clone()), [0, 1]);
        assert_eq!(league.json(&["feedback"])["overall"]["unfair_votes"], 1);

        let copy = League::on(Database::sqlite());
        copy.import("all.json", league.export());
        assert_eq!(copy.json(&["match", "1"])["votes"], league.json(&["match", "1"])["votes"]);
        league.json(&["void", "1"]);
        assert_eq!(league.json(&["player", "Oak"])["mvps"], 0);
    });
}

#[test]
fn a_vote_follows_a_merge_and_lapses_with_its_seat() {
    let league = League::on(Database::sqlite());
    league.duel("Smurf", "Oak");
    for name in ["Ash", "Elm"] {
        league.json(&["add", name]);
    }
    league.json(&["vote", "--mvp", "Smurf", "--by", "Oak,Smurf"]);
    league.json(&["merge", "Ash", "Smurf"]);
    assert_eq!(nominees(&league), ["Ash 2 true"]);
    league.json(&["correct", "1", "--replace", "Ash=Elm"]);
    assert_eq!(nominees(&league), [""; 0]);
    league.json(&["undo"]);
    assert_eq!(nominees(&league), ["Ash 2 true"]);
}
