//! Scoreboards: what counts, what is skipped and what is refused.

use evenmatch_balance::Rules;
use evenmatch_import::riot::{self, Mode, RiotError, Side, SkipReason};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::files::*;
use crate::{IN_ORDER, only_game, read, roles};

/// The match-v5 game with the values at some JSON pointers under `info` replaced or added.
fn changed(changes: &[(&str, Value)]) -> Value {
    let mut game = match_v5();
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        game["info"].pointer_mut(parent).unwrap()[key] = value.clone();
    }
    game
}

#[track_caller]
fn reason(json: &Value) -> SkipReason {
    let file = read(json).unwrap();
    assert_eq!(file.games, []);
    file.skipped.into_iter().exactly_one().unwrap().reason
}

#[test]
fn declared_statistics_come_from_the_fields_that_they_spell() {
    let toml = "statistics = [{ id = 'camps', aliases = ['neutralMinionsKilled'] }, { id = 'solo_kills' }, \
        { id = 'firstBloodKill' }, { id = 'championName' }, { id = 'gibs' }]";
    let rules = Rules::from_toml(toml).unwrap();
    let jungler = |bytes: &[u8]| {
        let game = only_game(riot::read_with(bytes, None, rules.statistics()));
        let player = game.players.iter().find(|player| player.name == "Player1#KR1").unwrap();
        player.declared.iter().map(|(id, figure)| format!("{}={figure}", id.as_str())).join(" ")
    };
    for bytes in
        [client_game().to_string().into(), end_of_game().to_string().into(), new_replay(&metadata(json!({})))]
    {
        assert_eq!(jungler(&bytes), "camps=150");
    }
    let more = [
        ("/participants/1/challenges", json!({ "soloKills": 2.5 })),
        ("/participants/1/firstBloodKill", json!(true)),
    ];
    assert_eq!(jungler(changed(&more).to_string().as_bytes()), "camps=150 solo_kills=2.5 firstBloodKill=1");
}

#[test]
fn every_kind_of_file_gives_the_same_game() {
    let (text, metadata) = (|json: Value| json.to_string().into_bytes(), metadata(json!({})));
    let powershell = format!("\u{FEFF}{:#}", match_v5()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        text(match_v5()),
        powershell,
        text(json!([match_v5()])),
        text(client_game()),
        text(json!({ "games": { "games": [client_game()] } })),
        text(end_of_game()),
        new_replay(&metadata),
        old_replay(&metadata),
        text(metadata),
    ];
    for (index, bytes) in files.iter().enumerate() {
        assert!(riot::is_riot_file(bytes), "file {index}");
        let game = only_game(riot::read(bytes, Some("KR-7012345678.rofl")));
        assert_eq!(game.id.as_ref().unwrap().to_string(), "KR_7012345678");
        assert_eq!((game.winner, game.mode, game.duration.as_secs()), (Side::Red, Mode::Rift, 1800));
        assert_eq!(game.started.map(|time| time.as_second()), (index < 6).then_some(1_793_910_600));
        assert_eq!(roles(&game), IN_ORDER, "file {index}");
        let own = &game.players[6];
        assert_eq!((own.name.as_str(), own.champion.as_ref().unwrap().name()), ("Player6#KR1", "Wukong"));
        assert_eq!((own.side, own.kills, own.deaths, own.assists, own.at_10), (Side::Red, 6, 3, 12, None));
        assert_eq!([own.cs, own.gold, own.damage, own.vision], [180, 10_800, 15_000, 20].map(Some));
        // Leagues store this, so it must never change.
        assert_eq!(game.fingerprint().to_string(), "f01db36e2e7f891b3bd65d2458b1074e");
        assert!(!format!("{game:?}").contains("chat-secret"));
    }
}

#[test]
fn a_replays_name_gives_its_id_only_where_that_is_certain() {
    let id = |bytes: &[u8], name| only_game(riot::read(bytes, Some(name))).id.map(|id| id.to_string());
    let (new, old) = (new_replay(&metadata(json!({}))), old_replay(&metadata(json!({}))));
    for name in [r"C:\Replays\KR-7012345678.rofl", "kr_7012345678 (1).rofl", "결승 KR-7012345678.ROFL"] {
        assert_eq!(id(&new, name).as_deref(), Some("KR_7012345678"), "{name}");
    }
    for name in ["game-2.rofl", "KR-20260305-2.rofl", "KR-7012345678/final.rofl", ""] {
        assert_eq!(id(&new, name), None, "{name}");
    }
    assert_eq!(id(&old, "KR-111.rofl").as_deref(), Some("7012345678"));
}

