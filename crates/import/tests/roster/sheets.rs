//! Rosters with a header.

use evenmatch_balance::Rules;
use evenmatch_import::file::FileError;
use evenmatch_import::roster::{self, Note, RosterError};
use rust_xlsxwriter::Workbook;

use crate::{accounts_under, check, check_under, fixture, lol, read};

#[test]
fn every_form_of_one_roster_reads_the_same() {
    let members = accounts_under(&lol(), fixture("members.csv"));
    assert_eq!(members[2], "Player3|18|mid/jungle,support,top");
    assert_eq!(members[10..], ["Player3+Player4", "Player6+Player9", "Player7+Player10"]);
    for form in [
        "chat-signup.txt",
        "form-export.csv",
        "korean-excel-cp949.csv",
        "semicolons.csv",
        "sheet.xlsx",
        "unicode-text.tsv",
    ] {
        let accounts: Vec<_> = accounts_under(&lol(), fixture(form))
            .iter()
            .map(|account| account.replace("|reserve", ""))
            .collect();
        assert_eq!(accounts, members, "{form}");
    }
}

#[test]
fn teammatch_json() {
    let accounts = accounts_under(&Rules::builtin("teammatch").unwrap(), fixture("teammatch.json"));
    assert_eq!([&accounts[2], &accounts[6]], ["test3|20|jungle", "test7|14|bot"]);
}

#[test]
fn headers_in_any_order_and_spelling() {
    let expected = "민수|14|top/mid";
    check(&[
        ("Sub Role,TIER,Main Role,Summoner Name\nmid,G3,top,민수", expected),
        ("rank,player_name,tier,position\n1,민수,G3,\"top, mid\"", expected),
        ("id,name,tier,role1,role2\n7,민수,G3,top,mid", expected),
        ("이름|닉네임|티어|단계|1지망|2지망\n김민수|민수|골드|3|탑|미드", expected),
        (
            "디스코드 닉네임,롤 닉네임 (태그 포함),최고 티어,현재 티어,주 포지션,부 포지션\nx,민수,플1,골3,탑,미드",
            expected,
        ),
        ("name,tier,roles\n민수,G3,top,mid", expected),
        ("sep=;\nname;tier;roles\n민수;G3;top,mid", expected),
        (
            "제목\n\n,번호,이름,티어,라인\n,1,민수,골3,탑/미드\n,2,,,\n,번호,이름,티어,라인\n,,합계,1,",
            expected,
        ),
        ("name,tier,top,jungle,mid\n민수,G3,1,,2", expected),
        ("닉네임,태그,티어\n민수,KR1,골3", "민수#KR1|14"),
        ("닉네임#태그,티어\n민수 #KR1,골3", "민수#KR1|14"),
        ("name,tier,top,jungle,mid\n민수,G3,O,X,O", "민수|14|top,mid"),
        ("name,tier\nx,G3\nNone,G3\n1234,G3\nName,G3", "x|14; None|14; 1234|14; Name|14"),
    ]);
}

#[test]
fn constraints_in_columns() {
    check(&[
        ("name,tier,party\na,G3,A팀\nb,G3,A팀\nc,G3,\nd,G3,A팀", "a|14; b|14; c|14; d|14; a+b+d"),
        ("이름,닉네임,티어,듀오\n김민수,a,G3,이지후\n이지후,b,G3,김민수", "a|14; b|14; a+b"),
        ("name,tier,avoid,pin,adjust\na,G3,b,mid,+2\nb,G3,-,red,-1", "a|14|pin mid|+2; b|14|pin 1|-1; a-b"),
        ("이름,티어,비고\na,G3,취소\nb,G3,늦참 9시\nc,G3,탑 연습 중", "b|14|reserve; c|14"),
        ("이름,티어,라인,미드 티어\na,G3,탑 미드,실1", "a|14|top/mid|mid=12"),
    ]);
    check_under(
        &Rules::builtin("overwatch").unwrap(),
        &[("Name,Tank,DPS,Support\nAna,Gold 5,,Master 1", "Ana|30|tank,support|tank=11|support=30")],
    );
}

#[test]
fn unused_columns_are_named() {
    let notes = read("name,tier,wins,champions\na,G3,4,Ahri").notes();
    assert_eq!(notes, [Note::IgnoredColumns { headers: vec!["wins".to_owned(), "champions".to_owned()] }]);
}

#[test]
fn encodings_and_line_ends() {
    let text = "이름,티어,라인\r\n똠방각하,골드3,탑\r\n";
    let utf16: Vec<u8> =
        "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
        utf16,
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "").into(),
    ] {
        assert_eq!(accounts_under(&lol(), bytes), ["똠방각하|14|top"]);
    }
}

#[test]
fn a_workbook_with_a_cover_sheet_and_a_far_cell() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "안내").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(4, 2, ["이름", "점수"]).unwrap().write_row(5, 2, [1234.0, 14.5]).unwrap();
    sheet.write(1_000_000, 16_000, "합계").unwrap();
    let roster = read(workbook.save_to_buffer().unwrap());
    assert_eq!(
        (roster.entries[0].line, crate::account(&roster.entries[0], &lol()).as_str()),
        (6, "1234|14.5")
    );
}

#[test]
fn an_open_quote_does_not_swallow_players() {
    let result = roster::read(b"name,tier,notes\n\na,G3,\"late\nb,G3,\nc,G3,", &lol());
    assert_eq!(result, Err(RosterError::File(FileError::UnclosedQuote { line: 3 })));
}

#[test]
fn refusals_in_words_withdraw_and_solo_is_no_party() {
    check(&[
        ("name,tier,attending\na,G3,yes\nb,G3,Not coming\nc,G3,can't make it\nd,G3,✗\ne,G3,안됨", "a|14"),
        ("name,tier,not playing\na,G3,no\nb,G3,", "a|14; b|14"),
        ("name,tier,party\na,G3,solo\nb,G3,Solo\nc,G3,1\nd,G3,1", "a|14; b|14; c|14; d|14; c+d"),
    ]);
}
