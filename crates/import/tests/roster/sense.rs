//! Rosters whose lines can each be read in a wrong way, which only the whole shows.

use evenmatch_balance::Rules;
use evenmatch_import::excerpt::answer;
use evenmatch_import::roster::{self, Note, Problem, RosterError};
use itertools::Itertools;

use crate::{account, check, check_under, lol, problems, read, skipped_lines};

#[test]
fn ratings_in_any_notation() {
    check(&[
        (include_str!("../files/decimal-comma.txt"), "Ann|7.5; Bob|6.5; Cy|9; Dee|3.5"),
        (include_str!("../files/out-of-ten.txt"), "Ann|7; Bob|2; Cy|9; Dee|3"),
        (include_str!("../files/space-thousands.csv"), "A|1500; B|1200; C|900; D|2100"),
        ("1. Ann Lee: 7,25\n2. Bob: 6\n3. Cy: 8,5", "Ann Lee|7.25; Bob|6; Cy|8.5"),
        ("Ann, 3.5 / 5\nBob (4/5)\nCy 2 out of 5", "Ann|3.5; Bob|4; Cy|2"),
        ("name,rating\nAnn,7/10\nBob,10/10", "Ann|7; Bob|10"),
        ("Ann;1 500\nBob;1'200\nCy;900", "Ann|1500; Bob|1200; Cy|900"),
        ("Player 1,5\nPlayer 2,7", "Player 1|5; Player 2|7"),
        ("Player 1/10\nPlayer 2/10", "Player 1|10; Player 2|10"),
        ("Agent 47,12\nBob,13", "Agent 47|12; Bob|13"),
    ]);
    assert!(matches!(problems("name,rating\nAnn,2026-07-10")[..], [(2, Problem::TierAsDate { .. })]));
}

#[test]
fn a_number_among_tiers_is_questioned() {
    let with = |line: &str| format!("a G3 top\nb G2 mid\nc S1 bot\n{line}");
    for (line, text) in [("Quiet Obsidian 3 support", "3"), ("d,1500,top", "1500")] {
        assert_eq!(problems(&with(line)), [(4, Problem::LoneNumber { text: text.to_owned() })]);
    }
    assert!(read(with("d,14,top")).is_in_doubt());
    for settled in ["Quiet Obsidian 3, support", "d 3 points support", "d 3점 서폿", "d 14.5 top"] {
        assert!(!read(with(settled)).is_in_doubt(), "{settled}");
    }
    assert!(read("a 1500\nb 1620\nc 0\nd 1710").is_in_doubt());
    assert!(read("name\ttop\tmid\na\t1.400\t0\nb\t900\t2.100").is_in_doubt());
    assert!(!read("a 25.125\nb 21.5").is_in_doubt());
    assert!(!read("a 10\nb 10\nc 0\nd 5").is_in_doubt());
}

#[test]
fn a_rating_among_the_unranked_is_no_lone_number() {
    check(&[("a unranked\nb unranked\nc unranked\nd 1500", "a|?; b|?; c|?; d|1500")]);
    let exchange =
        r#"{"players": [{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d", "RankScore": 20}]}"#;
    check_under(&Rules::builtin("teammatch").unwrap(), &[(exchange, "a|?; b|?; c|?; d|20")]);
}

#[test]
fn a_heading_that_may_be_a_name_is_listed_as_skipped() {
    assert_eq!(skipped_lines(&read("Ann\nTop\nBob\nCarry\nCy")), [2, 4]);
}

#[test]
fn names_that_all_end_in_a_number_are_a_doubt() {
    for text in ["Ann 7 8\nBob 6 5\nCy 9 9", "Ann-7\nBob-6\nCy-9", "Ann 1 500\nBob 1 200\nCy 900\nDee 2 100"]
    {
        assert!(read(text).is_in_doubt(), "{text}");
    }
    for text in ["Player 1,5\nPlayer 2,7\nPlayer 3,9", "ann77 G3\nbob12 S1\ncy9 G1", "a#KR1\nb#KR1\nc#KR1"] {
        assert!(!read(text).is_in_doubt(), "{text}");
    }
}

#[test]
fn a_column_of_ratings_is_not_unused_in_silence() {
    let text = "name,role,Stärke\na,top,80\nb,mid,65";
    assert!(
        read(text)
            .notes()
            .contains(&Note::UnusedRating { header: "Stärke".into(), column: "Stärke".into() })
    );
    let answered = roster::read_with(text.as_bytes(), &lol(), &[answer("tier=stärke").unwrap()]).unwrap();
    assert_eq!(answered.entries.iter().map(|entry| account(entry, &lol())).join("; "), "a|80|top; b|65|mid");
    check(&[("player,role,visionScore\na,top,20", "a|?|top")]);
}

