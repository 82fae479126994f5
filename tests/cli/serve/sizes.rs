//! How much one import may hold.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Hosted, Reply, Server, duel};

fn import(server: &Server, league: &Hosted, files: &[&str]) -> Reply {
    let part =
        |file| format!("--X\r\nContent-Disposition: form-data; name=files; filename=a.csv\r\n\r\n{file}\r\n");
    let bearer = format!("Bearer {}", league.token);
    let headers = [("content-type", "multipart/form-data; boundary=X"), ("authorization", &bearer)];
    server.send(&format!("POST {}/import", league.path), &headers, files.iter().map(part).join("") + "--X--")
}

#[test]
fn an_import_of_too_many_seats_or_players_is_refused_whatever_its_shape() {
    let server = Server::start(&[]);
    let league = server.league();
    let [winners, losers] = ["a", "b"].map(|side| (0..50).map(|seat| format!("{side}{seat}")).join(";"));
    let lists = |games| format!("winners,losers\n{}", format!("{winners},{losers}\n").repeat(games));
    let (whole, half) = (lists(2001), lists(1001));
    let faulty_rows = format!("match,player,place\n1,a,1\n1,b,2\n{}", "1,,\n".repeat(200_000));
    for files in [&[whole.as_str()][..], &[&half, &half], &[&faulty_rows]] {
        assert!(import(&server, &league, files).fails(400, "too-many").contains("seats"));
    }

    let strangers =
        format!("winner,loser\n{}", (0..25_001).map(|game| format!("a{game},b{game}\n")).join(""));
    let crowd =
        json!({ "format": "evenmatch-leagues", "version": 2, "leagues": [{ "players": vec![0; 50_001] }] });
    for file in [strangers, crowd.to_string()] {
        assert!(import(&server, &league, &[&file]).fails(400, "too-many").contains("50000 players"));
    }

    league.call(&server, "POST /matches", duel("Ash", "Oak")).is(201);
    let mut export = league.call(&server, "GET /export", Value::Null).is(200);
    export["leagues"][0]["matches"][0]["game"]["teams"][0]["seats"] =
        vec![json!({ "player": 0 }); 200_000].into();
    let unparsed = format!(r#"{{"format": "evenmatch-leagues", "leagues": [{}"#, "{},".repeat(2_000_000));
    let flat = format!(r#"{{"format": "evenmatch-leagues", "leagues": [{}"#, "0,".repeat(6_000_000));
    for export in [export.to_string(), unparsed, flat] {
        assert!(server.send("POST /api/v1/restore", &[], export).fails(400, "too-many").contains("seats"));
    }
}
