//! The statistics, roles and lengths that a match sheet gives beside its results.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

use evenmatch_balance::Rules;
use evenmatch_import::matches::{MatchFile, MatchFileError, Note, Options, Problem, Seat, read};
use itertools::Itertools;

const RULES: &str = r#"
[[statistics]]
id = "damage_taken"
ko = "받은 피해"
aliases = ["DT"]

[[statistics]]
id = "goals"

[[statistics]]
id = "round"
"#;

fn with(text: &str, options: &Options) -> Result<MatchFile, MatchFileError> {
    read(text.as_bytes(), &Rules::from_toml(RULES).unwrap(), options)
}

/// One match with these further columns, and a player for each row of cells. The first one wins.
fn sheet(headers: &str, rows: &[&str]) -> String {
    let row = |(index, cells)| format!("1\t{0}\tp{index}\t{0}\t{cells}", 1 + usize::from(index > 0));
    let rows = rows.iter().chain(&[""]).enumerate().map(row).join("\n");
    format!("match\tteam\tplayer\trank\t{headers}\n{rows}").replace('|', "\t")
}

fn file(headers: &str, rows: &[&str]) -> MatchFile {
    with(&sheet(headers, rows), &Options::default()).unwrap()
}

fn seats(file: &MatchFile) -> impl Iterator<Item = Seat> {
    file.each_match().flat_map(|game| game.teams).flat_map(|team| team.seats)
}

/// The figures of each player who has any.
fn lines(file: &MatchFile) -> String {
    let line = |seat: Seat| {
        let figures = seat.stats.as_ref()?.figures.iter();
        Some(figures.map(|(id, figure)| format!("{}={figure}", id.as_str())).join(" "))
    };
    seats(file).filter_map(line).join("; ")
}

