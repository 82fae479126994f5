//! `league fetch`, against a loopback server.

#[path = "../../crates/riot/tests/client/server.rs"]
mod server;

use serde_json::{Value, json};

use self::server::{Server, answer};
use crate::support::{Run, Scratch};

pub(crate) const KEY: &str = "RGAPI-00000000-test-0000-0000-000000000000";
const POSITIONS: [&str; 5] = ["TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY"];

struct League {
    scratch: Scratch,
    server: Server,
}

impl League {
    fn new(roster: &str, respond: impl FnMut(&str) -> String + Send + 'static) -> Self {
        let league = Self { scratch: Scratch::new(), server: Server::start(respond) };
        if !roster.is_empty() {
            league.scratch.write("roster.txt", roster);
            league.run(&["import", "roster.txt"]).exits(0);
        }
        league
    }

    /// Every run has the test's own server, so that none can reach Riot.
    fn run_with_key(&self, key: &str, arguments: &[&str]) -> Run {
        let mut command = self.scratch.command(&[&["league", "--db", "league.db"], arguments].concat());
        command.env("RIOT_API_KEY", key).env("EVENMATCH_RIOT_URL", &self.server.url);
        let output = command.env_remove("EVENMATCH_RIOT_SERVER").output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stdout.contains(KEY) && !stderr.contains(KEY));
        Run { code: output.status.code(), stdout, stderr }
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_key(KEY, arguments)
    }

    fn json(&self, arguments: &[&str]) -> Value {
        self.run(&[arguments, &["--format", "json"]].concat()).exits(0).json()
    }

    fn export(&self) -> String {
        self.run(&["export"]).exits(0).stdout
    }

    fn tiers(&self) -> Vec<String> {
        let players = self.json(&["players"]);
        let tier = |player: &Value| player["tier"]["en"].as_str().unwrap_or("-").to_owned();
        players["players"].as_array().unwrap().iter().map(tier).collect()
    }
}

/// A server with the accounts and games below.
pub(crate) fn mock() -> Server {
    Server::start(riot)
}

/// An account's id is its name, but `old` is a former name of `main`.
fn riot(path: &str) -> String {
    let solo = |tier, rank| json!([{ "queueType": "RANKED_SOLO_5x5", "tier": tier, "rank": rank }]);
    let mastery = |champion, points| json!({ "championId": champion, "championPoints": points });
    let body = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        [_, "riot", .., "gone", _] => Value::Null,
        [_, "riot", .., name, _] => json!({ "puuid": name.replace("old", "main") }),
        ["kr", _, "league", .., "main"] => solo("GOLD", "II"),
        ["kr", _, "league", .., "smurf"] => solo("GRANDMASTER", "I"),
        ["kr", _, "league", .., "future"] => solo("MYTHIC", "I"),
        ["kr", _, "champion-mastery", .., "main"] => json!([mastery(1, 700), mastery(2, 300)]),
        ["kr", _, "champion-mastery", ..] => json!([mastery(2, 600)]),
        [_, _, "league" | "champion-mastery", ..] => json!([]),
        ["asia", .., "KR_1", "timeline"] => timeline(),
        ["asia", .., "KR_1"] => game(1),
        ["asia", .., "KR_2"] => game(2),
        _ => Value::Null,
    };
    answer(if body.is_null() { 404 } else { 200 }, &[], &body.to_string())
}

fn game(number: u64) -> Value {
    let participant = |n: usize| {
        json!({
            "participantId": n + 1, "teamId": 100 + n / 5 * 100, "riotIdGameName": format!("p{n}"), "riotIdTagline": "KR1",
            "teamPosition": POSITIONS[n % 5], "win": n < 5, "kills": n, "deaths": 1, "assists": 2,
        })
    };
    let participants: Value = (0..10).map(participant).collect();
    json!({ "info": { "gameId": number, "gameMode": "CLASSIC", "gameDuration": 1800, "participants": participants } })
}

fn timeline() -> Value {
    let entry = |n: u32| (n.to_string(), json!({ "totalGold": 3000 + 111 * n, "xp": 1, "minionsKilled": 1 }));
    let entries: Value = (1..=10).map(entry).collect();
    json!({ "info": { "gameId": 1, "frames": [{ "timestamp": 600_100, "participantFrames": entries }] } })
}

#[test]
fn tiers_and_mastery_are_fetched_and_the_key_is_stored_nowhere() {
    let league = League::new("main#KR1,S4\nnew#KR1,B1\ngone#KR1,P4\nfuture#KR1,I1\n민수,D4", riot);
    league
        .run(&["fetch", "players"])
        .exits(0)
        .says("Silver 4 → Gold 2")
        .says("no account called gone#KR1")
        .says("future#KR1 has a rank that")
        .says("is known for: 민수")
        .says("isn't endorsed by Riot Games");
    assert_eq!(league.tiers(), ["Gold 2", "Bronze 1", "Platinum 4", "Iron 1", "Diamond 4"]);
    assert!(league.export().replace([' ', '\n'], "").contains(r#""mastery":[700,300]"#));
    assert!(league.server.requests().iter().all(|head| head.contains(KEY)));
    for file in league.scratch.path("").read_dir().unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains("RGAPI"));
    }
}

