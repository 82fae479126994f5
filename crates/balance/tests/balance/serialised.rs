//! The `serde` feature.

use evenmatch_balance::{Lobby, LobbyError, Options, Outcome, Points, Rules, balance};
use serde_json::{from_value, json, to_value};

#[test]
fn a_lobby_and_its_outcome_go_through_json() {
    let players = [10, 11, 18, 19].map(|points| json!({ "name": points.to_string(), "points": points }));
    let lobby: Lobby = from_value(json!({ "players": players, "parties": [[0, 1]] })).unwrap();
    let options: Options = from_value(json!({ "listing": { "top": 1 }, "next_game": "fresh" })).unwrap();
    let outcome = balance(&Rules::builtin("plain").unwrap(), &lobby, &options).unwrap();
    assert_eq!(outcome.splits()[0].gap, Points::from(16));
    assert_eq!(from_value::<Outcome>(to_value(&outcome).unwrap()).unwrap(), outcome);
    assert_eq!(from_value::<Lobby>(to_value(&lobby).unwrap()).unwrap(), lobby);
}

#[test]
fn a_role_that_the_rules_lack_is_an_error() {
    let lobby: Lobby =
        from_value(json!({ "players": [{ "name": "a", "points": 1, "main_roles": [200] }] })).unwrap();
    let outcome = balance(&Rules::builtin("lol").unwrap(), &lobby, &Options::default());
    assert!(matches!(outcome, Err(LobbyError::UnknownRole { .. })));
}
