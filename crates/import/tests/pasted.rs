//! One match's scoreboard, as people paste or type it.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

use evenmatch_balance::Rules;
use evenmatch_import::file::Source;
use evenmatch_import::matches::{Note, PasteError, Pasted, PastedRow, Problem, read_pasted};
use itertools::Itertools;
use proptest::prelude::*;

fn read(text: &str) -> Result<Pasted, PasteError> {
    read_pasted(text, &Rules::builtin("valorant").unwrap())
}

fn summary(text: &str) -> String {
    let row = |row: &PastedRow| {
        let figures = row.seat.stats.iter().flat_map(|stats| &stats.figures);
        format!("{}: {}", row.name, figures.map(|(id, figure)| format!("{}={figure}", id.as_str())).join(" "))
    };
    read(text).unwrap_or_else(|fault| panic!("{fault} in\n{text}")).rows.iter().map(row).join("; ")
}

#[test]
fn one_table_in_many_forms() {
    for text in [
        "Player\tKills\tDeaths\tAssists\tDamage\r\nQuiet Storm\t3\t1\t7\t12,300\r\nMinion 7\t0\t2\t\t900\r\n",
        "name, k, d, a, dmg\nQuiet Storm, 3, 1, 7, 12.3k\nMinion 7, 0, 2, , 900",
        "name;k;d;a;dmg\nQuiet Storm;3;1;7;12.300\nMinion 7;0;2;;900",
        "Game 3\n\nName          K/D/A    Damage Dealt\nBlue team\nQuiet Storm   3 / 1 / 7    12,300\nRed team\nMinion 7      0/2/-    900",
        "닉네임 킬 데스 어시 딜량\nQuiet Storm 3 1 7 12300\nMinion 7 0 2 - 900",
        "name  k d a  dmg\nQuiet Storm  3 1 7  12300\nMinion 7\t0 2 -  900",
        "kda name dmg\n3 / 1 / 7 Quiet Storm 12300\n0/2/- Minion 7 900",
        "| Player | KDA | Damage |\n|---|--:|--:|\n| Quiet Storm | 3/1/7 | 12300 |\n| Minion 7 | 0/2/- | 900 |",
        "```\nname kda dmg\nQuiet Storm 3/1/7 12300\nMinion 7 0/2/- 900\n```",
        "\tK\tD\tA\tDMG\nQuiet Storm\t3\t1\t7\t12300\n\tK\tD\tA\tDMG\nMinion 7\t0\t2\t\t900",
    ] {
        let expected =
            "Quiet Storm: kills=3 deaths=1 assists=7 damage=12300; Minion 7: kills=0 deaths=2 damage=900";
        assert_eq!(summary(text), expected, "{text}");
    }
}

#[test]
fn a_champion_s_name_may_have_spaces_beside_a_player_s() {
    for text in [
        "닉네임 챔피언 킬뎃\n민수 리 신 3/2/11\nQuiet Storm 누누와 윌럼프 1/0/2\nMinion 7 아리 0/1/0",
        "champion name kda\nLee Sin 민수 3/2/11\nNunu & Willump Quiet Storm 1/0/2\nAhri Minion 7 0/1/0",
    ] {
        let names = read(text).unwrap().rows.into_iter().map(|row| row.name).collect_vec();
        assert_eq!(names, ["민수", "Quiet Storm", "Minion 7"]);
    }
}

#[test]
fn a_site_s_table_gives_declared_statistics_and_names_the_rest() {
    let text = "#\tPlayer\tRank\tACS\tK\t+/-\tK/D\tHS%\tFK\n1\tAsh #KR1\tGold 2\t254.5\t21\t+7\t1.5\t27%\t3";
    assert_eq!(summary(text), "Ash#KR1: acs=254.5 kills=21 headshot_rate=27 first_kills=3");
    let expected = [
        Note::UndeclaredStatistics { headers: vec!["+/-".into(), "K/D".into()] },
        Note::UnusedColumns { headers: vec!["#".into(), "Rank".into()] },
    ];
    assert_eq!(read(text).unwrap().notes, expected);
}

#[test]
fn a_workbook_is_read_as_its_text() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row(2, 1, ["name", "kills"])
        .unwrap()
        .write(3, 1, "\"A\", B")
        .unwrap()
        .write(3, 2, 4)
        .unwrap();
    let text = Source::read(&workbook.save_to_buffer().unwrap(), 100_000).unwrap().into_text();
    assert_eq!((summary(&text).as_str(), read(&text).unwrap().rows[0].line), ("\"A\", B: kills=4", 4));
}

#[test]
fn what_could_be_misread_is_refused() {
    assert!(matches!(read("name\tgibs\nAsh\t3"), Err(PasteError::NoKnownColumn { .. })));
    assert!(matches!(read("Ash 3 1 7\nOak 0 2 1"), Err(PasteError::NoKnownColumn { .. })));
    assert_eq!(read("kills,deaths\n3,1"), Err(PasteError::NoNames));
    for text in [" \n", "name,kills", "name,kills\nAsh,"] {
        assert_eq!(read(text), Err(PasteError::NoRows), "{text}");
    }
    for (text, problem) in [
        ("name  kills  deaths\nAsh          2", Problem::TooFewCells),
        ("name,damage\nAsh,12,300", Problem::TooManyCells),
        ("name,kills\n,3", Problem::NoPlayer),
        ("name k d\nQuiet Storm 3", Problem::BadCount { header: "k".into(), text: "Storm".into() }),
    ] {
        let Err(PasteError::Rows { first, count: 1 }) = read(text) else { panic!("{text}") };
        assert_eq!((first[0].line, &first[0].problem), (2, &problem));
    }
}

proptest! {
    #[test]
    fn no_text_panics(
        header in "((name|kda|k|gold|acs|length|role|score|x)( |  |\t|,)){1,5}",
        rows in "([0-9]{1,3}|[-+.,/:k%( \t\n]|\\PC){0,40}",
    ) {
        if let Ok(pasted) = read(&format!("{header}\n{rows}")) {
            let lines = pasted.rows.iter().filter_map(|row| row.seat.stats.as_ref());
            prop_assert!(lines.flat_map(|stats| &stats.figures).all(|(_, figure)| figure.is_finite()));
        }
    }
}
