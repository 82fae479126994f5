//! One player on one line.

use evenmatch_balance::Rules;
use evenmatch_import::roster::Note;
use itertools::Itertools;

use crate::{check, check_under, read};

#[test]
fn every_spelling_of_a_tier() {
    let spellings = [
        (
            "GOLD_3,Gold III,gold 3,G3,g 3,골드3,골드 3,골3,GoldIII,Gold Ⅲ,gold-3,골드３,골드3 50LP,14,14점",
            "14",
        ),
        ("플4,플레4,플래4,plat 4,PLATINUM_4,P4,Platinum IV", "17"),
        ("에메2,에2,E2", "23"),
        ("다1,다이아1,Diamond I,D1", "28"),
        ("실1", "12"),
        ("브1", "8"),
        ("아이언4,I4,Iron IV", "1"),
        ("마스터 300LP,M3,Master,마스터 300점,MASTER_1,마 120", "30"),
        ("그마,GM,Grand Master,그랜드 마스터", "35"),
        ("챌,Challenger 1200 LP", "40"),
        ("골드,Gold,G,14.5", "14.5"),
        ("언랭,Unranked", "?"),
    ];
    for (tiers, points) in spellings {
        for tier in tiers.split(',') {
            let expected = format!("민수|{points}|top");
            check(&[
                (&format!("민수,{tier},탑"), &expected),
                (&format!("1. 민수 / {tier} / 탑"), &expected),
                (&format!("민수 {tier} 탑"), &expected),
            ]);
            check(&[(&format!("이름,티어,라인\n민수,{tier},탑"), &expected)]);
        }
    }
}

#[test]
fn every_spelling_of_a_role() {
    let spellings = [
        ("탑 top TOP", "|top"),
        ("정글 정글러 ㅈㄱ jg jgl jug jng jungle", "|jungle"),
        ("미드 ㅁㄷ md mid middle", "|mid"),
        ("원딜 바텀 봇 ad adc bot bottom", "|bot"),
        ("서폿 서포터 서포트 sp sup supp support utility", "|support"),
        ("올 올라운더 상관없음 아무거나 무관 fill all any", ""),
    ];
    for (words, role) in spellings {
        for word in words.split(' ') {
            let expected = format!("민수|14{role}");
            check(&[(&format!("민수,G3,{word}"), &expected), (&format!("민수 골3 {word}"), &expected)]);
        }
    }
}

#[test]
fn roles_together_by_syllable_and_by_exclusion() {
    check(&[
        ("민수/골3/탑정글", "민수|14|top/jungle"),
        ("민수 골3탑", "민수|14|top"),
        ("민수/골3/정/미/원/폿", "민수|14|jungle/mid,bot,support"),
        ("민수 / 골3 / 미드>탑>원딜", "민수|14|mid/top,bot"),
        ("민수 / 골3 / 미드 빼고", "민수|14|top,jungle,bot,support"),
        ("민수 / 골3 / 미드빼고 다", "민수|14|top,jungle,bot,support"),
        ("민수 / 골3 / 미드 빼고 다 가능", "민수|14|top,jungle,bot,support"),
        ("민수 / 골3 / 탑, 미드 제외", "민수|14|top/jungle,bot,support"),
        ("민수 / 골3 / 탑 미드 제외", "민수|14|jungle,bot,support"),
        ("민수 / 골3 / 탑, 미드 빼고 다", "민수|14|jungle,bot,support"),
        ("민수 / 골3 / 정글 / 미드 빼고", "민수|14|jungle/top,bot,support"),
        ("민수 / 골3 / 탑 (정글x)", "민수|14|top/mid,bot,support"),
        ("Sam / G3 / any except mid", "Sam|14|top,jungle,bot,support"),
        ("Sam,G3,Mid,any", "Sam|14|mid/top,jungle,bot,support"),
        ("민수 / 골3 / 미드 / 상관 없음", "민수|14|mid/top,jungle,bot,support"),
        ("민수 / 골3 / 주: 탑 / 부: 미드", "민수|14|top/mid"),
        ("민수 / 골3 / 탑(미드)", "민수|14|top/mid"),
        ("민수 / 골3 / 탑 / 없음", "민수|14|top"),
        ("민수 탑 골3", "민수|14|top"),
        ("탑: 민수 골3", "민수|14|top"),
    ]);
}

