//! Requests that fail on purpose.

use std::thread::sleep;
use std::time::{Duration, Instant};

use evenmatch_discord_mock::Fault;
use serde_json::json;

use crate::puppet::World;

#[test]
fn only_a_connection_that_drops_afterwards_leaves_a_message() {
    let world = World::new();
    let body = json!({ "content": "once", "nonce": "n", "enforce_nonce": true });
    for (fault, status, messages) in
        [(Fault::Status(502), 502, 0), (Fault::DropBefore, 0, 0), (Fault::DropAfter, 0, 1)]
    {
        world.discord.fail("POST", "/messages", 1, fault);
        assert_eq!(world.post(body.clone()).status, status);
        assert_eq!(world.general.messages().len(), messages);
    }
    let delay = Duration::from_millis(100);
    world.discord.fail("*", "", 1, Fault::Delay(delay));
    let started = Instant::now();
    assert_eq!(world.post(body).status, 200);
    assert!(started.elapsed() >= delay);
    assert_eq!(world.general.messages().len(), 1);
    assert_eq!(world.discord.requests().len(), 4);
    world.discord.assert_clean();
}

#[test]
fn a_retry_must_wait_out_the_429() {
    let world = World::new();
    let post = || world.post(json!({ "content": "x" }));
    world.discord.fail("POST", "/messages", 1, Fault::BareRateLimit(Duration::from_millis(50)));
    let limited = post();
    assert!(!limited.headers.contains_key("x-ratelimit-bucket"));
    sleep(Duration::from_secs_f64(limited.body["retry_after"].as_f64().unwrap()));
    assert_eq!(post().status, 200);
    world.discord.assert_clean();

    world.discord.fail("POST", "/messages", 1, Fault::RateLimit(Duration::from_secs(600)));
    assert_eq!(post().headers["x-ratelimit-remaining"], "0");
    assert_eq!(post().status, 429);
    assert!(world.discord.violations()[0].contains("retry_after"));
}
