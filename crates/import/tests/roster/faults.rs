//! Lines that must stop the reader, and what it says about them.

use evenmatch_import::file::FileError;
use evenmatch_import::roster::{self, Note, Problem, RosterError};

use crate::{lol, problems, read};

#[test]
fn all_faults_come_together_with_their_lines_and_fixes() {
    let text = "a,GOLD_3,TOP\r\n\r\nb,GLOD_3,TOP\r\nc,G3,jungel\r\nd,G5,top\r\ne,G3,top,Pe\r\nA,G3,top\r\nfirst,G3,top,Pfrist";
    let word = |text: &str| Some(text.to_owned());
    assert_eq!(
        problems(text),
        [
            (3, Problem::UnknownTier { text: "GLOD_3".into(), suggestion: word("Gold_3") }),
            (4, Problem::UnknownWord { text: "jungel".into(), suggestion: word("jungle") }),
            (5, Problem::NoSuchDivision { text: "G5".into(), divisions: 4 }),
            (6, Problem::NamesSelf { text: "e".into() }),
            (7, Problem::Duplicate { text: "A".into(), first_line: 1 }),
            (8, Problem::UnknownPlayer { text: "frist".into(), suggestion: word("first") }),
        ]
    );
}

#[test]
fn a_mistyped_line_is_never_read_as_something_else() {
    let lines = [
        "민수 골두3 탑",
        "민수 / 골두3 / 탑",
        "민수/골두3/탑",
        "민수#KR1 골두3 탑",
        "민수 골두3",
        "민수 X3 top",
        "민수,WOOD_3,TOP",
        "민수,WOOD",
        "민수 골3 미듬",
        "민수 골3 탑 와드 / 미드",
        "민수 골3 탑 잘 부탁합니다",
        "민수,G3,TOP,WIZARD",
        "민수,G3,P3,D3,TOP",
        "민수,1,500",
        "민수,G3,2,TOP",
        "민수,99999999,TOP",
        "민수 골3 탑 미드 고정",
        "GOLD_3,민수,TOP",
        "민수,G3,탑정미원폿 빼고",
        "민수골드3탑",
        ",GOLD_3,TOP",
    ];
    let misread = lines.iter().filter_map(|line| {
        let text = format!("a,G3,top\n{line}\nb,G3,mid");
        match roster::read(text.as_bytes(), &lol()) {
            Err(RosterError::Faults { faults, .. }) if faults.iter().all(|fault| fault.line == 2) => None,
            _ => Some((line, crate::accounts_under(&lol(), text))),
        }
    });
    assert_eq!(misread.collect::<Vec<_>>(), []);
}

#[test]
fn faults_in_a_sheet() {
    let found = problems("이름;티어;라인\r\n\r\n;골3;탑\r\na;골두3;탑\r\nb;1.500;탑\r\nc;골3;M");
    assert!(
        matches!(
            &found[..],
            [(3, Problem::MissingName), (4, Problem::UnknownTier { suggestion: Some(fix), .. }), (5, Problem::BadNumber { .. }), (6, Problem::UnknownWord { .. })]
                if fix == "골드3"
        ),
        "{found:?}"
    );
}

#[test]
fn a_partner_who_fits_two_tags_is_not_guessed() {
    assert!(matches!(problems("a#1,G3\na#2,G3\nb,G3,top,Pa")[..], [(3, Problem::AmbiguousPlayer { .. })]));
}

#[test]
fn a_one_sided_partner_is_kept_with_a_note() {
    let roster = read("a,G3,top,Pb\nb,G3,mid");
    assert_eq!(roster.parties.len(), 1);
    assert_eq!(roster.notes(), [Note::OneSidedPartner { name: "a".into(), partner: "b".into() }]);
}

#[test]
fn files_that_are_no_rosters() {
    let error = |bytes: &[u8]| roster::read(bytes, &lol()).unwrap_err();
    assert_eq!(error(b""), RosterError::NoPlayers);
    assert_eq!(error(b"name,tier\n"), RosterError::NoPlayers);
    assert_eq!(error(b"\x89PNG\r\n\x1a\n\0\0"), RosterError::File(FileError::NotText));
    assert!(matches!(error(b"PK\x03\x04 cut short"), RosterError::File(FileError::BadWorkbook { .. })));
    assert_eq!(error(b"{\"players\": 3}"), RosterError::NoPlayers);
    assert!(matches!(error(br#"{"players": [{"RankScore": 3}]}"#), RosterError::Json(_)));
    assert!(matches!(
        error(br#"{"players": [{"name": "a"},]}"#),
        RosterError::File(FileError::BadJson { .. })
    ));
    assert!(matches!(
        error(&vec![b'a'; roster::MAX_BYTES + 1]),
        RosterError::File(FileError::TooLarge { .. })
    ));
    assert_eq!(error("a,G3\n".repeat(roster::MAX_LINES + 1).as_bytes()), RosterError::TooManyLines);
    assert_eq!(
        error((0..501).map(|n| format!("p{n},G3\n")).collect::<String>().as_bytes()),
        RosterError::TooManyPlayers(501)
    );
}