#[test]
fn games_that_do_not_count_say_why() {
    let cases = [
        ("/participants/3/gameEndedInEarlySurrender", json!(true), SkipReason::Remake),
        ("/gameDuration", json!(200), SkipReason::TooShort { seconds: 200 }),
        ("/gameDuration", json!(1_800_000), SkipReason::BadField { field: "gameDuration" }),
        ("/endOfGameResult", json!("Abort_TooFewPlayers"), SkipReason::Abandoned),
        ("/gameMode", json!("CHERRY"), SkipReason::Arena),
        ("/gameMode", json!("URF"), SkipReason::OtherMode { mode: "URF".into() }),
        ("/participants", json!([]), SkipReason::NoScoreboard),
        ("/participants/0/teamId", json!(200), SkipReason::NotFiveAgainstFive { blue: 4, red: 6 }),
        ("/participants/0/puuid", json!("BOT"), SkipReason::Bots),
        ("/participants/0/win", json!(true), SkipReason::NoWinner),
        ("/teams/1/win", json!(false), SkipReason::NoWinner),
        ("/participants/0/riotIdGameName", json!(" "), SkipReason::Nameless),
        (
            "/participants/9/riotIdGameName",
            json!("player 0"),
            SkipReason::RepeatedPlayer { name: "player 0#KR1".into() },
        ),
        ("/participants/0/kills", json!(-1), SkipReason::BadField { field: "kills" }),
    ];
    for (pointer, value, expected) in cases {
        assert_eq!(reason(&changed(&[(pointer, value)])), expected, "{pointer}");
    }
    let mut summary = client_game();
    summary["participants"].as_array_mut().unwrap().truncate(1);
    assert_eq!(reason(&summary), SkipReason::Summary);
    assert_eq!(reason(&metadata(json!({ "GAME_ENDED_IN_EARLY_SURRENDER": 1 }))), SkipReason::Remake);
    assert_eq!(reason(&metadata(json!({ "PLAYER_SUBTEAM": 2 }))), SkipReason::Arena);
    assert_eq!(reason(&json!({ "gameLength": 1_800_000, "statsJson": "[]" })), SkipReason::NoScoreboard);
}

#[test]
fn odd_games_that_still_count() {
    let game = |changes: &[_]| only_game(read(&changed(changes)));
    let before_11_20 = game(&[("/gameDuration", json!(1_800_400)), ("/gameEndTimestamp", Value::Null)]);
    assert_eq!(before_11_20.duration.as_secs(), 1800);
    assert_eq!(game(&[("/endOfGameResult", json!("Abort_Unexpected"))]).winner, Side::Red);
    assert_eq!(game(&[("/participants/0/visionScore", Value::Null)]).players[0].vision, None);
    let marked =
        game(&[("/participants/0/riotIdGameName", json!("\u{2066}\u{1106}\u{1175}\u{11AB} \u{2069}"))]);
    assert_eq!(marked.players[0].name, "민#KR1");
}

#[test]
fn aram_is_recognised_and_has_no_roles() {
    let stated = changed(&[("/gameMode", json!("ARAM")), ("/mapId", json!(12))]);
    let by_spell = metadata(json!({ "SUMMONER_SPELL_1": 32 }));
    let without_jungle =
        metadata(json!({ "TEAM_POSITION": "", "NEUTRAL_MINIONS_KILLED": 0, "SUMMONER_SPELL_1": 4 }));
    for json in [stated, by_spell, without_jungle] {
        let game = only_game(read(&json));
        assert_eq!((game.mode, roles(&game).as_str()), (Mode::Aram, "? ? ? ? ? ? ? ? ? ?"));
    }
}

#[test]
fn files_that_cannot_be_read() {
    let error = |bytes: &[u8]| riot::read(bytes, None).unwrap_err();
    let (new, old) = (new_replay(&metadata(json!({}))), old_replay(&metadata(json!({}))));
    for cut_short in [&new[..new.len() - 1], &new[..6], &old[..1000], &old[..270]] {
        assert_eq!(error(cut_short), RiotError::DamagedReplay);
    }
    assert_eq!(error(b"RIOT\x03\0"), RiotError::UnknownReplayLayout { version: 3 });
    assert_eq!(error(b""), RiotError::NotRiot);
    assert_eq!(error(b"{\n\"gameId\": 1,"), RiotError::BadJson { line: 2, column: 12 });
    assert_eq!(error(br#"{"status":{"status_code":404}}"#), RiotError::SavedError { status: 404 });
    assert_eq!(error(br#"["KR_1"]"#), RiotError::NoGames);
    assert!(matches!(error(&[b'['; 200]), RiotError::BadJson { .. }));
    assert_eq!(error(format!("[{}0]", "{},".repeat(300_000)).as_bytes()), RiotError::TooManyValues);
    let long_list = format!(r#"[{}{{"gameDuration":1}}]"#, "0,".repeat(10_000));
    assert_eq!(error(long_list.as_bytes()), RiotError::TooManyValues);
    let limit = riot::MAX_JSON_BYTES;
    assert_eq!(error(&vec![b' '; limit + 1]), RiotError::TooLarge { limit });
}

#[test]
fn rosters_are_not_taken_for_riot_files() {
    for text in ["RIOT ID,tier\na#1,G3", "[a] [8:31 PM] a G3", r#"{"players":[{"gameName":"gameId"}]}"#] {
        assert!(!riot::is_riot_file(text.as_bytes()), "{text}");
    }
}
