//! The client against a loopback server, on a clock that only its own waits move.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod server;

use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use evenmatch_riot::{Client, Clock, Error, MatchId, Options, Platform};

use crate::server::{Server, answer};

const KEY: &str = "RGAPI-00000000-test-0000-0000-000000000000";
const ACCOUNT: &str = r#"{"puuid":"p-1_x"}"#;

#[derive(Clone)]
struct Stopwatch {
    start: Instant,
    waits: Arc<Mutex<Vec<Duration>>>,
}

impl Stopwatch {
    fn new() -> Self {
        Self { start: Instant::now(), waits: Arc::default() }
    }

    fn seconds_waited(&self) -> Vec<u64> {
        self.waits.lock().unwrap().iter().map(Duration::as_secs).collect()
    }
}

impl Clock for Stopwatch {
    fn now(&self) -> Instant {
        self.start + self.waits.lock().unwrap().iter().sum::<Duration>()
    }

    fn sleep(&self, duration: Duration) {
        self.waits.lock().unwrap().push(duration);
    }
}

fn options(url: &str) -> Options {
    let mut options = Options::default();
    options.base_url = Some(url.to_owned());
    options
}

fn client(server: &Server, clock: &Stopwatch) -> Client {
    let mut options = options(&server.url);
    options.clock = Box::new(clock.clone());
    Client::new(KEY, options).unwrap()
}

/// A client whose server gives these answers in turn, and the last one from then on.
fn scripted(answers: &[String]) -> (Client, Server, Stopwatch) {
    let mut answers = answers.to_vec();
    let server =
        Server::start(move |_| if answers.len() > 1 { answers.remove(0) } else { answers[0].clone() });
    let clock = Stopwatch::new();
    (client(&server, &clock), server, clock)
}

fn ok(body: &str) -> String {
    answer(200, &[], body)
}

fn platform(name: &str) -> Platform {
    name.parse().unwrap()
}

fn game(id: &str) -> MatchId {
    MatchId::parse(id, platform("kr")).unwrap()
}

#[test]
fn each_request_goes_to_its_route() {
    let routes = [
        ("KR", "kr", "asia", "asia"),
        ("euw", "euw1", "europe", "europe"),
        ("la2", "la2", "americas", "americas"),
        ("oce", "oc1", "asia", "sea"),
    ];
    for (name, own, accounts, matches) in routes {
        let (mut client, server, _) = scripted(&[ok(ACCOUNT), ok("[]")]);
        let (platform, id) = (platform(name), MatchId::parse("7", platform(name)).unwrap());
        let account = client.account(platform, "a", "b").unwrap().unwrap();
        assert_eq!(client.solo_rank(platform, &account), Ok(None));
        assert_eq!(client.mastery(platform, &account), Ok(Vec::new()));
        assert_eq!(client.match_json(id), Ok(Some(b"[]".to_vec())));
        assert_eq!(client.timeline_json(id), Ok(Some(b"[]".to_vec())));
        let id = format!("{}_7", own.to_uppercase());
        let expected = [
            format!("/{accounts}/riot/account/v1/accounts/by-riot-id/a/b"),
            format!("/{own}/lol/league/v4/entries/by-puuid/p-1_x"),
            format!("/{own}/lol/champion-mastery/v4/champion-masteries/by-puuid/p-1_x"),
            format!("/{matches}/lol/match/v5/matches/{id}"),
            format!("/{matches}/lol/match/v5/matches/{id}/timeline"),
        ];
        assert_eq!(server.paths(), expected);
    }
}

#[test]
fn a_name_stays_one_segment_and_the_key_one_header() {
    let (mut client, server, _) = scripted(&[ok(ACCOUNT)]);
    client.account(platform("kr"), "민 a/../b?c", "{route}").unwrap();
    let name = "%EB%AF%BC%20a%2F%2E%2E%2Fb%3Fc";
    assert_eq!(server.paths(), [format!("/asia/riot/account/v1/accounts/by-riot-id/{name}/%7Broute%7D")]);
    let head = &server.requests()[0];
    let with_key: Vec<_> = head.lines().filter(|line| line.contains(KEY)).collect();
    assert_eq!(with_key, [format!("x-riot-token: {KEY}")]);
}

