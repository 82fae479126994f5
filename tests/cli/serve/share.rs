//! A result, the evening and the standings as chat text and as cards, and a voter's own votes.

use serde_json::{Value, json};

use super::{Hosted, Server, duel, on_both};
use crate::support::{list, texts};

fn shared(league: &Hosted, server: &Server, path: &str) -> (String, Value) {
    let shared = league.call(server, &format!("GET {path}"), Value::Null).is(200);
    (shared["chat"].as_str().unwrap().to_owned(), shared["card"].clone())
}

fn game(blue: &[String], red: &[String]) -> Value {
    let seats = |team: &[String]| Value::from_iter(team.iter().map(|name| json!({ "player": name })));
    json!({ "teams": [seats(blue), seats(red)], "result": { "winner": 0 }, "create_players": true })
}

fn elo_league(server: &Server) -> Hosted {
    let league = server.league();
    let settings = json!({ "rules": "plain", "system": "elo", "min_games": 1, "rating_settings": ["k=32"] });
    league.call(server, "PATCH ", settings).is(200);
    league
}

#[test]
fn a_result_has_the_winner_both_teams_and_the_changes_in_either_language() {
    let server = Server::start(&[]);
    let league = elo_league(&server);
    let [blue, red] = [["Ash", "Oak"], ["Elm", "Yew"]].map(|team| team.map(String::from));
    league.call(&server, "POST /matches", game(&blue, &red)).is(201);
    let (chat, card) = shared(&league.as_member(&server), &server, "/matches/1/share");
    assert_eq!(
        chat,
        "Blue won\nFriday · Match 1\n\n🔵 Blue · Won\nAsh · 1520 (+20)\nOak · 1520 (+20)\n\n\
         🔴 Red · Lost\nElm · 1480 (-20)\nYew · 1480 (-20)\n"
    );
    assert_eq!(card["blocks"][1]["side"], 1);
    assert_eq!(
        card["blocks"][1]["rows"][0],
        json!({ "label": "", "name": "Elm", "detail": "", "figure": "1480 (-20)" })
    );

    let headers = [("accept-language", "ko"), ("authorization", &format!("Bearer {}", league.token))];
    let korean = server.send(&format!("GET {}/matches/1/share", league.path), &headers, "").is(200);
    assert_eq!(korean["card"]["subtitle"], "Friday · 1번 경기");

    league.call(&server, "POST /matches/1/void", Value::Null).is(200);
    assert_eq!(shared(&league, &server, "/matches/1/share").1["title"], "Void");
    league.call(&server, "GET /matches/2/share", Value::Null).fails(404, "no-such-match");
}

#[test]
fn the_summary_adds_up_the_games_that_count_and_outlasts_the_evening() {
    on_both(|server| {
        let league = elo_league(server);
        assert_eq!(shared(&league, server, "/evening/share").1["footer"], "No matches yet.");
        let mut earlier = duel("Ash", "Oak");
        earlier["result"] = json!("draw");
        earlier["played_at"] = json!("2020-01-01T00:00:00Z");
        league.call(server, "POST /matches", earlier).is(201);
        league.call(server, "POST /evening/attendance", json!({ "add": ["Ash", "Oak"] })).is(200);
        for (winner, loser) in [("Oak", "Ash"), ("Ash", "Oak"), ("Oak", "Ash")] {
            league.call(server, "POST /matches", duel(winner, loser)).is(201);
        }
        league.call(server, "POST /matches/3/void", Value::Null).is(200);
        league.call(server, "DELETE /evening", Value::Null).is(200);
        assert_eq!(
            shared(&league, server, "/evening/share").0,
            "The evening's results\nFriday · 2 matches\n\nGames\n1. Oak won\n2. Oak won\n\n\
             Records and points\nOak · 2W 0L · +40\nAsh · 0W 2L · -40\n"
        );
    });
}

