//! Valid files of every kind, damaged at random from a fixed seed. No reader may panic, and what
//! one accepts must keep its promises. For a long run, set `PROPTEST_CASES`.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

#[path = "riot/files.rs"]
mod files;

use std::sync::LazyLock;

use evenmatch_balance::Rules;
use evenmatch_import::{matches, name, riot, roster};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::builtin("lol").unwrap());

const ROSTERS: [&str; 11] = [
    "Ann 7,5\nBob 6/10 탑이요 (팀장)\nCy;1 500\nQuiet Obsidian 3 탑, 미드 제외",
    "Ann 7/10\nBob (2/10)\n(팀장) Cy 9 out of 10",
    "a — 오후 8:12\n저요\nb — 오후 8:13\nㅋㅋㅋ\n미드 마스터",
    "Nr;Spieler;Linie;Stärke\n1;Ann;top;7/10\n2;#N/A;mid;5",
    r#"{"players":{"a":{"ratings":{"top":1,"mid":0},"roles":["top"]},"b":{"mmr":2}}}"#,
    "민수#KR1,GOLD_3,TOP,MID,P지후\n지후,마스터 300LP,정글 빼고,+2\n\"Kim, J\",14.5,fill",
    "[방장] [오후 8:30] 내전\n1. a/골3/탑 (듀오: b)\n② b / 언랭 (최고 플2) / 미드 고정\n대기자\n1) c 탑:실1\n[a] [오후 9:00] a 취소",
    "sam — Today at 8:31 PM\n- Sam Gold III top (apart: Kit)\n탑: Kit 1,500",
    "번호;닉네임;태그;티어;단계;주라인;미드;파티;고정;보정;비고\n1;a;KR1;골드;3;탑;O;x1;블루;-1,5;늦참\n2;b;;14;;올;실1;x1;;;",
    "name\ttier\tpeak\troles\tavoid\tduo\na\tG3\tP1\ttop, mid\tb\t\nb\tM3\t\tany except mid\t\ta",
    r#"{"mode":"blance","players":[{"id":1,"gameName":"a","RankScore":"20","position":"top"}]}"#,
];
const SHEETS: [&str; 14] = [
    "날짜,경기,팀,닉네임,포지션,티어,KDA,승패\n2026. 11. 5 오후 8:30,1,블루,가,미드,골2,3/1/7,승\n,,레드,나,탑,플4,,패",
    "race,time,driver,position,score\n1,1793910600,a,2nd,\"1,200\"\n1,46331.5,b,DNF,½\n1,261105,c,T1,-0",
    "Date,Time,HomeTeam,AwayTeam,FTHG,FTAG,FTR\n14/08/10,15:00,x,y,0,2,A\n5 Nov 2026,,y,z,1 (4),1,D",
    "날짜,블루팀,,레드팀,,승리팀\n,탑,미드,탑,미드,\n2026-11-05T20:30+09:00,가,나,다,라,레드 승",
    "date;winners;losers;draw;result\n202611052030;['a', 'b'];c/d;;2-1\n2026년 11월 5일 (목);a;c;O;",
    "match\tteam\tplayer\twinner\n1\t1\ta\t2\n1\t2\tb\t2\n2\t1\ta\t1\n2\t2\tb\t1",
    "경기,라인,블루,레드,승리팀\n1,탑,가,다,블루\n,미드,나,라,\n2,탑,가,나,레드\n2,미드,다,#N/A,레드",
    "match,side,top,mid,players,result\n1,blue,a,b,\"a, b\",L\n1,red,c,d,c,W\n1,red,Total,,,W",
    "date,Ash,Birch,Cedar,A score,B score\n2026-01-01,A,B,A,3,1\n2026-01-02,B,,A,0,2",
    "date,Ash,Birch,Cedar\n2026-01-01,10,7,8\n2026-01-02,1,3,2",
    "이름,2026-01-01,2경기\n가,승,패\n나,패,승",
    "Team 1 Defense,Team 1 Offense,Team 2 Defense,Team 2 Offense,score\na,b,c,d,2:01:00",
    "Giorno,Gialli,Verdi,Reti,vincitore\n2025-01-17,\"a, b\",c,3-4,Verdi\n2025-01-18,c,a,1-0,A",
    r#"{"games":[{"id":1,"teams":[{"name":"x","win":true,"players":[{"name":"a"}]},{"win":false,"players":["b","c"]}]}]}"#,
];
const SPLICES: &str = ",|;|\t|\n|\r|\"|(|)|[|]|/|:|#|+|-|−|.|=| |0|1|9999|99999999999999999999|1e308|NaN|inf|P|x|Ⅲ|３|①|🔟|İ|ß|½|\u{20E3}|\
    \u{1100}|\u{2066}|\u{3164}|😀|\u{1B}[0m|```|승|시|년|LP|골드|탑|대기|듀오|취소|고정|빼고|blue|winner|date|{|}|\"\":|*|#N/A|/10|팀장";

