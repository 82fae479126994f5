//! A roster of a group whose names are known.

use super::*;

const KNOWN: [&str; 9] = [
    "Ward Bot",
    "Last Hit#KR1",
    "우리 정글",
    "골드 만 가자",
    "Minion 7",
    "내전 공지봇",
    "Ward",
    "민수1",
    "민수",
];

fn accounts(text: &str) -> Vec<String> {
    let roster = roster::read_knowing(text.as_bytes(), &lol(), &[], &KNOWN.map(String::from)).unwrap();
    roster.entries.iter().map(|entry| account(entry, &lol())).collect()
}

fn names(text: &str) -> Vec<String> {
    accounts(text).iter().map(|account| account.split('|').next().unwrap().to_owned()).collect()
}

#[test]
fn a_known_name_is_read_whole_in_any_list() {
    let listed = ["Newcomer", "ward bot", "Last Hit", "우리 정글", "골드 만 가자", "Minion 7", "내전 공지봇"];
    let numbered = (1..).zip(listed).map(|(number, name)| format!("{number}. {name}")).join("\n");
    for text in [listed.join("\n"), format!("금요일 내전 모집합니다\n{numbered}")] {
        assert_eq!(names(&text), listed, "{text}");
        assert!(accounts(&text).iter().all(|account| account.contains("|?")), "{text}");
    }
    assert_eq!(names("Ward Bot\n우리 정글\nNew / Gold 3 / top"), ["Ward Bot", "우리 정글", "New"]);
    let with_a_tag = ["Last Hit#KR1", "Ward Bot", "우리 정글", "Minion 7", "김신입"];
    assert_eq!(names(&format!("금요일 내전 모집합니다\n{}", with_a_tag.join("\n"))), with_a_tag);
}

#[test]
fn what_follows_a_known_name_is_read_as_ever() {
    assert_eq!(
        accounts("Ward Bot G3 mid\n우리 정글 골3 미드"),
        accounts("Ward Bot, G3, mid\n우리 정글, 골3, 미드")
    );
    assert_eq!(names("Ward Top / Gold 4 / mid\n민수 1\nWard G3"), ["Ward Top", "민수", "Ward"]);
}

#[test]
fn a_remark_after_a_known_name_makes_no_newcomer() {
    for remark in ["막판", "9시반 도착", "ㅇㅇ", "참가요", "10pm", "좀 늦어요"] {
        let text = format!("1. 민수 {remark}\n2. Ward Bot {remark}\n3. Minion 7");
        assert_eq!(names(&text), ["민수", "Ward Bot", "Minion 7"], "{remark}");
    }
    assert_eq!(
        names("1. 민수 바라기\n2. Ward Jr\n3. 민수 막판 / 골드3 / 탑"),
        ["민수 바라기", "Ward Jr", "민수 막판"]
    );
}

#[test]
fn a_tiers_label_is_no_part_of_the_name_before_it() {
    assert_eq!(
        accounts("새벽두시 현티 플4 최고 에메2 미드/정글"),
        accounts("새벽두시, 현티 플4 최고 에메2, 미드/정글")
    );
}
