//! Sign-ups among the rest of a chat.

use evenmatch_import::roster::{self, Note, Problem, Roster};
use itertools::Itertools;

use crate::{account, check, lol, problems, read, skipped_lines};

#[test]
fn notices_are_skipped_and_listed() {
    let text = "📢 금요일 9시 내전 모집합니다\n골드 이상만 오세요\n최소 티어 골드3\n예) 홍길동 / 골드3 / 탑\n닉네임 / 티어 / 라인\n\
                1. 민수 / 골3 / 탑\n2.\n3. 지후 / 실1 / 미드\n탑 한 명 구해요\nㅋㅋㅋ\n총 2명";
    check(&[(text, "민수|14|top; 지후|12|mid")]);
    assert_eq!(skipped_lines(&read(text)), [1, 2, 3, 4, 5, 9, 10, 11]);
}

#[test]
fn list_markers() {
    let expected = "a|14|top; b|14|top; c|14|top";
    for markers in [
        "1. |2. |3. ",
        "1)|2)|3)",
        "(1) |(2) |(3) ",
        "① |② |③ ",
        "1번 |2번 |3번 ",
        "1️⃣|2️⃣|3️⃣",
        "- |• |* ",
        "1 |2 |3 ",
        ",|,|,",
    ] {
        let lines: Vec<_> = markers
            .split('|')
            .zip(["a", "b", "c"])
            .map(|(marker, name)| format!("{marker}{name} G3 top"))
            .collect();
        check(&[(&lines.join("\n"), expected)]);
    }
}

#[test]
fn the_last_copy_of_a_reposted_list_counts() {
    let text = "[방장] [오후 8:30] 내전 모집\n1. 민수/골3/탑\n2.\n[지후] [오후 8:31] 1. 민수/골3/탑\n2. 지후/실버9/미드\n3. 유나/골1/봇\n\
                [서준] [오후 8:32] 저도요\n[서준] [오후 8:33] 내전 모집\n1. 민수/골2/탑\n2. 지후/실1/미드\n3. 서준/플4/정글";
    check(&[(text, "민수|15|top; 지후|12|mid; 서준|17|jungle")]);
    assert!(read(text).notes().contains(&Note::LastCopy { line: 9, dropped: vec!["유나".to_owned()] }));
}

#[test]
fn a_copy_that_has_someone_who_withdrew_says_so() {
    let list = "1. 민수 골2\n2. 지후 실1\n3. 유나 플4\n";
    let is_noted =
        |text: String| read(&text).notes().contains(&Note::ListedAgain { names: vec!["지후".to_owned()] });
    assert!(is_noted(format!("{list}지후 취소\n{list}4. 서준 골4")));
    assert!(is_noted(format!("{list}지후 취소\n{list}{list}")));
    assert!(!is_noted(format!("{list}지후 취소\n{list}지후 취소 아님")));
    assert!(!is_noted(format!("{list}지후 취소\n1. 민수 골2\n2. 유나 플4")));
    assert!(!is_noted(format!("{list}{list}")));
}

#[test]
fn each_in_their_own_message() {
    check(&[
        (
            "[민수] [오후 8:31] 민수/골3/탑\n[지후] [오후 8:32] 지후/실1/미드\n[유나] [오후 8:33] 넵\n[민수] [오후 8:40] 민수/골2/탑",
            "민수|15|top; 지후|12|mid",
        ),
        (
            "2026. 11. 5. 오후 8:31, 민수 : 민수/골3/탑\n2026년 11월 5일 오후 8:32, 지후 : 지후/실1/미드",
            "민수|14|top; 지후|12|mid",
        ),
        ("--------------- 2026년 11월 5일 목요일 ---------------\n[a] [8:31 PM] a G3 top", "a|14|top"),
        ("sam — Today at 8:31 PM\nSam G3 top\nkit — Today at 8:32 PM\nKit S1 mid", "Sam|14|top; Kit|12|mid"),
    ]);
}