fn words(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

#[test]
fn headers_as_people_write_them() {
    let usual = "kills=1 deaths=2 assists=3 cs=4 gold=5 damage=6 vision=7";
    for (headers, cells, expected) in [
        ("kills|deaths|assists|cs|gold|damage|vision", "1|2|3|4|5|6|7", usual),
        ("K|D|A|Creep Score|goldEarned|DMG|Vision Score", "1|2|3|4|5|6|7", usual),
        ("킬(K)|데스|어시|CS|획득 골드|딜량 (합계)|시야 점수", "1|2|3|4|5|6|7", usual),
        ("K/D/A", "3 / 1 / 7 (45%)", "kills=3 deaths=1 assists=7"),
        ("킬/데스/어시|kills", "3/-/7|3", "kills=3 assists=7"),
        ("Damage Taken|GOALS|Round", "1|2|3", "damage_taken=1 goals=2 round=3"),
        ("받은피해|damage", "1|2", "damage_taken=1 damage=2"),
        ("dt|stat:Own Goals", "1|2", "damage_taken=1 Own Goals=2"),
        ("kills|deaths|assists", "|0|-", "deaths=0"),
    ] {
        let file = file(headers, &[cells]);
        assert_eq!((lines(&file).as_str(), file.notes()), (expected, &[][..]), "{headers}");
    }
}

#[test]
fn numbers_as_people_write_them() {
    for (header, cells, expected) in [
        (
            "gold",
            &["12,345", "12.3k", "1.2만", "12 345", "９００", "7.0"][..],
            "12345 12300 12000 12345 900 7",
        ),
        ("gold", &["12.345", "980", "1.234.567"], "12345 980 1234567"),
        ("damage", &["812.125", "1612.5", "90.25"], "812 1613 90"),
        ("kills", &["3.000", "12.000"], "3 12"),
        ("cs", &["212 (7.1)"], "212"),
        (
            "goals",
            &["-1.5", "+2", "−3", "1.234", "1,234", "27%", "1.5E-05"],
            "-1.5 2 -3 1.234 1234 27 0.000015",
        ),
        ("goals", &["0,125", "1,5", "1,234"], "0.125 1.5 1.234"),
        ("goals", &["1:23"], "83"),
    ] {
        let found = lines(&file(header, cells)).replace(&format!("{header}="), "").replace(';', "");
        assert_eq!(found, expected, "{cells:?}");
    }
    let points = file("gold|dt", &["12.345|1.793"]);
    assert_eq!(lines(&points), "gold=12345 damage_taken=1793");
    assert_eq!(points.notes(), [Note::PointsAsThousands { headers: words(&["gold", "dt"]) }]);
    assert!(matches!(file("damage", &["1612.5"]).notes(), [Note::Rounded { count: 1, line: 2, .. }]));
}

#[test]
fn lengths_as_people_write_them() {
    for (header, cell, seconds) in [
        ("seconds", "1880", 1880),
        ("seconds", "95", 95),
        ("Duration", "31:20", 1880),
        ("duration", "1880", 1880),
        ("Game Length", "1:02:03", 3723),
        ("length", "31:20:00", 1880),
        ("length", "31m 20s", 1880),
        ("duration (min)", "31.5", 1890),
        ("duration_ms", "1880000", 1880),
        ("게임 시간", "31분 20초", 1880),
        ("게임시간(분)", "31", 1860),
        ("시간", "31:20", 1880),
    ] {
        let file = file(header, &[cell]);
        assert_eq!((file.matches()[0].duration, file.notes()), (Some(seconds), &[][..]), "{header} {cell}");
    }
    let bare = file("duration", &["31"]);
    assert_eq!(bare.matches()[0].duration, Some(1860));
    assert_eq!(bare.notes(), [Note::Minutes { header: "duration".into() }]);
    for header in ["time", "경기 시간"] {
        assert_eq!(file(header, &["20:30"]).matches()[0].duration, None, "that may be a time of day");
    }
    let own = file("minutes", &["65", "90"]);
    assert_eq!(
        (own.matches()[0].duration, own.notes()),
        (Some(5400), &[Note::LengthsDiffer { count: 1, line: 2 }][..])
    );
    let by_game = with("winner,loser,length\na,b,31:20", &Options::default()).unwrap();
    assert_eq!(by_game.matches()[0].duration, Some(1880));
}

#[test]
fn a_length_typed_into_a_spreadsheet_is_minutes_and_seconds() {
    for (hours, format) in [(31.0, "[h]:mm:ss"), (20.0, "h:mm")] {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row(0, 0, ["winner", "loser", "length"]).unwrap().write_row(1, 0, ["a", "b"]).unwrap();
        let format = rust_xlsxwriter::Format::new().set_num_format(format);
        sheet.write_with_format(1, 2, (hours + 0.5) / 24.0, &format).unwrap();
        let bytes = workbook.save_to_buffer().unwrap();
        let file = read(&bytes, &Rules::builtin("plain").unwrap(), &Options::default()).unwrap();
        assert_eq!(file.matches()[0].duration, Some(60 * hours as u32 + 30));
    }
}

#[test]
fn a_bad_cell_is_a_fault_that_names_it_unless_only_results_are_read() {
    let count: fn(String, String) -> Problem = |header, text| Problem::BadCount { header, text };
    for (header, cells, problem) in [
        ("kills", &["2.5"][..], count),
        ("kills", &["1.234"], count),
        ("Deaths", &["-1"], count),
        ("딜량", &["많이"], count),
        ("damage", &["27%"], count),
        ("gold", &["12,34", "12,345", "9,870"], count),
        ("gold", &["1 2"], count),
        ("DT", &["inf"], |header, text| Problem::BadFigure { header, text }),
        ("KDA", &["3/1", "3/1/7"], |header, text| Problem::BadKda { header, text }),
        ("KDA", &["2003-01-07"], |header, text| Problem::BadKda { header, text }),
        ("seconds", &["31:75"], |_, text| Problem::BadLength { text }),
        ("score", &["1O", "3", "3"], |_, text| Problem::BadScore { text }),
    ] {
        let text = sheet(header, cells);
        let Err(MatchFileError::Rows { first, count: 1 }) = with(&text, &Options::default()) else {
            panic!("{text}")
        };
        assert_eq!((first[0].line, &first[0].problem), (2, &problem(header.into(), cells[0].into())));
        assert_eq!(with(&text, &Options { results_only: true, ..Options::default() }).unwrap().notes(), []);
    }
    assert!(with(&sheet("KDA|kills", &["3/1/7|4"]), &Options::default()).is_err());
}

#[test]
fn no_column_is_dropped_in_silence() {
    let headers = "gibs|Damage (taken from heroes)|Gold %|KDA|MVP|empty|damage|dmg";
    let file = file(headers, &["6|1793|21|3.5|O||1|2"]);
    assert_eq!(lines(&file), "damage=1");
    let expected = [
        Note::UndeclaredStatistics {
            headers: words(&["gibs", "Damage (taken from heroes)", "Gold %", "KDA"]),
        },
        Note::UnusedColumns { headers: words(&["MVP", "dmg"]) },
    ];
    assert_eq!(file.notes(), expected);
}

#[test]
fn options_name_a_statistic_s_column_or_pass_over_it() {
    let columns = [("kills", "Abschüsse"), ("gold", "")].map(|(one, other)| (one.into(), other.into()));
    let options = Options { columns: columns.into(), ..Options::default() };
    let file = with(&sheet("Abschüsse|gold", &["4|medal"]), &options).unwrap();
    assert_eq!((lines(&file).as_str(), file.notes()), ("kills=4", &[][..]));
}

#[test]
fn a_declared_column_is_each_player_s_own_and_no_team_s_score() {
    let own = file("goals", &["1", "0", "0"]);
    assert_eq!((lines(&own).as_str(), own.matches()[0].teams[0].score), ("goals=1; goals=0; goals=0", None));
    let alone = with("match,player,goals\n1,a,1\n1,b,3", &Options::default()).unwrap();
    assert_eq!(alone.matches()[0].teams.iter().map(|team| team.rank).collect_vec(), [2, 1]);
    assert_eq!(lines(&alone), "goals=1; goals=3");
    let expected = [
        Note::OwnScores { header: "score".into(), line: 4 },
        Note::UndeclaredStatistics { headers: words(&["score"]) },
    ];
    assert_eq!(file("score", &["9", "7", "5"]).notes(), expected);
}

#[test]
fn roles_of_another_game_are_kept_and_slips_are_not() {
    let roles = |rules: &Rules, cells: &[&str]| {
        let file = read(sheet("role", cells).as_bytes(), rules, &Options::default()).unwrap();
        (seats(&file).filter_map(|seat| seat.foreign_role).join(" "), file.notes().len())
    };
    let lol = Rules::builtin("lol").unwrap();
    assert_eq!(roles(&Rules::from_toml("").unwrap(), &["Medic", "medic"]), ("Medic Medic".into(), 0));
    assert_eq!(roles(&Rules::from_toml("").unwrap(), &["1", "5"]), ("1 5".into(), 0));
    assert_eq!(roles(&lol, &["Medic", "Scout"]), ("Medic Scout".into(), 1));
    assert_eq!(roles(&lol, &["top", "mdi", "mid"]), (String::new(), 1));
}

#[test]
fn a_column_that_starts_late_is_still_read() {
    let early = (1..=600).map(|game| format!("{game},A,a,1,,,,,\n{game},B,b,2,,,,,\n")).join("");
    let text = format!(
        "match,team,player,rank,role,kda,score,gold,gibs\n{early}0,A,a,1,medic,1/2/3,5,7,1\n0,B,b,2,,,4,,"
    );
    let file = with(&text, &Options::default()).unwrap();
    let winners = &file.matches()[600].teams[0];
    assert_eq!((winners.score, winners.seats[0].foreign_role.as_deref()), (Some(5.0), Some("medic")));
    assert_eq!(lines(&file), "kills=1 deaths=2 assists=3 gold=7");
    assert_eq!(file.notes(), [Note::UndeclaredStatistics { headers: words(&["gibs"]) }]);
}
