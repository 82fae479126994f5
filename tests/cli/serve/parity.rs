//! The same requests through the command line and the API, each with a database of its own.

mod cups;

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Reply, Server, read};
use crate::discord::{Discord, WEBHOOK};
use crate::riot;
use crate::support::{Run, Scratch};

/// These differ by the moment between the two requests, or are secrets.
const UNLIKE: [&str; 11] = [
    "at",
    "active_at",
    "created_at",
    "ended_at",
    "played_at",
    "revoked_at",
    "token",
    "undone_at",
    "until",
    "link",
    "last_played",
];
/// These serve only a browser or another site: cookies, its own votes, labels and forms for the pages, a
/// fixed exchange, a draft that a page keeps, and the switch of the bot that runs beside them.
const ONLY_HTTP: [&str; 11] = [
    "POST /draft",
    "GET /bot",
    "PUT /bot",
    "GET /session",
    "POST /session",
    "DELETE /session",
    "GET /leagues/1/votes",
    "GET /champions",
    "GET /lab/studies",
    "POST /lab/scenario",
    "POST /teammatch",
];
const ONLY_TERMINAL: [&str; 5] = ["bot", "completions", "help", "serve", "league help"];

struct Doors {
    terminal: Scratch,
    server: Server,
    token: String,
    /// What the command line gets in its environment, and the server as flags.
    stand_ins: [(&'static str, String); 2],
    commands: BTreeSet<String>,
    requests: BTreeSet<String>,
}

enum Body {
    Json(Value),
    File(&'static str),
    Form(&'static str),
}

use Body::{File, Form, Json};

const NONE: Body = Json(Value::Null);

/// Asserts that the API says all that the command line does.
#[track_caller]
fn agree(terminal: &Value, api: &Value, path: &str) {
    match (terminal, api) {
        (Value::Object(fields), Value::Object(others)) => {
            for (key, value) in fields.iter().filter(|(key, _)| !UNLIKE.contains(&key.as_str())) {
                let other = others.get(key).unwrap_or_else(|| panic!("{path}: the API has no {key}"));
                agree(value, other, &format!("{path}/{key}"));
            }
        }
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            for (index, (item, other)) in items.iter().zip(others).enumerate() {
                agree(item, other, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(terminal, api, "{path}"),
    }
}

/// A league keeps one tier for each second. So a second that has a change of tier must be over before the next
/// request, or one door could meet it and the other miss it.
fn outlast_tier_changes(export: &Value) {
    let players = export["leagues"][0]["players"].as_array().unwrap();
    let former_tiers = players.iter().filter_map(|player| player["former_tiers"].as_array()).flatten();
    let Some(latest) = former_tiers.map(|former| former["until"].as_u64().unwrap()).max() else { return };
    let over = UNIX_EPOCH + Duration::from_secs(latest + 1);
    std::thread::sleep(over.duration_since(SystemTime::now()).unwrap_or_default());
}

impl Doors {
    /// In `request`, `~` stands for the league's address.
    fn send(&mut self, command: &str, request: &str, body: Body) -> (Run, Reply) {
        let words = shlex::split(command).unwrap();
        let is_league = words[0] == "league";
        self.commands.insert(words[..1 + usize::from(is_league)].join(" "));
        self.commands.insert(words[0].clone());
        let mut terminal = self.terminal.command(&words.iter().map(String::as_str).collect_vec());
        terminal.envs(self.stand_ins.clone()).env("EVENMATCH_DB", "league.db").env("RIOT_API_KEY", riot::KEY);
        let output = terminal.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());

        let request = request.replace('~', "/leagues/1");
        self.requests.insert(request.split('?').next().unwrap().to_owned());
        let file = |name| std::fs::read(self.terminal.path(name)).unwrap();
        let (kind, body) = match body {
            Json(Value::Null) => ("application/json", Vec::new()),
            Json(value) => ("application/json", value.to_string().into()),
            File(name) => ("application/octet-stream", file(name)),
            Form(name) => {
                let head = format!(
                    "--cut\r\nContent-Disposition: form-data; name=\"files\"; filename=\"{name}\"\r\n\r\n"
                );
                (
                    "multipart/form-data; boundary=cut",
                    [head.into(), file(name), "\r\n--cut--\r\n".into()].concat(),
                )
            }
        };
        let headers = [("content-type", kind), ("authorization", &format!("Bearer {}", self.token))];
        let reply = self.server.send(&request.replacen(' ', " /api/v1", 1), &headers, body);
        (Run { code: output.status.code(), stdout, stderr }, reply)
    }

    /// Both answers, once it is sure that both leagues have ended up the same.
    #[track_caller]
    fn both(&mut self, command: &str, request: &str, body: Body) -> (Value, Value) {
        let (run, reply) = self.send(&format!("{command} --format json"), request, body);
        assert!(reply.status < 300, "{request}: {}", reply.text);
        if request.contains('~') && !request.starts_with("GET") && request != "DELETE ~" {
            let (export, download) = self.send("league export --league Friday", "GET ~/export", NONE);
            agree(&export.json(), &download.is(200), &format!("after {command}"));
            agree(&download.is(200), &export.json(), &format!("after {command}"));
            outlast_tier_changes(&export.json());
            outlast_tier_changes(&download.is(200));
        }
        (run.exits(0).json(), reply.is(reply.status))
    }

    #[track_caller]
    fn same(&mut self, command: &str, request: &str, body: Body) -> Value {
        let (terminal, api) = self.both(command, request, body);
        agree(&terminal, &api, command);
        api
    }

    /// The command line prints teams, and the API gives the evening that has them.
    #[track_caller]
    fn same_teams(&mut self, command: &str, request: &str, body: Body) -> Value {
        let (terminal, api) = self.both(command, request, body);
        let chosen = &api["proposal"]["splits"][api["proposal"]["chosen"].as_u64().unwrap() as usize];
        agree(&terminal["splits"][0], chosen, command);
        chosen["teams"].clone()
    }

    #[track_caller]
    fn same_text(&mut self, command: &str, request: &str) {
        let (run, reply) = self.send(command, request, NONE);
        assert_eq!(run.exits(0).stdout, reply.text);
    }

    #[track_caller]
    fn same_chat(&mut self, command: &str, request: &str) {
        let (run, reply) = self.send(&format!("{command} --format chat"), request, NONE);
        assert_eq!(reply.is(200)["chat"], run.exits(0).stdout);
    }

    #[track_caller]
    fn same_refusal(&mut self, command: &str, request: &str, body: Body) {
        let (run, reply) = self.send(command, request, body);
        assert!((400..500).contains(&reply.status), "{}", reply.text);
        run.exits(2).says(reply.is(reply.status)["message"].as_str().unwrap());
    }
}

fn text(path: &str) -> String {
    String::from_utf8(read(path)).unwrap()
}

fn without_a_league(doors: &mut Doors) {
    doors.same("rules", "GET /rules", NONE);
    let (printed, reply) = doors.send("rules aram", "GET /rules/aram", NONE);
    assert_eq!(reply.is(200)["toml"], printed.stdout);
    doors.same("roster signup.txt", "POST /roster", File("signup.txt"));
    let flags =
        "--seed 7 --top 2 --lean roles --together 'Ward Bot,Last Hit' --tier 구름빵=P1 --adjust 달빛검객=+2";
    let query = "seed=7&top=2&lean=roles&together=Ward+Bot,Last+Hit&tier=%EA%B5%AC%EB%A6%84%EB%B9%B5%3DP1&adjust=%EB%8B%AC%EB%B9%9B%EA%B2%80%EA%B0%9D%3D%2B2";
    let first = doors.same(
        &format!("balance roster.csv {flags} --save 1.json"),
        &format!("POST /balance?{query}"),
        File("roster.csv"),
    );
    let roster = text("examples/roster.csv");
    let next =
        json!({ "roster": roster, "seed": 1, "after": [first["splits"][0]], "next_game": "swap_sides" });
    doors.same("balance roster.csv --seed 1 --after 1.json --swap-sides", "POST /balance", Json(next));
    doors.same_refusal(
        "balance roster.csv --pin Nobody=mid",
        "POST /balance?pin=Nobody%3Dmid",
        File("roster.csv"),
    );
    let names = roster.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect_vec();
    let teams = names
        .chunks(5)
        .map(|team| team.iter().map(|name| json!({ "name": name })).collect_vec())
        .collect_vec();
    let (terminal, api) = doors.both(
        &format!("evaluate roster.csv --blue '{}' --red '{}'", names[..5].join(","), names[5..].join(",")),
        "POST /evaluate",
        Json(json!({ "players": [], "roster": roster, "teams": teams })),
    );
    assert_eq!(terminal["splits"][0], api["split"]);

    doors.same("systems", "GET /systems", NONE);
    doors.same(
        "rate matches.csv --system elo --set k=20 --visible",
        "POST /rate?system=elo&set=k%3D20&visible=true",
        File("matches.csv"),
    );
    doors.same(
        "compare matches.csv --system elo,glicko2",
        "POST /compare?system=elo&system=glicko2",
        File("matches.csv"),
    );
    doors.same(
        "forecast matches.csv --team Alder=top,Fir --team Oak,Stranger --first-side",
        "POST /forecast?team=Alder%3Dtop,Fir&team=Oak,Stranger&first_side=true",
        File("matches.csv"),
    );
    doors.same(
        "explain matches.csv Alder --match 1",
        "POST /explain?player=Alder&match=1",
        File("matches.csv"),
    );
    doors.same_refusal("explain matches.csv Aldr", "POST /explain?player=Aldr", File("matches.csv"));
    doors.same("odds matches.csv", "POST /odds", File("matches.csv"));
    doors.same("gap 12 -28", "GET /gap?points=12,-28", NONE);
    let study = json!({ "study": "hidden-mmr", "set": { "start_gap": 150, "replicates": 2 } });
    let (terminal, api) =
        doors.both("sim hidden-mmr --set start_gap=150 --replicates 2", "POST /lab/run", Json(study));
    assert_eq!(terminal, api["findings"]);
}

fn an_evening(doors: &mut Doors, discord: &Discord) {
    doors.same("league tonight lobby.txt", "POST ~/evening/paste", File("lobby.txt"));
    doors.same(
        "league signup Late --tier G1",
        "POST ~/evening/signups",
        Json(json!({ "name": "Late", "tier": "G1" })),
    );
    doors.same("league tonight --add Alder", "POST ~/evening/attendance", Json(json!({ "add": ["Alder"] })));
    let changes =
        json!([{ "remove": ["Alder"] }, { "mark": { "player": "Late", "attendance": "must_sit" } }]);
    doors.same(
        "league tonight --remove Alder --mark Late=sit",
        "PATCH ~/evening",
        Json(json!({ "attendance": changes })),
    );
    doors.terminal.write("one.txt", "Later, Silver 1, mid\n");
    let rows = json!({ "players": [{ "name": "Later", "tier": "Silver 1", "main_roles": ["mid"] }] });
    doors.same("league tonight one.txt", "PUT ~/evening/players", Json(rows));
    let pair = ["Ward Bot", "Last Hit"];
    let plans = json!([{ "late": { "player": "Alder", "from_game": 4 } }, { "leaving": { "player": "Late" } }, { "together": pair }, { "apart": ["Late", "Later"] }]);
    doors.same(
        "league tonight --late Alder=4 --leaving Late --party 'Ward Bot,Last Hit' --rivals Late,Later",
        "PATCH ~/evening",
        Json(json!({ "attendance": plans })),
    );
    let plans = json!([{ "staying": "Late" }, { "not_together": pair }, { "not_apart": ["Late"] }]);
    doors.same(
        "league tonight --staying Late --no-party 'Ward Bot,Last Hit' --no-rivals Late",
        "PATCH ~/evening",
        Json(json!({ "attendance": plans })),
    );
    let plans = json!([{ "wish": ["Late", "Ward Bot"] }, { "wish_apart": ["Last Hit", "Later"] }]);
    doors.same(
        "league tonight --wish 'Late,Ward Bot' --wish-apart 'Last Hit,Later'",
        "PATCH ~/evening",
        Json(json!({ "attendance": plans })),
    );
    doors.same(
        "league tonight --no-wish Late",
        "POST ~/evening/attendance",
        Json(json!({ "no_wish": ["Late"] })),
    );
    let wishes = json!({ "seed": 3, "best_of": 3, "fearless": true, "lobbies": "tiered", "sit": ["Later"], "apart": ["Ward Bot,Last Hit"], "tier": ["Ward Bot=D1"] });
    let flags = "--seed 3 --best-of 3 --fearless --lobbies tiered --sit Later --apart 'Ward Bot,Last Hit' --tier 'Ward Bot=D1'";
    doors.same_teams(&format!("league balance {flags}"), "POST ~/evening/balance", Json(wishes));
    doors.same_refusal("league pick 9", "POST ~/evening/choice", Json(json!({ "split": 8 })));
    doors.same_teams("league pick 2", "POST ~/evening/choice", Json(json!({ "split": 1 })));
    doors.same_teams("league sides", "POST ~/evening/sides", Json(json!({})));
    doors.same_refusal("league sides --game 2", "POST ~/evening/sides", Json(json!({ "game": 1 })));
    let pair = json!({ "players": pair });
    let teams = doors.same_teams("league swap 'Ward Bot' 'Last Hit'", "POST ~/evening/swap", Json(pair));
    let [red, blue] = [0, 1].map(|side| crate::support::texts(&teams[side]["players"], "name"));
    let seats = [&blue, &red].map(|team| team.iter().map(|name| json!({ "player": name })).collect_vec());
    let by_hand = format!("league teams --blue '{}' --red '{}'", blue.join(","), red.join(","));
    doors.same_teams(&by_hand, "POST ~/evening/teams", Json(json!({ "teams": seats })));
    let substitution = json!({ "old": "Ward Bot", "new": "Later" });
    doors.same("league substitute 'Ward Bot' Later", "POST ~/evening/substitution", Json(substitution));
    let series = json!({ "best_of": 5, "used": ["아리,Zed"] });
    doors.same("league series --best-of 5 --used 아리,Zed", "POST ~/evening/series", Json(series));
    let series = json!({ "game": 0, "unused": ["Zed"], "played_in": 1 });
    doors.same("league series --game 1 --unused Zed --played-in 1", "POST ~/evening/series", Json(series));
    doors.same_refusal("league series --best-of 0", "POST ~/evening/series", Json(json!({ "best_of": 0 })));

    doors.both(&format!("league webhook {WEBHOOK}"), "PUT ~/webhook", Json(json!({ "url": WEBHOOK })));
    doors.both("league post", "POST ~/evening/discord", NONE);
    assert_eq!(discord.receive(), discord.receive());
    let line = json!({ "player": "Later", "performance": { "kills": 7, "stats": { "towers": 2 } } });
    let result = json!({ "winner": 1, "scores": [9, 20], "scoreboard": [line], "scoreboard_text": "name cs\nLater 150" });
    doors.terminal.write("board.txt", "name cs\nLater 150");
    doors.same(
        "league record red --scores 9,20 --stats Later:kills=7,towers=2 --scoreboard board.txt",
        "POST ~/evening/result",
        Json(result),
    );
    let notice = discord.receive();
    assert_eq!(notice, discord.receive());
    assert!(notice.ends_with("\nBest of 5 · 0-1"), "{notice}");
    doors.both("league webhook --remove", "PUT ~/webhook", Json(json!({ "url": null })));
    doors.both("league channel --remove", "DELETE ~/channel", NONE);
    doors.same("league tonight", "GET ~/evening", NONE);
    doors.same("league summary", "GET ~/evening/share", NONE);
    doors.same("league tonight --end", "DELETE ~/evening", NONE);
}

fn the_history(doors: &mut Doors) {
    let game = json!({ "teams": [[{ "player": "Alder" }], [{ "player": "Hazel" }]], "result": "draw" });
    doors.same("league record draw --blue Alder --red Hazel", "POST ~/matches", Json(game));
    let table = "name  K/D/A  towers\nAlder  3/1/7  2";
    doors.terminal.write("board.txt", table);
    let mut game =
        json!({ "teams": [[{ "player": "Alder" }], [{ "player": "Hazel" }]], "result": { "winner": 0 } });
    game["scoreboard_text"] = table.into();
    game["scoreboard"] = json!([{ "player": "Alder", "performance": { "stats": { "DMG": 900 } } }]);
    let record = "league record blue --blue Alder --red Hazel --scoreboard board.txt --stats Alder:dmg=900";
    let recorded = doors.same(record, "POST ~/matches", Json(game));
    assert_eq!(recorded["teams"][0]["players"][0]["performance"]["damage"], 900);
    let number = &recorded["number"];
    let (correct, patch) =
        (format!("league correct {number} --scoreboard board.txt"), format!("PATCH ~/matches/{number}"));
    let table = "name,kills,mood\nHazel,2,fine";
    doors.terminal.write("board.txt", table);
    let corrected = doors.same(&correct, &patch, Json(json!({ "scoreboard_text": table })));
    assert_eq!(corrected["notes"][0]["en"], "These columns were not used: mood.");
    doors.terminal.write("board.txt", "name,kills\nLate,2");
    doors.same_refusal(&correct, &patch, Json(json!({ "scoreboard_text": "name,kills\nLate,2" })));
    let correction =
        json!({ "replace": [{ "old": "Alder", "new": "Late" }], "result": { "winner": 1 }, "note": "typo" });
    doors.same(
        "league correct 1 --replace Alder=Late --winner red --note typo",
        "PATCH ~/matches/1",
        Json(correction),
    );
    doors.same("league void 2 --note remake", "POST ~/matches/2/void?note=remake", NONE);
    doors.same_refusal("league void 2", "POST ~/matches/2/void", NONE);
    doors.same("league restore 2", "POST ~/matches/2/restore", NONE);
    let (next, changes) = doors.both("league undo --dry-run", "GET ~/changes", NONE);
    agree(&next["summary"], &changes["undo"]["summary"], "the next to undo");
    doors.same("league undo", "POST ~/undo", Json(json!({ "change": changes["undo"]["id"] })));
    doors.same("league redo", "POST ~/redo", Json(json!({})));
    doors.same_refusal("league redo", "POST ~/redo", Json(json!({})));
    doors.same("league undo", "POST ~/undo", Json(json!({})));
    doors.same(
        "league vote fair --match 1 --by Hazel",
        "POST ~/matches/1/votes",
        Json(json!({ "voter": "Hazel", "fair": true })),
    );
    doors.same(
        "league vote --mvp Late --match 1 --by Late",
        "POST ~/matches/1/mvp",
        Json(json!({ "voter": "Late", "player": "Late" })),
    );
    doors.same("league match 1", "GET ~/matches/1", NONE);
    doors.same_chat("league match 1", "GET ~/matches/1/share");
    doors.same("league history --limit 5", "GET ~/matches?limit=5", NONE);
    let season = json!({ "name": "Autumn", "starts_at": "2026-08-01T00:00:00Z" });
    doors.same("league season Autumn --from 2026-08-01T00:00:00Z", "POST ~/seasons", Json(season));
    doors.same("league standings", "GET ~/standings", NONE);
    let ranking = json!({ "ranking": "3-1-0", "min_games": 2 });
    doors.same("league settings --ranking 3-1-0 --min-games 2", "PATCH ~", Json(ranking));
    doors.same("league standings --hide-absent", "GET ~/standings?hide_absent=true", NONE);
    doors.same_chat("league standings --hide-absent", "GET ~/standings/share?hide_absent=true");
    doors.same("league feedback --season Autumn", "GET ~/feedback?season=Autumn", NONE);
    doors.same_chat("league standings --season all", "GET ~/standings/share?season=all");
    doors.same("league stats --season all", "GET ~/stats?season=all", NONE);
    doors.same_text("league export --table stats --season Autumn", "GET ~/export?table=stats&season=Autumn");
    // The standings say when each player last played, which is the same only for dated matches.
    let earlier = json!({ "name": "Summer", "starts_at": "2026-01-01T00:00:00Z" });
    doors.same("league season Summer --from 2026-01-01T00:00:00Z", "POST ~/seasons", Json(earlier));
    doors.same_text(
        "league export --table standings --season Summer",
        "GET ~/export?table=standings&season=Summer",
    );
    doors.same("league season Autumn --remove", "DELETE ~/seasons/Autumn", NONE);
    doors.same("league feedback", "GET ~/feedback", NONE);
    let (terminal, api) = doors.both("league study", "GET ~/study", NONE);
    agree(&terminal, &api["findings"], "league study");
    doors.same("league tune --apply", "POST ~/tune", Json(json!({ "apply": true })));
}

fn the_players(doors: &mut Doors) {
    let player = doors.same(
        "league add Elder --tier S3",
        "POST ~/players",
        Json(json!({ "name": "Elder", "tier": "S3" })),
    );
    let address = format!("~/players/{}", player["id"]);
    let change = json!({ "roles": ["mid", "top"], "partners": ["Late"], "add_aliases": ["main#KR1"] });
    doors.same(
        "league edit Elder --roles mid,top --partners Late --alias main#KR1",
        &format!("PATCH {address}"),
        Json(change),
    );
    doors.same("league rename Elder Eldest", &format!("PATCH {address}"), Json(json!({ "name": "Eldest" })));
    doors.same("league alias Eldest Old", &format!("POST {address}/aliases"), Json(json!({ "name": "Old" })));
    doors.same(
        "league merge Eldest Later",
        &format!("POST {address}/merge"),
        Json(json!({ "other": "Later" })),
    );
    let key = riot::KEY;
    doors.same(
        "league fetch players Eldest",
        "POST ~/fetch/players",
        Json(json!({ "key": key, "players": ["Eldest"] })),
    );
    doors.same(
        "league fetch match KR_1",
        "POST ~/fetch/matches",
        Json(json!({ "key": key, "ids": ["KR_1"] })),
    );
    doors.same("league player Eldest", &format!("GET {address}"), NONE);
    doors.both("league delete Eldest --yes", &format!("DELETE {address}"), NONE);
    doors.same("league players", "GET ~/players", NONE);
}

fn a_league(doors: &mut Doors, discord: &Discord) {
    // Elo takes no account of the time between games, which differs a little between the doors.
    let created = doors.same(
        "league create Friday --system elo",
        "POST /leagues",
        Json(json!({ "name": "Friday", "system": "elo" })),
    );
    doors.token = created["link"]["token"].as_str().unwrap().to_owned();
    doors.same("league list", "GET /leagues", NONE);
    doors.same("league settings --set k=30", "PATCH ~", Json(json!({ "rating_settings": ["k=30"] })));
    doors.same("league settings --scoreboards off", "PATCH ~", Json(json!({ "scoreboards": false })));
    doors.same("league settings --scoreboards on", "PATCH ~", Json(json!({ "scoreboards": true })));
    doors.same("league settings", "GET ~", NONE);
    doors.same("league import matches.csv", "POST ~/import", Form("matches.csv"));
    doors.same("league import roster.csv --as roster", "POST ~/import?kind=roster", Form("roster.csv"));
    an_evening(doors, discord);
    the_history(doors);
    the_players(doors);

    // A visitor who creates a league is given its first link.
    doors.terminal.run(&["league", "--db", "league.db", "link", "organiser"]).exits(0);
    doors.same(
        "league link member --label Us",
        "POST ~/links",
        Json(json!({ "privilege": "member", "label": "Us" })),
    );
    doors.both("league link --revoke 2", "DELETE ~/links/2", NONE);
    doors.same("league link", "GET ~/links", NONE);
    cups::a_draft(doors);
    cups::an_auction_and_its_cup(doors);
    let export = doors.same("league export", "GET /export", NONE);
    doors.terminal.write("all.json", export.to_string());
    doors.both("league drop Friday --yes", "DELETE ~", NONE);
    doors.same("league import all.json", "POST /restore", File("all.json"));
    doors.same("league demo --seed 2", "POST /demo?seed=2&reuse=true", NONE);
}

fn matches_route(route: &str, request: &str) -> bool {
    let mut parts = route.split('/').zip_longest(request.split('/'));
    parts.all(|pair| pair.both().is_some_and(|(pattern, part)| pattern == part || pattern.starts_with('{')))
}

#[test]
fn both_doors_do_everything_and_answer_alike() {
    let discord = Discord::start();
    let riot = riot::mock();
    let mut doors = Doors {
        terminal: Scratch::new(),
        server: Server::start(&["--discord-url", &discord.url, "--riot-url", &riot.url]),
        token: String::new(),
        stand_ins: [("EVENMATCH_DISCORD_URL", discord.url.clone()), ("EVENMATCH_RIOT_URL", riot.url.clone())],
        commands: ONLY_TERMINAL.map(String::from).into(),
        requests: ONLY_HTTP.map(String::from).into(),
    };
    for name in ["roster.csv", "signup.txt", "lobby.txt", "matches.csv"] {
        doors.terminal.write(name, read(&format!("examples/{name}")));
    }
    without_a_league(&mut doors);
    a_league(&mut doors, &discord);

    // A route or a command that is added to one door alone fails here.
    let document = doors.server.send("GET /api/openapi.json", &[], "").is(200);
    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let route = format!("{} {}", method.to_uppercase(), path.trim_start_matches("/api/v1"));
            assert!(
                doors.requests.iter().any(|request| matches_route(&route, request)),
                "{route} was not compared"
            );
        }
    }
    for parent in [&[][..], &["league"]] {
        let help = doors.terminal.run(&[parent, &["--help"]].concat()).exits(0).stdout;
        let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
        for name in listed
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next().filter(|name| !name.is_empty()))
        {
            let command = [parent, &[name]].concat().join(" ");
            assert!(doors.commands.contains(&command), "{command} was not compared");
        }
    }
}
