//! Wishes to play together or apart. An account shows them as `a~+b` and `a~-b`.

use evenmatch_import::roster::Note;

use crate::{accounts_under, check, lol, read};

const OTHERS: &str = "민수 / 골3 / 탑\nQuiet Storm#KR1 / G3 / top\n희망 / 골3 / 탑\n";

/// The ties that a remark on 지후's line makes.
fn ties(remark: &str) -> String {
    accounts_under(&lol(), format!("{OTHERS}지후 / 골3 / 미드 {remark}"))
        .get(4..)
        .unwrap_or_default()
        .join("; ")
}

#[test]
fn a_softened_remark_is_a_wish() {
    let together = [
        "(가능하면 민수랑 같은 팀)",
        "(민수랑 듀오 희망)",
        "(민수님이랑 같이 하고 싶어요)",
        "(되도록 민수와 한팀 부탁드려요ㅠㅠ)",
        "(가능하면민수랑같은팀)",
        "(듀오 희망: 민수)",
        "/ 가능하면 민수랑 같은 팀",
        "민수랑 듀오 희망",
        "(wish: 민수)",
    ];
    for remark in together {
        assert_eq!(ties(remark), "지후~+민수", "{remark}");
    }
    let apart = [
        "(가능하면 민수랑 다른 팀)",
        "(민수랑 따로 희망)",
        "(민수랑은 같은 팀 안 하고 싶어요)",
        "(가급적 민수랑 같은 팀은 피하고 싶어요)",
        "(민수랑 듀오 비희망, 가능하면)",
        "(wish apart: 민수)",
    ];
    for remark in apart {
        assert_eq!(ties(remark), "지후~-민수", "{remark}");
    }
}

#[test]
fn english_wishes_find_names_with_spaces_and_tags() {
    for remark in [
        "(with Quiet Storm if possible)",
        "(I'd like to play with quiet storm#KR1)",
        "(ideally same team as Quiet Storm)",
    ] {
        assert_eq!(ties(remark), "지후~+Quiet Storm#KR1", "{remark}");
    }
    for remark in [
        "(rather not with Quiet Storm)",
        "(prefer to play against Quiet Storm)",
        "(avoid Quiet Storm if possible)",
    ] {
        assert_eq!(ties(remark), "지후~-Quiet Storm#KR1", "{remark}");
    }
    assert_eq!(ties("(ideally with 민수, Quiet Storm)"), "지후~+민수; 지후~+Quiet Storm#KR1");
}

#[test]
fn a_name_or_a_role_does_not_soften_a_party() {
    assert_eq!(ties("(듀오: 희망)"), "희망+지후");
    assert_eq!(ties("(희망이랑 듀오)"), "희망+지후");
    assert_eq!(ties("(희망이랑 듀오 희망)"), "지후~+희망");
    assert_eq!(ties("(탑 희망, 듀오: 민수)"), "민수+지후");
}

#[test]
fn the_rest_of_a_remark_still_counts() {
    check(&[
        ("a / G3\nb / G3 (mid, ideally with a, late)", "a|14; b|14|mid|reserve; b~+a"),
        ("민수 / 골3\n지후 / 골3 (늦참 가능하면 민수랑 같은 팀)", "민수|14; 지후|14|reserve; 지후~+민수"),
        (
            "민수 / 골3\n지후 / 골3 / 탑 말고 가능하면 민수랑 같은 팀",
            "민수|14; 지후|14|jungle,mid,bot,support; 지후~+민수",
        ),
        ("a / G3\nb / G3 (no top, ideally with a)", "a|14; b|14|jungle,mid,bot,support; b~+a"),
    ]);
}

#[test]
fn not_with_someone_is_no_party() {
    assert_eq!(ties("(not with 민수)"), "민수-지후");
}

#[test]
fn an_unclear_wish_is_noted_and_never_guessed() {
    let unclear = [
        "가능하면 철수랑 같은 팀",
        "가능하면 지후랑 같은 팀",
        "가능하면 민수랑 같은 팀 절대 금지",
        "ideally with 민수, not Quiet Storm",
        "rather not against 민수",
    ];
    for text in unclear {
        let roster = read(format!("{OTHERS}지후 / 골3 / 미드 ({text})"));
        assert!(roster.wishes.is_empty() && roster.parties.is_empty() && roster.apart.is_empty(), "{text}");
        assert_eq!(roster.notes(), [Note::UnreadWish { name: "지후".to_owned(), text: text.to_owned() }]);
    }
}

#[test]
fn a_sheet_has_wishes_in_a_column_or_among_its_notes() {
    check(&[
        ("name,tier,wish\na,G3,b\nb,G3,none", "a|14; b|14; a~+b"),
        ("name,tier,wish apart\na,G3,b\nb,G3,", "a|14; b|14; a~-b"),
        ("닉네임,티어,가능하면 다른 팀\n민수,골3,지후\n지후,골3,", "민수|14; 지후|14; 민수~-지후"),
        ("닉네임,티어,가능하면 같은 팀\n민수,골3,지후\n지후,골3,", "민수|14; 지후|14; 민수~+지후"),
        ("닉네임,티어,참석 가능하면 O\n민수,골3,O\n지후,골3,X", "민수|14"),
        ("name,tier,role wish\na,G3,mid\nb,G3,", "a|14|mid; b|14"),
        ("닉네임,티어,듀오\n민수,골3,가능하면 지후\n지후,골3,", "민수|14; 지후|14; 민수~+지후"),
        ("닉네임,티어,비고\n민수,골3,지후랑 다른 팀 희망\n지후,골3,", "민수|14; 지후|14; 민수~-지후"),
    ]);
}