#[test]
fn names_with_spaces_tags_and_the_look_of_other_things() {
    check(&[
        ("1. 민수#KR1 / 골드3 / 탑 / 미드", "민수#KR1|14|top/mid"),
        ("민수#KR1 G1 TOP / JUNGLE MID", "민수#KR1|16|top/jungle,mid"),
        ("\u{2066}민수\u{2069} #\u{2066}KR1\u{2069} G1 TOP", "민수#KR1|16|top"),
        ("민수#1234 G1 TOP", "민수#1234|16|top"),
        ("민수 #G1 / G2 / TOP", "민수#G1|15|top"),
        ("Hide on bush#KR1 C mid", "Hide on bush#KR1|40|mid"),
        ("Hide on bush G3 mid", "Hide on bush|14|mid"),
        (
            "\u{1106}\u{1175}\u{11AB}\u{1109}\u{116E} \u{1100}\u{1169}\u{11AF}3 \u{1110}\u{1161}\u{11B8}",
            "민수|14|top",
        ),
        ("ㅋㅋㅋ,G3,top", "ㅋㅋㅋ|14|top"),
        ("골드3,GOLD_2,TOP", "골드3|15|top"),
        ("P3,P3,TOP", "P3|18|top"),
        ("top,G3,mid", "top|14|mid"),
        ("취소,G3,mid", "취소|14|mid"),
        ("대기 G3 mid", "대기|14|mid"),
        ("1234,G3,top", "1234|14|top"),
        ("007 G3 top", "007|14|top"),
        ("1. 800 / G3 / top", "800|14|top"),
        ("1.5,G3,top", "1.5|14|top"),
        ("Gold 3 / 실버1 / 탑", "Gold 3|12|top"),
        ("Master Yi G3 jungle", "Master Yi|14|jungle"),
        ("Top Gun / G3 / mid", "Top Gun|14|mid"),
        ("Mr G1 / G3 / top", "Mr G1|14|top"),
        ("Mr Gold G3 top", "Mr Gold|14|top"),
        ("Ward Bot G3 support", "Ward Bot|14|support"),
        ("Ward Bot/G3/support", "Ward Bot|14|support"),
        ("Blue Buff G3 top", "Blue Buff|14|top"),
        ("Big Red G3 top", "Big Red|14|top"),
        ("Always Late G3 top", "Always Late|14|top"),
        ("Mister X G3 top", "Mister X|14|top"),
        ("Peter Pan G3 top", "Peter Pan|14|top"),
        ("Dance with Wolves G3 top", "Dance with Wolves|14|top"),
        ("Player 1 G3 top", "Player 1|14|top"),
        ("Player 1,top", "Player 1|?|top"),
        ("\"Kim, J\",G3,top", "Kim, J|14|top"),
        ("Kim, J\tG3\ttop", "Kim, J|14|top"),
        ("AC/DC,G3,top", "AC/DC|14|top"),
        ("[KR] 민수 / G3 / top", "[KR] 민수|14|top"),
        ("민수(철수) / G3 / top", "민수(철수)|14|top"),
        ("=SUM(A1),G3,top", "=SUM(A1)|14|top"),
        ("민수 - 골드3 - 탑", "민수|14|top"),
        ("민수: 골드3 탑", "민수|14|top"),
        ("민수(골드3) 탑", "민수|14|top"),
    ]);
}

#[test]
fn two_tiers_and_none() {
    check(&[
        ("지후/P/E/AD/MD", "지후|18.5|bot/mid"),
        ("지후 P/E AD/MD", "지후|18.5|bot/mid"),
        ("지후 / 골3 / 플2 / 원딜", "지후|14|bot"),
        ("지후 골3 플2 원딜", "지후|14|bot"),
        ("지후/언랭/E/AD", "지후|22.5|bot"),
        ("지후 / 최고 플2 / 현재 골3 / 원딜", "지후|14|bot"),
        ("지후 / 골3 (최고 플2) / 원딜", "지후|14|bot"),
        ("지후 / 원딜", "지후|?|bot"),
        ("지후,,원딜", "지후|?|bot"),
        ("3. 지후", "지후|?"),
    ]);
}

#[test]
fn each_assumption_is_noted() {
    let roster = read("a/P/E/AD\nb/언랭/E2/AD\nc/탑\nd/G3/mid");
    let kinds = roster.notes();
    assert!(
        matches!(&kinds[..], [Note::CurrentTier { .. }, Note::PeakTier { .. }, Note::MiddleOfTier { .. }, Note::Median { names, .. }] if names == &["c"])
    );
    assert_eq!(roster.lobby().players[2].points.to_f64(), 18.5);
    assert!(matches!(&read("Mr Gold G3 top").notes()[..], [Note::NamesReadAs { .. }]));
}