#[test]
fn withdrawn_late_and_waiting() {
    check(&[
        (
            "1. a/골3/탑 (취소)\n2. b/골3/탑 늦참\n3. c/골3/탑 (늦참 9시 반)\n4. d/골3/탑 대기",
            "b|14|top|reserve; c|14|top|reserve; d|14|top|reserve",
        ),
        ("1. a/골3/탑 늦참 10시\n2. b/골3/탑 (대기1)", "a|14|top|reserve; b|14|top|reserve"),
        ("1. a/골3/탑 (듀오: b)\n2. b/골3/미드 취소", "a|14|top"),
        ("1. a#KR1/골3/탑\n2. b/골3/미드\n[a] [오후 9:00] a 취소", "b|14|mid"),
        ("1. a/골3/탑\n대기자\n1. b/골3/미드\n2. c/골3/봇", "a|14|top; b|14|mid|reserve; c|14|bot|reserve"),
        ("1. a/골3/탑\n대기 1. b/골3/미드\n대기: c/골3/봇", "a|14|top; b|14|mid|reserve; c|14|bot|reserve"),
        ("1. a/골3/탑\n[대기]\n1.\n1. a/골3/탑\n2. b/골3/미드", "a|14|top; b|14|mid"),
    ]);
    check(&[("1. a/골3/탑\n2. b/골3/미드\n[a] [오후 9:00] 저 취소할게요", "b|14|mid")]);
    // From whoever wrote the list, it may be the evening that is off.
    let own_list = "[a] [오후 8:00] 1. a/골3/탑\n[a] [오후 9:00] 취소할게요";
    assert_eq!(problems(own_list), [(2, Problem::UnclearWithdrawal)]);
}

#[test]
fn a_bare_name_among_rows_is_a_player() {
    check(&[("Friday\na,G3,top\nb\nc,G3,mid\nd\n\nThanks all", "a|14|top; b|?; c|14|mid; d|?")]);
}

#[test]
fn a_template_with_commas_is_no_header() {
    check(&[("닉네임, 티어, 라인\n1. a / 골3 / 탑\n2. b / 골3 / 미드", "a|14|top; b|14|mid")]);
}

#[test]
fn a_message_without_a_name_is_about_its_sender() {
    let log = "[영희] [오후 8:02] 저요 골3 미드\n[지우] [오후 8:03] 저요 실1 서폿\n[우성] [오후 8:03] 골3 탑\n\
               [박민수] [오후 8:04] 민수 다2 정글\n[박민수] [오후 8:07] 저 취소요\n[방장] [오후 8:08] 골드3 이상만 오세요";
    check(&[(log, "영희|14|mid; 지우|12|support; 우성|14|top")]);
}

#[test]
fn a_struck_out_line_and_a_no_in_an_attendance_column_are_withdrawals() {
    check(&[
        ("1. a / 골3 / 탑\n~~2. b / 골3 / 탑~~\n3. ~~c / 골3 / 탑~~", "a|14|top"),
        (
            "이름\t티어\t포지션\t참석 여부\na\t골3\t탑\tO\nb\t골3\t탑\tX\nc\t골3\t탑\tFALSE\nd\t골3\t탑\t불참",
            "a|14|top",
        ),
    ]);
}

#[test]
fn a_label_decides_which_role_is_the_main_one() {
    for roles in ["부 미드 주 탑", "부포: 미드 / 주포: 탑", "탑 주 미드 부", "주탑 부미드"]
    {
        assert_eq!(
            read(format!("a / 골3 / {roles}")).entries,
            read("a / 골3 / 탑 / 미드").entries,
            "{roles}"
        );
    }
}

#[test]
fn a_field_that_does_not_fit_is_a_fault_and_never_part_of_the_name() {
    for line in [
        "철수 / 마스터 / 300 / 탑",
        "철수/플레/4/탑",
        "철수 / 다이아 50 / 탑",
        "철수 / 솔랭 골3 자랭 플1 / 탑",
        "철수 / 98 / 골3 / 탑",
        "철수 골3 탑 / 영희 실2 서폿",
        "철수 골3 탑 영희 실2 서폿",
    ] {
        assert!(!problems(&format!("1. a / 골3 / 탑\n2. {line}")).is_empty(), "{line}");
    }
}