#[test]
fn solo_rank_is_found_among_the_queues() {
    let entries = r#"[{"queueType":"CHERRY"},{"queueType":"RANKED_FLEX_SR","tier":"IRON","rank":"I"},
        {"queueType":"RANKED_SOLO_5x5","tier":"GOLD","rank":"II","leaguePoints":76}]"#;
    let mastery = r#"[{"championId":103,"championLevel":7,"championPoints":5000000000}]"#;
    let unplaced = r#"[{"queueType":"RANKED_SOLO_5x5"}]"#;
    let (mut client, ..) = scripted(&[ok(ACCOUNT), ok(entries), ok(mastery), ok(unplaced)]);
    let korea = platform("kr");
    let account = client.account(korea, "a", "b").unwrap().unwrap();
    let rank = client.solo_rank(korea, &account).unwrap().unwrap();
    assert_eq!((rank.tier.as_str(), rank.division.as_deref()), ("GOLD", Some("II")));
    let mastery = client.mastery(korea, &account).unwrap();
    assert_eq!((mastery[0].champion, mastery[0].points), (103, 5_000_000_000));
    assert_eq!(client.solo_rank(korea, &account), Ok(None));
}

#[test]
fn of_statuses_only_429_and_5xx_are_retried_and_no_error_has_the_key() {
    let echo = format!(r#"{{"puuid":["{KEY}"],"status":{{"message":"{KEY}"}}}}"#);
    let cases = [
        (404, Ok(None), 1),
        (200, Err(Error::BadAnswer { status: 200 }), 1),
        (400, Err(Error::Refused { status: 400 }), 1),
        (401, Err(Error::Refused { status: 401 }), 1),
        (403, Err(Error::Refused { status: 403 }), 1),
        (415, Err(Error::BadAnswer { status: 415 }), 1),
        (429, Err(Error::RateLimited { seconds: 8 }), 4),
        (500, Err(Error::Unavailable { status: 500 }), 4),
        (504, Err(Error::Unavailable { status: 504 }), 4),
    ];
    for (status, expected, requests) in cases {
        let (mut client, server, clock) = scripted(&[answer(status, &[], &echo)]);
        assert_eq!(client.account(platform("kr"), "a", "b"), expected);
        assert_eq!(server.paths().len(), requests, "{status}");
        assert_eq!(clock.seconds_waited(), [1, 2, 4][..requests - 1]);
    }
    let (mut client, ..) = scripted(&[format!("{KEY}\r\n\r\n")]);
    let error = client.match_json(game("1")).unwrap_err();
    assert!(matches!(error, Error::Unreachable { .. }));
    assert!(!format!("{error} {error:?} {client:?}").contains("RGAPI"));
}

#[test]
fn a_429_waits_as_long_as_it_asks() {
    let (mut client, _, clock) =
        scripted(&[answer(429, &["Retry-After: 17"], ""), answer(503, &[], ""), ok("{}")]);
    assert_eq!(client.match_json(game("1")), Ok(Some(b"{}".to_vec())));
    assert_eq!(clock.seconds_waited(), [17, 2]);
}

#[test]
fn a_connection_that_drops_before_or_within_the_answer_is_tried_again() {
    let (mut client, _, clock) = scripted(&[String::new(), ok("{}").replace("{}", "{"), ok("{}")]);
    assert_eq!(client.match_json(game("1")), Ok(Some(b"{}".to_vec())));
    assert_eq!(clock.seconds_waited(), [1, 2]);

    let (mut client, server, _) = scripted(&[String::new()]);
    assert!(matches!(client.match_json(game("1")), Err(Error::Unreachable { .. })));
    assert_eq!(server.paths().len(), 4);
}

#[test]
fn a_403_for_a_game_is_the_keys_fault_only_if_the_key_opens_nothing_else() {
    let (mut client, server, _) = scripted(&[answer(403, &[], ""), ok("{}"), answer(403, &[], "")]);
    assert_eq!(client.match_json(game("1")), Err(Error::Withheld));
    assert_eq!(server.paths()[1], "/kr/lol/status/v4/platform-data");
    assert_eq!(client.match_json(game("2")), Err(Error::Refused { status: 403 }));
}

#[test]
fn a_long_ban_is_reported_at_once_and_respected() {
    let (mut client, server, clock) = scripted(&[answer(429, &["Retry-After: 3600"], "")]);
    for _ in 0..2 {
        assert_eq!(client.match_json(game("1")), Err(Error::RateLimited { seconds: 3600 }));
    }
    assert_eq!((server.paths().len(), clock.seconds_waited()), (1, Vec::new()));
}

#[test]
fn without_headers_a_personal_keys_limits_hold_on_each_route() {
    let (mut client, _, clock) = scripted(&[ok("{}")]);
    for id in ["KR_1"; 100].into_iter().chain(["NA1_1"]) {
        client.match_json(game(id)).unwrap();
    }
    assert_eq!(clock.seconds_waited(), [1; 4]);
    client.timeline_json(game("KR_1")).unwrap();
    assert_eq!(clock.seconds_waited(), [1, 1, 1, 1, 116]);
}

#[test]
fn a_methods_limit_holds_up_no_other_method() {
    let headers = ["X-App-Rate-Limit: 500:10,30000:600", "X-Method-Rate-Limit: 30:7"];
    let (mut client, _, clock) = scripted(&[answer(200, &headers, "{}")]);
    for _ in 0..30 {
        client.match_json(game("1")).unwrap();
    }
    client.timeline_json(game("1")).unwrap();
    assert_eq!(clock.seconds_waited(), [0; 0]);
    client.match_json(game("1")).unwrap();
    assert_eq!(clock.seconds_waited(), [7]);
}

#[test]
fn a_server_that_counts_is_never_overrun_though_an_earlier_run_used_the_key() {
    let clock = Stopwatch::new();
    let (own_clock, mut closes, mut used) = (clock.clone(), clock.now() + Duration::from_secs(4), 3);
    let server = Server::start(move |_| {
        if own_clock.now() >= closes {
            (closes, used) = (own_clock.now() + Duration::from_secs(10), 0);
        }
        used += 1;
        let count = format!("X-App-Rate-Limit-Count: {used}:10");
        answer(if used > 5 { 429 } else { 200 }, &["X-App-Rate-Limit: 5:10", &count], "{}")
    });
    let mut client = client(&server, &clock);
    for _ in 0..22 {
        client.match_json(game("1")).unwrap();
    }
    assert_eq!((server.paths().len(), clock.seconds_waited()), (22, vec![10; 4]));
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Server::start(|_| ok("{}"));
    let location = format!("Location: {}", elsewhere.url.replace("{route}", "x"));
    let (mut client, ..) = scripted(&[answer(302, &[&location], "")]);
    assert_eq!(client.match_json(game("1")), Err(Error::BadAnswer { status: 302 }));
    assert_eq!(elsewhere.paths(), [""; 0]);
}

#[test]
fn an_answer_that_is_late_huge_or_cut_short_is_an_error() {
    let (_until_the_test_ends, stall) = mpsc::channel::<String>();
    let silent = Server::start(move |_| stall.recv().unwrap_or_default());
    let mut options = options(&silent.url);
    options.timeout = Duration::from_millis(50);
    assert_eq!(Client::new(KEY, options).unwrap().match_json(game("1")), Err(Error::TimedOut));

    let (mut client, ..) = scripted(&[ok(&" ".repeat(16_000_001)), ok("{}").replace("{}", "{")]);
    assert_eq!(client.match_json(game("1")), Err(Error::BadAnswer { status: 200 }));
    assert!(matches!(client.match_json(game("1")), Err(Error::Unreachable { .. })));
}

#[test]
fn https_is_spoken_where_the_url_says_so() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let first_bytes = std::thread::spawn(move || {
        let mut bytes = [0; 2];
        std::io::Read::read_exact(&mut listener.accept().unwrap().0, &mut bytes).map(|()| bytes).unwrap()
    });
    let mut options = options(&url);
    options.clock = Box::new(Stopwatch::new());
    let result = Client::new(KEY, options).unwrap().match_json(game("1"));
    assert!(matches!(result, Err(Error::Unreachable { .. })));
    assert_eq!(first_bytes.join().unwrap(), [0x16, 3], "a TLS handshake");
}

#[test]
fn keys_urls_and_ids_are_checked_before_anything_is_sent() {
    let server = Server::start(|_| ok("{}"));
    for key in ["", " ", "RGAPI-a\r\nHost: b", "키", "RIOT_API_KEY=RGAPI-a"] {
        assert_eq!(Client::new(key, options(&server.url)).unwrap_err(), Error::MalformedKey);
    }
    for url in ["http://riot.invalid", "ftp://127.0.0.1", "127.0.0.1", ""] {
        assert_eq!(Client::new(KEY, options(url)).unwrap_err(), Error::BadBaseUrl);
    }
    for id in ["", "KR_", "XX_1", "KR_1/timeline", "KR_-1"] {
        assert_eq!(MatchId::parse(id, platform("kr")), Err(Error::BadMatchId));
    }
    assert_eq!(game(" euw1-12 ").to_string(), "EUW1_12");
    Client::new(&format!("\"{KEY}\" \n"), options(&server.url)).unwrap().match_json(game("1")).unwrap();
    assert!(server.requests()[0].lines().any(|line| line == format!("x-riot-token: {KEY}")));
}