#[test]
fn partners_rivals_pins_and_adjustments() {
    check(&[
        (
            "P3,P3,TOP,PPLATINUM_3\nPLATINUM_3,PLATINUM_3,MID,PP3",
            "P3|18|top; PLATINUM_3|18|mid; P3+PLATINUM_3",
        ),
        ("3,G3,TOP,Pa\na,G3,P3", "3|14|top; a|14; 3+a"),
        ("a,G3,TOP,PHide on bush\nHide on bush,G3", "a|14|top; Hide on bush|14; a+Hide on bush"),
        ("a,G3,TOP,P민수\n민수#KR1,G3,Pa", "a|14|top; 민수#KR1|14; a+민수#KR1"),
        ("a,G3,TOP,Ptop\ntop,G3,MID", "a|14|top; top|14|mid; a+top"),
        ("a G3 top (듀오: b#KR1, c)\nb#KR1 G3\nc G3", "a|14|top; b#KR1|14; c|14; a+b#KR1+c"),
        ("a G3 top (민수랑 듀오)\n민수 G3", "a|14|top; 민수|14; a+민수"),
        ("a,G3,Pb\nb,G3,Pc\nc,G3", "a|14; b|14; c|14; a+b+c"),
        ("a / G3 / top / apart: b\nb / G3 (따로: a)", "a|14|top; b|14; a-b"),
        ("a / G3 / 미드 고정", "a|14|mid|pin mid"),
        ("a / G3 / top (pin red)", "a|14|top|pin 1"),
        ("a / G3 / top / +2", "a|14|top|+2"),
        ("a G3 top -1.5", "a|14|top|-1.5"),
    ]);
}

#[test]
fn a_tier_for_each_role() {
    check(&[
        ("민수 / 탑 골3 / 미드 실1", "민수|14|top/mid|top=14|mid=12"),
        ("민수 / 골3 탑 / 실1 미드", "민수|14|top/mid|top=14|mid=12"),
        ("민수 골3 탑 미드:실1", "민수|14|top/mid|mid=12"),
        ("민수 / 탑(골3) / 미드(실1)", "민수|14|top/mid|top=14|mid=12"),
    ]);
    check_under(
        &Rules::builtin("overwatch").unwrap(),
        &[("Ana / tank Gold 5 / dps Master 1", "Ana|11|tank/damage|tank=11|damage=30")],
    );
    check_under(
        &Rules::builtin("valorant").unwrap(),
        &[("a,Gold 1\nb,Gold 3,duelist\nc,불멸2", "a|10; b|12|duelist; c|24")],
    );
}

#[test]
fn plain_numbers() {
    check_under(
        &Rules::builtin("plain").unwrap(),
        &[
            ("a,10\nb,11.25\nc,-3", "a|10; b|11.25; c|-3"),
            ("a 1500\nPlayer 2 980", "a|1500; Player 2|980"),
            ("a;14,5\nb;9", "a|14.5; b|9"),
            ("a\t1,500\nb\t980", "a|1500; b|980"),
            ("a 1,500\nb 980\nc 2,100", "a|1500; b|980; c|2100"),
            ("Player 1,500\nPlayer 2,80", "Player 1|500; Player 2|80"),
            ("a,\"1,500\"\nb,980", "a|1500; b|980"),
            ("1,10\n2,11\n3,18\n4,19", "1|10; 2|11; 3|18; 4|19"),
            ("1,a,10\n2,b,11\n3,c,18", "a|10; b|11; c|18"),
            ("Spring Cup 2026\n\na,10\nb,11\nTotal,21", "a|10; b|11"),
            ("a\nQuiet Storm\nd", "a|?; Quiet Storm|?; d|?"),
        ],
    );
}

#[test]
fn a_status_that_is_denied_is_none() {
    let statuses = |remark: &str| {
        let lines = [format!("Ash G3 top ({remark})"), format!("Ash / G3 / top / {remark}")];
        let sheet = format!("name,tier,role,notes\nAsh,G3,top,\"{remark}\"");
        let ash = |text: &String| {
            let first = read(format!("{text}\nBirch,G2,mid")).entries.remove(0);
            (first.name == "Ash").then(|| crate::account(&first, &crate::lol()))
        };
        lines.iter().chain([&sheet]).map(ash).all_equal_value().expect(remark)
    };
    let denied = ["not late", "Won't be late", "never late", "not cancelled", "not on the waitlist"];
    for remark in denied.into_iter().chain(["늦참 아님", "지각 안 함", "늦참x", "취소 아닙니다"])
    {
        assert_eq!(statuses(remark).as_deref(), Some("Ash|14|top"), "{remark}");
    }
    for remark in ["late", "late, not sure", "늦참 9시", "not cancelled, late", "late x", "늦참 x_x"] {
        assert_eq!(statuses(remark).as_deref(), Some("Ash|14|top|reserve"), "{remark}");
    }
    for remark in ["취소", "불참 X", "cancelled X", "no absent"] {
        assert_eq!(statuses(remark), None, "{remark}");
    }
}