#[derive(Clone, Debug)]
enum Edit {
    Insert(&'static str),
    Delete(usize),
    Copy(Index, usize),
}

/// One of `seeds`, with a few stretches of characters added, removed or repeated elsewhere.
fn damaged_text(seeds: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = prop_oneof![
        select(SPLICES.split('|').collect_vec()).prop_map(Edit::Insert),
        (1..8_usize).prop_map(Edit::Delete),
        (any::<Index>(), 1..30_usize).prop_map(|(from, length)| Edit::Copy(from, length)),
    ];
    (select(seeds), prop::collection::vec((any::<Index>(), edit), 1..8)).prop_map(|(seed, edits)| {
        let mut text = seed.chars().collect_vec();
        for (at, edit) in edits {
            let (at, end) = (at.index(text.len() + 1), text.len());
            let (removed, added) = match edit {
                Edit::Insert(piece) => (0, piece.chars().collect()),
                Edit::Delete(length) => (length, Vec::new()),
                Edit::Copy(from, length) => {
                    (0, text.iter().copied().skip(from.index(end + 1)).take(length).collect())
                }
            };
            text.splice(at..end.min(at + removed), added);
        }
        text.into_iter().collect()
    })
}

/// Some bytes overwritten, mostly near the ends, where formats keep their lengths.
fn damaged_bytes(seeds: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let place = prop_oneof![-4..0_isize, 0..300_isize, any::<i16>().prop_map(isize::from)];
    let edits = prop::collection::vec((place, any::<u8>()), 0..4);
    (select(seeds), edits, prop::option::weighted(0.2, any::<Index>())).prop_map(|(mut bytes, edits, cut)| {
        let length = bytes.len();
        for (at, byte) in edits {
            bytes[at.rem_euclid(length as isize) as usize] = byte;
        }
        bytes.truncate(cut.map_or(length, |cut| cut.index(length)));
        bytes
    })
}

/// Riot's JSON, still well formed, with odd values at the ends of random paths.
fn damaged_json() -> impl Strategy<Value = Value> {
    let mut replay = files::metadata(json!({}));
    replay["statsJson"] = serde_json::from_str(replay["statsJson"].as_str().unwrap()).unwrap();
    let timeline = files::timeline([600_000, 1_800_000]);
    let seeds = vec![files::match_v5(), files::client_game(), files::end_of_game(), replay, timeline];
    let odd = json!([
        null,
        true,
        0,
        -1,
        11,
        200,
        100_000_000,
        u64::MAX,
        1e308,
        "",
        "NaN",
        "#",
        "AFK",
        "TOP",
        [],
        {}
    ]);
    let edit = (prop::collection::vec(any::<Index>(), 1..7), select(odd.as_array().unwrap().clone()));
    (select(seeds), prop::collection::vec(edit, 1..4)).prop_map(|(mut json, edits)| {
        edits.into_iter().for_each(|(path, value)| replace(&mut json, &path, value));
        json
    })
}

fn replace(json: &mut Value, path: &[Index], value: Value) {
    let mut children = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    match path {
        [step, rest @ ..] if !children.is_empty() => {
            replace(children.swap_remove(step.index(children.len())), rest, value)
        }
        _ => *json = value,
    }
}

fn workbook() -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, [["winner", "loser"], ["a", "b"]]).unwrap();
    workbook.save_to_buffer().unwrap()
}

fn replays() -> Vec<Vec<u8>> {
    [files::new_replay, files::old_replay].map(|layout| layout(&files::metadata(json!({})))).into()
}

#[track_caller]
fn check_names<'a>(names: impl Iterator<Item = &'a String>) {
    let names = names.collect_vec();
    assert!(names.iter().all(|name| !name.is_empty() && **name == name::clean(name)), "{names:?}");
    assert!(names.iter().map(|name| name::key(name)).all_unique(), "{names:?}");
}

fn check_sheet(bytes: &[u8]) {
    let mut options = matches::Options { skip_bad: true, ..matches::Options::default() };
    let mut read = matches::read(bytes, &RULES, &options);
    if let Err(matches::MatchFileError::Unclear { excerpt, .. }) = &read {
        options.columns.clone_from(&excerpt.answers);
        read = matches::read(bytes, &RULES, &options);
    }
    if let Ok(file) = read {
        check_names(file.players().iter());
        assert_eq!(file.rated().count(), file.matches().len());
        assert!(file.priors(&RULES).0.len() <= file.players().len());
    }
}

fn check_riot(bytes: &[u8]) {
    static SOUND: LazyLock<riot::RiotFile> = LazyLock::new(|| {
        riot::read(json!([files::match_v5(), files::whole_timeline()]).to_string().as_bytes(), None).unwrap()
    });
    let Ok(mut file) = riot::read(bytes, Some("KR-7012345678.rofl")) else { return };
    file.games.extend(SOUND.games.iter().cloned());
    for timeline in file.timelines.iter().chain(&SOUND.timelines) {
        let _ = timeline.attach(&mut file.games);
    }
    for game in &file.games {
        check_names(game.players.iter().map(|player| &player.name));
        for side in riot::Side::BOTH {
            assert_eq!(game.team(side).count(), 5);
            assert!(game.team(side).filter_map(|player| player.role).all_unique());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rosters_and_their_tiers(text in damaged_text(&ROSTERS)) {
        let mut read = roster::read(text.as_bytes(), &RULES);
        if let Err(roster::RosterError::Faults { rest, .. }) = &read && let Some(excerpt) = &rest.excerpt {
            read = roster::read_with(text.as_bytes(), &RULES, &excerpt.answers);
        }
        if let Ok(roster) = read {
            check_names(roster.entries.iter().map(|entry| &entry.name));
            prop_assert_eq!(roster.lobby().players.len(), roster.entries.len());
        }
    }

    #[test]
    fn match_sheets(text in damaged_text(&SHEETS)) {
        check_sheet(text.as_bytes());
    }

    #[test]
    fn workbooks_and_encodings(bytes in damaged_bytes(vec![workbook(), SHEETS[0].into()])) {
        check_sheet(&bytes);
    }

    #[test]
    fn replay_files(bytes in damaged_bytes(replays())) {
        check_riot(&bytes);
    }

    #[test]
    fn riot_json(json in damaged_json()) {
        check_riot(json.to_string().as_bytes());
    }
}