#[test]
fn the_standings_name_their_season_and_count_whom_they_leave_out() {
    let server = Server::start(&[]);
    let league = elo_league(&server);
    let [blue, red] =
        ["Blue", "Red"].map(|side| Vec::from_iter((1..=12).map(|seat| format!("{side}{seat}"))));
    league.call(&server, "POST /matches", game(&blue, &red)).is(201);
    league.call(&server, "POST /players", json!({ "name": "Idle" })).is(201);
    let (_, card) = shared(&league, &server, "/standings/share");
    let standings = league.call(&server, "GET /standings", Value::Null).is(200);
    assert_eq!(texts(&card["blocks"][0]["rows"], "name"), texts(&standings["players"], "name")[..20]);
    assert_eq!(card["footer"], "4 more players are not shown.");

    let season = json!({ "name": "Autumn", "starts_at": "2020-01-01T00:00:00Z" });
    league.call(&server, "POST /seasons", season).is(200);
    assert_eq!(
        shared(&league, &server, "/standings/share").1["subtitle"],
        "Friday · Autumn · 1 match · Points"
    );
    let (chat, _) = shared(&league, &server, "/standings/share?season=all");
    assert!(chat.starts_with("Standings\nFriday · All time · 1 match · Points\n\n1. Blue"), "{chat}");
    assert_eq!(shared(&league, &server, "/matches/1/share").1["subtitle"], "Friday · Autumn · Match 1");
}

#[test]
fn long_names_shorten_the_standings_to_one_discord_message() {
    let server = Server::start(&[]);
    let league = elo_league(&server);
    let [blue, red] =
        ["B", "R"].map(|side| Vec::from_iter((0..10).map(|seat| format!("{side}{seat}{}", "𠀀".repeat(50)))));
    league.call(&server, "POST /matches", game(&blue, &red)).is(201);
    let (chat, card) = shared(&league, &server, "/standings/share");
    assert!(chat.encode_utf16().count() <= 2000);
    let left_out = 20 - list(&card["blocks"][0]["rows"]).len();
    assert_eq!(card["footer"], format!("{left_out} more players are not shown."));
}

#[test]
fn no_name_pings_or_formats_in_a_chat_and_a_card_keeps_it_as_typed() {
    let server = Server::start(&[]);
    let league = elo_league(&server);
    league.call(&server, "PATCH ", json!({ "name": "@here" })).is(200);
    let season = json!({ "name": "*Autumn*", "starts_at": "2020-01-01T00:00:00Z" });
    league.call(&server, "POST /seasons", season).is(200);
    league.call(&server, "POST /evening/signups", json!({ "name": "@everyone" })).is(200);
    league.call(&server, "POST /evening/signups", json!({ "name": "**Oak**" })).is(200);
    league.call(&server, "POST /matches", duel("@everyone", "**Oak**")).is(201);
    league.call(&server, "POST /matches/1/mvp", json!({ "voter": "phone", "player": "@everyone" })).is(200);
    for path in ["/matches/1/share", "/evening/share", "/standings/share"] {
        let (chat, card) = shared(&league, &server, path);
        assert!(chat.contains("＠everyone") && !chat.contains(['@', '*']), "{chat}");
        assert!(card.to_string().contains("\"**Oak**\""), "{card}");
    }
}

#[test]
fn a_voter_reads_their_own_votes_and_nobody_reads_a_player_s() {
    on_both(|server| {
        let league = server.league();
        league.call(server, "POST /matches", duel("Ash", "Oak")).is(201);
        league.call(server, "POST /matches", duel("Oak", "Ash")).is(201);
        let member = league.as_member(server);
        for (number, voter, fair) in
            [(1, "phone", true), (1, "phone", false), (2, "desk", true), (2, "Ash", true)]
        {
            let ballot = json!({ "voter": voter, "fair": fair });
            member.call(server, &format!("POST /matches/{number}/votes"), ballot).is(200);
        }
        let votes = |voter| member.call(server, &format!("GET /votes?voter={voter}"), Value::Null).is(200);
        for (number, voter) in [(2, "phone"), (2, "Ash")] {
            let ballot = json!({ "voter": voter, "player": "Oak" });
            member.call(server, &format!("POST /matches/{number}/mvp"), ballot).is(200);
        }
        let own =
            json!([{ "number": 1, "fair": false, "mvp": null }, { "number": 2, "fair": null, "mvp": 1 }]);
        assert_eq!(votes("phone"), json!({ "votes": own }));
        assert_eq!(votes("Ash"), json!({ "votes": [] }));
    });
}

#[test]
fn a_player_s_chart_names_its_season_as_text() {
    let server = Server::start(&[]);
    let league = elo_league(&server);
    league
        .call(&server, "POST /seasons", json!({ "name": "<b>", "starts_at": "2020-01-01T00:00:00Z" }))
        .is(200);
    for _ in 0..2 {
        league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
    }
    let chart = |path| league.call(&server, path, Value::Null).is(200)["chart"].as_str().unwrap().to_owned();
    let in_season = chart("GET /players/0");
    assert!(in_season.contains("Points · &") && !in_season.contains("<b>"), "{in_season}");
    assert!(chart("GET /players/0?season=all").contains("Points · All time"));
}