#[test]
fn a_later_line_takes_a_status_back() {
    check(&[
        ("가람 G3 탑\n나래 G2 미드\n나래 취소\n나래 취소 아님", "가람|14|top; 나래|15|mid"),
        ("가람 G3 탑\n나래 G2 미드 늦참\n나래 늦참 아님", "가람|14|top; 나래|15|mid"),
        ("가람 G3 탑\n나래 G2 미드 늦참\n나래 취소 아님", "가람|14|top; 나래|15|mid|reserve"),
        ("가람 G3 탑\n나래 G2 미드\n저 취소 아님\n오늘 내전 취소 아님", "가람|14|top; 나래|15|mid"),
        ("1. 가람\n2. 나래 늦참 아님", "가람|?; 나래|?"),
        ("[가람] [오후 8:01] G3 탑\n[가람] [오후 8:02] 늦참\n[가람] [오후 8:03] 늦참 아님", "가람|14|top"),
        ("name,tier,참석\n가람,G3,O\n나래,G2,불참 X", "가람|14"),
    ]);
}

#[test]
fn an_english_status_after_a_bare_name_is_no_part_of_it() {
    check(&[
        ("Ash G3 top\nZed G2 mid\nZed cancelled\nOak G1 top", "Ash|14|top; Oak|16|top"),
        ("Ash G3 top\nZed#EUW G2 mid\nzed Late", "Ash|14|top; Zed#EUW|15|mid|reserve"),
        ("Ash G3 top\nBig Zed G2 mid late\nBig Zed not late", "Ash|14|top; Big Zed|15|mid"),
        ("Ash G3 top\nZed G2 mid\nZed cancelled\nZed not cancelled", "Ash|14|top; Zed|15|mid"),
        ("Ash G3 top\nZed G2 mid\nZed might cancel\nOak G1 top", "Ash|14|top; Zed|15|mid; Oak|16|top"),
        ("Ash 9\nZed 7\nOak 5\nZed cancelled", "Ash|9; Oak|5"),
        ("1. Ash\n2. Zed\n3. Oak late\nZed cancelled", "Ash|?; Oak|?|reserve"),
        ("Ash\nZed\nOak late\nZed cancelled", "Ash|?; Oak|?|reserve"),
        ("Ash\nToo Late\nAsh Cancel Culture", "Ash|?; Too Late|?; Ash Cancel Culture|?"),
        ("1. Ash\n2. Ash Late\n3. never waiting", "Ash|?; Ash Late|?; never waiting|?"),
        ("Ash\nZed\nZed cancelled\nZed late", "Ash|?; Zed|?|reserve"),
        ("Ash\nwho cancelled\nRunning late\nsorry I'm late\nZed", "Ash|?; Zed|?"),
        ("Ash G3 top\nZed G2 mid\n\nRunning late", "Ash|14|top; Zed|15|mid"),
    ]);
}

#[test]
fn a_remark_on_a_listed_player_is_no_second_player() {
    check(&[
        ("Ash\nZed\nOak\nZed out", "Ash|?; Oak|?"),
        ("Ash G3\nZed G2\nOak G1\nzed can't make it tonight\nAsh dropped out!", "Oak|16"),
        ("Ash\nBig Zed\nBig Zed is out\nBig Zed is back in", "Ash|?; Big Zed|?"),
        ("Ash\nZed\nZed will bring snacks\nZed out?", "Ash|?; Zed|?"),
        ("가람\n나래\n다온\n가람 못 감\n나래 오늘 안됨ㅠㅠ", "다온|?"),
        ("가람 골2\n나래 실1\n가람 빠질게요\n가람 다시 함", "가람|15; 나래|12"),
        (
            "[가람] [오후 8:30] 가람 골2\n[나래] [오후 8:31] 나래 실1\n[나래] [오후 8:40] 가람 오늘 못 와요",
            "나래|12",
        ),
        ("Ash\nLights out\nAsh Two\nAsh 2nd", "Ash|?; Lights out|?; Ash Two|?; Ash 2nd|?"),
        ("1. Zed\n2. Zed out", "Zed|?; Zed out|?"),
        ("가람\n나래\n가람 동생", "가람|?; 나래|?; 가람 동생|?"),
    ]);
    assert_eq!(
        read("가람\n나래\n가람 동생").notes()[0],
        Note::NamesReadAs { names: vec!["가람 동생".to_owned()] }
    );
}

#[test]
fn one_status_leaves_a_list_of_bare_names_whole() {
    check(&[
        ("가람\n나래\n다온 늦참\n라온", "가람|?; 나래|?; 다온|?|reserve; 라온|?"),
        ("가람\n나래\n다온\n나래 취소", "가람|?; 다온|?"),
        ("Ash\nZed\nOak (late)\nElm", "Ash|?; Zed|?; Oak|?|reserve; Elm|?"),
    ]);
}