#[test]
fn news_in_a_chat_reaches_the_player_whom_it_is_about() {
    let after = |message: &str| {
        format!("[Ash] [오후 8:01] G3 top\n[나래] [오후 8:02] G2 mid\n[나래] [오후 9:00] {message}")
    };
    let (late, as_before) = ("Ash|14|top; 나래|15|mid|reserve", "Ash|14|top; 나래|15|mid");
    for (message, expected) in [
        ("늦참", late),
        ("Late!", late),
        ("sorry I'm late", late),
        ("late?", as_before),
        ("hey I'm here", as_before),
        ("늦참\n[나래] [오후 9:01] 늦참 아님", as_before),
        ("저 늦참이요", late),
        ("늦참합니다", late),
        ("취소", "Ash|14|top"),
        ("불참합니다", "Ash|14|top"),
        ("못 감", "Ash|14|top"),
        ("아 저 오늘 못갈듯요 ㅠㅠ", "Ash|14|top"),
        ("sorry, I can't make it tonight", "Ash|14|top"),
        ("I'm out", "Ash|14|top"),
        ("취소\n[나래] [오후 9:01] 취소 아님", as_before),
        ("못 가나요", as_before),
        ("안됨", as_before),
        ("못 갈 것 같습니다, 죄송해요", "Ash|14|top"),
        ("저 못 가요 탑", as_before),
        ("나래 못 가요 탑", as_before),
        ("I can't come til 9", as_before),
        ("넵 탑", as_before),
        ("나래님 취소", "Ash|14|top"),
        ("나래님 취소\n[나래] [오후 9:01] 나래님 취소 아님", as_before),
        ("@Ash 취소", "나래|15|mid"),
        ("늦참\n1. Oak G1 top", "Ash|14|top; 나래|15|mid; Oak|16|top|reserve"),
    ] {
        check(&[(&after(message), expected)]);
    }
    assert_eq!(problems(&after("취소?")), [(3, Problem::UnclearWithdrawal)]);
    assert_eq!(problems("Ash\nZed\nOak\nZed, Oak cancelled"), [(4, Problem::UnclearWithdrawal)]);
}

#[test]
fn a_reply_is_no_name_and_a_member_needs_no_tier() {
    let log = "[가람] [오후 6:01] 참여합니다\n[나래] [오후 6:01] 넵 탑\n[손님] [오후 6:01] 저요\n[다온] [오후 6:02] 네 골3 서폿\n\
               [라온] [오후 6:02] 오늘은 플4 정글\n[마루] [오후 6:03] 골드 3 원딜 다온이랑 듀오\n[다온] [오후 6:04] 저요";
    let names = |roster: &Roster| roster.entries.iter().map(|entry| entry.name.clone()).join(" ");
    assert_eq!(names(&read(log)), "다온 라온 마루");
    assert_eq!(read(log).parties.len(), 1);

    let members = ["가람", "나래", "다온"].map(String::from);
    let roster = roster::read_knowing(log.as_bytes(), &lol(), &[], &members).unwrap();
    assert_eq!(names(&roster), "가람 나래 다온 라온 마루");
    assert_eq!(roster.entries[1].main_roles, lol().role_ids().take(1).collect_vec());
    assert!(roster.entries[2].level.is_some());
}

#[test]
fn a_raised_hand_leaves_the_line_that_someone_else_wrote() {
    let members = ["가람".to_owned()];
    for list in [
        "[방장] [오후 8:00] 1. 가람 플1 정글\n2. 나래 실1 미드",
        "[방장] [오후 8:00] 가람#KR1 플1 정글\n나래 실1 미드",
        "1. 가람 플1 정글\n2. 나래 실1 미드",
    ] {
        for reply in ["저요", "넵 탑"] {
            let log = format!("{list}\n[가람] [오후 8:01] {reply}");
            let roster = roster::read_knowing(log.as_bytes(), &lol(), &[], &members).unwrap();
            let accounts =
                |roster: &Roster| roster.entries.iter().map(|it| account(it, &lol())).collect_vec();
            assert_eq!(accounts(&roster), accounts(&read(list)), "{log}");
        }
    }
}

#[test]
fn news_in_a_list_of_bare_names_may_address_its_player() {
    let names = |news: &str| {
        let roster = read(format!("Zed\n나래\nOak\n{news}"));
        roster.entries.iter().map(|entry| entry.name.clone()).join(" ")
    };
    assert_eq!(names("나래님 못 감"), "Zed Oak");
    assert_eq!(names("@Zed out"), "나래 Oak");
    assert_eq!(names("@Zed out\n@Zed is back in"), "Zed 나래 Oak");
    assert_eq!(names("@Zed cancelled"), "나래 Oak");
    for unclear in ["나래 못 가요 탑", "나래 못가나요", "Zed can't come yet", "@Zed will bring snacks"]
    {
        assert_eq!(names(unclear), "Zed 나래 Oak", "{unclear}");
    }
}

