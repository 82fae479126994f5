//! Drafts, auctions and cups through both doors.

use serde_json::{Value, json};

use super::{Doors, Json, NONE, agree, text};

/// The name of the strongest player without a team.
fn first_free(cup: &Value) -> String {
    cup["free"][0]["name"].as_str().unwrap().to_owned()
}

pub(super) fn a_draft(doors: &mut Doors) {
    let request =
        json!({ "forming": "draft", "roster": text("examples/roster.csv"), "order": "alternate", "seed": 4 });
    let mut cup =
        doors.same("league draft start roster.csv --order alternate --seed 4", "POST ~/cups", Json(request));
    let path = format!("~/cups/{}", cup["id"]);
    let (printed, minted) =
        doors.both("league draft links 2", &format!("POST {path}/links"), Json(json!({ "team": 2 })));
    agree(&printed["links"][0], &minted, "a captain's link");
    while cup["phase"] == "forming" {
        let player = first_free(&cup);
        cup = doors.same(
            &format!("league draft pick '{player}'"),
            &format!("POST {path}/picks"),
            Json(json!({ "player": player })),
        );
    }
    doors.same("league draft", &format!("GET {path}"), NONE);
    doors.same_teams(
        "league draft play --best-of 3",
        &format!("POST {path}/tonight"),
        Json(json!({ "best_of": 3 })),
    );
    doors.same("league draft undo", &format!("PATCH {path}"), Json(json!({ "undo": {} })));
    doors.both("league cup delete --yes", &format!("DELETE {path}"), NONE);
}

pub(super) fn an_auction_and_its_cup(doors: &mut Doors) {
    let request =
        json!({ "forming": "auction", "roster": text("examples/roster.csv"), "budget": 500, "seed": 4 });
    let mut cup =
        doors.same("league auction start roster.csv --budget 500 --seed 4", "POST ~/cups", Json(request));
    let path = format!("~/cups/{}", cup["id"]);
    let patch = format!("PATCH {path}");
    doors.same_refusal(
        "league auction bid 1 9999",
        &format!("POST {path}/bids"),
        Json(json!({ "team": 1, "amount": 9999 })),
    );
    while cup["phase"] == "forming" {
        let teams = cup["teams"].as_array().unwrap();
        let team = &teams.iter().find(|team| team["purse"]["barred"].is_null()).unwrap_or(&Value::Null)["id"];
        cup = if team.is_null() {
            doors.same("league auction pass", &patch, Json(json!({ "pass": {} })))
        } else {
            doors.same(
                &format!("league auction bid {team}"),
                &format!("POST {path}/bids"),
                Json(json!({ "team": team })),
            );
            doors.same("league auction sell", &patch, Json(json!({ "sell": {} })))
        };
    }
    let names =
        cup["teams"][0]["players"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap());
    let seats: Vec<_> = names.clone().map(|player| json!({ "player": player })).collect();
    let command = format!("league cup check --cap 500 --team '{}'", names.collect::<Vec<_>>().join(","));
    doors.same(&command, "POST ~/cap-check", Json(json!({ "cap": 500, "teams": [{ "players": seats }] })));

    let draw = json!({ "draw": { "format": "double", "best_of": 3 } });
    doors.same("league cup start --bracket double --best-of 3", &patch, Json(draw));
    doors.same(
        "league cup record 2 --score 20-9",
        &format!("POST {path}/results"),
        Json(json!({ "winner": 2, "scores": [20, 9] })),
    );
    let correction = json!({ "fixture": 1, "winner": 1, "scores": [20, 9] });
    doors.same("league cup correct 1 1 --score 20-9", &format!("POST {path}/corrections"), Json(correction));
    doors.same("league cup picture bracket.svg", &format!("GET {path}/share"), NONE);
    doors.same_chat("league cup", &format!("GET {path}/share"));
    doors.same("league cup list", "GET ~/cups", NONE);
}
