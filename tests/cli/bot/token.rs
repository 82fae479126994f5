//! Where the token comes from, and where it never goes.

use super::Club;
use crate::database::Database;
use crate::support::Run;

#[test]
fn a_missing_or_wrong_token_is_one_message_and_no_loop() {
    let club = Club::without_bot(Database::sqlite());
    let run = |token: &str| Run::from(club.command(&["bot"]).env("DISCORD_TOKEN", token).output().unwrap());
    run("").exits(2).says("needs its token");
    for token in ["wrong.t0ken", "토큰 아님"] {
        let refused = run(token).exits(2).says("does not accept this bot token");
        assert!(refused.stderr.lines().count() == 1 && !refused.stderr.contains(token));
    }
    assert_eq!((club.discord.requests().len(), club.discord.gateway().counts().connections), (1, 0));
}

#[test]
fn a_token_that_is_reset_ends_the_bot() {
    let mut club = Club::unbound(Database::sqlite());
    club.discord.gateway().close(4004);
    assert_eq!(club.bot.take().unwrap().wait().unwrap().code(), Some(2));
    assert_eq!(club.log().matches("does not accept this bot token").count(), 1);
    assert_eq!(club.discord.gateway().counts().connections, 1);
}

/// Only Linux lets a test choose the data folder and the browser.
#[cfg(target_os = "linux")]
#[test]
fn the_local_organiser_pastes_a_token_that_is_kept_and_never_shown() {
    use std::os::unix::fs::PermissionsExt;

    use serde_json::json;

    use crate::serve::Server;
    use crate::support::Scratch;

    let club = Club::without_bot(Database::sqlite());
    let (home, token) = (club.scratch.path(""), club.discord.token().to_string());
    let folder = home.join(".local/share/evenmatch");
    let double_click = || {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_evenmatch"));
        command
            .env_clear()
            .env("HOME", &home)
            .env("BROWSER", "true")
            .env("EVENMATCH_DISCORD_URL", club.discord.url());
        let _ = std::fs::remove_file(folder.join("running.url"));
        let server = Server::spawn(command, Scratch::new());
        let address = || std::fs::read_to_string(folder.join("running.url")).unwrap_or_default();
        club.discord.wait_until(|| address().ends_with('\n'));
        (server, address().trim().rsplit('/').next().unwrap().to_owned())
    };
    let (server, key) = double_click();
    let visitor = server.json("POST /api/v1/leagues", "", json!({ "name": "Guests" })).is(201);
    for other in ["", visitor["link"]["token"].as_str().unwrap()] {
        server.json("GET /api/v1/bot", other, json!(null)).is(403);
        server.json("PUT /api/v1/bot", other, json!({ "token": token })).is(403);
    }
    assert_eq!(
        server.json("PUT /api/v1/bot", &key, json!({ "token": "wrong" })).is(400)["code"],
        "bad-bot-token"
    );
    assert_eq!(server.json("GET /api/v1/bot", &key, json!(null)).is(200)["state"], "off");
    server.json("PUT /api/v1/bot", &key, json!({ "token": format!(" \"{token}\"\n") })).is(200);
    club.discord.wait_for_bot();
    club.host
        .run(&club.channel, evenmatch_discord_mock::Slash::new("/setup").string("league", "Friday"))
        .reply();
    let bot = server.json("GET /api/v1/bot", &key, json!(null)).is(200);
    assert!(
        bot["state"] == "online"
            && bot["invite"].as_str().unwrap().starts_with("https://discord.com/oauth2/")
    );
    let export = server.json("GET /api/v1/leagues/2/export", &key, json!(null)).is(200);
    assert!([bot.to_string(), export.to_string(), server.log()].iter().all(|text| !text.contains(&token)));
    let has_token = |file: &std::fs::DirEntry| {
        String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains(&token)
    };
    let [saved] = &std::fs::read_dir(&folder).unwrap().flatten().filter(has_token).collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert_eq!(saved.metadata().unwrap().permissions().mode() & 0o077, 0);

    drop(server);
    club.discord.gateway().drop_socket();
    let (server, key) = double_click();
    club.discord.wait_for_bot();
    server.json("POST /api/v1/leagues/2/evening/signups", &key, json!({ "name": "Oak" })).is(200);
    club.queue(1);
    assert_eq!(server.json("PUT /api/v1/bot", &key, json!({ "token": null })).is(200)["state"], "off");
    club.discord.wait_until(|| !club.discord.gateway().is_connected());
    assert!(!saved.path().exists());
}