const LIST: &str = "[방장] [오후 8:00] 1. 민수 골3 탑\n2. 나래 골2 미드\n";

#[test]
fn news_below_someone_elses_list_invents_no_player() {
    let (gone, as_before) = ("민수|14|top", "민수|14|top; 나래|15|mid");
    let (promoted, joined) = ("민수|14|top; 나래|16|top", "민수|14|top; 나래|15|mid; 철수|16|top");
    let cases = [
        ("방장", "2번 취소", gone),
        ("방장", "2. 못 감", gone),
        ("방장", "2번 빠짐", gone),
        ("방장", "3. 취소", as_before),
        ("방장", "2번 취소\n[방장] [오후 8:11] 2번 복귀", as_before),
        ("방장", "2번 늦참", "민수|14|top; 나래|15|mid|reserve"),
        ("방장", "대기자\n1. 철수 골1 탑\n2. 취소", "민수|14|top; 나래|15|mid; 철수|16|top|reserve"),
        ("민수", "대기자\n1. (취소)", as_before),
        ("방장", "1. 나래 골2 미드\n2. 취소\n3. 민수 골3 탑", "나래|15|mid; 민수|14|top"),
        ("방장", "나래 취소\n[방장] [오후 8:11] 나래님 골1", gone),
        ("민수", "철수님 불참", as_before),
        ("나래", "취소\n[나래] [오후 8:11] 저 다시 참여할게요", as_before),
        ("나래", "im out\n[나래] [오후 8:11] im in", as_before),
        ("방장", "1. 민수 골3 탑\n2. 취소\n3. 철수 골1 탑", "민수|14|top; 철수|16|top"),
        ("나래", "오늘 불참", gone),
        ("나래", "ㅈㅅ 취소", gone),
        ("나래", "못 갈 것 같아요", gone),
        ("나래", "count me out", gone),
        ("나래", "not coming", gone),
        ("나래", "취소\n[나래] [오후 8:11] 다시 갈게요", as_before),
        ("나래", "취소\n[나래] [오후 8:11] im back in", as_before),
        ("나래", "정정 골1 탑", promoted),
        ("나래", "actually I'm gold 1 top", promoted),
        ("방장", "나래님 골1 탑", promoted),
        ("방장", "@나래 골1 탑", promoted),
        ("철수", "안녕하세요 골1 탑", joined),
        ("철수", "count me in gold 1 top", joined),
    ];
    let logs = cases
        .map(|(sender, message, expected)| (format!("{LIST}[{sender}] [오후 8:10] {message}"), expected));
    check(&logs.iter().map(|(log, expected)| (log.as_str(), *expected)).collect_vec());
    check(&[("[Oak] [오후 8:00] Ash gold 3 top\nSure gold 2 mid", "Ash|14|top; Sure|15|mid")]);
    check(&[("1. Ash\n2. Out\n1. Ash\n2. Out\n3. Oak", "Ash|?; Out|?; Oak|?")]);
}

#[test]
fn news_that_can_be_taken_two_ways_is_refused_or_pointed_out() {
    for message in [
        "나래 대신 철수 골2 미드",
        "나래 -> 철수 골2 미드",
        "Oak instead of 나래 gold 2 mid",
        "나래님 대신 골2 탑",
        "1번 2번 취소",
        "야근 불참",
    ] {
        assert_eq!(
            problems(&format!("{LIST}[나래] [오후 8:10] {message}")),
            [(3, Problem::UnclearWithdrawal)]
        );
    }
    let two_firsts = format!("{LIST}대기자\n1. 철수 골1 탑\n[방장] [오후 8:10] 1번 취소");
    assert_eq!(problems(&two_firsts), [(5, Problem::UnclearWithdrawal)]);
    let to_a_player = read(format!("{LIST}[철수] [오후 8:10] @민수 골1 서폿"));
    assert_eq!(account(&to_a_player.entries[0], &lol()), "민수|14|top");
    assert!(to_a_player.notes().contains(&Note::NamesReadAs { names: vec!["@민수".into()] }));
    let notes = read(format!("{LIST}[나래] [오후 8:10] 수정 골1 탑")).notes();
    assert!(notes.contains(&Note::NamesReadAs { names: vec!["수정".into()] }), "{notes:?}");
}