#[test]
fn a_sheet_that_is_not_understood_comes_with_answers_that_read_it() {
    let text = "Nr;Spieler;Linie;Stärke;Alter\n1;Ann;top;7;31\n2;Bob;mid;5;28";
    let Err(RosterError::Faults { faults, rest }) = roster::read(text.as_bytes(), &lol()) else { panic!() };
    let answers = &rest.unclear_sheet(&faults).unwrap().answers;
    let roster = roster::read_with(text.as_bytes(), &lol(), answers).unwrap();
    assert_eq!(roster.entries.iter().map(|entry| account(entry, &lol())).join("; "), "Ann|7|top; Bob|5|mid");
    let with = |text| roster::read_with(b"name,tier\na,G3", &lol(), &[answer(text).unwrap()]).unwrap_err();
    assert_eq!(with("tier=x"), RosterError::NoSuchColumn("x".to_owned()));
    assert_eq!(with("colour=tier"), RosterError::UnknownMeaning("colour".to_owned()));
}

#[test]
fn json_is_read_as_a_sheet_would_be() {
    check(&[
        (include_str!("../files/ratings-in-json.json"), "Ash|9; Birch|8.5; Cedar|8; Dahlia|7; Elm|3; Fir|2"),
        (r#"{"Ash": 9, "Birch": 8.5}"#, "Ash|9; Birch|8.5"),
        (r#"{"players": {"Ash": {"mmr": 1500}, "Birch": {"mmr": 1400}}}"#, "Ash|1500; Birch|1400"),
        (r#"{"meta": {"size": 5, "year": 26}, "tags": ["x"], "list": [{"name": "Ash", "elo": 9}]}"#, "Ash|9"),
        (r#"{"meta": {"size": 5, "year": 26}, "players": {"Ash": 9, "Birch": 7}}"#, "Ash|9; Birch|7"),
        (r#"["Ash G3 top", "Birch"]"#, "Ash|14|top; Birch|?"),
        (
            r#"[{"name": "a", "tier": "G3", "roles": ["mid", "top"], "champions": [{"name": "Ahri"}]}]"#,
            "a|14|mid/top",
        ),
        (r#"[{"name": "a", "ratings": {"top": 10, "mid": 12}}]"#, "a|12|top,mid|top=10|mid=12"),
    ]);
    let list = read(include_str!("../files/json-list.json"));
    assert_eq!((list.entries.len(), account(&list.entries[1], &lol())), (10, "나래|15|jungle".to_owned()));
    assert!(!roster::is_teammatch(include_bytes!("../files/ratings-in-json.json")));
    assert!(roster::is_teammatch(br#"{"players": [{"name": "a", "position": "top"}]}"#));
}

#[test]
fn chatter_takes_no_seat() {
    let names = |text| read(text).entries.into_iter().map(|entry| entry.name).join(" ");
    assert_eq!(
        names(include_str!("../files/discord-chatter.txt")),
        "철수 서연 민호 하준 수아 예린 시우 나은 지아 유준"
    );
    let with_names =
        "a — 오후 8:12\n가람 골3 탑\nb — 오후 8:13\nㅋㅋㅋ\n저요\nc — 오후 8:14\n나래 실1 미드\nㄱㄱ";
    assert_eq!(names(with_names), "가람 나래");
    assert_eq!(
        names("a — 오후 8:12\nㅎㅇ\n골3 탑\nb — 오후 8:13\n미드 마스터\nc — 오후 8:13\n언랭 서폿"),
        "a b c"
    );
    assert_eq!(
        names("a — Today at 8:12 PM\nme\nb — Today at 8:13 PM\nhaha\nc — Today at 8:14 PM\nI'm in!"),
        "a c"
    );
}

#[test]
fn more_ways_to_raise_a_hand_and_to_head_a_list() {
    check(&[
        (
            "[a] [오후 8:03] 손 에2 정글\n[b] [오후 8:05] 저두 다4 탑\n[c] [오후 8:06] 와 다이아",
            "a|23|jungle; b|25|top",
        ),
        ("[8:02 PM] a: in, plat 4 jungle\n[8:04 PM] b: me too gold 1 support", "a|17|jungle; b|16|support"),
        (
            "[05/11/2026, 18:02:10] a: +1\n[05/11/2026, 18:04:10] b: out this week\n05/11/2026, 18:05 - c: in",
            "a|?; c|?",
        ),
        (
            "Date,User,Message\n2026-11-05 20:01:00,\"a\",\"골3 미드\"\n2026-11-05 20:03:00,\"b\",\"ㅋㅋㅋ\"",
            "a|14|mid",
        ),
        ("탑\na 골3\n정글\nb 실1\n불참\nc 골3", "a|14|top; b|12|jungle"),
        ("1. a\nReserves:\n1. b", "a|?; b|?|reserve"),
        ("BattleTag,elo_start,elo,Playing\na#1,1,2,yes\nb#1,1,3,no", "a#1|2"),
        (r#"{"a": ["Gold 2", "mid"], "b": ["G3", "top"]}"#, "a|15|mid; b|14|top"),
    ]);
    assert!(!problems(r#"{"top": ["Ann", "Bob"], "mid": ["Cy", "Di"]}"#).is_empty());
    for upside_down in ["Rank,Name\n1,a\n2,b", "a 1티어\nb 3티어", "name,tier\na,S\nb,B\nc,C"] {
        assert!(read(upside_down).is_in_doubt(), "{upside_down}");
    }
}

#[test]
fn words_around_a_role() {
    for line in [
        "민수 골3 탑이요",
        "민수 골3 탑 ㅎㅎ",
        "민수 / 골3 / 탑 갈게요~ / ㅋㅋㅋ",
        "민수 골3이요 상단",
        "민수(팀장) 골3 탑",
        "민수 골3 탑 (팀장)",
        "(팀장) 민수 골3 탑",
        "1. 팀장 민수/골3/탑",
        "이름,티어,라인\n민수(팀장),골3,탑입니다",
    ] {
        check(&[(line, "민수|14|top")]);
    }
    check(&[
        ("a 골3 중단 하단", "a|14|mid/bot"),
        ("Captain Jack G3 top", "Captain Jack|14|top"),
        ("김 요 골3 탑", "김 요|14|top"),
    ]);
}

#[test]
fn a_captains_mark_before_a_number_loses_nobody() {
    check(&[
        ("Ash (captain) 9\nBirch 8\nCedar 7", "Ash|9; Birch|8; Cedar|7"),
        ("Birch 8\nCedar 7\n\nAsh (captain) 9", "Birch|8; Cedar|7; Ash|9"),
        ("Cedar 7\nAsh (captain) 9\nBirch (captain) 8", "Cedar|7; Ash|9; Birch|8"),
        ("Ash (captain) 9\nBirch (captain) 8", "Ash|9; Birch|8"),
        ("Friday (week 2)\n민수(팀장) 9\n영희 8\n철수 7", "민수|9; 영희|8; 철수|7"),
    ]);
    let roster = read("Ash (captain) 9\nBirch 8\nCedar 7");
    assert_eq!(roster.entries.iter().map(|entry| entry.captain).collect_vec(), [true, false, false]);
    assert_eq!(roster.notes(), []);
}

#[test]
fn overwatch_as_its_players_write_it() {
    let rules = Rules::builtin("overwatch").unwrap();
    check_under(
        &rules,
        &[
            ("a,Gold 1,Off-Tank,Offense", "a|15|tank/damage"),
            ("a Platinum 1\nb Emerald 5\nc 에메1\nd Diamond 5", "a|20; b|20.1; c|20.9; d|21"),
            (
                "name\ttank\tdamage\tsupport\nAsh\t1400\t0\t1600",
                "Ash|1600|tank,support|tank=1400|support=1600",
            ),
        ],
    );
    let all = roster::read(include_bytes!("../files/zero-for-a-role.tsv"), &rules).unwrap();
    assert_eq!(account(&all.entries[9], &rules), "Juniper|1700|support|support=1700");
}

#[test]
fn a_spoilt_cell_is_named() {
    let error = |text: &str, cell: Option<&str>| Problem::ErrorValue {
        text: text.to_owned(),
        cell: cell.map(str::to_owned),
    };
    assert_eq!(
        problems("name,tier\n#N/A,G3\nb,#REF!"),
        [(2, error("#N/A", Some("A2"))), (3, error("#REF!", Some("B3")))]
    );
    assert_eq!(problems("a,G3\n#REF!,G2"), [(2, error("#REF!", None))]);
    let long = format!("name,tier,apart\na,G3,{}", "b ".repeat(850));
    assert_eq!(problems(&long), [(2, Problem::LongCell { cell: "C2".to_owned(), limit: 400 })]);
    assert_eq!(
        problems(&format!("a,G3 (apart: {})", "b, ".repeat(600))),
        [(1, Problem::LongLine { limit: 400 })]
    );
}

#[test]
fn only_the_first_of_hundreds_of_slips_get_a_suggestion() {
    let name = |number: usize| format!("A rather long name of a player numbered {number:03}");
    let lines =
        (0..500).map(|own| format!("{},G3 (apart: {}x)", name(own), name((own + 1) % 500))).join("\n");
    let suggestions = problems(&lines).into_iter().map(|(_, problem)| match problem {
        Problem::UnknownPlayer { suggestion, .. } => suggestion,
        other => panic!("{other:?}"),
    });
    let suggestions = suggestions.collect_vec();
    assert_eq!((suggestions.len(), suggestions.iter().flatten().count()), (500, 20));
    assert_eq!(suggestions[0], Some(name(1)));
}