#[test]
fn of_several_accounts_the_best_rank_counts_and_mastery_adds_up() {
    let league = League::new("main#KR1,S4\nother#KR1,S4", riot);
    for alias in ["smurf#KR1", "old#KR1"] {
        league.run(&["alias", "main", alias]).exits(0);
    }
    let fetched = league.json(&["fetch", "players", "main", "--keep-tiers"]);
    assert_eq!(fetched["players"][0]["riot_id"], "smurf#KR1");
    assert_eq!(league.tiers(), ["Silver 4"; 2]);
    assert!(league.export().replace([' ', '\n'], "").contains(r#""mastery":[900,700]"#));
    league.run(&["fetch", "players", "main", "--lang", "ko"]).exits(0).says("실버 4 → 그랜드마스터");
    assert!(league.server.paths().iter().all(|path| !path.contains("other")));
}

#[test]
fn the_wrong_server_or_a_failure_midway_changes_nothing() {
    let echo = |path: &str| if path.contains("second") { answer(403, &[], KEY) } else { riot(path) };
    let league = League::new("main#KR1,S4\nsecond#KR1,S4", echo);
    league.run(&["fetch", "players", "main", "--server", "EUW"]).exits(0).says("no mastery on EUW1");
    league.run(&["fetch", "players"]).exits(2).says("has lapsed");
    assert_eq!(league.tiers(), ["Silver 4"; 2]);
    assert!(!league.export().contains("mastery"));
}

#[test]
fn a_match_comes_with_its_timeline_and_only_once() {
    let league = League::new("", riot);
    league.run(&["fetch", "match", "KR_1", "KR_3"]).exits(2).says("import the replay");
    assert_eq!(league.json(&["fetch", "match", "1"])["matches_added"], 1);
    assert!(league.export().replace([' ', '\n'], "").contains(r#""gold":-555"#));
    league
        .run(&["fetch", "match", "KR-1", "kr_2"])
        .exits(0)
        .says("no timeline for KR_2")
        .says("isn't endorsed");
    let player = league.json(&["player", "p3#KR1"]);
    assert_eq!([&player["matches"], &player["wins"], &player["kills"]], [2, 2, 6]);
}

#[test]
fn a_withheld_game_is_skipped_and_a_bad_key_is_still_named() {
    let private = |path: &str| path.ends_with("KR_9") || path.ends_with("KR_2/timeline");
    let league = League::new("", move |path| if private(path) { answer(403, &[], "") } else { riot(path) });
    let run = league.run(&["fetch", "match", "9", "1", "2"]).exits(0).says("Added 2 matches");
    assert!(!run.says("does not give out KR_9").says("no timeline for KR_2").stderr.contains("lapsed"));
    league.run(&["fetch", "match", "9"]).exits(0).says("does not give out KR_9");

    let league = League::new("", |_| answer(403, &[], ""));
    league.run(&["fetch", "match", "9", "1"]).exits(2).says("has lapsed");
}

#[test]
fn connections_that_keep_dropping_lose_nothing_that_was_fetched() {
    let mut drops = 0;
    let league = League::new("", move |path| {
        let is_dropped = path.ends_with("KR_1/timeline") && drops < 4;
        drops += usize::from(is_dropped);
        if is_dropped { String::new() } else { riot(path) }
    });
    league
        .run(&["fetch", "match", "1", "2"])
        .exits(2)
        .says("Added 1 match")
        .says("Still to fetch: KR_1 KR_2");
    let rest = league.json(&["fetch", "match", "1", "2"]);
    assert_eq!([&rest["matches_added"], &rest["completed"]], [&json!(1), &json!([1])]);
}

#[test]
fn a_long_ban_keeps_the_players_before_it() {
    let ban = || answer(429, &["Retry-After: 3600"], "");
    let league =
        League::new(
            "main#KR1,S4\nsecond#KR1,S4",
            move |path| if path.contains("second") { ban() } else { riot(path) },
        );
    league.run(&["fetch", "players"]).exits(2).says("3600 s").says("Still to fetch: second#KR1");
    assert_eq!(league.tiers(), ["Gold 2", "Silver 4"]);
}

#[test]
fn a_login_page_is_not_imported() {
    let league = League::new("", |_| answer(200, &[], "Guest,Gold 3"));
    league.run(&["fetch", "match", "1"]).exits(2).says("not one that Riot's API gives");
}

#[test]
fn mistakes_are_named_before_anything_is_sent() {
    let league = League::new("main#KR1,S4", riot);
    league.run_with_key("", &["fetch", "players"]).exits(2).says("Set the environment variable RIOT_API_KEY");
    league.run_with_key(&format!("key {KEY}"), &["fetch", "players"]).exits(2).says("not look like a key");
    league.run(&["fetch", "players", "--server", "moon"]).exits(2).says("kr, jp, na");
    league.run(&["fetch", "players", "nobody"]).exits(2).says("nobody");
    league.run(&["fetch", "match", "1", "yesterday"]).exits(2).says("KR_7012345678");
    league.run(&["create", "shooters", "--rules", "valorant"]).exits(0);
    league.run(&["fetch", "players", "--league", "shooters"]).exits(2).says("League of Legends tiers");
    assert_eq!(league.server.paths(), [""; 0]);
}
